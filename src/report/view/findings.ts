// What is wrong with each case, metric by metric.

import type { Check } from "../../gate/checks.ts";
import { type Passes, passesOf, together } from "../../gate/evidence.ts";
import { pairedScores, whyNotComparable } from "../../gate/history.ts";
import type { MetricVerdict } from "../../gate/metric-verdict.ts";
import { mean } from "../../gate/statistics.ts";
import type { CaseStanding } from "../../gate/suspects.ts";
import { type Bars, isBaseRule, limitWithTags, type MetricInfo } from "../../model/bars.ts";
import { appendTo } from "../../model/lists.ts";
import type { CaseTally } from "../../model/tally.ts";
import { plural } from "../../model/text.ts";
import { allScoresOf, countedScoresOf, worstTrial } from "../../model/trials.ts";
import type { Evaluation } from "../evaluation.ts";
import { exactly, score, scoreUnder } from "../numbers.ts";

/** The gravest first. */
const FAULTS = [
  "error",
  "broken",
  "unchecked",
  "drift",
  "lost",
  "failing",
  "dropped",
  "already failing",
  "unsteady",
] as const;
export type Fault = (typeof FAULTS)[number];

/** What is wrong with one case on one metric. */
export interface Finding {
  metric: string;
  /** The metric's position in the run. */
  at: number;
  bars: Bars;
  fault: Fault;
  /** One for each attempt. */
  scores: number[];
  /** Those that make the case's mean. Attempts that were made because of how the first ones turned out do not. */
  counted: number[];
  /** How many attempts meet the case's bar, where it has one. */
  passes?: Passes;
  /** The missed bar of one of its tags, without which a score above the metric's own bar would seem to pass. */
  tagBar?: Check;
  /** What the change did to the case, where this metric shows it. */
  standing?: CaseStanding;
  /** The worst trial on this metric. */
  trial: number;
  /** Whether it is among the reasons that the run did not pass. */
  blocks: boolean;
  /** Whether it fell further than a missed `max_drop` allows, whatever its fault. */
  hasDropped: boolean;
  /** How far it is from the bar, as a share of the bar. For a drop, how far it fell, as a share of the base's mean. */
  shortfall: number;
}

/** A case's scores on one metric before the change: the base's in this run, and those in the history. */
export function scoresBefore({ run, baseline, verdict }: Evaluation, index: number, at: number) {
  const [metric, live, pairs] = [run.metrics[at] as MetricInfo, run.base?.cases[index], verdict.comparison?.pairs];
  const isComparable = baseline && pairs && !whyNotComparable(baseline.run, metric);
  return {
    base: live ? allScoresOf(live, at) : [],
    history: (isComparable && pairedScores({ past: baseline.run, pairs }, metric, index)) || [],
  };
}

/** Whether the case is known to have missed its bar before the change, always or now and then. */
export const wasLow = (standing: CaseStanding | undefined): boolean =>
  Boolean(standing?.history?.of || standing?.base?.of) &&
  (standing?.status === "failing" || standing?.status === "unsteady");

/** The gate keeps only a case's gravest standing. A case that was low on that metric may have been on this one too. */
function standingOn(evaluation: Evaluation, index: number, at: number, change?: Passes): CaseStanding | undefined {
  const { run, verdict } = evaluation;
  const [{ name, bars }, gravest] = [run.metrics[at] as MetricInfo, verdict.cases?.[index]];
  if (gravest?.metric === name) return gravest;
  const limit = limitWithTags(bars, run.cases[index]?.tags);
  if (!limit || change?.passed || !wasLow(gravest)) return undefined;
  const base = passesOf(Object.values(scoresBefore(evaluation, index, at)).flat(), limit);
  return base.passed < base.of ? { status: base.passed > 0 ? "unsteady" : "failing", base, change } : undefined;
}

/** What the scores of this run alone say. Where a case is in several lists, the last one names it. */
function ownFaults(
  { errored, failing, unsteady, checks }: MetricVerdict,
  dropped: number[],
  named: number[],
): Map<number, Fault> {
  const lists: [Fault, number[]][] = [
    ["failing", named],
    ["dropped", dropped],
    ["failing", checks.flatMap((check) => (isBaseRule(check.rule) ? [] : check.cases))],
    ["unsteady", unsteady],
    ["failing", failing],
    ["error", errored],
  ];
  return new Map(lists.flatMap(([fault, cases]) => cases.map((index) => [index, fault] as const)));
}

/** The gate's statuses that are faults by the same name. */
const isFault = (status: string | undefined): status is "broken" | "unchecked" | "drift" | "lost" =>
  status === "broken" || status === "unchecked" || status === "drift" || status === "lost";

/** What is known of the base tells whose fault a low score is. */
function faultOf(own: Fault, standing: CaseStanding | undefined, hasDropped: boolean): Fault {
  const status = standing?.status;
  if (own === "error") return own;
  if (isFault(status)) return status;
  if (own !== "failing" || standing?.change?.passed || !wasLow(standing)) return own;
  if (status === "unsteady") return status;
  return hasDropped ? "dropped" : "already failing";
}

/** A broken case comes before the others even when it does not block. */
const urgency = ({ fault, blocks }: Finding): number => (fault === "error" || fault === "broken" ? 2 : Number(blocks));
const rank = ({ fault, hasDropped }: Finding): number =>
  FAULTS.indexOf(fault === "unsteady" && hasDropped ? "dropped" : fault);

