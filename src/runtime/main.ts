// All that is set up for the whole process, for the Action and the command alike.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { FailureError } from "../model/failure.ts";
import { flushed } from "./log.ts";

/** A cancelled GitHub job is killed 10 s after its SIGINT, and sent SIGTERM after 7.5. */
const EXIT_BY_MS = 7000;

export const INTERRUPTED_EXIT_CODE = 130;

/** The root of the tree of signals. SIGINT and SIGTERM abort it, and end the process if winding up takes too long. */
function watchInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      controller.abort(new FailureError("gate", "stopped", `The run was interrupted by ${name}.`));
      setTimeout(() => process.exit(INTERRUPTED_EXIT_CODE), EXIT_BY_MS);
    });
  }
  return controller.signal;
}

const CHECK_EVERY_MS = 250;
/** Both halves of the young generation, as Node 20 sizes them. Node 24 lets them grow to 128 MiB. */
const YOUNG_BYTES = 32 * 2 ** 20;

/**
 * A long run makes much garbage and keeps little, and V8 would let that garbage take twice the memory that the run
 * needs. Once the young generation is large enough, this stops it growing and has the old one collected sooner.
 * A runner starts an Action with no flags of ours, so they are set from within.
 */
function keepHeapSmall(): void {
  const timer = setInterval(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    if (!young || young.space_size < YOUNG_BYTES) return;
    clearInterval(timer);
    setFlagsFromString("--semi-space-growth-factor=1");
    setFlagsFromString("--heap-growing-percent=100");
  }, CHECK_EVERY_MS).unref();
}

/** `main` returns the exit code. The process ends once its output has drained, without waiting for calls that were abandoned. */
export async function runAsProcess(
  main: (interrupted: AbortSignal, crashed: Promise<never>) => Promise<number>,
): Promise<never> {
  // Only a verdict can make this 0.
  process.exitCode = 1;
  keepHeapSmall();
  const crashed = new Promise<never>((_, reject) => process.on("uncaughtException", reject));
  const code = await main(watchInterrupts(), crashed);
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit(code);
}
