import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, expectAllEnded, pidsIn, serverScript, startedAgent, WINDOWS } from "../agents/processes.ts";
import { errorsOf, PLAIN_MODULE, suiteFiles } from "../agents/suite.ts";
import { runAction } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { geminiScores, startGemini } from "../support/gemini.ts";
import { pullRequestEvent, startGitHub } from "../support/github.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, makeProject } from "../support/project.ts";
import { readJson, repliesOf, scoresOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { filesUnder } from "./files.ts";

const INCOMPLETE = { result: "error", complete: false };
const HANG = { end: "hang" } as const;
const MARK = `(await import("node:fs")).writeFileSync("reached", "");`;
const reached = (dir: string) => eventually(() => expect(existsSync(join(dir, "reached"))).toBe(true));

describe.skipIf(WINDOWS).each(["SIGINT", "SIGTERM"] as const)("%s", (signal) => {
  test("while the server starts, stops it", async () => {
    const port = await freePort();
    const onStart = `helper({ detached: true }); ${MARK} await new Promise(() => setInterval(() => {}, 99));`;
    const dir = makeProject(
      suiteFiles(startedAgent(port), ["a"], { files: { "server.mjs": serverScript(port, { onStart }) } }),
    );
    const running = spawnCommand(dir, ["run"]);
    await reached(dir);
    running.child.kill(signal);
    const run = await running;

    expect(run.code).toBe(130);
    expect(run.output).toContain(`interrupted by ${signal}`);
    await expectAllEnded(dir);
  });

  test("while the agent works, keeps what was finished, and stops even a server that ignores it", async () => {
    const port = await freePort();
    const script = {
      onStart: "process.on('SIGTERM', () => {}); helper();",
      onPrompt: `if (input === "b") { ${MARK} return; }`,
    };
    const dir = makeProject(
      suiteFiles(startedAgent(port), ["a", "b", "c"], { files: { "server.mjs": serverScript(port, script) } }),
    );
    const running = spawnCommand(dir, ["run", "--concurrency", "1"]);
    await reached(dir);
    running.child.kill(signal);
    const run = await running;

    expect(run.code).toBe(130);
    expect(run.verdict).toContain("RESULT: FAIL (could not evaluate: the run is incomplete");
    expect(run.results.gate).toMatchObject(INCOMPLETE);
    expect(repliesOf(run.results)).toEqual(["You said: a", undefined, undefined]);
    expect(Object.keys(filesUnder(join(dir, "artifacts"))).filter((name) => /\.(tmp|claim)$/.test(name))).toEqual([]);
    await expectAllEnded(dir);
  });

  test("while the judge works, the Action saves its verdicts and no baseline", async () => {
    await using agent = await startJsonAgent(async (prompt) => {
      if (prompt === "b") await eventually(() => expect(gemini.calls).toHaveLength(1));
      return { json: { output: prompt }, delayMs: prompt === "b" ? 500 : 0 };
    });
    await using gemini = await startGemini((call) => (call.piece("response") === "a" ? geminiScores(5) : HANG));
    await using cache = await startActionsCache();
    const config = {
      thresholds: { response_quality: 4 },
      metrics_to_run: ["response_quality"],
      gate: { agent: agent.config, trials: { max: 1 } },
    };
    const dir = makeProject(suiteFiles(undefined, ["a", "b"], { files: { [CONFIG]: config } }));
    const running = runAction(dir, {}, { env: { ...gemini.env, ...cache.env } });
    await eventually(() => expect(gemini.calls).toHaveLength(2));
    running.child.kill(signal);
    const run = await running;

    expect(run.code).not.toBe(0);
    expect(run.outputs.result).toBe("error");
    expect(run.summary).toContain(`interrupted by ${signal}`);
    expect(scoresOf(run.results, "response_quality")).toEqual([5, null]);
    expect(cache.entries.map(({ key }) => /verdicts|baseline/.exec(key)?.[0])).toEqual(["verdicts"]);
  });
});

describe.skipIf(WINDOWS)("an interrupt", () => {
  test("ends a grading that never has to wait", async () => {
    const text = (index) => ({
      parts: [{ text: Array.from({ length: 300 }, (_, at) => (at * index) % 97).join(" ") }],
    });
    const eval_cases = Array.from({ length: 3000 }, (_, index) => ({
      prompt: text(1),
      responses: [{ response: text(index) }],
      reference: { response: text(2) },
    }));
    const dir = makeProject({ [CONFIG]: { metrics_to_run: ["rouge_l_sum", "bleu"] }, "traces.json": { eval_cases } });
    const running = spawnCommand(dir, ["grade", "--traces", "traces.json"]);
    await eventually(() =>
      expect(Object.values(filesUnder(join(dir, "artifacts"))).join()).toContain('"type":"score"'),
    );
    running.child.kill("SIGINT");
    expect((await running).results.gate).toMatchObject(INCOMPLETE);
  });

  test("ends an agent that is in an endless loop", async () => {
    const files = { "agent.mjs": `export default async () => { ${MARK} for (;;); };` };
    const dir = makeProject(suiteFiles(PLAIN_MODULE, ["a"], { files }));
    const running = spawnCommand(dir, ["run"]);
    await reached(dir);
    running.child.kill("SIGINT");
    expect((await running).results.gate).toMatchObject(INCOMPLETE);
  });

  test.each(["loads", "scores"])("ends a Python metric while it %s", async (stage) => {
    await using agent = await startJsonAgent();
    const source = [
      "import os, time",
      "def evaluate(instance):",
      "    with open('pids', 'w') as file: file.write(str(os.getpid()))",
      "    time.sleep(600)",
      stage === "loads" ? "evaluate(None)" : "",
    ].join("\n");
    const config = {
      metrics_to_run: ["slow"],
      custom_metrics: [{ name: "slow", custom_function: source }],
      gate: { agent: agent.config, python: "python3" },
    };
    const dir = makeProject(suiteFiles(undefined, ["a"], { files: { [CONFIG]: config } }));
    const running = spawnCommand(dir, ["run"]);
    await eventually(() => expect(pidsIn(dir)).toHaveLength(1));
    running.child.kill("SIGTERM");
    const run = await running;
    expect(run.code).toBe(130);
    expect(run.results?.gate.complete).toBe(stage === "scores" ? false : undefined);
    await expectAllEnded(dir);
  });

  test("in a repeat is no pass, though the first trial was one, and its results are no baseline", async () => {
    await using agent = await startJsonAgent(() => (agent.requests.length === 2 ? HANG : "fine"));
    const dir = makeProject(suiteFiles(agent.config, ["a"], { gate: { trials: { min: 2 } } }));
    const running = spawnCommand(dir, ["run"]);
    await eventually(() => expect(agent.requests).toHaveLength(2));
    running.child.kill("SIGINT");
    const run = await running;
    expect(run.results.gate).toMatchObject(INCOMPLETE);
    expect(errorsOf(run.results)).toEqual([undefined]);

    const next = await runCommand(dir, ["run", "--baseline", String(run.resultsFile)]);
    expect(next.output).toMatch(/The baseline .* is not used/);
  });

  test("while the baseline is fetched is no pass, though every case was scored", async () => {
    const port = await freePort();
    await using cache = await startActionsCache(() => HANG);
    const files = {
      "server.mjs": serverScript(port, { onPrompt: `setTimeout(async () => { ${MARK} }, 500);` }),
    };
    const gate = { trials: { max: 1 }, rules: { latency_ms: { max_mean: 1e6 } } };
    const dir = makeProject(suiteFiles(startedAgent(port), ["a"], { files, gate }));
    // With replay, no case is played before the cache has answered.
    const running = runAction(dir, { replay: "false" }, { env: cache.env });
    await reached(dir);
    running.child.kill("SIGINT");
    const run = await running;
    expect(errorsOf(run.results)).toEqual([undefined]);
    expect(run.outputs.result).toBe("error");
    expect(run.code).not.toBe(0);
  });

  test("while the comment is posted leaves the finished results", async () => {
    await using agent = await startJsonAgent();
    await using github = await startGitHub({ script: () => HANG });
    const running = runAction(
      makeProject(suiteFiles(agent.config, ["a"])),
      {},
      { env: github.env, event: pullRequestEvent() },
    );
    await eventually(() => expect(github.requests).toHaveLength(1));
    running.child.kill("SIGINT");
    const run = await running;
    expect(run.results.gate).toMatchObject({ result: "pass", complete: true });
    expect(run.output).not.toContain("timed out");
  });

  test("of generate saves the traces, with an error for each case that has no reply", async () => {
    await using agent = await startJsonAgent((prompt) => (prompt === "a" ? "fine" : HANG));
    const dir = makeProject(suiteFiles(agent.config, ["a", "b"]));
    const running = spawnCommand(dir, ["generate", "--concurrency", "1", "-o", "traces.json"]);
    await eventually(() => expect(agent.requests).toHaveLength(2));
    running.child.kill("SIGINT");
    expect((await running).code).toBe(130);
    expect(readJson(join(dir, "traces.json")).eval_cases.map(({ gate }) => "error" in gate)).toEqual([false, true]);
    expect((await runCommand(dir, ["grade", "--traces", "traces.json"])).code).toBe(1);
  });
});
