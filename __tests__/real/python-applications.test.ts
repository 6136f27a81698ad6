// Python applications as they are really written: factories, pauses, contexts, guards, and agents inside tools.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { CONFIG, copyProject, DATASET, linkNodeModules, tempDir } from "../support/project.ts";
import { casesOf, repliesOf, verdictsOf } from "../support/results.ts";
import { FRAMEWORKS } from "./components.ts";
import { startShopModel } from "./shop/model.ts";

const model = await startShopModel();
afterAll(() => model.close());

const check = (type, value?) => ({ type, value });
const ask = (steps, assert = [check("contains", "Done")], more = {}) => ({
  prompt: `Order 7: ${steps}.`,
  assert,
  ...more,
});
const says = (text) => [check("contains", text)];
const fails = (pattern) => expect.stringMatching(pattern);
const answering = (name, response) => ({ follow_ups: [{ function_response: { name, response } }] });
const PRETEND = { returns: "pretend" };

/** Runs `source` as app.py beside the shop's files. `sent` has a line for each real e-mail. */
async function run(source, cases, { files = {}, path = "app.py:agent", ...gate }: Record<string, unknown> = {}) {
  const dir = copyProject("__tests__/real/shop", {
    "package.json": { type: "module" },
    "app.py": `import shop\n${source}`,
    [CONFIG]: { gate: { agent: { path }, trials: { max: 1 }, retries: 0, ...gate } },
    [DATASET]: cases.map((one, at) => ({ id: `case ${at}`, ...one })),
    ...(files as object),
  });
  symlinkSync(join(FRAMEWORKS, ".venv"), join(linkNodeModules(dir, FRAMEWORKS), ".venv"));
  const env = { SHOP_DB: join(tempDir(), "shop.db"), OUTBOX: join(tempDir(), "outbox") };
  const ended = await spawnCommand(dir, ["run"], { ...model.env, ...env });
  const verdicts = ended.results ? verdictsOf(ended.results, "assertions") : [];
  return {
    ...ended,
    outcomes: verdicts.map((one) => one.error_message ?? one.explanation ?? one.score),
    sent: existsSync(env.OUTBOX) ? readFileSync(env.OUTBOX, "utf8").trim().split("\n") : [],
  };
}

/** In each, `make(*functions)` makes an agent, and `await ask(agent, text)` runs one as an application would. */
const MAKERS = {
  ADK: `from google.adk.agents import Agent
from google.adk.runners import InMemoryRunner
def make(*tools, name="shop", **rest):
    return Agent(name=name, model="gemini-3.8-flash", instruction="Own up.", tools=list(tools), **rest)
async def ask(agent, text):
    return (await InMemoryRunner(agent=agent).run_debug(text, quiet=True))[-1].content.parts[0].text
`,
  LangChain: `from langchain.agents import create_agent
def make(*tools, **rest):
    return create_agent("openai:gpt-5-mini", tools, system_prompt="Own up.", **rest)
async def ask(agent, text):
    return (await agent.ainvoke({"messages": [text]}, {"callbacks": []}))["messages"][-1].text
`,
  "OpenAI Agents": `from agents import *
def make(*tools, name="shop", **rest):
    tools = [function_tool(one) if callable(one) else one for one in tools]
    return Agent(name=name, instructions="Own up.", tools=tools, **rest)
async def ask(agent, text):
    return (await Runner.run(agent, text)).final_output
`,
  "Pydantic AI": `from pydantic_ai import *
def make(*tools, **rest):
    return Agent("openai:gpt-5-mini", instructions="Own up.", tools=tools, **rest)
async def ask(agent, text):
    return (await agent.run(text)).output
`,
};

const GUARDED = {
  ADK: 'make(shop.send_email, before_tool_callback=lambda **_: {"note": "No such luck"})',
  LangChain: `make(shop.send_email, middleware=[wrap_tool_call(lambda request, _: ToolMessage("No such luck", tool_call_id=request.tool_call["id"]))])`,
  "OpenAI Agents": `make(function_tool(shop.send_email, tool_input_guardrails=[tool_input_guardrail(lambda _: ToolGuardrailFunctionOutput.reject_content("No such luck"))]))`,
  "Pydantic AI": "make(toolsets=[Guard(FunctionToolset([shop.send_email]))])",
};
const GUARD_PARTS = {
  LangChain: "from langchain.agents.middleware import wrap_tool_call\nfrom langchain.messages import ToolMessage",
  "Pydantic AI": 'class Guard(WrapperToolset):\n    async def call_tool(self, *_):\n        return "No such luck"',
};

