// Where a table's header is. No guess may cost a case, so what could be one above it, or a second table, is refused.
import { type Place, refuse } from "../../model/problems.ts";
import { oneLine } from "../../model/text.ts";
import { collision, FieldMap } from "../field-map.ts";
import { isPromptfooColumn } from "../import/promptfoo-cells.ts";
import { roleOf } from "../usual-names.ts";
import { cellOf, fieldOf, type Warn } from "./table.ts";

export const HEADER_SEARCH_LINES = 50;
export const DELIMITER = /[,;\t|]/;
export const LONGEST_HEADING = 100;
export const NO_HEADER =
  'no header row has a "prompt" column. Add one, or name yours in the config, as in gate.fields: { Frage: prompt }.';

export interface Header {
  /** Counted from 1. Titles and notes may stand above the header. */
  headerLine: number;
  /** As they were written. */
  headings: string[];
  /** The case field of each column. */
  columns: string[];
}

export const headerOf = (headings: string[], headerLine: number, map: FieldMap): Header => ({
  headerLine,
  headings,
  columns: headings.map((heading) => fieldOf(heading, map)),
});

/** Whether a column of this name gives a case its prompt. */
export const marksHeader = (column: string): boolean =>
  /^(?:prompt$|vars$|agent_data$|__expected)/.test(column) || roleOf(column) === "prompt-alias";

function knownHeadings(columns: string[]): number {
  const kinds = columns.map((column) => {
    if (cellOf(column) || isPromptfooColumn(column)) return column;
    return { "prompt-alias": "prompt", "reference-alias": "reference" }[roleOf(column) as string];
  });
  return new Set(kinds.filter(Boolean)).size;
}

const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim() && !/^```\w*$/.test(cell));
const twoTables = (line: number): string =>
  `this row and line ${line} each read as a header, and a file or sheet holds one table. Give each table its own.`;

/** A title may say "Prompt" too, so the row with the most known headings is taken, and then one with several. */
export function chooseHeader<Row extends Header>(rows: Row[], file: string): Row | undefined {
  const isWide = ({ columns }: Row): number => Number(filled(columns).length > 1);
  const [header] = rows
    .filter(({ columns }) => columns.some(marksHeader))
    .sort((a, b) => knownHeadings(b.columns) - knownHeadings(a.columns) || isWide(b) - isWide(a));
  const { columns = [], headings = [], headerLine: line } = header ?? {};
  const lastPositions = new Map(columns.map((column, at) => [column, at]));
  const at = columns.findIndex((column, place) => column && lastPositions.get(column) !== place);
  const column = columns[at];
  if (!column) return header;
  const both = [at, lastPositions.get(column) ?? at].map((place) => headings[place]?.trim() ?? "");
  const mapped = both.find((heading) => fieldOf(heading, new FieldMap()) !== column);
  const other = both.find((heading) => heading !== mapped) ?? column;
  return refuse(
    mapped ? `${collision(mapped, column, other)}.` : `there are two columns named "${column}". Rename one.`,
    { file, line },
  );
}

/** `above` are the rows before the header, which are left out as titles and notes. */
export function reviewTitles(
  above: string[][],
  { columns, headerLine }: Header,
  file: string,
  map: FieldMap,
  warn: Warn,
): void {
  const promptAt = columns.findIndex(marksHeader);
  const lastBlank = above.findLastIndex((cells) => filled(cells).length === 0);
  for (const [index, cells] of above.entries()) {
    const [first, ...others] = filled(cells);
    if (!first || /^(?:#|sep=)|:$/.test(first.trim())) continue;
    const place = { file, line: index + 1 };
    const hasRows = above.slice(index + 1).some((row) => filled(row).length > 0);
    const headings = cells.flatMap((cell) => cell.split(DELIMITER));
    if ((hasRows || others.length > 0) && headings.some((heading) => marksHeader(fieldOf(heading, map))))
      refuse(twoTables(headerLine), place);
    if (!cells[promptAt]?.trim()) continue;
    const touchesHeader = index > lastBlank;
    const isFull = cells.length >= columns.length && (others.length > 0 || promptAt > 0);
    const what = `"${oneLine(first, 40)}" stands above the header on line ${headerLine}`;
    if (isFull || (touchesHeader && filled(columns).length === 1))
      refuse(`${what}, and could be a case. Move it below the header, or start it with # if it is a note.`, place);
    if (touchesHeader && promptAt === 0) warn(`${what}, and is left out as a title.`, place);
  }
}

/** Takes the rows under the header in order. Blank ones hold no case, nor does the header again, as when exports are joined. */
export function caseFilter({ columns, headerLine }: Header, map: FieldMap): (cells: string[], place: Place) => boolean {
  let wasBlank = false;
  return (cells, place) => {
    const [given, followsBlank] = [filled(cells), wasBlank];
    wasBlank = given.length === 0;
    if (wasBlank || given.some((cell) => cell.length >= LONGEST_HEADING)) return !wasBlank;
    const asHeadings = cells.map((cell) => fieldOf(cell, map));
    if (columns.every((column, at) => (asHeadings[at] ?? "") === column)) return false;
    // The second table may have another delimiter.
    const headings =
      given.length > 1 ? asHeadings : (given[0] ?? "").split(DELIMITER).map((cell) => fieldOf(cell, map));
    if (headings.some(marksHeader) && (followsBlank || knownHeadings(headings) > 1))
      refuse(twoTables(headerLine), place);
    return true;
  };
}
