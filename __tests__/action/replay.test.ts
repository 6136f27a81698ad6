import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import {
  ASKING_METRIC,
  DESK_AGENT,
  DESK_CASES,
  DESK_TOOLS,
  deskConfig,
  deskProject,
  startDeskModels,
} from "../support/desk.ts";
import { CONFIG, copyProject, DATASET, tempDir } from "../support/project.ts";
import { makeRepository, statusesOf } from "../support/repository.ts";
import { host } from "./hosted.ts";

// The service's address is part of a request, so every run has the same one.
const models = await startDeskModels();
afterAll(() => models.close());
beforeEach(() => void models.drifted.splice(0));

const NO_KEYS = { OPENAI_API_KEY: undefined, GEMINI_API_KEY: undefined };
const README = { "README.md": "A harmless change" };

async function hostDesk(origin) {
  const hosted = await host(origin);
  const run = async (event, { inputs = {}, env = {} } = {}) => {
    const ended = await hosted.run(event, { inputs, env: { ...models.env, LEDGER: tempDir(), ...env } });
    return { ...ended, calls: models.take() };
  };
  const recordings = () => hosted.cache.entries.filter(({ key }) => key.includes("-recordings-"));
  return { ...hosted, run, recordings };
}

async function pushed(files = {}) {
  const hosted = await hostDesk(makeRepository(deskProject(files)));
  const first = await hosted.run(hosted.push());
  expect(first.outputs.result).toBe("pass");
  return { ...hosted, first };
}

let usual: ReturnType<typeof pushed> | undefined;

/** The usual desk after one push to main, which is made once. */
async function recorded() {
  usual ??= pushed().then(async (hosted) => {
    await hosted[Symbol.asyncDispose]();
    return hosted;
  });
  const { origin, cache, first } = await usual;
  const hosted = await hostDesk(copyProject(origin));
  hosted.cache.entries.push(...cache.entries.map((entry) => ({ ...entry })));
  return { ...hosted, first };
}

test("the second push to a branch replays main's recordings, as the first does", async () => {
  await using desk = await recorded();
  for (const note of ["first", "second"])
    expect((await desk.run(desk.push({ "notes.txt": note }, "feature"))).calls).toEqual({ agent: 0, judge: 0 });
});

test("a change that adds a variable to the step's env input replays main's recordings", async () => {
  const workflow = (env) => ({
    ".github/workflows/pr_checks.yaml": { jobs: { eval: { steps: [{ uses: "shop/gate@v1", with: { env } }] } } },
  });
  await using desk = await pushed(workflow(""));
  const env = "LOG_LEVEL=debug";
  expect((await desk.run(desk.pull(workflow(env)), { inputs: { env } })).calls).toEqual({ agent: 0, judge: 0 });
});

