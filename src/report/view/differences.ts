// What the agent does differently in a run's cases, and how its set-up differs.
import type { Difference } from "../difference/first-difference.ts";
import {
  type Differences,
  differenceBetween,
  groupCases,
  type Pair,
  setupDifferencesIn,
} from "../difference/groups.ts";
import { phraseText } from "../difference/phrase.ts";
import type { Evaluation } from "../evaluation.ts";
import { readSides } from "./case-text.ts";
import type { CaseView } from "./cases.ts";
import { type Touched, touchedIn } from "./replay.ts";

export interface RunDifferences {
  /** Of the broken cases from the base, and of the drifted ones from the history. */
  changes: Differences;
  drift: Differences;
  /** From the recordings. An edit that it shows is not in `changes` again. */
  touched?: Touched;
  /** The case is read only the first time. */
  differenceOf(index: number): Difference | undefined;
}

export function differencesOf(evaluation: Evaluation, cases: CaseView[]): RunDifferences {
  const { run, verdict } = evaluation;
  const pairOf = (index: number, isDrift = false): Pair => {
    const { live, past, shown } = readSides(evaluation, cases[index] as CaseView);
    // A drift shows best in the base's own attempt, which is free of whatever this change did.
    return isDrift ? [past?.attempt, (live ?? shown).attempt] : [(live ?? past)?.attempt, shown.attempt];
  };
  const known = new Map<number, Difference | undefined>();
  function differenceOf(index: number): Difference | undefined {
    const isDrift = verdict.cases?.[index]?.status === "drift";
    if (!known.has(index)) known.set(index, differenceBetween(...pairOf(index, isDrift)));
    return known.get(index);
  }
  const withStatus = (status: string): number[] =>
    [...cases.keys()].filter((at) => cases[at]?.standing?.status === status);
  const [broken, drifted] = [withStatus("broken"), withStatus("drift")];
  // The set-up is read from broken cases before any others, and from the history only if the base was not played, since
  // the history can differ from the base too.
  const all = [...new Set([...broken, ...cases.keys()])];
  const played = all.filter((index) => run.base?.cases[index]?.trials.some((values) => values?.some(Number.isFinite)));
  const paired = played.length > 0 ? played : all.filter((index) => Number.isInteger(verdict.comparison?.pairs[index]));
  const touched = touchedIn(run, (some) => setupDifferencesIn(some, pairOf));
  const shown = new Set(touched?.groups.flatMap(({ setup }) => setup.map(({ words }) => phraseText(words))));
  const setup = setupDifferencesIn(paired, pairOf).filter(({ words }) => !shown.has(phraseText(words)));
  return {
    touched,
    changes: { setup, groups: groupCases(broken, differenceOf) },
    drift: {
      setup: setupDifferencesIn(drifted, (index) => pairOf(index, true)),
      groups: groupCases(drifted, differenceOf),
    },
    differenceOf,
  };
}
