import type { Content, JsonObject } from "./content.ts";

export interface AgentEvent {
  author?: string;
  content?: Content;
  event_time?: string;
  state_delta?: JsonObject;
}

export interface Turn {
  turn_index?: number;
  turn_id?: string;
  events?: AgentEvent[];
}

export interface AgentConfig {
  agent_id?: string;
  agent_type?: string;
  description?: string;
  instruction?: string;
  tools?: unknown[];
  sub_agents?: string[];
}

export interface ToolCall {
  name: string;
  args?: JsonObject;
}

export interface Rubric {
  rubric_id?: string;
  content: { property: { description: string } };
  type?: string;
  importance?: string;
}

export type FollowUp = string | Content | { function_response: { name: string; response: JsonObject } };

export interface Usage {
  calls: number;
  input_tokens: number;
  output_tokens: number;
}

/** What a trace holds beyond agents-cli's fields. */
export interface TraceNotes {
  format_version: number;
  /** Why the agent gave no usable answer. */
  error?: string;
  /** How many of the leading events were given as history and not played. */
  seeded_events?: number;
  latency_ms?: number;
  usage?: Usage;
}

/** A case as authored and, once it has run, as traced: agents-cli uses one shape for both. */
export interface EvalCase {
  eval_case_id?: string;
  prompt?: Content;
  reference?: { response?: Content };
  responses?: { response?: Content }[];
  agent_data?: { agents?: Record<string, AgentConfig>; turns?: Turn[] };
  conversation_history?: AgentEvent[];
  system_instruction?: Content;
  rubric_groups?: Record<string, { rubrics?: Rubric[] }>;
  user_scenario?: { starting_prompt?: string; conversation_plan?: string };
  user_persona?: string;
  max_turns?: number;
  session_state?: JsonObject;
  final_state?: JsonObject;
  follow_ups?: FollowUp[];
  expected_tool_calls?: ToolCall[];
  /** One entry for each played turn, for metrics that score turn by turn. */
  expected_turns?: { reference?: string; expected_tool_calls?: ToolCall[] }[];
  gate?: TraceNotes;
  [extra: string]: unknown;
}

export const FORMAT_VERSION = 1;

export const noUsage = (): Usage => ({ calls: 0, input_tokens: 0, output_tokens: 0 });

export function addUsage(total: Usage, more: Usage | undefined): void {
  total.calls += more?.calls ?? 0;
  total.input_tokens += more?.input_tokens ?? 0;
  total.output_tokens += more?.output_tokens ?? 0;
}

/** Reads Gemini's `usageMetadata`, which ADK passes on unchanged. Thinking is billed as output. */
export function usageOfCall(metadata: {
  promptTokenCount?: number;
  candidatesTokenCount?: number;
  thoughtsTokenCount?: number;
  totalTokenCount?: number;
}): Usage {
  const count = (given: unknown): number => (Number.isSafeInteger(given) ? Number(given) : 0);
  const input = count(metadata.promptTokenCount);
  const output = count(metadata.candidatesTokenCount) + count(metadata.thoughtsTokenCount);
  return { calls: 1, input_tokens: input, output_tokens: Math.max(output, count(metadata.totalTokenCount) - input) };
}
