import { type Json, type Reply, type Request, type Script, serve } from "./server.ts";
import { pieceOf, toyVerdict } from "./toy-judge.ts";
import { textOf, toyParts } from "./toy-model.ts";

export interface OpenAiCall extends Request {
  model: string;
  /** A judge asks for JSON; anything else is taken to be an agent. */
  role: "judge" | "agent";
  instruction: string;
  /** The text of every message but the instruction. */
  prompt: string;
  schema: Json;
  /** The unescaped text of a block of the prompt, such as `response`. */
  piece(name: string): string | undefined;
}

/** Stands in for an OpenAI-compatible chat endpoint under `baseUrl`. `script` sees each call first. */
export async function startOpenAi(script?: Script<OpenAiCall>) {
  const server = await serve(async (request) => {
    if (!request.path.endsWith("/v1/chat/completions"))
      return openAiError(404, `Nothing is served at ${request.path}.`);
    const call = describe(request);
    openAi.calls.push(call);
    return (await openAi.script?.(call)) ?? answer(call);
  });
  const openAi = Object.assign(server, { script, calls: [] as OpenAiCall[], baseUrl: `${server.url}/v1` });
  return openAi;
}

/** A completion: a string is its text, and anything else is sent as JSON text. `message` adds or replaces fields. */
export function openAiSays(said: unknown, finishReason = "stop", message: object = {}): Reply {
  const content = typeof said === "string" ? said : JSON.stringify(said);
  return {
    json: {
      id: "chatcmpl-1",
      object: "chat.completion",
      choices: [{ index: 0, message: { role: "assistant", content, ...message }, finish_reason: finishReason }],
      usage: { prompt_tokens: 20, completion_tokens: 10, total_tokens: 30 },
    },
  };
}

export function openAiError(status: number, message: string, code: string | null = null): Reply {
  return { status, json: { error: { message, type: code ?? "invalid_request_error", code } } };
}

const isInstruction = (message: Json) => message.role === "system" || message.role === "developer";
const partsOf = ({ content }: Json): Json[] => (typeof content === "string" ? [{ text: content }] : (content ?? []));
const allText = (messages: Json[]) => messages.map((message) => textOf(partsOf(message))).join("\n");

function describe(request: Request): OpenAiCall {
  const { model, messages, response_format: format } = request.json;
  const prompt = allText(messages.filter((message: Json) => !isInstruction(message)));
  return {
    ...request,
    model,
    role: format?.type?.startsWith("json") ? "judge" : "agent",
    instruction: allText(messages.filter(isInstruction)),
    prompt,
    schema: format?.json_schema?.schema,
    piece: (name) => pieceOf(prompt, name),
  };
}

function answer(call: OpenAiCall): Reply {
  if (call.role === "judge") return openAiSays(toyVerdict(call.prompt, call.schema));
  const contents = call.json.messages.map((message: Json) => ({
    parts: message.role === "tool" ? [{ functionResponse: { response: message.content } }] : partsOf(message),
  }));
  const tools = (call.json.tools ?? []).map((tool: Json) => tool.function);
  const [{ text, functionCall }] = toyParts(call.instruction, contents, tools);
  if (!functionCall) return openAiSays(text);
  const called = { name: functionCall.name, arguments: JSON.stringify(functionCall.args) };
  return openAiSays("", "tool_calls", {
    content: null,
    tool_calls: [{ id: "call_1", type: "function", function: called }],
  });
}
