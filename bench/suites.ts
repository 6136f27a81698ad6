// Made-up agents for the simulations.
import type { Dice, Random } from "./simulation.ts";

/** Scores `high` with this chance, and otherwise `low`. */
export const coin =
  (chance: number, [low, high] = [2, 5]): Dice =>
  (random) => [random() < chance ? high : low];

export const steady = (count: number, score: number): Dice[] => Array(count).fill(() => [score]);

/** Steady cases with these scores, and as many unsteady ones as bring the whole suite to `trueMean`. */
export function suiteWithMean(trueMean: number, fixed: Dice[], unsteady: number, [low, high] = [2, 5]): Dice[] {
  const needed =
    (trueMean * (fixed.length + unsteady) - fixed.reduce((sum, dice) => sum + dice(() => 0)[0], 0)) / unsteady;
  if (needed < low || needed > high) throw new RangeError(`no such suite has a mean of ${trueMean}`);
  return [...fixed, ...Array(unsteady).fill(coin((needed - low) / (high - low), [low, high]))];
}

/** Four cases in ten are unsteady. Under the bar of 4, two in ten always score 2. */
export function mixed(cases: number, trueMean: number): Dice[] {
  const failing = trueMean < 4 ? cases / 5 : 0;
  return suiteWithMean(trueMean, [...steady(cases * 0.6 - failing, 5), ...steady(failing, 2)], cases * 0.4);
}

/** The shares of cases that are steady and unsteady, and their chances to pass. The rest pass 2 times in 100. */
const PROFILES = {
  usual: { steady: 0.8, steadyChance: 0.99, unsteady: 0.15, from: 0.3, to: 0.9 },
  /** After GPT-4o on the airline tasks of Sierra's tau-bench. */
  noisy: { steady: 0.18, steadyChance: 0.98, unsteady: 0.62, from: 0.1, to: 0.7 },
};
export type Profile = keyof typeof PROFILES;

export const BROKEN_CHANCE = 0.05;

/** Each case's chance to pass, the steady ones first. */
export function chancesOf(profile: Profile, cases: number, random: Random): number[] {
  const { steady: steadyShare, steadyChance, unsteady, from, to } = PROFILES[profile];
  return Array.from({ length: cases }, (_, index) => {
    if (index < Math.round(cases * steadyShare)) return steadyChance;
    return random() < unsteady / (1 - steadyShare) ? from + random() * (to - from) : 0.02;
  });
}

const bell = (random: Random): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const clamp = (score: number): number => Math.min(1, Math.max(0, score));

/** How a pass and a failure are scored, and a threshold that tells them apart. */
export const SCORINGS = {
  "2 or 5": { threshold: 4, dice: (chance: number): Dice => coin(chance) },
  "1 to 5": {
    threshold: 4,
    dice:
      (chance: number): Dice =>
      (random) => [random() < chance ? 4 + Number(random() < 0.8) : 1 + Math.floor(random() * 3)],
  },
  continuous: {
    threshold: 0.7,
    dice:
      (chance: number): Dice =>
      (random) => [clamp((random() < chance ? 0.88 : 0.45) + bell(random) * 0.07)],
  },
};
