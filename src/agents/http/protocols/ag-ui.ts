// AG-UI, the protocol of CopilotKit. Its events build a list of messages and patch a shared state.

import { randomUUID } from "node:crypto";
import { applyPatch, type Operation } from "rfc6902";
import { type JsonObject, objectsIn, textOf } from "../../../model/content.ts";
import {
  ENDS_EMPTY,
  type Ending,
  endingFor,
  endingOfOutput,
  endsInError,
  errorLeftIn,
  pausedOn,
} from "../../../model/ending.ts";
import { toJson, tryJson } from "../../../model/json.ts";
import { asAsides, type Call, type Step, writtenAnswer } from "../../../model/steps.ts";
import { type Stream, streamWasCut } from "../../../services/event-stream.ts";
import { reportedFailure } from "../../../services/service-errors.ts";
import type { ChatCall } from "../../../workers/protocol.ts";
import { answerIn, chatMessages, resultText } from "../../chat.ts";
import { sumUsage } from "../../turn.ts";
import { blockSteps } from "./blocks.ts";
import { eventsIn, finishReasonIn, idAt, notThatProtocol, objectAt, type Protocol, textAt } from "./protocol.ts";

interface Message {
  id: string;
  role: string;
  content?: unknown;
  toolCalls?: ChatCall[];
  toolCallId?: string;
  error?: unknown;
  subagentRunId?: string;
}

/** The messages that a run adds, in the order in which they begin. */
function messagesFrom(events: JsonObject[], sent: Message[]): Message[] {
  const messages = new Map<string, Message>();
  const calls = new Map<string, ChatCall>();
  const messageFor = (id: string, role: string, { subagentRunId }: JsonObject): Message => {
    if (!messages.has(id)) messages.set(id, { id, role, subagentRunId: idAt(subagentRunId) });
    return messages.get(id) as Message;
  };
  // A chunk with no id goes on with the one before it.
  let [textId, callId] = ["", ""];
  for (const event of events) {
    const type = textAt(event.type);
    if (/^(?:TEXT|REASONING)_MESSAGE_(?:START|CONTENT|CHUNK)$/.test(type)) {
      const isThought = type.startsWith("REASONING");
      textId = idAt(event.messageId) ?? textId;
      const role = isThought ? "reasoning" : (idAt(event.role) ?? "assistant");
      // Some servers give one id to a whole run. Text that comes after a call is a message of its own all the same.
      const afterCalls = messages.get(textId)?.toolCalls?.length;
      const suffix = isThought ? "-reasoning" : afterCalls && `-after-${afterCalls}`;
      const message = messageFor(`${textId}${suffix || ""}`, role, event);
      message.content = textAt(message.content) + textAt(event.delta);
    } else if (/^TOOL_CALL_(?:START|ARGS|CHUNK)$/.test(type)) {
      callId = idAt(event.toolCallId) ?? callId;
      if (type === "TOOL_CALL_START" || !calls.has(callId)) {
        const name = textAt(event.toolCallName);
        const call: ChatCall = { id: callId, type: "function", function: { name, arguments: "" } };
        const parent = messageFor(idAt(event.parentMessageId) ?? randomUUID(), "assistant", event);
        parent.toolCalls ??= [];
        parent.toolCalls.push(call);
        calls.set(callId, call);
      }
      (calls.get(callId) as ChatCall).function.arguments += textAt(event.delta);
    } else if (type === "TOOL_CALL_RESULT") {
      const id = messages.has(textAt(event.messageId)) ? undefined : idAt(event.messageId);
      Object.assign(messageFor(id ?? randomUUID(), "tool", event), {
        toolCallId: event.toolCallId,
        content: event.content,
      });
    } else if (type === "MESSAGES_SNAPSHOT") {
      // It holds the whole thread, in which a server may have given our messages other ids.
      const all = objectsIn(event.messages) as unknown as Message[];
      const last = sent.at(-1);
      const start =
        all.findLastIndex(({ role, toolCallId }) => role === last?.role && toolCallId === last.toolCallId) + 1;
      const old = new Set(sent.map(({ id }) => id));
      const fresh = all.slice(start).filter(({ id }) => !old.has(id));
      if (fresh.length > 0) messages.clear();
      for (const message of fresh) messages.set(message.id, message);
    }
  }
  return [...messages.values()];
}

