// What the change's agent writes as it runs is neither part of the change, nor data for the base.
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { tempDir, writeFiles } from "../support/project.ts";
import { makeRepository, scoringProject, statusesOf } from "../support/repository.ts";
import { protectWorkspace } from "../support/workspace.ts";

/** Builds its index from `scores.json` if there is none. */
const indexing = (index) => `import fs from "node:fs";
  import os from "node:os";
  import path from "node:path";
  const index = ${index};
  fs.mkdirSync(path.dirname(index), { recursive: true });
  if (!fs.existsSync(index)) fs.writeFileSync(index, fs.readFileSync("scores.json"));
  export default ({ prompt }) => String(JSON.parse(fs.readFileSync(index))[prompt] ?? 5);`;

function withIndexAt(index) {
  const dir = makeRepository(scoringProject({}, { ".gitignore": "artifacts\ndata\n", "agent.mjs": indexing(index) }));
  return protectWorkspace(writeFiles(dir, { "scores.json": { c3: 2 } }), "data");
}

test("the base has a temporary folder of its own", async () => {
  const dir = withIndexAt('path.join(os.tmpdir(), "index.json")');
  const [TMPDIR, TEMP] = Array(2).fill(tempDir());
  expect(statusesOf(await runCommand(dir, ["run"], { TMPDIR, TEMP }))).toEqual({ broken: ["c3"] });
});

test.each([
  ["run", '"data/index.json"'],
  ["generate", '"data/index.json"'],
  ["run", "process.env.INDEX"],
])("the base never gets an ignored index that an earlier %s built at %s", async (command, index) => {
  const dir = withIndexAt(index);
  const env = index.includes("INDEX") ? { INDEX: join(dir, "data/index.json") } : {};
  await runCommand(dir, [command], env);
  expect(statusesOf(await runCommand(dir, ["run"], env))).toEqual({ broken: ["c3"] });
});

test("it does get one that the user has filled since", async () => {
  const dir = withIndexAt('"data/index.json"');
  await runCommand(dir, ["run"]);
  const run = await runCommand(writeFiles(dir, { "data/index.json": { c4: 2 } }), ["run"]);
  expect([statusesOf(run), run.stderr]).toEqual([{ failing: ["c4"] }, expect.stringContaining("not in git: data")]);
});

test("a clean commit whose cases write to a tracked database is the same code, and the file is named", async () => {
  const agent = `import fs from "node:fs";
    export default ({ prompt }) => {
      if (prompt === "c0") for (const file of ["shop.db", "new.txt"]) fs.writeFileSync(file, "refunded");
      return prompt === "c11" && fs.readFileSync("shop.db", "utf8") === "refunded" ? "2" : "5";
    };`;
  const dir = makeRepository(scoringProject({}, { "agent.mjs": agent, "shop.db": "" }));
  const run = await runCommand(protectWorkspace(dir, "shop.db", "new.txt"), ["run", "--concurrency", "1"]);
  expect([run.code, statusesOf(run)]).toEqual([0, { failing: ["c11"] }]);
  expect(run.output).toContain("The base has the same code");
  expect(run.output).toContain("The run changed files that git tracks: shop.db.");
});
