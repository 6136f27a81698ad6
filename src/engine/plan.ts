import { reviewAgent } from "../agents/registry.ts";
import { reviewHooksAndStubs } from "../attempts/review.ts";
import { acceptedIn } from "../config/accepted.ts";
import { withAdkCriteria } from "../config/adk-criteria.ts";
import { chosenNumbers } from "../config/choice.ts";
import { expandPaths, newestTraces } from "../config/find-files.ts";
import type { Options } from "../config/options.ts";
import { addOptionSecrets, addSetupSecrets } from "../config/secrets.ts";
import {
  datasetFiles,
  hookSettings,
  loadSetup,
  maxBroken,
  namingOf,
  type Setup,
  trialSettings,
} from "../config/setup.ts";
import { type Mode, makeSuite, type Suite, shardOf } from "../config/suite.ts";
import { readDatasets } from "../datasets/dataset.ts";
import type { StrayKey } from "../datasets/stray-keys.ts";
import { watchedMetrics } from "../gate/scores.ts";
import type { NamedMetric } from "../metrics/registry.ts";
import { chooseMetrics } from "../metrics/selection.ts";
import { isGated, type MetricInfo } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import { formatProblem, Problems } from "../model/problems.ts";
import { readTraces, type TracedCase } from "../results/traces-file.ts";
import { Runtime } from "../runtime/runtime.ts";
import { reviewFieldMap, reviewFields } from "./review-fields.ts";
import { reviewSight } from "./scorable.ts";

/** A run that has been checked and has not begun: no user code has run, and nothing has been spent. */
export interface Plan {
  suite: Suite;
  /** How to score each of the suite's metrics. */
  metrics: NamedMetric[];
  /** Those of the suite's notices that are no warnings, and have not been logged. */
  notes: string[];
  /** When grading, the trace of each of the suite's cases. */
  traces?: TracedCase[];
}

interface Planning {
  /** Refuses to choose among several datasets. */
  strict: boolean;
  /** An agent that is named nowhere is only a warning, since a later run may be given its URL. */
  agentIsOptional?: boolean;
  /** Only the cases and bars are wanted, of a project whose agent may not have been built. */
  skipsAgent?: boolean;
}

interface FoundCases {
  files: string[];
  cases: Case[];
  evalsets?: Set<string>;
  strayKeys?: StrayKey[];
  traces?: TracedCase[];
}

async function casesToGrade(setup: Setup, runtime: Runtime, problems: Problems): Promise<FoundCases> {
  const { options, project } = setup;
  const { traces: named, workingDirectory } = options;
  const find = (): string[] =>
    named.length > 0 ? expandPaths(named, workingDirectory, "traces", "*.json") : [newestTraces(project.root)];
  const files = problems.attempt(find) ?? [];
  const scratch = runtime.scratch();
  const byFile: TracedCase[][] = [];
  for (const file of files)
    byFile.push((await problems.attemptLater(readTraces(file, scratch, namingOf(setup).map))) ?? []);
  const traces = byFile.flat();
  return { files, cases: traces.map(({ testCase }) => testCase), traces };
}

async function casesToPlay(setup: Setup, strict: boolean, problems: Problems): Promise<FoundCases> {
  // A config that could not be read may name its datasets, so none is chosen for it.
  const canChoose = setup.config.isSound("gate.datasets") || setup.options.datasets.length > 0;
  const files = (canChoose && problems.attempt(() => datasetFiles(setup, strict, problems))) || [];
  const naming = namingOf(setup);
  const found = await problems.attemptLater(readDatasets(files, problems, naming));
  if (found?.cases.length) reviewFieldMap(naming.map, setup, problems);
  return { files, cases: [], ...found };
}

function checkAgent(setup: Setup, cases: Case[], isOptional: boolean | undefined, problems: Problems): void {
  const found = new Problems();
  reviewAgent(setup, cases, found);
  reviewHooksAndStubs(setup, cases, problems);
  const list = isOptional && !setup.config.gate.agent ? problems.warnings : problems.errors;
  for (const problem of found.errors) list.push(problem);
}

