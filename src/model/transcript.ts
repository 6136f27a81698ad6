import type { Case } from "./case.ts";
import { type Content, type JsonObject, textOf } from "./content.ts";
import { type AgentEvent, type AgentSetup, type ToolCall, toolCallsIn } from "./events.ts";
import type { Usage } from "./usage.ts";

/** The agent's part of one turn. */
export interface Reply {
  events: AgentEvent[];
  /** Absent when the agent does not report its tokens. */
  usage?: Usage;
}

/** What the agent did. */
export interface Transcript {
  /** Each turn starts with the user's message. Seeded history is the case's, and is not here. */
  turns: AgentEvent[][];
  /** The final reply, without thoughts. */
  reply?: Content;
  /** The state that the session ended in, if the case tracks it. */
  state?: JsonObject;
  agentName?: string;
  agents?: Record<string, AgentSetup>;
  latencyMs?: number;
  usage?: Usage;
  /** A secret was hidden when this was written down, so it is no longer quite what the agent said or was asked. */
  masked?: boolean;
  /** Set when it was read from a file: its fields there, so that `formats/` can pass them on unchanged. */
  stored?: JsonObject;
}

export const replyText = (transcript: Transcript): string => textOf(transcript.reply);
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
