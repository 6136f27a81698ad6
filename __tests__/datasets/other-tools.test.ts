import { describe, expect, test } from "vitest";
import { answer, casesRead, check, echoProject, noticesOf, refusal, said } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";

const read = (name, content) => casesRead(echoProject({ [name]: content }), "--dataset", name);
const refused = (name, content) => refusal(echoProject({ [name]: content }), "--dataset", name);
const notices = (name, content) => noticesOf(echoProject({ [name]: content }), "--dataset", name);
const promptsOf = (cases) => cases.map(({ prompt }) => prompt.parts[0].text);

describe.concurrent("the usual names", () => {
  test.for([
    ["DeepEval", { input: "Hi", expectedOutput: "Yo", actual_output: "old" }],
    ["Ragas", { user_input: "Hi", ground_truth: "Yo", answer: "old" }],
    ["inspect_ai", { input: [{ role: "user", content: "Hi" }], target: ["Yo"] }],
    ["LangSmith", { inputs: { question: "Hi" }, outputs: { answer: "Yo" } }],
    ["a sheet", { Question: "Hi", "Expected Answer": "Yo" }],
  ])("of %s are read, and kept as written", async ([, item]) => {
    expect(await read("a.json", [item])).toEqual([{ ...item, prompt: said("Hi"), reference: answer("Yo") }]);
  });

  test("get one notice a file", async () => {
    const warnings = await notices("a.csv", "Questions\n\nQuestion;Answer\na;b\nc;d\n");
    expect(warnings.split("\n")).toEqual([
      'a.csv: "Question" is read as the prompt, and "Answer" is read as the reference.',
    ]);
  });

  test("keep a number's type in the field, and its spelling in the reference", async () => {
    const [item] = await read("a.yaml", "- { prompt: Hi, expected: 1.10 }");
    expect(item).toEqual({ prompt: said("Hi"), expected: 1.1, reference: answer("1.10") });
  });

  test.for([
    ["an old answer, where ground truth is missing", "a.csv", "question,answer,ground_truth\nHi,old,\n"],
    ["a target beside our own prompt", "a.json", [{ prompt: "Hi", target: "billing_agent" }]],
    ["an object", "a.json", [{ prompt: "Hi", expected: { tool: "refund" } }]],
    ["two that differ", "a.json", [{ prompt: "Hi", expected: "a", ground_truth: "b" }]],
  ])("take no reference from %s", async ([, name, content]) => {
    expect((await read(name, content))[0].reference).toBeUndefined();
  });
});

describe.concurrent("vars", () => {
  test("fill the case's texts, and data keeps their type", async () => {
    const item = {
      vars: { order: 1042, user: { name: "Al" }, ask: "Refund {{order}}" },
      prompt: '{{ ask }} for {{user.name}} {{ "{{" }}x}}',
      followUps: ["Yes, {{order}}"],
      reference: "{{order}}",
      expected_tool_calls: [{ name: "refund", args: { id: "{{order}}" } }],
      assert: [{ type: "contains-any", value: ["#{{order}}"] }],
      note: "{{kept}}",
    };
    expect(await read("a.json", [item])).toMatchObject([
      {
        vars: { order: 1042, ask: "Refund 1042" },
        prompt: said("Refund 1042 for Al {{x}}"),
        follow_ups: ["Yes, 1042"],
        reference: answer("1042"),
        expected_tool_calls: [{ name: "refund", args: { id: 1042 } }],
        assert: [{ type: "contains-any", value: ["#1042"] }],
        note: "{{kept}}",
      },
    ]);
  });

  test("leave a case without them alone, and keep 007 as typed", async () => {
    const yaml = '- prompt: "{{a}}"\n- { prompt: "{{a}}", vars: { a: 007 } }\n';
    expect(promptsOf(await read("a.yaml", yaml))).toEqual(["{{a}}", "007"]);
  });
});

