import { performance } from "node:perf_hooks";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { classify } from "../../src/formats/service-errors.ts";
import { FailureError, isFatal, kindOf } from "../../src/model/failure.ts";
import { withDeadline } from "../../src/pacing/deadline.ts";
import { Pacer } from "../../src/pacing/pacer.ts";
import { createThrottle } from "../../src/pacing/throttle.ts";
import { branchOf, sleep } from "../../src/runtime/signals.ts";

const overload = (message, retryAfterMs) => new FailureError("agent", "overload", message, retryAfterMs);

// Minutes of waiting pass at once on this clock, and every run is the same.
beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  vi.spyOn(performance.nodeTiming, "idleTime", "get").mockImplementation(() => Date.now());
  vi.spyOn(Math, "random").mockReturnValue(0.5);
});
afterEach(() => vi.useRealTimers());

async function runAll(count, call, { timeoutS = 120, ...options } = {}) {
  const { signal } = branchOf(new AbortController().signal);
  const pacer = new Pacer({ who: "agent", patienceMs: 60_000, signal, ...options });
  const deadline = { ms: timeoutS * 1000, who: "agent", source: "it", setting: "timeout_s", signal };
  const seen = { attempts: 0, peak: 0, inFlight: 0, endedAt: 0 };
  const attempt = (index) => {
    seen.attempts++;
    seen.peak = Math.max(seen.peak, ++seen.inFlight);
    return withDeadline(deadline, async () => call(index, seen), pacer.queue.join()).finally(() => seen.inFlight--);
  };
  const all = Promise.allSettled(Array.from({ length: count }, (_, index) => pacer.run(() => attempt(index))));
  void all.then(() => Object.assign(seen, { endedAt: Date.now() }));
  await vi.runAllTimersAsync();
  return { ...seen, errors: (await all).flatMap((result) => result.reason ?? []) };
}

/** A server that works through a queue, abandoned calls too. */
function oneAtATime(ms) {
  let freeAt = 0;
  return () => {
    freeAt = Math.max(freeAt, Date.now()) + ms;
    return sleep(freeAt - Date.now());
  };
}

function quota(perSecond, refusal) {
  let tokens = perSecond;
  let at = 0;
  return async () => {
    await sleep(2);
    tokens = Math.min(perSecond, tokens + ((Date.now() - at) / 1000) * perSecond);
    at = Date.now();
    if (tokens < 1) throw refusal;
    tokens--;
    await sleep(500);
  };
}

test("the limit rises while calls succeed, up to a cap where there is one", async () => {
  expect((await runAll(2000, () => sleep(500))).peak).toBe(256);
  expect((await runAll(200, () => sleep(500), { concurrency: 3 })).peak).toBe(3);
});

test("cases of very different length do not lower the limit", async () => {
  const run = await runAll(1000, (index) => sleep(100 + ((index * 7919) % 100) ** 2));
  expect(run.peak).toBeGreaterThan(150);
});

test("the limit falls when latency grows as in a queue", async () => {
  const serve = oneAtATime(2000);
  const inFlightLater = [];
  const run = await runAll(300, (index, seen) => {
    if (index >= 140 && index < 150) inFlightLater.push(seen.inFlight);
    return serve();
  });
  expect(Math.max(...inFlightLater)).toBeLessThan(run.peak / 2);
});

test.each([120, 5])(
  "an agent that serves one case in 2 s is asked once for each of 100, under a timeout of %i s",
  async (timeoutS) => {
    const run = await runAll(100, oneAtATime(2000), { timeoutS });
    expect([run.errors, run.attempts]).toEqual([[], 100]);
  },
);

test("cases that time out because they share the agent are tried again at a lower limit", async () => {
  const run = await runAll(100, (_, seen) => sleep(1).then(() => sleep(seen.inFlight * 2000)), { timeoutS: 30 });
  expect(run.errors).toEqual([]);
  expect(run.attempts).toBeGreaterThan(100);
});

test("a case that hangs is an error after one more try, and the others finish", async () => {
  const run = await runAll(100, (index) => (index === 3 ? new Promise(() => {}) : sleep(500)));
  expect(run.errors.map(String)).toEqual(["Error: it timed out after 120 s (set by timeout_s)"]);
  expect(run.attempts).toBe(101);
});

test("all callers wait as long as the server asks", async () => {
  const startedAt = [];
  const refusal = classify("agent", {
    source: "it",
    status: 429,
    text: '{"error":{"details":[{"retryDelay":"53s"}]}}',
  });
  const call = async () => {
    startedAt.push(Date.now());
    await sleep(10);
    if (Date.now() < 53_000) throw refusal;
  };
  const run = await runAll(12, call, { concurrency: 4 });
  expect(run.errors).toEqual([]);
  expect(startedAt.filter((at) => at < 53_000)).toEqual([0, 0, 0, 0]);
});

test.each([
  ["names a delay", overload("429", 1000)],
  ["names none", overload("429")],
])("a quota that %s is used nearly in full, with few refusals", async (_, refusal) => {
  const run = await runAll(300, quota(10, refusal));
  expect(run.errors).toEqual([]);
  expect(run.attempts).toBeLessThan(450);
  expect(run.endedAt).toBeLessThan(30_000 * 1.25);
});

test("a quota by the minute that names no delay is waited out", async () => {
  const used = new Map();
  const run = await runAll(50, async () => {
    const minute = Math.floor(Date.now() / 60_000);
    used.set(minute, (used.get(minute) ?? 0) + 1);
    if (used.get(minute) > 10) throw overload("429");
    await sleep(500);
  });
  expect(run.errors).toEqual([]);
});

test.each([
  ["is always overloaded", () => Promise.reject(overload("503")), 90_000],
  ["refuses connections", () => Promise.reject(new FailureError("agent", "unreachable", "ECONNREFUSED")), 10_000],
  ["never answers", () => new Promise(() => {}), 241_000],
])("a target that %s is given up as a whole, not call by call", async (_, call, byMs) => {
  const run = await runAll(1000, call);
  expect(run.errors).toHaveLength(1000);
  expect(run.errors.filter(isFatal).length).toBeGreaterThan(980);
  expect(run.endedAt).toBeLessThanOrEqual(byMs);
});

test("one call that is always refused neither stops nor starves the others", async () => {
  const run = await runAll(200, (index) => (index === 0 ? Promise.reject(overload("503")) : sleep(500)));
  expect(run.errors.map(kindOf)).toEqual(["overload"]);
});

test("a target that freezes after some answers is given up within three deadlines", async () => {
  const run = await runAll(100, (index) => (index < 5 ? sleep(18_000) : new Promise(() => {})));
  expect(run.errors).toHaveLength(95);
  expect(run.endedAt - 18_000).toBeLessThanOrEqual(3 * 120_000);
});

test("calls that wait for the throttle obey a pause too, which is explained", async () => {
  const [startedAt, told] = [[], []];
  const call = () => (startedAt.push(Date.now()) === 1 ? Promise.reject(overload("429", 6000)) : undefined);
  await runAll(4, call, { throttle: createThrottle(2), tell: (message) => told.push(message) });
  expect(startedAt).toEqual([0, 6000, 6500, 7000, 7500]);
  expect(told).toEqual(["Waiting 6 s, as asked: 429"]);
});

test("a throttle spaces the calls", async () => {
  const startedAt = [];
  await runAll(4, () => startedAt.push(Date.now()), { throttle: createThrottle(2) });
  expect(startedAt).toEqual([0, 500, 1000, 1500]);
});
