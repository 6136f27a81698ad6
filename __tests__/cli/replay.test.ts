// `run --replay` on a laptop. It is also the cheapest way to try replay on each kind of caller and of recording.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startedAgent } from "../agents/processes.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import {
  ASKING_METRIC,
  DESK_AGENT,
  DESK_CASES,
  DESK_TOOLS,
  deskConfig,
  deskProject,
  deskServer,
  startDeskModels,
} from "../support/desk.ts";
import { geminiSays } from "../support/gemini.ts";
import { CONFIG, DATASET, editFile, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { freePort } from "../support/server.ts";

const models = await startDeskModels();
const usualJudge = models.gemini.script;
afterAll(() => models.close());
beforeEach(() => {
  models.drifted.length = 0;
  models.script = undefined;
  models.gemini.script = usualJudge;
  models.take();
});

const RECORDINGS = "artifacts/cache/recordings.jsonl";
const DAY_MS = 86_400_000;
const NO_CALLS = { agent: 0, judge: 0 };

const config = (gate = {}, rest = {}) => deskConfig({ max_broken: undefined, trials: { max: 1 }, ...gate }, rest);

function desk(files = {}) {
  const dir = makeProject(deskProject({ [CONFIG]: config(), ...files }));
  const env = { ...models.env, LEDGER: tempDir() };
  const run = async (...flags) => ({ ...(await runCommand(dir, ["run", ...flags], env)), calls: models.take() });
  const edit = (edited: (text: string) => string) =>
    writeFileSync(join(dir, RECORDINGS), edited(readFileSync(join(dir, RECORDINGS), "utf8")));
  return { dir, env, run, replay: (...flags) => run("--replay", ...flags), editRecordings: edit };
}

async function recorded(files = {}) {
  const project = desk(files);
  const first = await project.run();
  expect(first.code, first.output).toBe(0);
  return project;
}

describe("on a laptop", () => {
  test("a run is live unless it is asked to replay, and a replay can be replayed", async () => {
    const { run, replay } = await recorded();

    expect((await run()).calls.agent).toBe(9);
    for (const again of [await replay(), await replay()]) {
      expect([again.code, again.calls]).toEqual([0, NO_CALLS]);
      expect(again.output).toContain("6 of 6 cases are untouched.");
    }
  });

  test("with nothing to replay, it says so and is live", async () => {
    const run = await desk().replay();

    expect([run.code, run.calls.agent]).toEqual([0, 9]);
    expect(run.output).toContain("There is nothing to replay");
  });

  test("what failed still fails, though the model would now pass it", async () => {
    const { run, replay } = desk();
    models.drifted.push("Hello");
    const first = await run();
    models.drifted.length = 0;

    for (const again of [await replay(), await replay()])
      expect([again.code, again.verdict, again.calls]).toEqual([1, first.verdict, NO_CALLS]);
  });

  test.each([
    ["nothing has changed", {}],
    ["a metric has been added", { metrics_to_run: ["response_quality", "total_tokens"] }],
  ])("so does a case that passed only the first of its trials, when %s", async (_, edit) => {
    const gate = { trials: { min: 3, max: 3 } };
    const { dir, run, replay } = desk({ [CONFIG]: config(gate), [DATASET]: [DESK_CASES[3]] });
    models.script = () => void models.drifted.push("Hello");
    const first = await run("--concurrency", "1");
    [models.script, models.drifted.length] = [undefined, 0];
    writeFiles(dir, { [CONFIG]: config(gate, edit) });
    const again = await replay();

    expect([first.code, again.code, again.calls.agent]).toEqual([1, 1, 0]);
  });

  test("a tool that is broken fails with no call, and passes again once it is mended", async () => {
    const { dir, replay } = await recorded();
    editFile(dir, "tools.mjs", '"refunded "', '"charged "');
    const broken = await replay();
    writeFiles(dir, { "tools.mjs": DESK_TOOLS });
    const mended = await replay();

    expect([broken.code, broken.calls.agent]).toEqual([1, 0]);
    expect(broken.output).toContain("charged 3");
    expect([mended.code, mended.calls]).toEqual([0, NO_CALLS]);
  });

  test("a tool's result can be edited again and again, and each time only what follows it is paid for", async () => {
    const { dir, replay } = await recorded();
    for (const note of [1, 2]) {
      writeFiles(dir, { "tools.mjs": DESK_TOOLS.replace("number, status", `number, note: ${note}, status`) });
      expect((await replay()).calls.agent).toBe(2);
    }
    expect((await replay()).calls).toEqual(NO_CALLS);
  });

  test("a run of one case keeps the others' recordings", async () => {
    const { run, replay } = await recorded();
    await run("--case", "refund");

    expect((await replay()).calls).toEqual(NO_CALLS);
  });

  test("a replay that is killed goes on with --resume, and plays no finished case again", async () => {
    const { dir, env, replay } = await recorded();
    editFile(dir, "tools.mjs", "number, status", "status");
    const killed = spawnCommand(dir, ["run", "--replay", "--concurrency", "1"], env);
    models.script = () =>
      models.openAi.requests.length === 2 && killed.child.kill("SIGKILL") ? { end: "cut" } : undefined;
    await killed;
    models.script = undefined;
    models.take();
    const resumed = await replay("--resume");

    expect([resumed.code, resumed.calls.agent]).toEqual([0, 1]);
    expect(resumed.output).toContain("4 of 6 cases are untouched.");
  });

  test.each([
    ["tap: false", { tap: false }, []],
    ["--no-cache", {}, ["--no-cache"]],
  ])("with %s nothing is recorded or replayed", async (_, gate, flags) => {
    const files = { [CONFIG]: config(gate), [DATASET]: DESK_CASES.slice(2) };
    const fresh = desk(files);
    await fresh.run(...flags);
    const { dir, replay } = await recorded({ ...files, [CONFIG]: config() });
    writeFiles(dir, files);
    const run = await replay(...flags);

    expect(existsSync(join(fresh.dir, RECORDINGS))).toBe(false);
    expect([run.code, run.calls.agent]).toEqual([0, 5]);
  });
});

describe("a recording means only a live attempt when it", () => {
  const agedBy = (ms) => (text) => text.replace(/"liveAt":(\d+)/, (_, at) => `"liveAt":${at - ms}`);

  test.each([
    ["is over 7 days old", agedBy(7.1 * DAY_MS), 2],
    ["is under 7 days old, which is no fault", agedBy(6.9 * DAY_MS), 0],
    ["has been edited", (text) => text.replace("It has shipped.", "It has slipped."), 2],
    ["has lost its index", (text) => text.slice(0, -20), 9],
    ["has lost a line", (text) => text.slice(text.indexOf("\n") + 1), 9],
    ["is of another format", (text) => text.replace('"format":1', '"format":2'), 9],
    ["is empty", () => "", 9],
  ])("%s", async (_, damage, calls) => {
    const { editRecordings, replay } = await recorded();
    editRecordings(damage);
    const run = await replay();

    expect([run.code, run.calls.agent]).toEqual([0, calls]);
  });

  test("would have held a secret", async () => {
    const { dir, env, run, replay } = desk({ [DATASET]: [DESK_CASES[3]] });
    const content = `I can help, with ${env.OPENAI_API_KEY}.`;
    models.script = () => ({ json: { choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] } });
    await run();

    expect(filesUnder(dir).filter(([, text]) => text.includes(env.OPENAI_API_KEY))).toEqual([]);
    expect((await replay()).calls.agent).toBe(1);
  });

  test("would have held a secret that a stream gave in pieces", async () => {
    const agent = `export default async () => {
      const body = JSON.stringify({ model: "m", stream: true, messages: [{ role: "user", content: "Hello" }] });
      await (await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body })).text();
      return "I can help you.";
    };`;
    const { dir, env, run, replay } = desk({ [DATASET]: [DESK_CASES[3]], "agent.mjs": agent });
    const pieces = env.OPENAI_API_KEY.match(/.{1,4}/g).map((content) => ({
      choices: [{ index: 0, delta: { content } }],
    }));
    models.script = () => ({ frames: [...pieces, { choices: [{ index: 0, delta: {}, finish_reason: "stop" }] }] });
    await run();

    expect(existsSync(join(dir, RECORDINGS))).toBe(false);
    expect((await replay()).calls.agent).toBe(1);
  });
});

