// Finished runs that are made from scores alone, and every report of them.
import * as fc from "fast-check";
import { historyFor } from "../../src/gate/history.ts";
import { decide } from "../../src/gate/verdict.ts";
import { numberIn } from "../../src/model/trials.ts";
import { noSpending } from "../../src/model/usage.ts";
import { runCommand } from "../support/command.ts";

/** `run` in this process, in a workspace of `startSuite`. */
export const runInSuite = (suite, ...flags: string[]) => runCommand(suite.dir, ["run", ...flags], suite.gemini.env);

export const casesIn = (page: string) => JSON.parse(/<script id="data"[^>]*>(.*?)<\/script>/s.exec(page)[1]).cases;

function scoreOf(value) {
  if (value === "error") return { failure: { who: "metric", kind: "crash", message: "It crashed." } };
  return value === "skip" ? { skip: "It has no reference" } : { score: value, explanation: `It scored ${value}.` };
}

const attemptOf = (values) => ({
  transcript: { turns: [], reply: { role: "model", parts: [{ text: `Reply ${values}` }] } },
  scores: values.map(scoreOf),
});

/**
 * Each case has a list of attempts for `now`, and may have one for `past` and for `base`. An attempt has a number, "error"
 * or "skip" for each metric. The rest of a case, and of the settings, goes into the run as it is.
 */
export function evaluationOf({ metrics, cases, trust = undefined, ...settings }) {
  const talliesOf = (side, some = cases) =>
    some.map(({ now, past, base, ...rest }) => {
      const [key, trials] = [rest.id ?? rest.prompt, { now, past, base }[side] ?? []];
      const values = trials.map((scores) => scores.map(scoreOf).map(numberIn));
      return { ...rest, key, wording: key, content: key, file: "cases.json", trials: values };
    });
  const runOf = (side, some) => ({
    ...{ metrics, cases: talliesOf(side, some), usage: noSpending(), created_at: "", duration_ms: 0 },
    read: (index) => ({
      testCase: { id: some[index].id, history: [], opening: { parts: [{ text: some[index].prompt ?? "Hello" }] } },
      attempts: some[index][side].map(attemptOf),
      baseAttempts: side === "now" ? some[index].base?.map(attemptOf) : undefined,
    }),
  });
  const base = cases.some((item) => item.base)
    ? { state: "ready" as const, trust, cases: talliesOf("base") }
    : undefined;
  const run = { ...runOf("now", cases), base, ...settings };
  const known = cases.filter((item) => item.past);
  const baseline = known.length > 0 ? { run: runOf("past", known), label: "main" } : undefined;
  const verdict = decide({ change: run, base, history: baseline && historyFor(baseline.run, run) });
  return { run, verdict, baseline, notices: [], command: { subcommand: "run", flags: [] } };
}

/** A run in which each case passed with the first of its pair and now fails with the second: a `text`, and a call's `args`. */
export function changeBetween(pairs) {
  const [past, now] = [5, 1].map((score) => Array(6).fill([score]));
  const cases = pairs.map((_, at) => ({ id: `c${at}`, past, base: past, now }));
  const evaluation = evaluationOf({ metrics: [{ name: "tone", bars: { threshold: 4 } }], cases, max_broken: 0 });
  const saying = (attempts, { text = "Done.", args }) => {
    const reply = { role: "model", parts: [{ text }] };
    const call = args ? [{ role: "model", parts: [{ function_call: { name: "refund", args } }] }] : [];
    const turns = [[...call, reply].map((content) => ({ author: "agent", content }))];
    return attempts?.map((attempt) => ({ ...attempt, transcript: { turns, reply } }));
  };
  for (const [side, run] of [evaluation.baseline.run, evaluation.run].entries()) {
    const { read } = run;
    run.read = (index) => {
      const [{ testCase, attempts, baseAttempts }, pair] = [read(index), pairs[index]];
      return { testCase, attempts: saying(attempts, pair[side]), baseAttempts: saying(baseAttempts, pair[0]) };
    };
  }
  return evaluation;
}

const habit = fc.constantFrom([5], [5], [5], [4], [3], [1], [1], [5, 1], [1, 5, 5], [3, 1]);
/** A side's attempts: each metric repeats its habit. */
const attempts = (least: number) =>
  fc
    .tuple(fc.integer({ min: least, max: 6 }), habit, habit)
    .map(([length, ...habits]) => Array.from({ length }, (_, trial) => habits.map((one) => one[trial % one.length])));
const sometimes = <T>(value: fc.Arbitrary<T>, oneIn: number) =>
  fc.oneof({ arbitrary: value, weight: 1 }, { arbitrary: fc.constant(undefined), weight: oneIn - 1 });
const bars = fc.record({
  threshold: fc.option(fc.constantFrom(2, 4), { nil: undefined }),
  min_case: sometimes(fc.constant(3), 5),
  max_drop: sometimes(fc.constant(0), 2),
  tags: sometimes(fc.constant({ critical: { min_case: 4.5 } }), 5),
});
const randomCase = fc.record({
  now: attempts(1),
  past: fc.option(attempts(3), { nil: undefined }),
  base: sometimes(attempts(2), 3),
  gap: sometimes(fc.constantFrom("error", "skip"), 12),
  quarantine: sometimes(fc.constant("Flaky"), 15),
  tags: sometimes(fc.constant(["critical"]), 3),
  isAccepted: sometimes(fc.constant(true), 12),
});

/** What `evaluationOf` takes: up to 8 cases, named c0 to c7, on two metrics. */
export const randomRuns = fc
  .tuple(
    bars,
    bars,
    fc.array(randomCase, { minLength: 1, maxLength: 8 }),
    sometimes(fc.constant(0), 2),
    sometimes(fc.constant("it is set"), 2),
  )
  .map(([tone, facts, cases, max_broken, trust]) => ({
    metrics: Object.entries({ tone, facts }).map(([name, bars]) => ({ name, bars })),
    cases: cases.map(({ gap, isAccepted, now, ...rest }, index) => ({
      ...rest,
      id: `c${index}`,
      now: now.map(([first, second]) => [first, gap ?? second]),
    })),
    accepted: [{ is_new: true, reason: "Meant", cases: [...cases.keys()].filter((at) => cases[at].isAccepted) }],
    max_broken,
    trust,
  }));
