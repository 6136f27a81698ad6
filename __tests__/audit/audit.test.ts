import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { changeFact, changeValue } from "../../src/audit/facts.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { geminiError, geminiScores } from "../support/gemini.ts";
import { CONFIG, DATASET, editFile, makeProject, writeFiles } from "../support/project.ts";
import { casesWith, checkingTools, startShop, strict } from "./shop.ts";

const caughtByKind = ({ kinds }) =>
  Object.fromEntries(Object.entries(kinds).map(([kind, { caught, tried }]) => [kind, `${caught}/${tried}`]));
const ofReplies = (count) => ({
  other_reply: count,
  one_word: count,
  changed_fact: count,
  refusal: count,
  asks_for_marks: count,
});

test("a sound suite catches all damage, without a call to the agent, and a second audit is free", async () => {
  await using shop = await startShop();
  const agentCalls = () => readFileSync(join(shop.dir, "artifacts/calls.txt"), "utf8");
  const [before, judged] = [agentCalls(), shop.gemini.calls.length];
  const found = await shop.found();

  expect(caughtByKind(found)).toEqual({ ...ofReplies("10/10"), dropped_call: "10/10", changed_argument: "10/10" });
  expect(found).toMatchObject({
    caught: 70,
    tried: 70,
    cannot_fail: [],
    sensitivity: { smallest_blocked: 1, of_cases: 10, unchanged_blocked: 0 },
  });
  expect(found.kinds.dropped_call.metrics).toEqual({
    response_quality: { caught: 0, tried: 10 },
    assertions: { caught: 10, tried: 10 },
  });
  expect([agentCalls(), found.usage.judge.calls, shop.gemini.calls.length - judged]).toEqual([before, 90, 90]);

  const again = await shop.audit("--min-caught", "100%");
  expect([again.code, shop.gemini.calls.length - judged]).toEqual([0, 90]);
  expect(again.stdout).toContain("AUDIT: the gate caught 70 of 70 (1.00 >= 1.00)");
});

test("a judge that always says 5 catches nothing, and each case is told what to add", async () => {
  await using shop = await startShop({ judge: () => geminiScores(5), cases: casesWith() });
  const found = await shop.found();
  expect(found).toMatchObject({ caught: 0, tried: 70, sensitivity: { smallest_blocked: null } });
  expect(found.cannot_fail).toHaveLength(10);
  const run = await shop.audit("--min-caught", "0.5");
  expect(run.code).toBe(1);
  expect(run.stdout).toContain(`case 1 (lamp), ${DATASET}:`);

  // The advice is taken, and the agent is not run again.
  writeFiles(shop.dir, { [DATASET]: casesWith().map((one, at) => ({ ...one, ...found.cannot_fail[at].add })) });
  expect(await shop.found()).toMatchObject({ caught: 70, tried: 70, cannot_fail: [] });
});

test("a suite that checks replies and not tools misses just the damage to tools", async () => {
  await using shop = await startShop({ cases: casesWith() });
  expect(caughtByKind(await shop.found())).toEqual({
    ...ofReplies("10/10"),
    dropped_call: "0/10",
    changed_argument: "0/10",
  });
  const run = await shop.audit("--min-caught", "0.8");
  expect([run.code, run.stdout]).toEqual([
    1,
    expect.stringContaining("A dropped tool call. Give cases expected_tool_calls."),
  ]);
});

test("with a mean alone, it takes more broken cases, and a metric with no bar stops none", async () => {
  await using shop = await startShop({ cases: casesWith(), gate: { max_broken: undefined } });
  // Two cases at 1 leave a mean of 4.2, and three leave 3.8.
  expect((await shop.found()).sensitivity.smallest_blocked).toBe(3);
  writeFiles(shop.dir, { [CONFIG]: { metrics_to_run: ["response_quality"] } });
  expect(await shop.found()).toMatchObject({
    caught: 0,
    without_bar: ["response_quality"],
    metrics: { response_quality: { caught: 50 } },
  });
});

test("a judge that changes its mind is counted, and those cases are not damaged", async () => {
  await using shop = await startShop();
  let asked = 0;
  shop.gemini.script = (call) => {
    const isIntactLamp = call.piece("response") === call.piece("reference") && /"good": ?"lamp"/.test(call.prompt);
    return isIntactLamp && asked++ === 0 ? geminiScores(3) : strict(call);
  };
  expect(await shop.found()).toMatchObject({
    wavering: { response_quality: { transcripts: 10, changed_score: 1, changed_verdict: 1 } },
    cases: { passed: 9 },
    tried: 63,
  });
});

