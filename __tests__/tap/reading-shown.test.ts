// What a turn's model calls show of an agent that reports nothing.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addReply } from "../../src/attempts/observations.ts";
import { splitTrace } from "../../src/datasets/eval-case.ts";
import { toolCalled, toolError } from "../../src/metrics/call-assertions.ts";
import { throwIfImpossible } from "../../src/metrics/tool-names.ts";
import { callsMade } from "../../src/model/calls.ts";
import { textContent } from "../../src/model/content.ts";
import { toolCallsIn } from "../../src/model/events.ts";
import { attemptData } from "../../src/report/html/attempt-data.ts";
import { traceOf } from "../../src/results/trace.ts";
import { answeredIn, usageIn } from "../../src/tap/reading/answer.ts";
import { withEndingSeen } from "../../src/tap/reading/ending.ts";
import { partsOf } from "../../src/tap/reading/parts.ts";
import { withModelCalls } from "../../src/tap/reading/shown.ts";
import { tieCall } from "../../src/tap/reading/tie.ts";
import type { Json } from "../support/server.ts";
import {
  asks,
  CHAT,
  callsMadeBy,
  callTo,
  chatCall,
  googleAt,
  INSTRUCTION,
  openAiAt,
  PROMPT,
  realCalls,
  SCHEMA,
  says,
  system,
  told,
  user,
} from "./reading-calls.ts";

/** The name of each tool call in the answer, in order. */
const toolsAskedFor = (call) =>
  answeredIn(call)?.steps.flatMap((step) => (step.type === "call" && step.name) || []) ?? [];

const REAL = await realCalls();
const said = (text) => ({ author: "agent", content: textContent("model", text) });
const silent = (text = "Done", more = {}): Json => ({
  events: [said(text)],
  ending: { type: "finished" },
  unseen: ["tool_calls", "state", "tokens"],
  ...more,
});

function transcriptOf(...replies) {
  const transcript: Json = { turns: [] };
  for (const reply of replies) {
    transcript.turns.push([{ author: "user", content: textContent("user", PROMPT) }]);
    addReply(transcript, reply);
  }
  return transcript;
}

const outcomesIn = (...replies) => callsMade(transcriptOf(...replies)).map(({ name, outcome }) => `${name} ${outcome}`);
const whyNot = (type, value, reply) =>
  (
    ({ "tool-called": toolCalled, "tool-error": toolError })[type.replace(/^not-/, "")](
      { value } as Json,
      !type.startsWith("not-"),
      {} as Json,
    ) as Json
  ).test(transcriptOf(reply));

const REFUND = asks("c1", "refund", { id: 7 });
const refunding = (result) => [
  chatCall([user(PROMPT)], REFUND),
  chatCall([user(PROMPT), REFUND, told("c1", result)], says("Done")),
];

describe.each(REAL)("%s", (_, calls) => {
  test("each call tells its tools and its tokens", () => {
    expect(calls.map(toolsAskedFor)).toEqual([["get_order"], []]);
    const counts = { calls: 1, input_tokens: 20, output_tokens: 10 };
    for (const call of calls) expect(usageIn(call)).toMatchObject({ ...counts, models: { m: counts } });
  });

  test("the turn shows its calls, its tokens and its setup", () => {
    const reply = withModelCalls(silent("It has shipped."), calls);
    expect(callsMade(transcriptOf(reply))).toMatchObject([
      { name: "get_order", args: { number: 1042 }, response: { status: "shipped" }, outcome: "ran", isTapped: true },
    ]);
    expect(reply).toMatchObject({
      unseen: ["state"],
      ending: { type: "finished" },
      usage: { calls: 2, input_tokens: 40 },
    });
    expect(reply.events.at(-1)).toEqual(said("It has shipped."));
    expect(Object.values(reply.agents ?? {})).toMatchObject([
      {
        instruction: INSTRUCTION,
        tools: [{ function_declarations: [{ name: "get_order", parameters_json_schema: SCHEMA }] }],
      },
    ]);
  });

  test("a reply whose model was stopped is cut short", () => {
    const { request, answer }: Json = calls[1];
    const text = answer.text.replace(/"(?:stop|end_turn|STOP)"/, '"length"').replaceAll('"completed"', '"incomplete"');
    const cut = [calls[0], { request, answer: { ...answer, text } }];
    expect(withEndingSeen(silent("It has shipped."), { calls: cut }).ending.type).toBe("cut-short");
    expect(withEndingSeen(silent("It has shipped."), { calls }).ending.type).toBe("finished");
  });

  test("an answer that broke off shows nothing", () => {
    const { request, answer }: Json = calls[1];
    const half = answer.text.includes("\n\n") ? `${answer.text.split("\n\n")[0]}\n\n` : answer.text.slice(0, -1);
    for (const broken of [{ request }, { request, answer: { ...answer, text: half } }]) {
      expect(withModelCalls(silent(), [calls[0], broken])).toEqual(silent());
      expect(usageIn(broken)).toBeUndefined();
    }
  });
});

