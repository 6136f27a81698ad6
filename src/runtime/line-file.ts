import { closeSync, readSync, writeFileSync } from "node:fs";
import { fromJson } from "../model/json.ts";

/** Lines are written together once they are this long, so a small scratch file never touches the disk. */
const HOLD_CHARS = 1 << 18;
/** Lines are mostly read in about the order that they were written, so the last few blocks are kept. */
const BLOCK_BYTES = 1 << 16;
const BLOCKS_KEPT = 32;

export interface LineFileOptions {
  /** Opens the file for reading and appending. It is not called until there is something to write. */
  open(): number;
  /** Writes each line as soon as this turn of the event loop ends, so that it outlasts a kill. */
  isDurable: boolean;
  /** Called once if the file cannot be written. All later lines stay in memory, so a full disk loses no work. */
  onFailure(error: unknown): void;
  /** For a file that has lines already: the byte at which each of them ends. */
  ends?: number[];
}

/** JSON values, one a line, that are appended and read back by number. Memory holds only where each line ends. */
export class LineFile {
  private readonly options: LineFileOptions;
  private readonly ends: number[];
  /** The lines after those on disk. */
  private held: string[] = [];
  private heldChars = 0;
  private descriptor: number | undefined;
  private readonly blocks = new Map<number, Buffer>();
  private hasFailed = false;
  private isClosed = false;

  constructor(options: LineFileOptions) {
    this.options = options;
    this.ends = options.ends ?? [];
  }

  get length(): number {
    return this.ends.length + this.held.length;
  }

  get linesOnDisk(): number {
    return this.ends.length;
  }

  /** Takes JSON text, and returns its line's number. */
  append(json: string): number {
    this.held.push(json);
    this.heldChars += json.length;
    if (this.heldChars > HOLD_CHARS) this.flush();
    else if (this.options.isDurable && this.held.length === 1) setImmediate(() => this.flush());
    return this.length - 1;
  }

  text(line: number): string {
    const end = this.ends[line];
    if (end === undefined) return this.held[line - this.ends.length] as string;
    const start = this.ends[line - 1] ?? 0;
    const blockStart = start - (start % BLOCK_BYTES);
    if (end > blockStart + BLOCK_BYTES)
      return this.readInto(Buffer.allocUnsafe(end - start), start).toString("utf8", 0, end - start - 1);
    return this.blockAt(blockStart, end).toString("utf8", start - blockStart, end - blockStart - 1);
  }

  value<T>(line: number): T {
    return fromJson(this.text(line));
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    this.isClosed = true;
    this.blocks.clear();
  }

  flush(): void {
    if (this.held.length === 0 || this.hasFailed || this.isClosed) return;
    try {
      this.descriptor ??= this.options.open();
      writeFileSync(this.descriptor, `${this.held.join("\n")}\n`);
    } catch (error) {
      this.hasFailed = true;
      this.options.onFailure(error);
      return;
    }
    for (const json of this.held) this.ends.push((this.ends.at(-1) ?? 0) + Buffer.byteLength(json) + 1);
    this.held = [];
    this.heldChars = 0;
  }

  /** A block that was read when the file was shorter may not reach `end`, and is then read again. */
  private blockAt(start: number, end: number): Buffer {
    const kept = this.blocks.get(start);
    if (kept && start + kept.length >= end) return kept;
    // The oldest block's memory is used again, since buffers that are dropped linger until a full collection.
    const [oldest] = this.blocks.size === BLOCKS_KEPT ? this.blocks : [];
    if (oldest) this.blocks.delete(oldest[0]);
    const memory = (oldest?.[1] ?? Buffer.allocUnsafeSlow(BLOCK_BYTES)).buffer;
    const length = Math.min(BLOCK_BYTES, (this.ends.at(-1) ?? 0) - start);
    const block = this.readInto(Buffer.from(memory, 0, length), start);
    this.blocks.set(start, block);
    return block;
  }

  private readInto(bytes: Buffer, start: number): Buffer {
    this.descriptor ??= this.options.open();
    if (readSync(this.descriptor, bytes, 0, bytes.length, start) < bytes.length)
      throw new Error("a file of this run was cut short by something else");
    return bytes;
  }
}

/** The byte at which each whole line of an open file ends. */
export function lineEndsIn(descriptor: number): number[] {
  const ends: number[] = [];
  const buffer = Buffer.allocUnsafe(1 << 20);
  for (let start = 0; ; ) {
    const chunk = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
    if (chunk.length === 0) return ends;
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) ends.push(start + at + 1);
    start += chunk.length;
  }
}
