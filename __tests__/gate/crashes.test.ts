import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkCrashes } from "../../src/gate/crashes.ts";
import { binomialTail } from "../../src/gate/statistics.ts";
import { CrashLog } from "../../src/results/journal/crash-log.ts";
import { draw } from "../support/untidy.ts";

/** Plays every case at once, tries crashes again at half the load, and then plays what the check asks for. */
function outcome(cases, chanceAt, seed) {
  const log = new CrashLog();
  let tries = 0;
  const crashesAt = (load, isFirst) => draw(seed, tries++) < chanceAt(load, isFirst);
  const play = (load, firstAt, isCalmReplay) => {
    const crashed = crashesAt(load, firstAt !== undefined);
    log.add({ load, firstAt, crashed, isCalmReplay });
    return crashed;
  };
  for (let index = 1; index <= cases; index++) if (play(cases, index) && play(Math.ceil(cases / 2))) play(1);
  const check = () => checkCrashes(log.withLimit(0.05));
  while (check().wants === "calm") play(check().calm.load, undefined, true);
  const attempts = Math.max(cases, 60);
  log.rush = { load: cases, attempts, crashes: Array.from({ length: attempts }).filter(() => crashesAt(cases)).length };
  return check().status;
}

const blocked = (cases, chanceAt) =>
  Array.from({ length: 200 }, (_, seed) => outcome(cases, chanceAt, seed)).filter((status) => status === "too-many")
    .length / 200;

test("an agent that crashes at any load is caught", () => {
  expect(blocked(30, () => 0.25)).toBeGreaterThan(0.9);
  expect(blocked(128, () => 0.15)).toBeGreaterThan(0.9);
});

test("so is one that crashes only on a case that it has not seen", () => {
  for (const share of [0.3, 1]) expect(blocked(30, (_, isFirst) => (isFirst ? share : 0))).toBeGreaterThan(0.9);
});

test.each([
  ["seldom", () => 0.01],
  ["beyond a room of 15", (load) => (load > 15 ? 0.5 : 0)],
  ["the more, the more cases run, as under a lock", (load) => (load - 1) / 400],
])("one that crashes %s is not", (_, chanceAt) => {
  for (const cases of [3, 30, 128]) expect(blocked(cases, chanceAt), `${cases} cases`).toBeLessThanOrEqual(0.02);
});

test.each([
  [0, 1, "open"],
  [0.05, 5, "within"],
  [0.05, 10, "open"],
  [1, 99, "within"],
])("with a limit of %d, %i crashes in 100 attempts at one load are %s", (max_error_rate, crashes, status) => {
  expect(
    checkCrashes({ max_error_rate, by_load: [{ load: 64, attempts: 100, crashes }], first_tries: [], calm_replays: [] })
      .status,
  ).toBe(status);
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
