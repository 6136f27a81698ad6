// Which sheets of a workbook hold cases.

import { refuse } from "../../model/problems.ts";
import type { CaseSource } from "./case-source.ts";
import {
  chooseHeader,
  fieldOf,
  HEADER_SEARCH_LINES,
  holdsCase,
  NO_HEADER,
  promptfooSheet,
  rowReader,
  type Warn,
} from "./table.ts";

export interface Sheet {
  name: string;
  rows: string[][];
  /** Why a row cannot be read, by its index. */
  faults: Map<number, string>;
  isHidden: boolean;
}

function sourceOf({ rows, faults }: Sheet, file: string, warn: Warn): CaseSource | undefined {
  const top = rows.slice(0, HEADER_SEARCH_LINES);
  const header = chooseHeader(
    top.map((cells, index) => ({ headerLine: index + 1, columns: cells.map(fieldOf) })),
    file,
  );
  if (!header) return undefined;
  const readRow = rowReader(header, "Name the column.", warn);
  return {
    names: () => header.columns,
    promptfoo: promptfooSheet(header),
    forEach(onCase) {
      for (const [index, cells] of rows.entries()) {
        if (index < header.headerLine || !holdsCase(cells, header)) continue;
        const place = { file, line: index + 1 };
        const fault = faults.get(index);
        onCase({ read: () => (fault ? refuse(fault, place) : readRow(cells, place)), line: place.line });
      }
    },
  };
}

/** Every visible sheet that has a header is read, and each other one that holds anything is named. */
export function sheetSources(sheets: Sheet[], file: string, warn: Warn): CaseSource[] {
  const filled = sheets.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  const sources = filled.flatMap((sheet) => {
    const source = sheet.isHidden ? undefined : sourceOf(sheet, file, warn);
    if (source) return { ...source, sheet: filled.length > 1 ? sheet.name : undefined };
    const why = sheet.isHidden ? "it is hidden" : 'it has no "prompt" column';
    if (filled.length > 1 || sheet.isHidden) warn(`the sheet "${sheet.name}" is left out, since ${why}.`, { file });
    return [];
  });
  return sources.length > 0 ? sources : refuse(NO_HEADER, { file, line: 1 });
}
