import type { JudgeSettings } from "../config/judge-settings.ts";
import type { JsonObject, Part } from "../model/content.ts";
import { FailureError } from "../model/failure.ts";
import type { Counts } from "../model/usage.ts";
import { ConnectionError, fetchThrough } from "../runtime/http.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { classify, retryAfterIn } from "../services/service-errors.ts";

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
  usage: Counts;
  /** The model runs on this machine, so no list price holds. */
  isLocal?: boolean;
  /** Why the text must not be used, and whether asking again could help. */
  flaw?: { reason: string; retry: boolean };
}

/** Where credentials are looked for. A relative path in a variable starts at the project root, as it does for the agent. */
export interface Home {
  env: NodeJS.ProcessEnv;
  project: { root: string };
}

export interface Model {
  /** Tells back ends apart in the cache. */
  endpoint: string;
  generate(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
}

export interface Provider {
  defaultModel?: string;
  /** Settings that make a judge repeat itself. OpenAI and Anthropic have none, since their newer models refuse a temperature. */
  steadySettings?(model: string): JsonObject;
  /** Fails for want of credentials before any call is made. */
  connect(settings: JudgeSettings, home: Home, runtime: Runtime): Promise<Model>;
}

export const CUT_OFF =
  "the answer was cut off at the token limit (MAX_TOKENS); raise max_output_tokens in the generation config";

export const judgeName = (model: string): string => `the judge model ${model}`;

export const noCredentials = (message: string): FailureError => new FailureError("judge", "no-credentials", message);

export const refusedBy = (model: string, status: number, text: string, headers: object = {}): FailureError =>
  classify("judge", { source: judgeName(model), status, text, retryAfter: retryAfterIn(headers) });

/** A gateway that has already sent its 200 reports a failure in the body, with the real status as its code. */
export function throwIfErrorIn(body: unknown, model: string): void {
  const { error } = (body ?? {}) as { error?: { code?: unknown } };
  if (error) throw refusedBy(model, typeof error.code === "number" ? error.code : 200, JSON.stringify(body));
}

/** Two faults are worth a retry: a lost connection, and a 200 that is not the API's JSON, which comes from a proxy. */
export function asFaultOnTheWay(model: string, error: unknown): unknown {
  if (error instanceof ConnectionError)
    return new FailureError("judge", "unreachable", `${judgeName(model)}: ${error.message}`);
  return error instanceof SyntaxError
    ? new FailureError("judge", "unreachable", `${judgeName(model)} sent a reply that is not JSON`)
    : error;
}

/** For OpenAI's and Anthropic's SDKs, which one generator has made alike. Deadlines and retries are ours. */
export const sdkOptions = ({ http }: Runtime) => ({
  maxRetries: 0,
  // The longest that a timer can wait.
  timeout: 2 ** 31 - 1,
  logLevel: "off" as const,
  fetch: fetchThrough((url, request) => http.send(url, request)),
});

type ErrorClass<Fields = unknown> = new (...args: never[]) => Error & Fields;

interface SdkErrors {
  APIConnectionTimeoutError: ErrorClass;
  APIConnectionError: ErrorClass;
  APIError: ErrorClass<{ status?: number; error?: unknown; headers?: Headers }>;
}

/** The answer to a call through one of those SDKs, or its failure with a kind. */
export async function unwrapped<T>(call: Promise<T>, model: string, sdk: SdkErrors): Promise<T> {
  const asFailure = (error: unknown): unknown => {
    if (error instanceof sdk.APIConnectionTimeoutError)
      return new FailureError("judge", "unreachable", `the connection to ${judgeName(model)} timed out`);
    if (error instanceof sdk.APIConnectionError) return asFaultOnTheWay(model, error.cause);
    if (!(error instanceof sdk.APIError) || !error.status) return asFaultOnTheWay(model, error);
    const body = error.error ? JSON.stringify(error.error) : error.message;
    return refusedBy(model, error.status, body, Object.fromEntries(error.headers ?? []));
  };
  const answer = await call.catch((error: unknown) => Promise.reject(asFailure(error)));
  throwIfErrorIn(answer, model);
  return answer;
}
