// Model calls for the tests of `tap/reading`: those that the real SDKs make, and short ones written out.
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import type { ModelCall, ModelRequest } from "../../src/tap/model-call.ts";
import { type Json, type Reply, serve } from "../support/server.ts";
import { startSupportModel } from "../support/support-model.ts";

export const INSTRUCTION = "You work for a shop. It is 2027-01-04 09:30:00.";
export const PROMPT = "Where is order 1042?";
export const SCHEMA = { type: "object" as const, properties: { number: { type: "integer" } } };
const TOOL = { name: "get_order", description: "Finds an order." };
const RESULT = { status: "shipped" };

function anthropicSays({ messages, stream }: Json): Reply {
  const isDone = messages.length > 1;
  const block = isDone
    ? { type: "text", text: "It has shipped." }
    : { type: "tool_use", id: "toolu_01A09q90qw90lq91", name: TOOL.name, input: { number: 1042 } };
  const stop_reason = isDone ? "end_turn" : "tool_use";
  const usage = { input_tokens: 15, cache_read_input_tokens: 5, output_tokens: 10 };
  const message = { id: "msg_1", type: "message", role: "assistant", model: "m", content: [block], stop_reason, usage };
  if (!stream) return { json: message };
  const deltas = isDone
    ? ["It has ", "shipped."].map((text) => ({ type: "text_delta", text }))
    : ["", '{"number"', ": 1042}"].map((partial_json) => ({ type: "input_json_delta", partial_json }));
  const events = [
    {
      type: "message_start",
      message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    { type: "content_block_start", index: 0, content_block: { ...block, ...(isDone ? { text: "" } : { input: {} }) } },
    { type: "ping" },
    ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage: { input_tokens: null, output_tokens: 10 } },
    { type: "message_stop" },
  ];
  return { frames: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`) };
}

function geminiSays({ contents }: Json, isStreamed: boolean): Reply {
  const parts =
    contents.length > 1
      ? [{ text: "It has " }, { text: "shipped." }]
      : [{ functionCall: { name: TOOL.name, args: { number: 1042 } } }];
  const usageMetadata = { promptTokenCount: 20, candidatesTokenCount: 10, totalTokenCount: 30 };
  const chunk = (some, finishReason?) => ({ candidates: [{ content: { role: "model", parts: some }, finishReason }] });
  if (!isStreamed) return { json: { ...chunk(parts, "STOP"), usageMetadata } };
  return { frames: [...parts.map((part) => chunk([part])), { ...chunk([{ text: "" }], "STOP"), usageMetadata }] };
}

/** The calls that `talk` makes to a loopback service, as the tap would give them. */
export async function callsMadeBy(talk: (url: string) => Promise<unknown>): Promise<ModelCall[]> {
  const model = await startSupportModel();
  const calls: ModelCall[] = [];
  await using providers = await serve(({ path, json }) => {
    if (path.endsWith("/messages")) return anthropicSays(json);
    if (path.endsWith("/embeddings"))
      return { json: { data: [{ embedding: [1] }], model: "e", usage: { prompt_tokens: 7 } } };
    if (path.endsWith(":predict"))
      return { json: { predictions: [{ embeddings: { values: [1], statistics: { token_count: 7 } } }] } };
    if (/embed/i.test(path)) return { json: { embeddings: [{ values: [1] }] } };
    return geminiSays(json, path.includes(":stream"));
  });
  await using relay = await serve(async ({ method, path, query, headers, text: body }) => {
    const service = /completions$|responses$/.test(path) ? model.openAi : providers;
    const reply = await fetch(service.url + path, { method, body });
    const answer = {
      status: reply.status,
      contentType: String(reply.headers.get("content-type")),
      text: await reply.text(),
    };
    calls.push({ request: { method, url: new URL(`${relay.url}${path}?${query}`), headers, body }, answer });
    return { status: answer.status, headers: { "content-type": answer.contentType }, body: answer.text };
  });
  await talk(relay.url).finally(model.close);
  return calls;
}

export const openAiAt = (url, apiKey = "dummy") => new OpenAI({ baseURL: `${url}/v1`, apiKey, maxRetries: 0 });
export const googleAt = (baseUrl, vertexai = false) =>
  new GoogleGenAI({ vertexai, apiKey: "dummy", httpOptions: { baseUrl } });

async function withGoogle(client: GoogleGenAI, isStreamed: boolean) {
  const contents: Json[] = [{ role: "user", parts: [{ text: PROMPT }] }];
  const config = {
    systemInstruction: INSTRUCTION,
    temperature: 0.5,
    tools: [{ functionDeclarations: [{ ...TOOL, parametersJsonSchema: SCHEMA }] }],
  };
  const ask = async () => {
    const request = { model: "m", contents, config };
    const chunks = isStreamed
      ? await Array.fromAsync(await client.models.generateContentStream(request))
      : [await client.models.generateContent(request)];
    return chunks[0].candidates?.[0].content;
  };
  contents.push(await ask(), { role: "user", parts: [{ functionResponse: { name: TOOL.name, response: RESULT } }] });
  await ask();
}

/** In each SDK, an agent that looks an order up and then answers. */
const AGENTS = {
  async "chat completions"(url, isStreamed) {
    const { completions } = openAiAt(url).chat;
    const messages: Json[] = [
      { role: "system", content: INSTRUCTION },
      { role: "user", content: PROMPT },
    ];
    const request: Json = {
      model: "m",
      temperature: 0.5,
      messages,
      tools: [{ type: "function", function: { ...TOOL, parameters: SCHEMA } }],
    };
    const ask = async (): Promise<Json> =>
      isStreamed ? completions.stream(request).finalChatCompletion() : completions.create(request);
    const { message } = (await ask()).choices[0];
    messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: JSON.stringify(RESULT) });
    await ask();
  },
  async responses(url, isStreamed) {
    const input: Json[] = [{ role: "user", content: [{ type: "input_text", text: PROMPT }] }];
    const request: Json = {
      model: "m",
      temperature: 0.5,
      instructions: INSTRUCTION,
      input,
      tools: [{ type: "function", ...TOOL, parameters: SCHEMA }],
    };
    const ask = async (): Promise<Json> => {
      const given: Json = await openAiAt(url).responses.create({ ...request, stream: isStreamed });
      return isStreamed ? (await Array.fromAsync<Json>(given)).at(-1).response : given;
    };
    const [call] = (await ask()).output;
    input.push(call, { type: "function_call_output", call_id: call.call_id, output: JSON.stringify(RESULT) });
    await ask();
  },
  async anthropic(baseURL, isStreamed) {
    const client = new Anthropic({ baseURL, apiKey: "dummy", maxRetries: 0 }).messages;
    const messages: Json[] = [{ role: "user", content: PROMPT }];
    const request: Json = {
      model: "m",
      temperature: 0.5,
      max_tokens: 99,
      system: [{ type: "text", text: INSTRUCTION }],
      messages,
      tools: [{ ...TOOL, input_schema: SCHEMA }],
    };
    const ask = async (): Promise<Json> =>
      isStreamed ? client.stream(request).finalMessage() : client.create(request);
    const { content } = await ask();
    const result = {
      type: "tool_result",
      tool_use_id: content[0].id,
      content: [{ type: "text", text: JSON.stringify(RESULT) }],
    };
    messages.push({ role: "assistant", content }, { role: "user", content: [result] });
    await ask();
  },
  gemini: (url, isStreamed) => withGoogle(googleAt(url), isStreamed),
  vertex: (url, isStreamed) => withGoogle(googleAt(url, true), isStreamed),
};

/** The two calls of each agent, streamed and not. */
export async function realCalls(): Promise<[string, ModelCall[]][]> {
  const all: [string, ModelCall[]][] = [];
  for (const [name, agent] of Object.entries(AGENTS))
    for (const isStreamed of [false, true])
      all.push([isStreamed ? `${name}, streamed` : name, await callsMadeBy((url) => agent(url, isStreamed))]);
  return all;
}

export const requestTo = (path: string, body: unknown): ModelRequest => ({
  method: "POST",
  url: new URL(path, "https://models.example"),
  headers: {},
  body: typeof body === "string" ? body : JSON.stringify(body),
});

export const callTo = (path: string, body: unknown, answer: unknown, status = 200): ModelCall => ({
  request: requestTo(path, body),
  answer: {
    status,
    contentType: "application/json",
    text: typeof answer === "string" ? answer : JSON.stringify(answer),
  },
});

export const CHAT = "/v1/chat/completions";
export const system = (content) => ({ role: "system", content });
export const user = (content) => ({ role: "user", content });
export const says = (content) => ({ role: "assistant", content });
export const told = (tool_call_id, content) => ({ role: "tool", tool_call_id, content });
export const asks = (id, name, args = {}) => ({
  role: "assistant",
  tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }],
});

/** A chat completion of 30 tokens, by a model that has one tool. */
export const chatCall = (messages, message, { finish_reason = "stop", ...settings }: Json = {}): ModelCall =>
  callTo(
    CHAT,
    { model: "m", messages, tools: [{ type: "function", function: { name: "refund" } }], ...settings },
    { choices: [{ message, finish_reason }], usage: { prompt_tokens: 20, completion_tokens: 10 } },
  );
