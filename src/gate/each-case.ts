// `min_case`: the bar that every case must meet by itself.
import type { Slot } from "../model/attempt.ts";
import { barsByTag, type MetricInfo } from "../model/bars.ts";
import type { CaseTally, SideTally, Tally } from "../model/tally.ts";
import { allScoresOf, hasViolation } from "../model/trials.ts";
import { type Check, isSettled, type ScoredCase } from "./checks.ts";
import { passesOf } from "./evidence.ts";
import { isCleared, isFailing, leadOfFailures, SURE_LEAD } from "./reliability.ts";
import type { TrialPlan } from "./rounds.ts";
import { openTrial, scoredCase, withTag } from "./scores.ts";
import { meets } from "./statistics.ts";

interface Held extends ScoredCase {
  misses: boolean;
  /** Whether more trials could hardly change that. */
  isSure: boolean;
}

/** This bar is about single cases, so it uses every attempt of each, and not only those that make its mean. */
function holdEach(change: SideTally, at: number, tag: string | undefined, bar: number): Held[] {
  const limit = { bar, isCeiling: false };
  const forgivesSlips = (change.metrics[at] as MetricInfo).forgives_slips && tag === undefined;
  const all = change.cases.flatMap((own, index) => (own.quarantine ? [] : scoredCase(index, allScoresOf(own, at))));
  return withTag(change, all, tag).flatMap((scored) => {
    if (scored.scores.length === 0) return [];
    if (!forgivesSlips) return { ...scored, misses: !meets(scored.mean, limit), isSure: isSettled(scored, limit) };
    if (hasViolation(change.cases[scored.case] as CaseTally)) return { ...scored, misses: true, isSure: true };
    const passes = passesOf(scored.scores, limit);
    if (isCleared(passes)) return { ...scored, misses: false, isSure: true };
    const endsInFailure = !meets(scored.scores.at(-1) as number, limit);
    return { ...scored, misses: isFailing(passes), isSure: endsInFailure && leadOfFailures(passes) >= SURE_LEAD };
  });
}

const isLost = (cases: Held[]): boolean => cases.some(({ misses, isSure }) => misses && isSure);

export function checkEachCase({ change }: Tally, at: number, tag: string | undefined, bar: number): Check {
  const cases = holdEach(change, at, tag, bar);
  const missing = cases.filter(({ misses }) => misses).map((held) => held.case);
  return {
    rule: "min_case",
    bar,
    value: cases.reduce((lowest, held) => Math.min(lowest, held.mean), Number.POSITIVE_INFINITY),
    status: missing.length > 0 ? "missed" : "passed",
    close: !isLost(cases) && cases.some(({ isSure }) => !isSure),
    cases: missing,
  };
}

/** One more attempt of each case that might miss the bar, until one surely does. */
export function forMinCase({ change }: Tally, { trials, suspectTrials }: TrialPlan): Slot[] {
  return change.metrics.flatMap(({ bars, forgives_slips }, at) =>
    barsByTag(bars).flatMap(([tag, { min_case: bar }]) => {
      const cases = bar === undefined ? [] : holdEach(change, at, tag, bar);
      const most = change.shard || forgives_slips ? suspectTrials : trials.max;
      // A slip is told from a fault only by asking again, so where slips are forgiven each case is seen through.
      return (isLost(cases) && !forgives_slips ? [] : cases)
        .filter(({ isSure }) => !isSure)
        .map(
          (held): Slot => ({ side: "change", case: held.case, trial: openTrial(change.cases[held.case] as CaseTally) }),
        )
        .filter(({ trial }) => trial < most);
    }),
  );
}
