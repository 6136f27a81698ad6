import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { makeProject } from "../support/project.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { expectAllEnded, NOTES_PIDS, pidsIn, WINDOWS } from "./processes.ts";
import { errorsOf, runModule, runSuite, said, seeded, suiteFiles } from "./suite.ts";

const ONE_AT_A_TIME = { args: ["--concurrency", "1"] };
/** Node loads this file by itself, which spares each start the compiler. */
const NATIVE = { type: "module", path: "agent.mjs" };
const runNative = (source, cases, { agent, ...setup } = {}) =>
  runSuite({ ...NATIVE, ...agent }, cases, { ...setup, files: { "agent.mjs": source } });

test("a function gets the prompt, the messages and the state", async () => {
  const history = seeded(said("user", "a"), said("model", "b"), said("user", "c"));
  const run = await runNative("export default (request) => JSON.stringify(request);", [
    { ...history, session_state: { planName: "paid" } },
  ]);
  expect(JSON.parse(repliesOf(run.results)[0])).toEqual({
    prompt: "c",
    messages: [
      { role: "user", content: "a" },
      { role: "assistant", content: "b" },
      { role: "user", content: "c" },
    ],
    state: { planName: "paid" },
    vars: {},
    attempt: { id: expect.any(String), case: "c", side: "change", trial: 0, try: 0 },
  });
});

test("tool calls and their results become events", async () => {
  const source = `export default async () => ({ text: "Sunny", toolCalls: [{ name: "look", args: { cityName: "Lima" }, response: 21 }] });`;
  const run = await runNative(source, ["Hi"]);
  expect(casesOf(run.results)[0].agent_data.turns[0].events.map(({ content }) => content.parts[0])).toEqual([
    { function_call: { name: "look", args: { cityName: "Lima" } } },
    { function_response: { name: "look", response: { result: 21 } } },
    { text: "Sunny" },
  ]);
});

test("TypeScript loads as people write it", async () => {
  const source = `
    import { readFileSync } from "node:fs";
    import { Tone } from "./lib/tone.js";
    import { Greeter, Options } from "./lib";
    import { alias } from "@/alias";
    import data from "./data.json";
    import legacy from "legacy";
    const late = await Promise.resolve("await");
    const beside = readFileSync(new URL("note.txt", import.meta.url), "utf8");
    const options = { mark: "!" } satisfies Options;
    export default () =>
      [Tone.Warm, new Greeter("class").name, alias, data.word, legacy(), late, beside, readFileSync("note.txt"), options.mark].join();`;
  const files = {
    "tsconfig.json": '{ // with a comment\n"compilerOptions": { "paths": { "@/*": ["./lib/*"] } }, }',
    "lib/tone.ts": 'export enum Tone { Warm = "enum" }',
    "lib/index.ts":
      "export interface Options { mark: string }\nexport class Greeter { constructor(public name: string) {} }",
    "lib/alias.ts": 'namespace N { export const word = "alias"; }\nexport const alias = N.word;',
    "data.json": { word: "json" },
    "note.txt": "file",
    "node_modules/legacy/index.js": 'module.exports = () => "cjs";',
  };
  const run = await runModule(source, ["Hi"], { files, spawned: true });
  expect(run.output).toContain("RESULT: PASS");
  expect(repliesOf(run.results)).toEqual(["enum,class,alias,json,cjs,await,file,file,!"]);
});

test.each([
  ["agent.cjs", 'module.exports = () => "Hello";'],
  ["agent.js", 'module.exports = () => "Hello";'],
  ["agent.js", 'export default () => "Hello";'],
  ["agent.mjs", 'export default () => "Hello";'],
])("%s may hold %s, and is run once", async (name, source) => {
  const files = { [name]: `console.log("loading"); ${source}` };
  const run = await runModule("", ["Hi"], { agent: { path: `../../${name}` }, files });
  expect(run.output.match(/\[agent\] loading/g)).toHaveLength(1);
  expect(run.output).toContain("RESULT: PASS");
});

