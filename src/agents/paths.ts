import { isObject } from "../model/content.ts";

/** Follows a path such as `choices.0.message.content`. A negative index counts from the end, and `.` is the whole. */
export function valueAt(value: unknown, path: string): unknown {
  const step = (inner: unknown, key: string): unknown => {
    if (Array.isArray(inner)) return /^-?\d+$/.test(key) ? inner.at(Number(key)) : undefined;
    return isObject(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined;
  };
  return path
    .replace(/^\$(?=[.[]|$)/, "")
    .split(/[.[\]]/)
    .filter(Boolean)
    .reduce(step, value);
}