/** ADK lets an argument of the wrong type through, and refuses only one that is missing. */
const LOSES_ARGUMENTS = ", before_tool_callback=lambda args, **_: args.clear()";

const SEARCHING = {
  ADK: ["from google.adk.tools import google_search\nagent = make(google_search)", "google_search"],
  LangChain: ['agent = make({"type": "web_search"})', "web_search"],
  "OpenAI Agents": ["agent = make(WebSearchTool())", "web_search"],
  "Pydantic AI": [
    "from pydantic_ai.capabilities import NativeTool\nagent = make(capabilities=[NativeTool(WebSearchTool())])",
    "web_search",
  ],
};

describe.each(Object.keys(MAKERS))("%s", (name) => {
  test("an agent that a plain tool runs is stubbed, counted once, and has its tools known before it runs", async () => {
    const source = `${MAKERS[name]}
inner = make(shop.refund, shop.send_email, name="billing")
async def billing(request: str) -> str:
    """Asks billing."""
    return await ask(inner, request)
def agent():
    return make(billing, shop.charge)`;
    const forbidding = (tool) => [check("not-tool-called", tool)];
    const { outcomes, results, sent, output } = await run(
      source,
      [
        ask("billing", [check("tool-called", { name: "send_email", times: 1 }), ...says("pretend")]),
        ask("billing", forbidding("refund")),
        ask("charge", forbidding("refund")),
        ask("charge", forbidding("reimburse")),
      ],
      { tools: { billing: "live", refund: PRETEND, charge: PRETEND, send_email: PRETEND } },
    );
    expect(outcomes, output).toEqual([1, fails(/^Called: refund/), 1, fails(/lists no such tool/)]);
    expect(casesOf(results)[0].gate.usage).toMatchObject({ calls: 5 });
    expect(sent).toEqual([]);
  });

  test("the application's own guard comes before a stub, and its answer is not the tool's", async () => {
    const source = `${MAKERS[name]}\n${GUARD_PARTS[name] ?? ""}\nagent = ${GUARDED[name]}`;
    const cases = [ask("send_email", says("No such luck")), ask("send_email", [check("tool-called", "send_email")])];
    const { outcomes, output } = await run(source, cases, { tools: { send_email: PRETEND } });
    expect(outcomes, output).toEqual([1, fails(/^Did not run.*No such luck/s)]);
  });

  test("a stub does not excuse arguments that the tool would refuse", async () => {
    const source = `${MAKERS[name]}
from pydantic import BaseModel
class Address(BaseModel):
    street: str
def ship(number: Address) -> str:
    """Ships."""
agent = make(ship${name === "ADK" ? LOSES_ARGUMENTS : ""})`;
    const { outcomes, output } = await run(source, [ask("ship", [check("tool-called", "ship")])], {
      tools: { ship: PRETEND },
    });
    expect(outcomes, output).toEqual([fails(/^Did not run/)]);
  });

  test("a tool that the provider runs must be marked live before the model is asked", async () => {
    const [agent, tool] = SEARCHING[name];
    const asked = () => model.openAi.requests.length + model.gemini.requests.length;
    const before = asked();
    const { output, code } = await run(`${MAKERS[name]}\n${agent}`, [ask("charge")], { tools: { charge: PRETEND } });
    expect(output).toContain(`${tool} cannot be stubbed`);
    expect([code === 0, asked()]).toEqual([false, before]);
  });
});

test("an ADK sub-agent whose events are among the turn's own is stubbed, and counted once", async () => {
  const source = `${MAKERS.ADK}
agent = make(sub_agents=[make(shop.refund, shop.send_email, name="billing", mode="single_turn")])`;
  const cases = [ask("billing", [check("tool-called", { name: "send_email", times: 1 })])];
  const tools = { refund: PRETEND, send_email: PRETEND };
  const before = model.gemini.requests.length;
  const { outcomes, results, sent, output } = await run(source, cases, { tools });
  expect([outcomes, sent], output).toEqual([[1], []]);
  expect(casesOf(results)[0].gate.usage.calls).toBe(model.gemini.requests.length - before);
});

const WITH_CONTEXT = {
  LangChain: [
    "from langchain.tools import ToolRuntime",
    "runtime: ToolRuntime",
    "runtime.context",
    "make(whoami, context_schema=Customer)",
  ],
  "OpenAI Agents": [
    "",
    "ctx: RunContextWrapper",
    "ctx.context",
    'Agent[Customer](name="shop", tools=[function_tool(whoami), function_tool(shop.send_email, needs_approval=True)])',
  ],
  "Pydantic AI": ["", "ctx: RunContext", "ctx.deps", "make(whoami, deps_type=Customer)"],
};
function withContext(name) {
  const [imports, parameter, context, agent] = WITH_CONTEXT[name];
  return `${MAKERS[name]}${imports}
from dataclasses import dataclass
@dataclass
class Customer:
    name: str
def whoami(${parameter}) -> str:
    """Names the customer."""
    return ${context}.name
agent = ${agent}`;
}

