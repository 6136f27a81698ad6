// Which way a text runs.
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Whether it could reorder the text around it. */
export const hasDirection = (text: string): boolean => RIGHT_TO_LEFT.test(text) || /\p{Bidi_Control}/u.test(text);

/** The direction of most words. `dir="auto"` goes by the first letter, which may be that of a product's name. */
export function directionOf(text: string): "ltr" | "rtl" {
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length * 2 >= Math.max(1, words.length) ? "rtl" : "ltr";
}
