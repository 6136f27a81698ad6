// What an agent did, step by step, as every framework's adapter and every protocol tells it.

import { isObject, type JsonObject, type Part } from "./content.ts";
import type { Ending } from "./ending.ts";

export interface Call {
  id?: string;
  name: string;
  /** An object, or JSON text. */
  args?: unknown;
}

export type Step =
  /** A new message starts here. */
  | { type: "message"; author?: string }
  /** An aside is shown to the user, and is not the reply: commentary on the work, or what a subagent says. */
  | { type: "text" | "thought"; text: string; isAside?: boolean }
  /** `url` may be a data URL. */
  | { type: "media"; url: string; mime_type?: string }
  | ({ type: "call" } & Call)
  | { type: "result"; id?: string; name?: string; value: unknown; isAside?: boolean }
  /** A citation, or other data that came with the reply. */
  | { type: "source"; name?: string; value: unknown };

/** What a turn leaves, beside its steps. */
export interface TurnResult {
  ending: Ending;
  /** The result, where a framework has one apart from its messages. It is the reply. */
  output?: unknown;
  /** The whole state after the turn. Absent where it cannot be seen. */
  state?: JsonObject;
  /** The keys of the state that the turn wrote, also with the value that they had. */
  written?: string[];
  /** A key of the state that looks more like the answer than the last message does. */
  likelyReplyKey?: string;
  /** Why the last text may be only a draft or a note on progress. It is then the reply only if the config says so. */
  doubt?: string;
  context?: unknown;
}

/** The user's answer to a pending call. */
export type Answer = NonNullable<Part["function_response"]>;

/** A transcript holds a tool's result as an object, so any other value is stored as `{result}`. */
export const unwrapped = (response: JsonObject = {}): unknown =>
  Object.keys(response).join() === "result" ? response.result : response;

/** The responses that we wrapped, which tells them from those that a case writes as `{result}`. */
const wrapped = new WeakSet<JsonObject>();

/** A case may answer a pause with any JSON value. */
export function asResponse(value: unknown): JsonObject {
  if (isObject(value)) return value;
  const response = { result: value ?? null };
  wrapped.add(response);
  return response;
}

/** The answer as the case wrote it. */
export const writtenAnswer = ({ response = {} }: Answer): unknown =>
  wrapped.has(response) ? response.result : response;

/** What an answer says to a request for approval: alone, or under ADK's name for it or Vercel's. It need not be a boolean. */
export const approvalIn = ({ response }: Answer): unknown =>
  response?.confirmed ?? response?.approved ?? response?.result;

/** Whether the answer to a request for approval says yes. */
export function isApproval(answer: Answer | { name?: string; approved?: unknown }): boolean {
  const said = "approved" in answer ? answer.approved : approvalIn(answer);
  if (typeof said === "boolean") return said;
  throw new Error(
    `"${answer.name}" waits for approval, so its response must be {confirmed: true} or {confirmed: false}`,
  );
}

export const asAsides = (steps: Step[]): Step[] =>
  steps.map((step) => (step.type === "text" || step.type === "result" ? { ...step, isAside: true } : step));

/** Whether the metadata of a part in Vercel's SDK marks it as commentary, under whichever provider's name. */
export const isCommentary = (metadata: unknown): boolean =>
  Object.values(metadata ?? {}).some((ofProvider) => ofProvider?.phase === "commentary");

/** The calls among `calls` that have no result among `steps`. */
export function unansweredCalls(steps: Step[], calls: Step[] = steps): Call[] {
  const answered = new Set(steps.flatMap((step) => (step.type === "result" ? step.id : [])));
  return calls.filter((step) => step.type === "call").filter(({ id }) => !answered.has(id));
}
