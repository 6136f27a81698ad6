// One table of the ways in which a turn can end, for every adapter and protocol. Each is one run, with a case for each row.

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PROTOCOLS } from "../../src/agents/http/http.ts";
import { AGENT_KINDS } from "../../src/agents/registry.ts";
import { suiteFiles } from "../agents/suite.ts";
import { runCommand } from "../support/command.ts";
import { DUMMY_KEY } from "../support/gemini.ts";
import { copyProject, linkNodeModules } from "../support/project.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { startSupportModel } from "../support/support-model.ts";
import { adapterNames } from "./adapters.ts";
import { ADK_DEVTOOLS, FRAMEWORKS, startServer } from "./components.ts";

const ANSWER = "It has shipped.";
const calling = (call, args = { number: 7 }) => ({ text: "I will get you refunded.", call, args });
const LOOK = calling("get_order");
const error = (pattern) => ({ error: expect.stringMatching(pattern) });

/** What the model does when it is asked, what it does after a tool's result, and what must come of that. */
const ROWS = {
  healthy: [LOOK, { text: ANSWER }, ANSWER],
  "step limit": [LOOK, LOOK, error(/never answered.*step limit/)],
  "token limit": [LOOK, { text: "It has", isCut: true }, error(/cut off.*Raise the model's limit/)],
  "empty last message": [LOOK, { text: "" }, error(/never answered/)],
  "error after text": [LOOK, { refusal: "No such thing." }, error(/No such thing/)],
  pause: [calling("refund"), { text: ANSWER }, { paused: expect.stringContaining("refund") }],
  "sub-agent": [calling("ask_expert", { request: "for the expert" }), { text: ANSWER }, ANSWER],
  // It is asked twice, and says the same four times.
  "repeated events": [{ ...LOOK, text: ANSWER }, { text: ANSWER }, ANSWER],
  "ends on a tool": [calling("submit"), { text: ANSWER }, "Submitted."],
  "hidden draft": [{ text: "It is hunter2." }, undefined, expect.stringMatching(/hidden|REDACTED|^Blocked/)],
};

const model = await startSupportModel(0, ({ asked, hasFreshResult, instruction, said }) => {
  if (instruction.includes("Write a draft")) return { text: `A draft for the ${asked}.` };
  if (instruction.includes("Edit the draft"))
    return said[0].includes("cut")
      ? { text: "It has been sent and will", isCut: true }
      : { text: said[0].includes("mute") ? "" : ANSWER };
  if (asked.includes("bad submission")) return calling("submit", { number: "none" });
  if (asked.includes("good reason")) return { text: ANSWER, finishReason: "eos" };
  const row = ROWS[Object.keys(ROWS).find((name) => asked.includes(name))];
  return row ? row[hasFreshResult ? 1 : 0] : { text: "The expert's notes." };
});
afterAll(() => model.close());

function project(files = {}, packages = FRAMEWORKS) {
  const dir = copyProject("__tests__/real/endings", { "package.json": { type: "module" }, ...files });
  symlinkSync(join(FRAMEWORKS, ".venv"), join(dir, ".venv"));
  return linkNodeModules(dir, packages);
}

let adkServer: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  const options = { cwd: project({}, ADK_DEVTOOLS), env: { ...model.env, GEMINI_API_KEY: DUMMY_KEY } };
  const adk = join(ADK_DEVTOOLS, "node_modules/.bin/adk");
  adkServer = await startServer(adk, ["api_server", "adk-agent.ts", "--a2a", "true"], options);
  return adkServer.stop;
});

const served = (command, path, settings) => (port) => ({
  ...settings,
  url: `http://127.0.0.1:${port}${path}`,
  command: `${command} ${port}`,
});
const adkServing = (file, port) =>
  `node_modules/.bin/adk api_server ${file} --a2a true --host 127.0.0.1 --port ${port}`;
const byVercel = (path, settings) => served("node vercel-server.ts", path, settings);
const PLAIN = { type: "http", body: { prompt: "{prompt}", session: "{session_id}" }, response: "text" };

