import type { Play, Slot } from "../../model/attempt.ts";
import type { Failure } from "../../model/failure.ts";
import type { Replay } from "../../model/replay.ts";
import type { Score } from "../../model/score.ts";
import type { FirstTry } from "../../model/stumbles.ts";
import type { Spending } from "../../model/usage.ts";

/** A hash for each thing that must be the same for a run to go on, by the name that a refusal gives it. */
export type Fingerprints = Record<string, string>;

/** The process that writes the entries after this one. */
export interface Writer {
  pid: number;
  host: string;
  /** Tells it from a later process with the same id. It is not known on Windows. */
  started?: string;
}

export type Entry =
  | { type: "start"; createdAt: string; suite: Fingerprints; writer: Writer }
  | { type: "resume"; writer: Writer }
  /** The project's files when the run began. */
  | { type: "code"; files: Fingerprints }
  /** With `retried`, another attempt is the one that stands for the slot. */
  | { type: "attempt"; slot: Slot; play: Play; retried?: boolean }
  | { type: "score"; slot: Slot; metric: number; score: Score }
  /** It follows the scores of the case's first trial. One that is `recalled` empties that slot again. */
  | { type: "replay"; case: number; replay: Replay }
  /** A call to a judge or a metric that failed, and was made again. */
  | { type: "retry"; failure: Failure }
  | { type: "first-try"; slot: Slot; tried: FirstTry }
  /** What the run has taken so far. One follows each batch of other entries. */
  | { type: "totals"; elapsedMs: number; spent: Spending };
