import { firstTrySchema, stumbleCheckSchema } from "../model/stumbles.ts";
// The parts of a results file that are read, whether we wrote it or agents-cli did.

import { z } from "zod";
import type { EvalCase } from "../datasets/eval-case.ts";
import { isObject } from "../model/content.ts";
import { CULPRITS } from "../model/failure.ts";
import { replaySchema } from "../model/replay.ts";
import { neverSeenSchema } from "../model/run.ts";
import type { RubricVerdict } from "../model/score.ts";
import { shardSchema } from "../model/shard.ts";
import { acceptedSchema, BASE_STATES, SKIPPED, WITNESSES } from "../model/tally.ts";
import { spendingSchema } from "../model/usage.ts";

/** The items of a long list have been set aside, and the number of each one's line stands in its place. */
const lines = z.array(z.int());
const dataset = z.array(z.object({ eval_cases: lines })).min(1);
const bar = z.number().optional();
const scale = z.tuple([z.number(), z.number()]).optional();

export const traceSchema = z.custom<EvalCase>(isObject, "must be a traced case");

export const ourScore = z.object({
  score: z.number().optional(),
  explanation: z.string().optional(),
  rubric_verdicts: z.custom<RubricVerdict[]>(Array.isArray).optional(),
  is_violation: z.boolean().optional(),
  skip: z.string().optional(),
  error: z.string().optional(),
  error_kind: z.string().optional(),
  error_source: z.enum(CULPRITS).optional(),
});

const numbers = z.array(z.array(z.number()));

/** JSON has null for a skip. */
const numberOrNull = z.number().nullable();
const rows = z.array(z.array(numberOrNull.transform((value) => value ?? SKIPPED)));

export const pooledSchema = z.object({ counted: rows, extra: rows, has_violation: z.boolean().optional() });

const tagBars = z.object({ threshold: bar, min_case: bar, min_pass_rate: bar, max_mean: bar });
const checks = z.array(z.object({ status: z.string(), cases: z.array(z.int()) }));

/** One side's attempts at a case. */
export const ourAttempts = z.object({
  trials: z.array(
    z.object({
      trace: traceSchema.optional(),
      scores: z.record(z.string(), ourScore),
      retried: z.array(z.string()).optional(),
    }),
  ),
  counted: z.int().optional(),
  earlier: pooledSchema.optional(),
  first_tries: z.array(firstTrySchema).optional(),
});

export const ourCase = ourAttempts.extend({
  key: z.string(),
  content: z.string().optional(),
  wording: z.string().optional(),
  file: z.string().optional(),
  line: z.int().optional(),
  trials: ourAttempts.shape.trials.min(1),
  history: numbers.optional(),
  best: numbers.optional(),
  loss_reported: z.boolean().optional(),
  witness: z.enum(WITNESSES).optional(),
  base_difference: z.string().optional(),
  stumbled_lately: z.int().optional(),
  replay: replaySchema.optional(),
  base: ourAttempts.optional(),
});

export const ourResults = z.object({
  evaluation_dataset: dataset,
  gate: z.object({
    stopped: z.string().optional(),
    shard: shardSchema.optional(),
    chosen_from: z.int().optional(),
    verdict: z.object({ metrics: z.array(z.object({ checks })), crashes: stumbleCheckSchema.optional() }).optional(),
    cut_short: z.string().optional(),
    commit: z.string().optional(),
    max_broken: bar,
    max_error_rate: bar,
    trust_base: z.boolean().optional(),
    fields: z.record(z.string(), z.string()).optional(),
    stubs: z.record(z.string(), z.string()).optional(),
    hooks: z.string().optional(),
    notices: z.array(z.string()).optional(),
    weakened: z.array(z.string()).optional(),
    never_seen: z.array(neverSeenSchema).optional(),
    accepted: z.array(acceptedSchema).optional(),
    base: z
      .object({
        state: z.enum(BASE_STATES),
        label: z.string().optional(),
        why: z.string().optional(),
        trust: z.string().optional(),
      })
      .optional(),
    usage: spendingSchema,
    created_at: z.string(),
    duration_ms: z.number(),
    metrics: z.array(
      z.object({
        name: z.string(),
        definition: z.string().optional(),
        judge_model: z.string().optional(),
        scale,
        lower_is_better: z.boolean().optional(),
        is_measurement: z.boolean().optional(),
        is_function: z.boolean().optional(),
        forgives_slips: z.boolean().optional(),
        bars: tagBars.extend({
          scale,
          max_drop: bar,
          max_increase: bar,
          tags: z.record(z.string(), tagBars).optional(),
        }),
      }),
    ),
    cases: lines,
  }),
});

const theirScore = z.object({
  score: z.number().nullish(),
  explanation: z.string().nullish(),
  error_message: z.string().nullish(),
});

export const theirCase = z.object({
  eval_case_index: z.int(),
  response_candidate_results: z.array(z.object({ metric_results: z.record(z.string(), theirScore) })),
});

export const theirResults = z.object({
  evaluation_dataset: dataset,
  summary_metrics: z.array(z.object({ metric_name: z.string() })),
  metadata: z.object({ creation_timestamp: z.string().nullish() }).nullish(),
  eval_case_results: lines,
});
