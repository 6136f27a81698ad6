/** Types for agents and metrics written in TypeScript. Import them with `import type`. */

export interface ToolCall {
  name: string;
  args?: Record<string, unknown>;
  /** What the tool returned, which judges use as evidence. */
  response?: unknown;
  /** What it threw. A call with an error did not run, for `tool-called`. */
  error?: string;
}

/** One try of one case by one side. */
export interface Attempt {
  /** No other attempt has it, in this run or any other. */
  id: string;
  /** The case's id, or else its prompt. */
  case: string;
  side: "change" | "base";
  /** Counted from 0 for each case and side. */
  trial: number;
  /** Counted from 0 for each trial. It rises when a failure is retried. */
  try: number;
}

export interface AgentRequest {
  /** The user's latest message. */
  prompt: string;
  /** The conversation so far, ending with that message. */
  messages: { role: "user" | "assistant"; content: string }[];
  /** The session's state. Changes to it are kept for the next turn. */
  state: Record<string, unknown>;
  /** The same in every turn of a conversation. */
  attempt: Attempt;
  /** The case's `vars`, with those from `beforeAttempt`. */
  vars: Record<string, unknown>;
  /** What `beforeAttempt` returned under this name. */
  context?: unknown;
}

/** What a hook is given. `afterAttempt` gets the same object, with what `beforeAttempt` returned in it. */
export interface HookAttempt<Context = unknown> extends Attempt {
  vars: Record<string, unknown>;
  state: Record<string, unknown>;
  context?: Context;
}

export interface World<Context = unknown> {
  /** Added to the case's `session_state`. */
  state?: Record<string, unknown>;
  /** They fill the `{{placeholders}}` that the case leaves open, and `{vars.NAME}` in a request's body. */
  vars?: Record<string, unknown>;
  /** For each of this attempt's requests to the agent's server. */
  headers?: Record<string, string>;
  body?: Record<string, unknown>;
  /** The framework's context. It may be a live object. */
  context?: Context;
}

/** The exports of the file that `gate.hooks` names. Each may be async. */
export type BeforeSide = (side: Attempt["side"]) => unknown;
export type BeforeAttempt<Context = unknown> = (
  attempt: HookAttempt<Context>,
) => World<Context> | undefined | Promise<World<Context> | undefined>;
/** Returns the world's end state. */
export type AfterAttempt<Context = unknown> = (attempt: HookAttempt<Context>) => unknown;

export interface AgentReply {
  text?: string;
  /** `[]` says that there were none. Without it, they count as unseen. */
  toolCalls?: ToolCall[];
  /** The passages that were retrieved for this reply, which `grounding` checks it against. */
  context?: string | unknown[];
  /** `calls` counts the model calls of this turn, and `model` gives the tokens a price. */
  usage?: { input_tokens: number; output_tokens: number; calls?: number; model?: string };
  /** Why the model stopped, in its service's word. A reply that was cut off, as with "length", is an error. */
  finishReason?: string | null;
}

/** The default export of the file that `gate.agent.path` names. */
export type AgentFunction = (request: AgentRequest) => string | AgentReply | Promise<string | AgentReply>;

export interface Part {
  text?: string;
  thought?: boolean;
  function_call?: { id?: string; name: string; args?: Record<string, unknown> };
  function_response?: { id?: string; name: string; response?: Record<string, unknown> };
  inline_data?: { mime_type: string; data: string };
  file_data?: { mime_type?: string; file_uri: string };
}

export interface Content {
  role?: string;
  parts: Part[];
}

export interface AgentEvent {
  author: string;
  content: Content;
  event_time?: string;
  state_delta?: Record<string, unknown>;
}

/** A case with what the agent did. The case's own extra fields are there too. */
export interface Instance {
  eval_case_id?: string;
  /** Absent when the case seeds its history with `agent_data`. */
  prompt?: Content;
  response: Content;
  reference?: { response: Content };
  agent_data: {
    agents?: Record<string, unknown>;
    turns: { turn_index?: number; turn_id?: string; events: AgentEvent[] }[];
  };
  /** There when the case seeds state or plays several turns. */
  final_state?: Record<string, unknown>;
  /** There when the agent ended waiting for an answer to these calls. */
  paused?: { name: string; args?: Record<string, unknown> }[];
  /** What `afterAttempt` returned. */
  end_state?: unknown;
  /** The calls that were made inside tools, as by an agent that is used as one. */
  inner_calls?: (ToolCall & { within?: string })[];
  /** There when the agent reports what it retrieved. */
  retrieved_context?: string[];
  [extra: string]: unknown;
}

/** `skip` says why the metric does not apply to this case, and `error` why it could give no score. */
export type MetricResult =
  number | boolean | { score: number | boolean; explanation?: string } | { skip: string } | { error: string };

/** The `evaluate` export of a `custom_function_file`. */
export type Evaluate = (instance: Instance) => MetricResult | Promise<MetricResult>;
