import { FailureError } from "../model/failure.ts";

/** A cancelled GitHub job is killed 10 s after its SIGINT, and sent SIGTERM after 7.5. */
const EXIT_BY_MS = 7000;

export const INTERRUPTED_EXIT_CODE = 130;

/** The root of the tree of signals. SIGINT and SIGTERM abort it, and end the process if winding up takes too long. */
export function watchInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      controller.abort(new FailureError("gate", "stopped", `The run was interrupted by ${name}.`));
      setTimeout(() => process.exit(INTERRUPTED_EXIT_CODE), EXIT_BY_MS);
    });
  }
  return controller.signal;
}
