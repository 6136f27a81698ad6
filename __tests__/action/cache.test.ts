import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { fastClock } from "../support/fast-clock.ts";
import { geminiSays } from "../support/gemini.ts";
import { FORBIDDEN, mergeGroupEvent, pullRequestEvent, pushEvent } from "../support/github.ts";
import { CONFIG, copyProject, DATASET, editFile, tempDir, writeFiles } from "../support/project.ts";
import { casesOf, endOf, messagesOf, startSuite } from "./suite.ts";

const PULL = pullRequestEvent();
const kindsIn = ({ entries }) => entries.map(({ key }) => /verdicts|baseline/.exec(key)[0]).sort();

describe("verdicts", () => {
  test("a red run saves them, so its rerun repeats only the call that failed", async () => {
    await using suite = await startSuite({
      withCache: true,
      files: { [DATASET]: casesOf("a1", "a2", "a3", "a4", "a5") },
    });
    suite.replies.a2 = "Go away.";
    suite.gemini.script = (call) => (call.prompt.includes("a3") ? geminiSays({ score: null }) : suite.judge(call));
    expect(endOf(await suite.run())).toEqual([1, "error"]);
    expect(kindsIn(suite.cache)).toEqual(["baseline", "verdicts"]);

    suite.gemini.script = suite.judge;
    suite.gemini.calls.length = 0;
    const rerun = await suite.run();
    expect(suite.gemini.calls.map((call) => call.piece("response"))).toEqual(["Gladly: a3"]);
    expect(suite.agent.requests).toHaveLength(10);
    expect(rerun.verdict).toBe("RESULT: PASS (tone 4.40 >= 4.00)");
    expect(rerun.summary).toContain("4 verdicts from the cache");
    expect(readdirSync(suite.dir).sort()).toEqual(["artifacts", "tests"]);
  });

  test("they are found from another workspace, even behind a link, and not saved again unchanged", async () => {
    await using suite = await startSuite({ withCache: true });
    const link = join(tempDir(), "workspace");
    symlinkSync(copyProject(suite.dir), link, "junction");
    const env = { ...suite.gemini.env, ...suite.github.env, ...suite.cache.env };
    await runAction(link, {}, { env, event: PULL });
    const second = await suite.run({}, PULL);
    expect(second.summary).toContain("Judge: 0 calls, 3 verdicts from the cache");
    expect(kindsIn(suite.cache)).toEqual(["verdicts"]);
  });

  test("a truncated entry is a miss and one warning", async () => {
    await using suite = await startSuite({ withCache: true });
    await suite.run();
    for (const entry of suite.cache.entries) entry.archive = entry.archive.subarray(0, 40);
    const run = await suite.run({}, PULL);
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(suite.gemini.calls).toHaveLength(6);
    expect(run.annotations).toEqual([{ level: "warning", message: expect.stringContaining("cache failed") }]);
  });

  test.each([
    ["refuses everything", () => FORBIDDEN],
    ["refuses to save", ({ path }) => (path.endsWith("CreateCacheEntry") ? FORBIDDEN : undefined)],
    ["never answers", () => ({ end: "hang" }), fastClock(8)],
  ])("a service that %s is one warning", async (_, script, env = {}) => {
    await using suite = await startSuite({ withCache: true });
    suite.cache.script = script;
    const run = await suite.run({}, undefined, env);
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(run.annotations).toEqual([{ level: "warning", message: expect.stringContaining("cache failed") }]);
    expect(readdirSync(suite.dir).sort()).toEqual(["artifacts", "tests"]);
  });

  test("a file in the way of the cache's folder does not change the verdict", async () => {
    await using suite = await startSuite({ withCache: true, files: { ".agent-eval-gate-cache": "mine" } });
    const run = await suite.run();
    expect(endOf(run)).toEqual([0, "pass"]);
    expect(messagesOf(run, "warning")).toEqual([expect.stringContaining("cache failed")]);
  });

  test.each([
    [{}, "read", ["GetCacheEntryDownloadURL"]],
    [{}, "write-only", ["CreateCacheEntry", "FinalizeCacheEntryUpload"]],
    [{}, "none", []],
    [{ cache: "false" }, "write", []],
  ])("with %j and the cache mode %s, only %j is called", async (inputs, ACTIONS_CACHE_MODE, expected) => {
    await using suite = await startSuite({ withCache: true });
    const run = await suite.run(inputs, undefined, { ACTIONS_CACHE_MODE });
    const called = suite.cache.requests.flatMap(({ path }) => /CacheService\/(.*)/.exec(path)?.[1] ?? []);
    expect([...new Set(called)]).toEqual(expected);
    expect([run.code, run.annotations]).toEqual([0, []]);
  });
});

