// An endpoint of the user's own design: `body` is the request, and paths say where things are in the reply.

import type { AgentSettings } from "../../../config/setup.ts";
import { isObject, objectsIn } from "../../../model/content.ts";
import { endingOfOutput, endingOfReply, UNANSWERED } from "../../../model/ending.ts";
import { asText, toJson } from "../../../model/json.ts";
import type { Step } from "../../../model/steps.ts";
import { oneLine } from "../../../model/text.ts";
import { ofModel } from "../../../model/usage.ts";
import type { Frame, Stream } from "../../../services/event-stream.ts";
import { chatCounts } from "../../../services/token-counts.ts";
import { toolSteps } from "../../chat.ts";
import { valueAt } from "../../paths.ts";
import type { Turn } from "../../turn.ts";
import { blockSteps, isBlockList } from "./blocks.ts";
import { callJoiner } from "./openai-chat.ts";
import { isItemList, itemSteps } from "./openai-responses.ts";
import { endingToldBy, isMessage, labelsOf, lastFinishReason } from "./plain-ending.ts";
import { objectAt, textAt } from "./protocol.ts";

/** Events of these kinds may have text at the reply's path, which the user is not shown. */
const THOUGHT = /reason|think|thought/;
/** And these hold progress, sources, or what the agent was told. */
const NOT_SAID = /(?:^| )(?:status|progress|debug|log|sources?|citations?|user|human|system)(?: |$)/;
/** Nor these. "After tool" only says when some text came. */
const TOOL = /(?<!(?:after|post|before|pre) )tool|function call/;
const OPENS_MESSAGE = /\b(?:message start|new message)\b/;

/** A list of all the calls, which often comes last, marks no moment in the stream. */
const isToolStep = (frame: Frame): boolean => TOOL.test(labelsOf(frame)) && !/tools|calls/.test(labelsOf(frame));

const bare = (text = ""): string => text.replace(/\s/g, "");

/** Many streams end in an event of another kind that holds the whole reply again. */
function endsInRepeat(frames: Frame[], path: string): boolean {
  const [before, last] = frames.slice(-2);
  if (!before || !last || (frames.length === 2 && labelsOf(before) === labelsOf(last))) return false;
  const texts = frames.map(({ value }) => textAt(valueAt(value, path)));
  const whole = bare(texts.pop());
  return whole !== "" && whole === bare(texts.join(""));
}

/** In some streams each event holds all the text so far. Two short tokens, such as 1 and 10, only look like that. */
function isCumulative(texts: string[]): boolean {
  const [first = "", last = ""] = [texts[0], texts.at(-1)];
  const grows = last.length > first.length || (texts.length > 1 && /\S\s+\S/.test(first));
  return (
    grows && (texts.length > 2 || first.length > 2) && texts.every((text, at) => text.startsWith(texts[at - 1] ?? ""))
  );
}

/** The pieces of each message. A tool ends one, so the last is empty if nothing was said after that. */
function messagesIn(frames: Frame[], speaking: Frame[], path: string): unknown[][] {
  const groups: Frame[][] = [[]];
  const speaks = new Set(speaking);
  for (const frame of frames)
    if (speaks.has(frame)) groups.at(-1)?.push(frame);
    else if (isToolStep(frame) && groups.at(-1)?.length) groups.push([]);
  if (groups.length > 1 && endsInRepeat(speaking, path)) groups.findLast((group) => group.length)?.pop();
  let soFar = "";
  return groups.map((group) => {
    const pieces = group.map(({ value }) => valueAt(value, path));
    const texts = pieces.map(textAt).filter(Boolean);
    const goesOn = soFar !== "" && texts.length > 0 && texts.every((text) => text.startsWith(soFar));
    if (!goesOn && !endsInRepeat(group, path) && !isCumulative(texts)) return pieces;
    const told = goesOn ? soFar.length : 0;
    soFar = texts.at(-1) ?? "";
    return [soFar.slice(told)];
  });
}

/** A reply may be text, a model's own message, blocks or items, or structured output, which is graded as JSON. */
function replySteps(value: unknown): Step[] {
  if (Array.isArray(value) && !isItemList(value) && isMessage(value.at(-1))) return replySteps(value.at(-1));
  if (isMessage(value)) return replySteps(value.content);
  if (isItemList(value)) return itemSteps(value);
  if (isBlockList(value)) return blockSteps(value);
  return value === null || endingOfOutput(value) === UNANSWERED ? [] : [{ type: "text", text: asText(value) }];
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

export function readPlainReply(stream: Stream, { response = "", tool_calls }: AgentSettings): Turn {
  const { frames, isStreamed } = stream;
  const spoken = isStreamed
    ? frames.filter((frame) => !THOUGHT.test(labelsOf(frame)) && !TOOL.test(labelsOf(frame)))
    : frames;
  const told = endingToldBy(stream, spoken, response);
  const reason = lastFinishReason(spoken, response);
  const speaking = spoken.filter(
    (frame) => valueAt(frame.value, response) !== undefined && !(isStreamed && NOT_SAID.test(labelsOf(frame))),
  );
  if (speaking.length === 0 && !told) {
    const firstFrames = frames.slice(0, 5).map(({ value }) => toJson(value));
    const seen = oneLine(firstFrames.join(" "), 300);
    throw new Error(`the agent's reply has nothing at "${response}" (gate.agent.response): ${seen}`);
  }
  const messages = messagesIn(frames, speaking, response).map((pieces) => pieces.flatMap(replySteps));
  const said = messages.flatMap((steps): Step[] => [{ type: "message" }, ...steps]);
  const hasOwnCalls = said.some(({ type }) => type === "call");
  const calls = tool_calls
    ? frames.map(({ value }) => valueAt(value, tool_calls)).filter((value) => value !== undefined)
    : [];
  const listed = hasOwnCalls ? [] : callSteps(calls, isStreamed);
  const hasSpoken = (steps: Step[] = []): boolean => steps.some((step) => "text" in step && step.text.trim());
  const lastOpened = frames.findLastIndex((frame) => OPENS_MESSAGE.test(labelsOf(frame)));
  const sinceOpened = new Set(frames.slice(lastOpened));
  const endsEmpty =
    lastOpened > 0 &&
    hasSpoken(said) &&
    !speaking.some((frame) => sinceOpened.has(frame) && hasSpoken(replySteps(valueAt(frame.value, response))));
  const isLeftHanging = endsEmpty || (messages.length > 1 && !hasSpoken(messages.at(-1)));
  const events = objectsIn(frames.map(({ value }) => value));
  const { usage, model } = events.findLast((event) => chatCounts(event.usage)) ?? {};
  const counts = chatCounts(usage);
  return {
    steps: [...listed, ...said],
    ending: told ?? (isLeftHanging ? UNANSWERED : endingOfReply(reason, listed, hasSpoken(said))),
    hidesToolCalls: calls.length === 0 && !hasOwnCalls,
    usage: counts && ofModel(counts, objectAt(usage).model ?? model),
  };
}
