// Skips, quarantine, tags and the choice of cases.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { runCommand } from "../support/command.ts";
import { pushEvent } from "../support/github.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";
import { casesOf, scoresOf, verdictsOf } from "../support/results.ts";

/** The agent repeats the prompt, and the metric takes that for the score. */
const FILES = {
  "agent.mjs": 'export default ({ prompt }) => { if (prompt === "crash") throw new Error("Down"); return prompt; };',
  "tests/eval/q.mjs":
    'export const evaluate = ({ response: { parts: [{ text }] } }) => (text === "skip" ? { skip: "Not for me" } : Number(text));',
};
const configWith = (gate = {}, rest = { thresholds: { q: 3 } }) => ({
  metrics_to_run: ["q"],
  custom_metrics: [{ name: "q", custom_function_file: "q.mjs" }],
  ...rest,
  gate: { agent: { path: "agent.mjs" }, ...gate },
});
const projectOf = (cases, ...config) => makeProject({ ...FILES, [CONFIG]: configWith(...config), [DATASET]: cases });
const run = (dir, ...args) => runCommand(dir, ["run", ...args]);
const scored = (id, score, fields = {}) => ({ id, prompt: String(score), ...fields });
const idsOf = ({ results }) => casesOf(results).map(({ eval_case_id }) => eval_case_id);

describe("skips", () => {
  test("are counted and shown, and leave the mean to the other cases", async () => {
    const ended = await run(projectOf([scored("a", 4), scored("b", 1, { skip_metrics: ["Q"] }), scored("c", "skip")]));
    expect(ended.verdict).toBe("RESULT: PASS (q 4.00 >= 3.00)");
    expect(ended.output).toContain("q: skipped 2 of 3 cases: case 1 (b), case 2 (c).");
    expect(verdictsOf(ended.results, "q")[2]).toMatchObject({
      score: null,
      explanation: "Skipped: Not for me",
      error_message: null,
    });
  });

  test("work from Python, and spare a case the fields that the metric needs", async () => {
    const custom_metrics = [
      { name: "py", custom_function: 'def evaluate(i):\n  return {"skip": "No"} if "reference" in i else 1' },
    ];
    const rest = { metrics_to_run: ["py", "exact_match"], custom_metrics, thresholds: { py: 1, exact_match: 1 } };
    const ended = await run(
      projectOf([scored("a", 4, { reference: "4" }), scored("b", 4, { skip_metrics: "exact_match" })], {}, rest),
    );
    expect([ended.code, scoresOf(ended.results, "py"), scoresOf(ended.results, "exact_match")]).toEqual([
      0,
      [null, 1],
      [1, null],
    ]);
  });

  test("of every case are an error for a gated metric", async () => {
    const ended = await run(projectOf([scored("a", "skip")]), "--report-only");
    expect([ended.code, ended.verdict]).toEqual([1, "RESULT: FAIL (q has no score)"]);
  });

  test("survive shards", async () => {
    const dir = projectOf([scored("a", 4), scored("b", "skip")]);
    const shards = await Promise.all(["1/2", "2/2"].map((shard) => run(dir, "--shard", shard)));
    expect((await runCommand(dir, ["merge", ...shards.map(({ resultsFile }) => resultsFile)])).verdict).toBe(
      "RESULT: PASS (q 4.00 >= 3.00)",
    );
  });
});

test("what newly counts for less is named as weakening the gate, once", async () => {
  const gate = { tags: { critical: { q: { min_case: 4 } } } };
  const critical = { tags: ["critical"] };
  const dir = projectOf(
    [..."abcde"].map((id) => scored(id, 5, critical)),
    gate,
  );
  const before = await run(dir);
  const cases = [
    scored("a", 5, critical),
    scored("b", 5, { ...critical, skip_metrics: ["q"] }),
    scored("c", "skip", critical),
    scored("d", 5, { ...critical, quarantine: "Down" }),
    scored("e", 5),
  ];
  writeFiles(dir, { [DATASET]: cases, [CONFIG]: configWith({ tags: { critical: { q: { min_case: 3 } } } }) });
  const after = await run(dir, "--baseline", before.resultsFile);

  expect(after.results.gate.verdict.weakened).toEqual([
    "q for the tag critical: the min_case was lowered from 4 to 3",
    "2 cases now skipped by q: b, c",
    "1 case quarantined: d",
    "1 case no longer tagged critical: e",
  ]);
  expect((await run(dir, "--baseline", after.resultsFile)).results.gate.verdict.weakened).toEqual([]);
});

