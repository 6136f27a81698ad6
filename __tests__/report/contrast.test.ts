import * as fc from "fast-check";
import { expect, test } from "vitest";
import { comparisonText } from "../../src/report/compare.ts";
import { contrast } from "../../src/report/difference/contrast.ts";
import { casesData } from "../../src/report/html/case-data.ts";
import { overview } from "../../src/report/html/overview.ts";
import { caseBlock } from "../../src/report/markdown/case.ts";
import { legible } from "../../src/report/markup.ts";
import { viewOf } from "../../src/report/view/view.ts";
import { renderMarkdown, textIn } from "./render.ts";
import { changeBetween } from "./runs.ts";

const seen = (text) =>
  legible(text)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize()
    .replace(/\s+/g, " ")
    .trim();

test("two texts that differ never look the same, however they are cut", async () => {
  const bits = fc.constantFrom(
    "a",
    "é",
    "e\u0301",
    "😀",
    "😁",
    " ",
    "\n",
    "\t",
    "\u00a0",
    "\u200b",
    "\0",
    "\x1b[31m",
    "\x1b[32m",
  );
  const text = fc.array(bits, { maxLength: 4 }).map((some) => some.join(""));
  const property = fc.property(fc.nat(60), text, text, text, fc.nat(60), (lead, shared, one, other, tail) => {
    fc.pre(one !== other);
    const [before, after] = [one, other].map((own) => "x".repeat(lead) + shared + own + "y".repeat(tail));
    const [was, now] = contrast(before, after, 40);
    expect(seen(was)).not.toBe(seen(now));
    expect([was.isWellFormed(), now.isWellFormed(), was.length < 120]).toEqual([true, true, true]);
  });
  await fc.assert(property, { seed: 21, numRuns: 1000 });
});

test("a difference that can be seen is left as it is, and a twin is named", () => {
  expect(contrast("OK", "好的", 40)).toEqual(["OK", "好的"]);
  expect(contrast("paypal.com", "p\u0430ypal.com", 40)).toEqual(["paypal.com", "p\u0430⟨U+0430⟩ypal.com"]);
});

const LONG = "All is well. ".repeat(1200);
const PAIRS = [
  ["late in a call", { args: { note: LONG, sum: 20 } }, { args: { note: LONG, sum: 2000 } }, /"sum":2000/],
  ["late in a reply", { text: `${LONG}Refunded.${LONG}` }, { text: `${LONG}Denied.${LONG}` }, /Denied/],
  ["in a link", { text: "[Pay](https://a.example)" }, { text: "[Pay](https://b.example)" }, /b\.example/],
  ["in a space", { text: "Code: A 1" }, { text: "Code: A\u00a01" }, /A⟨U\+00A0⟩1/],
  ["in a last newline", { text: "yes" }, { text: "yes\n" }, /yes↵/],
  ["in an invisible character", { args: { id: "A1" } }, { args: { id: "A\u200b1" } }, /A⟨U\+200B⟩1/],
];

test.each(PAIRS)(
  "a difference %s is in sight in the comment, at the top of the page and in compare",
  (_, was, now, shown) => {
    const evaluation = changeBetween([[was, now]]);
    const comment = caseBlock(evaluation, viewOf(evaluation).listed[0], { maxChars: 300 });
    expect(textIn(renderMarkdown(comment))).toMatch(shown);
    expect(textIn(overview(evaluation))).toMatch(shown);
    expect(comparisonText(evaluation.baseline.run, evaluation.run)).toMatch(shown);
  },
);

test("the page cuts a long text, but not where the sides part, even after an earlier difference", () => {
  const [was, now] = ["Refunded", "Denied"].map((word, at) => ({ text: `${10 ** at}${LONG}${word}${LONG}` }));
  const [{ base, change }] = casesData(changeBetween([[was, now]]));
  const [before, after] = [base, change].map(([{ turns }]) => turns.flat().at(-1)[2]);
  expect([before, after]).toEqual([expect.stringContaining("Refunded"), expect.stringContaining("Denied")]);
  expect(after.length).toBeLessThan(12_000);
});
