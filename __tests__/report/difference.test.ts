import * as fc from "fast-check";
import { expect, test } from "vitest";
import { firstDifference } from "../../src/report/difference/first-difference.ts";
import { describeDifference, describeGroup, groupByDifference } from "../../src/report/difference/groups.ts";
import { phraseText } from "../../src/report/difference/phrase.ts";
import { setupDifferences } from "../../src/report/difference/setup.ts";
import { typicalAttempt, typicalMiss } from "../../src/report/difference/typical.ts";

const SEEDED = { seed: 16, numRuns: 300 };
const event = (parts, author = "shop") => ({ author, content: { parts } });
const say = (text, author?) => event([{ text }], author);
const calls = (...made) => [
  event(made.map(([name, args, , id]) => ({ function_call: { id, name, args } }))),
  event(made.map(([name, , response = {}, id]) => ({ function_response: { id, name, response } }))),
];
const call = (name, args = {}, response = {}) => calls([name, args, response]);
const played = (...turns) => ({ agentName: "shop", turns: turns.map((steps) => [say("Hi", "user"), ...steps.flat()]) });
const wordsFor = (base, change) => {
  const difference = firstDifference(base, change);
  return difference && phraseText(describeDifference(difference));
};

const [policy, refund, done] = [call("check_policy"), call("refund", { amount: 20, order: 1 }), say("Refunded.")];
const handOver = (name) => [call("transfer_to_agent", { agent_name: name }), say("Done.", name)].flat();

test.each([
  ["no longer calls `check_policy`", [policy, refund, done], [call("refund", { amount: 2000 }), done]],
  ["no longer calls `refund`, and calls `escalate({})` instead", [policy, refund], [policy, call("escalate")]],
  ["calls `refund` with another `amount`", [refund, done], [call("refund", { order: 1, amount: 2000 }), done]],
  ["now calls `check_policy`", [refund, done], [policy, refund, done]],
  ["now calls `check_policy`", [refund, done], [policy, call("refund", { amount: 1 }), done]],
  ["skips a call of `refund`", [refund, refund], [refund]],
  ["makes an extra call of `refund`", [refund], [refund, refund]],
  ["now calls `refund` before `check_policy`", [policy, refund], [refund, policy]],
  ["now goes to the sub-agent `sales`, and not to `billing`", [handOver("billing")], [handOver("sales")]],
  ["no longer goes to the sub-agent `billing`", [handOver("billing")], [done]],
  ["now gets an error from `check_policy`", [policy, refund], [call("check_policy", {}, { error: "503" }), say("No")]],
  ["gives another reply", [policy, done], [call("check_policy", {}, { at: 2 }), say("No.")]],
  ["gets another result from `check_policy`", [policy, done], [call("check_policy", {}, { at: 2 }), done]],
  [undefined, [policy, done], [event([{ text: "Hm.", thought: true }]), say("One moment."), policy, done]],
])("%s", (words, base, change) => {
  expect(wordsFor(played(base), played(change))).toBe(words);
});

test("a call in a later turn comes before rewording in an earlier one", () => {
  const [base, change] = [played([say("Which order?")], [refund, done]), played([say("What order?")], [done])];
  expect(firstDifference(base, change)).toMatchObject({ turn: 1, base: 'refund({"amount":20,"order":1})' });
  expect(wordsFor(base, change)).toBe("no longer calls `refund` in turn 2");
});

test("a pause is a difference, and calls that were not reported and a renamed agent are none", () => {
  const paused = { ...played([done]), paused: [{ name: "refund" }] };
  expect(wordsFor(played([done]), paused)).toBe("now ends paused on `refund`");
  expect(wordsFor(paused, played([done]))).toBe("no longer pauses on `refund`");
  expect(wordsFor(played([refund, done]), { ...played([done]), unseen: ["tool_calls"] })).toBeUndefined();
  expect(wordsFor(played([done]), { ...played([say("Refunded.", "store")]), agentName: "store" })).toBeUndefined();
});

test("what a tool wrote is the difference where nothing else is", () => {
  const [base, change] = ["refunded", "charged"].map((ledger) => ({ ...played([refund, done]), endState: { ledger } }));
  expect(wordsFor(base, change)).toBe("leaves another end state");
  expect(firstDifference(base, change)).toMatchObject({ change: '{"ledger":"charged"}' });
});

const anyCall = fc.tuple(fc.constantFrom("a", "b", "c"), fc.record({ n: fc.nat(2) }), fc.record({ r: fc.nat(2) }));
const anyTurns = fc.array(fc.array(fc.array(anyCall, { minLength: 1, maxLength: 3 }), { maxLength: 3 }), {
  minLength: 1,
  maxLength: 3,
});
const playedFrom = (turns) => played(...turns.map((rounds) => [...rounds.map((made) => calls(...made)), done]));

