/** Plain text in pieces, so that each report can escape it and mark the code spans in its own way. */
export type Phrase = (string | { code: string })[];

/** A template whose values are code spans. */
export const phrase = (texts: TemplateStringsArray, ...codes: string[]): Phrase =>
  texts.flatMap((text, at) => [...(text ? [text] : []), ...(at < codes.length ? [{ code: codes[at] as string }] : [])]);

/** Code spans with commas between them. */
export const codeList = (codes: string[]): Phrase =>
  codes.flatMap((code, at) => (at > 0 ? [", ", { code }] : { code }));

/** For a terminal or JSON, where backticks are only text. */
export const phraseText = (pieces: Phrase): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : `\`${piece.code}\``)).join("");
