// The messages of Vercel's AI SDK, which Mastra uses too.

import { isObject, type JsonObject } from "../../../model/content.ts";
import { tryJson } from "../../../model/json.ts";
import { isCommentary, type Step } from "../../../model/steps.ts";
import type { ChatMessage } from "../../protocol.ts";
import { declared } from "./framework.ts";

export interface ModelMessage {
  role: string;
  content: string | JsonObject[];
}

export function modelMessages(chat: ChatMessage[]): ModelMessage[] {
  const names = new Map(chat.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => [call.id, call.function.name])));
  return chat.map(({ role, content, tool_calls, tool_call_id: toolCallId = "" }) => {
    const output = { type: "text", value: content };
    if (role === "tool")
      return { role, content: [{ type: "tool-result", toolCallId, toolName: names.get(toolCallId), output }] };
    const calls = tool_calls?.map(({ id, function: call }) => ({
      type: "tool-call",
      toolCallId: id,
      toolName: call.name,
      input: tryJson(call.arguments),
    }));
    return { role, content: calls ? [...(content ? [{ type: "text", text: content }] : []), ...calls] : content };
  });
}

function resultValue(output: unknown): unknown {
  if (!isObject(output) || typeof output.type !== "string") return output;
  return /error|denied/.test(output.type)
    ? { error: output.value ?? output.reason ?? "The call was denied." }
    : output.value;
}

function fileUrl({ data, mediaType }: JsonObject): string {
  const given = isObject(data) && "type" in data ? (data.data ?? data.url) : data;
  const text = given instanceof Uint8Array ? Buffer.from(given).toString("base64") : String(given);
  return /^\w+:/.test(text) ? text : `data:${mediaType};base64,${text}`;
}

function stepsOfPart(part: JsonObject): Step[] {
  const { type, text, toolCallId: id, toolName: name } = part as Record<string, string>;
  if (type === "text" || type === "reasoning")
    return [
      { type: type === "text" ? type : "thought", text: text ?? "", isAside: isCommentary(part.providerOptions) },
    ];
  if (type === "file") return [{ type: "media", url: fileUrl(part), mime_type: String(part.mediaType) }];
  if (type === "tool-call") return [{ type: "call", id, name: name ?? "", args: part.input ?? part.args }];
  return type === "tool-result" ? [{ type: "result", id, name, value: resultValue(part.output) ?? part.result }] : [];
}

export function messageSteps(messages: ModelMessage[], sources: unknown[] = []): Step[] {
  const said = messages.flatMap(({ content }): Step[] => [
    { type: "message" },
    ...(typeof content === "string" ? [{ type: "text", text: content }] : content).flatMap(stepsOfPart),
  ]);
  return sources.length > 0 ? [...said, { type: "source", name: "sources", value: sources }] : said;
}

export interface ModelStep {
  text?: string;
  toolCalls?: unknown[];
  usage?: JsonObject;
  rawFinishReason?: string;
  response?: { modelId?: string; body?: { choices?: { finish_reason?: string }[] } };
}

export const usageOf = (steps: ModelStep[]): JsonObject[] =>
  steps.map(({ usage, response }) => ({ ...usage, raw: undefined, calls: 1, model: response?.modelId }));

/** An instruction is text, a system message, or a list of either. */
export function setupOf(instructions: unknown, tools: Record<string, { description?: unknown }> = {}): JsonObject {
  const texts = [instructions].flat().map((one) => (isObject(one) ? one.content : one));
  return {
    instruction: texts.filter((text) => typeof text === "string").join("\n"),
    tools: declared(Object.entries(tools).map(([name, { description }]) => ({ name, description }))),
  };
}

export interface Tool {
  type?: string;
  description?: unknown;
  execute?(input: unknown, options: never): unknown;
}

/** A tool with no function of its own is either the provider's to run, or waits for the user. */
export const isProviderRun = ({ type, execute }: Tool): boolean => !execute && /^provider/.test(type ?? "");

/** The user's own object is left as it is, since it may be frozen, or serve under several names. */
export const withExecute = <T extends Tool>(tool: T, execute: Tool["execute"]): T =>
  Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    execute: { value: execute, enumerable: true, writable: true, configurable: true },
  });
