import type { Schema } from "@cfworker/json-schema";
import { z } from "zod";
import { closedObject } from "../documents/closed-object.ts";
import { isObject } from "../model/content.ts";
import { messageOf } from "../model/failure.ts";
import { refuse } from "../model/problems.ts";
import type { Scored } from "../model/score.ts";
import { type BuiltIn, oneOf, parametersOf, type Test, UNIT_SCALE } from "./metric.ts";
import { refuseUnfilled } from "./patterns.ts";
import { containsTest, notContainsTest, regexTest, schemaTest } from "./reply-tests.ts";

interface Assertion<Expected> {
  /** The parameter that holds what is expected of every case. */
  parameter: string;
  /** One entry for each thing to check. */
  expected: z.ZodType<Expected[]>;
  readsTrace?: boolean;
  /** Throws when what is expected makes no sense. */
  compile(expected: Expected, caseSensitive: boolean | undefined, written: unknown): Test;
}

export const looseName = (field: string): string => field.toLowerCase().replace(/[-_ ]|s$/g, "");

/** What is expected comes from the parameters, from the case field named after the metric, or from both. */
function assertion<Expected>(name: string, { parameter, expected, readsTrace, compile }: Assertion<Expected>): BuiltIn {
  const schema = closedObject({
    [parameter]: z.unknown().optional(),
    field: z.string().default(name),
    case_sensitive: name === "not_contains" ? z.boolean().optional() : z.boolean().default(true),
  });
  return {
    parameters: schema,
    create(context) {
      const parameters = parametersOf(context, schema);
      const { field, case_sensitive } = parameters as { field: string; case_sensitive?: boolean };
      const testsOf = (value: unknown): Test[] => {
        const { data = [], error } = expected.optional().safeParse(value);
        if (error) throw new Error(error.issues[0]?.message);
        return data.map((item) => compile(item, case_sensitive, value));
      };
      /** The tests, or why there can be none. */
      const read = (value: unknown, mayHaveBraces = true): Test[] | string => {
        try {
          if (!mayHaveBraces) refuseUnfilled(value);
          return testsOf(value);
        } catch (error) {
          return messageOf(error);
        }
      };
      const common = read(parameters[parameter], false);
      if (typeof common === "string")
        refuse(`${context.request.name}.metric_spec_parameters.${parameter}: ${common}.`, context.request.place);
      return {
        definition: [name, parameters],
        scale: UNIT_SCALE,
        readsTrace,
        reads: oneOf(field),
        checks: oneOf(field),
        expects: { field, testsOf },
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

export const replyMetrics: Record<string, BuiltIn> = {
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
    compile: (schema) => schemaTest(schema),
  }),
};
