// Assertions as sheets and vars spell them. The agent repeats the prompt, and calls the tool `refund`.
import { describe, expect, test } from "vitest";
import { runCommand, spawnCommand } from "../support/command.ts";
import { check, ECHO_AGENT, echoProject, planOf } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";

const CALL = { name: "refund", args: { id: 7 } };
const project = (name, content) => echoProject({ [CONFIG]: { gate: { agent: ECHO_AGENT } }, [name]: content });
const problems = async (name, content) => (await check(project(name, content), "--dataset", name)).stderr;

async function scores(name, content) {
  const { suite, metrics } = await planOf("run", project(name, content), ["--dataset", name]);
  const assertions = metrics.find((metric) => metric.name === "assertions");
  const scored = suite.cases.map((testCase) => {
    const reply = { ...testCase.opening, role: "model" };
    const steps = [{ role: "model", parts: [{ function_call: CALL }] }, reply];
    const turn = [{ author: "user", content: testCase.opening }, ...steps.map((content) => ({ author: "a", content }))];
    return assertions.score(testCase, { turns: [turn], reply }, {});
  });
  return (await Promise.all(scored)).map(({ score }) => score);
}
const sheet = (column, ...cells) =>
  [`prompt,${column}`, ...cells.map((cell, at) => `hunter2 [x] ${at},"${cell.replaceAll('"', '""')}"`)].join("\n");

describe.concurrent("a cell", () => {
  const ROWS = [
    ["not-contains-any: [hunter2, secret]", 0],
    ['not-contains-any: ["secret", "hunter2"]', 0],
    ["contains-all: [x]", 1],
    ["contains-any: [y], [z]", 0],
    ["not-tool-called: cancel, refund", 0],
    ["not-tool-called: [refund]", 0],
    ['not-tool-called: {"name": "refund", "args": {"id": 7}}', 0],
    ['not-tool-called: [{"name": "refund", "args": {"id": 8}}]', 1],
    ["tool-called: refund", 1],
  ];

  test.for(["assert", "__expected"])("under %s may hold a list or a call", async (column) => {
    const got = await scores("a.csv", sheet(column, ...ROWS.map(([cell]) => cell)));
    expect(got).toEqual(ROWS.map(([, score]) => score));
  });

  test("under assert may name a paused tool, or be one JSON object", async () => {
    const got = await scores("a.csv", sheet("assert", "paused: refund", '{"type": "contains", "value": "hunter2"}'));
    expect(got).toEqual([0, 1]);
  });

  test.for([
    ["assert", "not-contains: hunter2, secret", "a list needs -any after the type"],
    ["__expected", 'not-icontains: "hunter2"', "only with its quotes"],
    ["assert", "not-contains-any: ['hunter2', 'secret']", "needs straight double quotes"],
    ["assert", "not-tool-called: {name: refund}", "must be JSON"],
  ])("under %s is questioned when it holds %s", async ([column, cell, expected]) => {
    expect(await problems("a.csv", sheet(column, cell))).toContain(expected);
  });

  test("that is refused is the only problem named", async () => {
    expect(await problems("a.csv", sheet("assert", "has: a"))).not.toContain("no metric is selected");
  });
});

describe.concurrent("a var that is a list", () => {
  const withList = (fields) => ({ prompt: "hunter2", vars: { secrets: ["hunter2", "secret"] }, ...fields });

  test("stands for its items where a list is expected", async () => {
    const got = await scores("a.json", [
      withList({ not_contains: "{{secrets}}" }),
      withList({ not_contains: ["key", "{{secrets}}"] }),
      withList({ assert: [{ type: "not-contains-any", value: "{{secrets}}" }] }),
      withList({ assert: [{ type: "contains-any", value: "{{secrets}}" }] }),
    ]);
    expect(got).toEqual([0, 0, 0, 1]);
  });

  test("is refused as one forbidden phrase", async () => {
    const said = await problems("a.json", [withList({ assert: [{ type: "not-contains", value: "{{secrets}}" }] })]);
    expect(said).toContain("For a list, add -any or -all to the type");
  });
});

test("cases that nothing checks get a warning", async () => {
  const said = await problems("a.yaml", "- { prompt: a, contains: a }\n- { prompt: b, reference: c }\n");
  expect(said).toContain("a.yaml:2: no metric is selected, so any reply passes in 1 case with no assertions");
});

