import { Console } from "node:console";
import { cleanEnv, type Ended, type Env, OWN_ENV, OWN_FOLDER } from "./process.ts";

const READ_AT_START = ["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"];
const STREAMS = ["stdout", "stderr"] as const;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Lends `main` this process's working folder, environment and output. There is one of each, so calls take turns. */
export function runInProcess(main: () => Promise<number>, { cwd, env }: { cwd: string; env: Env }): Promise<Ended> {
  const unread = READ_AT_START.find((name) => env[name] !== undefined);
  if (unread) throw new Error(`Node reads ${unread} only as it starts. Use spawnCommand.`);
  const turn = lastTurn.then(async () => {
    process.chdir(cwd);
    replaceEnv(cleanEnv(env));
    const text = captureOutput();
    // Vitest's console goes to its reporter, which would hide what a library prints.
    const ownConsole = console;
    globalThis.console = new Console(process.stdout, process.stderr);
    try {
      return { code: await main(), signal: null, ...text };
    } finally {
      globalThis.console = ownConsole;
      for (const stream of STREAMS) Reflect.deleteProperty(process[stream], "write");
      replaceEnv(OWN_ENV);
      process.chdir(OWN_FOLDER);
    }
  });
  lastTurn = turn.catch(() => {});
  return turn;
}

/** Changes the variables in place, since native code such as `os.homedir` does not look at `process.env`. */
function replaceEnv(env: Env): void {
  for (const name of Object.keys(process.env)) if (env[name] === undefined) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

function captureOutput() {
  const text = { stdout: "", stderr: "", output: "" };
  for (const stream of STREAMS) {
    process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      const written = Buffer.from(chunk).toString();
      text[stream] += written;
      text.output += written;
      rest.find((argument) => typeof argument === "function")?.();
      return true;
    };
  }
  return text;
}
