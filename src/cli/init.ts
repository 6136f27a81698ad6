import { existsSync } from "node:fs";
import path from "node:path";
import { readConfig } from "../formats/config.ts";
import { Problems, relativePath } from "../formats/problems.ts";
import { writeAtomically } from "../runtime/files.ts";
import { print } from "../runtime/log.ts";
import { findConfig, listDatasets } from "../suite/find-files.ts";
import { findProject, repositoryRoot } from "../suite/project.ts";
import { findAgent, hasManifest } from "./find-agent.ts";
import { optionsOf, type Subcommand, WORKING_DIRECTORY } from "./flags.ts";
import { configTemplate, DATASET_TEMPLATE, workflowTemplate } from "./init-templates.ts";

export const initCommand: Subcommand = {
  usage: "init",
  description: "write a config, a first dataset and a workflow for this project; overwrites nothing",
  flags: [WORKING_DIRECTORY],

  run(command) {
    const project = findProject(optionsOf(command).workingDirectory);
    const { root, language } = project;
    const config = findConfig(root);
    const problems = new Problems();
    const gate = config ? problems.attempt(() => readConfig(config, problems))?.gate : undefined;
    const namesDatasets = gate?.datasets;
    const datasets = namesDatasets ? [] : listDatasets(root, config);
    const evalFolder = config
      ? path.dirname(config)
      : path.join(root, language !== "python" && hasManifest(root) ? "eval" : "tests/eval");
    const agent = config ? undefined : findAgent(project, evalFolder);
    const repository = repositoryRoot(root) ?? root;
    const folder = relativePath(root, repository);
    const workflow = path.join(
      repository,
      ".github/workflows",
      `agent-eval-gate${folder === "." ? "" : `-${folder.replace(/\W+/g, "-")}`}.yaml`,
    );
    const dataset = datasets[0] ?? path.join(evalFolder, "datasets/basic-dataset.json");
    const datasetFolder = config && datasets.length > 1 ? relativePath(path.dirname(dataset), root) : undefined;

    const files: [string, string][] = [
      [
        config ?? path.join(evalFolder, "eval_config.yaml"),
        configTemplate(agent, relativePath(path.dirname(dataset), evalFolder)),
      ],
      [dataset, DATASET_TEMPLATE],
      [
        workflow,
        workflowTemplate(project, folder, datasetFolder, config !== undefined && gate?.max_broken === undefined),
      ],
    ];
    if (agent) print(`Found ${agent.name}.`);
    for (const [file, text] of files) {
      if (namesDatasets && text === DATASET_TEMPLATE) continue;
      const exists = existsSync(file);
      if (!exists) writeAtomically(file, text);
      print(`${exists ? "Kept " : "Wrote"} ${relativePath(file)}`);
    }
    const steps = [
      ...(!config && !agent ? ["No agent was found, so describe yours under gate.agent in the config."] : []),
      `Set GEMINI_API_KEY and try it: agent-eval-gate run${config ? " (with no thresholds, it suggests some to add)" : ""}`,
      "In the workflow, replace OWNER. In the repository, add the secret GEMINI_API_KEY and make the check required.",
    ];
    print(`\nNext:\n${steps.map((step, at) => `  ${at + 1}. ${step}`).join("\n")}`);
    return 0;
  },
};
