import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { binomialTail } from "../../src/gate/statistics.ts";
import { outcomeOf, play } from "./stumbling.ts";

const share = (chance) => () => chance;
const NEVER = share(0);
const QUARTER = share(0.25);
const TWO_CASES = (index) => (index < 2 ? 0.5 : 0);
const withRoom = (room) => (_, load) => (load > room ? 0.5 : 0);

describe("of 40 cases", () => {
  const outcome = (scene) => outcomeOf({ cases: 40, ...scene }, 150);

  test.each([
    ["a quarter of attempts, where main has none", { change: QUARTER, main: NEVER, base: NEVER }, 0.93],
    ["the same, where the base cannot be played", { change: QUARTER, main: NEVER }, 0.93],
    ["the same, with nothing to compare with", { change: QUARTER }, 0.93],
    ["the same, against a base that is trusted", { change: QUARTER, base: NEVER, trust: "yes" }, 0.9],
    ["the same, where the base has caught them from the change", { change: QUARTER, main: NEVER, base: QUARTER }, 0.93],
    ["the same, where main stumbles only under load", { change: QUARTER, main: withRoom(15), base: withRoom(15) }, 0.9],
    ["half, where main has a tenth", { change: share(0.5), main: share(0.1), base: share(0.1) }, 0.9],
    // In a quarter of runs, neither stumbles at all.
    ["two cases every other time", { change: TWO_CASES, main: NEVER, base: NEVER }, 0.65],
  ])("stumbles are red in %s", (_, scene, least) => {
    expect(outcome(scene).red).toBeGreaterThanOrEqual(least);
  });

  test.each([
    ["1% of attempts", { change: share(0.01) }, 3],
    ["as many as max_error_rate allows", { change: share(0.05) }, 16],
    ["half of those beyond a room of 15", { change: withRoom(15) }, 20],
    ["half of those beyond a room of 2", { change: withRoom(2) }, 25],
    ["more, the more cases run, as under a lock", { change: (_, load) => (load - 1) / 400 }, 25],
    ["a quarter, as on main", { change: QUARTER, main: QUARTER, base: QUARTER }, 35],
    ["a quarter, as on main, where the base cannot be played", { change: QUARTER, main: QUARTER }, 20],
    ["a quarter, as on a base that is trusted", { change: QUARTER, base: QUARTER, trust: "yes" }, 35],
    ["a quarter, in the model's bad hour", { change: QUARTER, base: QUARTER, main: NEVER, kind: "model" }, 35],
    ["the same, where the base cannot be played", { change: QUARTER, main: NEVER, kind: "model" }, 0],
    ["two cases, as on main", { change: TWO_CASES, main: TWO_CASES, base: TWO_CASES, runsOfMain: 8 }, 20],
    ["a quarter, under a higher limit", { change: QUARTER, limit: 0.5 }, 70],
  ])("stumbles are seldom red, and cost few repeats, in %s", (_, scene, mostRepeats) => {
    const { red, repeats } = outcome(scene);
    expect(red).toBeLessThanOrEqual(0.03);
    expect(repeats).toBeLessThanOrEqual(mostRepeats);
  });
});

const once = (wanted) => {
  const seen = new Set();
  return (index) => Number(wanted(index) && seen.size < seen.add(index).size);
};

test.each([
  [0, "too-many"],
  [0.05, "within"],
  [1, "within"],
])("under a limit of %d, one stumble that never comes again is %s", (limit, status) => {
  expect(play({ cases: 40, change: once((index) => index === 0), limit }, 1).status).toBe(status);
});

test("a case that main is known to stumble on does not hide a new one", () => {
  const known = (index) => (index === 0 ? 0.9 : 0);
  const change = (index) => known(index) || (index === 1 ? 0.7 : 0);
  expect(outcomeOf({ cases: 100, change, main: known, base: known, runsOfMain: 3 }, 100).red).toBeGreaterThan(0.6);
});

test("a base that gets through no try excuses nothing", () => {
  expect(outcomeOf({ cases: 40, change: share(0.5), base: share(1), trust: "yes" }, 50).red).toBe(1);
});

test("the binomial tail agrees with counting", async () => {
  const property = fc.property(
    fc.nat(10),
    fc.nat(11),
    fc.double({ min: 0.01, max: 0.99, noNaN: true }),
    (tries, least, chance) => {
      const hits = Array.from({ length: 2 ** tries }, (_, bits) => bits.toString(2).replaceAll("0", "").length);
      const counted = hits.reduce((sum, k) => sum + (k >= least ? chance ** k * (1 - chance) ** (tries - k) : 0), 0);
      expect(binomialTail(Math.min(least, tries + 1), tries, chance)).toBeCloseTo(counted, 10);
    },
  );
  await fc.assert(property, { seed: 20_270_102 });
  // As scipy gives it.
  expect(binomialTail(5100, 100_000, 0.05)).toBeCloseTo(0.0747, 3);
});