test("ids and the order of parallel calls never count", async () => {
  const property = fc.property(anyTurns, fc.string(), (turns, id) => {
    const shuffled = turns.map((rounds) => rounds.map((made) => made.map((one) => [...one, id]).reverse()));
    expect(firstDifference(playedFrom(turns), playedFrom(shuffled))).toBeUndefined();
  });
  await fc.assert(property, SEEDED);
});

test("one more call is found in its turn, from either side", async () => {
  const property = fc.property(anyTurns, fc.nat(), fc.nat(3), (turns, pick, round) => {
    const turn = pick % turns.length;
    const more = playedFrom(turns.with(turn, turns[turn].toSpliced(round, 0, [["new", {}, {}]])));
    expect(firstDifference(playedFrom(turns), more)).toMatchObject({ kind: "call-added", names: ["new"], turn });
    expect(firstDifference(more, playedFrom(turns))).toMatchObject({ kind: "call-gone", names: ["new"], turn });
  });
  await fc.assert(property, SEEDED);
});

test("cases that share a difference are one group, the largest first", () => {
  const lacking = (order) => firstDifference(played([call("refund_order", { order }), done]), played([done]));
  const differences = [undefined, firstDifference(played([done]), played([say("No.")])), ...[1, 2, 3].map(lacking)];
  const groups = groupByDifference(differences.map((difference) => ({ difference })));
  expect(groups.map((group) => phraseText(describeGroup(group)))).toEqual([
    "3 cases no longer call `refund_order`",
    "1 case gives another reply",
    "1 case with no difference found",
  ]);
  expect(describeGroup(groups[0]).at(-1)).toEqual({ code: "refund_order" });
});

const attemptsOf = (scores) => scores.map((score) => ({ scores: [score === null ? undefined : { score }] }));

test("the typical attempt has the median score, and comes with it", async () => {
  expect(typicalAttempt(attemptsOf([1, 5, null, 5]), 0)).toMatchObject({ trial: 1, score: 5 });
  expect(
    typicalMiss({ metrics: [{ name: "", bars: { threshold: 4 } }], cases: [] }, 0, attemptsOf([5, 5, 5, 1, 2, 3]), 0)
      .score,
  ).toBe(2);
  expect(typicalAttempt([{ failure: {}, scores: [] }, { scores: [] }], 0).trial).toBe(1);
  expect(typicalAttempt([], 0)).toBeUndefined();
  const property = fc.property(fc.array(fc.nat(5), { minLength: 1 }), (scores) => {
    const { trial, score } = typicalAttempt(attemptsOf(scores), 0);
    const beyond = [scores.filter((other) => other < score), scores.filter((other) => other > score)];
    return scores[trial] === score && beyond.every(({ length }) => length <= scores.length / 2);
  });
  await fc.assert(property, SEEDED);
});

const setUp = (instruction?, tools?, model?) => ({
  turns: [],
  agents: { shop: { instruction, tools: tools?.map((tool) => ({ function_declarations: [tool] })) } },
  usage: model && { models: { [model]: {} } },
});

test("the instruction, tools and model are compared where both sides tell them", () => {
  const rules = "Be kind to all. ".repeat(20);
  const base = setUp(`${rules}Always refund. ${rules}`, [{ name: "a" }, { name: "b" }], "large");
  const change = setUp(`${rules}Never refund. ${rules}`, [{ name: "b", description: "B" }, { name: "c" }], "small");
  const differences = setupDifferences(base, change);
  expect(differences.map(({ words }) => phraseText(words))).toEqual([
    "The model changed from `large` to `small`",
    "The instruction changed",
    "Tools removed: `a`",
    "Tools added: `c`",
    "Tools with another description or other parameters: `b`",
  ]);
  expect(differences[1].lines).toEqual([
    expect.stringMatching(/^- … .{40,60} Always refund\. .{40,60} …$/),
    expect.stringMatching(/^\+ … .{40,60} Never refund\. .{40,60} …$/),
  ]);
  expect([setupDifferences(base, setUp()), setupDifferences(base, base)]).toEqual([[], []]);
});

test("the time in an instruction is no edit to it, though a fixed date is", () => {
  const day = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  const edits = (before, after) =>
    setupDifferences(...[before, after].map((instruction) => ({ turns: [], agents: { shop: { instruction } } })))
      .flatMap(({ edits }) => edits)
      .flatMap(({ kind, text }) => (kind === "same" ? [] : text));
  expect(edits("It is 2025-01-05T09:14:37.756795+00:00.", "It is 2025-01-06T10:14:34.983808+00:00.")).toEqual([]);
  expect(edits(`Today is ${day(5)}. Always refund.`, `Today is ${day(0)}. Never refund.`)).toEqual(["Always", "Never"]);
  expect(edits("The offer ends 2020-05-01.", "The offer ends 2020-05-09.")).toEqual(["01", "09"]);
});
