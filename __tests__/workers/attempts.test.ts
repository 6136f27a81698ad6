// What a worker does for an attempt, it does in that attempt's context.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { runSuite } from "../agents/suite.ts";
import { makeProject, REPO_ROOT, tempDir } from "../support/project.ts";
import { repliesOf } from "../support/results.ts";
import { startWorker } from "./worker.ts";

const CASES = ["a", "b", "c", "d"];
const SERVE = pathToFileURL(join(REPO_ROOT, "src/workers/node/serve.ts"));

/** Each `seen` waits until all the cases are under way, and then gives the attempt of its context. */
const NODE = `import { currentAttempt } from "${SERVE}";
const waiting = [];
async function seen() {
  await new Promise((done) => { if (waiting.push(done) === ${CASES.length}) for (const go of waiting.splice(0)) setTimeout(go); });
  return currentAttempt.getStore();
}`;
const PYTHON = `import asyncio, json, threading
from gate_worker.channel import current_attempt
all_there = threading.Barrier(${CASES.length}, timeout=20)
def seen():
    all_there.wait()
    return current_attempt.get()`;

/** Has the shape of an agent of Vercel's AI SDK. */
const frameworkAgent = (body) => `export default { version: "agent-v1", async generate() {
  ${body}
  return { steps: [], responseMessages: [{ role: "assistant", content }] };
} };`;

async function repliesFrom(path, source) {
  const cases = CASES.map((id) => ({ eval_case_id: id, prompt: "Hi", follow_ups: ["More"] }));
  const run = await runSuite({ path }, cases, { files: { [path]: source }, args: ["--concurrency", "4"] });
  expect(run.code, run.output).toBe(0);
  return repliesOf(run.results).map((reply) => JSON.parse(reply));
}

const ATTEMPTS = CASES.map((name) => ({ id: expect.any(String), case: name, side: "change", trial: 0, try: 0 }));

test.each([
  ["in Node", "agent.mjs", `${NODE}\nexport default async ({ attempt }) => JSON.stringify([attempt, await seen()]);`],
  ["on a thread", "agent.py", `${PYTHON}\ndef agent(request): return json.dumps([request["attempt"], seen()])`],
  [
    "with a tool on the loop's pool",
    "agent.py",
    `${PYTHON}\nasync def agent(request):
    return json.dumps([request["attempt"], await asyncio.get_running_loop().run_in_executor(None, seen)])`,
  ],
])("a function %s has its own attempt in its request and its context", async (_, path, source) => {
  const replies = await repliesFrom(path, source);
  expect(replies.map(([given]) => given)).toEqual(ATTEMPTS);
  expect(replies.map(([, seen]) => seen)).toEqual(replies.map(([given]) => given));
  expect(new Set(replies.map(([{ id }]) => id)).size).toBe(CASES.length);
});

test("a framework's agent has its own attempt in its context", async () => {
  const source = `${NODE}\n${frameworkAgent("const content = JSON.stringify(await seen());")}`;
  expect(await repliesFrom("agent.mjs", source)).toEqual(ATTEMPTS);
});

describe("closing a session", () => {
  const attempt = { ...ATTEMPTS[0], id: "1" };
  async function openSession(body) {
    const worker = await startWorker(makeProject({ "agent.mjs": frameworkAgent(body) }), "agent.mjs");
    await worker.connection.hold().call("open", { messages: [], state: {} }, undefined, attempt);
    return { ...worker, send: () => worker.connection.call("send", { text: "Hi" }, undefined, attempt) };
  }

  test("waits for the worker, which forgets it", async () => {
    const sent = join(tempDir(), "sent");
    using worker = await openSession(
      `process.getBuiltinModule("fs").mkdirSync(${JSON.stringify(sent)}); const content = "Hello";`,
    );
    const answer = worker.send();
    await worker.connection.release(attempt);
    expect([existsSync(sent), await answer, await worker.send()]).toEqual([
      true,
      expect.stringContaining("Hello"),
      expect.not.stringContaining('"turn"'),
    ]);
  });

  test.each([
    ["is blocked, and leaves it to the other cases", "for (;;);", true],
    ["has died", "process.exit(1);", false],
  ])("ends when the worker %s", async (_, body, isUsable) => {
    using worker = await openSession(body);
    const sent = worker.send().catch(() => {});
    if (!isUsable) await sent;
    await worker.connection.release(attempt);
    expect(worker.connection.usable).toBe(isUsable);
  });
});
