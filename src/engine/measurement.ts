import type { BaseFacts } from "../base/facts.ts";
import { BaseSide } from "../base/side.ts";
import { historyFor } from "../gate/history.ts";
import { next, settle, toPlayLive, verdictSoFar } from "../gate/next.ts";
import type { TrialPlan } from "../gate/rounds.ts";
import { hasError } from "../gate/scores.ts";
import { checkStumbles } from "../gate/stumbles.ts";
import { trialPlanFor } from "../gate/trial-plan.ts";
import { decide } from "../gate/verdict.ts";
import { isFirst, type Slot } from "../model/attempt.ts";
import { comparesWithBase } from "../model/bars.ts";
import { kindOf, messageOf } from "../model/failure.ts";
import type { Run } from "../model/run.ts";
import { maxErrorRateOf, stumblesTooOften } from "../model/stumbles.ts";
import type { SideTally, Tally } from "../model/tally.ts";
import { addEarlier } from "../model/trials.ts";
import { unlessAborted } from "../runtime/signals.ts";
import type { Host } from "./host.ts";
import { passesAlone, trackedFilesWritten } from "./interference.ts";
import { Participants } from "./participants.ts";
import type { Plan } from "./plan.ts";
import { runPool } from "./pool.ts";
import { Replays } from "./replays.ts";
import { type OpenJournal, type Output, openJournal } from "./resume.ts";
import { neverLookedUp } from "./review-fields.ts";
import { orWarn } from "./save.ts";
import { neverSeenIn } from "./scorable.ts";
import { Scorer } from "./scorer.ts";
import { WitnessSearch } from "./witnesses.ts";

/** Enough to keep the agent and a judge both at their highest limit. It stops the agent running far ahead of a slow judge. */
const SLOTS_UNDER_WAY = 512;
/** The gate names this many times more slots than are under way, so that the pool is not idle before it asks again. */
const SLOTS_NAMED = 3;

/** A quota that runs out when every case has its scores has only ended the repeats. */
function howEnded(cause: unknown, change: SideTally): Pick<Run, "stopped" | "stoppedBy" | "cut_short"> {
  if (cause === undefined) return {};
  const isScored = !hasError(change) && change.cases.every(({ trials }) => trials.some(Boolean));
  const [message, kind] = [messageOf(cause), kindOf(cause)];
  return kind === "quota" && isScored ? { cut_short: message } : { stopped: message, stoppedBy: kind };
}

/** One run's attempts, from the first to the last that the gate asks for. */
export class Measurement {
  readonly tally: Tally;
  /** Absent until it has come, which may be never if the run is stopped. */
  base: BaseFacts | undefined;
  /** A line for each of the cases' own fields that no function looked up, and that is no fault. */
  notes: string[] = [];
  /** Signs that attempts got in each other's way. */
  warnings: string[] = [];
  private readonly markDone: () => void;
  private readonly participants: Participants;
  private readonly replays: Replays | undefined;
  private readonly width: number;
  private ending: Promise<unknown> | undefined;

  static async open(plan: Plan, host: Host, output: Output): Promise<Measurement> {
    return new Measurement(plan, host, await openJournal(plan.suite, output, host));
  }

  private constructor(plan: Plan, host: Host, { journal, markDone }: OpenJournal) {
    this.markDone = markDone;
    this.participants = new Participants(plan, host, journal);
    this.width = Math.max(SLOTS_UNDER_WAY, plan.suite.options.concurrency ?? 0);
    this.tally = { change: { ...journal.tallyOf("change"), max_error_rate: maxErrorRateOf(plan.suite.config.gate) } };
    this.replays = host.recordings && new Replays(this.participants, host.recordings, this.tally);
  }