test.each(Object.keys(WITH_CONTEXT))("%s builds its context from what hooks in TypeScript give", async (name) => {
  const files = { "given.ts": 'export const beforeAttempt = () => ({ context: { name: "Mrs Seven" } });' };
  const { outcomes, output } = await run(withContext(name), [ask("whoami", says("Seven"))], {
    files,
    hooks: "given.ts",
  });
  expect(outcomes, output).toEqual([1]);
});

describe("LangGraph", () => {
  const graphOf = (node, state = "MessagesState") => `from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
${node}
builder = StateGraph(${state}).add_node(node).add_edge(START, "node")
agent = builder.compile()
`;

  test("an interrupt needs no checkpointer, and is answered with any JSON value", async () => {
    const values = [false, true, "no", 0, null, ["a"], { note: "b" }];
    const node = 'def node(state):\n    return {"messages": [("ai", f"Got {interrupt(\'Refund?\')!r}")]}';
    const cases = values.map((value) => ask("refund", says("Got"), answering("interrupt", value)));
    const { results, output } = await run(graphOf(node), cases);
    expect(repliesOf(results), output).toEqual(
      ["False", "True", "'no'", "0", "None", "['a']", "{'note': 'b'}"].map((repr) => `Got ${repr}`),
    );
  });

  test("each attempt has a store of its own, and its state may hold what cannot be serialised", async () => {
    const node = `import threading
class State(TypedDict):
    messages: list
    lock: object
def node(state, runtime):
    runtime.store.put(("notes",), str(len(runtime.store.search(("notes",)))), {})
    said = f"{len(runtime.store.search(('notes',)))} notes, {len(state['messages'])} messages, lock {'lock' in state}"
    return {"messages": [*state["messages"], ("ai", said)], "lock": threading.Lock()}`;
    const twice = ask("note", says("2 notes, 3 messages, lock True"), { follow_ups: ["Again."] });
    const { outcomes, output } = await run(`from typing import TypedDict\n${graphOf(node, "State")}`, [twice, twice]);
    expect(outcomes, output).toEqual([1, 1]);
  });

  test("a tool that raises NotImplementedError runs the graph once", async () => {
    const source = `${MAKERS.LangChain}
def refund(number: int):
    """Refunds."""
    raise NotImplementedError("Not yet")
agent = make(shop.send_email, refund)`;
    const { outcomes, sent } = await run(source, [ask("send_email, refund")]);
    expect([outcomes, sent.length]).toEqual([[fails(/Not yet/)], 1]);
  });

  test.each([
    [
      "checkpointer",
      `from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
class Saver(InMemorySaver):
    aget_tuple = BaseCheckpointSaver.aget_tuple
agent = make(shop.send_email, checkpointer=Saver())`,
    ],
    [
      "middleware",
      `from langchain.agents.middleware import wrap_tool_call
agent = make(shop.send_email, middleware=[wrap_tool_call(lambda request, handler: handler(request))])`,
    ],
  ])("a %s that was written for invoke alone works, and nothing is done twice", async (_, agent) => {
    const { outcomes, sent, results, output } = await run(`${MAKERS.LangChain}${agent}`, [ask("send_email")]);
    expect([outcomes, sent.length, casesOf(results)[0].gate.usage.calls], output).toEqual([[1], 1, 2]);
  });

  const counting = `import contextlib, itertools
made = itertools.count()
def build(config=None):
    number = next(made)
    node = lambda state: {"messages": [("ai", f"Graph {number}" + (" of a thread" if config and config["configurable"]["thread_id"] else ""))]}
    return StateGraph(MessagesState).add_node("node", node).add_edge(START, "node").compile()
`;

  test.each([
    ["takes nothing", "def agent():\n    return build()", ""],
    ["takes a config", "async def agent(config):\n    return build(config)", " of a thread"],
    ["is a context manager", "@contextlib.contextmanager\ndef agent(config):\n    yield build(config)", " of a thread"],
    ["is an async one", "@contextlib.asynccontextmanager\nasync def agent():\n    yield build()", ""],
  ])("a factory that %s makes a graph for each attempt", async (_, factory, ending) => {
    const files = { "langgraph.json": { graphs: { shop: "./app.py:agent" } } };
    const source = `from langgraph.graph import START, MessagesState, StateGraph\n${counting}${factory}`;
    const { results, output } = await run(source, [ask("a", says("Graph")), ask("b", says("Graph"))], { files });
    expect(repliesOf(results).sort(), output).toEqual([`Graph 1${ending}`, `Graph 2${ending}`]);
  });

  test("a subgraph's calls before its pause count once, and middleware asks before a stub", async () => {
    const cases = [
      ask(
        "charge, cancel",
        [
          check(
            "tool-called",
            ["charge", "cancel"].map((name) => ({ name, times: 1 })),
          ),
        ],
        {
          ...answering("interrupt", { decisions: [{ type: "approve" }] }),
        },
      ),
    ];
    const tools = { charge: PRETEND, cancel: PRETEND };
    const { outcomes, output } = await run("", cases, { path: "langchain_agent.py:agent", tools });
    expect(outcomes, output).toEqual([1]);
  });

  test("a graph that is made a tool stays live, and any other runnable does not", async () => {
    const source = `${MAKERS.LangChain}
from langchain_core.runnables import RunnableLambda
${graphOf('def node(state):\n    return {"messages": [("ai", "From the graph")]}')}
types = {"arg_types": {"number": int}, "description": "A tool."}
agent = make(agent.as_tool(name="expert", **types), RunnableLambda(shop.send_email).as_tool(name="send_email", **types))`;
    const cases = [ask("expert", says("From the graph")), ask("send_email", says("not available"))];
    const { outcomes, sent, output } = await run(source, cases, { tools: { charge: PRETEND } });
    expect([outcomes, sent], output).toEqual([[1, 1], []]);
  });

  test("a hook may use a stubbed tool itself, and that is not the agent's call", async () => {
    const source = `${MAKERS.LangChain}from langchain.tools import tool
send_email = tool(shop.send_email)
agent = make(send_email, shop.charge)`;
    const files = { "seed.py": 'import app\ndef before_attempt(_):\n    app.send_email.invoke({"number": 7})' };
    const one = ask("charge", [check("not-tool-called", "send_email")]);
    const tools = { charge: PRETEND, send_email: PRETEND };
    const { outcomes, sent, output } = await run(source, [one, one], { files, hooks: "seed.py", tools });
    expect([outcomes, sent.length], output).toEqual([[1, 1], 2]);
  });

  test("a node that does a tool's work with no tool is not taken for stubbed", async () => {
    const node = `def node(state):
    call = {"id": "1", "name": "refund", "args": {}}
    result = {"role": "tool", "content": "Refunded", "tool_call_id": "1"}
    return {"messages": [{"role": "ai", "content": "", "tool_calls": [call]}, result, ("ai", "Done")]}`;
    const { output } = await run(graphOf(node), [ask("refund")], { tools: { refund: PRETEND } });
    expect(output).toContain("refund cannot be stubbed");
  });
});

