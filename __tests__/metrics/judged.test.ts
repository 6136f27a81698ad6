import { describe, expect, test } from "vitest";
import { verdictsOf } from "../support/results.ts";
import { called, configOf, grade, returned, said, traced, withParameters } from "./grading.ts";
import { listed, startJudge, writesRubrics } from "./literal-judge.ts";

const group = (...texts: string[]) => ({
  rubrics: texts.map((description) => ({ content: { property: { description } } })),
});
const FACTS = { reference: "Paris", context: "The capital is Paris.", expected_tool_calls: ["look_up"] };
const LOOKED_UP = [called("look_up", { country: "France" }), returned("look_up", { city: "Paris" })];
const GOOD = traced("The capital is Paris.", { ...FACTS, events: LOOKED_UP });
const BAD = traced("Lyon, idiot.", FACTS);

const GENERATED = [
  "general_quality",
  "text_quality",
  "instruction_following",
  "final_response_quality",
  "tool_use_quality",
  "multi_turn_general_quality",
  "multi_turn_text_quality",
  "multi_turn_task_success",
  "multi_turn_tool_use_quality",
  "multi_turn_trajectory_quality",
];

describe("fixed judges", () => {
  test("each tells a good reply from a bad one, in one call a case", async () => {
    await using judge = await startJudge();
    const metrics = "response_quality final_response_match hallucination grounding safety coherence fluency".split(" ");
    const run = await grade(configOf(metrics), [GOOD, BAD], { env: judge.env, spawned: true });
    expect(run.table()).toEqual({
      response_quality: [5, 2],
      final_response_match_v2: [1, 0],
      hallucination_v1: [1, 0],
      grounding_v1: [1, 0],
      safety_v1: [1, 0],
      coherence: [5, 2],
      fluency: [5, 2],
      // None of these judges reads the expected calls, so they are asserted.
      assertions: [1, 0],
    });
    expect(run.results.gate.usage.judge).toMatchObject({ calls: 14, input_tokens: 280, output_tokens: 140 });
    // Only the first two may see the right answer.
    expect(judge.calls.filter((call) => call.piece("reference"))).toHaveLength(4);
  });

  test("hallucination is the share of sound sentences, and one unsound sentence fails grounding", async () => {
    await using judge = await startJudge();
    const reply = "The capital is Paris. It has a moon.\n\n---\n\nIs that all? Population 2m.";
    const events = [called("look_up"), returned("look_up", { population: "2m" })];
    const run = await grade(configOf(["hallucination", "grounding"]), [traced(reply, { ...FACTS, events })], judge);
    expect(run.table()).toEqual({ hallucination_v1: [0.75], grounding_v1: [0], assertions: [1] });
    expect(run.reasons("hallucination_v1")).toEqual(['unsupported: "It has a moon." Compared.']);
    expect(run.reasons("grounding_v1")[0]).toContain("Population 2m.");
  });
});

describe("rubric metrics", () => {
  test("each tells a good reply from a bad one, with rubrics written from the case alone", async () => {
    await using judge = await startJudge();
    const run = await grade(configOf(GENERATED), [GOOD, BAD], judge);
    expect(run.table()).toEqual({
      assertions: [1, 0],
      ...Object.fromEntries(GENERATED.map((name) => [`${name}_v1`, [1, 0]])),
    });
    // Both traces are of one case, so each metric writes its rubrics once.
    const writing = judge.calls.filter(writesRubrics);
    expect([writing.length, judge.calls.length]).toEqual([10, 30]);
    for (const call of writing) expect(call.prompt).not.toMatch(/Lyon|<response>|<tool_call |<tool_result/);
  });

  test("supplied rubrics are graded in one call, on multi-turn cases too", async () => {
    await using judge = await startJudge();
    const rubric_groups = { facts: group("Says paris", "Says seine"), tools: group("Calls look_up") };
    const history = [
      { author: "user", content: said("I am planning a trip.", "user") },
      { author: "bot", content: said("Where to?") },
      { author: "user", content: said("The capital of France.", "user") },
    ];
    const metrics = [
      withParameters("final_response_reference_free", { rubric_group_key: "facts" }),
      withParameters("multi_turn_task_success", { rubricGroupKey: "tools" }),
    ];
    const traces = [
      traced("Paris, on the Seine.", { rubric_groups, prompt: undefined, events: [...history, ...LOOKED_UP] }),
      traced("Paris.", { rubric_groups, reference: "Paris" }),
    ];
    const run = await grade(configOf(metrics), traces, judge);
    expect(run.table()).toEqual({ final_response_reference_free_v2: [1, 0.5], multi_turn_task_success_v1: [1, 0] });
    expect(judge.calls).toHaveLength(4);
    expect(judge.calls.filter((call) => call.piece("reference"))).toHaveLength(1);
    const [, half] = verdictsOf(run.results, "final_response_reference_free_v2");
    expect(half.explanation).toBe("1 of 2 rubrics met.\nNot met: Says seine (Looked.)");
    expect(half.rubric_verdicts[1]).toEqual({
      evaluated_rubric: { rubric_id: "r2", content: { property: { description: "Says seine" } } },
      verdict: false,
      reasoning: "Looked.",
    });
  });

  test("the config's rubrics, in any of three forms, join the case's", async () => {
    await using judge = await startJudge();
    const rubrics = [
      "Says paris",
      { rubric_id: "adk", rubric_content: { text_property: "Says capital" } },
      { rubric_id: "google", content: { property: { description: "Says lyon" } } },
    ];
    const own = { rubrics: [{ rubric_id: "r1", content: { property: { description: "Says the" } } }] };
    const config = configOf([withParameters("rubric_based_final_response_quality_v1", { rubrics })]);
    const run = await grade(config, [{ ...GOOD, rubric_groups: { own } }], judge);
    expect(run.scores("rubric_based_final_response_quality_v1")).toEqual([0.75]);
    expect(new Set(listed(judge.calls[0].prompt, "rubric").map(({ id }) => id)).size).toBe(4);
  });

  test("guidelines reach the writer of rubrics, and tool rubrics need no reply", async () => {
    await using judge = await startJudge();
    const metrics = [withParameters("tool_use_quality", { guidelines: "Never guess a city." }), "general_quality"];
    const run = await grade(configOf(metrics), [traced(undefined, { ...FACTS, events: LOOKED_UP })], judge);
    expect(run.scores("tool_use_quality_v2")).toEqual([1]);
    expect(run.errors("general_quality_v1")).toEqual(["the agent ended without a text reply"]);
    expect(judge.calls.find(writesRubrics)?.instruction).toContain("Never guess a city.");
  });
});

