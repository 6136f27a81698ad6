// Two texts that differ are never cut or shown in such a way that they look the same.
import { clip } from "../../model/text.ts";

/** A terminal's colours, and the characters that take no room. */
const UNSEEN = /\p{Cc}\[[\d;]*m|[^\P{Cc}\s]|[\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** An ASCII character, and another that may be drawn just like it. */
const TWINS = /^(?:[a-zA-Z][\p{sc=Cyrillic}\p{sc=Greek}]|[!-/:-@[-`{-~](?![!-~])[\p{P}\p{Sm}])$/u;
const SIGNS: Record<string, string> = { " ": "·", "\n": "↵", "\t": "→" };

const lookOf = (text: string): string[] => [...text.replace(UNSEEN, "").normalize("NFKC").replace(/\s+/g, " ").trim()];

/** Whether they differ only in space, in what cannot be seen, or in twins of ASCII characters, such as a Cyrillic `а`. */
export function looksAlike(before: string, after: string): boolean {
  const [old, now] = [lookOf(before), lookOf(after)];
  const isTwin = (a: string, b = ""): boolean => a === b || TWINS.test(a < b ? a + b : b + a);
  return old.length === now.length && old.every((char, at) => isTwin(char, now[at]));
}

const codeOf = (char: string): string => `⟨U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`;

/** With a sign for each space, and the code of each character that is not plain ASCII. */
export const spelledOut = (text: string): string => text.replace(/[^!-~]/gu, (char) => SIGNS[char] ?? codeOf(char));

/** These hide text or turn it round. Some scripts mark the end of a word with a space of no width, and flags are made of tags. */
const MISLEADING =
  /(?<![\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])\u200b|[\u202a-\u202e\u2060-\u2069\ufeff]|(?<!\u{1f3f4}[\u{e0020}-\u{e007e}]{0,6})[\u{e0000}-\u{e007f}]/gu;

/** With the code of each character that would make the text read as other than it is. */
export const unmistakable = (text: string): string => text.replace(MISLEADING, codeOf);

/** Whether it has a character that takes no room. */
export const hasUnseen = (text: string): boolean => text.search(UNSEEN) >= 0;

/** How many units two texts share at their start, and then at their end. Neither count parts a surrogate pair. */
export function sharedEnds(a: string, b: string): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  if (/[\ud800-\udbff]/.test(a[start - 1] ?? "")) start--;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  if (/[\udc00-\udfff]/.test(a[a.length - end] ?? "")) end--;
  return [start, end];
}

/** About `length` characters of each text, with their first difference in sight, and spelled out if it cannot be seen. */
export function contrast(before: string, after: string, length: number): [string, string] {
  if (before === after) return [clip(before, length), clip(after, length)];
  const [start, end] = sharedEnds(before, after);
  const isInSight = start < length * 0.8 || Math.max(before.length, after.length) <= length;
  const lead = before.slice(Math.max(0, start - length / 3), start).replace(/^[\udc00-\udfff]/, "");
  const head = isInSight ? before.slice(0, start) : `…${lead}`;
  const both = (show: (rest: string) => string): [string, string] =>
    [before, after].map((text) => head + show(text.slice(start))) as [string, string];
  const plain = both((rest) => clip(rest, length - head.length));
  if (!looksAlike(...plain)) return plain;
  return both((rest) => {
    // The first character that differs is enough, and what follows it stays readable.
    const [first = ""] = rest.slice(0, rest.length - end);
    const shown = /[!-~]/.test(first) || looksAlike(first, "") ? "" : first;
    return shown + spelledOut(first) + clip(rest.slice(first.length), length - head.length);
  }).map((text) => text.replaceAll("\x1b", spelledOut)) as [string, string];
}

/** As `contrast`, where a side may have nothing. */
export const contrastSides = (before: string | undefined, after: string | undefined, length: number) =>
  before === undefined || after === undefined
    ? [before && clip(before, length), after && clip(after, length)]
    : contrast(before, after, length);
