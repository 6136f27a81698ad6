import { type Agent, type AgentContext, type Session, turnDeadline } from "../agents/agent.ts";
import { agentKindOf } from "../agents/registry.ts";
import type { Content } from "../model/content.ts";
import { type Reply, withAgentName } from "../model/transcript.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import type { QueueWatch } from "../pacing/queue-watch.ts";
import type { LifeCycle, LiveAttempt } from "./life-cycle.ts";

/** The innermost step of the life cycle: it starts one side's agent, and gives each attempt a fresh session with it. */
export class Sessions implements LifeCycle {
  private readonly context: Omit<AgentContext, "onStop">;
  private readonly deadline: Deadline;
  private readonly queue: QueueWatch;
  private readonly cleanUps: (() => unknown)[] = [];
  private readonly open = new Map<LiveAttempt, Session>();
  private agent: Agent | undefined;

  constructor(context: Omit<AgentContext, "onStop">, queue: QueueWatch) {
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
      onStop: (cleanUp) => this.cleanUps.push(cleanUp),
      fail: (error) => isStopped || this.context.fail(error),
    });
  }

  async beforeAttempt(attempt: LiveAttempt): Promise<void> {
    const { seed, transcript, testCase } = attempt;
    const agent = this.agent as Agent;
    transcript.agentName = agent.rootName;
    transcript.agents = agent.agents ?? testCase.agents;
    const named = { ...seed, history: withAgentName(seed.history, agent.rootName) };
    this.open.set(
      attempt,
      await agent.open(named, (work) => withDeadline(this.deadline, work, this.queue.join("light"))),
    );
  }

  /** The agent's answer to one message, within the deadline of a turn. */
  send(attempt: LiveAttempt, message: Content): Promise<Reply> {
    const session = this.open.get(attempt) as Session;
    return withDeadline(this.deadline, (signal) => session.send(message, signal), this.queue.join());
  }

  async afterAttempt(attempt: LiveAttempt): Promise<void> {
    const session = this.open.get(attempt);
    this.open.delete(attempt);
    await session?.close?.();
  }

  stopAgent(): Promise<unknown> {
    return Promise.all(this.cleanUps.splice(0).map((cleanUp) => cleanUp()));
  }
}
