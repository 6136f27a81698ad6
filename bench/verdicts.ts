import { type Coin, rates, seeded, simulateRun, steady, suiteWithMean } from "./simulation.ts";
import { header, row } from "./timing.ts";

const RUNS = 4000;
const ONCE = { min: 1, max: 1 };
const DEFAULT = { min: 1, max: 5 };

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const meanOf = (suite: Coin[]): number =>
  suite.reduce((sum, c) => sum + c.low + (c.high - c.low) * c.chance, 0) / suite.length;

/** Four cases in ten are unsteady. Under the bar, two in ten always score 2. */
function mixed(cases: number, trueMean: number): Coin[] {
  const broken = trueMean < 4 ? cases / 5 : 0;
  return suiteWithMean(trueMean, [...steady(cases * 0.6 - broken, 5), ...steady(broken, 2)], cases * 0.4);
}

interface Target {
  /** As a share of a single run's wrong verdicts. */
  wrong: number;
  trials: number;
}

function threshold(label: string, suite: Coin[], bar: number, target?: Target, trials = DEFAULT): void {
  const [single, gate] = [ONCE, trials].map((range) => {
    const random = seeded(1);
    const { failed, trials: spent } = rates(RUNS, () => simulateRun(suite, { threshold: bar }, range, random).verdict);
    return { wrong: meanOf(suite) >= bar ? failed : 1 - failed, spent };
  });
  const isMet = target && gate.wrong <= single.wrong * target.wrong && gate.spent <= target.trials;
  if (target && !isMet) process.exitCode = 1;
  row(
    label,
    meanOf(suite).toFixed(2),
    bar,
    percent(single.wrong),
    percent(gate.wrong),
    `${gate.spent.toFixed(2)}${target && !isMet ? " MISSES ITS TARGET" : ""}`,
  );
}

header("Suite", "True mean", "Bar", "Wrong, one run", "Wrong, the gate", "Trials");
threshold("10 cases, 4 unsteady", mixed(10, 4.3), 4, { wrong: 0.2, trials: 3.5 });
threshold("10 cases, 4 unsteady", mixed(10, 3.7), 4, { wrong: 0.2, trials: 3.5 });
threshold("10 cases, 4 unsteady, 6 at the bar", suiteWithMean(3.7, steady(6, 4), 4), 4);
threshold("10 cases, 4 unsteady", mixed(10, 4.8), 4, { wrong: 0, trials: 1.25 });
threshold("10 steady cases", steady(10, 5), 4, { wrong: 0, trials: 1 });
for (const cases of [30, 100])
  for (const mean of [4.3, 3.7]) threshold(`${cases} cases, 40% unsteady`, mixed(cases, mean), 4);
for (const mean of [4.3, 3.7]) threshold("10 cases, all unsteady", suiteWithMean(mean, [], 10), 4);
for (const mean of [0.9, 0.7])
  threshold("10 cases scored 0 or 1, 4 unsteady", suiteWithMean(mean, steady(6, 1), 4, [0, 1]), 0.8);
for (const mean of [4.5, 3.5]) threshold("3 cases, all unsteady", suiteWithMean(mean, [], 3), 4);
threshold("the same, `trials: { min: 3, max: 10 }`", suiteWithMean(3.5, [], 3), 4, undefined, { min: 3, max: 10 });

function drop(label: string, before: Coin[], after: Coin[], bar: number): void {
  const cells = [1, 3].flatMap((baselineTrials) => {
    const random = seeded(2);
    const { failed, trials } = rates(RUNS, () => {
      const baseline = simulateRun(before, {}, { min: baselineTrials, max: baselineTrials }, random).run;
      return simulateRun(after, { max_drop: bar }, DEFAULT, random, baseline).verdict;
    });
    if (before === after && failed > 0.05) process.exitCode = 1;
    return [percent(failed), trials.toFixed(2)];
  });
  row(label, (meanOf(before) - meanOf(after)).toFixed(2), bar, ...cells);
}

header("Suite", "True drop", "`max_drop`", "Red, baseline of 1 trial", "Trials", "Red, baseline of 3", "Trials");
const unchanged: [string, Coin[], number][] = [
  ["10 cases, 4 unsteady", mixed(10, 4.3), 0.3],
  ["10 cases, 4 unsteady", mixed(10, 4.3), 0],
  ["10 cases, all unsteady", suiteWithMean(3.5, [], 10), 0],
  ["10 cases, mostly failing", suiteWithMean(2.4, [], 10), 0],
  ["3 cases, all unsteady", suiteWithMean(3.5, [], 3), 0],
  ["100 cases, 40% unsteady", mixed(100, 4.3), 0],
];
for (const [label, suite, bar] of unchanged) drop(label, suite, suite, bar);
drop("10 cases, 4 unsteady", mixed(10, 4.8), mixed(10, 3.7), 0.3);
drop("30 cases, 40% unsteady", mixed(30, 4.3), mixed(30, 3.7), 0.3);
drop("3 steady cases", steady(3, 5), [...steady(2, 2), ...steady(1, 5)], 0.3);