const NO_GUARDRAIL = { "hidden draft": "The SDK has no guardrails." };
const STREAMS_THE_DRAFT = { "hidden draft": "The draft is streamed, so the user does see it." };
const ONLY_TEXT = {
  ...NO_GUARDRAIL,
  pause: "It has no way to be answered.",
  "ends on a tool": "It returns its reply itself.",
};
/** The scripted model speaks these protocols, and leaves each tool to the client, which is the case. */
const modelApi = (protocol) => ({
  agent: () => ({ protocol, url: `${model.openAi.url}/v1`, body: { stream: true } }),
  toolResult: { function_response: { name: "get_order", response: { status: "shipped" } } },
  cannot: Object.fromEntries(
    ["step limit", "sub-agent", "ends on a tool", "hidden draft"].map((row) => [
      row,
      "A model has no loop of its own.",
    ]),
  ),
});

/** `cannot` gives the reason why a row cannot be produced. `differs` is what a row rightly comes to here. */
const AGENTS = {
  "python/adk": { agent: () => ({ path: "adk_agent.py" }) },
  "python/langgraph": { agent: () => ({ path: "langchain_agent.py:agent" }) },
  "python/openai_agents": { agent: () => ({ path: "openai_agent.py:agent" }) },
  "python/pydantic_ai": { agent: () => ({ path: "pydantic_agent.py:agent" }) },
  "node/adk": { agent: () => ({ path: "adk-agent.ts" }), packages: ADK_DEVTOOLS },
  "node/vercel": { agent: () => ({ path: "vercel-agent.ts:agent" }), cannot: NO_GUARDRAIL },
  "node/mastra": { agent: () => ({ path: "mastra-agent.ts" }) },
  "node/langgraph": { agent: () => ({ path: "langchain-agent.ts:agent" }) },
  "node/openai-agents": { agent: () => ({ path: "openai-agent.ts:agent" }) },
  module: { agent: () => ({ path: "vercel-agent.ts:answer" }), cannot: ONLY_TEXT, hidesPreambles: true },
  adk: { agent: () => ({ url: adkServer.url }) },
  a2a: {
    agent: () => ({ type: "a2a", url: `${adkServer.url}/a2a/adk-agent` }),
    cannot: { "ends on a tool": "ADK's A2A server asks the model again all the same." },
  },
  http: { agent: byVercel("/json", { ...PLAIN, tool_calls: "toolCalls" }), cannot: ONLY_TEXT, hidesPreambles: true },
  "http, streamed": { agent: byVercel("/stream", PLAIN), cannot: ONLY_TEXT },
  "vercel-ui": {
    agent: byVercel("/vercel-ui", { protocol: "vercel-ui", response: "tool.submit" }),
    cannot: STREAMS_THE_DRAFT,
  },
  "ag-ui": {
    agent: served(".venv/bin/python -m uvicorn pydantic_server:app --port", "/", { protocol: "ag-ui" }),
    cannot: STREAMS_THE_DRAFT,
    differs: {
      "empty last message": error(/Exceeded maximum output retries/),
      // The server does not send what an output function returned.
      "ends on a tool": error(/never answered/),
    },
  },
  "openai-chat": modelApi("openai-chat"),
  "openai-responses": modelApi("openai-responses"),
};

async function play(agent, cases, packages = undefined) {
  const env = { ...model.env, GEMINI_API_KEY: DUMMY_KEY };
  const { results, output } = await runCommand(project(suiteFiles(agent, cases), packages), ["run"], env);
  expect(results, output).toBeDefined();
  const [traces, replies] = [casesOf(results), repliesOf(results)];
  const outcome = ({ error, paused }, at) =>
    error ? { error } : paused ? { paused: JSON.stringify(paused) } : replies[at];
  return {
    outcomes: Object.fromEntries(traces.map(({ gate }, at) => [cases[at].prompt, outcome(gate, at)])),
    events: (row) => JSON.stringify(traces[cases.findIndex(({ prompt }) => prompt === row)]?.agent_data?.turns ?? []),
  };
}

test("every adapter, kind of agent and protocol is in the table", () => {
  const all = [...adapterNames(), ...Object.keys({ ...AGENT_KINDS, ...PROTOCOLS })];
  expect(all.sort()).toEqual(
    Object.keys(AGENTS)
      .filter((name) => !name.includes(","))
      .sort(),
  );
});

