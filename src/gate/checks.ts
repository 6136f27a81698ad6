import type { Limit, Rule } from "../model/bars.ts";
import {
  atLeast,
  interval,
  isClearOf,
  mean,
  meets,
  type Noise,
  noiseBetween,
  noiseOfChange,
  straddles,
} from "./statistics.ts";

/** One bad reply can be chance. This many in a row, and nothing else, is taken as the case's nature. */
export const TRIALS_TO_CONVICT = 3;
const CASES_TO_TRUST_TWO_TRIALS = 20;
const LEVEL_TO_STOP_EARLY = 0.998;

export interface Check {
  rule: Rule | "max_broken";
  /** Set when the bar is for the cases with this tag. */
  tag?: string;
  bar: number;
  /** What was compared with the bar. */
  value: number | null;
  status: "passed" | "missed" | "not-checked";
  /** Whether more trials could well change the status. */
  close: boolean;
  /** The cases on the wrong side of the bar. */
  cases: number[];
  /** Why it was not checked, or why there was nothing to check. */
  reason?: string;
}

export interface ScoredPair {
  case: number;
  before: number[];
  after: number[];
}

export interface ScoredCase {
  case: number;
  scores: number[];
  mean: number;
}

export const notChecked = (rule: Check["rule"], bar: number, reason: string): Check => ({
  rule,
  bar,
  value: null,
  status: "not-checked",
  close: false,
  cases: [],
  reason,
});

const statusOf = (passed: boolean): Check["status"] => (passed ? "passed" : "missed");
export const casesMissing = (cases: ScoredCase[], limit: Limit): number[] =>
  cases.filter((scored) => !meets(scored.mean, limit)).map((scored) => scored.case);

export function checkMean(
  rule: "threshold" | "max_mean",
  bar: number,
  cases: ScoredCase[],
  noise: Noise | undefined,
): Check {
  const limit = { bar, isCeiling: rule === "max_mean" };
  const value = mean(cases.map((scored) => scored.mean));
  const trials = cases.map((scored) => scored.scores);
  const scores = trials.flat();
  // A score that equals the bar meets it. So when the mean misses, such scores show that it might not have.
  const isMixed = straddles(bar, scores) || (!meets(value, limit) && scores.some((score) => meets(score, limit)));
  // A few cases can agree twice by chance, which would pass for no noise at all.
  const agreesTooSoon =
    noise?.standardError === 0 &&
    trials.some((scores) => scores.length === 2) &&
    cases.length < CASES_TO_TRUST_TWO_TRIALS;
  const close = isMixed && (agreesTooSoon || !isClearOf(bar, value, noise));
  return { rule, bar, value, status: statusOf(meets(value, limit)), close, cases: casesMissing(cases, limit) };
}

/** Whether more trials could hardly put the case on the other side of the limit. */
export function isSettled({ scores, mean: value }: ScoredCase, limit: Limit): boolean {
  const met = scores.filter((score) => meets(score, limit)).length;
  if (met === scores.length) return true;
  return met === 0 ? scores.length >= TRIALS_TO_CONVICT : isClearOf(limit.bar, value, noiseBetween(scores));
}

/** How many cases surely miss the limit, and how many might, those among them. */
function countMisses(cases: ScoredCase[], limit: Limit): { sure: number; possible: number } {
  const open = cases.filter((scored) => !isSettled(scored, limit)).length;
  const sure = cases.filter((scored) => !meets(scored.mean, limit) && isSettled(scored, limit)).length;
  return { sure, possible: sure + open };
}

export function checkEachCase(bar: number, cases: ScoredCase[]): Check {
  const limit = { bar, isCeiling: false };
  const under = casesMissing(cases, limit);
  const { sure, possible } = countMisses(cases, limit);
  const value = cases.reduce((lowest, scored) => Math.min(lowest, scored.mean), Number.POSITIVE_INFINITY);
  return {
    rule: "min_case",
    bar,
    value,
    status: statusOf(under.length === 0),
    close: sure === 0 && possible > 0,
    cases: under,
  };
}

export function checkPassRate(bar: number, limit: Limit, cases: ScoredCase[]): Check {
  const rateWith = (misses: number): number => (cases.length - misses) / cases.length;
  const missing = casesMissing(cases, limit);
  const { sure, possible } = countMisses(cases, limit);
  const value = rateWith(missing.length);
  const close = atLeast(rateWith(sure), bar) !== atLeast(rateWith(possible), bar);
  return { rule: "min_pass_rate", bar, value, status: statusOf(atLeast(value, bar)), close, cases: missing };
}

/** Whether a drop is larger than the bar allows, by more than a rounding error. */
export const exceeds = (drop: number, bar: number): boolean => drop > bar + 1e-9;

/** Missed only when the drop is larger than allowed and also larger than the noise of the two runs. */
export function checkDrop(bar: number, pairs: ScoredPair[], lowerIsBetter: boolean): Check {
  const drops = pairs.map(({ before, after }) => (mean(before) - mean(after)) * (lowerIsBetter ? -1 : 1));
  const value = mean(drops);
  const noise = noiseOfChange(pairs.map(({ before, after }) => [before, after]));
  const isTooLarge = (drop: number): boolean => exceeds(drop, bar);
  const isAboveZero = (given: Noise | undefined): boolean => (interval(value, given)?.[0] ?? 0) > 0;
  const missed = isTooLarge(value) && isAboveZero(noise);
  const cases = pairs.filter((_, index) => isTooLarge(drops[index] ?? 0)).map((pair) => pair.case);
  // Each trial is another look, and so another chance of a false alarm. A regression is final only once it has held
  // for a few trials, and not on the strength of a few cases that a baseline of one trial may have got by luck.
  const hasHeld = pairs.every(({ after }) => after.length >= TRIALS_TO_CONVICT);
  const isNoFluke = pairs.every(({ before }) => before.length > 1) || isAboveZero(noiseBetween(drops));
  const isConfirmed = missed && hasHeld && isNoFluke && isClearOf(0, value, noise, LEVEL_TO_STOP_EARLY);
  const isClear = isClearOf(bar, value, noise) && (isConfirmed || !isTooLarge(value));
  const check = { rule: "max_drop", bar, close: cases.length > 0 && !isClear, cases } as const;
  if (noise || !isTooLarge(value)) return { ...check, value, status: statusOf(!missed) };
  return {
    ...check,
    value: null,
    status: "not-checked",
    reason: "one case with so few trials shows no noise to measure its drop against. Allow more trials",
  };
}
