// The product's own `next`, `settle` and `decide`, with dice in place of the agent and the judge.
import { type Random, seeded } from "../src/audit/random.ts";
import { playOut } from "../src/audit/simulation.ts";
import { carriedFrom } from "../src/gate/carried.ts";
import { historyFor } from "../src/gate/history.ts";
import type { TrialSettings } from "../src/gate/trial-plan.ts";
import type { Verdict } from "../src/gate/verdict.ts";
import type { Bars } from "../src/model/bars.ts";
import type { CaseTally, SideTally, Tally } from "../src/model/tally.ts";
import { addEarlier } from "../src/model/trials.ts";

export { type Random, seeded };

/** Draws one attempt's scores, one for each metric. */
export type Dice = (random: Random) => number[];

export interface Situation {
  change: Dice[];
  /** The same bars for each metric. */
  bars: Bars;
  maxBroken?: number;
  trials?: TrialSettings;
  /** The agent that made the history, and how many scores each case has there. */
  history?: { agent: Dice[]; scores: number };
  /** Without it the base cannot be played. */
  base?: Dice[];
  /** Whether a base that fails a case is taken at its word, as it is with a witness. */
  hasWitness?: boolean;
  /** The bars are those of the assertions, by default. */
  forgivesSlips?: boolean;
  /** The run before this one on the same code. */
  after?: Simulated;
}

export interface Simulated {
  tally: Tally;
  verdict: Verdict;
  /** On both sides, for each case. */
  attempts: number;
}

const emptyCases = (agent: Dice[]): CaseTally[] =>
  agent.map((_, index) => ({ key: String(index), wording: String(index), content: String(index), trials: [] }));

export function simulateRun(situation: Situation, random: Random): Simulated {
  const { change: agent, bars, maxBroken, trials = {}, history, base, hasWitness, forgivesSlips, after } = situation;
  const metrics = agent[0](() => 0.5).map((_, at) => ({ name: `metric ${at}`, bars, forgives_slips: forgivesSlips }));
  const change: SideTally = { metrics, cases: emptyCases(agent), max_broken: maxBroken };
  const trust = hasWitness ? "it has a witness" : undefined;
  const tally: Tally = { change, base: { state: base ? "ready" : "unavailable", trust, cases: emptyCases(agent) } };
  if (history) {
    const draw = (dice: Dice) => Array.from({ length: history.scores }, () => dice(random));
    const cases = emptyCases(agent).map((empty, index) => ({ ...empty, trials: draw(history.agent[index]) }));
    tally.history = after?.tally.history ?? historyFor({ metrics, cases }, change);
  }
  for (const [index, carried] of (after ? carriedFrom(after.tally.change, after.verdict) : []).entries()) {
    change.cases[index].earlier = after?.tally.change.cases[index].earlier;
    addEarlier(change.cases[index], carried);
  }

  const { verdict, attempts } = playOut(tally, trials, ({ side, case: index }) => situation[side][index](random));
  return { tally, verdict, attempts: attempts / agent.length };
}

export interface Rates {
  /** The share of runs that did not pass. */
  blocked: number;
  /** The shares in which the first metric was called better, and worse. */
  better: number;
  worse: number;
  attempts: number;
}

export function rates(runs: number, seed: number, situationOf: (random: Random) => Situation): Rates {
  const random = seeded(seed);
  const total = { blocked: 0, better: 0, worse: 0, attempts: 0 };
  for (let run = 0; run < runs; run++) {
    const { verdict, attempts } = simulateRun(situationOf(random), random);
    total.blocked += Number(verdict.result !== "pass") / runs;
    const trend = verdict.comparison?.metrics[0].trend;
    if (trend) total[trend] += 1 / runs;
    total.attempts += attempts / runs;
  }
  return total;
}
