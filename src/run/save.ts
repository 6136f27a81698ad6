import { accessSync, constants, mkdirSync } from "node:fs";
import path from "node:path";
import type { Run, Trial } from "../gate/records.ts";
import { writeAtomically, writeTimestamped } from "../host/files.ts";
import type { Log } from "../host/log.ts";
import { messageOf } from "../pacing/errors.ts";
import type { Evaluation, FileReport, SavedFiles } from "../results/evaluation.ts";
import { writeTraces } from "../results/traces.ts";
import { resultsPieces } from "../results/write-results.ts";
import { refuse } from "../suite/problems.ts";
import type { Suite } from "../suite/suite.ts";

export type FileReports = Record<"html" | "junit", FileReport>;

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

export const outputFolder = ({ options, project }: Suite): string =>
  prepareFolder(options.output ?? path.join(project.root, "artifacts", "grade_results"));

/** Reporting never changes the verdict. */
export async function orWarn<T>(what: string, log: Log, step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    log.warn(`Could not ${what}: ${messageOf(error)}`);
    return undefined;
  }
}

/** One trial of each case: the first, since grading the worst would lower the mean, unless the agent failed another. */
export function saveTraces(run: Run, target: Parameters<typeof writeTraces>[1]): string {
  return writeTraces(
    run.cases.map(({ trials }) => (trials.find(({ trace }) => trace.gate?.error) ?? (trials[0] as Trial)).trace),
    target,
  );
}

export async function saveResults(
  evaluation: Evaluation,
  folder: string,
  reports: FileReports,
  log: Log,
): Promise<SavedFiles> {
  const { run, verdict } = evaluation;
  const results = await orWarn("save the results", log, () =>
    writeTimestamped(folder, "results", resultsPieces(run, verdict)),
  );
  const files: SavedFiles = { results };
  if (!results) return files;
  for (const [name, { extension, render }] of Object.entries(reports)) {
    const file = results.replace(/json$/, extension);
    files[name as keyof FileReports] = await orWarn(`save ${file}`, log, () => {
      writeAtomically(file, render(evaluation));
      return file;
    });
  }
  return files;
}
