// How often a close call on the mean goes the wrong way.
import type { TrialSettings } from "../src/gate/trial-plan.ts";
import { type Dice, rates, type Situation, seeded, simulateRun } from "./simulation.ts";
import { mixed, steady, suiteWithMean } from "./suites.ts";
import { header, percent, row } from "./timing.ts";

const RUNS = Number(process.env.RUNS ?? 4000);
/** Five whole rounds at most, with no history and no floor. Each row must be wrong no more often than under these. */
const PLAIN: TrialSettings = { min: 1, max: 5 };

function flagUnless(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? "" : ": MISSED";
}

function threshold(label: string, change: Dice[], trueMean: number, bar = 4): void {
  const ratesOf = (more: Partial<Situation>) => {
    const { blocked, attempts } = rates(RUNS, 1, () => ({ change, bars: { threshold: bar }, ...more }));
    return { wrong: trueMean >= bar ? blocked : 1 - blocked, attempts };
  };
  const plain = ratesOf({ trials: PLAIN });
  // Two standard errors of the difference, which chance alone explains.
  const slack = 2 * Math.sqrt((2 * Math.max(plain.wrong, 1 / RUNS)) / RUNS);
  const withHistory = ratesOf({ history: { agent: change, scores: 10 } });
  // Every case is played once whatever is known, so where a quarter fewer would be under one, it is of the repeats.
  const most = plain.attempts * 0.75 >= 1 ? plain.attempts * 0.75 : 1 + (plain.attempts - 1) * 0.75;
  const isCheap = (given: typeof plain): boolean =>
    given !== withHistory || change.length < 30 || given.attempts <= most;
  const cells = [plain, ratesOf({}), withHistory].map(
    (given) =>
      `${percent(Math.abs(given.wrong))} at ${given.attempts.toFixed(2)}${flagUnless(given.wrong <= plain.wrong + slack && isCheap(given))}`,
  );
  row(label, trueMean.toFixed(1), bar, percent(Math.abs(ratesOf({ trials: { max: 1 } }).wrong)), ...cells);
}

header("Suite", "True mean", "Bar", "One trial", "`max-trials: 5`", "Default", "Default, with history");
for (const mean of [4.3, 3.7, 4.8]) threshold("10 cases, 4 unsteady", mixed(10, mean), mean);
threshold("10 cases, 4 unsteady, 6 at the bar", suiteWithMean(3.7, steady(6, 4), 4), 3.7);
threshold("10 steady cases", steady(10, 5), 5);
for (const cases of [30, 100])
  for (const mean of [4.3, 3.7]) threshold(`${cases} cases, 40% unsteady`, mixed(cases, mean), mean);
for (const mean of [4.3, 3.7]) threshold("10 cases, all unsteady", suiteWithMean(mean, [], 10), mean);
for (const mean of [0.9, 0.7])
  threshold("10 cases scored 0 or 1, 4 unsteady", suiteWithMean(mean, steady(6, 1), 4, [0, 1]), mean, 0.8);
for (const mean of [4.5, 3.5]) threshold("3 cases, all unsteady", suiteWithMean(mean, [], 3), mean);

/** The share of changes that are still blocked after each press of "re-run". */
function blockedThroughReruns(change: Dice[], reruns: number): number[] {
  const random = seeded(3);
  const blocked = Array(reruns + 1).fill(0);
  for (let run = 0; run < RUNS; run++) {
    let after: Situation["after"];
    for (let press = 0; press <= reruns; press++) {
      after = simulateRun({ change, bars: { threshold: 4 }, after }, random);
      if (after.verdict.result === "pass") break;
      blocked[press] += 1 / RUNS;
    }
  }
  return blocked;
}

header("Three coin-flip cases, half a point under the bar", "Blocked", "Target");
const [atFirst = 0, ...later] = blockedThroughReruns(suiteWithMean(3.5, [], 3), 4);
row("One run", percent(atFirst), `93%${flagUnless(atFirst >= 0.93)}`);
row("Through four re-runs", percent(later.at(-1) ?? 0), `88%${flagUnless((later.at(-1) ?? 0) >= 0.88)}`);

function drop(label: string, before: Dice[], change: Dice[], bar: number, trueDrop: number): void {
  const known: Partial<Situation>[] = [
    { history: { agent: before, scores: 1 } },
    { history: { agent: before, scores: 10 }, base: before },
    { base: before },
  ];
  const cells = known.map((more) => {
    const { blocked, attempts } = rates(RUNS / 4, 2, () => ({ change, bars: { max_drop: bar }, ...more }));
    return `${percent(blocked)} at ${attempts.toFixed(2)}${flagUnless(trueDrop > 0 || blocked <= 0.06)}`;
  });
  row(label, trueDrop.toFixed(1), bar, ...cells);
}

header("Suite", "True drop", "`max_drop`", "One score alone", "History", "Live");
const unchanged: [string, Dice[], number][] = [
  ["10 cases, 4 unsteady", mixed(10, 4.3), 0.3],
  ["10 cases, 4 unsteady", mixed(10, 4.3), 0],
  ["10 cases, all unsteady", suiteWithMean(3.5, [], 10), 0],
  ["10 cases, mostly failing", suiteWithMean(2.4, [], 10), 0],
  ["3 cases, all unsteady", suiteWithMean(3.5, [], 3), 0],
  ["100 cases, 40% unsteady", mixed(100, 4.3), 0],
];
for (const [label, suite, bar] of unchanged) drop(label, suite, suite, bar, 0);
drop("10 cases, 4 unsteady", mixed(10, 4.8), mixed(10, 3.7), 0.3, 1.1);
drop("30 cases, 40% unsteady", mixed(30, 4.3), mixed(30, 3.7), 0.3, 0.6);
drop("3 steady cases", steady(3, 5), [...steady(2, 2), ...steady(1, 5)], 0.3, 2);
