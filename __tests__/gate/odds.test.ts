import * as fc from "fast-check";
import { expect, test } from "vitest";
import { oddsOfBreak, oddsOfFall } from "../../src/gate/evidence.ts";
import { mean } from "../../src/gate/statistics.ts";

const SEED = { seed: 24, numRuns: 200 };
const scores = (most) => fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: most });
const pairs = fc.array(fc.record({ before: scores(10), after: scores(5) }), { minLength: 1, maxLength: 6 });

/** Every way to deal the pile into a hand of this size and the rest. */
const dealsOf = (pile, size) =>
  Array.from({ length: 2 ** pile.length }, (_, bits) => ({
    before: pile.filter((_score, at) => !(bits & (1 << at))),
    after: pile.filter((_score, at) => bits & (1 << at)),
  })).filter(({ after }) => after.length === size);

test("when a change does nothing, the odds average exactly 1, which is what keeps false alarms rare", () => {
  const property = fc.property(scores(6), scores(3), (before, after) => {
    const odds = dealsOf([...before, ...after], after.length).map((deal) => oddsOfFall([deal]));
    expect(mean(odds)).toBeCloseTo(1, 9);
  });
  fc.assert(property, SEED);
});

test("the scale of the scores, their order and cases that never vary make no difference", () => {
  const property = fc.property(pairs, fc.integer({ min: 1, max: 1000 }), (given, factor) => {
    const moved = (list) => list.map((score) => score * factor - 7).reverse();
    const others = given.map(({ before, after }) => ({ before: moved(before), after: moved(after) }));
    expect(oddsOfFall([...others, { before: [3, 3], after: [3] }]) / oddsOfFall(given)).toBeCloseTo(1, 9);
  });
  fc.assert(property, SEED);
});

test("one wild score leaves the odds a number", () => {
  const usual = Array(200).fill({ before: [1, 2, 1], after: [2, 1] });
  for (const wild of [1e100, -1e100])
    expect(oddsOfFall([...usual, { before: [1, 1], after: [wild, 2] }])).toBeGreaterThan(0);
});

test("a case's odds are nearly the number of ways to place its failures, when all come after the change", () => {
  // There are 1,001 ways to choose 4 of 14.
  expect(oddsOfBreak({ passed: 10, of: 10 }, { passed: 0, of: 4 })).toBeCloseTo(841, -1);
  expect(oddsOfBreak({ passed: 0, of: 10 }, { passed: 0, of: 4 })).toBeCloseTo(1);
  expect(oddsOfBreak({ passed: 2, of: 10 }, { passed: 4, of: 4 })).toBeLessThan(0.01);
});
