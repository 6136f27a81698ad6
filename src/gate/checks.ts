import type { Rule } from "../model/bars.ts";
import type { ScoredPair } from "./comparison.ts";
import {
  atLeast,
  interval,
  isClearOf,
  mean,
  type Noise,
  noiseBetween,
  noiseOfChange,
  noiseOfMean,
  straddles,
} from "./statistics.ts";

/** One bad reply can be chance. This many in a row, and nothing else, is taken as the case's nature. */
const TRIALS_TO_CONVICT = 3;
const CASES_TO_TRUST_TWO_TRIALS = 20;

export interface Check {
  rule: Rule;
  bar: number;
  /** What was compared with the bar. */
  value: number | null;
  status: "passed" | "missed" | "not-checked";
  /** Whether more trials could well change the status. */
  close: boolean;
  /** The cases on the wrong side of the bar. */
  cases: number[];
  /** Why it was not checked. */
  reason?: string;
}

export interface ScoredCase {
  case: number;
  scores: number[];
  mean: number;
}

/** A floor, or a ceiling where lower is better. */
export interface Limit {
  bar: number;
  isCeiling: boolean;
}

export const meets = (value: number, { bar, isCeiling }: Limit): boolean =>
  isCeiling ? atLeast(bar, value) : atLeast(value, bar);

const statusOf = (passed: boolean): Check["status"] => (passed ? "passed" : "missed");
export const casesMissing = (cases: ScoredCase[], limit: Limit): number[] =>
  cases.filter((scored) => !meets(scored.mean, limit)).map((scored) => scored.case);

export function checkMean(rule: "threshold" | "max_mean", bar: number, cases: ScoredCase[]): Check {
  const limit = { bar, isCeiling: rule === "max_mean" };
  const value = mean(cases.map((scored) => scored.mean));
  const trials = cases.map((scored) => scored.scores);
  const scores = trials.flat();
  // A score that equals the bar meets it. So when the mean misses, such scores show that it might not have.
  const isMixed = straddles(bar, scores) || (!meets(value, limit) && scores.some((score) => meets(score, limit)));
  const noise = noiseOfMean(trials);
  // A few cases can agree twice by chance, which would pass for no noise at all.
  const agreesTooSoon =
    noise?.standardError === 0 &&
    trials.some((scores) => scores.length === 2) &&
    cases.length < CASES_TO_TRUST_TWO_TRIALS;
  const close = isMixed && (agreesTooSoon || !isClearOf(bar, value, noise));
  return { rule, bar, value, status: statusOf(meets(value, limit)), close, cases: casesMissing(cases, limit) };
}

/** How many cases surely miss the limit, and how many more might. */
function countMisses(cases: ScoredCase[], limit: Limit): { sure: number; possible: number } {
  let sure = 0;
  let possible = 0;
  for (const { scores, mean: value } of cases) {
    if (scores.every((score) => meets(score, limit))) continue;
    const isSteady = !scores.some((score) => meets(score, limit));
    const isKnown = isSteady ? scores.length >= TRIALS_TO_CONVICT : isClearOf(limit.bar, value, noiseBetween(scores));
    if (isKnown && !meets(value, limit)) sure++;
    if (!isKnown || !meets(value, limit)) possible++;
  }
  return { sure, possible };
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

/** Missed only when the drop is larger than allowed and also larger than the noise of the two runs. */
export function checkDrop(bar: number, pairs: ScoredPair[], lowerIsBetter: boolean): Check {
  const drops = pairs.map(({ before, after }) => (mean(before) - mean(after)) * (lowerIsBetter ? -1 : 1));
  const value = mean(drops);
  const noise = noiseOfChange(pairs.map(({ before, after }) => [before, after]));
  const isTooLarge = (drop: number): boolean => drop > bar + 1e-9;
  const isAboveZero = (given: Noise | undefined): boolean => (interval(value, given)?.[0] ?? 0) > 0;
  const missed = isTooLarge(value) && isAboveZero(noise);
  const cases = pairs.filter((_, index) => isTooLarge(drops[index] ?? 0)).map((pair) => pair.case);
  // Each trial is another look, and so another chance of a false alarm. A regression is final only once it has held
  // for a few trials, and not on the strength of a few cases that a baseline of one trial may have got by luck.
  const hasHeld = pairs.every(({ after }) => after.length >= TRIALS_TO_CONVICT);
  const isNoFluke = pairs.every(({ before }) => before.length > 1) || isAboveZero(noiseBetween(drops));
  const isConfirmed = missed && hasHeld && isNoFluke;
  const isSettled = isClearOf(bar, value, noise) && (isConfirmed || !isTooLarge(value));
  const check = { rule: "max_drop", bar, close: cases.length > 0 && !isSettled, cases } as const;
  if (noise || !isTooLarge(value)) return { ...check, value, status: statusOf(!missed) };
  return {
    ...check,
    value: null,
    status: "not-checked",
    reason: "one case with so few trials shows no noise to measure its drop against",
  };
}
