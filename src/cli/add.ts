import { readFileSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { writeAtomically } from "../host/files.ts";
import { print } from "../host/log.ts";
import { caseFromSession, caseFromTraces } from "../results/replay.ts";
import { appendCase, emptyDataset } from "../suite/append-case.ts";
import { loadCases, readDatasetText } from "../suite/dataset.ts";
import { isEvalsetFile } from "../suite/evalset.ts";
import { Problems, refuse, relativePath } from "../suite/problems.ts";
import { isFile } from "../suite/project.ts";
import { datasetFiles, loadSuite } from "../suite/suite.ts";
import type { EvalCase } from "../trace/case.ts";
import { textContent } from "../trace/content.ts";
import { plural } from "../trace/text.ts";
import { badUsage, optionsOf, PROJECT_FLAGS, type Subcommand } from "./flags.ts";

const BOM = "\ufeff";

function newCase(command: Command, folder: string): EvalCase {
  const { prompt, session, traces, case: which, id, reference } = command.opts<Record<string, string | undefined>>();
  if ([prompt, session, traces].filter((source) => source !== undefined).length !== 1)
    throw badUsage("Give one of --prompt, --session and --traces.");
  if (which !== undefined && traces === undefined) throw badUsage("--case needs --traces.");
  let source: EvalCase = { prompt: textContent("user", prompt ?? "") };
  if (session) source = caseFromSession(path.resolve(folder, session));
  if (traces) source = caseFromTraces(path.resolve(folder, traces), which);
  const { eval_case_id, ...rest } = source;
  return {
    eval_case_id: id ?? eval_case_id,
    ...rest,
    ...(reference && { reference: { response: textContent("model", reference) } }),
  };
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

  run(command, { log }) {
    const options = optionsOf(command, { traces: "" });
    const evalCase = newCase(command, options.workingDirectory);
    const problems = new Problems();
    const [named] = options.datasets;
    const [file = "", ...others] = named
      ? [path.resolve(options.workingDirectory, named)]
      : datasetFiles(loadSuite(options, problems), true, problems);
    problems.throwIfAny();
    if (others.length > 0) refuse("the suite has several datasets. Name one with --dataset.");

    const exists = isFile(file);
    const text = exists ? readDatasetText(file) : "";
    const stored = exists ? readFileSync(file, "utf8") : "";
    if (stored !== text && stored !== BOM + text)
      refuse("cases can be added only to a UTF-8 file. Save it with that encoding.", { file });
    const longer = appendCase(text.trim() ? text : emptyDataset(file), evalCase, file);
    const cases = loadCases([file], problems, () => longer);
    if (isEvalsetFile(file) || cases.some(({ fromAdk }) => fromAdk)) {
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
      datasetFiles(loadSuite({ ...options, datasets: [] }, problems), true, problems),
    );
    if (!usual?.includes(file))
      log.warn("A run that names no dataset will not run this file. List it, or its folder, under gate.datasets.");
    return 0;
  },
};
