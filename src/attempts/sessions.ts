import { type Agent, type AgentContext, agentIsDown, type Session, turnDeadline } from "../agents/agent.ts";
import { agentKindOf } from "../agents/registry.ts";
import type { Content } from "../model/content.ts";
import { FailureError } from "../model/failure.ts";
import { type Stubs, stubsInForce } from "../model/stubs.ts";
import { type Reply, withAgentName } from "../model/transcript.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import type { QueueWatch } from "../pacing/queue-watch.ts";
import type { LifeCycle, LiveAttempt } from "./life-cycle.ts";
import { whyStubMissed } from "./missed-stubs.ts";
import { withInnerAgentsUnseen } from "./observations.ts";
import { whyNotStubbable } from "./review.ts";

/** The innermost step of the life cycle: it starts one side's agent, and gives each attempt a fresh session with it. */
export class Sessions implements LifeCycle {
  private readonly context: Omit<AgentContext, "onStop">;
  private readonly deadline: Deadline;
  private readonly queue: QueueWatch;
  private readonly hasStubs: boolean;
  private readonly cleanUps: (() => unknown)[] = [];
  private readonly open = new Map<LiveAttempt, Session>();
  agent: Agent | undefined;

  constructor(context: Omit<AgentContext, "onStop">, queue: QueueWatch, hasStubs: boolean) {
    this.hasStubs = hasStubs;
    this.context = context;
    this.deadline = turnDeadline(context);
    this.queue = queue;
  }

  async beforeSide(): Promise<void> {
    // A server that `stopAgent` has stopped also reports its death, which must not end the run.
    let isStopped = false;
    this.cleanUps.push(() => {
      isStopped = true;
    });
    this.agent = await agentKindOf(this.context.setup).connect({
      ...this.context,
      onStop: (cleanUp) => this.onStop(cleanUp),
      fail: (error) => isStopped || this.context.fail(error),
    });
    if (this.hasStubs && !this.agent.canStub) throw agentIsDown(whyNotStubbable(this.context.setup));
  }

  async beforeAttempt(attempt: LiveAttempt): Promise<void> {
    const { seed, transcript, testCase } = attempt;
    const agent = this.agent as Agent;
    transcript.agentName = agent.rootName;
    transcript.agents = agent.agents ?? testCase.agents;
    const stubs = this.stubsOf(attempt);
    const named = { ...seed, stubs, history: withAgentName(seed.history, agent.rootName) };
    this.open.set(
      attempt,
      await agent.open(named, (work) => withDeadline(this.deadline, work, this.queue.join("light"))),
    );
  }

  /** The agent's answer to one message, within the deadline of a turn. */
  async send(attempt: LiveAttempt, message: Content): Promise<Reply> {
    const session = this.open.get(attempt) as Session;
    const reply = await withDeadline(this.deadline, (signal) => session.send(message, signal), this.queue.join());
    return this.agent?.worker ? reply : withInnerAgentsUnseen(reply);
  }

  async afterAttempt(attempt: LiveAttempt): Promise<void> {
    const session = this.open.get(attempt);
    this.open.delete(attempt);
    await session?.close?.();
    const stubs = !attempt.failure && this.stubsOf(attempt);
    if (!stubs) return;
    const ofCase = Object.keys(stubs).filter((name) => !this.context.setup.config.gate.tools?.[name]);
    const why = whyStubMissed(stubs, ofCase, attempt.transcript);
    if (why) throw new FailureError("gate", "bad-answer", why);
  }

  private stubsOf({ testCase }: LiveAttempt): Stubs | undefined {
    return this.hasStubs ? stubsInForce(this.context.setup.config.gate.tools, testCase.stubs) : undefined;
  }

  /** Registers what must be done when the agent is stopped. */
  onStop(cleanUp: () => unknown): void {
    this.cleanUps.push(cleanUp);
  }

  stopAgent(): Promise<unknown> {
    return Promise.all(this.cleanUps.splice(0).map((cleanUp) => cleanUp()));
  }
}
