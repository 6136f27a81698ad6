import type { MetricVerdict } from "../gate/metric-verdict.ts";
import { mean } from "../gate/statistics.ts";
import type { CaseStanding } from "../gate/suspects.ts";
import type { Attempt } from "../model/attempt.ts";
import type { MetricInfo } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { hashOf } from "../model/json.ts";
import { appendTo } from "../model/lists.ts";
import type { CaseRecord, Run } from "../model/run.ts";
import { reasonOf } from "../model/score.ts";
import { allScoresOf, type CaseTally, worstTrial } from "../model/tally.ts";
import { type Transcript, turnsToShow } from "../model/transcript.ts";
import type { Evaluation } from "./evaluation.ts";
import { score } from "./numbers.ts";
import { describeEvidence } from "./regressions.ts";

/** The gravest first. */
const KINDS = ["error", "broken", "unknown", "drift", "failing", "dropped", "unsteady"] as const;

/** What is wrong with one case on one metric. */
export interface Finding {
  metric: string;
  /** The metric's position in the run. */
  at: number;
  kind: (typeof KINDS)[number];
  /** One for each attempt. */
  scores: number[];
  /** What the change did to the case, where this metric shows it. */
  standing?: CaseStanding;
  /** The worst trial on this metric. */
  trial: number;
  /** Whether it is among the reasons that the run did not pass. */
  blocks: boolean;
  /** How far it is from the bar, as a share of the bar. */
  shortfall: number;
}

/** A case that needs a look. It holds numbers only; `explain` reads its text. */
export interface ProblemCase {
  index: number;
  /** The gravest first. */
  findings: [Finding, ...Finding[]];
}

export interface ExplainedCase extends CaseRecord {
  /** The attempt that shows the first finding. */
  shown: Attempt;
  /** Each with the error, or the judge's reason in the worst trial. */
  findings: (Finding & { reason: string })[];
}

/** Where a case is in several lists, the last one names it. */
function kindsByCase(
  { name, errored, failing, unsteady, checks }: MetricVerdict,
  standings: CaseStanding[],
): Map<number, Finding["kind"]> {
  const compared = (["drift", "unknown", "broken"] as const).map((kind): [Finding["kind"], number[]] => [
    kind,
    [...standings.keys()].filter((index) => standings[index]?.status === kind && standings[index].metric === name),
  ]);
  const underBar = checks.flatMap((check) => (check.rule === "max_drop" ? [] : check.cases));
  const dropped = checks.flatMap((check) =>
    check.rule === "max_drop" && check.status === "missed" ? check.cases : [],
  );
  const lists: [Finding["kind"], number[]][] = [
    ["dropped", dropped],
    ["failing", underBar],
    ["unsteady", unsteady],
    ["failing", failing],
    ...compared,
    ["error", errored],
  ];
  return new Map(lists.flatMap(([kind, cases]) => cases.map((index) => [index, kind] as const)));
}

/** A broken case comes before the others even when it does not block. */
const urgency = ({ kind, blocks }: Finding): number => (kind === "error" || kind === "broken" ? 2 : Number(blocks));

const gravestFirst = (a: Finding, b: Finding): number =>
  urgency(b) - urgency(a) ||
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
  Number(b.blocks) - Number(a.blocks) ||
  b.shortfall - a.shortfall;

/** The worst first. */
export function findProblemCases({ run, verdict }: Evaluation): ProblemCase[] {
  const { cases: standings = [], broken_check } = verdict;
  const overTheLimit = new Set(broken_check?.status === "passed" ? [] : broken_check?.cases);
  const byCase = new Map<number, Finding[]>();
  for (const [at, judged] of verdict.metrics.entries()) {
    const { name, bars } = run.metrics[at] as MetricInfo;
    const blamed = new Set(judged.checks.flatMap((check) => (check.status === "missed" ? check.cases : [])));
    const bar = bars.threshold ?? bars.max_mean ?? bars.min_case ?? 0;
    for (const [index, kind] of kindsByCase(judged, standings)) {
      const tally = run.cases[index] as CaseTally;
      const scores = kind === "error" ? [] : allScoresOf(tally, at);
      const standing = standings[index]?.metric === name ? standings[index] : undefined;
      const blocks = kind === "error" || blamed.has(index) || (standing !== undefined && overTheLimit.has(index));
      const shortfall = scores.length > 0 ? Math.abs(mean(scores) - bar) / (Math.abs(bar) || 1) : 0;
      appendTo(byCase, index, {
        metric: name,
        at,
        kind,
        scores,
        standing,
        trial: worstTrial(tally, run.metrics, at),
        blocks,
        shortfall,
      });
    }
  }
  return [...byCase]
    .map(([index, findings]) => ({ index, findings: findings.sort(gravestFirst) as ProblemCase["findings"] }))
    .sort((a, b) => gravestFirst(a.findings[0], b.findings[0]) || a.index - b.index);
}

