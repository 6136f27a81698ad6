import type { GenerateContentResponse, GoogleGenAI, Part } from "@google/genai";
import { addSecret } from "../host/secrets.ts";
import { classify } from "../pacing/classify.ts";
import { messageOf } from "../pacing/errors.ts";
import { usageOfCall } from "../trace/case.ts";
import { toCamel } from "../trace/casing.ts";
import { type Content, type JsonObject, textOf } from "../trace/content.ts";
import { googleBackend } from "./google-credentials.ts";
import { asTransientIfGarbled, CUT_OFF, type ModelReply, modelFetch, type Provider } from "./model.ts";

const PRELOAD_AFTER_MS = 100;

function flawOf({ candidates, promptFeedback }: GenerateContentResponse): ModelReply["flaw"] {
  if (promptFeedback?.blockReason)
    return { reason: `the prompt was blocked (${promptFeedback.blockReason})`, retry: false };
  const finish: string = candidates?.[0]?.finishReason ?? "STOP";
  if (finish === "STOP") return undefined;
  return { reason: finish === "MAX_TOKENS" ? CUT_OFF : `the model refused or stopped early (${finish})`, retry: true };
}

/** Notes the access token that the SDK derives, which no input names. */
function watchingTokens(inner: typeof fetch): typeof fetch {
  return (url, init) => {
    addSecret(new Headers(init?.headers).get("authorization")?.replace(/^Bearer /, ""));
    return inner(url, init);
  };
}

export const gemini: Provider = {
  defaultModel: "gemini-3.8-flash",
  steadySettings: { temperature: 0 },

  async connect(settings, env) {
    const backend = await googleBackend(env, settings.api_key_env);
    const baseUrl = settings.base_url ?? (backend.vertexai ? env.GOOGLE_VERTEX_BASE_URL : env.GOOGLE_GEMINI_BASE_URL);
    // The SDK's web build is enough for a key, and does without Google's large library for signing in.
    const loadSdk = () => ("apiKey" in backend ? import("@google/genai/web") : import("@google/genai"));
    // It loads while the agent works, once the first cases have gone out.
    setTimeout(() => loadSdk().catch(() => {}), PRELOAD_AFTER_MS);
    const clients = new Map<string, Promise<GoogleGenAI>>();
    const createClient = async (model: string): Promise<GoogleGenAI> => {
      const fetch = "apiKey" in backend ? modelFetch(model) : watchingTokens(modelFetch(model));
      const apiVersion = env.GOOGLE_GENAI_API_VERSION || undefined;
      return new (await loadSdk()).GoogleGenAI({
        ...backend,
        apiVersion,
        httpOptions: { baseUrl, fetch },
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
          return { text, usage: usageOfCall(response.usageMetadata ?? {}), flaw: flawOf(response) };
        } catch (error) {
          // A token request that fails does not pass through our fetch.
          const { status, response } = error as { status?: number; response?: unknown };
          if (response)
            throw classify({
              source: "Google's token service",
              text: messageOf(error),
              status: status === 400 ? 401 : status,
            });
          throw asTransientIfGarbled(model, error);
        }
      },
    };
  },
};
