import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { host } from "../action/hosted.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { CONFIG, makeProject, writeFiles } from "../support/project.ts";
import { configWith, makeRepository, scoringProject } from "../support/repository.ts";
import { scoresOf } from "../support/results.ts";

/** Says the score that `model.json` has for the prompt. It gives up early on a case that it fails. */
const AGENT = `import { readFileSync } from "node:fs";
const { model, scores = {}, tokens = 1000, helper } = JSON.parse(readFileSync(new URL("model.json", import.meta.url), "utf8"));
export default ({ prompt }) => {
  const score = scores[prompt] ?? 5;
  const input_tokens = score === 2 ? 90 : tokens;
  return { text: String(score), toolCalls: [], usage: { model: (prompt === "c0" && helper) || model, input_tokens, output_tokens: input_tokens / 10 } };
};`;

const project = (model, gate = {}) => scoringProject(gate, { "agent.mjs": AGENT, "model.json": model });

/** The table's rows in a log, by their first cell. */
function rowsOf({ output }) {
  const lines = /^The model changed:\n.*\n((?: {2}.*\n)+)/m.exec(output)?.[1].trim().split("\n");
  return lines && Object.fromEntries(lines.map((line) => line.trim().split(/ {2,}/)).map(([a, ...rest]) => [a, rest]));
}

async function change(before, after, { gate = {}, args = [] } = {}) {
  const dir = makeRepository(project(before, gate));
  writeFiles(dir, { "model.json": after });
  return runCommand(dir, ["run", "--against", "main", ...args]);
}

describe("when the model changes", () => {
  test("the summary, the log and the page lead with both sides", async () => {
    await using hosted = await host(makeRepository(project({ model: "gpt-4o", scores: { c1: 1 } })));
    await hosted.run(hosted.push());
    const run = await hosted.run(hosted.pull({ "model.json": { model: "gpt-4o-mini", scores: { c0: 1 } } }));
    const text = run.summary;
    expect(text).toContain("| Model | gpt-4o | gpt-4o-mini |  |\n| quality | 4.67 | 4.67 | +0.00");
    expect(text).toContain("| Cases fixed |  | ✅ 1 | c1 |\n| Cases broken |  | ❌ 1 | c0 |");
    expect(text).toContain("| Dollars a case | &#36;0.0035 | &#36;0.00021 | 94% less |\n| Latency | ");
    expect(text.indexOf("| Model |")).toBeLessThan(text.indexOf("| Metric |"));
    expect(rowsOf(run)["Dollars a case"]).toEqual(["$0.0035", "$0.00021", "94% less"]);
    const page = readFileSync(run.outputs["results-file"].replace(/json$/, "html"), "utf8");
    expect(page).toMatch(/aria-label="Both sides".*gpt-4o-mini.*94% less.*aria-label="Metrics"/s);
  });

  test("with no history, the suspects alone give no figure for the base", async () => {
    const run = await change({ model: "gpt-4o" }, { model: "gpt-4.1", tokens: 3000, scores: { c0: 2 } });
    expect(rowsOf(run)).toMatchObject({
      Model: ["gpt-4o", "gpt-4.1"],
      quality: ["unknown", "4.75"],
      "Cases fixed": ["unknown"],
      "Cases broken": ["1", "c0"],
      "Dollars a case": ["unknown", "$0.0077"],
    });
    expect(run.output).toContain("With max_drop on a metric, it plays them all.");
    expect(run.output).not.toContain("tokens a case");
  });

  test("max_drop plays the whole base, which gives them all", async () => {
    const args = ["--max-drop", "quality=0"];
    const run = await change({ model: "gpt-4o" }, { model: "gpt-4.1", tokens: 3000 }, { args });
    expect(rowsOf(run)["Dollars a case"]).toEqual(["$0.0035", "$0.0084", "2.4 times as much"]);
    expect(rowsOf(run).quality.slice(0, 2)).toEqual(["5.00", "5.00"]);
    expect(run.output).toContain("The agent uses 3,300 tokens a case, 200% more than the base.");
  });

  test("a model with no price is compared by its tokens", async () => {
    const run = await change(
      { model: "gpt-4o" },
      { model: "ours", tokens: 500 },
      { args: ["--max-drop", "quality=0"] },
    );
    expect(rowsOf(run)).toMatchObject({
      "Dollars a case": ["$0.0035", "unknown"],
      "Tokens a case": ["1,100", "550", "50% less"],
    });
    expect(run.output).toContain("No price is known for ours.");
  });
});

