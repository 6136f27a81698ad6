import { toSnake } from "../../model/casing.ts";
import { type Content, isObject, type JsonObject } from "../../model/content.ts";
import type { AgentEvent, AgentSetup } from "../../model/events.ts";
import type { FailureError } from "../../model/failure.ts";
import { isTooDeep, MAX_DEPTH, toJson } from "../../model/json.ts";
import { oneLine } from "../../model/text.ts";
import type { Reply } from "../../model/transcript.ts";
import { addUsage, noUsage, ofModel, type Usage } from "../../model/usage.ts";
import { reportedFailure } from "../../services/service-errors.ts";
import { geminiCounts } from "../../services/token-counts.ts";
import { closeTurn, hasOutput, isWorkflowResult, nodeOf } from "./ending.ts";
import { artifactEvidence, evidenceIn, savedArtifacts } from "./evidence.ts";

const MOST_ARTIFACTS = 20;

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
    throw new Error(`the agent sent malformed content: ${oneLine(toJson(raw), 200)}`);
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

function errorIn(frame: JsonObject): FailureError | undefined {
  const code = frame.errorCode ?? frame.error_code;
  const detail = frame.errorMessage ?? frame.error_message ?? frame.error;
  return code || detail ? reportedFailure(detail ?? "unknown error", code) : undefined;
}

/** A Workflow reports each failed try of a node, also when a later try succeeds. Any other error stands. */
function standingError(frames: JsonObject[]): FailureError | undefined {
  const errors = new Map<unknown, FailureError>();
  for (const frame of frames) {
    const error = errorIn(frame);
    // A model that stops early says why, and its node goes on with what there is.
    const path = error || errors.size > 0 ? nodeOf(frame).path : undefined;
    if (error) errors.set(path && !frame.finishReason && !frame.content ? path : frame, error);
    else if (frame.content || hasOutput(frame)) errors.delete(path);
    // A node may recover and say nothing. A Workflow that reaches its result has no failed node.
    if (!error && errors.size > 0 && isWorkflowResult(frame))
      for (const key of errors.keys()) if (typeof key === "string") errors.delete(key);
  }
  return [...errors.values()][0];
}

/** Streamed fragments, and their token counts, are repeated by the event that completes them. */
function usageIn(frames: JsonObject[]): Usage | undefined {
  const calls = frames.filter((frame) => !frame.partial && frame.content && isObject(frame.usageMetadata));
  const usage = noUsage();
  for (const frame of calls) addUsage(usage, ofModel(geminiCounts(frame.usageMetadata), frame.modelVersion));
  return calls.length > 0 ? usage : undefined;
}

/** One turn's ADK events as a reply. A failure among them fails the turn, whatever text came before it. */
export function replyFromEvents(given: unknown[]): Reply {
  if (given.length === 0) throw new Error("the agent's stream was empty");
  if (isTooDeep(given)) throw new Error(`the agent's events are nested deeper than the limit of ${MAX_DEPTH} levels`);
  const frames = given.filter(isObject);
  const [usage, error] = [usageIn(frames), standingError(frames)];
  if (error) throw Object.assign(error, { usage });
  if (frames.length < given.length) {
    const stray = toJson(given.find((frame) => !isObject(frame)));
    throw new Error(`the agent sent an event that is not an object: ${oneLine(stray, 200)}`);
  }
  const lastWithContent = frames.findLast((frame) => frame.partial === true || frame.content);
  if (lastWithContent?.partial) throw new Error("the agent's stream ended in the middle of a reply");
  const steps = frames.filter((frame) => !frame.partial).map((frame) => ({ frame, event: readEvent(frame) }));
  const { ending, closing } = closeTurn(steps);
  const evidence = steps.flatMap(({ frame }) => evidenceIn(frame));
  return {
    events: [...steps.flatMap(({ event }) => event ?? []), ...(closing ? [closing] : [])],
    usage,
    ending,
    ...(evidence.length > 0 && { evidence }),
  };
}

/** One turn of an ADK agent, with the artifacts that it saved. Its events hold only their names. */
export async function adkReply(
  events: unknown[],
  loadArtifact: (name: string, version: unknown) => Promise<unknown>,
): Promise<Reply> {
  const reply = replyFromEvents(events);
  const loading = savedArtifacts(events).map(async ([name, version], at) =>
    artifactEvidence(name, at < MOST_ARTIFACTS ? await loadArtifact(name, version).catch(() => {}) : undefined),
  );
  return loading.length === 0
    ? reply
    : { ...reply, evidence: [...(reply.evidence ?? []), ...(await Promise.all(loading))] };
}

/** The `agents` of ADK's app-info, in the form that traces have. */
export function readAgentSetups(agents: unknown): Record<string, AgentSetup> | undefined {
  const configs = Object.entries(isObject(agents) ? agents : {}).map(([id, raw]): [string, AgentSetup] => {
    const { description, instruction, tools, sub_agents } = (toSnake(raw) ?? {}) as AgentSetup;
    return [id, { agent_id: id, agent_type: "LlmAgent", description, instruction, tools, sub_agents }];
  });
  return configs.length > 0 ? Object.fromEntries(configs) : undefined;
}
