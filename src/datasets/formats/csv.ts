import { CsvError, type Options, parse } from "csv-parse/sync";
import { refuse } from "../../model/problems.ts";
import type { FieldMap } from "../field-map.ts";
import type { CaseSource, RawCase } from "./case-source.ts";
import {
  caseFilter,
  chooseHeader,
  DELIMITER,
  HEADER_SEARCH_LINES,
  type Header,
  headerOf,
  LONGEST_HEADING,
  marksHeader,
  NO_HEADER,
  reviewTitles,
} from "./header.ts";
import { fieldOf, promptfooSheet, rowReader, type Warn } from "./table.ts";

/** No text file holds it, so a file with one column is never split. */
const NO_DELIMITER = "\0";
const OPEN_QUOTE = 'a quote that opens in this row is not closed. Close it, and write a quote inside text as "".';

export interface CsvLayout extends Header {
  delimiter: string;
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

/** The character beside the heading of the prompt, if the line has such a heading. */
function delimiterOf(line: string, map: FieldMap): string | undefined {
  const cells = line.split(DELIMITER);
  const at = cells.findIndex(
    (cell) => cell.length < LONGEST_HEADING && marksHeader(fieldOf(cell.replaceAll('"', ""), map)),
  );
  if (at < 0) return undefined;
  const end = cells.slice(0, Math.max(at, 1)).join(" ").length;
  return line[end] ?? NO_DELIMITER;
}

export function findCsvLayout(text: string, file: string, map: FieldMap): CsvLayout {
  const lines = text.split(/\r\n?|\n/, HEADER_SEARCH_LINES);
  const candidates = lines.flatMap((line, index) => {
    const delimiter = delimiterOf(line, map);
    const headings = delimiter && tryRow(lines.slice(index).join("\n"), dialect(delimiter));
    return headings ? { delimiter, ...headerOf(headings, index + 1, map) } : [];
  });
  return chooseHeader(candidates, file) ?? refuse(NO_HEADER, { file, line: 1 });
}

function forEachRow(
  text: string,
  layout: CsvLayout,
  file: string,
  map: FieldMap,
  warn: Warn,
  onCase: (raw: RawCase) => void,
): void {
  const { delimiter, headerLine } = layout;
  const readRow = rowReader(layout, `Name the column, or put quotes around text with a "${delimiter}".`, warn);
  const holdsCase = caseFilter(layout, map);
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
    if (line > headerLine && holdsCase(cells, place)) onCase({ read: () => readRow(cells, place), line });
    [line, start] = [line + breaks, end];
  };
  try {
    parse(table, { ...dialect(delimiter), on_record: (cells, { bytes }) => void onRow(cells, bytes) });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(OPEN_QUOTE, { file, line });
  }
}

export function csvSource(source: string, file: string, map: FieldMap, warn: Warn): CaseSource {
  const text = source.replace(/\r\n?/g, "\n");
  const layout = findCsvLayout(text, file, map);
  const above = text
    .split("\n", layout.headerLine - 1)
    .map((line) => tryRow(line, dialect(layout.delimiter)) ?? [line]);
  reviewTitles(above, layout, file, map, warn);
  return {
    isMapped: true,
    names: () => layout.columns,
    promptfoo: promptfooSheet(layout),
    forEach: (onCase) => forEachRow(text, layout, file, map, warn, onCase),
  };
}
