import { chatCounts } from "../formats/token-counts.ts";
import { type Content, isObject, type JsonObject, textContent, textOf } from "../model/content.ts";
import type { AgentEvent } from "../model/events.ts";
import { isTooDeep, MAX_DEPTH, toJson, tryJson } from "../model/json.ts";
import { oneLine } from "../model/text.ts";
import { ofModel } from "../model/usage.ts";
import { DEFAULT_ROOT_NAME, type Seed, type Session } from "./agent.ts";

/** What a plain function or a JSON endpoint is asked. `messages` ends with the prompt. */
export interface ChatRequest {
  prompt: string;
  messages: { role: "user" | "assistant"; content: string }[];
  state: JsonObject;
}

export interface ChatReply {
  text: string;
  toolCalls?: unknown;
  /** The whole state after the turn. */
  state?: JsonObject;
  /** In OpenAI's, Anthropic's or LangChain's words. */
  usage?: unknown;
  model?: unknown;
}

export const isPlainText = (message: Content): boolean =>
  (message.parts ?? []).every((part) => part.text !== undefined);

/** Takes `{name, args}`, and OpenAI's `{function: {name, arguments}}` with the arguments as JSON text. */
function toolEvents(raw: unknown): AgentEvent[] {
  const call = isObject(raw) && isObject(raw.function) ? raw.function : raw;
  const given = isObject(call) ? (call.args ?? call.arguments ?? call.input ?? {}) : undefined;
  const args = typeof given === "string" ? tryJson(given || "{}") : given;
  if (!isObject(call) || typeof call.name !== "string" || !isObject(args) || isTooDeep(args)) {
    throw new Error(`the agent's tool call is not of the form {name, args}: ${oneLine(toJson(raw) ?? "", 200)}`);
  }
  const { name } = call;
  const result = call.response ?? call.result ?? call.output;
  const events = [{ content: { parts: [{ function_call: { args, name } }], role: "model" } }];
  if (result === undefined) return events;
  const response = isObject(result) ? result : { result };
  return [...events, { content: { parts: [{ function_response: { name, response } }], role: "user" } }];
}

function stateDelta(before: JsonObject, after: JsonObject): JsonObject | undefined {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const changed = keys.filter((key) => toJson(before[key]) !== toJson(after[key]));
  return changed.length > 0 ? Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) : undefined;
}

/** A session for an agent that takes text and gives text. */
export function chatSession(
  seed: Seed,
  ask: (request: ChatRequest, signal: AbortSignal) => Promise<ChatReply>,
): Session {
  let { state } = seed;
  const messages: ChatRequest["messages"] = seed.history
    .filter((event) => textOf(event.content))
    .map((event) => ({ role: event.author === "user" ? "user" : "assistant", content: textOf(event.content) }));
  return {
    async send(message, signal) {
      if (!isPlainText(message))
        throw new Error("this agent takes text only, and the message holds a file or a function_response");
      const prompt = textOf(message);
      messages.push({ role: "user", content: prompt });
      const reply = await ask({ prompt, messages, state }, signal);
      if (isTooDeep(reply)) throw new Error(`the agent's reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
      messages.push({ role: "assistant", content: reply.text });

      const events = [reply.toolCalls ?? []].flat().flatMap(toolEvents);
      if (reply.text) events.push({ content: textContent("model", reply.text) });
      const state_delta = reply.state && stateDelta(state, reply.state);
      if (state_delta) events.push({ state_delta });
      state = reply.state ?? state;
      const counts = chatCounts(reply.usage);
      return {
        events: events.map((event) => ({ author: DEFAULT_ROOT_NAME, ...event })),
        usage: counts && ofModel(counts, (reply.usage as JsonObject).model ?? reply.model),
      };
    },
  };
}
