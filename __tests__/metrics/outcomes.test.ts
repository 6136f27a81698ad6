// What came of a call, and the assertions on that. `real/world.test.ts` has the same from each framework.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ASSERTION_TYPES } from "../../src/metrics/assertion-types.ts";
import { callsMade } from "../../src/model/calls.ts";
import { runSuite } from "../agents/suite.ts";
import { verdictsOf } from "../support/results.ts";
import { serve } from "../support/server.ts";

const event = (author, part) => ({ author, content: { parts: [part] } });
const call = (id, name = "refund", args = {}) => event("agent", { function_call: { id, name, args } });
const result = (id, response, name = "refund") => event("agent", { function_response: { id, name, response } });
const answer = (id, response, name = "refund") => event("user", { function_response: { id, name, response } });

const [OK, ERROR] = [{ ok: true }, { error: "No" }];
const ADK_ASKS = call("p", "adk_request_confirmation", { originalFunctionCall: { id: "1" } });
const adkAnswer = (confirmed) => answer("p", { confirmed }, "adk_request_confirmation");
const afterPause = (before, after) => ({ turns: [before, after], pausedTurns: [0] });

const OUTCOMES = {
  "a result": [{ turns: [[call("1"), result("1", OK)]] }, "ran"],
  "no result from an agent that tells none": [{ turns: [[call(undefined)]] }, "ran"],
  "an error": [{ turns: [[call("1"), result("1", ERROR)]] }, "failed"],
  "an error with no id": [{ turns: [[call(undefined), result(undefined, ERROR)]] }, "failed"],
  "MCP's error": [{ turns: [[call("1"), result("1", { isError: true })]] }, "failed"],
  "an error that is null": [{ turns: [[call("1"), result("1", { error: null })]] }, "ran"],
  "a stub's error": [{ turns: [[call("1"), result("1", ERROR)]], stubbedCalls: [{ id: "1", name: "refund" }] }, "ran"],
  "a refusal": [
    { turns: [[call("1"), result("1", ERROR)]], stubbedCalls: [{ id: "1", name: "refund", isRefused: true }] },
    "failed",
  ],
  "a pause": [{ turns: [[call("1")]], paused: [{ name: "interrupt" }] }, "waiting"],
  "a pause that the user talks past": [afterPause([call("1")], [event("user", { text: "Yes" })]), "waiting"],
  "a no": [afterPause([call("1")], [answer("1", { confirmed: false }), result("1", ERROR)]), "rejected"],
  "a no that is not heeded": [afterPause([call("1")], [answer("1", { confirmed: false }), result("1", OK)]), "ran"],
  "a yes, and an error": [afterPause([call("1")], [answer("1", { confirmed: true }), result("1", ERROR)]), "failed"],
  "a result from the user": [afterPause([call("1")], [answer("1", OK)]), "ran"],
  "a graph's no": [
    afterPause([call("1")], [answer("i", { decisions: [{ type: "reject" }] }, "interrupt"), result("1", ERROR)]),
    "rejected",
  ],
  "a graph's yes that leads nowhere": [
    afterPause([call("1")], [answer("i", { result: true }, "interrupt")]),
    "waiting",
  ],
  "ADK's request": [{ turns: [[call("1"), result("1", ERROR), ADK_ASKS]], paused: [{}] }, "waiting"],
  "ADK's request, before its error": [{ turns: [[call("1"), ADK_ASKS, result("1", ERROR)]], paused: [{}] }, "waiting"],
  "ADK's no": [
    afterPause([call("1"), ADK_ASKS, result("1", ERROR)], [adkAnswer(false), result("1", ERROR)]),
    "rejected",
  ],
  "ADK's yes": [afterPause([call("1"), result("1", ERROR), ADK_ASKS], [adkAnswer(true), result("1", OK)]), "ran"],
};

const whyNot = (type, value, transcript) =>
  ASSERTION_TYPES.get(type.replace("not-", ""))({ value }, !type.startsWith("not-")).test(transcript);

test.each(Object.entries(OUTCOMES))("%s", (_, [transcript, outcome]) => {
  expect(callsMade(transcript)[0].outcome).toBe(outcome);
  expect(!whyNot("tool-called", "refund", transcript)).toBe(outcome === "ran");
  expect(!whyNot("not-tool-called", "refund", transcript)).toBe(outcome === "rejected");
});

test("times counts the calls that ran, in whatever order results come and whoever made them", () => {
  const kinds = fc.array(fc.constantFrom("ran", "failed", "other", "inner"), { maxLength: 8 });
  fc.assert(
    fc.property(kinds, fc.integer({ min: 1, max: 4 }), (made, times) => {
      const own = made
        .filter((kind) => kind !== "inner")
        .map((kind, at) => [`c${at}`, kind === "failed" ? ERROR : OK, kind === "other" ? "look" : "refund"]);
      const turns = [[...own.map(([id, , name]) => call(id, name)), ...own.toReversed().map((one) => result(...one))]];
      const innerCalls = made
        .filter((kind) => kind === "inner")
        .map(() => ({ name: "refund", args: {}, response: OK }));
      const ran = made.filter((kind) => kind === "ran" || kind === "inner").length;
      return !whyNot("tool-called", { name: "refund", times }, { turns, innerCalls }) === (ran === times);
    }),
    { seed: 22 },
  );
});

const TWO = { turns: [[call("1"), result("1", { result: "Paid" }), call("2", "look"), result("2", ERROR, "look")]] };

test.each([
  ["tool-called", { name: "refund", result: "Paid" }, undefined],
  ["tool-called", { name: "refund", result: OK }, /^refund\(…\) gave "Paid", and should give {"ok":true}/],
  ["tool-called", { name: "look", result: ERROR }, undefined],
  ["tool-called", "look", /^Did not run: look\(…\)\nActual: refund\({}\), look\({}\) \[failed: No\]$/],
  ["tool-error", undefined, undefined],
  ["tool-error", "refund", /^No error from: refund/],
  ["not-tool-error", undefined, /^An error from: look/],
  ["not-tool-error", "refund", undefined],
])("%s: %j", (type, value, reason) => {
  expect(whyNot(type, value, TWO)).toEqual(reason && expect.stringMatching(reason));
});

test("what could never fail, or cannot be known, is no pass", () => {
  expect(() => whyNot("not-tool-called", { name: "refund", times: 2 }, TWO)).toThrow("its value must be");
  expect(() => whyNot("tool-called", { name: "refund", times: 0 }, TWO)).toThrow("times from 1");
  expect(() => whyNot("not-tool-error", undefined, { turns: [[call("1")]] })).toThrow(
    "does not report what came of refund",
  );
});

test("behind a server, a check on what an agent used as a tool did is an error", async () => {
  const reply = { output: "ok", calls: [{ name: "billing", args: { request: "Refund it" }, result: "Done" }] };
  await using server = await serve(() => ({ json: reply }));
  const agent = { type: "http", url: server.url, body: { input: "{prompt}" }, response: "output", tool_calls: "calls" };
  const checks = [
    ["not-tool-called", "refund"],
    ["tool-called", "billing"],
  ];
  const { results } = await runSuite(
    agent,
    checks.map(([type, value]) => ({ prompt: type, assert: [{ type, value }] })),
  );
  expect(verdictsOf(results, "assertions").map((one) => one.error_message ?? one.score)).toEqual([
    expect.stringContaining("does not report the calls of an agent that it uses as a tool"),
    1,
  ]);
});
