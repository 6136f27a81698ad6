import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Env, runProcess } from "../support/process.ts";
import { makeProject, tempDir } from "../support/project.ts";
import { freePort } from "../support/server.ts";

const cache = process.env.REAL_CACHE;
if (!cache || Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
  throw new Error("These tests start tools that call home. Run them with `npm run test:real`, which cuts them off.");
}

export const PYTHON = join(cache, "python/bin/python");
export const ADK_DEVTOOLS = join(cache, "adk-devtools");
/** Has `node_modules` and `.venv`. */
export const FRAMEWORKS = join(cache, "frameworks");
export const PROMPTFOO = join(cache, "../peer/node_modules/.bin/promptfoo");
export const LITELLM = join(cache, "litellm/bin/litellm");

/** Lets uv build a project's environment from the cache that install.sh filled. */
export const UV_ENV: Env = { UV_CACHE_DIR: process.env.UV_CACHE_DIR, UV_PYTHON_DOWNLOADS: "never" };

/**
 * Has uv keep a project's packages between tests and runs. A new environment has no bytecode, and compiling ADK takes
 * several times as long as a test. A scaffold is installed in its environment, so two at once need a `name` each.
 */
export const keptEnvironment = (name: string): Env => ({
  ...UV_ENV,
  UV_PROJECT_ENVIRONMENT: join(cache, "environments", name),
});

export function runAgentsCli(cwd: string, args: string[], env: Env = {}) {
  // Grading builds a Cloud Storage client even for local metrics. It is never used, but it wants a credentials file.
  const placeholder = { type: "authorized_user", client_id: "dummy", client_secret: "dummy", refresh_token: "dummy" };
  const home = makeProject({ "credentials.json": placeholder });
  const offline = {
    HOME: home,
    GOOGLE_APPLICATION_CREDENTIALS: join(home, "credentials.json"),
    // Without these two it waits for the npm registry and for a price list.
    CI: "true",
    LITELLM_LOCAL_MODEL_COST_MAP: "true",
  };
  return runProcess(join(PYTHON, "../agents-cli"), args, { cwd, env: { ...offline, ...UV_ENV, ...env } });
}

/** The project that `agents-cli create --adk` writes. */
export async function scaffold(): Promise<string> {
  const parent = tempDir();
  const created = await runAgentsCli(parent, ["create", "story", "--adk", "--yes", "--skip-checks"]);
  if (created.code !== 0) throw new Error(`agents-cli could not create a project:\n${created.output}`);
  return join(parent, "story");
}

/** Starts a server that takes `--host` and `--port`, for all the tests of a file, since it is slow to start. */
export async function startServer(command: string, args: string[], options: { cwd: string; env: Env }) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const running = runProcess(command, [...args, "--host", "127.0.0.1", "--port", String(port)], options);
  const stop = () => {
    running.child.kill("SIGKILL");
    return running;
  };
  const hasAnswered = () => fetch(url).then(Boolean, () => false);
  while (!(await hasAnswered())) {
    const ended = await Promise.race([running, sleep(200)]);
    if (ended) throw new Error(`${command} ended before it listened:\n${ended.output}`);
  }
  return { url, stop };
}

/** Runs Python source that has the JSON `given` and prints JSON. */
export async function askPython(source: string, given: unknown) {
  const cwd = makeProject({ "given.json": JSON.stringify(given) });
  const program = `import json\ngiven = json.load(open("given.json", encoding="utf-8"))\n${source}`;
  const ended = await runProcess(PYTHON, ["-c", program], { cwd });
  if (ended.code !== 0) throw new Error(ended.output);
  return JSON.parse(ended.stdout);
}
