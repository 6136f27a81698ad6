import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { workflowsInDocs } from "../support/docs.ts";
import { FORBIDDEN, mergeGroupEvent, pullRequestEvent, pushEvent } from "../support/github.ts";
import { CONFIG, DATASET, tempDir } from "../support/project.ts";
import { casesOf, endOf, messagesOf, startSuite, TONE } from "./suite.ts";

const PULL = pullRequestEvent();
const FILES = { "lib/top.py": "", "lib/tools/search.py": "", "lib/notes.md": "", "web/(shop)/page.ts": "" };
const docs = (count) => Array.from({ length: count }, (_, i) => `docs/${i}.md`);

/** The result for a pull request that changes these files. */
async function resultFor(suite, files, inputs = {}, event = PULL) {
  suite.github.files = files;
  return (await suite.run({ paths: "lib/**", comment: "false", ...inputs }, event)).outputs.result;
}

test("without paths, any change is evaluated and GitHub is not asked", async () => {
  await using suite = await startSuite();
  expect(await resultFor(suite, ["README.md"], { paths: "" })).toBe("pass");
  expect(suite.github.requests).toEqual([]);
});

test("a skip says so, calls nothing, and only replaces a comment that is there", async () => {
  await using suite = await startSuite({ files: FILES, withCache: true });
  suite.github.files = docs(250);
  const run = await suite.run({ paths: "lib/**" }, PULL);
  expect(endOf(run)).toEqual([0, "skipped"]);
  expect(run.verdict).toMatch(/^RESULT: SKIPPED \(Nothing was evaluated: the change \(250 files\)/);
  expect(run.summary).toMatch(/^## ⏭️ SKIPPED/);
  expect(run.summary).not.toMatch(/pass/i);
  expect([suite.agent.requests, suite.cache.requests, suite.github.comments]).toEqual([[], [], []]);

  await suite.run({}, PULL);
  await suite.run({ paths: "lib/**" }, PULL);
  expect(suite.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining("SKIPPED")]);
});

test.for([
  ["lib/**", "lib/tools/search.py", "pass"],
  ["./lib/", "lib/.hidden/new.py", "pass"],
  ["lib", "library/top.py", "skipped"],
  ["lib/**.py", "lib/tools/search.py", "pass"],
  ["lib/*.py", "lib/tools/search.py", "skipped"],
  ["web/(shop)", "web/(shop)/page.ts", "pass"],
  ["lib/**\n!**/*.md", "lib/notes.md", "skipped"],
  [".\n!lib\nlib/top.py", "lib/top.py", "pass"],
  [".\n!lib", "other.txt", "pass"],
  ["**\n!tests", DATASET, "pass"],
])("paths %j and a change to %s give %s", async ([paths, file, result]) => {
  await using suite = await startSuite({ files: FILES });
  expect(await resultFor(suite, [file], { paths })).toBe(result);
});

test.for([
  "app/tools.py",
  CONFIG,
  "metrics/helper.js",
  "uv.lock",
  ".github/workflows/called.yaml",
  "data/gone/old.yaml",
])("%s always counts", async (file) => {
  const custom_metrics = [TONE, { name: "one", custom_function_file: "../../metrics/one.mjs" }];
  await using suite = await startSuite({
    config: { metrics_to_run: ["tone", "one"], custom_metrics },
    files: { ...FILES, "metrics/one.mjs": "export const evaluate = () => 1;", "data/kept/a.yaml": casesOf("hours") },
  });
  expect(await resultFor(suite, ["README.md", file], { dataset: "data/**/*.yaml" })).toBe("pass");
});

test("deleting the config counts, though the run no longer reads it", async () => {
  await using suite = await startSuite({
    spawned: true,
    folder: "elsewhere/",
    files: { ...FILES, "cases.yaml": casesOf("hours") },
  });
  const inputs = { dataset: "cases.yaml", url: "http://127.0.0.1:9", "app-name": "app" };
  expect(await resultFor(suite, ["README.md"], inputs)).toBe("skipped");
  expect(await resultFor(suite, [{ filename: CONFIG, status: "removed" }], inputs)).toBe("error");
});

test("a renamed file counts under its old name", async () => {
  await using suite = await startSuite({ files: FILES });
  const renamed = { filename: "attic/old.py", status: "renamed", previous_filename: "lib/old.py" };
  expect(await resultFor(suite, [...docs(150), renamed])).toBe("pass");
});

test.for([
  ["agents/shop/lib/tool.py", "pass"],
  ["lib/tool.py", "skipped"],
  ["agents/other/app/agent.py", "skipped"],
  ["shared/prompts.py", "pass"],
  ["uv.lock", "pass"],
  ["agents/shop", "pass"],
])("in a submodule of a checkout in a subfolder, a change to %s gives %s", async ([file, result]) => {
  const folder = "checkout/agents/shop/";
  const files = { "checkout/.git/HEAD": "", "checkout/shared/prompts.py": "", [`${folder}.git`]: "" };
  await using suite = await startSuite({ folder, files });
  expect(await resultFor(suite, [file], { "working-directory": folder, paths: "**\n../../shared/*.py" })).toBe(result);
});

test("a workspace behind a link does not hide a change", async () => {
  await using suite = await startSuite({ files: FILES });
  const link = join(tempDir(), "workspace");
  symlinkSync(suite.dir, link, "junction");
  suite.github.files = ["lib/top.py"];
  const env = { ...suite.gemini.env, ...suite.github.env };
  expect(endOf(await runAction(link, { paths: "lib/**" }, { env, event: PULL }))).toEqual([0, "pass"]);
});

test.for(["src/**", "web/*", "!docs/**"])("paths %j could never match, and is an error", async (paths) => {
  await using suite = await startSuite({ files: FILES });
  suite.github.files = ["README.md"];
  const run = await suite.run({ paths }, PULL);
  expect(endOf(run)).toEqual([1, "error"]);
  expect(messagesOf(run, "error")).toEqual([expect.stringMatching(/^paths.*(matches no file|only exclusions)/)]);
});

const counting = (changed_files) => {
  const event = pullRequestEvent();
  event.payload.pull_request.changed_files = changed_files;
  return event;
};

test.for([
  ["the merge queue", "skipped", mergeGroupEvent(), 299],
  ["a push to main", "skipped", pushEvent(), 1],
  ["a pull request at GitHub's limit", "pass", PULL, 3001],
  ["a pull request with more files than listed", "pass", counting(3), 2],
  ["a comparison at GitHub's limit", "pass", mergeGroupEvent(), 301],
  ["an empty list", "pass", PULL, 0],
  ["a push to another branch", "pass", pushEvent({ branch: "topic" }), 1],
  ["a first push", "pass", pushEvent({ before: "0".repeat(40) }), 1],
  ["a scheduled run", "pass", { ...pushEvent(), name: "schedule", payload: {} }, 1],
])("with only docs listed, %s gives %s", async ([, result, event, count]) => {
  await using suite = await startSuite({ files: FILES });
  expect(await resultFor(suite, docs(count), {}, event)).toBe(result);
});

test.for([
  ["a refused list", FORBIDDEN],
  ["a forced push", { json: { status: "diverged", files: [{ filename: "README.md" }] } }],
])("after %s, the run says that it evaluates", async ([, reply]) => {
  await using suite = await startSuite({ files: FILES });
  suite.github.script = () => reply;
  const run = await suite.run({ paths: "lib/**" });
  expect(endOf(run)).toEqual([0, "pass"]);
  expect(run.stdout).toContain("Evaluating, because the changed files are not known");
});

const documented = workflowsInDocs
  .flatMap(({ workflow }) => Object.values(workflow.jobs).flatMap((job) => job.steps))
  .find((step) => step?.with?.paths).with.paths;

test.for([
  ["lib/system.md", "pass"],
  ["lib/README.md", "skipped"],
])("with paths as in the docs, a change to %s gives %s", async ([file, result]) => {
  await using suite = await startSuite({ folder: "shop/", files: { "shop/lib/a.py": "", "shared/prompts/a.txt": "" } });
  expect(await resultFor(suite, [`shop/${file}`], { "working-directory": "shop", paths: documented })).toBe(result);
});

test.for([
  ["lib/load.py", 'open(HERE / "system.md")', "pass"],
  ["app/agent.py", 'open(f"lib/{name}.md")', "pass"],
  ["lib/load.ts", 'globSync("*.md")', "pass"],
  ["lib/load.py", "# See README.md", "skipped"],
  ["web/docs.ts", 'globSync("*.md")', "skipped"],
])("an excluded lib/system.md, where %s has %s, gives %s", async ([file, code, result]) => {
  await using suite = await startSuite({ files: { ...FILES, [file]: code } });
  expect(await resultFor(suite, ["lib/system.md"], { paths: "lib/**\n!**/*.md" })).toBe(result);
});
