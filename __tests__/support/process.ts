import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname } from "node:path";

/** Port 9 on loopback: a client that nobody pointed at a stand-in is refused, and never leaves the machine. */
export const NOWHERE = "http://127.0.0.1:9";

const INHERITED = ["HOME", "LANG", "TMPDIR", "TEMP", "TMP", "SystemRoot", "ComSpec", "PATHEXT", "USERPROFILE"];

// The environment and the working folder belong to the command while one runs in this process.
export const OWN_FOLDER = process.cwd();
export const OWN_ENV: Env = { ...process.env };

/** Clients that nobody pointed at a stand-in get no further than this machine. */
export const OFFLINE_ENV = {
  UV_OFFLINE: "1",
  GOOGLE_GEMINI_BASE_URL: NOWHERE,
  GOOGLE_VERTEX_BASE_URL: NOWHERE,
  OPENAI_BASE_URL: NOWHERE,
  ANTHROPIC_BASE_URL: NOWHERE,
  METADATA_SERVER_DETECTION: "none",
  NO_GCE_CHECK: "true",
  GCE_METADATA_HOST: new URL(NOWHERE).host,
  GCE_METADATA_IP: new URL(NOWHERE).host,
};

/** Undefined removes a variable. */
export type Env = Record<string, string | undefined>;

export interface Ended {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
  /** Both streams, in the order that they arrived. */
  output: string;
}

/** Await it for the outcome, or signal `child` first. */
export type Running<Outcome> = Promise<Outcome> & { child: ChildProcess };

/** An environment with none of the developer's credentials, proxies or CI variables, and no way to Google. */
export function cleanEnv(extra: Env = {}): Env {
  return {
    ...Object.fromEntries(INHERITED.map((name) => [name, OWN_ENV[name]])),
    PATH: `${dirname(process.execPath)}${delimiter}${OWN_ENV.PATH}`,
    NO_COLOR: "1",
    NODE_COMPILE_CACHE: OWN_ENV.NODE_COMPILE_CACHE,
    ...OFFLINE_ENV,
    ...extra,
  };
}

export function runProcess(
  command: string,
  args: string[],
  { cwd = OWN_FOLDER, env }: { cwd?: string; env?: Env } = {},
): Running<Ended> {
  const child = spawn(command, args, { cwd, env: cleanEnv(env), stdio: ["ignore", "pipe", "pipe"] });
  const text = { stdout: "", stderr: "", output: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      text[stream] += chunk;
      text.output += chunk;
    });
  }
  return Object.assign(
    once(child, "close").then(([code, signal]) => ({ code, signal, ...text })),
    { child },
  );
}
