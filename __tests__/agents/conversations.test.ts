import { describe, expect, test } from "vitest";
import { adkEvent, adkText, startAdkServer } from "../support/adk-server.ts";
import { geminiSays, startGemini } from "../support/gemini.ts";
import { CONFIG } from "../support/project.ts";
import { casesOf, repliesOf, verdictsOf } from "../support/results.ts";
import { errorsOf, runSuite, said, seeded } from "./suite.ts";

const textsOf = ({ agent_data }) =>
  agent_data.turns.map(({ events }) => events.map(({ content }) => content.parts[0].text));

/** Adds each message to a basket in the state. */
const shop = ({ prompt, session }) => {
  const basket = [...(session.state.basket ?? []), prompt];
  return [adkText(basket.join("+"), { actions: { stateDelta: { basket } } })];
};

test("follow-ups are played in one session, and a metric sees every turn and the final state", async () => {
  await using server = await startAdkServer(shop);
  const config = { metrics_to_run: ["sees"], custom_metrics: [{ name: "sees", custom_function_file: "sees.mjs" }] };
  const metric = "export const evaluate = (instance) => ({ score: 1, explanation: JSON.stringify(instance) });";
  const run = await runSuite(undefined, [{ prompt: "tea", follow_ups: ["jam"], session_state: { planName: "paid" } }], {
    files: { [CONFIG]: config, "tests/eval/sees.mjs": metric },
    args: ["--url", server.url],
    spawned: true,
  });

  const instance = JSON.parse(verdictsOf(run.results, "sees")[0].explanation);
  expect(textsOf(instance)).toEqual([
    ["tea", "tea"],
    ["jam", "tea+jam"],
  ]);
  expect(instance.response.parts).toEqual([{ text: "tea+jam" }]);
  expect(instance.final_state).toEqual({ planName: "paid", basket: ["tea", "jam"] });
  expect(server.sessions.size).toBe(1);
});

test("a last turn without text is not graded by an earlier turn's reply", async () => {
  await using server = await startAdkServer(({ prompt }) => (prompt === "a" ? "Hello" : [adkEvent({})]));
  const run = await runSuite({ url: server.url }, [{ prompt: "a", follow_ups: ["b"] }]);
  expect(repliesOf(run.results)).toEqual([undefined]);
});

test("overload in a later turn plays the whole case again", async () => {
  await using server = await startAdkServer((turn) => (server.turns.length === 2 ? { status: 429 } : shop(turn)));
  const run = await runSuite({ url: server.url }, [{ prompt: "tea", follow_ups: ["jam"] }]);
  expect(server.turns.map(({ prompt }) => prompt)).toEqual(["tea", "jam", "tea", "jam"]);
  expect(repliesOf(run.results)).toEqual(["tea+jam"]);
});

test("an approval is sent with the pending call's id, and is an error when nothing is pending", async () => {
  const name = "adk_request_confirmation";
  await using server = await startAdkServer(({ prompt, message }) => {
    if (prompt !== "Refund") return JSON.stringify(message.parts[0]);
    return [adkEvent({ content: { role: "model", parts: [{ functionCall: { id: "call-9", name, args: {} } }] } })];
  });
  const response = { confirmed: true, approved_by: "desk" };
  const cases = ["Refund", "Hi"].map((prompt) => ({ prompt, follow_ups: [{ function_response: { name, response } }] }));
  const run = await runSuite({ url: server.url }, cases);

  expect(JSON.parse(repliesOf(run.results)[0])).toEqual({ functionResponse: { id: "call-9", name, response } });
  expect(errorsOf(run.results)[1]).toContain("no pending call of that name (pending: none)");
});

