import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rates, seeded, simulateRun, steady, suiteWithMean } from "../../bench/simulation.ts";
import { atLeast, interval, mean, noiseOfChange, noiseOfMean } from "../../src/gate/statistics.ts";

fc.configureGlobal({ seed: 7, numRuns: 300 });
const score = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
const trials = fc.array(score, { minLength: 2, maxLength: 5 });
const DEFAULT = { min: 1, max: 5 };

test("equal scores average to exactly themselves", async () => {
  await fc.assert(
    fc.property(score, fc.integer({ min: 1, max: 500 }), (value, count) => mean(Array(count).fill(value)) === value),
  );
});

test("a mean meets a bar exactly when it does in whole-number arithmetic", async () => {
  const thousandths = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(thousandths, fc.constantFrom(Math.floor, Math.ceil), (values, round) => {
      const total = values.reduce((a, b) => a + b);
      const bar = round(total / values.length);
      return atLeast(mean(values.map((value) => value / 1000)), bar / 1000) === total >= bar * values.length;
    }),
  );
});

test("the noise of a change is the same both ways, and no less than either run's own", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(trials, trials), { minLength: 1, maxLength: 10 }), (pairs) => {
      const { standardError } = noiseOfChange(pairs);
      expect(noiseOfChange(pairs.map(([a, b]) => [b, a])).standardError).toBeCloseTo(standardError, 12);
      for (const side of [0, 1])
        expect(noiseOfMean(pairs.map((pair) => pair[side])).standardError).toBeLessThanOrEqual(standardError + 1e-12);
    }),
  );
});

test("the 95% interval holds the true mean about 95% of the time", () => {
  const random = seeded(3);
  const held = Array.from({ length: 1000 }, () => {
    const cases = Array.from({ length: 8 }, (_, level) => [0, 0, 0].map(() => level + random() + random()));
    const [low, high] = interval(mean(cases.map(mean)), noiseOfMean(cases));
    return low <= 4.5 && 4.5 <= high;
  });
  expect(held.filter(Boolean).length).toBeGreaterThan(930);
  expect(held.filter(Boolean).length).toBeLessThan(970);
});

test("repeats remove four fifths of the false alarms of a single run", () => {
  const suite = suiteWithMean(4.3, steady(6, 5), 4);
  const random = seeded(4);
  const measure = (range) => rates(2000, () => simulateRun(suite, { threshold: 4 }, range, random).verdict);
  const gate = measure(DEFAULT);
  expect(gate.failed).toBeLessThan(measure({ min: 1, max: 1 }).failed / 5);
  expect(gate.trials).toBeLessThan(3.5);
});

test("a noisy agent is rarely a regression from itself, and a worse one nearly always is", () => {
  const good = suiteWithMean(4.6, steady(6, 5), 4);
  const worse = suiteWithMean(3.4, [...steady(4, 5), ...steady(2, 2)], 4);
  const random = seeded(5);
  const redShare = (after) =>
    rates(200, () => {
      const baseline = simulateRun(good, {}, DEFAULT, random).run;
      return simulateRun(after, { max_drop: 0.3 }, DEFAULT, random, baseline).verdict;
    }).failed;
  expect(redShare(good)).toBeLessThanOrEqual(0.05);
  expect(redShare(worse)).toBeGreaterThan(0.9);
});
