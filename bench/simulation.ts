import { next } from "../src/gate/next.ts";
import { decide, type Verdict } from "../src/gate/verdict.ts";
import type { Bars } from "../src/model/bars.ts";
import type { SideTally } from "../src/model/tally.ts";

/** A case scores `high` with this chance, and otherwise `low`. */
export interface Coin {
  low: number;
  high: number;
  chance: number;
}

export type Random = () => number;

/** A seeded linear congruential generator, read by its high bits. */
export function seeded(seed: number): Random {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}

export const steady = (count: number, score: number): Coin[] =>
  Array(count).fill({ low: score, high: score, chance: 1 });

/** Unsteady cases that bring the whole suite to `trueMean`. */
export function suiteWithMean(trueMean: number, fixed: Coin[], unsteady: number, [low, high] = [2, 5]): Coin[] {
  const needed = (trueMean * (fixed.length + unsteady) - fixed.reduce((sum, coin) => sum + coin.high, 0)) / unsteady;
  if (needed < low || needed > high) throw new RangeError(`no such suite has a mean of ${trueMean}`);
  return [...fixed, ...Array(unsteady).fill({ low, high, chance: (needed - low) / (high - low) })];
}

/** The product's own `next` and `decide`, with dice in place of the agent and the judge. */
export function simulateRun(
  suite: Coin[],
  bars: Bars,
  trials: { min: number; max: number },
  random: Random,
  base?: SideTally,
): { run: SideTally; verdict: Verdict } {
  const run: SideTally = {
    metrics: [{ name: "quality", bars }],
    cases: suite.map((_, index) => ({ key: String(index), wording: "", trials: [] })),
  };
  const tally = { change: run, base };
  for (;;) {
    const slots = next(tally, { trials, slots: Number.POSITIVE_INFINITY });
    if (slots.length === 0) return { run, verdict: decide(tally) };
    for (const slot of slots) {
      const { low, high, chance } = suite[slot.case];
      run.cases[slot.case].trials[slot.trial] = [random() < chance ? high : low];
    }
  }
}

export interface Rates {
  /** The share of runs that failed. */
  failed: number;
  trials: number;
}

export function rates(runs: number, once: () => Verdict): Rates {
  const verdicts = Array.from({ length: runs }, once);
  return {
    failed: verdicts.filter(({ result }) => result === "fail").length / runs,
    trials: verdicts.reduce((sum, { trials }) => sum + trials, 0) / runs,
  };
}
