import type { Background } from "../base/background.ts";
import { BaseSide } from "../base/side.ts";
import type { Suite } from "../config/suite.ts";
import { budgetFor } from "../gate/budget.ts";
import { historyFor } from "../gate/history.ts";
import { next, settle } from "../gate/next.ts";
import type { Budget } from "../gate/rounds.ts";
import { hasError } from "../gate/scores.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import { isFirst, type Slot } from "../model/attempt.ts";
import { kindOf, messageOf } from "../model/failure.ts";
import type { LimitStore } from "../model/limits.ts";
import type { Run } from "../model/run.ts";
import { addEarlier, type SideTally, type Tally } from "../model/tally.ts";
import type { Progress } from "../report/progress.ts";
import type { Journal } from "../results/journal/journal.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { sleep, unlessAborted } from "../runtime/signals.ts";
import { preloadPrices } from "../services/prices.ts";
import { settleCrashes } from "./crash-check.ts";
import { Participants } from "./participants.ts";
import type { Plan } from "./plan.ts";
import { runPool } from "./pool.ts";
import { neverSeenIn } from "./scorable.ts";
import { Scorer } from "./scorer.ts";
import { keepLimits, reportCost, reportCrashes } from "./wind-up.ts";

/** Enough to keep the agent and a judge both at their highest limit. It stops the agent running far ahead of a slow judge. */
const SLOTS_UNDER_WAY = 512;
/** The gate names this many times more slots than are under way, so that the pool is not idle before it asks again. */
const LOOK_AHEAD = 3;
const WAIT_FOR_LIMITS_MS = 5000;

/** What the Action and the command each supply. */
export interface Host {
  runtime: Runtime;
  /** Is called with nothing when the attempts have ended. */
  onProgress(progress?: Progress): void;
  commit?: string;
  /** Whether a later command could go on with a run that this one does not finish. */
  canResume?: boolean;
}

export interface Aids {
  cache?: VerdictCache;
  limits?: LimitStore;
  /** It may still be on its way when the run begins. It never rejects. */
  background?: Promise<Background>;
}

export interface Measured {
  run: Run;
  /** The run's numbers, with all that they are to be compared with. */
  tally: Tally;
  /** Absent if the run was stopped before it came. */
  background?: Background;
  /** Whether the run stopped for want of credentials. */
  missingCredentials: boolean;
  /** Settles when the agent's processes have ended, which need not hold up the reports. */
  closed: Promise<unknown>;
}

function progressCounter({ cases }: SideTally, { onProgress }: Host): (slot: Slot) => void {
  const progress = { done: cases.filter(({ trials }) => trials[0]).length, total: cases.length, repeats: 0 };
  return (slot) => {
    progress[isFirst(slot) ? "done" : "repeats"]++;
    onProgress(progress);
  };
}

/** One run's attempts, from the first to the last that the gate asks for. */
class Measurement {
  readonly tally: Tally;
  background: Background | undefined;
  private readonly suite: Suite;
  private readonly journal: Journal;
  private readonly participants: Participants;
  private readonly host: Host;
  private readonly width: number;

  constructor(suite: Suite, journal: Journal, participants: Participants, host: Host) {
    this.suite = suite;
    this.journal = journal;
    this.participants = participants;
    this.host = host;
    this.width = Math.max(SLOTS_UNDER_WAY, suite.options.concurrency ?? 0);
    this.tally = { change: journal.tallyOf("change") };
  }

  get budget(): Budget {
    const { suite, background } = this;
    // Until the background has come, the gate cannot tell what is worth repeating.
    const fewest = Math.min(suite.trials.min ?? 1, suite.trials.max ?? Number.POSITIVE_INFINITY);
    const budget = budgetFor(background ? suite.trials : { min: fewest, max: fewest }, {
      cases: suite.shard?.total_cases ?? suite.cases.length,
      isShard: suite.shard !== undefined,
      extendsHistory: background?.isDefaultBranch && !suite.chosenFrom,
      takesTurns: this.participants.sides.sharePort && this.tally.base?.state === "ready",
      lacksNoise: !this.tally.history && suite.metrics.some(({ bars }) => bars.max_drop !== undefined),
      isFrugal: this.journal.isOnFreeTier || this.participants.limits.isOnFreeTier,
    });
    return { ...budget, slots: this.width * LOOK_AHEAD };
  }

