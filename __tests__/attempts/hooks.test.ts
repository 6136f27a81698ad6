import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { errorsOf, PLAIN_MODULE, runFunction, runSuite, suiteFiles } from "../agents/suite.ts";
import { startAdkServer } from "../support/adk-server.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, tempDir } from "../support/project.ts";
import { casesOf, repliesOf, scoresOf, verdictsOf } from "../support/results.ts";

/** A file in which hooks and agents note what happens, a line each. */
function diary() {
  const file = join(tempDir(), "diary");
  return { env: { DIARY: file }, read: () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []) };
}

const NOTE = {
  mjs: 'import { appendFileSync } from "node:fs";\nconst note = (line) => appendFileSync(process.env.DIARY, line + "\\n");\n',
  py: 'import os, time\ndef note(line):\n  with open(os.environ["DIARY"], "a") as file: print(line, file=file)\n',
};
const NOTING_HOOKS = {
  mjs: `${NOTE.mjs}export const beforeSide = (side) => note(side);
    export const beforeAttempt = (attempt) => note("before " + attempt.case);
    export const afterAttempt = (attempt) => note("after " + attempt.case);`,
  py: `${NOTE.py}def before_side(side): note(side)
async def before_attempt(attempt): note("before " + attempt.case)
def after_attempt(attempt): note("after " + attempt["case"])`,
};
const MOODY_AGENT = {
  mjs: `${NOTE.mjs}export default async ({ prompt }) => {
    note(prompt);
    if (prompt === "throws") throw new Error("Oh");
    if (prompt === "dies") process.exit(3);
    while (prompt === "blocks");
    await new Promise((wake) => setTimeout(wake, prompt === "hangs" ? 1e6 : 20));
    return "ok";
  };`,
  py: `${NOTE.py}def agent(request):
  prompt = request["prompt"]
  note(prompt)
  if prompt == "throws": raise ValueError("Oh")
  if prompt == "dies": os._exit(3)
  time.sleep(1000 if prompt in ("hangs", "blocks") else 0.02)
  return "ok"`,
};

const withHooks = (source, more = {}, ending = "mjs") => ({
  ...more,
  gate: { hooks: `hooks.${ending}`, ...more.gate },
  files: { [`tests/eval/hooks.${ending}`]: source, ...more.files },
});
const around = (...prompts) => prompts.flatMap((prompt) => [`before ${prompt}`, prompt, `after ${prompt}`]);

describe.each([
  ["mjs", "mjs"],
  ["py", "py"],
  ["py", "mjs"],
])("hooks in .%s around an agent in .%s", (ofHooks, ofAgent) => {
  const files = { [`agent.${ofAgent}`]: MOODY_AGENT[ofAgent] };
  const agent = { path: `agent.${ofAgent}`, timeout_s: 1 };

  test("take turns with it, and end each attempt however it went", async () => {
    const { env, read } = diary();
    const prompts = ["a", "throws", "dies", "b", "hangs", "c", "blocks", "d"];
    const setup = withHooks(
      NOTING_HOOKS[ofHooks],
      { files, env, args: ["--concurrency", "8"], spawned: true },
      ofHooks,
    );
    const { results } = await runSuite(agent, prompts, setup);
    expect(read()[0]).toBe("change");
    expect(read().filter((line) => line !== "change")).toEqual(around(...prompts));
    expect(errorsOf(results).map(Boolean)).toEqual(prompts.map((prompt) => prompt.length > 1));
  });

  test("end the attempt that an interrupt cuts short", async () => {
    const { env, read } = diary();
    const setup = withHooks(NOTING_HOOKS[ofHooks], { files }, ofHooks);
    const running = spawnCommand(makeProject(suiteFiles({ path: agent.path }, ["hangs", "b"], setup)), ["run"], env);
    while (!read().includes("hangs")) await sleep(20);
    running.child.kill("SIGINT");
    expect((await running).code).toBe(130);
    expect(read().filter((line) => line !== "change")).toEqual(around("hangs"));
  });
});

