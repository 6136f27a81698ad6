import { ConnectionError, fetchThrough, isSuccess, send } from "../host/http.ts";
import { classifyModelFailure } from "../pacing/classify.ts";
import { TransientError } from "../pacing/errors.ts";
import type { Usage } from "../trace/case.ts";
import type { JsonObject, Part } from "../trace/content.ts";
import { tryJson } from "../trace/json.ts";

export interface ModelRequest {
  model: string;
  system?: string;
  parts: Part[];
  /** The JSON Schema of the answer. Without one the answer is free text. */
  schema?: JsonObject;
  /** Such as temperature, in either casing. */
  settings: JsonObject;
}

export interface ModelReply {
  text: string;
  usage: Usage;
  /** Why the text must not be used, and whether asking again could help. */
  flaw?: { reason: string; retry: boolean };
}

export interface Model {
  /** Tells back ends apart in the cache. */
  endpoint: string;
  generate(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
}

export interface ModelSettings {
  base_url?: string;
  api_key_env?: string;
}

export interface Provider {
  defaultModel?: string;
  /** What keeps a judge steady, where all of the provider's models accept it. */
  steadySettings: JsonObject;
  /** Throws `MissingCredentialsError` before any call is made. */
  connect(settings: ModelSettings, env: NodeJS.ProcessEnv): Promise<Model>;
}

export const CUT_OFF =
  "the answer was cut off at the token limit (MAX_TOKENS); raise max_output_tokens in the generation config";

/** A `fetch` for one model's SDK. It throws our error classes, since the SDKs drop the headers that tell them apart. */
export function modelFetch(model: string): typeof fetch {
  const source = `the judge model ${model}`;
  return fetchThrough(async (url, request) => {
    const reply = await send(url, request).catch((error: unknown) => {
      throw error instanceof ConnectionError ? new TransientError(`${source}: ${error.message}`) : error;
    });
    // A gateway that has already sent its 200 reports a failure in the body.
    const { error } = (tryJson(reply.text) ?? {}) as { error?: { code?: unknown } };
    if (isSuccess(reply) && !error) return reply;
    throw classifyModelFailure({
      source,
      text: reply.text,
      status: isSuccess(reply) && typeof error?.code === "number" ? error.code : reply.status,
      retryAfter: reply.headers["retry-after"],
    });
  });
}

/** A 200 that is not the API's JSON comes from a proxy or a fault on the way. */
export function asTransientIfGarbled(model: string, error: unknown): unknown {
  return error instanceof SyntaxError
    ? new TransientError(`the judge model ${model} sent a reply that is not JSON`)
    : error;
}
