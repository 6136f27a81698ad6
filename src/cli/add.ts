import { readFileSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { appendCase, emptyDataset } from "../formats/append-case.ts";
import { loadCases, readDatasetText } from "../formats/dataset.ts";
import { isEvalsetFile } from "../formats/evalset.ts";
import { type CaseSource, newCase } from "../formats/new-case.ts";
import { Problems, refuse, relativePath } from "../formats/problems.ts";
import { plural } from "../model/text.ts";
import { writeAtomically } from "../runtime/files.ts";
import { print } from "../runtime/log.ts";
import { isFile } from "../suite/project.ts";
import { datasetFiles, loadSetup } from "../suite/setup.ts";
import { badUsage, optionsOf, PROJECT_FLAGS, type Subcommand } from "./flags.ts";

const BOM = "\ufeff";

function sourceOf(command: Command, folder: string): CaseSource {
  const { prompt, session, traces, case: which, id, reference } = command.opts<Record<string, string | undefined>>();
  if ([prompt, session, traces].filter((source) => source !== undefined).length !== 1)
    throw badUsage("Give one of --prompt, --session and --traces.");
  if (which !== undefined && traces === undefined) throw badUsage("--case needs --traces.");
  const inFolder = (file: string | undefined): string | undefined => file && path.resolve(folder, file);
  return { prompt, session: inFolder(session), traces: inFolder(traces), which, id, reference };
}

export const addCommand: Subcommand = {
  usage: "add",
  description: "append a case to a dataset, from a prompt, an exported ADK session or a trace",
  flags: [
    ...PROJECT_FLAGS,
    ["--dataset <file>", "the file to add to, made if need be (default: the project's only dataset)"],
    ["--prompt <text>", "what the user says"],
    ["--session <file>", "an exported ADK session, whose user turns are played again"],
    ["--traces <file>", "a traces file to take the case from"],
    ["--case <id or number>", "which case of the traces"],
    ["--reference <text>", "a correct answer"],
    ["--id <id>", "the new case's id"],
  ],

  async run(command, { runtime }) {
    const options = optionsOf(command, { traces: "" });
    const evalCase = await newCase(sourceOf(command, options.workingDirectory));
    const problems = new Problems();
    const [named] = options.datasets;
    const [file = "", ...others] = named
      ? [path.resolve(options.workingDirectory, named)]
      : datasetFiles(loadSetup(options, problems), true, problems);
    problems.throwIfAny();
    if (others.length > 0) refuse("the suite has several datasets. Name one with --dataset.");

    const exists = isFile(file);
    const text = exists ? readDatasetText(file) : "";
    const stored = exists ? readFileSync(file, "utf8") : "";
    if (stored !== text && stored !== BOM + text)
      refuse("cases can be added only to a UTF-8 file. Save it with that encoding.", { file });
    const longer = appendCase(text.trim() ? text : emptyDataset(file), evalCase, file);
    const { cases, evalsets } = loadCases([file], problems, () => longer);
    if (isEvalsetFile(file) || evalsets.size > 0) {
      refuse(
        "this is an ADK evalset, which ADK could not read with our case in it. Name another file with --dataset.",
        { file },
      );
    }
    problems.throwIfAny();
    writeAtomically(file, (stored.startsWith(BOM) ? BOM : "") + longer);
    print(
      `Added a case to ${relativePath(file)}:${cases.at(-1)?.line}, which now has ${plural(cases.length, "case")}.`,
    );
    const usual = problems.attempt(() =>
      datasetFiles(loadSetup({ ...options, datasets: [] }, problems), true, problems),
    );
    if (!usual?.includes(file))
      runtime.log.warn(
        "A run that names no dataset will not run this file. List it, or its folder, under gate.datasets.",
      );
    return 0;
  },
};
