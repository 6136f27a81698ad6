import { describe, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { makeProject } from "../support/project.ts";
import { casesOf } from "../support/results.ts";
import { serve } from "../support/server.ts";
import { error, runOn, runSuite, suiteFiles } from "./suite.ts";

const DONE = "data: [DONE]\n\n";
const PLAIN = { type: "http", body: { input: "{prompt}" }, response: "delta" };

const lines = (...values) => ({ body: values.map((value) => `${JSON.stringify(value)}\n`).join("") });
const partsOf = (trace) =>
  trace.agent_data.turns.flatMap(({ events }) => events).flatMap(({ content }) => content?.parts ?? []);

describe("a plain stream", () => {
  const hello = [{ delta: "Hel" }, { status: "working" }, { delta: "lo" }];

  test("is joined, without its reasoning and its tools' output", async () => {
    const { outcomes } = await runOn(PLAIN, {
      sse: { frames: [": comment\n\n", ...hello, "event: ping\ndata: 12:00\n\n", DONE] },
      ndjson: lines(...hello),
      crlf: { body: 'data: {"delta":"Hello"}\r\n\r\n' },
      asides: {
        frames: [
          { type: "reasoning", delta: "Hm." },
          'event: tool_result\ndata: {"delta":"x","error":"none"}\n\n',
          ...hello,
        ],
      },
      inline: { frames: [{ delta: "<thi" }, { delta: "nk>Hm.</think>\n" }, ...hello] },
    });
    expect(Object.values(outcomes)).toEqual(Array(5).fill("Hello"));
  });

  test("leaves out progress, an echo of the user, and a last event that repeats the whole", async () => {
    const { outcomes } = await runOn(PLAIN, {
      progress: { frames: [{ type: "status", delta: "Searching." }, ...hello] },
      echo: { frames: [{ role: "user", delta: "Say hello." }, ...hello] },
      repeated: { frames: [...hello, { type: "final", delta: "Hello" }] },
      stutter: { frames: [{ delta: "ha" }, { delta: "ha" }] },
    });
    expect(outcomes).toEqual({ progress: "Hello", echo: "Hello", repeated: "Hello", stutter: "haha" });
  });

  test("has a secret hidden that came in pieces", async () => {
    const SHOP_TOKEN = "qzx7-wvk9-jjy3-ppq5";
    await using server = await serve(() => ({ frames: SHOP_TOKEN.match(/.{1,5}/g).map((delta) => ({ delta })) }));
    const { results } = await runSuite({ ...PLAIN, url: server.url }, ["Hi"], { env: { SHOP_TOKEN } });
    expect(partsOf(casesOf(results)[0])).toEqual([{ text: "***" }]);
  });

  test("may be bare text", async () => {
    const { outcomes } = await runOn(
      { ...PLAIN, response: "." },
      { tokens: { frames: ["data: It is\n\n", "data:  42\n\n", "data: 0\n\n", DONE] } },
    );
    expect(outcomes).toEqual({ tokens: "It is 420" });
  });

  test("is never graded when it is cut, or ends in an error", async () => {
    const { outcomes } = await runOn(PLAIN, {
      dropped: { frames: hello, end: "cut" },
      half: { frames: [...hello, 'data: {"delta":"an'] },
      halfLine: { body: `${lines(...hello).body}{"delta":` },
      named: { frames: [...hello, "event: error\ndata: Boom\n\n"] },
      keyed: lines(...hello, { error: "Boom" }),
      typed: { frames: [...hello, { type: "error", message: "Boom" }] },
      unfinished: lines({ delta: "Hel", done: false }, { delta: "lo", done: false }),
      traceback: { frames: [...hello, "Traceback (most recent call last):\n"] },
      elsewhere: { frames: [{ token: "Hello" }] },
    });
    expect(outcomes).toEqual({
      dropped: error(/was cut/),
      half: error(/not a JSON event/),
      halfLine: error(/not a JSON event/),
      named: error(/Boom/),
      keyed: error(/Boom/),
      typed: error(/Boom/),
      unfinished: error(/ended without done: true/),
      traceback: error(/Traceback/),
      elsewhere: error(/nothing at "delta"/),
    });
  });
});

const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const piece = (index, fields, id) => chunk({ tool_calls: [{ index, id, function: fields }] });

test("openai-chat reads both forms, joins calls, and refuses what is not whole", async () => {
  const { outcomes, traces, requests } = await runOn(
    { protocol: "openai-chat", body: { model: "bot" } },
    {
      whole: {
        json: { choices: [{ message: { content: "Hello", reasoning_content: "Hm." }, finish_reason: "stop" }] },
      },
      calls: {
        frames: [
          piece(0, { name: "a", arguments: '{"id":73000' }, "1"),
          piece(1, { name: "b" }, "2"),
          piece(0, { arguments: "0}" }),
          chunk({}, "tool_calls"),
          DONE,
        ],
      },
      ownTools: {
        frames: [
          chunk({ content: "Let me look." }),
          piece(0, { name: "a" }, "1"),
          chunk({ role: "tool", tool_call_id: "1", content: "7" }),
          chunk({ content: "Seven" }, "stop"),
        ],
      },
      cut: { frames: [chunk({ content: "Hel" })] },
      long: { frames: [chunk({ content: "Hel" }, "length"), DONE] },
      failed: { frames: [chunk({ content: "Hel" }), { error: { message: "Boom" } }, DONE] },
      other: { json: { output: "Hello" } },
    },
  );
  expect(outcomes).toEqual({
    whole: "Hello",
    calls: undefined,
    ownTools: "Seven",
    cut: error(/was cut/),
    long: error(/cut off \(length\)/),
    failed: error(/Boom/),
    other: error(/is not a chat completion/),
  });
  expect(traces[1].gate.paused).toEqual([
    { id: "1", name: "a", args: { id: 730000 } },
    { id: "2", name: "b", args: {} },
  ]);
  expect(requests.map(({ json }) => json)).toContainEqual({
    model: "bot",
    messages: [{ role: "user", content: "whole" }],
  });
});

test("openai-chat keeps arguments that came as an object when an empty piece follows", async () => {
  const frames = [piece(0, { name: "a", arguments: { id: 7 } }, "1"), piece(0, { arguments: "" })];
  const { traces } = await runOn(
    { protocol: "openai-chat" },
    { calls: { frames: [...frames, chunk({}, "tool_calls"), DONE] } },
  );
  expect(traces[0].gate.paused).toEqual([{ id: "1", name: "a", args: { id: 7 } }]);
});

const message = (text) => ({ type: "message", role: "assistant", content: [{ type: "output_text", text }] });
const ITEMS = [
  { type: "reasoning", summary: [{ text: "Hm." }] },
  { type: "function_call", call_id: "1", name: "look", arguments: "{}" },
  { type: "function_call_output", call_id: "1", output: "shipped" },
  message("No idea."),
];

test("openai-responses gives only the message as the reply, and refuses what is not whole", async () => {
  const begun = [{ type: "response.created" }, { type: "response.output_text.delta", delta: "Hel" }];
  const { outcomes, traces } = await runOn(
    { protocol: "openai-responses" },
    {
      whole: { json: { output: ITEMS } },
      streamed: {
        frames: [
          ...begun,
          { type: "response.output_item.done", item: message("Hello") },
          { type: "response.completed", response: {} },
        ],
      },
      cut: { frames: [...begun, DONE] },
      failed: { frames: [...begun, { type: "response.failed", response: { error: { message: "Boom" } } }] },
      long: { json: { status: "incomplete", incomplete_details: { reason: "max_output_tokens" }, output: ITEMS } },
    },
  );
  expect(outcomes).toEqual({
    whole: "No idea.",
    streamed: "Hello",
    cut: error(/was cut/),
    failed: error(/Boom/),
    long: error(/cut off/),
  });
  expect(partsOf(traces[0])).toContainEqual({
    function_response: { id: "1", name: "look", response: { result: "shipped" } },
  });
});

test("a path that leads to a model's own items or message gives only what was said", async () => {
  const { outcomes } = await runOn(
    { ...PLAIN, response: "output" },
    {
      items: { json: { output: ITEMS } },
      message: { json: { output: { role: "assistant", content: "Hello", reasoning_content: "Hm." } } },
      messages: {
        json: {
          output: [
            { type: "human", content: "Hi" },
            { type: "tool", content: "x" },
            { type: "ai", content: "Hello" },
          ],
        },
      },
      structured: { json: { output: { type: "refund", content: "ok" } } },
    },
  );
  expect(Object.values(outcomes)).toEqual(["No idea.", "Hello", "Hello", '{"type":"refund","content":"ok"}']);
});

test("vercel-ui gives the last step's text, and refuses what is not whole", async () => {
  const says = (id, delta, kind = "text") => [
    { type: `${kind}-start`, id },
    { type: `${kind}-delta`, id, delta },
    { type: `${kind}-end`, id },
  ];
  const step = (...chunks) => [{ type: "start-step" }, ...chunks, { type: "finish-step" }];
  const call = [
    { type: "tool-input-available", toolCallId: "1", toolName: "look", input: {} },
    { type: "tool-output-error", toolCallId: "1", errorText: "Down" },
  ];
  const { outcomes } = await runOn(
    { protocol: "vercel-ui" },
    {
      steps: {
        frames: [
          ...step(...says("0", "Let me look."), ...call),
          ...step(...says("r", "Hm.", "reasoning"), ...says("0", "Hello")),
          { type: "finish" },
        ],
      },
      byHand: { frames: [...says("0", "Hello"), DONE] },
      whole: { json: { role: "assistant", parts: [{ type: "text", text: "Hello" }] } },
      cut: { frames: says("0", "Hel") },
      open: { frames: [...says("0", "Hel").slice(0, 2), DONE] },
      failed: { frames: [...says("0", "Hel"), { type: "error", errorText: "Boom" }, { type: "finish" }, DONE] },
      aborted: { frames: [...says("0", "Hel"), { type: "abort" }, DONE] },
    },
  );
  expect(outcomes).toEqual({
    steps: "Hello",
    byHand: "Hello",
    whole: "Hello",
    cut: error(/was cut/),
    open: error(/was cut/),
    failed: error(/Boom/),
    aborted: error(/aborted/),
  });
});

describe("ag-ui", () => {
  const run = (...events) => ({ frames: [{ type: "RUN_STARTED" }, ...events, { type: "RUN_FINISHED" }] });
  const says = (delta, messageId = "m") => ({ type: "TEXT_MESSAGE_CHUNK", messageId, delta });

  test("reads chunks and snapshots, and refuses what is not whole", async () => {
    const call = [
      { type: "TOOL_CALL_CHUNK", toolCallId: "1", toolCallName: "look", parentMessageId: "m" },
      { type: "TOOL_CALL_RESULT", toolCallId: "1", content: "7" },
    ];
    const { outcomes } = await runOn(
      { protocol: "ag-ui" },
      {
        oneId: run(
          says("Let me look."),
          ...call,
          { type: "REASONING_MESSAGE_CONTENT", messageId: "r", delta: "Hm." },
          says("Hel"),
          says("lo"),
        ),
        snapshot: run(says("A draft"), {
          type: "MESSAGES_SNAPSHOT",
          messages: [
            { id: "u", role: "user" },
            { id: "a", role: "assistant", content: "Hello" },
          ],
        }),
        cut: { frames: [{ type: "RUN_STARTED" }, says("Hel")] },
        failed: { frames: [says("Hel"), { type: "RUN_ERROR", message: "Boom" }] },
      },
    );
    expect(outcomes).toEqual({
      oneId: "Hello",
      snapshot: "Hello",
      cut: error(/without RUN_FINISHED/),
      failed: error(/Boom/),
    });
  });

  test("carries the state from turn to turn", async () => {
    await using server = await serve(({ json }) =>
      run(says("Added."), {
        type: "STATE_DELTA",
        delta: [{ op: "add", path: "/basket/-", value: json.messages.at(-1).content }],
      }),
    );
    const cases = [{ prompt: "tea", follow_ups: ["jam"], session_state: { basket: [] } }];
    const { results } = await runSuite({ protocol: "ag-ui", url: server.url }, cases, { spawned: true });
    expect(casesOf(results)[0].final_state).toEqual({ basket: ["tea", "jam"] });
    expect(new Set(server.requests.map(({ json }) => json.threadId)).size).toBe(1);
  });
});

test("{messages} holds the earlier turn's calls and results, and a URL may hold the session", async () => {
  await using server = await serve(() => ({
    json: { text: "Shipped.", calls: [{ name: "look", args: { id: 7 }, result: "Norpost" }] },
  }));
  const agent = {
    type: "http",
    url: `${server.url}/threads/{session_id}`,
    body: { messages: "{messages}", query: "\\{reply}" },
    response: "text",
    tool_calls: "calls",
  };
  await runSuite(agent, [{ prompt: "Where?", follow_ups: ["Who?"] }]);

  expect(server.requests[1].path).toMatch(/^\/threads\/[\da-f-]{36}$/);
  expect(server.requests[1].json).toEqual({
    query: "{reply}",
    messages: [
      { role: "user", content: "Where?" },
      {
        role: "assistant",
        content: "",
        tool_calls: [{ id: "call_1", type: "function", function: { name: "look", arguments: '{"id":7}' } }],
      },
      { role: "tool", content: "Norpost", tool_call_id: "call_1" },
      { role: "assistant", content: "Shipped." },
      { role: "user", content: "Who?" },
    ],
  });
});

test.each([
  [
    { ...PLAIN, body: { input: "{prompt}", session: "{thread_id}" } },
    'unknown placeholder {thread_id}. Did you mean "session_id"?',
  ],
  [{ ...PLAIN, url: "http://127.0.0.1:9/{thread}" }, "gate.agent.url has the unknown placeholder {thread}"],
  [{ protocol: "ag-ui", response: "text" }, "gate.agent.response does not apply with protocol ag-ui"],
  [{ protocol: "openai-chat", body: { messages: [] } }, "gate.agent.body.messages does not apply"],
  [{ protocol: "ag-ui", type: "a2a" }, "gate.agent.protocol does not apply to type a2a"],
])("check refuses %j", async (agent, expected) => {
  const run = await runCommand(makeProject(suiteFiles({ url: "http://127.0.0.1:9", ...agent }, ["Hi"])), ["check"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(expected)]);
});

test("an AG-UI message with very many calls is read in time that grows with their number", async () => {
  const calls = Array.from({ length: 60_000 }, (_, at) => ({
    type: "TOOL_CALL_START",
    toolCallId: `c${at}`,
    toolCallName: "look",
    parentMessageId: "m",
  }));
  const events = [...calls, { type: "TEXT_MESSAGE_CHUNK", messageId: "z", delta: "Hi" }, { type: "RUN_FINISHED" }];
  const { outcomes, traces } = await runOn({ protocol: "ag-ui" }, { many: lines(...events) });
  expect(outcomes).toEqual({ many: "Hi" });
  expect(traces[0].gate.latency_ms).toBeLessThan(8000);
});
