import * as fc from "fast-check";
import { expect, test } from "vitest";
import { annotationsOf } from "../../src/report/annotations.ts";
import { caseNamed, linkNames } from "../../src/report/case-names.ts";
import { comparisonText } from "../../src/report/compare.ts";
import { consoleReport } from "../../src/report/console.ts";
import { casesData } from "../../src/report/html/case-data.ts";
import { overview } from "../../src/report/html/overview.ts";
import { junitReport } from "../../src/report/junit.ts";
import { markdownReport } from "../../src/report/markdown/summary.ts";
import { viewOf } from "../../src/report/view/view.ts";
import { LineFile } from "../../src/runtime/line-file.ts";
import { textIn } from "./render.ts";
import { evaluationOf, randomRuns } from "./runs.ts";

const summaryOf = (evaluation) => markdownReport(evaluation, { maxBytes: 1e6, maxCases: 200, maxChars: 1000 });

function junitOf(evaluation) {
  const open = () => expect.unreachable("So small a scratch file stays in memory.");
  return [...junitReport(evaluation, new LineFile({ open, isDurable: false, onFailure: open }))].join("");
}

/** How a reader tells the state from the words on one finding. */
const WORDS = {
  error: /^\w+ errored/,
  broken: /, broken/,
  unchecked: /, unchecked/,
  drift: /, drift/,
  dropped: /, worse than the baseline/,
  "already failing": /, already failing/,
  unsteady: /, unsteady/,
  failing: /^\w+ \d/,
};
const stateIn = (words) => Object.keys(WORDS).find((state) => WORDS[state].test(words));

/** The states that a section of the summary may hold, by its title. */
const TITLES = {
  "This change breaks": ["broken"],
  "with an error": ["error"],
  "to look at": ["failing", "dropped", "unsteady"],
  unchecked: ["unchecked"],
  "failing on the base too": ["drift", "lost"],
  "already failing": ["already failing"],
  unsteady: ["unsteady"],
  "with an accepted loss": ["accepted"],
  "This change fixes": ["fixed"],
  quarantined: ["quarantined"],
};

