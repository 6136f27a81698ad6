// Which sheets of a workbook hold cases.

import { refuse } from "../../model/problems.ts";
import type { FieldMap } from "../field-map.ts";
import type { CaseSource } from "./case-source.ts";
import { caseFilter, chooseHeader, HEADER_SEARCH_LINES, headerOf, NO_HEADER, reviewTitles } from "./header.ts";
import { promptfooSheet, rowReader, type Warn } from "./table.ts";

export interface Sheet {
  name: string;
  rows: string[][];
  /** Why a row cannot be read, by its index. */
  faults: Map<number, string>;
  isHidden: boolean;
}

/** Any other sheet may hold cases, under headings that we do not know. */
const HOLDS_NO_CASES = /^(?:#|(?:notes?|read ?me|about|instructions|legend|summary|change ?log)$)/i;

function sourceOf({ rows, faults }: Sheet, file: string, map: FieldMap, warn: Warn): CaseSource | undefined {
  const top = rows.slice(0, HEADER_SEARCH_LINES).map((cells, index) => headerOf(cells, index + 1, map));
  const header = chooseHeader(top, file);
  if (!header) return undefined;
  reviewTitles(rows.slice(0, header.headerLine - 1), header, file, map, warn);
  const readRow = rowReader(header, "Name the column.", warn);
  return {
    isMapped: true,
    names: () => header.columns,
    promptfoo: promptfooSheet(header),
    forEach(onCase) {
      const holdsCase = caseFilter(header, map);
      for (const [index, cells] of rows.entries()) {
        const place = { file, line: index + 1 };
        if (index < header.headerLine || !holdsCase(cells, place)) continue;
        const fault = faults.get(index);
        onCase({ read: () => (fault ? refuse(fault, place) : readRow(cells, place)), line: place.line });
      }
    },
  };
}

/** Every visible sheet that has a header is read. One that is left out is named. */
export function sheetSources(sheets: Sheet[], file: string, map: FieldMap, warn: Warn): CaseSource[] {
  const filled = sheets.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  const sources = filled.flatMap((sheet) => {
    const source = sheet.isHidden ? undefined : sourceOf(sheet, file, map, warn);
    if (source) return { ...source, sheet: filled.length > 1 ? sheet.name : undefined };
    if (filled.length > 1 && !sheet.isHidden && !HOLDS_NO_CASES.test(sheet.name.trim()))
      refuse(`sheet "${sheet.name}": ${NO_HEADER} If it holds no cases, hide it or start its name with #.`, {
        file,
        line: 1,
      });
    const why = sheet.isHidden ? "it is hidden" : 'it has no "prompt" column';
    if (filled.length > 1 || sheet.isHidden) warn(`the sheet "${sheet.name}" is left out, since ${why}.`, { file });
    return [];
  });
  return sources.length > 0 ? sources : refuse(NO_HEADER, { file, line: 1 });
}
