import { existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withCasesAdded } from "../../src/datasets/add-cases.ts";
import { readDatasets } from "../../src/datasets/dataset.ts";
import { InputError, Problems } from "../../src/model/problems.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { casesRead, echoProject, said } from "../support/echo-project.ts";
import { makeProject, writeFiles } from "../support/project.ts";

test("six commands at once lose nothing", async () => {
  // A long file keeps each command busy for long enough to overlap with the others.
  const old = Array.from({ length: 1000 }, (_, at) => ({ prompt: `Old ${at}`, reference: "a" }));
  const project = echoProject({ "data/a.json": old });
  const ids = [..."abcdef"];
  const add = (id) => spawnCommand(project, ["add", "--dataset", "data/a.json", "--id", id, "--prompt", id]);
  expect((await Promise.all(ids.map(add))).map(({ code }) => code)).toEqual(ids.map(() => 0));
  const added = (await casesRead(project, "--dataset", "data")).slice(old.length);
  expect(added.map(({ eval_case_id }) => eval_case_id).sort()).toEqual(ids);
  expect(readdirSync(join(project, "data"))).toEqual(["a.json"]);
});

test("a lock that a killed command left is named", async () => {
  const project = echoProject({ ".a.json.lock": "" });
  utimesSync(join(project, ".a.json.lock"), 0, 0);
  const run = await runCommand(project, ["add", "--dataset", "a.json", "--prompt", "Hi"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(".a.json.lock: this lock is over a minute old")]);
  expect(existsSync(join(project, "a.json"))).toBe(false);
});

test.for([
  ["a.csv", "prompt\na\n", "a\0b", "holds a NUL character"],
  ["a.csv", "prompt\na\n", "prompt", "would be taken for a header"],
  ["a.csv", "prompt\na\n", " b", "would not be read back as it is"],
])("%s stays as it was when a run would misread the addition: %#", async ([name, content, text, words]) => {
  const sessions = [{ events: [{ author: "user", content: said(text) }] }];
  const project = echoProject({ [name]: content, "in.json": sessions });
  const run = await runCommand(project, ["add", "--dataset", name, "--from", "in.json"]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(words)]);
  expect(readFileSync(join(project, name), "utf8")).toBe(content);
});

test("no file is made in a format that is not read", async () => {
  const project = echoProject();
  const run = await runCommand(project, ["add", "--dataset", "a.toml", "--prompt", "Hi"]);
  expect([run.code, existsSync(join(project, "a.toml"))]).toEqual([1, false]);
});

const AWKWARD = [..."a\"',;|\t\n\r #[{\0\ufeff\u2028\u0085é", "\ud83d", "prompt", "Question", "```", "007", "{{a}}"];
const text = fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 4 });

test.for([
  ["a.json", '[{"prompt": "Old"}]', true],
  ["a.jsonl", '{"prompt": "Old"}', true],
  ["a.yaml", "- prompt: Old\n", true],
  ["one.csv", "prompt\nOld\n", false],
  ["a.csv", "Question;follow_ups\r\nOld;\r\n", false],
  ["a.tsv", "prompt\tfollow_ups\nOld\t\n", false],
])("what is added to %s is read back the same, or refused", async ([name, content, holdsAnyText]) => {
  const folder = makeProject();
  const file = join(folder, name);
  let written = 0;
  const property = fc.asyncProperty(text, fc.option(text, { nil: undefined, freq: 2 }), async (first, second) => {
    writeFiles(folder, { [name]: content });
    const added = { prompt: said(first), ...(second && { follow_ups: [second] }) };
    const extended = await withCasesAdded(file, [added], {}).catch((error) => error);
    if (extended instanceof InputError) {
      if (holdsAnyText)
        expect(
          [first, second].some((one) => one?.trim() === ""),
          extended.message,
        ).toBe(true);
      return;
    }
    writeFiles(folder, { [name]: extended.contents });
    const problems = new Problems();
    const { cases } = await readDatasets([file], problems, {});
    expect(problems.errors).toEqual([]);
    expect(cases.map(({ fields }) => fields)).toMatchObject([{ prompt: said("Old") }, added]);
    written++;
  });
  await fc.assert(property, { seed: 2027, numRuns: 150 });
  expect(written).toBeGreaterThan(20);
});
