// The one rule of evidence. Put a case's scores from before and after a change in one pile. If the change did nothing,
// any of them was as likely as any other to have come after it. If it did harm, the low ones were likelier to. The odds
// of a fall are how much better the second story fits the scores that really came after.
import type { Limit } from "../model/bars.ts";
import { mean, meets, sum } from "./statistics.ts";

/** How much likelier the worst score is than the best to come after a fall, as a power of e. A break is about 200 times. */
const TILT_OF_A_BREAK = 5.4;
/** Most falls of a whole suite are slight, and spread over its cases. Some are a few cases falling hard. */
const FALLS_OF_A_SUITE = [
  { tilt: 0.7, share: 0.85 },
  { tilt: 4, share: 0.15 },
];
/** One wild score must not overflow the arithmetic. */
const LARGEST_POWER = 15;

/** One case's scores on the two sides. */
export interface Pair {
  before: number[];
  after: number[];
}

/** Fisher's noncentral likelihood ratio, which holds the pile fixed and so needs no guess at how hard the case is. */
function logOddsOfFall({ before, after }: Pair, tilt: number): number {
  const centre = mean(after);
  const powerOf = (score: number): number => Math.max(-LARGEST_POWER, Math.min(LARGEST_POWER, tilt * (centre - score)));
  // After each score of the pile, this holds the mean weight of all the hands of each size that could be dealt so far.
  const hands = [1, ...after.map(() => 0)];
  for (const [earlier, score] of [...before, ...after].entries()) {
    const weight = Math.exp(powerOf(score));
    for (let size = Math.min(earlier + 1, after.length); size > 0; size--) {
      const chanceInHand = size / (earlier + 1);
      hands[size] = (1 - chanceInHand) * (hands[size] as number) + chanceInHand * weight * (hands[size - 1] as number);
    }
  }
  return sum(after.map(powerOf)) - Math.log(hands[after.length] as number);
}

/** The odds that the cases, taken together, score lower after than before. Any scale will do. */
export function oddsOfFall(pairs: Pair[]): number {
  const rangeOf = ({ before, after }: Pair): number => Math.max(...before, ...after) - Math.min(...before, ...after);
  const varied = pairs.filter((pair) => pair.before.length > 0 && pair.after.length > 0 && rangeOf(pair) > 0);
  const ranges = varied.map(rangeOf);
  // From a case's worst score to its best is one step. The cases that vary most say how long a step is.
  const step = sum(ranges.map((range) => range ** 2)) / sum(ranges);
  const oddsAt = (tilt: number): number => Math.exp(sum(varied.map((pair) => logOddsOfFall(pair, tilt / step))));
  return sum(FALLS_OF_A_SUITE.map(({ tilt, share }) => share * oddsAt(tilt)));
}

/** How many attempts met the bar, out of how many. */
export interface Passes {
  passed: number;
  of: number;
}

export const passesOf = (scores: number[], limit: Limit): Passes => ({
  passed: scores.filter((score) => meets(score, limit)).length,
  of: scores.length,
});

export const together = (...parts: Passes[]): Passes => ({
  passed: sum(parts.map(({ passed }) => passed)),
  of: sum(parts.map(({ of }) => of)),
});

/** The odds that one case has broken. Its pile holds only passes and failures. */
export function oddsOfBreak(before: Passes, after: Passes): number {
  const asScores = ({ passed, of }: Passes): number[] => Array.from({ length: of }, (_, at) => Number(at < passed));
  return Math.exp(logOddsOfFall({ before: asScores(before), after: asScores(after) }, TILT_OF_A_BREAK));
}
