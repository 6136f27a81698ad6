// The limits that take seconds to reach are tested in real/large-files.test.ts.
import { expect, test } from "vitest";
import { CONFIG } from "../support/project.ts";
import { aliases, check, MIB, nested, ofSize, oneCase, tripling } from "./large-files.ts";

test.for([
  ["size", () => ({ "data/a.json": ofSize(32 * MIB + 1) }), "limit of 32 MiB"],
  ["size of all files", () => ({ "data/a.json": ofSize(17 * MIB), "data/b.json": ofSize(17 * MIB) }), "32 MiB in all"],
  ["size of YAML", () => ({ "data/a.yaml": ofSize(4 * MIB + 1) }), "limit of 4 MiB"],
  ["size of the config", () => ({ [CONFIG]: "#".repeat(MIB + 1), "data/a.json": oneCase(1) }), "limit of 1 MiB"],
  ["values", () => ({ "data/a.json": oneCase(`[${"{},".repeat(10_000_000)}1]`) }), "limit of 2000000 values"],
  ["nesting in JSON", () => ({ "data/a.json": nested(101) }), "limit of 100 levels"],
  ["nesting in YAML", () => ({ "data/a.yaml": nested(101) }), "limit of 100 levels"],
  [
    "nesting in a cell",
    () => ({ "data/a.csv": `prompt,json_schema\na,${"[".repeat(9999)}${"]".repeat(9999)}` }),
    "100 levels",
  ],
  ["aliases", () => ({ "data/a.yaml": aliases(10_000) }), "limit of 10000"],
  ["expansion of text", () => ({ "data/a.yaml": aliases(16, "a".repeat(MIB)) }), "16 MiB once expanded"],
  ["expansion of lists", () => ({ "data/a.yaml": tripling((list) => list) }), "16 MiB once expanded"],
  ["expansion of merges", () => ({ "data/a.yaml": tripling((list) => `{ <<: ${list} }`) }), "16 MiB once expanded"],
  ["an alias of itself", () => ({ "data/a.yaml": "&a [*a]" }), "the alias *a has no anchor"],
])("over the limit, in a 512 MiB heap: %s", async ([, files, message]) => {
  const run = await check(files());
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(message)]);
});

test.for([
  ["size", "a.json", () => ofSize(32 * MIB), 1],
  ["nesting in JSON", "a.json", () => nested(100), 1],
  ["nesting in YAML", "a.yaml", () => nested(100), 1],
  ["expansion", "a.yaml", () => aliases(14, "a".repeat(MIB)), 1],
])("just under the limit, in a 512 MiB heap: %s", async ([, name, content, count]) => {
  const run = await check({ [`data/${name}`]: content() });
  expect([run.code, run.output]).toEqual([0, expect.stringContaining(`OK: ${count} case`)]);
});
