import { z } from "zod";

const atLeastOne = z.number().min(1);

const quotaSchema = z.object({
  name: z.string(),
  /** Model calls a minute: what got through, and what the service says. */
  size: atLeastOne,
  stated: atLeastOne.optional(),
  is_free_tier: z.boolean(),
  /** The model calls that one call to the target makes. */
  cost: atLeastOne,
});

export const limitSchema = z.object({
  /** In milliseconds since 1970. */
  learned_at: z.number(),
  /** The most calls that it takes at once. */
  ceiling: atLeastOne.optional(),
  quota: quotaSchema.optional(),
});
/** What a run learned of one target's limits, which the next run starts from. */
export type LearnedLimit = z.infer<typeof limitSchema>;

/** By the target's name. */
export type LearnedLimits = Record<string, LearnedLimit>;

/** Where limits are kept between runs. */
export interface LimitStore {
  /** It never rejects. */
  recalled: Promise<LearnedLimits>;
  /** Called only when there is something new to keep. */
  keep(limits: LearnedLimits): void;
}
