import path from "node:path";
import { canonicalJson } from "../trace/json.ts";
import type { BarRequest } from "./bars.ts";
import { addCriterion, type Config, emptyConfig, findConfig, type MetricRequest, readConfig } from "./config.ts";
import type { Case } from "./dataset.ts";
import { buildEnvironment } from "./environment.ts";
import { defaultDataset, expandPaths } from "./find-files.ts";
import type { Options } from "./options.ts";
import { type Problems, refuse, relativePath } from "./problems.ts";
import { findProject, isFile, type Project } from "./project.ts";

const DEFAULT_METRIC = "response_quality";
const DEFAULT_MAX_TRIALS = 5;
const ADK_DEFAULT_CRITERIA = { tool_trajectory_avg_score: 1, response_match_score: 0.8 };

/** A project with its config: all that is known before the cases are read. */
export interface Suite {
  options: Options;
  project: Project;
  config: Config;
  /** What paths in the config are relative to. */
  configFolder: string;
  /** For the agent and the metrics. */
  env: NodeJS.ProcessEnv;
}

export function loadSuite(options: Options, problems: Problems): Suite {
  const project = findProject(options.workingDirectory);
  const file = options.config ?? findConfig(project.root);
  const config = file ? problems.attempt(() => readConfig(file, problems)) : emptyConfig();
  return {
    options,
    project,
    config: config ?? { ...emptyConfig(), file, isSound: () => false },
    configFolder: file ? path.dirname(file) : project.root,
    env: problems.attempt(() => buildEnvironment(project.root, options)) ?? {},
  };
}

export function datasetFiles(
  { options, project, config, configFolder }: Suite,
  strict: boolean,
  problems: Problems,
): string[] {
  if (options.datasets.length > 0) return expandPaths(options.datasets, options.workingDirectory, "dataset");
  const { datasets } = config.gate;
  if (!datasets) return [defaultDataset(project.root, config.file, strict, problems)];
  const place = config.placeOf(["gate", "datasets"]);
  if (datasets.length === 0) refuse("gate.datasets is empty, so nothing would be checked. Name a file.", place);
  return expandPaths([datasets].flat(), configFolder, "gate.datasets", undefined, place);
}

/** ADK keeps an evalset's criteria in a `test_config.json` beside it. Returns the files that were used. */
export function adoptAdkCriteria({ options, config }: Suite, cases: Case[], problems: Problems): string[] {
  const folders = new Set(cases.flatMap(({ file, fromAdk }) => (fromAdk && file ? path.dirname(file) : [])));
  if (folders.size === 0 || (options.config && config.toRun.length > 0)) return [];
  const files = [...folders].map((folder) => path.join(folder, "test_config.json")).filter(isFile);
  const found = files.flatMap((file) => problems.attempt(() => readConfig(file, problems)) ?? []);
  const criteriaOf = ({ toRun, bars }: Config): string =>
    canonicalJson([toRun.map((m) => m.entry), bars.map((b) => [b.name, b.bars])]);
  const [first] = found;
  if (first && (files.length < folders.size || found.some((other) => criteriaOf(other) !== criteriaOf(first)))) {
    const names = [...folders].map((folder) => relativePath(folder)).join(", ");
    problems.error(
      `the evalsets in ${names} have different criteria. Run each folder as its own suite, or give one config.`,
    );
  }
  if (first?.toRun.length) {
    config.toRun.push(...first.toRun);
    config.bars.unshift(...first.bars);
  } else if (config.toRun.length === 0 && !options.metrics) {
    for (const [name, threshold] of Object.entries(ADK_DEFAULT_CRITERIA)) addCriterion(config, name, threshold, {});
  }
  config.strays.push(...(first?.strays ?? []));
  config.gate.simulated_user ??= first?.gate.simulated_user;
  return files;
}

export function selectMetrics({ options, config }: Suite, problems: Problems): MetricRequest[] {
  const asConfigured = (name: string): MetricRequest =>
    config.toRun.find((request) => request.name.toLowerCase() === name.toLowerCase()) ?? { name, place: {} };
  const requests = options.metrics?.map(asConfigured) ?? config.toRun;
  if (requests.length > 0) return requests.map((request) => config.entries.get(request.name.toLowerCase()) ?? request);
  if (!config.file && !options.metrics) return [{ name: DEFAULT_METRIC, place: {} }];
  problems.error("no metric is selected. List at least one under metrics_to_run.", config.placeOf(["metrics_to_run"]));
  return [];
}

export function requestedBars({ options, config }: Suite): BarRequest[] {
  const flags = options.failUnder.map(([name, threshold]) => ({
    name,
    bars: { threshold },
    place: {},
    fromFlag: true,
  }));
  return [...config.bars, ...flags];
}

export function trialRange({ options, config }: Suite, problems: Problems): { min: number; max: number } {
  const { min = 1, max = Math.max(min, DEFAULT_MAX_TRIALS) } = config.gate.trials ?? {};
  if (min > max)
    problems.error(`gate.trials.min (${min}) is above max (${max}). Lower it.`, config.placeOf(["gate", "trials"]));
  const most = options.maxTrials ?? max;
  return { min: Math.min(min, most), max: most };
}

/** `gate.python` is a command, or a path. Like all paths in the config it starts there, but a `.venv` is at the root. */
export function configuredPython({ config, configFolder, project }: Suite): string | undefined {
  const { python } = config.gate;
  if (!python || !/[\\/]/.test(python)) return python;
  const besideConfig = path.resolve(configFolder, python);
  return isFile(besideConfig) ? besideConfig : path.resolve(project.root, python);
}
