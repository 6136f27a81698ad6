// A metric's instance, which notes the keys that are looked up in it and is otherwise a plain object.
import { type Content, isObject, textOf } from "../../model/content.ts";

const clone = structuredClone;
const cloners = new WeakMap<object, () => unknown>();

// The built-in function refuses a proxy.
globalThis.structuredClone = (value, options) =>
  (cloners.get(value as object)?.() as typeof value) ?? clone(value, options);

/**
 * A key below the top level is noted with a dot before it. Going through all keys, as a dump does, notes none.
 * A top-level value has a `name`, under which it is noted whether what was sought in it was there.
 */
export function watch(value: unknown, seen: Set<string>, prefix = "", name = ""): unknown {
  const copy = (original: unknown) => (): unknown => watch(original, seen, prefix);
  if (Array.isArray(value)) {
    const items = value.map((item) => watch(item, seen, "."));
    cloners.set(items, copy(items));
    return items;
  }
  if (!isObject(value)) return value;
  const target = Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, watch(inner, seen, ".", prefix ? "" : key)]),
  );
  // A message that is used as text is its text, since no check finds anything in "[object Object]".
  if (Array.isArray(value.parts))
    Object.defineProperty(target, Symbol.toPrimitive, { value: () => textOf(value as Content) });
  let listed = new Set<PropertyKey>();
  const note = (key: PropertyKey): unknown => {
    if (name) seen.add(`${name} ${key in target ? "found" : "missed"}`);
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
  cloners.set(proxy, copy(target));
  return proxy;
}
