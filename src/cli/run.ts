import type { Command } from "commander";
import { findRevision, namedRevision } from "../base/revision.ts";
import type { Options } from "../config/options.ts";
import type { Mode } from "../config/suite.ts";
import { isAccepted } from "../engine/conclude.ts";
import { evaluate } from "../engine/evaluate.ts";
import type { Host } from "../engine/host.ts";
import { makePlan } from "../engine/plan.ts";
import { consoleReport } from "../report/console.ts";
import type { Evaluation } from "../report/evaluation.ts";
import { print } from "../runtime/log.ts";
import { cachesOf } from "./caches.ts";
import {
  AGENT_FLAGS,
  BAR_FLAGS,
  CHOICE_FLAGS,
  ENVIRONMENT_FLAGS,
  type Flag,
  JUDGE_FLAGS,
  optionsOf,
  PROJECT_FLAGS,
  RESUME,
  type Subcommand,
  TRACES,
  VERDICT_FLAGS,
} from "./flags.ts";

/** Prints the report, and returns the exit code. */
export function finish(evaluation: Evaluation, options: Options): number {
  print(consoleReport(evaluation));
  // Whoever asks to block broken cases must not get a green from a run that could block nothing.
  return isAccepted(evaluation, options, { strict: options.maxBroken !== undefined }) ? 0 : 1;
}

async function runGate(mode: Mode, command: Command, host: Host): Promise<number> {
  const options = optionsOf(command);
  const plan = await makePlan(mode, options, host.runtime, { strict: false });
  const { mayNeedBase, accepted } = plan.suite;
  const revision = mayNeedBase || accepted.length > 0 ? findRevision(options, host.runtime) : undefined;
  // A revision that git does not know is refused before anything is spent.
  if (namedRevision(options)) await revision;
  const baseSources = revision?.then((base) => ({ revision: base }));
  return finish(await evaluate(plan, { ...host, ...cachesOf(plan.suite), baseSources }), options);
}

const GRADING_FLAGS: Flag[] = [
  ...PROJECT_FLAGS,
  ...CHOICE_FLAGS,
  ...BAR_FLAGS,
  ...VERDICT_FLAGS,
  [
    "--against <revision>",
    "the base in git, or none to never run it (default: the merge base with the default branch)",
  ],
  TRACES,
  ...JUDGE_FLAGS,
  ...ENVIRONMENT_FLAGS,
  RESUME,
];

export const runCommand: Subcommand = {
  usage: "run",
  description: "run the agent over the dataset, score the replies and gate on the scores",
  flags: [
    ...GRADING_FLAGS,
    ...AGENT_FLAGS,
    ["--baseline-url <url>", "the base agent, already running"],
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
