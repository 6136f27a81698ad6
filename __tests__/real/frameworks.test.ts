import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { said, seeded } from "../agents/suite.ts";
import { runCommand } from "../support/command.ts";
import { openAiError } from "../support/openai.ts";
import { editFile } from "../support/project.ts";
import { casesOf, repliesOf, scoresOf } from "../support/results.ts";
import { inTurn } from "../support/server.ts";
import { SUPPORT_CASES, startSupportModel } from "../support/support-model.ts";
import { breakAgent, PASSED, supportProject } from "./support-desk.ts";

const model = await startSupportModel();
afterAll(() => model.close());

const run = (dir) => runCommand(dir, ["run"], model.env);
const PATHS = {
  LangChain: "langchain_agent.py:agent",
  LangGraph: "langgraph_agent.py:graph",
  "OpenAI Agents": "openai_agent.py:agent",
  "Pydantic AI": "pydantic_agent.py:agent",
  "ADK in Python": "adk_agent.py:root_agent",
  "Vercel's AI SDK": "vercel-agent.ts:supportAgent",
  Mastra: "mastra-agent.ts",
  "ADK in TypeScript": "adk-agent.ts",
};
const fileOf = (name) => PATHS[name].split(":")[0];
const projectOf = (name, setup) => supportProject({ type: "module", path: PATHS[name] }, setup);

describe.each(Object.keys(PATHS))("%s", (name) => {
  test("passes with its calls, results, tokens and set-up seen, despite a 429, and its broken twin is blocked", async () => {
    const dir = projectOf(name, { metrics: ["total_tokens"] });
    model.script = inTurn({
      ...openAiError(429, "Slow down."),
      headers: { "retry-after-ms": "1", "x-should-retry": "false" },
    });
    const healthy = await run(dir);

    expect(healthy.verdict, healthy.output).toBe(PASSED);
    expect(repliesOf(healthy.results)).toEqual(["It has shipped.", "Hi. How can I help?", "The carrier is Norpost."]);
    expect(scoresOf(healthy.results, "total_tokens")).toEqual([60, 30, 90]);
    expect(healthy.results.gate.usage.agent.model_calls).toBe(6);
    const { agents, turns } = casesOf(healthy.results)[0].agent_data;
    expect(JSON.stringify(agents)).toMatch(/Help the customer.*get_order/);
    expect(JSON.stringify(turns)).toMatch(/function_response.*get_order.*Norpost/);

    breakAgent(dir, fileOf(name));
    const broken = await run(dir);
    expect([broken.code, scoresOf(broken.results, "trajectory_exact_match")]).toEqual([1, [0, 1, 0]]);
    expect(broken.verdict).toMatch(/^RESULT: FAIL/);
  });

  test("is given a seeded history with a tool's result, and its instruction too", async () => {
    const part = (role, content) => ({ author: "model", content: { role, parts: [content] } });
    const history = seeded(
      said("user", "Where is order 7?"),
      part("model", { function_call: { id: "old", name: "get_order", args: { number: 7 } } }),
      part("user", { function_response: { id: "old", name: "get_order", response: { carrier: "Norpost" } } }),
      said("model", "It has shipped."),
      said("user", "Which carrier has it?"),
    );
    const ended = await run(projectOf(name, { cases: [{ ...history, contains: "Norpost", expected_tool_calls: [] }] }));

    expect(ended.verdict, ended.output).toBe(PASSED);
    expect((name.startsWith("ADK") ? model.gemini : model.openAi).requests.at(-1).text).toContain("Help the customer");
  });
});

test("the OpenAI Agents SDK uploads no trace", async () => {
  const spy =
    "from agents import add_trace_processor\nfrom unittest.mock import Mock\nadd_trace_processor(Mock(on_trace_start=lambda _: print('traced')))\n";
  const dir = projectOf("OpenAI Agents");
  editFile(dir, "openai_agent.py", "INSTRUCTION =", `${spy}INSTRUCTION =`);

  expect((await run(dir)).output).not.toContain("[agent] traced");
  expect((await runCommand(dir, ["run"], { ...model.env, OPENAI_AGENTS_DISABLE_TRACING: "0" })).output).toContain(
    "[agent] traced",
  );
});

