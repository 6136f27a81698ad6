import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand, spawnCommand } from "../support/command.ts";
import { DUMMY_KEY, geminiError, geminiSays, geminiScores } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";
import { inTurn } from "../support/server.ts";
import { called, configOf, grade, gradeIn, projectOf, returned, said, traced, withParameters } from "./grading.ts";
import { startJudge, writesRubrics } from "./literal-judge.ts";

const CACHE = "artifacts/cache/verdicts.txt";
const FLUENCY = configOf(["fluency"]);
const FIVE = ["One", "It is two.", "Three", "It is four.", "Five"].map((reply) => traced(reply));

test("the judge is asked again when anything in its request changed, and only then", async () => {
  await using judge = await startJudge();
  const traceWith = ({
    reply = "Paris.",
    id = "a",
    time = "2031-01-01T00:00:00Z",
    args = {},
    earlier = "Hi.",
    ...fields
  }) => {
    const confirm = called("adk_request_confirmation", { originalFunctionCall: { id, name: "look_up" } }, `${id}2`);
    const opening = [earlier, "Where?"].map((text) => ({ author: "user", content: said(text, "user") }));
    const events = [
      ...opening,
      { ...called("look_up", args, id), event_time: time },
      confirm,
      returned("look_up", {}, id),
    ];
    return traced(reply, { prompt: undefined, reference: "Paris", events, ...fields });
  };
  const configWith = ({ rubric = "Says paris", ...rest }) =>
    configOf(
      [
        withParameters("general_quality", { rubrics: [rubric] }),
        { name: "path", prompt_template: "Reply: a b c\n{agent_data}" },
      ],
      rest,
    );
  const dir = makeProject();
  const callsAfter = async (config: object, ...changes: object[]) => {
    writeFiles(dir, { [CONFIG]: configWith(config), "traces.json": { eval_cases: changes.map(traceWith) } });
    expect((await gradeIn(dir, judge)).results.gate.result).not.toBe("error");
    return judge.calls.splice(0).length;
  };

  expect(await callsAfter({}, {})).toBe(2);
  const same = [
    {},
    { id: "b", time: "2032-02-02T00:00:00Z" },
    { eval_case_id: "renamed", gate: { latency_ms: 9, seeded_events: 1 } },
  ];
  for (const change of same) expect(await callsAfter({ thresholds: { general_quality: 0.5 } }, change)).toBe(0);
  expect(await callsAfter({}, { reply: "Lyon." }, { args: { q: 1 } }, { earlier: "Hello." })).toBe(6);
  // The template shows neither of these.
  expect(await callsAfter({}, { reference: "Lyon" })).toBe(1);
  expect(await callsAfter({}, { session_state: { plan: "paid" } })).toBe(1);
  expect(await callsAfter({ rubric: "Says lyon" }, {})).toBe(1);
  expect(await callsAfter({ gate: { judge: { model: "other" } } }, {})).toBe(2);
  expect(await callsAfter({ gate: { judge: { generation_config: { seed: 1 } } } }, {})).toBe(2);
  expect(await callsAfter({}, {})).toBe(0);
});

test("the agent is always asked, and a verdict serves only the same reply in the same trial", async () => {
  await using judge = await startJudge();
  const replies = ["Paris", "Lyon", "Nice", "Paris", "Lyon", "Nice", "Paris", "Paris", "Nice"];
  await using agent = await startJsonAgent(() => replies.shift() ?? "");
  const config = configOf(["general_quality"], { gate: { agent: agent.config, trials: { min: 3, max: 3 } } });
  const dir = makeProject({ [CONFIG]: config, [DATASET]: [{ prompt: "Where?", reference: "Paris" }] });
  const runOnce = async () => {
    const { results } = await runCommand(dir, ["run"], judge.env);
    const scores = results.gate.cases[0].trials.map((trial) => trial.scores.general_quality_v1.score);
    return [scores, judge.calls.splice(0).map((call) => (writesRubrics(call) ? "rubrics" : call.piece("response")))];
  };
  expect(await runOnce()).toEqual([
    [1, 0, 0],
    ["rubrics", "Paris", "Lyon", "Nice"],
  ]);
  expect(await runOnce()).toEqual([[1, 0, 0], []]);
  expect(await runOnce()).toEqual([[1, 1, 0], ["Paris"]]);
});

test("cases that put the same question to a noisy judge each keep their own judgement", async () => {
  let asked = 0;
  await using judge = await startJudge(() => geminiScores(asked++ % 5 === 4 ? 5 : 3));
  const twins = Array(10).fill(traced("Fine."));
  const strangers = twins.map((_, at) => traced("Fine.", { prompt: `Question ${at}` }));
  const config = configOf([{ name: "tone", prompt_template: "Reply: {response}" }], { thresholds: { tone: 4 } });
  const first = await grade(config, [...twins, ...strangers], judge);
  const second = await gradeIn(first.dir, judge);
  expect([first.verdict, judge.calls.length]).toEqual(["RESULT: FAIL (tone 3.40 < 4.00)", 20]);
  expect(second.scores("tone")).toEqual(first.scores("tone"));
});

