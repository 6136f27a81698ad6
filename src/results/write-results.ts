import { type CaseRecord, type MetricRecord, type Run, scoresOf, type Trial, worstTrial } from "../gate/records.ts";
import { mean } from "../gate/statistics.ts";
import type { Verdict } from "../gate/verdict.ts";
import { type EvalCase, FORMAT_VERSION } from "../trace/case.ts";
import type { JsonObject } from "../trace/content.ts";
import { openingText, promptOf, referenceText, replyText, responseOf } from "../trace/conversation.ts";
import { jsonPieces, Streamed } from "./json-pieces.ts";

function metricResult(record: CaseRecord, metric: MetricRecord): JsonObject {
  const scores = scoresOf(record, metric.name);
  const worst = worstTrial(record, [metric]).scores[metric.name];
  return {
    metric_name: metric.name,
    score: scores ? mean(scores) : null,
    explanation: worst?.explanation ?? null,
    rubric_verdicts: worst?.rubric_verdicts ?? null,
    raw_output: null,
    error_message: worst?.error ?? null,
  };
}

function displayRow(trace: EvalCase): JsonObject {
  const json = (value: unknown): string => (value ? JSON.stringify(value) : "");
  return {
    prompt_display_text: openingText(trace),
    prompt_raw_json: json(promptOf(trace)),
    reference: referenceText(trace),
    reference_raw_json: json(trace.reference?.response),
    response_display_text: replyText(trace),
    response_raw_json: json(responseOf(trace)),
    intermediate_events: null,
    agent_data: json(trace.agent_data) || null,
  };
}

/** A results file: agents-cli's fields with each case's mean and worst trial, and all else under `gate`. */
export function resultsPieces(run: Run, verdict: Verdict): Iterable<string> {
  const { cases, metrics, ...about } = run;
  const shown = cases.map((record) => worstTrial(record, metrics));
  const eachCase = (describe: (record: CaseRecord, worst: Trial, index: number) => unknown): Streamed =>
    new Streamed(cases.length, (index) => describe(cases[index] as CaseRecord, shown[index] as Trial, index));
  return jsonPieces({
    eval_case_results: eachCase((record, _, index) => ({
      eval_case_index: index,
      response_candidate_results: [
        {
          response_index: 0,
          metric_results: Object.fromEntries(metrics.map((m) => [m.name, metricResult(record, m)])),
        },
      ],
    })),
    summary_metrics: verdict.metrics.map((metric) => ({
      metric_name: metric.name,
      num_cases_total: metric.num_cases_total,
      num_cases_valid: metric.num_cases_valid,
      num_cases_error: metric.num_cases_error,
      mean_score: metric.mean_score,
      stdev_score: metric.stdev_score,
      pass_rate: metric.pass_rate,
    })),
    win_rates: null,
    evaluation_dataset: [
      {
        bigquery_source: null,
        gcs_source: null,
        eval_cases: eachCase((_, worst) => worst.trace),
        eval_dataset_df: null,
        candidate_name: null,
      },
    ],
    metadata: {
      candidate_names: ["candidate_1"],
      dataset_name: null,
      dataset_id: null,
      creation_timestamp: run.created_at,
      dataset: eachCase((_, worst) => displayRow(worst.trace)),
    },
    agent_info: null,
    gate: {
      format_version: FORMAT_VERSION,
      result: verdict.result,
      complete: run.stopped === undefined,
      ...about,
      metrics,
      verdict,
      // The worst trial's trace is in evaluation_dataset already.
      cases: eachCase((record, worst) => ({
        ...record,
        trials: record.trials.map((trial) => (trial === worst ? { scores: trial.scores } : trial)),
      })),
    },
  });
}
