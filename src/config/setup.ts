import path from "node:path";
import type { Naming } from "../datasets/dataset.ts";
import { FieldMap } from "../datasets/field-map.ts";
import type { TrialSettings } from "../gate/trial-plan.ts";
import { toJson } from "../model/json.ts";
import { type Problems, refuse } from "../model/problems.ts";
import { isFile } from "../runtime/paths.ts";
import { type BarRequest, type Config, emptyConfig, type MetricRequest, readConfig } from "./config.ts";
import type { GateConfig } from "./config-schema.ts";
import { buildEnvironment, findDotenvFiles } from "./environment.ts";
import { defaultDataset, expandDatasets, findConfig } from "./find-files.ts";
import type { Options } from "./options.ts";
import { findProject, type Project } from "./project.ts";

/** A project with its config: all that is known before the cases are read. */
export interface Setup {
  readonly options: Options;
  readonly project: Project;
  readonly config: Config;
  /** What paths in the config are relative to. */
  readonly configFolder: string;
  readonly dotenvFiles: string[];
  /** For the agent and the metrics. */
  readonly env: NodeJS.ProcessEnv;
  /** The variables of `env` that the project's `.env` or the options name. */
  readonly ownVariables: string[];
}

export type AgentSettings = NonNullable<GateConfig["agent"]>;

export function loadSetup(options: Options, problems: Problems): Setup {
  const project = findProject(options.workingDirectory);
  const file = options.config ?? findConfig(project.root);
  const config = file ? problems.attempt(() => readConfig(file, problems)) : emptyConfig();
  const described = {
    options,
    project,
    config: config ?? { ...emptyConfig(), file, isSound: () => false },
    configFolder: file ? path.dirname(file) : project.root,
  };
  const dotenvFiles = findDotenvFiles(project.root, agentModule(described)?.file);
  const environment = problems.attempt(() => buildEnvironment(dotenvFiles, options));
  return { ...described, dotenvFiles, ...(environment ?? { env: {}, ownVariables: [] }) };
}

export function agentType({ gate: { agent } }: Config): NonNullable<AgentSettings["type"]> {
  if (agent?.type) return agent.type;
  if (agent?.protocol) return "http";
  return agent?.path ? "module" : "adk";
}

export const agentSettings = ({ config, options }: Setup): AgentSettings => ({
  ...config.gate.agent,
  url: options.url ?? config.gate.agent?.url,
  app_name: options.appName ?? config.gate.agent?.app_name,
});

/** The names that the agent's request takes from a case's vars, as `{vars.NAME}`. */
export function varsInRequest(setup: Setup): string[] {
  const { body, url } = agentSettings(setup);
  return [...toJson([body, url]).matchAll(/(?<!\\)\{vars\.([\w-]+)/g)].map(([, name = ""]) => name);
}

export const namingOf = (setup: Setup): Required<Naming> => ({
  varsInRequest: varsInRequest(setup),
  map: new FieldMap(setup.config.gate.fields),
  hasHooks: setup.config.gate.hooks !== undefined,
});

export const mayReportContext = ({ config }: Setup): boolean =>
  config.gate.agent?.context !== undefined || agentType(config) === "module";

type Located = Pick<Setup, "config" | "configFolder" | "project">;

/** The path of a file of code starts at the config, or else at the project root. */
function codeFile(written: string, { configFolder, project }: Located): string {
  const places = [configFolder, project.root].map((folder) => path.resolve(folder, written));
  return places.find(isFile) ?? (places[0] as string);
}

/** The file of a module agent, and the name in it. */
export function agentModule(setup: Located): { file: string; name?: string } | undefined {
  const [, written, name] = /^(.+?)(?::([\w$.]+))?$/.exec(setup.config.gate.agent?.path ?? "") ?? [];
  return written ? { file: codeFile(written, setup), name } : undefined;
}

/** `path` is absolute. */
export type HookSettings = Exclude<GateConfig["hooks"], string | undefined>;

export function hookSettings(setup: Located): HookSettings | undefined {
  const { hooks } = setup.config.gate;
  const settings = typeof hooks === "string" ? { path: hooks } : hooks;
  return settings && { ...settings, path: codeFile(settings.path, setup) };
}

/** The most attempts at once, where the user has said. Hooks share one world, unless they say `parallel`. */
export function concurrencyOf(setup: Setup): number | undefined {
  const hooks = hookSettings(setup);
  return hooks && !hooks.parallel ? 1 : setup.options.concurrency;
}

export function datasetFiles(setup: Setup, strict: boolean, problems: Problems): string[] {
  const { options, config, configFolder } = setup;
  if (options.datasets.length > 0)
    return expandDatasets(options.datasets, options.workingDirectory, "dataset", problems);
  const { datasets } = config.gate;
  if (!datasets) return [defaultDataset(setup, strict, problems)];
  const place = config.placeOf(["gate", "datasets"]);
  if (datasets.length === 0) refuse("gate.datasets is empty, so nothing would be checked. Name a file.", place);
  return expandDatasets([datasets].flat(), configFolder, "gate.datasets", problems, place);
}

export function selectMetrics({ options, config }: Setup): MetricRequest[] {
  const asConfigured = (name: string): MetricRequest =>
    config.toRun.find((request) => request.name.toLowerCase() === name.toLowerCase()) ?? { name, place: {} };
  const requests = options.metrics?.map(asConfigured) ?? config.toRun;
  return requests.map((request) => config.entries.get(request.name.toLowerCase()) ?? request);
}

export function requestedBars({ options, config }: Setup): BarRequest[] {
  return [
    ...config.bars,
    ...options.failUnder.map(([name, threshold]) => ({ name, bars: { threshold }, place: {}, fromFlag: "fail-under" })),
    ...options.maxDrop.map(([name, max_drop]) => ({ name, bars: { max_drop }, place: {}, fromFlag: "max-drop" })),
  ];
}

export function trialSettings({ options, config }: Setup, problems: Problems): TrialSettings {
  const { min, max } = config.gate.trials ?? {};
  if (min && max && min > max)
    problems.error(`gate.trials.min (${min}) is above max (${max}). Lower it.`, config.placeOf(["gate", "trials"]));
  const most = options.maxTrials ?? max;
  return { min: min && Math.min(min, most ?? min), max: most };
}

export const maxBroken = ({ options, config }: Setup): number | undefined =>
  options.maxBroken ?? config.gate.max_broken;

/** `gate.python` is a command, or a path. Like all paths in the config it starts there, but a `.venv` is at the root. */
export function configuredPython({ config, configFolder, project }: Setup): string | undefined {
  const { python } = config.gate;
  if (!python || !/[\\/]/.test(python)) return python;
  const besideConfig = path.resolve(configFolder, python);
  return isFile(besideConfig) ? besideConfig : path.resolve(project.root, python);
}

export const resultsFolder = ({ options, project }: Setup): string =>
  options.output ?? path.join(project.root, "artifacts", "grade_results");

export const hasTap = ({ config }: Setup): boolean => config.gate.tap !== false;
