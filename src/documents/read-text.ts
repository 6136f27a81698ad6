import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { refuse } from "../model/problems.ts";

/** Far above real use, and small enough to parse in a 512 MiB heap. Stored files are streamed, and can be any size. */
export const MAX_MIB = { config: 1, yaml: 4, workbook: 8, dataset: 32, recording: 128, storedCase: 500 };
export const MAX_CASES = 100_000;
export const TOO_MANY_CASES = `there are more cases than the limit of ${MAX_CASES}. Split them into several suites.`;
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

/** Bytes do not say which older encoding they are in, so none is guessed. A `draft` is read in place of the file. */
export function readText(file: string, maxMib: number, draft?: Buffer): string {
  if ((draft?.length ?? sizeOfFile(file)) > maxMib * 2 ** 20)
    refuse(`the file is over the limit of ${maxMib} MiB. Split it.`, { file });
  const bytes = draft ?? readFileSync(file);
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
  const fix = 'Save it with the UTF-8 encoding (in Excel: "CSV UTF-8").';
  return refuse(`the file is not UTF-8 text${bytes.includes(0) ? ", or holds a NUL character" : ""}. ${fix}`, {
    file,
    line,
  });
}
