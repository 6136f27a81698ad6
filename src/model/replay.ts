// What came of playing a case against its recordings.
import { z } from "zod";
import { type CaseTally, SKIPPED } from "./tally.ts";

export const replaySchema = z.object({
  /**
   * - `awaited`: it has recordings, and has not been played against them yet.
   * - `untouched`: all came out as in each of them.
   * - `passed`, `failed`: the agent's model was not asked, but something came out differently or was judged afresh.
   * - `live`: the model was sent something new.
   * - `recalled`: its replay would have decided a bar, so it was played live after all.
   * - `checked`: it was played live, whatever its recordings would have shown.
   */
  state: z.enum(["awaited", "untouched", "passed", "failed", "live", "recalled", "checked"]),
  /** The first thing that differed, in words, and whether only an id or a time in it did. */
  difference: z.object({ label: z.string(), varies: z.boolean().optional() }).optional(),
  /** What an untouched case, or any replay on a laptop, enters each bar with, in place of its replay's own scores. Null stands for a skip. */
  means: z.array(z.number().nullable()).optional(),
});
export type Replay = z.infer<typeof replaySchema>;

/** Whether the case's first trial is a replay, in which the agent's model had no new say. */
export const isReplayed = ({ replay }: CaseTally): boolean =>
  ["untouched", "passed", "failed"].includes(replay?.state ?? "");

/** Only such a case can start again live. One whose replay failed may have live repeats already, which must be kept. */
export const hasOnlyAReplay = (tally: CaseTally): boolean => isReplayed(tally) && tally.trials.length === 1;

export const isUntouched = (tally: CaseTally | undefined): boolean => tally?.replay?.state === "untouched";

export const hasFailedReplay = ({ replay, quarantine }: CaseTally): boolean =>
  replay?.state === "failed" && !quarantine;

export function withReplay(tally: CaseTally, replay: Replay | undefined): CaseTally {
  tally.replay = replay;
  if (replay?.means) tally.trials = [replay.means.map((value) => value ?? SKIPPED)];
  return tally;
}
