import type { Rubric } from "./case.ts";
import type { Failure } from "./failure.ts";

export interface RubricVerdict {
  evaluated_rubric: Rubric;
  verdict: boolean;
  reasoning: string;
}

interface Watched {
  /** The keys that a user's function was seen to look up, of those that were watched. Only the journal keeps them. */
  looked_up?: string[];
}

/** A metric's value for one attempt, with its reasons. */
export interface Scored extends Watched {
  score: number;
  explanation?: string;
  rubric_verdicts?: RubricVerdict[];
  /** The attempt did something that the case forbids, which no other attempt makes up for. */
  is_violation?: boolean;
}

export interface Skipped extends Watched {
  skip: string;
}

/** One metric on one attempt: a value, a failure, or the reason why the metric does not apply. */
export type Score = Scored | { failure: Failure } | Skipped;

export type Scale = [lowest: number, highest: number];

export const failureIn = (score: Score | undefined): Failure | undefined =>
  score && "failure" in score ? score.failure : undefined;
export const skipIn = (score: Score | undefined): string | undefined =>
  score && "skip" in score ? score.skip : undefined;
export const scoredIn = (score: Score | undefined): Scored | undefined =>
  score && "score" in score ? score : undefined;

/** Why the score is what it is, or why there is none. */
export const reasonOf = (score: Score | undefined): string =>
  failureIn(score)?.message ?? skipIn(score) ?? scoredIn(score)?.explanation ?? "";

/** Why a score cannot stand. It is never clamped into the scale. */
export function whyOffScale(score: number, scale: Scale | undefined): string | undefined {
  if (!Number.isFinite(score)) return `the score ${score} is not a finite number`;
  return scale && (score < scale[0] || score > scale[1])
    ? `the score ${score} is outside the scale ${scale[0]} to ${scale[1]}`
    : undefined;
}
