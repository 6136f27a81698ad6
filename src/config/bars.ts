import { type Bars, barsByTag, type MetricInfo, unversioned } from "../model/bars.ts";
import { didYouMean, type Place, type Problems } from "../model/problems.ts";
import type { BarRequest, StrayThreshold } from "./config.ts";
import { requestedBars, type Setup } from "./setup.ts";

export type BarTarget = Pick<MetricInfo, "name" | "scale" | "lower_is_better" | "is_function">;

export function findTarget(name: string, metrics: readonly BarTarget[]): BarTarget | undefined {
  const lower = name.trim().toLowerCase();
  return (
    metrics.find((metric) => metric.name === lower) ?? metrics.find((metric) => unversioned(metric.name) === lower)
  );
}

function checkAgainstMetric(metric: BarTarget, bars: Bars, place: Place, problems: Problems): void {
  const { name } = metric;
  const [low, high] = bars.scale ?? metric.scale ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const key of ["threshold", "min_case", "max_mean"] as const) {
    const bar = bars[key];
    if (bar === undefined) continue;
    if (bar < low || bar > high) {
      problems.error(
        `${name} scores from ${low} to ${high}, so a ${key} of ${bar} decides nothing. Use a value in that range.`,
        place,
      );
    }
    if (metric.lower_is_better && key !== "max_mean") {
      problems.error(`a ${key} is a minimum, and for ${name} lower is better. Use gate.rules.${name}.max_mean.`, place);
    }
  }
  // Other tools score these two the other way round.
  const isCappedOnly = bars.max_mean !== undefined && (bars.threshold ?? bars.min_case) === undefined;
  if (isCappedOnly && metric.scale && ["hallucination", "safety"].includes(unversioned(name)))
    problems.error(`for ${name} 1 is the best score, so a max_mean passes the worst replies. Use a threshold.`, place);
  if (bars.max_drop !== undefined && bars.max_drop >= high - low) {
    problems.error(
      `${name} scores from ${low} to ${high}, so a max_drop of ${bars.max_drop} decides nothing. Use points on that scale, such as ${(high - low) / 10}.`,
      place,
    );
  }
  if (bars.max_increase !== undefined && metric.scale && !metric.lower_is_better && !metric.is_function)
    problems.error(
      `max_increase is for a measurement, such as cost_usd, and for ${name} higher is better. Use max_drop.`,
      place,
    );
  if (bars.min_pass_rate !== undefined && (bars.threshold ?? bars.max_mean) === undefined) {
    problems.error(
      `min_pass_rate counts the cases that meet the threshold, and ${name} has none. Add it under thresholds.`,
      place,
    );
  }
}

/** Gives each metric its bars. `wasLeftOut` tells whether a name is a real metric that `--metrics` dropped. */
export function matchBars(
  requests: BarRequest[],
  metrics: BarTarget[],
  wasLeftOut: (name: string) => boolean,
  problems: Problems,
): Map<string, Bars> {
  const matched = new Map<string, Bars>(metrics.map(({ name }) => [name, {}]));
  const places = new Map<BarTarget, Place>();
  const eachCase = new Set<BarTarget>();
  for (const { name, bars, place, fromFlag, forEachCase } of requests) {
    const metric = findTarget(name, metrics);
    if (metric) {
      const earlier = matched.get(metric.name);
      matched.set(metric.name, { ...earlier, ...bars, ...(bars.tags && { tags: { ...earlier?.tags, ...bars.tags } }) });
      places.set(metric, place);
      if (forEachCase) eachCase.add(metric);
    } else if (!fromFlag && wasLeftOut(name)) {
      problems.warn(`the bar for "${name}" is not checked, because the metrics option leaves it out.`, place);
    } else {
      const hint = didYouMean(name, [...matched.keys()]);
      const source = fromFlag ? `${fromFlag} names` : "there is a bar for";
      problems.error(
        `${source} "${name}", which is not a metric of this run.${hint} Correct it, or add it to metrics_to_run.`,
        place,
      );
    }
  }
  for (const [metric, place] of places) {
    const bars = matched.get(metric.name) ?? {};
    // A tag's pass rate may go by the metric's own threshold.
    const shared = { scale: bars.scale, threshold: bars.threshold, max_mean: bars.max_mean };
    for (const [tag, own] of barsByTag(bars)) {
      const inherited = own.min_pass_rate === undefined ? { scale: bars.scale } : shared;
      checkAgainstMetric(metric, tag === undefined ? own : { ...inherited, ...own }, place, problems);
    }
    if (eachCase.has(metric)) bars.min_case ??= bars.threshold;
  }
  return matched;
}

/** A key that was meant to gate is an error, unless a real bar does its job. */
export function reviewStrays(strays: StrayThreshold[], matched: Map<string, Bars>, problems: Problems): void {
  const metrics = [...matched.keys()].map((name) => ({ name }));
  const isGated = ({ name }: BarTarget): boolean =>
    (matched.get(name)?.threshold ?? matched.get(name)?.max_mean) !== undefined;
  for (const { key, metric, place, onEntry } of strays) {
    const target = metric === undefined ? undefined : findTarget(metric, metrics);
    const harmless = target ? isGated(target) : onEntry || (metric === undefined && metrics.every(isGated));
    const name = metric ?? metrics.find((candidate) => !isGated(candidate))?.name;
    if (harmless) problems.warn(`the key "${key}" is ignored.`, place);
    else
      problems.error(
        `"${key}" looks like a threshold but gates nothing. At the top level, write:\nthresholds:\n  ${name}: <score>`,
        place,
      );
  }
}

/** The shards' own bars hold. A config fills in what they lack, and a config or bar that is named for the merge beats them. */
export function withRequestedBars(metrics: readonly MetricInfo[], setup: Setup, problems: Problems): MetricInfo[] {
  const recorded = metrics.map(({ name, bars }) => ({ name, bars, place: {} }));
  const requested = requestedBars(setup);
  const isNamedHere = ({ fromFlag }: BarRequest): boolean => Boolean(fromFlag || setup.options.config);
  const ordered = [...requested.filter((bar) => !isNamedHere(bar)), ...recorded, ...requested.filter(isNamedHere)];
  const bars = matchBars(ordered, [...metrics], () => true, problems);
  return metrics.map((metric) => ({ ...metric, bars: bars.get(metric.name) ?? {} }));
}