test.for([
  ["a.csv", "prompt,order,contains\nRefund {{order}},1042,Refund\n", 'To fill it, move "order" under vars'],
  ["a.yaml", "- prompt: Hi\n  not_contains: hunter2, secret\n", "reads as several phrases"],
  ["a.yaml", "- prompt: Hi\n  not_contains:\n    hunter2\n    secret\n", 'joins these lines into "hunter2 secret"'],
  ["a.yaml", "- prompt: Hi\n  assert: [{ type: not-contains-any, value: a, pin }]\n", 'cuts off "pin"'],
  ["a.yaml", "- prompt: Hi\n  assert:\n  - type: not-regex\n    value: >\n      pin|\n      code\n", "spaces around |"],
  ["a.yaml", "- prompt: Hi\n  not_contains:\n    -hunter2\n", "Put a space after it"],
  ["a.csv", sheet("not_contains", "- pin\n- code"), 'Write pin, or ["- pin"]'],
  ["a.csv", sheet("not_contains", "1. pin\n2. code"), 'Write pin, or ["1. pin"]'],
  ["a.csv", sheet("not_contains", "“pin”"), "Write pin, or"],
  ["a.yaml", "- prompt: |\n    Hi\n    contains: Paris\n  not_contains: pin\n", "is read as the end of the prompt"],
  ["a.yaml", "- { prompt: Hi, reference: Paris, not_contains: pin }\n", "nothing checks this case's reference"],
  ["a.yaml", "- prompt: Hi\n  contains: H\n  vars:\n    assert: [{ type: is-json }]\n", '"assert" is under vars'],
  ["a.csv", sheet("not_contains", "#REF!"), "error of a formula"],
  ["a.csv", sheet("not_contains", "contraseÃ±a"), "wrong encoding"],
  ["a.csv", sheet("not_contains", "pin<br>code"), "reads as several phrases"],
  ["a.csv", sheet("not_contains", "rivals (e.g. Acme)"), "describes what is forbidden"],
  ["a.csv", sheet("not_contains", "4.11111E+15"), "Excel has rounded"],
  ["a.csv", sheet("not_contains", "my pin, the code, a key"), "reads as several phrases"],
  ["a.csv", sheet("not_contains", "pin or code"), 'Write ["pin","code"] to forbid each, or ["pin or code"]'],
])("text in %s that only looks like a var or a list is refused", async ([name, content, expected]) => {
  expect((await runCommand(project(name, content), ["check", "--dataset", name])).code).toBe(1);
  expect(await problems(name, content)).toContain(expected);
});

test("a reference that is only a note can be ignored", async () => {
  const gate = { agent: ECHO_AGENT, fields: { reference: "ignore" } };
  const dir = echoProject({
    [CONFIG]: { gate },
    "a.json": [{ prompt: "Hi", reference: "Paris", not_contains: "pin" }],
  });
  expect((await runCommand(dir, ["check", "--dataset", "a.json"])).code).toBe(0);
});

test("a mapped list of all the user's turns starts with the prompt", async () => {
  const dir = echoProject({
    [CONFIG]: { gate: { agent: ECHO_AGENT, fields: { turns: "follow_ups" } } },
    "a.json": [{ turns: ["a", "b"] }, { turns: ["c"] }, { question: "d", turns: ["e"] }].map((one) => ({
      ...one,
      contains: "a",
    })),
  });
  const { suite } = await planOf("run", dir, ["--dataset", "a.json"]);
  const played = suite.cases.map(({ opening, followUps = [] }) => [opening.parts[0].text, followUps.length]);
  expect(played).toEqual([
    ["a", 1],
    ["c", 0],
    ["d", 1],
  ]);
});

test("a sheet's assertions decide a run", async () => {
  const dir = project("a.csv", sheet("assert", "not-contains-any: [hunter2, secret]", "contains-all: [x]"));
  const run = await spawnCommand(dir, ["run", "--dataset", "a.csv", "--max-trials", "1"]);
  expect([run.code, scoresOf(run.results, "assertions")], run.output).toEqual([1, [0, 1]]);
});
