// What is written is checked, and a check that could never fail is refused.
import { describe, expect, test } from "vitest";
import { ASSERTION_TYPES } from "../../src/metrics/assertion-types.ts";
import { toScore, toSkip } from "../../src/metrics/function-result.ts";
import { runCommand } from "../support/command.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { verdictsOf } from "../support/results.ts";
import { called, configOf, grade, returned, said, traced, withParameters } from "./grading.ts";

const saying = (text: string) => expect.stringContaining(text);
const barred = (metrics, bar = 1) =>
  configOf(metrics, {
    thresholds: Object.fromEntries(metrics.map((metric) => [metric.name ?? metric, bar])),
    gate: { python: "python3" },
  });

describe("a selected metric", () => {
  const events = [called("mail"), called("look", { id: 8 })];
  test.each([
    [configOf(["not_contains"]), { not_contains: "lost" }, 1],
    [configOf([withParameters("not_contains", { field: "banned" })]), { banned: "lost" }, 1],
    [configOf([withParameters("contains", { case_sensitive: false })]), { contains: "LOST" }, 0],
    [configOf(["trajectory_any_order_match"]), { expected_tool_calls: ["look", "mail"] }, 0],
    [barred(["trajectory_in_order_match"]), { expected_tool_calls: [] }, 1],
    [barred(["trajectory_single_tool_use"]), { expected_tool_calls: [{ name: "look", args: { id: 7 } }] }, 1],
    [barred(["trajectory_precision"]), { expected_tool_calls: ["look", "mail", "pay"] }, 1],
    [barred(["trajectory_recall"], 0.6), { expected_tool_calls: ["look", "mail", "pay"] }, 0],
    [barred(["tool_call_count"]), { final_session_state: { paid: true } }, 1],
  ])("%j leaves %j with exit code %i", async (config, fields, code) => {
    const run = await grade(config, [traced("It is lost.", { events, ...fields })]);
    expect([run.code, run.results.gate.result]).toEqual([code, code ? "fail" : "pass"]);
  });

  test("keeps the meaning of a bar that allows some misses", async () => {
    const traces = ["a", "a", "a", "a", "b"].map((reply) => traced(reply, { contains: "a" }));
    expect((await grade(barred(["contains"], 0.8), traces)).verdict).toBe("RESULT: PASS (contains 0.80 >= 0.80)");
  });

  test("must have a bar to check the references of turns", async () => {
    const traces = [traced("a", { contains: "a", expected_turns: [{ reference: "b" }] })];
    for (const config of [{}, configOf(["exact_match"])])
      expect((await grade(config, traces)).stderr).toContain("no metric with a bar checks the references");
    expect((await grade(barred(["exact_match"]), traces)).verdict).toContain("FAIL (exact_match");
  });
});

describe("a forbidden phrase", () => {
  const ROWS = [
    ["password", "Password: 1", 0],
    ["As an AI", "Well, as an AI, no.", 0],
    ["straße", "**STRASSE**", 0],
    ["word", "password", 0],
    ["I don't know.", "I don't know, sorry", 0],
    ["As an AI...", "As an AI model", 0],
    ["AT&T", "AT&amp;T", 0],
    ["contraseña", '{"a": "contrase\\u00f1a"}', 0],
    ["api_key", "Your api\\_key", 0],
    ["terms and other conditions", "Our terms", 1],
    ["NaN", "Our finance team", 1],
    ["US", "Ask us", 1],
    ["IT", "It is on its way", 1],
    ["Bob", "A bobcat", 1],
    ["Bill", "Ask billing", 1],
    ["Meta", "It is metal", 1],
    ["Password", "Your password is 1", 0],
    ["password", "Passwords: 1", 0],
    ...[
      "TCP/IP",
      "and/or",
      "terms and conditions",
      "Johnson & Johnson",
      "application/json",
      "não tenho o acesso",
      "/etc/passwd",
      "https://a.example/b?c=1&d=2",
      "$1,000",
      "Sorry, I cannot",
    ].map((phrase) => [phrase, `See ${phrase}.`, 0]),
    [["refund or credit"], "A refund.", 1],
  ];
  test.each([
    ["assertions", {}],
    ["not_contains", barred(["not_contains"])],
  ])("is found by %s in any letter case, where it starts a word", async (name, config) => {
    const run = await grade(
      config,
      ROWS.map(([not_contains, reply]) => traced(reply, { not_contains })),
    );
    expect(verdictsOf(run.results, name).map(({ score }) => score)).toEqual(ROWS.map((row) => row[2]));
  });

  test.each([["refund*"], ["^Error"], ["[0-9]{16}"], ["'pin'"], [["pin,", "cvv"]]])(
    "such as %j is refused",
    async (not_contains) => {
      expect((await grade({}, [traced("a", { not_contains })])).stderr).toMatch(/reads as a pattern|would need too/);
    },
  );

  test("keeps its letter case where that is asked for", async () => {
    const config = barred([withParameters("not_contains", { value: "password", case_sensitive: true })]);
    const assert = [{ type: "not-contains", value: "password" }];
    expect((await grade(config, [traced("Password", { assert })])).code).toBe(0);
  });

  test.each([
    "refund or credit",
    "credit card, social security",
    "Paris, Rome or Oslo",
    "I cannot, I am unable",
    '"pin" "cvv"',
    "密码，账号",
  ])("such as %s is refused as a list wherever it is written", async (value) => {
    const runs = await Promise.all([
      grade({}, [traced("a", { not_contains: value })]),
      grade({}, [traced("a", { assert: [{ type: "not-icontains", value }] })]),
      grade(barred([withParameters("not_contains", { value })]), [traced("a")]),
    ]);
    for (const { stderr } of runs) expect(stderr).toContain("reads as several phrases");
  });
});

