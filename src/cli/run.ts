import path from "node:path";
import type { Command } from "commander";
import { print } from "../host/log.ts";
import { VerdictCache } from "../models/verdict-cache.ts";
import { consoleReport } from "../report/console.ts";
import { FILE_REPORTS } from "../report/files.ts";
import { evaluate, isAccepted, type Outcome } from "../run/evaluate.ts";
import type { Host } from "../run/measure.ts";
import { type Mode, makePlan } from "../run/plan.ts";
import type { Options } from "../suite/options.ts";
import { fingerprint } from "../trace/json.ts";
import {
  AGENT_FLAGS,
  BAR_FLAGS,
  ENVIRONMENT_FLAGS,
  JUDGE_FLAGS,
  optionsOf,
  PROJECT_FLAGS,
  type Subcommand,
  TRACES,
  VERDICT_FLAGS,
} from "./flags.ts";

/** Prints the report, and returns the exit code. */
export function finish({ evaluation, files }: Outcome, options: Options): number {
  print(consoleReport(evaluation, files));
  return isAccepted(evaluation, options, { strict: false }) ? 0 : 1;
}

async function runGate(mode: Mode, command: Command, host: Host): Promise<number> {
  const options = optionsOf(command);
  const plan = makePlan(mode, options, { log: host.log, strict: false });
  const cacheName = `verdicts${options.name ? `-${fingerprint(options.name)}` : ""}.txt`;
  const cacheFile = path.join(plan.suite.project.root, "artifacts", "cache", cacheName);
  const cache = options.cache ? new VerdictCache(cacheFile, Promise.resolve()) : undefined;
  return finish(await evaluate(plan, host, { reports: FILE_REPORTS, cache }), options);
}

const GRADING_FLAGS = [...PROJECT_FLAGS, ...BAR_FLAGS, ...VERDICT_FLAGS, TRACES, ...JUDGE_FLAGS, ...ENVIRONMENT_FLAGS];

export const runCommand: Subcommand = {
  usage: "run",
  description: "run the agent over the dataset, score the replies and gate on the scores",
  flags: [
    ...GRADING_FLAGS,
    ...AGENT_FLAGS,
    ["--max-trials <trials>", "the most trials for a close call; 1 turns repeats off (default: 5)"],
  ],
  run: (command, host) => runGate("run", command, host),
};

export const gradeCommand: Subcommand = {
  usage: "grade",
  description: "score traces, by default the newest in artifacts/traces, and gate on the scores",
  flags: GRADING_FLAGS,
  run: (command, host) => runGate("grade", command, host),
};
