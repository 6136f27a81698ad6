import type { z } from "zod";
import { splitTrace } from "../datasets/eval-case.ts";
import { readStoredJson } from "../documents/stored-json.ts";
import type { Attempt } from "../model/attempt.ts";
import type { Case } from "../model/case.ts";
import { contentOf, wordingOf } from "../model/case-hashes.ts";
import { isObject } from "../model/content.ts";
import { isFailureKind } from "../model/failure.ts";
import { toJson } from "../model/json.ts";
import { describeIssue, refuse } from "../model/problems.ts";
import { withReplay } from "../model/replay.ts";
import type { CaseRecord, Run } from "../model/run.ts";
import { type Score, scoredIn } from "../model/score.ts";
import { type CaseTally, effortOf } from "../model/tally.ts";
import { numberIn } from "../model/trials.ts";
import { noSpending } from "../model/usage.ts";
import type { LineFile } from "../runtime/line-file.ts";
import { maskData } from "../runtime/mask-data.ts";
import type { Secrets } from "../runtime/secrets.ts";
import { noteStubbedTools } from "./journal/case-tally.ts";
import {
  type ourAttempts,
  ourCase,
  ourResults,
  type ourScore,
  theirCase,
  theirResults,
  traceSchema,
} from "./results-schema.ts";
import { checkFormatVersion, parseTrace } from "./traces-file.ts";

const TRACES = ["evaluation_dataset", 0, "eval_cases"];
const OUR_CASES = ["gate", "cases"];
const THEIR_CASES = ["eval_case_results"];
/** Each case once more, as text for display. */
const DISPLAY_ROWS = ["metadata", "dataset"];
/** What became of each case, which is worked out afresh. */
const STANDINGS = ["gate", "verdict", "cases"];

/** What a file says of a case's tally, apart from the scores. */
type Noted = Partial<Omit<z.infer<typeof ourCase>, "trials" | "base">>;

/** A results file whose cases are in a scratch file. */
interface Stored {
  facts: Omit<Run, "cases" | "read">;
  count: number;
  read(index: number): CaseRecord & { noted?: Noted; notedOfBase?: Noted };
}

function validate<T>(schema: z.ZodType<T>, value: unknown, file: string, path: PropertyKey[] = []): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) refuse(`this is not a results file (${describeIssue(issue, path)}). Name a results_*.json.`, { file });
  return data as T;
}

function toScore(stored: z.infer<typeof ourScore> | undefined): Score | undefined {
  if (!stored) return undefined;
  const {
    score,
    explanation,
    rubric_verdicts,
    is_violation,
    error = "no score",
    error_kind: kind,
    error_source: who,
  } = stored;
  if (stored.skip !== undefined) return { skip: stored.skip };
  if (score !== undefined) return { score, explanation, rubric_verdicts, is_violation };
  return { failure: { who: who ?? "metric", kind: isFailureKind(kind) ? kind : "unknown", message: error } };
}

function fromOurs(root: unknown, file: string, scratch: LineFile): Stored {
  const { gate, evaluation_dataset } = validate(ourResults, root, file);
  const { cases: caseLines, base: baseFacts, verdict, ...facts } = gate;
  const missed = verdict?.metrics.flatMap(({ checks }) => checks.filter(({ status }) => status === "missed"));
  const blamed = missed?.flatMap(({ cases }) => cases);
  const traceLines = evaluation_dataset[0]?.eval_cases ?? [];
  if (traceLines.length !== caseLines.length)
    refuse("its lists of cases differ in length. Run the evaluation again.", { file });
  const read: Stored["read"] = (index) => {
    const stored = scratch.value(caseLines[index] ?? 0);
    const { trials, base, ...noted } = validate(ourCase, stored, file, [...OUR_CASES, index]);
    const shown = splitTrace(validate(traceSchema, scratch.value(traceLines[index] ?? 0), file, [...TRACES, index]));
    const toAttempt = ({ trace, scores, retried }: z.infer<typeof ourAttempts>["trials"][number]): Attempt => {
      const { transcript, failure } = trace ? splitTrace(trace) : shown;
      return { transcript, failure, scores: facts.metrics.map(({ name }) => toScore(scores[name])), retried };
    };
    const { trials: baseTrials, ...notedOfBase } = base ?? { counted: 0 };
    const [attempts, baseAttempts] = [trials.map(toAttempt), baseTrials?.map(toAttempt)];
    return { testCase: shown.testCase, attempts, baseAttempts, noted, notedOfBase };
  };
  return {
    facts: { ...facts, blamed, stumbles: verdict?.crashes, base: baseFacts && { ...baseFacts, cases: [] } },
    count: caseLines.length,
    read,
  };
}

