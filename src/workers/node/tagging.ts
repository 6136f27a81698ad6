// Tells the tap which attempt a request is for. The header is added as the request is written, because only then is it
// known that the connection ends at the tap, which removes it, and not at a real service.
import { subscribe } from "node:diagnostics_channel";
import type { ClientRequest } from "node:http";
import type { Socket } from "node:net";
import type { TLSSocket } from "node:tls";
import { TAG_HEADER, TAP_VARIABLE, type TapAddress } from "../protocol.ts";

const REQUEST_LINE = /^[A-Z]+ \S+ HTTP\/1\.1\r\n/;

function endsAtTap(socket: Socket | TLSSocket, tap: TapAddress): boolean {
  if (socket.remoteAddress !== "127.0.0.1") return false;
  if ("encrypted" in socket) return socket.getPeerCertificate()?.issuer?.CN === tap.issuer;
  return tap.plainPorts.includes(socket.remotePort as number);
}

/** node:http writes before it is known who is at the other end. Nothing can be sent until then, so the writes can wait. */
function whenConnected(socket: Socket | TLSSocket, host: string, onConnected: () => void): void {
  const mayBeTap = ["127.0.0.1", "localhost"].includes(socket.remoteAddress ?? host);
  const isPending = "encrypted" in socket ? socket.alpnProtocol === null : socket.connecting;
  if (!mayBeTap || !isPending) return void onConnected();
  const { write } = socket;
  const held: unknown[][] = [];
  socket.write = (...args: unknown[]) => held.push(args) > 0;
  socket.once("encrypted" in socket ? "secureConnect" : "connect", () => {
    socket.write = write;
    onConnected();
    for (const args of held) Reflect.apply(socket.write, socket, args);
  });
}

export function tagRequests(currentTag: () => string | undefined): void {
  const address = process.env[TAP_VARIABLE];
  if (!address) return;
  const tap: TapAddress = JSON.parse(address);
  /** For each connection to the tap, the tag of the request that is about to be written. */
  const nextTags = new WeakMap<Socket, string | undefined>();

  const tagNextRequest = (socket: Socket, tag: string | undefined): void => {
    if (!nextTags.has(socket)) {
      if (!endsAtTap(socket, tap)) return;
      const write = socket.write.bind(socket) as (data: unknown, ...rest: unknown[]) => boolean;
      socket.write = (data: unknown, ...rest: unknown[]) => {
        const next = nextTags.get(socket);
        nextTags.set(socket, undefined);
        if (!next || typeof data !== "string") return write(data, ...rest);
        const tagged = data.replace(REQUEST_LINE, (line) => `${line}${TAG_HEADER}: ${next}\r\n`);
        return write(tagged, ...rest);
      };
    }
    nextTags.set(socket, tag);
  };

  // A request may be written in the context of another attempt, which had the connection before.
  const tags = new WeakMap<object, string | undefined>();
  subscribe("undici:request:create", (message) => tags.set((message as { request: object }).request, currentTag()));
  subscribe("undici:client:sendHeaders", (message) => {
    const { request, socket } = message as { request: object; socket: Socket };
    tagNextRequest(socket, tags.get(request));
  });
  subscribe("http.client.request.created", (message) => {
    const tag = currentTag();
    const { request } = message as { request: ClientRequest };
    request.once("socket", (socket) => whenConnected(socket, request.host, () => tagNextRequest(socket, tag)));
  });
}
