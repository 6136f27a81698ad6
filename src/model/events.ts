import { type Content, type JsonObject, mediaOf, textOf } from "./content.ts";

/** One step of a conversation: something said or called, a change of state, or both. */
export interface AgentEvent {
  author?: string;
  content?: Content;
  event_time?: string;
  state_delta?: JsonObject;
}

export interface ToolCall {
  name: string;
  args?: JsonObject;
}

/** How one agent of a team is set up. */
export interface AgentSetup {
  agent_id?: string;
  agent_type?: string;
  description?: string;
  instruction?: string;
  tools?: unknown[];
  sub_agents?: string[];
}

export const isUserMessage = (event: AgentEvent): boolean => event.author === "user" && event.content !== undefined;

/** The last thing that the agent said in these events, without its thoughts. */
export function finalResponse(events: AgentEvent[]): Content | undefined {
  const last = events.findLast((event) => event.author !== "user" && textOf(event.content).trim());
  if (!last) return undefined;
  return { parts: [{ text: textOf(last.content) }, ...mediaOf(last.content)], role: last.content?.role ?? "model" };
}

export function toolCallsIn(events: AgentEvent[]): ToolCall[] {
  return events
    .flatMap((event) => event.content?.parts ?? [])
    .flatMap(({ function_call: call }) => (call ? [{ name: call.name ?? "", args: call.args ?? {} }] : []));
}

export function stateAfter(initial: JsonObject | undefined, events: AgentEvent[]): JsonObject {
  const layers = [initial, ...events.map((event) => event.state_delta)];
  return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer ?? {})));
}
