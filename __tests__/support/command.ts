import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DUMMY_KEY } from "./gemini.ts";
import { runInProcess } from "./in-process.ts";
import { type Ended, type Env, type Running, runProcess } from "./process.ts";
import { REPO_ROOT } from "./project.ts";
import { readJson } from "./results.ts";
import type { Json } from "./server.ts";
import { watchWorkspace } from "./workspace.ts";

export const CLI = join(REPO_ROOT, "dist/cli.js");

/** A run that is stuck in this process is interrupted, since it would hold up all later tests. */
const GIVE_UP_MS = 60_000;

export interface CommandRun extends Ended {
  /** The line that starts with `RESULT:`. */
  verdict: string | undefined;
  /** The file that the command said it saved, and its contents. */
  resultsFile: string | undefined;
  results: Json;
}

/**
 * Runs the command's source in this process, in `cwd`, with a dummy Gemini key and a clean environment. It is the cheap
 * way, and runs take turns.
 *
 *     await using gemini = await startGemini();
 *     const run = await runCommand(makeProject({ ... }), ["run"], gemini.env);
 */
export async function runCommand(cwd: string, args: string[], env: Env = {}): Promise<CommandRun> {
  const { runProgram } = await import("../../src/cli/program.ts");
  const main = () => runProgram(args, AbortSignal.timeout(GIVE_UP_MS), new Promise(() => {}));
  const expectUntouched = watchWorkspace(cwd, args);
  return withResults(
    cwd,
    await runInProcess(main, { cwd, env: { GEMINI_API_KEY: DUMMY_KEY, ...env } }).finally(expectUntouched),
  );
}

/**
 * Runs the built command in a process of its own. It is for a feature's end-to-end test, for signals, for what Node reads
 * as it starts (such as `NODE_OPTIONS`), and for runs that must overlap or that mostly wait.
 */
export function spawnCommand(cwd: string, args: string[], env: Env = {}, node = process.execPath): Running<CommandRun> {
  const expectUntouched = watchWorkspace(cwd, args);
  const running = runProcess(node, [CLI, ...args], { cwd, env: { GEMINI_API_KEY: DUMMY_KEY, ...env } });
  const outcome = running.finally(expectUntouched).then((ended) => withResults(cwd, ended));
  return Object.assign(outcome, { child: running.child });
}

function withResults(cwd: string, ended: Ended): CommandRun {
  const saved = /^Saved full results to (.+)$/m.exec(ended.output)?.[1];
  const resultsFile = saved && resolve(cwd, saved);
  const results = resultsFile && existsSync(resultsFile) ? readJson(resultsFile) : undefined;
  return { ...ended, verdict: /^RESULT: .*/m.exec(ended.output)?.[0], resultsFile, results };
}
