import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startSuite } from "../action/suite.ts";
import { launchChromium } from "../report/chromium.ts";
import { DATASET } from "../support/project.ts";

const HOSTILE =
  '</script><img src="http://127.0.0.1:9/i.png" onerror="document.title=1"><script>document.title=2</script>';
const SCORE = `export function evaluate({ response }) {
  const isRude = response.parts[0].text.includes("Go away");
  return { score: isRude ? 2 : 5, explanation: isRude ? "It is rude." : "It is polite." };
}`;
const AGENT = `let asked = 0;
export default ({ prompt }) => {
  if (prompt === "Where is my order?") return { text: "On its way.", toolCalls: [{ name: "find_order", args: { id: 7 } }] };
  if (!process.env.BROKEN) return "Gladly.";
  if (prompt === "parking") return asked++ === 0 ? "Gladly, this once." : "Go away.";
  return prompt === "refund" ? ${JSON.stringify(`Go away. ${HOSTILE}`)} : "Gladly.";
};`;

const startScoredSuite = (files, gate?) =>
  startSuite({
    config: { custom_metrics: [{ name: "tone", custom_function_file: "tone.mjs" }], gate },
    files: { "tests/eval/tone.mjs": SCORE, ...files },
  });

let browser: Awaited<ReturnType<typeof launchChromium>>;
let report: string;

beforeAll(async () => {
  browser = await launchChromium();
  const eval_cases = [
    { eval_case_id: "order", prompt: "Hello", follow_ups: ["Where is my order?"] },
    { eval_case_id: "parking", prompt: "parking" },
    { eval_case_id: "refund", prompt: "refund" },
  ];
  const gate = { agent: { type: "module", path: "../../agent.mjs" }, trials: { min: 2, max: 2 } };
  await using suite = await startScoredSuite({ "agent.mjs": AGENT, [DATASET]: { eval_cases } }, gate);
  const { resultsFile } = await suite.run();
  report = (await suite.run({ env: "BROKEN=1", baseline: resultsFile })).outputs["report-file"];
});
afterAll(() => browser?.close());

/** Every test also fails if its page asks for anything, or logs an error. */
async function open(file = report, settings = {}) {
  const page = await browser.newPage(settings);
  const url = pathToFileURL(file).href;
  const trouble = [];
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const listed = (page) => page.locator("summary > b").allTextContents();

test("failures come first, and the worst is open with its reply as text beside the baseline's", async () => {
  const page = await open();
  expect(await page.locator("h1").textContent()).toBe("FAIL");
  expect(await listed(page)).toEqual(["case 2 (refund)", "case 1 (parking)", "case 0 (order)"]);
  expect(await page.locator(".badge").allTextContents()).toEqual(["broken", "unsteady", "passing"]);
  expect(await page.locator("[open] .scores").innerText()).toBe("tone 2.00\nIt is rude.");

  const sides = page.locator("[open] .sides .text");
  expect(await sides.allTextContents()).toEqual(["Gladly.", `Go away. ${HOSTILE}`]);
  const [before, after] = [await sides.first().boundingBox(), await sides.last().boundingBox()];
  expect(after.y).toBe(before.y);
  expect(after.x).toBeGreaterThan(before.x + before.width);
  expect([await page.title(), await page.locator("img").count()]).toEqual(["FAIL · Agent evaluation", 0]);
  expect(
    await page.getByRole("img", { name: "3 scores with a mean of 3.50, against a threshold of 4.00" }).count(),
  ).toBe(1);
});

test("search and filter narrow the list, alone and together", async () => {
  const page = await open();
  const [search, filter] = [page.getByLabel("Search cases"), page.getByLabel("Filter cases")];
  await search.fill("FIND_ORDER");
  expect(await listed(page)).toEqual(["case 0 (order)"]);
  await search.fill("rude");
  expect(await listed(page)).toEqual(["case 2 (refund)", "case 1 (parking)"]);
  await filter.selectOption("unsteady");
  expect(await listed(page)).toEqual(["case 1 (parking)"]);
  await search.fill("nothing says this");
  expect(await page.getByRole("status").textContent()).toBe("Showing 0 of 0 cases");
  await search.fill("");
  await filter.selectOption({ label: "worse (2)" });
  expect(await listed(page)).toEqual(["case 2 (refund)", "case 1 (parking)"]);
});

test("the keyboard alone finds a case, changes its trial and opens another", async () => {
  const page = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("/");
  await page.keyboard.type("parking");
  expect(await page.locator("button[aria-pressed=true]").textContent()).toBe("Trial 2: 2.00");
  await press("Tab", "Tab", "Tab", "Enter");
  expect(await page.locator("button[aria-pressed=true]").textContent()).toBe("Trial 1: 5.00");
  expect(await page.locator(".played .agent .text").textContent()).toBe("Gladly, this once.");

  await press("/", "ControlOrMeta+a", "Backspace", "Tab", "Tab", "Enter", "Tab", "Tab", "Enter");
  await expect
    .poll(() => page.locator("[open] .played .text").allTextContents())
    .toEqual(["Hello", "Gladly.", "Where is my order?", '{"id":7}', "On its way."]);
});

test("it follows the colour scheme, and fits a phone", async () => {
  const look = async (colorScheme) => {
    const page = await open(report, { colorScheme, viewport: { width: 360, height: 640 } });
    return page.evaluate(() => [getComputedStyle(document.body).backgroundColor, document.documentElement.scrollWidth]);
  };
  expect(await look("light")).toEqual(["rgb(255, 255, 255)", 360]);
  expect(await look("dark")).toEqual(["rgb(13, 17, 23)", 360]);
});

test("10,000 cases are listed a page at a time, and all are searched", async () => {
  const eval_cases = Array.from({ length: 10_000 }, (_, i) => ({
    prompt: `Question ${i}?`,
    responses: [{ response: { role: "model", parts: [{ text: i === 9000 ? "Go away." : "Gladly. ".repeat(60) }] } }],
  }));
  await using suite = await startScoredSuite({ "traces.json": { eval_cases } });
  const page = await open((await suite.run({ traces: "traces.json" })).outputs["report-file"]);
  expect((await listed(page)).slice(0, 2)).toEqual(["case 9000", "case 0"]);
  expect(await page.getByRole("status").textContent()).toBe("Showing 100 of 10000 cases");
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await listed(page)).toHaveLength(200);
  expect(await page.locator("summary:focus > b").textContent()).toBe("case 99");
  await page.getByLabel("Search cases").fill("question 9999?");
  expect(await listed(page)).toEqual(["case 9999"]);
  expect(await page.getByRole("button", { name: "Show more" }).isVisible()).toBe(false);
});