test("hooks that say parallel let attempts overlap, and their time is not the agent's", async () => {
  const hooks = `let begun = 0;
    export async function beforeAttempt() {
      begun++;
      while (begun < 3) await new Promise((wake) => setTimeout(wake, 700));
    }`;
  const setup = withHooks(hooks, {
    gate: { hooks: { path: "hooks.mjs", parallel: true, timeout_s: 20 } },
    args: ["--concurrency", "3"],
  });
  const { code, results } = await runFunction('export default () => "ok";', ["a", "b", "c"], {
    ...setup,
    agent: { timeout_s: 0.6 },
  });
  expect([code, errorsOf(results)]).toEqual([0, [undefined, undefined, undefined]]);
});

test.each([
  [
    "beforeAttempt",
    'export const beforeAttempt = () => { throw new Error("No seed"); };',
    /^the hook beforeAttempt failed: Error: No seed \(tests.eval.hooks.mjs line 1\)/,
  ],
  [
    "afterAttempt",
    'export const afterAttempt = () => { throw new Error("No rows"); };',
    /^the hook afterAttempt failed: Error: No rows/,
  ],
  [
    "a slow hook",
    "export const afterAttempt = () => new Promise(() => {});",
    /afterAttempt failed: it timed out.*gate.hooks.timeout_s/,
  ],
  [
    "a key that nothing reads",
    "export const beforeAttempt = () => ({ header: {} });",
    /beforeAttempt failed.*Did you mean "headers"/,
  ],
  ["a value that is no mapping", "export const beforeAttempt = () => 5;", /must return nothing, or any of state/],
  [
    "headers for a module",
    'export const beforeAttempt = () => ({ headers: { a: "b" } });',
    /headers, which can reach only an agent behind a server/,
  ],
])("%s is an error that names the hook, and is not retried", async (_, hooks, message) => {
  const gate = { hooks: { path: "hooks.mjs", timeout_s: 1.5 }, retries: 2 };
  const { code, results } = await runFunction('export default () => "ok";', ["a"], withHooks(hooks, { gate }));
  expect([code, errorsOf(results), results.gate.usage.agent.calls]).toEqual([1, [expect.stringMatching(message)], 1]);
});

test("a retry of the agent does not hide that after_attempt failed", async () => {
  const agent = 'export default ({ attempt }) => { if (!attempt.try) throw new Error("Oh"); return "ok"; };';
  const hooks = 'export const afterAttempt = (attempt) => { if (!attempt.try) throw new Error("Left dirty"); };';
  const { results } = await runFunction(agent, ["a"], withHooks(hooks, { gate: { retries: 2 } }));
  expect(errorsOf(results)).toEqual([expect.stringMatching(/Left dirty.*\nBefore that: .*Oh/)]);
});

test.each([
  [undefined, "gate.hooks: there is no file"],
  ["export const setUp = () => {};", "it has none of beforeSide, beforeAttempt, afterAttempt"],
  [
    "export const before_attempt = () => {}, afterAttempt = () => {};",
    'before_attempt would never be called. Did you mean "beforeAttempt"?',
  ],
  [
    'export const beforeSide = () => { throw new Error("No database"); };',
    "the hook beforeSide failed: Error: No database",
  ],
])("the hooks %j stop the run before any case is sent", async (source, message) => {
  await using agent = await startJsonAgent();
  const { code, stderr } = await runSuite(
    agent.config,
    ["a"],
    source ? withHooks(source) : { gate: { hooks: "gone.py" } },
  );
  expect([code, stderr, agent.requests]).toEqual([1, expect.stringContaining(message), []]);
});

