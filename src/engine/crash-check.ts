import type { PlayOptions } from "../attempts/agent-runner.ts";
import { type CrashCheck, cameBack, checkCrashes, crashesTooOften, maxErrorRateOf } from "../gate/crashes.ts";
import { hasError } from "../gate/scores.ts";
import type { Play, Slot } from "../model/attempt.ts";
import type { Crashes } from "../model/tally.ts";
import type { Participants } from "./participants.ts";

/** Steps through the cases in an order that spreads over the whole suite, since neighbours tend to be alike. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;
/** A rush that brings no crash back is made again, until it has had about this many attempts. */
const ATTEMPTS_IN_RUSHES = 60;

const crashesIn = ({ journal, plan }: Participants): Crashes =>
  journal.crashLog.withLimit(maxErrorRateOf(plan.suite.config.gate));

/** After many crashes, plays cases at other loads until it is known whether our load caused them. None is scored. */
export async function settleCrashes(participants: Participants): Promise<void> {
  const { plan, host, journal } = participants;
  const { suite } = plan;
  const check = (): CrashCheck => checkCrashes(crashesIn(participants), suite.shard !== undefined);
  const wants = (): CrashCheck["wants"] => (participants.signal.aborted ? undefined : check().wants);
  if (!wants() || hasError(journal.tallyOf("change"))) return;
  const { crashes, attempts } = check();
  host.runtime.log.info(
    `The agent crashed in ${crashes} of ${attempts} attempts. Playing cases again, to see if load is the cause.`,
  );

  let played = 0;
  const playNext = (options: PlayOptions): Promise<Play | undefined> => {
    const index = Math.floor(((played++ * GOLDEN_STEP) % 1) * suite.cases.length);
    const slot: Slot = { side: "change", case: index, trial: 0 };
    return participants.costLimit.spendOn(() => participants.sides.play(slot, options));
  };
  const calmLane = async (): Promise<void> => {
    while (wants() === "calm") {
      const play = await playNext({ check: "calm" });
      // Any other failure tells nothing, and would only come again.
      if (!play || (play.failure && play.failure.kind !== "crash")) return;
    }
  };
  await Promise.all(Array.from({ length: check().calm.load }, calmLane));
  if (wants() !== "rush") return;

  const { by_load, max_error_rate } = crashesIn(participants);
  const rush = { load: by_load.at(-1)?.load ?? 1, attempts: 0, crashes: 0 };
  const playInRush = async (): Promise<void> => {
    const play = await playNext({ check: "rush" });
    const hasCrashed = play?.failure?.kind === "crash";
    rush.attempts += Number(play !== undefined && (hasCrashed || !play.failure));
    rush.crashes += Number(hasCrashed);
  };
  for (let sent = 0; sent < ATTEMPTS_IN_RUSHES && !cameBack(rush, max_error_rate); sent += rush.load)
    await Promise.all(Array.from({ length: rush.load }, playInRush));
  if (!participants.signal.aborted) journal.append({ type: "rush", rush });
}

/** The record of crashes for the results. A shard keeps it even with no crash, since its attempts count in the merge. */
export async function crashesToReport(participants: Participants): Promise<Crashes | undefined> {
  const { plan, runner } = participants;
  const crashes = crashesIn(participants);
  const hasCrashed = crashes.by_load.some((level) => level.crashes > 0);
  await runner?.explainFailures(hasCrashed && crashesTooOften(checkCrashes(crashes)));
  return hasCrashed || plan.suite.shard ? crashes : undefined;
}
