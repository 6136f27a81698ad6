// All that passes between the gate and a process that runs users' code. The Python worker has the same shapes.
import type { AttemptId } from "../model/attempt.ts";
import type { JsonObject } from "../model/content.ts";
import type { Step, TurnResult } from "../model/steps.ts";
import type { Stubs } from "../model/stubs.ts";

export interface Request {
  id: number;
  method: string;
  params: unknown;
  /** The worker holds it in the context of all that it does for this request. An agent's session is known by its id. A metric's call has only an id. */
  attempt?: Pick<AttemptId, "id">;
}

export interface Answer {
  id: number;
  value?: unknown;
  error?: RawException;
}

/** The attributes that both workers copy from an exception, by what SDKs keep in them. A dot leads into an attribute. */
export const EXCEPTION_FIELDS = {
  status: ["status", "statusCode", "status_code", "code"].flatMap((name) => [name, `response.${name}`]),
  headers: ["headers", "response.headers", "responseHeaders"],
  /** Vercel's SDK has the service's answer in the first, and Python's `ImportError` has the module in the second. */
  other: ["responseBody", "name"],
};
export const EXCEPTION_PATHS = Object.values(EXCEPTION_FIELDS).flat();

/** An exception as a worker found it. Only `UserCodeError` says what it means. */
export interface RawException {
  /** Its own class first. There are none when what was thrown is not an exception. */
  classes: string[];
  message: string;
  /** Those of `EXCEPTION_PATHS` that hold a number, a text or headers. */
  fields: JsonObject;
  /** The innermost place in the user's own code. Code that is written in the config has no file. */
  file?: string;
  line?: number;
  cause?: RawException;
  /** Those of an `AggregateError` or an `ExceptionGroup`. */
  members?: RawException[];
}

/** A metric's function, as `load` is given it. */
export interface MetricCode {
  key: string;
  /** The name of the function to call. */
  entry: string;
  source: string;
  file?: string;
}

export interface MetricCall {
  key: string;
  argument: unknown;
  /** The keys of the argument whose lookup is to be reported. A dot marks a key below the top level. */
  watched: string[];
}

export interface MetricAnswer {
  result: unknown;
  looked_up: string[];
}

/** An agent's answer to `load`. */
export interface ModuleInfo {
  /** Whether it is a plain function, answers in ADK's events, or answers with a `ModuleTurn`. */
  form: "function" | "adk" | "turn";
  name?: string | null;
  /** As ADK's app-info has them. */
  agents?: JsonObject;
  /** Whether an adapter of the form `turn` can give the agent a case's state. */
  takesState?: boolean;
  /** Whether the agent can be given the `context` of a hook. */
  takesContext?: boolean;
  /** Its code is bound to Python's main thread. */
  oneAtATime?: boolean;
}

/** The answer to `load_hooks`. `names` are those of all the file's functions. */
export interface HooksInfo extends Pick<ModuleInfo, "oneAtATime"> {
  names: string[];
}

/** What `before_attempt` and `after_attempt` are given. The worker adds the `context`. */
export interface HookAttempt extends AttemptId {
  vars: JsonObject;
  state: JsonObject;
}

export type ChatCall = { id: string; type: "function"; function: { name: string; arguments: string } };

/** In OpenAI's form, which most agents take. */
export interface ChatMessage {
  role: "user" | "assistant" | "tool";
  content: string;
  tool_calls?: ChatCall[];
  tool_call_id?: string;
}

/** What `chat` asks a plain function. `messages` is what was said, and ends with the prompt. */
export interface ChatRequest {
  prompt: string;
  messages: ChatMessage[];
  state: JsonObject;
  attempt: AttemptId;
  vars?: JsonObject;
  context?: unknown;
}

/** What `open` starts a session with. The history comes as ADK's events, as chat messages and as Responses items. */
export interface ModuleSeed {
  userId?: string;
  state: JsonObject;
  history: unknown[];
  messages: ChatMessage[];
  items: JsonObject[];
  stubs?: Stubs;
  /** What `before_attempt` returned under that name. Where the hooks share the worker, it puts in the object itself. */
  context?: unknown;
}

/** What `send` gives an adapter of the form `turn`. */
export interface ModuleMessage {
  text: string;
  /** To a pending call. `response` is any JSON value, and `approved` is what it says, if it says yes or no. */
  answer?: { id?: string; name?: string; response: unknown; approved?: unknown };
}

/** A step, or content that an adapter passes on as the model service wrote it. */
export type ModuleStep =
  Step | { type: "blocks"; content: unknown } | { type: "item"; author: string; item: JsonObject };

/** That adapter's answer. */
export interface ModuleTurn extends TurnResult {
  steps: ModuleStep[];
  /** One entry for each model call. */
  usage: unknown[];
  agents?: JsonObject;
  /** Why the model stopped, in its own word, which can overrule `ending`. Null where no model had the last word. */
  finishReason: string | null;
}

/** A tool's body was entered, or a stub took its place. */
export interface ToolRun {
  /** The id of the model's call, where the framework passes it on. */
  id?: string | null;
  name: string;
  args: unknown;
  /** The tool inside which it was called. */
  within?: string | null;
  stub?: "fit" | "refused" | null;
  /** It has a `result` or an `error`, and is not waiting. */
  hasEnded?: boolean;
  result?: unknown;
  error?: string | null;
}

/** What the tools have done since the last answer to `send` or `tools_so_far`. */
export interface ToolReport {
  runs: ToolRun[];
  /** One entry for each model call made inside a tool, unless the turn's own usage has it. */
  innerUsage: unknown[];
  /** The agents that have run, also inside tools, as ADK's app-info has them. */
  agents?: JsonObject;
  /** The adapter could not reach into the framework, so what happened inside tools is missing. */
  lacksSeams?: boolean;
}

/** The answer to `send`, whose `turn` is a `ModuleTurn` or ADK's events. */
export interface SendAnswer<T> extends ToolReport {
  turn: T;
}

/** A worker starts each line that a hook prints with this. */
export const HOOKS_LABEL = "[hooks] ";

/** The header in which a worker tells the tap which attempt a request is for. */
export const TAG_HEADER = "x-agent-eval-gate-attempt";
/** Holds a `TapAddress` as JSON, while the tap is on. */
export const TAP_VARIABLE = "AGENT_EVAL_GATE_TAP";

/** How a worker knows that a connection ends at the tap. */
export interface TapAddress {
  /** The common name of the run's certificate authority. */
  issuer: string;
  certificateFile: string;
  /** The ports on 127.0.0.1 that stand for services with no TLS. */
  plainPorts: number[];
}

/** A worker notes this among the keys that a function looked up if it dumps the turns, after which nobody can tell what it seeks. */
export const WHOLE_TRACE = "(the trace as a whole)";
