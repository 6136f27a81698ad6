import type { Scale } from "./score.ts";

/** The bars that compare a mean with the base's. */
export const BASE_RULES = ["max_drop", "max_increase"] as const;
export type BaseRule = (typeof BASE_RULES)[number];

export const RULES = ["threshold", "max_mean", "min_case", "min_pass_rate", ...BASE_RULES] as const;
export type Rule = (typeof RULES)[number];

export const isBaseRule = (rule: string): rule is BaseRule => BASE_RULES.some((one) => one === rule);

export const comparesWithBase = ({ bars }: { bars: Bars }): boolean =>
  BASE_RULES.some((rule) => bars[rule] !== undefined);

/** All that a metric must meet. `scale` is no bar, but users declare it among them. */
export type Bars = Partial<Record<Rule, number>> & { scale?: Scale; tags?: Record<string, TagBars> };

/** What the cases with one tag must meet. */
export type TagBars = Partial<Record<Exclude<Rule, BaseRule>, number>>;

/** The metric's own bars, which have no tag, and then each tag's. */
export const barsByTag = (bars: Bars): [tag: string | undefined, bars: Bars][] => [
  [undefined, bars],
  ...Object.entries(bars.tags ?? {}),
];

/** What the gate and the reports know of a metric. */
export interface MetricInfo {
  name: string;
  /** A hash of all that defines the metric. Unknown in results from agents-cli. */
  definition?: string;
  /** Set when our own judge gives the scores. */
  judge_model?: string;
  scale?: Scale;
  lower_is_better?: boolean;
  /** It measures a cost, such as latency, and says nothing of whether a case works. */
  is_measurement?: boolean;
  /** It is a user's function. */
  is_function?: boolean;
  /** Set on the assertions: whether their `min_case` is our default, which only a reliable failure misses. */
  forgives_slips?: boolean;
  bars: Bars;
}

/** A floor, or a ceiling where lower is better. */
export interface Limit {
  bar: number;
  isCeiling: boolean;
}

/** What one case must meet to count towards the pass rate. */
export function passLimit({ threshold, max_mean }: Bars): Limit | undefined {
  if (threshold !== undefined) return { bar: threshold, isCeiling: false };
  return max_mean === undefined ? undefined : { bar: max_mean, isCeiling: true };
}

/** What one attempt must meet to be called a pass. */
export const caseLimit = (bars: Bars): Limit | undefined =>
  passLimit(bars) ?? (bars.min_case === undefined ? undefined : { bar: bars.min_case, isCeiling: false });

/** `caseLimit` for a case with these tags: the metric's own limit, or else that of the first of the tags that has one. */
export function limitWithTags(bars: Bars, tags: string[] = []): Limit | undefined {
  const own = caseLimit(bars);
  if (own || !bars.tags) return own;
  const ofTags = Object.entries(bars.tags).filter(([tag]) => tags.includes(tag));
  return ofTags.map(([, ofTag]) => caseLimit(ofTag)).find(Boolean);
}

/** The bars of a case's tags. They can fail a run though each attempt meets the metric's own bar. */
export const tagLimits = (bars: Bars, tags: string[] = []): Limit[] =>
  barsByTag(bars).flatMap(([tag, ofTag]) => (tag !== undefined && tags.includes(tag) && caseLimit(ofTag)) || []);

/** The range of a metric's scores, as far as it is known. */
export function rangeOf({ bars, scale, is_measurement }: MetricInfo): Scale | undefined {
  return bars.scale ?? scale ?? (is_measurement ? [0, Number.POSITIVE_INFINITY] : undefined);
}

const USUAL_SCALES: Scale[] = [
  [0, 1],
  [1, 5],
  [0, 5],
  [0, 10],
  [0, 100],
  [0, Number.POSITIVE_INFINITY],
];

/** For showing an interval, never for a verdict. Where no scale is declared, it is the first usual one that fits the scores and the bar. */
export function likelyRange(metric: MetricInfo, scores: number[]): Scale | undefined {
  const values = scores.concat(caseLimit(metric.bars)?.bar ?? []);
  return rangeOf(metric) ?? USUAL_SCALES.find(([low, high]) => values.every((value) => value >= low && value <= high));
}

/** A metric that has no direction of its own takes that of its bar. */
export const lowerIsBetter = ({ lower_is_better, bars }: MetricInfo): boolean =>
  lower_is_better ?? ((bars.max_mean ?? bars.max_increase) !== undefined && bars.threshold === undefined);

export const isGated = ({ bars }: Pick<MetricInfo, "bars">): boolean =>
  barsByTag(bars).some(([, some]) => RULES.some((rule) => some[rule] !== undefined));

export const unversioned = (name: string): string => name.toLowerCase().replace(/_v\d+$/, "");

/** Whether a name that a user wrote means this metric. */
export const isNameOf = (written: string, metric: string): boolean => unversioned(written) === unversioned(metric);

/** Each bar with its rule, such as `min_case` or `critical: threshold`. */
export const listBars = (bars: Bars): [rule: string, bar: number][] =>
  barsByTag(bars).flatMap(([tag, own]) =>
    RULES.flatMap((rule): [string, number][] =>
      own[rule] === undefined ? [] : [[tag ? `${tag}: ${rule}` : rule, own[rule]]],
    ),
  );

export const ASSERTIONS = "assertions";
export const LATENCY = "latency_ms";
