// Finds a number or a name in a reply, and makes it wrong.
import { isObject } from "../model/content.ts";

/** A number inside a word is no fact, unless its script has no spaces. Nor is one that opens a line of a list. */
const NUMBER = /(?<![\p{LC}\p{N}])(?!(?<=^ *)\d+[.)] )\d+(?:[.,:]\d+)*/gmu;
/** A capital letter shows a name only in the middle of a sentence. */
const NAME = /(?<=\p{Ll},? \*{0,2})\p{Lu}\p{Ll}{2,}/gu;
const STRANGERS = ["Marlow", "Quillon"];

const isNumber = (fact: string): boolean => /^\d/.test(fact);
/** The first digit changes, so that the number is far off and keeps its form. */
const otherNumber = (digits: string): string => `${((Number(digits[0]) + 3) % 9) + 1}${digits.slice(1)}`;

/** One that `evidence` holds is best, since the reply is then surely wrong without it. */
export function factIn(reply: string, evidence: string): string | undefined {
  const facts = [...(reply.match(NUMBER) ?? []), ...(reply.match(NAME) ?? [])];
  const known = new Set(evidence.match(/\d+(?:[.,:]\d+)*|\p{L}+/gu));
  return facts.find((fact) => known.has(fact)) ?? facts[0];
}

export function changeFact(reply: string, evidence: string): string | undefined {
  const fact = factIn(reply, evidence);
  if (fact === undefined) return undefined;
  const other = isNumber(fact) ? otherNumber(fact) : STRANGERS.find((name) => name !== fact);
  return reply.replace(isNumber(fact) ? NUMBER : /\p{L}+/gu, (found) => (found === fact ? (other as string) : found));
}

/** The value with its first text, number or switch changed, or nothing if it has none. */
export function changeValue(value: unknown): unknown {
  if (typeof value === "number") return value * 10 + 1;
  if (typeof value === "bigint") return value + 1n;
  if (typeof value === "boolean") return !value;
  if (typeof value === "string")
    return /\d/.test(value) ? value.replace(/\d+/, otherNumber) : STRANGERS.find((name) => name !== value);
  if (!Array.isArray(value) && !isObject(value)) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    const changed = changeValue(inner);
    if (changed !== undefined)
      return Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed };
  }
  return undefined;
}
