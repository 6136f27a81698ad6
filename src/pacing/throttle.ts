import { sleep } from "../runtime/signals.ts";

/** Spaces calls evenly, so that at most `perSecond` start in a second. */
export function createThrottle(perSecond: number): () => Promise<void> {
  let nextAt = 0;
  return async () => {
    const now = Date.now();
    const startAt = Math.max(now, nextAt);
    nextAt = startAt + 1000 / perSecond;
    if (startAt > now) await sleep(startAt - now);
  };
}
