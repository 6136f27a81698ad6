import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type { Limit } from "../model/bars.ts";
import type { Scale } from "../model/score.ts";

/** The uncertainty of a mean. */
export interface Noise {
  standardError: number;
  degreesOfFreedom: number;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The second pass takes back the rounding of the first, so three scores of 0.7 average exactly 0.7. */
export function mean(values: number[]): number {
  const rough = sum(values.map((value) => value / values.length));
  return rough + sum(values.map((value) => value - rough)) / values.length;
}

function squaredDeviations(values: number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}

/** The sample variance, which needs two values. */
export const variance = (values: number[]): number => squaredDeviations(values) / (values.length - 1);

/** The chance of at least `hits` in `tries`, when each hits with this chance, which is neither 0 nor 1. */
export function binomialTail(hits: number, tries: number, chance: number): number {
  let logOfTerm = tries * Math.log1p(-chance);
  let fewer = 0;
  for (let count = 0; count < hits; count++) {
    fewer += Math.exp(logOfTerm);
    logOfTerm += Math.log(((tries - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return Math.max(0, 1 - fewer);
}

/** `a >= b`, forgiving only the last digits of floating point. */
export const atLeast = (a: number, b: number): boolean => a >= b - 1e-12 * Math.max(Math.abs(a), Math.abs(b));

/** From the spread between values, which also holds real differences between cases and so errs on the wide side. */
export function noiseBetween(values: number[]): Noise | undefined {
  if (values.length < 2) return undefined;
  return { standardError: Math.sqrt(variance(values) / values.length), degreesOfFreedom: values.length - 1 };
}

/** The noise in the mean over cases of each case's mean over trials. The cases are fixed; only the replies vary. */
export function noiseOfMean(cases: number[][]): Noise | undefined {
  if (cases.some((trials) => trials.length < 2)) return noiseBetween(cases.map(mean));
  return {
    standardError: Math.sqrt(sum(cases.map((trials) => variance(trials) / trials.length))) / cases.length,
    degreesOfFreedom: sum(cases.map((trials) => trials.length - 1)),
  };
}

/** As `noiseOfMean`, where the cases' past scores show how much each varies, so that one trial is enough to know. */
export function noiseWithHistory(cases: number[][], pasts: (number[] | undefined)[]): Noise {
  const betweenCases = variance(cases.map(mean));
  let degreesOfFreedom = 0;
  const shares = cases.map((trials, index) => {
    const past = pasts[index] ?? [];
    const freedom = trials.length - 1 + Math.max(0, past.length - 1);
    degreesOfFreedom += freedom;
    if (trials.length === 1 && past.length < 2) return betweenCases;
    const [only = 0] = trials;
    // One score unlike any before shows that the case has changed, and not yet by how much it varies now.
    const isUnlike = trials.length === 1 && (only < Math.min(...past) || only > Math.max(...past));
    if (isUnlike) return (only - mean(past)) ** 2;
    const ownVariance = trials.length > 1 ? variance(trials) : 0;
    return Math.max(ownVariance, past.length > 1 ? variance(past) : 0) / trials.length;
  });
  return { standardError: Math.sqrt(sum(shares)) / cases.length, degreesOfFreedom: Math.max(1, degreesOfFreedom) };
}

/** The noise in the mean change of cases that were each scored in two runs. */
export function noiseOfChange(pairs: [before: number[], after: number[]][]): Noise | undefined {
  if (pairs.some(([before, after]) => before.length + after.length < 4)) {
    return noiseBetween(pairs.map(([before, after]) => mean(after) - mean(before)));
  }
  const shares = pairs.flatMap(([before, after]) => {
    const known = [before, after].filter((trials) => trials.length > 1);
    // A run with one trial shows no spread. Were the agent unchanged, it would have the other run's.
    const borrowed = known.length === 1 ? 1 : 0;
    return known.map((trials) => ({
      share: variance(trials) * (1 / trials.length + borrowed),
      freedom: trials.length - 1,
    }));
  });
  const total = sum(shares.map(({ share }) => share));
  // Welch and Satterthwaite's degrees of freedom, to which steady cases add nothing.
  const degreesOfFreedom = total ** 2 / sum(shares.map(({ share, freedom }) => share ** 2 / freedom));
  return { standardError: Math.sqrt(total) / pairs.length, degreesOfFreedom };
}

const margin = (noise: Noise, level: number): number =>
  noise.standardError === 0 ? 0 : tQuantile(level, noise.degreesOfFreedom) * noise.standardError;

/** The two-sided 95% interval. */
export function interval(centre: number, noise: Noise | undefined): [number, number] | null {
  return noise ? [centre - margin(noise, 0.975), centre + margin(noise, 0.975)] : null;
}

/**
 * The interval to show for a mean. It stays inside the scale. Scores that never varied do not make it a point, because
 * a rare reply may not have come up yet: `unseenShare` is how often one could happen, and it could score anything.
 */
export function intervalOfMean(cases: number[][], noise: Noise | undefined, scale: Scale | undefined): Scale | null {
  const centre = mean(cases.map(mean));
  if (noise && noise.standardError > 0) return within(interval(centre, noise), scale);
  const scores = cases.flat();
  const seen: Scale = [scores.reduce((a, b) => Math.min(a, b)), scores.reduce((a, b) => Math.max(a, b))];
  const [low, high] = scale?.every(Number.isFinite) ? scale : seen;
  const unseenShare = 1 - 0.025 ** (1 / scores.length);
  return low === high ? null : [centre - unseenShare * (centre - low), centre + unseenShare * (high - centre)];
}

export function within(range: Scale | null, [low, high]: Scale = [-Infinity, Infinity]): Scale | null {
  return range && [Math.max(low, range[0]), Math.min(high, range[1])];
}

/** Whether the value is on its side of the bar with this much confidence, one-sided. */
export function isClearOf(bar: number, value: number, noise: Noise | undefined, level = 0.95): boolean {
  return noise !== undefined && Math.abs(value - bar) >= margin(noise, level);
}

export const meets = (value: number, { bar, isCeiling }: Limit): boolean =>
  isCeiling ? atLeast(bar, value) : atLeast(value, bar);

export const straddles = (bar: number, values: number[]): boolean =>
  values.some((value) => !atLeast(value, bar)) && values.some((value) => !atLeast(bar, value));
