import { describe, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { called, configOf, grade, traced, withParameters } from "./grading.ts";

const near = (...scores: number[]) => scores.map((score) => expect.closeTo(score, 9));
const SIMILARITY = ["exact_match", "bleu", "rouge_1", "rouge_2", "rouge_l", "rouge_l_sum", "response_match_score"];

describe("similarity", () => {
  test("an equal, a reordered and an unrelated reply get the scores worked out by hand", async () => {
    const reference = "the cat sat down\nand dogs ran";
    const replies = [`${reference}\n`, "and dog ran\nthe cat sat down", "nothing in common"];
    const run = await grade(
      configOf(SIMILARITY),
      replies.map((reply) => traced(reply, { reference })),
    );
    expect(run.table()).toEqual({
      exact_match: [1, 0, 0],
      bleu: near(1, ((6 / 7) * (3 / 6) * (2 / 5) * (1 / 4)) ** 0.25, 0),
      rouge_1: near(1, 6 / 7, 0),
      rouge_2: near(1, 3 / 6, 0),
      rouge_l: near(1, 4 / 7, 0),
      rouge_l_sum: near(1, 6 / 7, 0),
      response_match_score: [1, 1, 0],
    });
  });

  test("text in any script scores 1 when equal, 0 when unrelated, and in between when close", async () => {
    const texts = [
      ["東京は日本の首都です", "東京は日本の都市です", "猫が眠る"],
      ["北京是中国的首都", "北京是中国的城市", "猫在睡觉"],
      ["กรุงเทพเป็นเมืองหลวงของไทย", "กรุงเทพเป็นเมืองใหญ่ของไทย", "แมวนอนหลับ"],
      ["Москва это столица России", "Москва это столица страны", "кошка спит"],
      ["القاهرة هي عاصمة مصر", "القاهرة هي عاصمة البلاد", "القطة نائمة"],
      ["दिल्ली भारत की राजधानी है", "दिल्ली भारत की नगरी है", "बिल्ली सोती"],
      ["서울은 한국의 수도 입니다", "서울은 한국의 도시 입니다", "고양이가 잔다"],
    ];
    const traces = texts.flatMap((replies) => replies.map((reply) => traced(reply, { reference: replies[0] })));
    const run = await grade(configOf(SIMILARITY.slice(1)), traces, { spawned: true });
    for (const [metric, scores] of Object.entries(run.table())) {
      const kinds = scores.map((score) => (score > 0.2 && score < 1 ? "close" : score));
      expect(kinds, metric).toEqual(texts.flatMap(() => [1, "close", 0]));
    }
  });

  test("an accent counts the same in both of its encodings, and stemming can be asked for", async () => {
    const traces = [traced("cafe\u0301", { reference: "café" }), traced("running", { reference: "runs" })];
    const run = await grade(
      configOf(["exact_match", "rouge_1", withParameters("rouge_l", { use_stemmer: true })]),
      traces,
    );
    expect(run.table()).toEqual({ exact_match: [1, 0], rouge_1: [1, 0], rouge_l: [1, 1] });
  });

  test("response_match_score stems words as ADK does", async () => {
    const same = [
      "day days",
      "tie tied",
      "lie lying",
      "use used",
      "hope hopefully",
      "hop hopping",
      "relate relational",
    ];
    const different = ["new news", "hop hoping", "feed fee"];
    const pairs = [...same, ...different].map((pair) => pair.split(" "));
    const run = await grade(
      configOf(["response_match_score"]),
      pairs.map(([reference, reply]) => traced(reply, { reference })),
    );
    expect(run.scores("response_match_score")).toEqual([...same.map(() => 1), ...different.map(() => 0)]);
  });

  test("replies and references of 100 kB are scored", async () => {
    const lines = Array.from({ length: 5000 }, (_, at) => `the word${at} is here`);
    const traces = [traced(lines.slice(2500).join("\n"), { reference: lines.join("\n") })];
    const run = await grade(configOf(["rouge_1", "rouge_l", "rouge_l_sum"]), traces);
    expect(Object.values(run.table())).toEqual(Array(3).fill(near(2 / 3)));
  });
});

describe("assertions", () => {
  test("what the config expects and what the case expects must both hold", async () => {
    const metrics = [
      withParameters("contains", { value: "Paris" }),
      withParameters("not_contains", { value: ["sorry", "straße"], case_sensitive: false, field: "forbidden" }),
      "regex",
    ];
    const run = await grade(configOf(metrics), [
      traced("Paris, 75001", { contains: [75001], forbidden: [], regex: "\\b\\d{5}$" }),
      traced("SORRY, paris STRASSE", { contains: "Seine", regex: ["(?i)\\Asorry", "(?P<last>E)\\Z"] }),
      traced("Paris is Париж", { forbidden: "париж", regex: ["Paris", "^\\p{sc=Cyrillic}+"] }),
    ]);
    expect(run.table()).toEqual({
      assertions: [1, 0, 0],
      contains: [1, 0, 1],
      not_contains: [1, 0, 0],
      regex: [1, 1, 0],
    });
    expect(run.reasons("contains")[1]).toBe('Missing: "Paris"\nMissing: "Seine"');
    expect(run.reasons("not_contains")[1]).toBe('Found: "sorry"\nFound: "straße"');
  });

  test("json_schema takes JSON, bare or in one fence, and says what is wrong", async () => {
    const schema = {
      type: "object",
      required: ["cityName"],
      properties: { cityName: { type: "string", minLength: 2 } },
    };
    const replies = [
      '{"cityName": "Paris"}',
      '```json\n{"cityName": "Paris"}\n```',
      '{"cityName": 7}',
      "{}",
      'See {"cityName": "Paris"}',
    ];
    const run = await grade(
      configOf([withParameters("json_schema", { schema })]),
      replies.map((reply) => traced(reply)),
    );
    expect(run.scores("json_schema")).toEqual([1, 1, 0, 0, 0]);
    expect(run.reasons("json_schema").slice(2)).toEqual([
      expect.stringMatching(/^#\/cityName: .*"string"/),
      expect.stringContaining('required property "cityName"'),
      "The reply is not JSON.",
    ]);
  });

  test("an expectation that every reply would meet is refused", async () => {
    const sound = { contains: "a", not_contains: "b", regex: "^\\d*$", json_schema: { type: "object" } };
    const slips = [
      [{ contains: undefined }, 'contains needs a "contains" field'],
      [{ contains: [] }, 'contains needs a "contains" field that is not empty'],
      [{ not_contains: [] }, 'not_contains needs a "not_contains" field that is not empty'],
      [{ contains: "" }, 'contains needs a valid "contains"'],
      [{ contains: ["a", ""] }, 'contains needs a valid "contains"'],
      [{ not_contains: undefined, notContain: "b" }, '"not_contains" where it has "notContain"'],
      [{ regex: "yes|" }, "matches every reply"],
      [{ regex: "[^x]*" }, "matches every reply"],
      [{ regex: "(" }, "Invalid regular expression"],
      [{ json_schema: {} }, "it would accept any JSON"],
      [{ json_schema: { type: "object", require: ["a"] } }, '#/require would be ignored; write "required"'],
      [{ json_schema: { items: { min_length: 1 } } }, '#/items/min_length would be ignored; write "minLength"'],
      [{ json_schema: { properties: { a: "string" } } }, "#/properties/a must be a schema"],
    ];
    const traces = [...slips.map(([slip]) => traced("a", { ...sound, ...slip })), traced("a", sound)];
    const run = await grade(configOf(Object.keys(sound)), traces);
    expect(run.output.match(/case \d+: .*/g)).toEqual(slips.map(([, problem]) => expect.stringContaining(problem)));
    expect([run.code, run.results]).toEqual([1, undefined]);
  });

  test("a wrong parameter is named once, at its line", async () => {
    const metrics = [withParameters("regex", { pattern: ".*" }), withParameters("contains", { values: "a" })];
    const { output } = await grade(configOf(metrics), [traced("a"), traced("b")]);
    expect(
      output.match(/eval_config.yaml:\d+: regex.metric_spec_parameters.pattern: .* matches every reply/g),
    ).toHaveLength(1);
    expect(output).toContain('unknown key "values". Did you mean "value"?');
  });

  test("a pattern that backtracks without end is that case's error", async () => {
    const run = await grade(configOf([withParameters("regex", { pattern: "^(a+)+$" })]), [
      traced(`${"a".repeat(100_000)}!`),
      traced("aa"),
    ]);
    expect([run.errors("regex")[0], run.scores("regex")]).toEqual([
      expect.stringContaining("nested repetition"),
      [null, 1],
    ]);
  });
});

describe("measurements", () => {
  test("come from the trace, and one that is absent is an error and not zero", async () => {
    const gate = { format_version: 1, latency_ms: 1200, usage: { calls: 2, input_tokens: 30, output_tokens: 12 } };
    const traces = [traced(undefined, { gate, events: [called("a"), called("b")] }), traced("Paris.")];
    const run = await grade(configOf(["latency_ms", "total_tokens", "tool_call_count"]), traces);
    expect(run.table()).toEqual({ latency_ms: [1200, null], total_tokens: [42, null], tool_call_count: [2, 0] });
    expect(run.errors("total_tokens")[1]).toBe("the agent or its trace does not report token usage");
  });

  test("counting the calls of an HTTP agent that cannot report any is refused", async () => {
    await using agent = await startJsonAgent();
    const config = configOf(["tool_call_count"], { gate: { agent: agent.config } });
    const run = await runCommand(makeProject({ [CONFIG]: config, [DATASET]: [{ prompt: "Hi" }] }), ["run"]);
    expect([run.code, agent.requests]).toEqual([1, []]);
    expect(run.output).toContain("tool_call_count would see no tool calls. Set gate.agent.tool_calls");
  });
});
