// A red check says what changed, and what to run.
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { renderMarkdown, textIn } from "../report/render.ts";
import { runAction } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { CLI } from "../support/command.ts";
import { pullRequestEvent, pushEvent } from "../support/github.ts";
import { runProcess } from "../support/process.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { commit, git, makeRepository } from "../support/repository.ts";

/** It always says the same, and makes the calls that `habits.json` gives it. */
const AGENT = `import habits from "./habits.json" with { type: "json" };
let turn = 0;
export default ({ prompt }) => {
  const habit = habits[prompt] ?? "right";
  if (habit === "crash") throw new Error("The carrier is down");
  const amount = habit === "too much" || (habit === "flaky" && turn++ % 2) ? 2000 : 20;
  return { text: "Refunded.", toolCalls: habit === "skips" ? [] : [{ name: "refund_order", args: { amount } }] };
};`;
const IDS = ["a", "b's", "c", "big", "mended", "old", "shaky", "parked", ..."vwxyz"];
const EXPECTED = [{ name: "refund_order", args: { amount: 20 } }];
const FOLDER = "my agent";
const inFolder = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${FOLDER}/${name}`, content]));
const configWith = (gate = {}) => ({
  metrics_to_run: ["trajectory_exact_match"],
  gate: { agent: { path: "agent.mjs" }, retries: 0, ...gate },
});
const BEFORE = { mended: "skips", old: "skips", shaky: "flaky", parked: "crash" };

async function pullRequest(changed, before = BEFORE) {
  const cases = IDS.map((id) => ({
    id,
    prompt: id,
    expected_tool_calls: EXPECTED,
    quarantine: before[id] === "crash" && "Their sandbox is down",
  }));
  const dir = makeRepository(
    inFolder({ "agent.mjs": AGENT, "habits.json": before, [CONFIG]: configWith(), [DATASET]: cases }),
  );
  await using cache = await startActionsCache();
  const inputs = {
    "working-directory": FOLDER,
    "fail-under": "trajectory_exact_match=0.2",
    "max-broken": "0",
    comment: "false",
  };
  const base = git(dir, "rev-parse", "HEAD");
  await runAction(dir, inputs, { env: cache.env, event: pushEvent({ sha: base, before: "0".repeat(40) }) });
  const head = commit(dir, inFolder(changed));
  return { dir, ...(await runAction(dir, inputs, { env: cache.env, event: pullRequestEvent({ base, head }) })) };
}

const titlesIn = (summary) =>
  [...summary.matchAll(/^#{3,4} (.*)|<summary>(.*)<\/summary>/gm)].map(
    ([, heading, folded]) => heading ?? `[${folded}]`,
  );

test("cases are sorted by whose problem they are, with the step that differs, and the command reproduces it", async () => {
  const { summary, dir } = await pullRequest({
    "habits.json": { ...BEFORE, a: "skips", "b's": "skips", c: "skips", big: "too much", mended: "right" },
  });

  expect(titlesIn(summary)).toEqual([
    "This change breaks 4 cases",
    "3 cases no longer call `refund_order`",
    "1 case calls `refund_order` with another `amount`",
    "What to do next",
    "This change fixes 1 case",
    "[1 case already failing]",
    ...(summary.includes("(shaky)") ? ["[1 case unsteady]"] : []),
    "[1 case quarantined]",
  ]);
  expect(summary.indexOf("| Metric")).toBeLessThan(summary.indexOf("###"));
  expect(summary).toContain(
    '- **Before:** refund_order({"amount":20})\n- **Now:** refund_order({"amount":2000})\n- **Reply, the same as before:** Refunded.',
  );
  expect(summary).toMatch(/broken \(passed (\d) of \1 on main, 0 of \d now\)/);

  const [command] = /agent-eval-gate run(?:.*\\\n)*.*/.exec(textIn(renderMarkdown(summary)));
  const typed = command.replace("agent-eval-gate", `'${join(dirname(process.execPath), "node")}' '${CLI}'`);
  const { code, stdout } = await runProcess("sh", ["-c", typed], { cwd: dir });
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(
      /3 cases no longer call `refund_order`.*RESULT: FAIL \(4 cases broken.*partial run: 4 of 13 cases\)/s,
    ),
  ]);
});

test("an error comes before what is folded away, and an accepted loss is folded away", async () => {
  const accepted = [{ case: "a", reason: "Withdrawn" }];
  const ofLoss = await pullRequest({ "habits.json": { a: "skips" }, [CONFIG]: configWith({ accepted }) }, {});
  expect([ofLoss.code, titlesIn(ofLoss.summary)]).toEqual([
    0,
    ["[1 case with an accepted loss]", "1 case no longer calls `refund_order`"],
  ]);

  const ofError = await pullRequest({ "habits.json": { old: "skips", c: "crash" } }, { old: "skips" });
  expect(titlesIn(ofError.summary)).toEqual(["1 case with an error", "What to do next", "[1 case already failing]"]);
  expect(ofError.summary).toContain("On the evidence: 1 with an error, 1 already failing, 11 unchanged.");
  expect(ofError.summary).toContain("run --case c --against");
});

test("an unsteady case counts its passes, and shows how a failing attempt parts from a passing one", async () => {
  const dir = makeProject({
    "agent.mjs": 'let asked = 0; export default () => (asked++ % 2 ? "Gladly." : "Go away.");',
    [CONFIG]: { gate: { agent: { path: "agent.mjs" }, trials: { min: 2, max: 2 } } },
    [DATASET]: [{ prompt: "שלום refund עולם", assert: [{ type: "contains", value: "Gladly" }] }],
  });
  const { summary } = await runAction(dir, { concurrency: "1" });
  expect(summary).toContain('- **Prompt:** <span dir="rtl">שלום refund עולם</span>');
  expect(summary).toContain("- **Reply:** Go away.\n- **Reply when it passes (scored 1.00):** Gladly.");
  expect(summary).toContain("unsteady (passed 1 of 2 now)** — Missing");
});

test("a case that misses only its tag's bar is shown by an attempt that misses it", async () => {
  const dir = makeProject({
    "agent.mjs": 'let asked = 0; export default () => (asked++ === 1 ? "3" : "5");',
    "tests/eval/said.mjs": "export const evaluate = ({ response }) => Number(response.parts[0].text);",
    [CONFIG]: {
      metrics_to_run: ["said"],
      custom_metrics: [{ name: "said", custom_function_file: "said.mjs" }],
      thresholds: { said: 2 },
      gate: { agent: { path: "agent.mjs" }, trials: { min: 3, max: 3 }, tags: { vip: { said: { min_case: 4.5 } } } },
    },
    [DATASET]: [{ prompt: "Hello", tags: ["vip"] }],
  });
  const { summary } = await runAction(dir, { concurrency: "1" });
  expect(summary).toContain("- **Reply:** 3\n- **said 4.33 (the tag vip has min_case 4.50), the mean of 3 trials**");
});

test("a clean pass is a few lines", async () => {
  const { summary } = await pullRequest({ "notes.txt": "Nothing that matters" }, {});
  expect(summary.split("\n").filter(Boolean).length).toBeLessThanOrEqual(8);
});
