import type { AgentContext } from "../agents/agent.ts";
import { replySourceOf } from "../agents/registry.ts";
import { concurrencyOf, hookSettings, type Setup } from "../config/setup.ts";
import type { Play, Side, Slot } from "../model/attempt.ts";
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
import { Hooks } from "./hooks.ts";
import { type LifeCycle, newAttempt, runAttempt } from "./life-cycle.ts";
import { type Conversation, play } from "./play.ts";
import { Sessions } from "./sessions.ts";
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
  hasStubs: boolean;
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
  /** The cases whose first trial was played while another attempt was under way. */
  readonly hadCompany = new Set<number>();
  private readonly context: RunnerContext;
  private readonly pacer: Pacer;
  private readonly conversation: Conversation;
  private readonly steps: LifeCycle[];
  private readonly sent = new Set<Case>();
  private logTail = (): string => "";
  private hasFailed = false;

  constructor(context: RunnerContext) {
    const { side, setup, runtime, pacing, user, measuresLatency, hasStubs } = context;
    const concurrency = concurrencyOf(setup);
    // A user who sets the concurrency has said how many cases the agent serves at once.
    const ownTime = measuresLatency && !concurrency ? new OwnTime() : undefined;
    const retries = setup.config.gate.retries ?? DEFAULT_RETRIES;
    this.context = context;
    this.stop = branchOf(pacing.signal);
    this.pacer = new Pacer({
      ...pacing,
      name: "agent",
      kind: "agent",
      signal: this.stop.signal,
      concurrency,
      room: () => (sessions.agent?.oneAtATime || hooks?.oneAtATime ? 1 : (ownTime?.limit ?? Number.POSITIVE_INFINITY)),
      retriesLoneTimeouts: ownTime !== undefined && retries > 0,
      crashRetries: retries,
    });
    const ofAgent: Omit<AgentContext, "onStop"> = {
      side,
      setup,
      runtime,
      signal: this.stop.signal,
      fail: (error) => this.stop.abort(error),
      explainWith: (logTail) => {
        this.logTail = logTail;
      },
    };
    const sessions: Sessions = new Sessions(ofAgent, this.pacer.queue, hasStubs);
    const settings = hookSettings(setup);
    const hooks: Hooks | undefined = settings && new Hooks(settings, ofAgent, sessions);
    this.steps = hooks ? [hooks, sessions] : [sessions];
    this.conversation = {
      sessions,
      user,
      ownTime,
      contextFrom: setup.config.gate.agent?.context,
      replyFrom: replySourceOf(setup),
    };
  }

  /** The agent starts first, so that a hook can log in to it. It may be started again after `close`. */
  async start(): Promise<void> {
    for (const step of this.steps.toReversed()) await step.beforeSide?.();
  }

  /** Returns nothing when the agent was stopped first, or the attempt was no longer wanted. */
  async play(testCase: Case, slot: Slot, { onRetry, isWanted, check }: PlayOptions): Promise<Play | undefined> {
    if (this.stop.signal.aborted) return undefined;
    let latest: Play = { transcript: { turns: [] } };
    let tries = 0;
    let hungMs = 0;
    let isFirstTry = false;
    const playAfresh = async (): Promise<void> => {
      const attempt = newAttempt(testCase, slot, tries++);
      latest = attempt;
      isFirstTry = addIfNew(this.sent, testCase) && !check;
      try {
        await runAttempt(attempt, this.steps, () => play(attempt, this.conversation));
      } catch (error) {
        const failure = failureOf(error, "agent");
        if (isHang(failure)) hungMs += attempt.transcript.latencyMs ?? 0;
        if (!(check && isCrash(failure))) throw error;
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
        if (load > 1 && slot.trial === 0) this.hadCompany.add(slot.case);
        const firstAt = isFirstTry ? loadAtStart : undefined;
        // A quarantined case may crash as often as it likes.
        if (!testCase.quarantine) this.noteOutcome(latest, { load, firstAt, isCalmReplay: check && true });
      },
      onRetry: (failure) => onRetry?.({ transcript: latest.transcript, failure }),
    };
    try {
      await (check === "rush" ? playAfresh() : this.pacer.run(playAfresh, options));
      // A user would have sat through the tries that hung, too.
      const { transcript, failure } = latest;
      transcript.latencyMs = (transcript.latencyMs ?? 0) + hungMs;
      return { transcript, failure };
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
    return this.conversation.sessions.stopAgent();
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
