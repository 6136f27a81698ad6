import { describe, expect, test } from "vitest";
import { runCommand, spawnCommand } from "../support/command.ts";
import { answer, casesRead, echoProject, refusal, said } from "../support/echo-project.ts";
import { DATASET } from "../support/project.ts";

const CLEAN = [
  { eval_case_id: "greet", prompt: said('Say "hi", café'), reference: answer("Hi") },
  { eval_case_id: "007", prompt: said("Two\nlines"), reference: answer("1.10") },
];
const PLAIN = [
  { eval_case_id: "greet", prompt: 'Say "hi", café', reference: "Hi" },
  { eval_case_id: "007", prompt: "Two\nlines", reference: "1.10" },
];
const JSON_LINES = PLAIN.map((item) => JSON.stringify(item)).join("\n");
const CSV = 'id,prompt,reference\ngreet,"Say ""hi"", café",Hi\n007,"Two\nlines",1.10\n';
const YAML = `eval_cases:
  - eval_case_id: greet
    prompt: Say "hi", café
    reference: Hi
  - eval_case_id: 007
    prompt: |-
      Two
      lines
    reference: 1.10
`;

const read = (name, content) => casesRead(echoProject({ [name]: content }), "--dataset", name);
const refused = (name, content) => refusal(echoProject({ [name]: content }), "--dataset", name);

