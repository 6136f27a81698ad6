import { expect, test } from "vitest";
import { adkEvent, adkText, adkToolUse, startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { casesOf, readJson, repliesOf, scoresOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { errorsOf, runSuite, said, seeded, suiteFiles } from "./suite.ts";

test("generate writes traces in agents-cli's shape", async () => {
  const call = { id: "c1", name: "get_weather", args: { cityName: "Lima", unit: null } };
  await using server = await startAdkServer(() => [
    adkEvent({
      timestamp: 1796032800,
      content: { role: "model", parts: [{ functionCall: call, thoughtSignature: "x" }] },
    }),
    adkEvent({ timestamp: 1796032800, actions: { stateDelta: {} } }),
    adkText("Sunny", { timestamp: 1796032800.25, usageMetadata: { promptTokenCount: 7, candidatesTokenCount: 2 } }),
  ]);
  const dir = makeProject(suiteFiles({ url: server.url }, [{ eval_case_id: "hi", prompt: "Hi", team: "a" }]));
  const run = await runCommand(dir, ["generate", "-o", "traces.json"]);

  expect(run.code).toBe(0);
  const content = { role: "model", parts: [{ text: "Sunny" }] };
  const root_agent = { agent_id: "root_agent", agent_type: "LlmAgent", description: "", instruction: "Help the user." };
  const events = [
    { content: { role: "model", parts: [{ function_call: call }] }, event_time: "2026-11-30T10:00:00Z" },
    { content, event_time: "2026-11-30T10:00:00.250000Z" },
  ].map((event) => ({ author: "root_agent", ...event }));
  expect(readJson(`${dir}/traces.json`)).toEqual({
    eval_cases: [
      {
        eval_case_id: "hi",
        team: "a",
        prompt: { role: "user", parts: [{ text: "Hi" }] },
        responses: [{ response: content }],
        agent_data: {
          agents: { root_agent: { ...root_agent, tools: [], sub_agents: [] } },
          turns: [{ turn_index: 0, turn_id: "turn_0", events }],
        },
        gate: expect.objectContaining({ usage: { calls: 1, input_tokens: 7, output_tokens: 2 } }),
      },
    ],
  });
});

test("a reply that the dataset already holds is not the one graded", async () => {
  await using server = await startAdkServer(() => "new");
  const run = await runSuite({ url: server.url }, [{ prompt: "Hi", responses: [{ response: "old" }] }]);
  expect(repliesOf(run.results)).toEqual(["new"]);
});

test("intermediate_events count in a trace that is graded, and never for a case that is run", async () => {
  await using server = await startAdkServer(() => "Hello");
  const call = { author: "bot", content: { parts: [{ functionCall: { name: "search" } }] } };
  const cases = [{ prompt: "Hi", responses: [{ response: "Found" }], intermediate_events: [call] }];
  const dir = makeProject(suiteFiles({ url: server.url }, cases));
  const calls = async (...args: string[]) =>
    scoresOf((await runCommand(dir, [...args, "--metrics", "tool_call_count"])).results, "tool_call_count");
  expect(await calls("grade", "--traces", DATASET)).toEqual([1]);
  expect(await calls("run")).toEqual([0]);
});

const withHistory = seeded(said("user", "I am Ada"), said("model", "Hello Ada"), said("user", "Who am I?"));

test("history is seeded, and the reply extends its last turn", async () => {
  await using server = await startAdkServer(() => "Ada");
  const run = await runSuite({ url: server.url }, [withHistory]);

  expect(server.turns.map(({ prompt }) => prompt)).toEqual(["Who am I?"]);
  expect(server.turns[0].session.events).toEqual([said("user", "I am Ada"), said("root_agent", "Hello Ada")]);
  const [{ agent_data, gate }] = casesOf(run.results);
  expect(agent_data.turns.map(({ events }) => events.length)).toEqual([4]);
  expect(gate.seeded_events).toBe(2);
});

test("a server that drops the history fails that case only", async () => {
  await using server = await startAdkServer(undefined, { dropsHistory: true });
  const run = await runSuite({ url: server.url }, [withHistory, "Hi"]);
  expect(run.code).toBe(1);
  expect(errorsOf(run.results)).toEqual([expect.stringContaining("dropped the seeded history"), undefined]);
  expect(server.turns.map(({ prompt }) => prompt)).toEqual(["Hi"]);
});

test("partial events are skipped, and the last text is the reply", async () => {
  await using server = await startAdkServer(() => [
    adkText("Let me look."),
    ...adkToolUse("search", {}),
    ": keep-alive\n\n",
    adkText("Ly", { partial: true }),
    adkText("on", { partial: true }),
    `data:${JSON.stringify(adkText("Lyon"))}\r\n\r\n`,
  ]);
  const run = await runSuite({ url: server.url }, ["Hi"]);
  expect(repliesOf(run.results)).toEqual(["Lyon"]);
  expect(casesOf(run.results)[0].agent_data.turns[0].events).toHaveLength(4);
});

test("thoughts are not graded as the answer", async () => {
  const thought = { thought: true, text: "Paris" };
  await using server = await startAdkServer(({ prompt }) => [
    adkEvent({ content: { role: "model", parts: prompt === "speaks" ? [thought, { text: "Lyon" }] : [thought] } }),
  ]);
  const cases = ["speaks", "only thinks"].map((prompt) => ({ prompt, reference: "Paris" }));
  const config = { metrics_to_run: ["rouge_1"], thresholds: { rouge_1: 0.1 } };
  const run = await runSuite(undefined, cases, { files: { [CONFIG]: config }, args: ["--url", server.url] });
  expect(repliesOf(run.results)).toEqual(["Lyon", undefined]);
  expect(scoresOf(run.results, "rouge_1")).toEqual([0, null]);
  expect(run.code).toBe(1);
});

const good = adkText("Half an answer");
const CRASHES = {
  "an error frame": [[good, { error: "ValueError: boom" }], "ValueError: boom"],
  "an error code": [[good, adkEvent({ errorCode: "SAFETY", errorMessage: "blocked" })], "blocked (SAFETY)"],
  "an error event": [[good, 'event: error\ndata: {"message":"boom"}\n\n'], "boom"],
  "an error event with no data": [[good, "event: error\n\n"], "reported an error"],
  "a line that is not JSON": [[good, "Traceback (most recent call last)\n\n"], "Traceback"],
  "data that is not JSON": [[good, "data: panic\n\n"], "panic"],
  "an end in mid-event": [[good, 'data: {"author":"root'], "not a JSON event"],
  "a cut in mid-event": [{ frames: [good, 'data: {"auth'], end: "cut" }, "was cut"],
  "a cut between events": [{ frames: [good], end: "cut" }, "was cut"],
  "an end after a fragment": [[good, adkText("And", { partial: true })], "middle of a reply"],
  "an empty stream": [[], "stream was empty"],
  "no author": [[good, { content: good.content }], "no author"],
  "malformed content": [[good, adkEvent({ content: { parts: "text" } })], "malformed content"],
  "status 500": [{ status: 500, body: "Internal Server Error" }, "HTTP 500: Internal Server Error"],
};

test("a crash is an error with the server's message, and is never graded", async () => {
  await using server = await startAdkServer(({ prompt }) => CRASHES[prompt][0]);
  const names = Object.keys(CRASHES);
  const run = await runSuite({ url: server.url }, names);

  expect(run.code).toBe(1);
  expect(errorsOf(run.results)).toEqual(names.map((name) => expect.stringContaining(CRASHES[name][1])));
  expect(JSON.stringify(run.results)).not.toContain("Half an answer");
  expect(server.turns).toHaveLength(names.length);
});

const OVERLOADS = {
  python: [good, { error: "ClientError: 429 RESOURCE_EXHAUSTED. Try later." }],
  typescript: [good, adkEvent({ errorCode: "503", errorMessage: "High demand" })],
  named: [good, adkEvent({ errorCode: "RESOURCE_EXHAUSTED", errorMessage: "Slow down" })],
  go: [
    good,
    'event: error\ndata: {"error":"Error 429, Message: slow down, Status: RESOURCE_EXHAUSTED, Details: []"}\n\n',
  ],
  status: { status: 503, body: "busy" },
};

test("overload, also inside a 200, is retried in a fresh session", async () => {
  const refused = new Set();
  await using server = await startAdkServer(({ prompt }) =>
    refused.size < refused.add(prompt).size ? OVERLOADS[prompt] : `Answer to ${prompt}`,
  );
  const names = Object.keys(OVERLOADS);
  const run = await runSuite({ url: server.url }, names);

  expect(run.code).toBe(0);
  expect(repliesOf(run.results)).toEqual(names.map((name) => `Answer to ${name}`));
  expect(new Set(server.turns.map(({ session }) => session.id)).size).toBe(names.length * 2);
});

test("a stream that never ends times out, naming the case and the setting", async () => {
  await using server = await startAdkServer(() => ({ frames: [good], end: "hang" }));
  const run = await runSuite({ url: server.url, timeout_s: 1 }, [{ eval_case_id: "endless", prompt: "Hi" }]);
  expect(run.code).toBe(1);
  expect(run.output).toMatch(/endless.*timed out after 1 s \(set by gate\.agent\.timeout_s\)/s);
});

/** Makes every timer, and those of sockets and of built-in fetch, run 200 times as fast. */
const FAST_CLOCK = `
const net = require("node:net");
const { setTimeout: timer } = globalThis;
const { setTimeout: idle } = net.Socket.prototype;
globalThis.setTimeout = (run, ms = 0, ...rest) => timer(run, ms / 200, ...rest);
net.Socket.prototype.setTimeout = function (ms, ...rest) { return idle.call(this, ms / 200, ...rest); };`;

test("an agent may be silent for longer than five minutes", async () => {
  await using server = await startAdkServer(() => ({ frames: [adkText("At last")], delayMs: 600_000 / 200 }));
  const run = await runSuite({ url: server.url, timeout_s: 6000, start_timeout_s: 6000 }, ["Hi"], {
    files: { "clock.cjs": FAST_CLOCK },
    env: { NODE_OPTIONS: "--require ./clock.cjs" },
    spawned: true,
  });
  expect(repliesOf(run.results)).toEqual(["At last"]);
  expect(server.turns).toHaveLength(1);
});

test("a server's only app is used, with or without app-info", async () => {
  await using server = await startAdkServer(undefined, { apps: ["shop"], appInfo: false });
  const run = await runSuite({ url: `${server.url}/` }, ["Hi"]);
  expect(run.code).toBe(0);
  expect(server.turns[0].session.appName).toBe("shop");
});

test("an app that the server lacks is refused, with those that it has", async () => {
  await using server = await startAdkServer(undefined, { apps: ["shop", "desk"] });
  const run = await runSuite({ url: server.url }, ["Hi"], { args: ["--app-name", "shpo"] });
  expect(run.code).toBe(1);
  expect(run.output).toContain('no app "shpo". Set app-name to one of: shop, desk.');
});

test("a URL with nothing behind it is one error", async () => {
  const run = await runSuite({ url: `http://127.0.0.1:${await freePort()}` }, ["a", "b"]);
  expect(run.code).toBe(1);
  expect(run.output).toMatch(/^Error: .*ECONNREFUSED.*Check that it is running/);
});

test("a server that accepts connections and never answers is one error, before any case", async () => {
  await using server = await startAdkServer(undefined, { script: () => ({ end: "hang" }) });
  const run = await runSuite({ url: server.url, timeout_s: 1, start_timeout_s: 1 }, ["a", "b"]);
  expect(run.code).toBe(1);
  expect(run.output).toContain("gate.agent.start_timeout_s");
  expect(server.requests.filter(({ method }) => method === "POST")).toEqual([]);
});
