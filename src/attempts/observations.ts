// Adds up what an agent shows of itself, turn by turn.

import { resultText } from "../agents/chat.ts";
import { valueAt } from "../agents/paths.ts";
import { callOf, passagesIn } from "../agents/turn.ts";
import { isSameCall, type RecordedCall } from "../model/calls.ts";
import { type AgentEvent, SEEN_AT_MODEL, stateAfter, type ToolCall, toolCallsIn } from "../model/events.ts";
import { withThoughtsApart } from "../model/reasoning.ts";
import type { Observable, Reply, ToolWork, Transcript } from "../model/transcript.ts";

/** Finds the context that `gate.agent.context` names: a tool's results, ADK's metadata, or a key of the state. */
export function withContextFrom(source: string, reply: Reply): Reply {
  const results = reply.events
    .flatMap(({ content }) => content?.parts ?? [])
    .flatMap((part) => part.function_response ?? []);
  const inState = valueAt({ state: stateAfter({}, reply.events) }, source);
  const found = [
    ...results.filter(({ name }) => name === source).map(resultText),
    ...(reply.evidence ?? []).filter(({ name }) => name === source).map(({ part }) => part.text),
    ...(inState === undefined ? [] : [inState]),
  ];
  if (found.length > 0) return { ...reply, context: found.flatMap(passagesIn) };
  return reply.context ? reply : { ...reply, context: [], unseen: [...(reply.unseen ?? []), "context"] };
}

/** ADK gives an agent that is used as a tool this one argument, and Mastra this start to its name. */
const callsAnAgent = ({ name, args = {} }: ToolCall): boolean =>
  Object.keys(args).join() === "request" || name.startsWith("agent-");

/** A server does not tell what such an agent did. */
export function withInnerAgentsUnseen(reply: Reply): Reply {
  return toolCallsIn(reply.events).some(callsAnAgent)
    ? { ...reply, unseen: [...(reply.unseen ?? []), "inner_calls", "tokens"] }
    : reply;
}

/** A reply may leave these out when it has none, so they count as seen once any turn has shown them. */
const SEEN_IF_EVER_SHOWN: Observable[] = ["tool_calls", "state", "context"];

function unseenAfter(before: Observable[] = [], now: Observable[] = []): Observable[] {
  const all = new Set([...before, ...now]);
  return [...all].filter((what) => !SEEN_IF_EVER_SHOWN.includes(what) || (before.includes(what) && now.includes(what)));
}

const joined = <T>(before: T[] | undefined, more: T[] | undefined): T[] | undefined =>
  before && more ? [...before, ...more] : (before ?? more);

/** What the tap read stands in only while the agent has told nothing of its setup, be it when its session began. */
function joinedSetups(before: Transcript["agents"], more: Transcript["agents"]): Transcript["agents"] {
  const all = [before, more].flatMap((setups) => Object.entries(setups ?? {}));
  const own = all.filter(([, setup]) => setup?.agent_type !== SEEN_AT_MODEL);
  return Object.fromEntries(own.length > 0 ? own : all);
}

/** Adds the agent's part to the last turn, which holds the user's message. */
export function addReply(transcript: Transcript, reply: Reply): void {
  const { turns } = transcript;
  // A server may echo the message, which would read as one more turn.
  const own = reply.events.filter((event) => event.author !== "user" || !event.content);
  turns.push([...(turns.pop() as AgentEvent[]), ...own.map(withThoughtsApart)]);
  const unseen = turns.length === 1 ? reply.unseen : unseenAfter(transcript.unseen, reply.unseen);
  transcript.unseen = unseen?.length ? unseen : undefined;
  if (transcript.paused) transcript.pausedTurns = joined(transcript.pausedTurns, [turns.length - 2]);
  transcript.paused = reply.ending.type === "paused" ? reply.ending.calls.map(callOf) : undefined;
  transcript.context = joined(transcript.context, reply.context);
  if (reply.evidence?.length) transcript.evidence = joined(transcript.evidence, reply.evidence);
  if (reply.agents) transcript.agents = joinedSetups(transcript.agents, reply.agents);
  addToolWork(transcript, reply);
}

export function addToolWork(transcript: Transcript, { innerCalls, stubbedCalls, tappedCallIds }: ToolWork): void {
  if (tappedCallIds?.length) transcript.tappedCallIds = joined(transcript.tappedCallIds, tappedCallIds);
  if (stubbedCalls?.length) transcript.stubbedCalls = joined(transcript.stubbedCalls, stubbedCalls);
  if (!innerCalls?.length) return;
  // A call that waited is made again when the run goes on.
  const isOver = (call: RecordedCall): unknown => call.response || !innerCalls.some((next) => isSameCall(call, next));
  transcript.innerCalls = joined(transcript.innerCalls?.filter(isOver), innerCalls);
}
