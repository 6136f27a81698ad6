import { isObject } from "./content.ts";
import { normalised } from "./text.ts";

function isSameValue(expected: unknown, actual: unknown): boolean {
  if (typeof expected === "string" && typeof actual === "string") return normalised(expected) === normalised(actual);
  // One large integer may have been written out and the other as 1e18.
  const exact = (value: unknown): unknown => (Number.isInteger(value) ? BigInt(value as number) : value);
  return exact(expected) === exact(actual);
}

/** Objects may have more keys than expected, at any depth. Lists must have the same length. */
export function covers(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, at) => covers(item, actual[at]))
    );
  }
  if (!isObject(expected)) return isSameValue(expected, actual);
  return (
    isObject(actual) &&
    Object.entries(expected).every(([key, value]) => Object.hasOwn(actual, key) && covers(value, actual[key]))
  );
}
