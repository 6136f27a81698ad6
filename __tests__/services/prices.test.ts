import { expect, test } from "vitest";
import { addUsage, noUsage } from "../../src/model/usage.ts";
import { loadPrices } from "../../src/services/prices.ts";
import { chatCounts } from "../../src/services/token-counts.ts";

const priceOf = await loadPrices();
const CALL = { calls: 1, input_tokens: 100_000, output_tokens: 0 };

test.each([
  ["global.anthropic.claude-sonnet-4-5-20250929-v1:0", 0.3],
  ["bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0", 0.33],
  ["amazon.nova-pro-v1:0", 0.08],
  ["claude-sonnet-4-5@20250929", 0.3],
  ["openrouter/openai/gpt-4o", 0.25],
  ["mistral-nemo", 0.015],
  ["mistral/mistral-nemo", 0.015],
])("100,000 tokens to %s cost $%d", (model, usd) => {
  expect(priceOf(model, CALL)).toBeCloseTo(usd, 6);
});

test.each([
  ...["deepseek-r1:8b", "deepseek-r1", "deepseek-ai/DeepSeek-R1-Distill-Llama-8B", "gpt-oss-20b", "gpt-oss:20b"],
  ...["ollama/mistral-nemo", "mistral-nemo:latest", "local/mistral/mistral-nemo", "us.acme.unknown-v1:0"],
])("%s has no price", (model) => {
  expect(priceOf(model, CALL)).toBeUndefined();
});

test.each([
  { input_tokens: 0, output_tokens: 0, cache_creation_input_tokens: 50_000 },
  { prompt_tokens: 50_000, completion_tokens: 0, cache_creation_input_tokens: 50_000 },
  { prompt_tokens: 50_000, completion_tokens: 0, prompt_tokens_details: { cache_write_tokens: 50_000 } },
  { input_tokens: 50_000, output_tokens: 0, input_token_details: { cache_creation: 50_000 } },
  { inputTokens: 50_000, outputTokens: 0, inputTokenDetails: { cacheWriteTokens: 50_000 } },
])("the cache write in %j costs a quarter more than other input", (usage) => {
  const total = noUsage();
  for (const _ of [1, 2]) addUsage(total, chatCounts(usage));
  expect(priceOf("claude-sonnet-4-5", total)).toBeCloseTo(0.375, 6);
});