const filesUnder = (dir) =>
  readdirSync(join(dir, "artifacts"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), "utf8")]);

test("the output folder holds no recording, and no file holds a credential or, in a recording, a request", async () => {
  const { dir, env } = await recorded();
  const holding = (words) => filesUnder(dir).flatMap(([file, text]) => (text.includes(words) ? file : []));

  expect(holding("chatcmpl-")).toEqual([join(dir, RECORDINGS)]);
  expect([env.OPENAI_API_KEY, env.GEMINI_API_KEY, "PRIVATE KEY"].flatMap(holding)).toEqual([]);
  expect(holding("You run a help desk")).not.toContain(join(dir, RECORDINGS));
});

describe("the simulated user", () => {
  const scenario = (plan) => [{ id: "talk", user_scenario: { starting_prompt: "Hello", conversation_plan: plan } }];
  beforeEach(() => {
    models.gemini.script = ({ prompt, piece, schema }) => {
      if (!schema.properties.finished) return undefined;
      const finished = prompt.includes("It has shipped");
      return geminiSays({ finished, message: finished ? "" : `Where is ${/order \d/.exec(piece("plan"))}?` });
    };
  });

  test("is replayed with the agent", async () => {
    const { replay } = await recorded({ [DATASET]: scenario("Ask about order 1.") });
    const run = await replay();

    expect(run.calls).toEqual(NO_CALLS);
    expect(run.output).toContain("1 of 1 case is untouched.");
  });

  test("is live with an edited plan, and so is all that follows", async () => {
    const { dir, replay } = await recorded({ [DATASET]: scenario("Ask about order 1.") });
    writeFiles(dir, { [DATASET]: scenario("Ask about order 2.") });
    const run = await replay();

    expect([run.code, run.calls]).toEqual([0, { agent: 2, judge: 3 }]);
    expect(run.output).toContain("1 case first differs in what the simulated user is told");
  });
});