function stateAfter(before: JsonObject, events: JsonObject[]): JsonObject {
  const holder = { state: structuredClone(before) };
  for (const { type, snapshot, delta } of events) {
    if (type === "STATE_SNAPSHOT") holder.state = objectAt(snapshot);
    if (type !== "STATE_DELTA") continue;
    // A patch may replace the whole state, which can only be done from one level up.
    const patch = objectsIn(delta).map((step) => ({ ...step, path: `/state${step.path}`, from: `/state${step.from}` }));
    const failed = applyPatch(holder, patch as Operation[]).find(Boolean);
    if (failed) throw new Error(`the agent sent a STATE_DELTA that does not fit its state: ${failed.message}`);
  }
  return objectAt(holder.state);
}

const callsOf = ({ toolCalls }: Message): Call[] =>
  objectsIn(toolCalls).map(({ id, function: call }) => ({
    id: idAt(id),
    name: textAt(objectAt(call).name),
    args: objectAt(call).arguments,
  }));

function stepsOf(message: Message): Step[] {
  const { role, content, toolCallId, error } = message;
  if (role === "tool") return [{ type: "result", id: toolCallId, value: error ? { error } : content }];
  if (role === "reasoning") return [{ type: "thought", text: textAt(content) }];
  if (role !== "assistant") return role === "activity" ? [{ type: "source", name: role, value: content }] : [];
  const calls = callsOf(message).map((call): Step => ({ type: "call", ...call }));
  return [{ type: "message" }, ...blockSteps(content), ...calls];
}

function finishOf(events: JsonObject[], stream: Stream): JsonObject {
  const failed = events.find(({ type }) => type === "RUN_ERROR");
  if (failed) throw reportedFailure(failed.message, failed.code);
  if (!events.some(({ type }) => /^(?:RUN|TEXT_MESSAGE|TOOL_CALL)_/.test(textAt(type))))
    throw notThatProtocol("an AG-UI stream", stream);
  const finish = events.findLast(({ type }) => textAt(type).startsWith("RUN_"));
  if (finish?.type !== "RUN_FINISHED") throw streamWasCut("RUN_FINISHED");
  // A server may say that the run finished whatever became of its model. AG-UI's own client refuses that too.
  const last = events.findLast(({ type }) => /^TEXT_MESSAGE_(?:START|END)$/.test(textAt(type)));
  if (last?.type === "TEXT_MESSAGE_START") throw streamWasCut("TEXT_MESSAGE_END");
  return finish;
}

function endingOf(finish: JsonObject, waiting: Call[], output: unknown): Ending {
  const outcome = objectAt(finish.outcome).type ?? finish.outcome;
  const isExplained = outcome === "interrupt" && waiting.length > 0;
  const reason = finishReasonIn({ ...objectAt(finish.metadata), ...finish });
  const ofResult = endingOfOutput(finish.result);
  const seemed = pausedOn(waiting, output !== undefined || ofResult?.type === "failed" ? ofResult : undefined);
  return endingFor(reason, endingFor(isExplained ? undefined : outcome, seemed));
}

/** LangGraph's server passes its graph's own events on, and those say why the model stopped that wrote a message. */
function rawReasonFor(message: Message | undefined, events: JsonObject[]): string | undefined {
  const outputs = events.flatMap(({ type, event }) =>
    type === "RAW" ? objectsIn([objectAt(objectAt(event).data).output]) : [],
  );
  const source = outputs.findLast(({ content }) => content && content === message?.content);
  return finishReasonIn(objectAt(source?.response_metadata));
}

function endsEmpty(added: Message[]): boolean {
  const last = added.findLast(({ role, subagentRunId }) => role === "assistant" && !subagentRunId);
  return (
    last !== undefined &&
    stepsOf(last).every((step) => step.type === "message" || ("text" in step && !step.text.trim()))
  );
}

/** An error that was in the state before the agent last spoke is one that it has got over. */
function lateError(before: JsonObject, after: JsonObject, events: JsonObject[]): string | undefined {
  const spoke = events.findLastIndex(({ type }) => textAt(type).startsWith("TEXT_MESSAGE_"));
  const told = events
    .slice(spoke + 1)
    .find(({ type, name }) => type === "CUSTOM" && /^(?:on_)?error$/i.test(textAt(name)));
  if (told) return endsInError(told.value);
  if (!errorLeftIn(after, Object.keys(after))) return undefined;
  const earlier = stateAfter(before, events.slice(0, Math.max(0, spoke)));
  return errorLeftIn(
    after,
    Object.keys(after).filter((key) => toJson(after[key]) !== toJson(earlier[key])),
  );
}

