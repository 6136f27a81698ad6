import { text as readAll } from "node:stream/consumers";
import { oneLine } from "../model/text.ts";
import type { Runtime } from "./runtime.ts";
import { unlessAborted } from "./signals.ts";

/** A git hook sets these, and they would aim every command at the hook's repository. */
const NAMES_A_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX)$/;

export const withoutGitLocation = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !NAMES_A_REPOSITORY.test(name)));

/** Settings go through the environment, which keeps a token out of the list of processes. */
function withSettings(env: NodeJS.ProcessEnv, settings: Record<string, string>): NodeJS.ProcessEnv {
  const earlier = Number(env.GIT_CONFIG_COUNT ?? 0);
  const variables = Object.entries(settings).flatMap(([key, value], at) => [
    [`GIT_CONFIG_KEY_${earlier + at}`, key],
    [`GIT_CONFIG_VALUE_${earlier + at}`, value],
  ]);
  return { ...env, ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(earlier + variables.length / 2) };
}

/** Returns what git printed, and throws if it failed. It never asks for a password, and never refreshes the index. */
export async function git(
  args: string[],
  cwd: string,
  runtime: Runtime,
  { settings = {}, env: more }: { settings?: Record<string, string>; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  const quiet = { ...withoutGitLocation(process.env), ...more, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" };
  // In a job's container, the workspace belongs to another user.
  const env = withSettings(quiet, { "safe.directory": cwd, ...settings });
  const child = runtime.start(["git", ...args], { cwd, env, logged: ["stderr"], isBrief: true });
  const output = child.process.stdout ? readAll(child.process.stdout).catch(() => "") : "";
  const how = await unlessAborted(child.ended, runtime.signal);
  if (child.process.exitCode === 0) return output;
  throw new Error(`git ${args[0]} ${how}${child.logTail() && `: ${oneLine(child.logTail(), 300)}`}`);
}
