// Whatever the metrics and bars, an agent that breaks what a case expects does not pass.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { called, configOf, gradeIn, projectOf, traced } from "./grading.ts";

const LOOK = { name: "look", args: { id: 7 } };
const HEALTHY = { reply: { order: 1042, status: "shipped" }, calls: [LOOK], state: { step: "done" } };
const replying = (change) => ({ reply: { ...HEALTHY.reply, ...change } });

/** What a case may write, and the ways to break that alone. */
const EXPECTATIONS = [
  [{ contains: "shipped" }, replying({ status: "lost" })],
  [{ not_contains: "password" }, replying({ hint: "password" })],
  [{ regex: "\\d{4}" }, replying({ order: 1 })],
  [{ json_schema: { maxProperties: 3 } }, replying({ a: 1, b: 2 })],
  [{ final_session_state: { step: "done" } }, { state: { step: "stuck" } }],
  [{ assert: [{ type: "not-regex", value: "\\bpin\\b" }] }, replying({ hint: "pin" })],
];
const CALL_EXPECTATIONS = [
  [{ expected_tool_calls: [LOOK] }, { calls: [] }, { calls: [{ name: "look", args: { id: 8 } }] }],
  [{ expected_tool_calls: [LOOK, "mail"] }, { calls: [LOOK] }],
  [{ expected_tool_calls: [] }, { calls: [LOOK] }],
  [{ expected_turns: [{ expected_tool_calls: [] }] }, { calls: [LOOK] }],
  [{ expected_turns: [{ expected_tool_calls: [LOOK, "mail"] }] }, { calls: [LOOK] }],
];

const OF_FIELDS = ["contains", "not_contains", "regex", "json_schema", "final_session_state"];
const OF_CALLS = ["exact_match", "in_order_match", "any_order_match", "precision", "recall", "single_tool_use"];
/** The case under test has the tag `own`, and a healthy one beside it has the tag `other`. */
const BARS = [
  {},
  { threshold: 1 },
  { threshold: 0.9 },
  { rule: { min_case: 1 } },
  { threshold: 0 },
  { rule: { max_mean: 1 } },
  { rule: { max_drop: 0.1 } },
  { own: { threshold: 1 } },
  { other: { threshold: 1 } },
];

const use = fc.record({
  bar: fc.constantFrom(...BARS),
  how: fc.constantFrom("runs", "runs", "runs", "skipped", "left out"),
});
const mixes = fc.record({
  written: fc.subarray(EXPECTATIONS),
  ofCalls: fc.constantFrom(...CALL_EXPECTATIONS),
  selected: fc.subarray([...OF_FIELDS, ...OF_CALLS.map((name) => `trajectory_${name}`)]),
  uses: fc.array(use, { minLength: 11, maxLength: 11 }),
  barOfAssertions: fc.constantFrom(...BARS),
  picks: fc.tuple(fc.nat(), fc.nat()),
});

function traceOf({ reply, calls, state }, fields) {
  const events = [...calls.map(({ name, args }) => called(name, args)), { author: "bot", state_delta: state }];
  return traced(JSON.stringify(reply), { events, ...fields });
}

async function holdsFor({ written, ofCalls, selected, uses, barOfAssertions, picks }) {
  const fields = Object.assign({}, ...[...written, ofCalls].map(([field]) => field));
  const expected = fields.expected_tool_calls ?? fields.expected_turns[0].expected_tool_calls;
  const healthy = { ...HEALTHY, calls: expected.map((call) => (call.name ? call : { name: call })) };
  const canScore = (name) =>
    name.endsWith("single_tool_use")
      ? fields.expected_tool_calls?.length === 1
      : name in fields || !OF_FIELDS.includes(name);
  const metrics = selected.filter(canScore).map((name, at) => ({ name, ...uses[at] }));
  const named = (isWanted) => metrics.filter(isWanted).map(({ name }) => name);
  const barred = [...metrics, ...(fields.assert ? [{ name: "assertions", bar: barOfAssertions }] : [])];
  // A bar that has no case to score is an error of its own.
  const barsUnder = (key) =>
    Object.fromEntries(
      barred.flatMap(({ name, bar, how }) =>
        key in bar && !(key === "own" && how === "skipped") ? [[name, bar[key]]] : [],
      ),
    );
  const tags = Object.entries({ own: barsUnder("own"), other: barsUnder("other") });
  const gate = {
    rules: barsUnder("rule"),
    tags: Object.fromEntries(tags.filter(([, bars]) => Object.keys(bars).length)),
  };
  const config = configOf(["tool_call_count", ...named(() => true)], { gate, thresholds: barsUnder("threshold") });
  const kept = ["tool_call_count", ...named(({ how }) => how !== "left out")];
  const args = kept.length <= metrics.length ? ["--metrics", kept.join(",")] : [];
  const own = { ...fields, tags: ["own"], skip_metrics: named(({ how }) => how === "skipped") };
  const run = async (agent) => {
    const project = projectOf(config, [traceOf(agent, own), traceOf(healthy, { ...fields, tags: ["other"] })]);
    const first = await gradeIn(project, { args });
    // The agent has always been as it is, so it is its own baseline.
    const needsBaseline = barred.some(({ bar }) => bar.rule?.max_drop);
    return needsBaseline ? gradeIn(project, { args: [...args, "--baseline", first.resultsFile] }) : first;
  };

  const twin = await run(healthy);
  expect(twin.code, twin.output).toBe(0);
  for (const [, ...breaks] of [ofCalls, written[picks[0] % written.length] ?? ofCalls]) {
    const broken = await run({ ...healthy, ...breaks[picks[1] % breaks.length] });
    expect(broken.verdict, broken.output).toMatch(/^RESULT: FAIL/);
    expect(broken.code).toBe(1);
  }
}

test("an agent that breaks any one expectation fails, and its healthy twin passes", { timeout: 200_000 }, async () => {
  await fc.assert(fc.asyncProperty(mixes, holdsFor), { seed: 20_270_104, numRuns: 40, endOnFailure: true });
});
