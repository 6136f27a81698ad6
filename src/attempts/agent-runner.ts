import { type AgentContext, turnDeadline } from "../agents/agent.ts";
import { agentKindOf } from "../agents/registry.ts";
import type { Setup } from "../config/setup.ts";
import type { Play, Side } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { endsRun, type Failure, failureOf, isCircumstance } from "../model/failure.ts";
import { addIfNew } from "../model/lists.ts";
import type { Transcript } from "../model/transcript.ts";
import { addAttempt, noUsage } from "../model/usage.ts";
import { OwnTime } from "../pacing/own-time.ts";
import { type CallOptions, Pacer, type Pacing } from "../pacing/pacer.ts";
import type { TryOutcome } from "../results/journal/crash-log.ts";
import type { Journal } from "../results/journal/journal.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { branchOf, sleep } from "../runtime/signals.ts";
import { play, type Stage } from "./play.ts";
import type { SimulatedUser } from "./simulated-user.ts";

/** What the agent logged about a failure may still be in the pipe for this long. */
const LOG_DRAIN_MS = 50;
const DEFAULT_RETRIES = 2;
const WITHDRAWN = new Error("the attempt is no longer wanted");

export interface RunnerContext {
  side: Side;
  setup: Setup;
  runtime: Runtime;
  pacing: Pacing;
  user: SimulatedUser;
  /** The runner adds what it spends, and how often it crashes. */
  journal: Journal;
  measuresLatency: boolean;
}

export interface PlayOptions {
  /** Is given each play that failed and was made again. */
  onRetry?(play: Play): void;
  /** Asked before each try, which may come after a long wait. */
  isWanted?(): boolean;
  /** Set on a play that only tests whether load causes crashes. A crash is then not retried, and a rush is not paced. */
  check?: "calm" | "rush";
}

const isCrash = ({ who, kind }: Failure): boolean => who === "agent" && kind === "crash";
/** A gateway in front of the agent reports a hang as a 504. */
const isHang = ({ who, kind }: Failure): boolean => who === "agent" && (kind === "timeout" || kind === "unreachable");

function withTurnNamed(failure: Failure, { turns }: Transcript): Failure {
  const isUnanswered = turns.at(-1)?.length === 1;
  return turns.length > 1 && isUnanswered
    ? { ...failure, message: `in turn ${turns.length}, ${failure.message}` }
    : failure;
}

/** One side's agent: it starts the agent, plays cases on it at the pace that it can take, and ends it. */
export class AgentRunner {
  /** Aborting it stops the agent's work, and lets the replies that have come be scored. */
  readonly stop: AbortController;
  private readonly context: RunnerContext;
  private readonly pacer: Pacer;
  private readonly ownTime: OwnTime | undefined;
  private readonly cleanUps: (() => unknown)[] = [];
  private readonly sent = new Set<Case>();
  private stage: Stage | undefined;
  private logTail = (): string => "";
  private hasFailed = false;

  constructor(context: RunnerContext) {
    const { pacing, setup, measuresLatency } = context;
    const { concurrency } = setup.options;
    // A user who sets the concurrency has said how many cases the agent serves at once.
    const ownTime = measuresLatency && !concurrency ? new OwnTime() : undefined;
    const retries = setup.config.gate.retries ?? DEFAULT_RETRIES;
    this.context = context;
    this.ownTime = ownTime;
    this.stop = branchOf(pacing.signal);
    this.pacer = new Pacer({
      ...pacing,
      name: "agent",
      kind: "agent",
      signal: this.stop.signal,
      concurrency,
      room: ownTime && (() => ownTime.limit),
      retriesLoneTimeouts: ownTime !== undefined && retries > 0,
      crashRetries: retries,
    });
  }

