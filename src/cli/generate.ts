import path from "node:path";
import { print } from "../host/log.ts";
import { measure } from "../run/measure.ts";
import { makePlan } from "../run/plan.ts";
import { prepareFolder, saveTraces } from "../run/save.ts";
import { tracesFolder } from "../suite/find-files.ts";
import { isDirectory } from "../suite/project.ts";
import { AGENT_FLAGS, ENVIRONMENT_FLAGS, optionsOf, PROJECT_FLAGS, type Subcommand } from "./flags.ts";

const FAILURES_LISTED = 50;

/** As in agents-cli, this one path starts at the project root. */
function targetOf(root: string, output: string | undefined): { file: string } | { folder: string } {
  const place = output ? path.resolve(root, output) : tracesFolder(root);
  if (!output || isDirectory(place) || /[\\/]$/.test(output)) return { folder: prepareFolder(place) };
  prepareFolder(path.dirname(place));
  return { file: place };
}

export const generateCommand: Subcommand = {
  usage: "generate",
  description: "run the agent over the dataset and save its traces",
  flags: [
    ...PROJECT_FLAGS,
    ["-o, --output <file>", "the traces file (default: a new one in artifacts/traces)"],
    ...AGENT_FLAGS,
    ...ENVIRONMENT_FLAGS,
  ],

  async run(command, host) {
    const plan = makePlan("generate", optionsOf(command), { log: host.log, strict: false });
    const target = targetOf(plan.suite.project.root, command.opts().output);
    const { run, stopped } = await measure(plan, host);
    const file = saveTraces(run, target);
    await stopped;

    const failures = run.cases.flatMap(({ trials }, index) => {
      const error = trials[0]?.trace.gate?.error;
      return error ? `[generate] case[${index}] FAILED: ${error}` : [];
    });
    for (const line of [run.stopped ?? [], failures.slice(0, FAILURES_LISTED)].flat()) host.log.info(line);
    const total = run.cases.length;
    print(
      `Inference summary: ${total - failures.length}/${total} succeeded, ${failures.length} failed.\nSaved traces to ${file}`,
    );
    return failures.length === 0 && run.stopped === undefined ? 0 : 1;
  },
};
