import { next } from "../gate/next.ts";
import type { Journal } from "../journal/journal.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import type { Slot } from "../model/attempt.ts";
import { kindOf, messageOf } from "../model/failure.ts";
import type { Run } from "../model/run.ts";
import type { SideTally, Tally } from "../model/tally.ts";
import type { Progress } from "../report/progress.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { unlessAborted } from "../runtime/signals.ts";
import { Cast } from "./cast.ts";
import { Filler } from "./filler.ts";
import type { Plan } from "./plan.ts";
import { runPool } from "./pool.ts";

/** Enough to keep the agent and a judge both at their highest limit. It stops the agent running far ahead of a slow judge. */
const SLOTS_UNDER_WAY = 512;
/** The gate names this many times more slots than are under way, so that the pool is not idle before it asks again. */
const LOOK_AHEAD = 3;

/** What the Action and the command each supply. */
export interface Host {
  runtime: Runtime;
  onProgress(progress: Progress): void;
  commit?: string;
  /** Whether a later command could go on with a run that this one does not finish. */
  canResume?: boolean;
}

export interface Aids {
  cache?: VerdictCache;
  /** It may still be on its way when the run begins. It never rejects. */
  base?: Promise<SideTally | undefined>;
}

export interface Measured {
  run: Run;
  /** Whether the run stopped for want of credentials. */
  missingCredentials: boolean;
  /** Settles when the agent's processes have ended, which need not hold up the reports. */
  closed: Promise<unknown>;
}

function progressCounter(journal: Journal, { onProgress }: Host): () => void {
  const { cases } = journal.tallyOf("change");
  const total = cases.length;
  let filled = cases.reduce((count, { trials }) => count + trials.filter(Boolean).length, 0);
  return () => {
    onProgress({ done: (filled % total) + 1, total, trial: Math.floor(filled / total) + 1 });
    filled++;
  };
}

async function fillSlots(
  { suite }: Plan,
  filler: Filler,
  signal: AbortSignal,
  journal: Journal,
  host: Host,
  aids: Aids,
): Promise<void> {
  const width = Math.max(SLOTS_UNDER_WAY, suite.options.concurrency ?? 0);
  const tally: Tally = { change: journal.tallyOf("change") };
  // Until the base has come, the gate cannot tell whether the verdict is close, so it may ask for no repeat.
  let trials = { ...suite.trials, max: suite.trials.min };
  const hasBase = Promise.resolve(aids.base).then((base) => {
    tally.base = base;
    trials = suite.trials;
  });
  const countProgress = progressCounter(journal, host);
  const pool = {
    next: () => next(tally, { trials, slots: width * LOOK_AHEAD }),
    fill: (slot: Slot) => filler.fill(slot).then(countProgress),
    width,
    signal,
  };
  await runPool(pool);
  if (trials.max === suite.trials.max) return;
  await unlessAborted(hasBase, signal).catch(() => {});
  await runPool(pool);
}

/** Makes attempts until the gate asks for no more. It throws only before the first case is sent. */
export async function measure(plan: Plan, journal: Journal, host: Host, aids: Aids = {}): Promise<Measured> {
  const cast = new Cast(plan, host.runtime, journal, aids.cache);
  const filler = new Filler(plan, cast, journal, host.runtime.scratch());
  try {
    await cast.start();
    await fillSlots(plan, filler, cast.signal, journal, host, aids);
  } catch (error) {
    await cast.close();
    throw error;
  }
  await cast.player?.explainFailures();
  // When both were stopped, the run's own reason is the graver one.
  const cause: unknown = cast.stop.signal.reason ?? cast.signal.reason;
  if (cause !== undefined) filler.addUnreachedTraces();
  const run = journal.close("change", {
    stopped: cause === undefined ? undefined : messageOf(cause),
    commit: host.commit,
  });
  return { run, missingCredentials: kindOf(cause) === "no-credentials", closed: cast.close() };
}
