import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { filesUnder } from "../safety/files.ts";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";
import {
  callLog,
  commit,
  configWith,
  git,
  makeRepository,
  NUMBER_METRIC,
  SCORING_AGENT,
  scoringProject,
  statusesOf,
} from "../support/repository.ts";

const FEW = ["c1", "c2", "c3"].map((id) => ({ eval_case_id: id, prompt: id }));

function start(gate = {}, files = {}) {
  const dir = makeRepository(scoringProject(gate, files));
  const log = callLog();
  const run = async (args = [], env = {}) => ({
    ...(await runCommand(dir, ["run", ...args], { ...log.env, ...env })),
    ...log.take(dir),
  });
  return { dir, run };
}

test("an uncommitted edit that breaks a case is blocked; only the suspect is repeated, and nothing is left behind", async () => {
  const { dir, run } = start();
  writeFiles(dir, { "scores.json": { c3: 2 } });
  const gitFiles = filesUnder(join(dir, ".git"));
  const ran = await run(["--against", "main"]);

  expect([ran.code, ran.verdict]).toEqual([1, "RESULT: FAIL (1 case broken, over max_broken 0)"]);
  expect(statusesOf(ran)).toEqual({ broken: ["c3"] });
  expect([ran.change.filter((prompt) => prompt !== "c3").length, new Set(ran.base)]).toEqual([11, new Set(["c3"])]);
  expect(ran.stdout).toMatch(/case 3 \(c3\): quality 2\.00, broken \(passed (\d) of \1 on the base, 0 of \d now\)/);
  expect(filesUnder(join(dir, ".git"))).toEqual(gitFiles);
  expect([git(dir, "status", "--porcelain"), existsSync(ran.baseFolder)]).toEqual(["M scores.json", false]);
});

test("with no suspect the base is never started", async () => {
  const { dir, run } = start();
  writeFiles(dir, { "scores.json": { c3: 4 } });
  const ran = await run(["--against", "main"]);
  expect([ran.verdict, ran.change.length, ran.base]).toEqual([
    "RESULT: PASS (quality 4.92 >= 4.00; no case broken)",
    12,
    [],
  ]);
});

test("the default base is the merge base, so what main has mended or broken since is not charged to the branch", async () => {
  const { dir, run } = start({}, { "scores.json": { c1: 2 } });
  git(dir, "branch", "feature");
  commit(dir, { "scores.json": { c2: 2 } });
  git(dir, "checkout", "--quiet", "feature");
  commit(dir, { "scores.json": { c1: 2, c2: 2 } });
  expect(statusesOf(await run())).toEqual({ failing: ["c1"], broken: ["c2"] });
});

test("the base gets the change's cases and metric", async () => {
  const { dir, run } = start();
  writeFiles(dir, {
    [DATASET]: ["c0", "c1", "c2", "c3", "added"].map((id) => ({ eval_case_id: id, prompt: id })),
    "tests/eval/quality.mjs": NUMBER_METRIC.replace("Number(", "10 * Number("),
    [CONFIG]: configWith({}, { thresholds: { quality: 40 } }),
    "scores.json": { added: 2 },
  });
  expect(statusesOf(await run())).toEqual({ broken: ["added"] });
});

test("a case that has come to fail on the base too is drift, and does not block", async () => {
  const { dir, run } = start({ trials: { min: 10 } });
  const history = await run();
  writeFiles(dir, { [CONFIG]: configWith() });
  const ran = await run(["--baseline", history.resultsFile], { DRIFT: '{"c5": 2}' });
  expect([ran.code, statusesOf(ran)]).toEqual([0, { drift: ["c5"] }]);
  expect(ran.stdout).toContain("The base is taken on trust, because this run is outside CI.");
});

test("max_drop plays every case on the base, whose trials keep step with the change's", async () => {
  const { dir, run } = start({ max_broken: undefined, rules: { quality: { max_drop: 0.3 } } });
  writeFiles(dir, { "scores.json": Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [`c${at}`, 4])) });
  const ran = await run();
  expect(ran.verdict).toBe("RESULT: FAIL (quality max_drop 0.50 > 0.30)");
  expect(ran.base.sort()).toEqual(ran.change.sort());

  const [, lines] = /(gate: #.*\n {2}accepted:\n.*)/.exec(ran.stdout);
  const { accepted } = parse(lines).gate;
  writeFiles(dir, { [CONFIG]: configWith({ rules: { quality: { max_drop: 0.3 } }, accepted }) });
  expect((await run()).code).toBe(0);
});

