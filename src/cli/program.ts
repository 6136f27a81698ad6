import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { UsageError } from "../config/options.ts";
import type { Host } from "../engine/host.ts";
import { messageOf } from "../model/failure.ts";
import { progressReporter } from "../report/progress.ts";
import { print } from "../runtime/log.ts";
import { INTERRUPTED_EXIT_CODE } from "../runtime/main.ts";
import { Runtime } from "../runtime/runtime.ts";
import { addCommand } from "./add.ts";
import { auditCommand } from "./audit.ts";
import { checkCommand } from "./check.ts";
import { compareCommand } from "./compare.ts";
import { addFlags, type Subcommand } from "./flags.ts";
import { generateCommand } from "./generate.ts";
import { initCommand } from "./init.ts";
import { metricsCommand } from "./metrics.ts";
import { gradeCommand, mergeCommand, runCommand } from "./run.ts";

const USAGE_EXIT_CODE = 2;
const SUBCOMMANDS: Subcommand[] = [
  runCommand,
  generateCommand,
  gradeCommand,
  compareCommand,
  mergeCommand,
  auditCommand,
  checkCommand,
  initCommand,
  addCommand,
  metricsCommand,
];

/** Returns the exit code. `crashed` rejects on an error that nothing caught, so that it is printed without secrets. */
export async function runProgram(args: string[], interrupted: AbortSignal, crashed: Promise<never>): Promise<number> {
  const runtime = new Runtime(interrupted, {
    info: (message) => print(message, process.stderr),
    warn: (message) => print(`Warning: ${message}`, process.stderr),
  });
  const host: Host = { runtime, onProgress: progressReporter(process.stderr), canResume: true };

  let exitCode = 1;
  const program = new Command("agent-eval-gate")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  for (const { usage, description, flags, run } of SUBCOMMANDS) {
    const command = addFlags(program.command(usage).description(description), flags);
    command.action(async () => {
      exitCode = await run(command, host);
    });
  }
  try {
    await Promise.race([program.parseAsync(args, { from: "user" }), crashed]);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_EXIT_CODE;
    runtime.log.info(`Error: ${messageOf(error)}`);
    exitCode = error instanceof UsageError ? USAGE_EXIT_CODE : 1;
  } finally {
    runtime.dispose();
  }
  return runtime.signal.aborted ? INTERRUPTED_EXIT_CODE : exitCode;
}
