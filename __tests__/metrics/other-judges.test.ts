import { describe, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { configsInDocs } from "../support/docs.ts";
import { openAiError, openAiSays, startOpenAi } from "../support/openai.ts";
import { inTurn, serve } from "../support/server.ts";
import { configOf, grade, projectOf, traced } from "./grading.ts";

const TRACES = [traced("It is Paris.")];
const FINE = { explanation: "Fine.", score: 5 };
const judgedBy = (judge) => configOf(["fluency"], { thresholds: { fluency: 4 }, gate: { retry_s: 2, judge } });
const local = ({ baseUrl }, more = {}) => judgedBy({ provider: "openai", model: "tiny", base_url: baseUrl, ...more });
const hasBounds = (schema) => /"(?:minimum|maximum|maxItems|minLength)"/.test(JSON.stringify(schema));

describe("provider anthropic", () => {
  const says = (said, stop_reason = "end_turn") => ({
    json: {
      type: "message",
      role: "assistant",
      content: [
        { type: "thinking", thinking: '{"score":1}' },
        { type: "text", text: JSON.stringify(said) },
      ],
      stop_reason,
      usage: { input_tokens: 10, cache_read_input_tokens: 900, cache_creation_input_tokens: 90, output_tokens: 5 },
    },
  });
  const refuses = (status, type, message, headers) => ({
    status,
    headers,
    json: { type: "error", error: { type, message } },
  });
  const CLAUDE = judgedBy({ provider: "anthropic", model: "claude-sonnet-5-5" });
  const envFor = ({ url }) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "sk-ant-dummy-key",
    GEMINI_API_KEY: undefined,
  });

  test("judges text and images with a schema that Claude takes, and counts cached tokens", async () => {
    await using api = await serve(() => says(FINE));
    const prompt = {
      role: "user",
      parts: [{ text: "What is it?" }, { inline_data: { mime_type: "image/png", data: "-_8=" } }],
    };
    const run = await grade(CLAUDE, [traced("A dot.", { prompt })], { env: envFor(api), spawned: true });
    expect(run.scores("fluency")).toEqual([5]);
    const [{ path, headers, json }] = api.requests;
    expect([path, headers.authorization, json.max_tokens, json.temperature]).toEqual([
      "/v1/messages",
      "Bearer sk-ant-dummy-key",
      16_000,
      undefined,
    ]);
    expect(json.messages[0].content).toContainEqual({
      type: "image",
      source: { type: "base64", media_type: "image/png", data: "+/8=" },
    });
    const { schema } = json.output_config.format;
    expect([hasBounds(schema), schema.properties.score.enum]).toEqual([false, [1, 2, 3, 4, 5]]);
    expect(run.results.gate.usage.judge).toMatchObject({
      input_tokens: 1000,
      cached_input_tokens: 900,
      usd: expect.any(Number),
    });
  });

  test("rides out overload, and takes no score from an answer that is cut off, refused or off the scale", async () => {
    const busy = [
      refuses(529, "overloaded_error", "Overloaded"),
      refuses(429, "rate_limit_error", "Slow", { "retry-after": "0" }),
    ];
    await using api = await serve(
      inTurn(...busy, says(FINE, "max_tokens"), says(FINE, "refusal"), says({ ...FINE, score: 9 })),
    );
    const run = await grade(CLAUDE, TRACES, { env: envFor(api) });
    expect([run.scores("fluency"), api.requests.length]).toEqual([[null], 5]);
  });

  test.each([
    [refuses(401, "authentication_error", "invalid x-api-key"), "check the credentials"],
    [refuses(400, "invalid_request_error", "Your credit balance is too low"), "billing"],
    [refuses(404, "not_found_error", "model: claude"), "the model's name"],
  ])("stops the run on %j", async (reply, advice) => {
    await using api = await serve(() => reply);
    expect((await grade(CLAUDE, TRACES, { env: envFor(api) })).results.gate.stopped).toContain(advice);
  });

  test("needs a key, which does not go to a host that the config names", async () => {
    expect((await grade(CLAUDE, TRACES, { env: { ANTHROPIC_BASE_URL: undefined } })).output).toContain(
      "Set ANTHROPIC_API_KEY",
    );
    await using api = await serve(() => says(FINE));
    await grade(judgedBy({ ...CLAUDE.gate.judge, base_url: api.url }), TRACES, {
      env: { ...envFor(api), ANTHROPIC_CUSTOM_HEADERS: "X-Pass: one:two" },
    });
    expect([api.requests[0].headers.authorization, api.requests[0].headers["x-pass"]]).toEqual([
      "Bearer none",
      undefined,
    ]);
  });
});

describe("the recipes in the docs", () => {
  const ENV = {
    AZURE_OPENAI_API_KEY: "azure-key-1",
    AWS_BEARER_TOKEN_BEDROCK: "aws-key-1",
    OPENROUTER_API_KEY: "router-key-1",
    OPENAI_API_KEY: "not-for-them",
  };

  test.each([
    ["azure.com", "/openai/v1", { "api-key": "azure-key-1" }],
    ["amazonaws.com", "/openai/v1", { authorization: "Bearer aws-key-1" }],
    ["openrouter.ai", "/api/v1", { authorization: "Bearer router-key-1" }],
    [":11434", "/v1", { authorization: "Bearer none" }],
  ])("for %s work, with the host changed to a stand-in", async (host, prefix, credentials) => {
    await using server = await startOpenAi(({ schema }) =>
      hasBounds(schema) ? openAiError(400, "No bounds.") : openAiSays(FINE),
    );
    const { judge } = configsInDocs.find(({ value }) => value.gate?.judge?.base_url?.includes(host)).value.gate;
    const base_url = judge.base_url.replace(/^https?:\/\/[^/]+/, server.url);
    const run = await grade(judgedBy({ ...judge, base_url }), TRACES, { env: ENV });
    const [{ path, headers }] = server.calls;
    expect([run.scores("fluency"), path]).toEqual([[5], `${prefix}/chat/completions`]);
    expect({ authorization: headers.authorization, "api-key": headers["api-key"] }).toEqual(credentials);
  });
});

