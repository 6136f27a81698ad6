// Whether the cases of one comparison have, taken together, worsened by more than a bar allows.
import type { BaseRule } from "../model/bars.ts";
import { type Check, exceeds, notChecked, type ScoredPair, TRIALS_TO_CONVICT } from "./checks.ts";
import { oddsOfFall, type Pair } from "./evidence.ts";
import { isClearOf, mean, type Noise, noiseOfChange } from "./statistics.ts";

/** The odds at which a fall is taken to be real. */
export const REAL_AT = 12;
/** The odds at which a report says that the whole is better, or worse. */
export const CLEAR_AT = 3;
/** A real fall's odds grow with each round. Under this much for each round so far, they are not worth another. */
const WORTH_A_ROUND = 0.79;

export interface FallBar {
  rule: BaseRule;
  /** In points, or for `max_increase` as a share of the mean before. */
  bar: number;
  /** The points that an entry of `gate.accepted` allows. */
  accepted: number;
  /** Those that were accepted before this change, and that the scores from before do not show yet. */
  acceptedEarlier?: number;
  lowerIsBetter: boolean;
}

/** With the scores turned so that higher is better. */
export const upright = <T extends Pair>(pairs: T[], lowerIsBetter: boolean): T[] =>
  lowerIsBetter
    ? pairs.map((pair) => ({
        ...pair,
        before: pair.before.map((score) => -score),
        after: pair.after.map((score) => -score),
      }))
    : pairs;

export const evidenceIn = (pairs: ScoredPair[]): Pair[] =>
  pairs.map(({ before, after, withRepeats = after }) => ({ before, after: withRepeats }));

/** The odds that the cases, taken together, do better after than before. */
export const oddsOfGain = (pairs: Pair[], lowerIsBetter: boolean): number => oddsOfFall(upright(pairs, !lowerIsBetter));

/** An untouched case has no noise, just as if its trials had always agreed. */
export const noiseOfPairs = (pairs: ScoredPair[]): Noise | undefined =>
  noiseOfChange(
    pairs.map(({ before, after, isUntouched }) =>
      isUntouched
        ? [
            [0, 0],
            [0, 0],
          ]
        : [before, after],
    ),
  );

/** An agent that always gives the same scores has no noise to hide a fall in, however few its scores are. */
const isSteady = (pairs: ScoredPair[]): boolean =>
  pairs.every(
    ({ before, after, isUntouched }) =>
      isUntouched || (after.length >= TRIALS_TO_CONVICT && new Set(before).size + new Set(after).size === 2),
  );

/** Missed only when the fall is larger than allowed, and the odds say that it is real. */
export function checkFall(
  { rule, bar: given, accepted, acceptedEarlier = 0, lowerIsBetter }: FallBar,
  raw: ScoredPair[],
  realAt = REAL_AT,
): Check {
  const pairs = upright(raw, lowerIsBetter);
  const unit = rule === "max_increase" ? Math.abs(mean(pairs.map(({ before }) => mean(before)))) : 1;
  const allowed = Math.max(given * unit, accepted) + acceptedEarlier;
  const bar = unit === 0 ? given : allowed / unit;
  const falls = pairs.map(({ before, after }) => mean(before) - mean(after));
  const fall = mean(falls);
  const noise = noiseOfPairs(pairs);
  const cases = pairs.filter((_, at) => exceeds(falls[at] ?? 0, allowed)).map((pair) => pair.case);
  const isTooLarge = exceeds(fall, allowed);
  if (isTooLarge && !noise) {
    const reason = "one case with so few trials shows no noise to measure its drop against. Allow more trials";
    return { ...notChecked(rule, bar, reason), close: true, cases };
  }
  const odds = oddsOfFall(upright(evidenceIn(raw), lowerIsBetter));
  const isReal = odds >= realAt;
  const rounds = pairs.reduce((most, { after }) => Math.max(most, after.length), 0);
  const isNearBar = allowed > 0 && !isClearOf(allowed, fall, noise);
  return {
    rule,
    bar,
    // Anything is an increase on nothing, and counts as all of it.
    value: unit === 0 ? Math.sign(fall) : fall / unit,
    status: isTooLarge && (isReal || isSteady(pairs)) ? "missed" : "passed",
    close: cases.length > 0 && (isReal || odds > WORTH_A_ROUND * rounds) && (isNearBar || (isTooLarge && !isReal)),
    cases,
  };
}
