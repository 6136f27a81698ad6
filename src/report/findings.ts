import { stripVTControlCharacters } from "node:util";
import type { Passes } from "../gate/bayes.ts";
import type { Check } from "../gate/checks.ts";
import type { MetricVerdict } from "../gate/metric-verdict.ts";
import { passesOf } from "../gate/standing.ts";
import { mean } from "../gate/statistics.ts";
import type { CaseStanding } from "../gate/suspects.ts";
import type { Attempt } from "../model/attempt.ts";
import type { Bars, MetricInfo } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import { textOf } from "../model/content.ts";
import { hashOf } from "../model/json.ts";
import { appendTo } from "../model/lists.ts";
import type { CaseRecord, Run } from "../model/run.ts";
import { reasonOf } from "../model/score.ts";
import { allScoresOf, type CaseTally, worstTrial } from "../model/tally.ts";
import { type Transcript, turnsToShow } from "../model/transcript.ts";
import type { Evaluation } from "./evaluation.ts";
import { exactly, scoreUnder } from "./numbers.ts";
import { describeEvidence } from "./regressions.ts";
import { limitOf, scoresBefore } from "./typical.ts";

/** The gravest first. */
const KINDS = ["error", "broken", "unknown", "drift", "failing", "dropped", "unsteady"] as const;

/** What is wrong with one case on one metric. */
export interface Finding {
  metric: string;
  /** The metric's position in the run. */
  at: number;
  bars: Bars;
  kind: (typeof KINDS)[number];
  /** One for each attempt. */
  scores: number[];
  /** How many of them meet the case's bar, where it has one. */
  passes?: Passes;
  /** The missed bar of one of its tags, without which a score above the metric's own bar would seem to pass. */
  tagBar?: Check;
  /** What the change did to the case, where this metric shows it. */
  standing?: CaseStanding;
  /** The worst trial on this metric. */
  trial: number;
  /** Whether it is among the reasons that the run did not pass. */
  blocks: boolean;
  /** Whether it fell further than a missed `max_drop` allows, whatever its kind. */
  hasDropped: boolean;
  /** How far it is from the bar, as a share of the bar. For a drop, how far it fell, as a share of the base's mean. */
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

const droppedCases = ({ checks }: Pick<MetricVerdict, "checks">): number[] =>
  checks.flatMap((check) => (check.rule === "max_drop" && check.status === "missed" ? check.cases : []));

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
  const lists: [Finding["kind"], number[]][] = [
    ["dropped", droppedCases({ checks })],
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

const shareOf = (distance: number, whole: number): number => Math.abs(distance) / (Math.abs(whole) || 1);

function dropOf(evaluation: Evaluation, index: number, at: number, now: number): number {
  const { base, history } = scoresBefore(evaluation, index, at);
  const before = base.length > 0 ? base : history;
  return before.length > 0 ? shareOf(mean(before) - now, evaluation.verdict.comparison?.metrics[at]?.before ?? 1) : 0;
}

/** The worst first. */
export function findProblemCases(evaluation: Evaluation): ProblemCase[] {
  const { run, verdict } = evaluation;
  const { cases: standings = [], broken_check } = verdict;
  const overTheLimit = new Set(broken_check?.status === "passed" ? [] : broken_check?.cases);
  const byCase = new Map<number, Finding[]>();
  for (const [at, judged] of verdict.metrics.entries()) {
    const { name, bars } = run.metrics[at] as MetricInfo;
    const blamed = new Set(judged.checks.flatMap((check) => (check.status === "missed" ? check.cases : [])));
    const ofTags = judged.checks.filter(({ tag, status }) => tag && status === "missed");
    const tagBars = new Map(ofTags.flatMap((check) => check.cases.map((index) => [index, check] as const)));
    const dropped = new Set(droppedCases(judged));
    const bar = bars.threshold ?? bars.max_mean ?? bars.min_case ?? 0;
    for (const [index, kind] of kindsByCase(judged, standings)) {
      const tally = run.cases[index] as CaseTally;
      const scores = kind === "error" ? [] : allScoresOf(tally, at);
      const standing = standings[index]?.metric === name ? standings[index] : undefined;
      const blocks = kind === "error" || blamed.has(index) || (standing !== undefined && overTheLimit.has(index));
      const shortfall = scores.length > 0 ? shareOf(mean(scores) - bar, bar) : 0;
      const limit = limitOf(run, index, at);
      appendTo(byCase, index, {
        metric: name,
        at,
        bars,
        kind,
        scores,
        passes: limit && passesOf(scores, limit),
        tagBar: tagBars.get(index),
        standing,
        trial: worstTrial(tally, run.metrics, at),
        blocks,
        hasDropped: dropped.has(index),
        shortfall: dropped.has(index) && kind !== "error" ? dropOf(evaluation, index, at, mean(scores)) : shortfall,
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
      // The colours go before any report cuts the text, which could leave half a code behind.
      reason: stripVTControlCharacters(reasonOf(attempts[finding.trial]?.scores[finding.at])),
    })),
  };
}

/** An agent's error is the same for every metric, and is worth saying once. */
export const distinct = (findings: ExplainedCase["findings"]): ExplainedCase["findings"] =>
  findings.filter(
    ({ kind, reason }, at) => kind !== "error" || findings.findIndex((one) => one.reason === reason) === at,
  );

/** Cases with one and the same error go together, so that a dead agent does not fill a report. */
export function groupByError(run: Run, cases: ProblemCase[]): ProblemCase[][] {
  const groups = new Map<string | number, ProblemCase[]>();
  const errorsOf = (item: ProblemCase): string =>
    hashOf(JSON.stringify(explain(run, item).findings.map(({ metric, reason }) => [metric, reason])));
  for (const item of cases)
    appendTo(groups, item.findings.every(({ kind }) => kind === "error") ? errorsOf(item) : item.index, item);
  return [...groups.values()];
}

/** Such as `tone 3.50, unsteady (passed 1 of 2 now)`. */
export function describeFinding(
  { metric, bars, kind, scores, passes, tagBar, standing }: Finding,
  baseName?: string,
): string {
  if (kind === "error") return `${metric} errored`;
  const ofTag = tagBar ? ` (the tag ${tagBar.tag} has ${tagBar.rule} ${exactly(tagBar.bar)})` : "";
  const scored = `${metric} ${scoreUnder(bars, mean(scores))}${ofTag}`;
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
  if (kind === "unsteady")
    return `${scored}, unsteady (${describeEvidence({ ...standing, status: kind, change: passes }, baseName)})`;
  // Its mean misses a stricter bar than the one that its attempts are counted by.
  if (passes?.passed && scores.length > 1) return `${scored}, the mean of ${scores.length} trials`;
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
