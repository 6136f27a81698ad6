// Text whose braces are its own, in a case whose `{{placeholders}}` are filled.
import { isObject } from "../model/content.ts";

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, change)]));
}

export const withBracesEscaped = <T>(value: T): T =>
  mapTexts(value, (text) => text.replace(/\{{2,}|\{(?=%)/g, '{{ "$&" }}')) as T;

export const withBracesBack = (value: unknown): unknown =>
  mapTexts(value, (text) => text.replace(/\{\{ "(\{+)" \}\}/g, "$1"));
