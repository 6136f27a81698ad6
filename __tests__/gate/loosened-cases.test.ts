// A case that has lost a check, or expects something else, weakens the gate.
import { expect, test } from "vitest";
import { parseCase } from "../../src/datasets/case-schema.ts";
import { caseFromDataset } from "../../src/datasets/eval-case.ts";
import { weakenedIn } from "../../src/gate/weakening.ts";
import { NewTally } from "../../src/results/journal/case-tally.ts";
import { runCommand } from "../support/command.ts";
import { ECHO_AGENT, echoProject } from "../support/echo-project.ts";
import { CONFIG, DATASET, writeFiles } from "../support/project.ts";
import { commit, makeRepository } from "../support/repository.ts";

function sideWith(own, fields = undefined) {
  const testCase = caseFromDataset(parseCase({ id: "a", prompt: "Hi", ...own }) as never, {});
  return { metrics: [], cases: [new NewTally(testCase, testCase, undefined)], fields };
}
const has = (type, value = undefined) => ({ type, value });

test.for([
  [{ assert: [has("is-json"), has("contains", "a")] }, { assert: [has("contains", "a")] }, "is-json was removed"],
  [{ assert: [has("equals", "a")] }, { assert: [{ ...has("equals", "a"), weight: 0 }] }, 'equals "a" was removed'],
  [{ not_contains: ["a", "b"] }, { not_contains: "b" }, 'not-contains "a" was removed'],
  [{ reference: "30 days" }, { reference: "days" }, 'reference was edited from "30 days" to "days"'],
  [
    { assert: [has("contains-any", ["a"])] },
    { assert: [has("contains-any", ["a", "b"])] },
    'contains-any was edited from ["a"] to ["a","b"]',
  ],
  [
    { assert: [{ type: "latency", threshold: 900 }] },
    { assert: [{ type: "latency", threshold: 1000 }] },
    'latency was edited from "900" to "1000"',
  ],
  [{ assert: [has("contains", "a")] }, { assert: [has("icontains", "a")] }, 'contains "a" was removed'],
  [
    { assert: [has("is-json", { type: "object" })] },
    { assert: [has("is-json")] },
    'is-json was edited from {"type":"object"} to ""',
  ],
  [
    { assert: [has("tool-called", { name: "t", args: { n: 1 } })] },
    { assert: [has("tool-called", "t")] },
    'tool-called was edited from {"args":{"n":1},"name":"t"} to "t"',
  ],
  [{ expected_tool_calls: [] }, {}, "expected_tool_calls [] was removed"],
  [
    { expected_tool_calls: ["a", "b"] },
    { expected_tool_calls: ["b", "a"] },
    'expected_tool_calls {"name":"b"} was removed',
  ],
  [{ expected_turns: [{ reference: "a" }] }, { expected_turns: [{}] }, 'reference of turn 1 "a" was removed'],
  [{ final_session_state: { n: 1, m: 2 } }, { final_session_state: { m: 2 } }, 'final_session_state.n "1" was removed'],
  [{ total: 20 }, { total: 21 }, 'total was edited from "20" to "21"'],
])("%j to %j is named", ([before, after, how]) => {
  expect(weakenedIn({ baseSuite: sideWith(before), change: sideWith(after) })).toEqual([`case a: its ${how}`]);
});

test.for([
  [{ contains: "a" }, { contains: ["b", "a"], reference: "c" }],
  [{ contains: ["a", "b"] }, { assert: [{ ...has("contains-all", ["a", "b", "c"]), description: "All" }] }],
  [{ expected_tool_calls: ["a", "c"] }, { expected_tool_calls: ["a", "b", "c"] }],
  [
    { author: "Al", contains: "a" },
    { prompt: "Hello", contains: "a" },
  ],
  [{ forbid: "a" }, { not_contains: "a" }, { forbid: "not_contains" }],
  [{ forbid: "a" }, { not_contains: "a" }],
  [{ assert: [has("contains-any", ["a", "b"])] }, { assert: [has("contains-any", ["b", "a"])] }],
  [{ assert: [has("contains-any", ["a", "b"])] }, { assert: [has("contains-any", ["b"])] }],
  [{ assert: [{ type: "latency", threshold: 900 }] }, { assert: [{ type: "latency", threshold: 500 }] }],
  [{ assert: [has("icontains", "a")] }, { assert: [has("contains", "a")] }],
  [{ assert: [has("is-json")] }, { assert: [has("is-json", { type: "object" })] }],
  [{ assert: [has("tool-called", "t")] }, { assert: [has("tool-called", { name: "t", args: { n: 1 } })] }],
])("%j to %j is not", ([before, after, fields]) => {
  expect(weakenedIn({ baseSuite: sideWith(before), change: sideWith(after, fields) })).toEqual([]);
});

test("an edited metric is named, unless a judge's prompt may be all that changed", () => {
  const side = (definition) => ({
    cases: [],
    metrics: [{ name: "not_contains" }, { name: "safety", judge_model: "m" }].map((one) => ({
      ...one,
      bars: {},
      definition,
    })),
  });
  expect(weakenedIn({ baseSuite: side("a"), change: side("b") })).toEqual([
    "not_contains: its parameters or code were edited",
  ]);
});

const cases = (not_contains) => [
  { id: "a", prompt: "Hi", contains: "Hi" },
  { id: "b", prompt: "Yo", contains: "Yo", not_contains, author: "Al" },
];
const BEFORE = { [CONFIG]: { gate: { agent: ECHO_AGENT } }, [DATASET]: cases(["pin", "key"]) };
const AFTER = {
  [CONFIG]: { gate: { agent: ECHO_AGENT, max_error_rate: 0.5, fields: { author: "ignore" } } },
  [DATASET]: cases(["key"]),
};
const NAMED = [
  "the max_error_rate was raised from 0.05 to 0.5",
  'case b: its not-contains "pin" was removed',
  "1 field now ignored: author",
];
const weakened = ({ results }) => results.gate.verdict.weakened;

async function inShards(dir, ofShards, ofMerge) {
  const shards = await Promise.all(
    ["1/2", "2/2"].map((shard) => runCommand(dir, ["run", "--shard", shard, ...ofShards])),
  );
  return runCommand(dir, ["merge", ...shards.map(({ resultsFile }) => resultsFile), ...ofMerge]);
}

test("a history shows it, once, in shards too", async () => {
  const dir = echoProject(BEFORE);
  const baseline = ["--baseline", (await runCommand(dir, ["run"])).resultsFile];
  writeFiles(dir, AFTER);
  const after = await runCommand(dir, ["run", ...baseline]);
  expect(weakened(after)).toEqual(NAMED);
  expect(weakened(await inShards(dir, [], baseline))).toEqual(NAMED);
  expect(weakened(await runCommand(dir, ["run", "--baseline", after.resultsFile]))).toEqual([]);
});

test("the base's files show it, even where a run would now refuse them, in shards too", async () => {
  const dir = makeRepository({
    ...BEFORE,
    "agent.mjs": "export default ({ prompt }) => prompt;",
    [DATASET]: { cases: BEFORE[DATASET], forbid: "x" },
  });
  commit(dir, AFTER);
  const against = ["--against", "HEAD~1"];
  expect(weakened(await runCommand(dir, ["run", ...against]))).toEqual(NAMED);
  expect(weakened(await inShards(dir, against, []))).toEqual(NAMED);
});
