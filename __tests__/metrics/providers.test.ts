import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DUMMY_KEY, geminiError, startGemini } from "../support/gemini.ts";
import { openAiError, openAiSays, startOpenAi } from "../support/openai.ts";
import { makeProject } from "../support/project.ts";
import { inTurn, serve } from "../support/server.ts";
import { configOf, grade, traced } from "./grading.ts";
import { literalAnswer } from "./literal-judge.ts";

const FLUENCY = configOf(["fluency"]);
const TRACES = [traced("It is Paris.", { reference: "Paris" }), traced("Lyon.", { reference: "Paris" })];

/** A credentials file as google-github-actions/auth writes it, which trades one token for another at `tokenUrl`. */
function credentialsFor(tokenUrl: string) {
  const dir = makeProject({ "subject.txt": "subject-token" });
  const credentials = {
    type: "external_account",
    audience: "test-pool",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: `${tokenUrl}/token`,
    cloud_resource_manager_url: `${tokenUrl}/projects/`,
    credential_source: { file: join(dir, "subject.txt") },
  };
  return { GOOGLE_APPLICATION_CREDENTIALS: join(makeProject({ "account.json": credentials }), "account.json") };
}

describe("Gemini", () => {
  test.each([
    ["a key selects the Gemini API", {}, [], "gemini", DUMMY_KEY],
    ["GOOGLE_API_KEY beats GEMINI_API_KEY", { GOOGLE_API_KEY: "other-key" }, [], "gemini", "other-key"],
    ["a key works on Vertex", { GOOGLE_GENAI_USE_VERTEXAI: "True" }, [], "vertex", DUMMY_KEY],
    [
      "the newer switch wins",
      { GOOGLE_GENAI_USE_VERTEXAI: "1", GOOGLE_GENAI_USE_ENTERPRISE: "false" },
      [],
      "gemini",
      DUMMY_KEY,
    ],
    [
      "--gemini-api-key beats the environment",
      { GOOGLE_GENAI_USE_ENTERPRISE: "true", GOOGLE_CLOUD_PROJECT: "shop", GOOGLE_API_KEY: "old-key" },
      ["--gemini-api-key", "flag-key"],
      "gemini",
      "flag-key",
    ],
  ])("%s", async (_, env, args, backEnd, key) => {
    await using judge = await startGemini();
    const run = await grade(FLUENCY, TRACES, { env: { ...judge.env, ...env }, args });
    expect(run.scores("fluency")).toEqual([5, 2]);
    expect(judge.calls[0]).toMatchObject({ backEnd, model: "gemini-3.8-flash", headers: { "x-goog-api-key": key } });
  });

  test("a project selects Vertex, with a token from the credentials file that is never shown", async () => {
    await using tokens = await serve(() => ({ json: { access_token: "derived-access-token", expires_in: 3600 } }));
    await using judge = await startGemini((call) =>
      call.piece("response") === "Lyon." ? { status: 400, body: `Bad: ${call.headers.authorization}` } : undefined,
    );
    const env = { ...judge.env, ...credentialsFor(tokens.url) };
    const run = await grade(FLUENCY, TRACES, {
      env,
      args: ["--project", "shop", "--location", "europe-west4"],
      spawned: true,
    });
    expect(run.scores("fluency")).toEqual([5, null]);
    expect(run.errors("fluency")[1]).toContain("Bad: Bearer ***");
    const [{ path, headers }] = judge.calls;
    expect(path).toContain("/projects/shop/locations/europe-west4/publishers/google/models/gemini-3.8-flash:");
    expect([headers.authorization, headers["x-goog-api-key"]]).toEqual(["Bearer derived-access-token", undefined]);
    expect(tokens.requests.map((request) => request.path)).toEqual(["/token"]);
  });

  test.each([
    [{}, "/v1beta/"],
    [{ GOOGLE_GENAI_API_VERSION: "beta" }, "/v1beta/"],
    [{ GOOGLE_GENAI_API_VERSION: "beta", GOOGLE_GENAI_USE_VERTEXAI: "1" }, "/v1beta1/"],
    [{ GOOGLE_GENAI_API_VERSION: "v1" }, "/v1/"],
  ])("with %j, calls go to %s", async (env, prefix) => {
    await using judge = await startGemini();
    await grade(FLUENCY, TRACES, { env: { ...judge.env, ...env } });
    expect(judge.calls[0].path.slice(0, prefix.length)).toBe(prefix);
  });

  test("a region that lacks the model is never left unasked, and the judge can have a location of its own", async () => {
    await using tokens = await serve(() => ({ json: { access_token: "derived-access-token", expires_in: 3600 } }));
    await using judge = await startGemini(({ path }) =>
      path.includes("/global/") ? undefined : geminiError(404, "No such model."),
    );
    const given = {
      env: { ...judge.env, ...credentialsFor(tokens.url) },
      args: ["--project", "shop", "--location", "us-central1"],
    };
    expect((await grade(FLUENCY, TRACES, given)).results.gate.stopped).toContain("set gate.judge.location: global");
    expect(
      (await grade({ ...FLUENCY, gate: { judge: { location: "global" } } }, TRACES, given)).scores("fluency"),
    ).toEqual([5, 2]);
  });

  test("a token service that fails for a while is tried again", async () => {
    const faults = inTurn(...Array(5).fill({ end: "cut" }), ...Array(5).fill({ status: 503 }));
    await using tokens = await serve(
      () => faults() ?? { json: { access_token: "derived-access-token", expires_in: 3600 } },
    );
    await using judge = await startGemini();
    const run = await grade(FLUENCY, TRACES, {
      env: { ...judge.env, ...credentialsFor(tokens.url) },
      args: ["--project", "shop"],
    });
    expect(run.scores("fluency")).toEqual([5, 2]);
  });

  test("a region that is not served stops the run", async () => {
    const error = { code: 400, status: "FAILED_PRECONDITION", message: "User location is not supported." };
    await using judge = await startGemini(() => ({ status: 400, json: { error } }));
    expect((await grade(FLUENCY, TRACES, { env: judge.env })).results.gate.stopped).toContain("User location");
  });

  test.each([
    ["gemini-2.5-flash", 0],
    ["gemini-3.5-flash", 0],
    ["gemini-3.8-flash", undefined],
    ["gemini-flash-latest", undefined],
  ])("%s is sent the temperature %s", async (model, temperature) => {
    await using judge = await startGemini();
    await grade({ ...FLUENCY, gate: { judge: { model } } }, TRACES, { env: judge.env });
    expect(judge.calls[0].json.generationConfig.temperature).toBe(temperature);
  });

  test("credentials that the token service refuses stop the run", async () => {
    await using tokens = await serve(() => ({
      status: 400,
      json: { error: "invalid_target", error_description: "No pool." },
    }));
    await using judge = await startGemini();
    const run = await grade(FLUENCY, TRACES, {
      env: { ...judge.env, ...credentialsFor(tokens.url) },
      args: ["--project", "shop"],
    });
    expect(run.results.gate.stopped).toMatch(/check the credentials.*No pool/);
    expect([run.code, judge.calls.length]).toEqual([1, 0]);
  });

  test("absent credentials are one message, and computed metrics need none", async () => {
    const env = { GEMINI_API_KEY: " " };
    const judged = await grade(configOf(["fluency", "coherence"]), TRACES, { env });
    expect(judged.output.match(/The judge has no credentials\. Give gemini-api-key/g)).toHaveLength(1);
    expect([judged.code, judged.results]).toEqual([1, undefined]);
    const onVertex = await grade(FLUENCY, TRACES, {
      env: { GOOGLE_APPLICATION_CREDENTIALS: "gone.json" },
      args: ["--project", "shop"],
    });
    expect(onVertex.output).toContain("Vertex is selected, but the judge has no Google credentials");
    expect((await grade(configOf(["rouge_1"]), TRACES, { env })).scores("rouge_1")).toEqual([0.5, 0]);
  });
});