function fromAgentsCli(root: unknown, file: string, scratch: LineFile): Stored {
  const { evaluation_dataset, eval_case_results, summary_metrics, metadata } = validate(theirResults, root, file);
  const traceLines = evaluation_dataset[0]?.eval_cases ?? [];
  const resultAt = (line: number, at: number) => validate(theirCase, scratch.value(line), file, [...THEIR_CASES, at]);
  const resultLines = new Map(eval_case_results.map((line, at) => [resultAt(line, at).eval_case_index, line]));
  const metrics = summary_metrics.map(({ metric_name }) => ({ name: metric_name, bars: {} }));
  const read: Stored["read"] = (index) => {
    const { testCase, ...play } = splitTrace(parseTrace(scratch.value(traceLines[index] ?? 0), index, file));
    const line = resultLines.get(index);
    const results = line === undefined ? {} : resultAt(line, index).response_candidate_results[0]?.metric_results;
    const scores = metrics.map(({ name }) => {
      const { score, explanation, error_message: error } = results?.[name] ?? {};
      return toScore(error ? { error } : { score: score ?? undefined, explanation: explanation ?? undefined });
    });
    return { testCase, attempts: [{ ...play, scores }] };
  };
  const facts = { metrics, usage: noSpending(), created_at: metadata?.creation_timestamp ?? "", duration_ms: 0 };
  return { facts, count: traceLines.length, read };
}

function numbersOf(attempts: Attempt[] = []): Pick<CaseTally, "trials" | "effort"> {
  const finished = attempts.find(({ failure }) => !failure)?.transcript;
  return { trials: attempts.map(({ scores }) => scores.map(numberIn)), effort: finished && effortOf(finished) };
}

/** Reads a results file of ours or of agents-cli, of any size. Its text waits in `scratch` until it is asked for. */
export async function readResults(file: string, scratch: LineFile, secrets: Secrets): Promise<Run> {
  const setAside = (item: unknown): number => scratch.append(toJson(item));
  const root = await readStoredJson(file, [
    ...[TRACES, OUR_CASES, THEIR_CASES].map((path) => ({ path, keep: setAside })),
    ...[DISPLAY_ROWS, STANDINGS].map((path) => ({ path, keep: () => 0 })),
  ]);
  const isOurs = isObject(root) && "gate" in root;
  if (isOurs) checkFormatVersion(root.gate, file);
  const { facts, count, read } = (isOurs ? fromOurs : fromAgentsCli)(root, file, scratch);
  const caseReader = (index: number) => (): Case => maskData(read(index).testCase, secrets);
  const cases = Array.from({ length: count }, (_, index): CaseTally => {
    const { testCase, attempts, baseAttempts, noted, notedOfBase } = read(index);
    const shown = maskData(testCase, secrets);
    const identity = {
      key: noted?.key ?? testCase.key,
      id: shown.id,
      tags: shown.tags,
      skips: shown.skipMetrics,
      quarantine: shown.quarantine,
      wording: wordingOf(testCase),
      content: contentOf(testCase),
      readCase: caseReader(index),
    };
    facts.base?.cases.push({ ...identity, ...notedOfBase, ...numbersOf(baseAttempts) });
    const hasPaused = attempts.some(({ transcript, failure }) => transcript.paused && !failure);
    const hasViolation = attempts.some(({ scores }) => scores.some((score) => scoredIn(score)?.is_violation));
    const tally = { ...identity, ...noted, ...numbersOf(attempts), hasPaused, hasViolation };
    for (const { transcript } of attempts) noteStubbedTools(tally, transcript);
    return withReplay(tally, noted?.replay);
  });
  const readRecord = (index: number): CaseRecord => {
    const { testCase, attempts, baseAttempts } = read(index);
    return maskData({ testCase, attempts, baseAttempts }, secrets);
  };
  return { ...facts, cases, read: readRecord };
}
