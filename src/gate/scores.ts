import { barsByTag, caseLimit, type Limit, limitWithTags } from "../model/bars.ts";
import { type CaseTally, type SideTally, SKIPPED } from "../model/tally.ts";
import { scoresOf } from "../model/trials.ts";
import type { ScoredCase } from "./checks.ts";
import { mean, meets } from "./statistics.ts";

export const scoredCase = (index: number, scores: number[]): ScoredCase => ({
  case: index,
  scores,
  mean: mean(scores),
});

/** The cases that have a score on the metric, and count towards its bars. */
export function scoredCases({ cases }: SideTally, metric: number): ScoredCase[] {
  return cases.flatMap((tally, index) => {
    const scores = tally.quarantine ? undefined : scoresOf(tally, metric);
    return scores ? scoredCase(index, scores) : [];
  });
}

export const hasError = ({ cases }: SideTally): boolean =>
  cases.some(({ trials, quarantine }) => !quarantine && trials.some((values) => values?.some(Number.isNaN)));

/** The first trial that has no result, which may be under way. */
export function openTrial({ trials }: CaseTally): number {
  const gap = trials.findIndex((values) => !values);
  return gap < 0 ? trials.length : gap;
}

/** A metric on which a case can be broken. */
export interface Watched {
  at: number;
  name: string;
  /** What one attempt of the case must meet, if anything. */
  limitOf(tally: CaseTally): Limit | undefined;
}

export function watchedMetrics({ metrics }: Pick<SideTally, "metrics">): Watched[] {
  return metrics.flatMap(({ name, bars, is_measurement }, at): Watched | [] => {
    const hasLimit = barsByTag(bars).some(([, some]) => caseLimit(some));
    return hasLimit && !is_measurement ? { at, name, limitOf: ({ tags }) => limitWithTags(bars, tags) } : [];
  });
}

/** Whether one of the case's scores misses its limit. A skip misses nothing. */
export function misses({ limitOf }: Watched, tally: CaseTally, score: number | undefined): boolean {
  const limit = limitOf(tally);
  return limit !== undefined && score !== SKIPPED && !meets(score ?? Number.NaN, limit);
}

export const withTag = ({ cases }: SideTally, scored: ScoredCase[], tag: string | undefined): ScoredCase[] =>
  tag === undefined ? scored : scored.filter((item) => cases[item.case]?.tags?.includes(tag));
