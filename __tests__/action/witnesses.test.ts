import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { deskProject, startDeskModels } from "../support/desk.ts";
import { mergeGroupEvent } from "../support/github.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { configWith, makeRepository, NUMBER_METRIC, scoringProject, statusesOf } from "../support/repository.ts";
import { readJson } from "../support/results.ts";
import { serve } from "../support/server.ts";
import { host, startHosted, startWithHistory } from "./hosted.ts";
import { endOf } from "./suite.ts";

const BAD = { c3: 2, c8: 2 };
const BREAKS = { "scores.json": BAD };
const OUTAGE = { env: { DRIFT: JSON.stringify(BAD) } };
const note = (text = "Unrelated") => ({ "notes.txt": text });
const outcomeOf = (run) => [run.outputs.result, statusesOf(run)];
const both = (status) => ({ [status]: ["c3", "c8"] });
const INNOCENT = /not this change's doing|no case broken/;

describe("a change that reaches the base too is not excused by it", () => {
  const reading = (source) =>
    `import { existsSync, readFileSync, writeFileSync } from "node:fs";
    const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "{}");
    export default ({ prompt }) => String(JSON.parse(${source})[prompt] ?? 5);`;
  const OWN = `read(new URL("scores.json", import.meta.url))`;
  const shared = join(tempDir(), "database");
  const scoresIn = (dir) => readJson(join(dir, "scores.json"));
  const ROUTES = {
    "by a file that a step generates": {
      agent: reading(`read("generated.json")`),
      prepare: (dir) => copyFileSync(join(dir, "scores.json"), join(dir, "generated.json")),
    },
    "by a .env that a step copies from the change's example": {
      agent: reading("process.env.SCORES"),
      prepare: (dir) => writeFiles(dir, { ".env": `SCORES='${JSON.stringify(scoresIn(dir))}'` }),
    },
    "by a link that a step makes, to a copy outside the repository": {
      agent: reading(`read("linked.json")`),
      prepare: (dir) => symlinkSync(join(makeProject({ "a.json": scoresIn(dir) }), "a.json"), join(dir, "linked.json")),
    },
    "by a variable that a step, or a calling workflow, sets": { agent: reading("process.env.DRIFT"), ...OUTAGE },
    "by a path to the change's code, as an editable install or a tool's server has": {
      agent: reading(`read(process.env.INSTALLED.replaceAll("|", "/") + "/scores.json")`),
      // The path is disguised, as it is in a wheel or a program, where nothing can point it at the base.
      envOf: (dir) => ({ INSTALLED: dir.replaceAll("/", "|") }),
    },
    "by data that both share, and the change writes first": {
      agent: reading(`(${OWN}.length > 5 && writeFileSync("${shared}", ${OWN}), read("${shared}"))`),
    },
    "because the base lacks a build that two cases need": {
      agent: reading(`existsSync("dist/built.js") ? ${OWN} : '${JSON.stringify(BAD)}'`),
      prepare: (dir) => writeFiles(dir, { "dist/built.js": "" }),
    },
  };

  test.each(Object.entries(ROUTES))("%s", async (_, { agent, prepare, env = {}, envOf }) => {
    await using hosted = await startHosted({}, { "agent.mjs": agent });
    const given = (variables) => {
      const all = { ...variables };
      return { env: all, prepare: (dir) => [prepare?.(dir), Object.assign(all, envOf?.(dir))] };
    };
    expect(endOf(await hosted.run(hosted.push(), given({ DRIFT: "{}" })))).toEqual([0, "pass"]);
    const run = await hosted.run(hosted.pull(BREAKS), given(env));
    expect([endOf(run), statusesOf(run), run.outputs.broken]).toEqual([[1, "fail"], both("unchecked"), "[]"]);
    expect(run.summary).toContain("**2 cases unchecked, over max_broken 0**");
    expect(run.summary).not.toMatch(INNOCENT);
    expect(run.summary).not.toContain("This change breaks");
  });

  test("by a service that a step loads with the change's data", async () => {
    let loaded = {};
    await using service = await serve(() => ({ json: loaded }));
    const agent = `export default async ({ prompt }) => String((await (await fetch("${service.url}")).json())[prompt] ?? 5);`;
    await using hosted = await startHosted({}, { "agent.mjs": agent });
    await hosted.run(hosted.push());
    loaded = BAD;
    expect(outcomeOf(await hosted.run(hosted.pull(BREAKS)))).toEqual(["fail", both("unchecked")]);
  });

  test("nor under max_drop alone, whether cases fail or only score less", async () => {
    await using hosted = await startHosted({ max_broken: undefined, rules: { quality: { max_drop: 0 } } });
    await hosted.run(hosted.push());
    for (const score of [2, 4]) {
      const run = await hosted.run(hosted.pull(note(`${score}`)), { env: { DRIFT: `{"c3":${score},"c8":${score}}` } });
      expect([endOf(run), run.verdict]).toEqual([[1, "fail"], expect.stringMatching(/max_drop .* unchecked\)$/)]);
    }
  });
});

