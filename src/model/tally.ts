import { isGated, lowerIsBetter, type MetricInfo } from "./bars.ts";
import { type Case, referenceText } from "./case.ts";
import { textOf } from "./content.ts";
import { hashOf } from "./json.ts";
import { type Score, scoredIn } from "./score.ts";

/** One attempt's values, in the order of the metrics. NaN stands where a metric gave none. */
export type Values = number[];

/** All that memory holds of a case. */
export interface CaseTally {
  key: string;
  id?: string;
  /** Relative to the project root. */
  file?: string;
  line?: number;
  /** A hash of the prompt and the reference, which shows when a case was rewritten under the same id. */
  wording: string;
  /** By trial. While a run lasts, a trial that has been begun and not finished is undefined. */
  trials: (Values | undefined)[];
}

/** `suite` is a hash of all the cases and metrics, which the parts of one run share. */
export interface Shard {
  index: number;
  count: number;
  suite: string;
  total_cases: number;
}

/** Cases are dealt out in turn, so that neighbours, which tend to be alike, spread over the shards. */
export const isInShard = (position: number, { index, count }: Pick<Shard, "index" | "count">): boolean =>
  position % count === index - 1;

/** The numbers of one side. A case's number is its position in `cases`. */
export interface SideTally {
  metrics: readonly MetricInfo[];
  cases: CaseTally[];
  /** Why the run ended early. Such a run is never a pass or a baseline. */
  stopped?: string;
  shard?: Shard;
}

/** All that the gate is told. */
export interface Tally {
  change: SideTally;
  base?: SideTally;
}

export const wordingOf = (testCase: Case): string => hashOf(`${textOf(testCase.opening)}\0${referenceText(testCase)}`);

export const numberIn = (score: Score | undefined): number => scoredIn(score)?.score ?? Number.NaN;

/** A case's score in each finished trial, or undefined when there is no such trial or one of them lacks a score. */
export function scoresOf({ trials }: CaseTally, metric: number): number[] | undefined {
  const scores: number[] = [];
  for (const values of trials) if (values) scores.push(values[metric] ?? Number.NaN);
  return scores.length > 0 && scores.every(Number.isFinite) ? scores : undefined;
}

/** The trial that stands for a case: one with an error, else the worst on the metrics, the gated ones first. */
export function worstTrial({ trials }: CaseTally, metrics: readonly MetricInfo[], onlyMetric?: number): number {
  if (trials.length === 1) return 0;
  const considered = [...metrics.entries()].filter(([at]) => onlyMetric === undefined || at === onlyMetric);
  const ranked = considered.toSorted(([, a], [, b]) => Number(isGated(b)) - Number(isGated(a)));
  const errored = trials.findIndex((values) => ranked.some(([at]) => !Number.isFinite(values?.[at])));
  if (errored >= 0) return errored;
  const isWorse = (trial: number, other: number): boolean => {
    for (const [at, metric] of ranked) {
      const gap = (trials[trial]?.[at] ?? 0) - (trials[other]?.[at] ?? 0);
      if (gap !== 0) return lowerIsBetter(metric) ? gap > 0 : gap < 0;
    }
    return false;
  };
  return [...trials.keys()].reduce((worst, trial) => (isWorse(trial, worst) ? trial : worst));
}
