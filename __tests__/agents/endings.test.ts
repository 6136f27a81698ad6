// Only a finished turn has a reply. These are the wire formats: __tests__/real/endings.test.ts has the frameworks.
import { describe, expect, test } from "vitest";
import { readModuleTurn } from "../../src/agents/module/turn.ts";
import { endingFor } from "../../src/model/ending.ts";
import { configOf, grade } from "../metrics/grading.ts";
import { adkEvent, adkText, adkToolUse, startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { geminiScores, startGemini } from "../support/gemini.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { casesOf, repliesOf } from "../support/results.ts";
import { serve } from "../support/server.ts";
import { error, errorsOf, runFunction, runOn, runSuite, said } from "./suite.ts";

const NEVER = error(/never answered/);
const CUT = error(/cut off/);
const FAILED = error(/reported an error|HTTP 500/);

/** Each row is a reply and what must come of it. */
async function expectOutcomes(agent, rows) {
  const column = (at) => Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[at]]));
  const run = await runOn(agent, column(0));
  expect(run.outcomes).toEqual(column(1));
  return run;
}

test.each([
  ["finished", [undefined, null, "stop", "STOP", "end_turn", "stop_sequence", "tool-calls", "COMPLETE", "stopstop"]],
  ["cut-short", ["length", "MAX_TOKENS", "content_filter", "SAFETY", "pause_turn", "other", "a new word"]],
  ["finished", ["FinishReason.STOP", "FINISH_REASON_UNSPECIFIED"]],
  ["cut-short", ["FinishReason.MAX_TOKENS"]],
  ["failed", ["error", "abort"]],
])("a turn has %s after %j", (type, reasons) => {
  expect(reasons.map((reason) => endingFor(reason).type)).toEqual(reasons.map(() => type));
});

test("an adapter that does not say how its turn ended is refused", () => {
  for (const told of [{}, { finishReason: null }, { ending: { type: "finished" } }, { ending: {}, finishReason: null }])
    expect(() => readModuleTurn({ steps: [], usage: [], ...told })).toThrow("did not say how the turn ended");
});

