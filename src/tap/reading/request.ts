// What a model was asked, in one form for all providers.
import { textAt } from "../../agents/http/protocols/protocol.ts";
import { isObject, type JsonObject, objectsIn } from "../../model/content.ts";
import { fromJson, isTooDeep } from "../../model/json.ts";
import type { Step } from "../../model/steps.ts";
import type { ModelRequest } from "../model-call.ts";
import { anthropic } from "./formats/anthropic.ts";
import { embeddings } from "./formats/embeddings.ts";
import type { Declaration, Format } from "./formats/format.ts";
import { gemini } from "./formats/gemini.ts";
import { chat, responses } from "./formats/openai.ts";
import { readOnce } from "./once.ts";

const FORMATS = [chat, responses, anthropic, gemini, embeddings];

/** Google names the model in the path. */
export const MODEL_IN_PATH = /(?<=\/models\/)[^/:]+(?=:\w+$)/;

export interface Message {
  /** A tool's result counts as the user's, as most APIs have it. */
  from: "instruction" | "user" | "model";
  steps: Step[];
}

export interface Asked {
  format: Format;
  body: JsonObject;
  /** The key of the body that `messages` come from, one for each of its items. */
  inputKey?: string;
  messages: Message[];
  instruction: string;
  tools: Declaration[];
  model?: string;
}

export const textIn = (steps: Step[], between = ""): string =>
  steps.flatMap((step) => (step.type === "text" && step.text ? step.text : [])).join(between);

function messageOf(item: unknown, format: Format): Message {
  if (!isObject(item)) return { from: "user", steps: [{ type: "text", text: textAt(item) }] };
  const { role, type } = item;
  const steps = format.stepsOf(item);
  if (role === "system" || role === "developer") return { from: "instruction", steps };
  // Of the Responses API's items with no role, only outputs and responses are not the model's.
  const isModels = role
    ? role === "assistant" || role === "model"
    : type && !/_(?:output|response)$/.test(textAt(type));
  return { from: isModels ? "model" : "user", steps };
}

function instructionIn(value: unknown, format: Format): Step[] {
  return messageOf(Array.isArray(value) ? { role: "system", [format.blocksKey]: value } : value, format).steps;
}

/** Undefined for a request that is in no format that we know. */
export const askedIn = readOnce(({ url, body: text }: ModelRequest): Asked | undefined => {
  const format = FORMATS.find(({ route }) => route.test(url.pathname));
  const body = format && fromJson(text);
  if (!format || !isObject(body) || isTooDeep(body)) return undefined;
  const inputKey = format.inputKeys.find((key) => body[key] != null);
  // A prompt that OpenAI keeps needs no input.
  if (!inputKey && format !== responses) return undefined;
  const messages = (inputKey ? [body[inputKey]].flat() : []).map((item) => messageOf(item, format));
  const instructions = [
    ...format.instructionKeys.flatMap((key) => instructionIn(body[key], format)),
    ...messages.flatMap(({ from, steps }) => (from === "instruction" ? steps : [])),
  ];
  return {
    format,
    body,
    inputKey,
    messages,
    instruction: textIn(instructions, "\n\n"),
    tools: objectsIn([body.tools].flat()).flatMap(format.declarationsIn),
    model: MODEL_IN_PATH.exec(url.pathname)?.[0] ?? (textAt(body.model) || undefined),
  };
});
