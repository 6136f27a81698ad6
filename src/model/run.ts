import { z } from "zod";
import type { Attempt } from "./attempt.ts";
import type { Case } from "./case.ts";
import type { FailureKind } from "./failure.ts";
import { type Score, scoredIn } from "./score.ts";
import { type BaseTally, type SideTally, SKIPPED, type Values } from "./tally.ts";
import { hasErrorOn } from "./trials.ts";
import type { Spending } from "./usage.ts";

/** A case with all its text, and with secrets hidden. */
export interface CaseRecord {
  testCase: Case;
  /** One for each trial in the case's tally. */
  attempts: Attempt[];
  /** The same for the base, where it was played on this case. */
  baseAttempts?: Attempt[];
}

export const neverSeenSchema = z.object({ what: z.string(), metrics: z.array(z.string()), message: z.string() });
/** Something that no reply showed, with the metrics whose scores are void without it. */
export type NeverSeen = z.infer<typeof neverSeenSchema>;

/** A run that has ended: its numbers in memory, and its text on disk until it is asked for. */
export interface Run extends SideTally {
  base?: BaseTally;
  commit?: string;
  /** The kind of failure that stopped it. Files do not keep this. */
  stoppedBy?: FailureKind;
  /** After a merge, the name under which the shards look for their history. */
  shardsHistory?: string;
  /** Only a shard keeps this list. Its scores stay valid until the merge, since another shard may have seen these things. */
  never_seen?: NeverSeen[];
  /** In a run that was read from a file: the cases that its missed bars named. */
  blamed?: number[];
  usage: Spending;
  created_at: string;
  duration_ms: number;
  read(index: number): CaseRecord;
}

/** Why a run cannot be a baseline. One with errors can, for the cases that it did score. */
export function whyNoBaseline({ shard, stopped, chosen_from }: SideTally): string | undefined {
  if (shard) return "it is one shard of a run";
  if (chosen_from) return "it is a partial run, of chosen cases";
  return stopped === undefined ? undefined : "it is from a run that did not finish";
}

/** Why a run cannot stand for the whole suite. */
export function whyPartial(run: SideTally): string | undefined {
  const hasErrors = run.cases.some(
    (tally) => !tally.quarantine && run.metrics.some((_, metric) => hasErrorOn(tally, metric)),
  );
  return whyNoBaseline(run) ?? (hasErrors ? "some of its cases have no score" : undefined);
}

/**
 * Turns into errors the scores of each metric that needs something which no reply showed, such as tool calls. Those
 * scores assumed that there were none, when the agent may simply not report them.
 */
export function withBlindScoresVoid(run: Run): Run {
  const { never_seen = [], ...rest } = run;
  if (never_seen.length === 0 || run.shard) return run;
  const reasons = run.metrics.map(({ name }) => never_seen.find(({ metrics }) => metrics.includes(name))?.message);
  const voided = (score: Score | undefined, at: number): Score | undefined =>
    reasons[at] && scoredIn(score) ? { failure: { who: "metric", kind: "bad-answer", message: reasons[at] } } : score;
  const withoutValues = (values: Values | undefined) =>
    values?.map((value, at) => (reasons[at] && value !== SKIPPED ? Number.NaN : value));
  return {
    ...rest,
    // `content` may be a getter, which a spread does not copy.
    cases: run.cases.map((tally) => ({ ...tally, content: tally.content, trials: tally.trials.map(withoutValues) })),
    read(index) {
      const record = run.read(index);
      return { ...record, attempts: record.attempts.map((one) => ({ ...one, scores: one.scores.map(voided) })) };
    },
  };
}
