import { join } from "node:path";
import { Runtime } from "../../src/runtime/runtime.ts";
import { thrownFailure } from "../../src/services/service-errors.ts";
import { Connection } from "../../src/workers/connection.ts";
import type { UserCodeError } from "../../src/workers/exceptions.ts";
import { AGENT_WORKER, nodeChannel } from "../../src/workers/node-channel.ts";
import { pythonChannel } from "../../src/workers/python-channel.ts";
import { cleanEnv, type Env } from "../support/process.ts";

const ATTEMPT = { id: "1", case: "a", side: "change", trial: 0, try: 0 } as const;

/** Starts the worker for an agent's file, and loads it. */
export async function startWorker(cwd: string, file: string, { python = "python3", env = {} as Env } = {}) {
  const runtime = new Runtime(new AbortController().signal, { info() {}, warn() {} });
  const launch = { cwd, env: cleanEnv(env) };
  const connection = new Connection(
    file.endsWith(".py")
      ? pythonChannel("agent", { command: [python], installHint: "pip install" }, launch, runtime)
      : nodeChannel(AGENT_WORKER, "agent", launch, runtime),
  );
  await connection.call("load", { file: join(cwd, file) });
  return {
    connection,
    /** The failure that the function's exception for this prompt is. */
    failureFor: (prompt: string, who: "agent" | "metric" = "agent") =>
      connection.call("chat", { prompt, state: {} }, undefined, ATTEMPT).then(
        () => undefined,
        (error: UserCodeError) => thrownFailure(who, error, "it").failure,
      ),
    [Symbol.dispose]: () => runtime.dispose(),
  };
}
