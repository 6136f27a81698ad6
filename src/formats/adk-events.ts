import { createParser } from "eventsource-parser";
import { type Content, isObject, type JsonObject } from "../model/content.ts";
import type { AgentEvent, AgentSetup } from "../model/events.ts";
import { FailureError } from "../model/failure.ts";
import { isTooDeep, MAX_DEPTH, tryJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import type { Reply } from "../model/transcript.ts";
import { addUsage, noUsage, type Usage } from "../model/usage.ts";
import { toSnake } from "./casing.ts";
import { reportedFailure } from "./service-errors.ts";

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

/** The frames of an event stream. Anything that is not JSON is an error: it may be all that is left of a crash. */
export function parseFrames(stream: string): unknown[] {
  const frames: unknown[] = [];
  const garbled = (text: string): Error =>
    new FailureError(
      "agent",
      "crash",
      `the agent reported an error: its stream holds something that is not a JSON event: ${oneLine(text, 500)}`,
    );
  createParser({
    onEvent: ({ event, data }) => {
      if (event === "error") throw reportedFailure(tryJson(data) ?? data);
      const frame = tryJson(data);
      if (frame === undefined) throw garbled(data);
      frames.push(frame);
    },
    onError: (error) => {
      throw garbled(error.line ?? error.message);
    },
  }).feed(`${stream}\n\n`);
  // An event without data is never dispatched.
  if (/(?:^|[\r\n])event: ?error(?:[\r\n]|$)/.test(stream)) throw reportedFailure("an error event with no message");
  return frames;
}

/** Python's ADK counts seconds and JavaScript's milliseconds. The text is Python's, with microseconds. */
function eventTime(timestamp: unknown): string | undefined {
  if (typeof timestamp !== "number" || timestamp <= 0 || timestamp > 1e14) return undefined;
  const micros = Math.round(timestamp > 1e11 ? timestamp * 1e3 : timestamp * 1e6);
  const fraction = micros % 1e6;
  const whole = new Date((micros - fraction) / 1e3).toISOString().slice(0, 19);
  return `${whole}${fraction ? `.${String(fraction).padStart(6, "0")}` : ""}Z`;
}

function readContent(raw: unknown): Content | undefined {
  if (raw === undefined || raw === null) return undefined;
  const content = toSnake(raw);
  const parts = isObject(content) ? (content.parts ?? []) : undefined;
  const isPart = (part: unknown): boolean => isObject(part) && typeof (part.text ?? "") === "string";
  if (!Array.isArray(parts) || !parts.every(isPart))
    throw new Error(`the agent sent malformed content: ${oneLine(JSON.stringify(raw), 200)}`);
  for (const part of parts) delete part.thought_signature;
  return Object.keys(content as JsonObject).length > 0 ? (content as Content) : undefined;
}

function readEvent(frame: JsonObject): AgentEvent | undefined {
  if (typeof frame.author !== "string" || !frame.author) throw new Error("the agent sent an event with no author");
  const content = readContent(frame.content);
  const actions = isObject(frame.actions) ? frame.actions : {};
  const delta = actions.stateDelta ?? actions.state_delta;
  const state_delta = isObject(delta) && Object.keys(delta).length > 0 ? delta : undefined;
  const event_time = eventTime(frame.timestamp);
  if (!content && !state_delta) return undefined;
  return {
    author: frame.author,
    ...(content && { content }),
    ...(event_time && { event_time }),
    ...(state_delta && { state_delta }),
  };
}

/** One turn's ADK events as a reply. One failure among them fails the turn, whatever text came before it. */
export function replyFromEvents(frames: unknown[]): Reply {
  if (frames.length === 0) throw new Error("the agent's stream was empty");
  if (isTooDeep(frames)) throw new Error(`the agent's events are nested deeper than the limit of ${MAX_DEPTH} levels`);
  const events: AgentEvent[] = [];
  let usage: Usage | undefined;
  let isUnfinished = false;
  for (const frame of frames) {
    if (!isObject(frame))
      throw new Error(`the agent sent an event that is not an object: ${oneLine(JSON.stringify(frame), 200)}`);
    const code = frame.errorCode ?? frame.error_code;
    const detail = frame.errorMessage ?? frame.error_message ?? frame.error;
    if (code || detail) throw reportedFailure(detail ?? "unknown error", code);
    // Streamed fragments, and their token counts, are repeated by the event that completes them.
    isUnfinished = frame.partial === true || (isUnfinished && !frame.content);
    if (frame.partial) continue;
    const event = readEvent(frame);
    if (event) events.push(event);
    if (isObject(frame.usageMetadata) && event?.content) {
      usage ??= noUsage();
      addUsage(usage, usageOfCall(frame.usageMetadata));
    }
  }
  if (isUnfinished) throw new Error("the agent's stream ended in the middle of a reply");
  return { events, usage };
}

/** The `agents` of ADK's app-info, in the form that traces have. */
export function readAgentSetups(agents: unknown): Record<string, AgentSetup> | undefined {
  const configs = Object.entries(isObject(agents) ? agents : {}).map(([id, raw]): [string, AgentSetup] => {
    const { description, instruction, tools, sub_agents } = (toSnake(raw) ?? {}) as AgentSetup;
    return [id, { agent_id: id, agent_type: "LlmAgent", description, instruction, tools, sub_agents }];
  });
  return configs.length > 0 ? Object.fromEntries(configs) : undefined;
}
