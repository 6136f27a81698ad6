import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DUMMY_KEY } from "./gemini.ts";
import { type Ended, type Env, type Running, runProcess } from "./process.ts";
import { REPO_ROOT } from "./project.ts";
import { readJson } from "./results.ts";
import type { Json } from "./server.ts";

export const CLI = join(REPO_ROOT, "dist/cli.js");

export interface CommandRun extends Ended {
  /** The line that starts with `RESULT:`. */
  verdict: string | undefined;
  /** The file that the command said it saved, and its contents. */
  resultsFile: string | undefined;
  results: Json;
}

/**
 * Runs the built command in `cwd`, with a dummy Gemini key and a clean environment.
 *
 *     await using gemini = await startGemini();
 *     const run = await runCommand(makeProject({ ... }), ["run"], gemini.env);
 */
export function runCommand(cwd: string, args: string[], env: Env = {}): Running<CommandRun> {
  const running = runProcess(process.execPath, [CLI, ...args], { cwd, env: { GEMINI_API_KEY: DUMMY_KEY, ...env } });
  const outcome = running.then((ended) => {
    const saved = /^Saved full results to (.+)$/m.exec(ended.output)?.[1];
    const resultsFile = saved && resolve(cwd, saved);
    const results = resultsFile && existsSync(resultsFile) ? readJson(resultsFile) : undefined;
    return { ...ended, verdict: /^RESULT: .*/m.exec(ended.output)?.[0], resultsFile, results };
  });
  return Object.assign(outcome, { child: running.child });
}
