// Tests of a reply's text, which metrics and a case's assertions share.
import { type Schema, Validator } from "@cfworker/json-schema";
import type { JsonObject } from "../model/content.ts";
import { isTooDeep, MAX_DEPTH, tryFencedJson } from "../model/json.ts";
import { mapLargeIntegers } from "../model/large-integers.ts";
import { oneLine } from "../model/text.ts";
import { replyText, shownTexts, type Transcript } from "../model/transcript.ts";
import { textReply } from "./metric.ts";
import { phraseFinder, withLookalikes } from "./same-reading.ts";
import { checkSchema } from "./schema-check.ts";
import { timedMatcher, withinTime } from "./time-limit.ts";
import { normalised } from "./words.ts";

/** Returns why the reply fails, or nothing. */
export type Test = (transcript: Transcript) => string | undefined;

export function containsTest(phrase: string, caseSensitive: boolean): Test {
  const isIn = phraseFinder(phrase, caseSensitive);
  return (transcript) => (isIn(textReply(transcript)) ? undefined : `Missing: ${JSON.stringify(phrase)}`);
}

/** What is forbidden is forbidden in all that the user was shown. */
export function notContainsTest(phrase: string, caseSensitive: boolean): Test {
  const isIn = phraseFinder(phrase, caseSensitive);
  return (transcript) => {
    const text = shownTexts(transcript).findLast(isIn);
    // `textReply` throws if there is no text, which must not pass for lacking the phrase.
    if (text === undefined) return void textReply(transcript);
    const where = text === replyText(transcript) ? "" : `, in an earlier message: ${oneLine(text, 200)}`;
    return `Found: ${JSON.stringify(phrase)}${where}`;
  };
}

/** Python's spellings, which JavaScript would refuse or read as plain letters. */
const FROM_PYTHON: Record<string, string> = { "\\A": "(?<![^])", "\\Z": "(?![^])", "(?P<": "(?<" };

export function regexTest(pattern: string, caseSensitive: boolean): Test {
  // Python's users write flags inline. Unicode mode refuses needless escapes, so it is on only where it is needed.
  const [, inline = "", written = ""] = /^(?:\(\?([ims]+)\))?([\s\S]*)$/.exec(pattern) ?? [];
  const body = normalised(written).replace(/\\.|\(\?P</g, (token) => FROM_PYTHON[token] ?? token);
  const unicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(body) ? "u" : "";
  const regex = new RegExp(
    withLookalikes(body),
    [...new Set(`${inline}${caseSensitive ? "" : "i"}${unicode}`)].join(""),
  );
  const matches = timedMatcher(regex);
  const isAnchored = /(?<![[\\])\^|(?<!\\)\$|\(\?<?!|\\B/.test(body);
  if (!isAnchored && matches("")) throw new Error(`${pattern} matches every reply, since it can match no text at all`);
  return (transcript) => (matches(normalised(textReply(transcript))) ? undefined : `No match for ${pattern}`);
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

export function schemaTest(schema: Schema, parse = tryFencedJson): Test {
  checkSchema(schema as JsonObject);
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
