import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { workflowsInDocs } from "../support/docs.ts";
import { runProcess } from "../support/process.ts";
import { makeProject, REPO_ROOT, writeFiles } from "../support/project.ts";
import { commitAll, copyAction } from "./act.ts";
import "./components.ts";

const project = copyAction(makeProject());
commitAll(project);

/** actionlint checks inputs and outputs only for an Action that it can read, so ours is named by its path. */
function lint(workflow) {
  writeFiles(project, { ".github/workflows/checked.yaml": workflow.replaceAll("OWNER/agent-eval-gate@v1", "./") });
  return runProcess("actionlint", [], { cwd: project });
}

const read = (path) => readFileSync(join(REPO_ROOT, path), "utf8");

test.each(globSync("{examples,.github}/workflows/*.{yml,yaml}", { cwd: REPO_ROOT, dot: true }))(
  "actionlint accepts %s",
  async (path) => {
    expect(await lint(read(path))).toMatchObject({ code: 0, output: "" });
  },
);

test.each(workflowsInDocs)("actionlint accepts the workflow at $place", async ({ workflow }) => {
  expect(await lint(stringify(workflow))).toMatchObject({ code: 0, output: "" });
});

test("actionlint would notice a misspelt input", async () => {
  const { stdout } = await lint(read("examples/workflows/agent-eval.yaml").replace("fail-under:", "fail-below:"));
  expect(stdout).toContain('input "fail-below" is not defined');
});
