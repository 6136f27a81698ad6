import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "./support/command.ts";
import { copyProject, makeProject, REPO_ROOT } from "./support/project.ts";
import { readJson, repliesOf, scoresOf } from "./support/results.ts";

// These files were written by a release, and must open in every later one. Add to them; never write them again.
const stored = (name) => join(REPO_ROOT, "__tests__/fixtures/format-1", name);

test("shards of format 1 merge into the results that were stored from them", async () => {
  const merged = await runCommand(makeProject(), ["merge", stored("shard-1.json"), stored("shard-2.json")]);
  const then = readJson(stored("results.json"));
  expect(merged.results.eval_case_results).toEqual(then.eval_case_results);
  expect(merged.results.evaluation_dataset).toEqual(then.evaluation_dataset);
  expect(merged.results.gate.cases).toEqual(then.gate.cases);
  expect(then.gate.cases.map(({ trials }) => trials.length)).toEqual([2, 2, 2, 2, 2]);
});

test("traces of format 1 grade as they did, against results of format 1 as the baseline", async () => {
  const args = ["grade", "--traces", stored("traces.json"), "--baseline", stored("results.json")];
  const run = await runCommand(copyProject("examples/rule-based"), args);
  const then = readJson(stored("results.json"));
  expect(repliesOf(run.results)).toEqual(repliesOf(then));
  expect(scoresOf(run.results, "rouge_1")).toEqual(scoresOf(then, "rouge_1"));
  expect(run.results.gate.verdict.comparison).toMatchObject({ pairs: [0, 1, 2, 3, 4], weakened: [] });
  expect(run.results.gate.verdict.comparison.metrics[0]).toMatchObject({ change: 0, paired_cases: 5 });
});

test("a newer format is refused with the way out", async () => {
  const newer = readJson(stored("results.json"));
  newer.gate.format_version = 2;
  const run = await runCommand(makeProject({ "newer.json": newer }), ["compare", "newer.json", "newer.json"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining("Upgrade to read it")]);
});
