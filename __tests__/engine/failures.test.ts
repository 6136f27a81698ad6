import { expect, test } from "vitest";
import { errorsOf, PLAIN_MODULE, runFunction, runSuite } from "../agents/suite.ts";
import { startAdkServer } from "../support/adk-server.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG } from "../support/project.ts";
import { casesOf, scoresOf, verdictsOf } from "../support/results.ts";

const QUOTES = [
  `SyntaxError: Unexpected token 'S', "Service Unavailable" is not valid JSON`,
  "Error: the calendar tool said invalid_grant",
  "KeyError: RESOURCE_EXHAUSTED",
];
const kindsOf = (results) => casesOf(results).map(({ gate }) => gate.error_kind);

test("a function that throws has crashed, whatever its message quotes", async () => {
  const source = `export default ({ prompt }) => { if (prompt === "fine") return prompt; throw new SyntaxError(prompt); };`;
  const { results } = await runFunction(source, [...QUOTES, "429 Too Many Requests", "fine"]);
  expect(kindsOf(results)).toEqual(["crash", "crash", "crash", "crash", undefined]);
  expect(results.gate).toMatchObject({ complete: true, usage: { agent: { calls: 5 } } });
});

test.each([
  ["in a 500", (text) => ({ status: 500, body: text })],
  ["in a stream", (text) => [{ error: text }]],
])("so has a server that reports the same %s", async (_, reply) => {
  await using server = await startAdkServer(({ prompt }) => reply(prompt));
  const { results } = await runSuite({ url: server.url }, QUOTES);
  expect([kindsOf(results), results.gate.complete, server.turns.length]).toEqual([Array(3).fill("crash"), true, 3]);
});

test("a model's own refusal that a server passes on in a 500 is overload", async () => {
  const refusals = [{ status: 500, json: { error: { code: 429, status: "RESOURCE_EXHAUSTED" } } }];
  await using agent = await startJsonAgent(() => refusals.pop() ?? "fine");
  expect([(await runSuite(agent.config, ["a"])).code, agent.requests.length]).toEqual([0, 2]);
});

test("a failure keeps the turns before it, the turn that failed, and the whole cause", async () => {
  const source = `export default ({ prompt }) => {
    if (prompt === "object") throw { code: 42 };
    if (prompt === "cause") throw new Error("the tool failed", { cause: new RangeError("no such city", { cause: { id: 7 } }) });
    if (prompt === "many") throw new AggregateError([Object.assign(new Error("one", { cause: "why" }), { code: "E_ONE" })], "all");
    return "Hello";
  };`;
  const { results } = await runFunction(source, ["object", { prompt: "Hi", follow_ups: ["cause", "never"] }, "many"]);
  expect(errorsOf(results)).toEqual([
    "the agent: { code: 42 }",
    "in turn 2, the agent: Error: the tool failed (agent.mjs line 3)\nCaused by: RangeError: no such city (agent.mjs line 3)\nCaused by: { id: 7 }",
    "the agent: AggregateError: all (agent.mjs line 4) [Error: one (E_ONE) (agent.mjs line 4)\nCaused by: why]",
  ]);
  const { agent_data, responses } = casesOf(results)[1];
  const texts = agent_data.turns.map(({ events }) => events.map(({ content }) => content.parts[0].text));
  expect([texts, responses]).toEqual([[["Hi", "Hello"], ["cause"]], undefined]);
});

test("what a dataset says that an agent did is never graded", async () => {
  const config = {
    metrics_to_run: ["refunded"],
    custom_metrics: [{ name: "refunded", custom_function_file: "refunded.mjs" }],
    thresholds: { refunded: 1 },
    gate: { agent: PLAIN_MODULE, trials: { max: 1 } },
  };
  const metric = `export const evaluate = (instance) =>
    ({ score: Boolean(instance.final_state.refunded || instance.finalState || instance.intermediate_events), explanation: JSON.stringify(instance.final_state) });`;
  const source = `export default ({ prompt, state }) => { if (prompt === "yes") state.refunded = true; return "Noted."; };`;
  const old = {
    final_state: { refunded: true },
    finalState: { refunded: true },
    intermediate_events: [{ content: { parts: [{ text: "Refunded" }] } }],
  };
  const files = { [CONFIG]: config, "tests/eval/refunded.mjs": metric };
  const run = await runFunction(
    source,
    ["no", "yes"].map((prompt) => ({ prompt, ...old })),
    { files },
  );

  expect([run.code, scoresOf(run.results, "refunded")]).toEqual([1, [0, 1]]);
  expect(verdictsOf(run.results, "refunded")[0].explanation).toBe("{}");
  expect(run.stderr).toContain("final_state tells what an agent did");
});
