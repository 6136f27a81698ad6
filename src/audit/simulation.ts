// The gate's own `next`, `settle` and `decide`, with recorded scores in place of the agent and the judge.

import type { Suite } from "../config/suite.ts";
import { next, settle } from "../gate/next.ts";
import { type TrialSettings, trialPlanFor } from "../gate/trial-plan.ts";
import { decide, type Verdict } from "../gate/verdict.ts";
import type { Slot } from "../model/attempt.ts";
import type { CaseTally, Tally, Values } from "../model/tally.ts";
import { type Checker, gateCatches, passes } from "./catching.ts";
import { oneAtRandom, seeded, shuffled } from "./random.ts";
import type { Examined } from "./scoring.ts";

/** A regression counts as blocked when it is in this share of runs. */
export const RELIABLY = 0.9;
/** The sample and the dice leave more doubt than this about a large count. */
const PRECISION = 0.05;
/** Each estimate simulates about this many cases, so a large suite gets fewer runs. */
const CASES_AN_ESTIMATE = 4000;
const [FEWEST_RUNS, MOST_RUNS] = [5, 100];

/** Fills the slots that the gate asks for until it has a verdict. */
export function playOut(
  tally: Tally,
  trials: TrialSettings,
  draw: (slot: Slot) => Values,
): { verdict: Verdict; attempts: number } {
  const trialPlan = { ...trialPlanFor(trials, { cases: tally.change.cases.length }), slots: Number.POSITIVE_INFINITY };
  let attempts = 0;
  for (let slots = next(tally, trialPlan); slots.length > 0; slots = next(tally, trialPlan)) {
    for (const slot of slots) {
      const own = tally[slot.side]?.cases[slot.case] as CaseTally;
      own.trials[slot.trial] = draw(slot);
    }
    attempts += slots.length;
  }
  settle(tally, trialPlan);
  return { verdict: decide(tally), attempts };
}

export interface Sensitivity {
  /** The fewest broken cases that are blocked reliably. Null when breaking all that pass is not. */
  smallest_blocked: number | null;
  of_cases: number;
  /** The share of runs in which an unchanged agent is blocked. */
  unchanged_blocked: number;
  runs: number;
}

/** The first count up to `most` that is enough. It starts low, since the answer is usually small. */
function smallestThat(isEnough: (count: number) => boolean, most: number): number | null {
  let [tooFew, enough] = [0, Math.min(1, most)];
  while (!isEnough(enough)) {
    if (enough >= most) return null;
    [tooFew, enough] = [enough, Math.min(most, enough * 4)];
  }
  while (enough - tooFew > Math.max(1, enough * PRECISION)) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/**
 * The sample stands for the whole suite. An unchanged case draws from the scores that it was seen to get, and a broken
 * one keeps those of one damage that the gate caught in it. The base is played live, as when there is no history.
 */
export function sensitivityOf(suite: Suite, examined: Examined[], checkers: Checker[]): Sensitivity {
  const size = suite.cases.filter(({ quarantine }) => !quarantine).length;
  const models = examined.map((subject) => {
    const usual = [...subject.seen, ...subject.intact];
    const caught = subject.damaged
      .map(({ values }) => values)
      .filter((values) => gateCatches(checkers, subject, values));
    return { tags: subject.tally.tags, usual, caught, canBreak: passes(subject, checkers) };
  });
  const cases = Array.from({ length: size }, (_, index) => models[index % models.length] as (typeof models)[number]);
  // A bar may be about none of the cases that were sampled or chosen. As in a partial run, it is then left out.
  const chosen_from = suite.chosenFrom ?? (examined.length < size ? size : undefined);
  const breakable = [...cases.keys()].filter((index) => cases[index]?.canBreak);
  const runs = Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, Math.round(CASES_AN_ESTIMATE / size)));
  const unplayed = (): CaseTally[] =>
    cases.map(({ tags }, index) => ({ key: `${index}`, wording: `${index}`, content: `${index}`, tags, trials: [] }));

  /** It gives up once the share can no longer reach `wanted`. */
  function shareBlocked(count: number, wanted = 0): number {
    const random = seeded(1);
    let blocked = 0;
    for (let run = 0; run < runs && (blocked + runs - run) / runs >= wanted; run++) {
      // A case that failed another metric on each attempt would seem unsteady, where a real fault is the same each time.
      const broken = new Map(
        shuffled(breakable, random)
          .slice(0, count)
          .map((index): [number, Values | undefined] => [index, oneAtRandom(cases[index]?.caught ?? [], random)]),
      );
      const tally: Tally = {
        change: { metrics: [...suite.metrics], cases: unplayed(), max_broken: suite.max_broken, chosen_from },
        base: suite.mayNeedBase ? { state: "ready", trust: "it is simulated", cases: unplayed() } : undefined,
      };
      const draw = ({ side, case: index }: Slot): Values =>
        (side === "change" && broken.get(index)) || oneAtRandom(cases[index]?.usual ?? [], random);
      const { verdict } = playOut(tally, suite.trials, draw);
      if (verdict.result === "fail" || verdict.result === "error") blocked++;
    }
    return blocked / runs;
  }

  return {
    smallest_blocked: smallestThat((count) => shareBlocked(count, RELIABLY) >= RELIABLY, breakable.length),
    of_cases: size,
    unchanged_blocked: shareBlocked(0),
    runs,
  };
}
