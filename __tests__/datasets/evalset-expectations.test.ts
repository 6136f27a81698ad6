import { describe, expect, test } from "vitest";
import { grade, traced } from "../metrics/grading.ts";
import { adkText, startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { ECHO_AGENT, echoProject, refusal, said } from "../support/echo-project.ts";
import { geminiSays, startGemini } from "../support/gemini.ts";
import { CONFIG, DATASET, writeFiles } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";

const SET = "tests/eval/evalsets/shop.evalset.json";
const rubric = (id, text, type) => ({ rubric_id: id, rubric_content: { text_property: text }, type });
const turn = (text, ...rubrics) => ({ user_content: said(text), rubrics });
const project = (criteria, ...cases) =>
  echoProject({
    "agent.mjs": "export default ({ prompt }) => ({ text: prompt, toolCalls: [] });\n",
    [CONFIG]: { criteria, gate: { agent: ECHO_AGENT, trials: { max: 1 } } },
    [SET]: { eval_cases: cases.map((item, at) => ({ eval_id: `c${at}`, ...item })) },
  });

/** A rubric is met when the reply holds its text. */
const startJudge = () =>
  startGemini(({ prompt }) => {
    const [, reply] = /<response>([\s\S]*?)<\/response>/.exec(prompt);
    const verdicts = [...prompt.matchAll(/<rubric id="(.+?)">\s*(.+?)\s*<\/rubric>/g)].map(([, rubric_id, text]) => ({
      rubric_id,
      reasoning: "Looked.",
      verdict: reply.includes(text),
    }));
    return geminiSays(JSON.stringify({ verdicts }));
  });

describe.concurrent("an evalset's rubrics", () => {
  const FINAL = "rubric_based_final_response_quality_v1";
  const TOOLS = "rubric_based_tool_use_quality_v1";
  const mixed = {
    conversation: [turn("red", rubric("a", "red", "FINAL_RESPONSE_QUALITY"), rubric("b", "blue", "TOOL_USE_QUALITY"))],
  };

  test("go to the metric of their type", async () => {
    await using judge = await startJudge();
    const run = await runCommand(project({ [FINAL]: 0.5, [TOOLS]: 0.5 }, mixed), ["run"], judge.env);
    expect([run.code, scoresOf(run.results, FINAL), scoresOf(run.results, TOOLS)]).toEqual([1, [1], [0]]);
  });

  test.each([
    ["of a type", { [FINAL]: 0.5 }],
    ["of any type", { tool_trajectory_avg_score: 1 }],
  ])("%s that no metric takes are assertions, judged on their turn and subject", async (_, criteria) => {
    await using judge = await startJudge();
    const byTurn = (first, second) => ({
      conversation: [
        turn("red", rubric("a", first, "TOOL_USE_QUALITY")),
        turn("blue", rubric("a", second, "TOOL_USE_QUALITY")),
      ],
      rubrics: [rubric("b", "blue", "FINAL_RESPONSE_QUALITY")],
    });
    const run = await runCommand(
      project(criteria, mixed, byTurn("red", "blue"), byTurn("blue", "blue")),
      ["run"],
      judge.env,
    );
    expect([run.code, scoresOf(run.results, "assertions")], run.output).toEqual([1, [0, 1, 0]]);
    expect(JSON.stringify(judge.requests)).toContain("against the agent's tool calls and their results");
  });

  test("are each judged on their turn, where ids may repeat", async () => {
    await using judge = await startJudge();
    const expecting = (first, second) => ({
      conversation: [turn("red", rubric("a", first)), turn("blue", rubric("a", second))],
    });
    const dir = project({ [FINAL]: 1 }, expecting("red", "blue"), expecting("blue", "blue"));
    const run = await runCommand(dir, ["run"], judge.env);
    expect(scoresOf(run.results, FINAL), run.output).toEqual([1, 0.5]);
  });
});

test("an evalset's user is the session's, and its final state is checked", async () => {
  await using server = await startAdkServer(() => [adkText("Done", { actions: { stateDelta: { paid: true, n: 1 } } })]);
  const expecting = (paid, user_id) => ({
    conversation: [turn("Pay")],
    session_input: { user_id },
    final_session_state: { paid },
  });
  const dir = project({}, expecting(true, "ada@example.com"), expecting(false, "user"));
  const config = { criteria: { tool_trajectory_avg_score: 1 } };
  const run = await runCommand(writeFiles(dir, { [CONFIG]: config }), [
    "run",
    "--url",
    server.url,
    "--max-trials",
    "1",
  ]);
  expect([run.code, scoresOf(run.results, "final_session_state")], run.output).toEqual([1, [1, 0]]);
  const users = [...server.sessions.values()].map(({ userId }) => userId);
  expect(users.sort()).toEqual(["ada@example.com", expect.stringMatching(/^eval-/)]);
});

test("an evalset's case can have assertions, tags and a quarantine", async () => {
  const failing = { conversation: [turn("red")], assert: [{ type: "contains", value: "blue" }] };
  const dir = project(
    { tool_trajectory_avg_score: 1 },
    { ...failing, tags: ["x"] },
    { ...failing, quarantine: "Down" },
  );
  const run = await runCommand(dir, ["run", "--tag", "x"]);
  expect([run.code, scoresOf(run.results, "assertions")], run.output).toEqual([1, [0]]);
  expect((await runCommand(dir, ["run", "--case", "c1"])).output).toContain("Quarantined: Down");
});

test("grade asks the same of an evalset's traces as run does, and skips a case that expects no state", async () => {
  const recorded = { ...turn("Pay"), final_response: said("Pay"), intermediate_data: { tool_uses: [{ name: "pay" }] } };
  const cases = [{ paid: true }, { paid: false }, undefined].map((state) => ({
    conversation: [recorded],
    final_session_state: state,
  }));
  const dir = writeFiles(project({ response_match_score: 1 }, ...cases), {
    "agent.mjs": "export default ({ prompt }) => ({ text: prompt, toolCalls: [], state: { paid: true } });\n",
  });
  for (const command of ["run", "grade"]) {
    const run = await runCommand(dir, [command]);
    expect([run.code, scoresOf(run.results, "final_session_state")], run.output).toEqual([1, [1, 0, null]]);
    expect(run.output).toContain("final_session_state: skipped 1 of 3 cases");
    expect(run.output).not.toContain("assertions");
  }
});

test("what only ADK can run is refused as such", async () => {
  const config = {
    criteria: { per_turn_user_simulator_quality_v1: 1, brevity: 1 },
    custom_metrics: { brevity: { code_config: { name: "metrics.brevity" } } },
  };
  const problems = await refusal(echoProject({ [CONFIG]: config, [DATASET]: [{ prompt: "Hi" }] }));
  expect(problems).toMatch(/per_turn_user_simulator_quality_v1 is not supported.*custom_metrics map is not supported/s);
  expect(problems).not.toMatch(/Did you mean|expected array/);
});

test("an empty list is no context for grounding", async () => {
  const run = await grade({ metrics_to_run: ["grounding"] }, [traced("Paris", { context: [] })]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('needs a "context" field')]);
});

test("bars may have quotes, and paths backslashes", async () => {
  const config = {
    metrics_to_run: ["exact_match"],
    thresholds: { exact_match: "1" },
    gate: { agent: { path: "..\\agent.mjs" }, datasets: "data\\a.csv", rules: { exact_match: { min_case: "0.5" } } },
  };
  const dir = echoProject({ "own/config.yaml": config, "own/data/a.csv": "prompt,reference\na,a\n" });
  const run = await runCommand(dir, ["check", "--config", ".\\own\\config.yaml"]);
  expect(run.stdout, run.stderr).toContain("Metric: exact_match (threshold 1, min_case 0.5)");
});
