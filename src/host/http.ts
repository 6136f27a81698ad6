import http from "node:http";
import { urlToHttpOptions } from "node:url";
import { Headers } from "headers-polyfill";
import { getProxyForUrl } from "proxy-from-env";

export const MAX_REPLY_BYTES = 16 * 2 ** 20;
const MAX_REDIRECTS = 5;
const UTF8 = new TextDecoder();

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

/** How to reach an origin. */
interface Route {
  client: Pick<typeof http, "request">;
  agent: http.Agent;
  /** For messages. */
  target: string;
}

const routes = new Map<string, Promise<Route>>();

async function findRoute(url: URL): Promise<Route> {
  const isSecure = url.protocol === "https:";
  const client = isSecure ? await import("node:https") : http;
  const proxy = isLoopback(url) ? "" : getProxyForUrl(url.href);
  if (!proxy) return { client, agent: new client.Agent(POOL), target: url.host };
  const agent = isSecure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { keepAlive: true })
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy);
  return { client, agent, target: `${url.host} through the proxy ${new URL(proxy).host}` };
}

async function sendOnce(url: URL, { method, headers, body, signal }: HttpRequest): Promise<HttpReply> {
  const route = routes.get(url.origin) ?? findRoute(url);
  routes.set(url.origin, route);
  const { client, agent, target } = await route;
  signal?.throwIfAborted();
  // A plain object of just these is quicker for Node to copy, which it does several times, than a URL is.
  const { hostname, port, path, auth } = urlToHttpOptions(url);
  return new Promise((resolve, reject) => {
    let midReply = false;
    const fail = (cause: Error): void => reject(new ConnectionError(target, cause, midReply));
    const outgoing = client.request({ hostname, port, path, auth, method, headers, agent });
    // Far cheaper than the request's own `signal` option.
    signal?.addEventListener("abort", () => outgoing.destroy(signal.reason));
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
        const text = UTF8.decode(Buffer.concat(chunks));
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
    // This is all that the SDKs read. A real Response would load Node's own fetch, and cost more than the request did.
    return {
      ok: true,
      status: 200,
      headers: new Headers({ "content-type": reply.headers["content-type"] ?? "application/json" }),
      text: async () => reply.text,
      json: async () => JSON.parse(reply.text),
    } as unknown as Response;
  };
}
