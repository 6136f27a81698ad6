import type { Check } from "../gate/checks.ts";
import type { MetricVerdict } from "../gate/metric-verdict.ts";
import { mean } from "../gate/statistics.ts";
import type { Rule } from "../model/bars.ts";
import type { Run } from "../model/run.ts";
import { type CaseTally, scoresOf } from "../model/tally.ts";
import { listSome, oneLine, plural } from "../model/text.ts";
import { aligned } from "./compare.ts";
import { describeCost } from "./cost.ts";
import { describeQuarantined, tagTable } from "./coverage.ts";
import {
  type CaseDifference,
  type DifferenceGroup,
  describeGroup,
  differenceGroups,
  driftOf,
  setupDifferencesOf,
} from "./difference.ts";
import type { Evaluation, SavedFiles } from "./evaluation.ts";
import { distinct, explain, findProblemCases } from "./findings.ts";
import { against, range, scoreUnder } from "./numbers.ts";
import { phraseText } from "./phrase.ts";
import { acceptanceIntro, acceptanceLines, countStandings } from "./regressions.ts";
import { rerunCommand } from "./rerun.ts";
import type { SetupDifference } from "./setup-difference.ts";
import {
  caseLabel,
  caveats,
  describeBaseline,
  describeChange,
  findingLine,
  resultLine,
  SUGGESTION_INTRO,
  suggestedConfig,
} from "./wording.ts";

const CASES_EXPLAINED = 10;
const CASES_LISTED = 100;

function summaryBlock(metric: MetricVerdict): string[] {
  const counts = (["num_cases_total", "num_cases_valid", "num_cases_error"] as const).map(
    (key) => `  ${key}: ${metric[key]}`,
  );
  if (metric.skipped) counts.push(`  num_cases_skipped: ${metric.skipped.length}`);
  const figures = (["mean_score", "stdev_score", "pass_rate"] as const).flatMap((key) => {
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
  if (errored.length > 0)
    parts.push(
      `${plural(errored.length, "case")} errored (${listSome(
        errored.map((index) => `case ${index}`),
        CASES_LISTED,
      )})`,
    );
  return `  ${name}: ${parts.join("; ")}`;
}

/** What some cases do differently, and how the set-up differs. */
function differences(
  evaluation: Evaluation,
  title: string,
  allGroups: DifferenceGroup<CaseDifference>[],
  setup: () => SetupDifference[],
): string[] {
  const groups = allGroups.filter(({ difference }) => difference).slice(0, CASES_EXPLAINED);
  if (groups.length === 0) return [];
  const ofSetup = setup().flatMap(({ words, lines = [] }) => [
    `  ${oneLine(phraseText(words), 500)}`,
    ...lines.slice(0, CASES_EXPLAINED).map((line) => `    ${line}`),
  ]);
  const ofCases = groups.map((group) => {
    const names = group.cases.map(({ index }) => caseLabel(evaluation.run, index));
    return `  ${oneLine(phraseText(describeGroup(group)), 500)}: ${listSome(names, 5)}`;
  });
  return [title, ...ofSetup, ...ofCases, ""];
}

function problemCases(evaluation: Evaluation): string[] {
  const cases = findProblemCases(evaluation);
  const lines = cases
    .slice(0, CASES_EXPLAINED)
    .flatMap((item) =>
      distinct(explain(evaluation.run, item).findings).map(
        (finding) => `  ${findingLine(evaluation.run, item.index, finding)}`,
      ),
    );
  if (cases.length > CASES_EXPLAINED) lines.push(`  and ${cases.length - CASES_EXPLAINED} more in the report`);
  return lines.length > 0 ? ["Cases to look at:", ...lines, ""] : [];
}

/** Our own lines come first, so that all from "Saved" on is as agents-cli prints it. */
export function consoleReport(evaluation: Evaluation, files: SavedFiles): string {
  const { run, verdict } = evaluation;
  const { comparison } = verdict;
  const failures = verdict.metrics.flatMap((metric, at) =>
    metric.passed === false ? failureLine(metric, at, run) : [],
  );
  if (verdict.broken_check?.status === "missed")
    failures.unshift(
      `  broken: ${listSome(
        verdict.broken_check.cases.map((index) => caseLabel(run, index)),
        CASES_LISTED,
      )}`,
    );
  const drift = driftOf(evaluation);
  const suggestion = suggestedConfig(evaluation);
  const acceptance = acceptanceLines(evaluation);
  const [rerun, tags] = [rerunCommand(evaluation), tagTable(evaluation)];
  const uncertainty = verdict.metrics.map((metric, at) => {
    const change = comparison ? `; change ${describeChange(comparison.metrics[at], run.metrics[at]?.bars)}` : "";
    return `${metric.name} has a 95% interval of ${range(metric.interval)} after ${plural(verdict.trials, "trial")}${change}`;
  });
  const lines = [
    ...verdict.weakened.map((change) => `This change weakens the gate: ${change}`),
    run.stopped === undefined ? undefined : `Stopped early, so the results are incomplete. ${run.stopped}\n`,
    ...differences(evaluation, "What changed:", differenceGroups(evaluation), () => setupDifferencesOf(evaluation)),
    ...differences(evaluation, "What has drifted, on the base too:", drift.groups, () => drift.setup),
    ...problemCases(evaluation),
    ...(verdict.quarantined ?? [])
      .slice(0, CASES_EXPLAINED)
      .map((item) => `${caseLabel(run, item.case)} ${describeQuarantined(item)}`),
    ...(tags ? [...aligned(tags), ""] : []),
    describeCost(evaluation),
    describeBaseline(evaluation),
    countStandings(evaluation),
    ...uncertainty.filter((_, at) => verdict.metrics[at]?.interval || comparison),
    ...caveats(evaluation),
    rerun && `\n${rerun.intro}\n${rerun.parts.join(" ")}`,
    acceptance && `\n${acceptanceIntro(evaluation)}\n${acceptance}`,
    suggestion && `\n${SUGGESTION_INTRO}\n${suggestion}`,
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
  return [...lines, resultLine(evaluation)].filter((line) => line !== undefined).join("\n");
}