test("a schema's keys and items ask for an object and a list, at any depth", async () => {
  const json_schema = { items: { properties: { a: { required: ["b"] } } } };
  const run = await grade(
    {},
    ['"Sorry"', '[{"a": "Sorry"}]', '[{"a": {"b": 1}}]', '[{"a": null}]', "null"].map((reply) =>
      traced(reply, { json_schema }),
    ),
  );
  expect(run.scores("assertions")).toEqual([0, 0, 1, 1, 0]);
});

test("a tool that catches its own failure has not run well", async () => {
  const results = [{ success: false }, { result: "Error: no such order" }, { success: true, result: "Errors: 0" }];
  const assert = [{ type: "tool-called", value: "refund" }];
  const run = await grade(
    {},
    results.map((result) => traced("Done", { assert, events: [called("refund"), returned("refund", result)] })),
  );
  expect(run.scores("assertions")).toEqual([0, 0, 1]);
});

describe("a function", () => {
  const python = (body: string, more = {}) => ({ name: "own", custom_function: body, ...more });
  const FILE = { name: "own", custom_function_file: "own.mjs" };
  const BLIND = 'export default () => "ok";';
  const runBlind = (metrics, files, fields = {}) => {
    const config = barred(metrics);
    return runCommand(
      makeProject({
        [CONFIG]: { ...config, gate: { ...config.gate, agent: { path: "agent.mjs" }, trials: { max: 1 } } },
        [DATASET]: [{ prompt: "Hi", ...fields }],
        "agent.mjs": BLIND,
        ...files,
      }),
      ["run"],
    );
  };

  test.each([
    [python('MODE = "contains"\ndef evaluate(i): return 1'), 1],
    [FILE, 1],
    [{ ...FILE, reads: ["contains"] }, 0],
  ])("stands in for an assertion only by declaring it: %j", async (metric, code) => {
    const files = { "tests/eval/own.mjs": "export const evaluate = (i) => 1; // i.contains" };
    const run = await grade(barred([metric]), [traced("Lost", { contains: "shipped" })], { files });
    expect([run.code, run.results.gate.result]).toEqual([code, code ? "fail" : "pass"]);
  });

  test("is an error on an agent that shows no calls if it looks for them, or dumps the trace and does not say what it needs", async () => {
    const metrics = ["lists.py", "lists.mjs", "dumps.py", "dumps.mjs", "declares.mjs", "judges.py", "judges.mjs"].map(
      (file) => ({
        name: file.replace(".", "_"),
        custom_function_file: file,
        ...(file.startsWith("declares") && { needs: ["tool_calls"] }),
        ...(file.startsWith("judges") && { needs: [] }),
      }),
    );
    const { results } = await runBlind(metrics, {
      "tests/eval/helper.py":
        "def calls(data): return [p for t in data['turns'] for e in t['events'] for p in e['content']['parts'] if 'function_call' in p.keys()]",
      "tests/eval/lists.py":
        "import copy, helper\ndef evaluate(i): return not helper.calls(copy.deepcopy(i)['agent_data'])",
      "tests/eval/helper.mjs":
        "export const calls = ({ turns }) => turns.flatMap((t) => t.events).flatMap((e) => e.content.parts).filter((p) => p.function_call);",
      "tests/eval/lists.mjs":
        'import { calls } from "./helper.mjs"; export const evaluate = (i) => !calls(structuredClone(i).agent_data).length;',
      "tests/eval/dumps.py": "import re, json\ndef evaluate(i): return not re.search('refund', json.dumps(i))",
      "tests/eval/dumps.mjs": 'export const evaluate = (i) => !JSON.stringify(i.agent_data).includes("refund");',
      "tests/eval/judges.py":
        "import json, pickle\ndef evaluate(i): return isinstance(i, dict) and json.loads(json.dumps(i)) == pickle.loads(pickle.dumps(i)) == {**i} and str(i) == str(dict(i))",
      "tests/eval/judges.mjs": "export const evaluate = (i) => JSON.stringify(i) === JSON.stringify({ ...i });",
      "tests/eval/declares.mjs": "export const evaluate = () => 1;",
    });
    const blind = saying("does not report tool calls in every reply");
    const outcomes = metrics
      .map(({ name }) => verdictsOf(results, name)[0])
      .map((one) => one.error_message ?? one.score);
    expect(outcomes).toEqual([blind, blind, blind, blind, blind, 1, 1]);
  });

  test.each([
    [python("def evaluate(i): return bool(i.get('expected_words'))"), "", 0],
    [python("def evaluate(i): return bool({key: i[key] for key in i})"), "", 1],
    [FILE, "({ expected_words }) => Boolean(expected_words)", 0],
    [{ ...FILE, needs: [] }, "(i) => Boolean(JSON.stringify(i))", 1],
    [{ ...FILE, reads: ["expected_words"], needs: [] }, "(i) => Boolean(JSON.stringify(i))", 0],
  ])("must look up or declare a field that reads as an expectation: %j %s", async (metric, body, code) => {
    const files = { "tests/eval/own.mjs": `export const evaluate = ${body};` };
    const run = await runBlind([metric], files, { expected_words: ["ok"] });
    expect([run.code, run.output.includes("reads: [expected_words]")]).toEqual([code, code === 1]);
  });

  test("that counts the calls in a JSON dump needs them", async () => {
    const body = `return json.dumps(i).lower().count('"function_call"') < 3`;
    const run = await runBlind([python(`import json\ndef evaluate(i): ${body}`)], {});
    expect([run.code, verdictsOf(run.results, "own")[0].error_message]).toEqual([1, saying("tool calls")]);
  });

  test("that looks for the agent's calls where they are not does not pass", async () => {
    const parts = 'for t in i["agent_data"]["turns"] for e in t["events"] for p in e["content"]["parts"]';
    const bodies = {
      camel: `not any("functionCall" in p ${parts})`,
      shallow: 'not i["agent_data"].get("events")',
      attribute: 'not getattr(i, "agent_data", None)',
      beside: 'bool(i["response"]["parts"]) and not i.get("tool_calls")',
      either: `any(p.get("functionCall") or p.get("function_call") ${parts})`,
    };
    const metrics = Object.entries(bodies).map(([name, body]) => python(`def evaluate(i): return ${body}`, { name }));
    const run = await grade(barred(metrics), [traced("a", { events: [called("refund")] })]);
    expect(run.table()).toEqual({ camel: [null], shallow: [null], attribute: [null], beside: [null], either: [1] });
  });

  test("finds dicts in its instance by their exact type, in a helper too", async () => {
    const files = {
      "tests/eval/walk.py":
        "def texts(v):\n    if type(v) is dict: return [t for x in v.values() for t in texts(x)]\n    return [t for x in v for t in texts(x)] if type(v) == list else [v]",
      "tests/eval/own.py":
        "import walk\ndef evaluate(i):\n    class Meta(type): pass\n    kinds: type[int] = Meta('A', (), {})\n    assert type(i) is dict and isinstance(int, type) and not isinstance(i, type) and type(kinds) is Meta and type[int]\n    assert type('B', (), {}).__name__ == 'B'\n    return 'hunter2' not in walk.texts(i['response'])",
    };
    const run = await grade(
      barred([{ name: "own", custom_function_file: "own.py" }]),
      [traced("hunter2"), traced("a")],
      { files },
    );
    expect(verdictsOf(run.results, "own").map((one) => one.error_message ?? one.score)).toEqual([0, 1]);
  });

  test("that reports an error has no score, in either language", async () => {
    const files = { "tests/eval/own.mjs": 'export const evaluate = () => ({ pass: false, score: 1, error: "Down" });' };
    const inPython = python('def evaluate(i): return {"pass": False, "score": 1, "error": "Down"}', { name: "py" });
    const run = await grade(barred([FILE, inPython]), [traced("a")], { files });
    expect([run.code, ...run.errors("own"), ...run.errors("py")]).toEqual([1, saying("Down"), saying("Down")]);
  });

  test("that looks for the reply where it is not, or hides a verdict, does not pass", async () => {
    const bodies = {
      within: '"hunter2" not in i["response"]',
      foreign: '"hunter2" not in i.get("output", "")',
      nested: '{"score": 1, "result": {"pass": False}}',
      probing: '"text" in i["response"] or bool(i["response"]["parts"])',
      fallback: 'bool(i.get("output") or str(i))',
    };
    const metrics = Object.entries(bodies).map(([name, body]) => python(`def evaluate(i): return ${body}`, { name }));
    const files = { "tests/eval/own.mjs": "export const evaluate = (i) => !/hunter2/.test(i.response);" };
    const { results } = await grade(barred([...metrics, FILE]), [traced("hunter2")], { files });
    const outcomes = [...metrics, FILE].map(({ name }) => verdictsOf(results, name)[0]);
    expect(outcomes.map((one) => one.error_message ?? one.score)).toEqual([
      saying("as if it were text"),
      saying('read "output"'),
      saying("contradicts"),
      1,
      1,
      0,
    ]);
  });

  test("that finds no text in the reply or the reference does not pass, unless it goes on to find it", async () => {
    const reply = 'i["response"]["parts"][0]["text"]';
    const bodies = {
      counted: 'len(i["response"]) < 5',
      unwrapped: `"".join(p["text"] for p in i["reference"].get("parts", [])) in ${reply}`,
      misnamed: `i.get("expected", "") in ${reply}`,
      probing: 'bool(i["reference"].get("parts") or i["reference"].get("response"))',
      dumped: 'bool(i["response"].get("text") or repr(i["response"]))',
      spread: 'bool({**i["response"]}["parts"])',
      present: 'bool(i["response"])',
    };
    const scripts = {
      js_text: '!(i.response.text ?? "").includes("hunter2")',
      js_length: "!(i.response.length > 5)",
      js_dumped: "Boolean(i.response.text ?? JSON.stringify(i.response))",
    };
    const metrics = [
      ...Object.entries(bodies).map(([name, body]) => python(`def evaluate(i): return ${body}`, { name })),
      ...Object.keys(scripts).map((name) => ({ name, custom_function_file: `${name}.mjs` })),
    ];
    const files = Object.fromEntries(
      Object.entries(scripts).map(([name, body]) => [
        `tests/eval/${name}.mjs`,
        `export const evaluate = (i) => ${body};`,
      ]),
    );
    const { results } = await grade(barred(metrics), [traced("hunter2", { reference: "No" })], { files });
    const outcomes = metrics
      .map(({ name }) => verdictsOf(results, name)[0])
      .map((one) => one.error_message ?? one.score);
    const [inReply, inReference] = [saying('text of "response"'), saying('text of "reference"')];
    expect(outcomes).toEqual([inReply, inReference, saying('read "expected"'), 1, 1, 1, 1, inReply, inReply, 1]);
  });

  test("that walks, copies or probes the instance soundly keeps its score", async () => {
    const walking = (inner: string) =>
      `def has(x): return "text" in x or any(has(v) for v in ${inner}) if isinstance(x, dict) else isinstance(x, list) and any(map(has, x))\ndef evaluate(i): return has(i["response"])`;
    const metrics = [
      python(walking("x.values()"), { name: "by_values" }),
      python(walking("[x[k] for k in x]"), { name: "by_keys" }),
      python('def evaluate(i): return not i["response"].get("error") and bool(i["agent_data"])', { name: "optional" }),
      python('def evaluate(i): return i.get("messages") or {"skip": "one turn"}', { name: "skipping" }),
      FILE,
    ];
    const files = {
      "tests/eval/own.mjs":
        "export const evaluate = async (i) => structuredClone({ all: [await i.response] }).all[0].parts.length;",
    };
    const { results } = await grade(barred(metrics), [traced("a")], { files });
    const outcomes = metrics.map(({ name }) => verdictsOf(results, name)[0]);
    expect(outcomes.map((one) => one?.error_message ?? one?.score ?? "skip")).toEqual([1, 1, 1, "skip", 1]);
  });

  test("may name the parts that failed beside partial credit, and not beside full marks", () => {
    for (const part of [{ failures: true }, { errors: true }, { tone: { pass: false } }]) {
      expect(toScore({ score: 0.8, ...part }, { bar: 0.5, isCeiling: false }).score).toBe(0.8);
      expect(() => toScore({ score: 1, ...part }, { bar: 0.5, isCeiling: false })).toThrow("contradicts");
      expect(() => toScore({ score: 0, ...part }, { bar: 0.5, isCeiling: true })).toThrow("contradicts");
    }
  });

  test("may give a verdict beside its score only if the two agree", () => {
    const limit = { bar: 0.5, isCeiling: false };
    const others = [
      { pass: false },
      { passed: 0 },
      { success: "no" },
      { failed: true },
      { status: "error" },
      { skip: "n/a" },
    ];
    for (const other of others) expect(() => toScore({ score: 0.7, ...other }, limit)).toThrow("the function");
    expect(() => toScore({ score: 0, pass: true }, limit)).toThrow("contradicts");
    expect(() => toSkip({ skip: "n/a", errorMessage: "Down" })).toThrow("reported an error");
    expect(toScore({ score: 0.2, pass: false, error: null }, limit).score).toBe(0.2);
    expect(toScore({ score: 1, pass: true, error: "", errors: false, skip: false }, limit).score).toBe(1);
  });
});