describe("what before_attempt returns", () => {
  const LOGIN = `export const beforeAttempt = async ({ id }) => ({
    headers: { Cookie: "session=s3cr3t" + id },
    vars: { room: process.env.APP_URL, api_token: "t0ken-of-" + id },
    body: { chat: id },
    state: { plan: "paid" },
  });`;

  test("reaches an endpoint, and its secrets reach no file", async () => {
    await using agent = await startJsonAgent((_, { headers, json }) => `${headers.cookie.slice(8)} ${json.token}`);
    const body = { input: "{prompt}", room: "{vars.room}", token: "{vars.api_token}", state: "{state}" };
    const { results, resultsFile } = await runSuite({ ...agent.config, body }, ["a", "b"], withHooks(LOGIN));
    const sent = agent.requests.map(({ json, headers }) => ({ ...json, cookie: headers.cookie }));
    expect(sent).toEqual(
      ["a", "b"].map((input, at) => {
        const { chat } = sent[at];
        return {
          input,
          room: agent.url,
          token: `t0ken-of-${chat}`,
          state: { plan: "paid" },
          chat,
          cookie: `session=s3cr3t${chat}`,
        };
      }),
    );
    expect(repliesOf(results)).toEqual(["*** ***", "*** ***"]);
    expect(readFileSync(resultsFile, "utf8")).not.toMatch(/s3cr3t|t0ken-of/);
  });

  test("is an error where the request has no place for it", async () => {
    await using agent = await startJsonAgent();
    const { results } = await runSuite(agent.config, ["a"], withHooks(LOGIN));
    expect([errorsOf(results), agent.requests]).toEqual([[expect.stringContaining("body has no {state}")], []]);
  });

  test("reaches an ADK server", async () => {
    await using server = await startAdkServer();
    const hooks = 'export const beforeAttempt = () => ({ headers: { "x-tenant": "7" }, state: { plan: "paid" } });';
    await runSuite({ url: server.url }, ["a"], withHooks(hooks));
    const posts = server.requests.filter(({ method }) => method === "POST");
    expect(posts.map(({ headers, json }) => [headers["x-tenant"], json.state])).toEqual([
      ["7", { plan: "paid" }],
      ["7", undefined],
    ]);
  });

  test("fills the case's placeholders, in run and in grade, and leaves it the same case", async () => {
    const hooks = "export const beforeAttempt = ({ vars }) => ({ vars: vars.lazy ? {} : { order: Date.now() } });";
    const agent =
      'export default ({ prompt }) => ({ text: prompt, toolCalls: [{ name: "refund", args: { id: Number(prompt.slice(7)) } }] });';
    const assert = [{ type: "tool-called", value: { name: "refund", args: { id: "{{order}}" } } }];
    const cases = [
      { prompt: "Refund {{order}}", assert, contains: "{{order}}" },
      { prompt: "{{verb}} {{order}}", vars: { verb: "Cancel" }, not_contains: "{{verb}} {{order}}" },
      { prompt: "Refund {{order}}", vars: { lazy: true }, contains: "Refund" },
    ];
    const dir = makeProject(suiteFiles(PLAIN_MODULE, cases, withHooks(hooks, { files: { "agent.mjs": agent } })));
    const first = await runCommand(dir, ["run"]);
    expect(errorsOf(first.results)[2]).toContain("{{order}} has no value");
    for (const { results } of [first, await runCommand(dir, ["grade"])])
      expect(scoresOf(results, "assertions")).toEqual([1, 0, null]);
    const again = await runCommand(dir, ["run", "--baseline", first.resultsFile]);
    expect(again.results.gate.verdict.comparison).toMatchObject({ pairs: [0, 1, 2], rewritten: [] });
  });

  test("may hold a live object, which a Python function and after_attempt get on the main thread", async () => {
    const files = {
      "store.py":
        'import sqlite3\ndb = sqlite3.connect(":memory:")\ndb.row_factory = sqlite3.Row\ndb.execute("CREATE TABLE notes (text)")',
      "agent.py":
        'import store\ndef agent(request):\n  request["context"].execute("INSERT INTO notes VALUES (?)", [request["prompt"]])\n  return "ok"',
    };
    const hooks = `from store import db
def before_attempt(attempt):
  db.execute("DELETE FROM notes")
  return {"context": db}
def after_attempt(attempt):
  return {"notes": attempt.context.execute("SELECT * FROM notes").fetchall()}`;
    const cases = ["a", "b"].map((prompt) => ({
      prompt,
      assert: [{ type: "end-state", value: { notes: [{ text: prompt }] } }],
    }));
    const { code, output } = await runSuite({ path: "agent.py" }, cases, withHooks(hooks, { files }, "py"));
    expect(code, output).toBe(0);
  });
});

