import { stringify as stringifyCsv } from "csv-stringify/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify as stringifyYaml } from "yaml";
import { OptionReader, parseOptions, UsageError } from "../../src/config/options.ts";
import { readDatasets } from "../../src/datasets/dataset.ts";
import { appendCases, emptyDataset } from "../../src/datasets/formats/append.ts";
import { readAssertion } from "../../src/datasets/import/promptfoo-cells.ts";
import { parseJson } from "../../src/documents/document.ts";
import { parseYaml } from "../../src/documents/yaml.ts";
import { toCamel, toSnake } from "../../src/model/casing.ts";
import { fromJson, toJson } from "../../src/model/json.ts";
import { InputError, Problems } from "../../src/model/problems.ts";
import { answer, said } from "../support/echo-project.ts";

const SEEDED = { seed: 20_417, numRuns: 300 };
const AWKWARD = [
  ..."\"',;|\t\n #:-[]{}\\&*!%`é€😀\u2028\u0085",
  "a",
  "B",
  "007",
  "1.10",
  "null",
  "true",
  "prompt",
  "//",
  "---",
];
const noise = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 12 });
const text = noise.map((value) => value.trim()).filter(Boolean);
const json = fc.jsonValue({ maxDepth: 4 }).map((value) => fromJson(JSON.stringify(value).replaceAll("__proto__", "p")));
const cases = fc
  .array(fc.tuple(text, text), { minLength: 1, maxLength: 4 })
  .map((pairs) => pairs.map(([prompt, reference], at) => ({ eval_case_id: `c${at}`, prompt, reference })));
const clean = ({ prompt, reference, ...rest }) => ({ ...rest, prompt: said(prompt), reference: answer(reference) });

async function read(source, file) {
  const problems = new Problems();
  const found = await readDatasets([file], problems, {}, Buffer.from(source));
  problems.throwIfAny();
  return found.cases;
}
const dataOf = async (source, file) => (await read(source, file)).map(({ fields }) => fields);

const WRITERS = {
  "a.json": (items) => JSON.stringify({ eval_cases: items, note: "last" }, null, 4),
  "flat.json": (items) => JSON.stringify(items),
  "a.jsonl": (items) => items.map((item) => JSON.stringify(item)).join("\n"),
  "a.yaml": (items) => `${stringifyYaml({ eval_cases: items })}# the end\nnote: last\n`,
  "list.yaml": (items) => stringifyYaml(items),
  "flow.yaml": (items) =>
    stringifyYaml(
      { cases: items },
      { collectionStyle: "flow", defaultStringType: "QUOTE_DOUBLE", doubleQuotedAsJSON: true },
    ),
  "a.csv": (items) => stringifyCsv(items, { header: true }),
  "semicolons.csv": (items) => `Title\n\n${stringifyCsv(items, { header: true, delimiter: ";" }).trimEnd()}`,
  "a.tsv": (items) => stringifyCsv(items, { header: true, delimiter: "\t" }),
};
const FILES = Object.keys(WRITERS);

test("the JSON builder agrees with JSON.parse", async () => {
  const property = fc.property(json, fc.nat(4), (value, indent) => {
    expect(parseJson(toJson(value, undefined, indent), "a.json").value).toEqual(value);
  });
  await fc.assert(property, SEEDED);
});

