import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { DATASET, makeProject } from "../support/project.ts";
import { atLeast, METRIC, rules, runScripted, steadyCases } from "./scripted.ts";

const HEALTHY = { a: [5], b: [5], c: [5] };
const maxDrop = rules({ max_drop: 0.3 });

async function against(before, after, options = {}, baselineOptions = {}) {
  const baseline = await runScripted(before, { ids: options.ids, ...baselineOptions });
  const run = await runScripted(after, { ...options, args: ["--baseline", baseline.resultsFile] });
  const compare = (...flags) => runCommand(run.dir, ["compare", baseline.resultsFile, run.resultsFile, ...flags]);
  return { ...run, compare };
}

test("a steady drop in one case fails max_drop", async () => {
  const run = await against(HEALTHY, { ...HEALTHY, b: [2] }, { gate: maxDrop });
  expect(run.verdict).toBe("RESULT: FAIL (quality max_drop 1.00 > 0.30)");
  expect(run.stdout).toContain("drop of 1.00 above max_drop 0.3: case 1 (2.00)");
});

test("an unchanged agent passes max_drop in one trial", async () => {
  const run = await against(steadyCases(9, 5), steadyCases(9, 5), { gate: maxDrop });
  expect([run.verdict, run.asked.steady0]).toEqual(["RESULT: PASS (quality max_drop 0.00 <= 0.30)", 1]);
});

test("a drop that the baseline's own noise explains does not fail", async () => {
  const noisy = { a: [1, 5, 5], b: [5, 1, 5], c: [5, 5, 1] };
  const run = await against(noisy, { a: [3], b: [3], c: [3] }, { gate: maxDrop }, { gate: { trials: { min: 3 } } });
  expect(run.verdict).toBe("RESULT: PASS (quality max_drop 0.67 > 0.30 but within the noise)");
  expect(run.stdout).toContain("Against the base: no clear change overall.");
});

test("where lower is better, a rise is the drop", async () => {
  const gate = rules({ max_mean: 100, max_drop: 5 });
  expect((await against({ a: [20], b: [20] }, { a: [40], b: [40] }, { gate })).verdict).toBe(
    "RESULT: FAIL (quality max_drop 20.00 > 5.00)",
  );
  expect((await against({ a: [40], b: [40] }, { a: [20], b: [20] }, { gate })).code).toBe(0);
});

test("max_drop with no way to know the base is an error that names the fix, whatever other bar is met", async () => {
  const run = await runScripted(HEALTHY, { gate: maxDrop, config: atLeast(4) });
  expect([run.code, run.results.gate.result]).toEqual([1, "error"]);
  expect(run.verdict).toMatch(/^RESULT: FAIL \(quality max_drop not checked: there is no baseline.*Set baseline-url/);
});

test("a max_drop that the scale cannot reach is refused", async () => {
  const run = await runScripted(HEALTHY, { gate: rules({ scale: [1, 5], max_drop: 10 }) });
  expect([run.code, run.asked.a]).toEqual([1, 0]);
  expect(run.stderr).toContain("scores from 1 to 5, so a max_drop of 10 decides nothing");
});

test.each([
  ["a comment", `// A comment.\n${METRIC}`, 3, "RESULT: FAIL (quality max_drop 2.00 > 0.30)"],
  [
    "another scale",
    METRIC.replace("Number(text)", "Number(text) / 5"),
    5,
    "RESULT: PASS (quality max_drop 0.00 <= 0.30)",
  ],
])("when the metric's file gets %s, the baseline's replies are scored again", async (_, source, score, verdict) => {
  const files = { "tests/eval/quality.mjs": source };
  const run = await against(HEALTHY, { a: [score], b: [score], c: [score] }, { gate: maxDrop, files });
  expect(run.verdict).toBe(verdict);
  expect(run.stdout).toContain("scored again");
});

test("a baseline with one error in thirty serves for the other cases", async () => {
  const before = { ...steadyCases(29, 5), odd: ["boom"] };
  const run = await against(before, { ...steadyCases(29, 3), odd: [5] }, { gate: maxDrop });
  expect(run.verdict).toBe("RESULT: FAIL (quality max_drop 2.00 > 0.30)");
  expect(run.results.gate.verdict.comparison.metrics[0].paired_cases).toBe(29);
});

test("cases whose ids were renamed pair by content", async () => {
  const renamed = Object.keys(steadyCases(30, 3)).map((prompt, at) => ({
    eval_case_id: at === 0 ? prompt : `new${at}`,
    prompt,
  }));
  const after = { ...steadyCases(30, 3), steady0: [5] };
  const run = await against(steadyCases(30, 5), after, { gate: maxDrop, files: { [DATASET]: renamed } });
  expect([run.code, run.results.gate.verdict.weakened]).toEqual([1, []]);
  expect(run.results.gate.verdict.comparison.metrics[0].paired_cases).toBe(30);
});

test("no case is called worse for its latency", async () => {
  const config = { metrics_to_run: ["quality", "latency_ms"], ...atLeast(4) };
  const options = { config, gate: { max_broken: 0, rules: { latency_ms: { max_mean: 60_000 } } } };
  const run = await against(steadyCases(40, 5), steadyCases(40, 5), options, options);
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining("Cases: 0 worse, 0 better")]);
});

