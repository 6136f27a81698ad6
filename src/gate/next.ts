import { isFirst, type Slot, slotName } from "../model/attempt.ts";
import { barsByTag } from "../model/bars.ts";
import { allScoresOf, type CaseTally, isReplayed, type Tally } from "../model/tally.ts";
import { withBaseChecked } from "./base.ts";
import { isSettled } from "./checks.ts";
import { forQuarantine } from "./quarantine.ts";
import { casesToRecall, needsNoRepeat } from "./replays.ts";
import { Rounds, type TrialPlan } from "./rounds.ts";
import { hasError, openTrial, scoredCase, withTag } from "./scores.ts";
import { meets } from "./statistics.ts";
import { sortCases } from "./suspects.ts";
import { allChecks, decide } from "./verdict.ts";

const nextOf = (tally: CaseTally, index: number): Slot => ({ side: "change", case: index, trial: openTrial(tally) });

/** One more attempt of each case that might miss `min_case`, until one surely does. */
function forMinCase({ change }: Tally, { trials, suspectTrials }: TrialPlan): Slot[] {
  const bars = change.metrics.flatMap((metric, at) =>
    barsByTag(metric.bars).map(([tag, { min_case: bar }]) => ({ at, tag, bar })),
  );
  return bars.flatMap(({ at, tag, bar }) => {
    if (bar === undefined) return [];
    const limit = { bar, isCeiling: false };
    const all = change.cases.flatMap((tally, index) =>
      tally.quarantine ? [] : scoredCase(index, allScoresOf(tally, at)),
    );
    const cases = withTag(change, all, tag);
    const open = cases.filter((scored) => !isSettled(scored, limit));
    const isLost = cases.some(
      (scored) => scored.scores.length > 0 && !meets(scored.mean, limit) && isSettled(scored, limit),
    );
    const slots = open.map((scored) => nextOf(change.cases[scored.case] as CaseTally, scored.case));
    return isLost ? [] : slots.filter(({ trial }) => trial < (change.shard ? suspectTrials : trials.max));
  });
}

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
  const { slots } = new Rounds(tally, trialPlan).progress();
  const repeats = [
    ...controls,
    ...(sortCases(tally, trialPlan.suspectTrials, trialPlan.suspectTrialsAtOnce)?.slots ?? []),
    ...forMinCase(tally, trialPlan),
    ...forHistory(tally, trialPlan),
    ...forQuarantine(tally, trialPlan.suspectTrials),
  ].filter(({ side, case: index }) => side === "base" || !needsNoRepeat(change, change.cases[index] as CaseTally));
  if (repeats.length === 0 && slots.every(isFirst)) return slots;
  // One error fails the run, which ends the repeats. Each case is still played once, so that the report is whole.
  if (hasError(change)) return slots.filter(isFirst);
  return [...new Map([...slots, ...repeats].map((slot) => [slotName(slot), slot])).values()].slice(0, trialPlan.slots);
}

/** Once `next` names nothing: the cases whose replays would decide the verdict, and must be played live instead. */
export function toPlayLive(tally: Tally, trialPlan: TrialPlan): number[] {
  if (!tally.change.cases.some(isReplayed) || hasError(tally.change)) return [];
  const all = new Rounds(tally, trialPlan);
  return casesToRecall(tally.change, allChecks(decide(all.after(all.progress().rounds))));
}

/** Notes on each case how many of its trials count, once no more attempts are to be made. */
export function settle(tally: Tally, trialPlan: TrialPlan): void {
  const all = new Rounds(withBaseChecked(tally).tally, trialPlan);
  const { rounds, withBase } = all.progress();
  // A run that ended before its fewest rounds counts what it has of them.
  const counted = Math.max(rounds, trialPlan.trials.min);
  for (const [index, own] of tally.change.cases.entries()) {
    const trials = all.trialsOf(index, counted);
    if (trials < own.trials.length) own.counted = trials;
  }
  // Earlier runs never save one that clearly fails by itself, since the world may have changed under the same code.
  if (all.failsWithoutEarlier(counted)) for (const own of tally.change.cases) own.earlier = undefined;
  for (const own of tally.base?.cases ?? []) own.counted = withBase ? counted : 0;
}
