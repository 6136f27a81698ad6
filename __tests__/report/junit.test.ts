import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { startSuite } from "../action/suite.ts";
import { geminiScores } from "../support/gemini.ts";
import { DATASET } from "../support/project.ts";
import { runInSuite } from "./runs.ts";

const PARSE = `
import json, sys, xml.etree.ElementTree as xml
tree = lambda node: {"tag": node.tag, **node.attrib, "text": node.text, "children": [tree(child) for child in node]}
print(json.dumps(tree(xml.parse(sys.argv[1]).getroot())))`;

/** Python's parser is strict, as those of CI servers are. */
const parsed = (run) =>
  JSON.parse(execFileSync("python3", ["-c", PARSE, run.resultsFile.replace(/json$/, "xml")]).toString());
const outcomes = (suite) => suite.children.map(({ children }) => children[0]?.tag);

test("there is a test for the verdict and for each case, with counts that add up", async () => {
  await using suite = await startSuite();
  suite.replies.refund = "Go away.";
  suite.answer = (prompt) => (prompt === "hours" ? { status: 400, body: "No such tool" } : undefined);
  const run = await suite.run();
  expect(run.outputs["junit-file"]).toBe(run.resultsFile.replace(/json$/, "xml"));
  const root = parsed(run);
  expect(root).toMatchObject({ tag: "testsuites", tests: "4", failures: "1", errors: "2" });
  const [gate, tone] = root.children;
  expect([outcomes(gate), outcomes(tone)]).toEqual([["error"], ["failure", "error", undefined]]);
  expect(tone.children[0]).toMatchObject({ classname: "tone", name: "case 0 (refund)", file: DATASET, line: "3" });
  expect(tone.children[0].children[0].text).toBe("tone 2.00: It is rude.\nPrompt: refund\nReply: Go away.");
  expect(tone.children[1].children[0].text).toContain("No such tool");
});

test("a low case is no failure when the gate passes, and a run with no bar is skipped", async () => {
  await using suite = await startSuite({ config: { thresholds: undefined } });
  suite.replies.refund = "Go away.";
  const passed = parsed(await runInSuite(suite, "--fail-under", "tone=4"));
  expect(passed).toMatchObject({ failures: "0", errors: "0", skipped: "0" });
  expect(outcomes(passed.children[1])).toEqual(["system-out", undefined, undefined]);
  expect(parsed(await runInSuite(suite))).toMatchObject({ failures: "0", skipped: "1" });
});

test("a case that is in quarantine, or that a metric skips, is skipped", async () => {
  const cases = [
    { prompt: "refund", quarantine: "Flaky" },
    { prompt: "hours", skip_metrics: ["tone"] },
    { prompt: "other" },
  ];
  await using suite = await startSuite({ files: { [DATASET]: { eval_cases: cases } } });
  suite.answer = () => "Go away.";
  const root = parsed(await runInSuite(suite));
  expect(outcomes(root.children[1])).toEqual(["skipped", "skipped", "failure"]);
  expect(root.children[1]).toMatchObject({ failures: "1", skipped: "2" });
});

test("markup, control characters and broken surrogates leave the XML well formed", async () => {
  const markup = `"'><![CDATA[ ]]></failure>&amp; &bad; 語😀`;
  const text = `${markup}\0\b\ud800\uffff`;
  await using suite = await startSuite({
    files: { [DATASET]: { eval_cases: [{ eval_case_id: text, prompt: text }] } },
  });
  suite.answer = () => text;
  suite.gemini.script = () => geminiScores(2, text);
  const [only] = parsed(await runInSuite(suite)).children[1].children;
  const shown = `${markup}${"\ufffd".repeat(4)}`;
  expect(only.name).toBe(`case 0 (${shown})`);
  expect(only.children[0].text).toBe(`tone 2.00: ${shown}\nPrompt: ${shown}\nReply: ${shown}`);
});

test("an agent's error is an error for each metric, and is quoted once, without its colours", async () => {
  await using suite = await startSuite();
  suite.answer = (prompt) => (prompt === "hours" ? { status: 400, body: "\x1b[31mNo such tool\x1b[0m" } : undefined);
  const run = await suite.run({ metrics: "tone,latency_ms" });
  const [first, second] = parsed(run)
    .children.slice(1)
    .map(({ children }) => children[1].children[0]);
  expect(first.text).toContain(": No such tool\n");
  expect(second).toMatchObject({ tag: "error", text: "The same error as under tone." });
  expect(run.summary.match(/No such tool/g)).toHaveLength(1);
});
