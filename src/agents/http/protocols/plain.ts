// An endpoint of the user's own design: `body` is the request, and paths say where things are in the reply.

import type { AgentSettings } from "../../../config/setup.ts";
import { isObject, type JsonObject, objectsIn } from "../../../model/content.ts";
import { asText, toJson } from "../../../model/json.ts";
import type { Step } from "../../../model/steps.ts";
import { oneLine } from "../../../model/text.ts";
import { ofModel } from "../../../model/usage.ts";
import { type Frame, type Stream, streamWasCut } from "../../../services/event-stream.ts";
import { reportedFailure } from "../../../services/service-errors.ts";
import { chatCounts } from "../../../services/token-counts.ts";
import { toolSteps } from "../../chat.ts";
import { valueAt } from "../../paths.ts";
import type { Turn } from "../../turn.ts";
import { blockSteps, isBlockList } from "./blocks.ts";
import { callJoiner } from "./openai-chat.ts";
import { checkStatus, isItemList, itemSteps } from "./openai-responses.ts";
import { objectAt, textAt, throwIfStoppedEarly } from "./protocol.ts";

/** Events of these kinds may have text at the reply's path, which the user is not shown. */
const ASIDE = /reason|think|thought|tool|function_call/i;
/** And these hold progress, sources, or what the agent was told. */
const NOT_SAID = /(?:^| )(?:status|progress|debug|log|sources?|citations?|user|human|system)(?: |$)/i;

const labelsOf = ({ name, value }: Frame): string => {
  const { type, event, role } = objectAt(value);
  return [name, type, event, role].map(textAt).join(" ");
};

/** Many streams end in an event of another kind that holds the whole reply again. */
function withoutRepeat(frames: Frame[], path: string): Frame[] {
  const [before, last] = frames.slice(-2);
  if (!before || !last || (frames.length === 2 && labelsOf(before) === labelsOf(last))) return frames;
  const texts = frames.map(({ value }) => textAt(valueAt(value, path)));
  const bare = (text = ""): string => text.replace(/\s/g, "");
  const whole = bare(texts.pop());
  return whole && whole === bare(texts.join("")) ? [last] : frames;
}

const isMessage = (value: unknown): value is JsonObject =>
  isObject(value) && /^(?:assistant|ai)$/.test(textAt(value.role ?? value.type)) && "content" in value;

/** A reply may be text, a model's own message, blocks or items, or structured output, which is graded as JSON. */
function replySteps(value: unknown): Step[] {
  if (Array.isArray(value) && !isItemList(value) && isMessage(value.at(-1))) return replySteps(value.at(-1));
  if (isMessage(value)) return replySteps(value.content);
  if (isItemList(value)) return itemSteps(value);
  if (isBlockList(value)) return blockSteps(value);
  return value === null ? [] : [{ type: "text", text: asText(value) }];
}

function callSteps(values: unknown[], isStreamed: boolean): Step[] {
  const join = callJoiner();
  return values.flatMap((value): Step[] => {
    if (isItemList(value) && !objectsIn(value).every(({ type }) => type === "tool_call"))
      return itemSteps(value).filter(({ type }) => type === "call" || type === "result");
    const listed = [value ?? []].flat();
    const calls = isBlockList(value) ? listed.filter((block) => objectAt(block).type === "tool_use") : listed;
    return calls.flatMap((call) =>
      isStreamed && isObject(call) && "index" in call && "function" in call ? (join(call) ?? []) : toolSteps(call),
    );
  });
}

/** A stream of the user's own design need not say when it is whole. Those of the well-known services do. */
function checkEnding(events: JsonObject[], { saidDone }: Stream): void {
  const choices = events.flatMap((event) => objectsIn(event.choices));
  const finish = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  const has = (type: string): boolean => events.some((event) => event.type === type);
  throwIfStoppedEarly(finish);
  if (events.findLast((event) => "done" in event)?.done === false && !saidDone) throw streamWasCut("done: true");
  if (choices.some((choice) => choice.delta) && !finish && !saidDone) throw streamWasCut("a finish_reason or [DONE]");
  for (const [first, last] of [
    ["message_start", "message_stop"],
    ["response.created", "response.completed"],
    ["RUN_STARTED", "RUN_FINISHED"],
  ] as const)
    if (has(first) && !has(last)) throw streamWasCut(last);
}

export function readPlainReply(stream: Stream, { response = "", tool_calls }: AgentSettings): Turn {
  const { frames, isStreamed } = stream;
  const spoken = isStreamed ? frames.filter((frame) => !ASIDE.test(labelsOf(frame))) : frames;
  for (const frame of spoken) {
    const { error, message } = objectAt(frame.value);
    if (error && !response.startsWith("error")) throw reportedFailure(error);
    if (isStreamed && /(?:\b|_)error\b/i.test(labelsOf(frame))) throw reportedFailure(message ?? frame.value);
  }
  const events = objectsIn(frames.map(({ value }) => value));
  if (isStreamed) checkEnding(events, stream);
  else if (events[0]?.object === "response") checkStatus(events[0]);

  const valuesAt = (path: string, from: Frame[]): unknown[] =>
    from.map(({ value }) => valueAt(value, path)).filter((value) => value !== undefined);
  const speaking = spoken.filter(
    (frame) => valueAt(frame.value, response) !== undefined && !(isStreamed && NOT_SAID.test(labelsOf(frame))),
  );
  const pieces = valuesAt(response, withoutRepeat(speaking, response));
  if (pieces.length === 0) {
    const firstFrames = frames.slice(0, 5).map(({ value }) => toJson(value));
    const seen = oneLine(firstFrames.join(" "), 300);
    throw new Error(`the agent's reply has nothing at "${response}" (gate.agent.response): ${seen}`);
  }
  const said = pieces.flatMap(replySteps);
  const hasOwnCalls = said.some(({ type }) => type === "call");
  const calls = tool_calls ? valuesAt(tool_calls, frames) : [];
  const { usage, model } = events.findLast((event) => chatCounts(event.usage)) ?? {};
  const counts = chatCounts(usage);
  return {
    steps: [...(hasOwnCalls ? [] : callSteps(calls, isStreamed)), { type: "message" }, ...said],
    hidesToolCalls: calls.length === 0 && !hasOwnCalls,
    usage: counts && ofModel(counts, objectAt(usage).model ?? model),
  };
}
