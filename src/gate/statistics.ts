import tQuantile from "@stdlib/stats-base-dists-t-quantile";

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

/** Whether the value is on its side of the bar with one-sided 95% confidence. */
export function isClearOf(bar: number, value: number, noise: Noise | undefined): boolean {
  return noise !== undefined && Math.abs(value - bar) >= margin(noise, 0.95);
}

export const straddles = (bar: number, values: number[]): boolean =>
  values.some((value) => !atLeast(value, bar)) && values.some((value) => !atLeast(bar, value));