test("embeddings count their tokens where the service tells them, and show nothing alone", async () => {
  const calls = await callsMadeBy(async (url) => {
    await openAiAt(url).embeddings.create({ model: "e", input: PROMPT, encoding_format: "float" });
    for (const isVertex of [true, false])
      await googleAt(url, isVertex).models.embedContent({ model: "e", contents: PROMPT });
  });
  expect(calls.map((call) => usageIn(call)?.models?.e.input_tokens)).toEqual([7, 7, undefined]);
  for (const { request } of calls) {
    expect(partsOf(request).at(-1)?.label).toBe("the text to embed");
    expect(
      tieCall(
        request,
        ["Hi", PROMPT].map((one) => ({ said: [one], calls: [] })),
      )?.said,
    ).toEqual([PROMPT]);
  }
  expect(withModelCalls(silent(), calls)).toEqual(silent());
  expect(withModelCalls(silent(), [...calls, ...refunding("ok")]).usage?.input_tokens).toBe(54);
});

test("a call has run only if the model was given a result that is no error, and is never known to have run well", () => {
  const [ran, failed, dropped] = [refunding("Paid"), refunding('{"error":"No"}'), refunding("").slice(0, 1)].map(
    (calls) => withModelCalls(silent(), calls),
  );
  expect(whyNot("tool-called", "refund", ran)).toBeUndefined();
  expect(whyNot("tool-called", "refund", failed)).toContain("[failed: No]");
  expect(whyNot("tool-called", "refund", dropped)).toContain("the model was given no result");
  expect(whyNot("not-tool-called", "refund", dropped)).toContain("Called: refund");
  expect(whyNot("not-tool-error", undefined, failed)).toContain("An error from: refund");
  expect(() => whyNot("not-tool-error", undefined, ran)).toThrow("refund was seen only in the agent's model calls");
  expect(whyNot("not-tool-error", "look", ran)).toBeUndefined();
});

test("the mark is kept in a trace, and the HTML report shows it", () => {
  const { testCase } = splitTrace({ prompt: textContent("user", PROMPT) } as Json);
  const played = transcriptOf(withModelCalls(silent(), refunding("Paid")));
  const { transcript } = splitTrace(JSON.parse(JSON.stringify(traceOf(testCase, { transcript: played }))));
  const labels = attemptData(testCase, { transcript, scores: [] } as Json)
    .turns.flat()
    .map(([, label]) => label);
  expect(labels).toContain("calls refund (seen in a model call)");
  expect(labels).toContain("refund answers (as the model was told; whether it ran well is unknown)");
});

test("the agent's own account wins", () => {
  const usage = {
    calls: 1,
    input_tokens: 1,
    output_tokens: 2,
    models: { own: { calls: 1, input_tokens: 1, output_tokens: 2 } },
  };
  const reply = silent("Done", { unseen: [], usage, agents: { own: { instruction: "Own" } } });
  expect(withModelCalls(reply, refunding("Paid"))).toEqual(reply);

  const { models: _, ...counts } = usage;
  expect(withModelCalls({ ...reply, usage: counts }, refunding("Paid")).usage).toEqual({
    ...counts,
    models: { m: counts },
  });

  const atStart: Json = { turns: [[]], agents: { agent: { instruction: "Own" } } };
  addReply(atStart, withModelCalls(silent(), refunding("Paid")));
  expect(atStart.agents).toEqual({ agent: { instruction: "Own" } });

  const atTool = silent("Done", {
    innerCalls: [{ id: "c1", name: "refund", args: { id: 7 }, response: { error: "Threw" } }],
  });
  expect(outcomesIn(withModelCalls(atTool, refunding("Something went wrong")))).toEqual(["refund failed"]);
});

