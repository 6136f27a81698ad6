// Porter's stemmer, in the variant that NLTK and therefore ADK use. It stems many plain words, such as "days",
// differently from the original.

/** Reads pairs written as `from:to`. With no colon, the second is empty. */
function pairs(text: string): [string, string][] {
  return text.split(/\s+/).map((pair) => {
    const [from = "", to = ""] = pair.split(":");
    return [from, to];
  });
}

const IRREGULAR = new Map(
  pairs(`sky:sky skies:sky dying:die lying:lie tying:tie news:news howe:howe inning:inning innings:inning
  outing:outing outings:outing canning:canning cannings:canning proceed:proceed exceed:exceed succeed:succeed`),
);
const PLURALS = pairs("sses:ss ies:i ss:ss s");
const DOUBLE_SUFFIXES = pairs(`ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble entli:ent eli:e ousli:ous
  ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous aliti:al iviti:ive biliti:ble fulli:ful`);
const DERIVED_SUFFIXES = pairs("icate:ic ative alize:al iciti:ic ical:ic ful ness");
const LAST_SUFFIXES = pairs("al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize");

/** The word as consonants and vowels. A y after a consonant is a vowel. */
function shapeOf(word: string): string {
  let kind = "v";
  return Array.from(word, (letter) => {
    kind = "aeiou".includes(letter) || (letter === "y" && kind === "c") ? "v" : "c";
    return kind;
  }).join("");
}

const measureOf = (stem: string): number => shapeOf(stem).split("vc").length - 1;
const endsShort = (stem: string): boolean =>
  shapeOf(stem) === "vc" || (shapeOf(stem).endsWith("cvc") && !/[wxy]$/.test(stem));

/** Only the first suffix that fits is tried. */
function replaceSuffix(
  word: string,
  rules: [string, string][],
  allows: (stem: string, suffix: string) => boolean,
): string {
  const [suffix, replacement] = rules.find(([ending]) => word.endsWith(ending)) ?? [];
  if (!suffix) return word;
  const stem = word.slice(0, -suffix.length);
  return allows(stem, suffix) ? stem + replacement : word;
}

function withoutInflection(given: string): string {
  const word = /^.ies$/.test(given) ? given.slice(0, -1) : replaceSuffix(given, PLURALS, () => true);
  if (word.endsWith("ied")) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith("eed")) return measureOf(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, "");
  if (stem === word || !shapeOf(stem).includes("v")) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/(.)\1$/.test(stem) && shapeOf(stem).endsWith("c")) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measureOf(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

/** Takes a word of three or more lower-case letters and digits. */
export function stemOf(given: string): string {
  const irregular = IRREGULAR.get(given);
  if (irregular) return irregular;
  const hasSyllable = (stem: string): boolean => measureOf(stem) > 0;
  let word = withoutInflection(given);
  word = replaceSuffix(word, [["y", "i"]], (stem) => stem.length > 1 && shapeOf(stem).endsWith("c"));
  word = replaceSuffix(word, [["alli", "al"]], hasSyllable);
  word = word.endsWith("logi")
    ? replaceSuffix(word, [["ogi", "og"]], hasSyllable)
    : replaceSuffix(word, DOUBLE_SUFFIXES, hasSyllable);
  word = replaceSuffix(word, DERIVED_SUFFIXES, hasSyllable);
  word = replaceSuffix(
    word,
    LAST_SUFFIXES,
    (stem, suffix) => measureOf(stem) > 1 && (suffix !== "ion" || /[st]$/.test(stem)),
  );
  word = replaceSuffix(word, [["e", ""]], (stem) => measureOf(stem) > (endsShort(stem) ? 1 : 0));
  return word.endsWith("ll") && measureOf(word.slice(0, -1)) > 1 ? word.slice(0, -1) : word;
}
