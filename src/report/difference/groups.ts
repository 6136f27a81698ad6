// What the agent did differently, in words, for one case and for the cases that share a difference.
import type { Attempt } from "../../model/attempt.ts";
import { appendTo } from "../../model/lists.ts";
import { plural } from "../../model/text.ts";
import { type Difference, firstDifference } from "./first-difference.ts";
import { codeList, type Phrase, phrase, phraseText } from "./phrase.ts";
import { type SetupDifference, setupDifferences } from "./setup.ts";

/** The set-up is nearly the same in every case, so a few cases are enough to find how it differs. */
const CASES_TO_READ_SETUP = 10;

/** What follows "this case", or with `isPlural` "these cases". */
function predicate({ kind, names: [name = "", ...rest] }: Difference, isPlural: boolean): Phrase {
  const s = isPlural ? "" : "s";
  const tool = { code: name };
  const words: Record<Difference["kind"], Phrase> = {
    agent: [`now go${isPlural ? "" : "es"} to the sub-agent `, tool],
    "agent-gone": [`no longer go${isPlural ? "" : "es"} to the sub-agent `, tool],
    "call-gone": [`no longer call${s} `, tool],
    "call-skipped": [`skip${s} a call of `, tool],
    arguments: [`call${s} `, tool, ...(rest.length > 0 ? [" with another ", ...codeList(rest)] : [" differently"])],
    "call-added": [`now call${s} `, tool],
    "call-extra": [`make${s} an extra call of `, tool],
    order: [`now call${s} `, tool, ...phrase` before ${rest[0] ?? ""}`],
    "tool-error": [`now get${s} an error from `, tool],
    pause: [`now end${s} paused on `, tool],
    "pause-gone": [`no longer pause${s} on `, tool],
    reply: [`give${s} another reply`],
    result: [`get${s} another result from `, tool],
    "end-state": [`leave${s} another end state`],
  };
  return words[kind];
}

/** Such as "no longer calls `refund_order` in turn 2". The first turn is not named. */
export function describeDifference(difference: Difference): Phrase {
  const { kind, turn, base, change } = difference;
  const isReplaced = ["agent", "call-gone", "call-skipped"].includes(kind) && base && change;
  const instead = kind === "agent" ? phrase`, and not to ${base ?? ""}` : phrase`, and calls ${change ?? ""} instead`;
  return [
    ...predicate(difference, false),
    ...(turn > 0 ? [` in turn ${turn + 1}`] : []),
    ...(isReplaced ? instead : []),
  ];
}

export interface DifferenceGroup<Case> {
  /** That of the first case. Absent for the cases in which none was found. */
  difference?: Difference;
  cases: Case[];
}

/** The largest group first, and last the cases with no difference. Cases keep their order. */
export function groupByDifference<Case extends { difference?: Difference }>(cases: Case[]): DifferenceGroup<Case>[] {
  const groups = new Map<string | undefined, Case[]>();
  for (const item of cases) appendTo(groups, item.difference?.key, item);
  return [...groups.values()]
    .map((members) => ({ difference: members[0]?.difference, cases: members }))
    .sort((a, b) => Number(!a.difference) - Number(!b.difference) || b.cases.length - a.cases.length);
}

/** Such as "3 cases no longer call `refund_order`". */
export function describeGroup({ difference, cases }: DifferenceGroup<unknown>): Phrase {
  const subject = plural(cases.length, "case");
  return difference
    ? [`${subject} `, ...predicate(difference, cases.length > 1)]
    : [`${subject} with no difference found`];
}

/** An attempt that failed was cut off, so what it lacks is not the agent's choice. */
export const differenceBetween = (base: Attempt | undefined, change: Attempt | undefined): Difference | undefined =>
  base && change && !base.failure && !change.failure ? firstDifference(base.transcript, change.transcript) : undefined;

/** It holds no transcript, so that thousands fit in memory. */
export interface CaseDifference {
  index: number;
  difference?: Difference;
}

export interface Differences {
  setup: SetupDifference[];
  groups: DifferenceGroup<CaseDifference>[];
}

export const groupCases = (
  cases: number[],
  differenceOf: (index: number) => Difference | undefined,
): Differences["groups"] => groupByDifference(cases.map((index) => ({ index, difference: differenceOf(index) })));

export type Pair = [before: Attempt | undefined, after: Attempt | undefined];

/** Each difference once, as the first of these cases that has it shows it. */
export function setupDifferencesIn(cases: number[], pairOf: (index: number) => Pair): SetupDifference[] {
  const found = cases.slice(0, CASES_TO_READ_SETUP).flatMap((index) => {
    const [before, after] = pairOf(index);
    return before && after ? setupDifferences(before.transcript, after.transcript) : [];
  });
  const subjects = found.map(({ words }) => phraseText(words));
  return found.filter((_, at) => subjects.indexOf(subjects[at] as string) === at);
}
