import { type JudgeSettings, variableOf } from "../config/judge-settings.ts";
import type { Secrets } from "../runtime/secrets.ts";
import { type Home, noCredentials } from "./model.ts";

/** Each provider's own host, by the start of its variables' names, as in OPENAI_API_KEY. */
export const ORIGINS = { OPENAI: "https://api.openai.com", ANTHROPIC: "https://api.anthropic.com" };

/** How a client reaches the service, or the host that stands in its place. */
export interface Access {
  baseURL: string | undefined;
  apiKey: string;
  /** Null removes a header that the SDK would send. */
  defaultHeaders: Record<string, string | null>;
}

/**
 * A provider's key and headers from the environment are never sent to another host, unless the config names the
 * variable. With a URL or headers of the user's own, there need be no key, as for a local server.
 */
export function accessTo(
  prefix: keyof typeof ORIGINS,
  settings: JudgeSettings,
  { env }: Home,
  secrets: Secrets,
): Access {
  const { base_url, api_key_env, headers } = settings;
  const baseURL = base_url ?? (env[`${prefix}_BASE_URL`] || undefined);
  const variable = api_key_env ?? `${prefix}_API_KEY`;
  const isOtherHost = base_url && new URL(base_url).origin !== ORIGINS[prefix];
  const key = isOtherHost && !api_key_env ? undefined : variableOf(env, variable)?.trim();
  if (!key && (api_key_env || !(baseURL || headers)))
    throw noCredentials(`The judge has no credentials. Set ${variable}.`);
  secrets.add(key);
  // The SDKs read this variable from our own process.
  const custom = isOtherHost ? process.env[`${prefix}_CUSTOM_HEADERS`]?.match(/(?<=^\s*)[\w-]+(?=\s*:)/gm) : [];
  // With no key the SDK would send our placeholder as a bearer token, which Azure refuses beside its own header.
  const removed = [...(custom ?? []), ...(!key && headers ? ["authorization"] : [])];
  return {
    baseURL,
    apiKey: key || "none",
    defaultHeaders: { ...Object.fromEntries(removed.map((name) => [name, null])), ...headers },
  };
}
