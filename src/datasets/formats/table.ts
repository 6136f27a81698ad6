// How the header and the cells of a table become cases, in CSV and in Excel alike.

import { CASE_FIELDS, type Cell } from "../../model/case-fields.ts";
import { snakeCase } from "../../model/casing.ts";
import type { JsonObject } from "../../model/content.ts";
import { isTooDeep, tryJson } from "../../model/json.ts";
import { whyNotOnePhrase } from "../../model/listed-phrases.ts";
import { type Place, refuse, TOO_DEEP } from "../../model/problems.ts";
import { type FieldMap, isIgnoredName } from "../field-map.ts";
import type { SharedByTests } from "../import/promptfoo.ts";
import { isPromptfooColumn, readAssertion, readPromptfooCells } from "../import/promptfoo-cells.ts";
import { roleOf } from "../usual-names.ts";
import type { Header } from "./header.ts";

export const cellOf = (column: string): Cell | undefined => CASE_FIELDS.get(column)?.cell;
/** promptfoo's templates name these columns too. */
const ALSO_VARS = ["prompt", "reference", "context", "tools"];
/** A list's bullet or number, or quotes around the whole. */
const DECORATION = /^(?:[-*•–]|\d+[.)])\s+|^["“„«](?=.*["”“»]$)|(?<=^["“„«].*)["”“»]$/g;
/** What spreadsheets and their exports make of a phrase. */
const DAMAGE: [sign: RegExp, what: string][] = [
  [/^\d[.,]\d+E\+\d+$/, "is a number that Excel has rounded"],
  [/^\d{3,}\.0$/, "may be a whole number that was exported as a decimal"],
  [/^#(?:REF!|NAME\?|VALUE!|N\/A|ERROR!)$/, "is the error of a formula"],
  [/^\?{2,}$|\p{L}\?\p{L}+$(?<!=.*)|\ufffd|[ÃÂ][\u0080-\u00bf]|â€/u, "has lost characters to a wrong encoding"],
];

export type Warn = (message: string, place: Place) => void;

export function fieldOf(heading: string, map: FieldMap): string {
  const written = heading.trim();
  const mapped = map.nameOf(written);
  if (mapped) return mapped === "id" ? "eval_case_id" : mapped;
  const field = written.toLowerCase().replace(/[\s-]+/g, "_");
  if (isPromptfooColumn(field)) return written.replace(/^\w+/, (name) => name.toLowerCase());
  if (field === "id") return "eval_case_id";
  return [field, snakeCase(written).toLowerCase()].find(cellOf) ?? written;
}

const split = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** A list that is taken for one phrase, or a phrase with its bullet, is in no reply, so the case could never fail. */
function reviewForbidden(phrase: string, place: Place, warn: Warn): void {
  const [, damage] = DAMAGE.find(([sign]) => sign.test(phrase)) ?? [];
  if (damage)
    refuse(
      `the not_contains cell "${phrase}" ${damage}. Type it again as text, or as ${JSON.stringify([phrase])} if it is meant so.`,
      place,
    );
  const bare = phrase.replace(DECORATION, "");
  if (bare && bare !== phrase)
    refuse(`not_contains has ${phrase}. Write ${bare}, or ${JSON.stringify([phrase])} to forbid the marks too.`, place);
  // A cell becomes a list however it is written, so only here is it known that its author wrote none.
  const doubt = whyNotOnePhrase(phrase);
  if (doubt) refuse(`the not_contains cell "${phrase}" ${doubt}.`, place);
  if (/^\[.*\]$/.test(phrase))
    warn(
      `the not_contains cell "${phrase}" is read as one phrase, brackets included. Without them, write ${JSON.stringify([phrase.slice(1, -1)])}.`,
      place,
    );
}

/** As in promptfoo, quotes in a cell are part of the value. */
function reviewForbiddenByAssertion({ type, value }: JsonObject, place: Place): void {
  if (typeof value === "string" && /^".*"$/.test(value) && /^not-i?contains$/.test(String(type)))
    refuse(
      `"${type}: ${value}" would forbid the phrase only with its quotes. Remove them, or write ${type}-any with a JSON list.`,
      place,
    );
}

function readAssertLine(line: string, place: Place): unknown {
  const [, type, tool] = /^((?:not-)?(?:paused|tool-error))(?::\s*(.*))?$/.exec(line) ?? [];
  if (type) return { type, ...(tool && { value: tool }) };
  const fix = 'Write one a line, such as "icontains: paris", or a JSON list.';
  const assertion =
    (line.startsWith("{") ? (tryJson(line) as JsonObject | undefined) : readAssertion(line, place)) ??
    refuse(`"${line}" in the assert cell names no known type. ${fix}`, place);
  if (!line.startsWith("{")) reviewForbiddenByAssertion(assertion, place);
  return assertion;
}

function readList(cell: string, column: string, place: Place, warn: Warn): unknown[] {
  const inBrackets = /^\[([^[\]]*)\]$/.exec(cell)?.[1];
  if (cellOf(column) === "names") return split(inBrackets ?? cell, /[,;\n]/);
  if (cellOf(column) === "assertions") return split(cell, /\n/).map((line) => readAssertLine(line, place));
  // Brackets around one item are part of it, as in "[REDACTED]".
  if (inBrackets?.includes(",")) return split(inBrackets, /[,\n]/);
  const items = split(cell, /\n/);
  if (column === "not_contains") for (const item of items) reviewForbidden(item, place, warn);
  return items;
}

function readCell(cell: string, column: string, place: Place, warn: Warn): unknown {
  const kind = cellOf(column) ?? "text";
  if (kind === "text" || (kind === "mapping" && !cell.startsWith("{"))) return cell;
  if (kind !== "json" && kind !== "mapping" && !/^\[\s*["'{\]“‘]/.test(cell))
    return readList(cell, column, place, warn);
  const value = tryJson(cell);
  if (value === undefined) refuse(`the ${column} cell must hold JSON, with straight double quotes.`, place);
  return isTooDeep(value) ? refuse(TOO_DEEP, place) : value;
}

export const promptfooSheet = ({ columns }: Header): SharedByTests | undefined =>
  columns.some(isPromptfooColumn) ? { defaults: {} } : undefined;

/** In promptfoo's sheets every plain column is a var, and an empty cell is empty text. */
function asPromptfooTest(fields: JsonObject, cells: string[], columns: string[], place: Place): JsonObject {
  const all = columns.map((column, at): [string, string] => [column, cells[at] ?? ""]);
  const isVar = (column: string): boolean =>
    column !== "" &&
    !isIgnoredName(column) &&
    !isPromptfooColumn(column) &&
    (ALSO_VARS.includes(column) || !cellOf(column));
  const vars = Object.fromEntries(all.flatMap(([column, cell]) => (isVar(column) ? [[column, cell.trim()]] : [])));
  const special = all.filter(([column, cell]) => isPromptfooColumn(column) && cell.trim());
  const test = readPromptfooCells(special, place);
  for (const assertion of (test.assert ?? []) as JsonObject[]) reviewForbiddenByAssertion(assertion, place);
  const assert = [fields.assert ?? [], test.assert ?? []].flat();
  // A sheet with our own prompt column keeps its other columns as extra fields too.
  const staysField = ([column]: [string, unknown]): boolean =>
    columns.includes("prompt") || cellOf(column) !== undefined || roleOf(column) === "reference-alias";
  return {
    ...Object.fromEntries(Object.entries(fields).filter(staysField)),
    ...test,
    ...(assert.length > 0 && { assert }),
    vars: { ...vars, ...(fields.vars as JsonObject | undefined) },
  };
}

/** `fix` says what to do about a cell that has no heading. */
export function rowReader({ columns }: Header, fix: string, warn: Warn): (cells: string[], place: Place) => JsonObject {
  const isPromptfoos = columns.some(isPromptfooColumn);
  return (cells, place) => {
    const entries = cells.flatMap((raw, at): [string, unknown][] => {
      const cell = raw.trim();
      const column = columns[at];
      // Data frames are exported with their row numbers in a first column that has no name.
      if (!cell || (!column && at === 0 && !/\s/.test(cell))) return [];
      if (!column) refuse(`cell ${at + 1} has no column name. ${fix}`, place);
      return [[column, readCell(cell, column, place, warn)]];
    });
    const fields = Object.fromEntries(entries);
    return isPromptfoos ? asPromptfooTest(fields, cells, columns, place) : fields;
  };
}
