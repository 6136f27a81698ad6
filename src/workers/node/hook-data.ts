// What a hook returned, as data.
import { isObject } from "../../model/content.ts";
import { MAX_DEPTH } from "../../model/json.ts";

const isPlain = (value: object): boolean => [null, Object.prototype].includes(Object.getPrototypeOf(value));

/** JSON would make a promise, a Map or an object with private fields `{}`, and a check that nothing was written would pass. */
export function hookData(value: unknown, place: string, room = MAX_DEPTH): unknown {
  const refuse = (what: string): never => {
    throw new Error(`${place} is ${what}`);
  };
  if (typeof value === "function") refuse("a function. Call it");
  if (Number.isNaN(value)) refuse("NaN");
  if (typeof value !== "object" || value === null) return value;
  if (room === 0) throw new Error(`what it returned is nested deeper than the limit of ${MAX_DEPTH} levels`);
  if (isObject(value) && typeof value.then === "function") refuse("a promise. Await it");
  if ("toJSON" in value) return value;
  if (Symbol.iterator in value && !(value instanceof Map))
    return [...(value as Iterable<unknown>)].map((item, at) => hookData(item, `${place}[${at}]`, room - 1));
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  if (entries.length === 0 && !(value instanceof Map) && !isPlain(value))
    refuse(`a ${value.constructor?.name}, which shows no data. Return what it holds`);
  return Object.fromEntries(entries.map(([key, inner]) => [key, hookData(inner, `${place}.${key}`, room - 1)]));
}
