import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { htmlReport } from "../../src/report/html/page.ts";
import { startSuite } from "../action/suite.ts";
import { launchChromium } from "../report/chromium.ts";
import { changeBetween, evaluationOf } from "../report/runs.ts";
import { DATASET, tempDir } from "../support/project.ts";
import { serve } from "../support/server.ts";

const HOSTILE =
  '</script><img src="http://127.0.0.1:9/i.png" onerror="document.title=1"><script>document.title=2</script>';
const MARKDOWN = [
  "Go away. **Now**, please.",
  "- one\n- two",
  "```js\nlet a = 1;\n```",
  "| Size | Stock |\n| - | - |\n| 42 | 3 |",
  "![a pixel](http://127.0.0.1:9/p.png) [run](javascript:document.title=3) [file](secret.txt) [help](https://example.com/help)",
  HOSTILE,
].join("\n\n");
const HEBREW = "PayPal יחזיר את הכסף בתוך חמישה ימים";

const TONE = `export function evaluate({ response, agent_data }) {
  const isRude = response.parts[0].text.includes("Go away") || JSON.stringify(agent_data ?? {}).includes(":2000");
  return { score: isRude ? 2 : 5, explanation: isRude ? "It is rude." : "It is polite." };
}`;
const AGENT = `let asked = 0;
const call = (name, args) => ({ name, args });
export default ({ prompt }) => {
  const isBroken = Boolean(process.env.BROKEN);
  if (prompt.startsWith("Refund")) {
    const toolCalls = isBroken ? [call("refund", { amount: 2000 })] : [call("check_policy", {}), call("refund", { amount: 20 })];
    return { text: "Refunded.", toolCalls };
  }
  const text = {
    order: '{"id":12345678901234567890,"items":["boots"]}',
    hebrew: ${JSON.stringify(HEBREW)},
    gift: "Go away, we have no\\ngift wrap.",
    markdown: isBroken && ${JSON.stringify(MARKDOWN)},
    parking: isBroken && prompt === "parking" && (asked++ === 0 ? "Gladly, this once." : "Go away."),
  }[prompt];
  return { text: text || "Gladly.", toolCalls: [] };
};`;
const CASES = [
  ...["order", "hebrew", "gift", "parking", "markdown"].map((prompt) => ({ eval_case_id: prompt, prompt })),
  { eval_case_id: "ticket-425", prompt: "Refund it", tags: ["billing"] },
  { eval_case_id: "ticket-42", prompt: "Hello", follow_ups: ["Refund my boots"], tags: ["billing", "critical"] },
];

const startScoredSuite = (files, gate?) =>
  startSuite({
    config: {
      metrics_to_run: ["quality", "tone"],
      custom_metrics: ["quality", "tone"].map((name) => ({ name, custom_function_file: `${name}.mjs` })),
      gate,
    },
    files: { "tests/eval/tone.mjs": TONE, "tests/eval/quality.mjs": "export const evaluate = () => 3;", ...files },
  });
const fileUrl = (run) => pathToFileURL(run.outputs["report-file"]).href;

let browser: Awaited<ReturnType<typeof launchChromium>>;
let report: string;

beforeAll(async () => {
  browser = await launchChromium();
  const gate = { agent: { type: "module", path: "../../agent.mjs" }, trials: { min: 2, max: 2 } };
  await using suite = await startScoredSuite({ "agent.mjs": AGENT, [DATASET]: { eval_cases: CASES } }, gate);
  const { resultsFile } = await suite.run();
  report = fileUrl(await suite.run({ name: "Shop", env: "BROKEN=1", baseline: resultsFile }));
});
afterAll(() => browser?.close());