describe("a plain endpoint", () => {
  const PLAIN = { type: "http", body: { input: "{prompt}" }, response: "data.text", tool_calls: "calls" };
  const whole = (top, inner = {}) => ({ json: { data: { text: "Hello", ...inner }, ...top } });
  const stream = (...frames) => ({
    frames: frames.map((one) => (typeof one === "string" ? { data: { text: one } } : one)),
  });
  const result = { type: "tool_result", data: { text: "42" } };

  test("has finished, unless its reply says otherwise", async () => {
    const made = { name: "look", result: "x" };
    await expectOutcomes(PLAIN, {
      clean: [whole({ status: "ok", error: null, errors: [], success: true, truncated: false }), "Hello"],
      aboutAnOrder: [whole({ status: "shipped", order: { status: "cancelled" } }), "Hello"],
      aboutAPayment: [whole({ status: "payment_failed", state: "awaiting_address" }), "Hello"],
      noErrors: [whole({ errors: {}, error: {}, status: "no_error" }), "Hello"],
      ofTheRun: [whole({ status: "RUN_CANCELLED" }), CUT],
      ofTheModel: [whole({ status: "upstream_error" }), FAILED],
      stopString: [whole({ finish_reason: "stop", stop_reason: "###" }), "Hello"],
      length: [whole({ finish_reason: "length" }), CUT],
      beside: [whole({}, { stopReason: "max_tokens" }), CUT],
      metadata: [whole({}, { response_metadata: { done_reason: "length" } }), CUT],
      gemini: [whole({ candidates: [{ finishReason: "SAFETY" }] }), CUT],
      truncated: [whole({ isTruncated: true }), CUT],
      llamaCpp: [whole({ stop_type: "limit" }), CUT],
      titan: [whole({ completionReason: "LENGTH" }), CUT],
      haystack: [whole({ meta: [{ finish_reason: "length" }] }), CUT],
      subtype: [whole({ subtype: "error_max_turns" }), FAILED],
      notice: [whole({}, { text: "Agent stopped due to max iterations." }), NEVER],
      stringified: [whole({}, { text: "[object Object]" }), NEVER],
      unparsed: [whole({}, { text: '<tool_call>{"name": "look"}</tool_call>' }), NEVER],
      token: [whole({}, { text: "<|im_end|>\u200b" }), NEVER],
      queued: [whole({ status: "in_progress" }), CUT],
      accepted: [{ ...whole({ job: 7 }), status: 202 }, NEVER],
      turns: [whole({ status: "max_iterations_reached" }), CUT],
      status: [whole({ status: "FAILED" }), FAILED],
      code: [whole({ statusCode: 500 }), FAILED],
      success: [whole({ success: false }), FAILED],
      errors: [whole({ errors: [{ message: "Boom" }] }), FAILED],
      inner: [whole({}, { error: "Boom" }), FAILED],
      noFields: [whole({}, { text: {} }), NEVER],
      onlyError: [whole({}, { text: { answer: null, error: "Boom" } }), FAILED],
      nothingFound: [whole({}, { text: { name: null, notes: [""] } }), error(/every value of its output is empty/)],
      noFindings: [whole({}, { text: { violations: [] } }), '{"violations":[]}'],
      noHits: [whole({}, { text: "[]" }), "[]"],
      noneFound: [whole({}, { text: { names: [], count: 0 } }), '{"names":[],"count":0}'],
      verdict: [whole({}, { text: { valid: false, error: "No date" } }), '{"valid":false,"error":"No date"}'],
      stepLimit: [whole({ finish_reason: "tool_calls", calls: [made] }), NEVER],
      empty: [whole({ calls: [made] }, { text: " " }), NEVER],
      router: [whole({ finish_reason: "tool_calls", calls: [{ name: "look" }] }, { text: null }), undefined],
    });
  });

  test("that streams bare text can fail too", async () => {
    await expectOutcomes(
      { ...PLAIN, tool_calls: undefined, response: "." },
      {
        status: [{ frames: ["data: Hel\n\n", { status: "error" }] }, FAILED],
        marked: [{ frames: ["data: Hel\n\n", "data: [ERROR] Boom\n\n"] }, FAILED],
        structured: [{ json: { status: "failed" } }, '{"status":"failed"}'],
      },
    );
  });

  test.each(["messages", "messages.-1.content"])("whose %s end in another's words never answered", async (response) => {
    const ending = (type) => ({
      json: {
        messages: [
          { type: "ai", content: "One moment." },
          { type, content: "Shipped." },
        ],
      },
    });
    await expectOutcomes(
      { ...PLAIN, tool_calls: undefined, response },
      {
        result: [ending("tool"), NEVER],
        echo: [ending("human"), NEVER],
        answer: [ending("ai"), "Shipped."],
      },
    );
  });

  test("is paused when it says so", async () => {
    const replies = {
      status: whole({ status: "requires_action" }),
      graph: whole({ __interrupt__: [{ value: "Sure?" }] }),
    };
    const { traces } = await runOn(PLAIN, replies);
    expect(traces.map(({ gate }) => gate.paused?.[0].name)).toEqual(["interrupt", "interrupt"]);
  });

  test("streams the reply as the user saw it, or says why there is none", async () => {
    await expectOutcomes(PLAIN, {
      soFar: [stream("It", "It has", "It has", "It has shipped."), "It has shipped."],
      soFarWithTool: [stream("One", "One moment.", result, "One moment. It", "One moment. It has."), " It has."],
      tokens: [stream("1", "10"), "110"],
      afterTool: [stream("One moment.", result, { type: "after_tool_text", data: { text: "Shipped." } }), "Shipped."],
      wholeAgain: [
        stream("One moment.", result, "Shipped.", { type: "final", data: { text: "One moment. Shipped." } }),
        "Shipped.",
      ],
      toolFailed: [stream({ type: "tool_end", status: "error" }, "Sorry.", { status: "done" }), "Sorry."],
      emptyMessage: [stream("One moment.", { type: "new_message" }, ""), NEVER],
      preamble: [stream("One moment.", result, { type: "done" }), NEVER],
      unrunCall: [stream("One moment.", { type: "tool_call", name: "look" }), NEVER],
      status: [stream("Hel", { status: "error" }), FAILED],
      typed: [stream("Hel", { type: "run.failed" }), FAILED],
      reason: [stream("Hel", { type: "done", reason: "length" }), CUT],
      toolLimit: [stream("Hel", { type: "tool_limit_reached" }), NEVER],
      nested: [stream("Hel", { event: "workflow_finished", data: { status: "failed" } }), FAILED],
      bedrock: [stream("Hel", { messageStop: { stopReason: "max_tokens" } }), CUT],
      cancelled: [stream("Hel", { event: "cancelled" }), CUT],
      anthropic: [stream("Hel", { type: "message_delta", delta: { stop_reason: "max_tokens" } }), CUT],
    });
  });
});

