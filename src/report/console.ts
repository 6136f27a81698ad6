import type { Check } from "../gate/checks.ts";
import { COUNTS, type MetricVerdict, STATISTICS } from "../gate/metric-verdict.ts";
import { mean } from "../gate/statistics.ts";
import type { Rule } from "../model/bars.ts";
import type { Run } from "../model/run.ts";
import type { CaseTally } from "../model/tally.ts";
import { listSome, percent, plural } from "../model/text.ts";
import { scoresOf } from "../model/trials.ts";
import type { Differences } from "./difference/groups.ts";
import type { Evaluation } from "./evaluation.ts";
import { against, percentAgainst, range, scoreUnder } from "./numbers.ts";
import { aligned, groupLine, setupLines, weakenedLine } from "./terminal.ts";
import { findingLines } from "./view/case-text.ts";
import { type CaseView, caseLabel, listCases } from "./view/cases.ts";
import { describeQuarantined } from "./view/notes.ts";
import { TOUCHED_TITLE, type Touched } from "./view/replay.ts";
import { describeChange, textRows } from "./view/tables.ts";
import { UPGRADE_TITLE, type Upgrade } from "./view/upgrade.ts";
import { viewOf } from "./view/view.ts";

const CASES_EXPLAINED = 10;
const CASES_LISTED = 100;

function summaryBlock(metric: MetricVerdict): string[] {
  const counts = COUNTS.map((key) => `  ${key}: ${metric[key]}`);
  if (metric.skipped) counts.push(`  num_cases_skipped: ${metric.skipped.length}`);
  const figures = STATISTICS.flatMap((key) => {
    const value = metric[key];
    const bars = metric.checks.map(({ bar }) => bar);
    return value === null ? [] : `  ${key}: ${against(value, bars, 4)}`;
  });
  return [`${metric.name}:`, ...counts, ...figures, ""];
}

const MISSED: Record<Rule, (check: Check) => string> = {
  threshold: ({ bar }) => `below threshold ${bar}`,
  max_mean: ({ bar }) => `above max_mean ${bar}`,
  min_case: ({ bar }) => `below min_case ${bar}`,
  min_pass_rate: ({ bar, value }) => `pass rate ${against(value, [bar])} below min_pass_rate ${bar}`,
  max_drop: ({ bar, value }) => `drop of ${against(value, [bar])} above max_drop ${bar}`,
  max_increase: ({ bar, value }) => `rise of ${percentAgainst(value ?? 0, bar)} above max_increase ${percent(bar)}`,
};

function failureLine({ name, checks, errored }: MetricVerdict, at: number, run: Run): string {
  const scored = (index: number): string =>
    `case ${index} (${scoreUnder(run.metrics[at]?.bars, mean(scoresOf(run.cases[index] as CaseTally, at) ?? []))})`;
  const parts = checks
    .filter(({ status }) => status === "missed")
    .map(
      (check) =>
        `${MISSED[check.rule as Rule](check)}${check.tag ? ` for the tag ${check.tag}` : ""}: ${listSome(check.cases.map(scored), CASES_LISTED)}`,
    );
  const names = errored.map((index) => `case ${index}`);
  if (names.length > 0) parts.push(`${plural(names.length, "case")} errored (${listSome(names, CASES_LISTED)})`);
  return `  ${name}: ${parts.join("; ")}`;
}

/** What some cases do differently, and how the set-up differs. */
function differences(run: Run, title: string, { setup, groups }: Differences): string[] {
  const found = groups.filter(({ difference }) => difference).slice(0, CASES_EXPLAINED);
  const ofSetup = setup.flatMap((one) => setupLines(one, CASES_EXPLAINED));
  return found.length > 0 ? [title, ...ofSetup, ...found.map((group) => groupLine(run, group)), ""] : [];
}

function touchedLines({ headline, groups, notes }: Touched): string[] {
  const ofGroups = groups.flatMap(({ words, names, setup }) => [
    `${words}: ${names}`,
    ...setup.flatMap((one) => setupLines(one, CASES_EXPLAINED)),
  ]);
  return [`${TOUCHED_TITLE}:`, ...[headline, ...ofGroups, ...notes].map((line) => `  ${line}`), ""];
}

