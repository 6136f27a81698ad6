import { expect, test } from "vitest";
import { FailureError, isFatal, kindOf } from "../../src/model/failure.ts";
import { createThrottle } from "../../src/pacing/throttle.ts";
import { sleep } from "../../src/runtime/signals.ts";
import { classify } from "../../src/services/service-errors.ts";
import { draw } from "../support/untidy.ts";
import { runAll, useVirtualTime } from "./virtual-time.ts";

const overload = (message, retryAfterMs) => new FailureError("agent", "overload", message, retryAfterMs);
const rateLimit = (retryAfter) => classify("agent", { source: "it", status: 429, text: "", retryAfter });
const crash = new FailureError("agent", "crash", "500");

useVirtualTime();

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

function pool(room, refusal, ms = 500) {
  let busy = 0;
  return async (index) => {
    // Calls do not arrive in the order that they were sent.
    await sleep(1 + draw(index, Date.now()) * 20);
    if (busy === room) throw refusal;
    busy++;
    await sleep(ms);
    busy--;
  };
}

test.each([
  ["refuses", overload("503")],
  ["crashes", crash],
  ["has its gateway fail", new FailureError("agent", "unreachable", "502")],
])("an agent that %s beyond its room loses no case, and is kept busy", async (_, refusal) => {
  for (const room of [1, 2, 15, 50, 100]) {
    const run = await runAll(400, pool(room, refusal), { crashRetries: 2 });
    expect(run.errors, `room for ${room}`).toEqual([]);
    expect(run.endedAt, `room for ${room}`).toBeLessThan(Math.ceil(400 / room) * 520 * 1.5 + 2000);
  }
});

test("an agent with room for 4 and a bare 429 beyond finishes with few refusals", async () => {
  const run = await runAll(80, pool(4, rateLimit(), 50));
  expect(run.errors).toEqual([]);
  expect(run.attempts).toBeLessThan(200);
});

test.each([0.2, 0.5])("refusals of %d of all calls, at any load, do not bring the limit down", async (share) => {
  const call = async (index, seen) => {
    await sleep(2);
    if (draw(index, seen.attempts) < share) throw rateLimit();
    await sleep(5000);
  };
  const [tidy, untidy] = [await runAll(2000, () => sleep(5002)), await runAll(2000, call)];
  expect(untidy.errors).toEqual([]);
  expect(untidy.endedAt / tidy.endedAt).toBeLessThan(share === 0.2 ? 1.2 : 3);
});

test("a call that keeps crashing is tried at half the load, and then alone", async () => {
  const loads = [];
  const call = async (index, seen) => {
    await sleep(index === 7 ? 10 : 100 * (1 + index));
    if (index === 7 && loads.push(seen.inFlight)) throw crash;
  };
  const run = await runAll(40, call, { crashRetries: 2 });
  expect([run.errors, loads]).toEqual([[crash], [40, 20, 1]]);
});

test("one case that always crashes does not cost a small pool's other cases their care", async () => {
  const serve = pool(2, crash);
  const run = await runAll(100, (index) => (index === 0 ? Promise.reject(crash) : serve(index)), { crashRetries: 2 });
  expect(run.errors).toHaveLength(1);
});

test("an agent that always crashes is not played one case at a time", async () => {
  const run = await runAll(1000, () => sleep(5000).then(() => Promise.reject(crash)), { crashRetries: 2 });
  expect([run.errors.length, run.attempts]).toEqual([1000, 3000]);
  expect(run.endedAt).toBeLessThan(60 * 5000);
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
  ["names a delay", rateLimit("1")],
  ["names none", rateLimit()],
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
    if (used.get(minute) > 10) throw rateLimit();
    await sleep(500);
  });
  expect(run.errors).toEqual([]);
});

test.each([
  ["is always overloaded", () => Promise.reject(overload("503")), 90_000],
  ["always answers 429", () => Promise.reject(rateLimit()), 90_000],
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
