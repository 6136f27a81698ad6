import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";

export const WINDOWS = process.platform === "win32";

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** The processes that wrote their id to the project's `pids` file. */
export function pidsIn(dir: string): number[] {
  const file = join(dir, "pids");
  return existsSync(file) ? readFileSync(file, "utf8").split(/\s+/).filter(Boolean).map(Number) : [];
}

/** A zombie has ended, though a container without an init never collects it. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  return WINDOWS || /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)]).stdout.toString());
}

export async function expectAllEnded(dir: string): Promise<void> {
  try {
    await vi.waitFor(() => expect(pidsIn(dir).filter(isRunning)).toEqual([]), { timeout: 3000 });
  } finally {
    for (const pid of pidsIn(dir).filter(isRunning)) process.kill(pid, "SIGKILL");
  }
}

/** Source that defines `notePid`, and `helper`, which starts a process that would never end. */
export const NOTES_PIDS = `
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
const notePid = (pid) => appendFileSync("pids", pid + "\\n");
const helper = (options) => notePid(spawn(process.execPath, ["-e", "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)"], { stdio: "ignore", ...options }).pid);
`;

/** A script that serves `{input}` to `{output}` on `port`. `onPrompt` is code that runs before each reply. */
export const serverScript = (port: number, { onStart = "", onPrompt = "" } = {}) => `${NOTES_PIDS}
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
notePid(process.pid);
${onStart}
createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { input } = await json(request);
  let output = "You said: " + input;
  ${onPrompt}
  response.end(JSON.stringify({ output }));
}).listen(${port}, "127.0.0.1");
`;

/** The `gate.agent` that starts `server.mjs`. */
export const startedAgent = (port: number) => ({
  type: "http",
  command: "node server.mjs",
  url: `http://127.0.0.1:${port}/chat`,
  body: { input: "{prompt}" },
  response: "output",
});