test.each([
  ["export default (", "could not be loaded"],
  ["import 'left-pad'; export default () => ''", "left-pad"],
  ["export const agent = 1;", "must export its agent as default or rootAgent"],
  ["process.exit(0);", "exited with code 0"],
  ["for (;;);", "gate.agent.start_timeout_s"],
])("the module `%s` is refused before any case", async (source, message) => {
  const runAs = source.includes("export default") ? runModule : runNative;
  const run = await runAs(source, ["Hi"], { agent: source.startsWith("for") ? { start_timeout_s: 0.3 } : {} });
  expect(run.code).toBe(1);
  expect(run.output).toContain(message);
  expect(run.results).toBeUndefined();
});

const MISBEHAVES = `
export default async ({ prompt }) => {
  if (prompt === "exit") process.exit(0);
  if (prompt === "throw") throw new RangeError("no such city");
  if (prompt === "loop") for (;;);
  if (prompt === "wait") await new Promise(() => {});
  if (prompt === "nothing") return undefined;
  if (prompt === "stray") { Promise.reject(new Error("lost promise")); await new Promise((done) => setTimeout(done, 500)); }
  return "fine";
};`;

test("an exit, an exception, a hang or a wrong reply fails its case, and the next one runs", async () => {
  const faults = Object.entries({
    exit: "process exited with code 0",
    throw: "RangeError: no such city (agent.mjs line 4)",
    loop: "timed out after 1 s",
    wait: "timed out after 1 s",
    nothing: "must return a string or {text, toolCalls}",
    stray: "lost promise",
  });
  const cases = ["first", ...faults.flatMap(([prompt]) => [prompt, `after ${prompt}`])];
  const run = await runNative(MISBEHAVES, cases, { ...ONE_AT_A_TIME, agent: { timeout_s: 1 } });
  expect(run.code).toBe(1);
  expect(errorsOf(run.results)).toEqual([
    undefined,
    ...faults.flatMap(([, message]) => [expect.stringContaining(message), undefined]),
  ]);
});

test("a crash among several cases says that any of them may be to blame", async () => {
  const run = await runNative(MISBEHAVES, ["wait", "exit"], { args: ["--concurrency", "2"] });
  expect(errorsOf(run.results)).toEqual(Array(2).fill(expect.stringContaining("any of them may be to blame")));
});

test("a rate limit that the function throws is retried", async () => {
  const source = `let calls = 0;
    export default () => { if (calls++ === 0) throw Object.assign(new Error("slow down"), { status: 429 }); return "call " + calls; };`;
  expect(repliesOf((await runNative(source, ["Hi"])).results)).toEqual(["call 2"]);
});

test("neither its timers, its exit code nor a process that it started outlasts the run", async () => {
  const source = `${NOTES_PIDS} helper(); setInterval(() => {}, 99); process.exitCode = 7; export default () => "fine";`;
  const dir = makeProject(suiteFiles(NATIVE, ["Hi"], { files: { "agent.mjs": source } }));
  expect((await runCommand(dir, ["run"])).code).toBe(0);
  expect(pidsIn(dir)).toHaveLength(1);
  await expectAllEnded(dir);
});

test.skipIf(WINDOWS)(
  "an agent that is blocked on a process cannot keep the run from ending",
  async () => {
    const source = `import { execFileSync } from "node:child_process";
    export default () => String(execFileSync(process.execPath, ["block.mjs"]));`;
    const files = {
      "agent.mjs": source,
      "block.mjs": `${NOTES_PIDS} notePid(process.pid); setTimeout(() => {}, 90_000);`,
    };
    const dir = makeProject(suiteFiles({ ...NATIVE, timeout_s: 2 }, ["Hi"], { files }));
    const run = await runCommand(dir, ["run"]);
    expect(errorsOf(run.results)).toEqual([expect.stringContaining("timed out")]);
    await expectAllEnded(dir);
  },
  20_000,
);
