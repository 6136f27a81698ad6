import type { IncomingHttpHeaders } from "node:http";
import { unescape as decodePercents } from "node:querystring";
import { getProxyForUrl } from "proxy-from-env";
import type { buildConnector, Dispatcher } from "undici";

export const MAX_REPLY_BYTES = 16 * 2 ** 20;
const MAX_REDIRECTS = 5;
const UTF8 = new TextDecoder();

/** Deadlines are ours. Idle sockets are dropped sooner than servers drop them, so a reset is never just a stale socket. */
const POOL = { headersTimeout: 0, bodyTimeout: 0, keepAliveTimeout: 1000, keepAliveMaxTimeout: 1000 };

/** Headers about the connection, which the pool manages and will not take from a request. */
export const isConnectionHeader = (name: string): boolean =>
  /^(?:keep-alive|expect|transfer-encoding|upgrade)$/i.test(name);

/** Whether the request is malformed, or a proxy turned it down with a 4xx. No retry would change either. */
const isRefusal = ({ code, message }: NodeJS.ErrnoException): boolean =>
  code === "UND_ERR_INVALID_ARG" || (code === "UND_ERR_ABORTED" && !/\(5\d\d\)/.test(message));

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal | null;
  /** A redirect is the reply, and is not followed. */
  staysPut?: boolean;
}

export interface HttpReply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  /** The path that answered, if it is not the one that was asked. */
  redirectedTo?: string;
}

type Stage = "connecting" | "sent" | "replying";

/** No reply, or only part of one. */
export class ConnectionError extends Error {
  /** False when the request cannot have reached the server, so that sending it again repeats nothing. */
  readonly reachedServer: boolean;

  constructor(target: string, { code, message }: NodeJS.ErrnoException, stage: Stage) {
    const what = stage === "replying" ? "was cut before the reply ended" : "failed";
    // A system error is best known by its code, such as ECONNREFUSED. undici's own codes mean little to users.
    super(`the connection to ${target} ${what} (${String(code).startsWith("E") ? code : message})`);
    this.reachedServer = stage !== "connecting";
  }
}

export function isLoopback(url: URL): boolean {
  return /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(url.hostname);
}

/** How to reach an origin. */
interface Route {
  dispatcher: Dispatcher;
  /** For messages. */
  target: string;
}

/**
 * undici takes a reset for the proper end of a reply that states no length, so half a reply would be graded. It knows
 * a reset by its code alone, and treats an error without one as the failure that it is.
 */
const withResetsAsErrors =
  (connect: buildConnector.connector): buildConnector.connector =>
  (options, done) =>
    connect(options, (...result) => {
      result[1]?.prependListener("error", (error: NodeJS.ErrnoException) => {
        if (error.code === "ECONNRESET") error.code = undefined;
      });
      done(...result);
    });

export function basicAuthorization({ username, password }: URL): string | undefined {
  const pair = `${decodePercents(username)}:${decodePercents(password)}`;
  return username || password ? `Basic ${Buffer.from(pair).toString("base64")}` : undefined;
}

async function findRoute(url: URL): Promise<Route> {
  // The pool alone loads in half the time that the whole library takes.
  const { default: Pool } = await import("undici/lib/dispatcher/pool.js");
  const { default: connector } = await import("undici/lib/core/connect.js");
  const factory = (origin: string | URL, options: object): Dispatcher => {
    const { connect = connector({ timeout: 0 }) } = options as { connect?: buildConnector.connector };
    return new Pool(origin, { ...options, ...POOL, connect: withResetsAsErrors(connect) });
  };
  const proxy = isLoopback(url) ? "" : getProxyForUrl(url.href);
  if (!proxy) return { dispatcher: factory(url.origin, {}), target: url.host };
  const { ProxyAgent } = await import("undici");
  const token = basicAuthorization(new URL(proxy));
  return {
    dispatcher: new ProxyAgent({ uri: proxy, token, proxyTunnel: false, factory }),
    target: `${url.host} through the proxy ${new URL(proxy).host}`,
  };
}

