import { format } from "@cfworker/json-schema";
import { isObject, type JsonObject } from "../model/content.ts";
import { isTypoOf } from "../model/problems.ts";
import { asMeant } from "./patterns.ts";
import { isRespelling } from "./tool-names.ts";

const words = (text: string): string[] => text.split(/\s+/);

/** Keywords whose value is a schema or a list of them, and those that map names to schemas. */
const NESTING = words(`items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames anyOf oneOf allOf not if then else`);
const NAMING = words("properties patternProperties dependentSchemas");
const LIMITING = words(`type required enum const $ref $dynamicRef pattern format minimum maximum exclusiveMinimum
  exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems minContains maxContains minProperties
  maxProperties dependentRequired dependencies`);
const DEFINING = words("$defs definitions");
/** Annotations, whose values may look like schemas. */
const NOTE = /^(?:default|examples?|contentSchema|errorMessage|x-.*)$/;
const CONSTRAINTS = [...NESTING, ...NAMING, ...LIMITING];

/** A format that the validator does not know accepts any text. OpenAPI's `int32` and Pydantic's `uuid4` are only notes. */
function checkFormat(name: string, path: string): void {
  const meant =
    !(name in format || name.replace(/\d$/, "") in format) &&
    Object.keys(format).find((known) => isRespelling(name, known));
  if (meant) throw new Error(`${path}/format "${name}" would be ignored; write "${meant}"`);
}

function checkKeywords(schema: unknown, path: string): void {
  if (typeof schema === "boolean") return;
  if (!isObject(schema)) throw new Error(`${path} must be a schema, such as {type: string}`);
  for (const [key, value] of Object.entries(schema)) {
    if (NESTING.includes(key)) {
      for (const inner of [value].flat()) checkKeywords(inner, `${path}/${key}`);
    } else if (NAMING.includes(key) || DEFINING.includes(key)) {
      for (const [name, inner] of Object.entries(value ?? {})) checkKeywords(inner, `${path}/${key}/${name}`);
    } else if (!LIMITING.includes(key) && key !== "id") {
      const meant = CONSTRAINTS.find((keyword) => isTypoOf(key, keyword.toLowerCase()));
      if (meant) throw new Error(`${path}/${key} would be ignored; write "${meant}"`);
      const isSchema = isObject(value) && CONSTRAINTS.some((keyword) => keyword in value);
      if (isSchema && !NOTE.test(key)) throw new Error(`${path}/${key} would be ignored; put it under "properties"`);
    } else if (key === "pattern") asMeant(String(value));
    else if (key === "format") checkFormat(String(value), path);
    else if (key === "required" && !Array.isArray(value)) throw new Error(`${path}/required must be a list of names`);
  }
}

/** JSON Schema ignores what it does not know, so a slip in a schema would let every reply through. */
export function checkSchema(schema: JsonObject): void {
  checkKeywords(schema, "#");
  if (!CONSTRAINTS.some((keyword) => keyword in schema)) throw new Error('it would accept any JSON; give it a "type"');
}
