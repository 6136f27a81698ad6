import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { renderMarkdown, textIn } from "../report/render.ts";
import { runAction } from "../support/action.ts";
import { geminiError } from "../support/gemini.ts";
import { FORBIDDEN, pullRequestEvent } from "../support/github.ts";
import { CONFIG, copyProject, DATASET, REPO_ROOT, writeFiles } from "../support/project.ts";
import { casesOf, endOf, messagesOf, startSuite } from "./suite.ts";

describe("a run that is evaluated", () => {
  test("a pass sets every output, and leads the summary with the verdict", async () => {
    await using suite = await startSuite({ spawned: true });
    const run = await suite.run();
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(run.annotations).toEqual([]);
    expect(JSON.parse(run.outputs.metrics)).toEqual({
      tone: {
        mean_score: 5,
        stdev_score: 0,
        pass_rate: 1,
        threshold: 4,
        passed: true,
        interval: [expect.closeTo(2.17), 5],
        trials: 1,
      },
    });
    const declared = parse(readFileSync(join(REPO_ROOT, "action.yml"), "utf8")).outputs;
    expect(Object.keys(run.outputs)).toEqual(Object.keys(declared));
    expect(dirname(run.outputs["results-file"])).toBe(join(suite.dir, "artifacts/grade_results"));
    expect(readFileSync(run.outputs["report-file"], "utf8")).toMatch(/^<!doctype html>/);
    expect(readFileSync(run.outputs["junit-file"], "utf8")).toMatch(/^<\?xml/);
    expect(run.summary).toMatch(/^## ✅ PASS.*\n\n\*\*tone 5.00 >= 4.00\*\*/);
  });

  test("a miss fails the step, and shows each low case in the summary and on its line", async () => {
    await using suite = await startSuite({ spawned: true });
    suite.breakAgent();
    const run = await suite.run();
    expect(endOf(run)).toEqual([1, "fail"]);
    expect(run.summary).toMatch(/^## ❌ FAIL/);
    expect(run.summary).toContain("| tone | 3.00 | 1.73 | 0.33 | 4.00 |");
    expect(run.summary).toContain("- **Prompt:** hours\n- **Reply:** Go away now.\n- **tone 2.00** — It is rude.");
    expect(run.summary).not.toContain("parking");
    expect(run.summary).toMatch(/\(https:\/\/github.com\/acme\/agent\/actions\/runs\/\d+#artifacts\)/);
    expect(run.annotations).toEqual([
      { level: "error", file: DATASET, line: "3", message: "case 0 (refund): tone 2.00: It is rude." },
      { level: "error", file: DATASET, line: "7", message: "case 1 (hours): tone 2.00: It is rude." },
      { level: "error", message: "RESULT: FAIL (tone 3.00 < 4.00)" },
    ]);
  });

  test("a miss still fails when the comment and the cache fail too", async () => {
    await using suite = await startSuite({ withCache: true });
    suite.breakAgent();
    suite.github.script = suite.cache.script = () => FORBIDDEN;
    const run = await suite.run({}, pullRequestEvent());
    expect(endOf(run)).toEqual([1, "fail"]);
    expect(run.summary).toMatch(/^## ❌ FAIL/);
    expect(messagesOf(run, "warning")).toHaveLength(2);
  });

  test("a low case in a passing run is folded away and not annotated", async () => {
    await using suite = await startSuite();
    suite.replies.refund = "Go away.";
    const run = await suite.run();
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(run.annotations).toEqual([]);
    expect(run.summary).toMatch(/<details><summary>1 case to look at<\/summary>.*Go away.*<\/details>/s);
  });

  test("an unsteady case is told from one that always fails", async () => {
    await using suite = await startSuite();
    let asked = 0;
    suite.replies.refund = "Go away.";
    suite.answer = (prompt) => (prompt === "hours" && asked++ === 0 ? "Go away now." : undefined);
    const run = await suite.run({ "max-trials": "2" });
    expect(run.summary).toContain("**tone 2.00, always failing (2 trials)**");
    expect(run.summary).toContain("**tone 3.50, unsteady (passed 1 of 2 now)** — It is rude.");
    expect(run.summary).toContain("Close call: tone");
  });

  test("errors fail the step even under report-only, and a repeated one is told once", async () => {
    await using suite = await startSuite();
    suite.answer = (prompt) => (prompt === "parking" ? undefined : { status: 400, body: "No such tool" });
    const run = await suite.run({ "report-only": "true", metrics: "tone, latency_ms" });
    expect(endOf(run)).toEqual([1, "error"]);
    expect(run.summary).toMatch(/^## ⚠️ ERROR: could not evaluate/);
    expect(run.summary).toContain("tone: 1 of 3 graded.");
    expect(run.summary.match(/No such tool/g)).toHaveLength(1);
    expect(run.summary).toContain("**Same error:** case 1 (hours)");
    expect(run.annotations.map(({ line }) => line)).toEqual(["3", "7", undefined]);
  });

  test("a run that is stopped says why, and blames no case", async () => {
    await using suite = await startSuite();
    suite.gemini.script = () => geminiError(400, "API key not valid.", [{ reason: "API_KEY_INVALID" }]);
    const run = await suite.run();
    expect(endOf(run)).toEqual([1, "error"]);
    expect(run.summary).toMatch(/stopped early:\n\n<pre>.*API key not valid/);
    expect(run.annotations).toEqual([{ level: "error", message: expect.stringContaining("API key not valid") }]);
  });

  test("report-only turns a miss into warnings, and still calls it a fail", async () => {
    await using suite = await startSuite();
    suite.breakAgent();
    const run = await suite.run({ "report-only": "true" });
    expect(endOf(run)).toEqual([0, "fail"]);
    expect(run.summary).toMatch(/^## ❌ FAIL \(report only\)/);
    expect(run.annotations.map(({ level }) => level)).toEqual(["warning", "warning"]);
  });

  test("with no bar the step fails, and the lines that it shows make it pass", async () => {
    await using suite = await startSuite({ config: { thresholds: undefined } });
    const [strict, lenient] = [await suite.run(), await suite.run({ "report-only": "true" })];
    expect([endOf(strict), endOf(lenient)]).toEqual([
      [1, "not-gated"],
      [0, "not-gated"],
    ]);
    expect(strict.summary).toContain("The step fails");
    expect(lenient.summary).not.toContain("The step fails");
    expect(messagesOf(strict, "error")).toEqual([expect.stringContaining("thresholds:\n  tone: 4.5")]);

    const lines = textIn(/<pre>.*<\/pre>/s.exec(renderMarkdown(strict.summary))[0]);
    // The config ends with its own gate, so the lines under the suggested one go first.
    const [thresholds, underGate] = lines.split(/gate: #.*\n/);
    expect(underGate).toMatch(/^ {2}max_broken: 0/);
    writeFiles(suite.dir, { [CONFIG]: `${readFileSync(join(suite.dir, CONFIG), "utf8")}${underGate}\n${thresholds}` });
    expect(endOf(await suite.run())).toEqual([0, "pass"]);
  });

  test("a summary or outputs that cannot be written leave the verdict alone", async () => {
    await using suite = await startSuite();
    const missing = join(suite.dir, "no/such/file");
    const run = await suite.run({}, undefined, { GITHUB_STEP_SUMMARY: missing, GITHUB_OUTPUT: missing });
    expect([run.code, run.verdict]).toEqual([0, "RESULT: PASS (tone 5.00 >= 4.00)"]);
    expect(messagesOf(run, "warning")).toEqual([expect.stringMatching(/outputs/), expect.stringMatching(/summary/)]);
  });

  test("the example passes with no input and no key", async () => {
    const run = await runAction(copyProject("examples/rule-based"), {}, { env: { GEMINI_API_KEY: undefined } });
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(Object.keys(JSON.parse(run.outputs.metrics))).toHaveLength(4);
  });
});

describe("inputs", () => {
  test("paths start at working-directory, and annotations at the checkout", async () => {
    const files = { "repo/.git/HEAD": "", "repo/my agent/more.yaml": casesOf("hours") };
    await using suite = await startSuite({ folder: "repo/my agent/", files });
    suite.breakAgent();
    const run = await suite.run({ "working-directory": "repo/my agent", dataset: "more.yaml", output: "out" });
    expect(run.annotations[0]).toMatchObject({ file: "my agent/more.yaml", line: "2" });
    expect(dirname(run.resultsFile)).toBe(join(suite.dir, "repo/my agent/out"));
    expect(run.summary).toMatch(/^## ❌ FAIL · repo\/my agent · more.yaml\n/);
  });

  test("fail-under, url, headers and gemini-api-key reach their targets", async () => {
    await using suite = await startSuite();
    suite.breakAgent();
    const run = await suite.run({
      "fail-under": "tone=2.995",
      url: `${suite.agent.url}/other`,
      headers: "X-Team: support\nX-Tier: gold",
      "gemini-api-key": "key-from-the-input",
    });
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(run.summary).toContain("| 2.995 |");
    expect(suite.agent.requests[0]).toMatchObject({
      path: "/other",
      headers: { "x-team": "support", "x-tier": "gold" },
    });
    expect(suite.gemini.calls[0].headers["x-goog-api-key"]).toBe("key-from-the-input");
  });

  test("traces are graded without asking the agent", async () => {
    await using suite = await startSuite();
    await suite.run();
    suite.breakAgent();
    expect(endOf(await suite.run({ traces: "artifacts/traces" }))).toEqual([0, "pass"]);
    expect(suite.agent.requests).toHaveLength(3);
  });

  test("several datasets must be named, and then all run", async () => {
    await using suite = await startSuite({ files: { "tests/eval/datasets/edge.yaml": casesOf("empty") } });
    const refused = await suite.run();
    expect(endOf(refused)).toEqual([1, "error"]);
    expect(refused.summary).toContain(`${DATASET}, tests/eval/datasets/edge.yaml`);
    expect(suite.agent.requests).toEqual([]);
    expect((await suite.run({ dataset: "tests/eval/datasets/*" })).summary).toContain("4 cases");
  });

  test.each([
    [{ "fail-under": "tone" }, /fail-under: "tone" is not of the form/],
    [{ "fail-under": "tonne=4" }, /tonne.*"tone"/],
    [{ comment: "yes", qps: "0", "on-missing-secrets": "pass" }, /comment must.*on-missing-secrets must.*qps must/s],
    [{ project: "p", "gemini-api-key": "key-from-the-input" }, /only one of them/],
    [{ env: "not a pair" }, /env: entry 1/],
    [{ shard: "5/4" }, /shard must be/],
    [{ "working-directory": "nowhere" }, /nowhere is not a folder/],
    [{ config: "nowhere.yaml" }, /nowhere.yaml/],
    [{ baseline: "nowhere.json" }, /nowhere.json/],
  ])("%j is an error with outputs and a summary, before any call", async (inputs, message) => {
    await using suite = await startSuite();
    const run = await suite.run(inputs);
    expect(run.code).toBe(1);
    expect(run.outputs).toEqual({
      result: "error",
      metrics: "{}",
      broken: "[]",
      weakened: "false",
      "results-file": "",
      "report-file": "",
      "junit-file": "",
    });
    expect(run.summary).toMatch(/^## ⚠️ ERROR/);
    expect(run.summary).toMatch(message);
    expect(messagesOf(run, "error").at(-1)).toMatch(message);
    expect([...suite.agent.requests, ...suite.gemini.requests]).toEqual([]);
  });

  test("each problem in the config is annotated on its line", async () => {
    const config = "metrics_to_run: [latency_ms]\nthresholds:\n  latency_ms: low\ngate:\n  trails: 3\n";
    await using suite = await startSuite({ files: { [CONFIG]: config } });
    const run = await suite.run();
    expect(endOf(run)).toEqual([1, "error"]);
    const placed = run.annotations.filter(({ file }) => file).map(({ file, line }) => `${file}:${line}`);
    expect(placed).toEqual([`${CONFIG}:3`, `${CONFIG}:5`]);
  });
});

describe("shards", () => {
  const merge = { merge: "shards/**/results_*.json" };

  test("they neither gate nor comment, and their merge has the figures of one run", async () => {
    await using suite = await startSuite();
    suite.breakAgent();
    for (const part of [1, 2]) {
      const shard = await suite.run({ shard: `${part}/2`, output: `shards/${part}` }, pullRequestEvent());
      expect(endOf(shard)).toEqual([0, "not-gated"]);
      expect(shard.summary).toContain(`shard ${part}/2`);
    }
    expect(suite.github.comments).toEqual([]);

    const merged = await suite.run(merge, pullRequestEvent(), { GEMINI_API_KEY: undefined });
    expect(suite.agent.requests).toHaveLength(3);
    expect(endOf(merged)).toEqual([1, "fail"]);
    expect(suite.github.comments).toHaveLength(1);
    const whole = await suite.run();
    expect([merged.outputs.metrics, merged.annotations]).toEqual([whole.outputs.metrics, whole.annotations]);

    rmSync(join(suite.dir, "shards/2"), { recursive: true });
    const partial = await suite.run(merge);
    expect(endOf(partial)).toEqual([1, "error"]);
    expect(partial.summary).toContain("shard 2/2 is missing");
  });

  test("a shard with an errored case fails, and so does a merge of nothing", async () => {
    await using suite = await startSuite();
    suite.answer = () => ({ status: 400 });
    expect(endOf(await suite.run({ shard: "1/2" }))).toEqual([1, "error"]);
    expect(endOf(await suite.run({ ...merge, "on-missing-secrets": "skip" }))).toEqual([1, "error"]);
  });
});

describe.skipIf(process.platform === "win32")("a cancelled job", () => {
  test("keeps the finished cases and their verdicts, as an error that is no baseline", async () => {
    await using suite = await startSuite({ withCache: true });
    suite.answer = async (prompt) => {
      if (prompt !== "parking") return `Gladly: ${prompt}`;
      await expect.poll(() => suite.gemini.calls.length, { timeout: 30_000 }).toBe(2);
      setTimeout(() => running.child.kill("SIGINT"), 1000);
      return { end: "hang" };
    };
    const running = suite.run();
    const run = await running;
    expect(endOf(run)).toEqual([1, "error"]);
    expect(run.summary).toContain("interrupted by SIGINT");
    expect(run.summary).toContain("tone: 2 of 3 graded.");
    expect(run.results.gate).toMatchObject({ result: "error", complete: false });
    expect(suite.cache.entries.map(({ key }) => key)).toEqual([expect.stringContaining("-verdicts-")]);
    expect(existsSync(join(suite.dir, ".agent-eval-gate-cache"))).toBe(false);
  });

  test("still ends with outputs while GitHub keeps it waiting, and makes no comment", async () => {
    await using suite = await startSuite({ spawned: true });
    suite.github.script = () => running.child.kill("SIGINT") && { end: "hang" };
    const running = suite.run({ paths: "tests/**" }, pullRequestEvent());
    const run = await running;
    expect(endOf(run)).toEqual([1, "error"]);
    expect(run.summary).toContain("interrupted by SIGINT");
    expect(suite.github.requests).toHaveLength(1);
  });

  test("keeps a verdict that was reached, when only the comment is left", async () => {
    await using suite = await startSuite({ spawned: true });
    suite.github.script = () => running.child.kill("SIGINT") && { end: "hang" };
    const running = suite.run({}, pullRequestEvent());
    expect(endOf(await running)).toEqual([0, "pass"]);
  });
});
