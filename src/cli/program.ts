import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { INTERRUPTED_EXIT_CODE, watchInterrupts } from "../host/interrupt.ts";
import { print } from "../host/log.ts";
import { messageOf } from "../pacing/errors.ts";
import type { Host } from "../run/measure.ts";
import { progressReporter } from "../run/progress.ts";
import { UsageError } from "../suite/options.ts";
import { addCommand } from "./add.ts";
import { checkCommand } from "./check.ts";
import { compareCommand } from "./compare.ts";
import { addFlags, type Subcommand } from "./flags.ts";
import { generateCommand } from "./generate.ts";
import { initCommand } from "./init.ts";
import { mergeCommand } from "./merge.ts";
import { gradeCommand, runCommand } from "./run.ts";

const USAGE_EXIT_CODE = 2;
const SUBCOMMANDS: Subcommand[] = [
  runCommand,
  generateCommand,
  gradeCommand,
  compareCommand,
  mergeCommand,
  checkCommand,
  initCommand,
  addCommand,
];

const printError = (error: unknown): void => print(`Error: ${messageOf(error)}`, process.stderr);

/** Returns the exit code. */
export async function runProgram(argv: string[]): Promise<number> {
  const host: Host = {
    log: {
      info: (message) => print(message, process.stderr),
      warn: (message) => print(`Warning: ${message}`, process.stderr),
    },
    interrupt: watchInterrupts(),
    onProgress: progressReporter(process.stderr),
  };
  process.on("uncaughtException", (error) => {
    printError(error);
    process.exit(1);
  });
  // A reader such as `head` may leave early.
  process.stdout.on("error", () => {});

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
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_EXIT_CODE;
    printError(error);
    exitCode = error instanceof UsageError ? USAGE_EXIT_CODE : 1;
  }
  return host.interrupt.aborted ? INTERRUPTED_EXIT_CODE : exitCode;
}
