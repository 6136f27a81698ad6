import { normalised } from "../model/text.ts";
import { stemOf } from "./stem.ts";

/** Scripts written without spaces: the first are counted by character, the second need a dictionary. */
const BY_CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff01-\uff0f\uff1a-\uff20]/gu;
const BY_DICTIONARY = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,500}/gu;

let segmenter: Intl.Segmenter | undefined;

function withSpaces(text: string): string {
  return text.replace(BY_CHARACTER, " $& ").replace(BY_DICTIONARY, (run) => {
    segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
    return ` ${Array.from(segmenter.segment(run), ({ segment }) => segment).join(" ")} `;
  });
}

/** For ASCII these are rouge-score's tokens. It drops every other letter, and we keep them. */
export function rougeWords(text: string, stem: boolean): string[] {
  const words = withSpaces(normalised(text, "NFKC").toLowerCase()).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return stem ? words.map((word) => (/^[a-z0-9]{4,}$/.test(word) ? stemOf(word) : word)) : words;
}

const ENTITIES: Record<string, string> = { quot: '"', amp: "&", lt: "<", gt: ">" };

/** The tokens of mteval-v13a, sacrebleu's default: case is kept, and punctuation stands alone except inside numbers. */
export function bleuWords(text: string): string[] {
  const line = normalised(text)
    .trimEnd()
    .replace(/<skipped>|-\n/g, "")
    .replace(/&(quot|amp|lt|gt);/g, (_, name: string) => ENTITIES[name] ?? "");
  const spaced = ` ${withSpaces(line)} `
    .replace(/[!-&(-+/:-@[-`{-~]/g, " $& ")
    .replace(/(\D)([.,])/g, "$1 $2 ")
    .replace(/([.,])(\D)/g, " $1 $2")
    .replace(/(\d)-/g, "$1 - ");
  return spaced.match(/\S+/g) ?? [];
}
