import { CsvError, type Options, parse } from "csv-parse/sync";
import type { JsonObject } from "../model/content.ts";
import { isTooDeep, tryJson } from "../model/json.ts";
import { type Place, refuse, TOO_DEEP } from "./problems.ts";

const HEADER_SEARCH_LINES = 50;
/** No text file holds it, so a file with one column is never split. */
const NO_DELIMITER = "\0";
const JSON_COLUMNS = [
  "session_state",
  "expected_tool_calls",
  "rubric_groups",
  "user_scenario",
  "json_schema",
  "max_turns",
];
/** A cell holds a JSON list, or one item a line. */
const LIST_COLUMNS = ["follow_ups", "contains", "not_contains"];
const KNOWN_COLUMNS = ["prompt", "reference", "eval_case_id", "context", "regex", ...LIST_COLUMNS, ...JSON_COLUMNS];
const PROMPT_CELL = /(?:^|([,;\t|]))[ \u00a0]{0,40}"? ?prompt ?"?[ \u00a0]{0,40}(?:([,;\t|])|$)/i;
const OPEN_QUOTE = 'a quote that opens in this row is not closed. Close it, and write a quote inside text as "".';

export interface CsvLayout {
  delimiter: string;
  /** Counted from 1. Titles and notes may stand above the header. */
  headerLine: number;
  /** The case field of each column. */
  columns: string[];
}

function fieldOf(heading: string): string {
  const field = heading
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
  if (field === "id") return "eval_case_id";
  return KNOWN_COLUMNS.includes(field) ? field : heading.trim();
}

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: "\n",
  ltrim: delimiter !== "\t",
  relax_quotes: true,
  relax_column_count: true,
});

function tryRow(text: string, options: Options): string[] | undefined {
  try {
    return parse(text, { ...options, to: 1 })[0];
  } catch {
    return undefined;
  }
}

/**
 * The header is a row with a `prompt` cell, and the character beside that cell is the delimiter. A title may say
 * "Prompt" too, so the row with the most known headings is taken.
 */
export function findCsvLayout(text: string, file: string): CsvLayout {
  const lines = text.split(/\r\n?|\n/, HEADER_SEARCH_LINES);
  const candidates = lines.flatMap((line, index) => {
    const match = PROMPT_CELL.exec(line);
    const delimiter = match?.[1] ?? match?.[2] ?? NO_DELIMITER;
    const columns = match && tryRow(lines.slice(index).join("\n"), dialect(delimiter))?.map(fieldOf);
    return columns?.includes("prompt") ? { delimiter, headerLine: index + 1, columns } : [];
  });
  const known = ({ columns }: CsvLayout): number => KNOWN_COLUMNS.filter((name) => columns.includes(name)).length;
  const [layout] = candidates.sort((a, b) => known(b) - known(a));
  if (!layout)
    refuse('no header row has a "prompt" column. Add one; "id" and "reference" are optional.', { file, line: 1 });
  const lastPositions = new Map(layout.columns.map((column, at) => [column, at]));
  const repeated = layout.columns.find((column, at) => column && lastPositions.get(column) !== at);
  if (repeated) refuse(`there are two columns named "${repeated}". Rename one.`, { file, line: layout.headerLine });
  return layout;
}

function readCell(cell: string, column: string, place: Place): unknown {
  const isList = LIST_COLUMNS.includes(column);
  if (isList && !/^\[\s*["'{\]“‘]/.test(cell)) return cell.split(/\n+/).map((item) => item.trim());
  if (!isList && !JSON_COLUMNS.includes(column)) return cell;
  const value = tryJson(cell);
  if (value === undefined) refuse(`the ${column} cell must hold JSON, with straight double quotes.`, place);
  return isTooDeep(value) ? refuse(TOO_DEEP, place) : value;
}

function readRow(cells: string[], { columns, delimiter }: CsvLayout, place: Place): JsonObject {
  const fields = cells.flatMap((raw, at): [string, unknown][] => {
    const cell = raw.trim();
    const column = columns[at];
    // Data frames are exported with their row numbers in a first column that has no name.
    if (!cell || (!column && at === 0)) return [];
    const fix = `Name the column, or put quotes around text with a "${delimiter}".`;
    if (!column) refuse(`cell ${at + 1} has no column name. ${fix}`, place);
    return [[column, readCell(cell, column, place)]];
  });
  return Object.fromEntries(fields);
}

export function parseCsv(source: string, file: string, onCase: (read: () => JsonObject, line: number) => void): void {
  const text = source.replace(/\r\n?/g, "\n");
  const layout = findCsvLayout(text, file);
  const { delimiter, headerLine, columns } = layout;
  const titleChars = text.split("\n", headerLine - 1).reduce((chars, title) => chars + title.length + 1, 0);
  const table = Buffer.from(text.slice(titleChars));
  let [line, start] = [headerLine, 0];
  const onRow = (lenient: string[], end: number): void => {
    const place = { file, line };
    const row = table.toString("utf8", start, end);
    const breaks = row.split("\n").length - 1;
    // A lenient reading keeps the quotes of a cell that goes on after them, even if only with spaces.
    const strays = lenient.filter((cell) => cell.startsWith('"'));
    const strict = strays[0] && tryRow(row, { ...dialect(delimiter), relax_quotes: false, rtrim: delimiter !== "\t" });
    // Within a line a stray quote is only text, but across lines it would swallow the next cases.
    if (!strict && strays.some((cell) => cell.includes("\n"))) refuse(OPEN_QUOTE, place);
    const cells = strict || lenient;
    const isHeader = line === headerLine || columns.every((column, at) => fieldOf(cells[at] ?? "") === column);
    if (!isHeader && cells.some((cell) => cell.trim())) onCase(() => readRow(cells, layout, place), line);
    [line, start] = [line + breaks, end];
  };
  try {
    parse(table, { ...dialect(delimiter), on_record: (cells, { bytes }) => void onRow(cells, bytes) });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(OPEN_QUOTE, { file, line });
  }
}
