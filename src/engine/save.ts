import { accessSync, constants, mkdirSync } from "node:fs";
import { resultsFolder, type Setup } from "../config/setup.ts";
import { messageOf } from "../model/failure.ts";
import { refuse } from "../model/problems.ts";
import type { Run } from "../model/run.ts";
import type { Evaluation, SavedFiles } from "../report/evaluation.ts";
import { FILE_REPORTS } from "../report/files.ts";
import { tracesPieces } from "../results/traces-file.ts";
import { resultsPieces } from "../results/write-results.ts";
import { writeAtomically, writeTimestamped } from "../runtime/files.ts";
import type { Log } from "../runtime/log.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Output } from "./resume.ts";

/** Refuses a folder that cannot be written now, while nothing would be lost. */
export function prepareFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    refuse(
      `the output folder ${folder} cannot be written (${messageOf(error)}). Choose another with the output option.`,
    );
  }
  return folder;
}

export const outputFolder = (setup: Setup): string => prepareFolder(resultsFolder(setup));

/** Reporting never changes the verdict. */
export async function orWarn<T>(what: string, log: Log, step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    log.warn(`Could not ${what}: ${messageOf(error)}`);
    return undefined;
  }
}

/** Returns the file's path. In a folder, it gets a name of its own. */
export function saveTraces(run: Run, { file, folder }: Output): string {
  if (!file) return writeTimestamped(folder, "traces", tracesPieces(run));
  writeAtomically(file, tracesPieces(run));
  return file;
}

export async function saveResults(evaluation: Evaluation, folder: string, runtime: Runtime): Promise<SavedFiles> {
  const { run, verdict } = evaluation;
  const scratch = runtime.scratch();
  const results = await orWarn("save the results", runtime.log, () =>
    writeTimestamped(folder, "results", resultsPieces(run, verdict, scratch)),
  );
  scratch.close();
  const files: SavedFiles = { results };
  if (!results) return files;
  for (const [name, { extension, render }] of Object.entries(FILE_REPORTS)) {
    const file = results.replace(/json$/, extension);
    files[name as keyof typeof FILE_REPORTS] = await orWarn(`save ${file}`, runtime.log, () => {
      writeAtomically(file, render(evaluation, runtime.scratch()));
      return file;
    });
  }
  return files;
}
