// Replay takes two requests for the same when their parts are equal, so no edit that a model can see may leave them so.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { partsOf } from "../../src/tap/reading/parts.ts";
import { CHAT, callsMadeBy, openAiAt, realCalls, requestTo, system, user } from "./reading-calls.ts";

const REAL = (await realCalls()).map(([name, calls]) => [name, calls[1].request] as const);
const MESSAGES = "/v1/messages";
const GEMINI = "/v1beta/models/m:generateContent";

const textsOf = (request) => partsOf(request).map(({ text }) => text);
const firstDifference = (a, b) => partsOf(b).find(({ text }, at) => text !== partsOf(a)[at]?.text)?.label;

/** Every value that is one edit away. The order of the body's own keys is not for the model to see. */
function* editsOf(value, isBody = false) {
  if (typeof value !== "object" || value === null) {
    yield* [`${value} `, [value], typeof value === "string" ? null : String(value)];
    return;
  }
  const entries = Object.entries(value);
  const rebuilt = (edited) => (Array.isArray(value) ? edited.map(([, inner]) => inner) : Object.fromEntries(edited));
  yield rebuilt([...entries, ["extra", null]]);
  for (const [at, [key, inner]] of entries.entries()) {
    yield rebuilt(entries.toSpliced(at, 1));
    yield rebuilt(entries.toSpliced(at, 0, [`${key}_`, inner]));
    if (!Array.isArray(value)) yield rebuilt(entries.with(at, [`${key}_`, inner]));
    if (at > 0 && !isBody) yield rebuilt(entries.toSpliced(at - 1, 2, entries[at], entries[at - 1]));
    for (const edited of editsOf(inner)) yield rebuilt(entries.with(at, [key, edited]));
  }
}

describe.each(REAL)("%s", (name, request) => {
  test("the parts are named, and come in the order in which a difference matters", () => {
    const labels = partsOf(request).map(({ label }) => label);
    expect(labels.slice(0, 4)).toEqual(["the address", "the instruction", "the schema of get_order", "the model"]);
    expect(labels).toContain(/gemini|vertex/.test(name) ? "the setting generationConfig" : "the setting temperature");
    expect(labels.slice(-3)).toEqual(["the user's message", "the model's earlier message", "the result of get_order"]);
    expect(labels.at(-4)).toMatch(/^the header /);
    expect(textsOf(request)[1]).toContain("2027-01-04 09:30:00");
    expect(textsOf(request).join()).not.toContain("dummy");
  });

  test("each edit to a leaf, a key or an order gives parts of its own", () => {
    const body = JSON.parse(request.body);
    const bodies = new Set([body, ...editsOf(body, true)].map((one) => JSON.stringify(one)));
    const lists = new Set([...bodies].map((one) => JSON.stringify(textsOf({ ...request, body: one }))));
    expect(bodies.size).toBeGreaterThan(150);
    expect(lists.size).toBe(bodies.size);
  });

  test("so does any edit to the method, the address or a header", () => {
    const { url, headers } = request;
    const at = (edit) => ({ url: Object.assign(new URL(url), edit), headers: { ...headers, host: undefined } });
    fc.assert(
      fc.property(fc.stringMatching(/^[a-z]{1,8}$/), (word) => {
        const edits = [
          { method: word },
          at({ hostname: `${word}.example` }),
          at({ port: "1" }),
          at({ protocol: "https" }),
          at({ pathname: `/${word}${url.pathname}` }),
          at({ pathname: url.pathname.replace(/\/m:|$/, (found) => `/${word}_${found.slice(2)}`) }),
          at({ search: `${url.search}&${word}key=1` }),
          ...["host", "content-type", "anthropic-beta", `x-${word}`, `x-stainless-x${word}`].map((header) => ({
            headers: { ...headers, [header]: word },
          })),
        ];
        for (const edit of edits) expect(textsOf({ ...request, ...edit })).not.toEqual(textsOf(request));
      }),
      { seed: 23, numRuns: 20 },
    );
  });

  test("what the model never reads changes nothing", () => {
    fc.assert(
      fc.property(fc.string(), (value) => {
        const url = new URL(request.url);
        url.searchParams.set("key", value);
        const names = [
          "authorization",
          "x-api-key",
          "x-goog-api-key",
          "cookie",
          "user-agent",
          "content-length",
          "traceparent",
          "x-request-id",
          "x-stainless-retry-count",
          "openai-project",
        ];
        const headers = {
          ...Object.fromEntries(Object.entries(request.headers).reverse()),
          ...Object.fromEntries(names.map((one) => [one, value])),
        };
        const unread = { user: value, prompt_cache_key: value, safety_identifier: value, metadata: { user_id: value } };
        const body = JSON.stringify(
          { ...unread, ...Object.fromEntries(Object.entries(JSON.parse(request.body)).reverse()) },
          null,
          1,
        );
        expect(partsOf({ ...request, url, headers, body })).toEqual(partsOf(request));
      }),
      { seed: 23, numRuns: 20 },
    );
  });
});

test.each([
  ["publishers/google/models/m", "the same"],
  ["endpoints/7", "different"],
])("in two of Vertex's projects, the calls of %s are %s", (model, likeness) => {
  const [one, other] = ["one", "other"].map((project) =>
    textsOf(requestTo(`/v1/projects/${project}/locations/global/${model}:generateContent`, { contents: [] })).join(),
  );
  expect(one === other ? "the same" : "different").toBe(likeness);
});

