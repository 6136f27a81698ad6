// The stream of Vercel's AI SDK, which `useChat` reads. Its chunks build one assistant message out of typed parts.

import { randomUUID } from "node:crypto";
import { type Content, type JsonObject, objectsIn, textOf } from "../../../model/content.ts";
import { ENDS_EMPTY, endingOfToolLoop, endsInError, FINISHED, UNANSWERED } from "../../../model/ending.ts";
import type { AgentEvent } from "../../../model/events.ts";
import { tryJson } from "../../../model/json.ts";
import type { Call, Step } from "../../../model/steps.ts";
import { isApproval, isCommentary, writtenAnswer } from "../../../model/steps.ts";
import { type Stream, streamWasCut } from "../../../services/event-stream.ts";
import { reportedFailure } from "../../../services/service-errors.ts";
import { answerIn, chatMessages } from "../../chat.ts";
import { sumUsage } from "../../turn.ts";
import { eventsIn, idAt, notThatProtocol, objectAt, type Protocol, textAt } from "./protocol.ts";

interface UiMessage {
  id: string;
  role: string;
  parts: JsonObject[];
  metadata?: JsonObject;
}

/** The state that a tool's part is in after each kind of chunk. */
const TOOL_STATES: Record<string, string> = {
  "tool-input-start": "input-streaming",
  "tool-input-available": "input-available",
  "tool-input-error": "output-error",
  "tool-approval-request": "approval-requested",
  "tool-output-available": "output-available",
  "tool-output-error": "output-error",
  "tool-output-denied": "output-denied",
};

const newMessage = (role: string, parts: JsonObject[]): UiMessage => ({ id: randomUUID(), role, parts });
const userMessage = (message: Content): UiMessage => newMessage("user", [{ type: "text", text: textOf(message) }]);

function seededMessages(events: AgentEvent[]): UiMessage[] {
  const chat = chatMessages(events);
  return chat.flatMap(({ role, content, tool_calls = [] }, at) => {
    const calls = tool_calls.map(({ id, function: { name, arguments: args } }, nth) => ({
      type: `tool-${name}`,
      toolCallId: id,
      state: "output-available",
      input: tryJson(args),
      output: chat[at + 1 + nth]?.content,
    }));
    return role === "tool" ? [] : newMessage(role, [...(content ? [{ type: "text", text: content }] : []), ...calls]);
  });
}

function applyToolChunk(
  part: JsonObject,
  { type, toolName, dynamic, approvalId, signature, isAutomatic, providerMetadata, ...fields }: JsonObject,
): void {
  if (toolName) Object.assign(part, dynamic ? { type: "dynamic-tool", toolName } : { type: `tool-${toolName}` });
  if (providerMetadata && toolName) part.callProviderMetadata = providerMetadata;
  if (type === "tool-approval-request") part.approval = { id: approvalId, signature, isAutomatic };
  else Object.assign(part, fields);
  part.state = TOOL_STATES[textAt(type)];
}

/** Adds the chunks to the message, as the SDK's client does. */
function assemble(message: UiMessage, chunks: JsonObject[]): void {
  const known = new Map(message.parts.map((part) => [`tool ${part.toolCallId}`, part]));
  const partFor = (key: string, isNew: boolean, start: JsonObject): JsonObject => {
    const earlier = isNew ? undefined : known.get(key);
    if (earlier) return earlier;
    known.set(key, start);
    message.parts.push(start);
    return start;
  };
  for (const chunk of chunks) {
    const type = textAt(chunk.type);
    const [, kind, stage] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    if (kind) {
      const part = partFor(`${kind} ${chunk.id}`, stage === "start", { type: kind, text: "" });
      part.text += textAt(chunk.delta);
      part.providerMetadata = chunk.providerMetadata ?? part.providerMetadata;
    } else if (Object.hasOwn(TOOL_STATES, type)) {
      const key = `tool ${chunk.toolCallId}`;
      // A model may use an id again in a later step.
      const isAgain =
        Boolean(chunk.toolName) && /^output/.test(textAt(known.get(key)?.state)) && type !== "tool-input-error";
      applyToolChunk(partFor(key, isAgain, { toolCallId: chunk.toolCallId }), chunk);
    } else if (type === "tool-approval-response") {
      const { approvalId, approved, reason } = chunk;
      const part = message.parts.findLast(({ approval }) => objectAt(approval).id === approvalId) ?? {};
      Object.assign(part, { state: "approval-responded", approval: { ...objectAt(part.approval), approved, reason } });
    } else if (type === "start-step") message.parts.push({ type: "step-start" });
    else if (type === "reset-step")
      message.parts.length = message.parts.findLastIndex((part) => part.type === "step-start") + 1;
    else if (/^(?:source-|file$|data-)/.test(type) && !chunk.transient)
      Object.assign(partFor(`${type} ${chunk.id}`, !chunk.id, {}), chunk);
    message.id = idAt(chunk.messageId) ?? message.id;
    if (chunk.messageMetadata) message.metadata = { ...message.metadata, ...objectAt(chunk.messageMetadata) };
  }
}

const callOf = ({ type, toolName, toolCallId, input }: JsonObject): Call => ({
  id: idAt(toolCallId),
  name: idAt(toolName) ?? textAt(type).replace("tool-", ""),
  args: input,
});

