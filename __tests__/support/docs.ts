import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { REPO_ROOT } from "./project.ts";

export const pages = globSync(["*.md", "docs/*.md", "bench/*.md", "examples/*/README.md"], { cwd: REPO_ROOT }).map(
  (path) => ({
    path,
    text: readFileSync(join(REPO_ROOT, path), "utf8"),
  }),
);

const blocks = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^```(yaml|csv)\n([\s\S]*?)^```/gm)].map(({ 1: format, 2: source = "", index }) => ({
    place: `${path}:${text.slice(0, index).split("\n").length}`,
    format,
    source,
    value: format === "yaml" ? parse(source) : { eval_cases: [] },
  })),
);

const inWorkflow = (steps: unknown) => ({ on: "push", jobs: { eval: { "runs-on": "ubuntu-latest", steps } } });

/** Each YAML or CSV block in the docs is one of these three. A list of steps is put into a workflow. */
export const workflowsInDocs = blocks.flatMap(({ place, value }) => {
  if (Array.isArray(value)) return { place, workflow: inWorkflow(value) };
  return value.jobs ? { place, workflow: value } : [];
});
export const datasetsInDocs = blocks.filter(({ value }) => value.eval_cases);
export const configsInDocs = blocks.filter(({ value }) => !Array.isArray(value) && !value.jobs && !value.eval_cases);
