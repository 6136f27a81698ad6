// The model calls that a user's function makes as it scores.
import { randomUUID } from "node:crypto";
import type { NamedMetric } from "../metrics/registry.ts";
import { needsModel } from "../model/failure.ts";
import type { Score } from "../model/score.ts";
import { addUsage } from "../model/usage.ts";
import type { Tape } from "../tap/tape.ts";
import { Track } from "../tap/track.ts";
import type { Participants } from "./participants.ts";

/** Runs `score` with the function's calls replayed, recorded and counted as the judge's. */
export async function withCallsTapped(
  participants: Participants,
  metric: NamedMetric,
  tape: Tape | undefined,
  score: (tag?: string) => Promise<Score>,
): Promise<Score> {
  const { metricCaller: caller, isKeyless, journal } = participants;
  if (!caller || !metric.isFunction) return score();
  const { spending } = journal;
  const tag = randomUUID();
  const track = tape?.trackOf(metric.name) ?? new Track({ clock: { startedAt: Date.now() }, isKeyless });
  caller.begin(tag, track);
  const scoring = score(tag);
  const [{ status }] = await Promise.allSettled([scoring]);
  await caller.end(tag);
  addUsage(spending.judge, track.live);
  if (track.calls.length > 0)
    spending.uncounted_metrics = spending.uncounted_metrics?.filter((name) => name !== metric.name);
  // A function may turn a call that failed into a score, so one that the tap has failed gives none.
  if (track.wasCutOff && isKeyless) throw needsModel();
  const isSpoilt = track.wasCutOff || (track.wasDisturbed && (status === "rejected" || !track.hasLiveCall));
  if (!isSpoilt) return scoring;
  track.hasGaps = true;
  return withCallsTapped(participants, metric, undefined, score);
}
