import { caseLimit, type Limit } from "../model/bars.ts";
import { type CaseTally, type SideTally, scoresOf } from "../model/tally.ts";
import type { ScoredCase } from "./checks.ts";
import { mean } from "./statistics.ts";

export const scoredCase = (index: number, scores: number[]): ScoredCase => ({
  case: index,
  scores,
  mean: mean(scores),
});

/** The cases that have a score on the metric. */
export function scoredCases({ cases }: SideTally, metric: number): ScoredCase[] {
  return cases.flatMap((tally, index) => {
    const scores = scoresOf(tally, metric);
    return scores ? scoredCase(index, scores) : [];
  });
}

export const hasError = ({ cases }: SideTally): boolean =>
  cases.some(({ trials }) => trials.some((values) => values?.some(Number.isNaN)));

/** The first trial that has no result, which may be under way. */
export function openTrial({ trials }: CaseTally): number {
  const gap = trials.findIndex((values) => !values);
  return gap < 0 ? trials.length : gap;
}

/** A metric on which a case can be broken. */
export interface Watched {
  at: number;
  name: string;
  limit: Limit;
}

export function watchedMetrics({ metrics }: Pick<SideTally, "metrics">): Watched[] {
  return metrics.flatMap(({ name, bars, is_measurement }, at) => {
    const limit = caseLimit(bars);
    return limit && !is_measurement ? { at, name, limit } : [];
  });
}
