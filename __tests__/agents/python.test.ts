import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { editFile, makeProject } from "../support/project.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { errorsOf, runSuite, suiteFiles } from "./suite.ts";

const AGENT = { type: "module", path: "app/agent.py:agent" };
const runPython = (source, cases, { files, agent, ...setup } = {}) =>
  runSuite({ ...AGENT, ...agent }, cases, { ...setup, files: { "app/agent.py": source, ...files } });

test.each(["def", "async def"])("a function made with %s has the TypeScript contract", async (def) => {
  const source = `import datetime
${def} agent(request):
    print("asked", request["prompt"])
    request["state"]["turns"] = request["state"].get("turns", 0) + 1
    call = {"name": "look", "args": {"day": datetime.date(2027, 1, 2), "score": float("nan")}, "response": "ok"}
    roles = " ".join(message["role"] for message in request["messages"])
    return {"text": roles, "toolCalls": [call], "usage": {"input_tokens": 3, "output_tokens": 4}, "context": ["Doc"]}
`;
  const run = await runPython(source, [{ prompt: "a", follow_ups: ["b"] }]);
  const [trace] = casesOf(run.results);

  expect(run.output).toContain("[agent] asked a");
  expect(repliesOf(run.results)).toEqual(["user assistant user"]);
  expect(trace.final_state).toEqual({ turns: 2 });
  expect(trace.gate).toMatchObject({ usage: { input_tokens: 6, output_tokens: 8 }, context: ["Doc", "Doc"] });
  expect(trace.agent_data.turns[0].events[1].content.parts[0].function_call.args).toEqual({
    day: "2027-01-02",
    score: "nan",
  });
});

test("a .env beside the agent fills in what the project's lacks, and its keys are hidden", async () => {
  const source =
    "import os\ndef agent(request):\n    return ' '.join(os.environ[n] for n in ['TOWN', 'SHOP', 'SHOP_KEY'])";
  const files = { ".env": "TOWN=Oslo", "app/.env": "TOWN=Bergen\nSHOP=Corner\nSHOP_KEY=abc123def456" };
  expect(repliesOf((await runPython(source, ["a"], { files })).results)).toEqual(["Oslo Corner ***"]);
});

test("plain functions run side by side", async () => {
  const source =
    "import threading\nall_there = threading.Barrier(8, timeout=20)\ndef agent(request):\n    all_there.wait()\n    return 'ok'";
  const run = await runPython(source, [..."abcdefgh"], { args: ["--concurrency", "8"] });
  expect(repliesOf(run.results)).toEqual(Array(8).fill("ok"));
});

test.each([
  ["a package", { "app/__init__.py": "", "app/agent.py": "from .words import WORD" }, "../../app/agent.py:agent"],
  ["a folder with no __init__.py", { "app/agent.py": "from .words import WORD" }, "app/agent.py"],
  ["a script beside its helpers", { "app/agent.py": "from words import WORD" }, "app/agent.py"],
  [
    "a src layout",
    {
      "src/shop/__init__.py": "",
      "src/shop/words.py": "WORD = 'ok'",
      "src/shop/bot.py": "from shop.words import WORD",
    },
    "src/shop/bot.py",
  ],
  [
    "a name that Python cannot import",
    { "my-app/my agent.py": "from app.words import WORD" },
    "my-app/my agent.py:agent",
  ],
  ["a name that the standard library has", { "json.py": "WORD = 'ok'" }, "json.py"],
])("the agent is imported from %s", async (_, given, path) => {
  const [file, source] = Object.entries(given).at(-1);
  const files = { "app/words.py": "WORD = 'ok'", ...given, [file]: `${source}\ndef agent(request):\n    return WORD` };
  const run = await runSuite({ path }, ["Hi"], { files });
  expect(run.results && repliesOf(run.results), run.output).toEqual(["ok"]);
});

test("an edit is seen at once, and nothing is left in the project", async () => {
  const dir = makeProject(suiteFiles(AGENT, ["Hi"], { files: { "app/agent.py": "agent = lambda _: 'one'" } }));
  await runCommand(dir, ["run"]);
  editFile(dir, "app/agent.py", "one", "two");
  expect(repliesOf((await runCommand(dir, ["run"])).results)).toEqual(["two"]);
  expect(existsSync(join(dir, "app/__pycache__"))).toBe(false);
});