describe.concurrent("promptfoo", () => {
  test("tests load, with one case for each item of a list", async () => {
    const assert = [{ type: "contains", value: "{{query}}" }];
    const tests = [
      { description: "greets", vars: { query: ["Hi", "Yo"], mood: "calm" }, assert },
      { vars: { text: "Bye" }, options: { prefix: "> " }, metadata: { owner: "Al" } },
    ];
    expect(await read("a.yaml", tests)).toMatchObject([
      { eval_case_id: "greets", prompt: said("Hi"), assert: [{ value: "Hi" }] },
      { eval_case_id: "greets (2)", prompt: said("Yo"), vars: { query: "Yo", mood: "calm" } },
      { prompt: said("> Bye"), metadata: { owner: "Al" } },
    ]);
    expect(await notices("a.yaml", tests)).toContain("these vars do not reach the agent: mood.");
  });

  test("a config gives each test its template and defaults", async () => {
    const [always, own] = [{ type: "not-contains", value: "sorry" }, { type: "is-json" }];
    const config = {
      prompts: ["Say {{text}} in {{language}}"],
      defaultTest: { vars: { language: "French" }, assert: [always] },
      tests: [
        { vars: { text: "hi" }, assert: [own] },
        { vars: { text: "no", language: "Thai" }, assert: [own], options: { disableDefaultAsserts: true } },
      ],
    };
    expect(await read("promptfooconfig.yaml", config)).toMatchObject([
      { prompt: said("Say hi in French"), assert: [always, own] },
      { prompt: said("Say no in Thai"), assert: [own] },
    ]);
  });

  test("a sheet's cells become assertions", async () => {
    const csv = `text,Name,question,__expected1,__EXPECTED2,__description,__metadata:area
,Al,Hi {{name}}{{text}},Note: hello,"not-contains-any: a, ""b, c"",5"" disk",first,shop
,,Yo,latency(500),grade: Is kind,,
\`\`\`
`;
    expect(await read("a.csv", csv)).toMatchObject([
      {
        eval_case_id: "first",
        prompt: said("Hi Al"),
        metadata: { area: "shop" },
        assert: [
          { type: "equals", value: "Note: hello" },
          { type: "not-contains-any", value: ["a", "b, c", '5" disk'] },
        ],
      },
      {
        assert: [
          { type: "latency", threshold: 500 },
          { type: "llm-rubric", value: "Is kind" },
        ],
      },
    ]);
  });

  test("no var need be the prompt when the request takes them by name", async () => {
    const agent = { type: "http", url: "http://127.0.0.1:9", body: { from: "{vars.from}", to: "{vars.to}" } };
    const project = echoProject({
      [CONFIG]: { metrics_to_run: ["response_quality"], gate: { agent } },
      "a.yaml": [{ vars: { from: "Oslo", to: "Rome" } }],
    });
    expect((await check(project, "--dataset", "a.yaml")).stderr).not.toContain("a.yaml");
  });
});

