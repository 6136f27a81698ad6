import { type CaseRecord, type MetricRecord, scoresOf, type Trial, worstTrial } from "../gate/records.ts";
import { mean } from "../gate/statistics.ts";
import type { MetricVerdict } from "../gate/verdict.ts";
import type { Evaluation } from "../results/evaluation.ts";
import type { EvalCase } from "../trace/case.ts";
import { textOf } from "../trace/content.ts";
import { conversationOf } from "../trace/conversation.ts";
import { score } from "./numbers.ts";

/** The gravest first. */
const KINDS = ["error", "failing", "dropped", "unsteady"] as const;

/** What is wrong with one case on one metric. */
export interface Finding {
  metric: string;
  kind: (typeof KINDS)[number];
  /** One for each trial. */
  scores: number[];
  /** The error, or the judge's reason in the worst trial. */
  reason: string;
  /** Whether it is among the reasons that the run did not pass. */
  blocks: boolean;
}

export interface CaseFindings {
  index: number;
  record: CaseRecord;
  /** The trial that shows the first finding. */
  trial: Trial;
  findings: Finding[];
}

function kindsByCase({ errored, failing, unsteady, checks }: MetricVerdict): Map<number, Finding["kind"]> {
  const underBar = checks.flatMap((check) => (check.rule === "max_drop" ? [] : check.cases));
  const dropped = checks.flatMap((check) =>
    check.rule === "max_drop" && check.status === "missed" ? check.cases : [],
  );
  const lists: [Finding["kind"], number[]][] = [
    ["dropped", dropped],
    ["failing", underBar],
    ["unsteady", unsteady],
    ["failing", failing],
    ["error", errored],
  ];
  return new Map(lists.flatMap(([kind, cases]) => cases.map((index) => [index, kind] as const)));
}

/** The cases that need a look, the worst first. */
export function findProblemCases({ run, verdict }: Evaluation): CaseFindings[] {
  const byCase = new Map<number, (Finding & { trial: Trial; rank: number[] })[]>();
  for (const [at, judged] of verdict.metrics.entries()) {
    const metric = run.metrics[at] as MetricRecord;
    const blamed = new Set(judged.checks.flatMap((check) => (check.status === "missed" ? check.cases : [])));
    const bar = metric.bars.threshold ?? metric.bars.max_mean ?? metric.bars.min_case ?? 0;
    for (const [index, kind] of kindsByCase(judged)) {
      const record = run.cases[index] as CaseRecord;
      const trial = worstTrial(record, [metric]);
      const scores = scoresOf(record, metric.name) ?? [];
      const { error, explanation } = trial.scores[metric.name] ?? {};
      const blocks = kind === "error" || blamed.has(index);
      const shortfall = scores.length > 0 ? Math.abs(mean(scores) - bar) / (Math.abs(bar) || 1) : 0;
      const rank = [Number(!blocks), KINDS.indexOf(kind), -shortfall, index];
      byCase.set(index, [
        ...(byCase.get(index) ?? []),
        { metric: metric.name, kind, scores, reason: error ?? explanation ?? "", blocks, trial, rank },
      ]);
    }
  }
  const byRank = (a: { rank: number[] }, b: { rank: number[] }): number =>
    a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0;
  return [...byCase]
    .map(([index, findings]) => {
      const { trial, rank } = findings.sort(byRank)[0] as (typeof findings)[number];
      return { index, record: run.cases[index] as CaseRecord, trial, findings, rank };
    })
    .sort(byRank);
}

/** An agent's error is the same for every metric, and is worth saying once. */
export const distinct = (findings: Finding[]): Finding[] =>
  findings.filter(({ kind, reason }, at) => kind !== "error" || findings[at - 1]?.reason !== reason);

/** Cases with one and the same error go together, so that a dead agent does not fill a report. */
export function groupByError(cases: CaseFindings[]): CaseFindings[][] {
  const groups = new Map<string | number, CaseFindings[]>();
  for (const item of cases) {
    const isOnlyErrors = item.findings.every(({ kind }) => kind === "error");
    const key = isOnlyErrors ? JSON.stringify(item.findings.map(({ metric, reason }) => [metric, reason])) : item.index;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Such as `tone 3.50, unsteady (2.00, 5.00)`. */
export function describeFinding({ metric, kind, scores }: Finding): string {
  if (kind === "error") return `${metric} errored`;
  const scored = `${metric} ${score(mean(scores))}`;
  if (kind === "dropped") return `${scored}, worse than the baseline`;
  if (kind === "unsteady") return `${scored}, unsteady (${scores.map(score).join(", ")})`;
  return scores.length > 1 ? `${scored}, always failing (${scores.length} trials)` : scored;
}

/** All that the user said live, and how much history came before it. */
export function promptText(trace: EvalCase): string {
  const { seeded, played } = conversationOf(trace);
  const said = played.flatMap(([first]) => (first?.author === "user" ? textOf(first.content) || "(no text)" : []));
  const turns = said.length > 1 ? said.map((text, at) => `(turn ${at + 1}) ${text}`) : said;
  return `${seeded.some((event) => event.content) ? "(after seeded history) " : ""}${turns.join("\n")}`;
}

/** The same case's trace in the baseline, as its results file shows it. */
export function baselineTrace({ baseline, verdict }: Evaluation, index: number): EvalCase | undefined {
  const record = baseline?.run.cases[verdict.comparison?.pairs[index] ?? -1];
  return record && baseline && worstTrial(record, baseline.run.metrics).trace;
}
