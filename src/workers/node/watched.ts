// A metric's instance, which notes the keys that are looked up in it and is otherwise a plain object.
import { inspect } from "node:util";
import { type Content, isObject, textOf } from "../../model/content.ts";
import { WHOLE_TRACE } from "../protocol.ts";

const clone = structuredClone;
const cloners = new WeakMap<object, () => unknown>();

/** The built-in function refuses a proxy, even one inside the user's own list or object. */
function cloneAround(value: unknown, options?: Parameters<typeof clone>[1]): unknown {
  try {
    return cloners.get(value as object)?.() ?? clone(value, options);
  } catch (error) {
    if (Array.isArray(value)) return value.map((item) => cloneAround(item));
    if (!isObject(value) || value.constructor !== Object) throw error;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cloneAround(inner)]));
  }
}
globalThis.structuredClone = cloneAround as typeof clone;

/**
 * A key below the top level is noted with a dot before it. Going through all keys, as a dump does, notes none.
 * A top-level value has a `name`, under which it is noted whether what was sought in it was there.
 */
export function watch(value: unknown, seen: Set<string>, prefix = "", name = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => watch(item, seen, "."));
  if (!isObject(value)) return value;
  const target = Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, watch(inner, seen, ".", prefix ? "" : key)]),
  );
  // A message that is used as text is its text, since no check finds anything in "[object Object]".
  if (Array.isArray(value.parts))
    Object.defineProperty(target, Symbol.toPrimitive, { value: () => textOf(value as Content) });
  // `util.inspect` goes round a proxy.
  if ("events" in value)
    Object.defineProperty(target, inspect.custom, { value: () => seen.add(WHOLE_TRACE) && { ...target } });
  let listed = new Set<PropertyKey>();
  const note = (key: PropertyKey): unknown => {
    // `await` asks for `then`, and a careful function for `error`, whatever else is read.
    if (name && key !== "then" && key !== "error") seen.add(`${name} ${key in target ? "found" : "missed"}`);
    if (key === "toJSON" && "events" in target) seen.add(WHOLE_TRACE);
    return listed.delete(key) || seen.add(`${prefix}${String(key)}`);
  };
  const noteIfAbsent = (key: PropertyKey): unknown => key in target || note(key);
  const proxy = new Proxy(target, {
    get: (_, key) => note(key) && Reflect.get(target, key),
    has: (_, key) => Boolean(noteIfAbsent(key)) && key in target,
    getOwnPropertyDescriptor: (_, key) =>
      noteIfAbsent(key) ? Reflect.getOwnPropertyDescriptor(target, key) : undefined,
    ownKeys() {
      listed = new Set(Reflect.ownKeys(target));
      return Reflect.ownKeys(target);
    },
  });
  cloners.set(proxy, () => watch(target, seen, prefix));
  return proxy;
}
