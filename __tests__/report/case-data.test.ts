import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alignSteps } from "../../src/report/html/browser/align.ts";
import { casesData } from "../../src/report/html/case-data.ts";
import { evaluationOf } from "./runs.ts";

/** The page's data for cases of one attempt, on two metrics. */
function listed(given) {
  const metrics = ["tone", "match"].map((name) => ({ name, bars: { threshold: 4 } }));
  const cases = given.map(({ scores, ...rest }) => ({ ...rest, now: [scores] }));
  return [...casesData(evaluationOf({ metrics, cases }))];
}

test("a skip is no error, and a quarantined case stands apart with its reason", () => {
  const [skip, good, bad] = ["skip", 5, 1];
  const cases = listed([
    { id: "half", scores: [good, skip] },
    { id: "whole", scores: [skip, skip] },
    { id: "down", scores: [bad, bad], quarantine: "The sandbox is down", tags: ["shipping"] },
    { id: "low", scores: [bad, good] },
  ]);
  expect(cases).toMatchObject([
    { id: "low", section: "missed" },
    { id: "down", section: "known", tags: ["shipping"], notes: [expect.stringContaining("The sandbox is down")] },
    { id: "half", statuses: ["passing", "skipped"], metrics: [{ mean: 5 }, { mean: "skipped" }] },
    { id: "whole", statuses: ["skipped"] },
  ]);
  expect(cases[1].statuses[0]).toBe("quarantined");
  expect(cases[2].change[0].scores[1]).toEqual(["skipped", "It has no reference"]);
});

test("putting two sides next to each other loses no step, and pairs only steps of one kind", async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("agent", "call"), fc.constantFrom("a", "b"), fc.constantFrom("1", "2")),
  );
  const property = fc.property(steps, steps, (base, change) => {
    const rows = alignSteps(base, change);
    const side = (at) => rows.map((row) => row[at]).filter(Boolean);
    expect([side(0).toSorted(), side(1)]).toEqual([base.toSorted(), change]);
    expect(rows.filter(([left, right]) => left && right && left[0] !== right[0])).toEqual([]);
  });
  await fc.assert(property, { seed: 16, numRuns: 500 });
});
