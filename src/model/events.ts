import { type Content, isShown, type JsonObject, mediaOf, type Part, textOf } from "./content.ts";
import { canonicalJson } from "./json.ts";
import { clip } from "./text.ts";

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

/** The `agent_type` of a setup that was read from model calls. Those show only the agents that a case reached. */
export const SEEN_AT_MODEL = "SeenInModelCalls";

export const isUserMessage = (event: AgentEvent): boolean => event.author === "user" && event.content !== undefined;

const hasPart = (event: AgentEvent | undefined, kind: keyof Part): boolean =>
  event?.content?.parts?.some((part) => part[kind]) ?? false;

/** ADK's `exit_loop` only accepts what was said before it. */
export const isToolResult = (part: Part): boolean =>
  part.function_response ? part.function_response.name !== "exit_loop" : "code_execution_result" in part;

/** The last thing that the agent said after its last tool result, without thoughts, and the media that it closed with. */
export function finalResponse(events: AgentEvent[]): Content | undefined {
  const own = events.flatMap(({ author, content }) => (author !== "user" && content) || []);
  const start = own.findLastIndex(({ parts }) => parts?.some(isToolResult));
  const shown = own
    .slice(Math.max(0, start))
    .map(({ role, parts = [] }) => ({ role, parts: parts.slice(parts.findLastIndex(isToolResult) + 1) }))
    .filter(isShown);
  const spoken = shown.findLastIndex((content) => textOf(content).trim());
  const ending = shown.slice(Math.max(0, spoken));
  if (ending.length === 0) return undefined;
  const text = spoken < 0 ? [] : [{ text: textOf(ending[0]) }];
  return { parts: [...text, ...ending.flatMap(mediaOf)], role: ending[0]?.role ?? "model" };
}

/** What the agent said with the calls that it paused on. What came before them was a draft. */
export function responseAtPause(events: AgentEvent[]): Content | undefined {
  let start = events.findLastIndex((event) => hasPart(event, "function_call"));
  while (hasPart(events[start - 1], "function_call")) start--;
  return finalResponse(events.slice(Math.max(0, start)).filter((event) => !hasPart(event, "function_response")));
}

export const describeCalls = (calls: ToolCall[], length: number): string =>
  clip(calls.map(({ name, args }) => `${name}(${args ? canonicalJson(args) : "…"})`).join(", "), length) || "no calls";

/** ADK pauses for the user with calls of its own. */
export const isAdkPause = ({ name }: { name?: string }): boolean => name?.startsWith("adk_request_") ?? false;

export function toolCallsIn(events: AgentEvent[]): ToolCall[] {
  return events
    .flatMap((event) => event.content?.parts ?? [])
    .flatMap(({ function_call: call }) => (call ? [{ name: call.name ?? "", args: call.args ?? {} }] : []));
}

export function stateAfter(initial: JsonObject | undefined, events: AgentEvent[]): JsonObject {
  const layers = [initial, ...events.map((event) => event.state_delta)];
  return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer ?? {})));
}