test("a tool that no model of this case was offered may still be forbidden", () => {
  const transcript = transcriptOf(withModelCalls(silent(), refunding("Paid")));
  expect(() => throwIfImpossible({ name: "delete_account" }, transcript, new Set())).not.toThrow();
  expect(() => throwIfImpossible({ name: "refnud" }, transcript, new Set())).toThrow('Did you mean "refund"');
});

test("where no model is offered a tool, the agent's calls stay unseen", () => {
  expect(withModelCalls(silent(), [chatCall([user(PROMPT)], says("Done"))]).unseen).toEqual(["state"]);
  expect(withModelCalls(silent(), [chatCall([user(PROMPT)], says("Done"), { tools: [] })]).unseen).toEqual([
    "tool_calls",
    "state",
  ]);
});

test("a refused call is passed over, and one that may hide a tool call shows nothing", () => {
  const refused = callTo(CHAT, { messages: [] }, { error: { message: "Slow down" } }, 429);
  expect(outcomesIn(withModelCalls(silent(), [refused, ...refunding("Paid")]))).toEqual(["refund ran"]);
  for (const settings of [{ n: 2 }, { functions: [{ name: "refund" }] }])
    expect(withModelCalls(silent(), [chatCall([user(PROMPT)], says("Done"), settings)])).toEqual(silent());
});

describe("an agent that is used as a tool", () => {
  const BILLING = asks("c0", "billing", { request: PROMPT });
  const opening = [system("Route."), user("Help")];
  const [first, last] = [chatCall(opening, BILLING), chatCall([...opening, BILLING, told("c0", "Done")], says("Done"))];
  const function_call = { id: "adk-1", name: "billing", args: { request: PROMPT } };
  const outer = silent("Done", {
    events: [{ author: "agent", content: { parts: [{ function_call }] } }, said("Done")],
    usage: { calls: 2, input_tokens: 40, output_tokens: 20 },
    unseen: ["inner_calls", "tokens"],
  });

  test("has its calls and tokens counted", () => {
    const reply = withModelCalls(outer, [first, ...refunding("Paid"), last]);
    expect(reply).toMatchObject({ events: outer.events, unseen: [], usage: { calls: 4, input_tokens: 80 } });
    expect(reply.innerCalls).toMatchObject([{ name: "refund", within: "billing", response: { result: "Paid" } }]);
    expect(Object.keys(reply.agents ?? {})).toHaveLength(2);
    expect(outcomesIn(withModelCalls(silent(), [first, ...refunding("Paid"), last]))).toEqual([
      "billing ran",
      "refund ran",
    ]);
  });

  test("stays unseen if it ran elsewhere", () => {
    expect(withModelCalls(outer, [first, last]).unseen).toEqual(["inner_calls", "tokens"]);
  });
});

test.each([
  ["its name", asks("c", "final_result", { ok: true }), "ok=True", {}],
  ["the reply", asks("c", "Verdict", { a: 1, b: 2 }), '{"b": 2, "a": 1}', {}],
  ["being forced", asks("c", "refund"), "Done", { tool_choice: "required" }],
])("the tool for structured output, known by %s, is no step, and can still be forbidden", (_, call, text, settings) => {
  const reply = withModelCalls(silent(text), [chatCall([user(PROMPT)], call, settings)]);
  expect(toolCallsIn(reply.events)).toEqual([]);
  expect(whyNot("not-tool-error", undefined, reply)).toBeUndefined();
  expect(whyNot("not-tool-called", call.tool_calls[0].function.name, reply)).toContain("Called");
});

