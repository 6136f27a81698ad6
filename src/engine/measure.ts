import { budgetFor } from "../gate/budget.ts";
import { historyFor } from "../gate/history.ts";
import { next, settle } from "../gate/next.ts";
import type { Budget } from "../gate/rounds.ts";
import { hasError } from "../gate/scores.ts";
import type { Journal } from "../journal/journal.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import { isFirst, type Slot } from "../model/attempt.ts";
import { kindOf, messageOf } from "../model/failure.ts";
import type { LimitStore } from "../model/limits.ts";
import type { Run } from "../model/run.ts";
import { addEarlier, type SideTally, type Tally } from "../model/tally.ts";
import type { Progress } from "../report/progress.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { sleep, unlessAborted } from "../runtime/signals.ts";
import type { Suite } from "../suite/suite.ts";
import type { Background } from "./background.ts";
import { BaseSide } from "./base-side.ts";
import { Cast } from "./cast.ts";
import { settleCrashes } from "./crash-check.ts";
import { Filler } from "./filler.ts";
import type { Plan } from "./plan.ts";
import { runPool } from "./pool.ts";
import { preloadPrices } from "./prices.ts";
import { neverSeenIn } from "./scorable.ts";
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
  private readonly cast: Cast;
  private readonly host: Host;
  private readonly width: number;

  constructor(suite: Suite, journal: Journal, cast: Cast, host: Host) {
    this.suite = suite;
    this.journal = journal;
    this.cast = cast;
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
      takesTurns: this.cast.sides.sharePort && this.tally.base?.state === "ready",
      lacksNoise: !this.tally.history && suite.metrics.some(({ bars }) => bars.max_drop !== undefined),
      isFrugal: this.journal.isOnFreeTier || this.cast.limits.isOnFreeTier,
    });
    return { ...budget, slots: this.width * LOOK_AHEAD };
  }

  /** Adds the history, the base and the attempts of earlier runs to the tally. */
  take(background: Background): void {
    const { suite, tally, journal, cast } = this;
    const { baseline, earlier = [], accepted } = background;
    this.background = background;
    tally.change = { ...tally.change, max_broken: suite.max_broken, accepted };
    tally.history = baseline && historyFor(baseline.run, tally.change, baseline.isStale);
    if (suite.mayNeedBase) {
      const context = { suite, background, history: tally.history, cases: journal.tallyOf("base").cases };
      cast.sides.base = new BaseSide({
        ...context,
        runtime: this.host.runtime,
        signal: cast.stop.signal,
        makePlayer: (setup) => cast.playerFor(setup),
      });
      tally.base = cast.sides.base.tally;
    }
    for (const run of earlier) {
      for (const [index, own] of tally.change.cases.entries()) addEarlier(own, run.change[index]);
      if (tally.base?.state !== "ready" || run.base_label !== tally.base.label) continue;
      for (const [index, own] of tally.base.cases.entries()) addEarlier(own, run.base[index]);
    }
  }

  async fillSlots(filler: Filler, arrival: Promise<unknown>): Promise<void> {
    const { signal } = this.cast;
    const countProgress = progressCounter(this.tally.change, this.host);
    const pool = {
      next: () => next(this.tally, this.budget),
      fill: (slot: Slot, isWanted: () => boolean) => filler.fill(slot, isWanted).then(() => countProgress(slot)),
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
async function recallLimits(cast: Cast, store: LimitStore | undefined): Promise<void> {
  const recalled = store && (await Promise.race([store.recalled, sleep(WAIT_FOR_LIMITS_MS)]));
  if (recalled) cast.limits.recall(recalled);
}

/** Makes attempts until the gate asks for no more. It throws only before the first case is sent. */
export async function measure(plan: Plan, journal: Journal, host: Host, aids: Aids = {}): Promise<Measured> {
  const cast = new Cast(plan, host.runtime, journal, aids.cache);
  const measurement = new Measurement(plan.suite, journal, cast, host);
  const arrival = Promise.resolve(aids.background?.then((background) => measurement.take(background)));
  const filler = new Filler(
    plan,
    cast,
    journal,
    host.runtime.scratch(),
    arrival.then(() => measurement),
  );
  try {
    await Promise.all([cast.start(), recallLimits(cast, aids.limits)]);
    if (plan.metrics.some(({ judgeModel }) => judgeModel)) preloadPrices();
    await measurement.fillSlots(filler, arrival);
    await settleCrashes(plan.suite, journal, cast, host.runtime.log);
    // A run that only the agent stopped is still compared with its history.
    await unlessAborted(arrival, host.runtime.signal).catch(() => {});
  } catch (error) {
    await cast.close();
    throw error;
  }
  const crashes = await reportCrashes(plan.suite, journal, cast);
  await reportCost(plan.suite, journal, host.runtime.log);
  await keepLimits(cast, aids.limits, host.runtime.log);
  // When both were stopped, the run's own reason is the graver one.
  const cause: unknown = cast.stop.signal.reason ?? cast.signal.reason;
  if (cause !== undefined) filler.addUnreachedTraces();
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
    closed: cast.close(),
  };
}
