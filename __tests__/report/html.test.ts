import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startSuite, TONE } from "../action/suite.ts";
import { geminiScores } from "../support/gemini.ts";
import { DATASET } from "../support/project.ts";
import { tagsIn } from "./render.ts";
import { casesIn, runInSuite } from "./runs.ts";

// What needs a browser is in real/report-page.test.ts.
const pageOf = (run) => readFileSync(run.resultsFile.replace(/json$/, "html"), "utf8");

test("errors come first, then failures, and the plot counts the scores on each side of the threshold", async () => {
  await using suite = await startSuite();
  suite.replies.hours = "Go away.";
  suite.answer = (prompt) => (prompt === "parking" ? { status: 400 } : undefined);
  const page = readFileSync((await suite.run()).outputs["report-file"], "utf8");
  expect(casesIn(page).map(({ statuses, id }) => `${statuses[0]} ${id}`)).toEqual([
    "error parking",
    "failing hours",
    "passing refund",
  ]);
  const columns = [...page.matchAll(/<rect class="(\w+)".*?<title>(.*?)</g)].map((match) => match.slice(1).join(": "));
  expect(columns).toEqual(["good: 1 case near 5.00", "bad: 1 case near 2.00"]);
  expect(page).toContain(">threshold 4.00<");
});

test("no text from a case, a judge or a metric's name becomes an element", async () => {
  const pageWith = async (text) => {
    await using suite = await startSuite({
      config: { metrics_to_run: [text], custom_metrics: [{ ...TONE, name: text }], thresholds: { [text]: 4 } },
      files: { [DATASET]: { eval_cases: [{ eval_case_id: text, prompt: text, reference: text }] } },
    });
    suite.answer = () => text;
    suite.gemini.script = () => geminiScores(2, text);
    return pageOf(await runInSuite(suite));
  };
  const hostile = '"></script><!--<script><img src=x>';
  const page = await pageWith(hostile);
  expect(tagsIn(page)).toEqual(tagsIn(await pageWith("plain")));
  expect(casesIn(page)[0].change[0].scores).toEqual([[2, hostile]]);
});