  /** It may be started again after `close`. */
  async start(): Promise<void> {
    const { side, setup, runtime, user } = this.context;
    // A server that `close` has stopped also reports its death, which must not end the run.
    let isClosed = false;
    this.cleanUps.push(() => {
      isClosed = true;
    });
    const agentContext: AgentContext = {
      side,
      setup,
      runtime,
      signal: this.stop.signal,
      onStop: (cleanUp) => this.cleanUps.push(cleanUp),
      fail: (error) => isClosed || this.stop.abort(error),
      explainWith: (logTail) => {
        this.logTail = logTail;
      },
    };
    const agent = await agentKindOf(setup).connect(agentContext);
    const { ownTime } = this;
    const contextFrom = setup.config.gate.agent?.context;
    this.stage = { agent, user, deadline: turnDeadline(agentContext), queue: this.pacer.queue, ownTime, contextFrom };
  }

  /** Returns nothing when the agent was stopped first, or the attempt was no longer wanted. */
  async play(testCase: Case, { onRetry, isWanted, check }: PlayOptions): Promise<Play | undefined> {
    const { stage } = this;
    if (!stage || this.stop.signal.aborted) return undefined;
    let latest: Play = { transcript: { turns: [] } };
    let hungMs = 0;
    let isFirstTry = false;
    const playAfresh = async (): Promise<void> => {
      latest = { transcript: { turns: [] } };
      isFirstTry = addIfNew(this.sent, testCase) && !check;
      try {
        await play(testCase, stage, latest.transcript);
      } catch (error) {
        latest.failure = failureOf(error, "agent");
        if (isHang(latest.failure)) hungMs += latest.transcript.latencyMs ?? 0;
        if (!(check && isCrash(latest.failure))) throw error;
      } finally {
        this.addToSpending(latest);
      }
    };
    const options: CallOptions = {
      beforeTry() {
        if (isWanted?.() === false) throw WITHDRAWN;
      },
      modelCalls: () => latest.transcript.usage?.calls || undefined,
      afterTry: ({ load, loadAtStart }) => {
        const firstAt = isFirstTry ? loadAtStart : undefined;
        // A quarantined case may crash as often as it likes.
        if (!testCase.quarantine) this.noteOutcome(latest, { load, firstAt, isCalmReplay: check && true });
      },
      onRetry: (failure) => onRetry?.({ transcript: latest.transcript, failure }),
    };
    try {
      await (check === "rush" ? playAfresh() : this.pacer.run(playAfresh, options));
      // A user would have sat through the tries that hung, too.
      return {
        ...latest,
        transcript: { ...latest.transcript, latencyMs: (latest.transcript.latencyMs ?? 0) + hungMs },
      };
    } catch (error) {
      if (error === WITHDRAWN) return undefined;
      const failure = failureOf(error, "agent");
      if (endsRun(failure)) this.stop.abort(error);
      if (this.stop.signal.aborted) return undefined;
      this.hasFailed = true;
      return { transcript: latest.transcript, failure: withTurnNamed(failure, latest.transcript) };
    }
  }

  /** Shows the end of the server's log if the agent failed a case, since the cause is often only there. */
  async explainFailures(hasCrashedOften: boolean): Promise<void> {
    if (!(this.hasFailed || hasCrashedOften) || this.stop.signal.aborted) return;
    await sleep(LOG_DRAIN_MS);
    if (this.logTail()) this.context.runtime.log.info(`The end of the agent's log:\n${this.logTail()}`);
  }

  close(): Promise<unknown> {
    return Promise.all(this.cleanUps.splice(0).map((cleanUp) => cleanUp()));
  }

  private noteOutcome({ failure }: Play, setting: Omit<TryOutcome, "crashed">): void {
    const { side, journal } = this.context;
    const crashed = failure !== undefined && isCrash(failure);
    if (side === "change" && (crashed || !failure) && !failure?.isEcho) journal.addOutcome({ crashed, ...setting });
  }

  private addToSpending({ transcript, failure }: Play): void {
    const { spending } = this.context.journal;
    const party = this.context.side === "base" ? "base" : "agent";
    spending[party] ??= noUsage();
    addAttempt(spending[party], transcript.usage, failure !== undefined && isCircumstance(failure));
  }
}
