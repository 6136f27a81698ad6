import { describe, expect, test } from "vitest";
import { adkEvent, startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { geminiSays, geminiScores, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";
import { called, configOf, grade, traced } from "./grading.ts";

const NO_KEY = { env: { GEMINI_API_KEY: undefined } };
const REPLY = "Order 1042 has shipped.";
const events = [called("look", { id: 7, full: true }), called("mail")];

describe("each type, and its not- form", () => {
  const ROWS = [
    ["equals", REPLY, 1],
    ["equals", "Order 1042", 0],
    ["equals", { b: 2, a: [1] }, 1, '{"a": [1], "b": 2}'],
    ["equals", { a: 1 }, 0],
    ["equals", "", 0],
    ["contains", 1042, 1],
    ["contains", "SHIPPED", 0],
    ["icontains", "SHIPPED", 1],
    ["contains-any", ["lost", "shipped"], 1],
    ["contains-any", "lost, stolen", 0],
    ["contains-all", '1042, "has shipped"', 1],
    ["contains-all", ["1042", "lost"], 0],
    ["icontains-all", ["ORDER", "SHIPPED"], 1],
    ["starts-with", "Order", 1],
    ["starts-with", "1042", 0],
    ["regex", "\\d{4}", 1],
    ["regex", "^\\d", 0],
    ["is-json", undefined, 1, "[1]"],
    ["is-json", undefined, 0, "```json\n[1]\n```"],
    ["is-json", { type: "object", required: ["a"] }, 0, '{"b": 1}'],
    ["is-json", "type: array", 1, "[]"],
    ["tool-called", "look", 1],
    ["tool-called", { name: "look", args: { id: 7 } }, 1],
    ["tool-called", { name: "look", args: { id: 8 } }, 0],
    ["paused", undefined, 0],
  ];

  test.each(["", "not-"])("is checked with no metric selected and no key: %j", async (form) => {
    const traces = ROWS.map(([type, value, , reply = REPLY]) =>
      traced(reply, { events, assert: [{ type: form + type, value }] }),
    );
    const run = await grade({}, traces, { ...NO_KEY, spawned: true });
    expect(run.scores("assertions")).toEqual(ROWS.map(([, , score]) => (form ? 1 - score : score)));
    expect([run.code, run.verdict]).toEqual([1, "RESULT: FAIL (assertions min_case 0.00 < 1.00)"]);
  });

  test("latency is held to its threshold", async () => {
    const trace = (type, latency_ms) => traced(REPLY, { assert: [{ type, threshold: 100 }], gate: { latency_ms } });
    const run = await grade({}, [
      trace("latency", 100),
      trace("latency", 101),
      trace("not-latency", 101),
      trace("latency", undefined),
    ]);
    expect(run.scores("assertions")).toEqual([1, 0, 1, null]);
  });

  test("rubrics go to the judge in one call, and none is made once another assertion has failed", async () => {
    await using judge = await startGemini(({ schema, prompt, piece }) => {
      if (!schema.properties.verdicts) return geminiScores(Number(piece("reference") === "It shipped"));
      const rubrics = [...prompt.matchAll(/<rubric id="(\w+)">\n(.*)/g)];
      return geminiSays({
        verdicts: rubrics.map(([, rubric_id, text]) => ({ rubric_id, reasoning: "So.", verdict: text === "True" })),
      });
    });
    const of = (...pairs) => traced(REPLY, { assert: pairs.map(([type, value]) => ({ type, value })) });
    const traces = [
      of(["llm-rubric", "True"], ["not-llm-rubric", "False"]),
      of(["llm-rubric", "False"]),
      of(["factuality", "It shipped"]),
      of(["factuality", "It is lost"]),
      of(["llm-rubric", "True"], ["contains", "lost"]),
      traced(REPLY, { rubrics: ["True", "False"] }),
    ];
    const run = await grade({}, traces, judge);
    expect([run.scores("assertions"), judge.calls.length]).toEqual([[1, 0, 1, 0, 0, 0], 5]);
    expect(run.reasons("assertions")[1]).toBe("Not met: False (So.)");
  });

  test("a pause can be expected or forbidden, and is otherwise an error for an assertion on the reply", async () => {
    const ask = { id: "1", name: "adk_request_confirmation", args: { originalFunctionCall: { name: "refund" } } };
    await using server = await startAdkServer(() => [adkEvent({ content: { parts: [{ functionCall: ask }] } })]);
    const asserts = [
      { type: "paused" },
      { type: "paused", value: "refund" },
      { type: "paused", value: "delete" },
      { type: "not-paused" },
      { type: "contains", value: "x" },
    ];
    const project = makeProject({ [DATASET]: asserts.map((one) => ({ prompt: "Refund", assert: [one] })) });
    expect(scoresOf((await runCommand(project, ["run", "--url", server.url])).results, "assertions")).toEqual([
      1,
      1,
      0,
      0,
      null,
    ]);
  });
});

test.each([
  [
    { assert: [{ type: "contain", value: "a" }] },
    'assert[0]: the type "contain" is not known. Did you mean "contains"?',
  ],
  [{ assert: [{ type: "javascript", value: "true" }] }, "write a custom metric"],
  [{ assert: ["contains: a"] }, "it must have a type"],
  [{ assert: [{ type: "contains" }] }, "its value must be text that is not empty"],
  [{ assert: [{ type: "contains", value: "a", transform: "output.x" }] }, 'does not take "transform"'],
  [{ assert: [{ type: "equals", value: "file://a.txt" }] }, "file://a.txt is not loaded"],
  [{ assert: [{ type: "regex", value: ".*" }] }, "matches every reply"],
  [{ assert: [{ type: "latency", value: 100 }] }, "it needs a threshold"],
  [{ asserts: [{ type: "contains", value: "a" }] }, '"asserts" would be ignored. Write "assert"'],
  [{ assert: [{ type: "is-json" }], assertions: [{ type: "is-json" }] }, '"assertions" would be ignored'],
  [{ assert: [{ type: "not-tool-called", value: "refund, cancel" }] }, "is not one tool's name"],
  [{ contains: "a", contains_2: "b" }, '"contains_2" would be ignored. Write "contains"'],
  [{ notContains: "a" }, '"notContains" would be ignored. Write "not_contains"'],
  [{ skip_metrics: ["coherense"] }, 'skip_metrics names "coherense", which is no metric. Did you mean "coherence"?'],
])("%j is refused, with its line", async (fields, expected) => {
  const run = await runCommand(
    makeProject({ [CONFIG]: configOf(["coherence"]), [DATASET]: [{ prompt: "Hi", ...fields }], "app/agent.py": "" }),
    ["check"],
  );
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(expected)]);
  expect(run.stderr).toContain("basic-dataset.json:2: case 0");
});

