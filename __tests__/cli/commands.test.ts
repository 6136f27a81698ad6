import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCommand, spawnCommand } from "../support/command.ts";
import { answer, ECHO_AGENT, ECHO_CONFIG, echoProject, said } from "../support/echo-project.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, REPO_ROOT } from "../support/project.ts";
import { jsonFilesIn, readJson, scoresOf } from "../support/results.ts";

const RIGHT = { prompt: "Hi", reference: "Hi" };
const WRONG = { prompt: "Hi", reference: "Bye" };
const traceOf = (reply) => ({
  eval_cases: [{ prompt: said("Hi"), reference: answer("Hi"), responses: [answer(reply)] }],
});

describe.concurrent("exit codes", () => {
  test.for([
    [0, [RIGHT], [], "RESULT: PASS"],
    [1, [WRONG], [], "RESULT: FAIL"],
    [0, [WRONG], ["--report-only"], "RESULT: FAIL"],
    [1, [WRONG], ["--report-only", "false"], "RESULT: FAIL"],
    [0, [WRONG], ["--metrics", "rouge_1"], "RESULT: NOT GATED"],
    [1, [WRONG], ["--metrics", "rouge_1", "--max-broken", "0"], "RESULT: NOT GATED"],
    [1, [], ["--report-only"], "eval_cases is empty"],
  ])("%i for %j with %j", async ([code, cases, flags, words]) => {
    const run = await runCommand(echoProject({ [DATASET]: cases }), ["run", ...flags]);
    expect([run.code, run.output]).toEqual([code, expect.stringContaining(words)]);
  });

  test.for([
    [[], "Usage:"],
    [["rnu"], "Did you mean run?"],
    [["run", "--fail-undr", "a=1"], "unknown option"],
    [["run", "cases.json"], "too many arguments"],
    [["run", "--fail-under", "4"], "is not of the form METRIC=SCORE"],
    [["run", "--fail-under", "exact_match=0,5"], '"5" is not of the form METRIC=SCORE'],
    [["run", "--max-trials", "0"], "max-trials must be a whole number from 1 to 100"],
    [["run", "--qps", "fast"], "qps must be a number above 0"],
    [["run", "--shard", "3/2"], "shard must be a part counted from 1"],
    [["run", "--url", "localhost:8080"], "url must start with http"],
    [["run", "--mode", "adk_live"], "--mode adk_live is not supported"],
    [["run", "--project", "p", "--gemini-api-key", "k"], "Give only one of them"],
    [["run", "--traces", "a", "--dataset", "b"], "Give only one of traces and dataset"],
    [["generate", "-H", "private-words"], "headers: entry 1 is not of the form"],
    [["grade", "--url", "http://127.0.0.1:9"], "unknown option"],
    [["add"], "Give one of --prompt, --session and --traces"],
    [["add", "--prompt", "a", "--case", "1"], "--case needs --traces"],
  ])("2 for %j", async ([args, words]) => {
    const run = await runCommand(echoProject({ [DATASET]: [RIGHT] }), args);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(run.output).not.toContain("private-words");
  });

  test("0 for the version", async () => {
    const run = await spawnCommand(echoProject(), ["--version"]);
    expect([run.code, run.stdout.trim()]).toEqual([0, readJson(join(REPO_ROOT, "package.json")).version]);
  });
});

test("check runs no user code, needs no credentials and writes nothing", async () => {
  const marks = 'import { writeFileSync } from "node:fs";\nwriteFileSync("ran", "");\nexport const evaluate = () => 1;';
  const project = echoProject({
    "agent.mjs": marks,
    [DATASET]: [RIGHT],
    [CONFIG]: {
      metrics_to_run: ["response_quality", "own"],
      custom_metrics: [{ name: "own", custom_function_file: "../../agent.mjs" }],
      gate: { agent: ECHO_AGENT },
    },
  });
  const run = await spawnCommand(project, ["check"], { GEMINI_API_KEY: undefined });
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining("OK: 1 case and 2 metrics")]);
  expect(readdirSync(project).sort()).toEqual(["agent.mjs", "tests"]);
});

test("generate asks once and scores nothing, and grade scores without asking", async () => {
  await using agent = await startJsonAgent((prompt) => prompt);
  const stale = { ...WRONG, responses: [answer("Bye")] };
  const project = echoProject({
    [DATASET]: [RIGHT, stale],
    [CONFIG]: { ...ECHO_CONFIG, gate: { agent: agent.config } },
  });
  const generated = await runCommand(project, [
    "generate",
    "-H",
    "X-Team: shop",
    "--header",
    "X-Run: 7",
    "--mode",
    "adk",
  ]);
  expect([generated.code, generated.stdout]).toEqual([0, expect.stringContaining("2/2 succeeded")]);
  expect(agent.requests[0].headers).toMatchObject({ "x-team": "shop", "x-run": "7" });
  expect(jsonFilesIn(join(project, "artifacts/traces"), "traces_")).toHaveLength(1);
  expect(existsSync(join(project, "artifacts/grade_results"))).toBe(false);

  const graded = await runCommand(project, ["grade", "--output", "out"]);
  expect([graded.code, scoresOf(graded.results, "exact_match")]).toEqual([1, [1, 0]]);
  expect(jsonFilesIn(join(project, "out"), "results_")).toEqual([graded.resultsFile]);
  expect(agent.requests).toHaveLength(2);
});

test("a case that fails in generate keeps its place, and fails grade too", async () => {
  await using agent = await startJsonAgent((prompt) => (prompt === "Hi" ? prompt : { status: 400, body: "No" }));
  const cases = [{ prompt: "Boom", reference: "Boom" }, RIGHT];
  const project = echoProject({ [DATASET]: cases, [CONFIG]: { ...ECHO_CONFIG, gate: { agent: agent.config } } });
  const generated = await spawnCommand(project, ["generate", "-o", "kept/t.json"]);
  expect([generated.code, generated.stderr]).toEqual([1, expect.stringContaining("[generate] case[0] FAILED")]);
  const graded = await spawnCommand(project, ["grade", "--traces", "kept", "--report-only"]);
  expect([graded.code, scoresOf(graded.results, "exact_match")]).toEqual([1, [null, 1]]);
});

describe.concurrent("grade", () => {
  const [OLD, NEW, NAMED] = ["traces_20260101_090000", "traces_20260102_090000", "mine"].map(
    (name) => `artifacts/traces/${name}.json`,
  );
  const scores = async (project, ...flags) =>
    scoresOf((await runCommand(project, ["grade", ...flags])).results, "exact_match");

  test("takes only the newest traces, unless more are named", async () => {
    const project = echoProject({ [NEW]: traceOf("Bye"), [OLD]: traceOf("Hi") });
    expect(await scores(project)).toEqual([0]);
    expect(await scores(project, "--traces", "artifacts/traces")).toEqual([1, 0]);
  });

  test("does not prefer old traces to newer ones with a name of their own", async () => {
    const project = echoProject({ [OLD]: traceOf("Hi"), [NAMED]: traceOf("Bye") });
    utimesSync(join(project, OLD), 1000, 1000);
    expect(await scores(project)).toEqual([0]);
  });

  test.for([
    [{}, "Run `generate` first"],
    [{ [OLD]: { eval_cases: [] } }, "eval_cases is empty"],
    [{ [OLD]: '{"eval_cases": [\n{"prompt"' }, ".json:2: this is not valid JSON"],
  ])("refuses %j", async ([files, words]) => {
    const run = await runCommand(echoProject(files), ["grade"]);
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(words)]);
  });
});