describe("a Python metric that calls a model", () => {
  const custom_metrics = [{ name: "graded", custom_function_file: "graded.py" }];
  const files = {
    [CONFIG]: config({}, { metrics_to_run: ["graded"], custom_metrics, thresholds: { graded: 4 } }),
    "tests/eval/graded.py": ASKING_METRIC,
  };

  test("is replayed, and asks again once its own prompt is edited", async () => {
    const { dir, replay } = await recorded(files);
    const same = await replay();
    editFile(dir, "tests/eval/graded.py", "Grade it.", "Be curt.");
    const edited = await replay();

    expect(same.calls).toEqual(NO_CALLS);
    expect(same.output).toContain("6 of 6 cases are untouched. Replay saved 15 model calls");
    expect([edited.code, edited.calls.agent]).toEqual([1, 6]);
  });

  test("still runs, so that a fault in it shows", async () => {
    const { dir, replay } = await recorded(files);
    editFile(dir, "tests/eval/graded.py", "else 5", "else 2");
    const run = await replay();

    expect([run.code, run.calls]).toEqual([1, NO_CALLS]);
  });
});

describe("an agent behind a server that we start", async () => {
  const port = await freePort();
  const agent = startedAgent(port);
  const cases = DESK_CASES.filter(({ id }) => id !== "refund");
  const files = { [CONFIG]: config({ agent, hooks: undefined }), [DATASET]: cases, "server.mjs": deskServer(port) };

  test("is replayed, and pays from a tool's new result on", async () => {
    const { dir, replay } = await recorded(files);
    const same = await replay();
    editFile(dir, "tools.mjs", '"shipped"', '"unknown"');
    const broken = await replay();

    expect([same.code, same.calls]).toEqual([0, NO_CALLS]);
    expect([broken.code, broken.calls.agent]).toEqual([1, 2]);
    expect(broken.output).toContain("2 cases first differ in the result of get_order: order_1, order_2");
  });

  test("is replayed where two cases open with the same words", async () => {
    const { replay } = await recorded({ ...files, [DATASET]: [...cases, { ...cases[0], id: "twin" }] });

    expect((await replay()).calls).toEqual(NO_CALLS);
  });

  test("is not taken for untouched when it stops sending the user's words", async () => {
    const { dir, replay } = await recorded(files);
    writeFiles(dir, { "agent.mjs": DESK_AGENT.replace("content: prompt", 'content: "undefined"') });
    const run = await replay();

    expect(run.code).toBe(1);
    expect(run.output).toContain("0 of 5 cases are untouched.");
  });
});
