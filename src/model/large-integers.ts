// A number holds an integer exactly only up to 2^53, and ids are often longer. We hold those as `bigint`. JSON parsers
// and writers know nothing of it, so it passes through them as a string with a mark in front.
import { mapLeaves } from "./content.ts";

/** Random, so that no text of a user's or an agent's can have it. */
const MARK = `integer${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");
/** An escape, a quote, or an integer that may be too long for a number. Over 400 digits it is no id. */
const TOKEN = /\\.|"|(?<![\d.eE+-])-?[1-9]\d{15,399}(?![\d.eE])/gs;
/** A piece of text that ends in these characters may end in the middle of a token, so they wait for the next piece. */
const TOKEN_CHARS = "\\0123456789.eE+-";

export const mayHoldLargeInteger = (json: string): boolean => /[:,[\s]-?\d{16}|^-?\d{16}/.test(json);

/** The exact value of a number that was written as `source`. */
export const exactNumber = (value: number, source: string): number | bigint =>
  !Number.isSafeInteger(value) && /^[-+]?\d{16,400}$/.test(source) ? BigInt(source) : value;

/** Marks the large integers in one JSON text, which may come in pieces. */
export class IntegerMarker {
  hasMarked = false;
  private isInString = false;
  private heldBack = "";

  mark(piece: string, isLast = true): string {
    let end = piece.length;
    while (!isLast && end > 0 && TOKEN_CHARS.includes(piece[end - 1] as string)) end--;
    if (end === 0 && !isLast) {
      this.heldBack += piece;
      return "";
    }
    const text = this.heldBack + piece.slice(0, end);
    this.heldBack = piece.slice(end);
    return text.replace(TOKEN, (token) => {
      if (token === '"') this.isInString = !this.isInString;
      const isQuoteOrEscape = token.length <= 2;
      if (isQuoteOrEscape || this.isInString || Number.isSafeInteger(Number(token))) return token;
      this.hasMarked = true;
      return `"${MARK}${token}"`;
    });
  }
}

/** What was parsed from marked JSON, with its integers back. */
export const withoutMarks = (value: unknown): unknown =>
  mapLeaves(value, (leaf) =>
    typeof leaf === "string" && leaf.startsWith(MARK) ? BigInt(leaf.slice(MARK.length)) : leaf,
  );

export const mapLargeIntegers = <T>(value: T, map: (integer: bigint) => unknown): T =>
  mapLeaves(value, (leaf) => (typeof leaf === "bigint" ? map(leaf) : leaf)) as T;

export const marked = (value: unknown): unknown => (typeof value === "bigint" ? `${MARK}${value}` : value);
export const withBareIntegers = (json: string): string => json.replace(MARKED, "$1");