describe("baselines", () => {
  test("a pull request and the merge queue take their base commit's, and none that may be of a later one", async () => {
    await using suite = await startSuite({ withCache: true });
    const [healthy, worse, unknown] = ["1", "2", "3"].map((digit) => digit.repeat(40));
    await suite.run({}, pushEvent({ sha: healthy }));
    suite.breakAgent();
    const redPush = await suite.run({}, pushEvent({ sha: worse, before: healthy }));
    expect(redPush.summary).toContain("Baseline: the base commit, 1111111.");

    const pull = await suite.run({}, pullRequestEvent({ base: healthy }));
    expect(pull.summary).toContain("Baseline: the base commit, 1111111. Cases: 2 worse, 0 better");
    expect(pull.summary).toContain("- **Reply:** Go away.\n- **Baseline's reply (scored 5.00):** Gladly: refund");
    expect(suite.github.comments[0].body).toMatch(/\| Change \|.*\| -2.00 \(/s);
    const queued = await suite.run({}, mergeGroupEvent({ base: healthy }));
    expect(queued.summary).toContain("Baseline: the base commit, 1111111.");
    const stray = await suite.run({}, pullRequestEvent({ base: unknown }));
    expect(stray.summary).not.toContain("Baseline");
    expect(kindsIn(suite.cache).filter((kind) => kind === "baseline")).toHaveLength(2);
  });

  test("max_drop is an error until there is a baseline, and gates with one", async () => {
    const options = { withCache: true, config: { thresholds: undefined }, rules: { tone: { max_drop: 0.5 } } };
    await using suite = await startSuite(options);
    const first = await suite.run();
    expect(endOf(first)).toEqual([1, "error"]);
    expect(first.summary).toMatch(/tone max_drop not checked: there is no baseline.*This run starts the history/);
    expect(endOf(await suite.run({}, PULL))).toEqual([0, "pass"]);
    suite.answer = () => "Go away.";
    const dropped = await suite.run({}, PULL);
    expect(dropped.verdict).toBe("RESULT: FAIL (tone max_drop 3.00 > 0.50)");
    expect(dropped.annotations[0].message).toContain("worse than the baseline");
  });

  test("a change that weakens the gate is named above the table", async () => {
    await using suite = await startSuite({ withCache: true });
    await suite.run();
    editFile(suite.dir, CONFIG, "tone: 4", "tone: 3");
    writeFiles(suite.dir, { [DATASET]: casesOf("refund", "hours") });
    await suite.run({}, PULL);
    expect(suite.github.comments[0].body).toMatch(/lowered from 4 to 3\n> - 1 case deleted: parking\n\n\| Metric/);
  });

  test("another suite's is not used, and the baseline input beats the cache", async () => {
    await using suite = await startSuite({ withCache: true });
    const { resultsFile } = await suite.run();
    expect((await suite.run({ name: "other" }, PULL)).summary).not.toContain("Baseline");
    expect((await suite.run({ baseline: resultsFile }, PULL)).summary).toContain("Baseline: artifacts/grade_results/");
  });

  test("the merge of shards saves one, and the shards do not", async () => {
    await using suite = await startSuite({ withCache: true });
    for (const part of [1, 2]) await suite.run({ shard: `${part}/2`, output: `shards/${part}` });
    expect(kindsIn(suite.cache)).toEqual(["verdicts", "verdicts"]);
    await suite.run({ merge: "shards" });
    rmSync(join(suite.dir, "shards"), { recursive: true });
    suite.breakAgent();
    for (const part of [1, 2]) await suite.run({ shard: `${part}/2`, output: `shards/${part}` }, PULL);
    expect((await suite.run({ merge: "shards" }, PULL)).summary).toContain("the base commit, bbbbbbb. Cases: 2 worse");
  });
});