test("two runs at once in one folder both keep their judgements", async () => {
  const bothAreAsking = Promise.withResolvers();
  await using judge = await startJudge(async () => {
    if (judge.calls.length === 10) bothAreAsking.resolve();
    await bothAreAsking.promise;
    return undefined;
  });
  const others = { eval_cases: FIVE.map((_, at) => traced(`Another reply, number ${at}.`)) };
  const dir = projectOf(FLUENCY, FIVE, { "others.json": others });
  const both = () =>
    Promise.all(
      ["traces.json", "others.json"].map((file) => spawnCommand(dir, ["grade", "--traces", file], judge.env)),
    );
  await both();
  expect((await both()).map(({ results }) => results.gate.usage.cached_verdicts)).toEqual([5, 5]);
});

test("each sample is kept apart", async () => {
  await using judge = await startJudge(inTurn(geminiScores(1), geminiScores(2), geminiScores(5), geminiScores(4)));
  const sampled = (count: number) => configOf([{ name: "fluency", judge_model_sampling_count: count }]);
  const { dir, scores } = await grade(sampled(2), [FIVE[0]], judge);
  const more = await gradeIn(writeFiles(dir, { [CONFIG]: sampled(4) }), judge);
  expect([scores("fluency"), more.scores("fluency"), more.results.gate.usage.cached_verdicts]).toEqual([[1.5], [3], 2]);
});

test.each([
  ["a failed call", geminiError(400, "No.")],
  ["an invalid answer", geminiScores(99)],
  ["a cut-off answer", geminiSays({ score: 5 }, "MAX_TOKENS")],
])("a red run saves its verdicts, but not %s", async (_, reply) => {
  await using judge = await startJudge((call) => (call.piece("response") === "Three" ? reply : undefined));
  const red = await grade(FLUENCY, FIVE, judge);
  expect([red.code, red.scores("fluency")]).toEqual([1, [2, 5, null, 5, 2]]);
  judge.script = undefined;
  judge.calls.length = 0;
  const rerun = await gradeIn(red.dir, judge);
  expect([rerun.code, rerun.scores("fluency"), judge.calls.length]).toEqual([0, [2, 5, 2, 5, 2], 1]);
  expect(rerun.reasons("fluency")[0]).toBe(red.reasons("fluency")[0]);
});

test("a corrupt entry is a miss", async () => {
  await using judge = await startJudge();
  const { dir } = await grade(FLUENCY, FIVE, judge);
  const file = join(dir, CACHE);
  const whole = readFileSync(file, "utf8");
  for (const [damaged, misses] of [
    [whole.slice(0, -10), 1],
    [whole.replaceAll(":2}", ":5}"), 3],
    [Buffer.alloc(999, 0xff), 5],
  ] as const) {
    writeFileSync(file, damaged);
    const run = await gradeIn(dir, judge);
    expect([run.scores("fluency"), run.results.gate.usage.judge.calls]).toEqual([[2, 5, 2, 5, 2], misses]);
    expect((await gradeIn(dir, judge)).results.gate.usage.judge.calls).toBe(0);
  }
});

test("the cache stays under 32 MiB by dropping its oldest entries", async () => {
  await using judge = await startJudge();
  const old = Array.from({ length: 40 }, (_, at) => `old${at} 0 "${"x".repeat(2 ** 20)}"\n`).join("");
  const dir = projectOf(FLUENCY, FIVE, { [CACHE]: old });
  await gradeIn(dir, judge);
  expect(statSync(join(dir, CACHE)).size).toBeLessThanOrEqual(32 * 2 ** 20);
  expect(
    readFileSync(join(dir, CACHE), "utf8")
      .match(/^old\d+/gm)
      ?.at(0),
  ).toBe("old17");
  expect((await gradeIn(dir, judge)).results.gate.usage.cached_verdicts).toBe(5);
});

test("--no-cache neither writes nor reads, and an answer that quotes a secret is not kept", async () => {
  await using judge = await startJudge(inTurn(undefined, geminiScores(2, `It shows ${DUMMY_KEY}.`)));
  const dir = projectOf(FLUENCY, [FIVE[0]]);
  await gradeIn(dir, { env: judge.env, args: ["--no-cache"] });
  await gradeIn(dir, judge);
  expect(existsSync(join(dir, CACHE))).toBe(false);
  await gradeIn(dir, judge);
  await gradeIn(dir, { env: judge.env, args: ["--no-cache"] });
  expect([existsSync(join(dir, CACHE)), judge.calls.length]).toEqual([true, 4]);
});

test("a judgement that may depend on the date is not reused on another day", async () => {
  await using judge = await startJudge();
  const dir = projectOf(configOf(["response_quality"]), []);
  for (const date of ["2027-01-04", "2027-01-04", "2027-01-05"]) {
    writeFiles(dir, {
      "traces.json": { eval_cases: ["It left yesterday.", "Paris."].map((reply) => traced(reply, { gate: { date } })) },
    });
    await gradeIn(dir, judge);
  }
  expect(judge.calls.map((call) => call.piece("response")).sort()).toEqual([
    "It left yesterday.",
    "It left yesterday.",
    "Paris.",
  ]);
});
