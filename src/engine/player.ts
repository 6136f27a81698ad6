import { type AgentContext, turnDeadline } from "../agents/agent.ts";
import { play } from "../agents/play.ts";
import { agentKindOf } from "../agents/registry.ts";
import type { SimulatedUser } from "../agents/simulated-user.ts";
import type { Play, Side } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { endsRun, type Failure, failureOf } from "../model/failure.ts";
import type { Transcript } from "../model/transcript.ts";
import { addUsage, type Usage } from "../model/usage.ts";
import { Pacer, type PacingOptions } from "../pacing/pacer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { branchOf, sleep } from "../runtime/signals.ts";
import type { Setup } from "../suite/setup.ts";

/** What the agent logged about a failure may still be in the pipe for this long. */
const LOG_DRAIN_MS = 50;

export interface PlayerContext {
  side: Side;
  setup: Setup;
  runtime: Runtime;
  pacing: Omit<PacingOptions, "who">;
  user: SimulatedUser;
  /** The player adds to it. */
  usage: Usage;
}

function withTurnNamed(failure: Failure, { turns }: Transcript): Failure {
  const isUnanswered = turns.at(-1)?.length === 1;
  return turns.length > 1 && isUnanswered
    ? { ...failure, message: `in turn ${turns.length}, ${failure.message}` }
    : failure;
}

/** One side's agent: it starts the agent, plays cases on it at the pace that it can take, and ends it. */
export class Player {
  /** Aborting it stops the agent's work, and lets the replies that have come be scored. */
  readonly stop: AbortController;
  private readonly context: PlayerContext;
  private readonly pacer: Pacer;
  private readonly cleanUps: (() => unknown)[] = [];
  private stage: Parameters<typeof play>[1] | undefined;
  private logTail = (): string => "";
  private hasFailed = false;

  constructor(context: PlayerContext) {
    const { pacing, setup } = context;
    this.context = context;
    this.stop = branchOf(pacing.signal);
    this.pacer = new Pacer({
      ...pacing,
      who: "agent",
      signal: this.stop.signal,
      concurrency: setup.options.concurrency,
    });
  }

  /** It may be started again after `close`. */
  async start(): Promise<void> {
    const { side, setup, runtime, user } = this.context;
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
    this.stage = { agent, user, deadline: turnDeadline(agentContext), queue: this.pacer.queue };
  }

  /** Returns nothing when the agent was stopped first. `onRetry` is given each play that failed and was made again. */
  async play(testCase: Case, onRetry: (play: Play) => void): Promise<Play | undefined> {
    const { stage, context } = this;
    if (!stage || this.stop.signal.aborted) return undefined;
    let transcript: Transcript = { turns: [] };
    const playAfresh = async (): Promise<void> => {
      transcript = { turns: [] };
      context.usage.calls++;
      await play(testCase, stage, transcript).finally(() =>
        addUsage(context.usage, transcript.usage && { ...transcript.usage, calls: 0 }),
      );
    };
    try {
      await this.pacer.run(playAfresh, (failure) => onRetry({ transcript, failure }));
      return { transcript };
    } catch (error) {
      const failure = failureOf(error, "agent");
      if (endsRun(failure)) this.stop.abort(error);
      if (this.stop.signal.aborted) return undefined;
      this.hasFailed = true;
      return { transcript, failure: withTurnNamed(failure, transcript) };
    }
  }

  /** Shows the end of the server's log if the agent failed a case, since the cause is often only there. */
  async explainFailures(): Promise<void> {
    if (!this.hasFailed || this.stop.signal.aborted) return;
    await sleep(LOG_DRAIN_MS);
    if (this.logTail()) this.context.runtime.log.info(`The end of the agent's log:\n${this.logTail()}`);
  }

  close(): Promise<unknown> {
    return Promise.all(this.cleanUps.splice(0).map((cleanUp) => cleanUp()));
  }
}