describe.each([
  ["Python", "adk_workflow.py", "adk_agent.py"],
  ["TypeScript", "adk-workflow.ts", "adk-agent.ts"],
])("an ADK Workflow in %s", (_, path, agentFile) => {
  test("is graded on its output, and is blocked when its agent or only its last node is broken", async () => {
    const dir = supportProject({ path });
    const healthy = await run(dir);
    expect(healthy.verdict, healthy.output).toBe(PASSED);
    expect(repliesOf(healthy.results)[0]).toBe('{"answer":"It has shipped.","team":"Support"}');
    expect(JSON.stringify(casesOf(healthy.results)[0].agent_data.agents)).toContain("Help the customer");

    breakAgent(dir, agentFile);
    expect(scoresOf((await run(dir)).results, "contains")).toEqual([0, 1, 0]);

    const wrongOutput = supportProject({ path });
    editFile(wrongOutput, path, /"answer": node_input|(?<=\{ )answer/, '"answer": "No idea."');
    expect(scoresOf((await run(wrongOutput)).results, "contains")).toEqual([0, 0, 0]);
  });
});

const WITH_APPROVAL = {
  LangChain: [
    "INSTRUCTION)",
    'INSTRUCTION, checkpointer=__import__("langgraph.checkpoint.memory").checkpoint.memory.InMemorySaver(), middleware=[__import__("langchain.agents.middleware").agents.middleware.HumanInTheLoopMiddleware({"get_order": True})])',
  ],
  "OpenAI Agents": ["@function_tool", "@function_tool(needs_approval=True)"],
  "Pydantic AI": [
    /INSTRUCTION\)\s+@agent.tool_plain/,
    'INSTRUCTION, output_type=[str, __import__("pydantic_ai").DeferredToolRequests])\n@agent.tool_plain(requires_approval=True)',
  ],
  "Vercel's AI SDK": ["execute:", "needsApproval: true, execute:"],
  Mastra: ["execute:", "requireApproval: true, execute:"],
};

test.each(Object.keys(WITH_APPROVAL))("a pause for approval in %s is said, and can be answered", async (name) => {
  const answer = (confirmed) =>
    name === "LangChain"
      ? { name: "interrupt", response: { decisions: [{ type: confirmed ? "approve" : "reject" }] } }
      : { name: "get_order", response: { confirmed } };
  const answered = [true, false].map((yes) => ({
    ...SUPPORT_CASES[0],
    id: `${yes}`,
    follow_ups: [{ function_response: answer(yes) }],
  }));
  const dir = projectOf(name, {
    cases: [SUPPORT_CASES[0], ...answered],
    metrics: ["total_tokens"],
  });
  editFile(dir, fileOf(name), ...WITH_APPROVAL[name]);
  const { results, output } = await run(dir);

  expect(output).toMatch(/the agent ended paused, waiting for an answer to .*get_order.*1042/);
  expect(scoresOf(results, "trajectory_exact_match").every(Boolean), output).toBe(true);
  expect(repliesOf(results)).toEqual([undefined, "It has shipped.", "I could not look it up."]);
  expect(scoresOf(results, "total_tokens")).toEqual([30, 60, 60]);
});

const STATUS_MODEL = '__import__("pydantic").create_model("final_result", status=(str, ...))';
const WITH_STRUCTURE = {
  LangChain: [
    "INSTRUCTION)",
    `INSTRUCTION, response_format=__import__("langchain.agents.structured_output").agents.structured_output.ToolStrategy(${STATUS_MODEL}))`,
  ],
  "OpenAI Agents": ["instructions=INSTRUCTION", `instructions="Answer as JSON.", output_type=${STATUS_MODEL}`],
  "Pydantic AI": ["INSTRUCTION)", `INSTRUCTION, output_type=${STATUS_MODEL})`],
};

test.each(Object.keys(WITH_STRUCTURE))("structured output is the reply in %s, and is no tool call", async (name) => {
  const dir = projectOf(name, { cases: SUPPORT_CASES.slice(0, 1) });
  editFile(dir, fileOf(name), ...WITH_STRUCTURE[name]);
  const { verdict, results, output } = await run(dir);

  expect(verdict, output).toBe(PASSED);
  expect(repliesOf(results)).toEqual(['{"status":"shipped"}']);
});

test.each(["adk_agent.py", "adk-agent.ts"])("the judge is shown an artifact that %s saved", async (path) => {
  const dir = supportProject({ path }, { cases: SUPPORT_CASES.slice(0, 1), metrics: ["response_quality"] });
  const source = readFileSync(join(dir, path), "utf8");
  if (source.includes("def "))
    editFile(
      dir,
      path,
      /def get_order.*\n.*\n/,
      'async def get_order(number: int, tool_context):\n    await tool_context.save_artifact("label.txt", __import__("google.genai").genai.types.Part.from_bytes(data=b"Parcel ZX81", mime_type="text/plain"))\n',
    );
  else
    editFile(
      dir,
      path,
      "() => (",
      'async (_, context) => (await context.saveArtifact("label.txt", { text: "Parcel ZX81" }), ',
    );
  const { output } = await run(dir);

  expect(model.gemini.callsBy("judge").at(-1)?.piece("artifact"), output).toBe("Parcel ZX81");
});
