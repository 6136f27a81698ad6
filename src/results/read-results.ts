import { z } from "zod";
import { type CaseRecord, type Run, scoresOf } from "../gate/records.ts";
import { describeIssue, refuse } from "../suite/problems.ts";
import { type EvalCase, noUsage } from "../trace/case.ts";
import { isObject } from "../trace/content.ts";
import { identityOf } from "../trace/conversation.ts";
import type { Score } from "../trace/score.ts";
import { checkFormatVersion, parseTrace, readStoredJson } from "./traces.ts";

const trace = z.custom<EvalCase>(isObject, "must be a traced case");
const usage = z.object({ calls: z.number(), input_tokens: z.number(), output_tokens: z.number() });
const dataset = z.array(z.object({ eval_cases: z.array(trace) })).min(1);
const bar = z.number().optional();
const scale = z.tuple([z.number(), z.number()]).optional();
const score = z.object({
  score: z.number().optional(),
  explanation: z.string().optional(),
  error: z.string().optional(),
  rubric_verdicts: z.custom<Score["rubric_verdicts"]>(Array.isArray).optional(),
});

const ourResults = z.object({
  evaluation_dataset: dataset,
  gate: z.object({
    stopped: z.string().optional(),
    shard: z.object({ index: z.int(), count: z.int().max(9999), suite: z.string(), total_cases: z.int() }).optional(),
    commit: z.string().optional(),
    usage: z.object({ agent: usage, judge: usage, cached_verdicts: z.number() }),
    created_at: z.string(),
    duration_ms: z.number(),
    metrics: z.array(
      z.object({
        name: z.string(),
        definition: z.string().optional(),
        judge_model: z.string().optional(),
        scale,
        lower_is_better: z.boolean().optional(),
        bars: z.object({ threshold: bar, scale, min_case: bar, min_pass_rate: bar, max_mean: bar, max_drop: bar }),
      }),
    ),
    cases: z.array(
      z.object({
        key: z.string(),
        file: z.string().optional(),
        line: z.int().optional(),
        trials: z.array(z.object({ trace: trace.optional(), scores: z.record(z.string(), score) })).min(1),
      }),
    ),
  }),
});

const theirScore = z.object({
  score: z.number().nullish(),
  explanation: z.string().nullish(),
  error_message: z.string().nullish(),
});
const theirResults = z.object({
  evaluation_dataset: dataset,
  summary_metrics: z.array(z.object({ metric_name: z.string() })),
  metadata: z.object({ creation_timestamp: z.string().nullish() }).nullish(),
  eval_case_results: z.array(
    z.object({
      eval_case_index: z.int(),
      response_candidate_results: z.array(z.object({ metric_results: z.record(z.string(), theirScore) })),
    }),
  ),
});

function validate<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  return (
    data ?? refuse(`this is not a results file (${issue && describeIssue(issue)}). Name a results_*.json.`, { file })
  );
}

function fromOurs({ gate, evaluation_dataset }: z.infer<typeof ourResults>, file: string): Run {
  const shown = evaluation_dataset[0]?.eval_cases ?? [];
  if (shown.length !== gate.cases.length)
    refuse("its lists of cases differ in length. Run the evaluation again.", { file });
  const cases = gate.cases.map((record, index) => ({
    ...record,
    trials: record.trials.map(({ trace: own, scores }) => ({ trace: own ?? (shown[index] as EvalCase), scores })),
  }));
  return { ...gate, cases };
}

function fromAgentsCli(results: z.infer<typeof theirResults>, file: string): Run {
  const judged = new Map(
    results.eval_case_results.map((result) => [result.eval_case_index, result.response_candidate_results[0]]),
  );
  const cases = (results.evaluation_dataset[0]?.eval_cases ?? []).map((raw, index): CaseRecord => {
    const traced = parseTrace(raw, index, file);
    const scores = Object.entries(judged.get(index)?.metric_results ?? {}).map(([name, result]): [string, Score] => [
      name,
      result.error_message || typeof result.score !== "number"
        ? { error: result.error_message || "no score" }
        : { score: result.score, explanation: result.explanation ?? undefined },
    ]);
    return { key: identityOf(traced), trials: [{ trace: traced, scores: Object.fromEntries(scores) }] };
  });
  return {
    metrics: results.summary_metrics.map(({ metric_name }) => ({ name: metric_name, bars: {} })),
    cases,
    usage: { agent: noUsage(), judge: noUsage(), cached_verdicts: 0 },
    created_at: results.metadata?.creation_timestamp ?? "",
    duration_ms: 0,
  };
}

/** Reads a results file of ours or of agents-cli. */
export function readResults(file: string): Run {
  const value = readStoredJson(file);
  if (!isObject(value) || !("gate" in value)) return fromAgentsCli(validate(theirResults, value, file), file);
  checkFormatVersion(value.gate, file);
  return fromOurs(validate(ourResults, value, file), file);
}

/** Why a run cannot stand for the whole suite. */
export function whyNoBaseline(run: Run): string | undefined {
  if (run.shard) return "it is one shard of a run";
  if (run.stopped !== undefined) return "it is from a run that did not finish";
  const hasErrors = run.cases.some((record) => run.metrics.some(({ name }) => !scoresOf(record, name)));
  return hasErrors ? "some of its cases have no score" : undefined;
}
