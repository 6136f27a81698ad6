import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeAtomically } from "../../src/runtime/files.ts";
import { WINDOWS } from "../agents/processes.ts";
import { PLAIN_MODULE, suiteFiles } from "../agents/suite.ts";
import { runAction } from "../support/action.ts";
import { CLI, spawnCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { runProcess } from "../support/process.ts";
import { CONFIG, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { jsonFilesIn, repliesOf, scoresOf } from "../support/results.ts";
import { filesUnder } from "./files.ts";

test("a write that fails part way leaves the old file, and no draft", () => {
  const dir = makeProject({ "results.json": "old" });
  function* pieces() {
    yield "x".repeat(2 ** 20);
    expect(readFileSync(join(dir, "results.json"), "utf8")).toBe("old");
    throw new Error("the disk is full");
  }
  expect(() => writeAtomically(join(dir, "results.json"), pieces())).toThrow("the disk is full");
  expect(filesUnder(dir)).toEqual({ "results.json": "old" });
});

test.skipIf(WINDOWS)("a write through a link changes the file that it leads to", () => {
  const dir = makeProject({ "real.json": "old" });
  symlinkSync("real.json", join(dir, "link.json"));
  writeAtomically(join(dir, "link.json"), "new");
  expect(filesUnder(dir)).toEqual({ "real.json": "new" });
});

test("runs in the same second keep their own files", async () => {
  await using agent = await startJsonAgent((_, { headers }) => String(headers["x-run"]));
  const dir = makeProject(suiteFiles(agent.config, ["Hi"], { files: { "clock.cjs": "Date.now = () => 1.8e12;" } }));
  const names = ["a", "b", "c"];
  const runs = await Promise.all(
    names.map((name) => spawnCommand(dir, ["run", "-H", `X-Run: ${name}`], { NODE_OPTIONS: "--require ./clock.cjs" })),
  );
  expect(runs.flatMap(({ results }) => repliesOf(results))).toEqual(names);
  expect(new Set(runs.map(({ resultsFile }) => resultsFile)).size).toBe(3);
  expect(jsonFilesIn(join(dir, "artifacts/traces"), "traces_")).toHaveLength(3);
  expect(Object.keys(filesUnder(join(dir, "artifacts/grade_results")))).toHaveLength(9);
});

test("an output folder that cannot be made is refused before any case", async () => {
  await using agent = await startJsonAgent();
  const run = await spawnCommand(makeProject(suiteFiles(agent.config, ["Hi"], { files: { out: "" } })), [
    "run",
    "-o",
    "out",
  ]);
  expect(run.code).toBe(1);
  expect(run.output).toContain("cannot be written");
  expect(agent.requests).toEqual([]);
});

const ODD_FOLDER = "my agent (v2) #1 100% [ü]";

test("paths may hold spaces and punctuation: ours, the project's and the output's", async () => {
  const config = {
    metrics_to_run: ["py", "ts"],
    custom_metrics: ["py", "ts"].map((name) => ({ name, custom_function_file: `my metric.${name}` })),
    thresholds: { py: 1, ts: 2 },
    gate: { agent: PLAIN_MODULE, python: WINDOWS ? "python" : "python3" },
  };
  const files = {
    [CONFIG]: config,
    "agent.mjs": 'export default () => "Hello";',
    "tests/eval/my metric.py": "def evaluate(instance): return 1",
    "tests/eval/my metric.ts": "export const evaluate = (): number => 2;",
  };
  const workspace = tempDir();
  writeFiles(join(workspace, ODD_FOLDER), suiteFiles(undefined, ["Hi"], { files }));
  const action = await runAction(workspace, { "working-directory": ODD_FOLDER, output: "out put" });
  expect(action.outputs.result).toBe("pass");
  expect(action.resultsFile).toContain(join(ODD_FOLDER, "out put"));
  expect(["py", "ts"].map((name) => scoresOf(action.results, name))).toEqual([[1], [2]]);

  const installed = writeFiles(join(tempDir(), ODD_FOLDER), filesUnder(dirname(CLI)));
  const command = await runProcess(process.execPath, [join(installed, "cli.js"), "run"], {
    cwd: join(workspace, ODD_FOLDER),
  });
  expect(command.output).toContain("RESULT: PASS");
});

test.skipIf(WINDOWS)("a process that the shell left below us is not ended with the run", async () => {
  await using agent = await startJsonAgent();
  const script = 'exec node "$0" run > >(log=$(cat); sleep 0.2; echo "$log")';
  const run = await runProcess("bash", ["-c", script, CLI], { cwd: makeProject(suiteFiles(agent.config, ["Hi"])) });
  expect(run.stdout).toContain("RESULT: PASS");
});

describe.skipIf(WINDOWS)("on a full disk", () => {
  /** No file may grow, and a write that would grow one fails as it does with no space left. */
  const runWithNoSpace = (dir, ...args) =>
    runProcess("bash", ["-c", 'trap "" XFSZ; ulimit -f 0; exec node "$@"', "bash", CLI, "run", ...args], { cwd: dir });

  test("a shard fails, since its file is all that it is for", async () => {
    await using agent = await startJsonAgent();
    const run = await runWithNoSpace(makeProject(suiteFiles(agent.config, ["a", "b"])), "--shard", "1/2");
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining("The shard's results could not be saved")]);
  });

  test("a whole run still gives its verdict, and says what it could not save", async () => {
    await using agent = await startJsonAgent();
    const run = await runWithNoSpace(makeProject(suiteFiles(agent.config, ["a", "b"])));
    expect([run.code, run.stdout]).toEqual([0, expect.stringContaining("RESULT: PASS")]);
    expect(run.stderr).toMatch(/Could not write the journal.*Could not save the results/s);
    expect(run.stderr).not.toContain("--resume");
  });
});
