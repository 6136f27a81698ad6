import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { makeProject } from "../support/project.ts";
import { atLeast, runScripted } from "./scripted.ts";

const SCRIPT = { a: [5, 2], b: [4], c: [1, 3], d: [5], e: [2, 5] };
const SETTINGS = { config: atLeast(4), gate: { trials: { min: 2, max: 5 } } };

const shard = (part, script = SCRIPT, settings = SETTINGS) =>
  runScripted(script, { ...settings, args: ["--shard", part] });
const merge = (runs, ...flags) => runCommand(makeProject(), ["merge", ...runs.map((run) => run.resultsFile), ...flags]);

test("merged shards give the figures of one run fixed at trials.min", async () => {
  const parts = await Promise.all(["3/3", "1/3", "2/3"].map((part) => shard(part)));
  expect(parts.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(parts[1].asked).toEqual({ a: 2, b: 0, c: 0, d: 2, e: 0 });

  expect((await runCommand(parts[1].dir, ["grade"])).stderr).toContain("there are no traces");

  const whole = await runScripted(SCRIPT, { ...SETTINGS, args: ["--max-trials", "2"] });
  const merged = await merge(parts);
  expect([merged.code, merged.verdict]).toEqual([1, "RESULT: FAIL (quality 3.60 < 4.00)"]);
  expect(merged.results.eval_case_results).toEqual(whole.results.eval_case_results);
  expect(merged.results.gate.verdict).toEqual(whole.results.gate.verdict);
  expect((await merge(parts, "--fail-under", "quality=3")).code).toBe(0);
});

test("a missing, repeated or mismatched shard is an error", async () => {
  const [first, second, otherCases, otherBar, whole] = await Promise.all([
    shard("1/2"),
    shard("2/2"),
    shard("2/2", { ...SCRIPT, f: [5] }),
    shard("2/2", SCRIPT, { ...SETTINGS, config: atLeast(1) }),
    runScripted(SCRIPT),
  ]);
  const again = await shard("1/2");
  for (const [runs, message] of [
    [[first], "shard 2/2 is missing"],
    [[first, again, second], "shard 1/2 is repeated"],
    [[first, otherCases], "shard 2/2 is mismatched"],
    [[first, otherBar], "thresholds or rules"],
    [[first, second, whole], "not a shard's results file"],
  ]) {
    const merged = await merge(runs);
    expect([merged.code, merged.verdict]).toEqual([1, undefined]);
    expect(merged.stderr).toContain(message);
  }
});

test("a shard with no cases is fine, and an error in one shard fails the whole", async () => {
  const parts = await Promise.all(["1/3", "2/3", "3/3"].map((part) => shard(part, { a: [5], b: ["boom"] })));
  expect(parts.map(({ code }) => code)).toEqual([0, 1, 0]);
  expect((await merge(parts)).verdict).toBe("RESULT: FAIL (quality: 1 case errored)");
});

test.each([[["--report-only"]], [["--report-only", "true"]]])(
  "merge %j does not swallow the file after it",
  async (flag) => {
    const { dir, resultsFile } = await runScripted({ a: [1] }, { config: atLeast(4), args: ["--shard", "1/1"] });
    const run = await runCommand(dir, ["merge", ...flag, resultsFile]);
    expect([run.code, run.verdict]).toEqual([0, "RESULT: FAIL (quality 1.00 < 4.00)"]);
  },
);