describe("a quarantined case", () => {
  test("runs and is shown, counts towards no bar even when it crashes, and is said to be steady again", async () => {
    const quarantine = "The sandbox is down";
    const cases = [
      scored("a", 4),
      scored("low", 1, { quarantine }),
      scored("down", "crash", { quarantine }),
      scored("well", 5, { quarantine }),
      scored("no", 4, { quarantine: false }),
    ];
    const ended = await run(
      projectOf(cases, { max_broken: 0, trials: { min: 1 }, rules: { q: { min_case: 3 } } }),
      "--against",
      "none",
    );

    expect(ended.verdict).toBe("RESULT: PASS (q 4.00 >= 3.00; q min_case 4.00 >= 3.00; no case broken)");
    expect(scoresOf(ended.results, "q")).toEqual([4, 1, null, 5, 4]);
    expect(ended.output).toContain("case 1 (low) passed 0 of 1 now. Quarantined: The sandbox is down");
    expect(ended.output).toContain("Steady again, so the quarantine can be lifted: case 3 (well).");
  });

  test("is not one whose cell says no", async () => {
    const noes = ["N", "n/a", "None", "0.0", "FALSCH", "–"];
    const ended = await run(projectOf(noes.map((quarantine, at) => scored(`c${at}`, 1, { quarantine }))));
    expect([ended.verdict, /quarantined/i.test(ended.output)]).toEqual(["RESULT: FAIL (q 1.00 < 3.00)", false]);
  });

  test.each([
    "nie",
    "нет",
    "não se aplica",
    "trifft nicht zu",
    "not flaky",
    "いいえ",
    "no, it works as it should",
    "x",
  ])("is refused where %j could mean no", async (quarantine) => {
    const ended = await run(projectOf([scored("a", 4), scored("b", 1, { quarantine })]));
    expect([ended.code, ended.stderr]).toEqual([1, expect.stringContaining(`"${quarantine}" could mean no`)]);
  });

  test("has a reason, a ticket or a yes", async () => {
    const reasons = ["Die Sandbox ist kaputt", "SHOP-12", "yes: kaputt", "Flaky", true];
    const cases = reasons.map((quarantine, at) => scored(`c${at}`, 1, { quarantine }));
    expect((await run(projectOf([scored("a", 4), ...cases]))).code).toBe(0);
  });

  test("cannot be all that a suite has", async () => {
    expect((await run(projectOf([scored("a", 5, { quarantine: true })]))).results.gate.result).toBe("error");
  });
});

describe("tags", () => {
  const CASES = [
    scored("a", 5, { tags: ["critical", "billing"] }),
    scored("b", 3, { tags: "critical" }),
    scored("c", 5, { tags: "billing, slow" }),
    scored("d", 5),
  ];

  test("may hold a gated tag's word after a hyphen", async () => {
    const cases = [...CASES, scored("e", 1, { tags: "non-critical" })];
    expect((await run(projectOf(cases, { tags: { critical: { q: { min_case: 3 } } } }))).code).toBe(0);
  });

  test("break the scores down, and can have bars that the whole suite does not", async () => {
    const ended = await run(
      projectOf(CASES, {
        tags: { critical: { q: { threshold: 3.5, min_case: 4 } }, billing: { q: { min_pass_rate: 1 } } },
      }),
    );
    expect(ended.verdict).toBe("RESULT: FAIL (q for the tag critical min_case 3.00 < 4.00)");
    expect(ended.output).toMatch(/Tag +Cases +q\ncritical +2 +❌ 4.00\nbilling +2 +5.00\nslow +1 +5.00/);
    expect(ended.output).toContain("q: below min_case 4 for the tag critical: case 1 (3.00)");
  });

  test("gate a suite that has no other bar, in shards too", async () => {
    const dir = projectOf(CASES, { tags: { critical: { q: { threshold: 4.5 } } } }, {});
    const shards = await Promise.all(["1/2", "2/2"].map((shard) => run(dir, "--shard", shard)));
    expect((await runCommand(dir, ["merge", ...shards.map(({ resultsFile }) => resultsFile)])).verdict).toBe(
      "RESULT: FAIL (q for the tag critical 4.00 < 4.50)",
    );
  });

  test.each([
    { tags: ["Critical"] },
    { tag: "critical" },
    { tags: "critical billing" },
    { tags: ["billing|critical"] },
    { tags: ["critcal"] },
    { Tags: "slow, critical" },
    { metadata: { tags: ["critical"] } },
  ])("%j is refused, since the case would escape its bars", async (fields) => {
    const dir = projectOf([...CASES, scored("e", 1, fields)], { tags: { critical: { q: { min_case: 3 } } } });
    expect((await run(dir)).stderr).toMatch(/case "e": .* Write tags: \[critical\]/);
  });

  test.each([
    [{ critcal: { q: { threshold: 4 } } }, 'gate.tags names "critcal", which no case has. Did you mean "critical"?'],
    [{ critical: { qq: { threshold: 4 } } }, 'there is a bar for "qq"'],
    [{ critical: { q: {} } }, "gate.tags.critical sets no bar"],
    [{ critical: { q: { max_drop: 1 } } }, 'unknown key "max_drop"'],
  ])("%j is refused", async (tags, expected) => {
    expect((await run(projectOf(CASES, { tags }))).stderr).toContain(expected);
  });
});

