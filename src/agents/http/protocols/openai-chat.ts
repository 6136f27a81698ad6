// OpenAI's Chat Completions API, and the many servers that speak it.

import { type JsonObject, objectsIn } from "../../../model/content.ts";
import { endingFor, pausedOn } from "../../../model/ending.ts";
import { type Step, unansweredCalls } from "../../../model/steps.ts";
import { streamWasCut } from "../../../services/event-stream.ts";
import { reportedFailure } from "../../../services/service-errors.ts";
import { answerIn, messagesUpTo } from "../../chat.ts";
import { sumUsage } from "../../turn.ts";
import { blockSteps } from "./blocks.ts";
import { eventsIn, idAt, notThatProtocol, objectAt, type Protocol, textAt } from "./protocol.ts";

/** The API requires a model, and most servers that front an agent ignore it. */
export const PLACEHOLDER_MODEL = "agent";
/** Where OpenAI, Azure and Perplexity put what a reply rests on. */
const SOURCES = ["annotations", "context", "citations", "search_results"];

type CallStep = Step & { type: "call" };

/** Joins the pieces of streamed tool calls. It returns a call when its first piece comes, and fills it in afterwards. */
export function callJoiner(): (piece: JsonObject) => CallStep | undefined {
  const open = new Map<unknown, CallStep>();
  return ({ index, id, function: given }) => {
    const { name, arguments: args } = objectAt(given);
    const known = open.get(index);
    // Some servers send each call whole, and all under one index or none.
    const isNew = !known || (id ? id !== known.id : index === undefined && Boolean(name));
    const call: CallStep = isNew ? { type: "call", id: idAt(id), name: "", args: "" } : known;
    call.name ||= textAt(name);
    // Arguments come as pieces of JSON text, or from some servers as one whole object.
    if (typeof args === "object" && args) call.args = args;
    else if (typeof call.args === "string") call.args += String(args ?? "");
    open.set(index, call);
    return isNew ? call : undefined;
  };
}

export function chatSteps(messages: JsonObject[]): Step[] {
  const steps: Step[] = [];
  let join = callJoiner();
  for (const message of messages) {
    if (message.role === "tool") {
      steps.push({ type: "result", id: idAt(message.tool_call_id), value: message.content });
      join = callJoiner();
      continue;
    }
    steps.push(
      { type: "thought", text: textAt(message.reasoning_content ?? message.reasoning) },
      ...blockSteps(message.content),
      ...blockSteps(message.images),
      { type: "text", text: textAt(message.refusal) + textAt(objectAt(message.audio).transcript) },
      ...objectsIn(message.tool_calls).flatMap((piece) => join(piece) ?? []),
    );
  }
  return steps;
}

function sourcesIn(holders: JsonObject[]): Step[] {
  return SOURCES.flatMap((name): Step[] => {
    const value = holders.findLast((holder) => Object.keys(holder[name] ?? {}).length > 0)?.[name];
    return value ? [{ type: "source", name, value }] : [];
  });
}

export const openAiChat: Protocol = {
  route: "/chat/completions",
  ownKeys: ["messages"],
  begin: (_, response) => ({
    request(request, extra) {
      // Only its refusal of a file is wanted here. An answer to a call is sent as part of the messages.
      answerIn(request.message);
      const streaming = extra.stream === true && { stream_options: { include_usage: true } };
      return { model: PLACEHOLDER_MODEL, ...streaming, ...extra, messages: messagesUpTo(request) };
    },

    read(stream) {
      const events = eventsIn(stream);
      if (!events.some((event) => Array.isArray(event.choices))) throw notThatProtocol("a chat completion", stream);
      const choices = events.flatMap((event) => objectsIn(event.choices)).filter(({ index }) => !index);
      const failed = choices.find(({ error }) => error);
      if (failed) throw reportedFailure(failed.error);
      const last = choices.findLastIndex((choice) => choice.finish_reason);
      const saysMore = ({ delta }: JsonObject): unknown => objectAt(delta).content || objectAt(delta).tool_calls;
      if (stream.isStreamed && !stream.saidDone && (last < 0 || choices.slice(last + 1).some(saysMore)))
        throw streamWasCut("a finish_reason or [DONE]");
      const finish = choices[last]?.finish_reason;

      const messages = choices.map(({ delta, message }) => objectAt(delta ?? message));
      const steps = chatSteps(messages);
      // Some models say "stop" beside a call too. So a call is the server's own only if an answer follows it, or the user says so.
      const closing = response === "messages" ? steps : steps.slice(steps.findLastIndex(({ type }) => type === "call"));
      const hasAnswered = closing.some((step) => step.type === "text" && step.text.trim());
      const waiting = finish === "tool_calls" || !hasAnswered ? unansweredCalls(steps) : [];
      const { usage, model } = events.findLast((event) => event.usage) ?? {};
      return {
        steps: [...steps, ...sourcesIn([...events, ...messages])],
        ending: endingFor(finish, pausedOn(waiting)),
        doubt:
          /tool|function/.test(textAt(finish)) && !steps.some(({ type }) => type === "call")
            ? "its model stopped to call a tool, and no call came with it"
            : undefined,
        hidesToolCalls: !steps.some((step) => step.type === "call"),
        usage: sumUsage([{ model, ...objectAt(usage) }]),
      };
    },
  }),
};
