import { existsSync } from "node:fs";
import path from "node:path";
import { type Config, readConfig } from "../config/config.ts";
import { buildEnvironment, findDotenvFiles } from "../config/environment.ts";
import { findConfig, listDatasets } from "../config/find-files.ts";
import { findProject } from "../config/project.ts";
import { measurements } from "../metrics/measurements.ts";
import { unversioned } from "../model/bars.ts";
import { Problems, relativePath } from "../model/problems.ts";
import { writeAtomically } from "../runtime/files.ts";
import { print } from "../runtime/log.ts";
import { findAgent, hasManifest, sourcesIn } from "./find-agent.ts";
import { only, optionsOf, type Subcommand } from "./flags.ts";
import { chooseCredentials, isGeminiKey } from "./init-credentials.ts";
import { ignoreOutput, inspectRepository } from "./init-repository.ts";
import { nextSteps } from "./init-steps.ts";
import { configTemplate, DATASET_TEMPLATE } from "./init-templates.ts";
import { type WorkflowPlan, workflowTemplate } from "./init-workflow.ts";

/** The judge in agents-cli's scaffold. It scores from 1 to 5, and comes with no threshold. */
const SCAFFOLD_METRIC = "custom_response_quality";

/** A config that the project had is never edited, so what it lacks is given as inputs, or as flags of the same names. */
function inputsBeside(
  config: Config | undefined,
  datasetFolder: string | undefined,
  canPlayBase: boolean,
): Record<string, string> {
  const bars = config?.bars ?? [];
  const needsThreshold = bars.length === 0 && config?.toRun.some(({ name }) => name === SCAFFOLD_METRIC);
  const isQuality = (name: string): boolean => !Object.hasOwn(measurements, unversioned(name));
  const withThreshold = bars.flatMap(({ name, bars }) => (bars.threshold !== undefined && isQuality(name) ? name : []));
  const watched = needsThreshold ? [SCAFFOLD_METRIC] : [...new Set(withThreshold)];
  const needsDrop = canPlayBase && watched.length > 0 && bars.every(({ bars }) => bars.max_drop === undefined);
  return {
    ...(datasetFolder && { dataset: datasetFolder }),
    ...(needsThreshold && { "fail-under": `${SCAFFOLD_METRIC}=4` }),
    ...(needsDrop && { "max-drop": watched.map((name) => `${name}=0`).join(",") }),
    ...(config?.gate.max_broken === undefined && { "max-broken": "0" }),
  };
}

/** Returns whether it wrote the file. */
function writeUnlessThere(file: string, text: string): boolean {
  const isNew = !existsSync(file);
  if (isNew) writeAtomically(file, text);
  print(`${isNew ? "Wrote" : "Kept "} ${relativePath(file)}`);
  return isNew;
}

export const initCommand: Subcommand = {
  usage: "init",
  description: "write a config, a first dataset and a workflow for this project; overwrites nothing",
  flags: only("--working-directory"),

  async run(command, { runtime }) {
    const options = optionsOf(command);
    const project = findProject(options.workingDirectory);
    const { root, language } = project;
    const repository = await inspectRepository(root, runtime);

    // Faults in the project's own files are for `check` and `run` to report.
    const problems = new Problems();
    const configFile = findConfig(root);
    const config = configFile ? problems.attempt(() => readConfig(configFile, problems)) : undefined;
    const usualFolder = path.join(root, language !== "python" && hasManifest(root) ? "eval" : "tests/eval");
    const evalFolder = configFile ? path.dirname(configFile) : usualFolder;
    const namesDatasets = config?.gate.datasets !== undefined;
    const datasets = namesDatasets ? [] : listDatasets(root, configFile);
    const dataset = datasets[0] ?? path.join(evalFolder, "datasets/basic-dataset.json");
    const datasetFolder = path.dirname(dataset);

    const sources = sourcesIn(root);
    const agent = configFile ? undefined : findAgent(project, evalFolder, sources);
    const agentPath = (agent?.settings ?? config?.gate.agent)?.path;
    const dotenvFiles = findDotenvFiles(root, agentPath && path.resolve(evalFolder, agentPath));
    const { env, ownVariables } =
      problems.attempt(() => buildEnvironment(dotenvFiles, options)) ?? buildEnvironment([], options);
    const keptJudge = configFile ? (config?.gate.judge ?? {}) : undefined;
    const credentials = chooseCredentials(sources, env, keptJudge);

    const { url, command: start } = config?.gate.agent ?? {};
    const canPlayBase = repository.isInGit && (configFile ? !url || start !== undefined : agent !== undefined);
    const signsInToGoogle = repository.hasScaffoldSignIn && credentials.variables.some(isGeminiKey);
    const datasetInput = datasets.length > 1 ? relativePath(datasetFolder, root) : undefined;
    const workflow: WorkflowPlan = {
      project,
      repository,
      inputs: configFile ? inputsBeside(config, datasetInput, canPlayBase) : {},
      secrets: credentials.variables.filter((name) => !(signsInToGoogle && isGeminiKey(name))),
      signsInToGoogle,
    };

    if (agent) print(`Found ${agent.name}.`);
    if (!configFile) print(credentials.choice);
    writeUnlessThere(
      configFile ?? path.join(evalFolder, "eval_config.yaml"),
      configTemplate(agent, relativePath(datasetFolder, evalFolder), credentials.judge, canPlayBase),
    );
    const isDatasetNew = !namesDatasets && writeUnlessThere(dataset, DATASET_TEMPLATE);
    const isWorkflowNew = writeUnlessThere(repository.workflow, workflowTemplate(workflow));
    const ignored = ignoreOutput(root);
    if (ignored.length > 0) print(`Added ${ignored.join(", ")} to ${relativePath(path.join(root, ".gitignore"))}`);

    const lacksAgent = !configFile && !agent;
    const steps = nextSteps({ workflow, credentials, env, ownVariables, lacksAgent, isDatasetNew, isWorkflowNew });
    print(`\nNext:\n${steps.map((step, at) => `  ${at + 1}. ${step}`).join("\n")}`);
    return 0;
  },
};
