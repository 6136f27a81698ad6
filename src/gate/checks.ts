import type { Limit, Rule } from "../model/bars.ts";
import type { Pair } from "./evidence.ts";
import { atLeast, isClearOf, mean, meets, type Noise, noiseBetween, straddles } from "./statistics.ts";

/** One bad reply can be chance. This many in a row, and nothing else, is taken as the case's nature. */
export const TRIALS_TO_CONVICT = 3;
const CASES_TO_TRUST_TWO_TRIALS = 20;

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
  /** Those of them that no witness excuses, and that are not known to be this change's doing either. */
  unchecked?: number[];
  /** Why it was not checked, or why there was nothing to check. */
  reason?: string;
}

export interface ScoredPair extends Pair {
  case: number;
  /** It is known not to have changed, so it counts in the mean and is no evidence either way. */
  isUntouched?: boolean;
  /** Every score of the change, with a suspect's repeats. Those would bias the mean, but they are evidence. */
  withRepeats?: number[];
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
