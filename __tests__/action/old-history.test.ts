// A history can be behind the base, or of a bad hour. It must then neither excuse a change nor blame one.
import { describe, expect, test } from "vitest";
import { deskProject, startDeskModels } from "../support/desk.ts";
import { mergeGroupEvent } from "../support/github.ts";
import { CONFIG, DATASET, tempDir } from "../support/project.ts";
import { configWith, makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { host, startHosted } from "./hosted.ts";

const NO_DROP = { rules: { quality: { max_drop: 0 } } };
const BAD = { c3: 2, c8: 2 };
const NOTE = { "notes.txt": "Unrelated" };
const CASES = scoringProject()[DATASET].eval_cases;
const ON_PARENT = { from: "parent", onto: "parent", baseBranch: "parent" };

const all = (score) => Object.fromEntries(CASES.map(({ prompt }) => [prompt, score]));
const scoring = (scores) => ({ "scores.json": scores });
const during = (scores) => ({ env: { DRIFT: JSON.stringify(scores) } });
const outcomeOf = (run) => [run.outputs.result, statusesOf(run)];
/** Behind the branch `parent` in a merge queue. */
const queued = (hosted, changed) =>
  mergeGroupEvent({ base: hosted.tip("parent"), head: hosted.pull(changed, ON_PARENT).sha });

async function afterAPush(files = {}, gate = {}) {
  const hosted = await startHosted({ ...NO_DROP, ...gate }, files);
  await hosted.run(hosted.push());
  return hosted;
}

describe("on top of a change that has no run", () => {
  test("a drop that it accepted is not held against the next, but a further one is", async () => {
    await using hosted = await afterAPush();
    const accepted = [{ metric: "quality", drop: 0.55, reason: "The cheaper model" }];
    const parent = { ...scoring(all(4.5)), [CONFIG]: configWith({ ...NO_DROP, accepted }) };
    hosted.push(parent, "parent");
    expect((await hosted.run(queued(hosted, NOTE))).outputs.result).toBe("pass");
    expect((await hosted.run(queued(hosted, scoring(all(4.46))))).outputs.result).toBe("fail");
    expect((await hosted.run(queued(hosted, { "more.txt": "" }), during(all(4.1)))).outputs.result).toBe("fail");

    hosted.push(parent);
    await hosted.run(hosted.push(NOTE));
    const later = await hosted.run(hosted.pull({ "later.txt": "" }));
    expect([later.outputs.result, later.base]).toEqual(["pass", []]);
  });

  test("a case that it made harder is not called broken, and a manual run of its branch is the way forward", async () => {
    await using hosted = await afterAPush(scoring({ harder: 2 }));
    hosted.push({ [DATASET]: { eval_cases: CASES.with(3, { eval_case_id: "c3", prompt: "harder" }) } }, "parent");
    const pull = hosted.pull(NOTE, ON_PARENT);
    const blocked = await hosted.run(pull);
    expect([outcomeOf(blocked), blocked.summary]).toEqual([
      ["fail", { unchecked: ["c3"] }],
      expect.stringContaining("run this workflow on the target branch"),
    ]);
    await hosted.run({ name: "workflow_dispatch", ref: "refs/heads/parent", sha: hosted.tip("parent"), payload: {} });
    expect((await hosted.run(pull)).outputs.result).toBe("pass");
  });
});

describe("after an outage", () => {
  test("that the history began in, a change that breaks the same cases is caught", async () => {
    await using hosted = await startHosted();
    await hosted.run(hosted.scheduled(), during(BAD));
    expect(outcomeOf(await hosted.run(hosted.pull(scoring(BAD))))).toEqual(["fail", { broken: ["c3", "c8"] }]);
  });

  test("during which the metric was renamed, a case is still known to have been good", async () => {
    await using hosted = await afterAPush();
    await hosted.run(hosted.scheduled(), during(BAD));
    const custom_metrics = [{ name: "worth", custom_function_file: "quality.mjs" }];
    const renamed = configWith({}, { metrics_to_run: ["worth"], custom_metrics, thresholds: { worth: 4 } });
    await hosted.run(hosted.push({ [CONFIG]: renamed }), during(BAD));
    expect(outcomeOf(await hosted.run(hosted.pull(NOTE), during(BAD)))).toEqual(["pass", { lost: ["c3", "c8"] }]);
  });

  test.each([
    ["failed two cases", BAD, BAD],
    ["failed two cases, whose return would hide a fall in the rest", BAD, all(4.7)],
    ["only lowered the scores", all(4), all(4.3)],
  ])("that %s, max_drop compares with the base", async (_, outage, change) => {
    await using hosted = await afterAPush({}, { max_broken: undefined });
    await hosted.run(hosted.scheduled(), during(outage));
    expect((await hosted.run(hosted.pull(scoring(change)))).summary).toMatch(/^## ❌ FAIL, worse overall/);
  });

  test("a harmless change is not thanked for its end, as a real fix is", async () => {
    await using hosted = await afterAPush();
    const drifted = await hosted.run(hosted.scheduled(), during(BAD));
    expect(drifted.summary).toMatch(/^## ❌ FAIL, worse/);
    const { summary } = await hosted.run(hosted.pull(NOTE));
    expect(summary).toMatch(/^## ✅ PASS, no clear change.*No longer lost: case 3 \(c3\), case 8/s);
    expect(summary).not.toContain("This change fixes");

    await hosted.run(hosted.push(scoring(BAD)));
    expect((await hosted.run(hosted.pull(scoring({})))).summary).toContain("This change fixes 2 cases");
  });

  test.each([1, 4])("in which all cases scored %d on both sides, a re-run passes", async (score) => {
    await using hosted = await afterAPush();
    const pull = hosted.pull(NOTE);
    expect((await hosted.run(pull, during(all(score)))).outputs.result).toBe("fail");
    expect((await hosted.run(pull)).outputs.result).toBe("pass");
  });
});

test("a gain on main cannot be undone behind the scores from before it", async () => {
  await using hosted = await afterAPush(scoring(all(4.2)));
  await hosted.run(hosted.push(scoring({})));
  expect((await hosted.run(hosted.pull(scoring(all(4.5))))).verdict).toBe(
    "RESULT: FAIL (quality max_drop 0.50 > 0.00)",
  );
});

describe("a change that fails just as main's recording did is broken", () => {
  const toolsFailing = (when) => ({
    "tools.mjs": `export const get_order = () => (${when} ? { error: "unavailable" } : { status: "shipped" });`,
  });
  const [SOUND, FAULTY] = [toolsFailing("process.env.DOWN"), toolsFailing("true")];
  const prompts = ["Hello", "Good day", "Where is order 1?"];
  const GRADED = {
    [DATASET]: prompts.map((prompt, at) => ({ id: `d${at}`, prompt })),
    [CONFIG]: configWith({ agent: { path: "../../agent.mjs" } }, { thresholds: { quality: 3 } }),
    "tests/eval/quality.mjs":
      "export const evaluate = ({ response }) => (/could not/.test(response.parts[0].text) ? 1 : 5);",
  };

  test.each([
    ["an outage", SOUND, (hosted, run) => run(hosted.scheduled(), { DOWN: "1" })],
    ["a fix that has no run", FAULTY, (hosted) => hosted.push(SOUND)],
  ])("after %s", async (_, tools, happen) => {
    await using models = await startDeskModels();
    await using hosted = await host(makeRepository(deskProject({ ...GRADED, ...tools })));
    const run = (event, env = {}) => hosted.run(event, { env: { ...models.env, LEDGER: tempDir(), ...env } });
    await run(hosted.push());
    await happen(hosted, run);
    expect(outcomeOf(await run(hosted.pull(FAULTY)))).toEqual(["fail", { broken: ["d2"] }]);
  });
});
