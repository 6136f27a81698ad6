import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Parsed JSON, which a test reads without narrowing. */
export type Json = ReturnType<typeof JSON.parse>;

export interface Request {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
  /** Undefined when the body is not JSON. */
  json: Json;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string | Buffer;
  /** Server-sent events. An object becomes one `data:` frame; a string is written as it is. */
  frames?: unknown[];
  delayMs?: number;
  /** After whatever was given above, drop the connection or stay silent. Alone, not even headers are sent. */
  end?: "cut" | "hang";
}

/** Decides a reply, or returns nothing to leave it to the stand-in. */
export type Script<Call = Request> = (call: Call) => Reply | undefined | Promise<Reply | undefined>;

export interface Server extends AsyncDisposable {
  /** Such as `http://127.0.0.1:4321`, with no trailing slash. */
  url: string;
  port: number;
  requests: Request[];
  /** The most requests that were open at one time. */
  peakInFlight: number;
  close(): Promise<void>;
}

/** Starts a loopback server that records every request. A request that `script` leaves unanswered gets a 404. */
export async function serve(script: Script, port = 0): Promise<Server> {
  let inFlight = 0;
  const http = createServer({ requestTimeout: 0, keepAliveTimeout: 60_000 }, async (incoming, response) => {
    server.peakInFlight = Math.max(server.peakInFlight, ++inFlight);
    response.once("close", () => inFlight--);
    try {
      const request = await read(incoming);
      server.requests.push(request);
      await send(response, (await script(request)) ?? { status: 404, json: { message: "Not Found" } });
    } catch (error) {
      // 418 is a status that nothing retries, so a mistake in a test shows at once.
      if (!response.headersSent) response.writeHead(418);
      response.end(`The stand-in threw: ${error instanceof Error ? error.stack : error}`);
    }
  });
  await once(http.listen({ port, host: "127.0.0.1", backlog: 4096 }), "listening");

  const close = () => {
    const closed = new Promise<void>((resolve) => http.close(() => resolve()));
    http.closeAllConnections();
    return closed;
  };
  const bound = (http.address() as AddressInfo).port;
  const server: Server = {
    url: `http://127.0.0.1:${bound}`,
    port: bound,
    requests: [],
    peakInFlight: 0,
    close,
    [Symbol.asyncDispose]: close,
  };
  return server;
}

/** A script that gives these replies, one a call, and then leaves the rest to the stand-in. */
export function inTurn(...replies: (Reply | undefined)[]): () => Reply | undefined {
  return () => replies.shift();
}

/** Each of vitest's workers has its own ports, below those that the system gives to any socket that asks for none. */
const OWN_PORTS = { first: 11_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 20) * 1000, count: 1000 };
let portsGiven = process.pid;

/** A loopback port on which nothing listens, and which nothing else in the tests will take. */
export async function freePort(): Promise<number> {
  const port = OWN_PORTS.first + (portsGiven++ % OWN_PORTS.count);
  const server = await serve(() => undefined, port).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
  });
  if (!server) return freePort();
  await server.close();
  return port;
}

async function read(incoming: IncomingMessage): Promise<Request> {
  const url = new URL(`http://127.0.0.1${incoming.url?.replace(/^http:\/\/[^/]+/, "")}`);
  const chunks: Buffer[] = [];
  await once(
    incoming.on("data", (chunk) => chunks.push(chunk)),
    "end",
  );
  const bytes = Buffer.concat(chunks);
  const text = bytes.toString();
  const request = { method: incoming.method ?? "GET", headers: incoming.headers, bytes, text };
  return { ...request, path: url.pathname, query: url.searchParams, json: parseOrUndefined(text) };
}

function parseOrUndefined(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function send(response: ServerResponse, reply: Reply): Promise<void> {
  if (reply.delayMs) await sleep(reply.delayMs);
  const { type, body } = encode(reply);
  if (!reply.end || body !== undefined || reply.status) {
    response.writeHead(reply.status ?? 200, { "content-type": type, ...reply.headers });
    if (!reply.end) return void response.end(body);
    await new Promise((flushed) => response.write(body ?? "", flushed));
  }
  if (reply.end === "cut") response.destroy();
}

function encode({ frames, json, body }: Reply) {
  if (frames) {
    const lines = frames.map((frame) => (typeof frame === "string" ? frame : `data: ${JSON.stringify(frame)}\n\n`));
    return { type: "text/event-stream", body: lines.join("") };
  }
  return json === undefined ? { type: "text/plain", body } : { type: "application/json", body: JSON.stringify(json) };
}
