// Which way a text runs.
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Whether it could reorder the text around it. */
export const hasDirection = (text: string): boolean => RIGHT_TO_LEFT.test(text) || /\p{Bidi_Control}/u.test(text);

/** Enough to tell, and splitting a text into words is slow. */
const SAMPLE_CHARS = 2000;

/** Addresses, paths and code are in Latin letters whatever the language of the sentence. */
const withoutCode = (text: string): string =>
  text.replace(/[!-~]+/g, (run) => (/^\W*[a-z]+(?:['-][a-z]+)*\W*$/i.test(run) ? run : " "));

/** The direction of most words. `dir="auto"` goes by the first letter, which may be that of a name or a quotation. */
export function directionOf(text: string): "ltr" | "rtl" {
  if (!RIGHT_TO_LEFT.test(text)) return "ltr";
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(withoutCode(text.slice(0, SAMPLE_CHARS)));
  const words = [...segments].map(({ segment }) => segment).filter((word) => /\p{L}/u.test(word));
  const lead = words.reduce((sum, word) => sum + (RIGHT_TO_LEFT.test(word) ? 1 : -1), 0);
  // In a tie the Latin words are most likely names. Those of any other script are the sentence.
  const isTieWon = words.length > 0 && words.every((word) => RIGHT_TO_LEFT.test(word) || /^\p{sc=Latin}/u.test(word));
  return lead > 0 || (lead === 0 && isTieWon) ? "rtl" : "ltr";
}
