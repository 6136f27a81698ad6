import { expect, test } from "vitest";
import { configOf, grade, traced } from "../metrics/grading.ts";
import { openAiError, openAiSays, startOpenAi } from "../support/openai.ts";

const FINE = { explanation: "Fine.", score: 5 };
const judgedBy = ({ baseUrl }, model = "tiny") =>
  configOf(["fluency"], {
    thresholds: { fluency: 4 },
    gate: { judge: { provider: "openai", model, base_url: baseUrl } },
  });

test.each([null, "Here is my verdict."])("a verdict in tool_calls is read, beside the content %j", async (content) => {
  const call = { id: "1", type: "function", function: { name: "json_tool_call", arguments: JSON.stringify(FINE) } };
  await using api = await startOpenAi(() => openAiSays("", "tool_calls", { content, tool_calls: [call] }));
  expect((await grade(judgedBy(api), [traced("Paris.")])).scores("fluency")).toEqual([5]);
});

test("a request that is larger than the quota is one case's error, and is sent once", async () => {
  const message = "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 45000.";
  await using api = await startOpenAi((call) =>
    call.piece("response") === "Long." ? openAiError(429, message, "rate_limit_exceeded") : openAiSays(FINE),
  );
  const run = await grade(judgedBy(api), [traced("Long."), traced("Short.")]);
  expect([run.code, run.scores("fluency"), api.calls.length]).toEqual([1, [null, 5], 2]);
});

test("an open model on this machine has no price, though its maker sells one of that name", async () => {
  await using api = await startOpenAi(() => openAiSays(FINE));
  const { usd, unpriced_tokens } = (await grade(judgedBy(api, "mistral-nemo"), [traced("Paris.")])).results.gate.usage
    .judge;
  expect([usd, unpriced_tokens]).toEqual([undefined, 30]);
});
