// The child process's end of `nodeChannel`. It runs in the same process as users' code.
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { flushed } from "../../runtime/log.ts";
import type { Answer, Thrown } from "../connection.ts";

const MOST_CAUSES = 10;
const CAUSED_BY = "\nCaused by: ";

/** The fields in which Node, `fetch`, axios and the model SDKs say what went wrong. */
interface Exception {
  name?: unknown;
  code?: unknown;
  status?: unknown;
  statusCode?: unknown;
  response?: { status?: unknown };
  headers?: Partial<Headers>;
  cause?: unknown;
  /** Vercel's SDK wraps the last of its own retries in this. */
  lastError?: unknown;
}

function causesOf(thrown: unknown): (Exception | null | undefined)[] {
  const chain = [thrown as Exception | null | undefined];
  for (;;) {
    const cause = chain.at(-1)?.cause ?? chain.at(-1)?.lastError;
    if (cause === undefined || chain.includes(cause) || chain.length === MOST_CAUSES) return chain;
    chain.push(cause);
  }
}

function inWords(thrown: unknown): string {
  if (typeof thrown === "string") return thrown;
  if (!(thrown instanceof Error)) return inspect(thrown, { depth: 4, breakLength: Number.POSITIVE_INFINITY });
  const { code } = thrown as Exception;
  const words = code && !thrown.message.includes(String(code)) ? `${thrown} (${code})` : String(thrown);
  if (!(thrown instanceof AggregateError)) return words;
  const members = thrown.errors.map((member) => causesOf(member).filter((cause) => cause !== thrown));
  return `${words} [${members.map((causes) => causes.map(inWords).join(CAUSED_BY)).join("; ")}]`;
}

function describe(thrown: unknown): Thrown {
  const causes = causesOf(thrown);
  const chain = causes.map(inWords);
  const described: Thrown = { message: chain.join(CAUSED_BY), chain };
  for (const cause of causes) {
    const status = [cause?.status, cause?.statusCode, cause?.response?.status].find(Number.isInteger);
    described.status ??= status as number | undefined;
    described.retryAfter ??= cause?.headers?.get?.("retry-after") ?? undefined;
    if (cause?.name === "TimeoutError" || /^(?:ECONNRE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/.test(String(cause?.code)))
      described.transient = true;
  }
  return described;
}

/** Answers each request with the method of that name. */
export function serve(methods: Record<string, (params: never) => unknown>): void {
  const send = process.send?.bind(process);
  // Libraries take this as a sign that they run under a process manager, and would talk to it.
  process.send = undefined;
  const reply = async (gateAnswer: Answer): Promise<void> => {
    // We may be killed as soon as the answer arrives, and what was printed before it must not be lost.
    for (const stream of [process.stdout, process.stderr]) if (stream.writableLength > 0) await flushed(stream);
    send?.({ gateAnswer });
  };
  process.on("disconnect", () => process.exit());
  process.on("message", async ({ id, method, params }: { id: number; method: string; params: never }) => {
    try {
      await reply({ id, value: await methods[method]?.(params) });
    } catch (thrown) {
      await reply({ id, error: describe(thrown) });
    }
  });
}

/** Imports `specifier` as the file `from` would. Node alone cannot load enums, path aliases or `.js` meaning `.ts`. */
export async function importAsUser(specifier: string, from: string): Promise<Record<string, unknown>> {
  if (specifier === from && from.endsWith(".mjs")) return import(pathToFileURL(from).href);
  const { createJiti } = await import("jiti/static");
  return createJiti(from, { fsCache: false, tsconfigPaths: true, interopDefault: true }).import(specifier);
}
