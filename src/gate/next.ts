import type { Slot } from "../model/attempt.ts";
import type { SideTally, Tally, Values } from "../model/tally.ts";
import { decide } from "./verdict.ts";

/** With more slots unfinished than either of these, what they could do to the verdict is not worth working out. */
const FEW_UNFINISHED = { shareOfCases: 0.25, slots: 256 };

export interface Budget {
  /** The fewest and the most trials of a case. */
  trials: { min: number; max: number };
  /** The most slots to name in one answer. */
  slots: number;
}

/** The unfinished slots among every case's first `trials` trials, the earliest trials first. */
function unfinished({ cases }: SideTally, trials: number, most: number): Slot[] {
  const slots: Slot[] = [];
  for (let trial = 0; trial < trials; trial++) {
    for (let index = 0; index < cases.length && slots.length < most; index++) {
      if (!cases[index]?.trials[trial]) slots.push({ side: "change", case: index, trial });
    }
  }
  return slots;
}

const hasError = ({ cases }: SideTally): boolean =>
  cases.some(({ trials }) => trials.some((values) => values?.some(Number.isNaN)));

/** Each metric's lowest or highest possible score: the end of its scale, else the furthest that has been seen. */
function extremes({ metrics, cases }: SideTally, end: "lowest" | "highest"): Values {
  const further = end === "lowest" ? Math.min : Math.max;
  return metrics.map(({ bars, scale }, at) => {
    const seen = cases.flatMap(({ trials }) => trials.flatMap((values) => values?.[at] ?? []));
    return (bars.scale ?? scale)?.[end === "lowest" ? 0 : 1] ?? seen.reduce((a, b) => further(a, b));
  });
}

/** Whether the verdict will be close once every case has `trials` trials, however the `open` slots turn out. */
function willBeClose(tally: Tally, trials: number, open: number): boolean {
  const { change } = tally;
  if (open === 0) return decide(tally).close;
  const few = Math.min(FEW_UNFINISHED.slots, change.cases.length * FEW_UNFINISHED.shareOfCases);
  if (open >= change.cases.length || open > Math.max(1, few)) return false;
  return (["lowest", "highest"] as const).every((end) => {
    const supposed = extremes(change, end);
    const cases = change.cases.map((item) => ({
      ...item,
      trials: Array.from({ length: trials }, (_, trial) => item.trials[trial] ?? supposed),
    }));
    return decide({ ...tally, change: { ...change, cases } }).close;
  });
}

/**
 * The slots worth filling now, among them those that are under way. The run is over when there are none.
 *
 * A close call repeats every case, never chosen ones: repeating only the low ones would lift the mean. So a trial that
 * one case has begun is owed to all, but no case waits for another unless that one could still settle the verdict.
 */
export function next(tally: Tally, { trials: { min, max }, slots }: Budget): Slot[] {
  const { change } = tally;
  const begun = change.cases.reduce((most, { trials }) => Math.max(most, trials.length), min);
  // One error fails the run, which ends the repeats. Each case is still played once, so that the report is whole.
  if (begun > 1 && hasError(change)) return unfinished(change, 1, slots);
  const owed = unfinished(change, begun, slots);
  return begun < max && willBeClose(tally, begun, owed.length) ? unfinished(change, begun + 1, slots) : owed;
}
