export type JsonObject = Record<string, unknown>;

export interface Part {
  text?: string;
  thought?: boolean;
  function_call?: { id?: string; name?: string; args?: JsonObject };
  function_response?: { id?: string; name?: string; response?: JsonObject };
  inline_data?: { mime_type?: string; data?: string };
  file_data?: { mime_type?: string; file_uri?: string };
}

export interface Content {
  role?: string;
  parts?: Part[];
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const objectsIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

/** A copy of JSON data, with `map` applied to all that is neither a list nor an object. */
export function mapLeaves(value: unknown, map: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map));
  if (!isObject(value)) return map(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, map)]));
}

export function textContent(role: string, text: string): Content {
  return { parts: [{ text }], role };
}

/** What was said, without the model's thoughts. */
export function textOf(content: Content | undefined): string {
  let text = "";
  for (const part of content?.parts ?? []) if (!part.thought && part.text) text += part.text;
  return text;
}

/** Whether the user would see anything of it: text or media. */
export const isShown = (content: Content | undefined): boolean =>
  textOf(content).trim() !== "" || mediaOf(content).length > 0;

export function mediaOf(content: Content | undefined): Part[] {
  return (content?.parts ?? []).filter((part) => !part.thought && (part.inline_data || part.file_data));
}
