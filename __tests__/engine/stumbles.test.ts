import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { host } from "../action/hosted.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { configWith, makeRepository, NUMBER_METRIC, scoringProject } from "../support/repository.ts";
import { serve } from "../support/server.ts";

/** Fails every fourth of the requests that are no retries, so that every retry gets through. */
function everyFourth(failure, isOn = () => true) {
  const failed = new Set();
  let requests = 0;
  return (prompt) => {
    if (!isOn() || failed.delete(prompt) || ++requests % 4 > 0) return "5";
    failed.add(prompt);
    return failure;
  };
}

const projectAt = (agent, gate = {}) =>
  makeProject({
    [CONFIG]: configWith({ agent, retry_s: 1, ...gate }),
    [DATASET]: Array.from({ length: 24 }, (_, at) => ({ prompt: `c${at}` })),
    "tests/eval/quality.mjs": NUMBER_METRIC,
  });

describe("a deployed agent", () => {
  test.each([
    [{ status: 502 }, "could not be reached"],
    [{ status: 500 }, "crashed"],
    [{ end: "hang" }, "timed out"],
  ])("that brings %o to a quarter of attempts is red, when main has none", async (failure, verb) => {
    let isChanged = false;
    await using agent = await startJsonAgent(everyFourth(failure, () => isChanged));
    const dir = projectAt({ ...agent.config, timeout_s: failure.end ? 1 : 60 });
    const main = await runCommand(dir, ["run"]);
    isChanged = true;
    const run = await spawnCommand(dir, ["run", "--baseline", main.resultsFile, "--report-only"]);
    expect([main.code, run.code, run.results.gate.verdict.metrics[0].errored]).toEqual([0, 1, []]);
    expect(run.verdict).toMatch(
      new RegExp(
        `the agent ${verb} at the first try in 6 of 24 attempts, and in \\d+ of \\d+ played alone, against 0 of 24 in the history's last run`,
      ),
    );
    expect(run.output).toMatch(/^One of the failed tries: /m);
  });

  test("is green if main's last run stumbled as often, or the base at baseline-url does", async () => {
    await using agent = await startJsonAgent(everyFourth({ status: 502 }));
    await using base = await startJsonAgent(everyFourth({ status: 502 }));
    const dir = projectAt(agent.config);
    const main = await runCommand(dir, ["run"]);
    expect(main.results.gate.verdict.crashes.status).toBe("too-many");
    for (const flags of [
      ["--baseline", main.resultsFile],
      ["--baseline-url", base.config.url],
    ]) {
      const run = await runCommand(dir, ["run", ...flags]);
      expect([run.code, run.results.gate.verdict.crashes.status]).toEqual([0, "shared"]);
      expect(run.output).toContain("As on the base, the agent could not be reached at the first try");
    }
  });

  test("is not asked again for a 429", async () => {
    await using agent = await startJsonAgent(everyFourth({ status: 429 }));
    const run = await runCommand(projectAt(agent.config), ["run"]);
    expect([run.code, run.results.gate.verdict.crashes, agent.requests.length]).toEqual([0, undefined, 30]);
  });

  test("that stumbles once gets four repeats of that case, which are scored and leave its mean alone", async () => {
    const replies = [{ status: 502 }, "5", "4", "4", "4", "4"];
    await using agent = await startJsonAgent((prompt) => (prompt === "c3" ? replies.shift() : "5"));
    const run = await runCommand(projectAt(agent.config), ["run"]);
    expect([run.code, run.results.gate.verdict.crashes.status, agent.requests.length]).toEqual([0, "within", 29]);
    const { trials } = run.results.gate.cases[3];
    expect(trials.map(({ scores }) => scores.quality.score)).toEqual([5, 4, 4, 4, 4]);
    expect([run.results.summary_metrics[0].mean_score, trials[0].retried]).toEqual([
      5,
      [expect.stringContaining("502")],
    ]);
  });

  test("fails generate too, which has no scores", async () => {
    await using agent = await startJsonAgent(everyFourth({ status: 502 }));
    const run = await runCommand(projectAt(agent.config), ["generate"]);
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining("FAILED: the agent could not be reached")]);
  });
});

