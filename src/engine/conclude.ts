// From a run's scores to its verdict and its files, for a whole run and a merge of shards alike.
import { isStartedByUs } from "../agents/endpoint.ts";
import type { BaseSources } from "../base/sources.ts";
import type { Options } from "../config/options.ts";
import type { Setup } from "../config/setup.ts";
import { extendHistory } from "../gate/extend-history.ts";
import { decide } from "../gate/verdict.ts";
import { messageOf } from "../model/failure.ts";
import { type Run, withBlindScoresVoid } from "../model/run.ts";
import type { Tally } from "../model/tally.ts";
import type { Evaluation } from "../report/evaluation.ts";
import { repositoryRoot } from "../runtime/paths.ts";
import { loadPrices } from "../services/prices.ts";
import { commandLineFor } from "./command-line.ts";
import type { Host } from "./host.ts";
import { outputFolder, saveResults } from "./save.ts";

interface Context extends Partial<BaseSources> {
  setup: Setup;
  notices: readonly string[];
  /** The files that were graded, if the agent was not asked. */
  traces?: readonly string[];
}

export async function conclude(tally: Tally & { change: Run }, context: Context, host: Host): Promise<Evaluation> {
  const { setup, baseline, revision, notices, traces = [] } = context;
  const { signal, secrets } = host.runtime;
  const change = { ...withBlindScoresVoid(tally.change), isScheduled: host.history?.isScheduled };
  // An interrupt ends the wait for the history too, and a run must not pass for want of one.
  const run = signal.aborted ? { ...change, stopped: change.stopped ?? messageOf(signal.reason) } : change;
  const verdict = decide({ ...tally, change: run });
  if (host.history?.keptBy === "this run" && !run.shard && !run.chosen_from)
    extendHistory({ ...tally, change }, verdict);
  const evaluation: Evaluation = {
    title: host.title,
    commit: host.headCommit,
    root: setup.project.root,
    run,
    baseline,
    verdict,
    keepsHistory: host.history?.keptBy,
    hasBase: traces.length === 0 && isStartedByUs(setup) && Boolean(repositoryRoot(setup.project.root)),
    priceOf: run.cases.some(({ effort }) => effort?.usage?.models) ? await loadPrices() : undefined,
    command: commandLineFor(setup.options, traces, revision, secrets),
    notices: notices.map((notice) => secrets.mask(notice)),
  };
  evaluation.files = await saveResults(evaluation, outputFolder(setup), host.runtime);
  return evaluation;
}

/** Whether the process may succeed. A required check must check something, so `strict` refuses a run with no bar. */
export function isAccepted(
  { run, verdict }: Evaluation,
  { reportOnly }: Options,
  { strict }: { strict: boolean },
): boolean {
  if (verdict.result === "pass") return true;
  if (verdict.result === "not-gated") return !strict || reportOnly || run.shard !== undefined;
  return verdict.result === "fail" && reportOnly;
}
