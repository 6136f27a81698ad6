// What each case took on the base and on the change, for comparing the two as wholes.

import { isUntouched } from "../../model/replay.ts";
import type { CaseTally, Effort } from "../../model/tally.ts";
import { tokensOf } from "../../model/usage.ts";
import type { Evaluation } from "../evaluation.ts";

export type EffortPair = [before: Effort, now: Effort];

export interface BothSides {
  /** Enough to tell which models the base uses, though they may be only of the suspects. */
  some: EffortPair[];
  /** Pairs that stand for the whole suite. There are none where only suspects are known of the base. */
  whole: EffortPair[];
}

export const modelsIn = (efforts: (Effort | undefined)[]): string[] =>
  [...new Set(efforts.flatMap((effort) => Object.keys(effort?.usage?.models ?? {})))].sort();

export const tokensIn = ({ usage, isPartial }: Effort): number | undefined =>
  (usage && !isPartial && tokensOf(usage)) || undefined;

/** Whether each list has a model that the other lacks. One that only one side called may be a sub-agent's. */
export const areSwapped = (some: string[], others: string[]): boolean =>
  some.some((model) => !others.includes(model)) && others.some((model) => !some.includes(model));

export function bothSidesOf({ run, baseline, verdict }: Evaluation): BothSides {
  const pairedWith = (before: (index: number) => CaseTally | undefined): EffortPair[] =>
    run.cases.flatMap(({ effort, quarantine }, index) => {
      const old = before(index)?.effort;
      return effort && old && !quarantine ? [[old, effort]] : [];
    });
  const partners = verdict.comparison?.pairs ?? [];
  const inHistory = (index: number): CaseTally | undefined => baseline?.run.cases[partners[index] ?? -1];
  const onBase = (index: number): CaseTally | undefined =>
    isUntouched(run.cases[index]) ? run.cases[index] : run.base?.cases[index];

  // A case is a suspect because of how it went, so suspects are no sample of the suite.
  const isBaseWhole = run.cases.every(
    ({ quarantine }, index) => quarantine || partners[index] === null || onBase(index)?.trials.length,
  );
  const live = pairedWith(onBase);
  if (isBaseWhole && live.length > 0) return { some: live, whole: live };

  // A history can be older than the base, and of another model.
  const played = [...run.cases.keys()].filter((index) => run.base?.cases[index]?.effort);
  const modelsOf = (side: typeof onBase): string[] => modelsIn(played.map((index) => side(index)?.effort));
  const onRecord = areSwapped(modelsOf(inHistory), modelsOf(onBase)) ? [] : pairedWith(inHistory);
  return { some: onRecord.length > 0 ? onRecord : live, whole: onRecord };
}

export interface Means {
  before: number;
  now: number;
  cases: number;
}

/** Each side's mean, over the cases that have the figure on both. */
export function meansOf(pairs: EffortPair[], figureOf: (effort: Effort) => number | undefined): Means | undefined {
  const total = { before: 0, now: 0, cases: 0 };
  for (const [before, now] of pairs.map((pair) => pair.map(figureOf))) {
    if (before === undefined || now === undefined) continue;
    total.before += before;
    total.now += now;
    total.cases++;
  }
  const { before, now, cases } = total;
  return cases > 0 ? { before: before / cases, now: now / cases, cases } : undefined;
}
