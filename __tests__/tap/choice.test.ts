import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chooseTakes } from "../../src/tap/choice.ts";

const SEEDED = { seed: 23, numRuns: 500 };
const anyTakes = fc
  .array(fc.subarray([..."abcdefg"], { maxLength: 4 }), { minLength: 1, maxLength: 8 })
  .map((lists) => lists.map((tools, line) => ({ tools, line })));

const covered = (takes) => new Set(takes.flatMap(({ tools }) => tools)).size;
const subsetsOf = ([first, ...rest]) => (first ? subsetsOf(rest).flatMap((set) => [set, [first, ...set]]) : [[]]);

test("at most three recordings are kept, which call as many tools as any three do, and no fewer would", () => {
  const property = fc.property(anyTakes, (takes) => {
    const allowed = subsetsOf(takes).filter(({ length }) => length >= 1 && length <= 3);
    const most = Math.max(...allowed.map(covered));
    const chosen = chooseTakes(takes);

    expect(takes).toEqual(expect.arrayContaining(chosen));
    expect(covered(chosen)).toBe(most);
    expect(chosen).toHaveLength(
      Math.min(...allowed.filter((set) => covered(set) === most).map(({ length }) => length)),
    );
  });
  fc.assert(property, SEEDED);
});

test("of recordings that call the same tools, it is always the first", () => {
  const property = fc.property(anyTakes, (takes) => {
    const again = takes.map(({ tools, line }) => ({ tools, line: line + takes.length }));
    expect(chooseTakes([...takes, ...again])).toEqual(chooseTakes(takes));
  });
  fc.assert(property, SEEDED);
});

test("a case with no recording keeps none", () => {
  expect(chooseTakes([])).toEqual([]);
});
