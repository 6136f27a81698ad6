// One view of a finished run. It is worked out once, and the reports only format it.
import type { Evaluation } from "../evaluation.ts";
import { type CaseView, classifyCases, countStates, type Section, worstFirst } from "./cases.ts";
import { describeCost } from "./cost.ts";
import { differencesOf, type RunDifferences } from "./differences.ts";
import { type Advice, acceptanceOf, suggestionOf } from "./next-steps.ts";
import { caveatsOf, describeBaseline } from "./notes.ts";
import { reasonsOf } from "./reasons.ts";
import { type Rerun, rerunOf } from "./rerun.ts";
import { metricTable, type Table, tagTable } from "./tables.ts";
import { trendOf } from "./trend.ts";
import { explainUnchecked } from "./unchecked.ts";
import { type Upgrade, upgradeOf } from "./upgrade.ts";

export const HEADLINES = { pass: "PASS", fail: "FAIL", error: "ERROR: could not evaluate", "not-gated": "NOT GATED" };

export const NEEDS_A_BAR = "The step fails, because a required check must check something. Set a bar, or report-only.";

/** It holds no transcript, so that thousands of cases fit in memory. `case-text.ts` reads those that are shown. */
export interface RunView extends RunDifferences {
  /** The result, and whether the whole got better or worse, where that was compared. */
  readonly headline: string;
  readonly trend?: string;
  /** Why the result is what it is. */
  readonly reasons: string;
  /** The last line of the log. */
  readonly resultLine: string;
  /** Both sides, where their models differ. */
  readonly upgrade?: Upgrade;
  readonly metrics: Table;
  readonly tags?: Table;
  /** In the dataset's order. */
  readonly cases: CaseView[];
  /** The cases that have a finding, the worst first. */
  readonly problems: CaseView[];
  /** Those, and then the others. */
  readonly listed: CaseView[];
  casesIn(section: Section): CaseView[];
  readonly counts?: string;
  readonly baseline?: string;
  /** Why cases are unchecked, and the fixes. */
  readonly unchecked: string[];
  /** What a reader must know to trust the verdict. */
  readonly caveats: string[];
  readonly cost: string;
  readonly rerun?: Rerun;
  /** Config lines that accept a loss, and those that set bars for a run that has none. */
  readonly acceptance?: Advice;
  readonly suggestion?: Advice;
}

function build(evaluation: Evaluation): RunView {
  const { result } = evaluation.verdict;
  const cases = classifyCases(evaluation);
  const problems = worstFirst(cases);
  const listed = [...problems, ...cases.filter(({ findings }) => findings.length === 0)];
  const casesIn = (wanted: Section): CaseView[] => listed.filter(({ section }) => section === wanted);
  const own = (["broken", "error", "unchecked", "blocking"] as const).flatMap(casesIn);
  const { reasons, unsaid } = reasonsOf(evaluation);
  const trend = trendOf(evaluation);
  return {
    headline: `${HEADLINES[result]}${trend ? `, ${trend}` : ""}`,
    trend,
    unchecked: explainUnchecked(evaluation),
    reasons,
    resultLine: `RESULT: ${result === "error" ? "FAIL" : HEADLINES[result]} (${reasons})`,
    upgrade: upgradeOf(evaluation, cases),
    metrics: metricTable(evaluation),
    tags: tagTable(evaluation),
    cases,
    problems,
    listed,
    casesIn,
    counts: countStates(cases),
    ...differencesOf(evaluation, cases),
    baseline: describeBaseline(evaluation),
    caveats: [...caveatsOf(evaluation), ...unsaid],
    cost: describeCost(evaluation),
    // Those that the change has to answer for, or with none all that keep the run from passing.
    rerun: rerunOf(evaluation, own.length > 0 ? own : problems.filter(({ blocks }) => blocks)),
    acceptance: acceptanceOf(evaluation),
    suggestion: suggestionOf(evaluation),
  };
}

const views = new WeakMap<Evaluation, RunView>();

export function viewOf(evaluation: Evaluation): RunView {
  const view = views.get(evaluation) ?? build(evaluation);
  views.set(evaluation, view);
  return view;
}
