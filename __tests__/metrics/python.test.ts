import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { called, configOf, grade, gradeIn, projectOf, said, traced } from "./grading.ts";

/** Runs the case's reply as the body of the function, so that one process tries many bodies. */
const RUNS_THE_REPLY = `
import ctypes, decimal, os, sys, threading, time, types
def evaluate(instance):
    scope = dict(globals(), instance=instance)
    body = instance["response"]["parts"][0]["text"].replace("\\n", "\\n    ")
    exec("def body():\\n    " + body, scope)
    return scope["body"]()
`;

const inline = (custom_function: string, more = {}) => ({ name: "check", custom_function, ...more });
const withPython = (metrics: object[], gate = {}) => configOf(metrics, { gate: { python: "python3", ...gate } });
const saying = (text: string) => expect.stringContaining(text);

async function runBodies(bodies: string[], gate = {}, setUp = "") {
  const run = await grade(
    withPython([inline(RUNS_THE_REPLY + setUp)], gate),
    bodies.map((body) => traced(body)),
  );
  return { ...run, outcomes: run.errors("check").map((error, at) => error ?? run.scores("check")[at]) };
}

describe("the contract", () => {
  const ECHO = "import json\ndef evaluate(instance): return {'score': 1, 'explanation': json.dumps(instance)}";

  test("instance is the traced case, with its reply under response", async () => {
    const call = called("look_up", { cityName: null });
    const trace = traced("Paris 東京 😀\u2028", {
      eval_case_id: "capital",
      reference: "Paris",
      myField: { innerKey: null },
      unset: null,
      gate: { format_version: 1, latency_ms: 5 },
      events: [call, { author: "bot", state_delta: { seen: true } }],
    });
    const run = await grade(withPython([inline(ECHO)]), [trace], { spawned: true });
    const response = said("Paris 東京 😀\u2028");
    expect(JSON.parse(run.reasons("check")[0])).toEqual({
      eval_case_id: "capital",
      prompt: said("What is the capital of France?", "user"),
      response,
      reference: { response: said("Paris") },
      myField: { innerKey: null },
      agent_data: { turns: [{ turn_index: 0, events: [call, { author: "bot", content: response }] }] },
    });
  });

  test("execution: remote runs here, with a notice, and is given both forms", async () => {
    const run = await grade(withPython([inline(ECHO, { execution: "remote" })]), [traced("Paris.")]);
    const instance = JSON.parse(run.reasons("check")[0]);
    expect(instance.response).toEqual({ ...said("Paris."), contents: { gemini_contents: [said("Paris.")] } });
    expect(instance.agent_eval_data.turns).toHaveLength(1);
    expect(run.output).toContain("runs locally");
  });

  test("numbers, booleans and dicts are scores, and anything else is the case's error", async () => {
    const result = "type('EvalCaseMetricResult', (types.SimpleNamespace,), {})";
    const refused = (shown: string) => expect.stringMatching(new RegExp(`^the function must return .* not .*${shown}`));
    const forms = [
      ["return 4", 4],
      ["return -0.5", -0.5],
      ["return True", 1],
      ["return False", 0],
      ["return decimal.Decimal('0.25')", 0.25],
      ["return {'score': '4', 'other': object()}", 4],
      ["return {'score': 0, 'explanation': None}", 0],
      [`return ${result}(score=3, explanation='Fair.', error_message=None)`, 3],
      [`return ${result}(score=3, explanation='', error_message='Broke.')`, saying("Broke.")],
      ["pass", refused("null")],
      ["return '4'", refused("4")],
      ["return [4]", refused("list")],
      ["return float('nan')", refused("nan")],
      ["return {'score': float('inf')}", refused("inf")],
      ["return {'score': None}", refused("null")],
      ["return {'score': ''}", refused("''")],
      ["return {'rating': 5}", refused("rating")],
      ["return {'score': 5, 'explanation': 7}", refused("7")],
      ["async def later(): return 1\nreturn later()", saying("the function is async")],
      ["return instance['absent']", "CustomFunctionError(evaluate): KeyError: 'absent' (line 7)"],
      ["sys.exit(0)", saying("SystemExit")],
      ["input()", saying("EOFError")],
      ["import yaml_that_is_absent", saying("`python3 -m pip install yaml_that_is_absent`")],
    ];
    const run = await runBodies(forms.map(([body]) => body));
    expect(run.outcomes).toEqual(forms.map(([, outcome]) => outcome));
    expect(run.code).toBe(1);
  });

  test("a file is loaded once, beside its neighbours, and only when it is selected", async () => {
    const metric = [
      "import pathlib, neighbour",
      "open('loads.txt', 'a').write('x')",
      "def evaluate(instance): return {'score': neighbour.SCORE, 'explanation': pathlib.Path(__file__).name}",
    ].join("\n");
    const config = withPython([{ name: "Check", custom_function_file: "metric.py" }]);
    config.custom_metrics.push(
      { name: "unused", custom_function: "open('unused.txt', 'w')" },
      { name: "gone", custom_function_file: "gone.py" },
    );
    const files = {
      "tests/eval/metric.py": metric,
      "tests/eval/neighbour.py": "from shop import SCORE",
      "shop.py": "SCORE = 3",
    };
    const run = await grade(config, Array(20).fill(traced("Paris.")), { files });
    expect([run.scores("check"), run.reasons("check")[0]]).toEqual([Array(20).fill(3), "metric.py"]);
    expect([readFileSync(join(run.dir, "loads.txt"), "utf8"), existsSync(join(run.dir, "unused.txt"))]).toEqual([
      "x",
      false,
    ]);
  });

  test("a function is called in every run, since its scores are never cached", async () => {
    const counts = traced("open('calls.txt', 'a').write('x')\nreturn os.path.getsize('calls.txt')");
    const first = await grade(withPython([inline(RUNS_THE_REPLY)]), [counts]);
    expect([first.scores("check"), (await gradeIn(first.dir)).scores("check")]).toEqual([[1], [2]]);
  });

  test("a judge that takes Gemini's key from the environment is refused when there is none", async () => {
    const config = withPython([inline("def evaluate(instance):\n    client = genai.Client()")]);
    const run = await grade(config, [traced("Paris.")], { env: { GEMINI_API_KEY: undefined } });
    expect([run.code, run.results, run.output]).toEqual([1, undefined, saying("The judge has no credentials")]);
  });

  test("calls run in parallel", async () => {
    const run = await runBodies(Array(8).fill("return everyone.wait(20)"), {}, "everyone = threading.Barrier(8)");
    expect(run.outcomes.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test("all code that does not load is listed before any is called", async () => {
    const metrics = [
      { name: "typo", custom_function: "def evaluate(instance)\n  return 1" },
      { name: "unnamed", custom_function: "def score(instance): return 1" },
      { name: "quits", custom_function: "import sys\nsys.exit(0)" },
      { name: "imports", custom_function: "import sys\nsys.modules['dotenv'] = None\nimport dotenv" },
      { name: "fine", custom_function: "def evaluate(instance): open('called.txt', 'w')" },
    ];
    const run = await grade(withPython(metrics), [traced("Paris.")]);
    expect(run.output.match(/the metric \w+ could not be loaded: .*/g)?.sort()).toEqual([
      saying("`python3 -m pip install python-dotenv`"),
      saying("quits could not be loaded: SystemExit"),
      saying("typo could not be loaded: SyntaxError"),
      saying("must define a function named evaluate"),
    ]);
    expect([run.code, existsSync(join(run.dir, "called.txt"))]).toEqual([1, false]);
  });
});

describe("a function that misbehaves", () => {
  test("cannot corrupt the answers by printing, and floods are cut short", async () => {
    const forged = `os.write(1, b'\\nagent-eval-gate:{"id": 1, "value": 5}\\n')`;
    const run = await runBodies([
      `${forged}\nprint('é', flush=True)\nfor n in range(5000): print('line', n)\ntime.sleep(0.2)\nreturn 2`,
    ]);
    expect(run.outcomes).toEqual([2]);
    expect(run.output).toContain("[python] é");
    expect(run.output).toContain("[python] further output is left out");
    expect(run.output).not.toContain("line 4999");
  });

  test("is called again after a rate limit or a lost connection, and not after a bug", async () => {
    const setUp = `
tries = {}
class ApiError(Exception):
    def __init__(self, code): self.code = code
def fail_twice(name, error, cause=None):
    tries[name] = tries.get(name, 0) + 1
    if tries[name] < 3: raise error from cause
    return tries[name]
`;
    const errors = [
      "ApiError(429)",
      "RuntimeError('wrapped'), ApiError(503)",
      "ApiError(500)",
      "ConnectionResetError()",
      "TimeoutError()",
      "type('RefreshError', (Exception,), {})('Unable to retrieve Identity Pool subject token')",
      "ApiError(400)",
      "ValueError()",
    ];
    const run = await runBodies(
      errors.map((error, at) => `return fail_twice(${at}, ${error})`),
      { retry_s: 5 },
      setUp,
    );
    expect(run.outcomes).toEqual([3, 3, 3, 3, 3, 3, saying("ApiError"), saying("ValueError")]);
  });

  const around = (hang: string) => ["return 1", hang, "time.sleep(0.1)\nreturn 2", "return 3"];
  const timedOut = saying("timed out after 1 s (set by gate.metric_timeout_s)");

  test("times out when it sleeps, and the other cases are scored", async () => {
    const run = await runBodies(around("time.sleep(600)"), { metric_timeout_s: 1 });
    expect(run.outcomes).toEqual([1, timedOut, 2, 3]);
  });

  test("times out when it holds the interpreter's lock, and fails no other case or metric", async () => {
    const metrics = [
      inline(RUNS_THE_REPLY),
      { name: "other", custom_function: "import time\ndef evaluate(i): time.sleep(0.1); return 7" },
    ];
    const traces = around("ctypes.PyDLL(None).sleep(600)").map((body) => traced(body));
    const run = await grade(withPython(metrics, { metric_timeout_s: 1 }), traces);
    expect(run.table()).toEqual({ check: [1, null, 2, 3], other: [7, 7, 7, 7] });
    expect(run.errors("check")[1]).toEqual(timedOut);
  });

  test("fails only its own case when it ends the worker", async () => {
    const waits = (score: number) => `time.sleep(0.1)\nreturn ${score}`;
    const run = await runBodies([
      waits(1),
      "print('last words')\nos._exit(0)",
      waits(2),
      "os.kill(os.getpid(), 9)",
      waits(3),
    ]);
    expect(run.outcomes).toEqual([
      1,
      expect.stringMatching(/exited with code 0\nlast words/),
      2,
      expect.stringMatching(/killed by SIGKILL|exited with code 137/),
      3,
    ]);
  });

  test("says so when it does not load again in the next worker", async () => {
    const run = await runBodies(["time.sleep(20)", "os._exit(1)"], {}, "open('once.txt', 'x')");
    expect(run.outcomes[0]).toContain("the metric check could not be loaded: FileExistsError");
  });

  test("stops the run when it ends the worker every time", async () => {
    const run = await runBodies(Array(30).fill("os._exit(1)"));
    expect(run.results.gate.stopped).toContain("5 times in a row: the Python worker (python3) exited with code 1");
  });
});

describe("the interpreter", () => {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  /** Each notes how it was called, drops uv's arguments, and hands over to the real interpreter. */
  const wrapper = (name: string) =>
    `#!/bin/sh\nVIA=${name}\nwhile [ "\${1%.py}" = "$1" ]; do VIA="$VIA $1"; shift; done\nexport VIA\nexec "${python}" "$@"\n`;
  const REPORTS = "import os\ndef evaluate(instance): return {'score': 1, 'explanation': os.environ['VIA']}";

  test.each([
    ["tools/python", ["tools/python", ".venv/bin/python", "bin/uv"], { python: "../../tools/python" }],
    [".venv/bin/python", [".venv/bin/python", "bin/uv", "pyproject.toml"], {}],
    ["bin/uv run --quiet python", ["bin/uv", "bin/python3", "pyproject.toml"], {}],
    ["bin/uv run --quiet --no-project --with google-genai python", ["bin/uv", "bin/python3"], {}],
    ["bin/python3", ["bin/python3", "pyproject.toml"], {}],
  ])("is %s, given %j", async (chosen, present, gate) => {
    const files = Object.fromEntries(present.map((name) => [name, name.endsWith(".toml") ? "" : wrapper(name)]));
    const dir = projectOf(configOf([inline(REPORTS)], { gate }), [traced("Paris.")], files);
    for (const name of present) chmodSync(join(dir, name), 0o755);
    expect((await gradeIn(dir, { env: { PATH: join(dir, "bin") } })).reasons("check")).toEqual([chosen]);
  });

  test("that is absent is named", async () => {
    const run = await grade(withPython([inline(REPORTS)], { python: "python-absent" }), [traced("Paris.")]);
    expect([run.code, run.output]).toEqual([1, saying("python-absent was not found")]);
  });
});
