import type { Base64ImageSource, ContentBlockParam, Message } from "@anthropic-ai/sdk/resources/messages";
import { toSnake } from "../model/casing.ts";
import type { JsonObject, Part } from "../model/content.ts";
import { noUsage } from "../model/usage.ts";
import { chatCounts } from "../services/token-counts.ts";
import { accessTo } from "./access.ts";
import { asPlainText, base64Of } from "./blocks.ts";
import { CUT_OFF, type ModelReply, type Provider, sdkOptions, unwrapped } from "./model.ts";
import { withoutBounds } from "./schemas.ts";

/** The API must be given a limit. This leaves room for thinking. */
const DEFAULT_MAX_TOKENS = 16_000;

function toBlock(part: Part): ContentBlockParam {
  const { inline_data: inline, file_data: file } = part;
  const text = asPlainText(part);
  if (text !== undefined) return { type: "text", text };
  const type = inline?.mime_type ?? file?.mime_type ?? "";
  const linked = { type: "url", url: file?.file_uri ?? "" } as const;
  const given = <Type>(media_type: Type) =>
    inline ? { type: "base64" as const, media_type, data: base64Of(part) } : linked;
  if (type.startsWith("image/")) return { type: "image", source: given(type as Base64ImageSource["media_type"]) };
  if (type === "application/pdf") return { type: "document", source: given(type) };
  throw new Error(
    `provider anthropic takes text, images and PDF files, and the case has ${type || "a file of no type"}`,
  );
}

function flawOf({ stop_reason: stop }: Message): ModelReply["flaw"] {
  if (stop === "end_turn" || stop === "stop_sequence") return undefined;
  return { reason: stop === "max_tokens" ? CUT_OFF : `the model refused or stopped early (${stop})`, retry: true };
}

export const anthropic: Provider = {
  async connect(settings, home, runtime) {
    const access = accessTo("ANTHROPIC", settings, home, runtime.secrets);
    const { Anthropic } = await import("@anthropic-ai/sdk");
    const client = new Anthropic({ ...sdkOptions(runtime), ...access });

    return {
      endpoint: `anthropic ${access.baseURL ?? ""}`,
      async generate({ model, system, parts, schema, settings: given }, signal) {
        const { max_output_tokens = DEFAULT_MAX_TOKENS, output_config, ...rest } = toSnake(given) as JsonObject;
        const format = schema && { type: "json_schema" as const, schema: withoutBounds(schema) };
        const content = parts.filter(({ text }) => text !== "").map(toBlock);
        const request = {
          max_tokens: Number(max_output_tokens),
          ...rest,
          model,
          system,
          messages: [{ role: "user" as const, content }],
          output_config: format || output_config ? { ...(output_config as JsonObject), format } : undefined,
        };
        const message = await unwrapped(client.messages.create(request, { signal }), model, Anthropic);
        const text = (message.content ?? []).map((block) => (block.type === "text" ? block.text : "")).join("");
        return { text, usage: { ...(chatCounts(message.usage) ?? noUsage()), calls: 1 }, flaw: flawOf(message) };
      },
    };
  },
};
