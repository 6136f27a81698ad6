import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORBIDDEN, pullRequestEvent } from "../support/github.ts";
import { CONFIG, editFile } from "../support/project.ts";
import { endOf, messagesOf, startSuite } from "./suite.ts";

const FORK = pullRequestEvent({ fork: true });
const DEPENDABOT = pullRequestEvent({ author: "dependabot[bot]" });
const NO_KEY = { GEMINI_API_KEY: undefined };
const SKIP = { "on-missing-secrets": "skip" };

test.for([
  ["a fork", FORK],
  ["Dependabot", DEPENDABOT],
])("a run from %s without a key gets one message before any work", async ([who, event]) => {
  await using suite = await startSuite({ spawned: true });
  const failed = await suite.run({}, event, NO_KEY);
  expect(endOf(failed)).toEqual([1, "error"]);
  expect(failed.annotations).toEqual([{ level: "error", message: expect.stringContaining(`runs from ${who}`) }]);

  const skipped = await suite.run(SKIP, event, NO_KEY);
  expect([...endOf(skipped), skipped.annotations]).toEqual([0, "skipped", []]);
  expect(skipped.summary).toMatch(/^## ⏭️ SKIPPED.*Nothing was evaluated/s);
  expect(skipped.summary).not.toMatch(/pass/i);
  expect([suite.agent.requests, suite.gemini.requests, suite.github.requests]).toEqual([[], [], []]);
});

test.for([
  ["this repository", pullRequestEvent()],
  ["a person on Dependabot's branch", { ...DEPENDABOT, payload: { ...DEPENDABOT.payload, sender: {} }, env: {} }],
])("a run from %s is given the secrets, so a missing key is never skipped", async ([, event]) => {
  await using suite = await startSuite();
  const run = await suite.run(SKIP, event, NO_KEY);
  expect(endOf(run)).toEqual([1, "error"]);
  expect(messagesOf(run, "error")).toEqual([expect.stringContaining("no credentials")]);
  expect(suite.agent.requests).toEqual([]);
});

test.for([
  [{ env: "SHOP_API_KEY=" }, "skipped"],
  [{ headers: "Authorization: Bearer " }, "skipped"],
  [{ env: "MAX_TOKENS=" }, "pass"],
])("a fork's run with %j gives %s", async ([inputs, result]) => {
  await using suite = await startSuite();
  expect(endOf(await suite.run({ ...SKIP, ...inputs }, FORK))).toEqual([0, result]);
});

test("a fork that needs no secret is gated, and skip excuses neither a miss nor a bad config", async () => {
  await using suite = await startSuite();
  suite.github.script = () => FORBIDDEN;
  suite.breakAgent();
  const run = await suite.run(SKIP, FORK);
  expect(endOf(run)).toEqual([1, "fail"]);
  expect(messagesOf(run, "warning")).toEqual([expect.stringContaining("Runs from a fork are not given")]);
  editFile(suite.dir, CONFIG, "tone: 4", "tone: four");
  expect(endOf(await suite.run(SKIP, FORK, NO_KEY))).toEqual([1, "error"]);
});

test("when only a call shows the lack, the shards and their merge still follow on-missing-secrets", async () => {
  const metric = 'export function evaluate() { throw new Error("Could not load the default credentials."); }';
  await using suite = await startSuite({
    config: { custom_metrics: [{ name: "tone", custom_function_file: "tone.mjs" }] },
    files: { "tests/eval/tone.mjs": metric },
  });
  const shard = await suite.run({ ...SKIP, shard: "1/2", output: "shards" }, FORK, NO_KEY);
  expect([...endOf(shard), shard.annotations]).toEqual([0, "skipped", []]);
  expect(readdirSync(join(suite.dir, "shards"))).toEqual([]);
  expect(endOf(await suite.run({ ...SKIP, merge: "shards" }, FORK, NO_KEY))).toEqual([0, "skipped"]);
  const failed = await suite.run({ merge: "shards" }, FORK, NO_KEY);
  expect(messagesOf(failed, "error")).toEqual([expect.stringContaining("no secrets to runs from a fork")]);
});
