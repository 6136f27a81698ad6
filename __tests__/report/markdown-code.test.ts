import { expect, test } from "vitest";
import { setupDifferences } from "../../src/report/difference/setup.ts";
import { commandBlock, diffBlock } from "../../src/report/markdown/code.ts";
import { renderMarkdown, textIn } from "./render.ts";

const linesIn = (block) => textIn(renderMarkdown(block)).split("\n");

function diffOf(before, after) {
  const [base, change] = [before, after].map((instruction) => ({ turns: [], agents: { shop: { instruction } } }));
  return diffBlock(setupDifferences(base, change)[0].edits);
}

test("the changed words of an instruction start their lines, in a block that GitHub colours", () => {
  const block = diffOf("Check, then refund the order. Be kind.", "Check, then say <b>sorry</b> twice. Be kind.");
  expect(block).toMatch(/^<pre lang="diff">/);
  expect(linesIn(block)).toEqual(["  Check, then", "- refund the order.", "+ say <b>sorry</b> twice.", "  Be kind."]);
});

test("a long edit fits the width, with or without spaces, and does not hide what replaces it", () => {
  const lines = linesIn(diffOf("refund ".repeat(900), "返金".repeat(900)));
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(new Set(lines.map((line) => line[0]))).toEqual(new Set(["-", "+"]));
  expect(linesIn(diffOf("Be kind.", "Be  kind."))).toEqual(["  Be", "+ ·", "  kind."]);
});

test("a long command is continued between its flags", () => {
  const parts = ["agent-eval-gate run", ...Array.from({ length: 12 }, (_, at) => `--case 'refund number ${at}'`)];
  const lines = linesIn(commandBlock(parts));
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(lines.join("\n").replaceAll(" \\\n  ", " ")).toBe(parts.join(" "));
});
