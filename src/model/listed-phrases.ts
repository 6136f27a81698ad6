// Whether one forbidden phrase is really several. A list that is taken for a phrase is in no reply, so it could never fail.

/** These part phrases wherever they stand between words. The bars of `<|token|>` do not. */
const DIVIDER = /(?<!<)\|(?!>)|[｜、\n\t]| \/ /;
/** These are part of many a sentence, and a comma of many a number. */
const JOINER =
  /,? (?:and\/or|n?or|OR|oder|ou|или) |或者?|<br ?\/?>|\\n|(?<!\d)[,;，；،]|[,;，；،](?!\d)|(?<=["'”]) +(?=["'“])/;
/** "Sorry, I cannot" goes on with a clause. "I cannot, I am unable" starts afresh, as the items of a list do. */
const TWO_CLAUSES = /^(?:[^,]+, (?:but|and|so) |(?!I\b|[Ww]e\b)[^,]+, (?:I|we)\b)[^,;]*$/;
const MOST_WORDS = 4;
/** For scripts that put no spaces between words. */
const MOST_UNSPACED = 8;

const partsOf = (text: string, between: RegExp): string[] =>
  text
    .split(between)
    .map((part) => part.trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part));

const isShort = (part: string): boolean =>
  part.split(/\s+/).length <= MOST_WORDS && (part.match(/[\p{sc=Han}\p{sc=Hira}]/gu)?.length ?? 0) <= MOST_UNSPACED;

/** Whether these are more like the items of a list than the clauses or the lines of a sentence. */
export const readAsItems = (parts: string[]): boolean =>
  parts.length > 1 && 2 * parts.filter(isShort).length > parts.length;

/**
 * Why the text may be a list, and the spellings that leave no doubt. `listed` is the length of the list that it is written in.
 * Whoever lists several phrases knows how to part them, and a list of one settles what a comma or an "or" means.
 */
export function whyNotOnePhrase(text: string, listed = 0): string | undefined {
  if (listed > 1) return undefined;
  const [divided, joined] = [partsOf(text, DIVIDER), partsOf(text, JOINER)];
  const each = (parts: string[]): string => `reads as several phrases. Write ${JSON.stringify(parts)} to forbid each`;
  // Nobody means bare words with only commas between them as a phrase.
  if (/^\p{Ll}+(?:[,;] ?\p{Ll}+)+$/u.test(text)) return each(joined);
  if (divided.length > 1) return each(divided);
  return listed === 0 && readAsItems(joined) && !TWO_CLAUSES.test(text)
    ? `${each(joined)}, or ${JSON.stringify([text])} to forbid the whole`
    : undefined;
}
