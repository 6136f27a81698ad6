import type { Rubric } from "./case.ts";

export interface RubricVerdict {
  evaluated_rubric: Rubric;
  verdict: boolean;
  reasoning: string;
}

/** One metric's judgement of one trial: a score or an error, never both. */
export interface Score {
  score?: number;
  explanation?: string;
  rubric_verdicts?: RubricVerdict[];
  error?: string;
}

export type Scale = [lowest: number, highest: number];

/** Why a score cannot stand. It is never clamped into the scale. */
export function whyOffScale(score: number, scale: Scale | undefined): string | undefined {
  if (!Number.isFinite(score)) return `the score ${score} is not a finite number`;
  return scale && (score < scale[0] || score > scale[1])
    ? `the score ${score} is outside the scale ${scale[0]} to ${scale[1]}`
    : undefined;
}
