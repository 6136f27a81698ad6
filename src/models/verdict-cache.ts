import { readFile } from "node:fs/promises";
import { writeAtomically } from "../host/files.ts";
import { holdsSecret } from "../host/secrets.ts";
import { hashOf, tryJson } from "../trace/json.ts";

export const MAX_CACHE_BYTES = 32 * 2 ** 20;
const ENTRY = /^\w+ \w+ "/;

const checksum = (key: string, json: string): string => hashOf(`${key} ${json}`).slice(0, 12);

/** Judges' answers by a hash of the request. One a line, the most recently used first, each with a checksum. */
export class VerdictCache {
  private readonly file: string;
  private readonly stored: Promise<Map<string, string>>;
  private readonly used = new Map<string, string>();
  /** Whether this run has added to it. */
  hasNew = false;

  /** `restored` settles once the file is in place. */
  constructor(file: string, restored: Promise<unknown>) {
    this.file = file;
    this.stored = restored
      .then(() => readFile(file, "utf8"))
      .catch(() => "")
      .then((text) => text.split("\n").filter((line) => ENTRY.test(line)))
      .then((lines) => new Map(lines.map((line) => [line.slice(0, line.indexOf(" ")), line])));
  }

  async get(key: string): Promise<string | undefined> {
    const line = (await this.stored).get(key) ?? "";
    const [, sum = ""] = line.split(" ", 2);
    const json = line.slice(key.length + sum.length + 2);
    if (!line || sum !== checksum(key, json)) return undefined;
    this.used.set(key, line);
    return tryJson(json) as string;
  }

  /** An answer that quotes a secret is not kept. */
  put(key: string, answer: string): void {
    if (holdsSecret([answer, tryJson(answer)])) return;
    const json = JSON.stringify(answer);
    this.used.set(key, `${key} ${checksum(key, json)} ${json}`);
    this.hasNew = true;
  }

  async save(): Promise<void> {
    if (!this.hasNew) return;
    const older = [...(await this.stored)].flatMap(([key, line]) => (this.used.has(key) ? [] : line));
    let bytes = 0;
    const kept = [...this.used.values(), ...older].filter((line) => {
      bytes += Buffer.byteLength(line) + 1;
      return bytes <= MAX_CACHE_BYTES;
    });
    writeAtomically(
      this.file,
      kept.map((line) => `${line}\n`),
    );
  }
}
