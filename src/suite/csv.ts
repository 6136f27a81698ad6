import { parse } from "csv-parse/sync";
import type { JsonObject } from "../trace/content.ts";
import { isTooDeep, tryJson } from "../trace/json.ts";
import { refuse } from "./problems.ts";

const HEADER_SEARCH_LINES = 50;
/** No text file holds it, so a file with one column is never split. */
const NO_DELIMITER = "\0";
const JSON_COLUMNS = [
  "session_state",
  "expected_tool_calls",
  "follow_ups",
  "rubric_groups",
  "user_scenario",
  "json_schema",
];
const KNOWN_COLUMNS = [
  "prompt",
  "reference",
  "eval_case_id",
  "context",
  "contains",
  "not_contains",
  "regex",
  ...JSON_COLUMNS,
];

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

/** The header is the first line with a `prompt` cell, and the character beside that cell is the delimiter. */
export function findCsvLayout(text: string, file: string): CsvLayout {
  for (const [index, line] of text.split(/\r\n?|\n/, HEADER_SEARCH_LINES).entries()) {
    const match = /(?:^|([,;\t|]))[ \u00a0]{0,40}"? ?prompt ?"?[ \u00a0]{0,40}(?:([,;\t|])|$)/i.exec(line);
    if (!match) continue;
    const delimiter = match[1] ?? match[2] ?? NO_DELIMITER;
    const [headings = []] = parse(line, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t" });
    const columns = headings.map(fieldOf);
    const repeated = columns.find((column, at) => column && columns.indexOf(column) !== at);
    if (repeated) refuse(`there are two columns named "${repeated}". Rename one.`, { file, line: index + 1 });
    return { delimiter, headerLine: index + 1, columns };
  }
  return refuse('no header row has a "prompt" column. Add one; "id" and "reference" are optional.', { file, line: 1 });
}

function readRow(
  cells: string[],
  { columns, delimiter }: CsvLayout,
  place: { file: string; line: number },
): JsonObject {
  const fields = cells.flatMap((raw, at): [string, unknown][] => {
    const cell = raw.trim();
    const column = columns[at];
    // Data frames are exported with their row numbers in a first column that has no name.
    if (!cell || (!column && at === 0)) return [];
    if (!column)
      refuse(
        `cell ${at + 1} has no column name. Name the column, or put quotes around text with a "${delimiter}".`,
        place,
      );
    if (!JSON_COLUMNS.includes(column)) return [[column, cell]];
    const value = column === "follow_ups" && !cell.startsWith("[") ? cell.split(/\n+/) : tryJson(cell);
    if (value === undefined || isTooDeep(value))
      refuse(`the ${column} cell must hold JSON, with straight double quotes.`, place);
    return [[column, value]];
  });
  return Object.fromEntries(fields);
}

export function parseCsv(source: string, file: string, onCase: (value: JsonObject, line: number) => void): void {
  const text = source.replace(/\r\n?/g, "\n");
  const layout = findCsvLayout(text, file);
  const { delimiter, headerLine } = layout;
  const bodyStart = text.split("\n", headerLine).join("\n").length + 1;
  let line = headerLine + 1;
  try {
    parse(text.slice(bodyStart), {
      delimiter,
      record_delimiter: "\n",
      ltrim: delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      on_record: (cells, { lines }) => {
        const isHeaderAgain = cells.every((cell, at) => fieldOf(cell) === layout.columns[at]);
        const fields = isHeaderAgain ? {} : readRow(cells, layout, { file, line });
        if (Object.keys(fields).length > 0) onCase(fields, line);
        line = headerLine + lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!/^(?:CSV|INVALID)_/.test(String((error as { code?: string }).code))) throw error;
    refuse('a quote that opens in this row is not closed. Close it, and write a quote inside text as "".', {
      file,
      line,
    });
  }
}
