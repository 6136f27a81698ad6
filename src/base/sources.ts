import type { Options } from "../config/options.ts";
import { relativePath } from "../model/problems.ts";
import { whyNoBaseline } from "../model/run.ts";
import type { Baseline } from "../report/evaluation.ts";
import type { EarlierRun } from "../results/earlier-runs.ts";
import { readResults } from "../results/read-results.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Checkout } from "./checkout.ts";
import type { NoBase, Revision } from "./revision.ts";

export const NOT_LOOKED_FOR: NoBase = {
  state: "unavailable",
  why: "the shards did not run the base. Give them the same bars as the merge",
};

/** The commit and the earlier results that a run can be compared with, as the Action or the command has found them. */
export interface BaseSources {
  revision: Revision;
  baseline?: Baseline;
  /** Earlier runs of the same suite on the same code. */
  earlier?: EarlierRun[];
  /** This run is of the default branch itself, so its scores extend the history. */
  isDefaultBranch?: boolean;
  /** A reason not to play the base that shows only in its files. */
  objection?(checkout: Checkout): NoBase | undefined;
}

export async function loadBaseline(file: string, label: string, runtime: Runtime): Promise<Baseline | undefined> {
  const run = await readResults(file, runtime.scratch(), runtime.secrets);
  const why = whyNoBaseline(run);
  if (why) runtime.log.warn(`The baseline ${label} is not used, because ${why}.`);
  return why ? undefined : { run, label };
}

/**
 * A baseline that the options name beats one that was found. It is read now, so that a bad file is refused before
 * anything is spent. The other sources may come later.
 */
export async function withNamedBaseline(
  { baseline: file }: Options,
  runtime: Runtime,
  found: Promise<BaseSources> = Promise.resolve({ revision: NOT_LOOKED_FOR }),
): Promise<{ sources: Promise<BaseSources> }> {
  if (!file) return { sources: found };
  const baseline = await loadBaseline(file, relativePath(file), runtime);
  return { sources: found.then((rest) => ({ ...rest, baseline })) };
}