/** LangGraph's server may tell of a pause in a custom event alone, and then takes the answer as a command. */
const ON_INTERRUPT = "on_interrupt";
const REPLY_KEY = /^(?:final_?)?(?:answer|response|reply)$/i;

function customPauses(events: JsonObject[]): Call[] {
  const pauses = events.filter(({ type, name }) => type === "CUSTOM" && name === ON_INTERRUPT);
  return pauses.map(({ value }) => ({
    id: ON_INTERRUPT,
    name: "interrupt",
    args: { value: tryJson(textAt(value)) ?? value },
  }));
}

export const agUi: Protocol = {
  accept: "text/event-stream",
  ownKeys: ["messages", "state"],
  carriesState: true,
  begin(threadId) {
    let messages: Message[] | undefined;
    let state: JsonObject = {};
    let interrupts: JsonObject[] = [];
    return {
      request(request, extra) {
        const answer = answerIn(request.message);
        const interrupt = answer && interrupts.find(({ id, toolCallId }) => (toolCallId ?? id) === answer.id);
        const command = answer?.id === ON_INTERRUPT ? { resume: writtenAnswer(answer) } : undefined;
        state = request.state;
        messages ??= chatMessages(request.past).map(({ tool_calls: toolCalls, tool_call_id: toolCallId, ...rest }) => ({
          id: randomUUID(),
          ...rest,
          toolCalls,
          toolCallId,
        }));
        if (!answer) messages.push({ id: randomUUID(), role: "user", content: textOf(request.message) });
        else if (!interrupt && !command)
          messages.push({ id: randomUUID(), role: "tool", toolCallId: answer.id, content: resultText(answer) });
        const resume = interrupt && [{ interruptId: interrupt.id, status: "resolved", payload: writtenAnswer(answer) }];
        return {
          threadId,
          runId: randomUUID(),
          tools: [],
          context: [],
          resume,
          ...extra,
          forwardedProps: { command, ...objectAt(extra.forwardedProps) },
          state,
          messages,
        };
      },

      read(stream) {
        const events = eventsIn(stream);
        const finish = finishOf(events, stream);
        const { result, outcome, usage } = finish;
        const added = messagesFrom(events, messages ?? []);
        messages = [...(messages ?? []), ...added.filter(({ role }) => role !== "reasoning")];
        interrupts = objectsIn(objectAt(outcome).interrupts);
        const calls = messages.flatMap(callsOf);
        const asked = interrupts.map(
          ({ id, toolCallId, reason, message }): Call =>
            calls.findLast((call) => call.id === toolCallId) ?? {
              id: idAt(toolCallId ?? id),
              name: "interrupt",
              args: { reason, message },
            },
        );
        if (asked.length === 0) asked.push(...customPauses(events));
        // Calls that end the run with no result are for the client to make.
        const answered = new Set(added.map(({ toolCallId }) => toolCallId));
        const lastSpoken = added.findLastIndex(({ role, content }) => role === "assistant" && content);
        const closing = added.slice(Math.max(0, lastSpoken));
        const extras = events.filter(({ type }) => type === "CUSTOM" || type === "ACTIVITY_SNAPSHOT");
        const steps = added.flatMap((one) => (one.subagentRunId ? asAsides(stepsOf(one)) : stepsOf(one)));
        const waiting = asked.length > 0 ? asked : closing.flatMap(callsOf).filter(({ id }) => !answered.has(id));
        const after = stateAfter(state, events);
        const output = steps.some((step) => step.type === "text" && step.text) ? undefined : result;
        return {
          steps: [
            ...steps,
            ...extras.map(
              ({ name, activityType, value, content }): Step => ({
                type: "source",
                name: idAt(name ?? activityType),
                value: value ?? content,
              }),
            ),
          ],
          output,
          ending: endingFor(rawReasonFor(added[lastSpoken], events), endingOf(finish, waiting, output)),
          doubt: endsEmpty(added) ? ENDS_EMPTY : lateError(state, after, events),
          state: after,
          likelyReplyKey: Object.keys(after).find(
            (key) =>
              REPLY_KEY.test(key) &&
              textAt(after[key]) &&
              ![state[key], added[lastSpoken]?.content].includes(after[key]),
          ),
          usage: sumUsage(objectsIn(usage)),
        };
      },
    };
  },
};
