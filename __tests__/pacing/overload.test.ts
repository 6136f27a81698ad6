import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { geminiOverQuota, geminiScores, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";

const PASS = "RESULT: PASS (response_quality 5.00 >= 4.00)";

function project(count, agent) {
  return makeProject({
    [CONFIG]: {
      metrics_to_run: ["response_quality"],
      thresholds: { response_quality: 4 },
      gate: { agent, trials: { min: 1 } },
    },
    [DATASET]: Array.from({ length: count }, (_, at) => ({ prompt: `Question ${at}` })),
  });
}

test("no judge call is made until the delay that the server named is over", async () => {
  let reopensAt = 0;
  const early = [];
  await using agent = await startJsonAgent(async (prompt) => {
    // All but the first reply come while the judge is closed.
    if (prompt !== "Question 0") await sleep(1200);
    return "Fine.";
  });
  await using gemini = await startGemini(() => {
    if (reopensAt === 0) {
      reopensAt = Date.now() + 2500;
      return geminiOverQuota("2.5s");
    }
    if (Date.now() < reopensAt) early.push(Date.now());
    return geminiScores(5);
  });
  const run = await runCommand(project(4, agent.config), ["run"], gemini.env);
  expect([run.verdict, early, gemini.calls.length]).toEqual([PASS, [], 5]);
});

test("an agent with room for 4 and a bare 429 beyond passes, and every call is counted", async () => {
  let busy = 0;
  await using agent = await startJsonAgent(async () => {
    if (busy === 4) return { status: 429 };
    busy++;
    await sleep(50);
    busy--;
    return "Fine.";
  });
  await using gemini = await startGemini(() => geminiScores(5));
  const run = await runCommand(project(80, agent.config), ["run"], gemini.env);
  expect(run.verdict).toBe(PASS);
  expect(run.results.gate.usage.agent.calls).toBe(agent.requests.length);
});

test.each([
  ["waits in the agent's queue is not cut short", "first in", 20],
  ["times out under load is tried again at a lower limit", "last in", undefined],
])("a case that %s", async (_, order, requests) => {
  const waiting = [];
  const serving = setInterval(() => (order === "first in" ? waiting.shift() : waiting.pop())?.("Fine."), 100);
  onTestFinished(() => clearInterval(serving));
  await using agent = await startJsonAgent(() => new Promise((reply) => waiting.push(reply)));
  await using gemini = await startGemini(() => geminiScores(5));
  const run = await runCommand(project(20, { ...agent.config, timeout_s: 1 }), ["run"], gemini.env);
  expect(run.verdict).toBe(PASS);
  if (requests) expect(agent.requests).toHaveLength(requests);
  else expect(agent.requests.length).toBeGreaterThan(20);
});

test("conversations of two turns finish on an agent that serves one turn at a time", async () => {
  let queue = Promise.resolve();
  await using agent = await startJsonAgent(() => {
    queue = queue.then(() => sleep(100));
    return queue.then(() => "Fine.");
  });
  const dir = project(0, { ...agent.config, body: { input: "{messages}" }, timeout_s: 1 });
  writeFiles(dir, { [DATASET]: Array(15).fill({ prompt: "Hi", follow_ups: ["More"] }) });
  const run = await runCommand(dir, ["generate"]);
  expect([run.code, agent.requests.length]).toEqual([0, 30]);
});

test("a reply is judged while other cases are still at the agent, within the cap", async () => {
  const firstJudged = Promise.withResolvers();
  await using agent = await startJsonAgent(async (prompt) => {
    if (prompt !== "Question 0") await firstJudged.promise;
    return "Fine.";
  });
  await using gemini = await startGemini(() => {
    firstJudged.resolve();
    return geminiScores(5);
  });
  const run = await runCommand(project(9, agent.config), ["run", "--concurrency", "2"], gemini.env);
  expect([run.verdict, agent.peakInFlight]).toEqual([PASS, 2]);
});
