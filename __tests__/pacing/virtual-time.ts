import { performance } from "node:perf_hooks";
import { afterEach, beforeEach, vi } from "vitest";
import { withDeadline } from "../../src/pacing/deadline.ts";
import { Limits } from "../../src/pacing/limits.ts";
import { Pacer } from "../../src/pacing/pacer.ts";

/** Minutes of waiting pass at once on this clock, and every run is the same. */
export function useVirtualTime() {
  beforeEach(() => {
    vi.useFakeTimers({ now: 0, loopLimit: 1e6 });
    vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ idle: 1000, active: 0, utilization: 0 });
    vi.spyOn(Math, "random").mockReturnValue(0.5);
  });
  afterEach(() => vi.useRealTimers());
}

export function pacerOf(kind, options = {}) {
  const shared = { limits: new Limits(), patienceMs: 60_000, signal: new AbortController().signal };
  return new Pacer({ kind, name: kind, ...shared, ...options });
}

/** Runs the clock until all have settled. */
export async function settle(calls) {
  const startedAt = Date.now();
  const all = Promise.allSettled(calls).then((results) => ({
    errors: results.flatMap((result) => result.reason ?? []),
    endedAt: Date.now() - startedAt,
  }));
  await vi.runAllTimersAsync();
  return all;
}

export async function runAll(count, call, { timeoutS = 120, ...options } = {}) {
  const pacer = pacerOf("agent", options);
  const { signal } = new AbortController();
  const deadline = { ms: timeoutS * 1000, who: "agent", source: "it", setting: "timeout_s", signal };
  const seen = { attempts: 0, peak: 0, inFlight: 0 };
  const attempt = (index) => {
    seen.attempts++;
    seen.peak = Math.max(seen.peak, ++seen.inFlight);
    return withDeadline(deadline, async () => call(index, seen), pacer.queue.join()).finally(() => seen.inFlight--);
  };
  const ended = await settle(Array.from({ length: count }, (_, index) => pacer.run(() => attempt(index))));
  return { ...seen, ...ended };
}