describe("state", () => {
  const cases = [
    { prompt: "a", session_state: { basket: ["free"] } },
    seeded({ author: "user", state_delta: { basket: ["paid"] } }, said("user", "a")),
    { prompt: "a" },
  ];
  const gate = { trials: { min: 2, max: 2 } };

  test("is seeded for each case and trial, under a user of its own", async () => {
    await using server = await startAdkServer(shop);
    const run = await runSuite({ url: server.url }, cases, { gate });
    expect(repliesOf(run.results)).toEqual(["free+a", "paid+a", "a"]);
    const baskets = server.turns.map(({ session }) => String(session.state.basket));
    expect(baskets.sort()).toEqual(["free", "free", "paid", "paid", "undefined", "undefined"]);
    expect(new Set(server.turns.map(({ session }) => session.userId)).size).toBe(6);
    expect(server.turns.flatMap(({ session }) => session.events)).toEqual([]);
  });

  test("that a function changes reaches its next turn, and no other case or trial", async () => {
    const source = `export default ({ prompt, state }) => { (state.basket ??= []).push(prompt); return state.basket.join("+"); };`;
    const run = await runSuite(
      { path: "agent.mjs" },
      cases.map((item) => ({ ...item, follow_ups: ["b"] })),
      { gate, files: { "agent.mjs": source } },
    );
    const otherTrials = run.results.gate.cases.flatMap(({ trials }) => trials.flatMap(({ trace }) => trace ?? []));
    expect(repliesOf(run.results)).toEqual(["free+a+b", "paid+a+b", "a+b"]);
    expect(otherTrials.map(({ final_state }) => final_state.basket.join("+"))).toEqual(repliesOf(run.results));
    expect(casesOf(run.results)[0].final_state).toEqual({ basket: ["free", "a", "b"] });
  });

  test("that a server would share between cases is refused", async () => {
    await using server = await startAdkServer();
    const shared = ["a", "b"].map((value) => ({ prompt: "Hi", session_state: { "app:mode": value } }));
    const run = await runSuite({ url: server.url }, shared);
    expect(run.output).toContain('cases seed different "app:" state');
    expect(server.requests).toEqual([]);
  });
});

describe("the simulated user", () => {
  const scenario = { starting_prompt: "tea", conversation_plan: "Order jam, then stop.", user_persona: "NOVICE" };

  test.each(["user_scenario", "conversation_scenario"])("plays a %s until its plan is done", async (field) => {
    const thinks = adkEvent({ content: { parts: [{ thought: true, text: "private thought" }] } });
    await using server = await startAdkServer((turn) => [thinks, ...shop(turn)]);
    await using gemini = await startGemini(({ prompt }) =>
      geminiSays(prompt.includes("tea+jam") ? { finished: true, message: "" } : { finished: false, message: "jam" }),
    );
    const run = await runSuite({ url: server.url }, [{ [field]: scenario }], { env: gemini.env });

    expect(server.turns.map(({ prompt }) => prompt)).toEqual(["tea", "jam"]);
    expect(repliesOf(run.results)).toEqual(["tea+jam"]);
    expect(gemini.calls[1].piece("plan")).toBe(scenario.conversation_plan);
    expect(gemini.calls[1].piece("persona")).toContain("know little");
    expect(gemini.calls[1].prompt).not.toContain("private thought");
  });

  test("stops at the turn limit, which a case can set for itself", async () => {
    await using server = await startAdkServer(shop);
    await using gemini = await startGemini(() => geminiSays({ finished: false, message: "more" }));
    const run = await runSuite(
      { url: server.url },
      [{ user_scenario: scenario }, { user_scenario: scenario, max_turns: 2 }],
      {
        gate: { simulated_user: { max_turns: 3, model: "small-model" } },
        env: gemini.env,
      },
    );
    expect(repliesOf(run.results)).toEqual(["tea+more+more", "tea+more"]);
    expect(gemini.calls.map(({ model }) => model)).toEqual(Array(3).fill("small-model"));
  });

  test("that gives no usable turn is an error, not the end of the conversation", async () => {
    await using server = await startAdkServer();
    await using gemini = await startGemini(() => geminiSays({ finished: false, message: " " }));
    const run = await runSuite({ url: server.url }, [{ user_scenario: scenario }], { env: gemini.env });
    expect(errorsOf(run.results)).toEqual([expect.stringContaining("neither spoke nor finished")]);
  });

  test("needs its credentials before the agent is asked", async () => {
    await using server = await startAdkServer();
    const run = await runSuite({ url: server.url }, [{ user_scenario: scenario }], { env: { GEMINI_API_KEY: "" } });
    expect(run.output).toContain("no credentials");
    expect(server.turns).toEqual([]);
  });
});
