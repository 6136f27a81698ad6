// An agent's reply as a list of JSON values, whether it is server-sent events, one value a line, or a single value.
import { createParser } from "eventsource-parser";
import { FailureError } from "../model/failure.ts";
import { isTooDeep, MAX_DEPTH, tryJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import type { HttpReply } from "../runtime/http.ts";
import { reportedFailure } from "./service-errors.ts";

export interface Frame {
  /** The `event:` of a server-sent event. */
  name?: string;
  value: unknown;
}

export interface Stream {
  frames: Frame[];
  /** False for a reply that is one JSON value. */
  isStreamed: boolean;
  /** Whether it ended in `[DONE]`, or in an event named as an end. */
  saidDone: boolean;
}

type Body = Pick<HttpReply, "text" | "headers">;

const SSE_START = /^\s*(?:data|event|id|retry|):/;
const KEEP_ALIVE = /^(?:ping|heartbeat|keep-?alive)$/;
const ENDING = /^(?:done|end|close)$/;

const crash = (message: string): FailureError => new FailureError("agent", "crash", message);

/** Text that is not JSON may be all that is left of a crash. */
const garbled = (text: string): FailureError =>
  crash(`the agent reported an error: its stream holds something that is not a JSON event: ${oneLine(text, 500)}`);

export const streamWasCut = (missing: string): FailureError =>
  crash(`the agent's stream was cut: it ended without ${missing}`);

function parsed(text: string): unknown {
  const value = tryJson(text);
  if (value === undefined) throw garbled(text);
  return value;
}

/** With `mayBeText`, events that are not all JSON are pieces of plain text. */
export function readServerEvents(stream: string, mayBeText = false): Stream {
  const events: { name?: string; data: string }[] = [];
  let saidDone = false;
  createParser({
    onEvent: ({ event: name, data }) => {
      if (name === "error") throw reportedFailure(tryJson(data) ?? data);
      const isEnding = data === "[DONE]" || ENDING.test(name ?? "");
      saidDone ||= isEnding;
      const isEmpty = KEEP_ALIVE.test(name ?? "") || (isEnding && !data.startsWith("{"));
      if (!isEmpty) events.push({ name, data });
    },
    onError: (error) => {
      throw garbled(error.line ?? error.message);
    },
  }).feed(`${stream}\n\n`);
  // An event without data is never dispatched.
  if (/(?:^|[\r\n])event: ?error(?:[\r\n]|$)/.test(stream)) throw reportedFailure("an error event with no message");
  const isText = mayBeText && events.some(({ data }) => !/^(?:".*"|\{.*\})$/s.test(data));
  const frames = events.map(({ name, data }) => ({ name, value: isText ? data : parsed(data) }));
  return { frames, isStreamed: true, saidDone };
}

function framesOf({ text, headers }: Body, mayBeText: boolean): Stream {
  const type = String(headers["content-type"]);
  const isLines = /ndjson|jsonl|json-?lines/.test(type);
  const whole = isLines ? undefined : tryJson(text);
  if (whole !== undefined) return { frames: [{ value: whole }], isStreamed: false, saidDone: false };
  if (SSE_START.test(text)) return readServerEvents(text, mayBeText);
  const lines = text.split("\n").filter((line) => line.trim());
  if (!isLines && typeof tryJson(lines[0] ?? "") !== "object")
    throw new Error(`the agent's reply is not JSON: ${text.trim() ? oneLine(text, 300) : "it is empty"}`);
  return { frames: lines.map((line) => ({ value: parsed(line) })), isStreamed: true, saidDone: false };
}

export function readStream(reply: Body, mayBeText = false): Stream {
  const stream = framesOf(reply, mayBeText);
  if (stream.frames.some(({ value }) => isTooDeep(value)))
    throw new Error(`the agent's reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
  return stream;
}
