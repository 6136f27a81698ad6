import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { refuse } from "./problems.ts";

/** Far above real use, and small enough to parse in a 512 MiB heap. Stored files are streamed, and can be any size. */
export const MAX_MIB = { config: 1, yaml: 4, dataset: 32, storedCase: 500 };
export const MAX_CASES = 100_000;
export const MAX_VALUES = 2_000_000;

/** About how many values the text would parse to, since many tiny ones take far more memory than their bytes. */
export function countValues(text: string): number {
  const marks = /[[{,](?:\r?\n)?|\n/g;
  let count = 0;
  while (count <= MAX_VALUES && marks.test(text)) count++;
  return count;
}

export function sizeOfFile(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) refuse("there is no such file. Check the path.", { file });
  return stats.isFile() ? stats.size : refuse("this is not a file. Name a file in it.", { file });
}

export function readText(file: string, maxMib: number): string {
  if (sizeOfFile(file) > maxMib * 2 ** 20) refuse(`the file is over the limit of ${maxMib} MiB. Split it.`, { file });
  const bytes = readFileSync(file);
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // Reported below, with its line.
  }
  const line = new TextDecoder(encoding)
    .decode(bytes)
    .split(/[\ufffd\0]/, 1)[0]
    ?.split("\n").length;
  return refuse('the file is not UTF-8 text. Save it with the UTF-8 encoding (in Excel: "CSV UTF-8").', { file, line });
}
