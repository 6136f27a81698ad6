import type { Scale } from "./score.ts";

export const RULES = ["threshold", "max_mean", "min_case", "min_pass_rate", "max_drop"] as const;
export type Rule = (typeof RULES)[number];

/** All that a metric must meet. `scale` is no bar, but users declare it among them. */
export type Bars = Partial<Record<Rule, number>> & { scale?: Scale };

/** What the gate and the reports know of a metric. */
export interface MetricInfo {
  name: string;
  /** A hash of all that defines the metric. Unknown in results from agents-cli. */
  definition?: string;
  /** Set when our own judge gives the scores. */
  judge_model?: string;
  scale?: Scale;
  lower_is_better?: boolean;
  bars: Bars;
}

/** A metric that has no direction of its own takes that of its bar. */
export const lowerIsBetter = ({ lower_is_better, bars }: MetricInfo): boolean =>
  lower_is_better ?? (bars.max_mean !== undefined && bars.threshold === undefined);

export const isGated = ({ bars }: MetricInfo): boolean => RULES.some((rule) => bars[rule] !== undefined);
