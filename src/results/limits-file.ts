import { readFileSync } from "node:fs";
import { z } from "zod";
import { type LearnedLimits, type LimitStore, limitSchema } from "../model/limits.ts";
import { writeAtomically } from "../runtime/files.ts";

/** A file that is absent or damaged only means that the limits are learned again. */
function readLimits(file: string): LearnedLimits {
  try {
    return z.record(z.string(), limitSchema).parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return {};
  }
}

/** `restored` settles once the file is in place. */
export const limitsIn = (file: string, restored: Promise<unknown> = Promise.resolve()): LimitStore => ({
  recalled: restored.then(() => readLimits(file)),
  keep: (limits) => writeAtomically(file, JSON.stringify(limits, null, 2)),
});
