// The pieces that the summary and the comment are made of. All text in them is inert.
import { clip } from "../../model/text.ts";
import type { Phrase } from "../difference/phrase.ts";
import { inert } from "../markup.ts";

const MOST_LINES = 30;
/** Kept free for the lines that close a section, and the last line. */
const CLOSING_BYTES = 3000;

export function bullets(lines: string[], prefix = "- "): string {
  const shown = lines.slice(0, MOST_LINES).map((line) => `${prefix}${inert(clip(line, 500))}`);
  if (lines.length > MOST_LINES) shown.push(`${prefix}and ${lines.length - MOST_LINES} more`);
  return shown.join("\n");
}

export function table([head = [], ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => inert(clip(cell, 200))).join(" | ")} |`;
  return [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** A name that backticks cannot be trusted to hold is shown as plain text. */
export function markedUp(words: Phrase): string {
  const spaced = (text: string): string => (text.trim() ? text.replace(text.trim(), () => inert(text)) : text);
  const code = (name: string): string => (/^[\w./-]{1,100}$/.test(name) ? `\`${name}\`` : inert(clip(name, 100)));
  return words.map((piece) => (typeof piece === "string" ? spaced(piece) : code(piece.code))).join("");
}

/** A document of limited size. Whole blocks are left out to fit, never parts of one, so that nothing is cut open. */
export class Blocks {
  private readonly blocks: string[] = [];
  private room: number;

  constructor(maxBytes: number) {
    this.room = maxBytes - CLOSING_BYTES;
  }

  /** Tells whether the block fitted, with `keepFree` bytes to spare. */
  add(block: string | false | undefined, keepFree = 0): boolean {
    const bytes = block ? Buffer.byteLength(block) + 2 : 0;
    if (bytes + keepFree > this.room) return false;
    this.room -= bytes;
    if (block) this.blocks.push(block);
    return true;
  }

  /** For the few short lines that must be there whatever else is. */
  close(block: string): void {
    this.blocks.push(block);
  }

  fold(title: string, isOpen: boolean | undefined, addContent: () => void): void {
    this.close(`<details${isOpen ? " open" : ""}><summary>${title}</summary>`);
    addContent();
    this.close("</details>");
  }

  toString(): string {
    return `${this.blocks.join("\n\n")}\n`;
  }
}
