import { createContext, Script } from "node:vm";
import { type Schema, Validator } from "@cfworker/json-schema";
import { z } from "zod";
import { messageOf } from "../pacing/errors.ts";
import { closedObject } from "../suite/config-schema.ts";
import type { EvalCase } from "../trace/case.ts";
import { isObject } from "../trace/content.ts";
import { replyText } from "../trace/conversation.ts";
import { isTooDeep, MAX_DEPTH, tryFencedJson } from "../trace/json.ts";
import type { Score } from "../trace/score.ts";
import { type BuiltIn, parametersOf, UNIT_SCALE } from "./metric.ts";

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
type Test = (reply: string) => string | undefined;

interface Assertion<Expected> {
  /** The parameter that holds what is expected of every case. */
  parameter: string;
  expected: z.ZodType<Expected>;
  /** Throws when what is expected makes no sense. */
  compile(expected: Expected, caseSensitive: boolean): Test;
}

/** What is expected comes from the parameters, from the case field named after the metric, or from both. */
function assertion<Expected>(name: string, { parameter, expected, compile }: Assertion<Expected>): BuiltIn {
  return {
    create(context) {
      const shape = {
        [parameter]: z.unknown().optional(),
        field: z.string().default(name),
        case_sensitive: z.boolean().default(true),
      };
      const parameters = parametersOf(context, closedObject(shape)) as {
        field: string;
        case_sensitive: boolean;
      } & Record<string, unknown>;
      const testFor = (value: unknown): Test => {
        const { data, error } = expected.safeParse(value);
        if (error) throw new Error(error.issues[0]?.message);
        return compile(data, parameters.case_sensitive);
      };
      let common: Test[] | undefined;
      const testsFor = (evalCase: EvalCase): Test[] => {
        common ??= parameters[parameter] === undefined ? [] : [testFor(parameters[parameter])];
        return evalCase[parameters.field] === undefined ? common : [...common, testFor(evalCase[parameters.field])];
      };
      return {
        definition: [name, parameters],
        scale: UNIT_SCALE,
        lacks(evalCase) {
          try {
            return testsFor(evalCase).length > 0
              ? undefined
              : `a "${parameters.field}" field, or metric_spec_parameters.${parameter}`;
          } catch (error) {
            return `a valid "${parameters.field}" or metric_spec_parameters.${parameter} (${messageOf(error)})`;
          }
        },
        score(trace): Score {
          const failures = testsFor(trace).flatMap((test) => test(replyText(trace)) ?? []);
          return { score: Number(failures.length === 0), explanation: failures.join("\n") || undefined };
        },
      };
    },
  };
}

const phrase = z.union([z.string().min(1), z.number().transform(String)]);
const phrases = z.union([phrase.transform((one) => [one]), z.array(phrase)], {
  error: "it must be text or a list of text",
});

function phraseTest(wanted: boolean, label: string): Assertion<string[]>["compile"] {
  return (expected, caseSensitive) => (reply) => {
    const fold = (text: string): string => (caseSensitive ? text : text.toLowerCase()).normalize();
    const text = fold(reply);
    const wrong = expected.filter((item) => text.includes(fold(item)) !== wanted);
    return wrong.length > 0 ? `${label}: ${wrong.map((item) => JSON.stringify(item)).join(", ")}` : undefined;
  };
}

function regexTest(pattern: string, caseSensitive: boolean): Test {
  // Python's users write flags inline. Unicode mode refuses needless escapes, so it is on only where it is needed.
  const [, inline = "", body = ""] = /^(?:\(\?([ims]+)\))?([\s\S]*)$/.exec(pattern) ?? [];
  const unicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(body) ? "u" : "";
  const regex = new RegExp(body, [...new Set(`${inline}${caseSensitive ? "" : "i"}${unicode}`)].join(""));
  return (reply) => (withinTime(() => regex.test(reply)) ? undefined : `No match for ${regex}`);
}

const SCHEMA_KEYWORDS = [
  "type",
  "properties",
  "required",
  "items",
  "enum",
  "const",
  "$ref",
  "anyOf",
  "oneOf",
  "allOf",
  "not",
  "if",
];

function schemaTest(schema: Schema): Test {
  if (!SCHEMA_KEYWORDS.some((keyword) => keyword in schema))
    throw new Error('it would accept any JSON; give it a "type"');
  const draft = /draft-0[467]/.test(schema.$schema ?? "") ? (schema.$schema?.includes("04") ? "4" : "7") : "2020-12";
  const validator = new Validator(structuredClone(schema), draft);
  return (reply) => {
    const value = tryFencedJson(reply);
    if (value === undefined) return "The reply is not JSON.";
    if (isTooDeep(value)) throw new Error(`the reply is nested deeper than the limit of ${MAX_DEPTH} levels`);
    const { errors } = withinTime(() => validator.validate(value));
    return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).at(-1);
  };
}

export const assertionMetrics: Record<string, BuiltIn> = {
  contains: assertion("contains", { parameter: "value", expected: phrases, compile: phraseTest(true, "Missing") }),
  not_contains: assertion("not_contains", {
    parameter: "value",
    expected: phrases,
    compile: phraseTest(false, "Found"),
  }),
  regex: assertion("regex", { parameter: "pattern", expected: z.string().min(1), compile: regexTest }),
  json_schema: assertion("json_schema", {
    parameter: "schema",
    expected: z.custom<Schema>(isObject, "it must be an object"),
    compile: schemaTest,
  }),
};
