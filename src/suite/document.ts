import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import {
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument as parseYamlDocument,
  visit as visitYaml,
} from "yaml";
import { isTooDeep, MAX_DEPTH } from "../trace/json.ts";
import { type Place, refuse } from "./problems.ts";
import { MAX_MIB, readText } from "./read-text.ts";

const MAX_ALIASES = 10_000;
const MAX_EXPANDED_CHARS = 16 * 2 ** 20;
/** Config keys and cases sit no deeper than this, so deeper lines are not kept. */
const LOCATED_DEPTH = 5;
const TEXT_FIELDS = /^(?:prompt|reference|id|eval_case_id|evalCaseId|context|contains|not_contains|follow_ups)$/;
const TOO_DEEP = `values are nested deeper than the limit of ${MAX_DEPTH} levels. Flatten them.`;

/** A parsed file that knows where its values are. */
export interface Document {
  value: unknown;
  /** The place of the value at `path`, or of its nearest ancestor. */
  placeOf(path: readonly PropertyKey[]): Place;
}

type Container = Record<PropertyKey, unknown>;

/** JSON as people type it: comments and trailing commas are fine, but a repeated key would lose data. */
export function parseJson(text: string, file: string, firstLine = 1): Document {
  const lines = new Map<unknown, Map<PropertyKey, number>>();
  const root: unknown[] = [];
  const open: unknown[] = [root];
  let key = "";
  const note = (step: PropertyKey, line: number): void => {
    const parent = open.at(-1);
    if (open.length > LOCATED_DEPTH) return;
    lines.set(parent, (lines.get(parent) ?? new Map()).set(step, line + firstLine));
  };
  const add = (value: unknown, line: number): void => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) note(parent.push(value) - 1, line);
    else if (key !== "__proto__") (parent as Container)[key] = value;
  };
  const begin = (value: unknown, line: number): void => {
    add(value, line);
    if (open.push(value) > MAX_DEPTH) refuse(TOO_DEEP, { file, line: line + firstLine });
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (value, _offset, _length, line) => add(value, line),
      onObjectProperty: (name, _offset, _length, line) => {
        if (Object.hasOwn(open.at(-1) as Container, name)) {
          refuse(`the key "${name}" appears twice. Keep one.`, { file, line: line + firstLine });
        }
        key = name;
        note(name, line);
      },
      onError: (code: ParseErrorCode, offset, _length, line, column) => {
        const what = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const near = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
        const message = `this is not valid JSON: ${what} at column ${column + 1}${near ? `, near ${near}` : ""}`;
        refuse(message, { file, line: line + firstLine });
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return {
    value: root[0],
    placeOf(path) {
      let line = firstLine;
      let parent = root[0];
      for (const step of path) {
        line = lines.get(parent)?.get(step) ?? line;
        parent = (parent as Container | undefined)?.[step];
      }
      return { file, line };
    },
  };
}

/** Aliases are shared in memory but copied in traces, so their expanded size is what counts. */
function expandsTooFar(value: unknown): boolean {
  let room = MAX_EXPANDED_CHARS;
  const fits = (inner: unknown, depth: number): boolean => {
    room -= typeof inner === "string" ? inner.length + 8 : 8;
    if (typeof inner !== "object" || inner === null) return room > 0;
    return depth < MAX_DEPTH + 1 && Object.values(inner).every((item) => fits(item, depth + 1));
  };
  return !fits(value, 0) && room <= 0;
}

/** In a case's prompt, reference or id, `1.10` and `007` are text as typed, not numbers. */
function keepTextAsTyped({ key, value }: Pair, ancestors: readonly unknown[]): undefined {
  const nameOf = (node: unknown): string => (isScalar(node) ? String(node.value) : "");
  const isCaseField = ancestors.length === (isSeq(ancestors[1]) ? 3 : 5) && TEXT_FIELDS.test(nameOf(key));
  const isPartText = nameOf(key) === "text" && nameOf((ancestors.at(-3) as Pair | undefined)?.key) === "parts";
  if (!isCaseField && !isPartText) return;
  for (const item of isSeq(value) ? value.items : [value]) {
    if (isScalar(item) && item.value !== null && typeof item.value !== "string") item.value = item.source;
  }
}

export function parseYaml(text: string, file: string, holdsCases = false): Document {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseYamlDocument(text.replace(/\r(?!\n)/g, "\n"), {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") refuse(TOO_DEEP, { file });
  if (error) refuse(`this is not valid YAML: ${error.message}`, { file, line: lineAt(error.pos[0]) });

  let aliases = 0;
  let value: unknown;
  const tooManyAliases = `aliases are over the limit of ${MAX_ALIASES}, or of 16 MiB once expanded. Write them out.`;
  try {
    visitYaml(document, {
      Alias: () => void aliases++,
      Pair: (_, pair, ancestors) => (holdsCases ? keepTextAsTyped(pair, ancestors) : undefined),
    });
    if (aliases <= MAX_ALIASES) value = document.toJS({ maxAliasCount: -1 });
  } catch (cause) {
    refuse(cause instanceof RangeError ? TOO_DEEP : `this is not valid YAML: ${(cause as Error).message}`, { file });
  }
  if (aliases > MAX_ALIASES || expandsTooFar(value)) refuse(tooManyAliases, { file });
  if (isTooDeep(value)) refuse(TOO_DEEP, { file });
  return {
    value,
    placeOf(path) {
      for (let length = path.length; length > 0; length--) {
        const parent = document.getIn(path.slice(0, length - 1), true) as { items?: unknown[] } | undefined;
        const step = path[length - 1];
        const keys = (): unknown[] => (parent?.items ?? []).map((item) => (item as { key?: unknown }).key);
        const node =
          typeof step === "number" ? parent?.items?.[step] : keys().find((k) => isScalar(k) && k.value === step);
        if (isNode(node) && node.range) return { file, line: lineAt(node.range[0]) };
      }
      return { file, line: 1 };
    },
  };
}

export const isYamlFile = (file: string): boolean => /\.ya?ml$/i.test(file);

export const parseDocument = (text: string, file: string, holdsCases = false): Document =>
  isYamlFile(file) ? parseYaml(text, file, holdsCases) : parseJson(text, file);

export const readSettings = (file: string): Document => parseDocument(readText(file, MAX_MIB.config), file);
