import { stripVTControlCharacters } from "node:util";
import { redact } from "./secrets.ts";

export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

/**
 * Makes text safe to print: no secrets, no terminal escapes, and nothing that a GitHub runner would take for a
 * command. The runner reads `::` after leading blank or invisible characters, and `##[` anywhere.
 */
export function printable(text: string): string {
  const plain = stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
  return redact(plain)
    .replace(/^((?:[^\S\n]|\p{Cf})*):(?=\p{Cf}*:)/gmu, "$1: ")
    .replace(/(?<=#\p{Cf}*#\p{Cf}*)\[/gu, " [");
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  // In a terminal the line may hold the progress bar.
  stream.write(`${stream.isTTY ? "\x1b[2K" : ""}${printable(text)}\n`);
}

/** Ends the process once its output has drained, without waiting for calls that were abandoned. */
export async function exit(): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit();
}