function sendOnce(url: URL, { dispatcher, target }: Route, request: HttpRequest): Promise<HttpReply> {
  const { method = "GET", body, signal } = request;
  const authorization = basicAuthorization(url);
  const headers = authorization ? { authorization, ...request.headers } : request.headers;
  return new Promise((resolve, reject) => {
    const reply: HttpReply = { status: 0, headers: {}, text: "" };
    const chunks: Buffer[] = [];
    let bytes = 0;
    let stage: Stage = "connecting";
    dispatcher.dispatch(
      { origin: url.origin, path: url.pathname + url.search, method, headers, body },
      {
        onRequestStart(controller) {
          stage = "sent";
          if (signal?.aborted) controller.abort(signal.reason);
          signal?.addEventListener("abort", () => controller.abort(signal.reason));
        },
        onResponseStart(_, status, replyHeaders) {
          stage = "replying";
          reply.status = status;
          reply.headers = replyHeaders;
        },
        onResponseData(controller, chunk) {
          chunks.push(chunk);
          bytes += chunk.length;
          if (bytes <= MAX_REPLY_BYTES) return;
          const error = new Error(`the reply from ${url.host} is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
          reject(error);
          controller.abort(error);
        },
        onResponseEnd() {
          reply.text = UTF8.decode(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
          resolve(reply);
        },
        onResponseError(_, cause) {
          const error = new ConnectionError(target, cause, stage);
          reject(isRefusal(cause) ? new Error(error.message) : error);
        },
      },
    );
  });
}

/**
 * Requests, with a pool of connections for each origin. Built-in `fetch` will not do: it gives up after five minutes
 * (https://github.com/nodejs/node/issues/46375), ignores proxy variables on Node 20, and sends custom headers along on
 * any redirect.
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
      if (!location || request.staysPut) return redirects > 0 ? { ...reply, redirectedTo: url.pathname } : reply;
      const next = new URL(location, url);
      // Any other redirect would turn a POST into a GET.
      const keepsMethod = [307, 308].includes(reply.status) || (request.method ?? "GET") === "GET";
      if (next.origin !== url.origin || !keepsMethod || redirects === MAX_REDIRECTS) {
        throw new Error(
          `${url.origin} redirects to ${next.origin}${next.pathname}, which is not followed; use the final URL, or log in first`,
        );
      }
      url = next;
    }
  }
}

export const isSuccess = (reply: HttpReply): boolean => reply.status >= 200 && reply.status < 300;

/** The headers of a reply that an SDK reads. */
const HEADERS_FOR_SDKS = ["content-type", "retry-after", "retry-after-ms"];

/** A `Response` takes more than twice as long to make a stream of a string itself. */
const streamOf = (text: string): ReadableStream =>
  new ReadableStream({
    start(stream) {
      stream.enqueue(Buffer.from(text));
      stream.close();
    },
  });

function asResponse({ status, headers, text }: HttpReply): Response {
  const kept = HEADERS_FOR_SDKS.flatMap((name): [string, string][] =>
    headers[name] ? [[name, String(headers[name])]] : [],
  );
  return new Response(text ? streamOf(text) : null, { status, headers: kept });
}

/** For an SDK that only ever calls `json()`. Passing the body through a stream is a tenth of the cost of a call. */
export const asJsonResponse = ({ text }: HttpReply): Response =>
  Object.assign(new Response(), { json: async () => JSON.parse(text) });

/** A `fetch` for SDKs, on top of a function that sends the request. */
export function fetchThrough(
  transport: (url: string, request: HttpRequest) => Promise<HttpReply>,
  respond = asResponse,
): typeof fetch {
  return async (input, { method, headers, body, signal } = {}) => {
    const plainHeaders = Object.fromEntries(headers instanceof Headers ? headers : new Headers(headers));
    return respond(await transport(String(input), { method, headers: plainHeaders, body: body?.toString(), signal }));
  };
}
