import type { Attempt } from "./attempt.ts";
import type { Case } from "./case.ts";
import { type SideTally, scoresOf } from "./tally.ts";
import type { Spending } from "./usage.ts";

/** A case with all its text, and with secrets hidden. */
export interface CaseRecord {
  testCase: Case;
  /** One for each trial in the case's tally. */
  attempts: Attempt[];
}

/** One side of a run that has ended: its numbers in memory, and its text on disk until it is asked for. */
export interface Run extends SideTally {
  commit?: string;
  usage: Spending;
  created_at: string;
  duration_ms: number;
  read(index: number): CaseRecord;
}

/** Why a run cannot stand for the whole suite. */
export function whyPartial({ shard, stopped, cases, metrics }: SideTally): string | undefined {
  if (shard) return "it is one shard of a run";
  if (stopped !== undefined) return "it is from a run that did not finish";
  const hasErrors = cases.some((tally) => metrics.some((_, metric) => !scoresOf(tally, metric)));
  return hasErrors ? "some of its cases have no score" : undefined;
}
