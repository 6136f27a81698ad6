import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { worldHashes } from "../../src/config/world.ts";
import { weakenedIn } from "../../src/gate/weakening.ts";
import { NewTally } from "../../src/results/journal/case-tally.ts";
import { runCommand } from "../support/command.ts";
import { ECHO_CONFIG, echoProject, planOf } from "../support/echo-project.ts";
import { CONFIG, DATASET, tempDir, writeFiles } from "../support/project.ts";
import { commit, configWith, makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { protectWorkspace } from "../support/workspace.ts";

const HOOKS = `import { appendFileSync, readFileSync } from "node:fs";
import { version } from "../../version.mjs";
const seed = readFileSync(new URL("seed.txt", import.meta.url), "utf8");
const note = (line) => appendFileSync(process.env.DIARY, line + "\\n");
export const beforeSide = (side) => note(["side", side, version, seed].join(" "));
export const beforeAttempt = ({ side }) => note("before " + side);
export const afterAttempt = ({ side }) => note("after " + side);`;

/** The change breaks a case, and is the first to have hooks. */
async function runChange(hooks) {
  const dir = makeRepository(scoringProject({}, { "version.mjs": 'export const version = "old";' }));
  const base = commit(dir);
  commit(dir, {
    [CONFIG]: configWith({ hooks: "hooks.mjs" }),
    "tests/eval/hooks.mjs": hooks,
    "tests/eval/seed.txt": "seeded",
    "version.mjs": 'export const version = "new";',
    "scores.json": { c3: 1 },
  });
  const env = { DIARY: join(tempDir(), "diary"), CALLS: join(tempDir(), "calls") };
  const run = await runCommand(dir, ["run", "--against", base], env);
  return { ...run, lines: readFileSync(env.DIARY, "utf8").trim().split("\n") };
}

test("both sides get the change's hooks, over their own code, and never overlap", async () => {
  const run = await runChange(HOOKS);
  expect(statusesOf(run)).toEqual({ broken: ["c3"] });
  expect(run.lines.filter((line) => line.startsWith("side"))).toEqual([
    "side change new seeded",
    "side base old seeded",
  ]);
  expect(run.lines.join()).toMatch(/^(?:(?:side [^,]+|before (\w+),after \1)(?:,|$))+$/);
  expect(run.output).toContain("the hooks were added");
});

test("a hook that fails on the base excuses no case", async () => {
  const run = await runChange(HOOKS.replace('note("before " + side)', 'side === "base" ? no_such_table : undefined'));
  expect([run.code, run.results.gate.base.state]).toEqual([1, "unavailable"]);
  expect(run.output).toContain("the hook beforeAttempt failed");
});

test("a new stub, an edited one and edited hooks are weakening, and a tool that goes live is not", async () => {
  const sideWith = async (tools, own, hooks) => {
    const gate = { ...ECHO_CONFIG.gate, tools, hooks: "hooks.mjs" };
    const cases = [{ id: "a", prompt: "Hi", reference: "Hi", tools: own }];
    const { suite } = await planOf(
      "run",
      echoProject({ [CONFIG]: { ...ECHO_CONFIG, gate }, [DATASET]: cases, "hooks.mjs": hooks }),
    );
    return {
      metrics: suite.metrics,
      ...worldHashes(suite),
      cases: suite.cases.map((one) => new NewTally(one, one, undefined)),
    };
  };
  const [one, two] = [{ returns: 1 }, { returns: 2 }];
  const baseSuite = await sideWith({ same: one, edited: one, freed: one, later: "live" }, undefined, "// 1");
  const change = await sideWith({ same: [one], edited: two, freed: "live", later: one }, { charge: one }, "// 2");
  expect(weakenedIn({ change, baseSuite })).toEqual([
    "case a: charge is now stubbed",
    "the stub of edited was edited",
    "later is now stubbed",
    "the hooks were edited",
  ]);
});

test("a run that changes a tracked file says so, and leaves out one that was edited before it", async () => {
  const agent =
    'import { appendFileSync } from "node:fs";\nexport default () => { appendFileSync("orders.db", "x"); return "5"; };';
  const dir = protectWorkspace(
    makeRepository(scoringProject({}, { "agent.mjs": agent, "orders.db": "", "notes.md": "" })),
    "orders.db",
  );
  const { code, stderr } = await runCommand(writeFiles(dir, { "notes.md": "Edited" }), ["run"]);
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/changed files that git tracks: orders\.db\. .*gate\.hooks/),
  ]);
});