describe("variables under gate.judge", () => {
  const named = (name) => `\${${name}}`;

  test("are filled in, and a header's is hidden", async () => {
    await using server = await startOpenAi(({ headers }) =>
      openAiSays({ ...FINE, explanation: `Saw ${headers["x-team"]}` }),
    );
    const judge = {
      provider: "openai",
      model: named("MODEL:-tiny"),
      base_url: `${named("HOST_URL")}/v1`,
      headers: { "x-team": named("TEAM") },
    };
    const run = await grade(judgedBy(judge), TRACES, { env: { HOST_URL: server.url, TEAM: "plain-but-private" } });
    expect([server.calls[0].model, run.results.gate.metrics[0].judge_model, run.reasons("fluency")]).toEqual([
      "tiny",
      "tiny",
      ["Saw ***"],
    ]);
  });

  test("that have no value are named before any call", async () => {
    await using server = await startOpenAi();
    const run = await grade(local(server, { headers: { "api-key": named("ABSENT") } }), TRACES, {
      env: { ABSENT: "" },
    });
    expect([run.code, server.calls, run.output]).toEqual([1, [], expect.stringContaining("Set ABSENT.")]);
  });

  test("may be one that the agent is not given", async () => {
    await using server = await startOpenAi(() => openAiSays(FINE));
    const dir = projectOf(local(server, { api_key_env: "GITHUB_TOKEN" }), TRACES);
    const run = await runAction(dir, { traces: "traces.json" }, { env: { GITHUB_TOKEN: "the-jobs-own-token" } });
    expect([run.outputs.result, server.calls[0].headers.authorization]).toEqual(["pass", "Bearer the-jobs-own-token"]);
  });
});

describe("an OpenAI-compatible server", () => {
  const verdict = JSON.stringify(FINE);

  test.each([
    [`<think>Is {"score":1} fair? No.</think>\n${verdict}`, 5],
    [`Hmm, let me see.\n</think>\n\`\`\`json\n${verdict}\n\`\`\``, 5],
    [`<reasoning>Fine.</reasoning>${verdict}`, 5],
    [JSON.stringify({ explanation: 'It said </think>{"score":1}', score: 5 }), 5],
    [`<think>I would say ${verdict}`, null],
  ])("that answers %j gives %s", async (text, score) => {
    await using server = await startOpenAi(() => openAiSays(text));
    expect((await grade(local(server), TRACES)).scores("fluency")).toEqual([score]);
  });

  test("that has only json_object and max_completion_tokens is asked so from then on", async () => {
    await using server = await startOpenAi(({ json, instruction }) => {
      if (json.max_tokens)
        return openAiError(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.");
      if (json.response_format.type !== "json_object")
        return openAiError(400, "This response_format type is unavailable now");
      return openAiSays(json.max_completion_tokens === 64 && instruction.includes('"score"') ? FINE : "no");
    });
    const config = local(server, { generation_config: { max_output_tokens: 64 } });
    const run = await grade(config, [traced("One."), traced("Two."), traced("Three.")], { args: ["--qps", "1"] });
    expect([run.scores("fluency"), server.calls.length]).toEqual([[5, 5, 5], 5]);
  });

  test("that refuses every format is not asked for ever", async () => {
    await using server = await startOpenAi(() =>
      openAiError(400, "response_format and max_completion_tokens are unknown"),
    );
    const run = await grade(local(server, { generation_config: { max_output_tokens: 64 } }), TRACES);
    expect([run.scores("fluency"), server.calls.length]).toEqual([[null], 3]);
  });

  test.each([
    [2048, null],
    [4096, null],
    [3000, null],
    [5500, 5],
    [20, 5],
  ])("that read %i tokens of a prompt of 5,000 words gives %s", async (prompt_tokens, score) => {
    const { json } = openAiSays(FINE);
    await using server = await startOpenAi(() => ({
      json: { ...json, usage: { prompt_tokens, completion_tokens: 9 } },
    }));
    const run = await grade(local(server), [traced("word ".repeat(5000))]);
    expect([run.scores("fluency"), server.calls.length]).toEqual([[score], 1]);
    if (!score) expect(run.errors("fluency")[0]).toContain("cut the prompt short");
  });

  test("is obeyed in retry-after-ms", async () => {
    const headers = { "retry-after-ms": "10", "retry-after": "900" };
    await using server = await startOpenAi(inTurn({ ...openAiError(429, "Slow"), headers }, openAiSays(FINE)));
    expect((await grade(local(server), TRACES)).scores("fluency")).toEqual([5]);
  });

  test("stops the run with a 402, and fails one case with a 403 about its input", async () => {
    await using unpaid = await startOpenAi(() => openAiError(402, "Insufficient credits"));
    expect((await grade(local(unpaid), TRACES)).results.gate.stopped).toContain("billing");
    const flagged = {
      status: 403,
      json: { error: { code: 403, message: "Needs moderation", metadata: { flagged_input: "Rude." } } },
    };
    await using server = await startOpenAi((call) => (call.piece("response") === "Rude." ? flagged : openAiSays(FINE)));
    const run = await grade(local(server), [traced("Rude."), traced("Kind.")]);
    expect([run.scores("fluency"), run.results.gate.complete]).toEqual([[null, 5], true]);
  });
});