describe.concurrent("what would be misread is refused", () => {
  const vars = { q: "Hi" };
  test.for([
    ["a.json", [{ input: "a", question: "b" }], '"input" and "question" could each be the prompt'],
    ["a.json", [{ input: "Pick", choices: ["a", "b"] }], "its choices would not be sent"],
    ["a.json", [{ vars, prompt: "{{order}}" }], "a.json:2: case 0: {{order}} has no value in vars (q)"],
    ["a.json", [{ vars, prompt: "{{q | upper}}" }], "{{q | upper}} is more than a var's name"],
    ["a.json", [{ vars, prompt: "{% if q %}a{% endif %}" }], "{% if q %} is more than a var's name"],
    ["a.json", [{ vars: { a: "{{b}}", b: "{{a}}" }, prompt: "Hi" }], "is filled from itself"],
    ["a.json", [{ vars: { from: "a", to: "b" } }], "no one of its vars (from, to) is plainly the prompt"],
    ["a.json", [{ vars, threshold: 0.5 }], `promptfoo's "threshold" is not supported`],
    ["a.json", [{ prompt: "Hi", assert: [], threshold: 0.5 }], `promptfoo's "threshold" is not supported`],
    ["a.json", [{ vars, provider: "openai:gpt-5" }], `promptfoo's "provider" is not supported`],
    ["a.json", [{ vars, options: { transform: "output.x" } }], `"options.transform" is not supported`],
    ["a.json", [{ vars: { q: "file://q.txt" } }], "file://q.txt is not loaded"],
    ["a.json", [{ vars, assert: [{ type: "not-contains", value: "file://x.txt" }] }], "file://x.txt is not loaded"],
    ["a.json", { prompts: ["a", "b"], tests: [{ vars }] }, "there are several prompts"],
    ["a.json", { prompts: ["file://p.txt"], tests: [{ vars }] }, "prompts must hold the text itself"],
    ["a.json", { tests: "file://tests.csv" }, "tests names another file"],
    ["a.json", { defaultTest: "file://d.yaml", tests: [{ vars }] }, "defaultTest: write it here"],
    ["a.json", { defaultTest: { threshold: 1 }, tests: [{ vars }] }, `defaultTest: promptfoo's "threshold"`],
    ["a.json", { defaultTest: { assert: [] }, cases: [{ prompt: "Hi" }] }, "Rename cases to tests"],
    ["a.csv", "q,__expected,__threshold\nHi,a,0.5\n", "a.csv:2: the column __threshold is not supported"],
    ["a.csv", "prompt,assert\nHi,has: a\n", '"has: a" in the assert cell names no known type'],
    [
      "a.csv",
      'prompt,not_contains\nHi,"hunter2, secret"\n',
      'Write ["hunter2","secret"] to forbid each, or ["hunter2, secret"]',
    ],
    ["a.yaml", "- prompt: Where is order #1042?\n", 'Put quotes around the text: "Where is order #1042?"'],
    ["a.yaml", "- prompt: Who?\n  reference: #1 seller\n", 'a.yaml:2: YAML takes "#1 seller" for a comment'],
    ["a.yaml", "- vars:\n    q: Is it #fff?\n", 'a.yaml:2: YAML takes "#fff?" for a comment'],
  ])("%s: %#", async ([name, content, message]) => {
    expect(await refused(name, content)).toContain(message);
  });

  test("vars that multiply each other", async () => {
    const chain = Array.from({ length: 40 }, (_, at) => [`v${at}`, at ? `{{v${at - 1}}}{{v${at - 1}}}` : "ha"]);
    expect(await refused("a.json", [{ prompt: "Hi", vars: Object.fromEntries(chain) }])).toContain("limit of 32 MiB");
  });
});

test("cells hold lists in brackets, names with commas, and assertions one a line", async () => {
  const csv = `prompt,not_contains,tags,Skip Metrics,rubrics,assert,quarantine,vars
Hi {{a}},"[hunter2, secret]","a, b",exact_match,"Is kind, and brief\nIs true","icontains: hi\npaused",Flaky,"{""a"":1}"
`;
  expect(await read("a.csv", csv)).toMatchObject([
    {
      prompt: said("Hi 1"),
      not_contains: ["hunter2", "secret"],
      tags: ["a", "b"],
      skip_metrics: ["exact_match"],
      rubrics: ["Is kind, and brief", "Is true"],
      assert: [{ type: "icontains", value: "hi" }, { type: "paused" }],
      quarantine: "Flaky",
    },
  ]);
});

test("a YAML remark is still a comment", async () => {
  const yaml = '- prompt: Hi # a greeting\n#off\n- prompt: "Yo" #2\n';
  expect(promptsOf(await read("a.yaml", yaml))).toEqual(["Hi", "Yo"]);
});

test.for(["has\xb3o", "Un caf\xe9"])(
  "Excel's plain CSV is refused, since its encoding is in doubt: %#",
  async (text) => {
    expect(await refused("a.csv", Buffer.from(`prompt,not_contains\nHi,${text}\n`, "latin1"))).toContain(
      'a.csv:2: the file is not UTF-8 text. Save it with the UTF-8 encoding (in Excel: "CSV UTF-8")',
    );
  },
);
