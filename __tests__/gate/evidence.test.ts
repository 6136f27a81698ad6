import { describe, expect, test } from "vitest";
import { said, seeded } from "../agents/suite.ts";
import { startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { geminiOverQuota, geminiSays, geminiScores, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { statusesOf } from "../support/repository.ts";
import { atLeast, runScripted, steadyCases } from "./scripted.ts";

const totalAsked = ({ asked }) => Object.values(asked).reduce((a, b) => a + b);

test("every case is sorted, and only the suspects are repeated", async () => {
  const before = {
    ...steadyCases(30, 5),
    broken: [5],
    fixed: [1],
    failing: [1],
    unsteady: [5, 1],
    slight: [4.1],
    blip: [5],
  };
  const after = {
    ...steadyCases(30, 5),
    broken: [1],
    fixed: [5],
    failing: [1],
    unsteady: [1],
    slight: [3.9],
    blip: [1, 5, 5],
    added: [1],
  };
  const { resultsFile } = await runScripted(before, { gate: { trials: { min: 10 } } });
  const run = await runScripted(after, {
    config: atLeast(4),
    gate: { max_broken: 0 },
    args: ["--baseline", resultsFile],
  });

  expect(run.verdict).toBe("RESULT: FAIL (1 case broken, over max_broken 0)");
  expect(statusesOf(run)).toEqual({
    broken: ["broken"],
    fixed: ["fixed"],
    failing: ["failing"],
    unsteady: ["unsteady", "blip"],
    new: ["added"],
  });
  expect(Object.keys(run.asked).filter((id) => run.asked[id] > 1)).toEqual(["broken", "fixed", "blip"]);
  expect(run.stdout).toContain(
    "On the evidence: 1 broken, 1 fixed, 1 already failing, 2 unsteady, 1 new, 31 unchanged.",
  );
});

test("a case that fails every repeat is broken when one good score is all that can be known of the base", async () => {
  const { resultsFile } = await runScripted(steadyCases(20, 5));
  const run = await runScripted(
    { ...steadyCases(20, 5), steady3: [1] },
    { config: atLeast(4), args: ["--baseline", resultsFile, "--max-broken", "0"] },
  );
  expect([run.code, statusesOf(run), run.asked.steady3]).toEqual([1, { broken: ["steady3"] }, 12]);
});

test("max_broken at the top of the config, where it would gate nothing, is refused", async () => {
  const run = await runScripted({ a: [5] }, { config: { ...atLeast(4), max_broken: 0 } });
  expect(run.stderr).toContain('"max_broken" does nothing here. Put it under gate.');
});

test.each([
  [1, 9],
  [2, 10],
  [4, 12],
  [9, 9],
])("a suite of %i passes on no fewer than %i replies", async (cases, replies) => {
  expect(totalAsked(await runScripted(steadyCases(cases, 5), { config: atLeast(4) }))).toBe(replies);
});

test("a close call on two cases may use forty replies", async () => {
  const run = await runScripted({ a: [3, 5], b: [5, 3] }, { config: atLeast(4) });
  expect([totalAsked(run), run.results.gate.verdict.close]).toEqual([40, true]);
});

describe("with a judge whose quota is scarce", () => {
  async function judged(script, metric = "response_quality", args = []) {
    await using agent = await startJsonAgent();
    await using gemini = await startGemini(script);
    const config = { metrics_to_run: [metric], thresholds: { [metric]: 4 }, gate: { agent: agent.config } };
    const dir = makeProject({ [CONFIG]: config, [DATASET]: [{ prompt: "a" }, { prompt: "b" }] });
    return { ...(await runCommand(dir, ["run", ...args], gemini.env)), asked: agent.requests.length };
  }
  const spentAfter = (calls) => {
    let made = 0;
    return () => (++made > calls ? geminiOverQuota("47s", ["RequestsPerDay"]) : geminiScores(5));
  };

  test("a quota that ends the repeats leaves a close verdict, and one that ends the first trial an error", async () => {
    const run = await judged(spentAfter(2));
    expect([run.code, run.results.gate.complete, run.results.gate.verdict.close]).toEqual([0, true, true]);
    expect(run.stdout).toContain("Close call: the repeats ended early");
    expect((await judged(spentAfter(1))).results.gate.result).toBe("error");
  });

  test("a free tier is spared the repeats that would only add comfort", async () => {
    const refusals = [geminiOverQuota("0.2s", ["GenerateRequestsPerMinutePerProjectPerModel-FreeTier"])];
    const run = await judged(() => refusals.pop() ?? geminiScores(5));
    expect([run.code, run.asked]).toEqual([0, 2]);
  });
});

test("on a cold cache, both sides are held to the rubrics that the baseline was", async () => {
  let written = 0;
  await using agent = await startJsonAgent();
  await using gemini = await startGemini(({ instruction, prompt }) =>
    instruction.includes("You write the checklist")
      ? geminiSays({ rubrics: [written++ < 10 ? "Is easy" : "Is hard"] })
      : geminiSays({ verdicts: [{ rubric_id: "r1", reasoning: "So it is.", verdict: prompt.includes("Is easy") }] }),
  );
  const gate = { agent: agent.config, rules: { general_quality: { max_drop: 0.1 } } };
  const cases = Object.keys(steadyCases(10, 5)).map((prompt) => ({ prompt }));
  const dir = makeProject({ [CONFIG]: { metrics_to_run: ["general_quality"], gate }, [DATASET]: cases });
  const { resultsFile } = await runCommand(dir, ["run", "--no-cache"], gemini.env);
  const run = await runCommand(dir, ["run", "--no-cache", "--baseline", resultsFile], gemini.env);
  expect([run.verdict, written]).toEqual(["RESULT: PASS (general_quality_v1 max_drop 0.00 <= 0.10)", 10]);
});

test("a case of any form finds its own history again", async () => {
  await using server = await startAdkServer();
  const cases = [
    { prompt: "Plain", reference: "Yes", contains: "x", skip_metrics: ["assertions"], extra: { deep: [1, null] } },
    { eval_case_id: "turns", prompt: "First", follow_ups: ["Second"], session_state: { a: 1 }, final_state: {} },
    { prompt: { role: "user", parts: [{ text: "Look" }, { inline_data: { mime_type: "image/png", data: "AAAA" } }] } },
    { prompt: "Instructed", system_instruction: "Be brief.", expected_tool_calls: [] },
    seeded(said("user", "Hello"), said("root_agent", "Hi"), said("user", "Seeded")),
  ];
  const config = {
    metrics_to_run: ["fine"],
    custom_metrics: [{ name: "fine", custom_function_file: "fine.mjs" }],
    thresholds: { fine: 1 },
    gate: { agent: { url: server.url }, trials: { max: 1 } },
  };
  const dir = makeProject({
    [CONFIG]: config,
    [DATASET]: cases,
    "tests/eval/fine.mjs": "export const evaluate = () => 1;",
  });
  const { resultsFile } = await runCommand(dir, ["run"]);
  expect((await runCommand(dir, ["run", "--baseline", resultsFile])).stdout).toContain("On the evidence: 5 unchanged.");
});
