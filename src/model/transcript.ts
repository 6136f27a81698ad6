import type { RecordedCall, StubbedCall } from "./calls.ts";
import type { Case } from "./case.ts";
import { type Content, type JsonObject, type Part, textOf } from "./content.ts";
import type { Ending } from "./ending.ts";
import { type AgentEvent, type AgentSetup, describeCalls, type ToolCall, toolCallsIn } from "./events.ts";
import type { Usage } from "./usage.ts";

/**
 * What an agent may keep to itself. With `some_calls`, a reply left its calls out where that need not mean none. With
 * `inner_calls`, an agent was used as a tool, and what it did is not known.
 */
export type Observable = "tool_calls" | "some_calls" | "inner_calls" | "state" | "tokens" | "context" | "end_state";

/** Something beside the conversation that can back a claim: search results, a saved file, a Workflow's step. */
export interface Evidence {
  kind: "grounding" | "artifact" | "step" | "source";
  name?: string;
  part: Part;
}

/** A call that the agent cannot go on without an answer to. */
export interface PendingCall extends ToolCall {
  id?: string;
}

/** What is known of a turn, or of all turns, beside the events. */
interface Observations {
  evidence?: Evidence[];
  /** The passages that the agent retrieved. Absent when it does not tell. */
  context?: string[];
  /** What it did not report. The events are silent on these, which does not mean that there was nothing. */
  unseen?: Observable[];
  agents?: Record<string, AgentSetup>;
}

/** What an adapter saw of the tools, beside what the events tell. */
export interface ToolWork {
  innerCalls?: RecordedCall[];
  stubbedCalls?: StubbedCall[];
  /** The calls that only the tap saw. It knows what the model asked for and was told, and not whether the tool ran well. */
  tappedCallIds?: string[];
}

/** The agent's part of one turn. */
export interface Reply extends Observations, ToolWork {
  events: AgentEvent[];
  ending: Ending;
  likelyReplyKey?: string;
  doubt?: string;
  /** Absent when the agent does not report its tokens. */
  usage?: Usage;
}

/** What the agent did. */
export interface Transcript extends Observations, ToolWork {
  /** Each turn starts with the user's message. Seeded history is the case's, and is not here. */
  turns: AgentEvent[][];
  /** The calls that it ended paused on. Absent when it finished. */
  paused?: PendingCall[];
  /** The earlier turns that ended paused, counted from 0. */
  pausedTurns?: number[];
  /** The vars that `before_attempt` gave for the case's placeholders. */
  vars?: JsonObject;
  /** What `after_attempt` returned. */
  endState?: unknown;
  /** The final reply, without thoughts. */
  reply?: Content;
  /** The state that the session ended in, if the case tracks it. */
  state?: JsonObject;
  agentName?: string;
  /** The day of the attempt, in UTC, such as 2027-01-31. */
  date?: string;
  latencyMs?: number;
  usage?: Usage;
  /** A secret was hidden when this was written down, so it is no longer quite what the agent said or was asked. */
  masked?: boolean;
  /** Set when it was read from a file: its fields there, so that `formats/` can pass them on unchanged. */
  stored?: JsonObject;
}

export const replyText = (transcript: Transcript): string => textOf(transcript.reply);

/** Every text that the user was shown, in every turn. */
export function shownTexts(transcript: Transcript): string[] {
  const said = transcript.turns.flat().flatMap(({ author, content }) => (author === "user" ? [] : textOf(content)));
  return [...new Set([...said, replyText(transcript)])].filter(Boolean);
}

export const describePause = (calls: PendingCall[]): string =>
  `the agent ended paused, waiting for an answer to ${describeCalls(calls, 500)}`;

export const toolCallsOf = (transcript: Transcript): ToolCall[] => toolCallsIn(transcript.turns.flat());

/** Datasets call the agent "model" in seeded history, and the agent must see its own name there. */
export function withAgentName(events: AgentEvent[], agentName: string | undefined): AgentEvent[] {
  return agentName
    ? events.map((event) => (event.author === "model" ? { ...event, author: agentName } : event))
    : events;
}

/** The case's history as the agent was given it. */
export const historyOf = (testCase: Case, transcript: Transcript): AgentEvent[] =>
  withAgentName(testCase.history, transcript.agentName);

/** The turns to show people. An attempt that failed before its first turn still shows what it was to be asked. */
export function turnsToShow({ opening }: Case, { turns }: Transcript): AgentEvent[][] {
  return turns.length === 0 && opening ? [[{ author: "user", content: opening }]] : turns;
}
