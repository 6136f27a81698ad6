import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import type { QueueWatch } from "../pacing/queue-watch.ts";
import {
  type AgentEvent,
  addUsage,
  type EvalCase,
  FORMAT_VERSION,
  type FollowUp,
  noUsage,
  type Turn,
  type Usage,
} from "../trace/case.ts";
import { type Content, textContent } from "../trace/content.ts";
import { eventsOf, finalResponse, promptOf, stateAfter } from "../trace/conversation.ts";
import type { Agent } from "./agent.ts";
import { hasLaterTurns, hasState, seedOf } from "./seed.ts";
import type { SimulatedUser } from "./simulated-user.ts";

export interface Stage {
  agent: Agent;
  deadline: Deadline;
  queue: QueueWatch;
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

/** A dataset may hold an old reply, which must never be graded as the agent's. */
function withoutOldRun({ responses: _responses, gate: _gate, ...evalCase }: EvalCase): EvalCase {
  return evalCase;
}

export function failedTrace(evalCase: EvalCase, error: string): EvalCase {
  return { ...withoutOldRun(evalCase), gate: { format_version: FORMAT_VERSION, error } };
}

function withRootAuthor(evalCase: EvalCase, rootName: string): EvalCase {
  const rename = (event: AgentEvent): AgentEvent => (event.author === "model" ? { ...event, author: rootName } : event);
  const turns = evalCase.agent_data?.turns?.map((turn) => ({ ...turn, events: turn.events?.map(rename) }));
  return turns ? { ...evalCase, agent_data: { ...evalCase.agent_data, turns } } : evalCase;
}

/** As in agents-cli, the first reply extends the last seeded turn, and a lone prompt is not among the events. */
function tracedTurns(evalCase: EvalCase, [first = [], ...later]: AgentEvent[][]): Turn[] {
  const seeded = eventsOf(evalCase).length > 0 ? (evalCase.agent_data?.turns ?? []) : [];
  const newTurn = (events: AgentEvent[], index: number): Turn => ({
    turn_index: index,
    turn_id: `turn_${index}`,
    events,
  });
  const last = seeded.at(-1);
  const opening = last
    ? [...seeded.slice(0, -1), { ...last, events: [...(last.events ?? []), ...first.slice(1)] }]
    : [newTurn(first.slice(hasLaterTurns(evalCase) ? 0 : 1), 0)];
  return [...opening, ...later.map((events, index) => newTurn(events, opening.length + index))];
}

/** Plays one case in a fresh session, and returns its trace. */
export async function play(authored: EvalCase, { agent, deadline, queue, user }: Stage): Promise<EvalCase> {
  const evalCase = withRootAuthor(withoutOldRun(authored), agent.rootName);
  const given = eventsOf(evalCase);
  const seed = seedOf(evalCase);
  const turns: AgentEvent[][] = [];
  const nextMessage = async (): Promise<Content | undefined> => {
    if (turns.length === 0) return { ...(promptOf(evalCase) ?? given.at(-1)?.content), role: "user" };
    const followUp = evalCase.user_scenario ? await user(evalCase, turns) : evalCase.follow_ups?.[turns.length - 1];
    return followUp === undefined ? undefined : followUpMessage(followUp, turns.flat());
  };

  let latency = 0;
  let usage: Usage | undefined;
  const session = await withDeadline({ ...deadline, place: queue.join("light") }, (signal) => agent.open(seed, signal));
  try {
    for (let message = await nextMessage(); message; message = await nextMessage()) {
      const content = message;
      const sentAt = performance.now();
      const reply = await withDeadline({ ...deadline, place: queue.join() }, (signal) => session.send(content, signal));
      latency += performance.now() - sentAt;
      if (reply.usage) {
        usage ??= noUsage();
        addUsage(usage, reply.usage);
      }
      // A server may echo the message, which would read as one more turn.
      turns.push([
        { author: "user", content },
        ...reply.events.filter((event) => event.author !== "user" || !event.content),
      ]);
    }
  } finally {
    session.close?.();
  }

  const response = finalResponse(turns.at(-1) ?? []);
  const agents = agent.agents ?? evalCase.agent_data?.agents;
  // agents-cli's `instance` has no such field, so only cases that go beyond agents-cli get it.
  const tracksState = evalCase.session_state || hasState(evalCase) || hasLaterTurns(evalCase);
  return {
    ...evalCase,
    ...(response && { responses: [{ response }] }),
    agent_data: { ...(agents && { agents }), turns: tracedTurns(evalCase, turns) },
    ...(tracksState && { final_state: stateAfter(seed.state, turns.flat()) }),
    gate: {
      format_version: FORMAT_VERSION,
      seeded_events: Math.max(0, given.length - 1),
      latency_ms: Math.round(latency),
      usage,
    },
  };
}
