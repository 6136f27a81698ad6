import type { IncomingMessage } from "node:http";
import zlib from "node:zlib";
import { MAX_REPLY_BYTES } from "../../runtime/http.ts";

const UTF8 = new TextDecoder("utf-8", { fatal: true });

function decode(bytes: Buffer, encoding: string): Buffer {
  const limit = { maxOutputLength: MAX_REPLY_BYTES };
  if (encoding === "identity") return bytes;
  if (encoding === "gzip" || encoding === "deflate") return zlib.unzipSync(bytes, limit);
  if (encoding === "br") return zlib.brotliDecompressSync(bytes, limit);
  if (encoding === "zstd") return zlib.zstdDecompressSync(bytes, limit);
  throw new Error(`unknown content encoding ${encoding}`);
}

/** A copy of a request's or an answer's body, taken as it goes by. */
export class Body {
  readonly chunks: Buffer[] = [];
  private bytes = 0;
  private readonly message: IncomingMessage;

  constructor(message: IncomingMessage) {
    this.message = message;
  }

  get isOverLimit(): boolean {
    return this.bytes > MAX_REPLY_BYTES;
  }

  get hasStatedLength(): boolean {
    return this.bytes === Number(this.message.headers["content-length"]);
  }

  /** Keeps nothing after the chunk that passes the limit. */
  add(chunk: Buffer): void {
    if (!this.isOverLimit) this.chunks.push(chunk);
    this.bytes += chunk.length;
  }

  /** Undefined when it is over the limit, or is not text in an encoding that we know. */
  text(): string | undefined {
    if (this.isOverLimit) return undefined;
    const encodings = this.message.headers["content-encoding"]?.toLowerCase().match(/[^\s,]+/g) ?? [];
    try {
      return UTF8.decode([...encodings].reduceRight<Buffer>(decode, Buffer.concat(this.chunks)));
    } catch {
      return undefined;
    }
  }
}
