// Slips in hooks and stubs, each of which would let a broken agent pass or fail a healthy one.
import { expect, test } from "vitest";
import { whyStubMissed } from "../../src/attempts/missed-stubs.ts";
import { errorsOf, runSuite } from "../agents/suite.ts";
import { casesOf, repliesOf, verdictsOf } from "../support/results.ts";

const AGENTS = {
  "agent.mjs":
    'export default ({ state }) => { console.log("asked"); return Object.keys(state).length ? JSON.stringify(state) : "Done."; };',
  "agent.py":
    'import json\ndef agent(request):\n  print("asked")\n  return json.dumps(request["state"]) if request["state"] else "Done."',
};

function play(ending, hooks, { path = `agent.${ending}`, files = {}, cases = ["Hi"] as unknown[] } = {}) {
  const all = { ...AGENTS, [`tests/eval/hooks.${ending}`]: hooks, ...files };
  return runSuite({ path }, cases, { gate: { hooks: `hooks.${ending}` }, files: all });
}

const returning = (ending, value) =>
  ending === "py"
    ? `import asyncio, collections, datetime, decimal\ndef after_attempt(attempt): return {"mails": ${value}}`
    : `export const afterAttempt = () => ({ mails: ${value} });`;

test.each([
  ["mjs", "Promise.resolve({ ann: 1 })", "end_state.mails is a promise. Await it"],
  ["mjs", "[() => 1]", "end_state.mails[0] is a function"],
  ["mjs", "new (class Outbox { #sent = 1; })()", "is a Outbox, which shows no data"],
  ["mjs", "Number(undefined)", "is NaN"],
  ["py", "asyncio.sleep(0)", "holds a coroutine, which is not data. Await it"],
  ["py", "(mail for mail in [1])", "holds a generator"],
])("an end state in .%s that holds %s is an error", async (ending, value, message) => {
  expect(errorsOf((await play(ending, returning(ending, value))).results)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["mjs", "[new Map([[1, 2]]).values(), new Date(0), new Map()]", [[2], "1970-01-01T00:00:00.000Z", {}]],
  [
    "py",
    '[{1: 2}.values(), collections.deque([decimal.Decimal("12.50")]), set("edcba"), datetime.date(2024, 3, 5)]',
    [[2], [12.5], [..."abcde"], "2024-03-05"],
  ],
])("an end state in .%s may hold collections and dates", async (ending, value, mails) => {
  expect(casesOf((await play(ending, returning(ending, value))).results)[0].gate.end_state).toEqual({ mails });
});

test("not-end-state finds an item among others, and refuses a value of another type", async () => {
  const rows = [
    [{ to: ["ann"] }, expect.stringContaining("should not have")],
    [{ to: ["cy"] }, 1],
    [{ to: [] }, 1],
    [{ to: { ann: 1 } }, expect.stringContaining("can never fail, since end_state.mails.to is")],
    [{ sent: true }, expect.stringContaining("of another type than true")],
  ];
  const cases = rows.map(([mails], id) => ({
    id,
    prompt: "Hi",
    assert: [{ type: "not-end-state", value: { mails } }],
  }));
  const { results } = await play("mjs", returning("mjs", '{ to: ["bob", "ann"], sent: 1 }'), { cases });
  const outcomes = verdictsOf(results, "assertions").map((one) => one.error_message ?? one.explanation ?? one.score);
  expect(outcomes).toEqual(rows.map(([, outcome]) => outcome));
});

test.each([
  ["mjs", "function beforeAttempt() {}\nexport const afterAttempt = () => {};", "beforeAttempt would never be called"],
  ["py", "import contextlib\n@contextlib.contextmanager\ndef before_side(side): yield", "before_side yields"],
])("a hook in .%s that would never run stops the run", async (ending, hooks, message) => {
  expect(await play(ending, hooks)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});

test.each([
  ["mjs", 'export function beforeAttempt({ state }) { console.log("one\\ntwo"); state.plan = "free"; }'],
  ["py", 'def before_attempt(attempt):\n  print("one\\ntwo")\n  attempt.state["plan"] = "free"'],
])("a hook in .%s may set the state on the attempt, and its output is told from the agent's", async (ending, hooks) => {
  const { results, output } = await play(ending, hooks);
  expect(repliesOf(results).map((reply) => JSON.parse(reply))).toEqual([{ plan: "free" }]);
  expect(output.match(/^\[.*/gm)).toEqual(["[hooks] one", "[hooks] two", "[agent] asked"]);
});

const inNode = (agent, hooks) => [
  hooks,
  'import { mails } from "../../db.ts";\nexport const afterAttempt = () => ({ mails });',
  `agent.${agent}`,
  {
    "package.json": { type: "module" },
    "db.ts": "export const mails: number[] = [];",
    [`agent.${agent}`]: 'import { mails } from "./db.ts";\nexport default () => String(mails.push(1));',
  },
];
const inPython = (ofAgent) => [
  "py",
  'from app import db\ndef after_attempt(attempt): return {"mails": db.mails}',
  "app/agent.py",
  { "app/db.py": "mails = []", "app/agent.py": `${ofAgent}\n  db.mails.append(1)\n  return "ok"` },
];

test.each([
  ["hooks.mjs beside agent.ts", ...inNode("ts", "mjs")],
  ["hooks.ts beside agent.mjs", ...inNode("mjs", "ts")],
  ["app.db, which the agent has as db", ...inPython("import db\ndef agent(request):")],
  ["app.db, which the agent imports later", ...inPython("def agent(request):\n  import db")],
])("hooks see what the agent wrote in memory: %s", async (_, ending, hooks, path, files) => {
  const { results } = await play(ending, hooks, { path, files });
  expect(casesOf(results)[0].gate.end_state).toEqual({ mails: [1] });
});

const DECLINED = { error: "Card declined" };
const FINE = { returns: "ok" };

test.each([
  [
    { Charge: [DECLINED], charge: "live" },
    'the stub of Charge was not used, since the agent has no such tool. Did you mean "charge"?',
  ],
  [
    { charge: [{ args: { amount: "7" }, ...DECLINED }, FINE] },
    expect.stringContaining("is given 7, which is another type"),
  ],
  [{ charge: [{ args: { amont: 7 }, ...DECLINED }, FINE] }, expect.stringContaining('Did you mean "amount"?')],
  [{ charge: [{ args: { amount: 8 }, ...DECLINED }, FINE] }, undefined],
  [{ charge: [{ args: { amount: "7" }, ...FINE }, { args: { amount: 7 }, ...FINE }, DECLINED] }, undefined],
  [{ refund: [DECLINED], charge: "live" }, undefined],
])("what a call of charge(7) shows of the stubs %j", (stubs, why) => {
  const turns = [
    [{ author: "shop", content: { parts: [{ function_call: { name: "charge", args: { amount: 7 } } }] } }],
  ];
  const ofCase = Object.keys(stubs).filter((name) => name !== "charge");
  expect(whyStubMissed(stubs, ofCase, { turns })).toEqual(why);
});
