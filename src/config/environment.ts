import path from "node:path";
import { parse } from "dotenv";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { ancestorsOf, isFile } from "../runtime/paths.ts";
import type { Options } from "./options.ts";

/** The Action's inputs, the runner's tokens, and the files through which a step gives the runner commands. */
const RUNNER_ONLY = /^(?:INPUT_|STATE_|ACTIONS_)|^GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
const KEY_VARIABLES = ["GOOGLE_API_KEY", "GOOGLE_GENAI_API_KEY"];
/** What agents-cli writes into a new project's `.env`, beside the switch for Vertex, when it finds no Google Cloud project. */
export const SCAFFOLD_PLACEHOLDER_PROJECT = "your-gcp-project-id";

/** The `.env` beside a module agent, where ADK's quick start keeps it, and then the project's, which beats it. */
export function findDotenvFiles(root: string, agentFile: string | undefined): string[] {
  const findIn = (folders: string[]): string | [] =>
    folders.map((folder) => path.join(folder, ".env")).find(isFile) ?? [];
  return [...new Set([agentFile ? [path.dirname(agentFile)] : [], ancestorsOf(root)].flatMap(findIn))];
}

export function readDotenv(file: string): Record<string, string> {
  // Python's dotenv, which these files are written for, keeps a # inside a word, and expands ${NAME} but not $NAME.
  // Such a # is hidden from the library, as a character that no text file holds, and put back afterwards.
  const values = parse(readText(file, MAX_MIB.config).replace(/(?<=[^\s"'])#/g, "\0"));
  for (const [name, value] of Object.entries(values)) {
    values[name] = value
      .replaceAll("\0", "#")
      .replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, other: string, fallback = "") => {
        const inherited = RUNNER_ONLY.test(other) ? undefined : process.env[other];
        return inherited ?? (other === name ? undefined : values[other]) ?? fallback;
      });
  }
  return values;
}

/** What the agent and the metrics see: inputs, then `env`, then our own environment, then `.env`. */
export function buildEnvironment(
  files: string[],
  options: Options,
): { env: NodeJS.ProcessEnv; ownVariables: string[] } {
  const dotenv: Record<string, string> = Object.assign({}, ...files.map(readDotenv));
  const inherited = Object.entries(process.env).filter(([name]) => !RUNNER_ONLY.test(name));
  // Windows spells it Path, and a copy of process.env no longer ignores case.
  const named = inherited.map(([name, value]) => [name.toUpperCase() === "PATH" ? "PATH" : name, value]);
  const env: NodeJS.ProcessEnv = { ...dotenv, ...Object.fromEntries(named), ...options.env };
  const useVertex = (value: string): void => {
    env.GOOGLE_GENAI_USE_ENTERPRISE = value;
    env.GOOGLE_GENAI_USE_VERTEXAI = value;
  };
  if (options.project) {
    useVertex("true");
    env.GOOGLE_CLOUD_PROJECT = options.project;
    env.GOOGLE_CLOUD_LOCATION ||= "global";
  }
  // Vertex cannot work with the placeholder, so someone who has set a key means the Gemini API.
  if (env.GOOGLE_CLOUD_PROJECT === SCAFFOLD_PLACEHOLDER_PROJECT && (env.GEMINI_API_KEY || env.GOOGLE_API_KEY))
    useVertex("false");
  if (options.location) env.GOOGLE_CLOUD_LOCATION = options.location;
  if (options.geminiApiKey) {
    useVertex("false");
    env.GEMINI_API_KEY = options.geminiApiKey;
    // Google's SDKs prefer these, so an old value would beat the input.
    for (const name of KEY_VARIABLES) if (name in env) env[name] = options.geminiApiKey;
  }
  if (Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name))) {
    const exempt = [env.no_proxy || env.NO_PROXY, "localhost,127.0.0.1"].filter(Boolean).join(",");
    if (!exempt.startsWith("*,")) env.NO_PROXY = env.no_proxy = exempt;
  }
  return { env, ownVariables: Object.keys({ ...dotenv, ...options.env }) };
}