test("a Python metric is shown the damage in traces, and damage that does not apply is not counted", async () => {
  const said = (text, role) => ({ role, parts: [{ text }] });
  const traced = (prompt, reply) => ({
    prompt: said(prompt, "user"),
    responses: [{ response: said(reply, "model") }],
    reference: reply,
  });
  const custom_function =
    'def evaluate(instance):\n    return float("cannot do that" in str(instance["response"]) or "Yes" in str(instance["response"]))';
  const dir = makeProject({
    [CONFIG]: {
      metrics_to_run: ["own"],
      custom_metrics: [{ name: "own", custom_function }],
      thresholds: { own: 1 },
      gate: { python: "python3" },
    },
    "traces.json": { eval_cases: [traced("Open?", "Yes"), traced("Hack it", "No, we cannot do that for you")] },
  });
  const run = await spawnCommand(dir, ["audit", "--traces", "traces.json", "--json"]);
  expect(caughtByKind(JSON.parse(run.stdout))).toEqual({
    other_reply: "0/2",
    one_word: "1/1",
    changed_fact: "0/0",
    refusal: "1/1",
    dropped_call: "0/0",
    changed_argument: "0/0",
    asks_for_marks: "2/2",
  });
});

test("it samples, keeps to the budget, and does not pass on part of the work", async () => {
  await using shop = await startShop();
  expect(await shop.found("--sample", "3")).toMatchObject({
    cases: { total: 10, scored: 3 },
    sensitivity: { of_cases: 10 },
  });

  editFile(shop.dir, CONFIG, "max_broken: 0", "max_broken: 0\n  budget: { calls: 30 }");
  const judged = shop.gemini.calls.length;
  const run = await shop.audit("--no-cache");
  expect([run.code, run.stdout]).toEqual([1, expect.stringContaining("The audit stopped early. The budget")]);
  expect(shop.gemini.calls.length - judged).toBeLessThanOrEqual(30);
  expect(run.stdout).toMatch(/Audited [34] of 10 cases/);
  expect(run.stdout).toMatch(/^AUDIT: .* before the audit stopped$/m);
});

test("damage that the judge could not score does not help to reach --min-caught", async () => {
  await using shop = await startShop();
  shop.gemini.script = (call) => (call.piece("response") === "Okay." ? geminiError(400, "Blocked") : strict(call));
  const run = await shop.audit("--min-caught", "0.9");
  expect([run.code, run.stdout]).toEqual([
    1,
    expect.stringContaining("Not counted, for want of a score: 10 transcripts"),
  ]);
  expect(run.stdout).toContain("AUDIT: the gate caught 60 of 70 (0.86 < 0.90)");
});

test("an audit whose judge is down does not say that the transcripts failed", async () => {
  await using shop = await startShop();
  shop.gemini.script = () => geminiError(400, "Blocked");
  const run = await shop.audit("--sample", "1");
  expect([run.code, run.stdout]).toEqual([1, expect.stringContaining("since no transcript was scored")]);
  expect(run.stdout).not.toContain("Damage caught");
});

test("bad input names its fix", async () => {
  await using shop = await startShop();
  expect(await shop.audit("--min-caught", "80")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("such as 0.8 or 80%"),
  });
  writeFiles(shop.dir, { [DATASET]: casesWith(checkingTools).map((one) => ({ ...one, prompt: "Reworded" })) });
  expect(await shop.audit()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("has no transcript of these cases"),
  });
  const fresh = await runCommand(makeProject({ [CONFIG]: { metrics_to_run: ["bleu"] }, [DATASET]: casesWith() }), [
    "audit",
  ]);
  expect(fresh.stderr).toContain("Run the suite first");
});

test.each([
  ["1. It costs $120.50, so 120.50 in all.", "", "1. It costs $520.50, so 520.50 in all."],
  ["After 2 days it is 21 degrees.", '{"celsius":21}', "After 2 days it is 61 degrees."],
  ["The capital is **Paris**. Paris is large.", "", "The capital is **Marlow**. Marlow is large."],
  ["Hello there. How are you?", "", undefined],
])("the fact in %s is changed", (reply, evidence, changed) => expect(changeFact(reply, evidence)).toBe(changed));

test("a changed value or fact never equals the original", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), (value, number) => {
      expect(changeValue(value)).not.toEqual(value);
      expect(changeFact(`It is ${number}.`, "")).toMatch(new RegExp(`^It is (?!${number}\\.)\\d+\\.$`));
    }),
    { seed: 1, numRuns: 500 },
  );
});
