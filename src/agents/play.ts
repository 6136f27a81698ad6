import type { Case, FollowUp } from "../model/case.ts";
import { type Content, textContent } from "../model/content.ts";
import { type AgentEvent, finalResponse, stateAfter } from "../model/events.ts";
import { FailureError } from "../model/failure.ts";
import { type Reply, type Transcript, withAgentName } from "../model/transcript.ts";
import { addUsage, noUsage, type Usage } from "../model/usage.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import type { OwnTime } from "../pacing/own-time.ts";
import type { QueueWatch } from "../pacing/queue-watch.ts";
import type { Agent, Seed } from "./agent.ts";
import type { SimulatedUser } from "./simulated-user.ts";

export interface Stage {
  agent: Agent;
  deadline: Deadline;
  queue: QueueWatch;
  /** Set when latency is measured. */
  ownTime?: OwnTime;
  user: SimulatedUser;
}

/** Answers the oldest call of that name that has had no answer. */
function followUpMessage(followUp: FollowUp, events: AgentEvent[]): Content {
  if (typeof followUp === "string") return textContent("user", followUp);
  if (!("function_response" in followUp)) return { ...followUp, role: "user" };
  const { name, response } = followUp.function_response;
  const parts = events.flatMap((event) => event.content?.parts ?? []);
  const answered = new Set(parts.map((part) => part.function_response?.id).filter(Boolean));
  const pending = parts.flatMap(({ function_call: call }) => (call && !answered.has(call.id) ? [call] : []));
  const call = pending.find((candidate) => candidate.name === name);
  if (!call) {
    const others = pending.map((other) => other.name).join(", ") || "none";
    throw new Error(
      `a follow-up answers "${name}", but the agent has no pending call of that name (pending: ${others})`,
    );
  }
  return { parts: [{ function_response: { id: call.id, name, response } }], role: "user" };
}

/** The user's next message, or undefined when the conversation is over. */
async function nextMessage(testCase: Case, turns: AgentEvent[][], user: SimulatedUser): Promise<Content | undefined> {
  if (turns.length === 0) return { ...testCase.opening, role: "user" };
  const followUp = testCase.scenario ? await user(testCase.scenario, turns) : testCase.followUps?.[turns.length - 1];
  return followUp === undefined ? undefined : followUpMessage(followUp, turns.flat());
}

function seedOf({ history, startState }: Case, agentName: string): Seed {
  const said = history.flatMap(({ author, content }) => (content ? [{ author, content }] : []));
  return { state: startState ?? {}, history: withAgentName(said, agentName) };
}

/** Plays one case in a fresh session. `transcript` is filled in as it goes, so after a failure it has the turns so far. */
export async function play(
  testCase: Case,
  { agent, deadline, queue, ownTime, user }: Stage,
  transcript: Transcript,
): Promise<void> {
  const { turns } = transcript;
  transcript.agentName = agent.rootName;
  transcript.agents = agent.agents ?? testCase.agents;
  const seed = seedOf(testCase, agent.rootName);
  const session = await agent.open(seed, (work) => withDeadline(deadline, work, queue.join("light")));
  let latency = 0;
  const noteUsage = (usage: Usage | undefined): void => {
    if (!usage) return;
    transcript.usage ??= noUsage();
    addUsage(transcript.usage, usage);
  };
  const send = async (content: Content): Promise<Reply> => {
    const sentAt = performance.now();
    try {
      return await withDeadline(deadline, (signal) => session.send(content, signal), queue.join());
    } catch (error) {
      if (error instanceof FailureError) noteUsage(error.usage);
      throw error;
    } finally {
      latency += performance.now() - sentAt;
      transcript.latencyMs = Math.round(latency);
    }
  };
  try {
    for (;;) {
      const content = await nextMessage(testCase, turns, user);
      if (!content) break;
      const asked: AgentEvent = { author: "user", content };
      turns.push([asked]);
      const reply = await (ownTime ? ownTime.time(() => send(content)) : send(content));
      noteUsage(reply.usage);
      // A server may echo the message, which would read as one more turn.
      turns[turns.length - 1] = [asked, ...reply.events.filter((event) => event.author !== "user" || !event.content)];
    }
  } finally {
    session.close?.();
  }
  transcript.reply = finalResponse(turns.at(-1) ?? []);
  if (testCase.tracksState) transcript.state = stateAfter(seed.state, turns.flat());
}
