import { type BaseSources, NOT_LOOKED_FOR, withNamedBaseline } from "../base/sources.ts";
import { withRequestedBars } from "../config/bars.ts";
import { expandPaths } from "../config/find-files.ts";
import type { Options } from "../config/options.ts";
import { addSetupSecrets } from "../config/secrets.ts";
import { loadSetup } from "../config/setup.ts";
import { historyFor } from "../gate/history.ts";
import { watchedMetrics } from "../gate/scores.ts";
import { comparesWithBase } from "../model/bars.ts";
import { Problems } from "../model/problems.ts";
import type { Evaluation } from "../report/evaluation.ts";
import { mergeShards } from "../results/merge.ts";
import { unlessAborted } from "../runtime/signals.ts";
import { conclude } from "./conclude.ts";
import type { Host } from "./host.ts";

const SHARDS_LACKED_BARS =
  "The shards ran without max_broken or these thresholds, so they may not have repeated their suspects, and one unlucky reply can count as a broken case. Give them the same bars as the merge.";

/** Gates on the results of all shards together. */
export async function evaluateShards(options: Options, host: Host): Promise<Evaluation> {
  const { runtime } = host;
  const problems = new Problems();
  const setup = loadSetup(options, problems);
  addSetupSecrets(runtime.secrets, setup);
  const files = expandPaths(options.merge, options.workingDirectory, "merge", "**/results_*.json");
  const merged = await mergeShards(files, runtime);
  const metrics = withRequestedBars(merged.metrics, setup, problems);
  problems.throwIfAny();
  const ofConfig = setup.config.gate.max_broken;
  // A config that is named for the merge beats the shards' own bar. One that was merely found only fills a gap.
  const configured = options.config ? (ofConfig ?? merged.max_broken) : (merged.max_broken ?? ofConfig);
  const max_broken = options.maxBroken ?? configured;
  const run = { ...merged, metrics, max_broken };
  const { sources } = await withNamedBaseline(options, runtime, host.baseSources);
  const { baseline, revision } = await unlessAborted(sources, runtime.signal).catch((): Partial<BaseSources> => ({}));
  const history = baseline && historyFor(baseline.run, run, baseline.isStale);
  const needsBase = max_broken !== undefined || metrics.some(comparesWithBase);
  const base = run.base ?? (needsBase ? { ...NOT_LOOKED_FOR, cases: [] } : undefined);
  const shardsHadBars = merged.max_broken !== undefined && watchedMetrics(merged).length === watchedMetrics(run).length;
  const notices = [...(run.notices ?? []), ...(max_broken === undefined || shardsHadBars ? [] : [SHARDS_LACKED_BARS])];
  return conclude({ change: run, history, base }, { setup, baseline, revision, notices }, host);
}
