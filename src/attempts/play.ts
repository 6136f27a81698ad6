import type { Agent, Seed } from "../agents/agent.ts";
import { varsOf } from "../agents/placeholders.ts";
import type { Case, FollowUp, Scenario } from "../model/case.ts";
import { type Content, textContent } from "../model/content.ts";
import { finalResponse, responseAtPause, stateAfter } from "../model/events.ts";
import { FailureError } from "../model/failure.ts";
import { type Reply, type Transcript, withAgentName } from "../model/transcript.ts";
import { addUsage, noUsage, type Usage } from "../model/usage.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import type { OwnTime } from "../pacing/own-time.ts";
import type { QueueWatch } from "../pacing/queue-watch.ts";
import { addReply, withContextFrom } from "./observations.ts";
import type { SimulatedUser } from "./simulated-user.ts";

/** All that is needed to play cases on one agent. */
export interface Stage {
  agent: Agent;
  deadline: Deadline;
  queue: QueueWatch;
  /** Set when latency is measured. */
  ownTime?: OwnTime;
  user: SimulatedUser;
  /** The `context` of the agent's settings. */
  contextFrom?: string;
}

/** A follow-up that is a `function_response` answers the oldest unanswered call of that name. */
function followUpMessage(followUp: FollowUp, { turns, paused = [] }: Transcript): Content {
  if (typeof followUp === "string") return textContent("user", followUp);
  if (!("function_response" in followUp)) return { ...followUp, role: "user" };
  const { name, response } = followUp.function_response;
  const parts = turns.flat().flatMap((event) => event.content?.parts ?? []);
  const answered = new Set(parts.map((part) => part.function_response?.id).filter(Boolean));
  const unanswered = parts.flatMap(({ function_call: call }) => (call && !answered.has(call.id) ? [call] : []));
  const pending = [...paused, ...unanswered];
  const call = pending.find((candidate) => candidate.name === name);
  if (!call) {
    const others = [...new Set(pending.map((other) => other.name))].join(", ") || "none";
    throw new Error(
      `a follow-up answers "${name}", but the agent has no pending call of that name (pending: ${others})`,
    );
  }
  return { parts: [{ function_response: { id: call.id, name, response } }], role: "user" };
}

/** The user's messages, each made once the agent has answered the one before. */
async function* userMessages(testCase: Case, transcript: Transcript, user: SimulatedUser): AsyncGenerator<Content> {
  yield { ...testCase.opening, role: "user" };
  for (const followUp of testCase.followUps ?? []) yield followUpMessage(followUp, transcript);
  for (let isOver = !testCase.scenario; !isOver; ) {
    const { message, finished } = await user(testCase.scenario as Scenario, transcript.turns);
    if (message.trim()) yield textContent("user", message);
    isOver = finished;
  }
}

function seedOf({ history, startState, fields, userId }: Case, agentName: string): Seed {
  const said = history.flatMap(({ author, content }) => (content ? [{ author, content }] : []));
  return {
    state: startState ?? {},
    history: withAgentName(said, agentName),
    vars: varsOf(fields),
    ...(userId && { userId }),
  };
}

/** Plays one case in a fresh session. `transcript` is filled in as it goes, so after a failure it has the turns so far. */
export async function play(
  testCase: Case,
  { agent, deadline, queue, ownTime, user, contextFrom }: Stage,
  transcript: Transcript,
): Promise<void> {
  const { turns } = transcript;
  transcript.agentName = agent.rootName;
  transcript.date = new Date().toISOString().slice(0, 10);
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
    for await (const content of userMessages(testCase, transcript, user)) {
      turns.push([{ author: "user", content }]);
      const reply = await (ownTime ? ownTime.time(() => send(content)) : send(content));
      noteUsage(reply.usage);
      addReply(transcript, contextFrom ? withContextFrom(contextFrom, reply) : reply);
    }
  } finally {
    session.close?.();
  }
  transcript.reply = (transcript.paused ? responseAtPause : finalResponse)(turns.at(-1) ?? []);
  if (testCase.tracksState && !transcript.unseen?.includes("state"))
    transcript.state = stateAfter(seed.state, turns.flat());
}
