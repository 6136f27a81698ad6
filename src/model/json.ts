import { hash } from "node:crypto";
import { isObject } from "./content.ts";

/** Deeper values would overflow the stack of the functions that walk them. */
export const MAX_DEPTH = 100;

/** JSON that is the same for equal values, whatever their key order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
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
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** As `tryJson`, for a model's answer, which may stand in one code fence. Nothing is picked out of prose. */
export const tryFencedJson = (text: string): unknown =>
  tryJson(text.trim().replace(/^```(?:json)?([\s\S]*)```$/i, "$1"));
