import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitSentences } from "../../src/metrics/claims.ts";
import { rougeL, rougeLSum } from "../../src/metrics/overlap.ts";
import { fillTemplate, variablesOf, withoutTagsOf } from "../../src/metrics/template.ts";
import { countMatched } from "../../src/metrics/trajectory.ts";

const holds = (property) => fc.assert(property, { seed: 20_270_102, numRuns: 1000 });
const textOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 200, size: "max" });

describe("templates", () => {
  const value = textOf("{", "}", "{a}", "$&", "x");
  const pieces = fc.array(fc.constantFrom("{a}", "{b_2}", " text ", '{"k": 1}', '{"k": {"n": 1}}'), { minLength: 1 });

  test("values go in as they are, and JSON comes out the same with single or doubled braces", async () => {
    await holds(
      fc.property(pieces, value, value, (parts, a, b) => {
        const values = { "{a}": a, "{b_2}": b };
        const expected = parts.map((part) => values[part] ?? part).join("");
        const doubled = parts.map((part) => (part in values ? part : part.replace(/[{}]/g, "$&$&")));
        for (const template of [parts.join(""), doubled.join("")]) {
          expect(fillTemplate(template, (name) => values[`{${name}}`])).toBe(expected);
          expect(variablesOf(template).map((name) => `{${name}}`)).toEqual(parts.filter((part) => part in values));
        }
      }),
    );
  });

  test("no value holds a tag of the template, and nothing else in it changes", async () => {
    await holds(
      fc.property(textOf("<", "/", " ", "reply", "Reply>", "b>"), (text) => {
        const inert = withoutTagsOf("<reply>{response}</reply>")(text);
        expect(inert).not.toMatch(/< *\/? *reply\b/i);
        expect(inert.replaceAll("&lt;", "<")).toBe(text);
      }),
    );
  });
});

describe("sentences", () => {
  test.each([
    ["It is 3.5 km. Go now!  Why?", ["It is 3.5 km.", "Go now!", "Why?"]],
    ["Use a map, e.g.  this one.", ["Use a map, e.g.  this one."]],
    ['She said "Go." He went.', ['She said "Go."', "He went."]],
    ["1. Pack\n2. Leave", ["1. Pack", "2. Leave"]],
    ["「晴れです。」本当！？はい。", ["「晴れです。」", "本当！？", "はい。"]],
    ["यह सच है। वह नहीं।", ["यह सच है।", "वह नहीं।"]],
    ["```\nrun\n```", ["```\nrun\n```"]],
    ["👍", ["👍"]],
  ])("%j", (text, sentences) => {
    expect(splitSentences(text)).toEqual(sentences);
  });

  test("none of the text is lost, and there are never more than the judge can label", async () => {
    await holds(
      fc.property(
        textOf("A", "b", "1", ".", "! ", " ", "\n", "。", "語\n", "😀"),
        fc.integer({ min: 1, max: 9 }),
        (piece, times) => {
          const text = piece.repeat(times);
          const sentences = splitSentences(text);
          expect(sentences.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
          expect(sentences.length).toBeLessThanOrEqual(60);
          expect(sentences).not.toContain("");
        },
      ),
    );
  });
});

describe("longest common subsequences", () => {
  const words = (maxLength: number) => fc.array(fc.constantFrom(..."abcde"), { maxLength, size: "max" });
  const f1 = (shared: number, a: string[], b: string[]) => (shared && (2 * shared) / (a.length + b.length)) || 0;

  /** The positions in `reference` of one of them, from the whole table. */
  function plainPositions(reply: string[], reference: string[]) {
    const table = Array.from({ length: reference.length + 1 }, () => Array(reply.length + 1).fill(0));
    for (const [i, wanted] of reference.entries()) {
      for (const [j, word] of reply.entries())
        table[i + 1][j + 1] = wanted === word ? table[i][j] + 1 : Math.max(table[i][j + 1], table[i + 1][j]);
    }
    const from = (i: number, j: number) => {
      if (i === 0 || j === 0) return [];
      if (reference[i - 1] === reply[j - 1]) return [...from(i - 1, j - 1), i - 1];
      return table[i][j - 1] > table[i - 1][j] ? from(i, j - 1) : from(i - 1, j);
    };
    return from(reference.length, reply.length);
  }

  test("ROUGE-L equals the plain table's", async () => {
    await holds(
      fc.property(words(150), words(150), (reply, reference) => {
        expect(rougeL(reply, reference)).toBe(f1(plainPositions(reply, reference).length, reply, reference));
      }),
    );
  });

  // Some words are common and some rare, since the two are looked up differently.
  const LETTERS = [..."aaaaaabbbbbbccccdefghijklm"];
  const anyLines = fc.array(fc.array(fc.constantFrom(...LETTERS), { maxLength: 5 }), { maxLength: 30, size: "max" });
  const word = fc.constantFrom(..."cdef");
  const row = fc.oneof(
    word.map((id) => ["a", id]),
    word.map((id) => [id, "a"]),
  );
  const lines = fc.oneof(anyLines, fc.array(row, { minLength: 1, maxLength: 3 }));

  test("ROUGE-Lsum equals that from comparing every pair of lines", async () => {
    await holds(
      fc.property(lines, lines, (reply, reference) => {
        const credited = reference.flatMap((line) =>
          [...new Set(reply.flatMap((given) => plainPositions(given, line)))].map((at) => line[at]),
        );
        const count = (list: string[], word: string) => list.filter((other) => other === word).length;
        const shared = [...new Set(LETTERS)].reduce(
          (sum, word) => sum + Math.min(count(credited, word), count(reply.flat(), word)),
          0,
        );
        expect(rougeLSum(reply, reference)).toBe(f1(shared, reply.flat(), reference.flat()));
      }),
    );
  });
});

test("as many calls are paired as trying every pairing finds", async () => {
  const accepted = fc.array(fc.subarray([..."abcde"], { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 6 });
  await holds(
    fc.property(accepted, fc.shuffledSubarray([..."aabcde"], { minLength: 4 }), (accepts, names) => {
      const matches = (wanted, call) => wanted.name.includes(call.name);
      const best = ([wanted, ...rest], calls) => {
        if (!wanted) return 0;
        const taking = calls.map((call, at) => (matches(wanted, call) ? 1 + best(rest, calls.toSpliced(at, 1)) : 0));
        return Math.max(best(rest, calls), ...taking);
      };
      const [expected, actual] = [accepts.map((some) => ({ name: some.join("") })), names.map((name) => ({ name }))];
      expect(countMatched(expected, actual, matches)).toBe(best(expected, actual));
    }),
  );
});

test("a call can change hands more than once", () => {
  const [expected, actual] = [["bd", "ac", "ab", "a"], [..."abcd"]].map((names) => names.map((name) => ({ name })));
  expect(countMatched(expected, actual, (wanted, call) => wanted.name.includes(call.name))).toBe(4);
});
