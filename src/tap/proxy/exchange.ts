// One request and its answer, on their way through.
import { type Agent, type IncomingMessage, type ServerResponse, request as send } from "node:http";
import { TAG_HEADER } from "../../workers/protocol.ts";
import type { Listener, OnAnswer } from "../model-call.ts";
import { Body } from "./body.ts";
import { formOf, sendReplayed } from "./replayed.ts";

/** SDKs hang up on a stream's last event, a moment before the service ends it. */
const GRACE_MS = 250;
/** Well above what any client or service allows. */
export const MAX_HEADER_BYTES = 2 ** 20;
const FOR_THE_TAP = [TAG_HEADER, "proxy-authorization", "proxy-connection"];

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  /** The path and the query as the client wrote them, which a `URL` would tidy. */
  path: string;
  /** What to send, as names and values in turn. */
  headers: string[];
  agent: Agent;
  /** The service could not be reached, or broke off. */
  onError(error: Error): void;
}

/** The request's headers in their own order and spelling, without those that are meant for us. */
export function headersToSend({ rawHeaders }: IncomingMessage, host: string | undefined): string[] {
  return rawHeaders.flatMap((name, index) => {
    if (index % 2 === 1 || FOR_THE_TAP.includes(name.toLowerCase())) return [];
    return [name, host && name.toLowerCase() === "host" ? host : (rawHeaders[index + 1] as string)];
  });
}

/** Tells the answer as soon as it is whole, which is before its last bytes are passed on. */
function watch(answer: IncomingMessage, tell: OnAnswer): void {
  const body = new Body(answer);
  const onWhole = (): void => {
    answer.off("end", onWhole);
    const text = body.text();
    const contentType = answer.headers["content-type"] ?? "";
    tell(
      text === undefined
        ? undefined
        : { status: answer.statusCode as number, contentType, text, ...formOf(answer, body.chunks) },
    );
  };
  answer.on("end", onWhole).on("data", (chunk: Buffer) => {
    body.add(chunk);
    if (body.hasStatedLength) onWhole();
  });
}

/** Passes the request on, beginning with the chunks that were `read` already, and passes the answer back as it comes. */
export function forward(exchange: Exchange, read: Buffer[] = [], onAnswer?: OnAnswer): void {
  const { request, response, path, headers, agent } = exchange;
  let untold = onAnswer;
  const tell: OnAnswer = (answer, brokeOff) => {
    const listener = untold;
    untold = undefined;
    listener?.(answer, brokeOff);
  };
  const outgoing = send({ method: request.method, path, headers, agent, maxHeaderSize: MAX_HEADER_BYTES });
  let answer: IncomingMessage | undefined;
  const fail = (error: Error): void => {
    // A service may turn a request down, and hang up, before it has read all of it.
    if (answer?.complete) return;
    tell(undefined, true);
    exchange.onError(error);
    request.socket.destroySoon();
  };
  outgoing.on("error", fail).on("response", (incoming) => {
    answer = incoming.on("error", fail);
    response.sendDate = false;
    try {
      response.writeHead(answer.statusCode as number, answer.statusMessage, answer.rawHeaders);
    } catch (error) {
      // Node reads some status lines that it will not write.
      fail(error as Error);
      outgoing.destroy();
      return;
    }
    if (onAnswer) watch(answer, tell);
    // The headers go out with whatever has come with them, and do not wait for more.
    response.cork();
    response.flushHeaders();
    setImmediate(() => response.writableEnded || response.uncork());
    answer.pipe(response);
  });
  response.on("close", () => {
    if (response.writableFinished) return;
    const abort = (): void => {
      if (answer?.readableEnded) return;
      tell(undefined);
      outgoing.destroy();
    };
    if (!answer || !untold) return abort();
    answer.unpipe(response).resume();
    setTimeout(abort, GRACE_MS).unref();
  });
  for (const chunk of read) outgoing.write(chunk);
  if (request.readableEnded) outgoing.end();
  else request.pipe(outgoing);
}

/** Reads a model call, and gives it the listener's answer or else the service's. */
export function intercept(exchange: Exchange, listener: Listener): void {
  const { request, response, url } = exchange;
  const body = new Body(request);
  const passUnread = (): void => {
    request.off("data", onData).off("end", onEnd);
    listener.onUnseen();
    forward(exchange, body.chunks);
  };
  const onData = (chunk: Buffer): void => {
    body.add(chunk);
    if (body.isOverLimit) passUnread();
  };
  const onEnd = (): void => {
    const text = body.text();
    if (text === undefined) return void passUnread();
    // The client's own `host` may be a port of ours, which differs from run to run.
    const kept = Object.entries({ ...request.headers, host: url.host }).filter(([name]) => !FOR_THE_TAP.includes(name));
    const tag = request.headers[TAG_HEADER]?.toString();
    const outcome = listener.onCall({ method: "POST", url, headers: Object.fromEntries(kept), body: text, tag });
    if (typeof outcome === "function") return void forward(exchange, body.chunks, outcome);
    Promise.resolve(outcome)
      .then((answer) => sendReplayed(response, answer))
      .catch(() => response.destroy());
  };
  request.on("data", onData).on("end", onEnd);
}
