// Gives a client a recorded answer in the form in which it came live, since the agent's code may depend on that.
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { ModelAnswer } from "../model-call.ts";

/** What agents read to pace themselves and to log. Others may name the account or set a cookie, and forks read recordings. */
const KEPT_HEADER = /ratelimit-|request-id$|-processing-ms$|-model$|-response-cost$/;
/** Many clients join pieces that come together. A few pauses inside events are enough to fail a parser that cannot. */
const PAUSES = { most: 2, ms: 5 };

export function formOf({ headers }: IncomingMessage, chunks: Buffer[]): Pick<ModelAnswer, "headers" | "pieces"> {
  const kept = Object.entries(headers).filter(([name]) => KEPT_HEADER.test(name));
  const isInPieces = chunks.length > 1 && !headers["content-encoding"] && !headers["content-length"];
  return {
    ...(kept.length > 0 && { headers: Object.fromEntries(kept.map(([name, value]) => [name, String(value)])) }),
    ...(isInPieces && { pieces: chunks.slice(0, -1).map(({ length }) => length) }),
  };
}

export async function sendReplayed(response: ServerResponse, answer: ModelAnswer): Promise<void> {
  const { status, contentType, headers = {}, pieces = [] } = answer;
  response.statusCode = status;
  response.setHeaders(new Map(Object.entries({ ...headers, ...(contentType && { "content-type": contentType }) })));
  const bytes = Buffer.from(answer.text);
  let [sent, pauses] = [0, 0];
  for (const length of pieces) {
    response.write(bytes.subarray(sent, sent + length));
    sent += length;
    if (bytes[sent - 1] !== "\n".charCodeAt(0) && pauses++ < PAUSES.most) await sleep(PAUSES.ms);
  }
  response.end(bytes.subarray(sent));
}
