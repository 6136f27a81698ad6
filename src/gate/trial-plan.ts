import type { TrialPlan } from "./rounds.ts";

const DEFAULT_ROUNDS = 5;
/** A small suite gets more rounds, so that it is judged on at least `fewest` replies, and on up to `whenClose` in a close call. */
const REPLIES = { fewest: 9, whenClose: 40 };
/** On each side. A broken case is known after about 5, and only one that is hard to tell from a flaky one gets this far. */
const SUSPECT_TRIALS = 12;
const TRIALS_IN_A_TURN = 4;
const FEWEST_IN_HISTORY = 3;
/** What each of a few chosen cases gets. */
const FEW_TRIALS = 3;

/** What the user said of trials. With either end set, they have taken the matter into their own hands. */
export interface TrialSettings {
  min?: number;
  max?: number;
}

interface Circumstances {
  /** In the whole suite. */
  cases: number;
  /** Only some cases were chosen, by someone who waits for the answer. */
  isPartial?: boolean;
  /** A shard cannot know whether the whole is close. */
  isShard?: boolean;
  extendsHistory?: boolean;
  /** Calls are so scarce that repeats that would only add comfort are left out. */
  isFrugal?: boolean;
  /** Changing sides restarts a server. */
  takesTurns?: boolean;
  /** `max_drop` has no history, so the noise must be seen in this run. */
  lacksNoise?: boolean;
}

export function trialPlanFor(
  { min, max }: TrialSettings,
  { cases, isPartial, isShard, extendsHistory, isFrugal, takesTurns, lacksNoise }: Circumstances,
): Omit<TrialPlan, "slots"> {
  const isDefault = min === undefined && max === undefined;
  const fewestReplies =
    isDefault && !isFrugal ? Math.min(REPLIES.fewest, isPartial ? cases * FEW_TRIALS : REPLIES.fewest) : 0;
  const roundsWhenClose = isDefault && !isPartial ? Math.floor(REPLIES.whenClose / cases) : 0;
  const most = max ?? Math.max(min ?? 1, DEFAULT_ROUNDS, roundsWhenClose);
  const fewest = Math.min(most, min ?? 1);
  const ofShard = Math.max(fewest, Math.ceil(fewestReplies / cases), lacksNoise ? Math.min(most, 2) : 1);
  return {
    trials: isShard ? { min: ofShard, max: ofShard } : { min: fewest, max: most },
    suspectTrials: max ?? Math.max(most, SUSPECT_TRIALS),
    suspectTrialsAtOnce: takesTurns ? TRIALS_IN_A_TURN : 1,
    fewestReplies,
    fewestInHistory: extendsHistory && !isFrugal ? Math.min(most, FEWEST_IN_HISTORY) : 0,
  };
}