test("a result from an earlier turn is not that of an equal call in this one", () => {
  const history = [user(PROMPT), REFUND, told("c1", "Paid"), says("Done"), user("Again")];
  expect(outcomesIn(withModelCalls(silent(), [chatCall(history, REFUND), chatCall(history, says("Done"))]))).toEqual([
    "refund unanswered",
  ]);
  const [first, second] = refunding("Paid").map((call) => withModelCalls(silent(), [call]));
  expect(outcomesIn(first, second)).toEqual(["refund ran"]);
});

test("a result that is sent twice answers one call", () => {
  const [first] = refunding("Paid");
  const again = chatCall([user(PROMPT), REFUND, told("c1", "Paid")], asks("c2", "refund", { id: 7 }));
  const reply = withModelCalls(silent(), [first, again, refunding("Paid")[1]]);
  expect(outcomesIn(reply)).toEqual(["refund ran", "refund unanswered"]);
});

test("Gemini's parallel calls, which have no ids, each get their own result", () => {
  const asked = { role: "model", parts: [1, 2].map((id) => ({ functionCall: { name: "refund", args: { id } } })) };
  const results = {
    role: "user",
    parts: [{ error: "No" }, { ok: true }].map((response) => ({ function_response: { name: "refund", response } })),
  };
  const call = (contents, content) =>
    callTo("/v1/models/m:generateContent", { contents }, { candidates: [{ content, finishReason: "STOP" }] });
  const reply = withModelCalls(silent(), [call([], asked), call([asked, results], asked)]);
  expect(outcomesIn(reply)).toEqual(["refund failed", "refund ran", "refund unanswered", "refund unanswered"]);
  expect(reply.unseen).toContain("tokens");
});

test("a tool that the service runs itself has its result in the same answer", () => {
  const output = [{ type: "web_search_call", id: "ws_1", status: "completed", action: { query: "q" } }];
  const content = [
    { type: "server_tool_use", id: "s1", name: "web_fetch", input: {} },
    { type: "web_fetch_tool_result", tool_use_id: "s1", content: { type: "web_fetch_tool_result_error" } },
  ];
  const calls = [
    callTo("/v1/responses", { input: PROMPT }, { output }),
    callTo("/v1/messages", { messages: [] }, { content }),
  ];
  expect(outcomesIn(withModelCalls(silent(), calls))).toEqual(["web_search ran", "web_fetch failed"]);
});

test("nothing throws, whatever stands in the place of any value", () => {
  const odd = fc.constantFrom(
    "null",
    "-1",
    "1e999",
    '""',
    "[]",
    "[null]",
    "{}",
    '{"toString":1,"valueOf":1}',
    "12345678901234567890",
  );
  const damaged = (text, place, value) => {
    const found = [...text.matchAll(/(?<=":)(?:"(?:[^"\\]|\\.)*"|[\d.]+|\{[^{}]*\}|\[[^[\]]*\])/g)];
    const { index, 0: old } = found[place % found.length];
    return text.slice(0, index) + value + text.slice(index + old.length);
  };
  fc.assert(
    fc.property(
      fc.constantFrom(...REAL),
      fc.nat(1),
      fc.boolean(),
      fc.nat(),
      odd,
      ([, calls], at, isRequest, place, value) => {
        const { request, answer }: Json = calls[at];
        const call = isRequest
          ? { request: { ...request, body: damaged(request.body, place, value) }, answer }
          : { request, answer: { ...answer, text: damaged(answer.text, place, value) } };
        partsOf(call.request);
        toolsAskedFor(call);
        tieCall(call.request, [
          { said: [""], calls: [call] },
          { said: [PROMPT], calls },
        ]);
        const { usage = { input_tokens: 0 } } = withModelCalls(silent(), calls.with(at, call));
        return Number.isSafeInteger(usage.input_tokens) && usage.input_tokens >= 0;
      },
    ),
    { seed: 23, numRuns: 2000 },
  );
  const deep = `${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}`;
  expect(outcomesIn(withModelCalls(silent(deep), refunding(deep)))).toEqual(["refund ran"]);
});