test("a function is believed, unless it passes on that it was cut off or has nothing to say after its tools", async () => {
  const toolCalls = [{ name: "look", result: "x" }];
  const replies = [
    { text: "Hello", finishReason: "stop" },
    { toolCalls },
    { text: "Hel", finishReason: "length" },
    { text: "One moment.", toolCalls, finishReason: "tool-calls" },
    { text: "", toolCalls },
    "",
  ];
  const { results } = await runFunction(
    "export default ({ prompt }) => JSON.parse(prompt);",
    replies.map((one) => JSON.stringify(one)),
  );
  expect(errorsOf(results)).toEqual([undefined, undefined, ...[CUT, NEVER, NEVER, NEVER].map((one) => one.error)]);
});

test("output with nothing in it is a reply only in a case that says what the answer should be", async () => {
  const expecting = [
    { not_contains: "a", json_schema: { required: ["hits"] } },
    { assert: [{ type: "equals", value: { hits: [], answer: "" } }] },
  ];
  const cases = expecting.map((fields) => ({ prompt: "Find it", ...fields }));
  const { results } = await runFunction(`export default () => '{"hits": [], "answer": ""}';`, cases);
  expect(errorsOf(results)).toEqual([NEVER.error, undefined]);
});

test("a function that swallows its model's hanging up has not answered, and one that asks again has", async () => {
  const frame = (content, finish_reason = null) => ({ choices: [{ delta: { content }, finish_reason }] });
  await using model = await serve(({ json }) =>
    json.model === "second" ? { frames: [frame("Shipped.", "stop")] } : { frames: [frame("Shi")], end: "cut" },
  );
  const source = `export default async ({ prompt }) => {
    const ask = (model) => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
      method: "POST", body: JSON.stringify({ model, messages: [{ role: "user", content: prompt }] }),
    }).then((reply) => reply.text()).then(() => "Shipped.");
    return ask("first").catch(() => (prompt === "again" ? ask("second") : "Shi"));
  };`;
  const { results } = await runFunction(source, ["once", "again"], { env: { OPENAI_BASE_URL: `${model.url}/v1` } });
  expect(errorsOf(results)).toEqual([expect.stringContaining("broke off"), undefined]);
});

test("a reply in doubt is graded where the case says what to answer, in its last turn", async () => {
  const output = ["Shipped.", ""].map((text) => ({ type: "message", content: [{ type: "output_text", text }] }));
  await using server = await serve(() => ({ json: { output } }));
  const cases = [{}, { contains: "Shipped" }, { contains: "Shipped", follow_ups: ["Sure?"] }];
  const { results } = await runSuite(
    { protocol: "openai-responses", url: server.url },
    cases.map((fields, at) => ({ prompt: `Order ${at}`, ...fields })),
  );
  expect(errorsOf(results)).toEqual([NEVER.error, undefined, NEVER.error]);
});