describe.concurrent("every spelling reads as the clean form does", () => {
  test.for([
    ["agents-cli's JSON", "a.json", { eval_cases: CLEAN }],
    ["plain strings", "a.json", { eval_cases: PLAIN }],
    ["a top-level array", "a.json", PLAIN],
    ["a cases key", "a.json", { name: "smoke", cases: PLAIN }],
    [
      "camelCase",
      "a.json",
      { evalCases: CLEAN.map(({ eval_case_id, ...rest }) => ({ evalCaseId: eval_case_id, ...rest })) },
    ],
    ["nulls", "a.json", CLEAN.map((item) => ({ ...item, responses: null, agent_data: null }))],
    ["a bare message as reference", "a.json", CLEAN.map((item) => ({ ...item, reference: item.reference.response }))],
    ["comments and trailing commas", "a.json", `// smoke\n[${JSON_LINES.replace("\n", ", /* next */")},]`],
    ["UTF-16", "a.json", Buffer.from(`\ufeff${JSON.stringify(PLAIN)}`, "utf16le")],
    ["JSON Lines", "a.jsonl", JSON_LINES],
    ["JSON Lines with blank lines and CRLF", "a.ndjson", `\r\n${JSON_LINES.replace("\n", "\r\n \r\n")}\r\n`],
    ["YAML", "a.yaml", YAML],
    ["YAML with a BOM and CRLF", "a.YML", `\ufeff${YAML.replaceAll("\n", "\r\n")}`],
    ["YAML with merges", "a.yaml", `shared: &hi { reference: Hi }\n${YAML.replace("reference: Hi", "<<: *hi")}`],
    ["YAML with a wrapped reference", "a.yaml", YAML.replace("1.10", "{ response: 1.10 }")],
    ["CSV", "a.csv", CSV],
    ["CSV from Excel", "a.csv", `\ufeff${CSV.replaceAll("\n", "\r\n")},,\r\n`],
    ["CSV with semicolons", "a.csv", 'sep=;\nID;Prompt;Reference\ngreet;"Say ""hi"", café";Hi\n007;"Two\nlines";1.10'],
    ["CSV under a title", "a.csv", `Cases for the shop,,\nOwner:,Al,\nPrompt\n\n${CSV}`],
    ["CSV with row numbers", "a.csv", `,${CSV.replace("greet", "0,greet").replace("007", "1,007")}`],
    ["CSV with spaces around cells", "a.csv", CSV.replace(/",(?! )/g, '" , ').replaceAll(',"', ', "')],
    ["TSV", "a.tsv", 'prompt\tid\treference\nSay "hi", café\tgreet\tHi\n"Two\nlines"\t007\t1.10\n'],
  ])("%s", async ([, name, content]) => {
    expect(await read(name, content)).toEqual(CLEAN);
  });
});

test("extras, state and arguments keep their keys and nulls, and an id is optional", async () => {
  const own = { userName: "Al", lastOrder: null };
  const item = { prompt: "Hi", myNotes: own, sessionState: own, expectedToolCalls: ["a", { name: "b", args: own }] };
  expect(await read("a.json", [item])).toEqual([
    {
      prompt: said("Hi"),
      myNotes: own,
      session_state: own,
      expected_tool_calls: [{ name: "a" }, { name: "b", args: own }],
    },
  ]);
});

test("CSV cells hold lists and JSON, and a heading may span lines", async () => {
  const csv = `prompt,not_contains,contains,follow_ups,Session State,"Your\nnotes"
5" disk,"[""secret"",""key""]",[1],"More\nThanks","{""plan"":""paid""}",checked
`;
  expect(await read("a.csv", csv)).toEqual([
    {
      prompt: said('5" disk'),
      not_contains: ["secret", "key"],
      contains: ["[1]"],
      follow_ups: ["More", "Thanks"],
      session_state: { plan: "paid" },
      "Your\nnotes": "checked",
    },
  ]);
});

test("a CSV with one column is not split at its commas", async () => {
  expect(await read("a.csv", "prompt\nHi, you\n")).toEqual([{ prompt: said("Hi, you") }]);
});

describe.concurrent("what cannot be read is refused with its line", () => {
  const user = { author: "user", content: said("Hi") };
  test.for([
    ["a.json", { eval_cases: [] }, "a.json:1: eval_cases is empty"],
    ["a.json", "", "a.json:1: no list of cases"],
    ["a.json", { eval_cases: PLAIN, cases: PLAIN }, "both eval_cases and cases hold cases"],
    ["a.json", '[\n{"prompt": "a"}\n{"prompt": "b"}]', "a.json:3: this is not valid JSON: comma expected"],
    ["a.json", '[{"prompt": "a",\n"prompt": "b"}]', 'a.json:2: the key "prompt" appears twice'],
    ["a.json", [{ topic: "a" }, { topic: "b" }], "a.json:2: case 0: it has no prompt (its fields: topic)"],
    ["a.json", [{ prompt: " " }], "the user's message is empty"],
    ["a.json", [{ prompt: "a", reference: { response: { text: "b" } } }], "reference.response: must be text, or"],
    ["a.json", [{ prompt: "a", agent_data: { turns: [{ events: [user] }] } }], "give only one of prompt, agent_data"],
    ["a.json", [{ agent_data: { turns: [{ events: [user, { author: "bot" }] }] } }], 'whose author is "user"'],
    ["a.json", [{ prompt: "a", follow_ups: [{ name: "x" }] }], "follow_ups[0]: must be text, or {function_response"],
    ["a.jsonl", JSON.stringify(PLAIN, null, 2), "a.jsonl:1: this is a JSON list"],
    ["a.yaml", "- prompt: a\n  prompt: b\n", 'a.yaml:2: the key "prompt" appears twice'],
    ["a.yaml", "- prompt: a\n---\n- prompt: b\n", "a.yaml:2: a second YAML document"],
    ["a.yaml", "- prompt: a\n- prompt: *sigh*\n", "a.yaml:2: the alias *sigh* has no anchor"],
    ["a.yaml", "- id: a\n  prompt: x\n- id: a\n  prompt: y\n", 'a.yaml:3: the id "a" is a duplicate of line 1'],
    ["a.csv", "topic,answer\na,b\n", 'a.csv:1: no header row has a "prompt" column'],
    ["a.csv", "prompt\na\nb\n\nid,prompt,reference\nc,d,e\n", "a.csv:1: this row and line 5 each read as a header"],
    ["a.csv", "prompt,contains\na,b\n\nid,prompt,reference\nc,d,e\n", "a.csv:1: this row and line 4 each read as"],
    ["a.csv", "id,prompt,reference\na,b,c\n\nprompt,not_contains\nd,e\n", "a.csv:4: this row and line 1 each read as"],
    ["a.csv", "id,prompt,reference\na,b,c\nprompt;contains\nd;e\n", "a.csv:3: this row and line 1 each read as"],
    ["a.csv", "a,Hi,Yo\nid,prompt,reference\nz,b,c\n", 'a.csv:1: "a" stands above the header on line 2'],
    ["a.csv", "prompt,contains\na,b\n\nquestion,forbidden\nc,d\n", "a.csv:4: this row and line 1 each read as"],
    ["a.csv", ",prompt\nnever say a,a\n", "a.csv:2: cell 1 has no column name"],
    ["a.csv", "Hello\nprompt\nYo\n", 'a.csv:1: "Hello" stands above the header on line 2'],
    ["a.csv", "prompt,reference,Reference\na,b,c\n", 'a.csv:1: there are two columns named "reference"'],
    ["a.csv", 'id,prompt\na,"1\n2"\nb,Hi, you\n', "a.csv:4: cell 3 has no column name"],
    ["a.csv", 'id,prompt\na,Hi\nb,"Oh\nc,Bye\n', "a.csv:3: a quote that opens in this row is not closed"],
    ["a.csv", 'id,prompt\na,"Oh\nb,Lost\nc,"Bye"\n', "a.csv:2: a quote that opens in this row is not closed"],
    ["a.csv", "prompt,not_contains\na,['secret']\n", "a.csv:2: the not_contains cell must hold JSON"],
    ["a.csv", Buffer.from("prompt\nHi\n\xcf\xf0\xe8\xe2\xe5\xf2\n", "latin1"), "a.csv:3: the file is not UTF-8 text"],
  ])("%s: %#", async ([name, content, message]) => {
    expect(await refused(name, content)).toContain(message);
  });
});

test("one bad row does not hide the next", async () => {
  const project = echoProject({ "a.jsonl": '{"prompt"\n{}\n{,}\n', "b.csv": "prompt,session_state\na,{\nb,}\n" });
  const places = (await refusal(project, "--dataset", "a.jsonl", "--dataset", "b.csv")).match(/\w\.\w+:\d/g);
  expect(places).toEqual(["a.jsonl:1", "a.jsonl:2", "a.jsonl:3", "b.csv:2", "b.csv:3"]);
});

test.for([
  [
    "a.json",
    '[{"prompt": "a", "contains": 20.00, "not_contains": [1.50, 3], "expected": 1e3, "session_state": {"n": 2.0}}]',
  ],
  [
    "a.jsonl",
    '{"prompt": "a", "contains": 20.00, "not_contains": [1.50, 3], "expected": 1e3, "session_state": {"n": 2.0}}',
  ],
])("a number in %s that is text stays as it was typed", async ([name, content]) => {
  expect(await read(name, content)).toMatchObject([
    { contains: "20.00", not_contains: ["1.50", 3], reference: answer("1e3"), session_state: { n: 2 } },
  ]);
});

test("a misspelt field is refused, with the name that was meant", async () => {
  const run = await runCommand(echoProject({ [DATASET]: [{ ...PLAIN[0], followups: ["More"] }] }), ["check"]);
  expect(run.code).toBe(1);
  expect(run.stderr).toContain('"followups" is kept as an extra field. Did you mean "follow_ups"?');
});

test("several files are one suite, in which a failing case keeps its file and line", async () => {
  const project = echoProject({
    "cases/b.csv": "id,prompt,reference\nsame,two,two\nwrong,three,four\n",
    "cases/a.yaml": "- { id: same, prompt: one, reference: one }\n",
  });
  const run = await spawnCommand(project, [
    "run",
    "--dataset",
    "cases",
    "--dataset",
    "cases/*.csv",
    "--max-trials",
    "1",
  ]);
  expect(run.verdict).toBe("RESULT: FAIL (exact_match 0.67 < 1.00)");
  expect(run.results.gate.cases.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "cases/a.yaml:1",
    "cases/b.csv:2",
    "cases/b.csv:3",
  ]);
});
