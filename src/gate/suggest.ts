import { lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import type { SideTally } from "../model/tally.ts";
import type { ScoredCase } from "./checks.ts";
import { scoredCases } from "./scores.ts";
import { mean, noiseOfMean } from "./statistics.ts";

/** One-sided 95% of the normal distribution. */
const NOISE_MARGIN = 1.645;

export interface Suggestion {
  metric: string;
  rule: "threshold" | "max_mean";
  /** Absent when the scores are at the bottom of the scale. */
  bar?: number;
  mean: number;
}

function suggest(metric: MetricInfo, cases: ScoredCase[]): Suggestion | [] {
  if (cases.length === 0) return [];
  const centre = mean(cases.map((scored) => scored.mean));
  const trials = mean(cases.map((scored) => scored.scores.length));
  const noiseOfOneTrial = (noiseOfMean(cases.map((scored) => scored.scores))?.standardError ?? 0) * Math.sqrt(trials);
  // Scores that happened to agree still get some room, and costs such as latency wander more than quality does.
  const isCeiling = lowerIsBetter(metric);
  const room = Math.max(NOISE_MARGIN * noiseOfOneTrial, Math.abs(centre) * (isCeiling ? 0.25 : 0.1));
  // The bar is rounded to two figures, away from the mean.
  const step = 10 ** (Math.floor(Math.log10(Math.abs(centre) || 1)) - 1);
  const rounded = isCeiling ? Math.ceil((centre + room) / step - 1e-9) : Math.floor((centre - room) / step + 1e-9);
  const [low, high] = metric.scale ?? [centre >= 0 ? 0 : Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  // A bar at the bottom of the scale could never be missed.
  const floor = Number.isFinite(low) ? (low + centre) / 2 : low;
  const bar = Number(Math.min(high, Math.max(floor, rounded * step)).toPrecision(3));
  const rule = isCeiling ? "max_mean" : "threshold";
  return { metric: metric.name, rule, bar: isCeiling || bar > low ? bar : undefined, mean: centre };
}

/** Bars that an agent as good as this one should clear on nearly every run. */
export const suggestBars = (side: SideTally): Suggestion[] =>
  side.metrics.flatMap((metric, at) => suggest(metric, scoredCases(side, at)));
