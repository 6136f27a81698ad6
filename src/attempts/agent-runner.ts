import type { AgentContext } from "../agents/agent.ts";
import { isStartedByUs } from "../agents/endpoint.ts";
import { replySourceOf } from "../agents/registry.ts";
import { concurrencyOf, hookSettings, type Setup } from "../config/setup.ts";
import type { Play, Side, Slot } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { endsRun, type Failure, FailureError, failureOf, isCircumstance, needsModel } from "../model/failure.ts";
import { type FirstTry, stumbleIn } from "../model/stumbles.ts";
import type { Transcript } from "../model/transcript.ts";
import { addAttempt, noUsage } from "../model/usage.ts";
import { OwnTime } from "../pacing/own-time.ts";
import { type CallOptions, Pacer, type Pacing } from "../pacing/pacer.ts";
import type { Journal } from "../results/journal/journal.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { branchOf, sleep } from "../runtime/signals.ts";
import type { Tap } from "../tap/tap.ts";
import type { Tape } from "../tap/tape.ts";
import { Hooks } from "./hooks.ts";
import { type LifeCycle, newAttempt, runAttempt, type TapingOptions } from "./life-cycle.ts";
import { type Conversation, play } from "./play.ts";
import { Sessions } from "./sessions.ts";
import type { SimulatedUser } from "./simulated-user.ts";
import { Taping } from "./taping.ts";

/** What the agent logged about a failure may still be in the pipe for this long. */
const LOG_DRAIN_MS = 50;
const DEFAULT_RETRIES = 2;
const CALLS_AT_START = "the agent calls a model as it starts. That call cannot be replayed, and there is no key";
const WITHDRAWN = new Error("the attempt is no longer wanted");

export interface RunnerContext {
  side: Side;
  setup: Setup;
  runtime: Runtime;
  pacing: Pacing;
  user: SimulatedUser;
  /** The runner adds what it spends. */
  journal: Journal;
  measuresLatency: boolean;
  hasStubs: boolean;
  needsToolCalls: boolean;
  tap?: Tap;
}

export interface PlayOptions {
  /** Is given each play that failed and was made again. */
  onRetry?(play: Play): void;
  /** Asked before each try, which may come after a long wait. */
  isWanted?(): boolean;
  /** Is told of each try that was answered or stumbled. */
  onTry?(tried: FirstTry): void;
  /** A stumble then ends the play. */
  isOneTry?: boolean;
  taping?: TapingOptions;
}

export interface TapedPlay extends Play {
  tape?: Tape;
}

/** A gateway in front of the agent reports a hang as a 504. */
const isHang = ({ who, kind }: Failure): boolean => who === "agent" && (kind === "timeout" || kind === "unreachable");

const hasReplayed = ({ tape }: TapedPlay): boolean => Boolean(tape?.agent.replayed.calls);

