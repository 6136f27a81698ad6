// How the model services and frameworks report tokens.
import { isObject, type JsonObject } from "../model/content.ts";
import type { Counts } from "../model/usage.ts";

const count = (given: unknown): number => (Number.isSafeInteger(given) && Number(given) > 0 ? Number(given) : 0);
const inner = (given: unknown): JsonObject => (isObject(given) ? given : {});

function withCached(counts: Counts, read: number, written = 0): Counts {
  const cached_input_tokens = Math.min(read, counts.input_tokens);
  const cache_write_tokens = Math.min(written, counts.input_tokens - cached_input_tokens);
  return { ...counts, ...(read > 0 && { cached_input_tokens }), ...(written > 0 && { cache_write_tokens }) };
}

/** Reads Gemini's `usageMetadata`, which ADK passes on unchanged. Thinking is billed as output. */
export function geminiCounts(metadata: unknown): Counts {
  const given = inner(metadata);
  const input = count(given.promptTokenCount) + count(given.toolUsePromptTokenCount);
  const output = count(given.candidatesTokenCount) + count(given.thoughtsTokenCount);
  const counts = {
    calls: 1,
    input_tokens: input,
    output_tokens: Math.max(output, count(given.totalTokenCount) - input),
  };
  return withCached(counts, count(given.cachedContentTokenCount));
}

/** Reads a `usage` in OpenAI's, Anthropic's, LangChain's or Vercel's words. Only Anthropic leaves cached tokens out of the input. */
export function chatCounts(usage: unknown): Counts | undefined {
  const given = inner(usage);
  const input = given.input_tokens ?? given.prompt_tokens ?? given.inputTokens;
  const output = given.output_tokens ?? given.completion_tokens ?? given.outputTokens;
  if (typeof input !== "number" || typeof output !== "number") return undefined;
  const read = count(given.cache_read_input_tokens);
  const written = count(given.cache_creation_input_tokens);
  // A gateway that speaks OpenAI's words has added them to `prompt_tokens` already.
  const leftOut = given.input_tokens === undefined ? 0 : read + written;
  const details = inner(
    given.prompt_tokens_details ?? given.input_tokens_details ?? given.input_token_details ?? given.inputTokenDetails,
  );
  const counts = { calls: count(given.calls ?? given.requests), input_tokens: input + leftOut, output_tokens: output };
  return withCached(
    counts,
    read || count(details.cached_tokens ?? details.cache_read ?? details.cacheReadTokens ?? given.cachedInputTokens),
    written || count(details.cache_write_tokens ?? details.cache_creation ?? details.cacheWriteTokens),
  );
}
