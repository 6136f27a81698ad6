// The `{name}` placeholders in an http agent's body and URL.
import { isObject, type JsonObject } from "../model/content.ts";
import { asText } from "../model/json.ts";

export const PLACEHOLDERS = ["prompt", "messages", "session_id", "state"];
/** A backslash before the brace makes it plain text. */
const PLACEHOLDER = /(\\?)\{([a-z_][\w.-]*)\}/gi;

function textsIn(template: unknown): string[] {
  if (typeof template === "string") return [template];
  return typeof template === "object" && template !== null ? Object.values(template).flatMap(textsIn) : [];
}

export function placeholdersIn(template: unknown): string[] {
  const found = textsIn(template).flatMap((text) => [...text.matchAll(PLACEHOLDER)]);
  return [...new Set(found.flatMap(([, escaped, name = ""]) => (escaped ? [] : name)))];
}

/** Fills in values, never JSON text, so a prompt cannot change the shape of the body. */
export function fillBody(template: unknown, values: JsonObject): unknown {
  if (Array.isArray(template))
    return template.flatMap((item) => (item === "{messages}" ? values.messages : [fillBody(item, values)]));
  if (isObject(template))
    return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillBody(item, values)]));
  if (typeof template !== "string") return template;
  const whole = template.slice(1, -1);
  if (template === `{${whole}}` && Object.hasOwn(values, whole)) return values[whole];
  return template.replace(PLACEHOLDER, (token, escaped: string, name: string) =>
    escaped || !Object.hasOwn(values, name) ? token.slice(escaped.length) : asText(values[name]),
  );
}

export const isVar = (placeholder: string): boolean => placeholder.startsWith("vars.");

/** The values of the placeholders `{vars.NAME}`. */
export const varValues = (vars: JsonObject = {}): JsonObject =>
  Object.fromEntries(Object.entries(vars).map(([name, value]) => [`vars.${name}`, value]));