test("two clients with different keys send the same parts", async () => {
  const [one, other] = await callsMadeBy(async (url) => {
    for (const key of ["one", "a-longer-key"])
      await openAiAt(url, key).chat.completions.create({ model: "m", messages: [{ role: "user", content: "Hi" }] });
  });
  expect(partsOf(one.request)).toEqual(partsOf(other.request));
});

test("a client's timeout is a part, since only a live call can show that it is too short", async () => {
  const [patient, hasty] = await callsMadeBy(async (url) => {
    for (const timeout of [600_000, 30_000])
      await openAiAt(url).chat.completions.create({ model: "m", messages: [user("Hi")] }, { timeout });
  });
  expect(firstDifference(patient.request, hasty.request)).toBe("the header x-stainless-timeout");
});

test("bodies of any shape have the same parts only if they are the same", () => {
  const key = fc.constantFrom("role", "content", "parts", "functionDeclarations", "type", "functionResponse");
  const leaf = fc.constantFrom("system", "user", "tool_result", "and", '\\"],', null);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const list = fc.array(value, { maxLength: 3 });
  const bodies = fc.record({ contents: list, messages: list, system: value, tools: list });
  fc.assert(
    fc.property(fc.constantFrom(CHAT, MESSAGES, GEMINI), bodies, (path, body) => {
      const written = new Set([body, ...editsOf(body, true)].map((one) => JSON.stringify(one)));
      return new Set([...written].map((one) => JSON.stringify(textsOf(requestTo(path, one))))).size === written.size;
    }),
    { seed: 23, numRuns: 60 },
  );
});

const withData = (data) =>
  requestTo(GEMINI, `{"contents":[{"parts":[{"functionResponse":{"name":"look","response":${data}}}]}]}`);

test.each([
  ['{"id":12345678901234567890}', '{"id":12345678901234567891}'],
  ['{"n":0.10000000000000000001}', '{"n":0.1}'],
  ['{"n":1.0}', '{"n":1}'],
  ['{"2":0,"1":0}', '{"1":0,"2":0}'],
  ['{"a":1,"a":2}', '{"a":2}'],
  ['{"__proto__":1}', "{}"],
  ['{"a":"b c"}', '{"a":"b  c"}'],
  ['{"a":"\\\\u0041"}', '{"a":"A"}'],
  ['{"user":1,"metadata":{"user_id":1}}', '{"user":2,"metadata":{"user_id":1}}'],
])("what parsing would lose is kept: %s", (one, other) => {
  expect(firstDifference(withData(one), withData(other))).toBe("the result of look");
});

test("how a character is escaped is the writer's habit", () => {
  expect(partsOf(withData('{"at": "9:30\\u202fPM 4\\/1"}'))).toEqual(partsOf(withData('{"at":"9:30\u202fPM 4/1"}')));
});

test("cache_control is left out only where Anthropic defines it", () => {
  const body = (mark, data = {}, schema = {}) => ({
    ...mark,
    system: [{ type: "text", text: "Help.", ...mark }],
    tools: [{ name: "look", input_schema: { properties: schema }, ...mark }],
    messages: [
      {
        role: "assistant",
        content: [{ type: "tool_use", id: "1", name: "look", input: { content: [data], ...data }, ...mark }],
      },
      user([{ type: "tool_result", tool_use_id: "1", content: [{ type: "text", text: "Found", ...mark }], ...mark }]),
    ],
  });
  const mark = { cache_control: { type: "ephemeral" } };
  const difference = (edited, path = MESSAGES) => firstDifference(requestTo(path, body({})), requestTo(path, edited));
  expect(partsOf(requestTo(MESSAGES, body(mark)))).toEqual(partsOf(requestTo(MESSAGES, body({}))));
  expect(difference(body({}, mark))).toBe("the model's earlier message");
  expect(difference(body({}, {}, mark))).toBe("the schema of look");
  expect(difference(body(mark), CHAT)).toBeDefined();
});

test("of several tools or results in one item, the one that differs is named", () => {
  const request = (description, total) =>
    requestTo(GEMINI, {
      tools: [{ functionDeclarations: [{ name: "look" }, { name: "refund", description }] }],
      contents: [
        {
          role: "user",
          parts: [
            { functionResponse: { name: "look" } },
            { functionResponse: { name: "refund", response: { total } } },
          ],
        },
      ],
    });
  expect(firstDifference(request("a", 1), request("b", 1))).toBe("the schema of refund");
  expect(firstDifference(request("a", 1), request("a", 2))).toBe("the result of refund");
});

test("a model that the path names is the model, and an instruction keeps its place among the messages", () => {
  const contents = { contents: [] };
  expect(firstDifference(requestTo(GEMINI, contents), requestTo(GEMINI.replace("m:", "n:"), contents))).toBe(
    "the model",
  );
  const [first, last] = [
    [system("A"), user("B")],
    [user("B"), system("A")],
  ].map((messages) => requestTo(CHAT, { messages }));
  expect(textsOf(first)).not.toEqual(textsOf(last));
});

test.each([
  ["not JSON", CHAT, "{messages"],
  ["an unknown route", "/v1/rerank", '{"user":"a"}'],
  ["an unknown shape", CHAT, '{"user":"a"}'],
  ["a key that is written twice", CHAT, '{"messages":[],"messages":[]}'],
  ["too deep", CHAT, `{"messages":${"[".repeat(50_000)}${"]".repeat(50_000)}}`],
])("a body that cannot be taken apart is one part: %s", (_, path, body) => {
  expect(partsOf(requestTo(path, body)).slice(1)).toEqual([{ label: "the request's body", text: `body ${body}` }]);
});
