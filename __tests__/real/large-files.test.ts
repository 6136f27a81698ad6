// The limits that take seconds to reach, on files of their real size.
import { expect, test } from "vitest";
import { aliases, brackets, check, MIB, nested, ofSize, oneCase } from "../datasets/large-files.ts";
import { spawnCommand } from "../support/command.ts";
import { echoProject } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";

test.for([
  ["cases", () => ({ "data/a.csv": `prompt\n${"a\n".repeat(100_001)}` }), "more cases than the limit of 100000"],
  ["nesting that would overflow the stack", () => ({ "data/a.yaml": nested(100_000) }), "limit of 100 levels"],
  ["YAML tokens", () => ({ "data/a.yaml": oneCase(`[${"a,".repeat(1_000_000)}a]`) }), "limit of 1000000 YAML tokens"],
  ["YAML brackets", () => ({ "data/a.yaml": brackets(20_000) }), "limit of 200000 YAML list items and brackets"],
])("over the limit, in a 512 MiB heap: %s", async ([, files, message]) => {
  const run = await check(files());
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("traces larger than the heap are read", async () => {
  const traces = Array(150).fill(JSON.stringify({ prompt: "a", responses: ["b".repeat(MIB)] }));
  const dir = echoProject({ [CONFIG]: { metrics_to_run: ["fluency"] }, "t.json": `[${traces}]` });
  const run = await spawnCommand(dir, ["check", "--traces", "t.json"], { NODE_OPTIONS: "--max-old-space-size=96" });
  expect([run.code, run.output]).toEqual([0, expect.stringContaining("OK: 150 cases")]);
});

const fullCase = (_, at) => ({ id: `c${at}`, prompt: `€ ${"word ".repeat(50)}`, reference: "a", contains: ["a"] });

test.for([
  ["cases", "a.json", () => JSON.stringify(Array.from({ length: 100_000 }, fullCase)), 100_000],
  ["values", "a.json", () => oneCase(`[${"[[[[[[[[[1]]]]]]]]],".repeat(199_990)}1]`), 1],
  ["size of YAML", "a.yaml", () => ofSize(4 * MIB), 1],
  ["YAML tokens", "a.yaml", () => "- prompt: a\n".repeat(100_000), 100_000],
  ["YAML brackets", "a.yaml", () => brackets(19_999), 1],
  [
    "keys of one YAML mapping",
    "a.yaml",
    () => `- prompt: a\n${Array.from({ length: 30_000 }, (_, at) => `  note${at}: 1\n`).join("")}`,
    1,
  ],
  ["aliases", "a.yaml", () => aliases(9999), 1],
])("just under the limit, in a 512 MiB heap: %s", async ([, name, content, count]) => {
  const run = await check({ [`data/${name}`]: content() });
  expect([run.code, run.output]).toEqual([0, expect.stringContaining(`OK: ${count} case`)]);
});
