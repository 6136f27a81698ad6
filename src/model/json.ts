import { hash } from "node:crypto";
import { isObject, type JsonObject } from "./content.ts";
import { IntegerMarker, marked, mayHoldLargeInteger, withBareIntegers, withoutMarks } from "./large-integers.ts";

/** Deeper values would overflow the stack of the functions that walk them. */
export const MAX_DEPTH = 100;

type Replacer = (this: JsonObject, key: string, value: unknown) => unknown;

/** `JSON.stringify` for data that may hold large integers. */
export function toJson(value: unknown, replacer?: Replacer, indent?: string | number): string {
  try {
    return JSON.stringify(value, replacer, indent);
  } catch {
    // A replacer makes writing several times slower, so it is used only once a bigint has been refused.
    const withMarks: Replacer = function (key, inner) {
      return marked(replacer ? replacer.call(this, key, inner) : inner);
    };
    return withBareIntegers(JSON.stringify(value, withMarks, indent));
  }
}

/** `JSON.parse` that keeps large integers exact. */
export function fromJson<T = unknown>(json: string): T {
  const value = JSON.parse(json);
  if (!mayHoldLargeInteger(json) || isTooDeep(value, 2 * MAX_DEPTH)) return value;
  return withoutMarks(JSON.parse(new IntegerMarker().mark(json))) as T;
}

/** Text as it is, and any other value as JSON. */
export const asText = (value: unknown): string => (typeof value === "string" ? value : toJson(value));

/** JSON that is the same for equal values, whatever their key order. */
export function canonicalJson(value: unknown): string {
  return toJson(value, (_, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

export const hashOf = (text: string): string => hash("sha256", text).slice(0, 32);

export const fingerprint = (value: unknown): string => hashOf(canonicalJson(value));

export function isTooDeep(value: unknown, room: number = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** The most objects and lists that this JSON can hold, known without building them. */
export function countBrackets(json: string): number {
  let count = 0;
  for (const bracket of "{[") for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) count++;
  return count;
}

/** The value that the text holds, or undefined when it is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return fromJson(text);
  } catch {
    return undefined;
  }
}

/** As `tryJson`, for a model's answer, which may stand in one code fence. Nothing is picked out of prose. */
export const tryFencedJson = (text: string): unknown =>
  tryJson(text.trim().replace(/^```(?:json)?([\s\S]*)```$/i, "$1"));
