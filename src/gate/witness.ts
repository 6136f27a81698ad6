// The base shares a job with the change, and may have got its code, packages or data. So that it fails a case too
// excuses nothing until something else vouches for it. The history can, which `case-verdict.ts` weighs. These are the rest.
import type { Accepted, Tally, Witness } from "../model/tally.ts";
import { sum } from "./statistics.ts";

/** The cases that the change's config accepts the loss of, by an entry that it adds. */
export const acceptedCases = ({ change: { accepted = [] } }: Tally): Set<number> =>
  new Set(accepted.flatMap(({ is_new, cases = [] }) => (is_new ? cases : [])));

/** The entries that were added after the history was made, by this change or an earlier one. */
function entriesSinceHistory({ change: { accepted = [] }, history }: Tally): Accepted[] {
  const nameOf = (entry: Accepted): string => `${entry.case}\0${entry.metric}\0${entry.reason}`;
  const onRecord = new Set(history?.past.accepted?.map(nameOf));
  return accepted.filter((entry) => !onRecord.has(nameOf(entry)));
}

/** The cases that those entries name. */
export const acceptedSinceHistory = (tally: Tally): Set<number> =>
  new Set(entriesSinceHistory(tally).flatMap(({ cases = [] }) => cases));

/** The points of a metric that changes between the history and the base have accepted the loss of. */
export function dropAcceptedEarlier(tally: Tally, name: string): number {
  const entries = tally.history?.isStale ? entriesSinceHistory(tally) : [];
  return sum(entries.map(({ is_new, metric, drop = 0 }) => (metric === name && !is_new ? drop : 0)));
}

/** Gives each case's witness, if it has one. */
export function witnessesIn(tally: Tally): (index: number) => Witness | undefined {
  const { change, history, base } = tally;
  const accepted = acceptedSinceHistory(tally);
  const acceptedNow = acceptedCases(tally);
  return (index) => {
    if (base?.state === "same") return "same";
    if (base?.state === "absent" || (history?.pairs[index] === null && !history.isStale)) return "new";
    const found = change.cases[index]?.witness;
    if (found) return found;
    if (accepted.has(index) && !acceptedNow.has(index)) return "accepted";
    const hasBaseAnswered = base?.cases[index]?.trials.some((values) => values?.some(Number.isFinite));
    if (!hasBaseAnswered) return undefined;
    return base?.state === "replay" ? "rescored" : base?.trust ? "trust" : undefined;
  };
}
