// A conversation in the form of OpenAI's chat messages, which most agents take, and tool calls as agents report them.
import { type Content, isObject, textOf } from "../model/content.ts";
import type { AgentEvent } from "../model/events.ts";
import { asText, toJson, tryJson } from "../model/json.ts";
import { appendTo } from "../model/lists.ts";
import { type Answer, type Step, unwrapped } from "../model/steps.ts";
import { oneLine } from "../model/text.ts";
import type { ChatMessage, ChatRequest } from "../workers/protocol.ts";
import type { Seed } from "./agent.ts";
import type { TurnRequest } from "./turn.ts";

export const isPlainText = (message: Content): boolean =>
  (message.parts ?? []).every((part) => part.text !== undefined);

/** The answer to a pending call that the message is, if it is one. It throws for a message with a file. */
export function answerIn(message: Content): Answer | undefined {
  const answer = message.parts?.[0]?.function_response;
  if (!answer && !isPlainText(message)) throw new Error("this agent takes text only, and the message holds a file");
  return answer;
}

/** A tool's result as the model reads it. */
export const resultText = ({ response }: Answer): string => asText(unwrapped(response));

/** Each call is followed at once by its result, which is empty if none was reported: model services refuse any other order. */
export function chatMessages(events: AgentEvent[]): ChatMessage[] {
  const results = new Map<string | undefined, Answer[]>();
  for (const { function_response: result } of events.flatMap((event) => event.content?.parts ?? []))
    if (result) appendTo(results, result.id ?? result.name, result);
  let count = 0;
  return events.flatMap(({ author, content }): ChatMessage[] => {
    const text = textOf(content);
    const calls = (content?.parts ?? []).flatMap(({ function_call: call }) => call ?? []);
    if (calls.length === 0) return text ? [{ role: author === "user" ? "user" : "assistant", content: text }] : [];
    const tool_calls = calls.map(({ id = `call_${++count}`, name = "", args = {} }) => ({
      id,
      type: "function" as const,
      function: { name, arguments: toJson(args) },
    }));
    const answers = calls.map(({ id, name }, at): ChatMessage => {
      const result = results.get(id ?? name)?.shift();
      return { role: "tool", content: result ? resultText(result) : "", tool_call_id: tool_calls[at]?.id };
    });
    return [{ role: "assistant", content: text, tool_calls }, ...answers];
  });
}

export const messagesUpTo = ({ past, message }: TurnRequest): ChatMessage[] =>
  chatMessages([...past, { author: "user", content: message }]);

export function refuseUnlessText(message: Content): void {
  if (!isPlainText(message))
    throw new Error("this agent takes text only, and the message holds a file or a function_response");
}

export function chatRequest(request: TurnRequest, { attempt, vars, context }: Seed): ChatRequest {
  const { message, state } = request;
  refuseUnlessText(message);
  const messages = messagesUpTo(request).flatMap(({ role, content }) =>
    role !== "tool" && content ? { role, content } : [],
  );
  return { prompt: textOf(message), messages, state, attempt, vars, ...(context !== undefined && { context }) };
}

/** Takes `{name, args}` with an optional result, and the forms of OpenAI, Anthropic, LangChain and Vercel. */
export function toolSteps(raw: unknown): Step[] {
  const outer = isObject(raw) ? raw : {};
  const call = isObject(outer.function) ? { ...outer, ...outer.function } : outer;
  const name = call.name ?? call.toolName;
  const given = call.args ?? call.arguments ?? call.input ?? {};
  const args = typeof given === "string" ? tryJson(given || "{}") : given;
  if (typeof name !== "string" || !isObject(args))
    throw new Error(`the agent's tool call is not of the form {name, args}: ${oneLine(toJson(raw) ?? "", 200)}`);
  const results = [call.error ? { error: call.error } : undefined, call.response, call.result, call.output];
  const value = results.find((result) => result !== undefined);
  const result: Step[] = value === undefined ? [] : [{ type: "result", name, value }];
  return [{ type: "message" }, { type: "call", name, args }, ...result];
}
