import { type Found, learnBackground } from "../base/background.ts";
import type { NoBase } from "../base/revision.ts";
import { tracesFolder } from "../config/find-files.ts";
import type { Options } from "../config/options.ts";
import { extendHistory } from "../gate/extend-history.ts";
import { decide } from "../gate/verdict.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import { messageOf } from "../model/failure.ts";
import type { LimitStore } from "../model/limits.ts";
import { relativePath } from "../model/problems.ts";
import { type Run, whyNoBaseline, withBlindScoresVoid } from "../model/run.ts";
import type { Tally } from "../model/tally.ts";
import type { Baseline, Evaluation, SavedFiles } from "../report/evaluation.ts";
import { readResults } from "../results/read-results.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { commandLineFor } from "./command-line.ts";
import { type Host, measure } from "./measure.ts";
import { type Plan, readWholeSuite } from "./plan.ts";
import { withJournal } from "./recording.ts";
import { orWarn, outputFolder, saveResults, saveTraces } from "./save.ts";

export const NOT_LOOKED_FOR: NoBase = {
  state: "unavailable",
  why: "the shards did not run the base. Give them the same bars as the merge",
};

export interface Extras {
  cache?: VerdictCache;
  limits?: LimitStore;
  /** It never rejects. A baseline that the options name beats the one that it has. */
  found?: Promise<Found>;
  /** Whether the results will be kept as a history. */
  extendsHistory?: boolean;
  /** The name under which this run looks for its history. */
  historyName?: string;
  /** The suite's name, with secrets hidden. */
  title?: string;
  /** The commit that the reports name. */
  commit?: string;
}

export interface Outcome {
  evaluation: Evaluation;
  files: SavedFiles;
  /** What the paths of cases are relative to. */
  root: string;
  /** Whether the run stopped for want of credentials. */
  missingCredentials?: boolean;
  /** After a merge, the name under which the shards look for their history. */
  shardsHistory?: string;
}

export async function loadBaseline(file: string, label: string, runtime: Runtime): Promise<Baseline | undefined> {
  const run = await readResults(file, runtime.scratch(), runtime.secrets);
  const why = whyNoBaseline(run);
  if (why) runtime.log.warn(`The baseline ${label} is not used, because ${why}.`);
  return why ? undefined : { run, label };
}

/** A file that the options name is read now, so that a bad one is refused before anything is spent. The rest may come later. */
export async function withNamedBaseline(
  { baseline: file }: Options,
  runtime: Runtime,
  extras: Extras,
): Promise<{ found: Promise<Found> }> {
  const found = extras.found ?? Promise.resolve({ revision: NOT_LOOKED_FOR });
  if (!file) return { found };
  const baseline = await loadBaseline(file, relativePath(file), runtime);
  return { found: found.then((rest) => ({ ...rest, baseline })) };
}

export function conclude(
  tally: Tally & { change: Run },
  baseline: Baseline | undefined,
  notices: readonly string[],
  runtime: Runtime,
  extras: Extras,
): Evaluation {
  const { signal, secrets } = runtime;
  const change = withBlindScoresVoid(tally.change);
  // An interrupt ends the wait for the history too, and a run must not pass for want of one.
  const run = signal.aborted ? { ...change, stopped: change.stopped ?? messageOf(signal.reason) } : change;
  const verdict = decide({ ...tally, change: run });
  if (extras.extendsHistory && !run.shard && !run.chosen_from) extendHistory({ ...tally, change }, verdict);
  return {
    title: extras.title,
    commit: extras.commit,
    run,
    baseline,
    verdict,
    notices: notices.map((notice) => secrets.mask(notice)),
  };
}

/** The main job, for the Action and the command alike: measure, decide, and save the files. */
export async function evaluate(plan: Plan, host: Host, extras: Extras): Promise<Outcome> {
  const { suite } = plan;
  const { runtime } = host;
  const { root } = suite.project;
  const { found } = await withNamedBaseline(suite.options, runtime, extras);
  const folder = outputFolder(suite);
  const baseCommit = found.then(({ revision }) =>
    "commit" in revision && suite.mayNeedBase ? revision.commit : undefined,
  );
  return withJournal(suite, { folder, baseCommit }, host, async (journal) => {
    const aids = {
      ...extras,
      background: found.then((known) => learnBackground(suite, known, readWholeSuite, runtime)),
    };
    const { run, tally, background, missingCredentials, closed } = await measure(plan, journal, host, aids);
    for (const notice of background?.notices ?? []) runtime.log.warn(notice);
    const notices = [...suite.notices, ...(background?.notices ?? [])];
    const { baseSuite, weakened } = (await background?.fromFiles) ?? {};
    const shard = run.shard && { ...run.shard, history: extras.historyName };
    const evaluation = conclude(
      { ...tally, change: { ...run, shard, weakened }, baseSuite },
      background?.baseline,
      notices,
      runtime,
      extras,
    );
    const traces = suite.mode === "grade" ? suite.caseFiles : [];
    evaluation.command = commandLineFor(suite.options, traces, background?.revision, runtime.secrets);
    const files = await saveResults(evaluation, folder, runtime);
    // A later `grade` would take the traces of some cases for the whole suite.
    if (suite.mode === "run" && !run.shard && !run.chosen_from)
      await orWarn("save the traces", runtime.log, () => saveTraces(run, { folder: tracesFolder(root) }));
    await orWarn("save the verdict cache", runtime.log, () => extras.cache?.close());
    await closed;
    // A shard has no verdict, so its file is all that it is for.
    if (run.shard && !files.results)
      throw new Error("The shard's results could not be saved, so merge would lack them.");
    return { evaluation, files, root, missingCredentials, run: evaluation.run, isSaved: files.results !== undefined };
  });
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
