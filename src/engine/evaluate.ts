import { Problems, relativePath } from "../formats/problems.ts";
import { readResults } from "../formats/read-results.ts";
import { decide } from "../gate/verdict.ts";
import { mergeShards } from "../journal/merge.ts";
import type { VerdictCache } from "../judges/verdict-cache.ts";
import { messageOf } from "../model/failure.ts";
import { type Run, whyPartial } from "../model/run.ts";
import type { Baseline, Evaluation, SavedFiles } from "../report/evaluation.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { unlessAborted } from "../runtime/signals.ts";
import { withRequestedBars } from "../suite/bars.ts";
import { expandPaths, tracesFolder } from "../suite/find-files.ts";
import type { Options } from "../suite/options.ts";
import { addSetupSecrets } from "../suite/secrets.ts";
import { loadSetup } from "../suite/setup.ts";
import { type Host, measure } from "./measure.ts";
import type { Plan } from "./plan.ts";
import { withJournal } from "./recording.ts";
import { orWarn, outputFolder, saveResults, saveTraces } from "./save.ts";

export interface Extras {
  cache?: VerdictCache;
  /** Used when the options name none. It never rejects. */
  baseline?: Promise<Baseline | undefined>;
}

export interface Outcome {
  evaluation: Evaluation;
  files: SavedFiles;
  /** What the paths of cases are relative to. */
  root: string;
  /** Whether the run stopped for want of credentials. */
  missingCredentials?: boolean;
}

export async function loadBaseline(file: string, label: string, runtime: Runtime): Promise<Baseline | undefined> {
  const run = await readResults(file, runtime.scratch(), runtime.secrets);
  const why = whyPartial(run);
  if (why) runtime.log.warn(`The baseline ${label} is not used, because ${why}.`);
  return why ? undefined : { run, label };
}

/** A file that the options name is read now, so that a bad one is refused before anything is spent. */
async function chooseBaseline(
  { baseline: file, shard }: Options,
  runtime: Runtime,
  extras: Extras,
): Promise<Required<Pick<Extras, "baseline">>> {
  if (shard) return { baseline: Promise.resolve(undefined) };
  if (file) return { baseline: Promise.resolve(await loadBaseline(file, relativePath(file), runtime)) };
  return { baseline: unlessAborted(Promise.resolve(extras.baseline), runtime.signal).catch(() => undefined) };
}

function conclude(
  measured: Run,
  baseline: Baseline | undefined,
  notices: readonly string[],
  runtime: Runtime,
): Evaluation {
  const { signal, secrets } = runtime;
  // An interrupt ends the wait for the baseline too, and a run must not pass for want of one.
  const run = signal.aborted ? { ...measured, stopped: measured.stopped ?? messageOf(signal.reason) } : measured;
  const verdict = decide({ change: run, base: baseline?.run });
  return { run, baseline, verdict, notices: notices.map((notice) => secrets.mask(notice)) };
}

/** The main job, for the Action and the command alike: measure, decide, and save the files. */
export async function evaluate(plan: Plan, host: Host, extras: Extras): Promise<Outcome> {
  const { suite } = plan;
  const { runtime } = host;
  const { root } = suite.project;
  const { baseline } = await chooseBaseline(suite.options, runtime, extras);
  const folder = outputFolder(suite);
  return withJournal(suite, { folder }, host, async (journal) => {
    const aids = { cache: extras.cache, base: baseline.then((found) => found?.run) };
    const { run, missingCredentials, closed } = await measure(plan, journal, host, aids);
    const evaluation = conclude(run, await baseline, suite.notices, runtime);
    const files = await saveResults(evaluation, folder, runtime);
    // A later `grade` would take a shard's traces for the whole suite.
    if (suite.mode === "run" && !run.shard)
      await orWarn("save the traces", runtime.log, () => saveTraces(run, { folder: tracesFolder(root) }));
    await orWarn("save the verdict cache", runtime.log, () => extras.cache?.close());
    await closed;
    // A shard has no verdict, so its file is all that it is for.
    if (run.shard && !files.results)
      throw new Error("The shard's results could not be saved, so merge would lack them.");
    return { evaluation, files, root, missingCredentials, run: evaluation.run, isSaved: files.results !== undefined };
  });
}

/** Gates on the results of all shards together. */
export async function evaluateShards(options: Options, { runtime }: Host, extras: Extras): Promise<Outcome> {
  const problems = new Problems();
  const setup = loadSetup(options, problems);
  addSetupSecrets(runtime.secrets, setup);
  const files = expandPaths(options.merge, options.workingDirectory, "merge", "**/results_*.json");
  const merged = await mergeShards(files, runtime);
  const run = { ...merged, metrics: withRequestedBars(merged.metrics, setup, problems) };
  problems.throwIfAny();
  const { baseline } = await chooseBaseline(options, runtime, extras);
  const evaluation = conclude(run, await baseline, [], runtime);
  return { evaluation, files: await saveResults(evaluation, outputFolder(setup), runtime), root: setup.project.root };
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