function upgradeLines({ table, notes }: Upgrade): string[] {
  // An icon is wider than its length, and would push the columns out of line.
  const rows = [table.head, ...table.rows].map((row) => row.map((cell) => (typeof cell === "string" ? cell : cell[1])));
  return [`${UPGRADE_TITLE}:`, ...[...aligned(rows), ...notes].map((line) => `  ${line}`), ""];
}

function problemLines(run: Run, cases: CaseView[]): string[] {
  const lines = cases.slice(0, CASES_EXPLAINED).flatMap((item) => findingLines(run, item));
  if (cases.length > CASES_EXPLAINED) lines.push(`and ${cases.length - CASES_EXPLAINED} more in the report`);
  return lines.length > 0 ? ["Cases to look at:", ...lines.map((line) => `  ${line}`), ""] : [];
}

/** Our own lines come first, so that all from "Saved" on is as agents-cli prints it. */
export function consoleReport(evaluation: Evaluation): string {
  const { run, verdict, files = {} } = evaluation;
  const { comparison, broken_check, quarantined = [] } = verdict;
  const view = viewOf(evaluation);
  const failures = verdict.metrics.flatMap((metric, at) =>
    metric.passed === false ? failureLine(metric, at, run) : [],
  );
  for (const status of broken_check?.status === "missed" ? ["lost", "drift", "unchecked", "broken"] : []) {
    const cases = broken_check?.cases.filter((index) => verdict.cases?.[index]?.status === status) ?? [];
    if (cases.length > 0) failures.unshift(`  ${status}: ${listCases(run, cases, CASES_LISTED)}`);
  }
  const uncertainty = verdict.metrics.map((metric, at) => {
    const change = comparison ? `; change ${describeChange(comparison.metrics[at], run.metrics[at]?.bars)}` : "";
    return `${metric.name} has a 95% interval of ${range(metric.interval)} after ${plural(verdict.trials, "trial")}${change}`;
  });
  const lines = [
    ...verdict.weakened.map(weakenedLine),
    run.stopped === undefined ? undefined : `Stopped early, so the results are incomplete. ${run.stopped}\n`,
    ...(view.upgrade ? upgradeLines(view.upgrade) : []),
    ...(view.touched ? touchedLines(view.touched) : []),
    ...differences(run, "What changed:", view.changes),
    ...differences(run, "What has drifted, on the base too:", view.drift),
    ...problemLines(run, view.problems),
    ...quarantined.slice(0, CASES_EXPLAINED).map((item) => `${caseLabel(run, item.case)} ${describeQuarantined(item)}`),
    ...(view.tags ? [...aligned(textRows(view.tags)), ""] : []),
    ...(view.unchecked.length > 0 ? ["Unchecked:", ...view.unchecked.map((line) => `  ${line}`), ""] : []),
    view.cost,
    view.baseline,
    view.counts,
    view.trend && `Against the base: ${view.trend}.`,
    ...uncertainty.filter((_, at) => verdict.metrics[at]?.interval || comparison),
    ...view.caveats,
    view.rerun && `\n${view.rerun.intro}\n${view.rerun.parts.join(" ")}`,
    ...[view.acceptance, view.suggestion].map((advice) => advice && `\n${advice.intro}\n${advice.lines}`),
    "",
    files.results && `Saved full results to ${files.results}`,
    files.html && `Saved HTML results to ${files.html}`,
    "\nEvaluation Summary\n",
    ...verdict.metrics.flatMap(summaryBlock),
    "",
  ];
  if (failures.length > 0) {
    lines.push("Failures:", ...failures);
    const compare = `\`agent-eval-gate compare <earlier results> ${files.results}\``;
    if (files.html)
      lines.push(`Next: open ${files.html} for each case's reply and reason, or run ${compare} to see what changed.`);
  }
  return [...lines, view.resultLine].filter((line) => line !== undefined).join("\n");
}
