import { stripVTControlCharacters } from "node:util";

export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

/**
 * Makes text safe to print: no terminal escapes, and nothing that a GitHub runner would take for a command. The runner
 * reads `::` after leading blank or invisible characters, and `##[` anywhere.
 */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/^((?:[^\S\n]|\p{Cf})*):(?=\p{Cf}*:)/gmu, "$1: ")
    .replace(/(?<=#\p{Cf}*#\p{Cf}*)\[/gu, " [");
}

/** Prints text in which secrets have been hidden already, such as a report. Other text goes to `Runtime.log`. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  // In a terminal the line may hold the progress bar.
  stream.write(`${stream.isTTY ? "\x1b[2K" : ""}${printable(text)}\n`);
}

/** Resolves once all that was written to the stream has left this process. */
export const flushed = (stream: NodeJS.WriteStream, text = ""): Promise<unknown> =>
  new Promise((done) => stream.write(text, done));
