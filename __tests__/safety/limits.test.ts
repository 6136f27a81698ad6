import { expect, test } from "vitest";
import { errorsOf, runFunction, runSuite } from "../agents/suite.ts";
import { startAdkServer } from "../support/adk-server.ts";
import { geminiScores } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { freePort, serve } from "../support/server.ts";

const MIB = 2 ** 20;
const SMALL_HEAP = { env: { NODE_OPTIONS: "--max-old-space-size=512" }, spawned: true };
const cases = (count: number) => Array.from({ length: count }, (_, index) => `case ${index}`);

test("a reply over the size limit fails its case", async () => {
  const huge = Buffer.alloc(64 * MIB, "x");
  await using server = await startAdkServer(({ prompt }) => (prompt === "case 0" ? "fine" : { body: huge }));
  const run = await runSuite({ url: server.url }, cases(8), SMALL_HEAP);
  expect(run.code).toBe(1);
  expect(errorsOf(run.results)).toEqual([undefined, ...Array(7).fill(expect.stringContaining("limit of 16 MiB"))]);
});

test("so does a function's", async () => {
  const run = await runFunction(`export default () => "x".repeat(${17 * MIB});`, cases(3), SMALL_HEAP);
  expect(errorsOf(run.results)).toEqual(Array(3).fill(expect.stringContaining("limit of 16 MiB")));
});

test("so does a smaller one with millions of objects", async () => {
  await using agent = await startJsonAgent(() => ({ body: `{"output":[${"{},".repeat(5e6)}{}]}` }));
  const run = await runSuite(agent.config, cases(1), SMALL_HEAP);
  expect(errorsOf(run.results)).toEqual([expect.stringContaining("limit of 250000 objects")]);
});

test("large replies go to the judge one at a time", async () => {
  await using agent = await startJsonAgent((prompt) => prompt.padEnd(4 * MIB, "."));
  await using gemini = await serve(() => ({ ...geminiScores(5), delayMs: 300 }));
  const env = { NODE_OPTIONS: "--max-old-space-size=128", GOOGLE_GEMINI_BASE_URL: gemini.url };
  const run = await runSuite(agent.config, cases(3), {
    env,
    spawned: true,
    args: ["--metrics", "response_quality,latency_ms"],
  });
  expect(run.code).toBe(0);
  expect(gemini.peakInFlight).toBe(1);
});

test("an agent that refuses connections ends the run", async () => {
  const agent = { type: "http", url: `http://127.0.0.1:${await freePort()}`, body: ["{prompt}"], response: "output" };
  const run = await runSuite(agent, cases(2000));
  expect(run.output).toMatch(/No call is getting through.*ECONNREFUSED/);
  expect(errorsOf(run.results).at(-1)).toContain("not evaluated");
});

test.each([
  ["has gone silent", { end: "hang" }, "timed out"],
  ["stays overloaded", { status: 503 }, "gate.retry_s"],
  ["refuses our credentials", { status: 401 }, "check the credentials"],
])("an agent that %s is not asked every case", async (_, reply, message) => {
  await using agent = await startJsonAgent(() => reply);
  const run = await runSuite({ ...agent.config, timeout_s: 0.5 }, cases(2000));
  expect(run.code).toBe(1);
  expect(run.results.gate.stopped).toContain(message);
  expect(agent.requests.length).toBeLessThan(200);
});