test("a crash, a wrong reply, a hang or an exit fails only its own case", async () => {
  const source = `import sys, time
class RateLimitError(Exception): pass
busy = [RateLimitError("Slow down")]
def agent(request):
    prompt = request["prompt"]
    if prompt == "throws": return {}["missing"]
    if prompt == "exits": sys.exit(3)
    if prompt == "hangs": time.sleep(60)
    if prompt == "busy" and busy: raise busy.pop()
    return {"none": None, "key": {"text": "ok", "toolcalls": []}, "object": object(), "yields": (word for word in "ok")}.get(prompt, "ok")
`;
  const cases = ["throws", "exits", "none", "key", "object", "yields", "busy", "hangs"];
  const run = await runPython(source, cases, { agent: { timeout_s: 1 }, gate: { retry_s: 10 } });
  expect(errorsOf(run.results)).toEqual([
    `the agent: KeyError: 'missing' (${join("app", "agent.py")} line 6)`,
    expect.stringContaining("SystemExit: 3"),
    expect.stringContaining("must return a string or {text, toolCalls}, not null"),
    expect.stringContaining('unknown key "toolcalls", which would be ignored. Did you mean "toolCalls"?'),
    expect.stringContaining("must return a string"),
    expect.stringContaining("must return its whole reply"),
    undefined,
    expect.stringContaining("gate.agent.timeout_s"),
  ]);
});

test.each([
  ["import langgraph_that_is_absent\nagent = 1", /No module named .*Install it with/],
  ["def agent(:", /SyntaxError/],
  ["agent = 1", /It must be a function, or an agent of ADK, LangChain/],
  ["def agent(prompt, history): pass", /A function takes one dict/],
])("%j is refused before any case", async (source, expected) => {
  const run = await runPython(source, ["Hi"]);
  expect([run.code, run.results, run.stderr]).toEqual([1, undefined, expect.stringMatching(expected)]);
});

test("a missing package is named even when the agent's own package starts with its name", async () => {
  const files = {
    "absent_kit_bot/__init__.py": "import absent_kit",
    "absent_kit_bot/agent.py": "from .words import HELLO\nagent = lambda request: HELLO",
    "absent_kit_bot/words.py": 'HELLO = "Hello"',
  };
  const run = await runPython("", ["Hi"], { files, agent: { path: "absent_kit_bot/agent.py:agent" } });
  expect([run.code, run.stderr]).toEqual([1, expect.stringMatching(/No module named 'absent_kit'.*Install it with/)]);
});

test.each([
  [{ path: "app/agent.py:agnet" }, {}, "app/agent.py does not define agnet"],
  [{ path: "app/absent.py:agent" }, {}, "there is no file"],
  [{ path: "app/agent.rb" }, {}, "is not a Python, TypeScript or JavaScript file"],
  [{}, { python: "python-that-is-absent" }, "there is no python-that-is-absent to run agent.py with"],
  [{ url: "http://127.0.0.1:9" }, {}, "unless a command starts a server there"],
])("check refuses %j %j", async (agent, gate, expected) => {
  const files = { "app/agent.py": "def agent(request): pass", "app/agent.rb": "" };
  const run = await runCommand(makeProject(suiteFiles({ ...AGENT, ...agent }, ["Hi"], { files, gate })), ["check"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(expected)]);
});

test("a command starts a server for the module, which is told where it is", async () => {
  const source = `import os, urllib.request
def agent(request):
    return urllib.request.urlopen(os.environ["APP_URL"]).read().decode()`;
  const files = {
    "server.cjs": 'require("http").createServer((_, out) => out.end("served")).listen(process.env.PORT, "127.0.0.1");',
  };
  const run = await runPython(source, ["Hi"], { files, agent: { command: "node server.cjs" }, spawned: true });
  expect(repliesOf(run.results), run.output).toEqual(["served"]);
});

test("None for the tool calls does not say that there were none", async () => {
  const run = await runPython('agent = lambda _: {"text": "ok", "toolCalls": None}', ["Hi"]);
  expect(casesOf(run.results)[0].gate.unseen).toContain("tool_calls");
});
