import type { SharedByTests } from "../import/promptfoo.ts";
import type { StrayKey } from "../stray-keys.ts";

/** One case as its file has it. */
export interface RawCase {
  /** It may refuse its one case, and the others are still read. */
  read(): unknown;
  line?: number;
  /** A field's number as it was typed, such as `1.10`. */
  asTyped?(name: string): string | undefined;
}

/** A file, or one sheet of it, in whatever format. */
export interface CaseSource {
  forEach(onCase: (raw: RawCase) => void): void;
  /** The fields or columns that it has. */
  names(): string[];
  /** Set when the cases are promptfoo's tests. */
  promptfoo?: SharedByTests;
  /** The keys beside its list of cases that may be expectations. */
  strayKeys?: StrayKey[];
  /** Set when `gate.fields` was applied to its headings, since a cell is read by its column's meaning. */
  isMapped?: true;
  /** The name of the sheet, in a workbook that has several. */
  sheet?: string;
}
