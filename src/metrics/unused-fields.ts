import { type Case, referenceText } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { appendTo } from "../model/lists.ts";
import type { Metric } from "./metric.ts";

/** The fields that make the conversation, describe the case or say how it counts. */
const OUR_OWN = new Set(
  `eval_case_id id prompt agent_data user_scenario user_persona max_turns session_state follow_ups system_instruction
   vars skip_metrics quarantine assert user_id description metadata`.split(/\s+/),
);

/** The cases that have each field which nothing in the run reads. */
export function unusedFields(cases: readonly Case[], metrics: Metric[]): Map<string, Case[]> {
  const known = new Map<string, boolean>();
  const isRead = (field: string): boolean => {
    if (!known.has(field)) known.set(field, OUR_OWN.has(field) || metrics.some((metric) => metric.reads?.(field)));
    return known.get(field) === true;
  };
  const unused = new Map<string, Case[]>();
  for (const testCase of cases) {
    // A column of another name may have been read as the prompt or the reference.
    const isCopied = (value: unknown): boolean =>
      value === textOf(testCase.opening) || (value === referenceText(testCase) && isRead("reference"));
    const isUsed = (field: string): boolean =>
      isRead(field) ||
      (field === "tags" && testCase.tags !== undefined) ||
      (field === "expected_turns" &&
        isRead("expected_tool_calls") &&
        !testCase.expectedTurns?.some((turn) => turn.reference));
    for (const [field, value] of Object.entries(testCase.fields))
      if (!isUsed(field) && !isCopied(value)) appendTo(unused, field, testCase);
  }
  return unused;
}
