// Which attempts stand for a case when its two sides are put next to each other.
import { meets } from "../../gate/statistics.ts";
import type { Attempt } from "../../model/attempt.ts";
import { type Limit, limitWithTags, tagLimits } from "../../model/bars.ts";
import type { Run } from "../../model/run.ts";
import { scoredIn } from "../../model/score.ts";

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
  const [only] = attempts;
  if (only && attempts.length === 1) return { attempt: only, trial: 0, score: scoredIn(only.scores[metric])?.score };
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

/** The typical one of the attempts that miss the case's bar, or else a stricter one of its tags, or of all if none does. */
export function typicalMiss(run: Run, index: number, attempts: Attempt[], metric: number): Typical | undefined {
  if (attempts.length === 1) return typicalAttempt(attempts, metric);
  const scores = attempts.flatMap((attempt) => scoredIn(attempt.scores[metric])?.score ?? []);
  const [bars, tags] = [run.metrics[metric]?.bars ?? {}, run.cases[index]?.tags];
  const limits = [limitWithTags(bars, tags), ...tagLimits(bars, tags)];
  const missed = limits.find((limit) => limit && scores.some((score) => !meets(score, limit)));
  return typicalAttempt(attempts, metric, (score) => !missed || !meets(score, missed));
}

/** Whether the attempt has a score that meets the limit, if there is one. */
export const isPass = (one: Typical | undefined, limit: Limit | undefined): boolean =>
  one?.score !== undefined && (!limit || meets(one.score, limit));