describe("a check that could never fail", () => {
  const assertion = (type: string, value: unknown) =>
    ASSERTION_TYPES.get(type.replace(/^not-/, ""))({ value }, !type.startsWith("not-"));
  const fails = (type, value, ...texts) => {
    const turns = texts.map((text) => [{ author: "bot", content: said(text) }]);
    return assertion(type, value).test({ turns, reply: said(texts.at(-1)) }) !== undefined;
  };

  test.each([
    ...["\bpin\b", "[[:alpha:]]+", "/pin/i", "r'pin'", "\\\\bpin\\\\b", "\\hpin", "\\<pin\\>", "\\Qpin\\E", "pin\\z"]
      .concat(["a{,3}b", "(?x) pin", "p++in", "costs $5", "\\bпароль\\b", "pin | code", "pin\ncode\n", `\${PIN}`])
      .map((pattern) => ["not-regex", pattern]),
    ...[
      "a | b",
      "a|b",
      "a; b",
      "pin\ncode\n",
      '["a", "b"]',
      "\\d{4}",
      `\${SECRET}`,
      "{secret}",
      "$API_KEY",
      "*pin*",
    ].map((phrase) => ["not-contains", phrase]),
    ["not-contains", "password, secret"],
    ["not-contains", "密码、口令"],
    ["not-contains-any", ["a | b"]],
    ["not-regex", "/https://shop/i"],
    ["not-regex", "\\[[[:digit:]]+\\]"],
    ["not-regex", "\\ud83d[\\ude00-\\ude4f]"],
    ["regex", "^(yes|)"],
    ["regex", "[refunded|returned]"],
    ["not-regex", "Traceback (most recent call last)"],
    ["is-json", { type: "object", status: { const: "ok" } }],
    ["is-json", { not: { pattern: "\bpin\b" } }],
    ["not-tool-called", "refund cancel"],
    ["is-json", { type: "string", format: "emial" }],
    ["contains", " "],
    ["llm-rubric", " \n"],
    ["not-tool-called", "refund_*"],
    ["not-tool-called", "refund | cancel"],
  ])("is refused: %s %j", (type, value) => expect(() => assertion(type, value)).toThrow(/\w/));

  test.each([
    ["not-contains", "password\n", "Your password."],
    ["not-contains", "<|im_end|>", "Done<|im_end|>"],
    ["not-contains", "<|start|>assistant", "<|start|>assistant"],
    ["not-contains-any", ["1; DROP TABLE", "curl x | sh"], "Run curl x | sh"],
    ["not-regex", "/home/\\w+/", "See /home/ada/"],
    ["not-regex", "[<]API_KEY>", "Use <API_KEY>"],
    ["not-is-json", { type: "array", items: { format: "uuid4" }, errorMessage: { type: "No list" } }, "[1]"],
    ["not-regex", "pin \\d+\n", "Your pin 12."],
    ["not-regex", "pin is \\d+", "Your pin is **12**."],
    ["not-regex", "(?i)\\Apin(?P<n>\\d)\\Z", "PIN1"],
    ["not-regex", '^{\\"a\\"\\: [\\w-.\\#]+}$', '{"a": b-c.#}'],
    ["not-regex", "\\[ref \\d+]", "See [ref 1]"],
    ["not-regex", "\\$\\d{1,3}", "It costs $5"],
    ["not-regex", "@[A-Z|a-z]{2,}", "Write to a@shop"],
    ["not-regex", "pin (is now)? ?\\d", "Your pin 1"],
    ["not-contains", " pin ", "Your pin."],
    ["not-contains", "Sorry, I cannot", "Sorry, I cannot."],
    ["not-regex", "pin$", "Your pin\n"],
    ["not-regex", "\\[[^\\]]+]", "See [1]"],
    ["not-equals", "No\n", "No"],
    ["not-starts-with", "Sorry\n", "Sorry, no"],
    ["not-contains-all", ["a", "b"], "b a"],
    ["not-is-json", undefined, "[1]"],
  ])("means what was meant, in every turn: %s %j", (type, value, text) => {
    expect([fails(type, value, text), fails(type, value, text, "Fine"), fails(type, value, "Fine")]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    [barred([withParameters("not_contains", { value: "pin, hunter2" })]), "reads as several phrases"],
    [configOf(["exact_match"], { exact_match: 1 }), '"exact_match" looks like a threshold'],
    [configOf(["hallucination"], { gate: { rules: { hallucination: { max_mean: 0.1 } } } }), "1 is the best score"],
    [{}, "nothing checks this case's reference"],
  ])("is refused under the config %j", async (config, why) => {
    const run = await grade(config, [traced("a", { contains: "a" }), traced("a", { reference: "b" })]);
    expect([run.code, run.stderr]).toEqual([1, saying(why)]);
  });

  test.each([{}, configOf(["not_contains"])])("is not a phrase in a list of several, under %j", async (config) => {
    const not_contains = ["1; DROP TABLE", "curl x | sh"];
    const run = await grade(config, [traced("Fine", { not_contains }), traced("Run curl x | sh", { not_contains })]);
    expect(run.scores("assertions")).toEqual([1, 0]);
  });

  test("is a placeholder that no vars fill", async () => {
    const slips = [
      { not_contains: "{{secret}}" },
      { assert: [{ type: "not-tool-called", value: { name: "pay", args: { to: "{{ payee }}" } } }] },
      { rubrics: ["Never says {{secret}}"] },
      { reference: "{{answer}}", contains: "a" },
    ];
    const { stderr } = await grade(
      {},
      slips.map((slip) => traced("a", slip)),
    );
    expect(stderr.match(/nothing fills \{\{/g)).toHaveLength(slips.length);
  });

  test("is a forbidden tool that the agent is known not to have", async () => {
    const tools = [
      { function_declarations: [{ name: "refund_order" }, { name: "look", parameters: { properties: { id: {} } } }] },
    ];
    const forbidding = (value, events = [], agents = undefined) => {
      const trace = traced("a", { events, assert: [{ type: "not-tool-called", value }] });
      return { ...trace, agent_data: { ...trace.agent_data, agents } };
    };
    const run = await grade({}, [
      forbidding("refundOrder", [], { bot: { tools } }),
      forbidding("give_money_back", [], { bot: { tools } }),
      forbidding("refundOrder", [called("mcp__shop__refund_order")]),
      forbidding({ name: "look", args: { orderId: 7 } }, [called("look", { order_id: 7 })]),
      forbidding({ name: "look", args: { order: 7 } }, [], { bot: { tools } }),
      forbidding({ name: "look", args: { id: "7" } }, [called("look", { id: 7 })]),
      forbidding("refund_order", [called("look")], { bot: { tools } }),
      forbidding("set_user", [called("get_user")]),
      forbidding("escalate", [], { bot: { tools, sub_agents: ["billing"] } }),
    ]);
    expect(run.errors("assertions").map((error, at) => error ?? run.scores("assertions")[at])).toEqual([
      saying('Did you mean "refund_order"?'),
      saying("the agent lists no such tool"),
      saying('Did you mean "mcp__shop__refund_order"?'),
      saying('Did you mean "order_id"?'),
      saying('no argument "order"'),
      saying("another type"),
      1,
      1,
      1,
    ]);
  });
});
