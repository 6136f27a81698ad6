import { type Case, referenceText } from "../model/case.ts";
import { fieldNamed, fieldsWithRole } from "../model/case-fields.ts";
import { textOf } from "../model/content.ts";
import { appendTo } from "../model/lists.ts";
import type { Metric } from "./metric.ts";

/** These need no metric to read them. */
const OUR_OWN = new Set([...fieldsWithRole("id", "input", "label", "note"), "assert"]);

/** Tells whether any of the metrics reads a field. The same few names come up in every case, so each is asked once. */
export function readByAny(metrics: Metric[]): (field: string) => boolean {
  const known = new Map<string, boolean>();
  return (field) => {
    if (!known.has(field))
      known.set(
        field,
        metrics.some((metric) => metric.reads?.(field)),
      );
    return known.get(field) === true;
  };
}

/** The case's own fields that read as expectations. Where the run has a function, it must be seen to look them up. */
export const doubtfulFields = ({ fields }: Case): string[] =>
  Object.keys(fields).filter((field) => !fieldNamed(field) && /^expect/.test(field));

/** The cases that have each field which nothing in the run reads. A function may read any, so see `undeclaredFields`. */
export function unusedFields(cases: readonly Case[], metrics: Metric[]): Map<string, Case[]> {
  return metrics.some(({ isFunction }) => isFunction) ? new Map() : undeclaredFields(cases, metrics);
}

/** The cases that have each field which no metric is known to read before it runs. */
export function undeclaredFields(cases: readonly Case[], metrics: Metric[]): Map<string, Case[]> {
  const isRead = readByAny(metrics);
  const unused = new Map<string, Case[]>();
  for (const testCase of cases) {
    // A column of another name may have been read as the prompt or the reference.
    const isCopied = (value: unknown): boolean =>
      value === textOf(testCase.opening) || (value === referenceText(testCase) && isRead("reference"));
    const isUsed = (field: string): boolean =>
      isRead(field) || (field === "tags" ? testCase.tags !== undefined : OUR_OWN.has(field));
    for (const [field, value] of Object.entries(testCase.fields))
      if (!isUsed(field) && !isCopied(value)) appendTo(unused, field, testCase);
  }
  return unused;
}
