import { expect, test } from "vitest";
import { called, configOf, grade, said, traced, withParameters } from "./grading.ts";

const calling = (expected: unknown[], ...events: object[]) =>
  traced(undefined, { expected_tool_calls: expected, events });

test("each metric scores the order, the extras and the gaps in its own way", async () => {
  const paths = ["ab", "ba", "axb", "a", "", "aa"].map((path) =>
    calling(["a", "b"], ...[...path].map((name) => called(name))),
  );
  const expected = {
    trajectory_exact_match: [1, 0, 0, 0, 0, 0, 1, 0],
    tool_trajectory_avg_score: [1, 0, 0, 0, 0, 0, 1, 0],
    trajectory_in_order_match: [1, 0, 1, 0, 0, 0, 1, 1],
    trajectory_any_order_match: [1, 1, 1, 0, 0, 0, 1, 1],
    trajectory_precision: [1, 1, 2 / 3, 1, 0, 0.5, 1, 0],
    trajectory_recall: [1, 1, 1, 0.5, 0, 0.5, 1, 1],
  };
  const metrics = [...Object.keys(expected), withParameters("trajectory_single_tool_use", { tool_name: "b" })];
  const run = await grade(configOf(metrics), [...paths, calling([]), calling([], called("x"))]);
  const assertions = [1, 0, 1, 0, 0, 0, 1, 0];
  expect(run.table()).toEqual({ ...expected, assertions, trajectory_single_tool_use: [1, 1, 1, 0, 0, 0, 0, 0] });
});

test("ids and key order never matter, arguments match exactly, in part or not at all, and a wrong tool shows a diff", async () => {
  const expected = [{ id: "mine", name: "book", args: { city: "Paris", room: { beds: 2, view: null } } }];
  const room = { view: null, beds: 2 };
  const metrics = [
    "trajectory_exact_match",
    withParameters("trajectory_in_order_match", { args: "partial" }),
    withParameters("trajectory_any_order_match", { args: "ignore" }),
    withParameters("tool_trajectory_avg_score", { ignoreArgs: true }),
  ];
  const run = await grade(configOf(metrics), [
    calling(expected, called("book", { room, city: "Paris" }, "theirs")),
    calling(expected, called("book", { room: { ...room, floor: 3 }, city: "Paris", at: "10:00" })),
    calling(expected, called("book", { room: { ...room, beds: "2" }, city: "Paris" })),
    calling(expected, called("cancel", { city: "Paris" })),
  ]);
  expect(Object.values(run.table())).toEqual([
    [1, 0, 0, 0],
    [1, 1, 0, 0],
    [1, 1, 1, 0],
    [1, 1, 1, 0],
    // The metrics have no bars, so the calls are asserted too.
    [1, 1, 0, 0],
  ]);
  expect(run.reasons("trajectory_exact_match")[3]).toBe(
    'Expected: book({"city":"Paris","room":{"beds":2,"view":null}})\nActual: cancel({"city":"Paris"})',
  );
});

test.each([
  ["IN_ORDER", [0, 1]],
  ["any_order", [1, 1]],
  [0, [0, 0]],
])("match_type %s", async (match_type, scores) => {
  const traces = [calling(["a", "b"], called("b"), called("a")), calling(["a"], called("x"), called("a"))];
  const run = await grade(configOf([withParameters("tool_trajectory_avg_score", { match_type })]), traces);
  expect(run.scores("tool_trajectory_avg_score")).toEqual(scores);
});

test("an ADK conversation is scored turn by turn, and seeded calls do not count", async () => {
  const user = (text: string) => ({ author: "user", content: said(text, "user") });
  const trace = traced("Booked.", {
    prompt: undefined,
    gate: { format_version: 1, seeded_events: 2 },
    events: [
      user("Hello."),
      called("old"),
      user("Find."),
      called("find"),
      { author: "bot", content: said("Found.") },
      user("Book."),
    ],
    expected_turns: [
      { reference: "Found.", expected_tool_calls: [{ name: "find" }] },
      { reference: "Done.", expected_tool_calls: [{ name: "book" }] },
    ],
  });
  const thresholds = { tool_trajectory_avg_score: 1, exact_match: 1 };
  const run = await grade(configOf([...Object.keys(thresholds), "tool_call_count"], { thresholds }), [trace]);
  expect(run.table()).toEqual({ tool_trajectory_avg_score: [0.5], exact_match: [0.5], tool_call_count: [1] });
  expect(run.reasons("tool_trajectory_avg_score")).toEqual(["Turn 2\nExpected: book(…)\nActual: no calls"]);
});

test("ADK's pause for approval counts only where the case expects it", async () => {
  const events = [called("refund"), called("adk_request_confirmation")];
  const expectations = [["refund"], ["refund", "adk_request_confirmation"]];
  const traces = [...expectations.map((names) => calling(names, ...events)), calling(expectations[1], events[0])];
  const run = await grade(configOf(["trajectory_exact_match"]), traces);
  expect(run.scores("trajectory_exact_match")).toEqual([1, 1, 0]);
});
