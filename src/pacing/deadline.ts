import { TimeoutError } from "./errors.ts";
import type { Place } from "./queue-watch.ts";

export interface Deadline {
  ms: number;
  /** Who is late, as the subject of a sentence. */
  source: string;
  /** The config key that changes the deadline. */
  setting: string;
  /** Time spent waiting behind our earlier requests is not counted. */
  place?: Place;
}

/** Settles by the deadline even when `work` ignores its signal. */
export function withDeadline<T>(deadline: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  return new Promise<T>((resolve, reject) => {
    let timer = setTimeout(function expire() {
      const { ms, source, setting } = deadline;
      const left = (deadline.place?.queuedUntil() ?? Number.NEGATIVE_INFINITY) + ms - Date.now();
      if (left > 0) {
        timer = setTimeout(expire, left);
        return;
      }
      const error = new TimeoutError(`${source} timed out after ${ms / 1000} s (set by ${setting})`);
      reject(error);
      controller.abort(error);
    }, deadline.ms);
    work(controller.signal)
      .finally(() => clearTimeout(timer))
      .then((result) => {
        deadline.place?.answered();
        resolve(result);
      }, reject);
  });
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
