import type { Run } from "../gate/records.ts";
import { decide } from "../gate/verdict.ts";
import type { Log } from "../host/log.ts";
import { redactDeep } from "../host/secrets.ts";
import type { VerdictCache } from "../models/verdict-cache.ts";
import { messageOf } from "../pacing/errors.ts";
import type { Baseline, Evaluation, SavedFiles } from "../results/evaluation.ts";
import { mergeShards } from "../results/merge.ts";
import { readResults, whyNoBaseline } from "../results/read-results.ts";
import { matchBars } from "../suite/bars.ts";
import { expandPaths, tracesFolder } from "../suite/find-files.ts";
import type { Options } from "../suite/options.ts";
import { Problems, relativePath } from "../suite/problems.ts";
import { loadSuite, requestedBars, type Suite } from "../suite/suite.ts";
import { type Host, measure } from "./measure.ts";
import { whenAborted } from "./pipeline.ts";
import type { Plan } from "./plan.ts";
import { type FileReports, orWarn, outputFolder, saveResults, saveTraces } from "./save.ts";

export interface Extras {
  reports: FileReports;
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

export function loadBaseline(file: string, label: string, log: Log): Baseline | undefined {
  const run = readResults(file);
  const why = whyNoBaseline(run);
  if (why) log.warn(`The baseline ${label} is not used, because ${why}.`);
  return why ? undefined : { run, label };
}

function chooseBaseline(
  { baseline: file, shard }: Options,
  { log, interrupt }: Host,
  extras: Extras,
): Promise<Baseline | undefined> {
  if (shard) return Promise.resolve(undefined);
  if (file) return Promise.resolve(loadBaseline(file, relativePath(file), log));
  return Promise.race([extras.baseline, whenAborted(interrupt).catch(() => undefined)]);
}

function conclude(measured: Run, found: Baseline | undefined, notices: string[], { interrupt }: Host): Evaluation {
  // An interrupt ends the wait for the baseline too, and a run must not pass for want of one.
  const run = interrupt.aborted ? { ...measured, stopped: measured.stopped ?? messageOf(interrupt.reason) } : measured;
  const baseline = redactDeep(found);
  return { run, baseline, verdict: decide(run, baseline?.run), notices: redactDeep(notices) };
}

/** The main job, for the Action and the command alike: measure, decide, and save the files. */
export async function evaluate(plan: Plan, host: Host, extras: Extras): Promise<Outcome> {
  const { suite } = plan;
  const { root } = suite.project;
  const baseline = chooseBaseline(suite.options, host, extras);
  const folder = outputFolder(suite);
  plan.judge.cache = extras.cache;
  const { run, missingCredentials, stopped } = await measure(plan, host, baseline);

  const evaluation = conclude(run, await baseline, plan.notices, host);
  const files = await saveResults(evaluation, folder, extras.reports, host.log);
  // A later `grade` would take a shard's traces for the whole suite.
  if (plan.mode === "run" && !run.shard)
    await orWarn("save the traces", host.log, () => saveTraces(run, { folder: tracesFolder(root) }));
  await orWarn("save the verdict cache", host.log, () => extras.cache?.save());
  await stopped;
  return { evaluation, files, root, missingCredentials };
}

/** The shards' own bars hold. A config fills in what they lack, and a config or bar that is named here beats them. */
function withRequestedBars(run: Run, suite: Suite, problems: Problems): Run {
  const recorded = run.metrics.map(({ name, bars }) => ({ name, bars, place: {} }));
  const requested = requestedBars(suite);
  const isNamedHere = ({ fromFlag }: (typeof requested)[number]): boolean => Boolean(fromFlag || suite.options.config);
  const ordered = [...requested.filter((bar) => !isNamedHere(bar)), ...recorded, ...requested.filter(isNamedHere)];
  const bars = matchBars(ordered, run.metrics, () => true, problems);
  return { ...run, metrics: run.metrics.map((metric) => ({ ...metric, bars: bars.get(metric.name) ?? {} })) };
}

/** Gates on the results of all shards together. */
export async function evaluateShards(options: Options, host: Host, extras: Extras): Promise<Outcome> {
  const problems = new Problems();
  const suite = loadSuite(options, problems);
  const merged = mergeShards(expandPaths(options.merge, options.workingDirectory, "merge", "**/results_*.json"));
  const run = withRequestedBars(merged, suite, problems);
  problems.throwIfAny();
  const evaluation = conclude(run, await chooseBaseline(options, host, extras), [], host);
  return {
    evaluation,
    files: await saveResults(evaluation, outputFolder(suite), extras.reports, host.log),
    root: suite.project.root,
  };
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
