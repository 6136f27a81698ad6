import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shareInterval } from "../../src/audit/labels.ts";
import { launchChromium } from "../report/chromium.ts";
import { geminiScores } from "../support/gemini.ts";
import { writeFiles } from "../support/project.ts";
import { startShop } from "./shop.ts";

test("replies that are marked in the report survive a reload, and give the judge's agreement and a better bar", async () => {
  await using shop = await startShop({ judge: ({ prompt }) => geminiScores(/sofa|piano/.test(prompt) ? 4 : 5) });
  await using browser = await launchChromium();
  const page = await browser.newPage();
  const url = pathToFileURL(shop.first.resultsFile.replace(/json$/, "html")).href;
  const marks = [
    ["kettle", "Good"],
    ["lamp", "Good"],
    ["sofa", "Good"],
    ["sofa", "Bad"],
    ["piano", "Bad"],
    ["mirror", "Bad"],
    ["mirror", "Bad"],
  ];
  for (const [id, verdict] of marks) {
    await page.goto(`${url}#case=${id}`);
    await page.reload();
    await page.getByRole("button", { name: verdict, exact: true }).click();
  }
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

test("the interval is Wilson's, and holds the share", () => {
  expect(shareInterval(8, 10).map((end) => end.toFixed(4))).toEqual(["0.4902", "0.9433"]);
  fc.assert(
    fc.property(fc.nat(500), fc.nat(500), (hits, others) => {
      const [low, high] = shareInterval(hits, hits + others + 1);
      const share = hits / (hits + others + 1);
      expect([low >= 0, low <= share + 1e-12, share < high, high <= 1]).toEqual([true, true, true, true]);
    }),
    { seed: 1 },
  );
});