/** Every test also fails if its page asks for anything, or logs an error. */
async function open(url = report, settings = {}) {
  const page = await browser.newPage(settings);
  page.setDefaultTimeout(10_000);
  const trouble = [];
  page.on("request", (request) => request.url().split("#")[0] !== url.split("#")[0] && trouble.push(request.url()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}

function openReportOf(evaluation) {
  const file = join(tempDir(), "report.html");
  writeFileSync(file, [...htmlReport(evaluation)].join(""));
  return open(pathToFileURL(file).href);
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const listed = (page) => texts(page, ".name");
const opened = (page) => texts(page, "[open] .name");
const hashOf = (page) => new URL(page.url()).hash;

test("the top names the run and says what differs, and broken cases stand out from those that were low already", async () => {
  const page = await open();
  expect([await page.title(), await page.locator("h1").textContent()]).toEqual(["FAIL · Shop", "FAIL, worse overall"]);
  expect((await texts(page, ".facts div")).join("; ")).toMatch(/^SuiteShop; Commit\w{7}; Date[\d-]{10} \d\d:\d\d UTC$/);
  expect(await texts(page, ".differences li > b")).toEqual([
    "2 cases no longer call check_policy",
    "1 case gives another reply",
  ]);
  expect(await listed(page)).toEqual(["markdown", "ticket-425", "ticket-42", "parking", "gift", "order", "hebrew"]);
  const isFilled = (badges) => badges.map((badge) => getComputedStyle(badge).backgroundColor !== "rgba(0, 0, 0, 0)");
  expect(await page.locator(".in-broken .badge").evaluateAll(isFilled)).toEqual([true, true, true]);
  expect(await texts(page, ".in-known .badge")).toEqual(["already failing"]);
  expect(await page.locator(".in-known .badge").evaluateAll(isFilled)).toEqual([false]);

  const row = page.locator(".case", { hasText: "ticket-425" });
  expect(await texts(row, ".mean")).toEqual(["quality 3.00 (±0)", "tone 2.00 (-3.00)"]);
  expect(await row.getByRole("img", { name: "tone before: 5.00, 5.00; now: 2.00, 2.00" }).isVisible()).toBe(true);
  await page.getByText("How the scores are spread").click();
  expect(await page.getByRole("img", { name: /^7 scores .* against a threshold of 4.00/ }).count()).toBe(1);
});

test("with the same reply, both sides' calls are shown turn by turn, and their differences are marked", async () => {
  const page = await open();
  await page.getByRole("link", { name: "ticket-42", exact: true }).click();
  await expect.poll(() => opened(page)).toEqual(["ticket-42"]);
  expect(await texts(page, ".difference")).toEqual([
    "A typical failing attempt no longer calls check_policy in turn 2.",
  ]);
  expect(await texts(page, ".turn h4")).toEqual(["Turn 1", "Turn 2"]);
  expect(await texts(page, ".differs .who, .differs .gap")).toEqual([
    "calls check_policy",
    "no such call",
    "calls refund",
    "calls refund",
  ]);
  expect(await texts(page, ".differs :is(del, ins)")).toEqual(["20", "2000"]);
  expect(await page.locator(".differs .json").last().innerText()).toBe('{\n  "amount": 2000\n}');
  expect(await texts(page, ".same .text")).toEqual(["Gladly.", "Gladly.", "Refunded.", "Refunded."]);
  const [before, after] = await Promise.all([0, 1].map((at) => page.locator(".same .text").nth(at).boundingBox()));
  expect(after.y).toBe(before.y);
  expect(after.x).toBeGreaterThan(before.x + before.width);
});

test("a reply is Markdown, with no raw HTML, remote image or script, and can be read as plain text", async () => {
  const page = await open();
  const reply = page.locator('.agent[data-side="change"] .text');
  expect(await texts(reply, "strong, li, pre, td")).toEqual(["Now", "one", "two", "let a = 1;\n", " 42 ", " 3 "]);
  expect(await reply.innerText()).toContain(HOSTILE);
  expect(await reply.innerText()).toContain("![a pixel](http://127.0.0.1:9/p.png)");
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
  expect(await reply.locator("a").evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    "https://example.com/help",
  ]);
  await page.getByLabel("Plain text").check();
  expect(await reply.textContent()).toBe(MARKDOWN);
  expect(await page.title()).toBe("FAIL · Shop");
});

test("JSON is indented with its integers exact, and Hebrew runs from the right even after a Latin word", async () => {
  const page = await open(`${report}#case=order`);
  expect(await page.locator(".json").last().innerText()).toBe(
    '{\n  "id": 12345678901234567890,\n  "items": [\n    "boots"\n  ]\n}',
  );
  await page.goto(`${report}#case=hebrew`);
  const [first, last] = await page
    .getByText(HEBREW)
    .last()
    .evaluate(({ firstChild: text }) =>
      [0, text.length - 1].map((at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      }),
    );
  expect(first).toBeGreaterThan(last);
});

test("search finds the exact id first, words that are apart, and a phrase across a line break", async () => {
  const page = await open();
  const found = async (query) => {
    await page.getByLabel("Search cases").fill(query);
    return listed(page);
  };
  expect(await found("ticket-42")).toEqual(["ticket-42", "ticket-425"]);
  expect(await found("boots CHECK_POLICY")).toEqual(["ticket-42"]);
  expect(await found('"no gift wrap"')).toEqual(["gift"]);
  expect(await found('"wrap gift"')).toEqual([]);
  expect(await page.getByRole("status").textContent()).toBe("Showing 0 of 0 cases.");
});

test("filters by status, tag and metric narrow the list, alone and together", async () => {
  const page = await open();
  await page.getByLabel("Filter by metric").selectOption("tone");
  expect(await listed(page)).toEqual(["markdown", "ticket-425", "ticket-42", "parking", "gift"]);
  await page.getByLabel("Filter by status").selectOption({ label: "broken (3)" });
  await page.getByLabel("Filter by tag").selectOption("billing");
  expect(await listed(page)).toEqual(["ticket-425", "ticket-42"]);
  await page.reload();
  expect([await listed(page), await page.getByLabel("Filter by tag").inputValue()]).toEqual([
    ["ticket-425", "ticket-42"],
    "billing",
  ]);
});

test.each(["a file", "a server"])(
  "from %s, a search, a case and its attempts survive reload and Back",
  async (from) => {
    await using server = await serve(() => ({
      body: readFileSync(new URL(report), "utf8"),
      headers: { "content-type": "text/html" },
    }));
    const page = await open(from === "a file" ? report : `${server.url}/report.html`);
    await page.getByLabel("Search cases").pressSequentially("go away");
    const row = page.locator(".case", { hasText: "parking" });
    await row.locator(".name").click();
    await row.getByRole("group", { name: "This change" }).getByRole("button", { name: "Attempt 1" }).click();
    await row.getByRole("group", { name: "Base" }).getByRole("button", { name: "History 2" }).click();
    expect(hashOf(page)).toBe("#q=go+away&case=3&base=2&change=1");

    await page.reload();
    expect(await opened(page)).toEqual(["parking"]);
    expect(await texts(page, "[aria-pressed=true]")).toEqual(["History 2: tone 5.00", "Attempt 1: tone 5.00"]);
    await page.goBack();
    await expect.poll(() => opened(page)).toEqual(["markdown"]);
    expect(await page.getByLabel("Search cases").inputValue()).toBe("go away");
    await page.goBack();
    await expect.poll(() => listed(page)).toHaveLength(CASES.length);
    await page.goForward();
    await expect.poll(() => listed(page)).toEqual(["markdown", "parking", "gift"]);
  },
);

test("an address that names nothing says so, and one with a wrong attempt opens the typical one", async () => {
  const page = await open(`${report}#case=gone&status=%E0`);
  expect(await page.getByRole("status").textContent()).toContain("This report has no case gone.");
  await page.goto(`${report}#case=parking&change=99&tag=billing`);
  await expect.poll(() => texts(page, "[aria-pressed=true]")).toContain("Attempt 2: tone 2.00");
});

test("a number in the address means the case of that id, and a click links to the case that was clicked", async () => {
  const eval_cases = [{ id: "2", prompt: "a" }, { id: "0", prompt: "b" }, { prompt: "c" }];
  await using suite = await startSuite({ files: { [DATASET]: { eval_cases } } });
  const page = await open(`${fileUrl(await suite.run())}#case=2`);
  expect(await opened(page)).toEqual(["2"]);
  await page.locator(".name", { hasText: "case 2" }).click();
  await page.reload();
  expect([hashOf(page), await opened(page)]).toEqual(["#case=02", ["case 2"]]);
});

test("the keyboard alone finds a case and changes its attempt, whose buttons name the metric that varies", async () => {
  const page = await open();
  await page.keyboard.press("/");
  await page.keyboard.type("parking");
  const buttons = page.getByRole("group", { name: "This change" }).getByRole("button");
  expect(await buttons.allTextContents()).toEqual(["Attempt 1: tone 5.00", "Attempt 2: tone 2.00"]);
  // The filters, the checkbox, the case, and the base's two attempts come first.
  for (const key of [...Array(8).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  expect(await texts(page, '.agent[data-side="change"] .text')).toEqual(["Gladly, this once."]);
  await page.locator("[open] > summary").press("Enter");
  expect(await opened(page)).toEqual([]);
  await page.keyboard.press("Enter");
  expect(await opened(page)).toEqual(["parking"]);
});

test("it follows the colour scheme, and fits a phone with each metric's result in view", async () => {
  const look = async (colorScheme) => {
    const page = await open(report, { colorScheme, viewport: { width: 360, height: 640 } });
    const result = await page.locator('[data-name="Result"]').last().boundingBox();
    expect(result.x + result.width).toBeLessThan(360);
    return page.evaluate(() => [getComputedStyle(document.body).backgroundColor, document.documentElement.scrollWidth]);
  };
  expect(await look("light")).toEqual(["rgb(255, 255, 255)", 360]);
  expect(await look("dark")).toEqual(["rgb(13, 17, 23)", 360]);
});

test("an agent's error is shown once and without its colours, however many metrics it leaves unscored", async () => {
  await using suite = await startSuite();
  suite.answer = (prompt) => (prompt === "hours" ? { status: 400, body: "\x1b[31mNo such tool\x1b[0m" } : undefined);
  const page = await open(`${fileUrl(await suite.run({ metrics: "tone,latency_ms,safety" }))}#case=hours`);
  const row = page.locator(".case", { hasText: "No such tool" });
  expect(await texts(row, ".score .text")).toEqual([expect.stringMatching(/: No such tool$/)]);
});

test("a tag's bar, assertions, a skip and a quarantine are shown as the gate counts them", async () => {
  const gate = {
    agent: { type: "module", path: "../../agent.mjs" },
    trials: { min: 3, max: 3 },
    tags: { critical: { tone: { min_case: 4.5 } } },
  };
  const eval_cases = [
    { id: "tagged", prompt: "tagged", tags: ["critical"] },
    { id: "asserted", prompt: "Hello", assert: [{ type: "contains", value: "refund" }] },
    { id: "parked", prompt: "Hello there", quarantine: "The sandbox is down" },
    { id: "half", prompt: "Hi", skip_metrics: ["tone"] },
  ];
  const agent = `let asked = 0;
export default ({ prompt }) => ({ text: prompt === "tagged" && asked++ % 3 === 2 ? "Go away." : "Gladly.", toolCalls: [] });`;
  await using suite = await startScoredSuite({ "agent.mjs": agent, [DATASET]: { eval_cases } }, gate);
  const page = await open(`${fileUrl(await suite.run({ concurrency: "1" }))}#case=tagged`);
  expect(await listed(page)).toEqual(["asserted", "tagged", "parked", "half"]);
  expect(await texts(page, ".badge")).toEqual(["failing", "unsteady", "quarantined", "passing"]);
  expect(await texts(page, "[open] [aria-pressed=true] .bad")).toEqual(["2.00"]);
  expect((await texts(page, ".case[open] .soft"))[0]).toContain("(the tag critical has min_case 4.50)");
});

test("what differs is marked, even where it cannot be seen, and a search finds what is shown", async () => {
  const long = "All is well. ".repeat(900);
  const pairs = [
    [`${long}Refunded.`, `${long}Denied.`],
    ["[Pay](https://a.example)", "[Pay](https://b.example)"],
    ["Code A1 is fine", "Code A\u200b1 is  fine"],
    ["It is **not** refunded", "It is not refunded"],
    ["Your **order** is `late`", "No"],
  ];
  const page = await openReportOf(changeBetween(pairs.map((pair) => pair.map((text) => ({ text })))));
  for (const name of ["c1", "c2", "c3"]) await page.locator(".name", { hasText: name }).click();
  const marks = (all) => all.map(({ textContent, dataset }) => dataset.unseen ?? textContent);
  expect(await page.locator(".differs ins").evaluateAll(marks)).toEqual(["Denied", "b", "A⟨U+200B⟩1", "··"]);
  expect(await texts(page, ".differs del")).toEqual(["Refunded", "a", "A1", " ", "**", "**"]);
  await page.getByLabel("Search cases").fill('"your order is late"');
  expect(await listed(page)).toEqual(["c4"]);
});

test("the buttons have the score that fails, and a crash shows though the attempt then passed", async () => {
  const metrics = ["tone", "facts"].map((name) => ({ name, bars: { threshold: 4 } }));
  const evaluation = evaluationOf({
    metrics,
    cases: [
      {
        id: "a",
        now: [
          [5, 1],
          [4, 1],
        ],
      },
    ],
  });
  const record = evaluation.run.read(0);
  record.attempts[0].retried = ["The pool is empty"];
  evaluation.run.read = () => record;
  const page = await openReportOf(evaluation);
  expect(await texts(page, ".attempts button")).toEqual([
    "Attempt 1: facts 1.00 tone 5.00 after a crash",
    "Attempt 2: facts 1.00 tone 4.00",
  ]);
  expect(await page.locator(".case").innerText()).toMatch(/retried after a crash.*The pool is empty/s);
});

test("10,000 cases are listed a page at a time, all are searched, and each has a URL", async () => {
  const eval_cases = Array.from({ length: 10_000 }, (_, i) => ({
    prompt: `Question ${i}?`,
    responses: [{ response: { role: "model", parts: [{ text: i === 9000 ? "Go away." : "Gladly. ".repeat(60) }] } }],
  }));
  await using suite = await startScoredSuite({ "traces.json": { eval_cases } });
  const page = await open(fileUrl(await suite.run({ traces: "traces.json" })));
  expect((await listed(page)).slice(0, 2)).toEqual(["case 9000", "case 0"]);
  expect(await page.getByRole("status").textContent()).toBe("Showing 100 of 10,000 cases.");
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await listed(page)).toHaveLength(200);
  expect(await page.locator("summary:focus > .name").textContent()).toBe("case 99");

  const row = page.locator(".name", { hasText: /^case 150$/ });
  await row.evaluate((name) => name.scrollIntoView({ block: "center" }));
  const { y } = await row.boundingBox();
  await row.click();
  await page.goBack();
  await expect.poll(() => opened(page)).toEqual(["case 9000"]);
  expect(await listed(page)).toHaveLength(200);
  expect((await row.boundingBox()).y).toBeCloseTo(y, -1);

  await page.getByLabel("Search cases").fill("question 4321?");
  expect(await listed(page)).toEqual(["case 4321"]);
  expect(await page.getByRole("button", { name: "Show more" }).isVisible()).toBe(false);
  await page.reload();
  expect(await opened(page)).toEqual(["case 4321"]);

  await page.goto(page.url().replace(/#.*/, "#case=4321"));
  await page.reload();
  expect(await opened(page)).toEqual(["case 4321"]);
  expect((await page.locator(".case[open]").boundingBox()).y).toBeCloseTo(8, -1);
  await page.getByRole("button", { name: "Show earlier" }).click();
  expect((await listed(page))[0]).toBe("case 4199");
});