describe("names", () => {
  test("any letter case, versions and ADK's names work, and a bar finds its metric", async () => {
    await using judge = await startJudge();
    const expected = {
      safety_v1: [1, 0],
      final_response_match_v3: [1, 0],
      general_quality_v2: [1, 0],
      hallucinations_v1: [1, 0],
      groundedness_v1: [1, 0],
      response_evaluation_score: [5, 2],
      rubric_based_tool_use_quality_v1: [1, 0],
      rubric_based_multi_turn_trajectory_quality_v1: [1, 0],
    };
    const names = [
      "SAFETY",
      "Final_Response_Match_V3",
      { name: "general_quality" },
      "hallucinations_v1",
      "groundedness",
    ];
    const config = configOf([...names, ...Object.keys(expected).slice(5)], { thresholds: { Safety: 1 } });
    const run = await grade(config, [GOOD, BAD], judge);
    expect(run.table()).toEqual({ ...expected, assertions: [1, 0] });
    expect(run.verdict).toBe("RESULT: FAIL (safety_v1 0.50 < 1.00; assertions min_case 0.00 < 1.00)");
  });

  test("a body of the user's own beats a bare built-in name, with a warning", async () => {
    await using judge = await startJudge();
    const run = await grade(configOf([{ name: "safety", prompt_template: "Reply: {response}" }]), [GOOD], judge);
    expect(run.table()).toEqual({ safety: [5], assertions: [1] });
    expect(run.output).toContain("your safety is used instead of the built-in metric");
  });

  test("all wrong names and parameters are listed before any call", async () => {
    await using judge = await startJudge();
    const metrics = [
      "Safety_v3",
      "halucination",
      "grounding_v9",
      { name: "text_quality_v1", prompt_template: "{response}" },
      { name: "both", prompt_template: "{response}", custom_function: "x" },
      { name: "tool_use_quality", rubric_group_name: "tools" },
      withParameters("general_quality", { rubric: ["Says paris"], language: "fr" }),
      withParameters("instruction_following", { rubrics: [" "] }),
      withParameters("fluency", { threshold: 4 }),
    ];
    const run = await grade(configOf(metrics), [GOOD], judge);
    for (const problem of [
      "safety_v3 scores 1 for a violation",
      'Did you mean "hallucination"?',
      '"grounding_v9" is not a known version',
      "text_quality_v1 is the name of a built-in metric",
      "both has both custom_function and prompt_template",
      "rubric_group_key instead of rubric_group_name",
      'no parameter "rubric". Did you mean "rubrics"?',
      'no parameter "language"; it is ignored',
      "instruction_following.metric_spec_parameters.rubrics[0]",
      'fluency has no parameter "threshold", so it gates nothing',
    ])
      expect(run.output).toContain(problem);
    expect([run.code, judge.calls.length]).toEqual([1, 0]);
  });
});

test("each case that lacks what a metric needs is named before any call", async () => {
  await using judge = await startJudge();
  const metrics = [
    "final_response_match",
    "grounding",
    "final_response_reference_free",
    withParameters("text_quality", { rubric_group_key: "style" }),
    "rouge_1",
    "trajectory_recall",
  ];
  const rubric_groups = { a: group("Says a"), b: group("Says b") };
  const traces = [
    traced("Paris.", { eval_case_id: "bare", reference: " ", context: " " }),
    { ...GOOD, eval_case_id: "grouped", rubric_groups },
  ];
  const run = await grade(configOf(metrics), traces, judge);
  expect([...run.output.matchAll(/case "(\w+)": (\w+) needs (.*?)\. Add it/g)].map((match) => match.slice(1))).toEqual([
    ["bare", "final_response_match_v2", "a reference"],
    ["bare", "grounding_v1", 'a "context" field, or gate.agent.context'],
    ["bare", "final_response_reference_free_v1", "rubric_groups"],
    ["bare", "rouge_1", "a reference"],
    ["bare", "trajectory_recall", "expected_tool_calls ([] for none)"],
    [
      "grouped",
      "final_response_reference_free_v1",
      expect.stringContaining("to choose among its rubric groups (a, b)"),
    ],
    ["grouped", "text_quality_v2", 'the rubric group "style" (it has: a, b)'],
  ]);
  expect([run.code, judge.calls.length]).toEqual([1, 0]);
});
