// A dataset's own fields: refused where they may be expectations, named where they are notes, and mapped by `gate.fields`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeXlsx } from "hucre";
import { describe, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { answer, casesRead, check, ECHO_AGENT, echoProject, refusal, said } from "../support/echo-project.ts";
import { CONFIG, DATASET } from "../support/project.ts";

const HI = { prompt: "Hi", contains: "Hi" };
const CHAT = [
  { role: "user", content: "I am Al" },
  { role: "assistant", content: "Hello" },
];
const projectOf = (content, fields = undefined, name = DATASET, files = {}) =>
  echoProject({
    [CONFIG]: { gate: { agent: ECHO_AGENT, datasets: `../../${name}`, fields } },
    [name]: content,
    ...files,
  });

describe("what may be an expectation, and has no effect", () => {
  test.for([
    [{ forbid: "Hi" }, "gate.fields: { forbid: not_contains }"],
    [{ "Must not contain": "Hi" }, 'gate.fields: { "Must not contain": not_contains }'],
    [{ expect: { contains: ["Yo"] } }, "gate.fields: { expect.contains: contains }"],
    [{ expected: { tool: "refund" } }, "gate.fields: { expected.tool: expected_tool_calls }"],
    [{ evaluators: [{ type: "equals", value: "Yo" }] }, "gate.fields: { evaluators: assert }"],
    [{ history: CHAT }, "gate.fields: { history: agent_data }"],
    [{ context_notes: CHAT }, "gate.fields: { context_notes: agent_data }"],
    [{ conversation_history: [{ author: "user", content: said("Yo") }] }, "{ conversation_history: agent_data }"],
    [{ verboten: "Hi" }, "gate.fields: { verboten: ignore }"],
    [{ avoid_topic: "Hi" }, "gate.fields: { avoid_topic: not_contains }"],
    [{ answer_key: "Yo" }, "gate.fields: { answer_key: reference }"],
    [{ second_question: "More" }, "gate.fields: { second_question: ignore }"],
    [{ Erwartet: "2026-01-02" }, "gate.fields: { Erwartet: ignore }"],
    [{ metadata: { answer: "Yo" } }, "gate.fields: { metadata.answer: reference }"],
    [{ expected_category: "refund" }, "gate.fields: { expected_category: ignore }"],
    [{ expected_tools: [] }, "gate.fields: { expected_tools: expected_tool_calls }"],
    [{ metadata: { owner: "Al", must_include: "Yo" } }, "gate.fields: { metadata.must_include: contains }"],
    [{ follow_ups: [{ ...said("More"), contains: "Yo" }] }, 'nothing reads "follow_ups.contains"'],
    [{ prompt: { ...said("Hi"), expected: "Yo" } }, 'nothing reads "prompt.expected"'],
  ])("%j is refused with the fix", async ([fields, fix]) => {
    expect(await refusal(projectOf([{ ...HI, ...fields }]))).toContain(fix);
  });

  test("is refused beside the list of cases, and on a turn of an evalset", async () => {
    const turn = { invocation_id: "1", user_content: said("Hi"), not_contains: "Hi" };
    const eval_cases = [{ eval_id: "a", conversation: [turn], contains: "Hi" }];
    const file = {
      name: "Smoke",
      version: 2,
      defaults: { not_contains: "Hi" },
      assert: [{ type: "is-json" }],
      eval_cases,
    };
    expect((await refusal(projectOf(file))).match(/(?<=nothing reads )\S+/g)).toEqual([
      '"defaults"',
      '"assert"',
      '"conversation.not_contains"',
    ]);
  });

  test("is refused among the vars of a promptfoo sheet, unless a placeholder takes it", async () => {
    const csv = "prompt,city,forbid,__expected\nHi {{city}},Oslo,Hi,contains: Hi\n";
    expect((await refusal(projectOf(csv, undefined, "a.csv"))).match(/nothing \S+ \S+/g)).toEqual([
      'nothing reads "vars.forbid"',
    ]);
  });

  test("is refused under a YAML anchor that no case uses", async () => {
    const yaml = "shared: &all { not_contains: Hi }\ncases: [{ prompt: Hi, contains: Hi }]\n";
    expect(await refusal(projectOf(yaml, undefined, "a.yaml"))).toContain('a.yaml:1: nothing reads "shared"');
  });

  test("is refused by grade, in the traces that generate has made", async () => {
    const project = projectOf([{ ...HI, forbid: "Hi" }]);
    await runCommand(project, ["generate"]);
    expect((await runCommand(project, ["grade"])).stderr).toContain("gate.fields: { forbid: not_contains }");
  });

  test("is only named in an agents-cli project's own datasets", async () => {
    const manifest = { "agents-cli-manifest.yaml": "agent_directory: app\n" };
    const run = await check(projectOf({ eval_cases: [{ ...HI, forbid: "Hi" }] }, undefined, DATASET, manifest));
    expect([run.code, run.output]).toEqual([0, expect.stringContaining('nothing uses the field "forbid"')]);
  });
});

describe("beside a function", () => {
  const custom_metrics = [{ name: "own", custom_function_file: "../../own.mjs" }];
  const projectWith = (own, files = {}) =>
    echoProject({
      [CONFIG]: { metrics_to_run: ["own"], custom_metrics, thresholds: { own: 1 }, gate: { agent: ECHO_AGENT } },
      "own.mjs": "export const evaluate = ({ total }) => total;",
      [DATASET]: [
        { prompt: "Yo", total: 1 },
        { prompt: "Hi", total: 1, ...own },
      ],
      ...files,
    });

  test("a field that it never looks up is an error, even in one shard", async () => {
    const project = projectWith({ forbid: "Hi" });
    const shards = await Promise.all(["1/2", "2/2"].map((shard) => runCommand(project, ["run", "--shard", shard])));
    for (const args of [["run"], ["merge", ...shards.map(({ resultsFile }) => resultsFile)]]) {
      const run = await runCommand(project, args);
      expect([run.code, run.output]).toEqual([
        1,
        expect.stringContaining('the field "forbid" reads as an expectation'),
      ]);
    }
  });

  test("an agents-cli project is told of that field alone", async () => {
    const run = await runCommand(projectWith({ forbid: "Hi" }, { "agents-cli-manifest.yaml": "language: python" }), [
      "run",
    ]);
    expect([run.code, run.output.match(/nothing uses the field \S+/g)]).toEqual([
      0,
      ['nothing uses the field "forbid",'],
    ]);
  });
});

describe("a note", () => {
  const NOTES = {
    author: "Al",
    source: ["a", "b"],
    Category: "shop",
    difficulty: 3,
    createdBy: "Al",
    geprüft: "2026-01-02T10:00:00Z",
    order_id: 7,
    "Test case": "T1",
    actual_output: "Yo",
  };

  test("is named in the log and the summary", async () => {
    const run = await runAction(projectOf([{ ...HI, ...NOTES }]), { comment: "false" });
    expect(run.code).toBe(0);
    for (const name of Object.keys(NOTES))
      for (const text of [run.stdout, run.summary])
        expect(text).toMatch(RegExp(`nothing uses the field .{1,6}${name}`));
  });

  test("is named by the merge of shards", async () => {
    const project = projectOf([HI, { ...HI, prompt: "Hi there", author: "Al" }]);
    const shards = await Promise.all(["1/2", "2/2"].map((shard) => runCommand(project, ["run", "--shard", shard])));
    const merged = await runCommand(project, ["merge", ...shards.map(({ resultsFile }) => resultsFile)]);
    expect(readFileSync(merged.resultsFile.replace(/json$/, "html"), "utf8")).toContain("nothing uses the field");
  });

  test("is not what was read as the prompt, or holds a YAML anchor", async () => {
    const yaml = "shared: &all { contains: Hi }\ncases:\n  - { inputs: { question: Hi }, <<: *all }\n";
    const run = await check(projectOf(yaml, undefined, "a.yaml"));
    expect([run.code, run.output]).toEqual([0, expect.not.stringContaining("nothing")]);
  });
});

describe("gate.fields", async () => {
  const FIELDS = {
    Frage: "prompt",
    "must not say": "not_contains",
    Preis: "reference",
    quarantine: "ignore",
    wer: "ignore",
  };
  const LINE = '{"Frage": "Hi", "Must_Not_Say": ["a", "b"], "Preis": 1.10, "quarantine": "14 days", "wer": "Al"}';
  const rows = [
    ["Frage", "Must not say", "Preis", "quarantine", "wer"],
    ["Hi", "a\nb", "1.10", "14 days", "Al"],
  ];

  test.for([
    ["a.json", `[${LINE}]`],
    ["a.jsonl", LINE],
    ["a.yaml", `- ${LINE}`],
    ["a.csv", rows.map((row) => `"${row.join('";"')}"`).join("\n")],
    ["a.xlsx", Buffer.from(await writeXlsx({ sheets: [{ name: "S", rows }] }))],
  ])("reads %s under our names", async ([name, content]) => {
    expect(await casesRead(projectOf(content, FIELDS, name))).toEqual([
      { prompt: said("Hi"), not_contains: ["a", "b"], reference: answer("1.10"), wer: "Al" },
    ]);
  });

  test("makes the expectation count", async () => {
    const project = projectOf([{ input: "Hi", expect: { never: "Hi" }, x: 1 }], {
      "expect.never": "not_contains",
      x: "ignore",
    });
    const run = await spawnCommand(project, ["run"]);
    expect(run.verdict, run.output).toBe("RESULT: FAIL (assertions min_case 0.00 < 1.00)");
  });

  test("makes a list of messages the history", async () => {
    const cases = [
      { question: "Who am I?", history: CHAT },
      { question: "Hi", history: [] },
    ];
    const [long, short] = await casesRead(projectOf(cases, { history: "agent_data" }));
    expect(long.agent_data.turns[0].events.map(({ author, content }) => [author, content.parts[0].text])).toEqual([
      ["user", "I am Al"],
      ["model", "Hello"],
      ["user", "Who am I?"],
    ]);
    expect(short.prompt).toEqual(said("Hi"));
  });

  test("lets add write to a sheet's own columns", async () => {
    const project = projectOf("Soll,Frage\nYo,Hi\n", { Frage: "prompt", Soll: "reference" }, "a.csv");
    await runCommand(project, ["add", "--prompt", "Bye", "--reference", "Ciao"]);
    expect(readFileSync(join(project, "a.csv"), "utf8")).toBe("Soll,Frage\nYo,Hi\nCiao,Bye\n");
  });

  test.for([
    [[HI], { forbid: "not_contains" }, DATASET, 'gate.fields names "forbid", which no case has'],
    [[HI], { forbid: "not_contain" }, DATASET, "gate.fields.forbid: must be one of ignore,"],
    [[{ ...HI, must: "a" }], { must: "contains" }, DATASET, '"must" and "contains" would both be contains'],
    ["prompt,must,contains\na,b,c", { must: "contains" }, "a.csv", '"must" and "contains" would both be contains'],
    [[{ ...HI, h: [{ role: "system", content: "a" }] }], { h: "agent_data" }, DATASET, "message 1 of the conversation"],
  ])("explains %j under %j", async ([content, fields, name, message]) => {
    expect(await refusal(projectOf(content, fields, name))).toContain(message);
  });
});
