import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { repliesOf, scoresOf, summaryOf } from "../support/results.ts";
import { atLeast, rules, runScripted, steadyCases } from "./scripted.ts";

test("once trials are set, a clear pass takes one, as a clear failure always does", async () => {
  const pass = await runScripted({ a: [5], b: [5], c: [4] }, { config: atLeast(4), args: ["--max-trials", "5"] });
  const fail = await runScripted({ a: [2], b: [1], c: [3] }, { config: atLeast(4) });
  expect([pass.code, fail.code]).toEqual([0, 1]);
  expect([pass.asked, fail.asked]).toEqual([
    { a: 1, b: 1, c: 1 },
    { a: 1, b: 1, c: 1 },
  ]);
});

test("three scores of 0.7 meet a threshold of 0.7, and a hair less does not", async () => {
  const equal = await runScripted({ a: [0.7], b: [0.7], c: [0.7] }, { config: atLeast(0.7) });
  expect(equal.verdict).toBe("RESULT: PASS (quality 0.70 >= 0.70)");
  expect(summaryOf(equal.results, "quality").mean_score).toBe(0.7);
  const under = await runScripted({ a: [0.699999] }, { config: atLeast(0.7) });
  expect(under.verdict).toBe("RESULT: FAIL (quality 0.699999 < 0.700000)");
});

test("one unlucky reply is repeated away, and counts stay counts of cases", async () => {
  const script = { a: [1, 5, 5, 5, 5], b: [5], c: [5] };
  const once = await runScripted(script, { config: atLeast(4), args: ["--max-trials", "1"] });
  expect(once.verdict).toBe("RESULT: FAIL (quality 3.67 < 4.00)");

  const run = await runScripted(script, { config: atLeast(4) });
  expect(run.verdict).toBe("RESULT: PASS (quality 4.67 >= 4.00)");
  expect(run.asked).toEqual({ a: 4, b: 4, c: 4 });
  expect(summaryOf(run.results, "quality")).toMatchObject({ num_cases_total: 3, num_cases_valid: 3 });
  expect(scoresOf(run.results, "quality")).toEqual([4, 5, 5]);
  expect(repliesOf(run.results)).toEqual(["1", "5", "5"]);
  expect(run.results.gate.cases[0].trials.map((trial) => trial.scores.quality.score)).toEqual([1, 5, 5, 5]);
  expect(run.stdout).toMatch(/quality has a 95% interval of 3\.\d\d to 5\.\d\d after 4 trials/);
});

test("a call that is still close after the last trial follows the mean, and says so", async () => {
  const run = await runScripted(
    { a: [2, 5], b: [5, 2], c: [5] },
    { config: atLeast(4.1), gate: { trials: { max: 4 } } },
  );
  expect(run.verdict).toBe("RESULT: FAIL (quality 4.00 < 4.10)");
  expect(run.asked.a).toBe(4);
  expect(run.stdout).toContain("Close call: quality");
});

test("trials.min is always run, and max-trials beats it", async () => {
  const gate = { trials: { min: 3 } };
  expect((await runScripted({ a: [5] }, { config: atLeast(4), gate })).asked.a).toBe(3);
  expect((await runScripted({ a: [5] }, { config: atLeast(4), gate, args: ["--max-trials", "2"] })).asked.a).toBe(2);
});

test("an error in a later trial is an error, and ends the repeats", async () => {
  const run = await runScripted(
    { a: [5, "boom"], b: [2, 5], c: [5] },
    { config: atLeast(4), gate: { trials: { max: 5 } } },
  );
  expect(run.code).toBe(1);
  expect(run.verdict).toBe("RESULT: FAIL (quality: 1 case errored)");
  expect(run.asked.a).toBe(2);
  expect(scoresOf(run.results, "quality")).toEqual([null, 3.5, 5]);
});

test("min_case names the case that always fails, and tells it from the unsteady one", async () => {
  const script = { broken: [1], flaky: [1, 5, 5], ...steadyCases(8, 5) };
  const run = await runScripted(script, {
    config: atLeast(4),
    gate: { trials: { min: 3, max: 3 }, ...rules({ min_case: 3 }) },
  });
  expect(run.verdict).toBe("RESULT: FAIL (quality min_case 1.00 < 3.00)");
  expect(run.stdout).toContain("  quality: below min_case 3: case 0 (1.00)\n");
  expect(run.stdout).toMatch(/\(broken\).*always fail/);
  expect(run.stdout).toMatch(/\(flaky\).*unsteady/);
});

test.each([
  [{ min_case: 3 }, "RESULT: FAIL (quality min_case 1.00 < 3.00)"],
  [{ min_pass_rate: 1 }, "RESULT: FAIL (quality min_pass_rate 0.95 < 1.00)"],
])("a case that would break %o is repeated before it fails the run", async (rule, failure) => {
  const settings = { config: atLeast(4), gate: rules(rule) };
  const blip = await runScripted({ odd: [1, 5, 5, 5, 5], ...steadyCases(19, 5) }, settings);
  expect(blip.code).toBe(0);
  const broken = await runScripted({ odd: [1], ...steadyCases(19, 5) }, settings);
  expect([broken.verdict, broken.asked.odd]).toEqual([failure, 3]);
});

test("max_mean is a ceiling, and every missed rule is listed", async () => {
  const gate = rules({ max_mean: 10, min_pass_rate: 0.5 });
  expect((await runScripted({ a: [10], b: [4] }, { gate })).code).toBe(0);
  const run = await runScripted({ a: [30], b: [20] }, { gate });
  expect(run.verdict).toBe("RESULT: FAIL (quality max_mean 25.00 > 10.00; quality min_pass_rate 0.00 < 0.50)");
  expect(run.stdout).toMatch(
    /Failures:\n {2}quality: above max_mean 10: case 0 \(30\.00\), case 1 \(20\.00\); pass rate 0\.00 below min_pass_rate/,
  );
});

test("a score outside the declared scale is an error, and is not clamped", async () => {
  const run = await runScripted({ a: [99], b: [5] }, { config: atLeast(4), gate: rules({ scale: [1, 5] }) });
  expect(run.verdict).toBe("RESULT: FAIL (quality: 1 case errored)");
  expect(run.stdout).toContain("the score 99 is outside the scale 1 to 5");
});

test("the bar that a run without one suggests passes that agent and blocks a worse one", async () => {
  const script = { a: [5], b: [4], c: [5], d: [4] };
  const run = await runScripted(script);
  expect([run.code, run.verdict]).toEqual([0, "RESULT: NOT GATED (no thresholds set; scores were not checked)"]);
  const bar = Number(/^thresholds:\n {2}quality: ([\d.]+)/m.exec(run.stdout)[1]);
  expect((await runScripted(script, { config: atLeast(bar) })).code).toBe(0);
  expect((await runScripted({ ...script, a: [2] }, { config: atLeast(bar) })).code).toBe(1);
});

test("no bar is suggested that nothing could miss", async () => {
  const { stdout } = await runScripted({ a: [0], b: [0] });
  expect(stdout).toContain("  # quality scored 0.00, its lowest");
});

test("grade takes a fair trial of a run, not each case's worst", async () => {
  const { dir } = await runScripted({ a: [5, 1], b: [1, 5] }, { gate: { trials: { min: 2 } } });
  expect(scoresOf((await runCommand(dir, ["grade"])).results, "quality")).toEqual([5, 1]);
});
