/** A cancelled GitHub job is killed 10 s after its SIGINT, and sent SIGTERM after 7.5. */
const EXIT_BY_MS = 7000;

export const INTERRUPTED_EXIT_CODE = 130;

/** Turns SIGINT and SIGTERM into a signal to wind up, and ends the process if that takes too long. */
export function watchInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      controller.abort(new Error(`The run was interrupted by ${name}.`));
      setTimeout(() => process.exit(INTERRUPTED_EXIT_CODE), EXIT_BY_MS);
    });
  }
  return controller.signal;
}
