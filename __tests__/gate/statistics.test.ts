import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rates, seeded, simulateRun } from "../../bench/simulation.ts";
import { chancesOf, coin, steady, suiteWithMean } from "../../bench/suites.ts";
import { atLeast, interval, intervalOfMean, mean, noiseOfChange, noiseOfMean } from "../../src/gate/statistics.ts";

fc.configureGlobal({ seed: 7, numRuns: 300 });
const score = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
const trials = fc.array(score, { minLength: 2, maxLength: 5 });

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

test("the interval that is shown holds the mean, stays inside the scale and is never a point", async () => {
  const cases = fc.array(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 }), { minLength: 1 });
  await fc.assert(
    fc.property(cases, (scores) => {
      const [low, high] = intervalOfMean(scores, noiseOfMean(scores), [1, 5]);
      const centre = mean(scores.map(mean));
      return 1 <= low && low <= centre && centre <= high && high <= 5 && low < high;
    }),
  );
});

test("repeats remove four fifths of the false alarms of a single run", () => {
  const situation = { change: suiteWithMean(4.3, steady(6, 5), 4), bars: { threshold: 4 } };
  const gate = rates(1500, 4, () => situation);
  expect(gate.blocked).toBeLessThan(rates(1500, 4, () => ({ ...situation, trials: { max: 1 } })).blocked / 5);
  expect(gate.attempts).toBeLessThan(3.5);
});

test("a noisy agent is rarely a regression from itself, and a worse one nearly always is", () => {
  const good = suiteWithMean(4.6, steady(6, 5), 4);
  const worse = suiteWithMean(3.4, [...steady(4, 5), ...steady(2, 2)], 4);
  const blocked = (change) =>
    rates(200, 5, () => ({ change, bars: { max_drop: 0.3 }, history: { agent: good, scores: 3 } })).blocked;
  expect(blocked(good)).toBeLessThanOrEqual(0.05);
  expect(blocked(worse)).toBeGreaterThan(0.9);
});

test.each([
  ["a history", 10, 1.3],
  ["the base run live", 0, 1.8],
])("with %s, one broken case of forty is nearly always caught, and none nearly never", (_, scores, attempts) => {
  const withBroken = (broken) =>
    rates(150, 6, (random) => {
      const base = chancesOf("usual", 40, random).map((chance) => coin(chance));
      const change = base.map((dice, at) => (at < broken ? coin(0.05) : dice));
      const history = scores && { agent: base, scores };
      return { change, base, bars: { threshold: 4 }, maxBroken: 0, history, hasWitness: !history };
    });
  const [unchanged, broken] = [withBroken(0), withBroken(1)];
  expect(unchanged.blocked).toBeLessThan(0.04);
  expect(broken.blocked).toBeGreaterThan(0.88);
  expect(broken.attempts).toBeLessThan(attempts);
});

test("repeating the suspects does not lift the mean", () => {
  const agent = Array(30).fill(coin(0.85));
  const random = seeded(8);
  const situation = {
    change: agent,
    base: agent,
    bars: { threshold: 3 },
    maxBroken: 0,
    history: { agent, scores: 10 },
  };
  const means = Array.from({ length: 300 }, () => simulateRun(situation, random).verdict.metrics[0].mean_score);
  expect(Math.abs(mean(means) - 4.55)).toBeLessThan(0.03);
});
