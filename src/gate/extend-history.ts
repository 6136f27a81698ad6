import { allScoresOf, hasErrorOn, isUntouched, type Tally } from "../model/tally.ts";
import type { Status } from "./standing.ts";
import type { Verdict } from "./verdict.ts";

/** Enough to tell a steady case from one that fails now and then, and few enough to follow a slow change. */
const SCORES_KEPT = 20;
const CHANGED: (Status | undefined)[] = ["broken", "suspect", "drift", "fixed"];

/** Whether the metric's mean has moved away from its history, by accident or on purpose. */
function hasMoved({ change }: Tally, { metrics, comparison }: Verdict, at: number): boolean {
  const hasDropped = metrics[at]?.checks.some(({ rule, status }) => rule === "max_drop" && status === "missed");
  const isAccepted = change.accepted?.some(({ is_new, metric }) => is_new && metric === metrics[at]?.name);
  return Boolean(hasDropped || isAccepted || comparison?.metrics[at]?.drifted);
}

/** Gives each case its history after this run. Where behaviour has changed, the old scores would mislead, and are dropped. */
export function extendHistory(tally: Tally, verdict: Verdict): void {
  const { change, history } = tally;
  const moved = change.metrics.map((_, at) => hasMoved(tally, verdict, at));
  for (const [index, own] of change.cases.entries()) {
    // An error leaves no score, so a quarantined case's old passes would go on looking like a streak.
    const isDown = own.quarantine !== undefined && hasErrorOn(own, 0);
    const hasChanged = isDown || CHANGED.includes(verdict.cases?.[index]?.status);
    own.history = change.metrics.map((_, at) => {
      if (isUntouched(own)) return history?.scores[at]?.[index] ?? [];
      const kept = (!hasChanged && !moved[at] && history?.scores[at]?.[index]) || [];
      // Earlier runs on the same code have added their own scores already.
      return [...kept, ...allScoresOf({ trials: own.trials }, at)].slice(-SCORES_KEPT);
    });
  }
}
