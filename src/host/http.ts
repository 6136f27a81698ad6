import http from "node:http";
import https from "node:https";
import { getProxyForUrl } from "proxy-from-env";

export const MAX_REPLY_BYTES = 16 * 2 ** 20;
const MAX_REDIRECTS = 5;

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal | null;
}

export interface HttpReply {
  status: number;
  headers: http.IncomingHttpHeaders;
  text: string;
}

/** No reply, or only part of one. */
export class ConnectionError extends Error {
  /** False when the request cannot have reached the server, so that sending it again repeats nothing. */
  readonly reachedServer: boolean;

  constructor(target: string, cause: NodeJS.ErrnoException, midReply: boolean) {
    const what = midReply ? "was cut before the reply ended" : "failed";
    super(`the connection to ${target} ${what} (${cause.code ?? cause.message})`);
    this.reachedServer = midReply || cause.code === "ECONNRESET" || cause.code === "EPIPE";
  }
}

export function isLoopback(url: URL): boolean {
  return /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(url.hostname);
}

// Idle sockets are dropped sooner than servers drop them, so a reset is never just a stale socket.
const POOL = { keepAlive: true, timeout: 1000 };
const agents = new Map<string, Promise<http.Agent>>();

async function createAgent(secure: boolean, proxy: string): Promise<http.Agent> {
  if (!proxy) return new (secure ? https : http).Agent(POOL);
  if (secure) return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { keepAlive: true });
  return new (await import("http-proxy-agent")).HttpProxyAgent(proxy);
}

async function sendOnce(url: URL, request: HttpRequest): Promise<HttpReply> {
  const secure = url.protocol === "https:";
  const proxy = isLoopback(url) ? "" : getProxyForUrl(url.href);
  const pool = `${url.protocol}${proxy}`;
  if (!agents.has(pool)) agents.set(pool, createAgent(secure, proxy));
  const agent = await agents.get(pool);
  const { method, headers, body, signal } = request;
  const target = proxy ? `${url.host} through the proxy ${new URL(proxy).host}` : url.host;
  return new Promise((resolve, reject) => {
    let midReply = false;
    const fail = (cause: Error): void => reject(new ConnectionError(target, cause, midReply));
    const outgoing = (secure ? https : http).request(url, { method, headers, agent, signal: signal ?? undefined });
    outgoing.on("error", fail).end(body);
    outgoing.on("response", (incoming) => {
      midReply = true;
      const chunks: Buffer[] = [];
      let bytes = 0;
      incoming.on("error", fail);
      incoming.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes <= MAX_REPLY_BYTES) return;
        reject(new Error(`the reply from ${url.host} is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`));
        outgoing.destroy();
      });
      incoming.on("end", () => {
        const text = new TextDecoder().decode(Buffer.concat(chunks));
        resolve({ status: incoming.statusCode ?? 0, headers: incoming.headers, text });
      });
    });
  });
}

/**
 * One request and its whole reply. This is `node:http` because built-in `fetch` gives up after five minutes, ignores
 * proxy variables, sends custom headers along on any redirect, and needs far more memory.
 */
export async function send(address: string | URL, request: HttpRequest): Promise<HttpReply> {
  let url = new URL(address);
  for (let redirects = 0; ; redirects++) {
    const reply = await sendOnce(url, request);
    const repeatable = [307, 308].includes(reply.status) || (request.method ?? "GET") === "GET";
    const location = reply.status >= 300 && reply.status < 400 ? reply.headers.location : undefined;
    if (!location) return reply;
    const next = new URL(location, url);
    if (next.origin !== url.origin || !repeatable || redirects === MAX_REDIRECTS) {
      throw new Error(
        `${url.origin} redirects to ${next.origin}${next.pathname}, which is not followed; use the final URL`,
      );
    }
    url = next;
  }
}

export const isSuccess = (reply: HttpReply): boolean => reply.status >= 200 && reply.status < 300;

/** A `fetch` for SDKs, on top of a function that sends the request and throws on failure. */
export function fetchThrough(transport: (url: string, request: HttpRequest) => Promise<HttpReply>): typeof fetch {
  return async (input, init = {}) => {
    const headers = Object.fromEntries(new Headers(init.headers));
    const reply = await transport(String(input), { ...init, headers, body: init.body?.toString() });
    return new Response(reply.text, {
      headers: { "content-type": reply.headers["content-type"] ?? "application/json" },
    });
  };
}
