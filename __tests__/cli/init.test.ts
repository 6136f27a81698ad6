import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runAction } from "../support/action.ts";
import { startAdkServer } from "../support/adk-server.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { DUMMY_KEY, geminiScores, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, REPO_ROOT } from "../support/project.ts";
import { makeRepository } from "../support/repository.ts";

const PASS = "RESULT: PASS (response_quality 5.00 >= 4.00; no case broken)";
const WORKFLOW = ".github/workflows/agent-eval-gate.yaml";
const textOf = (project, file) => readFileSync(join(project, file), "utf8");
const stepsOf = (project, file) => parse(textOf(project, file)).jobs.eval.steps;
const inputsOf = (steps) => steps.find(({ uses }) => uses?.includes("/agent-eval-gate@")).with;

test("a TypeScript project in a subfolder gets a workflow whose step passes, and fails on a low score", async () => {
  await using gemini = await startGemini(() => geminiScores(5));
  const repository = makeProject({
    ".git/HEAD": "",
    "apps/my bot/package.json": {},
    "apps/my bot/src/agent.ts": "export default (): string => 'I track orders.';",
  });
  expect((await spawnCommand(join(repository, "apps/my bot"), ["init"])).code).toBe(0);
  const steps = stepsOf(repository, ".github/workflows/agent-eval-gate-apps-my-bot.yaml");
  expect(steps).toContainEqual({ run: "npm install", "working-directory": "apps/my bot" });

  const inputs = { ...inputsOf(steps), "gemini-api-key": DUMMY_KEY, cache: "false" };
  const run = await runAction(repository, inputs, { env: gemini.env });
  expect([run.code, run.verdict]).toEqual([0, PASS]);
  expect(run.resultsFile).toContain(join(repository, steps.at(-1).with.path));
  gemini.script = () => geminiScores(2);
  expect((await runAction(repository, inputs, { env: gemini.env })).outputs.result).toBe("fail");
});

test("a Python project gets an ADK config under tests/eval", async () => {
  await using gemini = await startGemini(() => geminiScores(5));
  await using server = await startAdkServer();
  const project = makeProject({ "pyproject.toml": "", "app/agent.py": "" });
  expect((await runCommand(project, ["init"])).stdout).toContain(
    `Wrote ${CONFIG}\nWrote ${DATASET}\nWrote ${WORKFLOW}`,
  );
  expect((await runCommand(project, ["check"])).stderr).toBe("");
  expect((await runCommand(project, ["run", "--url", server.url], gemini.env)).verdict).toBe(PASS);
});

test("with no agent to find, the config is for a JSON endpoint", async () => {
  await using gemini = await startGemini(() => geminiScores(5));
  await using agent = await startJsonAgent();
  const project = makeProject();
  expect((await runCommand(project, ["init"])).stdout).toContain("No agent was found");
  expect((await runCommand(project, ["run", "--url", agent.config.url], gemini.env)).verdict).toBe(PASS);
});

test("max_drop is set where the base can be played, and the first run passes", async () => {
  await using gemini = await startGemini(() => geminiScores(5));
  const project = makeRepository({ "package.json": {}, "agent.ts": "export default () => 'I track orders.';" });
  await runCommand(project, ["init"]);
  expect((await runCommand(project, ["run"], gemini.env)).verdict).toMatch(/^RESULT: PASS .*response_quality max_drop/);
});

test("a config that is kept gets max-drop in the workflow, for its metrics of quality", async () => {
  const config = { metrics_to_run: ["safety", "tool_call_count"], thresholds: { safety: 1, tool_call_count: 1 } };
  const project = makeRepository({ [CONFIG]: config });
  await runCommand(project, ["init"]);
  expect(inputsOf(stepsOf(project, WORKFLOW))["max-drop"]).toBe("safety=0");
});

test("nothing is overwritten, and several datasets are all named in the workflow", async () => {
  const own = { [CONFIG]: "metrics_to_run: [safety]\n", [DATASET]: "[]", "tests/eval/datasets/more.csv": "prompt\n" };
  const project = makeProject(own);
  await runCommand(project, ["init"]);
  expect(Object.keys(own).map((file) => textOf(project, file))).toEqual(Object.values(own));
  expect(inputsOf(stepsOf(project, WORKFLOW)).dataset).toBe("tests/eval/datasets");
  expect((await runCommand(project, ["init"])).stdout).not.toContain("Wrote");
});

test("a config that names its datasets is given no other", async () => {
  const project = makeProject({
    [CONFIG]: { gate: { datasets: ["cases.csv"] } },
    "tests/eval/cases.csv": "prompt\nHi\n",
  });
  expect((await runCommand(project, ["init"])).stdout).toContain(`Kept  ${CONFIG}\nWrote ${WORKFLOW}`);
});

const supportAgent = (name) => readFileSync(join(REPO_ROOT, "__tests__/real/support-agent", name), "utf8");

test.each([
  ["langchain_agent.py", "app/main.py", ":agent"],
  ["langgraph_agent.py", "src/shop/graph.py", ":graph"],
  ["openai_agent.py", "main.py", ":agent"],
  ["pydantic_agent.py", "app/agent.py", ":agent"],
  ["adk_agent.py", "shop/main.py", ":root_agent"],
  ["vercel-agent.ts", "lib/support.ts", ":supportAgent"],
  ["mastra-agent.ts", "src/mastra/agents/support.ts", ":supportAgent"],
  ["adk-agent.ts", "agent.ts", ":rootAgent"],
])("%s is recognised at %s", async (source, file, name) => {
  const project = makeProject({ [file]: supportAgent(source), "tests/agent_test.py": supportAgent("openai_agent.py") });
  expect((await runCommand(project, ["init"])).stdout).toContain(`in ${file}.`);
  expect(parse(textOf(project, CONFIG)).gate.agent).toEqual({ type: "module", path: `../../${file}${name}` });
  expect((await runCommand(project, ["check"])).code).toBe(0);
});

test.each([
  [{ "langgraph.json": { graphs: { bot: "./src/bot.py:made" } } }, { type: "module", path: "../../src/bot.py:made" }],
  [
    { "app/api/chat/route.ts": "return result.toUIMessageStreamResponse();" },
    { protocol: "vercel-ui", url: "http://127.0.0.1:3000/api/chat", command: "npm run dev" },
  ],
  [{ "app/agent.py": supportAgent("adk_agent.py") }, undefined],
])("the project %# gets the agent that fits it", async (files, agent) => {
  const project = makeProject(files);
  await runCommand(project, ["init"]);
  expect(parse(textOf(project, CONFIG)).gate.agent).toEqual(agent);
});