test("a drop with no noise to measure it against is not called a pass", async () => {
  const once = { gate: { trials: { max: 1 } } };
  const run = await against({ a: [5] }, { a: [1] }, { gate: { ...maxDrop, ...once.gate } }, once);
  expect(run.verdict).toContain("FAIL (quality max_drop not checked");
  expect((await against({ a: [5] }, { a: [1] }, { gate: maxDrop })).results.gate.result).toBe("fail");
});

test("a case that was rewritten under its id is named", async () => {
  const files = { [DATASET]: [{ eval_case_id: "hard", prompt: "easy" }] };
  const run = await against({ hard: [1] }, { easy: [5] }, { files });
  expect(run.stdout).toContain("The prompt or reference changed since the baseline in case 0 (hard).");
});

test("a baseline that is missing is refused before the agent is asked", async () => {
  const run = await runScripted(HEALTHY, { args: ["--baseline", "gone.json"] });
  expect([run.code, run.asked.a]).toEqual([1, 0]);
  expect(run.stderr).toContain("gone.json: there is no such file");
});

test("changes that weaken the gate come first in the report", async () => {
  const strict = {
    config: { metrics_to_run: ["quality", "latency_ms"], ...atLeast(4.5) },
    gate: rules({ min_case: 3 }),
  };
  const run = await against(HEALTHY, { a: [5], b: [5] }, { config: atLeast(4) }, strict);
  expect(
    run.stdout
      .split("\n")
      .slice(0, 4)
      .map((line) => line.replace("This change weakens the gate: ", "")),
  ).toEqual([
    "quality: the threshold was lowered from 4.5 to 4",
    "quality: the min_case of 3 was removed",
    "latency_ms: the metric was dropped",
    "1 case deleted: c",
  ]);
});

test.each([
  ["id", true],
  ["content", false],
])("compare pairs reordered cases by %s", async (_, ids) => {
  const run = await against({ a: [5], b: [2], gone: [4], c: [3] }, { c: [3], fresh: [1], b: [4], a: [1] }, { ids });
  const json = JSON.parse((await run.compare("--json")).stdout);
  expect(json.metrics[0]).toMatchObject({
    paired_cases: 3,
    change: expect.closeTo(-2 / 3),
    worse: [{ prompt: "a", before: 5, after: 1, reply_before: "5", reply_after: "1" }],
    better: [{ prompt: "b", before: 2, after: 4 }],
  });
  expect([json.added, json.removed]).toMatchObject([[{ prompt: "fresh" }], [{ prompt: "gone" }]]);

  const table = await run.compare();
  expect(table.code).toBe(0);
  expect(table.stdout).toMatch(/quality +3\.33 +2\.67 +-0\.67 +-8\.26 to \+6\.92 +3 +within the noise/);
  expect(table.stdout).toMatch(
    /Worse on quality \(1\):\n {2}case 3.*: 5\.00 -> 1\.00\n.*prompt: a\n.*before: 5\n.*after: {2}1/,
  );
});

test("compare groups the worse cases by what they do differently, and quotes a typical reply with its own score", async () => {
  const run = await against({ a: [5, 5, 1], b: [5] }, { a: [2], b: [2] }, {}, { gate: { trials: { min: 3, max: 3 } } });
  const { stdout } = await run.compare();
  expect(stdout).toContain("  2 cases give another reply: case 1 (b), case 0 (a)");
  expect(stdout).toMatch(/3\.67 -> 2\.00\n.*\n.*before: 5 \(scored 5\.00\)/);
  expect(JSON.parse((await run.compare("--json")).stdout)).toMatchObject({
    setup: [],
    differences: [{ kind: "reply", cases: [{ id: "b", turn: 0, before: "5", after: "2" }, { id: "a" }] }],
  });
});

test("with max_drop as the only bar, the largest drop is listed first", async () => {
  const run = await against({ a: [5], b: [3], c: [5] }, { a: [4], b: [1], c: [2] }, { gate: maxDrop });
  expect(run.stdout).toMatch(/Cases to look at:\n {2}case 2 .*\n {2}case 1 .*\n {2}case 0 /);
});

test.each([
  [0.0011, { gate: rules({ max_mean: 0.0012 }) }, "PASS (quality max_mean 0.0011 <= 0.0012)"],
  [3.996, { config: atLeast(4) }, "FAIL (quality 3.996 < 4.000)"],
])("a score of %d is shown with the digits that explain the verdict", async (score, options, line) => {
  const run = await against({ a: [score + 0.0023] }, { a: [score] }, options);
  expect(run.verdict).toBe(`RESULT: ${line}`);
  expect(run.stdout).toContain("change -0.0023");
});

test("results from agents-cli serve as a baseline", async () => {
  const said = (role, text) => ({ role, parts: [{ text, thought: null, function_call: null }] });
  const dir = makeProject({
    "theirs.json": {
      eval_case_results: ["a", "b"].map((_, index) => ({
        eval_case_index: index,
        response_candidate_results: [
          { metric_results: { quality: { score: 5, explanation: null, error_message: null } } },
        ],
      })),
      summary_metrics: [{ metric_name: "quality" }],
      evaluation_dataset: [
        {
          eval_cases: ["a", "b"].map((text) => ({
            eval_case_id: null,
            prompt: said("user", text),
            responses: [{ response: said("model", "5") }],
          })),
        },
      ],
    },
  });
  const run = await runScripted(
    { b: [2], a: [2] },
    { ids: false, gate: maxDrop, args: ["--baseline", join(dir, "theirs.json")] },
  );
  expect(run.verdict).toBe("RESULT: FAIL (quality max_drop 3.00 > 0.30)");
});
