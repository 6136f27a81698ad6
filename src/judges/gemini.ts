import type { GenerateContentResponse, GoogleGenAI, Part } from "@google/genai";
import { toCamel } from "../model/casing.ts";
import { type Content, type JsonObject, textOf } from "../model/content.ts";
import { FailureError, kindOf, messageOf } from "../model/failure.ts";
import { tryJson } from "../model/json.ts";
import { asJsonResponse, fetchThrough, isSuccess } from "../runtime/http.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { classify } from "../services/service-errors.ts";
import { geminiCounts } from "../services/token-counts.ts";
import { type GoogleBackend, googleBackend } from "./google-credentials.ts";
import { asFaultOnTheWay, CUT_OFF, type ModelReply, type Provider, refusedBy, throwIfErrorIn } from "./model.ts";

const PRELOAD_AFTER_MS = 100;
/** From 3.6 on a temperature has no effect, and Google warns that it will be refused. */
const IGNORES_TEMPERATURE = /gemini-(?:3\.(?:[6-9]|\d\d)|[4-9]|[\w-]+-latest)/;

function flawOf({ candidates, promptFeedback }: GenerateContentResponse): ModelReply["flaw"] {
  if (promptFeedback?.blockReason)
    return { reason: `the prompt was blocked (${promptFeedback.blockReason})`, retry: false };
  const finish: string = candidates?.[0]?.finishReason ?? "STOP";
  if (finish === "STOP") return undefined;
  return { reason: finish === "MAX_TOKENS" ? CUT_OFF : `the model refused or stopped early (${finish})`, retry: true };
}

/** Failures are classified here, because the SDK's errors drop Retry-After: https://github.com/googleapis/js-genai/issues/626 */
function fetchFor(model: string, { http, secrets }: Runtime): typeof fetch {
  return fetchThrough(async (url, request) => {
    // No input names the access token that the SDK derives.
    secrets.add(request.headers?.authorization?.replace(/^Bearer /, ""));
    const reply = await http.send(url, request);
    if (!isSuccess(reply)) throw refusedBy(model, reply.status, reply.text, reply.headers);
    if (reply.text.includes('"error"')) throwIfErrorIn(tryJson(reply.text), model);
    return reply;
  }, asJsonResponse);
}

/** The beta API, as ADK asks for, since the stable one has no preview models. `beta` is the SDKs' own word for it. */
function apiVersionOf({ GOOGLE_GENAI_API_VERSION: given }: NodeJS.ProcessEnv, isVertex: boolean): string {
  if (given && given !== "beta") return given;
  return isVertex ? "v1beta1" : "v1beta";
}

/** Google's auth library fetches its tokens without our `fetch`. Its errors are known by their `config` and `response`. */
function tokenFailure(error: unknown): FailureError | undefined {
  const { status, response, config } = error as { status?: number; response?: unknown; config?: unknown };
  const source = "Google's token service";
  // OAuth answers credentials that it does not accept with a 400.
  if (response) return classify("judge", { source, text: messageOf(error), status: status === 400 ? 401 : status });
  return config ? new FailureError("judge", "unreachable", `${source}: ${messageOf(error)}`) : undefined;
}

function withLocationAdvice(error: unknown, backend: GoogleBackend): unknown {
  if (kindOf(error) !== "down" || !("location" in backend) || backend.location === "global") return error;
  const advice = `The judge is in ${backend.location}, which may not serve that model. If its data may leave the region, set gate.judge.location: global.`;
  return new FailureError("judge", "down", `${advice} ${messageOf(error)}`);
}

export const gemini: Provider = {
  defaultModel: "gemini-3.8-flash",
  steadySettings: (model) => (IGNORES_TEMPERATURE.test(model) ? {} : { temperature: 0 }),

  async connect(settings, home, runtime) {
    const { env } = home;
    const backend = await googleBackend(home, settings);
    const apiVersion = apiVersionOf(env, backend.vertexai);
    const baseUrl = settings.base_url ?? (backend.vertexai ? env.GOOGLE_VERTEX_BASE_URL : env.GOOGLE_GEMINI_BASE_URL);
    // The SDK's web build is enough for a key, and does without Google's large library for signing in.
    const loadSdk = () => ("apiKey" in backend ? import("@google/genai/web") : import("@google/genai"));
    // It loads while the agent works, once the first cases have gone out.
    setTimeout(() => loadSdk().catch(() => {}), PRELOAD_AFTER_MS);
    const clients = new Map<string, Promise<GoogleGenAI>>();
    const createClient = async (model: string): Promise<GoogleGenAI> => {
      const fetch = fetchFor(model, runtime);
      return new (await loadSdk()).GoogleGenAI({
        ...backend,
        apiVersion,
        httpOptions: { baseUrl, fetch, headers: settings.headers },
      }) as GoogleGenAI;
    };

    return {
      endpoint: `${backend.vertexai ? "vertex" : "gemini"} ${baseUrl ?? ""}`,
      async generate({ model, system, parts, schema, settings: given }, abortSignal) {
        const config = toCamel(given) as JsonObject;
        const client = clients.get(model) ?? createClient(model);
        clients.set(model, client);
        const structured = schema &&
          !config.responseSchema && { responseMimeType: "application/json", responseJsonSchema: schema };
        try {
          const response = await (await client).models.generateContent({
            // Configs written for Google's service name the model by its Vertex resource.
            model: backend.vertexai ? model : model.replace(/^(?:projects|publishers)\/.*\/models\//, ""),
            contents: [{ role: "user", parts: toCamel(parts) as Part[] }],
            config: { ...config, ...structured, systemInstruction: system, abortSignal },
          });
          const text = textOf(response.candidates?.[0]?.content as Content | undefined);
          return { text, usage: geminiCounts(response.usageMetadata), flaw: flawOf(response) };
        } catch (error) {
          throw tokenFailure(error) ?? withLocationAdvice(asFaultOnTheWay(model, error), backend);
        }
      },
    };
  },
};
