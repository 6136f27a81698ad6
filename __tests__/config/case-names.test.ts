import { join } from "node:path";
import { expect, test } from "vitest";
import { withCasesNamed } from "../../src/config/accepted.ts";
import { runCommand } from "../support/command.ts";
import { casesRead, ECHO_GATE, echoProject, planOf, refusal } from "../support/echo-project.ts";
import { CONFIG, DATASET } from "../support/project.ts";
import { readJson } from "../support/results.ts";

const withIds = (...ids) => ids.map((id, at) => ({ id, prompt: `at ${at}`, reference: "a" }));
const promptsOf = (cases) => cases.map(({ prompt }) => prompt.parts[0].text);

test.for([
  [[1, 2, 3], "1", "at 0"],
  [[1, 2, 3], "3", "at 2"],
  [["a", "b", "c"], "1", "at 1"],
  [[1, undefined, 3], "01", "at 1"],
  [[1, 2, 3], "0", undefined],
  [[1, 2, 4, 5], "3", undefined],
  [[1, 2, 3], "01", undefined],
])("among the ids %j, --case %s is %s", async ([ids, name, prompt]) => {
  const project = echoProject({ [DATASET]: withIds(...ids) });
  const added = await runCommand(project, ["add", "--traces", DATASET, "--case", name, "--dataset", "b.json"]);
  if (prompt) {
    expect(promptsOf(await casesRead(project, "--case", name))).toEqual([prompt]);
    expect(promptsOf(readJson(join(project, "b.json")).eval_cases)).toEqual([prompt]);
  } else {
    expect(await refusal(project, "--case", name)).toContain(`case "${name}" matches no case`);
    expect([added.code, added.stderr]).toEqual([1, expect.stringContaining("choose one of its cases")]);
  }
});

test("gate.accepted names a case by its id as it is typed, and never by its position", async () => {
  const entries = ["1", "007", "1.10", "0"].map((id) => `    - { case: ${id}, reason: Intended }\n`).join("");
  const project = echoProject({
    [CONFIG]: `metrics_to_run: [exact_match]\n${ECHO_GATE}  accepted:\n${entries}`,
    [DATASET]: withIds("1", "7", "007", "1.1", "1.10"),
  });
  const { suite } = await planOf("run", project);
  expect(withCasesNamed(suite.accepted, suite.cases).map(({ cases }) => cases)).toEqual([[0], [2], [4], []]);
});
