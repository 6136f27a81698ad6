import {
  BASE_RULES,
  type Bars,
  barsByTag,
  isBaseRule,
  isGated,
  likelyRange,
  limitWithTags,
  type MetricInfo,
  passLimit,
  RULES,
  type Rule,
} from "../model/bars.ts";
import { isUntouched } from "../model/replay.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { allScoresOf, hasErrorOn } from "../model/trials.ts";
import { type Check, casesMissing, checkMean, checkPassRate, notChecked, type ScoredCase } from "./checks.ts";
import { type Drop, dropOf } from "./drop.ts";
import { checkEachCase } from "./each-case.ts";
import { passesOf } from "./evidence.ts";
import { scoredCase, scoredCases, withTag } from "./scores.ts";
import { intervalOfMean, mean, type Noise, noiseOfMean, noiseWithHistory, variance } from "./statistics.ts";
import type { SortedTally } from "./suspects.ts";

/** In a smaller suite, a few cases whose history misleads would be too much of the whole. */
export const CASES_TO_TRUST_HISTORY = 20;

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
  /** The cases that the metric does not apply to, if there are any. */
  skipped?: number[];
  /** Cases that miss a bar in every trial. */
  failing: number[];
  /** Cases that meet it in some trials and miss it in others. */
  unsteady: number[];
}

/** The figures that agents-cli sums a metric up with, in its order. */
export const COUNTS = ["num_cases_total", "num_cases_valid", "num_cases_error"] as const;
export const STATISTICS = ["mean_score", "stdev_score", "pass_rate"] as const;

/** A metric's bars held against its scores. */
export interface Checked {
  cases: ScoredCase[];
  noise: Noise | undefined;
  checks: Check[];
  drops: Drop[];
}

function noiseOf({ change, history }: Tally, at: number, cases: ScoredCase[]): Noise | undefined {
  const pasts = cases.map((scored) => history?.scores[at]?.[scored.case]);
  // An untouched case has its history's mean, which is as sure as that many trials make it.
  const trials = cases.map(
    ({ case: index, scores }, place) => (isUntouched(change.cases[index]) && pasts[place]) || scores,
  );
  const known = pasts.filter((scores) => scores && scores.length > 2).length;
  return known >= CASES_TO_TRUST_HISTORY ? noiseWithHistory(trials, pasts) : noiseOfMean(trials);
}

const withEveryAttempt = ({ change }: Tally, at: number, cases: ScoredCase[]): ScoredCase[] =>
  cases.map(({ case: index }) => scoredCase(index, allScoresOf(change.cases[index] as CaseTally, at)));

/** `isLast` tells that no further trial is to come. */
export function checkMetric(tally: SortedTally, at: number, isLast: boolean): Checked {
  const { change } = tally;
  // A part of the cases says nothing about the whole.
  const bars: Bars = change.shard ? {} : (change.metrics[at] as MetricInfo).bars;
  const cases = scoredCases(change, at);
  const noise = cases.length > 0 ? noiseOf(tally, at, cases) : undefined;
  const baseRules = cases.length > 0 ? BASE_RULES.filter((rule) => bars[rule] !== undefined) : [];
  const drops = baseRules.map((rule) => dropOf(tally, at, rule, cases, isLast));
  const checksOf = ([tag, own]: [string | undefined, Bars]): Check[] => {
    const held = withTag(change, cases, tag);
    // The cases that were chosen need not include any that the bar is about.
    if (held.length === 0 && change.chosen_from) return [];
    const check = (rule: Rule, bar: number): Check => {
      if (held.length === 0) return notChecked(rule, bar, "no case has a score");
      if (rule === "threshold" || rule === "max_mean")
        return checkMean(rule, bar, held, tag === undefined ? noise : noiseOf(tally, at, held));
      if (rule === "min_case") return checkEachCase(tally, at, tag, bar);
      if (isBaseRule(rule)) return (drops[baseRules.indexOf(rule)] as Drop).check;
      const limit = passLimit(own) ?? passLimit(bars);
      return limit ? checkPassRate(bar, limit, held) : notChecked(rule, bar, "there is no threshold");
    };
    return RULES.flatMap((rule) => (own[rule] === undefined ? [] : { ...check(rule, own[rule]), ...(tag && { tag }) }));
  };
  return { cases, noise, drops, checks: barsByTag(bars).flatMap(checksOf) };
}

function allPassed(checks: Check[]): boolean | null {
  if (checks.some(({ status }) => status === "missed")) return false;
  return checks.length > 0 && checks.every(({ status }) => status === "passed") ? true : null;
}

export function describeMetric(tally: Tally, at: number, { cases, noise, checks }: Checked): MetricVerdict {
  const { change } = tally;
  const metric = change.metrics[at] as MetricInfo;
  const bars = change.shard ? {} : metric.bars;
  const means = cases.map((scored) => scored.mean);
  const scored = new Set(cases.map((item) => item.case));
  const unscored = [...change.cases.keys()].filter((index) => !scored.has(index) && !change.cases[index]?.quarantine);
  const isError = (index: number): boolean => hasErrorOn(change.cases[index] as CaseTally, at);
  const [errored, skipped] = [unscored.filter(isError), unscored.filter((index) => !isError(index))];
  const limit = passLimit(bars);
  const records = withEveryAttempt(tally, at, isGated({ bars }) ? cases : []).flatMap(({ case: index, scores }) => {
    const eachLimit = limitWithTags(bars, change.cases[index]?.tags);
    return eachLimit ? { index, ...passesOf(scores, eachLimit) } : [];
  });
  const trials = cases.map(({ scores }) => scores);
  const hasScores = cases.length > 0;
  return {
    name: metric.name,
    num_cases_total: change.cases.length,
    num_cases_valid: cases.length,
    num_cases_error: errored.length,
    mean_score: hasScores ? mean(means) : null,
    stdev_score: cases.length > 1 ? Math.sqrt(variance(means)) : null,
    pass_rate: limit && hasScores ? (cases.length - casesMissing(cases, limit).length) / cases.length : null,
    interval: hasScores ? intervalOfMean(trials, noise, likelyRange(metric, trials.flat())) : null,
    passed: errored.length > 0 ? false : allPassed(checks),
    checks,
    errored,
    ...(skipped.length > 0 && { skipped }),
    failing: records.filter(({ passed }) => passed === 0).map(({ index }) => index),
    unsteady: records.filter(({ passed, of }) => passed > 0 && passed < of).map(({ index }) => index),
  };
}
