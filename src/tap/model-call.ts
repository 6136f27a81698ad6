// A call to a model's service, as the tap sees it.
import type { IncomingHttpHeaders } from "node:http";

export interface ModelRequest {
  method: string;
  /** Where the client meant it to go. */
  url: URL;
  headers: IncomingHttpHeaders;
  /** With any content encoding undone. */
  body: string;
  /** The id of the attempt or the scoring that a worker of ours made it for. It is never passed on. */
  tag?: string;
  /** The variables that its credentials come from. */
  keySource?: string;
}

export interface ModelAnswer {
  status: number;
  contentType: string;
  /** The whole body, be it a stream of events, with any content encoding undone. */
  text: string;
  headers?: Record<string, string>;
  /** The length in bytes of each piece of a stream but the last. */
  pieces?: number[];
}

export interface ModelCall {
  request: ModelRequest;
  /** Absent when the call broke off, or its answer is over the limit or is not text. */
  answer?: ModelAnswer;
  /** It was the service that hung up or could not be reached, and not the client that left. */
  brokeOff?: boolean;
}

export type OnAnswer = (answer: ModelAnswer | undefined, brokeOff?: boolean) => void;

/** Hears the model calls of one group of processes. */
export interface Listener {
  /** Returns the answer to give, or else a function that is told what the service answered. That is called exactly once. */
  onCall(request: ModelRequest): ModelAnswer | Promise<ModelAnswer> | OnAnswer;
  /** A model call went by that could not be read, as when it is over the limit or is on a WebSocket. */
  onUnseen(): void;
  /** A client would not take our certificate, so its call failed. That host is left alone from now on. */
  onCertificateRefused(host: string): void;
}