  /** Adds the history, the base and the attempts of earlier runs to the tally. */
  take(background: Background): void {
    const { suite, tally, journal, participants } = this;
    const { baseline, earlier = [], accepted } = background;
    this.background = background;
    tally.change = { ...tally.change, max_broken: suite.max_broken, accepted };
    tally.history = baseline && historyFor(baseline.run, tally.change, baseline.isStale);
    if (suite.mayNeedBase) {
      const context = { suite, background, history: tally.history, cases: journal.tallyOf("base").cases };
      participants.sides.base = new BaseSide({
        ...context,
        runtime: this.host.runtime,
        signal: participants.stop.signal,
        makeRunner: (setup) => participants.runnerFor(setup),
      });
      tally.base = participants.sides.base.tally;
    }
    for (const run of earlier) {
      for (const [index, own] of tally.change.cases.entries()) addEarlier(own, run.change[index]);
      if (tally.base?.state !== "ready" || run.base_label !== tally.base.label) continue;
      for (const [index, own] of tally.base.cases.entries()) addEarlier(own, run.base[index]);
    }
  }

  async fillSlots(scorer: Scorer, arrival: Promise<unknown>): Promise<void> {
    const { signal } = this.participants;
    const countProgress = progressCounter(this.tally.change, this.host);
    const pool = {
      next: () => next(this.tally, this.budget),
      fill: (slot: Slot, isWanted: () => boolean) => scorer.fill(slot, isWanted).then(() => countProgress(slot)),
      width: this.width,
      signal,
    };
    await runPool(pool);
    // The first attempts can all end before the background comes, and the gate may want more once it has.
    await unlessAborted(arrival, signal).catch(() => {});
    await runPool(pool);
    this.host.onProgress();
  }
}

/** A quota that runs out when every case has its scores has only ended the repeats. */
function howEnded(cause: unknown, change: SideTally): Pick<Run, "stopped" | "cut_short"> {
  if (cause === undefined) return {};
  const isScored = !hasError(change) && change.cases.every(({ trials }) => trials.some(Boolean));
  return kindOf(cause) === "quota" && isScored ? { cut_short: messageOf(cause) } : { stopped: messageOf(cause) };
}

/** The first calls are the ones that a remembered limit saves, so they wait for it, though not for a cache that hangs. */
async function recallLimits(participants: Participants, store: LimitStore | undefined): Promise<void> {
  const recalled = store && (await Promise.race([store.recalled, sleep(WAIT_FOR_LIMITS_MS)]));
  if (recalled) participants.limits.recall(recalled);
}

/** Makes attempts until the gate asks for no more. It throws only before the first case is sent. */
export async function measure(plan: Plan, journal: Journal, host: Host, aids: Aids = {}): Promise<Measured> {
  const participants = new Participants(plan, host.runtime, journal, aids.cache);
  const measurement = new Measurement(plan.suite, journal, participants, host);
  const arrival = Promise.resolve(aids.background?.then((background) => measurement.take(background)));
  const scorer = new Scorer(
    plan,
    participants,
    journal,
    host.runtime.scratch(),
    arrival.then(() => measurement),
  );
  try {
    await Promise.all([participants.start(), recallLimits(participants, aids.limits)]);
    if (plan.metrics.some(({ judgeModel }) => judgeModel)) preloadPrices();
    await measurement.fillSlots(scorer, arrival);
    await settleCrashes(plan.suite, journal, participants, host.runtime.log);
    // A run that only the agent stopped is still compared with its history.
    await unlessAborted(arrival, host.runtime.signal).catch(() => {});
  } catch (error) {
    await participants.close();
    throw error;
  }
  const crashes = await reportCrashes(plan.suite, journal, participants);
  await reportCost(plan.suite, journal, host.runtime.log);
  await keepLimits(participants, aids.limits, host.runtime.log);
  // When both were stopped, the run's own reason is the graver one.
  const cause: unknown = participants.stop.signal.reason ?? participants.signal.reason;
  if (cause !== undefined) scorer.addUnreachedTraces();
  const { tally, background, budget } = measurement;
  const { max_broken, accepted } = tally.change;
  const ending = howEnded(cause, tally.change);
  settle(tally, budget);
  const facts = { max_broken, accepted, base: tally.base, commit: host.commit };
  // A run that was stopped may not have come to the cases that would have shown them.
  const never_seen = ending.stopped ? [] : neverSeenIn(journal.alwaysUnseen ?? [], plan.metrics, plan.suite);
  const run = journal.close({ ...ending, ...facts, crashes, never_seen });
  return {
    run,
    tally: { ...tally, change: run, base: run.base },
    background,
    missingCredentials: kindOf(cause) === "no-credentials",
    closed: participants.close(),
  };
}
