import { fieldsWhere, fieldsWithRole } from "../model/case-fields.ts";
import { isObject } from "../model/content.ts";
import type { Secrets } from "./secrets.ts";

/** Fields that hold a name, a path, one of our own words or encoded bytes, and not something that was said. */
const NAMES = new Set([
  ...fieldsWithRole("id"),
  ...`key file turn_id event_time author role name agentName agent_id agent_type sub_agents mime_type data rubric_id who
   kind unseen date`.split(/\s+/),
]);
/** Below these fields the user or the agent chose the keys, so every value is free text, and so is every number. */
const FREE_FORM = new Set([
  ...fieldsWhere(({ form }) => form === "data"),
  ..."args returns state_delta state sessionState startState endState end_state part_metadata".split(" "),
]);

type Reading = "name" | "text" | "free-form";

function readingOf(key: string, parentKey: string, outer: Reading): Reading {
  const isToolResult = key === "response" && ["function_response", "innerCalls", "inner_calls"].includes(parentKey);
  if (outer === "free-form" || FREE_FORM.has(key) || isToolResult) return "free-form";
  return NAMES.has(key) ? "name" : "text";
}

function masked(value: unknown, key: string, reading: Reading, secrets: Secrets): unknown {
  if (typeof value === "string") return reading === "name" ? secrets.maskName(value) : secrets.mask(value);
  if ((typeof value === "number" || typeof value === "bigint") && reading === "free-form") {
    const digits = secrets.mask(String(value));
    return digits === String(value) ? value : digits;
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => masked(item, key, reading, secrets));
    return items.some((item, at) => !Object.is(item, value[at])) ? items : value;
  }
  if (!isObject(value)) return value;
  let changed: Map<string, [string, unknown]> | undefined;
  for (const field in value) {
    const name = secrets.maskName(field, reading === "free-form");
    const inner = masked(value[field], field, readingOf(field, key, reading), secrets);
    if (name !== field || !Object.is(inner, value[field])) changed = (changed ?? new Map()).set(field, [name, inner]);
  }
  return changed ? Object.fromEntries(Object.entries(value).map((entry) => changed.get(entry[0]) ?? entry)) : value;
}

/**
 * Hides secrets in the free text of a case, transcript, score or trace. Scores and counts are never touched. A value
 * that holds no secret is returned itself, which is how a caller can tell.
 */
export const maskData = <T>(value: T, secrets: Secrets): T => masked(value, "", "text", secrets) as T;
