// What we cannot see is not "none".
import { describe, expect, test } from "vitest";
import { configOf } from "../metrics/grading.ts";
import { adkText, adkToolUse, startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { geminiSays, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { scoresOf, verdictsOf } from "../support/results.ts";

const CALLS = "trajectory_exact_match";
const CASES = [
  { prompt: "quiet", expected_tool_calls: [], contains: "ok" },
  { prompt: "busy", expected_tool_calls: ["look"], contains: "ok" },
];
const MODULE = { path: "agent.mjs" };

function projectOf(agent, metrics, cases, source = "") {
  const thresholds = Object.fromEntries(metrics.map((metric) => [metric.name ?? metric, 1]));
  return makeProject({
    [CONFIG]: configOf(metrics, { thresholds, gate: { agent, trials: { max: 1 } } }),
    [DATASET]: cases,
    "agent.mjs": source,
  });
}
const run = (...project) => runCommand(projectOf(...project), ["run"]);
const errorOf = ({ results }, metric) => verdictsOf(results, metric)[0].error_message;
const listsCallsWhenBusy = (prompt) => ({
  json: { output: "ok", calls: prompt === "busy" ? [{ name: "look" }] : undefined },
});

describe("tool calls", () => {
  test("of a module that returns only text are an error for the metrics that need them, in run and in grade", async () => {
    const dir = projectOf(MODULE, [CALLS, "contains"], CASES.slice(0, 1), 'export default () => "ok";');
    for (const command of ["run", "grade"]) {
      const ended = await runCommand(dir, [command]);
      expect([ended.code, ended.results.gate.result, scoresOf(ended.results, "contains")]).toEqual([1, "error", [1]]);
      expect(errorOf(ended, CALLS)).toContain("Return toolCalls in every reply");
    }
  });

  test("that a function leaves out of one reply are not taken for none", async () => {
    const source =
      'export default ({ prompt }) => (prompt === "busy" ? { text: "ok", toolCalls: [{ name: "look" }] } : "ok");';
    expect((await run(MODULE, [CALLS], CASES, source)).verdict).toContain("1 case errored");
  });

  test("may be left out of an endpoint's reply that has none, when another reply shows them", async () => {
    await using agent = await startJsonAgent(listsCallsWhenBusy);
    expect((await run({ ...agent.config, tool_calls: "calls" }, [CALLS], CASES)).code).toBe(0);
  });

  test.each(["tool_calls", "context"])(
    "a %s path that matches nothing in any reply is an error for every metric",
    async (key) => {
      await using agent = await startJsonAgent(listsCallsWhenBusy);
      const ended = await run({ ...agent.config, tool_calls: "calls", [key]: "cals" }, ["contains"], CASES);
      expect([ended.code, errorOf(ended, "contains")]).toEqual([
        1,
        expect.stringContaining(`gate.agent.${key} is "cals", which matched nothing`),
      ]);
    },
  );

  test.each([
    ["calls", "pass"],
    ["cals", "error"],
  ])("at the path %s, shards merge into a %s", async (tool_calls, result) => {
    await using agent = await startJsonAgent(listsCallsWhenBusy);
    const dir = projectOf({ ...agent.config, tool_calls }, [CALLS], CASES);
    const shards = await Promise.all(["1/2", "2/2"].map((shard) => runCommand(dir, ["run", "--shard", shard])));
    expect(
      (await runCommand(dir, ["merge", ...shards.map(({ resultsFile }) => resultsFile)])).results.gate.result,
    ).toBe(result);
  });
});

test.each([
  ["tool_use_quality", "would see no tool calls. Set gate.agent.tool_calls"],
  [
    { name: "own", custom_function: 'def evaluate(i):\n  return "function_call" not in str(i)', needs: ["tool_calls"] },
    "own would see no tool calls",
  ],
  [
    { name: "own", custom_function: 'def evaluate(i):\n  return not i.get("final_state")', needs: ["state"] },
    "own would see no state. Name the agent itself in gate.agent.path",
  ],
  [{ name: "own", prompt_template: "Is {final_state} clean?" }, "own would see no state"],
])("%j is refused for an endpoint that cannot show what it needs", async (metric, expected) => {
  await using agent = await startJsonAgent();
  expect([(await run(agent.config, [metric], CASES)).stderr, agent.requests]).toEqual([
    expect.stringContaining(expected),
    [],
  ]);
});

test.each([
  ['"function_call" not in str(i)', "no reply of the run showed tool calls"],
  ['not i.get("final_state")', "the agent does not report state"],
])("a function that does not declare it and returns %s is an error once it has looked", async (body, expected) => {
  await using agent = await startJsonAgent();
  const metric = { name: "own", custom_function: `def evaluate(i):\n  return ${body}` };
  expect(errorOf(await run(agent.config, [metric], [{ prompt: "Hi" }]), "own")).toContain(expected);
});

test("tokens are an error when any turn does not report them", async () => {
  const source =
    'export default ({ prompt }) => ({ text: "ok", usage: prompt === "a" ? { input_tokens: 1, output_tokens: 1 } : undefined });';
  const project = makeProject({
    [CONFIG]: { metrics_to_run: ["total_tokens"], gate: { agent: MODULE } },
    [DATASET]: [{ prompt: "a", follow_ups: ["b"] }],
    "agent.mjs": source,
  });
  expect(errorOf(await runCommand(project, ["run"]), "total_tokens")).toContain(
    "Return usage: {input_tokens, output_tokens}",
  );
});

test("an unknown key in a module's reply is an error", async () => {
  const ended = await run(
    MODULE,
    [CALLS],
    CASES,
    'export default () => ({ text: "ok", tool_calls: [{ name: "delete_account" }] });',
  );
  expect(errorOf(ended, CALLS)).toContain(
    'unknown key "tool_calls", which would be ignored. Did you mean "toolCalls"?',
  );
});

describe("grounding", () => {
  async function contextsFor(agent, cases, source) {
    await using judge = await startGemini(() =>
      geminiSays({ sentences: [{ id: "s1", reasoning: "", label: "supported" }] }),
    );
    const ended = await runCommand(
      projectOf(agent, ["grounding"], cases, source),
      ["run", "--concurrency", "1"],
      judge.env,
    );
    return { ...ended, contexts: judge.calls.map((call) => call.piece("context")).sort() };
  }

  test("uses what a module retrieved in place of the case's context, and is an error with neither", async () => {
    const source =
      'export default ({ prompt }) => ({ text: "ok", context: { some: ["One", "Two"], none: [] }[prompt] });';
    const cases = [{ prompt: "silent" }, ...["some", "none", "other"].map((prompt) => ({ prompt, context: "Stale" }))];
    const ended = await contextsFor(MODULE, cases, source);
    expect(ended.contexts).toEqual(["(Nothing was retrieved.)", "One\n\nTwo", "Stale"]);
    expect(errorOf(ended, "grounding_v1")).toContain("Return context in the module's reply");
  });

  test("uses the path, the tool or the state that gate.agent.context names", async () => {
    await using http = await startJsonAgent(() => ({ json: { output: "ok", meta: { docs: ["At a path"] } } }));
    await using adk = await startAdkServer(() => [
      ...adkToolUse("search", {}, { result: "From a tool" }),
      adkText("ok", { actions: { stateDelta: { docs: "In the state" } } }),
    ]);
    const agents = [
      { ...http.config, context: "meta.docs" },
      { url: adk.url, context: "search" },
      { url: adk.url, context: "state.docs" },
    ];
    const runs = await Promise.all(agents.map((agent) => contextsFor(agent, [{ prompt: "Hi" }])));
    expect(runs.flatMap(({ contexts }) => contexts)).toEqual(["At a path", "From a tool", "In the state"]);
  });
});
