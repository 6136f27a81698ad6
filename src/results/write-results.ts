import { type EvalCase, FORMAT_VERSION, promptOf, responseOf } from "../datasets/eval-case.ts";
import { jsonPieces, Streamed } from "../documents/json-pieces.ts";
import { COUNTS, STATISTICS } from "../gate/metric-verdict.ts";
import { mean } from "../gate/statistics.ts";
import type { Verdict } from "../gate/verdict.ts";
import type { Attempt } from "../model/attempt.ts";
import { referenceText } from "../model/case.ts";
import { type JsonObject, textOf } from "../model/content.ts";
import { toJson } from "../model/json.ts";
import type { CaseRecord, Run } from "../model/run.ts";
import { failureIn, type Score, scoredIn, skipIn } from "../model/score.ts";
import type { CaseTally } from "../model/tally.ts";
import { scoresOf, worstTrial } from "../model/trials.ts";
import type { LineFile } from "../runtime/line-file.ts";
import { traceOf } from "./trace.ts";

const pick = <T>(from: T, keys: readonly (keyof T)[]): JsonObject =>
  Object.fromEntries(keys.map((key) => [key, from[key]]));

function metricResults(tally: CaseTally, { attempts }: CaseRecord, { metrics }: Run): JsonObject {
  const results = metrics.map(({ name }, at) => {
    const scores = scoresOf(tally, at);
    const worst = attempts[worstTrial(tally, metrics, at)]?.scores[at];
    const result = {
      metric_name: name,
      score: scores ? mean(scores) : null,
      explanation: scoredIn(worst)?.explanation ?? (skipIn(worst) ? `Skipped: ${skipIn(worst)}` : null),
      rubric_verdicts: scoredIn(worst)?.rubric_verdicts ?? null,
      raw_output: null,
      error_message: failureIn(worst)?.message ?? null,
    };
    return [name, result];
  });
  return Object.fromEntries(results);
}

function displayRow({ testCase }: CaseRecord, trace: EvalCase): JsonObject {
  const json = (value: unknown): string => (value ? toJson(value) : "");
  return {
    prompt_display_text: textOf(testCase.opening),
    prompt_raw_json: json(promptOf(trace)),
    reference: referenceText(testCase),
    reference_raw_json: json(testCase.reference),
    response_display_text: textOf(responseOf(trace)),
    response_raw_json: json(responseOf(trace)),
    intermediate_events: null,
    agent_data: json(trace.agent_data) || null,
  };
}

function storedScore(score: Score | undefined): unknown {
  const failure = failureIn(score);
  if (!failure) return score;
  const { message: error, kind, who } = failure;
  return kind === "unknown" ? { error } : { error, error_kind: kind, error_source: who };
}

function gateCase(index: number, record: CaseRecord, shown: Attempt, { cases, metrics, base }: Run): JsonObject {
  const side = ({ counted, earlier, first_tries }: CaseTally, attempts: Attempt[]): JsonObject => ({
    trials: attempts.map((attempt) => ({
      // The trace of the trial that is shown is in evaluation_dataset already.
      trace: attempt === shown ? undefined : traceOf(record.testCase, attempt),
      scores: Object.fromEntries(metrics.map(({ name }, at) => [name, storedScore(attempt.scores[at])])),
      retried: attempt.retried,
    })),
    counted,
    earlier,
    first_tries,
  });
  const [own, onBase] = [cases[index] as CaseTally, base?.cases[index]];
  const { key, file, line } = own;
  const noted = pick(own, [
    "history",
    "best",
    "loss_reported",
    "stumbled_lately",
    "replay",
    "witness",
    "base_difference",
  ]);
  const hasBase = onBase && (onBase.trials.length > 0 || onBase.earlier || onBase.first_tries);
  const ofBase = hasBase ? side(onBase, record.baseAttempts ?? []) : undefined;
  // These cannot be worked out again from a case in which a secret is hidden, or that a hook's vars have filled.
  const hashes = (shown.transcript.masked || shown.transcript.vars) && { content: own.content, wording: own.wording };
  return { key, ...hashes, file, line, ...side(own, record.attempts), ...noted, base: ofBase };
}

/**
 * A results file: agents-cli's fields with each case's mean and worst trial, and all else under `gate`. It lists the
 * cases four times. Each case is read once, for the first list, and its items for the other three wait in `scratch`.
 */
export function resultsPieces(run: Run, verdict: Verdict, scratch: LineFile): Iterable<string> {
  const { cases, metrics, stopped, created_at, accepted, base } = run;
  const waiting = { traces: [] as number[], rows: [] as number[], gateCases: [] as number[] };
  const caseResult = (index: number): string => {
    const [tally, record] = [cases[index] as CaseTally, run.read(index)];
    const shown = record.attempts[worstTrial(tally, metrics)] as Attempt;
    const trace = traceOf(record.testCase, shown);
    waiting.traces.push(scratch.append(toJson(trace)));
    waiting.rows.push(scratch.append(toJson(displayRow(record, trace))));
    waiting.gateCases.push(scratch.append(toJson(gateCase(index, record, shown, run))));
    const candidate = { response_index: 0, metric_results: metricResults(tally, record, run) };
    return toJson({ eval_case_index: index, response_candidate_results: [candidate] });
  };
  const waitingList = (lines: number[]): Streamed =>
    new Streamed(cases.length, (index) => scratch.text(lines[index] as number));

  return jsonPieces({
    eval_case_results: new Streamed(cases.length, caseResult),
    summary_metrics: verdict.metrics.map((one) => ({
      metric_name: one.name,
      ...pick(one, [...COUNTS, ...STATISTICS]),
    })),
    win_rates: null,
    evaluation_dataset: [
      {
        bigquery_source: null,
        gcs_source: null,
        eval_cases: waitingList(waiting.traces),
        eval_dataset_df: null,
        candidate_name: null,
      },
    ],
    metadata: {
      candidate_names: ["candidate_1"],
      dataset_name: null,
      dataset_id: null,
      creation_timestamp: created_at,
      dataset: waitingList(waiting.rows),
    },
    agent_info: null,
    gate: {
      format_version: FORMAT_VERSION,
      result: verdict.result,
      complete: stopped === undefined,
      ...pick(run, ["stopped", "cut_short", "shard", "commit", "usage", "created_at", "duration_ms", "metrics"]),
      ...pick(run, [
        "max_broken",
        "max_error_rate",
        "trust_base",
        "chosen_from",
        "fields",
        "stubs",
        "hooks",
        "notices",
        "weakened",
        "never_seen",
      ]),
      accepted: accepted?.length ? accepted : undefined,
      base: base && pick(base, ["state", "label", "why", "trust"]),
      verdict,
      cases: waitingList(waiting.gateCases),
    },
  });
}
