// A quarantined case counts towards no bar. All that the gate asks of it is whether it is steady again.
import type { Slot } from "../model/attempt.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import type { Passes } from "./evidence.ts";
import { misses, openTrial, watchedMetrics } from "./scores.ts";

/** A case that fails half the time gets this far in one run of 32. */
const PASSES_TO_BE_STEADY = 5;

export interface Quarantined extends Passes {
  case: number;
  reason: string;
  /** It has passed often enough in a row to be let out. */
  steady: boolean;
}

function recordOf({ change }: Tally, own: CaseTally): Passes {
  const metrics = watchedMetrics(change);
  const finished = own.trials.filter((values) => values !== undefined);
  const passing = finished.filter(
    (values) => !values.some(Number.isNaN) && !metrics.some((metric) => misses(metric, own, values[metric.at])),
  );
  return { passed: passing.length, of: finished.length };
}

/** How many of the history's latest scores passed, on every metric that has any. */
function streakBefore({ change, history }: Tally, own: CaseTally, index: number): number {
  const streaks = watchedMetrics(change).flatMap((metric) => {
    const past = history?.scores[metric.at]?.[index];
    return past ? past.length - 1 - past.findLastIndex((score) => misses(metric, own, score)) : [];
  });
  return streaks.length > 0 ? Math.min(...streaks) : 0;
}

export function quarantinedIn(tally: Tally): Quarantined[] {
  return tally.change.cases.flatMap((own, index) => {
    if (!own.quarantine) return [];
    const { passed, of } = recordOf(tally, own);
    const steady = passed === of && passed + streakBefore(tally, own, index) >= PASSES_TO_BE_STEADY;
    return { case: index, reason: own.quarantine, passed, of, steady };
  });
}

/** One more attempt of each that has only passed, until it is known to be steady. */
export function forQuarantine(tally: Tally, most: number): Slot[] {
  return quarantinedIn(tally).flatMap(({ case: index, passed, of, steady }): Slot | [] => {
    const trial = openTrial(tally.change.cases[index] as CaseTally);
    return of > 0 && passed === of && !steady && trial < most ? { side: "change", case: index, trial } : [];
  });
}