/** Returns nothing for a try that was turned away, or that failed in some other way. */
function triedIn({ failure, tape }: TapedPlay, wasAlone: boolean): FirstTry | undefined {
  if (!failure) return {};
  const stumble = stumbleIn(failure);
  const isOfModel = failure.isOfModel || (tape?.agent.calls.at(-1)?.answer?.status ?? 0) >= 500;
  return (
    stumble && { stumble: isOfModel ? "model" : stumble, message: failure.message, was_alone: wasAlone || undefined }
  );
}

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
  private readonly taping: Taping | undefined;
  private logTail = (): string => "";
  private hasFailed = false;

  constructor(context: RunnerContext) {
    const { side, setup, runtime, pacing, user, measuresLatency, hasStubs, tap } = context;
    const taping = tap && isStartedByUs(setup) ? new Taping(tap, setup, context.needsToolCalls) : undefined;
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
      tapVariables: taping && (() => taping.caller.variablesFor(setup.env)),
      explainWith: (logTail) => {
        this.logTail = logTail;
      },
    };
    const sessions: Sessions = new Sessions(ofAgent, this.pacer.queue, hasStubs);
    const settings = hookSettings(setup);
    const hooks: Hooks | undefined = settings && new Hooks(settings, ofAgent, sessions);
    this.taping = taping;
    this.steps = [hooks, taping, sessions].filter((step) => step !== undefined);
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
    const { taping } = this;
    const [startedAt, refusals] = [Date.now(), taping?.caller.refusals];
    try {
      for (const step of this.steps.toReversed()) await step.beforeSide?.();
    } catch (error) {
      if (taping?.caller.heldBack.size) throw new FailureError("agent", "no-credentials", CALLS_AT_START);
      // A call that it makes as it loads may have failed on the tap's certificate, and now would not.
      if (taping?.caller.refusals === refusals) throw error;
      await this.close();
      return this.start();
    }
    if (taping) taping.loading = [startedAt, Date.now()];
  }

  /** Returns nothing when the agent was stopped first, or the attempt was no longer wanted. */
  async play(testCase: Case, slot: Slot, given: PlayOptions): Promise<TapedPlay | undefined> {
    if (this.stop.signal.aborted) return undefined;
    const { onRetry, isWanted, onTry, isOneTry } = given;
    let { taping } = given;
    let latest: TapedPlay = { transcript: { turns: [] } };
    let difference: Tape["difference"];
    let tries = 0;
    let hungMs = 0;
    const playAfresh = async (): Promise<void> => {
      const attempt = Object.assign(newAttempt(testCase, slot, tries++), { taping });
      latest = attempt;
      const errors = await runAttempt(attempt, this.steps, () => play(attempt, this.conversation)).then(
        () => [],
        (error: unknown) => [error],
      );
      const { tape, transcript } = attempt;
      tape?.endAttempt(transcript);
      this.addToSpending(attempt);
      difference ??= tape?.difference;
      if (tape) tape.difference = difference;
      const isVoid = tape?.isVoid(errors.length > 0);
      // Once the model has been asked, a further try is live from its start.
      if (isVoid || tape?.agent.hasLiveCall) taping = { ...taping, recording: undefined };
      if (isVoid && !this.stop.signal.aborted && attempt.failure?.who !== "gate") {
        // Otherwise a case that crashes now and then would have two first tries, and would be seen only if it lost both.
        const isOwn = hasReplayed(attempt) && !tape?.agent.wasDisturbed && !attempt.failure?.isEcho;
        if (isOwn && stumbleIn(attempt.failure)) onTry?.({ ...triedIn(attempt, false), in_replay: true });
        return playAfresh();
      }
      if (errors.length === 0) return;
      if (this.taping?.caller.heldBack.has(attempt.seed.attempt.id)) throw needsModel();
      if (isHang(failureOf(errors[0], "agent"))) hungMs += transcript.latencyMs ?? 0;
      throw errors[0];
    };
    const isFinal = (failure: Failure): boolean => Boolean(isOneTry && stumbleIn(failure));
    const options: CallOptions = {
      maxLoad: slot.maxLoad,
      isFinal,
      beforeTry() {
        if (isWanted?.() === false) throw WITHDRAWN;
      },
      modelCalls: () =>
        hasReplayed(latest) ? latest.tape?.agent.live.calls : latest.transcript.usage?.calls || undefined,
      afterTry: ({ load }) => {
        if (load > 1 && slot.trial === 0) this.hadCompany.add(slot.case);
        // The cases that a dying process takes along have not stumbled themselves.
        const tried = latest.failure?.isEcho && !isOneTry ? undefined : triedIn(latest, load === 1);
        if (tried) onTry?.(tried);
      },
      onRetry: (failure) => onRetry?.({ transcript: latest.transcript, failure }),
    };
    try {
      await this.pacer.run(playAfresh, options);
      // A user would have sat through the tries that hung, too.
      const { transcript, failure, tape } = latest;
      transcript.latencyMs = (transcript.latencyMs ?? 0) + hungMs;
      return { transcript, failure, tape };
    } catch (error) {
      if (error === WITHDRAWN) return undefined;
      const failure = failureOf(error, "agent");
      if (endsRun(failure)) this.stop.abort(error);
      if (this.stop.signal.aborted) return undefined;
      this.hasFailed ||= failure.kind !== "needs-model" && !isFinal(failure);
      return { transcript: latest.transcript, failure: withTurnNamed(failure, latest.transcript), tape: latest.tape };
    }
  }

  /** Shows the end of the server's log if the agent failed a case, since the cause is often only there. */
  async explainFailures(hasStumbledOften: boolean): Promise<void> {
    if (!(this.hasFailed || hasStumbledOften) || this.stop.signal.aborted) return;
    await sleep(LOG_DRAIN_MS);
    if (this.logTail()) this.context.runtime.log.info(`The end of the agent's log:\n${this.logTail()}`);
  }

  close(): Promise<unknown> {
    return this.conversation.sessions.stopAgent();
  }

  private addToSpending(attempt: TapedPlay): void {
    const { transcript, failure, tape } = attempt;
    const { spending } = this.context.journal;
    const party = this.context.side === "base" ? "base" : "agent";
    spending[party] ??= noUsage();
    // What the agent reports holds the calls that were replayed, which cost nothing.
    if (hasReplayed(attempt)) addAttempt(spending[party], tape?.agent.live, true);
    else addAttempt(spending[party], transcript.usage, failure !== undefined && isCircumstance(failure));
  }
}