  /** Makes attempts until the gate asks for no more. It throws only before the first case is sent. */
  async play(baseFacts?: Promise<BaseFacts>): Promise<Run> {
    const { participants, tally, replays } = this;
    const { plan, host, journal } = participants;
    const arrival = Promise.resolve(baseFacts?.then((facts) => this.compareWith(facts))).then(() => this);
    const scorer = new Scorer(participants, arrival, replays);
    try {
      await participants.start();
      await replays?.begin(arrival).catch(() => {});
      await this.fillSlots(scorer, arrival);
      // A run that only the agent stopped is still compared with its history.
      await unlessAborted(arrival, host.runtime.signal).catch(() => {});
    } catch (error) {
      await participants.close();
      throw error;
    }
    await participants.runner?.explainFailures(stumblesTooOften(checkStumbles(tally)));
    // When both were stopped, the run's own reason is the graver one.
    const cause: unknown = participants.stop.signal.reason ?? participants.signal.reason;
    if (cause !== undefined) scorer.addUnreachedTraces();
    const ending = howEnded(cause, tally.change);
    settle(tally, this.trialPlan);
    const written = trackedFilesWritten(participants);
    const hasFailed = (): boolean => cause === undefined && !plan.suite.shard && decide(tally).result === "fail";
    const alone = await passesAlone(participants, scorer, hasFailed);
    await participants.settleAccounts();
    if (replays && cause === undefined) await orWarn("save the recordings", host.runtime.log, () => replays.keep());
    this.warnings = [...(await written), ...alone, ...(replays?.onDrift() ?? [])];
    const { max_broken, accepted } = tally.change;
    const bars = { max_broken, max_error_rate: maxErrorRateOf(plan.suite.config.gate), accepted };
    // A run that was stopped may not have come to the cases that would have shown them.
    const unread = ending.stopped ? undefined : neverLookedUp(journal.lookedUp, plan.metrics, plan.suite);
    const never_seen = unread ? [...neverSeenIn(journal, plan), ...unread.faults] : [];
    this.notes = unread?.notes ?? [];
    const run = journal.close({ ...ending, ...bars, base: tally.base, commit: host.commit, never_seen });
    // The agent's processes end while the files are written.
    this.ending = participants.close();
    return run;
  }

  /** `isDone` tells that the run finished and its file was saved, so that there is nothing for `--resume` to do. */
  async close({ isDone }: { isDone: boolean }): Promise<void> {
    await this.ending;
    if (isDone) this.markDone();
  }

  private get trialPlan(): TrialPlan {
    const { base, tally, participants } = this;
    const { suite } = participants.plan;
    // Until the base's facts have come, the gate cannot tell what is worth repeating.
    const fewest = Math.min(suite.trials.min ?? 1, suite.trials.max ?? Number.POSITIVE_INFINITY);
    const trialPlan = trialPlanFor(base ? suite.trials : { min: fewest, max: fewest }, {
      cases: suite.shard?.total_cases ?? suite.cases.length,
      isPartial: suite.chosenFrom !== undefined,
      isShard: suite.shard !== undefined,
      extendsHistory: base?.isDefaultBranch && !suite.chosenFrom,
      takesTurns: participants.sides.sharePort && tally.base?.state === "ready",
      lacksNoise: !tally.history && suite.metrics.some(comparesWithBase),
      isFrugal: participants.journal.isOnFreeTier || participants.limits.isOnFreeTier,
    });
    return { ...trialPlan, slots: this.width * SLOTS_NAMED };
  }

  /** Adds the history, the base and the attempts of earlier runs to the tally. */
  private compareWith(facts: BaseFacts): void {
    const { tally, participants } = this;
    const { suite } = participants.plan;
    const { baseline, earlier = [], accepted } = facts;
    this.base = facts;
    tally.change = { ...tally.change, max_broken: suite.max_broken, accepted, areReplaysFinal: this.replays?.areFinal };
    tally.history = baseline && historyFor(baseline.run, tally.change, baseline.isStale);
    if (suite.mayNeedBase) {
      participants.sides.base = new BaseSide({
        suite,
        facts,
        history: tally.history,
        cases: participants.journal.tallyOf("base").cases,
        runtime: participants.host.runtime,
        signal: participants.stop.signal,
        makeRunner: (setup) => participants.runnerFor(setup),
      });
      tally.base = participants.sides.base.tally;
    }
    for (const run of earlier)
      for (const [index, own] of tally.change.cases.entries()) addEarlier(own, run.change[index]);
  }

  private async fillSlots(scorer: Scorer, arrival: Promise<unknown>): Promise<void> {
    const { signal, host, journal } = this.participants;
    const { cases } = this.tally.change;
    const progress = { done: cases.filter(({ trials }) => trials[0]).length, total: cases.length, repeats: 0 };
    const fill = async (slot: Slot, isWanted: () => boolean): Promise<void> => {
      await scorer.fill(slot, isWanted);
      progress[isFirst(slot) ? "done" : "repeats"]++;
      host.onProgress(progress);
    };
    const pool = { next: () => next(this.tally, this.trialPlan), fill, width: this.width, signal };
    await runPool(pool);
    // The first attempts can all end before the base's facts come, and the gate may want more once they have.
    await unlessAborted(arrival, signal).catch(() => {});
    const { participants, replays, tally, base: facts } = this;
    const witnesses = facts && tally.base && new WitnessSearch({ participants, scorer, replays, tally, facts });
    for (let goesOn = true; goesOn; ) {
      await runPool(pool);
      if (signal.aborted) break;
      const recalled = toPlayLive(tally, this.trialPlan);
      for (const index of recalled) journal.append({ type: "replay", case: index, replay: { state: "recalled" } });
      progress.done -= recalled.length;
      goesOn = recalled.length > 0 || Boolean(await witnesses?.search(verdictSoFar(tally, this.trialPlan)));
    }
    host.onProgress();
  }
}
