import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { runCommand } from "../support/command.ts";
import { casesRead, echoProject } from "../support/echo-project.ts";
import { runProcess } from "../support/process.ts";
import { CONFIG, writeFiles } from "../support/project.ts";
import { casesOf } from "../support/results.ts";
import { startSupportModel } from "../support/support-model.ts";
import { FRAMEWORKS } from "./components.ts";
import { supportProject } from "./support-desk.ts";

const PYTHON = join(FRAMEWORKS, ".venv/bin/python");
const model = await startSupportModel();
/** It hands over if it can, and then calls each tool of `record_tools.py`. */
const teamModel = await startSupportModel(0, ({ schemas, freshResults }) => {
  if (schemas.get_policy) {
    const topic = ["returns", "gifts"][freshResults.length];
    return topic ? { call: "get_policy", args: { topic } } : { text: "A month." };
  }
  const results = freshResults.filter((result) => !/assistant|Over to you/.test(result));
  if (schemas.transfer_to_desk && freshResults.length === 0) return { call: "transfer_to_desk", args: {} };
  if (!schemas.get_order) return { call: "transfer_to_agent", args: { agent_name: "desk" } };
  const moves = [
    { call: "get_order", args: { number: 1042 } },
    { call: "get_order", args: { number: 7 } },
    { call: "ask_expert", args: { [Object.keys(schemas.ask_expert.properties)[0]]: "Returns?" } },
    { call: "charge", args: { amount: 5 } },
  ];
  return moves[results.length] ?? { text: "Sorry." };
});
afterAll(() => Promise.all([model.close(), teamModel.close()]));

async function record(framework, script = "record_spans.py", { env: modelEnv } = model) {
  const cwd = supportProject({ type: "module", path: "pydantic_agent.py:agent" }, { cases: [{ prompt: "Hello!" }] });
  const env = { ...modelEnv, GEMINI_API_KEY: "dummy" };
  const ended = await runProcess(PYTHON, [script, framework], { cwd, env });
  expect(ended.code, ended.output).toBe(0);
  return cwd;
}

test.for([
  ["pydantic_ai", "spans.jsonl"],
  ["adk_genai", "spans.jsonl"],
  ["adk", "sessions.json"],
  ["langchain", "spans.jsonl"],
  ["openai_agents", "spans.jsonl"],
])("what %s wrote to %s becomes the cases that the suite lacks", async ([framework, file]) => {
  const project = await record(framework);
  const run = await runCommand(project, ["add", "--from", file, "--dataset", "live.yaml"]);

  expect(run.stdout, run.output).toContain("Found 3 conversations: 2 new, 1 already");
  expect(parse(readFileSync(join(project, "live.yaml"), "utf8")).eval_cases).toEqual([
    { prompt: "Where is order 1042?" },
    { prompt: "Where is order 7?", follow_ups: ["Which carrier has it?"] },
  ]);
});

test.for([
  ["pydantic_ai", "spans.jsonl"],
  ["adk_genai", "spans.jsonl"],
  ["adk_legacy", "spans.jsonl"],
  ["adk", "sessions.json"],
  ["langchain", "spans.jsonl"],
  ["openai_agents", "spans.jsonl"],
])("what the tools of %s gave in %s becomes stubs", async ([framework, file]) => {
  const project = await record(framework, "record_tools.py", teamModel);
  const run = await runCommand(project, ["add", "--from", file, "--stubs", "--dataset", "live.yaml"]);
  expect(run.code, run.output).toBe(0);

  const order = (number, gift) => ({ args: { number }, returns: { number, gift, note: null, label: "Dear {{name}}" } });
  const policy = (topic) => ({ args: { topic }, returns: `30 days for ${topic}` });
  // A session does not hold what happened inside a tool.
  const seesInside = file === "spans.jsonl";
  const tools = {
    get_order: [order(1042, false), order(7, true)],
    ask_expert: { returns: "A month." },
    ...(seesInside && { get_policy: [policy("returns"), policy("gifts")] }),
    charge: { error: framework === "openai_agents" ? expect.stringContaining("An error occurred") : "Card declined" },
  };
  expect(parse(readFileSync(join(project, "live.yaml"), "utf8")).eval_cases).toEqual([{ prompt: "Help me", tools }]);
  expect(run.stderr.includes("A model worked inside ask_expert")).toBe(seesInside);
  expect(run.stderr.includes("there is none for transfer_to_desk")).toBe(framework === "langchain");
  expect(run.stderr).not.toContain("No result was recorded");
});

/** The team of `record_tools.py`, with tools that must not run. */
const TEAM = `from agents import Agent, function_tool
def get_order(number: int): print("really ran")
def get_policy(topic: str): print("really ran")
def charge(amount: int): print("really ran")
expert = Agent(name="Expert", tools=[function_tool(get_policy)]).as_tool("ask_expert", "Asks the expert.")
desk = Agent(name="Desk", tools=[function_tool(get_order), expert, function_tool(charge)])
agent = Agent(name="Triage", handoffs=[desk])`;

test("the stubs that add wrote give an agent what production's tools gave, and no tool runs", async () => {
  const project = await record("openai_agents", "record_tools.py", teamModel);
  await runCommand(project, ["add", "--from", "spans.jsonl", "--stubs", "--dataset", "live.yaml"]);
  const gate = { agent: { path: "team.py:agent" }, rules: { latency_ms: { max_mean: 1e6 } } };
  writeFiles(project, { "team.py": TEAM, [CONFIG]: { metrics_to_run: ["latency_ms"], gate } });
  const run = await runCommand(project, ["run", "--dataset", "live.yaml"], teamModel.env);

  expect(run.code, run.output).toBe(0);
  expect(run.output).not.toMatch(/really ran|fit no stub/);
  const stubbed = casesOf(run.results)[0].gate.stubbed_calls.map(({ name }) => name);
  expect(stubbed).toEqual(["get_order", "get_order", "ask_expert", "charge"]);
  expect(teamModel.openAi.requests.at(-1).text).toMatch(/1042.*Dear \{\{name\}\}.*A month.*An error occurred/);
});

test("ADK's spans hold no messages by default, and the refusal says what to turn on", async () => {
  const run = await runCommand(await record("adk"), ["add", "--from", "spans.jsonl"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining("capture of message content")]);
});

test("a workbook that openpyxl wrote is read as it shows", async () => {
  const source = `
import datetime, openpyxl
book = openpyxl.Workbook()
book.active.append(["Question", "Expected"])
for value, style in [(1.1, "0.00"), (datetime.date(2024, 3, 5), "mm-dd-yy"), (datetime.time(14, 30), "h:mm"), (1042, "General"), ("a\\nb", "@")]:
    book.active.append(["Hi", value])
    book.active.cell(book.active.max_row, 2).number_format = style
book.save("a.xlsx")`;
  const cwd = echoProject();
  await runProcess(PYTHON, ["-c", source], { cwd });
  const cases = await casesRead(cwd, "--dataset", "a.xlsx");
  expect(cases.map((item) => item.Expected)).toEqual(["1.10", "2024-03-05", "14:30", "1042", "a\nb"]);
});
