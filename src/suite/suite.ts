import type { MetricInfo } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { fingerprint } from "../model/json.ts";
import { isInShard, type Shard } from "../model/tally.ts";
import type { Setup } from "./setup.ts";

/** `run` asks the agent and scores it, `generate` only asks, and `grade` only scores. */
export type Mode = "run" | "generate" | "grade";

/** All that a run is to do, checked and then frozen. It is plain data: nothing in it is running or open. */
export interface Suite extends Setup {
  readonly mode: Mode;
  /** In a shard, only its own. */
  readonly cases: readonly Case[];
  /** For each case, how many earlier ones open with the same words. */
  readonly twinNumbers: readonly number[];
  readonly metrics: readonly MetricInfo[];
  readonly trials: { readonly min: number; readonly max: number };
  readonly shard?: Shard;
  /** The files that the cases are from. */
  readonly caseFiles: readonly string[];
  /** Those, and all others that define the suite. */
  readonly files: readonly string[];
  /** Warnings about the input. */
  readonly notices: readonly string[];
}

/** Only a run can ask again, and a shard cannot know whether the whole is close. */
function trialsFor(mode: Mode, isShard: boolean, range: Suite["trials"]): Suite["trials"] {
  if (mode !== "run") return { min: 1, max: 1 };
  if (isShard) return { min: range.min, max: range.min };
  return range;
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
export function makeSuite(whole: Omit<Suite, "shard" | "twinNumbers">): Suite {
  const { mode, cases, metrics, options } = whole;
  const trials = trialsFor(mode, options.shard !== undefined, whole.trials);
  const hashOfWhole = (): string =>
    fingerprint([cases.map(({ fields }) => fields), metrics.map(({ bars: _, ...metric }) => metric), trials.min]);
  return Object.freeze({
    ...whole,
    cases: Object.freeze(shardOf(cases, whole)),
    twinNumbers: shardOf(twinNumbersOf(cases), whole),
    trials,
    shard: options.shard && { ...options.shard, suite: hashOfWhole(), total_cases: cases.length },
  });
}
