import type { Run } from "../src/gate/records.ts";
import { decide, needsAnotherTrial, type Verdict } from "../src/gate/verdict.ts";
import type { Bars } from "../src/suite/bars.ts";
import { noUsage } from "../src/trace/case.ts";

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

/** The product's own loop and verdict, with dice in place of the agent and the judge. */
export function simulateRun(
  suite: Coin[],
  bars: Bars,
  trials: { min: number; max: number },
  random: Random,
  baseline?: Run,
): { run: Run; verdict: Verdict } {
  const run: Run = {
    metrics: [{ name: "quality", bars }],
    cases: suite.map((_, index) => ({ key: String(index), trials: [] })),
    usage: { agent: noUsage(), judge: noUsage(), cached_verdicts: 0 },
    created_at: "",
    duration_ms: 0,
  };
  for (;;) {
    for (const [index, { low, high, chance }] of suite.entries()) {
      run.cases[index]?.trials.push({ trace: {}, scores: { quality: { score: random() < chance ? high : low } } });
    }
    const verdict = decide(run, baseline);
    if (!needsAnotherTrial(verdict, trials)) return { run, verdict };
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
