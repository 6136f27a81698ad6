import type { z } from "zod";
import type { Judge } from "../models/judge.ts";
import type { MetricRequest } from "../suite/config.ts";
import { describeIssue, InputError } from "../suite/problems.ts";
import type { Suite } from "../suite/suite.ts";
import type { EvalCase } from "../trace/case.ts";
import { snakeCase } from "../trace/casing.ts";
import { type JsonObject, textOf } from "../trace/content.ts";
import { conversationOf, finalResponse, referenceText, replyText } from "../trace/conversation.ts";
import type { Scale, Score } from "../trace/score.ts";
import type { CodeRunner } from "./code-runner.ts";

export interface Occasion {
  /** Counted from 0. */
  trial: number;
  /** The metric's own scale, or the one that the rules declare. */
  scale?: Scale;
}

/** Making one has no side effects, so `check` can do it. */
export interface Metric {
  /** All that decides its scores, apart from the judge model. A baseline with another is not comparable. */
  definition: unknown;
  /** Set when it asks our judge. */
  judgeModel?: string;
  scale?: Scale;
  lowerIsBetter?: boolean;
  /** Set when it can score a case that ended without text. */
  needsNoReply?: boolean;
  /** What the case would need in order to be scored. */
  lacks?(evalCase: EvalCase): string | undefined;
  /** Loads its code and checks its credentials. */
  start?(): Promise<unknown>;
  score(trace: EvalCase, occasion: Occasion): Score | Promise<Score>;
}

export interface MetricContext {
  request: MetricRequest;
  suite: Suite;
  judge: Judge;
  code: CodeRunner;
}

export interface BuiltIn {
  /** The `metric_spec_parameters` that it reads. */
  parameters?: z.ZodObject;
  /** Set when it scores nothing but tool calls. */
  readsToolCalls?: boolean;
  /** Google's versions of it, the first one first. */
  versions?: number[];
  create(context: MetricContext): Metric;
}

export const UNIT_SCALE: Scale = [0, 1];

/** Only the top level is ours to rename: a JSON Schema below it keeps its keys. */
export function givenParameters({ entry }: MetricRequest): JsonObject {
  const given = Object.entries(entry?.metric_spec_parameters ?? {}).filter(([, value]) => value !== null);
  return Object.fromEntries(given.map(([key, value]) => [snakeCase(key), value]));
}

export function parametersOf<T>({ request }: MetricContext, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(givenParameters(request));
  if (!error) return data;
  const prefix = [request.name, "metric_spec_parameters"];
  throw new InputError(error.issues.map((issue) => ({ ...request.place, message: describeIssue(issue, prefix) })));
}

export function lacksReference(evalCase: EvalCase): string | undefined {
  return referenceText(evalCase).trim() || evalCase.expected_turns?.some((turn) => turn.reference)
    ? undefined
    : "a reference";
}

/** For metrics that read no media: an image alone contains no forbidden phrase, and must not pass for that. */
export function textReply(trace: EvalCase): string {
  const text = replyText(trace);
  if (!text.trim()) throw new Error("the agent ended without a text reply");
  return text;
}

export interface Answered {
  prompt: string;
  reply: string;
  reference: string;
}

/** The replies that have a reference: one, or one for each such turn of an ADK conversation. */
export function referencedReplies(trace: EvalCase): Answered[] {
  const { played } = conversationOf(trace);
  const turns = (trace.expected_turns ?? []).flatMap(({ reference }, index) => {
    const events = played[index] ?? [];
    return reference ? { prompt: textOf(events[0]?.content), reply: textOf(finalResponse(events)), reference } : [];
  });
  if (turns.length > 0) return turns;
  return [{ prompt: textOf(played.at(-1)?.[0]?.content), reply: replyText(trace), reference: referenceText(trace) }];
}

/** The mean of several turns or samples, explained by the lowest. */
export function averageOf(scores: (Score & { score: number })[]): Score {
  const lowest = scores.reduce((low, next) => (next.score < low.score ? next : low));
  const score = lowest.score + scores.reduce((total, next) => total + (next.score - lowest.score), 0) / scores.length;
  return { ...lowest, score };
}
