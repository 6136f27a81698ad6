// Which damage each metric notices.
import { meets } from "../gate/statistics.ts";
import { barsByTag, type Limit, lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { SKIPPED, type Values } from "../model/tally.ts";
import type { DamageKind } from "./damage.ts";
import type { Examined } from "./scoring.ts";

export interface Count {
  caught: number;
  tried: number;
}

export interface Catches extends Count {
  metrics: Record<string, Count>;
}

/** A metric of quality. One that measures a cost is not meant to notice a wrong answer. */
export interface Checker extends MetricInfo {
  at: number;
}

export const checkersOf = (metrics: readonly MetricInfo[]): Checker[] =>
  metrics.flatMap((metric, at) => (metric.is_measurement ? [] : { ...metric, at }));

/** The metric's own bars and those of the case's tags all hold at once. */
function limitsOf({ bars }: Checker, { tally }: Examined): Limit[] {
  return barsByTag(bars)
    .filter(([tag]) => tag === undefined || tally.tags?.includes(tag))
    .flatMap(([, { threshold, min_case, max_mean }]) => [
      { bar: threshold, isCeiling: false },
      { bar: min_case, isCeiling: false },
      { bar: max_mean, isCeiling: true },
    ])
    .filter((limit): limit is Limit => limit.bar !== undefined);
}

function isUnderBar(checker: Checker, subject: Examined, values: Values): boolean {
  const score = values[checker.at] as number;
  return score !== SKIPPED && limitsOf(checker, subject).some((limit) => !meets(score, limit));
}

/** Damage to a transcript that fails anyway, even now and then, would seem caught whatever it was. */
export const passes = (subject: Examined, checkers: Checker[]): boolean =>
  !checkers.some((checker) => subject.intact.some((values) => isUnderBar(checker, subject, values)));

/** How much worse the score is than the worse of the intact ones. */
function fall(checker: Checker, { intact }: Examined, values: Values): number {
  const [score, before] = [values[checker.at] as number, intact.map((row) => row[checker.at] as number)];
  if ([score, ...before].includes(SKIPPED)) return 0;
  return lowerIsBetter(checker) ? score - Math.max(...before) : Math.min(...before) - score;
}

const hasBar = (checker: Checker, subject: Examined): boolean =>
  limitsOf(checker, subject).length > 0 || checker.bars.max_drop !== undefined;

function missesBar(checker: Checker, subject: Examined, values: Values): boolean {
  const { max_drop: bar } = checker.bars;
  const fallsTooFar = bar !== undefined && !meets(fall(checker, subject, values), { bar, isCeiling: true });
  return fallsTooFar || isUnderBar(checker, subject, values);
}

/** Where the case has no bar to miss, any fall in the score counts. */
const notices = (checker: Checker, subject: Examined, values: Values): boolean =>
  hasBar(checker, subject) ? missesBar(checker, subject, values) : fall(checker, subject, values) > 0;

/** A metric with no bar may notice, and still stops nothing. */
export const gateCatches = (checkers: Checker[], subject: Examined, values: Values): boolean =>
  checkers.some((checker) => missesBar(checker, subject, values));

/** Of one kind of damage, or of all. */
export function countCatches(subjects: Examined[], checkers: Checker[], kind?: DamageKind): Catches {
  const tries = subjects.flatMap((subject) =>
    subject.damaged.flatMap((one) => (kind && one.kind !== kind ? [] : { subject, values: one.values })),
  );
  const ofMetric = (checker: Checker): Count => {
    const scored = tries.filter(({ values }) => values[checker.at] !== SKIPPED);
    return {
      caught: scored.filter(({ subject, values }) => notices(checker, subject, values)).length,
      tried: scored.length,
    };
  };
  return {
    caught: tries.filter(({ subject, values }) => gateCatches(checkers, subject, values)).length,
    tried: tries.length,
    metrics: Object.fromEntries(checkers.map((checker) => [checker.name, ofMetric(checker)])),
  };
}

export interface Wavering {
  transcripts: number;
  changed_score: number;
  /** One judgement met the bar, and the other did not. */
  changed_verdict: number;
}

export function countWavering(subjects: Examined[], checker: Checker): Wavering {
  const scored = subjects.filter(({ intact }) => intact.every((values) => values[checker.at] !== SKIPPED));
  const countDiffering = (read: (subject: Examined, values: Values) => unknown): number =>
    scored.filter((subject) => new Set(subject.intact.map((values) => read(subject, values))).size > 1).length;
  return {
    transcripts: scored.length,
    changed_score: countDiffering((_, values) => values[checker.at]),
    changed_verdict: countDiffering((subject, values) => isUnderBar(checker, subject, values)),
  };
}
