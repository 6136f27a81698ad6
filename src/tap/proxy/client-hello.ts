// A look at a connection's first bytes, while it can still be tunnelled.
import type { Socket } from "node:net";

const TLS_HANDSHAKE = 22;
const RECORD_HEADER_BYTES = 5;
/** After the record's header, the handshake's header, the version and the random bytes. */
const SESSION_ID_OFFSET = RECORD_HEADER_BYTES + 4 + 2 + 32;
const ALPN_EXTENSION = 16;

const isPartOfRecord = (bytes: Buffer): boolean =>
  bytes[0] === TLS_HANDSHAKE &&
  (bytes.length < RECORD_HEADER_BYTES || bytes.length < RECORD_HEADER_BYTES + bytes.readUInt16BE(3));

/** Calls back with the first bytes, or the whole first record of TLS, and leaves them to be read again. */
export function peek(socket: Socket, onBytes: (bytes: Buffer) => void): void {
  let bytes = Buffer.alloc(0);
  const onEnd = (): void => void socket.destroy();
  const onData = (chunk: Buffer): void => {
    bytes = Buffer.concat([bytes, chunk]);
    if (isPartOfRecord(bytes)) return;
    socket.off("data", onData).off("end", onEnd).pause().unshift(bytes);
    onBytes(bytes);
  };
  socket.on("data", onData).on("end", onEnd).resume();
}

/** Whether this is a ClientHello (RFC 8446, section 4.1.2) that offers HTTP/1.1, or names no protocol at all. */
export function offersHttp1(hello: Buffer): boolean {
  if (hello[0] !== TLS_HANDSHAKE) return false;
  try {
    let at = SESSION_ID_OFFSET;
    // The session id, the cipher suites and the compression methods each begin with their length.
    for (const width of [1, 2, 1]) at += width + hello.readUIntBE(at, width);
    const end = at + 2 + hello.readUInt16BE(at);
    for (at += 2; at < end; ) {
      const next = at + 4 + hello.readUInt16BE(at + 2);
      if (hello.readUInt16BE(at) === ALPN_EXTENSION) return hello.subarray(at, next).includes("http/1.1");
      at = next;
    }
    return true;
  } catch {
    return false;
  }
}

export const isPlainHttp2 = (bytes: Buffer): boolean => bytes.toString("latin1", 0, 5) === "PRI *";