describe("a field that no metric reads", () => {
  const FIELDS = [
    [{ contains: "shipped" }, 1],
    [{ contains: ["shipped", "lost"] }, 0],
    [{ not_contains: "1042" }, 0],
    [{ regex: "^\\d" }, 0],
    [{ json_schema: { type: "object" } }, 0],
    [{ expected_tool_calls: [{ name: "look", args: { id: 7 } }] }, 1],
    [{ expected_tool_calls: ["mail", "look"] }, 0],
    [{ expected_tool_calls: [] }, 0],
    [{ expected_turns: [{ expected_tool_calls: ["look", "mail"] }] }, 1],
    [{ expected_turns: [{ expected_tool_calls: [] }] }, 0],
    [{}, null],
  ];

  test("is an assertion, and fails a run whose other metric passes", async () => {
    await using judge = await startGemini(() => geminiScores(5));
    const traces = FIELDS.map(([fields]) => traced(REPLY, { events, ...fields }));
    const run = await grade(configOf(["response_quality"], { thresholds: { response_quality: 4 } }), traces, judge);
    expect([run.code, run.results.gate.result, run.scores("assertions")]).toEqual([
      1,
      "fail",
      FIELDS.map(([, score]) => score),
    ]);
  });

  test.each([
    ["contains", false],
    [{ name: "own", custom_function: 'def evaluate(i):\n  return len(i["contains"])', reads: ["contains"] }, false],
    [
      { name: "own", custom_function: 'def evaluate(i):\n  """Checks what it contains."""\n  return 1  # contains' },
      true,
    ],
    [{ name: "own", custom_function_file: "own.mjs" }, true],
  ])("is left to %j", async (metric, isAsserted) => {
    const files = { "tests/eval/own.mjs": "export const evaluate = ({ contains }) => contains.length;" };
    const run = await grade(
      configOf([metric], { thresholds: { [metric.name ?? metric]: 1 } }),
      [traced(REPLY, { contains: "lost" })],
      { files },
    );
    expect("assertions" in run.table()).toBe(isAsserted);
  });

  test("may be a group of rubrics that no metric chooses", async () => {
    await using judge = await startGemini(({ prompt }) =>
      geminiSays(
        JSON.stringify({ verdicts: [{ rubric_id: "r1", reasoning: "So.", verdict: !prompt.includes("Rhymes") }] }),
      ),
    );
    const group = (description) => ({ rubrics: [{ content: { property: { description } } }] });
    const metric = { name: "general_quality", metric_spec_parameters: { rubric_group_key: "tone" } };
    const traces = [{ tone: group("Is polite"), form: group("Rhymes") }, { tone: group("Is polite") }].map(
      (rubric_groups) => traced(REPLY, { rubric_groups }),
    );
    const run = await grade(configOf([metric]), traces, judge);
    expect([run.code, run.scores("assertions")]).toEqual([1, [0, null]]);
  });

  test("is named by check when it is no expectation either", async () => {
    const cases = [
      { prompt: "Hi", reference: "Hello", topic: "a", level: 1, contains: "b", tags: ["x"] },
      { prompt: "Ho", topic: "b", level: 2 },
    ];
    const own = { name: "own", prompt_template: "{response} at {level}" };
    const { stdout } = await runCommand(makeProject({ [CONFIG]: configOf([own]), [DATASET]: cases }), ["check"]);
    expect(stdout.match(/nothing uses.*/g)).toEqual([
      'nothing uses the field "reference", which 1 case has.',
      'nothing uses the field "topic", which 2 cases have.',
    ]);
  });
});

test("the config may give assertions another bar", async () => {
  const traces = ["shipped", "1042", "lost"].map((contains) => traced(REPLY, { contains }));
  expect((await grade({ thresholds: { assertions: 0.6 } }, traces)).verdict).toBe(
    "RESULT: PASS (assertions 0.67 >= 0.60)",
  );
});

test("a body takes a case's vars, and a case that lacks one is refused", async () => {
  await using agent = await startJsonAgent((_, { json }) => JSON.stringify(json));
  const config = { gate: { agent: { ...agent.config, body: { order: "{vars.order}", note: "No. {vars.order}" } } } };
  const testCase = {
    prompt: "Hi",
    vars: { order: 7 },
    assert: [{ type: "equals", value: { order: 7, note: "No. 7" } }],
  };
  expect((await runCommand(makeProject({ [CONFIG]: config, [DATASET]: [testCase] }), ["run"])).code).toBe(0);
  expect(
    (await runCommand(makeProject({ [CONFIG]: config, [DATASET]: [{ ...testCase, vars: {} }] }), ["run"])).stderr,
  ).toContain("{vars.order}, and the case has no such entry");
});