test("an agent may hang up on its model, or answer without it what the case asks for", async () => {
  await using model = await serve(({ json }) =>
    json.model === "hangs up"
      ? { frames: [{ choices: [{ delta: { content: "Shipped. And" } }] }], end: "hang" }
      : { status: 404, json: { error: { message: "No such model" } } },
  );
  const source = `export default async ({ prompt }) => {
    const { body } = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
      method: "POST", body: JSON.stringify({ model: prompt, messages: [{ role: "user", content: prompt }] }),
    });
    for await (const _ of body) if (prompt === "hangs up") break;
    return "Shipped.";
  };`;
  const cases = ["hangs up", { prompt: "falls back", assert: [{ type: "icontains", value: "shipped" }] }, "swallows"];
  const { results } = await runFunction(source, cases, { env: { OPENAI_BASE_URL: `${model.url}/v1` } });
  expect(errorsOf(results)).toEqual([undefined, undefined, expect.stringContaining("No such model")]);
});

test("a function may pass on a finish reason as a model of Vercel's AI SDK gives it", async () => {
  const replies = ["stop", "length"].map((unified) => JSON.stringify({ text: "Hello", finishReason: { unified } }));
  const { results } = await runFunction("export default ({ prompt }) => JSON.parse(prompt);", replies);
  expect(errorsOf(results)).toEqual([undefined, CUT.error]);
});

test("under openai-chat a call is pending whatever the finish reason, unless an answer follows it", async () => {
  const tool_calls = [{ index: 0, id: "1", function: { name: "refund", arguments: "{}" } }];
  const chunk = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
  const beside = { json: { choices: [{ message: { content: "Refunding.", tool_calls }, finish_reason: "stop" }] } };
  const { traces } = await runOn(
    { protocol: "openai-chat" },
    {
      beside,
      before: { frames: [chunk({ content: "Refunding." }), chunk({ tool_calls }, "stop")] },
      after: { frames: [chunk({ tool_calls }), chunk({ content: "Refunded." }, "stop")] },
    },
  );
  expect(traces.map(({ gate }) => gate.paused?.[0].name)).toEqual(["refund", "refund", undefined]);

  const declared = await runOn({ protocol: "openai-chat", response: "messages" }, { beside });
  expect([declared.outcomes.beside, declared.traces[0].gate.paused]).toEqual(["Refunding.", undefined]);
});

test("under openai-chat a choice may have failed, or have lost its call", async () => {
  const choice = (more) => ({ json: { choices: [{ message: { content: "One moment." }, ...more }] } });
  await expectOutcomes(
    { protocol: "openai-chat" },
    { failed: [choice({ error: "Boom" }), FAILED], lost: [choice({ finish_reason: "tool_calls" }), NEVER] },
  );
});

test("commentary, or what is said before a call, is never the reply", async () => {
  const message = (text, phase, status) => ({
    type: "message",
    phase,
    status,
    content: [{ type: "output_text", text }],
  });
  const [aside, answer] = [message("One moment.", "commentary"), message("Shipped.", "final_answer")];
  await expectOutcomes(
    { protocol: "openai-responses" },
    {
      before: [{ json: { output: [aside, answer] } }, "Shipped."],
      after: [{ json: { output: [answer, aside] } }, "Shipped."],
      alone: [{ json: { output: [aside] } }, NEVER],
      endsEmpty: [{ json: { output: [message("One moment."), message("")] } }, NEVER],
      marked: [{ json: { output: [message("Shi", undefined, "incomplete")] } }, CUT],
      queued: [{ json: { status: "queued", output: [answer] } }, CUT],
      searched: [{ json: { output: [{ type: "web_search_call" }, answer] } }, "Shipped."],
      searching: [{ json: { output: [message("One moment."), { type: "web_search_call" }] } }, NEVER],
      consent: [{ json: { output: [message("One moment."), { type: "oauth_consent_request" }] } }, NEVER],
    },
  );
  const providerMetadata = { openai: { phase: "commentary" } };
  const frames = [
    { type: "text-start", id: "1", providerMetadata },
    { type: "text-delta", id: "1", delta: "One moment." },
    { type: "finish" },
  ];
  const after = (chunk) => ({ frames: [frames[1], chunk, frames[2]] });
  await expectOutcomes(
    { protocol: "vercel-ui" },
    {
      alone: [{ frames }, NEVER],
      ownError: [after({ type: "data-error", data: "Boom" }), NEVER],
      emptyText: [after({ type: "text-start", id: "2" }), NEVER],
      emptyStep: [after({ type: "start-step" }), NEVER],
      halfCall: [after({ type: "tool-input-start", toolCallId: "1", toolName: "look" }), NEVER],
    },
  );
});

