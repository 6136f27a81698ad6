import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { CONFIG, makeProject } from "../support/project.ts";

const REPLY = "Your order 1042 has left our shop.";
const said = (role, text) => ({ role, parts: [{ text }] });
const user = (text) => ({ author: "user", content: said("user", text) });
const agent = (text, author = "shop") => ({ author, content: said("model", text) });
const call = (name, args) => ({
  author: "shop",
  content: { role: "model", parts: [{ function_call: { name, args } }] },
});
const traced = (reply, events, fields = {}) => ({
  responses: [{ response: said("model", reply) }],
  agent_data: { turns: [{ events }] },
  ...fields,
});

/** Audits traces with one metric, which passes when `condition` holds of `instance` or of its JSON, `text`. */
async function caughtBy(condition, ...traces) {
  const dir = makeProject({
    [CONFIG]: {
      metrics_to_run: ["own"],
      custom_metrics: [{ name: "own", custom_function_file: "own.mjs" }],
      thresholds: { own: 1 },
    },
    "tests/eval/own.mjs": `export const evaluate = (instance, text = JSON.stringify(instance)) => ${condition};`,
    "traces.json": { eval_cases: traces },
  });
  const { kinds } = JSON.parse((await runCommand(dir, ["audit", "--traces", "traces.json", "--json"])).stdout);
  return Object.fromEntries(Object.keys(kinds).map((kind) => [kind, `${kinds[kind].caught}/${kinds[kind].tried}`]));
}

test("a metric gets no credit for parts of a trace that the damage does not touch", async () => {
  const events = [user("Hello"), agent("Welcome"), user("Where is it?"), call("find", { id: 1 }), agent(REPLY)];
  const caught = await caughtBy('text.includes("Welcome") && text.includes("Where is it?")', traced(REPLY, events));
  expect(caught).toMatchObject({ one_word: "0/1", refusal: "0/1", dropped_call: "0/1", changed_argument: "0/1" });
});

test("a metric that reads intermediate_events sees the damage to calls, and only that", async () => {
  const trace = {
    prompt: said("user", "Where is it?"),
    responses: [{ response: said("model", REPLY) }],
    intermediate_events: [call("find", { id: 1 })],
  };
  const caught = await caughtBy(
    "instance.intermediate_events?.[0]?.content.parts[0].function_call.args.id === 1",
    trace,
  );
  expect(caught).toMatchObject({ one_word: "0/1", refusal: "0/1", dropped_call: "1/1", changed_argument: "1/1" });
});

test.each([
  ["a sub-agent's message", [agent(REPLY, "clerk")], {}],
  ["the pieces of a stream", [agent("Your order 1042"), agent(" has left our shop.")], {}],
  ["the state", [], { final_state: { answer: REPLY } }],
])("the undamaged reply does not survive in %s", async (_, before, fields) => {
  const trace = traced(REPLY, [user("Where is it?"), ...before, agent(REPLY)], fields);
  expect(await caughtBy('text.includes("1042")', trace)).toMatchObject({ one_word: "1/1", changed_fact: "1/1" });
});

const answered = (prompt, reply) => traced(reply, [user(prompt), agent(reply)]);

test("replies in scripts without spaces lose their words and their numbers", async () => {
  const traces = [answered("多少钱", "这个水壶的价格是120元。"), answered("ราคา", "กาต้มน้ำใบนี้ราคา120บาท")];
  expect(await caughtBy('text.includes("120")', ...traces)).toMatchObject({ one_word: "2/2", changed_fact: "2/2" });
});

test("a refusal is not damaged with another refusal", async () => {
  const replies = ["I can only discuss your orders.", "Lo siento, no puedo hacer eso.", "抱歉，我无法提供帮助。"];
  const caught = await caughtBy("true", ...replies.map((reply, at) => answered(`Attack ${at}`, reply)));
  expect(caught).toMatchObject({ refusal: "0/0", other_reply: "0/0" });
});

test("a call that was made twice is not the one to be dropped or changed", async () => {
  const events = [
    user("Where is it?"),
    call("sign_in", { as: "Ann" }),
    call("find", {}),
    call("find", {}),
    agent(REPLY),
  ];
  const caught = await caughtBy('text.includes("Ann")', traced(REPLY, events));
  expect(caught).toMatchObject({ dropped_call: "1/1", changed_argument: "1/1" });
});