export const gravestFirst = (a: Finding, b: Finding): number =>
  urgency(b) - urgency(a) || rank(a) - rank(b) || Number(b.blocks) - Number(a.blocks) || b.shortfall - a.shortfall;

const shareOf = (distance: number, whole: number): number => Math.abs(distance) / (Math.abs(whole) || 1);

function dropOf(evaluation: Evaluation, index: number, at: number, now: number): number {
  const { base, history } = scoresBefore(evaluation, index, at);
  const before = base.length > 0 ? base : history;
  return before.length > 0 ? shareOf(mean(before) - now, evaluation.verdict.comparison?.metrics[at]?.before ?? 1) : 0;
}

/** For each case that has any, the gravest first. */
export function findingsByCase(evaluation: Evaluation): Map<number, Finding[]> {
  const { run, verdict } = evaluation;
  const overTheLimit = new Set(verdict.broken_check?.status === "passed" ? [] : verdict.broken_check?.cases);
  const byCase = new Map<number, Finding[]>();
  for (const [at, judged] of verdict.metrics.entries()) {
    const { name, bars } = run.metrics[at] as MetricInfo;
    const missed = judged.checks.filter(({ status }) => status === "missed");
    const blamed = new Set(missed.flatMap(({ cases }) => cases));
    const tagBars = new Map(missed.flatMap((check) => (check.tag ? check.cases.map((index) => [index, check]) : [])));
    const dropped = new Set(missed.flatMap(({ rule, cases }) => (isBaseRule(rule) ? cases : [])));
    const unchecked = new Set(missed.flatMap((check) => check.unchecked ?? []));
    // A case can be broken with no low score, when the metric has come to skip its replies.
    const named = (verdict.cases ?? []).flatMap(({ status, metric }, index) =>
      metric === name && isFault(status) ? index : [],
    );
    const bar = bars.threshold ?? bars.max_mean ?? bars.min_case ?? 0;
    for (const [index, own] of ownFaults(judged, [...dropped], named)) {
      const tally = run.cases[index] as CaseTally;
      const scores = own === "error" ? [] : allScoresOf(tally, at);
      const limit = limitWithTags(bars, tally.tags);
      const passes = limit && passesOf(scores, limit);
      const standing = standingOn(evaluation, index, at, passes);
      const hasDropped = dropped.has(index);
      const shortfall = scores.length > 0 ? shareOf(mean(scores) - bar, bar) : 0;
      appendTo(byCase, index, {
        metric: name,
        at,
        bars,
        fault: own !== "error" && unchecked.has(index) ? "unchecked" : faultOf(own, standing, hasDropped),
        scores,
        counted: countedScoresOf(tally, at),
        passes,
        tagBar: tagBars.get(index),
        standing,
        trial: worstTrial(tally, run.metrics, at),
        blocks: own === "error" || blamed.has(index) || (standing !== undefined && overTheLimit.has(index)),
        hasDropped,
        shortfall: hasDropped ? dropOf(evaluation, index, at, mean(scores)) : shortfall,
      });
    }
  }
  for (const findings of byCase.values()) findings.sort(gravestFirst);
  return byCase;
}

/** Such as `passed 10 of 10 on main, 0 of 4 now`. The history and this run's base are told apart only where they disagree. */
export function describeEvidence(standing: Partial<CaseStanding>, on = "the base"): string {
  const { status, change, history, base, best, lower_bar } = standing;
  const told = (passes: Passes | undefined, where: string): string[] =>
    passes?.of ? [`${passes.passed} of ${passes.of} ${where}`] : [];
  const hasTurned = status === "broken" && history !== undefined && history.passed * 2 < history.of;
  const before =
    status === "drift" || status === "unchecked" || status === "lost" || hasTurned
      ? [...told(best, "at its best"), ...told(history, `on ${on} before`), ...told(base, `on ${on} today`)]
      : told(together(...[history, base].flatMap((passes) => passes ?? [])), `on ${on}`);
  const verb = lower_bar === undefined ? "passed" : `reached ${score(lower_bar)} in`;
  return `${verb} ${[...before, ...told(change, "now")].join(", ")}`;
}

/** Such as `tone 3.50, unsteady (passed 1 of 2 now)`. */
export function describeFinding(finding: Finding, baseName?: string): string {
  const { metric, bars, fault, scores, counted, passes, tagBar, standing } = finding;
  if (fault === "error") return `${metric} errored`;
  const ofTag = tagBar ? ` (the tag ${tagBar.tag} has ${tagBar.rule} ${exactly(tagBar.bar)})` : "";
  const scored = `${metric} ${counted.length > 0 ? scoreUnder(bars, mean(counted)) : "skips its replies"}${ofTag}`;
  if (fault === "dropped") return `${scored}, worse than the baseline`;
  if (fault === "failing") {
    if (scores.length < 2) return scored;
    // With passes, its mean misses a stricter bar than the one that its attempts are counted by.
    return `${scored}, ${passes?.passed ? `the mean of ${plural(counted.length, "trial")}` : `always failing (${scores.length} trials)`}`;
  }
  const words: Partial<Record<Fault, string>> = {
    broken: standing?.accepted ? "broken, and accepted" : "broken",
  };
  if (fault === "unchecked" && standing?.status !== "unchecked") return `${scored}, worse than the history, unchecked`;
  const evidence = fault === "unsteady" ? { ...standing, change: passes } : { ...standing };
  return `${scored}, ${words[fault] ?? fault} (${describeEvidence(evidence, baseName)})`;
}
