import type { TrialSettings } from "../gate/trial-plan.ts";
import type { MetricInfo } from "../model/bars.ts";
import { comparesWithBase } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { fingerprint } from "../model/json.ts";
import { isInShard, type Shard } from "../model/shard.ts";
import type { Accepted } from "../model/tally.ts";
import { withCasesNamed } from "./accepted.ts";
import type { Setup } from "./setup.ts";

/** `run` asks the agent and scores it, `generate` only asks, and `grade` only scores. */
export type Mode = "run" | "generate" | "grade";

/** All that a run is to do, checked and then frozen. It is plain data: nothing in it is running or open. */
export interface Suite extends Setup {
  readonly mode: Mode;
  /** In a shard, only its own. */
  readonly cases: readonly Case[];
  /** Set when only some cases were chosen: how many there are in all. */
  readonly chosenFrom?: number;
  /** For each case, how many earlier ones open with the same words. */
  readonly twinNumbers: readonly number[];
  readonly metrics: readonly MetricInfo[];
  readonly trials: Readonly<TrialSettings>;
  readonly max_broken?: number;
  readonly accepted: readonly Accepted[];
  /** Whether a bar or the user could ask for the base. */
  readonly mayNeedBase: boolean;
  readonly shard?: Shard;
  /** The files that the cases are from. */
  readonly caseFiles: readonly string[];
  /** Those, and all others that define the suite. */
  readonly files: readonly string[];
  /** Warnings about the input. */
  readonly notices: readonly string[];
}

function twinNumbersOf(cases: readonly Case[]): number[] {
  const counts = new Map<string, number>();
  return cases.map(({ opening }) => {
    const earlier = counts.get(textOf(opening)) ?? 0;
    counts.set(textOf(opening), earlier + 1);
    return earlier;
  });
}

/** The items of a list by case that belong to the shard that the options name, if they name one. */
export const shardOf = <T>(items: readonly T[], { options: { shard } }: Setup): T[] =>
  items.filter((_, position) => !shard || isInShard(position, shard));

/** Takes all the cases and the configured range of trials. */
export function makeSuite(whole: Omit<Suite, "shard" | "twinNumbers" | "mayNeedBase">): Suite {
  const { mode, cases, metrics, options } = whole;
  // Only a run can ask again.
  const trials = mode === "run" ? whole.trials : { min: 1, max: 1 };
  const hashOfWhole = (): string =>
    fingerprint([cases.map(({ fields }) => fields), metrics.map(({ bars: _, ...metric }) => metric), trials.min ?? 1]);
  return Object.freeze({
    ...whole,
    cases: Object.freeze(shardOf(cases, whole)),
    twinNumbers: shardOf(twinNumbersOf(cases), whole),
    trials,
    mayNeedBase:
      [whole.max_broken, options.against, options.baselineUrl].some((setting) => setting !== undefined) ||
      metrics.some(comparesWithBase),
    accepted: withCasesNamed(whole.accepted, shardOf(cases, whole)),
    shard: options.shard && { ...options.shard, suite: hashOfWhole(), total_cases: cases.length },
  });
}
