import { expect, test } from "vitest";
import { atLeast, rules, runScripted, steadyCases } from "./scripted.ts";

async function compared(before, after, options) {
  const { resultsFile } = await runScripted(before, { gate: { trials: { min: 5 } } });
  return runScripted(after, { ...options, args: ["--baseline", resultsFile] });
}

test.each([
  [4.5, "better overall"],
  [4.2, "no clear change overall"],
  [4, "worse overall"],
])("from 4.2 to %d is %s", async (score, trend) => {
  const run = await compared(steadyCases(10, 4.2), steadyCases(10, score), { config: atLeast(4) });
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining(`Against the base: ${trend}.`)]);
});

test.each([
  [120, "RESULT: PASS (quality max_increase 20% <= 25%)"],
  [130, "RESULT: FAIL (quality max_increase 30% > 25%)"],
  [50, "RESULT: PASS (quality max_increase -50% <= 25%)"],
])("from 100 to %d under max_increase: 25%%", async (score, verdict) => {
  const run = await compared(steadyCases(10, 100), steadyCases(10, score), { gate: rules({ max_increase: "25%" }) });
  expect(run.verdict).toBe(verdict);
});

test("a max_increase with no percent sign is refused, since 25 and 0.25 could each mean either", async () => {
  const run = await runScripted({ a: [1] }, { gate: rules({ max_increase: 25 }) });
  expect(run.stderr).toContain("must be a percentage, such as 25%");
});
