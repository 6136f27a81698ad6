import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { OptionReader, parseOptions } from "../src/config/options.ts";
import { BUILT_INS } from "../src/metrics/registry.ts";
import { runCommand } from "./support/command.ts";
import { configsInDocs, datasetsInDocs, pages, workflowsInDocs } from "./support/docs.ts";
import { CONFIG, DATASET, makeProject, REPO_ROOT } from "./support/project.ts";

const manifest = parse(readFileSync(join(REPO_ROOT, "action.yml"), "utf8"));
const pageText = (path) => pages.find((page) => page.path === path)?.text;

async function expectNoProblems(files) {
  const run = await runCommand(
    makeProject({
      "app/agent.py": "agent = print",
      "src/agent.ts": "",
      "agent.mjs": "",
      "hooks.py": "after_attempt = print",
      ...files,
    }),
    ["check"],
  );
  expect([run.stderr, run.code]).toEqual(["", 0]);
}

const OWN_NAMES = { Frage: "Hi", "Must not say": "No", expect: { keywords: ["Hello"] }, history: [], legacy_score: 3 };

test.each(configsInDocs)("the config at $place is valid", ({ source, value }) =>
  expectNoProblems({
    [CONFIG]: value.metrics_to_run || value.criteria ? source : `metrics_to_run: [response_quality]\n${source}`,
    [DATASET]: [
      value.gate?.fields ? OWN_NAMES : { prompt: "Hi", reference: "Hello", contains: "Hello", expected_tool_calls: [] },
    ],
  }),
);

test.each(datasetsInDocs)("the dataset at $place is valid", ({ source, format }) =>
  expectNoProblems({
    [`tests/eval/datasets/cases.${format}`]: source,
    // Stubs need a module, and an end state needs hooks.
    ...(/end-state/.test(source) && { [CONFIG]: { gate: { agent: { path: "app/agent.py" }, hooks: "hooks.py" } } }),
  }),
);

test.each(workflowsInDocs)("the workflow at $place gives our Action valid inputs", ({ workflow }) => {
  const steps = Object.values(workflow.jobs).flatMap((job) => job.steps);
  const { with: inputs } = steps.find((step) => step.uses === "OWNER/agent-eval-gate@v1");
  expect(Object.keys(manifest.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  expect(() => parseOptions(new OptionReader((name) => inputs[name]?.toString()))).not.toThrow();
});

test.each(pages)("the links in $path lead somewhere", ({ path, text }) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = [...text.matchAll(/(?:\]\(|src=")(?!http)([^)"#]*)(?:#([^)]+))?[)"]/g)].filter(([, file, anchor]) => {
    const target = file ? posix.join(posix.dirname(path), file) : path;
    const anchors = [...(pageText(target) ?? "").matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchorOf(heading));
    return !existsSync(join(REPO_ROOT, target)) || (anchor && !anchors.includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("every input, output and built-in metric is documented", () => {
  const missing = (path, names) => names.filter((name) => !pageText(path).includes(`\`${name}\``));
  expect(missing("docs/action.md", Object.keys({ ...manifest.inputs, ...manifest.outputs }))).toEqual([]);
  expect(missing("docs/metrics.md", [...BUILT_INS.keys()])).toEqual([]);
});
