import { z } from "zod";

const countsSchema = z.object({
  calls: z.number(),
  /** With those that were read from a provider's cache, or written to it. */
  input_tokens: z.number(),
  output_tokens: z.number(),
  cached_input_tokens: z.number().optional(),
  cache_write_tokens: z.number().optional(),
});
/** Model calls and their tokens. `calls` is 0 where an agent tells its tokens, and not how many calls they took. */
export type Counts = z.infer<typeof countsSchema>;

const spentSchema = countsSchema.extend({
  /** The part of it whose model is known. */
  models: z.record(z.string(), countsSchema).optional(),
  /** The model calls that an agent has reported. */
  model_calls: z.number().optional(),
  /** The attempts that did not tell their model calls, and those that did not tell their tokens. */
  untold: z.object({ calls: z.number(), tokens: z.number() }).optional(),
  /** An estimate, for the models whose price is known. */
  usd: z.number().optional(),
  /** The tokens that the estimate leaves out. */
  unpriced_tokens: z.number().optional(),
});
/** What one party has cost. For an agent, `calls` counts its attempts. */
export type Spent = z.infer<typeof spentSchema>;
export type Usage = Counts & Pick<Spent, "models">;

export const spendingSchema = z.object({
  agent: spentSchema,
  base: spentSchema.optional(),
  judge: spentSchema,
  /** What the replayed calls of the agent and the judges would have cost. */
  saved: spentSchema.optional(),
  cached_verdicts: z.number(),
  /** Calls that failed and were made again, by who failed and how, such as `agent crash`. */
  retries: z.record(z.string(), z.number()).optional(),
  /** The metrics that run users' code, whose own model calls cannot be seen. */
  uncounted_metrics: z.array(z.string()).optional(),
});
/** What a run has cost. */
export type Spending = z.infer<typeof spendingSchema>;

export const PARTIES = ["agent", "base", "judge"] as const;

export const noUsage = (): Usage => ({ calls: 0, input_tokens: 0, output_tokens: 0 });
export const noSpending = (): Spending => ({ agent: noUsage(), judge: noUsage(), cached_verdicts: 0 });
export const tokensOf = ({ input_tokens, output_tokens }: Counts): number => input_tokens + output_tokens;

/** A sum that stays undefined until there is something to add. */
const plus = (a: number | undefined, b: number | undefined): number | undefined => (b === undefined ? a : (a ?? 0) + b);

export const ofModel = (counts: Counts, model: unknown): Usage =>
  typeof model === "string" && model ? { ...counts, models: { [model]: { ...counts } } } : counts;

export function addUsage(total: Usage, more: Usage | undefined): void {
  if (!more) return;
  total.calls += more.calls;
  total.input_tokens += more.input_tokens;
  total.output_tokens += more.output_tokens;
  for (const key of ["cached_input_tokens", "cache_write_tokens"] as const)
    if (more[key]) total[key] = plus(total[key], more[key]);
  for (const [model, counts] of Object.entries(more.models ?? {})) {
    // A computed key makes an own property of any name, `__proto__` too.
    if (!Object.hasOwn(total.models ?? {}, model)) total.models = { ...total.models, [model]: noUsage() };
    addUsage(total.models?.[model] as Counts, counts);
  }
}

function addUntold(total: Spent, { calls, tokens }: NonNullable<Spent["untold"]>): void {
  if (calls + tokens > 0)
    total.untold = { calls: (total.untold?.calls ?? 0) + calls, tokens: (total.untold?.tokens ?? 0) + tokens };
}

/** `usage` is what the agent reported for one attempt. One that was turned away had nothing to report, so it is not `untold`. */
export function addAttempt(total: Spent, usage: Usage | undefined, wasTurnedAway: boolean): void {
  addUsage(total, { ...(usage ?? noUsage()), calls: 1 });
  if (usage?.calls) total.model_calls = plus(total.model_calls, usage.calls);
  if (!wasTurnedAway) addUntold(total, { calls: usage?.calls ? 0 : 1, tokens: usage ? 0 : 1 });
}

function addSpent(total: Spent, more: Spent): void {
  addUsage(total, more);
  addUntold(total, more.untold ?? { calls: 0, tokens: 0 });
  for (const key of ["model_calls", "usd", "unpriced_tokens"] as const) total[key] = plus(total[key], more[key]);
}

export function addRetries(total: Spending, cause: string, count = 1): void {
  total.retries = { ...total.retries, [cause]: (total.retries?.[cause] ?? 0) + count };
}

export function addSpending(total: Spending, more: Spending): void {
  for (const party of [...PARTIES, "saved"] as const) {
    if (!more[party]) continue;
    total[party] ??= noUsage();
    addSpent(total[party], more[party]);
  }
  total.cached_verdicts += more.cached_verdicts;
  for (const [cause, count] of Object.entries(more.retries ?? {})) addRetries(total, cause, count);
  total.uncounted_metrics ??= more.uncounted_metrics;
}