function resultOf({ state, toolCallId, output, errorText }: JsonObject): Step[] {
  if (!textAt(state).startsWith("output-")) return [];
  const value = state === "output-available" ? output : { error: errorText ?? "The call was denied." };
  return [{ type: "result", id: idAt(toolCallId), value }];
}

function stepsOfPart(part: JsonObject): Step[] {
  const { type, id: _id, sourceId: _source, ...data } = part;
  if (type === "step-start") return [{ type: "message" }];
  if (type === "text" || type === "reasoning")
    return [
      {
        type: type === "text" ? type : "thought",
        text: textAt(part.text),
        isAside: isCommentary(part.providerMetadata),
      },
    ];
  if (type === "file") return [{ type: "media", url: textAt(part.url), mime_type: idAt(part.mediaType) }];
  if (part.toolCallId) return [{ type: "call", ...callOf(part) }, ...resultOf(part)];
  return [{ type: "source", name: textAt(type), value: data }];
}

function checkIsWhole(chunks: JsonObject[], stream: Stream): void {
  const types = chunks.map(({ type }) => textAt(type));
  const failed = chunks.find(({ type }) => type === "error" || type === "abort");
  if (failed) throw reportedFailure(failed.errorText ?? failed.reason ?? "its stream was aborted");
  if (!types.some((type) => /^(?:start|finish|text-|tool-|data-|file$)/.test(type)))
    throw notThatProtocol("a UI message stream", stream);
  // A stream that is written by hand need not start or finish, and the SDK still ends it in [DONE].
  const isOpen = (opener: string, closer: string): boolean => types.lastIndexOf(opener) > types.lastIndexOf(closer);
  if (
    !types.includes("finish") &&
    (!stream.saidDone || isOpen("text-start", "text-end") || isOpen("start-step", "finish-step"))
  )
    throw streamWasCut("a finish chunk");
}

/** Whether the model's last step came to nothing, or broke off in a call. What an earlier one said is then no reply. */
function isLeftHanging(parts: JsonObject[]): boolean {
  const last = parts.findLast(
    ({ type, text, toolCallId }) =>
      type === "step-start" || type === "file" || toolCallId || (type === "text" && textAt(text).trim()),
  );
  return last?.type === "step-start" || last?.state === "input-streaming";
}

/** In a stream with no steps, each text is a message. Within a step, an empty one may only carry a provider's metadata. */
function endsEmpty(parts: JsonObject[]): boolean {
  const last = parts.findLast(({ type }) => type === "text" || type === "file");
  return last?.type === "text" && !textAt(last.text).trim() && !parts.some(({ type }) => type === "step-start");
}

export const vercelUi: Protocol = {
  accept: "text/event-stream, */*",
  ownKeys: ["messages"],
  hasLoneMessage: true,
  begin(id) {
    let messages: UiMessage[] | undefined;
    let answered: JsonObject | undefined;
    let lone: UiMessage | undefined;
    return {
      loneMessage({ message }) {
        // An answer to a call is no message. It changes an earlier one, so the whole history is sent.
        lone = answerIn(message) ? undefined : userMessage(message);
        return lone;
      },

      request({ message, past }, extra) {
        const answer = answerIn(message);
        messages ??= seededMessages(past);
        answered = answer && messages.at(-1)?.parts.findLast((part) => part.toolCallId === answer.id);
        if (!answer) messages.push(lone ?? userMessage(message));
        else if (answered?.approval)
          Object.assign(answered, {
            state: "approval-responded",
            approval: { ...answered.approval, approved: isApproval(answer) },
          });
        else Object.assign(answered ?? {}, { state: "output-available", output: writtenAnswer(answer) });
        return { id, trigger: "submit-message", ...extra, ...(!lone && { messages }) };
      },

      read(stream) {
        const chunks = eventsIn(stream);
        // After an answer to a call, the same message goes on.
        const message = (answered && messages?.pop()) || newMessage("assistant", []);
        const [earlier, metadata] = [message.parts.length, message.metadata];
        if (!stream.isStreamed && Array.isArray(chunks[0]?.parts))
          Object.assign(message, {
            parts: [...message.parts, ...objectsIn(chunks[0].parts)],
            metadata: chunks[0].metadata,
          });
        else {
          checkIsWhole(chunks, stream);
          assemble(message, chunks);
        }
        messages?.push(message);
        const parts = message.parts.slice(earlier);
        const { usage, totalUsage, model } = objectAt(message.metadata !== metadata && message.metadata);
        const closing = new Set(parts.slice(parts.findLastIndex(({ type }) => type === "text") + 1));
        const waits = (part: JsonObject): boolean =>
          part.state === "approval-requested" || (part.state === "input-available" && closing.has(part));
        const reason = chunks.findLast(({ type }) => type === "finish")?.finishReason ?? message.metadata?.finishReason;
        const ending = endingOfToolLoop(reason, message.parts.filter(waits).map(callOf));
        return {
          steps: [...(answered?.approval ? resultOf(answered) : []), ...parts.flatMap(stepsOfPart)],
          ending: ending === FINISHED && isLeftHanging(parts) ? UNANSWERED : ending,
          doubt: endsEmpty(parts)
            ? ENDS_EMPTY
            : parts.at(-1)?.type === "data-error"
              ? endsInError(parts.at(-1)?.data)
              : undefined,
          usage: sumUsage([{ model, ...objectAt(totalUsage ?? usage) }]),
        };
      },
    };
  },
};
