import { expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { ECHO_AGENT, echoProject } from "../support/echo-project.ts";
import { CONFIG } from "../support/project.ts";

const MIB = 2 ** 20;
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };

function check(files, flags = ["--dataset", "data"]) {
  const config = { metrics_to_run: ["latency_ms"], gate: { agent: ECHO_AGENT } };
  return spawnCommand(echoProject({ [CONFIG]: config, ...files }), ["check", ...flags], SMALL_HEAP);
}

const oneCase = (extra) => `[{"prompt": "a", "x": ${extra}}]`;
/** The file, with its list and its case, is this many levels deep. */
const nested = (levels) => oneCase("[".repeat(levels - 2) + "]".repeat(levels - 2));
const ofSize = (bytes) => oneCase(`"${"a".repeat(bytes - oneCase('""').length)}"`);
const brackets = (tens) => oneCase(`[${"[[[[[[[[[[a,a,a,a,a,a,a,a,a]]]]]]]]]],".repeat(tens)}a]`);
const aliases = (count, anchored = "a") => `- { prompt: a, x: [&a ${anchored}${", *a".repeat(count)}] }`;
const tripling = (form) =>
  `x0: &x0 { a: 1 }\n${Array.from({ length: 40 }, (_, at) => `x${at + 1}: &x${at + 1} ${form(`[*x${at}, *x${at}, *x${at}]`)}\n`).join("")}`;

test.for([
  ["size", () => ({ "data/a.json": ofSize(32 * MIB + 1) }), "limit of 32 MiB"],
  ["size of all files", () => ({ "data/a.json": ofSize(17 * MIB), "data/b.json": ofSize(17 * MIB) }), "32 MiB in all"],
  ["size of YAML", () => ({ "data/a.yaml": ofSize(4 * MIB + 1) }), "limit of 4 MiB"],
  ["size of the config", () => ({ [CONFIG]: "#".repeat(MIB + 1), "data/a.json": oneCase(1) }), "limit of 1 MiB"],
  ["cases", () => ({ "data/a.csv": `prompt\n${"a\n".repeat(100_001)}` }), "more cases than the limit of 100000"],
  ["values", () => ({ "data/a.json": oneCase(`[${"{},".repeat(10_000_000)}1]`) }), "limit of 2000000 values"],
  ["nesting in JSON", () => ({ "data/a.json": nested(101) }), "limit of 100 levels"],
  ["nesting in YAML", () => ({ "data/a.yaml": nested(101) }), "limit of 100 levels"],
  [
    "nesting in a cell",
    () => ({ "data/a.csv": `prompt,json_schema\na,${"[".repeat(9999)}${"]".repeat(9999)}` }),
    "100 levels",
  ],
  ["nesting that would overflow the stack", () => ({ "data/a.yaml": nested(100_000) }), "limit of 100 levels"],
  ["YAML tokens", () => ({ "data/a.yaml": oneCase(`[${"a,".repeat(1_000_000)}a]`) }), "limit of 1000000 YAML tokens"],
  ["YAML brackets", () => ({ "data/a.yaml": brackets(20_000) }), "limit of 200000 YAML list items and brackets"],
  ["aliases", () => ({ "data/a.yaml": aliases(10_000) }), "limit of 10000"],
  ["expansion of text", () => ({ "data/a.yaml": aliases(16, "a".repeat(MIB)) }), "16 MiB once expanded"],
  ["expansion of lists", () => ({ "data/a.yaml": tripling((list) => list) }), "16 MiB once expanded"],
  ["expansion of merges", () => ({ "data/a.yaml": tripling((list) => `{ <<: ${list} }`) }), "16 MiB once expanded"],
  ["an alias of itself", () => ({ "data/a.yaml": "&a [*a]" }), "the alias *a has no anchor"],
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
  ["size", "a.json", () => ofSize(32 * MIB), 1],
  ["cases", "a.json", () => JSON.stringify(Array.from({ length: 100_000 }, fullCase)), 100_000],
  ["values", "a.json", () => oneCase(`[${"[[[[[[[[[1]]]]]]]]],".repeat(199_990)}1]`), 1],
  ["nesting in JSON", "a.json", () => nested(100), 1],
  ["nesting in YAML", "a.yaml", () => nested(100), 1],
  ["size of YAML", "a.yaml", () => ofSize(4 * MIB), 1],
  ["YAML tokens", "a.yaml", () => "- prompt: a\n".repeat(100_000), 100_000],
  ["YAML brackets", "a.yaml", () => brackets(19_999), 1],
  [
    "keys of one YAML mapping",
    "a.yaml",
    () => `- prompt: a\n${Array.from({ length: 30_000 }, (_, at) => `  k${at}: 1\n`).join("")}`,
    1,
  ],
  ["aliases", "a.yaml", () => aliases(9999), 1],
  ["expansion", "a.yaml", () => aliases(14, "a".repeat(MIB)), 1],
])("just under the limit, in a 512 MiB heap: %s", async ([, name, content, count]) => {
  const run = await check({ [`data/${name}`]: content() });
  expect([run.code, run.output]).toEqual([0, expect.stringContaining(`OK: ${count} case`)]);
});
