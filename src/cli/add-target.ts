// The dataset that `add` writes to, and the suite around it.
import { readFileSync } from "node:fs";
import { listDatasets } from "../config/find-files.ts";
import type { Options } from "../config/options.ts";
import { datasetFiles, loadSetup, type Setup, varsInRequest } from "../config/setup.ts";
import { appendCases, emptyDataset } from "../datasets/append-case.ts";
import { isWorkbookFile, loadCases, readDatasets, readDatasetText } from "../datasets/dataset.ts";
import type { EvalCase } from "../datasets/eval-case.ts";
import { isEvalsetFile } from "../datasets/import/evalset.ts";
import type { Case } from "../model/case.ts";
import { Problems, refuse } from "../model/problems.ts";
import { isFile, resolvePath } from "../runtime/paths.ts";

const BOM = "\ufeff";
const OTHER_FILE = "Name another file with --dataset.";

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
  if (isWorkbookFile(file)) refuse(`cases cannot be added to a workbook. ${OTHER_FILE}`, { file });
  return file;
}

/** The cases of the suite and of the target. A file that has none yet is no fault here. */
export async function knownCases(setup: Setup, target: string): Promise<Case[]> {
  const { config, project } = setup;
  const suite = config.gate.datasets ? usualFiles(setup) : listDatasets(project.root, config.file);
  const files = [...new Set([...suite, target])].filter(isFile);
  return (await readDatasets(files, new Problems(), varsInRequest(setup))).cases;
}

export interface Extended {
  /** All that the file is to hold. */
  contents: string;
  addition: string;
  cases: Case[];
}

/** The dataset with more cases. It is refused unless it would then be valid. */
export function extend(file: string, added: EvalCase[], setup: Setup): Extended {
  const exists = isFile(file);
  const text = exists ? readDatasetText(file) : "";
  const stored = exists ? readFileSync(file, "utf8") : "";
  if (stored !== text && stored !== BOM + text)
    refuse("cases can be added only to a UTF-8 file. Save it with that encoding.", { file });
  const { longer, addition } = appendCases(text.trim() ? text : emptyDataset(file, added), added, file);
  const problems = new Problems();
  const { cases, evalsets } = loadCases([file], problems, () => longer, varsInRequest(setup));
  if (isEvalsetFile(file) || evalsets.size > 0)
    refuse(`this is an ADK evalset, which ADK could not read with our case in it. ${OTHER_FILE}`, { file });
  problems.throwIfAny();
  return { contents: (stored.startsWith(BOM) ? BOM : "") + longer, addition, cases };
}
