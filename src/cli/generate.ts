import path from "node:path";
import { noteRunTime } from "../base/run-times.ts";
import { tracesFolder } from "../config/find-files.ts";
import type { Suite } from "../config/suite.ts";
import { Measurement } from "../engine/measurement.ts";
import { makePlan } from "../engine/plan.ts";
import type { Output } from "../engine/resume.ts";
import { prepareFolder, saveTraces } from "../engine/save.ts";
import { checkStumbles } from "../gate/stumbles.ts";
import { refuse } from "../model/problems.ts";
import { stumblesTooOften } from "../model/stumbles.ts";
import { describeStumbles } from "../report/view/stumbles.ts";
import { canHoldTraces } from "../results/replaceable.ts";
import { print } from "../runtime/log.ts";
import { isDirectory, isFile } from "../runtime/paths.ts";
import { cachesOf } from "./caches.ts";
import { FLAGS, optionsOf, type Subcommand } from "./flags.ts";

const FAILURES_LISTED = 50;

/** As in agents-cli, this one path starts at the project root. */
async function targetOf({ project: { root }, files }: Suite, output: string | undefined): Promise<Output> {
  const place = output ? path.resolve(root, output) : tracesFolder(root);
  if (!output || isDirectory(place) || /[\\/]$/.test(output)) return { folder: prepareFolder(place) };
  if (!(await canHoldTraces(place, files.filter(isFile))))
    refuse("--output would overwrite this file, which is not the traces of an earlier run. Name another.", {
      file: place,
    });
  return { folder: prepareFolder(path.dirname(place)), file: place };
}

export const generateCommand: Subcommand = {
  usage: "generate",
  description: "run the agent over the dataset and save its traces",
  flags: [
    ...FLAGS.project,
    ["-o, --output <file>", "the traces file (default: a new one in artifacts/traces)"],
    ...FLAGS.agent,
    ...FLAGS.environment,
    ...FLAGS.resume,
  ],

  async run(command, host) {
    const plan = await makePlan("generate", optionsOf(command), host.runtime, { strict: false });
    const target = await targetOf(plan.suite, command.opts().output);
    noteRunTime(plan.suite.project.root, host.runtime);
    const { limits } = cachesOf(plan.suite);
    const measurement = await Measurement.open(plan, { ...host, limits }, target);
    const run = await measurement.play();
    const file = saveTraces(run, target);
    await measurement.close({ isDone: run.stopped === undefined });

    if (run.stopped !== undefined) print(run.stopped, process.stderr);
    let failed = 0;
    for (const index of run.cases.keys()) {
      const failure = run.read(index).attempts[0]?.failure;
      if (failure && ++failed <= FAILURES_LISTED)
        print(`[generate] case[${index}] FAILED: ${failure.message}`, process.stderr);
    }
    const stumbles = checkStumbles({ change: run });
    if (stumblesTooOften(stumbles)) print(`[generate] FAILED: ${describeStumbles(run, stumbles)}`, process.stderr);
    const total = run.cases.length;
    print(`Inference summary: ${total - failed}/${total} succeeded, ${failed} failed.\nSaved traces to ${file}`);
    return failed === 0 && run.stopped === undefined && !stumblesTooOften(stumbles) ? 0 : 1;
  },
};
