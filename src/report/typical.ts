// Which attempts stand for a case when its two sides are put next to each other.
import { pairedScores, whyNotComparable } from "../gate/history.ts";
import { meets } from "../gate/statistics.ts";
import type { Attempt } from "../model/attempt.ts";
import { type Limit, limitWithTags, type MetricInfo } from "../model/bars.ts";
import type { CaseRecord, Run } from "../model/run.ts";
import { scoredIn } from "../model/score.ts";
import { allScoresOf } from "../model/tally.ts";
import type { Evaluation } from "./evaluation.ts";
import { tagLimits } from "./tag-limits.ts";

export interface Typical {
  attempt: Attempt;
  /** Its position among the attempts that it was chosen from. */
  trial: number;
  /** Its own score on the metric. Absent when no attempt has one. */
  score?: number;
}

/**
 * The attempt whose score on the metric is the median of those that are wanted, or of all if none is. Of two in the
 * middle it is the earlier. Where no attempt has a score, it is the first that the agent finished.
 */
export function typicalAttempt(
  attempts: Attempt[],
  metric: number,
  isWanted: (score: number) => boolean = () => true,
): Typical | undefined {
  const scored = attempts.flatMap((attempt, trial) => {
    const score = scoredIn(attempt.scores[metric])?.score;
    return score === undefined ? [] : { attempt, trial, score };
  });
  const wanted = scored.filter(({ score }) => isWanted(score));
  const pool = wanted.length > 0 ? wanted : scored;
  const sorted = pool.map(({ score }) => score).sort((a, b) => a - b);
  const middle = [sorted[Math.floor((sorted.length - 1) / 2)], sorted[Math.floor(sorted.length / 2)]];
  const median = pool.find(({ score }) => middle.includes(score));
  if (median || attempts.length === 0) return median;
  const finished = attempts.findIndex(({ failure }) => !failure);
  const trial = Math.max(0, finished);
  return { attempt: attempts[trial] as Attempt, trial };
}

/** What one attempt of this case must meet on the metric, which may be the bar of one of its tags. */
export const limitOf = (run: Run, index: number, metric: number): Limit | undefined =>
  limitWithTags(run.metrics[metric]?.bars ?? {}, run.cases[index]?.tags);

/** The typical one of the attempts that miss the case's bar, or else a stricter one of its tags, or of all if none does. */
export function typicalMiss(run: Run, index: number, attempts: Attempt[], metric: number): Typical | undefined {
  const scores = attempts.flatMap((attempt) => scoredIn(attempt.scores[metric])?.score ?? []);
  const limits = [limitOf(run, index, metric), ...tagLimits(run.metrics[metric]?.bars ?? {}, run.cases[index]?.tags)];
  const missed = limits.find((limit) => limit && scores.some((score) => !meets(score, limit)));
  return typicalAttempt(attempts, metric, (score) => !missed || !meets(score, missed));
}

/** Attempts of another run, with their scores in the order of this run's metrics. */
function withScoresFor(metrics: readonly MetricInfo[], other: Run, attempts: Attempt[]): Attempt[] {
  const positions = metrics.map(({ name }) => other.metrics.findIndex((metric) => metric.name === name));
  return attempts.map((attempt) => ({ ...attempt, scores: positions.map((at) => attempt.scores[at]) }));
}

/** `base` was played in this run, and `history` is from the baseline's results. */
export type BaseSource = "base" | "history";

/** What the baseline's results hold of a case. */
export function historyAttempts({ run, baseline, verdict }: Evaluation, index: number): Attempt[] {
  const partner = verdict.comparison?.pairs[index];
  if (!baseline || typeof partner !== "number") return [];
  return withScoresFor(run.metrics, baseline.run, baseline.run.read(partner).attempts);
}

/** A case's scores on one metric before the change. */
export function scoresBefore(
  { run, baseline, verdict }: Evaluation,
  index: number,
  at: number,
): Record<BaseSource, number[]> {
  const [metric, live, pairs] = [run.metrics[at] as MetricInfo, run.base?.cases[index], verdict.comparison?.pairs];
  const isComparable = baseline && pairs && !whyNotComparable(baseline.run, metric);
  return {
    base: live ? allScoresOf(live, at) : [],
    history: (isComparable && pairedScores({ past: baseline.run, pairs }, metric, index)) || [],
  };
}

/** The metric that the change's effect on a case shows in, or else the first on which a case can miss a bar. */
export function tellingMetric({ run, verdict }: Evaluation, index: number): number {
  const named = run.metrics.findIndex(({ name }) => name === verdict.cases?.[index]?.metric);
  const withBar = run.metrics.findIndex((_, at) => limitOf(run, index, at));
  return named >= 0 ? named : Math.max(0, withBar);
}

export interface TypicalPair {
  /** The position of the metric that they were chosen by. */
  metric: number;
  base?: Typical & { source: BaseSource };
  /** A failing one, where any fails. */
  change?: Typical;
}

/** The base's attempt is from this run if the base finished any, and otherwise from the history. */
export function typicalPair(
  evaluation: Evaluation,
  index: number,
  metric: number = tellingMetric(evaluation, index),
  { attempts, baseAttempts = [] }: CaseRecord = evaluation.run.read(index),
): TypicalPair {
  const source = baseAttempts.some(({ failure }) => !failure) ? "base" : "history";
  const base = typicalAttempt(source === "base" ? baseAttempts : historyAttempts(evaluation, index), metric);
  return { metric, base: base && { ...base, source }, change: typicalMiss(evaluation.run, index, attempts, metric) };
}

/** Whether the attempt has a score that meets the limit, if there is one. */
export const isPass = (one: Typical | undefined, limit: Limit | undefined): boolean =>
  one?.score !== undefined && (!limit || meets(one.score, limit));

/** The attempt to put beside a failing one. Where the base now fails as the change does, only the history shows a difference. */
export function tellingBase(
  sides: Record<BaseSource, Attempt[]>,
  metric: number,
  limit: Limit | undefined,
): TypicalPair["base"] {
  const [live, past] = [typicalAttempt(sides.base, metric), typicalAttempt(sides.history, metric)];
  const showsHistory = past !== undefined && !isPass(live, limit) && (isPass(past, limit) || live?.score === undefined);
  return showsHistory ? { ...past, source: "history" } : live && { ...live, source: "base" };
}
