// The child process's end of `nodeChannel`. It runs in the same process as users' code.
import { AsyncLocalStorage } from "node:async_hooks";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Jiti, JitiOptions } from "jiti";
import type { AttemptId } from "../../model/attempt.ts";
import { flushed } from "../../runtime/log.ts";
import type { Answer, Request } from "../protocol.ts";
import { rawException, userFiles } from "./exception-fields.ts";
import { tagRequests } from "./tagging.ts";

/** The attempt that the running code works for. */
export const currentAttempt = new AsyncLocalStorage<Request["attempt"]>();

export type Method = (params: never, attempt: AttemptId) => unknown;

/** Answers each request with the method of that name. */
export function serve(methods: Record<string, Method>): void {
  const send = process.send?.bind(process);
  // Libraries take this as a sign that they run under a process manager, and would talk to it.
  process.send = undefined;
  // A framework's own frames would fill the usual ten, and leave out the user's.
  Error.stackTraceLimit = 50;
  tagRequests(() => currentAttempt.getStore()?.id);
  const reply = async (gateAnswer: Answer): Promise<void> => {
    // We may be killed as soon as the answer arrives, and what was printed before it must not be lost.
    for (const stream of [process.stdout, process.stderr]) if (stream.writableLength > 0) await flushed(stream);
    send?.({ gateAnswer });
  };
  process.on("disconnect", () => process.exit());
  process.on("message", ({ id, method, params, attempt }: Request) =>
    currentAttempt.run(attempt, async () => {
      try {
        await reply({ id, value: await methods[method]?.(params as never, attempt as AttemptId) });
      } catch (thrown) {
        await reply({ id, error: rawException(thrown) });
      }
    }),
  );
}

/**
 * Imports `specifier` as the file `from` would. Node alone cannot load enums, path aliases or `.js` meaning `.ts`. jiti
 * loads its compiler only for a file that needs it.
 */
export async function importAsUser(specifier: string, from: string): Promise<Record<string, unknown>> {
  userFiles.add(from);
  if (specifier === from && from.endsWith(".mjs")) return import(pathToFileURL(from).href);
  return (await jitiFor(from)).import(specifier);
}

async function jitiFor(file: string, more?: JitiOptions): Promise<Jiti> {
  const { createJiti } = await import("jiti");
  return createJiti(file, { fsCache: false, tsconfigPaths: true, interopDefault: true, ...more });
}

const isTypeScript = (file: string): boolean => /\.[cm]?tsx?$/.test(file);

/**
 * Node and jiti would each load their own copy of a TypeScript module. So the hooks are loaded in the way that the agent was,
 * or they would reset and read a copy of its data, in which nothing is ever written.
 */
export async function importBesideAgent(file: string): Promise<Record<string, unknown>> {
  const [agent = file] = userFiles;
  if (isTypeScript(agent) === isTypeScript(file)) return importAsUser(file, file);
  userFiles.add(file);
  if (isTypeScript(file)) return (await jitiFor(file, { tryNative: true })).import(file);
  const options = { filename: file, async: true, forceTranspile: true };
  return (await jitiFor(file)).evalModule(readFileSync(file, "utf8"), options) as Promise<Record<string, unknown>>;
}
