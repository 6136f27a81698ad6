// Reads what the workers that run module agents answer.

import { isObject, type JsonObject } from "../../model/content.ts";
import { type Ending, endingFor, endingOfReply } from "../../model/ending.ts";
import { toJson } from "../../model/json.ts";
import { didYouMean } from "../../model/problems.ts";
import type { Step } from "../../model/steps.ts";
import { clip } from "../../model/text.ts";
import { ofModel } from "../../model/usage.ts";
import { chatCounts } from "../../services/token-counts.ts";
import type { ModuleStep, ModuleTurn } from "../../workers/protocol.ts";
import { readAgentSetups } from "../adk/events.ts";
import { toolSteps } from "../chat.ts";
import { blockSteps } from "../http/protocols/blocks.ts";
import { itemSteps } from "../http/protocols/openai-responses.ts";
import { sumUsage, type Turn } from "../turn.ts";

const ENDINGS: Ending["type"][] = ["finished", "paused", "cut-short", "failed"];

export function readModuleTurn({
  steps,
  usage,
  agents,
  state,
  context,
  ending,
  finishReason,
  ...rest
}: ModuleTurn): Turn {
  // No type checker sees what the Python adapters send.
  if (!ENDINGS.includes(ending?.type) || finishReason === undefined)
    throw new Error("the framework's adapter did not say how the turn ended");
  let speaker: string | undefined;
  const expand = (step: ModuleStep): Step[] => {
    if (step.type === "blocks") return blockSteps(step.content);
    if (step.type !== "item") return [step];
    const handover: Step[] = step.author === speaker ? [] : [{ type: "message", author: step.author }];
    speaker = step.author;
    return [...handover, ...itemSteps([step.item])];
  };
  // Python has only null for what is absent.
  return {
    ...rest,
    ending: endingFor(finishReason, ending),
    steps: steps.flatMap(expand),
    usage: sumUsage(usage),
    agents: readAgentSetups(agents),
    state: isObject(state) ? state : undefined,
    context: context ?? undefined,
  };
}

const REPLY_KEYS = ["text", "toolCalls", "context", "usage", "state", "finishReason"];

const hasTextOrOnlyCalls = ({ text, toolCalls }: JsonObject): boolean =>
  text == null ? Boolean(toolCalls) : typeof text === "string";

/** `state` is the request's, after the function has had the chance to change it. */
export function readFunctionReply({ result, state }: { result: unknown; state: JsonObject }): Turn {
  const reply = typeof result === "string" ? { text: result } : result;
  const unknown = isObject(reply) ? Object.keys(reply).find((key) => !REPLY_KEYS.includes(key)) : undefined;
  if (unknown !== undefined)
    throw new Error(
      `the function's reply has the unknown key "${clip(unknown, 100)}", which would be ignored.${didYouMean(unknown, REPLY_KEYS)} It must return a string or {${REPLY_KEYS.join(", ")}}`,
    );
  if (!isObject(reply) || !hasTextOrOnlyCalls(reply))
    throw new Error(
      `the function must return a string or {text, toolCalls}, not ${clip(toJson(result) ?? "undefined", 200)}`,
    );
  const { text, toolCalls, context, usage } = reply;
  // A model of Vercel's AI SDK gives {unified, raw}.
  const finishReason = isObject(reply.finishReason)
    ? (reply.finishReason.unified ?? toJson(reply.finishReason))
    : reply.finishReason;
  const calls = [toolCalls ?? []].flat().flatMap(toolSteps);
  const counts = chatCounts(usage);
  return {
    steps: [...calls, { type: "message" }, { type: "text", text: String(text ?? "") }],
    // A function that leaves `text` out says that its calls are all that it has.
    ending:
      text === undefined && !finishReason
        ? { type: "finished", withCallsAlone: true }
        : endingOfReply(finishReason, calls, Boolean(text)),
    hidesToolCalls: toolCalls == null,
    omitsToolCalls: toolCalls == null,
    usage: counts && ofModel(counts, (usage as JsonObject).model),
    state: isObject(reply.state) ? reply.state : state,
    context: context ?? undefined,
  };
}
