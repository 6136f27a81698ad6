import type { z } from "zod";
import type { MetricRequest } from "../config/config.ts";
import type { Setup } from "../config/setup.ts";
import type { Mode } from "../config/suite.ts";
import type { AnswerTape } from "../judges/answer-tape.ts";
import type { Judge } from "../judges/judge.ts";
import type { Limit } from "../model/bars.ts";
import { type Case, type Rubric, referenceText } from "../model/case.ts";
import { snakeCase } from "../model/casing.ts";
import { type JsonObject, textOf } from "../model/content.ts";
import { finalResponse, type ToolCall } from "../model/events.ts";
import { FailureError } from "../model/failure.ts";
import { describeIssue, InputError } from "../model/problems.ts";
import type { Scale, Scored, Skipped } from "../model/score.ts";
import { describePause, type Observable, type PendingCall, replyText, type Transcript } from "../model/transcript.ts";
import type { CodeRunner, UserCode } from "./code-runner.ts";

/** Returns why the reply fails, or nothing. */
export type Test = (transcript: Transcript) => string | undefined;

/** What a metric is lent while a run lasts. */
export interface Tools {
  judge: Judge;
  code: CodeRunner;
}

/** One scoring of one attempt. */
export interface Occasion extends Tools {
  /** Tells the case from others that happen to put the same question to the judge, so that each has its own judgement. */
  asker: string;
  /** Counted from 0. */
  trial: number;
  /** Words in the judge's request that cannot change its judgement, and are left out of the cache's key. */
  idleText?: string;
  tape?: AnswerTape;
  /** The model calls of a user's function carry this, so that the tap knows whose they are. */
  tag?: string;
  /** The metric's own scale, or the one that the rules declare. */
  scale?: Scale;
  /** What this case's score must meet to be called a pass. */
  limit?: Limit;
  /** The rubrics that the case was held to before, in the history or earlier in a resumed run. */
  earlierRubrics(): Promise<Rubric[] | undefined>;
}

/** It holds nothing that runs, and making one has no side effects, so `check` can do it. */
export interface Metric {
  /** All that decides its scores, apart from the judge model. A baseline with another is not comparable. */
  definition: unknown;
  /** Set when it asks our judge. */
  judgeModel?: string;
  /** The user's function that it calls. */
  code?: UserCode;
  /** Set when that function is given the whole case, so that only running it shows what else it reads. */
  isFunction?: boolean;
  /** Set when that function calls Gemini with the credentials that we give it. */
  needsGoogleCredentials?: boolean;
  scale?: Scale;
  lowerIsBetter?: boolean;
  /** It measures a cost, so no case is ever broken on it. */
  isMeasurement?: boolean;
  /** Set when it can score a case that ended without text. */
  needsNoReply?: boolean;
  /** Set when it looks at more than the final reply, and so can score a run that ended paused. */
  readsTrace?: boolean;
  /** What the agent must show for the score to mean anything. */
  observes?: Observable[];
  /** Set when that differs from case to case. */
  observesIn?(testCase: Case): Observable[];
  /** Whether it is known to read this field of a case. */
  reads?(field: string): boolean;
  /** Whether its score falls whenever this expectation of the case is broken. Under a bar, it then stands in for the assertion. */
  checks?(field: string, testCase: Case): boolean;
  /** The field that it takes phrases, patterns or a schema from, and the tests that its parameters make of them. */
  expects?: { field: string; testsOf(value: unknown): Test[] };
  /** Whether it takes these expected calls to have been made, whatever else was. */
  findsCalls?(expected: ToolCall[], actual: ToolCall[]): boolean;
  /** Set when it may grade only some of a case's `rubric_groups`. The others become assertions. */
  rubricsOf?(testCase: Case): Rubric[];
  /** Set when it needs each attempt's time without our own queue. */
  readsLatency?: boolean;
  /** What the case would need in order to be scored. */
  lacks?(testCase: Case): string | undefined;
  /** Throws when it can give no score. */
  score(testCase: Case, transcript: Transcript, occasion: Occasion): Scored | Skipped | Promise<Scored | Skipped>;
}

export interface MetricContext {
  request: MetricRequest;
  setup: Setup;
  mode: Mode;
}

export interface BuiltIn {
  /** The `metric_spec_parameters` that it reads. */
  parameters?: z.ZodObject;
  /** Google's versions of it, the first one first. */
  versions?: number[];
  create(context: MetricContext): Metric;
}

/** For `checks`, where `expected_turns` stands for the calls of the turns. */
export const TURN_REFERENCES = "expected_turns.reference";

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

export function lacksReference(testCase: Case): string | undefined {
  return referenceText(testCase).trim() || testCase.expectedTurns?.some((turn) => turn.reference)
    ? undefined
    : "a reference";
}

export const noTextReply = (): FailureError =>
  new FailureError("agent", "bad-answer", "the agent ended without a text reply");

export const endedPaused = (calls: PendingCall[]): FailureError =>
  new FailureError(
    "agent",
    "bad-answer",
    `${describePause(calls)}. Answer it in follow_ups, or expect it with assert: [{type: paused}]. If an openai-chat server made the call itself, set gate.agent.response to messages`,
  );

export const oneOf =
  (...fields: string[]) =>
  (field: string): boolean =>
    fields.includes(field);

/** For metrics that read no media: an image alone contains no forbidden phrase, and must not pass for that. */
export function textReply(transcript: Transcript): string {
  const text = replyText(transcript);
  if (!text.trim() && !transcript.paused) throw noTextReply();
  return text;
}

export interface Answered {
  prompt: string;
  reply: string;
  reference: string;
}

/** The replies that have a reference: one, or one for each such turn of an ADK conversation. */
export function referencedReplies(testCase: Case, transcript: Transcript): Answered[] {
  const played = transcript.turns;
  const turns = (testCase.expectedTurns ?? []).flatMap(({ reference }, index) => {
    const events = played[index] ?? [];
    return reference ? { prompt: textOf(events[0]?.content), reply: textOf(finalResponse(events)), reference } : [];
  });
  const reference = referenceText(testCase);
  const isLastTaken = testCase.expectedTurns?.[played.length - 1]?.reference;
  if (turns.length > 0 && (isLastTaken || !reference)) return turns;
  return [...turns, { prompt: textOf(played.at(-1)?.[0]?.content), reply: replyText(transcript), reference }];
}

/** The mean of several turns or samples, explained by the lowest. */
export function averageOf(scores: Scored[]): Scored {
  const lowest = scores.reduce((low, next) => (next.score < low.score ? next : low));
  // Counting up from the lowest keeps the mean of equal scores exactly equal to them.
  const score = lowest.score + scores.reduce((total, next) => total + (next.score - lowest.score), 0) / scores.length;
  return { ...lowest, score };
}