test("a Python function may use a connection that its module opened", async () => {
  const agent =
    'import sqlite3, time\ndb = sqlite3.connect(":memory:")\ndef agent(request):\n  time.sleep(0.1)\n  return str(db.execute("SELECT 7").fetchone()[0])';
  const setup = { files: { "agent.py": agent }, args: ["--concurrency", "12"] };
  const { results } = await runSuite({ path: "agent.py", timeout_s: 0.8 }, [..."abcdefghijkl"], setup);
  expect(repliesOf(results)).toEqual(Array(12).fill("7"));
});

describe("the end state", () => {
  const hooks =
    'export const afterAttempt = () => ({ orders: new Map([[7, "open"]]), mails: { ann: 1 }, rows: [1, 2] });';
  const run = (cases, more = {}) => runFunction('export default () => "ok";', cases, withHooks(hooks, more));

  test("is held to the part of it that a case names", async () => {
    const rows = [
      ["end-state", { orders: { 7: "open" } }, 1],
      [
        "end-state",
        { orders: { 7: "refunded", 8: "open" } },
        'end_state.orders.7 is "open", and should be "refunded".\nend_state.orders.8 is not there, and should be "open".',
      ],
      ["end-state", { mails: {} }, 'end_state.mails is {"ann":1}, and should be {}.'],
      ["end-state", { rows: [1] }, "end_state.rows is [1,2], and should be [1]."],
      ["not-end-state", { orders: { 7: "refunded" } }, 1],
      ["not-end-state", { orders: { 7: "open" } }, 'end_state should not have {"orders":{"7":"open"}}.'],
      ["not-end-state", { order: { 7: "open" } }, expect.stringContaining("can never fail")],
    ];
    const { results } = await run(rows.map(([type, value], id) => ({ id, prompt: "Hi", assert: [{ type, value }] })));
    const outcomes = verdictsOf(results, "assertions").map((one) => one.error_message ?? one.explanation ?? one.score);
    expect(outcomes).toEqual(rows.map((row) => row[2]));
    expect(casesOf(results)[0].gate.end_state.rows).toEqual([1, 2]);
  });

  test("is refused before spending where no hook gives one, and is an error where the hook returns none", async () => {
    const cases = [{ prompt: "Hi", assert: [{ type: "end-state", value: { a: 1 } }] }];
    const bare = await runFunction('export default () => "ok";', cases);
    expect([bare.results, bare.stderr]).toEqual([undefined, expect.stringContaining("would see no end state")]);
    const empty = await runFunction(
      'export default () => "ok";',
      cases,
      withHooks("export const afterAttempt = () => {};"),
    );
    expect(verdictsOf(empty.results, "assertions")[0].error_message).toContain("Return it from after_attempt");
  });

  test("reaches a function, a template and a built-in judge", async () => {
    await using gemini = await startGemini();
    const config = {
      metrics_to_run: ["own", "asked", "response_quality"],
      custom_metrics: [
        { name: "own", custom_function_file: "own.mjs" },
        { name: "asked", prompt_template: "Rate {response} by {end_state} from 1 to 5." },
      ],
      gate: { agent: PLAIN_MODULE, hooks: "hooks.mjs", trials: { max: 1 } },
    };
    const files = {
      [CONFIG]: config,
      [DATASET]: [{ prompt: "Hi" }],
      "tests/eval/own.mjs": "export const evaluate = (i) => i.end_state.rows[1];",
    };
    const { results } = await run([], { files, env: gemini.env });
    expect(scoresOf(results, "own")).toEqual([2]);
    expect(gemini.callsBy("judge").map(({ prompt }) => prompt.includes('"rows":[1,2]'))).toEqual([true, true]);
  });
});
