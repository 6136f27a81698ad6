import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  against,
  apart,
  beforeAndAfter,
  changeUnder,
  count,
  exactly,
  fixed,
  score,
  signed,
} from "../../src/report/numbers.ts";

const SEEDED = { seed: 7, numRuns: 2000 };
const scores = fc.oneof(
  fc.double({ min: -1e9, max: 1e9, noNaN: true }).filter((value) => !Object.is(value, -0)),
  // Exact halves, where rounding rules differ, and the near halves that decimals give.
  fc.integer({ min: -4000, max: 4000 }).map((n) => n / 32),
  fc.integer({ min: -9999, max: 9999 }).map((n) => n / 1000),
);

test("figures are rounded as Python rounds them, so they equal agents-cli's", async () => {
  const values = await fc.sample(scores, SEEDED);
  const program = "import json, sys; print(json.dumps([['%.2f' % v, '%.4f' % v] for v in json.load(sys.stdin)]))";
  const expected = JSON.parse(execFileSync("python3", ["-c", program], { input: JSON.stringify(values) }).toString());
  expect(values.map((value) => [fixed(value, 2), fixed(value, 4)])).toEqual(expected);
  expect([fixed(3.125, 2), fixed(3.375, 2)]).toEqual(["3.12", "3.38"]);
});

test("a miss never shows as two equal numbers, or in the wrong order", async () => {
  const property = fc.property(fc.integer({ min: 0, max: 500 }), fc.integer({ min: 0, max: 11 }), (cents, power) => {
    const [low, high] = apart(cents / 100 - 10 ** -power, cents / 100);
    return Number(low) < Number(high);
  });
  await fc.assert(property, SEEDED);
  expect(apart(3.996, 4)).toEqual(["3.996", "4.000"]);
});

test("a bar is shown exactly", async () => {
  await fc.assert(
    fc.property(scores, (value) => Number(exactly(value)) === value),
    SEEDED,
  );
  expect([4, 0.005].map(exactly)).toEqual(["4.00", "0.005"]);
});

test("a change has its sign, and is never minus zero", async () => {
  const property = fc.property(scores, (value) => {
    expect(signed(value)).toMatch(/^(?!-0\.0+$)[+-]\d+\.\d{2,}$/);
    expect(Math.abs(Number(signed(value)) - value)).toBeLessThan(0.00501);
  });
  await fc.assert(property, SEEDED);
  expect([-0.0023, 0.3 - (0.1 + 0.2), 0.25].map(signed)).toEqual(["-0.0023", "+0.00", "+0.25"]);
  expect(changeUnder({ max_drop: 0.3 }, -0.304)).toBe("-0.304");
});

test("a figure is on the same side of its bar as the value", async () => {
  const gaps = fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: 0, max: 9 }));
  const property = fc.property(fc.integer({ min: 1, max: 5000 }), fc.nat(5), gaps, (units, places, [steps, power]) => {
    const bar = Number(`${units}e-${places}`);
    const value = bar + steps * 10 ** -power * bar;
    expect(Math.sign(Number(against(value, [bar])) - Number(exactly(bar)))).toBe(Math.sign(steps));
    const [before, after] = beforeAndAfter({}, bar, value).map(Number);
    expect(Math.sign(after - before)).toBe(Math.sign(steps));
  });
  await fc.assert(property, SEEDED);
  expect([score(0.0011), against(3.996, [4]), against(3.5, [4]), against(0.1 + 0.2, [0.3])]).toEqual([
    "0.0011",
    "3.996",
    "3.50",
    "0.30",
  ]);
  expect(apart(0.0011, 0.0012)).toEqual(["0.0011", "0.0012"]);
});

test("counts are grouped by thousands", async () => {
  await fc.assert(
    fc.property(fc.maxSafeNat(), (value) => count(value) === value.toLocaleString("en-US")),
    SEEDED,
  );
});
