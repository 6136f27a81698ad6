import { namedRevision } from "../base/revision.ts";
import { isAccepted } from "../engine/conclude.ts";
import { brokenCases, type Result } from "../gate/verdict.ts";
import { acceptanceName } from "../model/case.ts";
import { messageOf } from "../model/failure.ts";
import { InputError, type Problem } from "../model/problems.ts";
import { clip, oneLine } from "../model/text.ts";
import { annotationsOf } from "../report/annotations.ts";
import { consoleReport } from "../report/console.ts";
import type { Evaluation, SavedFiles } from "../report/evaluation.ts";
import { markdownNotice, markdownReport } from "../report/markdown/summary.ts";
import { NEEDS_A_BAR, viewOf } from "../report/view/view.ts";
import type { Secrets } from "../runtime/secrets.ts";
import type { Workflow } from "../runtime/workflow.ts";
import type { Inputs } from "./inputs.ts";

/** GitHub drops a summary over 1 MiB, and refuses a comment over 65,536 characters. */
const SIZES = {
  summary: { maxBytes: 1_000_000, maxCases: 200, maxChars: 1000 },
  comment: { maxBytes: 60_000, maxCases: 10, maxChars: 300 },
};

/** GitHub shows 10 of a kind for a step, and the failure itself is one. */
const MOST_ANNOTATIONS = 9;

/** For the `broken` output, which names a case with no id by its prompt. */
const PROMPT_CHARS = 500;

/** How the step ends, with secrets hidden. The exit code, outputs, summary and comment are all made from this, so they agree. */
export interface StepReport {
  result: Result | "skipped";
  /** Set when the step fails. */
  failure?: string;
  text: string;
  markdown(surface: keyof typeof SIZES): string;
  annotations: Problem[];
  metrics: Record<string, unknown>;
  broken: string[];
  weakened: boolean;
  files: SavedFiles;
  comment: "post" | "update" | "none";
}

export function evaluated(evaluation: Evaluation, { options, title }: Inputs, workflow: Workflow): StepReport {
  const { run, verdict, files = {} } = evaluation;
  const { suggestion, resultLine } = viewOf(evaluation);
  const why =
    verdict.result === "not-gated"
      ? `${NEEDS_A_BAR}${suggestion ? ` These lines for the eval config fit the scores:\n${suggestion.lines}` : ""}`
      : run.stopped;
  const metrics = verdict.metrics.map(({ name, mean_score, stdev_score, pass_rate, passed, interval }, at) => {
    const threshold = run.metrics[at]?.bars.threshold ?? null;
    return [name, { mean_score, stdev_score, pass_rate, threshold, passed, interval, trials: verdict.trials }];
  });
  const reportUrl = workflow.url && `${workflow.url}#artifacts`;
  const baseName = options.baseline ? "the baseline" : (namedRevision(options) ?? workflow.baseBranch);
  const context = { title, reportUrl, commit: workflow.headCommit, reportOnly: options.reportOnly, baseName };
  return {
    result: verdict.result,
    failure: isAccepted(evaluation, options, { strict: true })
      ? undefined
      : [resultLine, why].filter(Boolean).join("\n"),
    text: consoleReport(evaluation),
    markdown: (surface) => markdownReport(evaluation, { ...SIZES[surface], ...context }),
    annotations: annotationsOf(evaluation, MOST_ANNOTATIONS),
    metrics: Object.fromEntries(metrics),
    broken: brokenCases(verdict).map(
      (index) => run.cases[index]?.id ?? clip(acceptanceName(run.read(index).testCase), PROMPT_CHARS),
    ),
    weakened: verdict.weakened.length > 0,
    files,
    comment: "post",
  };
}

function unevaluated(result: "error" | "skipped", message: string, title: string | undefined): StepReport {
  return {
    result,
    failure: result === "error" ? message : undefined,
    text: result === "error" ? "" : `RESULT: SKIPPED (${message})`,
    markdown: () => markdownNotice(result, message, title),
    annotations: [],
    metrics: {},
    broken: [],
    weakened: false,
    files: {},
    comment: result === "error" ? "post" : "update",
  };
}

export const skipped = (reason: string, { title }: Inputs): StepReport => unevaluated("skipped", reason, title);

export function errored(error: unknown, inputs: Inputs | undefined, secrets: Secrets): StepReport {
  const placed =
    error instanceof InputError ? error.problems.filter(({ file }) => file).slice(0, MOST_ANNOTATIONS) : [];
  const annotations = placed.map((problem) => ({ ...problem, message: secrets.mask(problem.message) }));
  return { ...unevaluated("error", secrets.mask(messageOf(error)), inputs?.title), annotations };
}

/** Such a run's token cannot comment either, and a warning about that would be a second message. */
export function withoutSecrets(cause: string, { onMissingSecrets, title }: Inputs, { outsider }: Workflow): StepReport {
  const skip = onMissingSecrets === "skip";
  const fix =
    outsider === "Dependabot"
      ? "Add the credentials as Dependabot secrets"
      : "A maintainer can push the change to a branch of this repository";
  const message = `Nothing was evaluated: GitHub gives no secrets to runs from ${outsider}. ${fix}${skip ? "" : ", or set on-missing-secrets: skip"}. (${oneLine(cause, 300)})`;
  return { ...unevaluated(skip ? "skipped" : "error", message, title), comment: "none" };
}
