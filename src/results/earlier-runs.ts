// The scores that runs of one suite on the same code hand on to each other.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { tryJson } from "../model/json.ts";
import { writeAtomically } from "../runtime/files.ts";
import { pooledSchema } from "./results-schema.ts";

const POOLED_FOR_MS = 24 * 3600_000;

const earlierRun = z.object({
  created_at: z.string(),
  /** By case. */
  change: z.array(pooledSchema),
});
export type EarlierRun = z.infer<typeof earlierRun>;

/** Those of the last 24 hours. */
export function readEarlierRuns(file: string): EarlierRun[] {
  const runs = z.array(earlierRun).parse(tryJson(readFileSync(file, "utf8")));
  return runs.filter(({ created_at }) => Date.now() - Date.parse(created_at) < POOLED_FOR_MS);
}

export function writeEarlierRuns(file: string, runs: EarlierRun[]): void {
  writeAtomically(file, JSON.stringify(runs));
}