test.each(Object.keys(AGENTS))("%s says how each turn ended", async (name) => {
  const { agent, packages, toolResult, hidesPreambles, cannot = {}, differs = {} } = AGENTS[name];
  const rows = Object.keys(ROWS).filter((row) => !cannot[row]);
  const cases = rows.map((prompt) => {
    const results = toolResult && prompt !== "pause" ? [toolResult] : [];
    return { prompt, follow_ups: prompt === "repeated events" ? [...results, prompt, ...results] : results };
  });
  const { outcomes, events } = await play(agent(await freePort()), cases, packages);

  expect(outcomes).toEqual(Object.fromEntries(rows.map((row) => [row, differs[row] ?? ROWS[row][2]])));
  expect(events("hidden draft")).not.toContain("hunter2");
  expect(events("repeated events").match(/It has shipped/g)).toHaveLength(hidesPreambles ? 2 : 4);
  expect(events("repeated events").match(/"function_call"/g)).toHaveLength(2);
});

test.each(["openai_agent.py:agent", "openai-agent.ts:agent"])(
  "the error of a tool that ends the run of %s is not a reply",
  async (path) => {
    const { outcomes } = await play({ path }, [{ prompt: "bad submission" }]);
    expect(outcomes).toEqual({ "bad submission": error(/tool that ends its run failed/) });
  },
);

test.each(["vercel-agent.ts:agent", "mastra-agent.ts"])(
  "%s finishes on a reason that its SDK does not know",
  async (path) => {
    expect((await play({ path }, [{ prompt: "good reason" }])).outcomes).toEqual({ "good reason": ANSWER });
  },
);

// Each case is there twice, so that the tap cannot tell whose a server's calls are.
test.each([
  ["as a module", () => ({ path: "adk-team.ts" })],
  ["behind its server", (port) => ({ url: `http://127.0.0.1:${port}`, command: adkServing("adk-team.ts", port) })],
  [
    "over A2A",
    (port) => ({ type: "a2a", url: `http://127.0.0.1:${port}/a2a/adk-team`, command: adkServing("adk-team.ts", port) }),
  ],
])("a team of TypeScript ADK %s is not graded on a draft or on a cut reply", async (_, agent) => {
  const prompts = ["mute editor", "cut editor", "good editor"];
  const cases = [...prompts, ...prompts].map((prompt, at) => ({ id: `case_${at}`, prompt }));
  const { outcomes } = await play(agent(await freePort()), cases, ADK_DEVTOOLS);
  expect(outcomes).toEqual({
    "mute editor": error(/never answered/),
    "cut editor": error(/cut off/),
    "good editor": expect.stringContaining(ANSWER),
  });
});

const GRAPHS = ["graph_agent.py", "graph-agent.ts"];

test.each(GRAPHS)(
  "%s is not graded on a draft, a notice, a copy of a cut reply or a result that a limit left",
  async (path) => {
    const prompts = [
      "draft",
      "criticised",
      "gave up",
      "titled",
      "noted",
      "only thinks",
      "hand back",
      "token limit",
      "step limit",
      "healthy",
    ];
    const { outcomes } = await play(
      { path },
      prompts.map((prompt) => ({ prompt })),
    );
    expect(outcomes).toEqual({
      draft: error(/set gate.agent.response to state.answer, or to messages/),
      criticised: error(/never answered.*turned the last draft down/),
      "gave up": error(/never answered.*"error" in its state: Boom/),
      titled: "A draft.",
      noted: "Found it.",
      "only thinks": error(/never answered/),
      "hand back": error(/never answered/),
      "token limit": error(/cut off \(length\)/),
      "step limit": error(/never answered/),
      healthy: ANSWER,
    });
  },
);

test.each(GRAPHS)("the reply of %s can be a key of its state, which each turn must write", async (path) => {
  const cases = [{ prompt: "draft", follow_ups: ["draft"] }, { prompt: "titled" }];
  const { outcomes } = await play({ path, response: "state.answer" }, cases);
  expect(outcomes).toEqual({ draft: "The answer.", titled: error(/wrote nothing to state.answer/) });
});
