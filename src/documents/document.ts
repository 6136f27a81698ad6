import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { MAX_DEPTH } from "../model/json.ts";
import { exactNumber } from "../model/large-integers.ts";
import { type Document, refuse, TOO_DEEP } from "../model/problems.ts";
import { MAX_MIB, readText } from "./read-text.ts";
import { parseYaml, type TextRules } from "./yaml.ts";

/** How many containers down lines are kept: as far as a config's keys, or a dataset's cases. */
const LOCATED_DEPTH = { settings: 5, cases: 3 };

type Container = Record<PropertyKey, unknown>;

/** JSON as people type it: comments and trailing commas are fine, but a repeated key would lose data. */
export function parseJson(text: string, file: string, firstLine = 1, holdsCases = true, rules?: TextRules): Document {
  const depth = LOCATED_DEPTH[holdsCases ? "cases" : "settings"];
  const lines = new Map<unknown, Map<PropertyKey, number>>();
  const root: unknown[] = [];
  const open: unknown[] = [root];
  let key = "";
  /** The numbers that would read otherwise than they were typed, such as `20.00`, by their path. */
  const typed = new Map<string, string>();
  const numberAt = (value: number, source: string, pathOf: () => (string | number)[]): unknown => {
    const exact = exactNumber(value, source);
    if (!rules || String(exact) === source) return exact;
    const path = pathOf();
    if (path.length <= depth) typed.set(path.join("."), source);
    return rules.staysAsTyped(path.map((step) => (typeof step === "number" ? "#" : step)).join("."), true)
      ? source
      : exact;
  };
  const note = (step: PropertyKey, line: number): void => {
    const parent = open.at(-1);
    if (open.length > depth || (holdsCases && typeof step === "string")) return;
    lines.set(parent, (lines.get(parent) ?? new Map()).set(step, line + firstLine));
  };
  const add = (value: unknown, line: number): void => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) note(parent.push(value) - 1, line);
    else if (key !== "__proto__") (parent as Container)[key] = value;
  };
  const begin = (value: unknown, line: number): void => {
    add(value, line);
    if (open.push(value) > MAX_DEPTH + 1) refuse(TOO_DEEP, { file, line: line + firstLine });
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (value, offset, length, line, _column, pathOf) =>
        add(typeof value === "number" ? numberAt(value, text.slice(offset, offset + length), pathOf) : value, line),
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
    asTyped: (path) => typed.get(path.join(".")),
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

export const isYamlFile = (file: string): boolean => /\.ya?ml$/i.test(file);

export function readSettings(file: string, rules?: TextRules): Document {
  const text = readText(file, MAX_MIB.config);
  return isYamlFile(file) ? parseYaml(text, file, rules) : parseJson(text, file, 1, false);
}
