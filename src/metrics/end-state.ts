// The assertion on what `after_attempt` returned.
import { isObject } from "../model/content.ts";
import { covers } from "../model/covers.ts";
import { toJson } from "../model/json.ts";
import { clip } from "../model/text.ts";
import type { AssertionType } from "./assertion-types.ts";

const shown = (value: unknown): string => clip(toJson(value) ?? "not there", 300);

/** A mapping may have more keys than expected, unless it is expected to be empty: that could never fail. */
function differences(expected: unknown, actual: unknown, place: string): string[] {
  if (isObject(expected) && isObject(actual) && Object.keys(expected).length > 0)
    return Object.entries(expected).flatMap(([key, inner]) =>
      differences(inner, Object.hasOwn(actual, key) ? actual[key] : undefined, `${place}.${key}`),
    );
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length)
    return expected.flatMap((item, at) => differences(item, actual[at], `${place}[${at}]`));
  return covers(expected, actual) && covers(actual, expected)
    ? []
    : [`${place} is ${shown(actual)}, and should be ${shown(expected)}.`];
}

/** A key that the world does not have at all is likelier a slip than a thing that did not happen. */
function throwIfNoSuchKey(value: unknown, endState: unknown): void {
  const stray = isObject(value) ? Object.keys(value).find((key) => !Object.hasOwn(Object(endState), key)) : undefined;
  if (stray) throw new Error(`not-end-state can never fail, since after_attempt returned no "${stray}"`);
}

const formOf = (value: unknown): string =>
  Array.isArray(value) ? "list" : typeof value === "bigint" ? "number" : typeof value;

/** A list has what is forbidden if it has those items among others. */
function hasForbidden(forbidden: unknown, actual: unknown, place: string): boolean {
  if (forbidden != null && actual != null && formOf(forbidden) !== formOf(actual))
    throw new Error(
      `not-end-state can never fail, since ${place} is ${shown(actual)}, which is of another type than ${shown(forbidden)}`,
    );
  if (isObject(forbidden) && isObject(actual) && Object.keys(forbidden).length > 0)
    return Object.entries(forbidden)
      .map(([key, inner]) =>
        hasForbidden(inner, Object.hasOwn(actual, key) ? actual[key] : undefined, `${place}.${key}`),
      )
      .every(Boolean);
  if (Array.isArray(forbidden) && Array.isArray(actual) && forbidden.length > 0)
    return forbidden.every((item) => actual.some((one) => differences(item, one, place).length === 0));
  return differences(forbidden, actual, place).length === 0;
}

export const endState: AssertionType = ({ value }, wanted) => {
  if (value == null) throw new Error("its value must be a part of what after_attempt returns");
  return {
    needs: "end_state",
    test({ endState: actual }) {
      if (wanted) return differences(value, actual, "end_state").slice(0, 10).join("\n") || undefined;
      throwIfNoSuchKey(value, actual);
      return hasForbidden(value, actual, "end_state") ? `end_state should not have ${shown(value)}.` : undefined;
    },
  };
};
