import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { runCommand } from "../support/command.ts";
import { casesRead, echoProject } from "../support/echo-project.ts";
import { runProcess } from "../support/process.ts";
import { startSupportModel } from "../support/support-model.ts";
import { FRAMEWORKS } from "./components.ts";
import { supportProject } from "./support-desk.ts";

const PYTHON = join(FRAMEWORKS, ".venv/bin/python");
const model = await startSupportModel();
afterAll(() => model.close());

async function record(framework) {
  const cwd = supportProject({ type: "module", path: "pydantic_agent.py:agent" }, { cases: [{ prompt: "Hello!" }] });
  const env = { ...model.env, GEMINI_API_KEY: "dummy" };
  const ended = await runProcess(PYTHON, ["record_spans.py", framework], { cwd, env });
  expect(ended.code, ended.output).toBe(0);
  return cwd;
}

test.for([
  ["pydantic_ai", "spans.jsonl"],
  ["adk_genai", "spans.jsonl"],
  ["adk", "sessions.json"],
  ["langchain", "spans.jsonl"],
  ["openai_agents", "spans.jsonl"],
])("what %s wrote to %s becomes the cases that the suite lacks", async ([framework, file]) => {
  const project = await record(framework);
  const run = await runCommand(project, ["add", "--from", file, "--dataset", "live.yaml"]);

  expect(run.stdout, run.output).toContain("Found 3 conversations: 2 new, 1 already");
  expect(parse(readFileSync(join(project, "live.yaml"), "utf8")).eval_cases).toEqual([
    { prompt: "Where is order 1042?" },
    { prompt: "Where is order 7?", follow_ups: ["Which carrier has it?"] },
  ]);
});

test("ADK's spans hold no messages by default, and the refusal says what to turn on", async () => {
  const run = await runCommand(await record("adk"), ["add", "--from", "spans.jsonl"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining("capture of message content")]);
});

test("a workbook that openpyxl wrote is read as it shows", async () => {
  const source = `
import datetime, openpyxl
book = openpyxl.Workbook()
book.active.append(["Question", "Expected"])
for value, style in [(1.1, "0.00"), (datetime.date(2024, 3, 5), "mm-dd-yy"), (datetime.time(14, 30), "h:mm"), (1042, "General"), ("a\\nb", "@")]:
    book.active.append(["Hi", value])
    book.active.cell(book.active.max_row, 2).number_format = style
book.save("a.xlsx")`;
  const cwd = echoProject();
  await runProcess(PYTHON, ["-c", source], { cwd });
  const cases = await casesRead(cwd, "--dataset", "a.xlsx");
  expect(cases.map((item) => item.Expected)).toEqual(["1.10", "2024-03-05", "14:30", "1042", "a\nb"]);
});
