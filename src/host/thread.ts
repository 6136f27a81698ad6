import { pathToFileURL } from "node:url";
import { parentPort, Worker } from "node:worker_threads";
import type { Log } from "./log.ts";
import { endLaterProcessesOnExit } from "./process-tree.ts";
import { type Answer, createPrinter, type OpenChannel, onLines, type Thrown } from "./worker.ts";

/** Runs one of our bundled scripts on a worker thread, which sees only `env`. */
export function threadChannel(script: string, label: string, env: NodeJS.ProcessEnv, log: Log): OpenChannel {
  const printLine = createPrinter(label, log);
  return ({ answer, ended }) => {
    endLaterProcessesOnExit();
    const worker = new Worker(new URL(script, import.meta.url), { env, stdout: true, stderr: true });
    onLines(worker.stdout, printLine);
    onLines(worker.stderr, printLine);
    // Users' code shares the port, so a message need not be one of ours.
    worker.on("message", (message: Answer | null) => message && answer(message));
    worker.on("error", (error) => ended(`the ${label}'s thread crashed: ${String(error)}`));
    worker.on("exit", (code) => ended(`the ${label}'s thread exited with code ${code}`));
    return { post: (request) => worker.postMessage(request), kill: () => void worker.terminate() };
  };
}

function describeThrown(thrown: unknown): Thrown {
  const described: Thrown = { message: String(thrown) };
  let cause = thrown as (Partial<Error> & { status?: unknown; code?: unknown; headers?: Partial<Headers> }) | undefined;
  for (let depth = 0; cause && depth < 5; depth++, cause = cause.cause as typeof cause) {
    if (typeof cause.status === "number") described.status ??= cause.status;
    described.retryAfter ??= cause.headers?.get?.("retry-after") ?? undefined;
    if (cause.name === "TimeoutError" || /^(?:ECONNRE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/.test(String(cause.code)))
      described.transient = true;
  }
  return described;
}

/** A thread's output waits for the main thread, and what still waits is lost when the thread is ended. */
async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((flushed) => stream.write("", flushed));
  }
}

/** The thread's side: answers each request with the method of that name. */
export function serve(methods: Record<string, (params: never) => unknown>): void {
  parentPort?.on("message", async ({ id, method, params }: { id: number; method: string; params: never }) => {
    try {
      const value = await methods[method]?.(params);
      await flushOutput();
      parentPort?.postMessage({ id, value });
    } catch (thrown) {
      await flushOutput();
      parentPort?.postMessage({ id, error: describeThrown(thrown) });
    }
  });
}

/** Imports `specifier` as the file `from` would. Node alone cannot load enums, path aliases or `.js` meaning `.ts`. */
export async function importAsUser(specifier: string, from: string): Promise<Record<string, unknown>> {
  if (specifier === from && from.endsWith(".mjs")) return import(pathToFileURL(from).href);
  const { createJiti } = await import("jiti/static");
  return createJiti(from, { fsCache: false, tsconfigPaths: true, interopDefault: true }).import(specifier);
}
