// The previews' pull requests to a real ADK agent, as their reviewers read them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SHOP_SCENES } from "../../scripts/preview-shop.ts";

test("a drift says what drifted, and shows the history's reply", async () => {
  const { summary, output } = await SHOP_SCENES.drift();
  expect(summary).toContain("#### 3 cases no longer call `track_parcel`");
  expect(summary).toContain("- **Baseline's reply (scored 5.00):** Your parcel is in transit with DHL.");
  expect(output).toContain("What has drifted, on the base too:\n  3 cases no longer call `track_parcel`");
});

test("a flaky tool is named", async () => {
  const { summary } = await SHOP_SCENES.flaky();
  expect(summary).toContain("A typical failing attempt now gets an error from `track_parcel`.");
});

test("the page names the agent's model, and the commit that the summary names", async () => {
  const { summary, outputs } = await SHOP_SCENES.clean();
  const page = readFileSync(outputs["report-file"], "utf8");
  expect(page).toContain(`<dt>Commit</dt><dd>${/Commit (\w{7})/.exec(summary)[1]}</dd>`);
  expect(page).toContain("<dt>Agent</dt><dd>gemini-3.8-flash</dd>");
});
