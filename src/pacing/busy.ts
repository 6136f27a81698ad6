import { performance } from "node:perf_hooks";

const SAMPLE_MS = 50;
const MOST_CHECKS = 16;

/** Returns a function that tells for what share of the last moments this process was busy, and not waiting. */
export function watchBusyShare(): () => number {
  let [mark, markedAt, share] = [performance.eventLoopUtilization(), Date.now(), 0];
  return () => {
    if (Date.now() - markedAt < SAMPLE_MS) return share;
    const now = performance.eventLoopUtilization();
    share = performance.eventLoopUtilization(now, mark).utilization;
    mark = now;
    markedAt = Date.now();
    return share;
  };
}

/** Calls `then` once this process has had nothing to do for `ms` in all, or has been kept busy for several times as long. */
export function afterIdleFor(ms: number, then: () => void): void {
  const start = performance.eventLoopUtilization();
  let checks = 0;
  const timer = setInterval(() => {
    if (performance.eventLoopUtilization(start).idle < ms && ++checks < MOST_CHECKS) return;
    clearInterval(timer);
    then();
  }, ms / 2);
}