test("a var's value goes into the prompt unchanged", async () => {
  const plain = text.filter((value) => !/\{[{%]/.test(value));
  const property = fc.asyncProperty(plain, plain, async (a, b) => {
    const [item] = await dataOf(toJson([{ vars: { a, b }, prompt: "<{{a}}|{{ b }}|{{a}}>" }]), "a.json");
    expect(item.prompt).toEqual(said(`<${a}|${b}|${a}>`));
  });
  await fc.assert(property, SEEDED);
});

test("the phrases of an assertion's cell read back, with either way to write a quote", () => {
  const property = fc.property(fc.array(text, { minLength: 1 }), fc.constantFrom('""', '\\"'), (phrases, quote) => {
    const written = phrases.map((phrase) => `"${phrase.replaceAll("\\", "\\\\").replaceAll('"', quote)}"`);
    expect(readAssertion(`contains-any: ${written.join(", ")}`, {}).value).toEqual(phrases);
  });
  fc.assert(property, SEEDED);
});

test("a __proto__ key changes no prototype", () => {
  for (const parse of [parseJson, parseYaml]) expect(parse('{"__proto__": {"x": 1}}', "a").value.x).toBeUndefined();
});

test.for(FILES)("%s reads back what was written, and each case's line holds its id", async (file) => {
  const property = fc.asyncProperty(cases, async (items) => {
    const source = WRITERS[file](items);
    expect(await dataOf(source, file)).toEqual(items.map(clean));
    for (const { line, id } of await read(source, file)) {
      const reach = /^(?:a\.json|flow\.yaml)$/.test(file) ? 1 : 0;
      expect(
        source
          .split("\n")
          .slice(line - 1, line + reach)
          .join(""),
      ).toContain(id);
    }
  });
  await fc.assert(property, SEEDED);
});

test.for(FILES)("appending to %s inserts one case and changes nothing else", async (file) => {
  const property = fc.asyncProperty(cases, text, text, fc.boolean(), async (items, prompt, reference, crlf) => {
    const before = WRITERS[file](items).replaceAll("\n", crlf ? "\r\n" : "\n");
    const added = clean({ eval_case_id: "new", prompt, reference });
    const after = appendCases(before, [added], file).longer;
    expect(await dataOf(after, file)).toEqual([...(await dataOf(before, file)), added]);
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    expect(after.endsWith(before.slice(same))).toBe(true);
  });
  await fc.assert(property, SEEDED);
});

test.for(["a.json", "a.jsonl", "a.yaml"])("a new %s keeps any state that is added to it", async (file) => {
  const property = fc.asyncProperty(json, noise, async (value, key) => {
    const added = { prompt: said("Hi"), session_state: { [key]: [value, key] } };
    expect(await dataOf(appendCases(emptyDataset(file), [added], file).longer, file)).toEqual([added]);
  });
  await fc.assert(property, SEEDED);
});

test.for(FILES)("a damaged %s is read or refused, and never crashes the reader", async (file) => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), noise), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(cases, edits, async (items, changes) => {
    let source = WRITERS[file](items);
    for (const [at, cut, put] of changes) {
      const offset = at % (source.length + 1);
      source = source.slice(0, offset) + put + source.slice(offset + cut);
    }
    try {
      expect((await read(source, file)).length).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.problems[0].file).toBe(file);
    }
  });
  await fc.assert(property, SEEDED);
});

test("a case with fields of any shape is read or refused", async () => {
  const key = fc.constantFrom(
    ...`prompt reference response responses parts text agent_data turns events content follow_ups function_response name
    expected_tool_calls rubric_groups rubrics user_scenario conversation eval_id user_content final_response data query
    intermediate_data tool_uses invocation_events session_input state id toString`.split(/\s+/),
  );
  const { fields } = fc.letrec((tie) => ({
    fields: fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("a", 1, null, true),
      tie("fields"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  const property = fc.asyncProperty(fields, async (item) => {
    const problems = new Problems();
    const found = await readDatasets(["a.test.json"], problems, {}, Buffer.from(JSON.stringify([item])));
    expect(found.cases.length + problems.errors.length).toBeGreaterThan(0);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

const optionsOf = (values) => parseOptions(new OptionReader((name) => values[name]));

test("fail-under and env read back what was written", async () => {
  const name = fc.stringMatching(/^[a-z][a-z0-9_]{0,8}$/);
  const bars = fc.array(
    fc.tuple(
      name,
      fc.integer({ min: -500, max: 500 }).map((n) => n / 100),
    ),
    { minLength: 1 },
  );
  const value = fc.stringMatching(/^[a-z][a-z=#:, ]{0,8}[a-z]$/);
  const property = fc.property(
    bars,
    fc.constantFrom(",", ", ", "\n", "\r\n"),
    name,
    value,
    (pairs, joiner, key, given) => {
      const options = optionsOf({
        "fail-under": pairs.map((pair) => pair.join("=")).join(joiner),
        env: `${key}=${given}`,
      });
      expect([options.failUnder, options.env]).toEqual([pairs, { [key]: given }]);
    },
  );
  await fc.assert(property, SEEDED);
});

test("any text in a numeric option gives a sound number or a usage error", async () => {
  const numeric = fc.string({ unit: fc.constantFrom(..."0123456789.-e/=x ,", "m=", "NaN"), maxLength: 5 });
  const property = fc.property(
    fc.constantFrom("fail-under", "qps", "concurrency", "max-trials", "shard"),
    numeric,
    (name, given) => {
      try {
        const {
          failUnder,
          qps = 1,
          concurrency = 1,
          maxTrials = 1,
          shard = { index: 1, count: 1 },
        } = optionsOf({ [name]: given });
        expect(failUnder.every(([, score]) => Number.isFinite(score))).toBe(true);
        expect([concurrency, maxTrials, shard.index].every((n) => Number.isInteger(n) && n >= 1)).toBe(true);
        expect(qps > 0 && shard.index <= shard.count).toBe(true);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
      }
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test("casing goes there and back, and leaves the user's values alone", async () => {
  const key = fc.stringMatching(/^x[a-z]{1,4}(_[a-z]{2,4}){0,2}$/);
  const property = fc.property(key, json, (name, own) => {
    const snake = { [name]: [{ function_call: { args: { ownKey: own } }, state_delta: { own_key: own } }] };
    const camel = toCamel(snake);
    expect(Object.values(camel)).toEqual([[{ functionCall: { args: { ownKey: own } }, stateDelta: { own_key: own } }]]);
    expect(toSnake(camel)).toEqual(snake);
  });
  await fc.assert(property, SEEDED);
});
