import { isObject } from "./content.ts";

/** Fields whose values belong to the user: their keys and inner nulls are kept as they are. */
const FREE_FORM = new Set([
  "args",
  "response",
  "state_delta",
  "part_metadata",
  "parameters_json_schema",
  "response_json_schema",
  "default",
  "example",
]);

/** Fields that map names chosen by the user to values of a known shape. */
const NAMED = new Set(["agents", "properties", "defs", "rubric_groups"]);

export const snakeCase = (key: string): string =>
  /[A-Z]/.test(key) ? key.replace(/(?<=[a-z0-9])[A-Z]/g, (c) => `_${c.toLowerCase()}`) : key;
export const camelCase = (key: string): string => key.replace(/_([a-z])/g, (_, c: string) => c.toUpperCase());

function recase(value: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => recase(item, rename));
  if (!isObject(value)) return value;
  const entries: [string, unknown][] = [];
  for (const [key, inner] of Object.entries(value)) {
    if (inner === null || inner === undefined) continue;
    const field = snakeCase(key);
    if (FREE_FORM.has(field)) entries.push([rename(key), inner]);
    else if (NAMED.has(field) && isObject(inner)) {
      const named = Object.entries(inner).map(([name, item]) => [name, recase(item, rename)]);
      entries.push([rename(key), Object.fromEntries(named)]);
    } else entries.push([rename(key), recase(inner, rename)]);
  }
  return Object.fromEntries(entries);
}

/** The form of files and Python: snake_case keys, no nulls. */
export const toSnake = (value: unknown): unknown => recase(value, snakeCase);

/** The form of ADK and Gemini requests: camelCase keys, no nulls. */
export const toCamel = (value: unknown): unknown => recase(value, camelCase);
