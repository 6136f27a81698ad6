import { describe, expect, test } from "vitest";
import { runCommand, spawnCommand } from "../support/command.ts";
import { answer, casesRead, ECHO_AGENT, echoProject, refusal, said } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";

const CALL = { name: "find_order", args: { orderId: 7 } };
const STATE = { userPlan: "paid" };
const CLEAN = {
  prompt: said("Where is it?"),
  reference: answer("Bye"),
  expected_tool_calls: [CALL],
  expected_turns: [
    { reference: "Friday", expected_tool_calls: [CALL] },
    { reference: "Bye", expected_tool_calls: [] },
  ],
};
const QUERIES = [
  { query: "Where is it?", reference: "Friday", expected_tool_use: [{ tool_name: CALL.name, tool_input: CALL.args }] },
  { query: "Thanks", reference: "Bye", expected_tool_use: [] },
];
const turn = (prompt, reply, more = {}) => ({
  user_content: said(prompt),
  final_response: answer(reply).response,
  ...more,
});
const evalset = (...conversations) => ({
  eval_set_id: "shop",
  eval_cases: conversations.map((conversation, at) => ({ eval_id: `c${at}`, conversation })),
});

const SET = "tests/eval/evalsets/shop.evalset.json";
const CRITERIA = "tests/eval/evalsets/test_config.json";
const adkProject = (files) => echoProject({ [CONFIG]: { gate: { agent: ECHO_AGENT } }, ...files });

describe.concurrent("every form keeps its turns, calls and state", () => {
  const expected = [{ ...CLEAN, eval_case_id: "c", session_state: STATE, follow_ups: [said("Thanks")] }];

  test("the object form", async () => {
    const first = turn("Where is it?", "Friday", { intermediate_data: { tool_uses: [{ id: "x", ...CALL }] } });
    const item = { eval_id: "c", session_input: { state: STATE }, conversation: [first, turn("Thanks", "Bye")] };
    expect(await casesRead(adkProject({ [SET]: { eval_cases: [item] } }))).toEqual(expected);
  });

  test("camelCase, with recorded events and thoughts", async () => {
    const invocationEvents = [{ author: "a", content: { parts: [{ text: "Let me see" }, { functionCall: CALL }] } }];
    const conversation = [
      {
        userContent: said("Where is it?"),
        finalResponse: { parts: [{ text: "Hm", thought: true }, { text: "Friday" }] },
        intermediateData: { invocationEvents },
      },
      { userContent: said("Thanks"), finalResponse: answer("Bye").response, intermediateData: null },
    ];
    const item = { evalId: "c", sessionInput: { state: STATE }, conversation };
    expect(await casesRead(adkProject({ [SET]: { evalCases: [item] } }))).toEqual(expected);
  });

  test("the old array of named conversations", async () => {
    const project = adkProject({ [SET]: [{ name: "c", data: QUERIES, initial_session: { state: STATE } }] });
    expect(await casesRead(project)).toEqual([{ ...expected[0], follow_ups: ["Thanks"] }]);
  });

  test("the old test file, which is one conversation", async () => {
    const project = adkProject({ "shop.test.json": QUERIES });
    expect(await casesRead(project, "--dataset", "shop.test.json")).toEqual([{ ...CLEAN, follow_ups: ["Thanks"] }]);
  });
});

test("a turn, reference or call of another shape is refused, not passed over", async () => {
  const odd = [
    [turn("a", "a"), "Thanks"],
    [turn("a", "a", { final_response: "a" })],
    [turn("a", "a", { intermediate_data: { tool_uses: ["find_order"] } })],
  ];
  const problems = await refusal(adkProject({ [SET]: evalset(...odd) }));
  expect(problems).toContain("case 0: conversation[1]: expected object");
  expect(problems).toContain("case 1: conversation[0].final_response: must be");
  expect(problems).toContain("case 2: conversation[0].intermediate_data.tool_uses[0]: expected object");
});

describe.concurrent("criteria", () => {
  const oneWeakCase = evalset([turn("red apple", "red apple")], [turn("red apple", "red pear")]);

  test("are ADK's defaults when none are given", async () => {
    const { stdout } = await runCommand(adkProject({ [SET]: oneWeakCase }), ["check"]);
    expect(stdout).toContain("Metric: tool_trajectory_avg_score (threshold 1, min_case 1)");
    expect(stdout).toContain("Metric: response_match_score (threshold 0.8, min_case 0.8)");
  });

  test.for([
    ["test_config.json", { [CRITERIA]: { criteria: { response_match_score: 0.7 } } }],
    [
      "the config",
      { [CONFIG]: { criteria: { response_match_score: { threshold: 0.7 } }, gate: { agent: ECHO_AGENT } } },
    ],
  ])("in %s must be reached by each case, though the mean passes", async ([, files]) => {
    const run = await runCommand(adkProject({ [SET]: oneWeakCase, ...files }), ["run"]);
    expect(scoresOf(run.results, "response_match_score")).toEqual([1, 0.5]);
    expect([run.code, run.verdict]).toEqual([1, expect.stringContaining("RESULT: FAIL")]);
  });

  test("give way to fail-under for each case too", async () => {
    const project = adkProject({ [SET]: oneWeakCase, [CRITERIA]: { criteria: { response_match_score: 0.7 } } });
    const run = await spawnCommand(project, ["run", "--fail-under", "response_match_score=0.5"]);
    expect([run.code, run.verdict]).toEqual([0, expect.stringContaining("RESULT: PASS")]);
  });

  test("that differ between folders are refused", async () => {
    const project = adkProject({
      "a/x.test.json": QUERIES,
      "a/test_config.json": { criteria: { response_match_score: 0.5 } },
      "b/x.test.json": QUERIES,
    });
    expect(await refusal(project, "--dataset", "*/*.json")).toContain("the evalsets in a, b have different criteria");
  });
});
