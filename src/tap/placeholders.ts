// What a run with no secrets gives the SDKs, which refuse to start without a key.
import type { Setup } from "../config/setup.ts";
import { isSecretName } from "../runtime/secret-sources.ts";

const PLACEHOLDER = "placeholder-for-replay";
const MODEL_KEY = /_API_KEY$/;
/** The input `gemini-api-key` sets these too, and with no key it does not. */
const SWITCHES = ["GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_GENAI_USE_VERTEXAI"];

/** A placeholder for each secret that this run has. */
export function placeholdersOf({ env, ownVariables, options }: Setup): Record<string, string> {
  const isSecret = (name: string): boolean =>
    MODEL_KEY.test(name) || (ownVariables.includes(name) && isSecretName(name));
  const secrets = Object.keys(env).filter((name) => env[name] && isSecret(name));
  const switches = options.geminiApiKey ? SWITCHES : [];
  return Object.fromEntries([
    ...secrets.map((name) => [name, PLACEHOLDER]),
    ...switches.map((name) => [name, "false"]),
  ]);
}

/** Those of a recording run's placeholders that this run needs. It returns nothing if the run has a key after all. */
export function neededPlaceholders(
  recorded: Record<string, string>,
  { env }: Setup,
  lacksSecret: boolean,
): Record<string, string> | undefined {
  const keys = Object.keys(recorded).filter((name) => MODEL_KEY.test(name));
  const isKeyless = lacksSecret || (keys.length > 0 && keys.every((name) => !env[name]));
  const isNeeded = ([name, value]: [string, string]): boolean =>
    SWITCHES.includes(name) || (value === PLACEHOLDER && isSecretName(name) && !env[name]);
  return isKeyless ? Object.fromEntries(Object.entries(recorded).filter(isNeeded)) : undefined;
}
