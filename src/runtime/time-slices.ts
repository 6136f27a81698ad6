import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 20;

/**
 * For long work that never has to wait. Awaiting the returned function between steps lets signals, timers and writes
 * have their turn every so often.
 */
export function timeSlices(): () => Promise<void> | undefined {
  let endsAt = performance.now() + SLICE_MS;
  let pause: Promise<void> | undefined;
  return () => {
    if (performance.now() < endsAt) return undefined;
    pause ??= nextTurn().then(() => {
      pause = undefined;
      endsAt = performance.now() + SLICE_MS;
    });
    return pause;
  };
}