describe("a pull request", () => {
  test("that changes no request calls no model, and writes no recordings", async () => {
    await using desk = await recorded();
    const run = await desk.run(desk.pull({ "agent.mjs": DESK_AGENT.replaceAll("offered", "schemas") }));

    expect(run.outputs.result).toBe("pass");
    expect(run.calls).toEqual({ agent: 0, judge: 0 });
    expect(run.summary).toContain("6 of 6 cases are untouched. Replay saved 15 model calls, ");
    expect(desk.recordings()).toHaveLength(1);
    const output = readdirSync(join(desk.first.dir, "artifacts"), { recursive: true });
    expect(output.filter((name) => /recordings/.test(name))).toEqual([]);
  });

  test("that is replayed costs what its recordings did, since cost_usd measures the agent", async () => {
    await using desk = await hostDesk(makeRepository(deskProject()));
    const inputs = { metrics: "cost_usd", "max-drop": "cost_usd=0" };
    const first = await desk.run(desk.push(), { inputs });
    const run = await desk.run(desk.pull(README), { inputs });

    expect(run.calls).toEqual({ agent: 0, judge: 0 });
    const [before, now] = [first, run].map(({ results }) =>
      results.gate.cases.map(({ trials }) => trials[0].scores.cost_usd.score),
    );
    expect(Math.min(...before)).toBeGreaterThan(0);
    expect(now).toEqual(before);
  });

  test("pays from a tool's new result on, and only in the cases that get it", async () => {
    await using desk = await recorded();
    const run = await desk.run(desk.pull({ "tools.mjs": DESK_TOOLS.replace("number, status", "status") }));

    expect(run.outputs.result).toBe("pass");
    expect(run.calls.agent).toBe(2);
    expect(run.summary).toContain("4 of 6 cases are untouched.");
    expect(run.summary).toContain("- **2 cases first differ in the result of get_order**: order_1, order_2");
  });

  test.each([
    ["the instruction", { "instruction.txt": "You run a busy help desk." }, "+ busy"],
    [
      "the schema of get_order",
      { "agent.mjs": DESK_AGENT.replace("{} }", '{ type: "object" } }') },
      '+ "type":"object"',
    ],
  ])("that edits %s is shown the edit once, though it passes", async (part, change, edit) => {
    await using desk = await recorded();
    const run = await desk.run(desk.pull(change));

    expect(run.outputs.result).toBe("pass");
    expect(run.output).toContain(`6 cases first differ in ${part}: order_1, order_2`);
    expect(run.summary).toContain(edit);
    expect(run.summary.split('<pre lang="diff">')).toHaveLength(2);
  });

  test.each([
    ["a prompt", { "instruction.txt": "Be curt." }, DESK_CASES.map(({ id }) => id)],
    ["a tool's result", { "tools.mjs": DESK_TOOLS.replace('"shipped"', '"unknown"') }, ["order_1", "order_2"]],
    ["a tool's write alone", { "tools.mjs": DESK_TOOLS.replace('"refunded "', '"charged "') }, ["refund"]],
  ])("that breaks cases by %s is blocked", async (_, change, broken) => {
    await using desk = await recorded();
    const run = await desk.run(desk.pull(change));

    expect(run.code).toBe(1);
    expect(statusesOf(run)).toEqual({ broken });
  });

  test.each([
    ["a reference", { [DATASET]: { eval_cases: DESK_CASES.with(3, { ...DESK_CASES[3], reference: "Hi" }) } }, 1],
    ["the judge's model", { [CONFIG]: deskConfig({ judge: { model: "gemini-2.5-pro" } }) }, 6],
  ])("that edits %s calls only the judge", async (_, change, judge) => {
    await using desk = await recorded();
    const run = await desk.run(desk.pull(change));

    expect(run.outputs.result).toBe("pass");
    expect(run.calls).toEqual({ agent: 0, judge });
  });

  test("that raises a bar has its cases played live before it is missed", async () => {
    await using desk = await recorded();
    const stricter = deskConfig(
      { rules: { total_tokens: { max_mean: 10 } } },
      { metrics_to_run: ["total_tokens"], thresholds: {} },
    );
    const run = await desk.run(desk.pull({ [CONFIG]: stricter }));

    expect(run.code).toBe(1);
    expect(run.calls.agent).toBeGreaterThanOrEqual(9);
  });

  test.each([[{ replay: "false" }], [{ cache: "false" }]])("is all live with %j", async (inputs) => {
    await using desk = await recorded();
    const run = await desk.run(desk.pull(README), { inputs });

    expect(run.outputs.result).toBe("pass");
    expect(run.calls.agent).toBeGreaterThanOrEqual(9);
  });

  test("is live when the recordings are damaged", async () => {
    await using desk = await recorded();
    for (const entry of desk.recordings()) entry.archive = entry.archive.subarray(0, 200);
    const run = await desk.run(desk.pull(README));

    expect(run.outputs.result).toBe("pass");
    expect(run.calls.agent).toBeGreaterThanOrEqual(9);
  });

  test("replays an instruction that holds the time", async () => {
    await using desk = await pushed({ "instruction.txt": "You run a help desk. It is {now}." });
    const run = await desk.run(desk.pull(README));

    expect(run.calls).toEqual({ agent: 0, judge: 0 });
  });

  test("names an id that defeats replay", async () => {
    await using desk = await pushed({ "instruction.txt": "You run a help desk. This is visit {id}." });
    const run = await desk.run(desk.pull(README));

    expect(run.calls.agent).toBeGreaterThanOrEqual(9);
    expect(run.summary).toContain("If the id or the time in the instruction varies by itself");
  });
});

