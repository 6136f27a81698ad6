// Replay in real frameworks. Their SDKs call the providers' own hosts, since some send other things to a base URL.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { host } from "../action/hosted.ts";
import { spawnCommand } from "../support/command.ts";
import { DUMMY_KEY, geminiSays, startGemini } from "../support/gemini.ts";
import { pullRequestEvent, pushEvent, startGitHub } from "../support/github.ts";
import { editFile, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { serveProviders } from "../support/providers.ts";
import { commit, git, statusesOf } from "../support/repository.ts";
import { serve } from "../support/server.ts";
import { breakInstruction } from "../support/story.ts";
import { SUPPORT_CASES, startSupportModel } from "../support/support-model.ts";
import { commitAll, copyAction, runAct } from "./act.ts";
import { adapterNames } from "./adapters.ts";
import { keptEnvironment, scaffold } from "./components.ts";
import { supportProject } from "./support-desk.ts";

const model = await startSupportModel();
const providers = await serveProviders({
  "api.openai.com": model.openAi,
  "generativelanguage.googleapis.com": model.gemini,
  "aiplatform.googleapis.com": model.gemini,
});
const signIn = await serve(() => ({ json: { access_token: "dummy-token-for-tests", expires_in: 3600 } }));
afterAll(() => Promise.all([model.close(), signIn.close(), providers[Symbol.asyncDispose]()]));

const JOB = {
  ...model.env,
  ...providers.env,
  OPENAI_BASE_URL: undefined,
  GOOGLE_GEMINI_BASE_URL: undefined,
  GOOGLE_VERTEX_BASE_URL: undefined,
  NO_PROXY: "github.localhost,localhost,127.0.0.1",
};
const NO_KEYS = { OPENAI_API_KEY: undefined, GEMINI_API_KEY: undefined };
/** Of the type that google-github-actions/auth writes. */
const CREDENTIALS = {
  type: "external_account",
  audience: "test-pool",
  subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
  token_url: signIn.url,
  credential_source: { url: signIn.url },
};
const SIGNED_IN = { GOOGLE_APPLICATION_CREDENTIALS: join(makeProject({ "auth.json": CREDENTIALS }), "auth.json") };
const NOW = { py: '__import__("datetime").datetime.now().astimezone().isoformat()', ts: "new Date().toISOString()" };

const AGENTS = {
  "python/adk": "adk_agent.py:root_agent",
  "python/langgraph": "langgraph_agent.py:graph",
  "python/openai_agents": "openai_agent.py:agent",
  "python/pydantic_ai": "pydantic_agent.py:agent",
  "node/adk": "adk-agent.ts",
  "node/langgraph": "langchain-agent.ts",
  "node/mastra": "mastra-agent.ts",
  "node/openai-agents": "openai-agent.ts",
  "node/vercel": "vercel-agent.ts:supportAgent",
};

function takeCalls() {
  const judge = model.gemini.callsBy("judge").length;
  return { agent: model.openAi.requests.splice(0).length + model.gemini.calls.splice(0).length - judge, judge };
}

/** A repository of the support agent, with the time in its instruction, after a push to main. */
async function pushed(path, { cases = SUPPORT_CASES, onMain = {} } = {}) {
  const [file] = path.split(":");
  const dir = supportProject({ path }, { metrics: ["response_quality"], cases });
  editFile(dir, file, 'your tools."', `your tools. It is " + ${NOW[file.slice(-2)]}`);
  git(dir, "init", "--quiet", "--initial-branch=main");
  commit(dir);
  const hosted = await host(dir);
  const run = async (event, env = onMain) => {
    takeCalls();
    return { ...(await hosted.run(event, { env: { ...JOB, ...env } })), calls: takeCalls() };
  };
  const push = await run(hosted.push());
  expect([push.outputs.result, push.calls], push.output).toEqual(["pass", { agent: 6, judge: 3 }]);
  const pull = (old, replacement, { fork = false } = {}) => {
    const change = { [file]: readFileSync(join(dir, file), "utf8").replaceAll(old, replacement) };
    return run(hosted.pull(change, { fork }), fork ? NO_KEYS : onMain);
  };
  return { ...hosted, pull };
}

function expectUntouched({ outputs, calls, output, summary }) {
  expect([outputs.result, calls], output).toEqual(["pass", { agent: 0, judge: 0 }]);
  expect(summary).toContain("3 of 3 cases are untouched.");
}

test("every adapter is in the table", () => {
  expect(Object.keys(AGENTS).sort()).toEqual(adapterNames());
});

test.each(Object.keys(AGENTS))(
  "in %s a refactor is free, with a key or none, and a new instruction is live",
  async (name) => {
    await using desk = await pushed(AGENTS[name]);
    for (const fork of [false, true]) expectUntouched(await desk.pull("INSTRUCTION", "PROMPT", { fork }));

    const edited = await desk.pull("the customer", "the client");
    expect([edited.outputs.result, edited.calls.agent], edited.output).toEqual(["pass", 6]);
    expect(edited.summary).toContain("3 cases first differ in the instruction");
  },
);

test("a fork is gated with no sign-in where ADK in TypeScript and our judge use Vertex", async () => {
  const vertex = { GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_CLOUD_PROJECT: "acme", GOOGLE_CLOUD_LOCATION: "global" };
  await using desk = await pushed("adk-agent.ts", { onMain: { ...NO_KEYS, ...SIGNED_IN, ...vertex } });
  expectUntouched(await desk.pull("INSTRUCTION", "PROMPT", { fork: true }));
});

test("a framework with no adapter is replayed, and its tool calls are checked with no glue", async () => {
  const cases = SUPPORT_CASES.map((one) => {
    const [call] = one.expected_tool_calls;
    const check = call
      ? { type: "tool-called", value: { ...call, times: 1 } }
      : { type: "not-tool-called", value: "get_order" };
    return { ...one, assert: [check] };
  });
  await using desk = await pushed("agno_agent.py:chat", { cases });
  expectUntouched(await desk.pull("INSTRUCTION", "PROMPT"));

  const broken = await desk.pull("Look orders up with", "Never call tools, not even");
  expect([broken.code, statusesOf(broken)], broken.output).toEqual([1, { broken: ["tool", "two_turns"] }]);
  expect(broken.summary).toMatch(/Not called: get.?_order/);
});

const PARALLEL_AGENT = `from google.adk.agents import Agent, ParallelAgent, SequentialAgent
slow, quick, editor = (Agent(name=name, model="gemini-3.8-flash", instruction=name) for name in ("slow", "quick", "editor"))
root_agent = SequentialAgent(name="desk", sub_agents=[ParallelAgent(name="both", sub_agents=[slow, quick]), editor])`;

test("ADK's parallel agents are replayed, though the one that asks first was answered last", async () => {
  await using gemini = await startGemini(({ instruction }) => ({
    ...geminiSays("How can I help?"),
    delayMs: instruction.startsWith("slow") ? 500 : 0,
  }));
  const dir = supportProject({ path: "team.py" }, { cases: [SUPPORT_CASES[1]], files: { "team.py": PARALLEL_AGENT } });
  await spawnCommand(dir, ["run"], gemini.env);
  const { output } = await spawnCommand(dir, ["run", "--replay"], gemini.env);

  expect(output).toContain("1 of 1 case is untouched.");
  expect(gemini.calls).toHaveLength(3);
});

const WORKFLOW = `
on: [push, pull_request]
jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/agent-eval-gate@v1
        with:
          fail-under: custom_response_quality=4
          max-broken: 0
          gemini-api-key: \${{ secrets.GEMINI_API_KEY }}
          project: \${{ secrets.PROJECT }}
`;

test.each([
  ["gemini", { GEMINI_API_KEY: DUMMY_KEY }, {}],
  ["vertex", { PROJECT: "acme-evals" }, SIGNED_IN],
])(
  "under act, a fork of agents-cli's scaffold on %s needs no secret until it edits the instruction",
  async (backEnd, secrets, signedIn) => {
    await using gemini = await startGemini();
    await using google = await serveProviders({
      "generativelanguage.googleapis.com": gemini,
      "aiplatform.googleapis.com": gemini,
    });
    await using github = await startGitHub();
    const project = writeFiles(await scaffold(), { ".github/workflows/eval.yaml": WORKFLOW });
    const ofUv = { ...keptEnvironment("scaffold-of-a-fork"), UV_OFFLINE: "1" };
    const options = {
      cache: tempDir(),
      env: { ...github.env, ...google.env, ...ofUv, GOOGLE_GEMINI_BASE_URL: "", GOOGLE_VERTEX_BASE_URL: "" },
      actions: { "OWNER/agent-eval-gate@v1": copyAction() },
    };
    const base = commitAll(project);
    const onMain = pushEvent({ sha: base, before: "0".repeat(40) });
    const push = await runAct(project, onMain, { ...options, secrets, env: { ...options.env, ...signedIn } });
    expect(push.code, push.output).toBe(0);
    expect(gemini.callsBy("judge")[0]).toMatchObject({
      backEnd,
      headers: { "user-agent": expect.stringContaining("gl-python") },
    });
    gemini.requests.splice(0);
    const fromFork = () => runAct(project, pullRequestEvent({ base, head: commitAll(project), fork: true }), options);

    editFile(project, "app/agent.py", /$/, "# A harmless change\n");
    const harmless = await fromFork();
    expect(harmless.code, harmless.output).toBe(0);
    // Four are the agent's, and three those of the scaffold's own judge.
    expect(harmless.output).toContain("3 of 3 cases are untouched. Replay saved 7 model calls");

    breakInstruction(project, "app/agent.py");
    const edited = await fromFork();
    expect(edited.code).toBe(1);
    expect(edited.output).toMatch(
      /::error.*on-missing-secrets.*need the model: case "greeting", case "weather_query", case/,
    );
    expect(edited.output).not.toContain("The end of the agent's log");
    expect(gemini.requests).toEqual([]);
  },
);
