// An Excel workbook as the text that its cells show. This file and its libraries load only when one is read.
import { readFileSync } from "node:fs";
import { strFromU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { type Cell, type CellValue, formatValue, parseCellRef, readXlsx, type Sheet as XlsxSheet } from "hucre";
import { MAX_MIB, MAX_VALUES, sizeOfFile } from "../../documents/read-text.ts";
import { messageOf } from "../../model/failure.ts";
import { InputError, refuse } from "../../model/problems.ts";
import type { Sheet } from "./sheets.ts";

/** Excel shows these two in the way of the reader's own country, so they are given in the one form that all can read. */
const LOCAL_DATES: Record<string, string> = { "m/d/yyyy": "yyyy-mm-dd", "m/d/yyyy h:mm": "yyyy-mm-dd hh:mm" };
const EXCEL_DIGITS = 15;

/** The library builds every cell from A1 to the farthest one, however few of them are filled. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, name = ""] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*\d+)["']/g)) {
    const { row, col } = parseCellRef(/^\d/.test(name) ? `A${name}` : name);
    [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
  }
  return rows * columns;
}

/** The workbook's parts without its pictures, once they are known to fit in memory. */
function withinLimits(bytes: Uint8Array, file: string): Record<string, Uint8Array> {
  let unpacked = 0;
  // No part is unpacked beyond the size that it declares.
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.(?:xml|rels)$/i.test(name)) return false;
    unpacked += originalSize;
    if (unpacked <= MAX_MIB.dataset * 2 ** 20) return true;
    return refuse(`the workbook is over the limit of ${MAX_MIB.dataset} MiB once unpacked. Save it as CSV.`, { file });
  };
  const parts = unzipSync(bytes, { filter });
  const cells = Object.values(parts).reduce((total, part) => total + cellsSpanned(strFromU8(part)), 0);
  if (cells > MAX_VALUES)
    refuse(`the sheets span more than the limit of ${MAX_VALUES} cells. Delete unused rows and columns.`, { file });
  return parts;
}

function shownText(value: CellValue, cell: Cell | undefined): string {
  if (typeof value === "string") return value.replace(/\r\n?/g, "\n");
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value === null || value === undefined) return "";
  const format = cell?.style?.numFmt;
  const isPlain = !format || /^(?:general|@)$/i.test(format);
  if (typeof value === "number" && isPlain)
    return String(Number.isInteger(value) ? BigInt(value) : Number(value.toPrecision(EXCEL_DIGITS)));
  // The library leaves out a currency sign that is written as [$€-407].
  const spelt = format?.replace(/\[\$([^\]-]+)(?:-[^\]]*)?\]/g, '"$1"') ?? "yyyy-mm-dd";
  return formatValue(value, LOCAL_DATES[spelt] ?? spelt);
}

/** A program that cannot calculate saves 0 for each formula, and marks the workbook as stale. */
function faultOf(cell: Cell | undefined, isStale: boolean): string | undefined {
  if (cell?.type === "error") return `shows the error ${cell.value}. Correct it`;
  const isUncalculated = cell?.formula !== undefined && (cell.value === null || (isStale && cell.value === 0));
  return isUncalculated ? "has a formula with no saved result. Open the file in Excel and save it" : undefined;
}

function readSheet({ name, rows, cells, merges = [], hidden, veryHidden }: XlsxSheet, isStale: boolean): Sheet {
  const faults: Sheet["faults"] = new Map();
  const texts = rows.map((values, row) =>
    values.map((value, column) => {
      const cell = cells?.get(`${row},${column}`);
      const fault = faultOf(cell, isStale);
      if (fault) faults.set(row, `cell ${column + 1} ${fault}.`);
      return fault ? "#" : shownText(value, cell);
    }),
  );
  // A cell that is merged downwards is seen in each of its rows, and stored only in the first.
  let room = MAX_VALUES;
  for (const { startRow, endRow, startCol } of merges) {
    for (let row = startRow + 1; row <= endRow && row < texts.length && room-- > 0; row++) {
      const below = texts[row] as string[];
      if (below.some(Boolean)) below[startCol] = texts[startRow]?.[startCol] ?? "";
    }
  }
  return { name, rows: texts, faults, isHidden: Boolean(hidden || veryHidden) };
}

export async function readWorkbook(file: string): Promise<Sheet[]> {
  if (sizeOfFile(file) > MAX_MIB.workbook * 2 ** 20)
    refuse(`the file is over the limit of ${MAX_MIB.workbook} MiB. Save it as CSV.`, { file });
  try {
    const parts = withinLimits(readFileSync(file), file);
    const { sheets } = await readXlsx(zipSync(parts, { level: 0 }), { readStyles: true });
    const isStale = /fullCalcOnLoad="(?:1|true)"/.test(strFromU8(parts["xl/workbook.xml"] ?? new Uint8Array()));
    return sheets.map((sheet) => readSheet(sheet, isStale));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const fix = 'Save it from Excel as "Excel Workbook", with no password.';
    return refuse(`this is not a readable .xlsx file (${messageOf(error)}). ${fix}`, { file });
  }
}
