// The lines of datasets that a pull request marks.
import path from "node:path";
import type { Problem } from "../model/problems.ts";
import type { Evaluation } from "./evaluation.ts";
import { findingLines } from "./view/case-text.ts";
import { viewOf } from "./view/view.ts";

/** The worst first. */
export function annotationsOf(evaluation: Evaluation, most: number): Problem[] {
  const { run, root = "" } = evaluation;
  // When a run is stopped, the cases are not to blame.
  if (run.stopped !== undefined) return [];
  return viewOf(evaluation)
    .problems.filter(
      ({ tally, blocks, findings: [first] }) =>
        tally.file && (blocks || ["broken", "drift", "lost"].includes(first?.fault ?? "")),
    )
    .slice(0, most)
    .map((item) => ({
      file: path.join(root, item.tally.file as string),
      line: item.tally.line,
      message: findingLines(run, item)[0] as string,
    }));
}
