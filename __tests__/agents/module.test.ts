import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { makeProject } from "../support/project.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { expectAllEnded, NOTES_PIDS, pidsIn, WINDOWS } from "./processes.ts";
import { AGENT_MODULE, errorsOf, runModule, said, seeded, suiteFiles } from "./suite.ts";

const ONE_AT_A_TIME = { args: ["--concurrency", "1"] };

test("a function gets the prompt, the messages and the state", async () => {
  const history = seeded(said("user", "a"), said("model", "b"), said("user", "c"));
  const run = await runModule("export default (request) => JSON.stringify(request);", [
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
    attempt: { id: expect.any(String), case: "c", side: "change", trial: 0, try: 0 },
  });
});

test("tool calls and their results become events", async () => {
  const source = `export default async () => ({ text: "Sunny", toolCalls: [{ name: "look", args: { cityName: "Lima" }, response: 21 }] });`;
  const run = await runModule(source, ["Hi"]);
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
  const run = await runModule(source, ["Hi"], { files });
  expect(run.output).toContain("RESULT: PASS");
  expect(repliesOf(run.results)).toEqual(["enum,class,alias,json,cjs,await,file,file,!"]);
});

test.each([
  ["agent.cjs", 'module.exports = () => "Hello";'],
  ["agent.js", 'module.exports = () => "Hello";'],
  ["agent.js", 'export default () => "Hello";'],
  ["agent.mjs", 'export default () => "Hello";'],
])("%s may hold %s", async (name, source) => {
  const run = await runModule("", ["Hi"], { agent: { path: `../../${name}` }, files: { [name]: source } });
  expect(run.output).toContain("RESULT: PASS");
});

test.each([
  ["export default (", "could not be loaded"],
  ["import 'left-pad'; export default () => ''", "left-pad"],
  ["export const agent = 1;", "must export its agent as default or rootAgent"],
  ["process.exit(0);", "exited with code 0"],
  ["for (;;);", "gate.agent.start_timeout_s"],
])("the module `%s` is refused before any case", async (source, message) => {
  const run = await runModule(source, ["Hi"], { agent: source.startsWith("for") ? { start_timeout_s: 1 } : {} });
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

test.each([
  ["exit", "process exited with code 0"],
  ["throw", "RangeError: no such city"],
  ["loop", "timed out after 2 s"],
  ["wait", "timed out after 2 s"],
  ["nothing", "must return a string or {text, toolCalls}"],
  ["stray", "lost promise"],
])("%s fails its case, and the next one runs", async (prompt, message) => {
  const run = await runModule(MISBEHAVES, ["a", prompt, "b"], { ...ONE_AT_A_TIME, agent: { timeout_s: 2 } });
  expect(run.code).toBe(1);
  expect(errorsOf(run.results)).toEqual([undefined, expect.stringContaining(message), undefined]);
});

test("a crash among several cases says that any of them may be to blame", async () => {
  const run = await runModule(MISBEHAVES, ["wait", "exit"], { args: ["--concurrency", "2"] });
  expect(errorsOf(run.results)).toEqual(Array(2).fill(expect.stringContaining("any of them may be to blame")));
});

test("a rate limit that the function throws is retried", async () => {
  const source = `let calls = 0;
    export default () => { if (calls++ === 0) throw Object.assign(new Error("slow down"), { status: 429 }); return "call " + calls; };`;
  expect(repliesOf((await runModule(source, ["Hi"])).results)).toEqual(["call 2"]);
});

test("neither its timers, its exit code nor a process that it started outlasts the run", async () => {
  const source = `${NOTES_PIDS} helper(); setInterval(() => {}, 99); process.exitCode = 7; export default () => "fine";`;
  const dir = makeProject(suiteFiles(AGENT_MODULE, ["Hi"], { files: { "agent.ts": source } }));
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
      "agent.ts": source,
      "block.mjs": `${NOTES_PIDS} notePid(process.pid); setTimeout(() => {}, 90_000);`,
    };
    const dir = makeProject(suiteFiles({ ...AGENT_MODULE, timeout_s: 2 }, ["Hi"], { files }));
    const run = await runCommand(dir, ["run"]);
    expect(errorsOf(run.results)).toEqual([expect.stringContaining("timed out")]);
    await expectAllEnded(dir);
  },
  20_000,
);
