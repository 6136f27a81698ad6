import { isFirst, type Slot, slotName } from "../model/attempt.ts";
import { isReplayed } from "../model/replay.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { withBaseChecked } from "./base.ts";
import { forMinCase } from "./each-case.ts";
import { forQuarantine } from "./quarantine.ts";
import { casesToRecall, needsNoRepeat } from "./replays.ts";
import { Rounds, type TrialPlan } from "./rounds.ts";
import { hasError } from "./scores.ts";
import { forStumbles, replayedAfterStumbles } from "./stumbles.ts";
import { sortCases } from "./suspects.ts";
import { allChecks, decide, type Verdict } from "./verdict.ts";

/** The attempts that give each case a history that is long enough to use. They wait for its first. */
function forHistory({ change, history }: Tally, { fewestInHistory }: TrialPlan): Slot[] {
  if (fewestInHistory === 0) return [];
  return change.cases.flatMap(({ trials }, index) => {
    const scored = [...change.metrics.keys()].filter((at) => Number.isFinite(trials[0]?.[at]));
    const known = Math.min(fewestInHistory, ...scored.map((at) => history?.scores[at]?.[index]?.length ?? 0));
    const wanted = trials[0] ? Array.from({ length: fewestInHistory - known }, (_, trial) => trial) : [];
    return wanted.flatMap((trial): Slot[] => (trials[trial] ? [] : [{ side: "change", case: index, trial }]));
  });
}

/**
 * The slots worth filling now, the most needed first. Some may be under way. The run is over when there are none.
 *
 * A case has one row of attempts on each side, which serves every question. The means count only the first few, by a
 * rule that never looks at the rest, so attempts made for one question cannot bias another.
 */
export function next(given: Tally, trialPlan: TrialPlan): Slot[] {
  const { tally, controls } = withBaseChecked(given);
  const { change } = tally;
  const sorted = sortCases(tally, trialPlan.suspectTrials, trialPlan.suspectTrialsAtOnce);
  const { slots } = new Rounds({ ...tally, standings: sorted?.cases }, trialPlan).progress();
  const repeats = [
    ...controls,
    ...(sorted?.slots ?? []),
    ...forMinCase(tally, trialPlan),
    ...forHistory(tally, trialPlan),
    ...forQuarantine(tally, trialPlan.suspectTrials),
  ].filter(({ side, case: index }) => side === "base" || !needsNoRepeat(change, change.cases[index] as CaseTally));
  if (repeats.length + slots.length === 0) return hasError(change) ? [] : forStumbles(tally);
  if (repeats.length === 0 && slots.every(isFirst)) return slots;
  // One error fails the run, which ends the repeats. Each case is still played once, so that the report is whole.
  if (hasError(change)) return slots.filter(isFirst);
  return [...new Map([...slots, ...repeats].map((slot) => [slotName(slot), slot])).values()].slice(0, trialPlan.slots);
}

function roundsOf(given: Tally, trialPlan: TrialPlan): Rounds {
  const { tally } = withBaseChecked(given);
  return new Rounds({ ...tally, standings: sortCases(tally, 0)?.cases }, trialPlan);
}

/** Once `next` names nothing: the verdict if the run were to end now. */
export function verdictSoFar(tally: Tally, trialPlan: TrialPlan): Verdict {
  const all = roundsOf(tally, trialPlan);
  const { rounds, withBase } = all.progress();
  return decide(all.after(rounds, { withBase }));
}

/** Once `next` names nothing: the cases whose replays would decide the verdict, and must be played live instead. */
export function toPlayLive(tally: Tally, trialPlan: TrialPlan): number[] {
  if (!tally.change.cases.some(isReplayed) || hasError(tally.change)) return [];
  const deciding = casesToRecall(tally.change, allChecks(verdictSoFar(tally, trialPlan)));
  return [...new Set([...replayedAfterStumbles(tally), ...deciding])];
}

/** Notes on each case how many of its trials count, once no more attempts are to be made. */
export function settle(tally: Tally, trialPlan: TrialPlan): void {
  const all = roundsOf(tally, trialPlan);
  const { rounds, withBase } = all.progress();
  // A run that ended before its fewest rounds counts what it has of them.
  const counted = Math.max(rounds, trialPlan.trials.min);
  for (const [index, own] of tally.change.cases.entries()) {
    const trials = all.trialsOf(index, counted);
    if (trials < own.trials.length) own.counted = trials;
  }
  for (const own of tally.base?.cases ?? []) own.counted = withBase ? counted : 0;
}