/** The titles of the sections that list the case, and the words on its first finding. */
function inSummary(summary, id) {
  const parts = summary.split(/^(?=### |<details)/m).filter((part) => /^(?:### |<details)/.test(part));
  const listing = new RegExp(`^(?:\\*\\*case \\d \\(${id}\\)\\*\\*|- case \\d \\(${id}\\): )`, "m");
  const own = parts.filter((part) => listing.test(part));
  const words = /\*\*((?:tone|facts) .*?)\*\*/.exec(own[0]?.split(listing)[1] ?? "")?.[1];
  return { titles: own.map((part) => Object.keys(TITLES).find((title) => part.split("\n")[0].includes(title))), words };
}

test("every report gives each case the same state", async () => {
  const seen = new Set();
  const property = fc.property(randomRuns, (given) => {
    const evaluation = evaluationOf(given);
    const [log, summary, xml] = [consoleReport(evaluation), summaryOf(evaluation), junitOf(evaluation)];
    const annotations = annotationsOf(evaluation, 9).map(({ message }) => message);
    const page = [...casesData(evaluation)];
    for (const { id, statuses } of page) {
      const [state] = statuses;
      seen.add(state);
      const { titles, words } = inSummary(summary, id);
      const logged = new RegExp(`^ {2}case \\d \\(${id}\\): (.*)`, "m").exec(log)?.[1];
      for (const title of titles) expect(TITLES[title], summary).toContain(state);
      if (!logged) {
        expect(["quarantined", "fixed", "unsteady", "skipped", "passing", "scored"]).toContain(state);
        continue;
      }
      const element = new RegExp(`classname="${logged.split(" ")[0]}" name="case \\d \\(${id}\\)".*?><.*?>(.*)`);
      const annotation = annotations.find((message) => message.includes(`(${id})`))?.split("): ")[1];
      const said = [logged, words, textIn(element.exec(xml)[1]), annotation ?? logged].map(stateIn);
      // An accepted loss is still said to be broken, or whatever else it is.
      expect([titles.length, said]).toEqual([1, Array(4).fill(state === "accepted" ? statuses[1] : state)]);
    }
    const counts = /^On the evidence: (.*)/m.exec(log)?.[1];
    for (const [state, words] of Object.entries({
      error: "with an error",
      fixed: "fixed",
      "already failing": "already",
    })) {
      const counted = Number(new RegExp(`(\\d) ${words}`).exec(counts)?.[1] ?? 0);
      const named = page.filter(({ statuses }) => statuses[statuses[0] === "accepted" ? 1 : 0] === state);
      if (counts) expect(counted, counts).toBe(named.length);
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 150 });
  expect([...seen]).toEqual(expect.arrayContaining([...Object.keys(WORDS), "accepted", "fixed", "quarantined"]));
});

const thrice = (...scores) => Array(3).fill(scores);

test("under a missed max_drop, a case that failed before too is already failing, unless it fell further", () => {
  const evaluation = evaluationOf({
    metrics: [{ name: "tone", bars: { threshold: 4, max_drop: 0 } }],
    cases: [
      { id: "old", past: thrice(2), now: thrice(2) },
      { id: "worse", past: thrice(3), now: thrice(2) },
      { id: "lower", past: thrice(5), now: thrice(4) },
    ],
  });
  const summary = summaryOf(evaluation);
  const states = [...casesData(evaluation)].map(({ id, statuses }) => `${id} ${statuses[0]}`);
  expect(states).toEqual(["worse dropped", "lower dropped", "old already failing"]);
  expect(["old", "worse"].map((id) => inSummary(summary, id).titles)).toEqual([["already failing"], ["to look at"]]);
  expect(summary).toContain("On the evidence: 2 worse than the baseline, 1 already failing.");
});

test.for([
  ["from 100 to 900 under max_drop", { max_drop: 50 }, 900, "3 worse, 0 better"],
  ["from 100 to 10 under max_drop", { max_drop: 50 }, 10, "0 worse, 3 better"],
  ["less than max_drop allows", { max_drop: 50 }, 120, "0 worse, 0 better"],
  ["with no max_drop", { max_mean: 1000 }, 900, "0 worse, 0 better"],
])("tokens that move %s are counted so", ([, bars, tokens, counts]) => {
  const evaluation = evaluationOf({
    metrics: [{ name: "total_tokens", lower_is_better: true, is_measurement: true, bars }],
    cases: ["a", "b", "c"].map((id) => ({ id, past: thrice(100), now: thrice(tokens) })),
  });
  expect(consoleReport(evaluation)).toContain(`Cases: ${counts}`);
  const compared = comparisonText(evaluation.baseline.run, evaluation.run);
  expect(compared.includes("Worse on total_tokens (3)")).toBe(counts.startsWith("3"));
});

test("a case that a missed max_drop names is worse, even if its history has been as low", () => {
  const cases = ["a", "b", "c", "d"].map((id) => ({
    id,
    past: [[5]],
    history: [[5, 5, 5, 5, 5, 5, 5, 1]],
    now: thrice(1),
  }));
  const log = consoleReport(evaluationOf({ metrics: [{ name: "tone", bars: { max_drop: 0 } }], cases }));
  expect(log).toMatch(/Cases: 4 worse.*RESULT: FAIL/s);
});

test("a name is an id before it is a number, and every case has a link of its own", async () => {
  expect(["1", "3", "0", "01", "x"].map((name) => caseNamed(name, ["1", "2", "3"]))).toEqual([0, 2, 0, 1, undefined]);
  const property = fc.property(fc.array(fc.constantFrom("0", "1", "2", "01", "002", "a", undefined)), (ids) => {
    expect(ids.map((_, index) => caseNamed(linkNames(ids)(index), ids))).toEqual([...ids.keys()]);
  });
  await fc.assert(property, { seed: 20, numRuns: 300 });
});

test("neither the command nor a link names a case by a number that is another's name", () => {
  const [broken, fine] = [1, 5].map((score) => ({ past: thrice(5), now: thrice(score) }));
  const evaluation = evaluationOf({
    metrics: [{ name: "tone", bars: { threshold: 4 } }],
    cases: [
      ...["a", "b", "c"].map((prompt) => ({ prompt, ...broken })),
      ...[{ id: "0" }, { id: " 1 " }, { prompt: "2" }].map((name) => ({ ...name, ...fine })),
    ],
  });
  expect(viewOf(evaluation).rerun.parts.slice(1)).toEqual(["--case 00", "--case 01", "--case 02"]);
  expect(overview(evaluation).match(/#case=\w+/g)).toEqual(["#case=00", "#case=1", "#case=2"]);
});

test("the view reads no case of a run that has nothing to show", () => {
  const evaluation = evaluationOf({
    metrics: [{ name: "tone", bars: { threshold: 4 } }],
    cases: [{ id: "a", now: [[5]] }],
  });
  evaluation.run.read = () => expect.unreachable("A transcript was read.");
  expect(summaryOf(evaluation)).toContain("PASS");
  expect(viewOf(evaluation)).toBe(viewOf(evaluation));
});
