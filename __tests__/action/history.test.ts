import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, WINDOWS } from "../agents/processes.ts";
import { mergeGroupEvent, pushEvent } from "../support/github.ts";
import { CONFIG, DATASET, tempDir } from "../support/project.ts";
import { commit, configWith, git, scoringProject, statusesOf } from "../support/repository.ts";
import { startHosted, startWithHistory } from "./hosted.ts";
import { endOf, messagesOf } from "./suite.ts";

const historyOf = ({ results }, index) => results.gate.cases[index].history[0];
const BREAKS = { "scores.json": { c3: 2, c8: 2 } };

describe("a pull request that breaks two cases", () => {
  test.each([
    ["with a history", true],
    ["with no cache, from a private repository's shallow clone", false],
  ])("is blocked %s", async (_, hasHistory) => {
    await using hosted = await (hasHistory ? startWithHistory() : startHosted());
    const run = await hosted.run(hosted.pull(BREAKS));

    expect([endOf(run), run.outputs.broken, run.outputs.weakened]).toEqual([[1, "fail"], '["c3","c8"]', "false"]);
    expect(new Set(run.base)).toEqual(new Set(["c3", "c8"]));
    expect(run.summary).toMatch(
      /^## ❌ FAIL.*\n\n\*\*2 cases broken, over max_broken 0\*\*\n\n\| Metric[^#]*### This change breaks 2 cases\n\n#### 2 cases give another reply\n\n\*\*case 3 \(c3\)/,
    );
    expect(run.summary).toContain("- **Reply:** 2\n- **Baseline's reply (scored 5.00):** 5");
    expect(run.annotations.slice(0, 2)).toMatchObject(
      Array(2).fill({ level: "error", file: DATASET, message: expect.stringContaining("broken") }),
    );
    expect([git(run.dir, "status", "--porcelain"), git(run.dir, "rev-list", "--count", "--all", "HEAD")]).toEqual([
      "",
      "1",
    ]);
  });

  test.each([true, false])(
    "by a variable of the workflow is blocked, and is not drift (history: %s)",
    async (hasHistory) => {
      const file = ".github/workflows/pr_checks.yaml";
      const workflow = (MODEL, name = "Checks") => ({
        [file]: { name, jobs: { eval: { steps: [{ env: { MODEL } }] } } },
      });
      const agent = `export default ({ prompt }) => (process.env.MODEL === "small" && /c[38]/.test(prompt) ? "2" : "5");`;
      await using hosted = await startHosted({}, { ...workflow("large"), "agent.mjs": agent });
      if (hasHistory) await hosted.run(hosted.push());
      const env = { MODEL: "small" };
      const run = await hosted.run(hosted.pull(workflow("small")), { env });
      expect([endOf(run), statusesOf(run), run.summary]).toEqual([
        [1, "fail"],
        { [hasHistory ? "broken" : "unchecked"]: ["c3", "c8"] },
        expect.stringContaining("this change edits the variables"),
      ]);
    },
  );

  test("passes without max_broken, and they still lead the summary and are marked", async () => {
    await using hosted = await startHosted({ max_broken: undefined });
    await hosted.run(hosted.push());
    const run = await hosted.run(hosted.pull(BREAKS));
    expect([endOf(run), run.outputs.broken, run.base]).toEqual([[0, "pass"], '["c3","c8"]', []]);
    expect(run.summary).toMatch(/^## ✅ PASS[^#]*### This change breaks 2 cases/);
    expect(messagesOf(run, "warning")).toEqual([expect.stringContaining("(c3)"), expect.stringContaining("(c8)")]);
    expect(endOf(await hosted.run(hosted.pull(BREAKS), { inputs: { "max-broken": "2" } }))).toEqual([0, "pass"]);
  });

  test("passes once that is accepted: as a pull request, in the queue and as the push, and then no more", async () => {
    await using hosted = await startWithHistory();
    const accepted = ["c3", "c8"].map((id) => ({ case: id, reason: "Withdrawn" }));
    const change = { ...BREAKS, [CONFIG]: configWith({ accepted }) };
    const pull = hosted.pull(change);
    for (const event of [pull, mergeGroupEvent({ base: hosted.tip(), head: pull.sha }), hosted.push(change)]) {
      const run = await hosted.run(event);
      expect([endOf(run), run.outputs.weakened]).toEqual([[0, "pass"], "true"]);
    }
    await hosted.run(hosted.scheduled());
    const next = await hosted.run(hosted.pull({ "notes.txt": "Unrelated" }));
    expect([endOf(next), next.outputs.weakened, statusesOf(next), next.base]).toEqual([
      [0, "pass"],
      "false",
      { failing: ["c3", "c8"] },
      [],
    ]);

    expect(statusesOf(await hosted.run(hosted.push({ "scores.json": {} })))).toEqual({ fixed: ["c3", "c8"] });
    expect(endOf(await hosted.run(hosted.pull(BREAKS)))).toEqual([1, "fail"]);
  });
});

test("each kind of run on the default branch extends the history, which starts with three scores", async () => {
  await using hosted = await startHosted();
  const lengths = [];
  for (const event of [hosted.push(), hosted.scheduled(), hosted.scheduled("workflow_dispatch")])
    lengths.push(historyOf(await hosted.run(event), 0).length);
  await hosted.run(hosted.pull({ "notes.txt": "A pull request adds nothing" }));
  lengths.push(historyOf(await hosted.run(hosted.push({ "notes.txt": "" })), 0).length);
  expect(lengths).toEqual([3, 4, 5, 6]);

  const dataset = scoringProject()[DATASET];
  dataset.eval_cases[0].prompt = "rewritten";
  const run = await hosted.run(hosted.push({ [DATASET]: dataset }));
  expect([0, 1].map((index) => historyOf(run, index).length)).toEqual([3, 7]);
});

test("the base is the merge commit's first parent, though the event names an older one", async () => {
  await using hosted = await startWithHistory();
  await hosted.run(hosted.push({ "scores.json": { c3: 2 } }));
  const run = await hosted.run(hosted.pull({ "notes.txt": "Unrelated" }, { from: "main~1" }));
  expect([endOf(run), statusesOf(run)]).toEqual([[0, "pass"], { lost: ["c3"] }]);
});

test("a history is taken from an ancestor of the base, never from a later commit", async () => {
  await using hosted = await startHosted();
  const ancestor = hosted.push();
  await hosted.run(ancestor);
  hosted.push({ "notes.txt": "This push has no run" });
  await hosted.run(hosted.push(BREAKS));
  const run = await hosted.run(hosted.pull(BREAKS, { from: "main~1", onto: "main~1" }), {
    inputs: { against: "none" },
  });
  expect([statusesOf(run), run.summary]).toEqual([
    { unchecked: ["c3", "c8"] },
    expect.stringContaining(`its ancestor ${ancestor.sha.slice(0, 7)}`),
  ]);
});

test("a push to another branch answers for all of the branch", async () => {
  await using hosted = await startHosted();
  git(hosted.origin, "checkout", "--quiet", "-b", "feature");
  const before = commit(hosted.origin, BREAKS);
  const run = await hosted.run(
    pushEvent({ branch: "feature", before, sha: commit(hosted.origin, { "notes.txt": "" }) }),
  );
  expect(run.outputs.broken).toBe('["c3","c8"]');
});

test("a weakened gate is seen with no cache too, from the base commit's files", async () => {
  await using hosted = await startHosted();
  const change = { [CONFIG]: configWith({ max_broken: 2 }), [DATASET]: scoringProject()[DATASET].eval_cases.slice(1) };
  const run = await hosted.run(hosted.pull(change), { inputs: { cache: "false" } });
  expect([run.outputs.weakened, run.base]).toEqual(["true", []]);
  expect(run.summary).toContain("> - the max_broken was raised from 0 to 2\n> - 1 case deleted: c0");
});

test("a manual run on main that checks out another commit gates it, and leaves main's history alone", async () => {
  await using hosted = await startWithHistory();
  const pull = hosted.pull(BREAKS);
  expect(endOf(await hosted.run(hosted.scheduled("workflow_dispatch"), { checkedOut: pull.sha }))).toEqual([1, "fail"]);
  expect(endOf(await hosted.run(pull))).toEqual([1, "fail"]);
});

test("a case that the change adds is new, with no history too", async () => {
  await using hosted = await startHosted();
  const cases = [...scoringProject()[DATASET].eval_cases, { eval_case_id: "hard", prompt: "hard" }];
  const run = await hosted.run(hosted.pull({ [DATASET]: cases }), { env: { DRIFT: '{"hard": 2}' } });
  expect([endOf(run), statusesOf(run)]).toEqual([[0, "pass"], { new: ["hard"] }]);
});

describe("shards in a job of their own", () => {
  async function runSharded(hosted, event) {
    const output = tempDir();
    const shards = [];
    for (const part of [1, 2])
      shards.push(
        await hosted.run(event, {
          inputs: { shard: `${part}/2`, output: join(output, `${part}`) },
          env: { GITHUB_JOB: "shard" },
        }),
      );
    return { ...(await hosted.run(event, { inputs: { merge: output } })), base: shards.flatMap(({ base }) => base) };
  }

  test("find the history that the merge saved", async () => {
    await using hosted = await startHosted({}, { "scores.json": { c1: 2 } });
    for (let push = 0; push < 2; push++) await runSharded(hosted, hosted.push());
    const run = await runSharded(hosted, hosted.pull({ "scores.json": { c1: 2, c3: 2 } }));
    expect([run.outputs.broken, new Set(run.base)]).toEqual(['["c3"]', new Set(["c3"])]);
  });

  test("with no history still see a weakened gate, and a drop in a few cases", async () => {
    const rules = { quality: { max_drop: 0.3 } };
    await using hosted = await startHosted({ rules });
    const run = await runSharded(hosted, hosted.pull({ ...BREAKS, [CONFIG]: configWith({ rules, max_broken: 5 }) }));
    expect([run.verdict, run.outputs.weakened]).toEqual(["RESULT: FAIL (quality max_drop 0.50 > 0.30)", "true"]);
  });
});

describe("a re-run", () => {
  const meanOf = ({ outputs }) => JSON.parse(outputs.metrics).quality.mean_score;
  const all = (score) => ({
    DRIFT: JSON.stringify(Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`c${at}`, score]))),
  });

  test("counts a failed run's attempts and fresh ones, so that one lucky draw is not enough, and many outweigh a bad hour", async () => {
    await using hosted = await startHosted({ max_broken: undefined, trials: { max: 2 } });
    const pull = hosted.pull({ "notes.txt": "" });
    expect(meanOf(await hosted.run(pull, { env: all(1) }))).toBe(1);
    const lucky = await hosted.run(pull);
    expect([endOf(lucky), meanOf(lucky), lucky.change.length]).toEqual([[1, "fail"], expect.closeTo(11 / 3), 24]);
    expect(lucky.summary).toContain("12 attempts from earlier runs");
    expect(endOf(await hosted.run(pull))).toEqual([0, "pass"]);
  });

  test("of a scheduled run that failed is not compared with its own first attempt", async () => {
    await using hosted = await startHosted();
    await hosted.run(hosted.scheduled());
    hosted.push(BREAKS);
    for (const GITHUB_RUN_ATTEMPT of ["1", "2", "3"])
      expect(endOf(await hosted.run(hosted.scheduled(), { env: { GITHUB_RUN_ID: "77", GITHUB_RUN_ATTEMPT } }))).toEqual(
        [1, "fail"],
      );
  });

  test.each([
    ["its mean", all(3.85)],
    ["a case", { DRIFT: '{"c5": 2}' }],
  ])("that clearly fails on %s is not saved by earlier passes", async (_, env) => {
    await using hosted = await startWithHistory();
    const [pull, inputs] = [hosted.pull({ "notes.txt": "" }), { against: "none" }];
    for (let run = 0; run < 3; run++) await hosted.run(pull, { inputs });
    expect(endOf(await hosted.run(pull, { inputs, env }))).toEqual([1, "fail"]);
  });

  test("clears a case that was broken for one bad hour", async () => {
    await using hosted = await startWithHistory();
    const pull = hosted.pull({ "notes.txt": "" });
    const inputs = { against: "none" };
    expect(endOf(await hosted.run(pull, { inputs, env: { DRIFT: '{"c5": 2}' } }))).toEqual([1, "fail"]);
    const again = await hosted.run(pull, { inputs });
    expect([endOf(again), statusesOf(again)]).toEqual([[0, "pass"], { unsteady: ["c5"] }]);
    expect(again.change.filter((prompt) => prompt === "c5").length).toBe(3);
  });

  test.skipIf(WINDOWS)("counts what a cancelled run had finished", async () => {
    const hangs = `import { writeFileSync } from "node:fs";
      export default ({ prompt }) => !process.env.MARK ? "5" : prompt !== "c11" ? "1" : new Promise(() => setTimeout(writeFileSync, 1500, process.env.MARK, ""));`;
    await using hosted = await startHosted({ max_broken: undefined, trials: { max: 1 } }, { "agent.mjs": hangs });
    const [pull, MARK] = [hosted.pull({ "notes.txt": "" }), join(tempDir(), "mark")];
    const during = (child) => eventually(() => expect(existsSync(MARK)).toBe(true)).then(() => child.kill("SIGINT"));
    expect((await hosted.run(pull, { env: { MARK }, during })).outputs.result).toBe("error");
    expect(meanOf(await hosted.run(pull))).toBeCloseTo((11 * 3 + 5) / 12);
  });

  test("pools no failure, nothing of another tree, and nothing that is a day old", async () => {
    await using hosted = await startHosted({ max_broken: undefined });
    const pull = hosted.pull({ "notes.txt": "" });
    expect(endOf(await hosted.run(pull, { env: all("no number") }))).toEqual([1, "error"]);
    expect(meanOf(await hosted.run(pull, { env: all(2) }))).toBe(2);
    expect(meanOf(await hosted.run(hosted.pull({ "notes.txt": "Another tree" })))).toBe(5);
    const tomorrow = "const now = Date.now; Date.now = () => now() + 25 * 3600_000;";
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(tomorrow)}` };
    expect(meanOf(await hosted.run(pull, { env }))).toBe(5);
  });
});
