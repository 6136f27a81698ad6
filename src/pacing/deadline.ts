import { TimeoutError } from "./errors.ts";

export interface Deadline {
  ms: number;
  /** Who is late, as the subject of a sentence. */
  source: string;
  /** The config key that changes the deadline. */
  setting: string;
  /** The last moment at which the call was seen to wait behind our earlier ones. Its time counts from there. */
  queuedUntil?(): number;
}

/** Settles by the deadline even when `work` ignores its signal. */
export function withDeadline<T>(deadline: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  return new Promise<T>((resolve, reject) => {
    let timer = setTimeout(function expire() {
      const { ms, source, setting } = deadline;
      const left = (deadline.queuedUntil?.() ?? Number.NEGATIVE_INFINITY) + ms - Date.now();
      if (left > 0) {
        timer = setTimeout(expire, left);
        return;
      }
      const error = new TimeoutError(`${source} timed out after ${ms / 1000} s (set by ${setting})`, ms);
      reject(error);
      controller.abort(error);
    }, deadline.ms);
    work(controller.signal)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
