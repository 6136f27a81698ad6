import type { ChatCompletion, ChatCompletionContentPart } from "openai/resources/chat/completions";
import { toSnake } from "../formats/casing.ts";
import { type JsonObject, type Part, textOf } from "../model/content.ts";
import { FailureError } from "../model/failure.ts";
import { fetchThrough } from "../runtime/http.ts";
import { block } from "./blocks.ts";
import { asFaultOnTheWay, CUT_OFF, type ModelReply, type Provider, refusedBy, throwIfErrorIn } from "./model.ts";

const AUDIO_FORMATS = new Map<string, "wav" | "mp3">([
  ["audio/wav", "wav"],
  ["audio/mp3", "mp3"],
  ["audio/mpeg", "mp3"],
]);

function toContentPart({ text, inline_data: inline, file_data: file }: Part): ChatCompletionContentPart {
  if (!inline && !file) return { type: "text", text: text ?? "" };
  const type = inline?.mime_type ?? file?.mime_type ?? "";
  // Python's SDK writes bytes in the URL-safe alphabet, which a data URL does not take.
  const data = inline && Buffer.from(inline.data ?? "", "base64").toString("base64");
  const url = inline ? `data:${type};base64,${data}` : (file?.file_uri ?? "");
  if (type.startsWith("image/")) return { type: "image_url", image_url: { url } };
  const format = AUDIO_FORMATS.get(type);
  if (data && format) return { type: "input_audio", input_audio: { data, format } };
  // The API takes no text files.
  if (inline && /^text\/|json$/.test(type))
    return { type: "text", text: block("attachment", Buffer.from(data ?? "", "base64").toString()) };
  if (inline) return { type: "file", file: { filename: `attachment.${type.split("/")[1] ?? "bin"}`, file_data: url } };
  throw new Error(`provider openai cannot fetch the file ${url}; put it in the case as inline_data`);
}

function flawOf(choice: ChatCompletion.Choice | undefined): ModelReply["flaw"] {
  const finish: string | undefined = choice?.finish_reason;
  if (choice?.message?.refusal) return { reason: `the model refused (${choice.message.refusal})`, retry: true };
  if (finish === "length") return { reason: CUT_OFF, retry: true };
  if (finish === "error" || finish === "abort") return { reason: `the model stopped early (${finish})`, retry: true };
  return finish === "content_filter" ? { reason: "the answer was blocked (content_filter)", retry: false } : undefined;
}

/** Some servers answer with a list of blocks, among them the model's thinking. */
const answerText = (content: string | Part[] | null | undefined): string =>
  Array.isArray(content) ? textOf({ parts: content }) : (content ?? "");

export const openai: Provider = {
  // Reasoning models refuse a temperature.
  steadySettings: {},

  async connect(settings, { env }, { http, secrets }) {
    const baseURL = settings.base_url ?? (env.OPENAI_BASE_URL || undefined);
    const variable = settings.api_key_env ?? "OPENAI_API_KEY";
    // OpenAI's key is not for another host, unless the config names it.
    const isOtherHost = settings.base_url && !`${baseURL}/`.startsWith("https://api.openai.com/");
    const apiKey = isOtherHost && !settings.api_key_env ? undefined : env[variable]?.trim();
    if (!apiKey && (settings.api_key_env || !baseURL))
      throw new FailureError("judge", "no-credentials", `The judge has no credentials. Set ${variable}.`);
    secrets.add(apiKey);
    const { OpenAI } = await import("openai");
    // Deadlines and retries are ours.
    const client = new OpenAI({
      baseURL,
      apiKey: apiKey || "none",
      maxRetries: 0,
      timeout: 2 ** 31 - 1,
      logLevel: "off",
      fetch: fetchThrough((url, request) => http.send(url, request)),
    });
    const asFailure = (error: unknown, model: string): unknown => {
      if (error instanceof OpenAI.APIConnectionTimeoutError)
        return new FailureError("judge", "unreachable", `the connection to the judge model ${model} timed out`);
      if (error instanceof OpenAI.APIConnectionError) return asFaultOnTheWay(model, error.cause);
      if (!(error instanceof OpenAI.APIError) || !error.status) return asFaultOnTheWay(model, error);
      const body = error.error ? JSON.stringify({ error: error.error }) : error.message;
      return refusedBy(model, error.status, body, error.headers?.get("retry-after"));
    };

    return {
      endpoint: `openai ${baseURL ?? ""}`,
      async generate({ model, system, parts, schema, settings: given }, signal) {
        const { max_output_tokens: max_tokens, ...rest } = toSnake(given) as JsonObject & {
          max_output_tokens?: number;
        };
        const isPlain = parts.every((part) => part.text !== undefined);
        const content = isPlain ? parts.map((part) => part.text).join("") : parts.map(toContentPart);
        const completion = await client.chat.completions
          .create(
            {
              max_tokens,
              ...rest,
              model,
              messages: [...(system ? [{ role: "system" as const, content: system }] : []), { role: "user", content }],
              response_format: schema && {
                type: "json_schema",
                json_schema: { name: "verdict", strict: true, schema },
              },
            },
            { signal },
          )
          .catch((error: unknown) => Promise.reject(asFailure(error, model)));
        throwIfErrorIn(completion, model);
        const choice = completion?.choices?.[0];
        const { prompt_tokens = 0, completion_tokens = 0 } = completion?.usage ?? {};
        const usage = { calls: 1, input_tokens: prompt_tokens, output_tokens: completion_tokens };
        return { text: answerText(choice?.message?.content), usage, flaw: flawOf(choice) };
      },
    };
  },
};
