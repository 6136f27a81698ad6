// The subcommands that end in a verdict.
import type { Command } from "commander";
import { findRevision } from "../base/revision.ts";
import { noteRunTime } from "../base/run-times.ts";
import type { Options } from "../config/options.ts";
import type { Mode } from "../config/suite.ts";
import { isAccepted } from "../engine/conclude.ts";
import { evaluate } from "../engine/evaluate.ts";
import { evaluateShards } from "../engine/evaluate-shards.ts";
import type { Host } from "../engine/host.ts";
import { makePlan } from "../engine/plan.ts";
import { consoleReport } from "../report/console.ts";
import type { Evaluation } from "../report/evaluation.ts";
import { print } from "../runtime/log.ts";
import { cachesOf, recordingsOf } from "./caches.ts";
import { badUsage, FLAGS, type Flag, only, optionsOf, type Subcommand } from "./flags.ts";

/** Prints the report, and returns the exit code. */
function finish(evaluation: Evaluation, options: Options): number {
  print(consoleReport(evaluation));
  // Whoever asks to block broken cases must not get a green from a run that could block nothing.
  return isAccepted(evaluation, options, { strict: options.maxBroken !== undefined }) ? 0 : 1;
}

async function runGate(mode: Mode, command: Command, host: Host): Promise<number> {
  const options = optionsOf(command);
  const plan = await makePlan(mode, options, host.runtime, { strict: false });
  const { mayNeedBase, accepted } = plan.suite;
  // Before anything is spent, a revision that git does not know is refused, and the change's edits are noted.
  const revision = mayNeedBase || accepted.length > 0 ? await findRevision(options, host.runtime) : undefined;
  const baseSources = revision && Promise.resolve({ revision });
  if (mode === "run") noteRunTime(plan.suite.project.root, host.runtime);
  const caches = { ...cachesOf(plan.suite), recordings: recordingsOf(plan.suite, host.runtime) };
  return finish(await evaluate(plan, { ...host, ...caches, baseSources }), options);
}

const GRADING_FLAGS: Flag[] = [
  ...FLAGS.project,
  ...FLAGS.choice,
  ...FLAGS.bars,
  ...FLAGS.verdict,
  [
    "--against <revision>",
    "the base in git, or none to never run it (default: the merge base with the default branch)",
  ],
  ...FLAGS.traces,
  ...FLAGS.judge,
  ...FLAGS.environment,
  ...FLAGS.resume,
];

export const runCommand: Subcommand = {
  usage: "run",
  description: "run the agent over the dataset, score the replies and gate on the scores",
  flags: [
    ...GRADING_FLAGS,
    ...FLAGS.agent,
    ["--baseline-url <url>", "the base agent, already running"],
    ["--replay [true|false]", "answer the model calls that the newest run made too from its recordings"],
    ["--max-trials <trials>", "the most attempts at a case; 1 turns repeats off (default: as many as it takes)"],
  ],
  run: (command, host) => runGate("run", command, host),
};

export const gradeCommand: Subcommand = {
  usage: "grade",
  description: "score traces, by default the newest in artifacts/traces, and gate on the scores",
  flags: GRADING_FLAGS,
  run: (command, host) => runGate("grade", command, host),
};

export const mergeCommand: Subcommand = {
  usage: "merge [results...]",
  description: "gate on the results of all shards together; takes files, folders or globs",
  flags: [...FLAGS.project, ...only("--fail-under", "--max-drop", "--max-broken"), ...FLAGS.verdict],

  async run(command, host) {
    // --report-only may be followed by true or false. Anything else that it was given is one of the files.
    const { reportOnly } = command.opts();
    const tookFile = typeof reportOnly === "string" && !/^(?:true|false)?$/i.test(reportOnly);
    const files = tookFile ? [reportOnly, ...command.args] : command.args;
    if (files.length === 0) throw badUsage("merge needs the shards' results files, or their folder.");
    const options = optionsOf(command, { merge: files.join("\n"), ...(tookFile && { reportOnly: "true" }) });
    return finish(await evaluateShards(options, host), options);
  },
};
