// What follows from a row of the table of a case's fields.
import { describe, expect, test } from "vitest";
import { fieldsWhere } from "../../src/model/case-fields.ts";
import { maskData } from "../../src/runtime/mask-data.ts";
import { Secrets } from "../../src/runtime/secrets.ts";
import { runCommand } from "../support/command.ts";
import { casesRead, ECHO_AGENT, echoProject, refusal, said } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";

const read = (name, content) => casesRead(echoProject({ [name]: content }), "--dataset", name);
const VARS = { who: "Ada", n: 2 };
const [WRITTEN, FILLED] = [
  { name: "Dr {{who}}", count: "{{n}}" },
  { name: "Dr Ada", count: 2 },
];
const cell = (value) => `"${JSON.stringify(value).replaceAll('"', '""')}"`;

describe.for(["session_state", "final_session_state", "json_schema"])("%s", (field) => {
  test("is filled, and keeps a var's type", async () => {
    expect((await read("a.json", [{ prompt: "Hi", vars: VARS, [field]: WRITTEN }]))[0][field]).toEqual(FILLED);
  });

  test("is JSON in a cell", async () => {
    const [item] = await read(
      "a.csv",
      `prompt,vars,${field.replaceAll("_", " ")}\nHi,${cell(VARS)},${cell(WRITTEN)}\n`,
    );
    expect(item[field]).toEqual(FILLED);
  });
});

test("a sheet's final state is filled and checked", async () => {
  const project = echoProject({
    "agent.mjs": 'export default () => ({ text: "Done", state: { name: "Dr Ada", count: 2 } });\n',
    [CONFIG]: { metrics_to_run: ["final_session_state"], gate: { agent: ECHO_AGENT } },
    "a.csv": [
      "prompt,vars,final_session_state",
      ...["Ada", "Bo"].map((who) => `${who},${cell({ ...VARS, who })},${cell(WRITTEN)}`),
    ].join("\n"),
  });
  const run = await runCommand(project, ["run", "--dataset", "a.csv"]);
  expect(scoresOf(run.results, "final_session_state"), run.output).toEqual([1, 0]);
});

test("vars fill an evalset's case, and a scenario under ADK's name with its persona", async () => {
  const scenario = { starting_prompt: "I am {{who}}", conversation_plan: "Ask" };
  const cases = [
    { eval_id: "a", vars: VARS, conversation: [{ user_content: said("{{who}}") }], final_session_state: WRITTEN },
    { vars: VARS, conversation_scenario: scenario, user_persona: "{{who}}" },
  ];
  const project = echoProject({ "a.json": cases });
  expect(await casesRead(project, "--dataset", "a.json")).toMatchObject([
    { prompt: said("Ada"), final_session_state: FILLED },
    { user_scenario: { starting_prompt: "I am Ada" }, user_persona: "Ada" },
  ]);
});

test("YAML keeps text as typed under any spelling of its field", async () => {
  expect(await read("a.yaml", "- { Prompt: 1.10, followUps: [007] }")).toEqual([
    { prompt: said("1.10"), follow_ups: ["007"] },
  ]);
});

test.for(fieldsWhere(({ form }) => form === "data"))(
  "a secret in %s is hidden under any key, and as a number",
  (field) => {
    const secrets = new Secrets();
    secrets.add("48151623");
    expect(maskData({ [field]: { id: "48151623", pin: 48151623 } }, secrets)).toEqual({
      [field]: { id: "***", pin: "***" },
    });
  },
);

test("a value from a file is refused in traces too", async () => {
  const trace = { prompt: "Hi", responses: ["Yo"], assert: [{ type: "not-contains", value: "file://a.txt" }] };
  const project = echoProject({ [CONFIG]: { metrics_to_run: [] }, "t.json": [trace] });
  expect(await refusal(project, "--traces", "t.json")).toContain("its value cannot come from a file");
});
