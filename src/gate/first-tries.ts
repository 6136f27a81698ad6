// Counting the first tries that stumbled, and naming the slots for more.
import type { Slot } from "../model/attempt.ts";
import type { FirstTry, Share } from "../model/stumbles.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { oddsOfFall } from "./evidence.ts";
import { sum } from "./statistics.ts";

/** A case as the question of stumbles sees it. */
export interface Tried {
  index: number;
  tally: CaseTally;
  /** Its ordinary attempts, and those of their stumbles that had no company. */
  ordinary: Share;
  stumblesAlone: number;
  /** Its repeats of each kind. */
  again: Share;
  alone: Share;
}

export const total = (shares: Share[]): Share => ({
  crashes: sum(shares.map(({ crashes }) => crashes)),
  attempts: sum(shares.map(({ attempts }) => attempts)),
});

export const rateOf = ({ crashes, attempts }: Share): number => crashes / Math.max(1, attempts);

/** The model's own failures say something of the change only beside a base that asks it in the same minutes. */
export const countsIn =
  ({ base }: Tally) =>
  ({ stumble }: FirstTry): boolean =>
    stumble !== undefined && (stumble !== "model" || base?.state === "ready");

/** A quarantined case may stumble as often as it likes. */
export function triedIn(cases: CaseTally[], counts: (one: FirstTry) => boolean): Tried[] {
  return cases.flatMap((tally, index): Tried | [] => {
    if (tally.quarantine) return [];
    const { first_tries: tries = [], trials } = tally;
    const shareOf = (check: FirstTry["check"]): Share => {
      const some = tries.filter((one) => one.check === check);
      return { crashes: some.filter(counts).length, attempts: some.length };
    };
    // Of the ordinary attempts only those that stumbled are listed. A repeat fills a trial only if it does not.
    const listed = shareOf(undefined);
    const filled = trials.filter(Boolean).length - tries.filter(({ check, stumble }) => check && !stumble).length;
    return {
      index,
      tally,
      ordinary: { ...listed, attempts: Math.max(1, listed.attempts, filled) },
      stumblesAlone: tries.filter((one) => !one.check && one.was_alone && counts(one)).length,
      again: shareOf("again"),
      alone: shareOf("alone"),
    };
  });
}

export function oddsOfMore(before: Share, after: Share): number {
  const asScores = ({ crashes, attempts }: Share): number[] => {
    // The arithmetic grows with the square of the tries, and a few hundred tell all that is needed.
    const kept = Math.min(attempts, 400);
    return Array.from({ length: kept }, (_, at) => Number(at >= Math.round((crashes / attempts) * kept)));
  };
  return oddsOfFall([{ before: asScores(before), after: asScores(after) }]);
}

/** The case's first `count` trials that have no result. */
export function repeatsOf({ index, tally }: Tried, count: number, kind: Omit<Slot, "case" | "trial">): Slot[] {
  const slots: Slot[] = [];
  for (let trial = 0; slots.length < count; trial++)
    if (!tally.trials[trial]) slots.push({ ...kind, case: index, trial });
  return slots;
}

/** Each case's part when `count` repeats are dealt out in turn. */
export const partOf = (count: number, cases: Tried[], at: number): number => Math.ceil((count - at) / cases.length);
