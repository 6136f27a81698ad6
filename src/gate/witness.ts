// The base shares a job with the change, and may have got its code, packages or data. So that it fails a case too
// excuses nothing until something else vouches for it. The history can, which `case-verdict.ts` weighs. These are the rest.
import type { Tally, Witness } from "../model/tally.ts";

/** The cases that the change's config accepts the loss of, by an entry that it adds. */
export const acceptedCases = ({ change: { accepted = [] } }: Tally): Set<number> =>
  new Set(accepted.flatMap(({ is_new, cases = [] }) => (is_new ? cases : [])));

/** The cases whose loss was accepted after the history was made, by this change or an earlier one. */
export function acceptedSinceHistory({ change: { accepted = [] }, history }: Tally): Set<number> {
  const onRecord = new Set(history?.past.accepted?.map((entry) => `${entry.case}\0${entry.reason}`));
  return new Set(
    accepted.flatMap((entry) => (onRecord.has(`${entry.case}\0${entry.reason}`) ? [] : (entry.cases ?? []))),
  );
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
