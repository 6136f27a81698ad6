import { readFileSync, statSync } from "node:fs";
import { getHeapStatistics } from "node:v8";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { refuse } from "./problems.ts";

export const HEAP_MIB = getHeapStatistics().heap_size_limit / 2 ** 20;

/** Far above real use, and small enough to parse in a 512 MiB heap. Results are bounded by V8's longest string. */
export const MAX_MIB = { config: 1, yaml: 4, dataset: 32, results: Math.min(500, Math.floor(HEAP_MIB / 8)) };
export const MAX_CASES = 100_000;
export const MAX_VALUES = 2_000_000;

/** About how many values the text would parse to, since many tiny ones take far more memory than their bytes. */
export function countValues(text: string): number {
  const marks = /[[{,](?:\r?\n)?|\n/g;
  let count = 0;
  while (count <= MAX_VALUES && marks.test(text)) count++;
  return count;
}

export function readText(file: string, maxMib: number): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) refuse("there is no such file. Check the path.", { file });
  if (!stats.isFile()) refuse("this is not a file. Name a file in it.", { file });
  if (stats.size > maxMib * 2 ** 20) {
    const or = maxMib === MAX_MIB.results && maxMib < 500 ? ", or raise Node's --max-old-space-size" : "";
    refuse(`the file is over the limit of ${maxMib} MiB. Split it${or}.`, { file });
  }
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
