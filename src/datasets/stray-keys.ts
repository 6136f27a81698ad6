// Keys that stand where nothing reads them: beside the list of cases, or inside one of a case's messages.
import { snakeCase } from "../model/casing.ts";
import { isObject, type JsonObject, objectsIn } from "../model/content.ts";
import { readsAsExpectation } from "../model/field-meaning.ts";
import type { Place } from "../model/problems.ts";

export interface StrayKey extends Place {
  /** Such as `follow_ups.contains`. A key at the top of the file has no dot. */
  path: string;
}

const MESSAGE = ["role", "parts"];
/** The fields that hold messages or turns, with the keys that are read in each. The last two are ADK's. */
const READ_WITHIN = new Map([
  ["prompt", MESSAGE],
  ["reference", [...MESSAGE, "response"]],
  ["follow_ups", [...MESSAGE, "function_response"]],
  ["user_scenario", ["starting_prompt", "conversation_plan", "user_persona", "max_turns"]],
  ["conversation", ["user_content", "final_response", "intermediate_data", "rubrics", "app_details"]],
  ["data", ["query", "reference", "expected_tool_use", "expected_intermediate_agent_responses"]],
]);

/** The paths of those within a case that may be expectations. */
export function strayKeysIn(raw: JsonObject, isAdks: boolean): string[] {
  return Object.entries(raw).flatMap(([field, value]) => {
    if (typeof value !== "object" || (!isAdks && (field === "conversation" || field === "data"))) return [];
    const read = READ_WITHIN.get(snakeCase(field));
    return (read ? (isObject(value) ? [value] : objectsIn(value)) : [])
      .flatMap(Object.entries)
      .filter(([key, inner]) => !read?.includes(snakeCase(key)) && readsAsExpectation(key, inner))
      .map(([key]) => `${field}.${key}`);
  });
}
