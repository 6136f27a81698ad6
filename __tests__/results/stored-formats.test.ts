import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startJudge } from "../metrics/literal-judge.ts";
import { runAction } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { runCommand } from "../support/command.ts";
import { echoProject } from "../support/echo-project.ts";
import { pullRequestEvent } from "../support/github.ts";
import { runProcess } from "../support/process.ts";
import { copyProject, makeProject, REPO_ROOT, tempDir } from "../support/project.ts";
import { casesOf, readJson, repliesOf, scoresOf } from "../support/results.ts";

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

// These have several metrics, trials and turns, seeded history, state, tool calls, cases with no id, and errors.
const mixed = (name) => stored(`mixed/${name}`);
const mixedProject = () => copyProject(mixed("project"));

test("shards with errors merge into all that was stored from them", async () => {
  const { results } = await runCommand(mixedProject(), ["merge", mixed("shard-1.json"), mixed("shard-2.json")]);
  const then = readJson(mixed("merged.json"));
  const when = { created_at: results.gate.created_at };
  expect(results).toEqual({
    ...then,
    metadata: { ...then.metadata, creation_timestamp: when.created_at },
    gate: { ...then.gate, ...when, verdict: results.gate.verdict },
  });
  expect(results.gate.verdict.metrics.map(({ errored }) => errored)).toEqual(Array(7).fill([2]));
});

test("traces of conversations are graded whole", async () => {
  await using gemini = await startJudge();
  const { results } = await runCommand(mixedProject(), ["grade", "--traces", mixed("traces.json")], gemini.env);
  const firstScores = ({ gate }) => gate.cases.map(({ key, trials }) => [key, trials[0].scores]);
  expect(casesOf(results)).toEqual(readJson(mixed("traces.json")).eval_cases);
  expect(firstScores(results)).toEqual(firstScores(readJson(mixed("baseline.json"))));
});

test("a baseline in the Actions cache is found, and every case and metric is compared with it", async () => {
  await using gemini = await startJudge();
  await using cache = await startActionsCache();
  const key = readFileSync(mixed("baseline-key.txt"), "utf8").trim();
  const folder = `.agent-eval-gate-cache/${/baseline-\w+/.exec(key)[0]}`;
  const then = makeProject({ [`${folder}/baseline`]: readFileSync(mixed("baseline.json")) });
  const save = `const { saveCache } = await import(${JSON.stringify(import.meta.resolve("@actions/cache"))});
    await saveCache([process.argv[1]], process.argv[2]);`;
  const env = { ...cache.env, RUNNER_TEMP: tempDir() };
  await runProcess(process.execPath, ["--input-type=module", "-e", save, folder, key], { cwd: then, env });

  const run = await runAction(
    mixedProject(),
    { comment: "false" },
    { env: { ...gemini.env, ...cache.env }, event: pullRequestEvent() },
  );
  const { comparison } = run.results.gate.verdict;
  expect(comparison).toMatchObject({ pairs: [0, 1, 2, 3], rewritten: [], weakened: [] });
  expect(comparison.metrics).toEqual(Array(7).fill(expect.objectContaining({ change: 0, paired_cases: 4 })));
});

// In 1.0.0 `quarantine`, `assert` and `skip_metrics` were the user's own fields. Both releases let `forbid` by.
test.for([
  ["1.0.0", "RESULT: FAIL (exact_match 0.50 < 1.00)", []],
  ["fe04622", "RESULT: PASS (exact_match 1.00 >= 1.00; assertions min_case 1.00 >= 1.00)", ["14 days"]],
])("the fields in files of %s mean what they meant there", async ([release, verdict, reasons]) => {
  const [traces, results] = ["traces", "results"].map((kind) => stored(`own-fields/${kind}-${release}.json`));
  const run = await runCommand(echoProject(), ["grade", "--traces", traces, "--baseline", results]);
  expect(run.verdict, run.output).toBe(verdict);
  expect(casesOf(run.results)).toEqual(readJson(traces).eval_cases);
  const { comparison, quarantined = [] } = run.results.gate.verdict;
  expect(quarantined.map(({ reason }) => reason)).toEqual(reasons);
  expect(comparison).toMatchObject({ rewritten: [], weakened: [] });
  expect(comparison.metrics[0].change).toBe(0);
});

test("a newer format is refused with the way out", async () => {
  const newer = readJson(stored("results.json"));
  newer.gate.format_version = 2;
  const run = await runCommand(makeProject({ "newer.json": newer }), ["compare", "newer.json", "newer.json"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining("Upgrade to read it")]);
});