describe("a fork with no key", () => {
  const fromFork = (desk, change, inputs = {}) => desk.run(desk.pull(change, { fork: true }), { env: NO_KEYS, inputs });

  test("is gated when all replays", async () => {
    await using desk = await recorded();
    const run = await fromFork(desk, README);

    expect(run.outputs.result).toBe("pass");
    expect(run.calls).toEqual({ agent: 0, judge: 0 });
  });

  test.each([
    ["fail", "error"],
    ["skip", "skipped"],
  ])("is told which cases need the model, with on-missing-secrets: %s", async (rule, result) => {
    await using desk = await recorded();
    const change = { "tools.mjs": DESK_TOOLS.replace("number, status", "status") };
    const run = await fromFork(desk, change, { "on-missing-secrets": rule });

    expect(run.outputs.result).toBe(result);
    expect(run.output).toContain('2 cases of 6 cannot be replayed, and so need the model: case "order_1", case');
    expect(run.calls).toEqual({ agent: 0, judge: 0 });
  });

  test("needs none for a Python metric, nor for judgements that main had from its own cache", async () => {
    const custom_metrics = [{ name: "graded", custom_function_file: "graded.py" }];
    const config = deskConfig({}, { metrics_to_run: ["response_quality", "graded"], custom_metrics });
    await using desk = await pushed({ [CONFIG]: config, "tests/eval/graded.py": ASKING_METRIC });
    const renewal = await desk.run(desk.scheduled());
    for (const entry of desk.cache.entries) entry.complete &&= !entry.key.includes("-verdicts-");
    const run = await fromFork(desk, README);

    expect(renewal.calls.judge).toBeLessThan(desk.first.calls.judge);
    expect([run.outputs.result, run.calls]).toEqual(["pass", { agent: 0, judge: 0 }]);
  });

  test("is never skipped for a failure that a replay shows", async () => {
    await using desk = await recorded();
    const change = { "tools.mjs": DESK_TOOLS.replace('"refunded "', '"charged "').replace("number, status", "status") };
    const run = await fromFork(desk, change, { "on-missing-secrets": "skip" });

    expect(run.code).toBe(1);
    expect(run.summary).toContain("charged 3");
  });
});

describe("shards", () => {
  /** Two jobs and their merge. `calls` are those of the shards. */
  async function runSharded(desk, event, { inputs = {}, env = {} } = {}) {
    const output = tempDir();
    const calls = { agent: 0, judge: 0 };
    for (const part of [1, 2]) {
      const own = { ...inputs, shard: `${part}/2`, output: join(output, `${part}`) };
      const shard = await desk.run(event, { inputs: own, env: { ...env, GITHUB_JOB: "shard" } });
      for (const who of Object.keys(calls)) calls[who] += shard.calls[who];
    }
    return { ...(await desk.run(event, { inputs: { ...inputs, merge: output }, env })), calls, folder: output };
  }

  test("replay their own recordings, for a fork too, and hand none to the merge", { timeout: 120_000 }, async () => {
    await using desk = await hostDesk(makeRepository(deskProject()));
    const push = await runSharded(desk, desk.push());
    const fromFork = (change) =>
      runSharded(desk, desk.pull(change, { fork: true }), { env: NO_KEYS, inputs: { "on-missing-secrets": "skip" } });
    const harmless = await fromFork(README);
    const newResult = DESK_TOOLS.replace("number, status", "status");
    const touching = await fromFork({ "tools.mjs": newResult });
    const breaking = await fromFork({ "tools.mjs": newResult.replace('"refunded "', '"charged "') });

    const files = readdirSync(push.folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
    const texts = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
    expect(texts.join()).toContain("It has shipped.");
    expect(texts.join()).not.toMatch(/chatcmpl-|dummy-(openai|gemini)-key/);
    expect(desk.recordings()).toHaveLength(2);
    expect([harmless.outputs.result, harmless.calls]).toEqual(["pass", { agent: 0, judge: 0 }]);
    expect(harmless.summary).toContain("6 of 6 cases are untouched. Replay saved 15 model calls");
    expect(touching.outputs.result).toBe("skipped");
    expect(breaking.code).toBe(1);
  });
});

describe("main", () => {
  test("carries recordings over a push, which plays one case live", async () => {
    await using desk = await recorded();
    const push = await desk.run(desk.push(README));
    const pull = await desk.run(desk.pull({ "NOTES.md": "More" }));

    expect(push.summary).toContain("5 of 6 cases are untouched.");
    expect(push.summary).toContain("1 case was played live, to check on the model");
    expect(push.calls.agent).toBeGreaterThan(0);
    expect(pull.calls).toEqual({ agent: 0, judge: 0 });
  });

  test("drops the recordings of the cases that a push touches", async () => {
    await using desk = await recorded();
    await desk.run(desk.push({ "tools.mjs": DESK_TOOLS.replace("number, status", "status") }));
    const revert = await desk.run(desk.pull({ "tools.mjs": DESK_TOOLS }));

    expect(revert.calls.agent).toBeGreaterThanOrEqual(2);
  });

  test("is all live on a schedule, and says since when a case may have drifted", async () => {
    await using desk = await recorded();
    const lastLive = desk.tip().slice(0, 7);
    await desk.run(desk.push(README));
    models.drifted.push("Good evening");
    const run = await desk.run(desk.scheduled());

    expect(run.calls.agent).toBeGreaterThanOrEqual(9);
    expect(run.summary).toMatch(new RegExp(`Last played live at ${lastLive}, and failing now: case "hello_2"`));
  });
});