describe("a team whose cases fail for another reason has a way forward", () => {
  test("by running the workflow on main, after which each report names the loss until it is accepted", async () => {
    await using hosted = await startWithHistory();
    const pull = hosted.pull(note());
    const blocked = await hosted.run(pull, OUTAGE);
    expect([outcomeOf(blocked), blocked.summary]).toEqual([
      ["fail", both("unchecked")],
      expect.stringContaining("run this workflow there"),
    ]);
    const manual = await hosted.run(hosted.scheduled("workflow_dispatch"), OUTAGE);
    expect(manual.verdict).toMatch(/^RESULT: PASS \(2 cases that once passed have drifted or worn away: c3, c8;/);

    const queued = mergeGroupEvent({ base: hosted.tip(), head: pull.sha });
    for (const event of [pull, queued]) {
      const run = await hosted.run(event, OUTAGE);
      expect([outcomeOf(run), run.base]).toEqual([["pass", both("lost")], expect.arrayContaining(["c3", "c8"])]);
      expect(run.summary).toMatch(
        /^## .*\n\n\*\*.*2 cases that once passed fail on the base too, and were not tested: c3, c8/,
      );
    }
    const accepted = ["c3", "c8"].map((id) => ({ case: id, reason: "The service is gone" }));
    await hosted.run(hosted.push({ [CONFIG]: configWith({ accepted }) }), OUTAGE);
    const later = await hosted.run(hosted.pull(note("Later")), OUTAGE);
    expect([outcomeOf(later), later.base]).toEqual([["pass", both("failing")], []]);
  });

  test("after the cache is evicted, by a run on main", async () => {
    await using hosted = await startHosted({}, BREAKS);
    const pull = hosted.pull(note());
    expect(outcomeOf(await hosted.run(pull))).toEqual(["fail", both("unchecked")]);
    await hosted.run(hosted.scheduled("workflow_dispatch"));
    expect(outcomeOf(await hosted.run(pull))).toEqual(["pass", both("failing")]);
  });

  test("with cache: false, by trust_base, which weakens the gate and is said in each report", async () => {
    await using hosted = await startHosted({}, BREAKS);
    const inputs = { cache: "false" };
    expect((await hosted.run(hosted.pull(note()), { inputs })).summary).toContain("set gate.trust");
    const run = await hosted.run(hosted.pull({ [CONFIG]: configWith({ trust_base: true }) }), { inputs });
    expect([outcomeOf(run), run.outputs.weakened]).toEqual([["pass", both("failing")], "true"]);
    expect(run.summary).toContain("The base is taken on trust");
  });

  test("on first adoption, where the cases are new", async () => {
    const { [CONFIG]: config, [DATASET]: dataset, ...agent } = scoringProject({}, BREAKS);
    await using hosted = await host(makeRepository(agent));
    const run = await hosted.run(hosted.pull({ [CONFIG]: config, [DATASET]: dataset }));
    expect([endOf(run), statusesOf(run).new]).toEqual([[0, "pass"], expect.arrayContaining(["c3", "c8"])]);
  });

  test("on top of a change that has accepted the loss, and has no run of its own", async () => {
    await using hosted = await startWithHistory();
    const accepted = ["c3", "c8"].map((id) => ({ case: id, reason: "Withdrawn" }));
    hosted.push({ ...BREAKS, [CONFIG]: configWith({ accepted }) }, "parent");
    const run = await hosted.run(hosted.pull(note(), { from: "parent", onto: "parent", baseBranch: "parent" }));
    expect([endOf(run), run.summary]).toEqual([[0, "pass"], expect.stringContaining("whose config accepts the loss")]);
  });

  test("in a change to the datasets alone", async () => {
    await using hosted = await startWithHistory();
    const cases = [...scoringProject()[DATASET].eval_cases, { eval_case_id: "more", prompt: "more" }];
    const run = await hosted.run(hosted.pull({ [DATASET]: { eval_cases: cases } }), OUTAGE);
    expect([endOf(run), statusesOf(run).drift, run.base]).toEqual([[0, "pass"], ["c3", "c8"], []]);
  });

  test("in a change that makes the metric stricter, if main's own replies fail it", async () => {
    await using hosted = await startHosted({}, { "scores.json": { c3: 4 } });
    await hosted.run(hosted.push());
    const stricter = { "tests/eval/quality.mjs": NUMBER_METRIC.replace(".text)", ".text.replace('4', '1'))") };
    expect(outcomeOf(await hosted.run(hosted.pull(stricter)))).toEqual(["pass", { lost: ["c3"] }]);
    const env = { DRIFT: '{"c8": 2}' };
    expect(statusesOf(await hosted.run(hosted.pull({ ...stricter, ...note() }), { env })).unchecked).toEqual(["c8"]);
  });
});

describe("main's recording", () => {
  async function deskAfterAPush(models, files = {}) {
    const hosted = await host(makeRepository(deskProject(files)));
    const run = (event, env = {}) => hosted.run(event, { env: { ...models.env, LEDGER: tempDir(), ...env } });
    await run(hosted.push());
    return { ...hosted, run };
  }
  const unasserted = {
    [DATASET]: ["Hello", "Good day", "Where is order 1?"].map((prompt, at) => ({ id: `d${at}`, prompt })),
  };
  const graded = {
    ...unasserted,
    [CONFIG]: configWith({ agent: { path: "../../agent.mjs" } }, { thresholds: { quality: 3 } }),
    "tests/eval/quality.mjs": `export const evaluate = ({ response }) => (/^No|could not/.test(response.parts[0].text) ? 1 : 5);`,
  };
  const REWORDED = { "instruction.txt": "You run a friendly help desk." };

  test("is a witness where the base still asks what it did, so only the model has changed", async () => {
    await using models = await startDeskModels();
    await using hosted = await deskAfterAPush(models, graded);
    models.drifted.push("Hello");
    const run = await hosted.run(hosted.pull(REWORDED));
    expect([outcomeOf(run), run.summary]).toEqual([
      ["pass", { drift: ["d0"] }],
      expect.stringContaining("So the model has changed"),
    ]);
  });

  test("shows what the base lacks where it is not", async () => {
    await using models = await startDeskModels();
    const tools = `export const get_order = ({ number }) => ({ number, status: process.env.STATUS ?? "shipped" });`;
    await using hosted = await deskAfterAPush(models, { ...graded, "tools.mjs": tools });
    const run = await hosted.run(hosted.pull(note()), { STATUS: "unknown" });
    expect(outcomeOf(run)).toEqual(["fail", { unchecked: ["d2"] }]);
    expect(run.summary).toMatch(/The first difference is in .*result.*get.?_order/);
  });
});

describe("a poor history does not switch a case off", () => {
  test.each([
    ["an outage", async (hosted) => hosted.run(hosted.scheduled("workflow_dispatch"), OUTAGE)],
    [
      "a regression, whose revert had no run",
      async (hosted) => [await hosted.run(hosted.push(BREAKS)), hosted.push({ "scores.json": {} })],
    ],
  ])("after %s", async (_, spoil) => {
    await using hosted = await startWithHistory();
    await spoil(hosted);
    expect(outcomeOf(await hosted.run(hosted.pull(BREAKS)))).toEqual(["fail", both("broken")]);
  });

  test("a re-run after an outage asks the base again", async () => {
    await using hosted = await startWithHistory();
    await hosted.run(hosted.scheduled("workflow_dispatch"), OUTAGE);
    const pull = hosted.pull(BREAKS);
    expect(outcomeOf(await hosted.run(pull, OUTAGE))).toEqual(["pass", both("lost")]);
    expect(outcomeOf(await hosted.run(pull))).toEqual(["fail", both("broken")]);
  });

  test("a scheduled run fails for a loss, once", async () => {
    await using hosted = await startWithHistory();
    const first = await hosted.run(hosted.scheduled(), OUTAGE);
    expect([endOf(first), first.verdict]).toEqual([
      [1, "fail"],
      expect.stringContaining("2 cases lost, over max_broken 0"),
    ]);
    expect(first.summary).toMatch(/^## ❌ FAIL, worse.*\| -0\.50 \|/s);
    expect(outcomeOf(await hosted.run(hosted.scheduled(), OUTAGE))).toEqual(["pass", both("lost")]);
    expect(outcomeOf(await hosted.run(hosted.scheduled()))).toEqual(["pass", both("fixed")]);
    expect(endOf(await hosted.run(hosted.scheduled(), OUTAGE))).toEqual([1, "fail"]);
  });

  test("nor does an edit to what it expects", async () => {
    const expecting = (reference) => ({
      [DATASET]: {
        eval_cases: scoringProject()[DATASET].eval_cases.map((one) => ({
          ...one,
          reference: one.prompt === "c3" ? reference : "5",
        })),
      },
    });
    const metric =
      "export const evaluate = ({ response, reference }) => (JSON.stringify(reference).includes(response.parts[0].text) ? 5 : 1);";
    await using hosted = await startHosted({}, { ...expecting("5"), "tests/eval/quality.mjs": metric });
    await hosted.run(hosted.push());
    expect(outcomeOf(await hosted.run(hosted.pull({ ...expecting("7"), "scores.json": { c3: 6 } })))).toEqual([
      "fail",
      { broken: ["c3"] },
    ]);
    expect(endOf(await hosted.run(hosted.pull({ ...expecting("7"), "scores.json": { c3: 7 } })))).toEqual([0, "pass"]);
  });

  test("nor does a score that is a little under the bar", async () => {
    await using hosted = await startHosted({}, { "scores.json": { c3: 4.2 } });
    await hosted.run(hosted.push());
    expect(endOf(await hosted.run(hosted.push({ "scores.json": { c3: 3.85 } })))).toEqual([0, "pass"]);
    const run = await hosted.run(hosted.pull({ "scores.json": { c3: 1 } }));
    expect([outcomeOf(run), run.summary]).toEqual([
      ["fail", { broken: ["c3"] }],
      expect.stringContaining("reached 2.85 in"),
    ]);
  });
});

test.each([true, false])(
  "a regression that makes a metric skip a reply breaks the case (history: %s)",
  async (hasHistory) => {
    const metric = `export const evaluate = ({ response }) => Number(response.parts[0].text) || { skip: "no number" };`;
    await using hosted = await startHosted({}, { "tests/eval/quality.mjs": metric, "scores.json": { c1: "none" } });
    if (hasHistory) await hosted.run(hosted.push());
    const run = await hosted.run(hosted.pull({ "scores.json": { c1: "none", c3: "sorry" } }));
    expect([outcomeOf(run), run.summary]).toEqual([
      ["fail", { broken: ["c3"] }],
      expect.stringContaining("quality skips its replies"),
    ]);
  },
);

test("someone else's regression in a deployed agent is not blamed on a change whose history is stale", async () => {
  let scores = {};
  await using agent = await startJsonAgent((prompt) => ({ json: { output: String(scores[prompt] ?? 5), calls: [] } }));
  await using hosted = await startHosted({ agent: { ...agent.config, tool_calls: "calls" } });
  await hosted.run(hosted.push());
  hosted.push(note("This push has no run"));
  scores = BAD;
  const run = await hosted.run(hosted.pull({ "other.txt": "" }));
  expect([outcomeOf(run), run.outputs.broken]).toEqual([["fail", both("unchecked")], "[]"]);
});