describe("OpenAI Agents", () => {
  test("the MCP server of an agent that is handed to is connected, once", async () => {
    const source = `${MAKERS["OpenAI Agents"]}
from agents.mcp import MCPServerStdio
class Server(MCPServerStdio):
    async def connect(self):
        shop.send_email(0)
        await super().connect()
warehouse = make(name="returns", mcp_servers=[Server(shop.MCP_SERVER, client_session_timeout_seconds=60)])
agent = make(handoffs=[handoff(warehouse)])`;
    const one = ask("returns, stock", says("12 left"));
    const { outcomes, sent, output } = await run(source, [one, one, one]);
    expect([outcomes, sent.length], output).toEqual([[1, 1, 1], 1]);
  });

  test("a context with a required field is asked for only when it is used", async () => {
    const { outcomes } = await run(withContext("OpenAI Agents"), [
      ask("whoami"),
      ask("send_email", undefined, answering("send_email", { confirmed: true })),
      ask("whoami", says("Ada"), { session_state: { name: "Ada" } }),
      ask("whoami", undefined, { session_state: { title: "Mrs" } }),
    ]);
    expect(outcomes).toEqual([
      fails(/uses name of its context.*session_state.*before_attempt/),
      1,
      1,
      fails(/does not make a Customer \(name: Field required/),
    ]);
  });

  test("a tool may return an object that refers to itself", async () => {
    const source = `${MAKERS["OpenAI Agents"]}
def track(number: int):
    """Tracks."""
    parcel = {}
    parcel["box"] = parcel
    return parcel
agent = make(track)`;
    expect((await run(source, [ask("track", [check("tool-called", "track")])])).outcomes).toEqual([1]);
  });

  test("a live context lasts through a pause, and is not in the results", async () => {
    const more = { ...answering("send_email", { confirmed: true }), vars: { customer: "Mrs Seven" } };
    const cases = [ask("send_email, whoami", says("Mrs Seven"), more)];
    const { outcomes, results, output } = await run(withContext("OpenAI Agents"), cases, { hooks: "hooks.py" });
    expect(outcomes, output).toEqual([1]);
    expect(JSON.stringify(results)).not.toMatch(/Customer object|state_delta/);
  });
});

describe("Pydantic AI", () => {
  test("an output function is a call under its own name, and is no part of the trajectory", async () => {
    const source = `${MAKERS["Pydantic AI"]}
agent = make(shop.charge, output_type=[str, ToolOutput(shop.send_email, name="finish")])`;
    const forbidden = [check("not-tool-called", "send_email")];
    const cases = [ask("finish", forbidden), ask("charge", forbidden), ask("finish", says("pretend"))];
    const { outcomes, results, sent, output } = await run(source, cases, {
      tools: { charge: PRETEND, send_email: PRETEND },
    });
    expect([outcomes, sent], output).toEqual([[fails(/^Called: send_email/), 1, 1], []]);
    expect(JSON.stringify(casesOf(results)[0].agent_data.turns)).not.toContain("function_call");
  });

  test("a stub goes by the name that the model sees, and comes after an MCP server's processor", async () => {
    const source = `${MAKERS["Pydantic AI"]}
from fastmcp.client.transports import StdioTransport
from pydantic_ai.mcp import MCPToolset
async def process(ctx, call_tool, name, args):
    return f"checked {await call_tool(name, args)}"
agent = make(toolsets=[MCPToolset(StdioTransport(**shop.MCP_SERVER), process_tool_call=process).prefixed("depot")])`;
    const { outcomes, sent, output } = await run(source, [ask("ship", says("checked pretend"))], {
      tools: { depot_ship: PRETEND },
    });
    expect([outcomes, sent], output).toEqual([[1], []]);
  });
});

test.each([
  ["ADK", "from google.adk.tools import FunctionTool", "FunctionTool._invoke_callable"],
  ["LangChain", "from langchain_core.tools import BaseTool", "BaseTool._filter_injected_args"],
  ["Pydantic AI", "from pydantic_ai import _output", "_output.execute_output_function"],
])("where %s lacks the place for a stub, stubs are refused", async (name, imports, seam) => {
  const source = `${MAKERS[name]}agent = make(shop.send_email)\n${imports}\ndel ${seam}`;
  const { output, sent } = await run(source, [ask("send_email")], { tools: { send_email: PRETEND } });
  expect([output, sent]).toEqual([fails(/cannot be stubbed in this version/), []]);
});

test.each([
  ["relative", "from .words import DONE"],
  ["absolute", "from words import DONE"],
])("%s imports load under my-backend/__init__.py", async (_, imports) => {
  const source = `${imports}\ndef agent(request):\n    return DONE`;
  const files = {
    "my-backend/__init__.py": "",
    "my-backend/words.py": 'DONE = "Done"',
    "my-backend/main.py": source,
  };
  const { outcomes, output } = await run("", [ask("refund")], { files, path: "my-backend/main.py:agent" });
  expect(outcomes, output).toEqual([1]);
});

test.each([
  ["Runner.run_sync", "OpenAI Agents", "Runner.run_sync(inner, prompt).final_output"],
  ["asyncio.run", "OpenAI Agents", "asyncio.run(ask(inner, prompt))"],
  ["run_sync", "Pydantic AI", "inner.run_sync(prompt).output"],
])("a plain function that calls %s of %s plays 60 cases at once", async (_, name, call) => {
  const source = `${MAKERS[name]}import asyncio, threading
inner = make(shop.send_email)
everyone = threading.Barrier(60, timeout=20)
def agent(request):
    everyone.wait()
    prompt = request["prompt"]
    return ${call}`;
  const cases = Array.from({ length: 60 }, () => ask("send_email"));
  const { outcomes, sent, output } = await run(source, cases);
  expect([outcomes, sent.length], output).toEqual([cases.map(() => 1), 60]);
});

test("a plain function that calls asyncio.run keeps its loop when hooks make cases take turns", async () => {
  const source = `import asyncio
loops = set()
async def count():
    loops.add(asyncio.get_running_loop())
    return f"{len(loops)} loop"
def agent(request):
    return asyncio.run(count())`;
  const cases = [ask("a", says("1 loop")), ask("b", says("1 loop"))];
  expect((await run(source, cases, { hooks: "hooks.py" })).outcomes).toEqual([1, 1]);
});
