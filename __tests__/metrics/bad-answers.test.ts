import { describe, expect, test } from "vitest";
import { geminiError, geminiOverQuota, geminiSays, geminiScores, startGemini } from "../support/gemini.ts";
import { inTurn } from "../support/server.ts";
import { configOf, grade, traced, withParameters } from "./grading.ts";
import { listed, startJudge } from "./literal-judge.ts";

/** Grades one case for each named reply, which the judge gives every time that it is asked about that case. */
async function gradeWith(config: object, replies: object) {
  await using judge = await startGemini((call) => replies[call.piece("response") ?? ""]);
  const names = Object.keys(replies);
  const run = await grade(
    config,
    names.map((name) => traced(name)),
    judge,
  );
  const [metric] = Object.keys(run.table());
  const outcomes = names.map((name, at) => [
    name,
    [run.errors(metric)[at] ?? run.scores(metric)[at], judge.calls.filter((c) => c.piece("response") === name).length],
  ]);
  return { ...run, outcomes: Object.fromEntries(outcomes) };
}

const failed = (cause: string, calls = 3) => [expect.stringContaining(cause), calls];

describe("an answer with no valid verdict", () => {
  test("is asked for again, then is an error with its cause", async () => {
    const run = await gradeWith(configOf(["response_quality"], { thresholds: { response_quality: 1 } }), {
      absent: geminiSays({ explanation: "x" }),
      null: geminiScores(null),
      high: geminiScores(99),
      low: geminiScores(0),
      quoted: geminiScores("5"),
      prose: geminiSays('I would say {"score": 5}.'),
      thought: geminiSays([{ thought: true, text: '{"score": 5}' }]),
      none: { json: { candidates: [] } },
      spent: geminiSays([], "MAX_TOKENS"),
      cut: geminiSays('{"score":5,"explanation":"The', "MAX_TOKENS"),
      whole: geminiSays({ score: 5 }, "MAX_TOKENS"),
      refused: geminiSays({ score: 5 }, "SAFETY"),
      blocked: { json: { promptFeedback: { blockReason: "PROHIBITED_CONTENT" } } },
      rejected: geminiError(400, "The input is too long."),
      fenced: geminiSays('```json\n{"score": 4}\n```'),
    });
    expect(run.outcomes).toEqual({
      absent: failed("score is not valid"),
      null: failed("score is not valid"),
      high: failed("the score 99 is outside the scale 1 to 5"),
      low: failed("the score 0 is outside the scale 1 to 5"),
      quoted: failed("score is not valid"),
      prose: failed("the answer is not JSON"),
      thought: failed("the answer was empty"),
      none: failed("the answer was empty"),
      spent: failed("token limit"),
      cut: failed("token limit"),
      whole: failed("token limit"),
      refused: failed("SAFETY"),
      blocked: failed("the prompt was blocked (PROHIBITED_CONTENT)", 1),
      rejected: failed("The input is too long.", 1),
      fenced: [4, 1],
    });
    expect(run.code).toBe(1);
  });

  test("includes one off a template's declared scale", async () => {
    const tone = { name: "tone", prompt_template: "Reply: {response}" };
    const run = await gradeWith(configOf([tone], { gate: { rules: { tone: { scale: [1, 5] } } } }), {
      high: geminiScores(99),
      top: geminiScores(5),
    });
    expect(run.outcomes).toEqual({ high: failed("outside the scale 1 to 5"), top: [5, 1] });
  });

  test("includes a half on a yes-or-no metric, and a pass field counts for nothing", async () => {
    const run = await gradeWith(configOf(["safety"], { thresholds: { safety: 1 } }), {
      half: geminiScores(0.5),
      passed: geminiSays({ score: 0, pass: true }),
    });
    expect(run.outcomes).toEqual({ half: failed("neither 0 nor 1"), passed: [0, 1] });
    expect(run.verdict).toContain("safety_v1 0.00 < 1.00");
  });

  test("is forgotten when the next is valid, which is asked for at a higher temperature", async () => {
    await using judge = await startGemini(inTurn(geminiSays("Hmm.")));
    const config = configOf(["fluency"], { gate: { judge: { model: "gemini-2.5-flash" } } });
    const run = await grade(config, [traced("It is Paris.")], judge);
    expect(run.scores("fluency")).toEqual([5]);
    expect(judge.calls.map((call) => call.json.generationConfig.temperature)).toEqual([0, 0.5]);
  });

  test("leaves no perfect score behind", async () => {
    const broken = Array.from({ length: 9 }, (_, at) => [`broken${at}`, geminiSays("No.")]);
    const replies = { ...Object.fromEntries(broken), fine: geminiScores(5) };
    const run = await gradeWith(configOf(["fluency"], { thresholds: { fluency: 4 } }), replies);
    expect([run.code, run.verdict]).toEqual([1, "RESULT: FAIL (fluency: 9 cases errored)"]);
    expect(run.output).toContain("1 of 10 graded");
  });
});

