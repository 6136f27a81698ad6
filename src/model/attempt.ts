import type { Failure } from "./failure.ts";
import type { Score } from "./score.ts";
import type { FirstTry } from "./stumbles.ts";
import type { Transcript } from "./transcript.ts";

/** The change under test, or what it is compared with. */
export type Side = "change" | "base";

/** Which attempt is meant. Retries of a trial share its slot, and the last one fills it. */
export interface Slot {
  side: Side;
  /** The case's position in the run. */
  case: number;
  /** Counted from 0 for each case and side. */
  trial: number;
  /** Set on a repeat that looks into stumbles. It has one try, and if that stumbles the slot stays empty. */
  check?: FirstTry["check"];
  /** It is played among so few attempts, itself included. */
  maxLoad?: number;
}

/** Which try of which slot an attempt is, as users' code is told it. */
export interface AttemptId {
  /** No other attempt has it, in this run or any other. */
  id: string;
  /** The case's id, or else its prompt. */
  case: string;
  side: Side;
  /** Counted from 0 for each case and side. */
  trial: number;
  /** Counted from 0. It goes up each time that the trial is played again after a failure. */
  try: number;
}

/** How a play ended. After a failure, the transcript holds the turns up to it and is never graded. */
export interface Play {
  transcript: Transcript;
  failure?: Failure;
}

/** One play of one case by one side, with its scores. */
export interface Attempt extends Play {
  /** In the order of the run's metrics. Another tool's results may lack one. */
  scores: (Score | undefined)[];
  /** The message of each earlier try in which the agent crashed, hung or met a bad gateway. */
  retried?: string[];
}

export const slotName = ({ side, case: index, trial }: Slot): string => `${side} ${index} ${trial}`;

/** The one attempt that every case must have. */
export const isFirst = ({ side, trial }: Slot): boolean => side === "change" && trial === 0;
