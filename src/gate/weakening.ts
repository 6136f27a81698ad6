import { type Bars, type MetricInfo, RULES } from "../model/bars.ts";
import type { SideTally, Tally } from "../model/tally.ts";
import { listSome, plural } from "../model/text.ts";
import { historyFor, removedSince } from "./history.ts";

function howWeakened(rule: string, old: number | undefined, now: number | undefined): string[] {
  if (old === undefined) return [];
  if (now === undefined) return [`the ${rule} of ${old} was removed`];
  const isCeiling = rule.startsWith("max_");
  if (isCeiling ? now <= old : now >= old) return [];
  return [`the ${rule} was ${isCeiling ? "raised" : "lowered"} from ${old} to ${now}`];
}

const weakenedBars = (name: string, before: Bars, after: Bars): string[] =>
  RULES.flatMap((rule) => howWeakened(rule, before[rule], after[rule])).map((how) => `${name}: ${how}`);

/** The bars and metrics that were loosened or removed, in words. */
function weakenedSince(before: SideTally, after: SideTally): string[] {
  // Results from agents-cli do not record their bars.
  const recordsBars = (metric: MetricInfo): boolean => metric.definition !== undefined;
  const ofMetrics = before.metrics.flatMap(({ name, bars }) => {
    const now = after.metrics.find((metric) => metric.name === name);
    if (!now) return `${name}: the metric was dropped`;
    return recordsBars(now) ? weakenedBars(name, bars, now.bars) : [];
  });
  const ofBroken = after.metrics.some(recordsBars)
    ? howWeakened("max_broken", before.max_broken, after.max_broken)
    : [];
  return [...ofMetrics, ...ofBroken];
}

function acceptedLosses({ accepted = [] }: SideTally): string[] {
  return accepted
    .filter(({ is_new }) => is_new)
    .map(
      ({ case: name, metric, drop, reason }) =>
        `${name === undefined ? `${metric}: a drop of ${drop}` : `the loss of ${name}`} is accepted: ${reason}`,
    );
}

/** All that makes the gate easier to pass than it was on the base, in words. */
export function weakenedIn({ change, history, baseSuite }: Tally): string[] {
  if (change.shard) return [];
  if (change.weakened) return [...change.weakened, ...acceptedLosses(change)];
  const before = baseSuite ? historyFor(baseSuite, change) : history;
  if (!before) return acceptedLosses(change);
  const deleted = removedSince(before).map((index) => before.past.cases[index]?.id ?? `case ${index}`);
  return [
    ...weakenedSince(before.past, change),
    ...(deleted.length > 0 ? [`${plural(deleted.length, "case")} deleted: ${listSome(deleted, 10)}`] : []),
    ...acceptedLosses(change),
  ];
}
