// A case's `vars`, and the `{{name}}` placeholders that they fill.

import { CASE_FIELDS, isOwnTools, respelt } from "../model/case-fields.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { asText, MAX_DEPTH, toJson } from "../model/json.ts";

/** In data, a value that is only a placeholder takes the var's own type. */
const isDataKey = (key: string): boolean =>
  key === "args" || key === "returns" || CASE_FIELDS.get(key)?.form === "data";
const TAKES_A_LIST = /contains-(?:any|all)$|tool-called$|^not-i?contains$/;
/** `{{ "literal" }}`, `{{name}}`, or a `{% tag %}`, which is matched only to be refused. */
const TAG = /\{\{\s*(?:"([^"{}]*|\{+|\}+)"\s*|([^\s"{}][^{}]*))\}\}|\{%[-\s]*\w[^{}]*%\}/g;
const NAME = /^[\p{L}_][\p{L}\p{N}_. -]*$/u;
const LONE_PLACEHOLDER = /^\{\{\s*([^\s"{}][^{}]*)\}\}$/;

const takesVars = (key: string, value: unknown): boolean =>
  ["input", "expectation"].includes(CASE_FIELDS.get(respelt(key))?.role ?? "") && !isOwnTools(key, value);

/** If the case names vars that it lacks, it is left unfilled until its attempt, and lists them with a null for a value. */
export function leftForHook(fields: JsonObject): JsonObject | undefined {
  const vars = isObject(fields.vars) ? fields.vars : {};
  const given = new Set(Object.keys(vars).flatMap((name) => (vars[name] === null ? [] : name.toLowerCase())));
  const texts = toJson([vars, Object.entries(fields).filter(([key, value]) => takesVars(key, value))]);
  const lacking = [...texts.matchAll(TAG)].flatMap(([, , written = ""]) => {
    const [name, head = ""] = [written.trim(), written.trim().split(".")[0]];
    return NAME.test(name) && !given.has(name.toLowerCase()) && !given.has(head.toLowerCase()) ? [[head, null]] : [];
  });
  return lacking.length > 0 ? { ...fields, vars: { ...vars, ...Object.fromEntries(lacking) } } : undefined;
}

export interface Filling {
  /** Hears how many characters a var adds, and refuses once they are too many. */
  spend(chars: number): void;
  refuse(message: string): never;
}

/** The case with its texts filled in, and the names of the vars that went into them. */
export function fillVars(fields: JsonObject, vars: JsonObject, filling: Filling): [JsonObject, Set<string>] {
  const used = new Set<string>();
  const resolved = new Map<string, unknown>();
  const open: string[] = [];

  /** One var may name another. */
  const resolve = (name: string): unknown => {
    if (open.includes(name) || open.length > MAX_DEPTH) filling.refuse(`vars.${name} is filled from itself. Change it`);
    if (!resolved.has(name)) {
      open.push(name);
      resolved.set(name, fill(vars[name], true));
      open.pop();
    }
    return resolved.get(name);
  };

  /** A sheet's heading may be in another letter case than its placeholder. */
  const spelling = (name: string): string => {
    if (Object.hasOwn(vars, name)) return name;
    const [only, ...others] = Object.keys(vars).filter((key) => key.toLowerCase() === name.toLowerCase());
    return only !== undefined && others.length === 0 ? only : name;
  };

  const lookUp = (written: string, tag: string): unknown => {
    const name = spelling(written.trim());
    const [head = "", ...path] = Object.hasOwn(vars, name) ? [name] : name.split(".");
    if (!Object.hasOwn(vars, name) && !NAME.test(name))
      filling.refuse(`${tag} is more than a var's name, and only {{name}} is filled. Put the finished text in a var`);
    const step = (holder: unknown, key: string): unknown =>
      typeof holder === "object" && holder && Object.hasOwn(holder, key) ? (holder as JsonObject)[key] : undefined;
    const value = path.reduce(step, Object.hasOwn(vars, head) ? resolve(head) : undefined);
    if (value === undefined || value === null) {
      const fix = 'Add it, or write {{ "{{" }} for the braces themselves';
      filling.refuse(`${tag} has no value in vars (${Object.keys(vars).join(", ") || "none"}). ${fix}`);
    }
    used.add(head);
    filling.spend(asText(value).length);
    return value;
  };

  const fillText = (text: string, isData: boolean): unknown => {
    if (!text.includes("{")) return text;
    const lone = isData && LONE_PLACEHOLDER.exec(text)?.[1];
    if (lone) return lookUp(lone, text);
    return text.replace(
      TAG,
      (tag: string, literal?: string, name?: string) => literal ?? asText(lookUp(name ?? tag, tag)),
    );
  };

  const fill = (value: unknown, isData: boolean): unknown => {
    if (typeof value === "string") return fillText(value, isData);
    if (Array.isArray(value)) return value.map((item) => fill(item, isData));
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, fill(inner, isData || isDataKey(key))]),
    );
  };

  /** An item that is only the placeholder of a list stands for that list's items. */
  const fillList = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.flatMap(fillList);
    const lone = typeof value === "string" && LONE_PLACEHOLDER.exec(value)?.[1];
    if (!lone) return fill(value, false);
    const found = lookUp(lone, value as string);
    return Array.isArray(found) ? found : asText(found);
  };

  const fillAssertion = (entry: unknown): unknown => {
    if (Array.isArray(entry)) return entry.map(fillAssertion);
    if (!isObject(entry) || !TAKES_A_LIST.test(String(entry.type)))
      return fill(entry, isObject(entry) && /end-state$/.test(String(entry.type)));
    const { value, ...rest } = entry;
    return { ...(fill(rest, false) as JsonObject), value: fillList(value) };
  };

  const filled = Object.entries(fields).map(([key, value]) => {
    if (!takesVars(key, value)) return [key, value];
    const { form } = CASE_FIELDS.get(respelt(key)) ?? {};
    if (form === "assertions") return [key, fillAssertion(value)];
    // Written as JSON, a var's list would be one phrase that no reply has.
    return [key, form === "texts" || form === "follow-ups" ? fillList(value) : fill(value, form === "data")];
  });
  const finalVars = Object.fromEntries(Object.keys(vars).map((name) => [name, resolve(name)]));
  return [{ ...Object.fromEntries(filled), vars: finalVars }, used];
}