export function explain(run: Run, { index, findings }: ProblemCase): ExplainedCase {
  const { testCase, attempts } = run.read(index);
  return {
    testCase,
    attempts,
    shown: attempts[findings[0].trial] as Attempt,
    findings: findings.map((finding) => ({
      ...finding,
      reason: reasonOf(attempts[finding.trial]?.scores[finding.at]),
    })),
  };
}

/** An agent's error is the same for every metric, and is worth saying once. */
export const distinct = (findings: ExplainedCase["findings"]): ExplainedCase["findings"] =>
  findings.filter(({ kind, reason }, at) => kind !== "error" || findings[at - 1]?.reason !== reason);

/** Cases with one and the same error go together, so that a dead agent does not fill a report. */
export function groupByError(run: Run, cases: ProblemCase[]): ProblemCase[][] {
  const groups = new Map<string | number, ProblemCase[]>();
  const errorsOf = (item: ProblemCase): string =>
    hashOf(JSON.stringify(explain(run, item).findings.map(({ metric, reason }) => [metric, reason])));
  for (const item of cases)
    appendTo(groups, item.findings.every(({ kind }) => kind === "error") ? errorsOf(item) : item.index, item);
  return [...groups.values()];
}

/** Such as `tone 3.50, unsteady (2.00, 5.00)`. */
export function describeFinding({ metric, kind, scores, standing }: Finding, baseName?: string): string {
  if (kind === "error") return `${metric} errored`;
  const scored = `${metric} ${score(mean(scores))}`;
  const verdict = {
    broken: standing?.accepted ? "broken, and accepted" : "broken",
    drift: "drift, not this change's doing",
    unknown: "not known on the base",
  };
  if (standing && kind in verdict)
    return `${scored}, ${verdict[kind as keyof typeof verdict]} (${describeEvidence(standing, baseName)})`;
  if (standing?.status === "failing" && (standing.history?.of || standing.base?.of))
    return `${scored}, already failing (${describeEvidence(standing, baseName)})`;
  if (kind === "dropped") return `${scored}, worse than the baseline`;
  if (kind === "unsteady") return `${scored}, unsteady (${scores.map(score).join(", ")})`;
  return scores.length > 1 ? `${scored}, always failing (${scores.length} trials)` : scored;
}

/** All that the user said live, and whether history came before it. */
export function promptText(testCase: Case, transcript: Transcript): string {
  const said = turnsToShow(testCase, transcript).flatMap(([first]) =>
    first?.author === "user" ? textOf(first.content) || "(no text)" : [],
  );
  const turns = said.length > 1 ? said.map((text, at) => `(turn ${at + 1}) ${text}`) : said;
  return `${testCase.history.some((event) => event.content) ? "(after seeded history) " : ""}${turns.join("\n")}`;
}

/** A case with its worst attempt, on one metric if the run has one of that name, and otherwise on all. */
export function readWorst(run: Run, index: number, metric?: string): { testCase: Case; transcript: Transcript } {
  const { testCase, attempts } = run.read(index);
  const at = run.metrics.findIndex(({ name }) => name === metric);
  const trial = worstTrial(run.cases[index] as CaseTally, run.metrics, at < 0 ? undefined : at);
  return { testCase, transcript: (attempts[trial] as Attempt).transcript };
}

/** The case on the base: as it was played in this run, and else as the baseline's results show it. */
export function onBase(
  { run, baseline, verdict }: Evaluation,
  index: number,
): { transcript: Transcript; tally: CaseTally; metrics: readonly MetricInfo[] } | undefined {
  const tally = run.base?.cases[index];
  const live = tally?.trials.length ? run.read(index).baseAttempts?.find(({ failure }) => !failure) : undefined;
  if (tally && live) return { transcript: live.transcript, tally, metrics: run.metrics };
  const partner = verdict.comparison?.pairs[index];
  if (!baseline || typeof partner !== "number") return undefined;
  const { cases, metrics } = baseline.run;
  return { transcript: readWorst(baseline.run, partner).transcript, tally: cases[partner] as CaseTally, metrics };
}
