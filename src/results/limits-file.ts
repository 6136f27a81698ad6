import { readFileSync } from "node:fs";
import { z } from "zod";
import type { LearnedLimits } from "../model/limits.ts";
import { writeAtomically } from "../runtime/files.ts";

const atLeastOne = z.number().min(1);

/** A file that is absent or damaged only means that the limits are learned again. */
export function readLimits(file: string): LearnedLimits {
  try {
    const stored = JSON.parse(readFileSync(file, "utf8"));
    const quota = z.object({
      name: z.string(),
      size: atLeastOne,
      stated: atLeastOne.optional(),
      is_free_tier: z.boolean(),
      cost: atLeastOne,
    });
    const limit = z.object({ learned_at: z.number(), ceiling: atLeastOne.optional(), quota: quota.optional() });
    return z.record(z.string(), limit).parse(stored);
  } catch {
    return {};
  }
}

export function writeLimits(file: string, limits: LearnedLimits): void {
  writeAtomically(file, [JSON.stringify(limits, null, 2)]);
}
