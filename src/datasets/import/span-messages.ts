// What the user said, as one span records it in the GenAI conventions or in OpenInference's.
import { isObject, type JsonObject, objectsIn } from "../../model/content.ts";
import { tryJson } from "../../model/json.ts";
import { roleOf } from "../usual-names.ts";
import type { Span } from "./otlp.ts";

/** A message's text. It is null when the message held media or was redacted, so that it cannot be said again. */
export type Said = string | null;

const KIND = "openinference.span.kind";
const FLAT_MESSAGE = /^llm\.input_messages\.(\d+)\.message\.(.+)$/;
const FLAT_PART = /^contents\.(\d+)\.message_content\.(\w+)/;
/** ADK passes on other agents' words in the user's name, and Pydantic AI its requests to try again. */
const FROM_THE_FRAMEWORK = /^(?:For context:|Validation feedback:)|Fix the errors and try again\.$/;

const parsed = (value: unknown): unknown => (typeof value === "string" ? tryJson(value) : value);
const isToolResult = (part: JsonObject): boolean =>
  /^tool_/.test(String(part.type)) || Boolean(part.function_response ?? part.functionResponse);

function userMessages(messages: unknown): Said[] {
  return objectsIn(messages).flatMap(({ role, parts, content }): Said[] => {
    if (role !== "user" && role !== "human") return [];
    const given = typeof content === "string" ? [{ text: content }] : objectsIn(parts ?? content);
    const own = given.filter((part) => !isToolResult(part));
    const texts = own.map((part) => part.text ?? (part.type === "text" ? part.content : undefined));
    if (given.length === 0 || texts.some((text) => typeof text !== "string" || text === "__REDACTED__")) return [null];
    const text = texts.join("\n");
    return text.trim() && !FROM_THE_FRAMEWORK.test(text) ? [text] : [];
  });
}

/** OpenInference gives each field of each message an attribute of its own. */
function unflattened(attributes: JsonObject): JsonObject[] {
  const messages: Record<string, JsonObject & { pieces: Record<string, JsonObject> }> = {};
  for (const [key, value] of Object.entries(attributes)) {
    const [, index, field = ""] = FLAT_MESSAGE.exec(key) ?? [];
    if (index === undefined) continue;
    const message = messages[index] ?? { pieces: {} };
    messages[index] = message;
    const [, part, name = ""] = FLAT_PART.exec(field) ?? [];
    if (part !== undefined) message.pieces[part] = { ...message.pieces[part], [name]: value };
    else if (field === "role" || field === "content") message[field] = value;
    else if (field === "tool_call_id") message.isToolResult = true;
  }
  // An object lists keys that are whole numbers in rising order.
  return Object.values(messages).flatMap(({ pieces, isToolResult, ...message }) =>
    isToolResult ? [] : { ...message, parts: Object.values(pieces) },
  );
}

/** All of the user's messages that the span's model or agent was given, the earlier turns' too. */
export function saidIn({ attributes }: Span): Said[] {
  // A chain's span lists only the first of its messages.
  if (attributes[KIND] === "LLM") return userMessages(unflattened(attributes));
  const adkRequest = parsed(attributes["gcp.vertex.agent.llm_request"]);
  return userMessages(parsed(attributes["gen_ai.input.messages"]) ?? (isObject(adkRequest) && adkRequest.contents));
}

/** The plain input of an OpenInference chain or agent. A model call under it may have wrapped that in a template. */
export function plainInputOf({ attributes }: Span): Said | undefined {
  const input = attributes["input.value"];
  if (typeof input !== "string" || !input.trim() || !["CHAIN", "AGENT"].includes(String(attributes[KIND])))
    return undefined;
  if (input === "__REDACTED__") return null;
  const value = tryJson(input);
  if (typeof value !== "object" || value === null) return typeof value === "string" ? value : input;
  const isPrompt = ([name, text]: [string, unknown]): boolean =>
    typeof text === "string" && (name === "prompt" || roleOf(name) === "prompt-alias");
  const [only, ...others] = Object.entries(value).filter(isPrompt);
  return others.length === 0 ? only?.[1] : undefined;
}

export function isAgentsWork({ attributes }: Span): boolean {
  const kind = attributes[KIND] ?? attributes["gen_ai.operation.name"];
  if (kind === undefined) return "gen_ai.input.messages" in attributes || "gcp.vertex.agent.llm_request" in attributes;
  return !/^(?:embedding|create_agent|evaluator)/i.test(String(kind));
}

export const isToolRun = ({ attributes }: Span): boolean =>
  attributes[KIND] === "TOOL" || attributes["gen_ai.operation.name"] === "execute_tool";

export const conversationIdOf = ({ attributes }: Span): string | undefined =>
  (
    attributes["gen_ai.conversation.id"] ??
    attributes["session.id"] ??
    attributes["gcp.vertex.agent.session_id"]
  )?.toString() || undefined;
