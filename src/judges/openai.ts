import type {
  ChatCompletion,
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming as Request,
} from "openai/resources/chat/completions";
import { toSnake } from "../model/casing.ts";
import { type JsonObject, type Part, textOf } from "../model/content.ts";
import { kindOf, messageOf } from "../model/failure.ts";
import { noUsage } from "../model/usage.ts";
import { isLoopback } from "../runtime/http.ts";
import { CLOSED_MODEL } from "../services/prices.ts";
import { chatCounts } from "../services/token-counts.ts";
import { accessTo, ORIGINS } from "./access.ts";
import { asPlainText, base64Of } from "./blocks.ts";
import { cutPromptFlaw } from "./cut-prompt.ts";
import { CUT_OFF, type ModelReply, type ModelRequest, type Provider, sdkOptions, unwrapped } from "./model.ts";
import { schemaInWords, withoutBounds } from "./schemas.ts";

const AUDIO_FORMATS = new Map<string, "wav" | "mp3">([
  ["audio/wav", "wav"],
  ["audio/mp3", "mp3"],
  ["audio/mpeg", "mp3"],
]);

/** Where servers that speak this API differ. Each says so only by refusing a request, and naming the parameter. */
interface Dialect {
  tokenLimit: "max_tokens" | "max_completion_tokens";
  format: "json_schema" | "json_object";
}

function toContentPart(part: Part): ChatCompletionContentPart {
  const { inline_data: inline, file_data: file } = part;
  // The API takes no text files.
  const text = asPlainText(part);
  if (text !== undefined) return { type: "text", text };
  const type = inline?.mime_type ?? file?.mime_type ?? "";
  const url = inline ? `data:${type};base64,${base64Of(part)}` : (file?.file_uri ?? "");
  if (type.startsWith("image/")) return { type: "image_url", image_url: { url } };
  const format = AUDIO_FORMATS.get(type);
  if (inline && format) return { type: "input_audio", input_audio: { data: base64Of(part), format } };
  if (inline) return { type: "file", file: { filename: `attachment.${type.split("/")[1] ?? "bin"}`, file_data: url } };
  throw new Error(`provider openai cannot fetch the file ${url}; put it in the case as inline_data`);
}

function toRequest({ model, system, parts, schema, settings }: ModelRequest, dialect: Dialect): Request {
  const { max_output_tokens, ...rest } = toSnake(settings) as JsonObject;
  const isPlain = parts.every((part) => part.text !== undefined);
  const content = isPlain ? parts.map((part) => part.text).join("") : parts.map(toContentPart);
  const isLoose = schema && dialect.format === "json_object";
  const instruction = [system, isLoose && schemaInWords(schema)].filter(Boolean).join("\n\n");
  const strict = schema && { name: "verdict", strict: true, schema: withoutBounds(schema) };
  return {
    [dialect.tokenLimit]: max_output_tokens,
    ...rest,
    model,
    messages: [...(instruction ? [{ role: "system" as const, content: instruction }] : []), { role: "user", content }],
    response_format: isLoose ? { type: "json_object" } : strict && { type: "json_schema", json_schema: strict },
  };
}

/** The dialect that a refusal asks for, if it is one that the request did not use. Each changes only once. */
function dialectAfter(refusal: string, sent: Request): Partial<Dialect> | undefined {
  if (sent.max_tokens !== undefined && refusal.includes("max_completion_tokens") && !("max_completion_tokens" in sent))
    return { tokenLimit: "max_completion_tokens" };
  const isAboutFormat = /response_format|json_schema|json_object/.test(refusal);
  return sent.response_format?.type === "json_schema" && isAboutFormat ? { format: "json_object" } : undefined;
}

function flawOf(choice: ChatCompletion.Choice | undefined): ModelReply["flaw"] {
  const finish: string | undefined = choice?.finish_reason;
  if (choice?.message?.refusal) return { reason: `the model refused (${choice.message.refusal})`, retry: true };
  if (finish === "length") return { reason: CUT_OFF, retry: true };
  if (finish === "error" || finish === "abort") return { reason: `the model stopped early (${finish})`, retry: true };
  return finish === "content_filter" ? { reason: "the answer was blocked (content_filter)", retry: false } : undefined;
}

function answerText(message: ChatCompletion.Choice["message"] | undefined): string {
  // We offer no tool, so a call is a gateway's way of getting JSON from a model that has no other.
  const [call, ...others] = message?.tool_calls ?? [];
  const args: unknown = call && "function" in call && others.length === 0 && call.function.arguments;
  if (args) return typeof args === "string" ? args : JSON.stringify(args);
  // Some servers answer with a list of blocks, among them the model's thinking.
  const content: string | Part[] = message?.content ?? "";
  return Array.isArray(content) ? textOf({ parts: content }) : content;
}

export const openai: Provider = {
  async connect(settings, home, runtime) {
    const access = accessTo("OPENAI", settings, home, runtime.secrets);
    const { baseURL } = access;
    const { OpenAI } = await import("openai");
    const client = new OpenAI({ ...sdkOptions(runtime), ...access });
    const usual: Dialect = {
      tokenLimit: !baseURL || new URL(baseURL).origin === ORIGINS.OPENAI ? "max_completion_tokens" : "max_tokens",
      format: "json_schema",
    };
    const dialects = new Map<string, Dialect>();

    async function complete(request: ModelRequest, signal: AbortSignal): Promise<ChatCompletion> {
      const { model } = request;
      const sent = toRequest(request, dialects.get(model) ?? usual);
      try {
        return await unwrapped(client.chat.completions.create(sent, { signal }), model, OpenAI);
      } catch (error) {
        const other = kindOf(error) === "crash" ? dialectAfter(messageOf(error), sent) : undefined;
        if (!other) throw error;
        dialects.set(model, { ...usual, ...dialects.get(model), ...other });
        return complete(request, signal);
      }
    }

    return {
      endpoint: `openai ${baseURL ?? ""}`,
      async generate(request, signal) {
        const completion = await complete(request, signal);
        const choice = completion?.choices?.[0];
        const usage = { ...(chatCounts(completion?.usage) ?? noUsage()), calls: 1 };
        const prompt = (request.system ?? "") + textOf({ parts: request.parts });
        const flaw = cutPromptFlaw(prompt, usage.input_tokens) ?? flawOf(choice);
        // A closed model cannot run here, so a loopback server for one is a proxy.
        const isLocal = Boolean(baseURL && isLoopback(new URL(baseURL))) && !CLOSED_MODEL.test(request.model);
        return { text: answerText(choice?.message), usage, flaw, isLocal };
      },
    };
  },
};
