import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readStoredJson } from "../../src/documents/stored-json.ts";
import { toJson } from "../../src/model/json.ts";
import { makeProject } from "../support/project.ts";

const fileWith = (content) => join(makeProject({ "a.json": content }), "a.json");

test("each item of a long list is seen once, whole and in order, wherever the chunks of the file end", async () => {
  const item = fc.record({ value: fc.jsonValue({ maxDepth: 3 }), length: fc.nat(40_000) });
  const property = fc.asyncProperty(fc.array(item, { maxLength: 30 }), fc.constantFrom(0, 2), async (drawn, indent) => {
    const items = drawn.map(({ value, length }) => ({
      value,
      id: 7300000000000000001n,
      inner: [{ text: 'é"語\\😀'.repeat(length / 6) }],
    }));
    const text = toJson({ before: 1, outer: [{ items }], after: { items } }, undefined, indent);
    const seen = [];
    const keep = (each, index) => seen.push(toJson([index, each]));
    const root = await readStoredJson(fileWith(text), [{ path: ["outer", 0, "items"], keep }]);
    expect(seen).toEqual(items.map((each, index) => toJson([index, each])));
    expect(root.outer[0].items).toEqual(items.map((_, index) => index + 1));
    expect(root.after.items.map(({ inner }) => inner)).toEqual(items.map(({ inner }) => inner));
  });
  await fc.assert(property, { seed: 20_270_102, numRuns: 60 });
});

test.each([
  ["a byte order mark", '\ufeff{"a": ["é"]}'],
  ["UTF-16", Buffer.from('\ufeff{"a": ["é"]}', "utf16le")],
  ["a comment and a trailing comma", '{"a": ["é",], // note\n}'],
])("a file with %s is read", async (_, content) => {
  expect(await readStoredJson(fileWith(content), [{ path: ["a"], keep: (text) => `${text}!` }])).toEqual({ a: ["é!"] });
});

test("a file that was cut short is refused, with its line", async () => {
  await expect(readStoredJson(fileWith('{"a": [\n1,\n{"b": 2'))).rejects.toThrow(/a\.json:3: this is not valid JSON/);
});
