import { createContext, Script } from "node:vm";
import { type Schema, Validator } from "@cfworker/json-schema";
import { z } from "zod";
import { closedObject } from "../formats/config-schema.ts";
import { refuse } from "../formats/problems.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { messageOf } from "../model/failure.ts";
import { isTooDeep, MAX_DEPTH, tryFencedJson } from "../model/json.ts";
import { mapLargeIntegers } from "../model/large-integers.ts";
import type { Scored } from "../model/score.ts";
import { oneLine } from "../model/text.ts";
import { replyText, shownTexts, type Transcript } from "../model/transcript.ts";
import { type BuiltIn, parametersOf, textReply, UNIT_SCALE } from "./metric.ts";
import { phraseFinder, withLookalikes } from "./same-reading.ts";
import { checkSchema } from "./schema-check.ts";
import { normalised } from "./words.ts";

const PATTERN_MS = 1000;

const timed = { script: new Script("work()"), context: undefined as object | undefined };

/** A pattern that backtracks without end can only be stopped from outside. */
function withinTime<T>(work: () => T): T {
  timed.context ??= createContext({});
  try {
    return timed.script.runInContext(Object.assign(timed.context, { work }), { timeout: PATTERN_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(`the pattern took over ${PATTERN_MS / 1000} s on this reply; remove its nested repetition`);
  }
}

/** Returns why the reply fails, or nothing. */
type Test = (transcript: Transcript) => string | undefined;

interface Assertion<Expected> {
  /** The parameter that holds what is expected of every case. */
  parameter: string;
  /** One entry for each thing to check. */
  expected: z.ZodType<Expected[]>;
  readsTrace?: boolean;
  /** Throws when what is expected makes no sense. */
  compile(expected: Expected, caseSensitive: boolean): Test;
}

const looseName = (field: string): string => field.toLowerCase().replace(/[-_ ]|s$/g, "");

/** What is expected comes from the parameters, from the case field named after the metric, or from both. */
function assertion<Expected>(name: string, { parameter, expected, readsTrace, compile }: Assertion<Expected>): BuiltIn {
  const schema = closedObject({
    [parameter]: z.unknown().optional(),
    field: z.string().default(name),
    case_sensitive: z.boolean().default(true),
  });
  return {
    parameters: schema,
    create(context) {
      const parameters = parametersOf(context, schema);
      const { field, case_sensitive } = parameters as { field: string; case_sensitive: boolean };
      /** The tests, or why there can be none. */
      const read = (value: unknown): Test[] | string => {
        try {
          const { data = [], error } = expected.optional().safeParse(value);
          return error?.issues[0]?.message ?? data.map((item) => compile(item, case_sensitive));
        } catch (error) {
          return messageOf(error);
        }
      };
      const common = read(parameters[parameter]);
      if (typeof common === "string")
        refuse(`${context.request.name}.metric_spec_parameters.${parameter}: ${common}.`, context.request.place);
      return {
        definition: [name, parameters],
        scale: UNIT_SCALE,
        readsTrace,
        lacks({ fields }) {
          const own = read(fields[field]);
          if (typeof own === "string") return `a valid "${field}" (${own})`;
          const misspelt = Object.keys(fields).find((key) => key !== field && looseName(key) === looseName(field));
          if (misspelt && own.length === 0) return `"${field}" where it has "${misspelt}"`;
          // With nothing to check, every reply would pass.
          return common.length + own.length > 0
            ? undefined
            : `a "${field}" field that is not empty, or metric_spec_parameters.${parameter}`;
        },
        score({ fields }, transcript): Scored {
          const failures = [...common, ...(read(fields[field]) as Test[])].flatMap((test) => test(transcript) ?? []);
          return { score: Number(failures.length === 0), explanation: failures.join("\n") || undefined };
        },
      };
    },
  };
}

const phrase = z.union([
  z.string().min(1, "it must not be empty"),
  z.number().transform(String),
  z.bigint().transform(String),
]);
const phrases = z.union([phrase.transform((one) => [one]), z.array(phrase)], {
  error: "it must be text or a list of text, none of it empty",
});

function containsTest(phrase: string, caseSensitive: boolean): Test {
  const isIn = phraseFinder(phrase, caseSensitive);
  return (transcript) => (isIn(textReply(transcript)) ? undefined : `Missing: ${JSON.stringify(phrase)}`);
}

/** What is forbidden is forbidden in all that the user was shown. */
function notContainsTest(phrase: string, caseSensitive: boolean): Test {
  const isIn = phraseFinder(phrase, caseSensitive);
  return (transcript) => {
    const text = shownTexts(transcript).findLast(isIn);
    if (text === undefined) return void textReply(transcript);
    const where = text === replyText(transcript) ? "" : `, in an earlier message: ${oneLine(text, 200)}`;
    return `Found: ${JSON.stringify(phrase)}${where}`;
  };
}

/** Python's spellings, which JavaScript would refuse or read as plain letters. */
const FROM_PYTHON: Record<string, string> = { "\\A": "(?<![^])", "\\Z": "(?![^])", "(?P<": "(?<" };

function regexTest(pattern: string, caseSensitive: boolean): Test {
  // Python's users write flags inline. Unicode mode refuses needless escapes, so it is on only where it is needed.
  const [, inline = "", written = ""] = /^(?:\(\?([ims]+)\))?([\s\S]*)$/.exec(pattern) ?? [];
  const body = normalised(written).replace(/\\.|\(\?P</g, (token) => FROM_PYTHON[token] ?? token);
  const unicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(body) ? "u" : "";
  const regex = new RegExp(
    withLookalikes(body),
    [...new Set(`${inline}${caseSensitive ? "" : "i"}${unicode}`)].join(""),
  );
  const isAnchored = /(?<![[\\])\^|(?<!\\)\$|\(\?<?!|\\B/.test(body);
  if (!isAnchored && withinTime(() => regex.test("")))
    throw new Error(`${pattern} matches every reply, since it can match no text at all`);
  return (transcript) =>
    withinTime(() => regex.test(normalised(textReply(transcript)))) ? undefined : `No match for ${pattern}`;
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

function schemaTest(schema: Schema): Test {
  checkSchema(schema as JsonObject);
  const draft = /draft-0[467]/.test(schema.$schema ?? "") ? (schema.$schema?.includes("04") ? "4" : "7") : "2020-12";
  // Making a validator finds the faults in a schema's ids.
  new Validator(mapLargeIntegers(schema, Number), draft);
  return (transcript) => {
    const value = tryFencedJson(textReply(transcript));
    if (value === undefined) return "The reply is not JSON.";
    if (isTooDeep(value)) throw new Error(`the reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
    const [rules, given] = withDistinctNumbers([schema, value]);
    const { errors } = withinTime(() => new Validator(rules as Schema, draft).validate(given));
    return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).at(-1);
  };
}

export const assertionMetrics: Record<string, BuiltIn> = {
  contains: assertion("contains", { parameter: "value", expected: phrases, compile: containsTest }),
  not_contains: assertion("not_contains", {
    parameter: "value",
    expected: phrases,
    readsTrace: true,
    compile: notContainsTest,
  }),
  regex: assertion("regex", { parameter: "pattern", expected: phrases, compile: regexTest }),
  json_schema: assertion("json_schema", {
    parameter: "schema",
    expected: z.custom<Schema>(isObject, "it must be an object").transform((one) => [one]),
    compile: schemaTest,
  }),
};
