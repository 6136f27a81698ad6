// Tools and replies carry files as base64 inside text. As text, a judge cannot read them and pays for every character.
import type { Part } from "../model/content.ts";

/** How each kind of file that judges take begins, in base64. */
const SIGNATURES: [RegExp, string][] = [
  [/^iVBORw0KGg/, "image/png"],
  [/^[/_]9j[/_]/, "image/jpeg"],
  [/^R0lGOD/, "image/gif"],
  [/^UklGR.{6}XRUJQ/, "image/webp"],
  [/^UklGR.{6}XQVZF/, "audio/wav"],
  [/^SUQz/, "audio/mp3"],
  [/^JVBERi0/, "application/pdf"],
];
/** Only from its first character, so that a long word is read once. `{60,}` would overflow the stack on a large file. */
const ENCODED = /(?:data:[\w/+.-]{1,80};base64,|(?<![\w+/-]))([\w+/-]{60}[\w+/-]*)={0,2}/g;
/** Encoders that wrap their output make lines of up to this length. */
const LONGEST_LINE = 76;
/** Under this length, a run of an unknown kind is more likely a token or a hash, and costs little. */
const LONG_RUN = 2000;

const looksEncoded = (run: string): boolean => [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(run));

/** Returns the text with a note in place of each file, and adds those that a judge can take to `files`, by their bytes. */
export function liftMedia(text: string, files: Map<string, Part>): string {
  return text.replace(ENCODED, (whole, run: string, at: number) => {
    // A judge refuses a request that holds only the start of a file.
    const isCut =
      run.length <= LONGEST_LINE || /^ ?(?:\.\.\.|…)/.test(text.slice(at + whole.length, at + whole.length + 4));
    const mime_type = !isCut && SIGNATURES.find(([start]) => start.test(run))?.[1];
    if (!mime_type)
      return run.length >= LONG_RUN && looksEncoded(run)
        ? `[${Math.floor(run.length * 0.75)} bytes of encoded data]`
        : whole;
    const data = Buffer.from(run, "base64").toString("base64");
    if (!files.has(data)) files.set(data, { inline_data: { mime_type, data } });
    return `[attached ${mime_type}]`;
  });
}
