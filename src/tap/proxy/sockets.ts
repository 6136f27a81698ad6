import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";

/** Joins two connections, so that each sees the other end as it really did. */
export function splice(client: Socket, service: Socket): void {
  for (const [from, to] of [
    [client, service],
    [service, client],
  ] as const) {
    if (from.destroyed) to.destroy();
    from.pipe(to);
    from.on("close", (hadError) => (hadError ? reset(to) : to.destroySoon()));
  }
}

/** Node's `fetch` asks again without end when a proxy closes politely before it has answered a CONNECT. */
export function reset(socket: Socket): void {
  if (socket instanceof TLSSocket || socket.writableEnded) socket.destroy();
  else socket.resetAndDestroy();
}

export function pauseFor(socket: Socket, milliseconds: number): void {
  socket.pause();
  setTimeout(() => socket.resume(), milliseconds);
}
