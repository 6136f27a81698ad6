import { type Bars, lowerIsBetter, type MetricInfo, RULES, type Rule } from "../model/bars.ts";
import { type SideTally, scoresOf, type Tally } from "../model/tally.ts";
import {
  type Check,
  casesMissing,
  checkDrop,
  checkEachCase,
  checkMean,
  checkPassRate,
  type Limit,
  meets,
  type ScoredCase,
} from "./checks.ts";
import { type Comparison, compareRuns, scoredPairs } from "./comparison.ts";
import { interval, mean, noiseOfMean, variance } from "./statistics.ts";

export type Result = "pass" | "fail" | "error" | "not-gated";

export interface MetricVerdict {
  name: string;
  num_cases_total: number;
  num_cases_valid: number;
  num_cases_error: number;
  mean_score: number | null;
  stdev_score: number | null;
  pass_rate: number | null;
  interval: [number, number] | null;
  /** Null when there was nothing to check. */
  passed: boolean | null;
  checks: Check[];
  errored: number[];
  /** Cases that miss a bar in every trial. */
  failing: number[];
  /** Cases that meet it in some trials and miss it in others. */
  unsteady: number[];
}

export interface Verdict {
  result: Result;
  /** Whether another trial could well change the result. */
  close: boolean;
  /** The most that any case had. */
  trials: number;
  metrics: MetricVerdict[];
  comparison?: Comparison;
}

export function scoredCases(run: SideTally, metric: number): ScoredCase[] {
  return run.cases.flatMap((tally, index) => {
    const scores = scoresOf(tally, metric);
    return scores ? [{ case: index, scores, mean: mean(scores) }] : [];
  });
}

/** What one case must meet to count as passing. */
function passLimit(bars: Bars): Limit | undefined {
  if (bars.threshold !== undefined) return { bar: bars.threshold, isCeiling: false };
  return bars.max_mean === undefined ? undefined : { bar: bars.max_mean, isCeiling: true };
}

interface Against {
  baseline: SideTally;
  comparison: Comparison;
}

function runCheck(
  rule: Rule,
  bar: number,
  metric: MetricInfo,
  cases: ScoredCase[],
  run: SideTally,
  against?: Against,
): Check {
  const notChecked = (reason: string): Check => ({
    rule,
    bar,
    value: null,
    status: "not-checked",
    close: false,
    cases: [],
    reason,
  });
  if (cases.length === 0) return notChecked("no case has a score");
  if (rule === "threshold" || rule === "max_mean") return checkMean(rule, bar, cases);
  if (rule === "min_case") return checkEachCase(bar, cases);
  if (rule === "min_pass_rate") {
    const limit = passLimit(metric.bars);
    return limit ? checkPassRate(bar, limit, cases) : notChecked("there is no threshold");
  }
  if (!against) return notChecked("there is no baseline");
  const reason = against.comparison.metrics.find(({ name }) => name === metric.name)?.not_comparable;
  if (reason) return notChecked(`not comparable: ${reason}`);
  return checkDrop(
    bar,
    scoredPairs(metric.name, against.baseline, run, against.comparison.pairs),
    lowerIsBetter(metric),
  );
}

function allPassed(checks: Check[]): boolean | null {
  const checked = checks.filter((check) => check.status !== "not-checked");
  return checked.length === 0 ? null : checked.every((check) => check.status === "passed");
}

function judgeMetric(metric: MetricInfo, at: number, run: SideTally, against?: Against): MetricVerdict {
  const { name } = metric;
  // A part of the cases says nothing about the whole.
  const bars = run.shard ? {} : metric.bars;
  const cases = scoredCases(run, at);
  const means = cases.map((scored) => scored.mean);
  const scored = new Set(cases.map((item) => item.case));
  const errored = [...run.cases.keys()].filter((index) => !scored.has(index));
  const checks = RULES.flatMap((rule) =>
    bars[rule] === undefined ? [] : runCheck(rule, bars[rule], metric, cases, run, against),
  );

  const limit = passLimit(bars);
  const caseLimit = limit ?? (bars.min_case === undefined ? undefined : { bar: bars.min_case, isCeiling: false });
  const trialsMet = (item: ScoredCase): number =>
    item.scores.filter((score) => !caseLimit || meets(score, caseLimit)).length;
  const isUnsteady = (item: ScoredCase): boolean => trialsMet(item) > 0 && trialsMet(item) < item.scores.length;
  const hasScores = cases.length > 0;
  return {
    name,
    num_cases_total: run.cases.length,
    num_cases_valid: cases.length,
    num_cases_error: errored.length,
    mean_score: hasScores ? mean(means) : null,
    stdev_score: cases.length > 1 ? Math.sqrt(variance(means)) : null,
    pass_rate: limit && hasScores ? (cases.length - casesMissing(cases, limit).length) / cases.length : null,
    interval: hasScores ? interval(mean(means), noiseOfMean(cases.map((item) => item.scores))) : null,
    passed: errored.length > 0 ? false : allPassed(checks),
    checks,
    errored,
    failing: cases.filter((item) => trialsMet(item) === 0).map((item) => item.case),
    unsteady: cases.filter(isUnsteady).map((item) => item.case),
  };
}

function resultOf(run: SideTally, metrics: MetricVerdict[]): Result {
  const isEmpty = metrics.length === 0 || (run.cases.length === 0 && !run.shard);
  if (run.stopped !== undefined || isEmpty || metrics.some((metric) => metric.errored.length > 0)) return "error";
  if (metrics.some((metric) => metric.passed === false)) return "fail";
  return metrics.some((metric) => metric.passed) ? "pass" : "not-gated";
}

export function decide({ change: run, base: baseline }: Tally): Verdict {
  const against = baseline && { baseline, comparison: compareRuns(baseline, run) };
  const metrics = run.metrics.map((metric, at) => judgeMetric(metric, at, run, against));
  const result = resultOf(run, metrics);
  const checks = metrics.flatMap((metric) => metric.checks);
  const isLost = result === "error" || checks.some((check) => check.status === "missed" && !check.close);
  return {
    result,
    close: !isLost && checks.some((check) => check.close),
    trials: run.cases.reduce((most, tally) => Math.max(most, tally.trials.length), 0),
    metrics,
    comparison: against?.comparison,
  };
}
