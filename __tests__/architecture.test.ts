import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { filesUnder } from "./safety/files.ts";
import { REPO_ROOT } from "./support/project.ts";

/** A folder may import those in earlier rows, and never one in its own row or a later one. */
const LAYERS = [
  ["model"],
  ["gate", "runtime"],
  ["pacing", "documents", "workers"],
  ["datasets", "services"],
  ["results"],
  ["config", "report"],
  ["judges"],
  ["agents", "metrics"],
  ["tap"],
  ["attempts"],
  ["base"],
  ["engine"],
  ["audit"],
  ["action", "cli"],
];
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const sources = Object.entries(filesUnder(join(REPO_ROOT, "src"))).filter(([file]) => file.endsWith(".ts"));
const folderOf = (file) => file.split(sep)[0];
const foldersWith = (pattern) => [
  ...new Set(sources.filter(([, text]) => pattern.test(text)).map(([file]) => folderOf(file))),
];

test("imports run one way", () => {
  const wrong = sources.flatMap(([file, text]) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)]
      .map(([, target]) => folderOf(join(dirname(file), target)))
      .filter((folder) => folder !== folderOf(file) && !(rowOf(folder) >= 0 && rowOf(folder) < rowOf(folderOf(file))))
      .map((folder) => `${file} imports ${folder}/`),
  );
  expect(wrong).toEqual([]);
});

test("GitHub's toolkit stays in the Action, and agents-cli's shape with the files that have it", () => {
  expect(foldersWith(/"@actions\//)).toEqual(["action"]);
  expect(foldersWith(/\bEvalCase\b/)).toEqual(["cli", "datasets", "results"]);
});
