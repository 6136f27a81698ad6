// What a run with no secrets gives the SDKs, which refuse to start without a key.
import type { Setup } from "../config/setup.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isSecretName } from "../runtime/secret-sources.ts";
import { signInAs } from "./google-sign-in.ts";

type Variables = Record<string, string>;

const PLACEHOLDER = "placeholder-for-replay";
const GOOGLE_SIGN_IN = "GOOGLE_APPLICATION_CREDENTIALS";
const GOOGLE_PROJECT = "GOOGLE_CLOUD_PROJECT";
/** The inputs `gemini-api-key` and `project` set these too, and where those are empty they do not. */
const SWITCHES = ["GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_GENAI_USE_VERTEXAI"];
const VERTEX_SETTINGS = [...SWITCHES, "GOOGLE_CLOUD_LOCATION"];

const isModelKey = (name: string): boolean => name.endsWith("_API_KEY") || name === GOOGLE_SIGN_IN;

/** A placeholder for each secret that this run has, and the settings that come with those. */
export function placeholdersOf({ env, ownVariables, options }: Setup): Variables {
  const isSecret = (name: string): boolean => isModelKey(name) || (ownVariables.includes(name) && isSecretName(name));
  const hidden = [...Object.keys(env).filter(isSecret), ...(env[GOOGLE_SIGN_IN] ? [GOOGLE_PROJECT] : [])];
  const settings = env[GOOGLE_SIGN_IN] ? VERTEX_SETTINGS : options.geminiApiKey ? SWITCHES : [];
  const entries = [...hidden.map((name) => [name, PLACEHOLDER]), ...settings.map((name) => [name, env[name]])];
  return Object.fromEntries(entries.filter(([name = ""]) => env[name]));
}

/** Those of a recording run's placeholders that this run needs. It returns nothing if the run has a key after all. */
export async function neededPlaceholders(
  recorded: Variables,
  { env }: Setup,
  lacksSecret: boolean,
  runtime: Runtime,
): Promise<Variables | undefined> {
  const keys = Object.keys(recorded).filter(isModelKey);
  const isKeyless = lacksSecret || (keys.length > 0 && keys.every((name) => !env[name]));
  if (!isKeyless) return undefined;
  const isLacking = (name: string): boolean =>
    !env[name] && (isModelKey(name) || isSecretName(name) || [GOOGLE_PROJECT, ...VERTEX_SETTINGS].includes(name));
  // A scaffold's `.env` chooses Vertex, which only the key would have undone.
  const isNeeded = ([name, value]: [string, string]): boolean =>
    isLacking(name) || (SWITCHES.includes(name) && value === "false");
  const needed = Object.fromEntries(Object.entries(recorded).filter(isNeeded));
  return needed[GOOGLE_SIGN_IN] ? { ...needed, [GOOGLE_SIGN_IN]: await signInAs(PLACEHOLDER, runtime) } : needed;
}