describe("a base that cannot tell", () => {
  test("because it has no agent yet has nothing to regress from", async () => {
    const dir = makeRepository({ "README.md": "Soon." });
    writeFiles(dir, scoringProject({ rules: { quality: { max_drop: 0.1 } } }, { "scores.json": { c3: 2 } }));
    const ran = await runCommand(dir, ["run"], callLog().env);
    expect([ran.code, statusesOf(ran).new]).toEqual([0, expect.arrayContaining(["c3"])]);
    expect(ran.stdout).toContain("There is nothing to regress from: the base commit has no agent yet.");
  });

  test("because its code is the same is not played", async () => {
    const ran = await start({}, { "scores.json": { c3: 2 } }).run();
    expect([ran.code, statusesOf(ran), ran.base]).toEqual([0, { failing: ["c3"] }, []]);
    expect(ran.stdout).toContain("The base has the same code, so it was not run.");
  });

  test.each([
    ["does not load", { "agent.mjs": "throw new Error('not built');" }, "could not be run.*gate.base_setup"],
    ["crashes on every case", { "agent.mjs": "export default () => { throw new Error('no'); };" }, "gave no scores"],
    [
      "answers each of a few cases badly",
      { "agent.mjs": "export default () => '1';", [DATASET]: FEW },
      "passes no case",
    ],
    ["answers every case badly", { "agent.mjs": "export default () => '1';" }, "passes no case.*gate.base_setup"],
  ])("because it %s leaves the case unchecked, and is never an excuse", async (_, files, why) => {
    const { dir, run } = start({}, files);
    writeFiles(dir, { "agent.mjs": SCORING_AGENT, "scores.json": { c3: 2 } });
    const ran = await run();
    expect([ran.code, ran.results.gate.result]).toEqual([1, "fail"]);
    expect(ran.verdict).toContain("1 case unchecked, over max_broken 0");
    expect(ran.stdout).toMatch(new RegExp(`not known whether this change is at fault.*${why}`));
  });

  test.each([
    ["against is none", (dir) => dir, ["--against", "none"]],
    ["not in a git repository", (dir) => rmSync(join(dir, ".git"), { recursive: true }), []],
  ])("because %s blocks only if a case fails", async (why, prepare, args) => {
    const { dir, run } = start();
    prepare(dir);
    expect((await run(args)).code).toBe(0);
    writeFiles(dir, { "scores.json": { c3: 2 } });
    const ran = await run(args);
    expect([statusesOf(ran), ran.stdout, ran.base]).toEqual([{ unchecked: ["c3"] }, expect.stringContaining(why), []]);
  });
});

test("max_broken beside bars that give no case a threshold is refused", async () => {
  const { dir, run } = start();
  writeFiles(dir, { [CONFIG]: configWith({ rules: { quality: { max_drop: 0.3 } } }, { thresholds: undefined }) });
  expect((await run()).stderr).toContain("max_broken counts the cases that come to miss a threshold");
});

test("a revision that git does not know is refused before the agent is asked", async () => {
  const ran = await start().run(["--against", "mian"]);
  expect([ran.code, ran.stderr, ran.change]).toEqual([1, expect.stringContaining('git knows no revision "mian"'), []]);
});

test("baseline-url serves a deployed agent", async () => {
  await using change = await startJsonAgent((prompt) => (["c1", "c2"].includes(prompt) ? "2" : "5"));
  await using base = await startJsonAgent((prompt) => (prompt === "c1" ? "2" : "5"));
  const dir = makeProject(scoringProject({ agent: change.config }));
  const ran = await runCommand(dir, ["run", "--baseline-url", base.config.url, "-H", "X-Team: eval"]);
  expect(statusesOf(ran)).toEqual({ failing: ["c1"], broken: ["c2"] });
  expect(base.requests[0].headers["x-team"]).toBe("eval");
});

describe("gate.accepted", () => {
  const accepted = [{ case: "c3", reason: "Withdrawn" }];

  test("takes the lines that a red run prints, and counts only in the change that adds them", async () => {
    const { dir, run } = start();
    writeFiles(dir, { "scores.json": { c3: 2 } });
    const [, lines] = /gate: #.*\n( {2}accepted:\n.*)/.exec((await run()).stdout);
    writeFiles(dir, { [CONFIG]: `${readFileSync(join(dir, CONFIG), "utf8")}${lines}\n` });
    const passed = await run();
    expect([passed.code, statusesOf(passed)]).toEqual([0, { broken: ["c3"] }]);
    expect(passed.stdout).toContain("This change weakens the gate: the loss of c3 is accepted");

    commit(dir);
    commit(dir, { "scores.json": {} });
    writeFiles(dir, { "scores.json": { c3: 2 } });
    const later = await run();
    expect([later.code, later.results.gate.verdict.weakened]).toEqual([1, []]);
  });

  test("waives neither another case, nor a threshold, nor an error", async () => {
    const { dir, run } = start();
    const verdictWith = async (scores, args = []) => {
      writeFiles(dir, { [CONFIG]: configWith({ accepted }), "scores.json": scores });
      return (await run(args)).verdict;
    };
    expect(await verdictWith({ c3: 2, c4: 2 })).toBe("RESULT: FAIL (1 case broken, over max_broken 0)");
    expect(await verdictWith({ c3: 2 }, ["--fail-under", "quality=5"])).toBe("RESULT: FAIL (quality 4.75 < 5.00)");
    expect(await verdictWith({ c3: "no number" })).toBe("RESULT: FAIL (quality: 1 case errored)");
  });

  test.each([
    [[{ case: "c3" }], "gate.accepted[0].reason: is missing"],
    [[{ metric: "quality", reason: "Cheaper" }], "must have either a case, or a metric and its drop"],
    [[{ case: "c33", reason: "Gone" }], 'gate.accepted names "c33", which is no case of this run. Did you mean "c3"?'],
  ])("explains %j", async (entries, message) => {
    const { dir, run } = start();
    writeFiles(dir, { [CONFIG]: configWith({ accepted: entries }) });
    expect((await run()).stderr).toContain(message);
  });
});

test("shards repeat their own suspects, and merge gates on what they found", async () => {
  const { dir, run } = start({}, { "scores.json": { c1: 2 } });
  writeFiles(dir, {
    "scores.json": { c1: 2, c4: 2, c7: 2 },
    [CONFIG]: configWith({ accepted: [{ case: "c7", reason: "Withdrawn" }] }),
  });
  for (const part of ["1/2", "2/2"]) expect((await run(["--shard", part, "-o", "artifacts/shards"])).code).toBe(0);
  const merged = await runCommand(dir, ["merge", "artifacts/shards"]);
  expect(merged.verdict).toBe("RESULT: FAIL (1 case broken, over max_broken 0)");
  expect([statusesOf(merged), merged.results.gate.verdict.broken_check.cases]).toEqual([
    { failing: ["c1"], broken: ["c4", "c7"] },
    [4],
  ]);
});
