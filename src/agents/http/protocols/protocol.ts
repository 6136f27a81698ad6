import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import { toJson } from "../../../model/json.ts";
import { oneLine } from "../../../model/text.ts";
import type { Stream } from "../../../services/event-stream.ts";
import { reportedFailure } from "../../../services/service-errors.ts";
import type { Turn, TurnRequest } from "../../turn.ts";

/** One case's exchange with a server. It keeps whatever its protocol needs from one turn to the next. */
export interface Exchange {
  /** What `{message}` stands for in this turn. It is asked before `request`, and only if `body` has that placeholder. */
  loneMessage?(request: TurnRequest): unknown;
  /** `extra` is the user's `body`, with its placeholders filled in. */
  request(request: TurnRequest, extra: JsonObject): unknown;
  /** Throws for a stream that is cut, or breaks off in an error. */
  read(stream: Stream): Turn;
}

export interface Protocol {
  /** What follows `/v1`, for a URL that ends there. */
  route?: string;
  /** The `accept` header, since some servers stream only to a client that says it can read a stream. */
  accept?: string;
  /** The keys of the request that it writes, which `body` must not. */
  ownKeys: string[];
  carriesState?: boolean;
  /** With `{message}` in `body`, it sends the user's newest message alone, to a server that keeps the history. */
  hasLoneMessage?: boolean;
  /** `response` is the setting of that name. */
  begin(sessionId: string, response?: string): Exchange;
}

export const objectAt = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const textAt = (value: unknown): string => (typeof value === "string" ? value : "");
export const idAt = (value: unknown): string | undefined => textAt(value) || undefined;

/** The stream's objects. A server of any protocol may send a bare `{error}` in place of one. */
export function eventsIn({ frames }: Stream): JsonObject[] {
  const events = objectsIn(frames.flatMap(({ value }) => value));
  const failed = events.find((event) => event.error && (event.type ?? "error") === "error");
  if (failed) throw reportedFailure(failed.error);
  return events;
}

export const notThatProtocol = (name: string, { frames }: Stream): Error =>
  new Error(
    `the agent's reply is not ${name}. Check gate.agent.protocol and the URL: ${oneLine(toJson(frames[0]?.value) ?? "it is empty", 300)}`,
  );

const REASON_KEYS = ["finish", "stop", "done", "completion"].flatMap((word) => [`${word}_reason`, `${word}Reason`]);

/** The finish reason under any of its usual names. vLLM's `stop_reason` is the stop string, beside a `finish_reason`. */
export const finishReasonIn = (holder: JsonObject): string | undefined =>
  [...REASON_KEYS.map((key) => holder[key]), objectAt(holder.incomplete_details).reason].map(idAt).find(Boolean);
