import { isObject, type JsonObject } from "../model/content.ts";

const LONGEST_ENUM = 101;
const BOUNDS = new Set([
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "maxItems",
  "minLength",
  "maxLength",
]);

/**
 * A schema that Claude takes in strict mode, which has no bounds. A short range of integers becomes an enum, and other
 * bounds go. Each answer is checked against the real ones when it is read.
 */
export function withoutBounds(schema: JsonObject): JsonObject {
  const { type, minimum, maximum, minItems, properties, items } = schema;
  const plain = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !BOUNDS.has(keyword)));
  const values = Number(maximum) - Number(minimum) + 1;
  if (type === "integer" && values <= LONGEST_ENUM)
    plain.enum = Array.from({ length: values }, (_, at) => Number(minimum) + at);
  if (Number(minItems) > 1) plain.minItems = 1;
  if (isObject(items)) plain.items = withoutBounds(items);
  if (isObject(properties))
    plain.properties = Object.fromEntries(
      Object.entries(properties).map(([name, inner]) => [name, withoutBounds(inner as JsonObject)]),
    );
  return plain;
}

/** For a server that can be asked for JSON, but not for a schema. */
export const schemaInWords = (schema: JsonObject): string =>
  `Answer with one JSON object that fits this JSON Schema, and nothing else:\n${JSON.stringify(schema)}`;
