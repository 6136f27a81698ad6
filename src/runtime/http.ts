import http from "node:http";
import { urlToHttpOptions } from "node:url";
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

function sendOnce(url: URL, { client, agent, target }: Route, request: HttpRequest): Promise<HttpReply> {
  const { method, headers, body, signal } = request;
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
 * Requests, with a pool of connections for each origin. This is `node:http` because built-in `fetch` gives up after five
 * minutes (https://github.com/nodejs/node/issues/46375), ignores proxy variables on Node 20, sends custom headers along
 * on any redirect, and needs far more memory.
 */
export class Http {
  private readonly routes = new Map<string, Promise<Route>>();

  /** One request and its whole reply. */
  async send(address: string | URL, request: HttpRequest): Promise<HttpReply> {
    let url = new URL(address);
    const route = this.routes.get(url.origin) ?? findRoute(url);
    this.routes.set(url.origin, route);
    for (let redirects = 0; ; redirects++) {
      const reply = await sendOnce(url, await route, request);
      const location = reply.status >= 300 && reply.status < 400 ? reply.headers.location : undefined;
      if (!location) return reply;
      const next = new URL(location, url);
      // Any other redirect would turn a POST into a GET.
      const keepsMethod = [307, 308].includes(reply.status) || (request.method ?? "GET") === "GET";
      if (next.origin !== url.origin || !keepsMethod || redirects === MAX_REDIRECTS) {
        throw new Error(
          `${url.origin} redirects to ${next.origin}${next.pathname}, which is not followed; use the final URL`,
        );
      }
      url = next;
    }
  }
}

export const isSuccess = (reply: HttpReply): boolean => reply.status >= 200 && reply.status < 300;

/** The headers of a reply that an SDK reads. */
const HEADERS_FOR_SDKS = ["content-type", "retry-after"];

/** A `fetch` for SDKs, on top of a function that sends the request. */
export function fetchThrough(transport: (url: string, request: HttpRequest) => Promise<HttpReply>): typeof fetch {
  return async (input, { method, headers, body, signal } = {}) => {
    const plainHeaders = Object.fromEntries(headers instanceof Headers ? headers : new Headers(headers));
    const reply = await transport(String(input), { method, headers: plainHeaders, body: body?.toString(), signal });
    const kept = HEADERS_FOR_SDKS.flatMap((name): [string, string][] =>
      reply.headers[name] ? [[name, String(reply.headers[name])]] : [],
    );
    return new Response(reply.text || null, { status: reply.status, headers: kept });
  };
}
