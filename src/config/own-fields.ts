// Which of a dataset's own fields must have an effect, or else the run is refused.
import { FieldMap } from "../datasets/field-map.ts";
import { isPromptfooColumn } from "../datasets/import/promptfoo-cells.ts";
import { isReadByUsualName } from "../datasets/usual-names.ts";
import { type Case, varsOf } from "../model/case.ts";
import { CASE_FIELDS, IGNORE, isOwnTools } from "../model/case-fields.ts";
import { readsAsExpectation } from "../model/field-meaning.ts";
import type { Place } from "../model/problems.ts";
import type { Setup } from "./setup.ts";

/** Such a project's own scripts read its JSON files too, and it must run unchanged. */
export const isAgentsClis = ({ file = "" }: Place, { project, config }: Setup): boolean =>
  Boolean(project.hasManifest || (project.hasAdkAgent && !config.gate.agent)) && /\.json$/i.test(file);

/** The field was read as something else, and stays as written only for custom metrics. */
export const wasReadAsOurs = (name: string, testCase: Case): boolean =>
  isReadByUsualName(name, testCase) || isPromptfooColumn(name) || Object.hasOwn(varsOf(testCase.fields), name);

/** The metric that reads a field may be one that the option leaves out. */
function leavesMetricsOut({ config, options }: Setup): boolean {
  const asked = options.metrics?.map((name) => name.toLowerCase());
  return asked !== undefined && config.toRun.some(({ name }) => !asked.includes(name.toLowerCase()));
}

/** Whether someone wrote it for this run to check. ADK records an evalset's, and a case may leave metrics out on purpose. */
export const isReferenceMeant = (testCase: Case, setup: Setup): boolean =>
  !testCase.fromEvalset &&
  !testCase.isFromRelease &&
  !testCase.fields.skip_metrics &&
  testCase.quarantine === undefined &&
  !isAgentsClis(testCase, setup) &&
  !leavesMetricsOut(setup);

/** Tells whether a case's field may be an expectation or a conversation, and so is an error if nothing uses it. */
export function mustBeUsed(setup: Setup): (name: string, testCase: Case, value?: unknown) => boolean {
  const map = new FieldMap(setup.config.gate.fields);
  if (leavesMetricsOut(setup)) return () => false;
  return (name, testCase, value = testCase.fields[name]) =>
    // Our own fields are asserted where they can be. Only a trace written by hand takes its history from this one.
    (name === "conversation_history"
      ? testCase.history.length === 0
      : !CASE_FIELDS.has(name) || isOwnTools(name, value)) &&
    !testCase.isFromRelease &&
    !isAgentsClis(testCase, setup) &&
    map.targetOf(name) !== IGNORE &&
    !wasReadAsOurs(name, testCase) &&
    // Beside a reference, this is what some agent once said.
    !(testCase.reference && /^(?:answer|response|output)$/i.test(name)) &&
    readsAsExpectation(name, value);
}
