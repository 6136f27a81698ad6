// OpenAI's Responses API. The OpenAI Agents SDK keeps its history in the same items.

import { isObject, type JsonObject, objectsIn, textOf } from "../../../model/content.ts";
import { ENDS_EMPTY, type Ending, endingFor, FINISHED, pausedOn, UNANSWERED } from "../../../model/ending.ts";
import type { AgentEvent } from "../../../model/events.ts";
import { asAsides, isApproval, type Step, unansweredCalls } from "../../../model/steps.ts";
import { type Stream, streamWasCut } from "../../../services/event-stream.ts";
import { reportedFailure } from "../../../services/service-errors.ts";
import { answerIn, chatMessages, resultText } from "../../chat.ts";
import { sumUsage } from "../../turn.ts";
import { blockSteps } from "./blocks.ts";
import { PLACEHOLDER_MODEL } from "./openai-chat.ts";
import { eventsIn, finishReasonIn, idAt, notThatProtocol, objectAt, type Protocol, textAt } from "./protocol.ts";

/** The calls that wait for the client. The service makes all others itself. */
const FOR_THE_CLIENT = /^(?:function_call|custom_tool_call|mcp_approval_request)$/;
/** The model has yet to speak after any call or request, unless the call makes the picture that is its answer. */
const AWAITS_MODEL = /(?<!image_generation)_(?:call|request)$/;

export const isItemList = (value: unknown): boolean =>
  Array.isArray(value) && value.some((item) => /^message$|_call(?:_output)?$/.test(textAt(objectAt(item).type)));

function stepsOfItem(item: JsonObject): Step[] {
  const { type: given, id: itemId, call_id, status, name, output, outputs, results, error, ...rest } = item;
  const [type, id] = [textAt(given), idAt(call_id ?? itemId)];
  if (type === "message") {
    const said = item.phase === "commentary" ? asAsides(blockSteps(item.content)) : blockSteps(item.content);
    return (item.role ?? "assistant") === "assistant" ? [{ type: "message" }, ...said] : [];
  }
  if (type === "reasoning")
    return objectsIn([item.summary, item.content].flat()).map(({ text }) => ({ type: "thought", text: textAt(text) }));
  if (type === "image_generation_call" && item.result)
    return [{ type: "media", url: `data:image/${item.output_format ?? "png"};base64,${item.result}` }];
  if (type.endsWith("_call_output")) return [{ type: "result", id, value: output }];
  if (!type.endsWith("_call") && type !== "mcp_approval_request")
    return type === "mcp_list_tools" ? [] : [{ type: "source", name: type, value: { name, output, ...rest } }];
  const call: Step = {
    type: "call",
    id,
    name: textAt(name) || type.replace(/_call$/, ""),
    args: item.arguments ?? item.input ?? rest,
  };
  const failure = error ?? (status === "failed" && "The call failed.");
  const value = failure ? { error: failure } : (output ?? outputs ?? results);
  // The call has been told of already, as the request for its approval.
  if (item.approval_request_id) return [{ type: "result", id: idAt(item.approval_request_id), value }];
  return value === undefined ? [call] : [call, { type: "result", id, value }];
}

export const itemSteps = (items: unknown): Step[] => objectsIn(items).flatMap(stepsOfItem);

export function inputItems(events: AgentEvent[]): JsonObject[] {
  return chatMessages(events).flatMap(({ role, content, tool_calls = [], tool_call_id }): JsonObject[] => {
    if (role === "tool") return [{ type: "function_call_output", call_id: tool_call_id, output: content }];
    const calls = tool_calls.map(({ id, function: call }) => ({ type: "function_call", call_id: id, ...call }));
    return [...(content ? [{ role, content }] : []), ...calls];
  });
}

export function responseIn(stream: Stream): JsonObject {
  const events = eventsIn(stream);
  const failed = events.find(({ type }) => type === "error");
  if (failed) throw reportedFailure(failed.message, failed.code);
  if (!stream.isStreamed && Array.isArray(events[0]?.output)) return events[0];
  if (!events.some(({ type }) => textAt(type).startsWith("response.")))
    throw notThatProtocol("a Responses API reply", stream);
  const { type, response } =
    events.findLast((event) => /^response\.(?:completed|failed|incomplete)$/.test(textAt(event.type))) ?? {};
  if (!isObject(response)) throw streamWasCut("response.completed");
  // Some servers leave out of the last event what they have streamed already.
  const items = events.filter((event) => event.type === "response.output_item.done").map(({ item }) => item);
  const text = events.map((event) => (event.type === "response.output_text.delta" ? textAt(event.delta) : "")).join("");
  const output = [objectsIn(response.output), items].find((list) => list.length > 0) ?? [
    { type: "message", role: "assistant", content: text },
  ];
  return { status: textAt(type).replace("response.", ""), ...response, output };
}

export function endingOfResponse(response: JsonObject, ofItems: Ending): Ending {
  const { status, error, output } = response;
  if (error) throw reportedFailure(error, objectAt(error).code === "rate_limit_exceeded" ? 429 : undefined);
  // A gateway may call the response complete, and mark only its message.
  const message = objectsIn(output).findLast(({ type }) => type === "message");
  const seemed = endingFor(status, message?.status === "incomplete" ? endingFor(message.status) : ofItems);
  return endingFor(finishReasonIn(response), seemed);
}

export const openAiResponses: Protocol = {
  route: "/responses",
  ownKeys: ["input"],
  begin() {
    let input: JsonObject[] | undefined;
    return {
      request({ message, past }, extra) {
        const answer = answerIn(message);
        input ??= inputItems(past);
        const asksApproval = input.some(({ type, id }) => type === "mcp_approval_request" && id === answer?.id);
        if (!answer) input.push({ role: "user", content: textOf(message) });
        else if (asksApproval)
          input.push({ type: "mcp_approval_response", approval_request_id: answer.id, approve: isApproval(answer) });
        else input.push({ type: "function_call_output", call_id: answer.id, output: resultText(answer) });
        return { model: PLACEHOLDER_MODEL, ...extra, input };
      },

      read(stream) {
        const response = responseIn(stream);
        const items = objectsIn(response.output);
        input = [...(input ?? []), ...items];
        const steps = itemSteps(items);
        // A call that a message follows was the agent's own.
        const closing = items.slice(
          items.findLastIndex(({ type, phase }) => type === "message" && phase !== "commentary") + 1,
        );
        const waiting = itemSteps(closing.filter(({ type }) => FOR_THE_CLIENT.test(textAt(type))));
        const isOpen = closing.some(({ type }) => AWAITS_MODEL.test(textAt(type)));
        const last = itemSteps([items.findLast(({ type }) => type === "message" || type === "image_generation_call")]);
        const endsEmpty =
          last.length > 0 && last.every((step) => step.type === "message" || ("text" in step && !step.text.trim()));
        return {
          steps,
          doubt: endsEmpty ? ENDS_EMPTY : undefined,
          ending: endingOfResponse(response, pausedOn(unansweredCalls(steps, waiting), isOpen ? UNANSWERED : FINISHED)),
          hidesToolCalls: !steps.some((step) => step.type === "call"),
          usage: sumUsage([{ model: response.model, ...objectAt(response.usage) }]),
        };
      },
    };
  },
};