describe("no table is shown", () => {
  test("for a broken case that went to another of the agent's models", async () => {
    const run = await change({ model: "gpt-4o" }, { model: "gpt-4o", helper: "gpt-4.1", scores: { c0: 2 } });
    expect(run.verdict).toContain("1 case broken");
    expect(rowsOf(run)).toBeUndefined();
  });

  test("where only the history is of another model, and the base has moved on", async () => {
    const dir = makeProject(project({ model: "gpt-4o" }));
    const { resultsFile } = await runCommand(dir, ["run"]);
    const args = ["--baseline", resultsFile];
    const run = await change({ model: "gpt-4.1" }, { model: "gpt-4.1", scores: { c0: 2 } }, { args });
    expect(run.verdict).toContain("1 case broken");
    expect(rowsOf(run)).toBeUndefined();
  });
});

test("three times the tokens, with no history, is not told from the suspects alone", async () => {
  const run = await change({ model: "gpt-4o" }, { model: "gpt-4o", tokens: 3000, scores: { c0: 2 } });
  expect(run.verdict).toContain("1 case broken");
  expect(run.output).not.toContain("tokens a case");
});

describe("cost_usd", () => {
  const costing = (model, max_mean = 0.003) =>
    makeProject({
      ...project(model),
      [CONFIG]: configWith({ rules: { cost_usd: { max_mean } } }, { metrics_to_run: ["quality", "cost_usd"] }),
    });

  test("is the list price of an attempt's tokens, and max_mean caps it", async () => {
    const run = await spawnCommand(costing({ model: "gpt-4o" }), ["run"]);
    expect(scoresOf(run.results, "cost_usd")[0]).toBeCloseTo((1000 * 2.5 + 100 * 10) / 1e6, 9);
    expect(run.verdict).toMatch(/FAIL.*cost_usd.*0\.0035/);
    expect((await runCommand(costing({ model: "gpt-4o-mini" }), ["run"])).code).toBe(0);
  });

  test.each([
    [{ model: "ours" }, "no price is known for ours"],
    [{}, "does not say which model used its tokens"],
    [{ model: "gpt-4o", tokens: 0 }, "does not report token usage"],
  ])("is an error, and not 0, for %j", async (model, message) => {
    const run = await runCommand(costing(model), ["run"]);
    expect(run.results.gate.result).toBe("error");
    expect(run.output).toContain(message);
  });
});

describe("max-drop", () => {
  const worse = { model: "gpt-4o", scores: Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`c${at}`, 4])) };

  test("beats the config, and is in the command that runs the cases again", async () => {
    const gate = { rules: { quality: { max_drop: 2 } } };
    expect((await change({ model: "gpt-4o" }, worse, { gate })).code).toBe(0);
    const run = await change({ model: "gpt-4o" }, worse, { gate, args: ["--max-drop", "quality=0.5"] });
    expect(run.verdict).toMatch(/FAIL.*max_drop/);
    expect(run.output).toMatch(/^agent-eval-gate run .* --max-drop quality=0\.5/m);
  });

  test("is an input of the Action", async () => {
    await using hosted = await host(makeRepository(project({ model: "gpt-4o" })));
    const run = await hosted.run(hosted.pull({ "model.json": worse }), { inputs: { "max-drop": "quality=0" } });
    expect(run.outputs.result).toBe("fail");
  });

  test("can be given to the merge of shards", async () => {
    const dir = makeProject(project({ model: "gpt-4o" }));
    const { resultsFile } = await runCommand(dir, ["run"]);
    writeFiles(dir, { "model.json": worse });
    for (const part of [1, 2]) await runCommand(dir, ["run", "--shard", `${part}/2`, "-o", `shards/${part}`]);
    const merge = (bar) => runCommand(dir, ["merge", "shards", "--baseline", resultsFile, "--max-drop", bar]);
    expect((await merge("quality=0.5")).verdict).toMatch(/FAIL.*max_drop/);
    expect((await merge("quality=1")).code).toBe(0);
  });

  test.each([
    ["quality", 2, 'max-drop: "quality" is not of the form METRIC=POINTS'],
    ["quality=-1", 2, "with points of 0 or more"],
    ["qualty=0", 1, 'max-drop names "qualty", which is not a metric of this run. Did you mean "quality"?'],
  ])("refuses %s", async (bar, code, message) => {
    const run = await runCommand(makeProject(project({})), ["run", "--max-drop", bar]);
    expect([run.code, run.output]).toEqual([code, expect.stringContaining(message)]);
  });
});

test("a run with no bars suggests max_drop, where it has a base to compare with", async () => {
  const files = { ...project({}), [CONFIG]: configWith({ max_broken: undefined }, { thresholds: {} }) };
  const bars = "max_broken: 0 # no change may break a case that passed\n  rules:\n    quality: { max_drop: 0 }";
  expect((await runCommand(makeRepository(files), ["run"])).output).toContain(bars);
  expect((await runCommand(makeProject(files), ["run"])).output).not.toContain("max_drop");
});