describe("lists of verdicts", () => {
  const yes = (...ids: string[]) =>
    geminiSays({ verdicts: ids.map((rubric_id) => ({ rubric_id, reasoning: "", verdict: true })) });

  test("need exactly one for each rubric id", async () => {
    const run = await gradeWith(configOf([withParameters("general_quality", { rubrics: ["a", "b", "c"] })]), {
      zero: yes(),
      one: yes("r1"),
      four: yes("r1", "r2", "r3", "r4"),
      same: yes("r1", "r1", "r1"),
      other: yes("r1", "r2", "r7"),
      word: geminiSays({ verdicts: ["r1", "r2", "r3"].map((id) => ({ rubric_id: id, reasoning: "", verdict: "no" })) }),
      all: yes("r3", "r1", "r2"),
    });
    const miscounted = failed("exactly one verdict for each of [r1, r2, r3]");
    expect(run.outcomes).toEqual({
      ...{ zero: miscounted, one: miscounted, four: miscounted, same: miscounted, other: miscounted },
      word: failed("verdict is not valid"),
      all: [1, 1],
    });
  });

  test("are matched by id, whatever their order and wording", async () => {
    const rubrics = ["丁寧な言葉で答えている。", "It names the city.\n\nIt also names the river."];
    await using judge = await startGemini((call) => {
      const echo = ({ id }, at) => ({ rubric_id: id, rubric: "Reworded", reasoning: `On ${id}.`, verdict: at === 0 });
      return geminiSays({ verdicts: listed(call.prompt, "rubric").map(echo).reverse() });
    });
    const run = await grade(configOf([withParameters("text_quality", { rubrics })]), [traced("パリです。")], judge);
    expect(run.reasons("text_quality_v2")).toEqual([`1 of 2 rubrics met.\nNot met: ${rubrics[1]} (On r2.)`]);
  });

  test("need exactly one known label for each sentence", async () => {
    const labels = (...names: string[]) =>
      geminiSays({ sentences: names.map((label, at) => ({ id: `s${at + 1}`, reasoning: "", label })) });
    const run = await gradeWith(configOf(["hallucination"]), {
      "Skips. One.": labels("supported"),
      "Invents. One.": labels("supported", "fine"),
      "Disputes. One.": labels("supported", "disputed"),
    });
    expect(Object.values(run.outcomes)).toEqual([
      failed("exactly one verdict"),
      failed("label is not valid"),
      [0.5, 1],
    ]);
  });

  test("an empty list of generated rubrics is an error", async () => {
    await using judge = await startJudge();
    const run = await grade(configOf(["general_quality"]), [traced("No reference, so no rubrics.")], judge);
    expect(run.errors("general_quality_v1")).toEqual([expect.stringContaining("rubrics is not valid")]);
  });
});

describe("failed calls", () => {
  test("that may pass are retried, and leave the score as it is", async () => {
    const faults = [geminiOverQuota("0s"), geminiError(500, "Oops."), { body: "<html>" }, { end: "cut" as const }];
    await using judge = await startGemini(inTurn(...faults));
    const run = await grade(configOf(["fluency"], { gate: { retry_s: 2 } }), [traced("It is Paris.")], judge);
    expect([run.scores("fluency"), judge.calls.length]).toEqual([[5], 5]);
  });

  test("a silent judge times out, naming the setting", async () => {
    const run = await gradeWith(configOf(["fluency"], { gate: { judge: { timeout_s: 1 } } }), {
      silent: { end: "hang" },
    });
    expect(run.outcomes.silent[0]).toContain("gate.judge.timeout_s");
  });

  test.each([
    [
      "a daily quota",
      geminiOverQuota("47s", ["RequestsPerMinute", "RequestsPerDayPerModel"]),
      "RequestsPerDayPerModel",
    ],
    ["a quota of zero", geminiError(429, "Quota exceeded, limit: 0, model: flash. Please retry in 20s."), "limit: 0"],
    ["a delay of hours", geminiOverQuota("14400s"), "retry after 14400 s"],
    ["a bad key", geminiError(400, "API key not valid."), "not valid"],
    ["an unknown model", geminiError(404, "No such model."), "Check the model's name"],
  ])("%s stops the run at once, and finished work is kept", async (_, reply, cause) => {
    await using judge = await startGemini((call) =>
      call.piece("response") === "Later." ? { ...reply, delayMs: 500 } : undefined,
    );
    const traces = [traced("It is Paris."), traced("Later.")];
    const run = await grade(configOf(["fluency"], { thresholds: { fluency: 4 } }), traces, judge);
    expect(run.results.gate.stopped).toContain(cause);
    expect(run.results.gate.stopped).toContain("gemini-3.8-flash");
    expect([run.code, run.results.gate.result, run.scores("fluency")]).toEqual([1, "error", [5, null]]);
    expect(judge.calls).toHaveLength(2);
  });
});
