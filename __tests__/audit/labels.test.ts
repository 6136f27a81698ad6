import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agreementOf, readLabels, shareInterval } from "../../src/audit/labels.ts";
import { launchChromium } from "../report/chromium.ts";
import { geminiScores } from "../support/gemini.ts";
import { makeProject, writeFiles } from "../support/project.ts";
import { startShop } from "./shop.ts";

test("replies that are marked in the report survive a reload and a second tab, and give the judge's agreement and a better bar", async () => {
  await using shop = await startShop({ judge: ({ prompt }) => geminiScores(/sofa|piano/.test(prompt) ? 4 : 5) });
  await using browser = await launchChromium();
  const page = await (await browser.newContext()).newPage();
  const url = pathToFileURL(shop.first.resultsFile.replace(/json$/, "html")).href;
  const marks = [
    ["kettle", "Good"],
    ["lamp", "Good"],
    ["sofa", "Good"],
    ["sofa", "Bad"],
    ["mirror", "Bad"],
    ["mirror", "Bad"],
  ];
  // This tab was opened before the other marked anything.
  const other = await page.context().newPage();
  await other.goto(`${url}#case=piano`);
  for (const [id, verdict] of marks) {
    await page.goto(`${url}#case=${id}`);
    await page.reload();
    await page.getByRole("button", { name: verdict, exact: true }).click();
  }
  await other.getByRole("button", { name: "Bad", exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save labels (4)").click()]);
  await download.saveAs(join(shop.dir, "labels.json"));

  const judged = shop.gemini.calls.length;
  const run = await shop.audit("--labels", "labels.json");
  expect(
    run.stdout,
  ).toContain(`response_quality, with its bar of 4, agrees with 2 of 4 labels: 50%, with a 95% interval of 15% to 85%.
  sofa: marked bad, and scored 4. SOFA-sofa sofas cost 122 sofa-coins.
  piano: marked bad, and scored 4. PIANO-piano pianos cost 123 piano-coins.
A bar of 5 fits best, and agrees with 4 of 4.`);
  expect([run.code, shop.gemini.calls.length]).toEqual([0, judged]);
  const { metrics } = await shop.found("--labels", "labels.json", "--fail-under", "response_quality=5");
  expect(metrics[0]).toMatchObject({ agreed: 4, disagreements: [], best: { bar: 5 } });
});

test("a file that is not labels of this suite is refused", async () => {
  await using shop = await startShop();
  const label = { case: "lamp", reply: "Hi", label: "good", scores: { other: 1 } };
  writeFiles(shop.dir, {
    "a.json": "Hello",
    "b.json": { labels: [{ ...label, label: "fine" }] },
    "c.json": { labels: [label] },
  });
  for (const [file, message] of [
    ["a.json", "not a file of labels"],
    ["b.json", "labels[0].label"],
    ["c.json", "no label has a score"],
  ])
    expect(await shop.audit("--labels", file)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(new RegExp(`${file}: .*${RegExp.escape(message)}`)),
    });
});

const labelled = (name, label, tone, tags?) => ({ case: name, reply: "Hi", label, scores: { tone }, tags });

test("a file that is given twice counts once, and of two saves the last one holds", () => {
  const [a, b] = [labelled("a", "good", 5), labelled("b", "good", 5)];
  const dir = makeProject({ "1.json": { labels: [a, a, b] }, "2.json": { labels: [{ ...b, label: "bad" }] } });
  const read = (...names) => readLabels(names.map((name) => join(dir, name))).map(({ label }) => label);
  expect(read("1.json", "1.json")).toEqual(["good", "good", "good"]);
  expect(read("1.json", "2.json")).toEqual(["good", "good", "bad"]);
});

test("the bar of a tag holds for the replies of its cases, and for no others", () => {
  const labels = [labelled("a", "bad", 4, ["critical"]), labelled("b", "good", 4), labelled("c", "bad", 1)];
  const tags = { critical: { min_case: 5 } };
  const agreement = (bars) => agreementOf({ name: "tone", bars }, labels);
  expect(agreement({ threshold: 3, tags })).toMatchObject({ agreed: 3, disagreements: [], best: { bar: 3 } });
  expect(agreement({ tags })).toMatchObject({ labelled: 1, agreed: 1, disagreements: [], best: undefined });
});

test("the interval is Wilson's, and holds the share", async () => {
  expect(shareInterval(8, 10).map((end) => end.toFixed(4))).toEqual(["0.4902", "0.9433"]);
  await fc.assert(
    fc.property(fc.nat(500), fc.nat(500), (hits, others) => {
      const [low, high] = shareInterval(hits, hits + others + 1);
      const share = hits / (hits + others + 1);
      expect([low >= 0, low <= share + 1e-12, share < high, high <= 1]).toEqual([true, true, true, true]);
    }),
    { seed: 1 },
  );
});
