// Reading a case's scores from its trials, and from those that earlier runs left.
import { isGated, lowerIsBetter, type MetricInfo } from "./bars.ts";
import { type Score, scoredIn, skipIn } from "./score.ts";
import { type CaseTally, type Pooled, SKIPPED, type Values } from "./tally.ts";

export const numberIn = (score: Score | undefined): number =>
  scoredIn(score)?.score ?? (skipIn(score) === undefined ? Number.NaN : SKIPPED);

const valuesOn = (rows: (Values | undefined)[], metric: number): number[] =>
  rows.filter((values) => values !== undefined).map((values) => values[metric] ?? Number.NaN);

/** Every score that the case has on the metric, from any attempt. */
export function allScoresOf({ trials, earlier }: Pick<CaseTally, "trials" | "earlier">, metric: number): number[] {
  return valuesOn(earlier ? [...earlier.counted, ...earlier.extra, ...trials] : trials, metric).filter(Number.isFinite);
}

/** The finished attempts that make the case's mean. */
export function countedRowsOf({ trials, earlier, counted }: CaseTally): Values[] {
  const own = counted === undefined ? trials : trials.slice(0, counted);
  return (earlier ? [...earlier.counted, ...own] : own).filter((values) => values !== undefined);
}

/** Their scores on the metric, whatever became of the case's other attempts. */
export const countedScoresOf = (tally: CaseTally, metric: number): number[] =>
  countedRowsOf(tally)
    .map((values) => values[metric] as number)
    .filter(Number.isFinite);

/** Whether the case has no finished trial, or any of its trials has an error on the metric. */
export const hasErrorOn = ({ trials }: CaseTally, metric: number): boolean =>
  !trials.some(Boolean) || trials.some((values) => values && Number.isNaN(values[metric] ?? Number.NaN));

/** As `countedScoresOf`, but undefined when the case has an error on the metric, or was skipped. */
export function scoresOf(tally: CaseTally, metric: number): number[] | undefined {
  if (hasErrorOn(tally, metric)) return undefined;
  const scores = countedScoresOf(tally, metric);
  return scores.length === 0 && tally.trials.some((values) => values?.[metric] === SKIPPED) ? undefined : scores;
}

export const isSkippedOn = (tally: CaseTally, metric: number): boolean =>
  !hasErrorOn(tally, metric) && !scoresOf(tally, metric);

/** The trial that stands for a case: one with an error, else the worst on the metrics, the gated ones first. */
export function worstTrial({ trials }: CaseTally, metrics: readonly MetricInfo[], onlyMetric?: number): number {
  if (trials.length === 1) return 0;
  const considered = [...metrics.entries()].filter(([at]) => onlyMetric === undefined || at === onlyMetric);
  const ranked = considered.toSorted(([, a], [, b]) => Number(isGated(b)) - Number(isGated(a)));
  const errored = trials.findIndex((values) => ranked.some(([at]) => Number.isNaN(values?.[at] ?? Number.NaN)));
  if (errored >= 0) return errored;
  const isWorse = (trial: number, other: number): boolean => {
    for (const [at, metric] of ranked) {
      const gap = (trials[trial]?.[at] ?? 0) - (trials[other]?.[at] ?? 0);
      if (gap !== 0 && Number.isFinite(gap)) return lowerIsBetter(metric) ? gap > 0 : gap < 0;
    }
    return false;
  };
  return [...trials.keys()].reduce((worst, trial) => (isWorse(trial, worst) ? trial : worst));
}

export const hasViolation = (tally: CaseTally): boolean => Boolean(tally.hasViolation || tally.earlier?.has_violation);

export function addEarlier(tally: CaseTally, more: Pooled | undefined): void {
  if (!more || more.counted.length + more.extra.length === 0) return;
  const { counted = [], extra = [], has_violation = more.has_violation } = tally.earlier ?? {};
  tally.earlier = { counted: [...counted, ...more.counted], extra: [...extra, ...more.extra], has_violation };
}

export const earlierCount = ({ earlier }: CaseTally): number =>
  earlier ? earlier.counted.length + earlier.extra.length : 0;
