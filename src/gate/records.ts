import type { Bars } from "../suite/bars.ts";
import type { EvalCase, Usage } from "../trace/case.ts";
import type { Scale, Score } from "../trace/score.ts";

export interface Trial {
  trace: EvalCase;
  /** By metric name. */
  scores: Record<string, Score>;
}

export interface CaseRecord {
  /** Pairs the case with itself in another run. */
  key: string;
  /** Relative to the project root. */
  file?: string;
  line?: number;
  trials: Trial[];
}

export interface MetricRecord {
  name: string;
  /** A hash of all that defines the metric. Unknown in results from agents-cli. */
  definition?: string;
  /** Set when our own judge gives the scores. */
  judge_model?: string;
  scale?: Scale;
  lower_is_better?: boolean;
  bars: Bars;
}

/** All that one run measured. A case's number is its position in `cases`. */
export interface Run {
  metrics: MetricRecord[];
  cases: CaseRecord[];
  /** Why the run ended early. Such a run is never a pass or a baseline. */
  stopped?: string;
  /** `suite` is a hash of all the cases and metrics, which the parts of one run share. */
  shard?: { index: number; count: number; suite: string; total_cases: number };
  commit?: string;
  usage: { agent: Usage; judge: Usage; cached_verdicts: number };
  created_at: string;
  duration_ms: number;
}

/** A case's score in each trial, or undefined when any trial lacks one. */
export function scoresOf(record: CaseRecord, metric: string): number[] | undefined {
  const scores = record.trials.map((trial) => trial.scores[metric]?.score);
  return scores.length > 0 && scores.every((score) => Number.isFinite(score)) ? (scores as number[]) : undefined;
}

export const lowerIsBetter = ({ lower_is_better, bars }: MetricRecord): boolean =>
  lower_is_better ?? (bars.max_mean !== undefined && bars.threshold === undefined);

export const isGated = ({ bars }: MetricRecord): boolean => Object.keys(bars).some((rule) => rule !== "scale");

/** The trial that stands for a case: one with an error, else the worst on these metrics, gated ones first. */
export function worstTrial(record: CaseRecord, metrics: MetricRecord[]): Trial {
  const ranked = [...metrics.filter(isGated), ...metrics.filter((metric) => !isGated(metric))];
  const hasError = (trial: Trial): boolean => metrics.some(({ name }) => trial.scores[name]?.score === undefined);
  const isWorse = (a: Trial, b: Trial): boolean => {
    for (const metric of ranked) {
      const gap = (a.scores[metric.name]?.score ?? 0) - (b.scores[metric.name]?.score ?? 0);
      if (gap !== 0) return lowerIsBetter(metric) ? gap > 0 : gap < 0;
    }
    return false;
  };
  return (
    record.trials.find(hasError) ?? record.trials.reduce((worst, trial) => (isWorse(trial, worst) ? trial : worst))
  );
}
