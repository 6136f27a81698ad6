import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { said, seeded } from "../agents/suite.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { geminiError } from "../support/gemini.ts";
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
  "LangChain in TypeScript": "langchain-agent.ts",
  "OpenAI Agents in TypeScript": "openai-agent.ts",
};
const fileOf = (name) => PATHS[name].split(":")[0];
const projectOf = (name, setup) => supportProject({ type: "module", path: PATHS[name] }, setup);

describe.each(Object.keys(PATHS))("%s", (name) => {
  test("passes with its calls, results, tokens and set-up seen, despite a 429, and its broken twin is blocked", async () => {
    const dir = projectOf(name, { metrics: ["total_tokens"] });
    model.script = inTurn({
      ...(name.startsWith("ADK") ? geminiError : openAiError)(429, "Slow down."),
      headers: { "retry-after-ms": "1", "x-should-retry": "false" },
    });
    const healthy = await spawnCommand(dir, ["run"], model.env);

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
  "OpenAI Agents in TypeScript": ["execute:", "needsApproval: true, execute:"],
  "LangChain in TypeScript": [
    "tools:",
    'middleware: [(await import("langchain")).humanInTheLoopMiddleware({ interruptOn: { get_order: true } })], tools:',
  ],
};

test.each(Object.keys(WITH_APPROVAL))("a pause for approval in %s is said, and can be answered", async (name) => {
  const answer = (confirmed) =>
    name.startsWith("LangChain")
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
  "LangChain in TypeScript": [
    "tools:",
    'responseFormat: (await import("langchain")).toolStrategy(z.object({ status: z.string() }).meta({ title: "final_result" })), tools:',
  ],
  "OpenAI Agents in TypeScript": [
    "instructions: INSTRUCTION",
    'instructions: "Answer as JSON.", outputType: z.object({ status: z.string() })',
  ],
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

/** Runs `source` as the agent's file, beside the support agents that it may import. */
const runSource = (source, cases = SUPPORT_CASES, file = "variant.py") =>
  run(supportProject({ path: file }, { cases, files: { [file]: source } }));
const [LOOKUP] = SUPPORT_CASES;
const asJson = (message) => ({
  json: {
    id: "scripted",
    object: "chat.completion",
    model: "gpt-5-mini",
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", ...message } }],
  },
});

describe("variations on LangGraph", () => {
  const graphOf = (node, { state = "MessagesState", options = "", compile = "" } = {}) => `
from dataclasses import dataclass
from langgraph_agent import *
from langchain_agent import agent as _inner
${node}
builder = StateGraph(${state}${options})
builder.add_node("node", node)
builder.add_edge(START, "node")
graph = builder.compile(${compile})
`;

  test("calls that leave no message in the state are seen", async () => {
    const node = 'def node(state):\n    return {"messages": _inner.invoke(state)["messages"][-1:]}';
    const { verdict, output, results } = await runSource(graphOf(node), SUPPORT_CASES.slice(0, 2));
    expect(verdict, output).toBe(PASSED);
    expect(JSON.stringify(casesOf(results)[0].agent_data.turns)).toMatch(/function_response.*Norpost.*has shipped/);
  });

  test("a subgraph's calls count once", async () => {
    const { verdict, output } = await runSource(graphOf("node = _inner"));
    expect(verdict, output).toBe(PASSED);
  });

  test("a node that runs the model's calls itself has them counted once", async () => {
    const node = `def node(state):
    asked = answer(state)["messages"]
    results = [{"role": "tool", "content": str(get_order.invoke(call["args"])), "tool_call_id": call["id"]} for call in asked[0].tool_calls]
    return {"messages": [*asked, *results, ("ai", "It has shipped.")]}`;
    const { verdict, output } = await runSource(graphOf(node), [LOOKUP]);
    expect(verdict, output).toBe(PASSED);
  });

  test("the context is made from the state, and from its defaults", async () => {
    const node = `@dataclass
class Context:
    name: str = "stranger"
def node(state, runtime):
    return {"messages": [("ai", f"Hi {runtime.context.name}")]}`;
    const cases = [{ prompt: "Hi" }, { prompt: "Hi", session_state: { name: "Ada", other: 1 } }];
    const { results, output } = await runSource(
      graphOf(node, { options: ", context_schema=Context" }),
      cases.map((one) => ({ ...one, contains: "Hi", expected_tool_calls: [] })),
    );
    expect(repliesOf(results), output).toEqual(["Hi stranger", "Hi Ada"]);
  });

  test("an earlier turn's structured response is not the reply", async () => {
    const node = `class State(MessagesState):
    structured_response: dict
def node(state):
    first = {"structured_response": {"status": "shipped"}} if len(state["messages"]) == 1 else {}
    return {"messages": [("ai", "No idea.")], **first}`;
    const { results, output } = await runSource(graphOf(node, { state: "State", compile: "InMemorySaver()" }), [
      LOOKUP,
      { ...LOOKUP, id: "again", follow_ups: ["And now?"] },
    ]);
    expect(repliesOf(results), output).toEqual(['{"status":"shipped"}', "No idea."]);
  });

  test("a breakpoint is a pause, and can be answered", async () => {
    const source =
      'from langgraph_agent import *\ngraph = builder.compile(InMemorySaver(), interrupt_before=["tools"])';
    const answered = { ...LOOKUP, id: "on", follow_ups: [{ function_response: { name: "interrupt", response: {} } }] };
    const { results, output } = await runSource(source, [LOOKUP, answered]);
    expect(output).toMatch(/the agent ended paused, waiting for an answer to interrupt.*tools/);
    expect(repliesOf(results)).toEqual([undefined, "It has shipped."]);
    expect(scoresOf(results, "trajectory_exact_match")).toEqual([1, 1]);
  });

  test("with no name given, neither a node nor a part is taken for the graph", async () => {
    const withNode = await runSource("from langgraph_agent import *\nagent = answer", [LOOKUP]);
    expect(withNode.verdict, withNode.output).toBe(PASSED);
    const withPart = await runSource("from langgraph_agent import graph\nfrom langchain_agent import agent", [LOOKUP]);
    expect(withPart.output).toMatch(/End gate.agent.path in the agent's name, such as :graph or :agent/);
  });
});

describe("variations on OpenAI Agents", () => {
  test("the user goes on talking to the agent that took over", async () => {
    const source = `from agents import Agent
from openai_agent import agent as _support
agent = Agent(name="Triage", instructions="Hand over.", handoffs=[_support])`;
    const calling = (name, args) => {
      const call = { type: "function_call", id: name, call_id: name, name, arguments: args };
      return { json: { id: name, object: "response", status: "completed", output: [call] } };
    };
    model.script = inTurn(calling("transfer_to_support", "{}"), calling("get_order", '{"number":7}'));
    const calls = [{ name: "transfer_to_support" }, ...SUPPORT_CASES[2].expected_tool_calls];
    const { verdict, output } = await runSource(source, [{ ...SUPPORT_CASES[2], expected_tool_calls: calls }]);
    expect(verdict, output).toBe(PASSED);
    expect(model.openAi.requests.at(-1).json.instructions).toContain("Help the customer");
  });

  test("each call is counted under its own agent's model", async () => {
    const source = `from agents import Agent
from openai_agent import agent as _support
agent = Agent(name="Triage", model="gpt-4o-mini", handoffs=[_support.clone(model="gpt-4o")])`;
    const name = "transfer_to_support";
    const output = [{ type: "function_call", id: name, call_id: name, name, arguments: "{}" }];
    const usage = { input_tokens: 7, output_tokens: 3, total_tokens: 10 };
    model.script = inTurn({ json: { id: name, object: "response", status: "completed", output, usage } });
    const { results } = await runSource(source, [SUPPORT_CASES[1]]);
    const { models, unpriced_tokens } = results.gate.usage.agent;
    expect([models["gpt-4o-mini"], unpriced_tokens]).toEqual([
      { calls: 1, input_tokens: 7, output_tokens: 3 },
      undefined,
    ]);
    expect(Object.keys(models)).toEqual(["gpt-4o-mini", "gpt-4o"]);
  });

  test.each([
    ["input", 'input_guardrail(name="polite", run_in_parallel=False)', []],
    ["output", 'output_guardrail(name="polite")', LOOKUP.expected_tool_calls],
  ])("an %s guardrail that trips is a refusal, and no crash", async (kind, decorator, expected_tool_calls) => {
    const source = `import agents
from openai_agent import agent
agent.${kind}_guardrails = [agents.${decorator}(lambda *_: agents.GuardrailFunctionOutput(None, True))]`;
    const { verdict, output, results } = await runSource(source, [
      { ...LOOKUP, contains: "Blocked by the guardrail polite", expected_tool_calls },
    ]);
    expect(verdict, output).toBe(PASSED);
    expect(JSON.stringify(casesOf(results)[0].agent_data.turns)).not.toContain("It has shipped");
  });

  test("the context has the type that the agent names", async () => {
    const source = `from dataclasses import dataclass
from agents import Agent, RunContextWrapper, function_tool
@dataclass
class Customer:
    status: str = "shipped"
@function_tool
def get_order(ctx: RunContextWrapper[Customer], number: int) -> str:
    return ctx.context.status
agent = Agent[Customer](name="Support", tools=[get_order])`;
    const { results, output } = await runSource(source, [
      LOOKUP,
      { ...LOOKUP, id: "lost", session_state: { status: "lost" } },
    ]);
    expect(repliesOf(results), output).toEqual(["It has shipped.", "I could not look it up."]);
  });
});

describe("variations on Pydantic AI", () => {
  const withDeps = (type, value) => `from dataclasses import dataclass
from pydantic_ai import Agent, RunContext
@dataclass
class Deps:
    status: str = "shipped"
agent = Agent("openai:gpt-5-mini", deps_type=${type})
@agent.tool
def get_order(ctx: RunContext, number: int) -> str:
    return ${value}`;

  test.each([
    ["that have defaults need no state", withDeps("Deps", "ctx.deps.status"), undefined],
    ["that are one value are the state's only value", withDeps("str", "ctx.deps.lower()"), { status: "SHIPPED" }],
  ])("deps %s", async (_, source, session_state) => {
    const { verdict, output } = await runSource(source, [{ ...LOOKUP, session_state }]);
    expect(verdict, output).toBe(PASSED);
  });

  test("a first try at another type of output is no tool call", async () => {
    const source = `from pydantic import create_model
from pydantic_ai import Agent
agent = Agent("openai-chat:gpt-5-mini", output_type=[create_model("A", a=(int, ...)), create_model("B", b=(str, ...))])`;
    const giving = (name, args) =>
      asJson({ tool_calls: [{ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } }] });
    model.script = inTurn(giving("final_result_A", { a: "x" }), giving("final_result_B", { b: "How can I help?" }));
    const { verdict, output } = await runSource(source, [SUPPORT_CASES[1]]);
    expect(verdict, output).toBe(PASSED);
  });

  test("a draft that a validator sent back was never shown", async () => {
    const source = `from pydantic_ai import Agent, ModelRetry
agent = Agent("openai-chat:gpt-5-mini")
@agent.output_validator
def polite(text: str) -> str:
    if "idiot" in text:
        raise ModelRetry("Be polite.")
    return text`;
    model.script = inTurn(asJson({ content: "Hi, idiot." }));
    const cases = [{ ...SUPPORT_CASES[1], not_contains: "idiot" }];
    const files = { "variant.py": source };
    const dir = supportProject({ path: "variant.py" }, { cases, files, metrics: ["not_contains"] });
    const { results, output } = await run(dir);
    expect(scoresOf(results, "not_contains"), output).toEqual([1]);
  });
});

describe.each(["Vercel's AI SDK", "Mastra"])("variations on %s", (name) => {
  test("a tool that throws has its error as its result", async () => {
    const dir = projectOf(name, { cases: [LOOKUP] });
    editFile(dir, fileOf(name), /execute: .*/, 'execute: async () => { throw new Error("No database") },');
    const { results, output } = await run(dir);
    expect(repliesOf(results), output).toEqual(["I could not look it up."]);
    expect(scoresOf(results, "trajectory_exact_match")).toEqual([1]);
    expect(JSON.stringify(casesOf(results)[0].agent_data.turns)).toMatch(/function_response.*No database/);
  });

  test("structured output is the reply", async () => {
    const dir = projectOf(name, { cases: [LOOKUP] });
    const schema = "{ schema: z.object({ status: z.string() }) }";
    const option =
      name === "Mastra"
        ? `defaultOptions: { structuredOutput: ${schema} }`
        : `output: (await import("ai")).Output.object(${schema})`;
    editFile(dir, fileOf(name), "instructions: INSTRUCTION", `instructions: "Answer as JSON.", ${option}`);
    const { verdict, results, output } = await run(dir);
    expect(verdict, output).toBe(PASSED);
    expect(repliesOf(results)).toEqual(['{"status":"shipped"}']);
  });
});

test("variations on Mastra: the reply is what its output processors leave", async () => {
  const dir = projectOf("Mastra", { cases: [LOOKUP] });
  const rewrite = 'JSON.parse(JSON.stringify(messages).replaceAll("has shipped", "is secret"))';
  const processor = `{ id: "hide", processOutputResult: ({ messages }) => ${rewrite} }`;
  editFile(dir, fileOf("Mastra"), "memory:", `outputProcessors: [${processor}], memory:`);
  const { results, output } = await run(dir);
  expect(repliesOf(results), output).toEqual(["It is secret."]);
});

test("an ADK App is found in Python, whatever its agent is called", async () => {
  const source = `from adk_agent import root_agent as support
from google.adk.apps import App
app = App(name="shop", root_agent=support)`;
  const { verdict, output } = await runSource(source, [LOOKUP]);
  expect(verdict, output).toBe(PASSED);
});

// One for each place where the headers are kept: in `responseHeaders`, on a cause, and on a `response`.
const KEEP_HEADERS = ["Vercel's AI SDK", "Pydantic AI", "ADK in Python"];

test.each(KEEP_HEADERS)("the Retry-After of a 429 is found in what %s throws", async (name) => {
  const headers = { "retry-after": "7200", "x-should-retry": "false" };
  model.script = () => ({ ...openAiError(429, "Slow down."), headers });
  const { output } = await run(projectOf(name, { cases: [LOOKUP] })).finally(() => {
    model.script = undefined;
  });
  expect(output).toContain("The quota is spent (retry after 7200 s)");
});

// Pydantic AI needs no key for an address other than OpenAI's.
const NEED_A_KEY = Object.keys(PATHS).filter((name) => name !== "Pydantic AI");

test.each(NEED_A_KEY)("with no API key, %s stops the run and says so", async (name) => {
  const env = { ...model.env, OPENAI_API_KEY: undefined, GEMINI_API_KEY: undefined, GOOGLE_API_KEY: undefined };
  const { output } = await runCommand(projectOf(name, { cases: [LOOKUP] }), ["run"], env);
  expect(output).toContain("No credentials were found");
});
