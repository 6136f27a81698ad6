import type { Attempt } from "./attempt.ts";
import type { Case } from "./case.ts";
import { type BaseTally, type SideTally, scoresOf } from "./tally.ts";
import type { Spending } from "./usage.ts";

/** A case with all its text, and with secrets hidden. */
export interface CaseRecord {
  testCase: Case;
  /** One for each trial in the case's tally. */
  attempts: Attempt[];
  /** The same for the base, where it was played on this case. */
  baseAttempts?: Attempt[];
}

/** A run that has ended: its numbers in memory, and its text on disk until it is asked for. */
export interface Run extends SideTally {
  base?: BaseTally;
  commit?: string;
  usage: Spending;
  created_at: string;
  duration_ms: number;
  read(index: number): CaseRecord;
}

/** Why a run cannot be a baseline. One with errors can, for the cases that it did score. */
export function whyNoBaseline({ shard, stopped }: SideTally): string | undefined {
  if (shard) return "it is one shard of a run";
  return stopped === undefined ? undefined : "it is from a run that did not finish";
}

/** Why a run cannot stand for the whole suite. */
export function whyPartial(run: SideTally): string | undefined {
  const hasErrors = run.cases.some((tally) => run.metrics.some((_, metric) => !scoresOf(tally, metric)));
  return whyNoBaseline(run) ?? (hasErrors ? "some of its cases have no score" : undefined);
}
