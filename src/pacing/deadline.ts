import { type Culprit, FailureError } from "../model/failure.ts";
import { onAbort } from "../runtime/signals.ts";
import type { Place } from "./queue-watch.ts";

export interface Deadline {
  ms: number;
  who: Culprit;
  /** Who is late, as the subject of a sentence. */
  source: string;
  /** The config key that changes the deadline. */
  setting: string;
  /** Ends the work sooner. */
  signal: AbortSignal;
}

/**
 * Gives `work` a signal of its own, and settles by the deadline or the parent's abort even when `work` ignores it. With
 * a `place`, time spent waiting behind our earlier requests is not counted.
 */
export function withDeadline<T>(
  deadline: Deadline,
  work: (signal: AbortSignal) => Promise<T>,
  place?: Place,
): Promise<T> {
  const { ms, who, source, setting, signal } = deadline;
  if (signal.aborted) return Promise.reject(signal.reason);
  const controller = new AbortController();
  return new Promise<T>((resolve, reject) => {
    const settle = (): void => {
      clearTimeout(timer);
      stopListening();
    };
    const fail = (error: unknown): void => {
      settle();
      reject(error);
    };
    const cancel = (reason: unknown): void => {
      fail(reason);
      controller.abort(reason);
    };
    let timer = setTimeout(function expire() {
      const left = (place?.queuedUntil() ?? Number.NEGATIVE_INFINITY) + ms - Date.now();
      if (left > 0) timer = setTimeout(expire, left);
      else cancel(new FailureError(who, "timeout", `${source} timed out after ${ms / 1000} s (set by ${setting})`));
    }, ms);
    const stopListening = onAbort(signal, cancel);
    work(controller.signal).then((result) => {
      settle();
      place?.answered();
      resolve(result);
    }, fail);
  });
}