describe("a choice of cases", () => {
  const CASES = [
    scored("refund_full", 5, { tags: ["billing"] }),
    scored("refund/part", 1, { tags: ["slow"] }),
    scored("a,b", "crash"),
    scored("hours", 5, { tags: ["slow"] }),
  ];
  const gate = { trials: { max: 1 }, retries: 0, tags: { billing: { q: { min_case: 4 } } } };

  test.each([
    [["--case", "hours"], ["hours"]],
    [
      ["--case", "refund*", "--case", "3"],
      ["refund_full", "refund/part", "hours"],
    ],
    [["--case", "a,b"], ["a,b"]],
    [
      ["--case", "hours,refund_full"],
      ["refund_full", "hours"],
    ],
    [
      ["--tag", "slow", "--tag", "billing"],
      ["refund_full", "refund/part", "hours"],
    ],
    [["--tag", "slow", "--case", "refund*"], ["refund/part"]],
  ])("%j runs %j", async (args, ids) => {
    const ended = await run(projectOf(CASES, gate), ...args);
    expect([idsOf(ended), ended.verdict]).toEqual([
      ids,
      expect.stringContaining(`partial run: ${ids.length} of 4 cases`),
    ]);
  });

  test.each([
    [["--case", "huors"], 'case "huors" matches no case. Did you mean "hours"?'],
    [["--tag", "slwo"], 'no case has the tag "slwo". Did you mean "slow"?'],
    [["--tag", "billing", "--case", "hours"], "no case of this suite fits all"],
    [["--failed"], "there are no results in"],
  ])("%j is refused", async (args, expected) => {
    const ended = await run(projectOf(CASES, gate), ...args);
    expect([ended.code, ended.stderr]).toEqual([1, expect.stringContaining(expected)]);
  });

  test("--failed runs what failed or errored, in the newest results or in those named", async () => {
    const dir = projectOf(CASES, gate);
    const whole = await run(dir);
    expect(idsOf(await run(dir, "--failed"))).toEqual(["refund/part", "a,b"]);
    expect((await run(dir, "--case", "hours")).code).toBe(0);
    expect((await run(dir, "--failed")).stderr).toContain("no case failed or errored in");
    expect(idsOf(await run(dir, "--failed", whole.resultsFile))).toEqual(["refund/part", "a,b"]);
  });

  test("deletes no case, leaves no traces, and is no baseline or history", async () => {
    const dir = projectOf([scored("a", 5), scored("b", 5)]);
    const partial = await run(dir, "--case", "a");
    expect(existsSync(join(dir, "artifacts/traces"))).toBe(false);
    const whole = await run(dir, "--baseline", partial.resultsFile);
    expect(whole.output).toContain("is not used, because it is a partial run");
    expect((await run(dir, "--case", "a", "--baseline", whole.resultsFile)).results.gate.verdict.weakened).toEqual([]);

    await using cache = await startActionsCache();
    const push = (sha, before, inputs) =>
      runAction(
        dir,
        { comment: "false", ...inputs },
        { env: cache.env, event: pushEvent({ sha: sha.repeat(40), before: before.repeat(40) }) },
      );
    expect((await push("2", "1", { case: "a" })).summary).toContain("partial run: 1 of 2 cases");
    expect((await push("3", "2")).summary).not.toContain("Baseline");
    expect((await push("4", "3")).summary).toContain("Baseline");
  });
});
