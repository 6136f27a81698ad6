import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canHoldTraces } from "../../src/results/replaceable.ts";
import { runCommand } from "../support/command.ts";
import { answer, echoProject, said } from "../support/echo-project.ts";
import { DATASET, makeProject } from "../support/project.ts";

const asked = { author: "user", content: said("Hi") };
const answered = { author: "shop", content: answer("Hello").response };
const turns = (...events) => ({ turns: [{ events }] });
const OURS = { prompt: said("Hi"), gate: { format_version: 1, error: "Down" } };

test.for([
  ["our traces", { eval_cases: [OURS] }, true],
  ["agents-cli's traces", { eval_cases: [{ prompt: said("Hi"), agent_data: turns(answered) }] }, true],
  ["an empty file", "", true],
  ["a dataset", [{ prompt: "Hi" }], false],
  ["a dataset with old replies", [{ prompt: "Hi", responses: ["Hello"] }], false],
  ["a dataset with history", [{ agent_data: turns(asked, answered, asked) }], false],
  ["traces with a case added", { eval_cases: [OURS, { prompt: "Yo" }] }, false],
  ["promptfoo's tests", { tests: [{ vars: { q: "Hi" } }] }, false],
  ["a config", { metrics_to_run: ["bleu"] }, false],
  ["source", "export default () => 1;\n", false],
  ["bytes", Buffer.from([0xff, 0, 0xfe]), false],
])("whether traces may replace %s", async ([, content, expected]) => {
  expect(await canHoldTraces(join(makeProject({ "a.json": content }), "a.json"), [])).toBe(expected);
});

test("traces that are the run's own dataset are not replaced", async () => {
  const file = join(makeProject({ "a.json": [OURS] }), "a.json");
  expect(await canHoldTraces(file, [file])).toBe(false);
});

test("generate refuses to write over a dataset before the agent is loaded, and writes over its own traces", async () => {
  const agent = 'import fs from "node:fs";\nfs.writeFileSync("loaded", "");\nexport default () => "Hi";\n';
  const project = echoProject({ "agent.mjs": agent, [DATASET]: '[{"prompt": "Hi"}]', "t.json": [OURS] });
  const run = await runCommand(project, ["generate", "-o", DATASET]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(`${DATASET}: --output would overwrite`)]);
  expect(readFileSync(join(project, DATASET), "utf8")).toBe('[{"prompt": "Hi"}]');
  expect(existsSync(join(project, "loaded"))).toBe(false);
  expect((await runCommand(project, ["generate", "-o", "t.json"])).code).toBe(0);
  expect(existsSync(join(project, "loaded"))).toBe(true);
});
