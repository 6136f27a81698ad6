// The dataset that `add` writes to, and the suite around it.
import { listDatasets } from "../config/find-files.ts";
import type { Options } from "../config/options.ts";
import { datasetFiles, loadSetup, namingOf, type Setup } from "../config/setup.ts";
import { readDatasets } from "../datasets/dataset.ts";
import type { Case } from "../model/case.ts";
import { Problems, refuse } from "../model/problems.ts";
import { isFile, resolvePath } from "../runtime/paths.ts";

/** The project as a run that names no dataset sees it. Its other faults are not this command's to report. */
export const usualSetup = (options: Options): Setup => loadSetup({ ...options, datasets: [] }, new Problems());

export function usualFiles(setup: Setup): string[] {
  const problems = new Problems();
  return problems.attempt(() => datasetFiles(setup, true, problems)) ?? [];
}

export function targetFile(options: Options): string {
  const problems = new Problems();
  const [named] = options.datasets;
  const [file = "", ...others] = named
    ? [resolvePath(options.workingDirectory, named)]
    : datasetFiles(loadSetup(options, problems), true, problems);
  problems.throwIfAny();
  if (others.length > 0) refuse("the suite has several datasets. Name one with --dataset.");
  return file;
}

/** The cases of the suite and of the target. A file that has none yet is no fault here. */
export async function knownCases(setup: Setup, target: string): Promise<Case[]> {
  const { config, project } = setup;
  const suite = config.gate.datasets ? usualFiles(setup) : listDatasets(project.root, config.file);
  const files = [...new Set([...suite, target])].filter(isFile);
  return (await readDatasets(files, new Problems(), namingOf(setup))).cases;
}
