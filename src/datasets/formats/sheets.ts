// Which sheets of a workbook hold cases.

import { refuse } from "../../model/problems.ts";
import type { FieldMap } from "../field-map.ts";
import type { CaseSource } from "./case-source.ts";
import {
  caseFilter,
  chooseHeader,
  HEADER_SEARCH_LINES,
  headerOf,
  knownHeadings,
  NO_HEADER,
  reviewTitles,
} from "./header.ts";
import { promptfooSheet, rowReader, type Warn } from "./table.ts";

export interface Sheet {
  name: string;
  rows: string[][];
  /** Why a row cannot be read, by its index. */
  faults: Map<number, string>;
  isHidden: boolean;
}

function sourceOf({ name, rows, faults }: Sheet, file: string, map: FieldMap, warn: Warn): CaseSource | undefined {
  const top = rows.slice(0, HEADER_SEARCH_LINES).map((cells, index) => headerOf(cells, index + 1, map));
  const header = chooseHeader(top, file);
  if (!header) {
    const first = top.find(({ columns }) => columns.filter(Boolean).length > 1);
    const hasOurColumn = first && knownHeadings(first.columns.filter((column) => column !== "eval_case_id")) > 0;
    return hasOurColumn ? refuse(`sheet "${name}": ${NO_HEADER}`, { file, line: first.headerLine }) : undefined;
  }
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

/** Every visible sheet that has a header is read, and each other one that holds anything is named. */
export function sheetSources(sheets: Sheet[], file: string, map: FieldMap, warn: Warn): CaseSource[] {
  const filled = sheets.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  const sources = filled.flatMap((sheet) => {
    const source = sheet.isHidden ? undefined : sourceOf(sheet, file, map, warn);
    if (source) return { ...source, sheet: filled.length > 1 ? sheet.name : undefined };
    const why = sheet.isHidden ? "it is hidden" : 'it has no "prompt" column';
    if (filled.length > 1 || sheet.isHidden) warn(`the sheet "${sheet.name}" is left out, since ${why}.`, { file });
    return [];
  });
  return sources.length > 0 ? sources : refuse(NO_HEADER, { file, line: 1 });
}
