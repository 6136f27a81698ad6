import { appendFileSync, closeSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { hashOf, tryJson } from "../model/json.ts";
import { writeAtomically } from "../runtime/files.ts";

const MAX_CACHE_BYTES = 32 * 2 ** 20;
/** A full cache is cut well below its limit, so that it is seldom rewritten. */
const BYTES_AFTER_CUT = MAX_CACHE_BYTES * 0.75;
const ENTRY = /^\w+ \w+ ".*"$/s;

const checksum = (key: string, json: string): string => hashOf(`${key} ${json}`).slice(0, 12);
const keyOf = (line: string): string => line.slice(0, line.indexOf(" "));
const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** The newest entries that fit within the limit, the oldest first. */
function readEntries(file: string): string[] {
  const size = sizeOf(file);
  if (size === 0) return [];
  const bytes = Buffer.alloc(Math.min(size, MAX_CACHE_BYTES));
  const descriptor = openSync(file, "r");
  readSync(descriptor, bytes, 0, bytes.length, size - bytes.length);
  closeSync(descriptor);
  return bytes
    .toString()
    .split("\n")
    .filter((line) => ENTRY.test(line));
}

/**
 * Judges' answers by a hash of the request, one a line, each with a checksum. An answer is appended as it comes, so a
 * run that is killed keeps its answers, and runs that share the file do not overwrite each other's.
 */
export class VerdictCache {
  private readonly file: string;
  private readonly stored: Promise<Map<string, string>>;
  /** The stored entries that this run has used, which are the last to be dropped. */
  private readonly reused = new Set<string>();
  private unwritten = "";
  private writeError: unknown;
  /** Whether this run has added to it. */
  hasNew = false;

  /** `restored` settles once the file is in place. */
  constructor(file: string, restored: Promise<unknown>) {
    this.file = file;
    this.stored = restored
      .then(() => readEntries(file))
      .catch(() => [])
      .then((lines) => new Map(lines.map((line) => [keyOf(line), line])));
  }

  async get(key: string): Promise<string | undefined> {
    const line = (await this.stored).get(key) ?? "";
    const [, sum = ""] = line.split(" ", 2);
    const json = line.slice(key.length + sum.length + 2);
    if (!line || sum !== checksum(key, json)) return undefined;
    this.reused.add(line);
    return tryJson(json) as string;
  }

  put(key: string, answer: string): void {
    const json = JSON.stringify(answer);
    // Answers that come in one turn of the event loop are written together.
    if (!this.unwritten) setImmediate(() => this.flush());
    // The line break comes first, because the file may end in a line that a killed run cut short.
    this.unwritten += `\n${key} ${checksum(key, json)} ${json}`;
  }

  /** Drops the oldest entries of a cache that is over its limit. It throws if any answer could not be written. */
  close(): void {
    this.flush();
    if (this.writeError) throw this.writeError;
    if (!this.hasNew || sizeOf(this.file) <= MAX_CACHE_BYTES) return;
    const bestFirst = new Set([...this.reused, ...readEntries(this.file).reverse()]);
    let bytes = 0;
    const kept = [...bestFirst].filter((line) => {
      bytes += Buffer.byteLength(line) + 1;
      return bytes <= BYTES_AFTER_CUT;
    });
    writeAtomically(
      this.file,
      kept.reverse().map((line) => `\n${line}`),
    );
  }

  /** The file is opened each time, since another run may have replaced it with a smaller one. */
  private flush(): void {
    if (!this.unwritten) return;
    try {
      if (!this.hasNew) mkdirSync(path.dirname(this.file), { recursive: true });
      appendFileSync(this.file, this.unwritten);
      this.hasNew = true;
    } catch (error) {
      this.writeError ??= error;
    }
    this.unwritten = "";
  }
}
