// Models write curly quotes, narrow spaces and special hyphens where people type plain ones. These read the same.
import { normalised } from "../model/text.ts";

/** The plain character comes first. */
const LOOKALIKES = [
  "'‘’‛ʼ",
  '"“”‟',
  "-‐‑‒–−",
  " \u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000",
];
const GROUP_OF = new Map(LOOKALIKES.flatMap((group) => [...group].map((character) => [character, group] as const)));
const LOOKALIKE = new RegExp(`[${LOOKALIKES.map((group) => group.slice(1)).join("")}]`, "g");
/** The ellipsis, ligatures and full-width ASCII. Unicode's own folding of all such forms would turn 10² into 102. */
const WIDE = /[…\ufb00-\ufb06\uff01-\uff5e]/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*{1,3}|__|`)(?=\S)([^*`\n]{1,300}?)\1/gu;

/** One spelling for all that read alike. */
export const asRead = (text: string): string =>
  normalised(text.replace(INVISIBLE, ""))
    .replace(/\r\n/g, "\n")
    .replace(LOOKALIKE, (character) => GROUP_OF.get(character)?.[0] ?? character)
    .replace(WIDE, (character) => character.normalize("NFKC"));

export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, "$2");

/** Returns a test of whether a text holds the phrase, as written or as Markdown shows it. */
export function phraseFinder(phrase: string, caseSensitive: boolean): (text: string) => boolean {
  // A phrase of punctuation or spaces alone is about those very characters, as when curly quotes are forbidden.
  if (!/[\p{L}\p{N}\p{So}]/u.test(phrase)) return (text) => text.includes(phrase);
  // Upper case has one form where lower case has two, as for ß and ss, or σ and ς.
  const fold = (text: string): string => asRead(caseSensitive ? text : text.toUpperCase()).replace(/\s+/g, " ");
  const wanted = fold(phrase);
  return (text) => fold(text).includes(wanted) || fold(withoutEmphasis(text)).includes(wanted);
}

/**
 * As written anywhere, and in any letter case where it starts a word: "password" is in "Password:", and "NaN" is not in
 * "finance". A phrase that is all capitals, such as "US", is taken to be written so on purpose. One with some
 * may be a name, so in another case it must end a word too: "Bill" is not in "billing".
 */
export function wordsFinder(phrase: string): (text: string) => boolean {
  const asWritten = phraseFinder(phrase, true);
  if (!/\p{Ll}/u.test(phrase)) return asWritten;
  const fold = (text: string): string => asRead(text.toUpperCase()).replace(/\s+/g, " ");
  const wanted = fold(phrase);
  const atWordStart = new RegExp(
    `${/^\p{Lu}/u.test(wanted) ? "(?<!\\p{Lu})" : ""}${wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}${/\p{Lu}\p{L}*$/u.test(phrase) ? "(?!\\p{Lu})" : ""}`,
    "u",
  );
  return (text) => asWritten(text) || [text, withoutEmphasis(text)].some((one) => atWordStart.test(fold(one)));
}

/** Lets a pattern's quotes, hyphens and spaces match their lookalikes. A class in brackets stays as it was written. */
export const withLookalikes = (pattern: string): string =>
  pattern.replace(/\(\?[a-z-]+:|\[(?:\\.|[^\]\\])*\]|\\?[^\\]|\\\\/gs, (token) => {
    const group = GROUP_OF.get(token.replace(/^\\/, ""));
    return group ? `[${group}]` : token;
  });
