import type { Case } from "../model/case.ts";
import { fieldNamed, fieldsWithRole, isOwnTools } from "../model/case-fields.ts";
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

/** The case's own fields. Where the run has a function, only its looking them up shows that they are used. */
export const ownFields = ({ fields }: Case): string[] =>
  Object.keys(fields).filter(
    (field) =>
      !fieldNamed(field) ||
      isOwnTools(field, fields[field]) ||
      field === "metadata" ||
      field === "conversation_history",
  );

/** The cases that have each field which no metric is known to read before it runs. */
export function undeclaredFields(cases: readonly Case[], metrics: Metric[]): Map<string, Case[]> {
  const isRead = readByAny(metrics);
  const unused = new Map<string, Case[]>();
  for (const testCase of cases) {
    const isUsed = (field: string): boolean =>
      isRead(field) ||
      (field === "tags"
        ? testCase.tags !== undefined
        : OUR_OWN.has(field) && !isOwnTools(field, testCase.fields[field]));
    for (const field of Object.keys(testCase.fields)) if (!isUsed(field)) appendTo(unused, field, testCase);
  }
  return unused;
}