/** `max_broken` needs a metric with a threshold. A run with no bar at all is let through, since its report suggests some. */
function usableMaxBroken(setup: Setup, metrics: MetricInfo[], problems: Problems): number | undefined {
  const { options } = setup;
  const bar = maxBroken(setup);
  if (bar === undefined || options.shard || !metrics.some(isGated) || watchedMetrics({ metrics }).length > 0)
    return bar;
  if (options.metrics && options.maxBroken === undefined)
    problems.warn(
      "max_broken is not checked, because the metrics option leaves out every metric of quality with a threshold.",
    );
  else
    problems.error(
      "max_broken counts the cases that come to miss a threshold, and no metric of quality has one. Add one under thresholds, or leave max_broken out.",
    );
  return undefined;
}

/** Reads and checks everything, and throws one `InputError` that lists all problems. */
export async function makePlan(requested: Mode, options: Options, runtime: Runtime, planning: Planning): Promise<Plan> {
  addOptionSecrets(runtime.secrets, options);
  const mode = options.traces.length > 0 ? "grade" : requested;
  const problems = new Problems();
  const loaded = loadSetup(options, problems);
  addSetupSecrets(runtime.secrets, loaded);

  const found =
    mode === "grade" ? casesToGrade(loaded, runtime, problems) : casesToPlay(loaded, planning.strict, problems);
  const { files: caseFiles, cases, evalsets = [], traces, strayKeys } = await found;
  const criteria = withAdkCriteria(loaded, evalsets, cases, problems);
  const setup = { ...loaded, config: criteria.config };
  const { metrics, infos } = chooseMetrics(setup, mode, cases, problems);
  // The base's files are not this change's to mend.
  const isReviewed = mode !== "generate" && !planning.skipsAgent;
  const notes = isReviewed ? reviewFields({ cases, strayKeys }, metrics, setup, problems) : [];
  const chosen = await chosenNumbers(cases, setup, runtime, problems);
  if (mode !== "grade" && !planning.skipsAgent && setup.config.isSound("gate.agent"))
    checkAgent(setup, cases, planning.agentIsOptional, problems);
  if (mode === "run" && setup.config.isSound("gate.agent")) reviewSight(metrics, setup, problems);
  const max_broken = usableMaxBroken(setup, infos, problems);
  const trials = trialSettings(setup, problems);

  const notices = problems.warnings.map(formatProblem);
  for (const notice of notices) runtime.log.warn(notice);
  problems.throwIfAny();
  notices.push(...notes);
  const codeFiles = [...metrics.map(({ code }) => code?.file), hookSettings(setup)?.path].filter(
    (file) => file !== undefined,
  );
  const files = [...caseFiles, ...criteria.files, ...codeFiles, ...(setup.config.file ? [setup.config.file] : [])];
  const bars = mode === "generate" ? { accepted: [] } : { max_broken, accepted: acceptedIn(setup.config, infos) };
  const ofChoice = <T>(items: T[]): T[] => (chosen ? items.filter((_, index) => chosen.has(index)) : items);
  const choice = { cases: ofChoice(cases), chosenFrom: chosen && cases.length };
  const suite = makeSuite({ ...setup, ...bars, ...choice, mode, metrics: infos, trials, caseFiles, files, notices });
  return { suite, metrics, notes, traces: traces && shardOf(ofChoice(traces), setup) };
}

/** All the cases and bars that the options name. It warns of nothing, since the base's files are not this change's to mend. */
export async function readWholeSuite(options: Options, { signal }: Runtime): Promise<Suite> {
  const silent = new Runtime(signal, { info() {}, warn() {} });
  const whole = { ...options, shard: undefined, cases: [], tags: [], failed: undefined };
  const planning = makePlan("run", whole, silent, { strict: false, skipsAgent: true });
  return (await planning.finally(() => silent.dispose())).suite;
}
