// Copies what was thrown into a form that can leave this process. `gate_worker/errors.py` does the same for Python.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { isObject, type JsonObject } from "../../model/content.ts";
import { EXCEPTION_PATHS, type RawException } from "../protocol.ts";

const MOST_LINKS = 20;
const FRAME = /^ +at (?:async )?(?:.*? \()?((?:file:|\/|\w:\\).*):(\d+):\d+\)?$/gm;
const OURS = path.dirname(fileURLToPath(import.meta.url)) + path.sep;
const PROJECT = process.cwd() + path.sep;

/** The files that the config names, which need not be in the project's folder. */
export const userFiles = new Set<string>();

function placeOf({ stack, message }: Error): Pick<RawException, "file" | "line"> {
  for (const [, where = "", line] of String(stack).replace(message, "").matchAll(FRAME)) {
    const file = where.startsWith("file:") ? fileURLToPath(where) : path.normalize(where);
    const isOwn = file.startsWith(PROJECT) && !file.startsWith(OURS) && !file.includes("node_modules", PROJECT.length);
    if (isOwn || userFiles.has(file)) return { file: path.relative(PROJECT, file), line: Number(line) };
  }
  return {};
}

/** Some libraries give an error a name and no class of its own, and others a class and no name. */
function classesOf(error: Error): string[] {
  const names = error.name === "Error" ? [] : [String(error.name)];
  for (let kind = error.constructor; kind?.prototype; kind = Object.getPrototypeOf(kind)) names.push(kind.name);
  return names.filter(Boolean);
}

function fieldAt(thrown: unknown, fieldPath: string): unknown {
  try {
    const value = fieldPath.split(".").reduce((holder, key) => (holder as JsonObject | undefined)?.[key], thrown);
    if (!isObject(value)) return typeof value === "number" || typeof value === "string" ? value : undefined;
    const pairs = Symbol.iterator in value ? [...(value as Iterable<unknown[]>)] : Object.entries(value);
    return Object.fromEntries(pairs.map((pair) => pair.map(String)));
  } catch {
    // A getter may throw, and that must not hide the exception itself.
    return undefined;
  }
}

export function rawException(thrown: unknown, seen = new Set<unknown>()): RawException {
  seen.add(thrown);
  const inner = (link: unknown): RawException[] =>
    link === undefined || seen.has(link) || seen.size >= MOST_LINKS ? [] : [rawException(link, seen)];
  const fields = Object.fromEntries(EXCEPTION_PATHS.map((fieldPath) => [fieldPath, fieldAt(thrown, fieldPath)]));
  // Vercel's SDK wraps the last of its own retries in `lastError`.
  const [cause] = isObject(thrown) ? inner(thrown.cause ?? thrown.lastError) : [];
  if (!(thrown instanceof Error)) {
    const message = typeof thrown === "string" ? thrown : inspect(thrown, { depth: 4, breakLength: Infinity });
    return { classes: [], message, fields, cause };
  }
  const members = thrown instanceof AggregateError ? thrown.errors.flatMap(inner) : undefined;
  return { classes: classesOf(thrown), message: String(thrown.message), fields, ...placeOf(thrown), cause, members };
}