describe("provider openai", () => {
  const judgedBy = (server, metrics: unknown[], more = {}) =>
    configOf(metrics, {
      gate: { retry_s: 2, judge: { provider: "openai", model: "tiny", base_url: server.baseUrl, ...more } },
    });

  test("judges every kind of metric, with strict schemas and no Google key", async () => {
    await using judge = await startOpenAi((call) => openAiSays(literalAnswer(call)));
    const metrics = [
      "response_quality",
      "general_quality",
      "grounding",
      { name: "tone", prompt_template: "Reply: {response}" },
    ];
    const config = judgedBy(judge, metrics, { api_key_env: "JUDGE_KEY", generation_config: { maxOutputTokens: 64 } });
    const traces = TRACES.map((trace) => ({ ...trace, context: "It is Paris." }));
    const run = await grade(config, traces, { env: { GEMINI_API_KEY: undefined, JUDGE_KEY: "gateway-key" } });
    expect(run.table()).toEqual({
      response_quality: [5, 2],
      general_quality_v1: [1, 0],
      grounding_v1: [1, 0],
      tone: [5, 2],
    });
    expect(run.results.gate.usage.judge).toMatchObject({ calls: 9, input_tokens: 180, output_tokens: 90 });
    for (const { json, headers, schema } of judge.calls) {
      expect([json.model, json.max_tokens, headers.authorization]).toEqual(["tiny", 64, "Bearer gateway-key"]);
      expect(schema).toMatchObject({ additionalProperties: false, required: Object.keys(schema.properties) });
    }
  });

  test("OPENAI_API_KEY goes to OPENAI_BASE_URL, and not to a host that a config names", async () => {
    await using judge = await startOpenAi();
    const env = { OPENAI_API_KEY: "sk-own-key", OPENAI_BASE_URL: judge.baseUrl };
    await grade(judgedBy(judge, ["fluency"]), [TRACES[0]], { env });
    await grade(judgedBy({}, ["fluency"]), [TRACES[0]], { env });
    expect(judge.calls.map((call) => call.headers.authorization)).toEqual(["Bearer none", "Bearer sk-own-key"]);
  });

  test("needs a model, and the key that the config names", async () => {
    await using judge = await startOpenAi();
    expect((await grade(judgedBy(judge, ["fluency"], { model: undefined }), TRACES)).output).toContain(
      "gate.judge.model is missing",
    );
    expect((await grade(judgedBy(judge, ["fluency"], { api_key_env: "JUDGE_KEY" }), TRACES)).output).toContain(
      "Set JUDGE_KEY.",
    );
    expect(judge.calls).toEqual([]);
  });

  test("sends media in the forms that the API takes", async () => {
    await using judge = await startOpenAi();
    const inline = (mime_type: string, data: string) => ({ inline_data: { mime_type, data } });
    const media = [
      inline("image/png", "-_8"),
      inline("application/pdf", "cGRm"),
      inline("audio/wav", "d2F2"),
      inline("text/csv", btoa("a<b")),
    ];
    const linked = { file_data: { mime_type: "application/pdf", file_uri: "gs://atlas/france.pdf" } };
    const traces = [media, [linked]].map((parts) => traced("It is Paris.", { prompt: { parts } }));
    const run = await grade(judgedBy(judge, ["fluency"]), traces);
    expect(judge.calls[0].json.messages[1].content.slice(1, -1)).toEqual([
      { type: "image_url", image_url: { url: "data:image/png;base64,+/8=" } },
      { type: "file", file: { filename: "attachment.pdf", file_data: "data:application/pdf;base64,cGRm" } },
      { type: "input_audio", input_audio: { data: "d2F2", format: "wav" } },
      { type: "text", text: "<attachment>\na&lt;b\n</attachment>\n" },
    ]);
    expect(run.errors("fluency")).toEqual([
      null,
      expect.stringContaining("cannot fetch the file gs://atlas/france.pdf"),
    ]);
  });

  test("refused, cut-off and filtered answers are errors with their cause", async () => {
    const replies = {
      refused: openAiSays("", "stop", { content: null, refusal: "I cannot." }),
      cut: openAiSays({ score: 5 }, "length"),
      filtered: openAiSays({ score: 5 }, "content_filter"),
      aborted: openAiSays({ score: 5 }, "abort"),
      empty: { json: { choices: [] } },
      wrapped: { json: { error: { code: 400, message: "Too long." } } },
      blocks: openAiSays("", "stop", { content: [{ type: "thinking" }, { type: "text", text: '{"score": 3}' }] }),
    };
    await using judge = await startOpenAi((call) => replies[call.piece("response") ?? ""]);
    const run = await grade(
      judgedBy(judge, ["fluency"]),
      Object.keys(replies).map((name) => traced(name)),
    );
    const causes = ["I cannot.", "token limit", "content_filter", "abort", "empty", "Too long."];
    expect(run.errors("fluency")).toEqual([...causes.map((cause) => expect.stringContaining(cause)), null]);
    expect(run.scores("fluency").at(-1)).toBe(3);
  });

  test("overload is retried, also inside a 200, and a spent quota stops the run", async () => {
    const faults = [openAiError(429, "Slow down."), openAiError(504, "Timed out."), { json: { error: { code: 429 } } }];
    await using judge = await startOpenAi(inTurn(...faults));
    expect((await grade(judgedBy(judge, ["fluency"]), [TRACES[0]])).scores("fluency")).toEqual([5]);
    judge.script = () => openAiError(429, "No credit.", "insufficient_quota");
    const run = await grade(judgedBy(judge, ["fluency"]), [TRACES[0]]);
    expect([run.results.gate.stopped, judge.calls.length]).toEqual([expect.stringContaining("The quota is spent"), 5]);
  });
});