describe("ag-ui", () => {
  const run = (events, finish = {}) => ({
    frames: [{ type: "RUN_STARTED" }, ...events, { type: "RUN_FINISHED", ...finish }],
  });
  const says = (delta, subagentRunId = undefined) => ({
    type: "TEXT_MESSAGE_CHUNK",
    messageId: delta,
    delta,
    subagentRunId,
  });
  const state = (snapshot) => ({ type: "STATE_SNAPSHOT", snapshot });

  test("takes neither a subagent's words nor a draft for the reply", async () => {
    await expectOutcomes(
      { protocol: "ag-ui" },
      {
        last: [run([says("Shipped."), says("Logged it.", "sub")]), "Shipped."],
        alone: [run([says("My notes.", "sub")]), NEVER],
        draft: [run([says("A draft."), state({ answer: "No." })]), error(/state.answer, or to messages/)],
        copy: [run([says("Shipped."), state({ answer: "Shipped." })]), "Shipped."],
        unclosed: [run([{ type: "TEXT_MESSAGE_START", messageId: "Shi" }, says("Shi")]), error(/TEXT_MESSAGE_END/)],
        endsEmpty: [run([says("One moment."), says(" ")]), NEVER],
        leftError: [run([says("One moment."), state({ error: "Boom" })]), error(/"error" in its state: Boom/)],
        ownError: [run([says("Shi"), { type: "CUSTOM", name: "error", value: "Boom" }]), NEVER],
        raw: [
          run([
            says("Shi"),
            {
              type: "RAW",
              event: { data: { output: { content: "Shi", response_metadata: { finish_reason: "length" } } } },
            },
          ]),
          CUT,
        ],
        findings: [run([says("Two dates are wrong."), state({ errors: ["from", "to"] })]), "Two dates are wrong."],
        gotOver: [run([state({ error: "Boom" }), says("Shipped."), state({ error: "Boom" })]), "Shipped."],
        noResult: [run([], { result: {} }), NEVER],
        needsNoResult: [run([says("Shipped.")], { result: {} }), "Shipped."],
        failedResult: [run([says("One moment.")], { result: { error: "Boom" } }), FAILED],
        cancelled: [run([says("Shi")], { outcome: { type: "cancelled" } }), CUT],
      },
    );
    const rows = { draft: [run([says("A draft."), state({ answer: "No." })]), "A draft."] };
    await expectOutcomes({ protocol: "ag-ui", response: "messages" }, rows);
  });

  test("LangGraph's custom interrupt is a pause, which a command answers", async () => {
    await using server = await serve(({ json: { forwardedProps } }) =>
      forwardedProps.command?.resume.yes
        ? run([says("Refunded.")])
        : run([says("One moment."), { type: "CUSTOM", name: "on_interrupt", value: '{"ask":"Refund?"}' }]),
    );
    const follow_ups = [{ function_response: { name: "interrupt", response: { yes: true } } }];
    const { results } = await runSuite({ protocol: "ag-ui", url: server.url }, [
      "Hi",
      { prompt: "Refund", follow_ups },
    ]);
    expect(casesOf(results)[0].gate.paused).toMatchObject([{ name: "interrupt", args: { value: { ask: "Refund?" } } }]);
    expect(repliesOf(results)[1]).toBe("Refunded.");
  });
});

