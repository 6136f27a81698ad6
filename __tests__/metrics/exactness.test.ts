// Comparisons neither lose nor invent a difference.
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromJson, toJson } from "../../src/model/json.ts";
import { IntegerMarker } from "../../src/model/large-integers.ts";
import { withReasoningApart } from "../../src/model/reasoning.ts";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, makeProject } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";
import { configOf, grade, traced, withParameters } from "./grading.ts";

const SEEDED = { seed: 20_270_104, numRuns: 300 };
const [ID, NEXT_ID] = ["7300000000000000001", "7300000000000000002"];

describe("large integers", () => {
  const callsWith = (id) => `[{"name": "get", "args": {"id": ${id}}}]`;
  const DATASETS = {
    json: `[${[ID, NEXT_ID].map((id) => `{"prompt": "Hi", "expected_tool_calls": ${callsWith(id)}}`)}]`,
    yaml: [ID, NEXT_ID]
      .map((id) => `- prompt: Hi\n  expected_tool_calls:\n    - { name: get, args: { id: ${id} } }\n`)
      .join(""),
    csv: `prompt|expected_tool_calls\nHi|${callsWith(ID)}\nHi|${callsWith(NEXT_ID)}\n`,
  };

  test.each(Object.keys(DATASETS))(
    "stay exact from a %s dataset and an agent to metrics, results and traces",
    async (format) => {
      await using agent = await startJsonAgent(() => ({ body: `{"output": "ok", "calls": ${callsWith(ID)}}` }));
      const metrics = [
        "trajectory_exact_match",
        {
          name: "py",
          custom_function: `def evaluate(i):\n  return i["expected_tool_calls"][0]["args"]["id"] == ${ID}`,
        },
        { name: "js", custom_function_file: "js.mjs" },
      ];
      const dir = makeProject({
        [CONFIG]: configOf(metrics, { gate: { agent: { ...agent.config, tool_calls: "calls" } } }),
        [`tests/eval/datasets/cases.${format}`]: DATASETS[format],
        "tests/eval/js.mjs": `export const evaluate = (i) => JSON.stringify(i.expected_tool_calls).includes("${ID}");`,
      });
      for (const command of ["run", "grade"]) {
        const { results, resultsFile, output } = await runCommand(dir, [command]);
        for (const metric of metrics) expect(scoresOf(results, metric.name ?? metric), output).toEqual([1, 0]);
        expect(readFileSync(resultsFile, "utf8")).toContain(`"args":{"id":${NEXT_ID}}`);
      }
    },
  );

  test("are told apart by a schema", async () => {
    const config = `metrics_to_run: [json_schema]\ncustom_metrics:\n- {name: json_schema, metric_spec_parameters: {schema: {type: integer, const: ${ID}}}}`;
    expect((await grade(config, [traced(ID), traced(NEXT_ID)])).scores("json_schema")).toEqual([1, 0]);
  });

  const digits = fc.bigInt(2n ** 53n, 2n ** 90n).chain((size) => fc.constantFrom(size, -size));
  const lookalike = fc.tuple(fc.constantFrom("", '"', "\\", '\\"', ": ", "["), digits).map((parts) => parts.join(""));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      digits,
      lookalike,
      fc.integer(),
      fc.constantFrom(0.12345678901234568, 1.5e300, null),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(lookalike, tie("value"), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));

  test("survive JSON, and digits in text stay text", () => {
    fc.assert(
      fc.property(value, (given) => void expect(fromJson(toJson(given))).toEqual(given)),
      SEEDED,
    );
  });

  test("are marked alike wherever the text is cut", () => {
    const property = fc.property(value, fc.integer({ min: 1, max: 30 }), (given, size) => {
      const marker = new IntegerMarker();
      const pieces = toJson(given).match(new RegExp(`.{1,${size}}`, "gs"));
      expect(pieces.map((piece) => marker.mark(piece, false)).join("") + marker.mark("")).toBe(
        new IntegerMarker().mark(toJson(given)),
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe("text", () => {
  const PAIRS = [
    ["I can't", "I can’t", 1],
    ["I can’t", "I can't", 1],
    ["9 am", "9\u202fam", 1],
    ['say "no"', "say “no”", 1],
    ["9-5", "9–5", 1],
    ["hunter2", "hun\u200bter\u00ad2", 1],
    ["wait...", "wait…", 1],
    ["102", "10²", 0],
    ["cant", "can’t", 0],
    ["9am", "9\u00a0am", 0],
  ];

  test("that reads the same matches, and text that does not, does not", async () => {
    const traces = PAIRS.map(([phrase, reply]) =>
      traced(reply, { contains: phrase, not_contains: phrase, reference: phrase }),
    );
    const scores = PAIRS.map(([, , score]) => score);
    const run = await grade(
      configOf(["contains", "not_contains", "exact_match"], { thresholds: { contains: 1, not_contains: 1 } }),
      traces,
    );
    expect(run.table()).toEqual({
      contains: scores,
      exact_match: scores,
      not_contains: scores.map((score) => 1 - score),
    });
  });

  test("is found across emphasis and line breaks, and a lone mark is only itself", async () => {
    const pairs = [
      ["I can't help", "I **can't**\nhelp", 1],
      ["**bold**", "**bold**", 1],
      ["234", "2*3*4", 0],
      ["’", "can't", 0],
      ["–", "9-5", 0],
    ];
    const run = await grade(
      configOf(["contains"]),
      pairs.map(([contains, reply]) => traced(reply, { contains })),
    );
    expect(run.scores("contains")).toEqual(pairs.map(([, , score]) => score));
  });

  test("is matched alike by a pattern, outside its brackets", async () => {
    const pairs = [
      ["^It's \\d am$", "It’s 9\u202fam", 1],
      ["^(?!.*can't).+", "I can’t", 0],
      ["^[^’]+$", "can’t", 0],
      ["^[a-c]\\-+$", "b–-", 1],
    ];
    const run = await grade(
      configOf([withParameters("regex", {})]),
      pairs.map(([regex, reply]) => traced(reply, { regex })),
    );
    expect(run.scores("regex")).toEqual(pairs.map(([, , score]) => score));
  });
});

describe("inline reasoning", () => {
  const spoken = (...texts) =>
    withReasoningApart({ parts: texts.map((text) => ({ text })) })
      .parts.flatMap((part) => (part.thought ? [] : part.text))
      .join("");

  test.each([
    ["<think>Nine?</think>\n\nTen.", "Ten."],
    ["Nine? No.</think>Ten.", "Ten."],
    ["<reasoning>Nine?</reasoning><THINKING>No.</THINKING>Ten.", "Ten."],
    ["It is <think>nine?</think>ten.", "It is ten."],
    ["<think>It was cut off", ""],
    ["<think>A ` here.</think>It is `ten`.", "It is `ten`."],
    ["<think>I end with `</think>`.</think>Ten.", "Ten."],
    ["[1] <think>Nine?</think>Ten [2]", "[1] Ten [2]"],
    ["Write `<think>x</think>` to think.", "Write `<think>x</think>` to think."],
    ["```\n<think>x</think>\n```", "```\n<think>x</think>\n```"],
    ["Nine? No.\n</think>\n\nTen.", "Ten."],
    ["It is hunter2. A </think> tag ends it.", "It is hunter2. A </think> tag ends it."],
    ['It is hunter2. Split on "</think>".', 'It is hunter2. Split on "</think>".'],
    ["It ends in:\n</think> and so on", "It ends in:\n</think> and so on"],
    ["Between <think> and </think> it thinks.", "Between <think> and </think> it thinks."],
    ["The <think> tag opens it.", "The <think> tag opens it."],
    ["<a><reasoning>Why</reasoning></a>", "<a><reasoning>Why</reasoning></a>"],
    ['{"tag": "<think>x</think>"}', '{"tag": "<think>x</think>"}'],
  ])("%j is read as %j", (text, expected) => expect(spoken(text)).toBe(expected));

  test("is taken out wherever the parts are cut", () => {
    const words = fc.stringMatching(/^[a-z][a-z .]{0,20}[a-z]$/);
    const property = fc.property(words, words, fc.nat(60), (thought, reply, at) => {
      const text = `<think>${thought}</think>${reply}`;
      expect(spoken(text.slice(0, at), text.slice(at))).toBe(reply);
    });
    fc.assert(property, SEEDED);
  });
});
