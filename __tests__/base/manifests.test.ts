// Which edits give the base packages of its own. real/base-packages.test.ts has the installs themselves.
import { join } from "node:path";
import { expect, test } from "vitest";
import { installsAlike } from "../../src/base/manifests.ts";
import { NODE } from "../../src/base/node-packages.ts";
import { PYTHON } from "../../src/base/python-manifests.ts";
import { makeProject } from "../support/project.ts";

function isAlike(ecosystem, filesAt) {
  const [base, change] = [1, 2].map((n) => {
    const root = makeProject(filesAt(n));
    return { root, files: Object.keys(filesAt(n)).map((name) => join(root, name)) };
  });
  const checkout = { root: base.root, repository: change, twinOf: (place) => place.replace(change.root, base.root) };
  return installsAlike(join(change.root, "shop"), ecosystem, {
    checkout,
    files: { base: base.files, change: change.files },
  });
}

test.each([
  [
    "a file two includes away",
    false,
    (n) => ({ "shop/requirements.txt": "-r../a.in # all", "a.in": "--constraint=b/c.pip", "b/c.pip": `x==${n}` }),
  ],
  ["a sibling project", false, (n) => ({ "shop/requirements.txt": "-e ../lib[all]", "lib/setup.py": `${n}` })],
  [
    "a path dependency",
    false,
    (n) => ({ "shop/pyproject.toml": 'tool.uv.sources.lib = { path = "../lib" }', "lib/setup.py": `${n}` }),
  ],
  [
    "a dynamic list",
    false,
    (n) => ({
      "shop/pyproject.toml": 'tool.setuptools.dynamic.dependencies.file = ["deps.in"]',
      "shop/deps.in": `x==${n}`,
    }),
  ],
  [
    "a workspace's member",
    false,
    (n) => ({ "shop/uv.lock": "", "shop/a/pyproject.toml": `project.dependencies = ["x==${n}"]` }),
  ],
  [
    "constraints that are added",
    false,
    (n) => ({ "shop/requirements.txt": "", ...(n === 2 && { "shop/constraints.txt": "" }) }),
  ],
  [
    "a linter's settings",
    true,
    (n) => ({ "shop/pyproject.toml": `project.version = "${n}"\ntool.ruff.line-length = ${n}` }),
  ],
  [
    "a project with its own lock",
    true,
    (n) => ({ "shop/uv.lock": "", "shop/a/uv.lock": `${n}`, "shop/a/setup.py": `${n}` }),
  ],
  [
    "code, beside files that include each other",
    true,
    (n) => ({ "shop/requirements.txt": "-r a.txt\n-e .", "shop/a.txt": "-r requirements.txt", "shop/a.py": `${n}` }),
  ],
])("in Python, after an edit to %s, the packages are alike: %s", (_, expected, filesAt) => {
  expect(isAlike(PYTHON, filesAt)).toBe(expected);
});

test.each([
  [
    "a workspace's member",
    false,
    (n) => ({ "shop/yarn.lock": "", "shop/a/package.json": { dependencies: { x: `${n}` } } }),
  ],
  [
    "a patch that is deleted",
    false,
    (n) => ({ "shop/yarn.lock": "", ...(n === 1 && { "shop/.yarn/patches/x.patch": "" }) }),
  ],
  [
    "a vendored package",
    false,
    (n) => ({ "shop/package.json": { dependencies: { x: "file:../x.tgz" } }, "x.tgz": `${n}` }),
  ],
  ["a script that an install runs", false, (n) => ({ "shop/package.json": { scripts: { postinstall: `${n}` } } })],
  ["another script", true, (n) => ({ "shop/package.json": { version: `${n}`, scripts: { lint: `${n}` } } })],
  [
    "a site with its own lock",
    true,
    (n) => ({ "shop/site/yarn.lock": "", "shop/site/package.json": { dependencies: { x: `${n}` } } }),
  ],
])("in Node, after an edit to %s, the packages are alike: %s", (_, expected, filesAt) => {
  expect(isAlike(NODE, filesAt)).toBe(expected);
});