describe("ADK's events", () => {
  const [call, result] = adkToolUse("look", {}, { status: "shipped" });
  const code = [{ executableCode: { code: "6*7" } }, { codeExecutionResult: { output: "forty-two" } }];
  const endingOn = (response) => [
    call,
    { ...adkToolUse("look", {}, response)[1], actions: { skipSummarization: true } },
  ];
  const TURNS = {
    threw: endingOn({ error: "Boom" }),
    failed: endingOn({ status: "error", error_message: "Boom" }),
    preamble: [adkText("One moment."), call, result],
    unrunCall: [adkText("One moment."), call],
    cut: [adkText("A dra", { finishReason: "MAX_TOKENS" }), adkText("Polished.")],
    branch: [{ ...call, branch: "p.a" }, { ...result, branch: "p.a" }, adkText("B", { branch: "p.b" })],
    draft: [adkText("A draft."), adkText("", { author: "editor", finishReason: "STOP" })],
    onlyCode: [adkEvent({ content: { parts: [{ text: "One moment." }, ...code] } })],
    code: [adkEvent({ content: { parts: [...code, { text: "42" }] } })],
  };
  const runWith = async (metric, cases, env = {}) => {
    await using server = await startAdkServer(({ prompt }) => TURNS[prompt] ?? "Hello");
    const config = configOf([metric], { gate: { agent: { url: server.url }, trials: { max: 1 } } });
    return await runCommand(makeProject({ [CONFIG]: config, [DATASET]: cases }), ["run"], env);
  };

  test("that hold no answer fail a case that only checks calls, in whichever turn", async () => {
    const cases = ["preamble", "unrunCall", "cut", "branch", "draft", "onlyCode", "threw", "failed"].map((prompt) => ({
      prompt,
      follow_ups: ["Hi"],
    }));
    const run = await runWith(
      "trajectory_exact_match",
      cases.map((one) => ({ ...one, expected_tool_calls: ["look"] })),
    );
    expect([run.code, errorsOf(run.results)]).toEqual([
      1,
      [NEVER, NEVER, CUT, NEVER, NEVER, NEVER, NEVER, NEVER].map((one) => one.error),
    ]);
  });

  test("show the judge the result of code that came in one event with the reply", async () => {
    await using judge = await startGemini(() => geminiScores(5));
    await runWith("response_quality", [{ prompt: "code" }], judge.env);
    expect([judge.calls[0].piece("trace"), judge.calls[0].piece("response")]).toEqual([
      expect.stringContaining("forty-two"),
      "42",
    ]);
  });
});

test("a trace that speaks, and then stops at a tool's result, is not graded", async () => {
  const part = (one) => ({ author: "bot", content: { parts: [one] } });
  const using = (name) => [part({ function_call: { name } }), part({ function_response: { name, response: {} } })];
  const stopped = [said("user", "Refund"), said("bot", "I will refund you."), ...using("look")];
  const traced = (...turns) => ({ agent_data: { turns: turns.map((events) => ({ events })) }, contains: "refund" });
  const run = await grade(configOf(["contains", "tool_call_count"]), [
    traced(stopped),
    traced(stopped.slice(0, -1)),
    { ...traced(stopped), responses: [{ response: "I will refund you." }] },
    traced(stopped, [said("user", "Well?"), said("bot", "No refund.")]),
    { ...traced(stopped), responses: [{ response: "It is refunded." }] },
    traced([said("user", "Write"), said("bot", "On refunds"), ...using("exit_loop")]),
  ]);
  const scores = [null, null, null, null, 1, 1];
  expect([run.scores("contains"), run.scores("tool_call_count")]).toEqual([scores, scores]);
});
