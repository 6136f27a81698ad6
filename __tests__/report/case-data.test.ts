import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alignSteps } from "../../src/report/html/browser/align.ts";
import { casesData } from "../../src/report/html/case-data.ts";
import { runCommand } from "../support/command.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { casesIn, evaluationOf } from "./runs.ts";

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

test("a mean is that of the results, which leaves out the attempts that a low score brought on", () => {
  const cases = [{ id: "a", now: [[2], [5], [5], [5]], counted: 1, past: [[5], [5], [5]] }];
  const [item] = casesData(evaluationOf({ metrics: [{ name: "tone", bars: { threshold: 4 } }], cases }));
  expect(item).toMatchObject({ metrics: [{ mean: 2, before: 5 }], notes: [expect.stringMatching(/^tone 2\.00, /)] });
});

test("a crash that was tried again is kept in the results, and is in the page of a merge too", async () => {
  const agent = `let asked = 0;
export default () => { if (asked++ === 0) throw new Error("The pool is empty"); return "Hello"; };`;
  const dir = makeProject({
    [CONFIG]: { gate: { agent: { path: "agent.mjs" } } },
    [DATASET]: [{ prompt: "Hi", contains: "Hello" }],
    "agent.mjs": agent,
  });
  const shard = await runCommand(dir, ["run", "--shard", "1/1"]);
  const { resultsFile } = await runCommand(dir, ["merge", shard.resultsFile]);
  const [item] = casesIn(readFileSync(resultsFile.replace(/json$/, "html"), "utf8"));
  expect(item.statuses).toEqual(["passing", "retried"]);
  expect(item.change[0].retried).toEqual([expect.stringContaining("The pool is empty")]);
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