/** Crashes every other time in the cases that `flaky.json` or FLAKY lists. With ASKS_MODEL, it asks a model first. */
const AGENT = `import { readFileSync } from "node:fs";
const flaky = [...JSON.parse(readFileSync(new URL("flaky.json", import.meta.url), "utf8")), ...(process.env.FLAKY ?? "").split(",")];
const calls = new Map();
export default async ({ prompt }) => {
  if (process.env.ASKS_MODEL) {
    const body = JSON.stringify({ model: "gpt-4o", messages: [{ role: "user", content: prompt }] });
    const answer = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", headers: { "content-type": "application/json" }, body });
    await answer.text();
    if (!answer.ok) throw new Error("no answer");
  }
  calls.set(prompt, (calls.get(prompt) ?? 0) + 1);
  if (flaky.includes(prompt) && calls.get(prompt) % 2) throw new Error("the cursor is closed");
  return { text: "5", toolCalls: [] };
};`;

const flakyProject = (gate = {}) => scoringProject({ retry_s: 1, ...gate }, { "agent.mjs": AGENT, "flaky.json": [] });
const FLAKY = { "flaky.json": ["c2", "c7"] };
const ANSWER = { json: { choices: [{ message: { role: "assistant", content: "5" }, finish_reason: "stop" }] } };

describe("a pull request", () => {
  async function pushed(env = {}) {
    const hosted = await host(makeRepository(flakyProject()));
    expect((await hosted.run(hosted.push(), { env })).outputs.result).toBe("pass");
    return hosted;
  }

  test("that crashes two cases every other time is red, when main has none", async () => {
    await using hosted = await pushed();
    const run = await hosted.run(hosted.pull(FLAKY));
    expect([run.outputs.result, run.results.gate.verdict.crashes.status]).toEqual(["error", "too-many"]);
    expect(run.summary).toMatch(/crashed at the first try in 2 of 12 attempts, .* against 0 of 8 on the base/);
    expect(run.summary).toMatch(
      /First tries kept failing in case [27] .*One of the failed tries: .*the cursor is closed/s,
    );
  });

  test("is also red if the retries are replayed, and so come out as on main", async () => {
    await using model = await serve(() => ANSWER);
    const env = { ASKS_MODEL: "1", OPENAI_BASE_URL: `${model.url}/v1` };
    await using hosted = await pushed(env);
    const run = await hosted.run(hosted.pull(FLAKY), { env });
    expect(run.summary).toContain("10 of 12 cases are untouched");
    expect(run.results.gate.verdict.crashes.status).toBe("too-many");
  });

  test("is not excused by a base that crashes too, until main has", async () => {
    await using hosted = await pushed();
    const env = { FLAKY: "c2" };
    const run = await hosted.run(hosted.pull({ "notes.txt": "first" }), { env });
    expect([run.outputs.result, run.results.gate.verdict.crashes.status]).toEqual(["error", "unchecked"]);
    expect(run.summary).toContain("The base fails first tries too, and the default branch did not.");

    await hosted.run(hosted.scheduled("workflow_dispatch"), { env });
    const later = await hosted.run(hosted.pull({ "notes.txt": "second" }), { env });
    expect([later.outputs.result, later.results.gate.verdict.crashes.status]).toEqual(["pass", "shared"]);
  });

  test("stays green in the model's bad hour, which the base shares", async () => {
    let isBadHour = false;
    const answer = everyFourth({ status: 500 }, () => isBadHour);
    await using model = await serve(({ json }) => {
      const reply = answer(json.messages[0].content);
      return reply === "5" ? ANSWER : reply;
    });
    const env = { ASKS_MODEL: "1", OPENAI_BASE_URL: `${model.url}/v1` };
    await using hosted = await pushed(env);
    isBadHour = true;
    const run = await hosted.run(hosted.pull({ "notes.txt": "A note" }), { env, inputs: { replay: "false" } });
    expect([run.outputs.result, run.results.gate.verdict.crashes.status]).toEqual(["pass", "shared"]);
    expect(run.summary).toContain("the agent was failed by its model");
  });
});

test("the merge of shards names the case that one shard found, and a quarantine lets it by", async () => {
  const [dir, output] = [makeProject({ ...flakyProject(), "flaky.json": ["c7"] }), tempDir()];
  for (const part of [1, 2]) await runCommand(dir, ["run", "--shard", `${part}/2`, "-o", join(output, String(part))]);
  const merged = await runCommand(dir, ["merge", output]);
  expect([merged.code, merged.output]).toEqual([1, expect.stringContaining("kept failing in case 7 (c7).")]);

  const dataset = JSON.parse(readFileSync(join(dir, DATASET), "utf8"));
  dataset.eval_cases[7].quarantine = "The cursor closes, see the tracker";
  expect((await runCommand(writeFiles(dir, { [DATASET]: dataset }), ["run"])).code).toBe(0);
});
