import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { askPython } from "./components.ts";

/** Runs a suite whose scores are given, a row for each case and a column for each trial. */
async function runScores(scores: number[][], ...flags: string[]) {
  const left = structuredClone(scores);
  await using agent = await startJsonAgent((prompt) => String(left[Number(prompt)].shift()));
  const trials = scores[0].length;
  const project = makeProject({
    [CONFIG]: {
      metrics_to_run: ["score"],
      custom_metrics: [{ name: "score", custom_function_file: "score.mjs" }],
      gate: { agent: agent.config, trials: { min: trials, max: trials }, rules: { score: { scale: [-100, 100] } } },
    },
    [DATASET]: { eval_cases: scores.map((_, index) => ({ prompt: String(index) })) },
    "tests/eval/score.mjs": "export const evaluate = (instance) => Number(instance.response.parts[0].text);",
  });
  const run = await runCommand(project, ["run", ...flags]);
  expect(run.code, run.output).toBe(0);
  return { file: run.resultsFile, ...run.results.gate.verdict };
}

async function pairedInterval(before: number[][], after: number[][]) {
  const { comparison } = await runScores(after, "--baseline", (await runScores(before)).file);
  return comparison.metrics[0].interval;
}

async function scipy(given: object, source: string) {
  const program = `import numpy as np\nfrom scipy import stats\n${source}\nprint(json.dumps([low, high]))`;
  return (await askPython(program, given)).map((end) => expect.closeTo(end, 9));
}

/** Irregular scores from 1 to 5, the same in every run. */
const table = (cases: number, trials: number, seed: number) =>
  Array.from({ length: cases }, (_, row) =>
    Array.from(
      { length: trials },
      (_, column) => Math.round(30 + 20 * Math.sin(seed + row ** 2 + 7 * column ** 2)) / 10,
    ),
  );

test.each([2, 3, 10, 100])("one trial of %i cases gives scipy's one-sample interval", async (cases) => {
  const scores = table(cases, 1, 1);
  const expected = await scipy(scores, "low, high = stats.ttest_1samp(np.ravel(given), 0).confidence_interval()");

  expect((await runScores(scores)).metrics[0].interval).toEqual(expected);
});

test.each([
  [1, 5],
  [3, 2],
  [10, 4],
])("a table of %i by %i scores gives the interval of the pooled spread within cases", async (cases, trials) => {
  const scores = table(cases, trials, 2);
  const expected = await scipy(
    scores,
    `scores = np.array(given)
freedom = scores.size - len(scores)
pooled = ((scores - scores.mean(axis=1, keepdims=True)) ** 2).sum() / freedom
low, high = stats.t.interval(0.95, freedom, scores.mean(), np.sqrt(pooled / scores.size))`,
  );

  expect((await runScores(scores)).metrics[0].interval).toEqual(expected);
});

test("the change between two runs of one trial has scipy's paired interval", async () => {
  const [before, after] = [table(12, 1, 3), table(12, 1, 4)];
  const expected = await scipy(
    { before, after },
    'low, high = stats.ttest_rel(np.ravel(given["after"]), np.ravel(given["before"])).confidence_interval()',
  );

  expect(await pairedInterval(before, after)).toEqual(expected);
});

test("the change in one case that was repeated has scipy's Welch interval", async () => {
  const [before, after] = [table(1, 3, 5), table(1, 5, 6)];
  const expected = await scipy(
    { before, after },
    'low, high = stats.ttest_ind(given["after"][0], given["before"][0], equal_var=False).confidence_interval()',
  );

  expect(await pairedInterval(before, after)).toEqual(expected);
});

test("the change in several repeated cases has Welch and Satterthwaite's interval", async () => {
  const [before, after] = [table(6, 3, 7), table(6, 4, 8)];
  const expected = await scipy(
    { before, after },
    `groups = given["before"] + given["after"]
shares = np.array([(stats.sem(group) / len(given["after"])) ** 2 for group in groups])
freedom = shares.sum() ** 2 / (shares ** 2 / [len(group) - 1 for group in groups]).sum()
low, high = stats.t.interval(0.95, freedom, np.mean(given["after"]) - np.mean(given["before"]), np.sqrt(shares.sum()))`,
  );

  expect(await pairedInterval(before, after)).toEqual(expected);
});
