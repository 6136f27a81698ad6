import * as core from "@actions/core";
import { orWarn } from "../engine/save.ts";
import { relativePath } from "../model/problems.ts";
import { clip } from "../model/text.ts";
import { type Log, print, printable } from "../runtime/log.ts";
import { checkoutOf } from "../runtime/workflow.ts";
import type { StepReport } from "./step-report.ts";

const MAX_ANNOTATION_CHARS = 4000;

const annotationText = (message: string): string => clip(printable(message), MAX_ANNOTATION_CHARS);

export const actionLog: Log = {
  info: (message) => print(message),
  warn: (message) => core.warning(annotationText(message)),
};

/** Writes all that stays on the runner: the log, annotations, outputs and summary. */
export async function publish(report: StepReport, workspace: string, log: Log): Promise<void> {
  const { result, failure, files } = report;
  if (report.text) print(report.text);
  for (const { file = "", line, message } of report.annotations) {
    (failure ? core.error : core.warning)(annotationText(message), {
      file: relativePath(file, checkoutOf(file, workspace)),
      startLine: line,
    });
  }
  const outputs = {
    result,
    metrics: JSON.stringify(report.metrics),
    broken: JSON.stringify(report.broken),
    weakened: String(report.weakened),
    "results-file": files.results,
    "report-file": files.html,
    "junit-file": files.junit,
  };
  await orWarn("set the outputs", log, () => {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? "");
  });
  await orWarn("write the job summary", log, () => core.summary.addRaw(report.markdown("summary")).write());
  if (failure !== undefined) core.error(annotationText(failure));
}
