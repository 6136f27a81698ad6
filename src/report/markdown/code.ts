// Diffs and commands in lines that fit a comment, where GitHub scrolls preformatted text and does not wrap it.
import { clip } from "../../model/text.ts";
import { unmistakable } from "../difference/contrast.ts";
import type { Edit } from "../difference/setup.ts";
import { preformatted } from "../markup.ts";

const COLUMNS = 76;
const MOST_DIFF_LINES = 40;
const MOST_EDIT_CHARS = 500;
const SIGNS = { same: " ", removed: "-", added: "+" };

/** A word that is longer than a line has one to itself. */
function wrapped(words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= COLUMNS) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

export const commandBlock = (parts: string[]): string => preformatted(wrapped(parts).join(" \\\n  "));

/** The stop or comma after a rewritten phrase goes with both its versions, so that no line starts with it. */
function withPunctuation(edits: Edit[]): Edit[] {
  const markAfter = (at: number): string =>
    (edits[at - 1]?.kind === "removed" &&
      edits[at]?.kind === "added" &&
      /^[.,;:!?]+/.exec(edits[at + 1]?.text ?? "")?.[0]) ||
    "";
  return edits.map(({ kind, text }, at) => ({
    kind,
    text: kind === "same" ? text.slice(markAfter(at - 1).length) : text + markAfter(kind === "removed" ? at + 1 : at),
  }));
}

/** Each edit starts a line, so that the changed words are in sight on a phone too. */
export function diffBlock(edits: Edit[]): string {
  const lines = withPunctuation(edits).flatMap(({ kind, text }) => {
    // Some languages put no spaces between words, so a long run of letters is cut too.
    const words = unmistakable(clip(text, MOST_EDIT_CHARS)).match(new RegExp(`\\S{1,${COLUMNS}}`, "gu")) ?? [];
    return wrapped(words).map((line) => `${SIGNS[kind]} ${line}`);
  });
  const rest = lines.length > MOST_DIFF_LINES ? ["  … and more, in the HTML report"] : [];
  return preformatted([...lines.slice(0, MOST_DIFF_LINES), ...rest].join("\n"), "diff");
}
