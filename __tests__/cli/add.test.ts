import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { answer, casesRead, echoProject, said } from "../support/echo-project.ts";
import { DATASET } from "../support/project.ts";
import { readJson } from "../support/results.ts";

const NEW = ["--id", "new", "--prompt", 'Say "no", twice', "--reference", "007"];
const ADDED = { eval_case_id: "new", prompt: said('Say "no", twice'), reference: answer("007") };

async function add(project, ...flags) {
  const run = await runCommand(project, ["add", ...flags]);
  expect(run.code, run.output).toBe(0);
  return run;
}

describe.concurrent("the rest of the file stays byte for byte", () => {
  test.for([
    [
      "a.json",
      '\ufeff{\r\n\t// kept\r\n\t"cases": [\r\n\t\t{ "prompt":"a", "n": 1.50 }',
      ',\r\n\t],\r\n\t"z": "\\u00e9"\r\n}',
    ],
    ["a.json", "[", "]"],
    ["a.jsonl", '{ "prompt":"a" }', ""],
    ["a.yaml", "# kept\ncases:\n-   prompt: 'a'   # too\n", "\nowner: shop\n"],
    ["a.yaml", "eval_cases:\n  - prompt: |\n      a\n", "owner: shop\n"],
    ["a.yaml", "eval_cases: # none yet\n", "owner: shop\n"],
    ["a.yaml", "eval_cases: [", "]\n"],
    ["a.csv", "\ufeffCases\r\nReference;Notes;Prompt;ID\r\nb;;a;old", ""],
    ["a.tsv", "id\tprompt\treference\n", ""],
  ])("%s: %#", async ([name, head, tail]) => {
    const project = echoProject({ [name]: head + tail });
    await add(project, "--dataset", name, ...NEW);
    const after = readFileSync(join(project, name), "utf8");
    expect([after.slice(0, head.length), after.slice(after.length - tail.length)]).toEqual([head, tail]);
    expect(/(?<!\r)\n/.test(after)).toBe(!head.includes("\r\n"));
    expect((await casesRead(project, "--dataset", name)).at(-1)).toEqual(ADDED);
  });
});

test.concurrent.for(["json", "jsonl", "yaml", "csv", "tsv"])("a new .%s file is made", async (ending) => {
  const project = echoProject();
  await add(project, "--dataset", `new/a.${ending}`, ...NEW);
  expect(await casesRead(project, "--dataset", "new")).toEqual([ADDED]);
});

test("the project's only dataset is the default, and gets agents-cli's form", async () => {
  const project = echoProject({ [DATASET]: { eval_cases: [{ prompt: "a" }] } });
  expect((await add(project, ...NEW)).stdout).toBe(`Added a case to ${DATASET}:6, which now has 2 cases.\n`);
  expect(readJson(join(project, DATASET)).eval_cases).toEqual([{ prompt: "a" }, ADDED]);
});

test("a session gives the user's turns and the state that no event changed", async () => {
  const approval = { id: "old-call", name: "adk_request_confirmation", response: { confirmed: true } };
  const session = {
    state: { userPlan: "paid", refunded: true, __session_metadata__: {} },
    events: [
      { author: "user", content: said("Refund it") },
      { author: "shop", content: { role: "user", parts: [{ functionResponse: { name: "find", response: {} } }] } },
      { author: "user", content: { role: "user", parts: [{ functionResponse: approval }] } },
      { author: "shop", content: answer("Done").response, actions: { stateDelta: { refunded: true } } },
      { author: "user", content: said("Thanks") },
    ],
  };
  const project = echoProject({ "session.json": session });
  await add(project, "--dataset", "a.json", "--session", "session.json", "--reference", "Welcome");
  expect(readJson(join(project, "a.json")).eval_cases).toEqual([
    {
      prompt: said("Refund it"),
      session_state: { userPlan: "paid" },
      follow_ups: [{ function_response: { name: approval.name, response: approval.response } }, "Thanks"],
      reference: answer("Welcome"),
    },
  ]);
});

test("a trace gives back the case that it was made from, by id or by number", async () => {
  const events = [
    { author: "user", content: said("Hi") },
    { author: "shop", content: answer("Hello").response },
    { author: "user", content: said("Again") },
  ];
  const cases = [
    { eval_case_id: "live", prompt: said("One"), follow_ups: ["Two"], session_state: { n: 1 }, topic: "x" },
    { agent_data: { turns: [{ turn_index: 0, events }] }, follow_ups: ["More"] },
  ];
  const project = echoProject({ [DATASET]: cases });
  await runCommand(project, ["generate", "-o", "t.json"]);
  for (const which of ["live", "1"]) await add(project, "--dataset", "b.json", "--traces", "t.json", "--case", which);
  expect(readJson(join(project, "b.json")).eval_cases).toEqual(cases);
});

describe.concurrent("a refusal leaves the file as it was", () => {
  test.for([
    ["a.json", '[{"id": "new", "prompt": "a"}]', NEW, 'the id "new" is a duplicate'],
    ["a.json", '[{"prompt": "a"}', NEW, "not valid JSON"],
    ["a.json", "[]", ["--prompt", " "], "the user's message is empty"],
    ["a.json", "[]", ["--session", "two.json"], "not an exported ADK session"],
    ["a.json", "[]", ["--traces", "two.json"], "choose one of its cases with --case"],
    ["a.json", "[]", ["--traces", "two.json", "--case", "2"], "a number from 0 to 1"],
    ["a.csv", "prompt\na\n", NEW, "there is no column for the case's id, reference"],
    ["a.csv", 'id,prompt,reference\na,"b\n', NEW, "is not closed"],
    ["a.csv", Buffer.from("\ufeffprompt\na\n", "utf16le"), ["--prompt", "b"], "only to a UTF-8 file"],
    ["a.evalset.json", '{"eval_cases": []}', NEW, "this is an ADK evalset"],
  ])("%s: %#", async ([name, content, flags, words]) => {
    const project = echoProject({ [`data/${name}`]: content, "two.json": [{ prompt: "a" }, { prompt: "b" }] });
    const run = await runCommand(project, ["add", "--dataset", `data/${name}`, ...flags]);
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(readFileSync(join(project, "data", name))).toEqual(Buffer.from(content));
    expect(readdirSync(join(project, "data"))).toEqual([name]);
  });
});
