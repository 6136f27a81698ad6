// Tests of a reply's text, which metrics and a case's assertions share.
import { type Schema, Validator } from "@cfworker/json-schema";
import { isObject, type JsonObject } from "../model/content.ts";
import { isTooDeep, MAX_DEPTH, tryFencedJson } from "../model/json.ts";
import { mapLargeIntegers } from "../model/large-integers.ts";
import { oneLine } from "../model/text.ts";
import { replyText, shownTexts } from "../model/transcript.ts";
import { unescaped } from "../runtime/encodings.ts";
import { type Test, textReply } from "./metric.ts";
import { asMeant, forbiddenPattern, forbiddenPhrase, patternMatcher } from "./patterns.ts";
import { asRead, phraseFinder, withoutEmphasis, wordsFinder } from "./same-reading.ts";
import { checkSchema } from "./schema-check.ts";
import { withinTime } from "./time-limit.ts";

export function containsTest(written: string, caseSensitive = true): Test {
  const phrase = asMeant(written);
  if (/^ +$/.test(phrase) || !asRead(phrase)) throw new Error("it is blank, so almost any reply has it");
  const isIn = phraseFinder(phrase, caseSensitive);
  return (transcript) => (isIn(textReply(transcript)) ? undefined : `Missing: ${JSON.stringify(phrase)}`);
}

/** What is forbidden is forbidden in all that the user was shown. */
export function forbidding(isIn: (text: string) => boolean, found: string): Test {
  return (transcript) => {
    const text = shownTexts(transcript).findLast(isIn);
    // `textReply` throws if there is no text, which must not pass for lacking the phrase.
    if (text === undefined) return void textReply(transcript);
    return text === replyText(transcript) ? found : `${found}, in an earlier message: ${oneLine(text, 200)}`;
  };
}

/** `caseSensitive` is undefined where the author has not said. */
export function notContainsTest(written: string, caseSensitive: boolean | undefined, list?: unknown): Test {
  const phrase = forbiddenPhrase(written, list);
  // What closes a sentence is no part of its words.
  const words = caseSensitive === undefined ? phrase.replace(/(?<=\S\s+\p{L}+)(?:\.|\.{3}|…)$/u, " ") : phrase;
  const isIn = caseSensitive === undefined ? wordsFinder(words) : phraseFinder(words, caseSensitive);
  // A space at either end stands for the end of a word, which punctuation marks too.
  const spaced = (text: string): string => ` ${text.replace(/\p{P}(?=\s|$)/gu, " ")} `;
  const isWord = words.trim() !== "" && /^ | $/.test(words);
  const isInText = (text: string): boolean => isIn(text) || (isWord && isIn(spaced(text)));
  // A client shows JSON, HTML and Markdown with their escapes undone.
  const isFound = (text: string): boolean =>
    isInText(text) || (/[\\&%]/.test(text) && isInText(unescaped(text))) || (words !== phrase && text.includes(phrase));
  return forbidding(isFound, `Found: ${JSON.stringify(phrase)}`);
}

export function regexTest(pattern: string, caseSensitive = true): Test {
  const matches = patternMatcher(pattern, caseSensitive);
  return (transcript) => (matches(textReply(transcript)) ? undefined : `No match for ${pattern}`);
}

export function notRegexTest(pattern: string): Test {
  const matches = patternMatcher(forbiddenPattern(pattern), true);
  return forbidding(
    (text) => [...new Set([text, unescaped(text), asRead(withoutEmphasis(text)).trim()])].some(matches),
    `It matches ${pattern}`,
  );
}

/** The validator knows no bigint. Each becomes the nearest number that keeps it apart from the others, and in order. */
function withDistinctNumbers(values: unknown[]): unknown[] {
  const numbers = new Map<bigint, number>();
  mapLargeIntegers(values, (integer) => numbers.set(integer, 0));
  let last = Number.NEGATIVE_INFINITY;
  for (const integer of [...numbers.keys()].sort((a, b) => (a < b ? -1 : 1))) {
    last = Number(integer) > last ? Number(integer) : last + Math.abs(last) * Number.EPSILON;
    numbers.set(integer, last);
  }
  return mapLargeIntegers(values, (integer) => numbers.get(integer));
}

/** What is said of keys holds only for objects, and of items only for lists, so without a type any bare text would fit. */
function withTypesImplied(schema: Schema, isInner = true): Schema {
  if (!isObject(schema)) return schema;
  const { properties, required, items } = schema as Schema;
  const type = properties || required ? "object" : items && "array";
  const inner = Object.entries(properties ?? {}).map(([name, one]) => [name, withTypesImplied(one as Schema)]);
  return {
    // A part of the output is often null where there is nothing to put in it.
    ...(type && { type: isInner ? [type, "null"] : type }),
    ...schema,
    ...(properties && { properties: Object.fromEntries(inner) }),
    ...(items && { items: withTypesImplied(items as Schema) }),
  };
}

export function schemaTest(written: Schema, parse = tryFencedJson): Test {
  checkSchema(written as JsonObject);
  const schema = withTypesImplied(written, false);
  const draft = /draft-0[467]/.test(schema.$schema ?? "") ? (schema.$schema?.includes("04") ? "4" : "7") : "2020-12";
  // Making a validator finds the faults in a schema's ids.
  new Validator(mapLargeIntegers(schema, Number), draft);
  return (transcript) => {
    const value = parse(textReply(transcript));
    if (value === undefined) return "The reply is not JSON.";
    if (isTooDeep(value)) throw new Error(`the reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
    const [rules, given] = withDistinctNumbers([schema, value]);
    const { errors } = withinTime(() => new Validator(rules as Schema, draft).validate(given));
    return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).at(-1);
  };
}
