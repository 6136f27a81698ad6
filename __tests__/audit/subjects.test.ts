import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";
import { casesWith, startShop } from "./shop.ts";

test("a run of chosen cases does not stand for the whole suite", async () => {
  await using shop = await startShop();
  await shop.command("run", "--case", "lamp");
  expect(await shop.audit("--min-caught", "0.8")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("lacks 9 of the 10 to audit"),
  });
  expect((await shop.found("--case", "lamp")).cases).toMatchObject({ total: 1, passed: 1 });
});

test("the scores from before a case was corrected are not taken for noise", async () => {
  await using shop = await startShop({ cases: casesWith(() => ({ contains: "a typo" })) });
  writeFiles(shop.dir, { [DATASET]: casesWith(() => ({ contains: "cost" })) });
  expect((await shop.found()).sensitivity).toMatchObject({ unchanged_blocked: 0, smallest_blocked: 1 });
});

test("a case that now asks something else is left out, and the report says so", async () => {
  await using shop = await startShop({ cases: casesWith() });
  writeFiles(shop.dir, { [DATASET]: casesWith((good) => (good === "lamp" ? { follow_ups: ["And a sofa?"] } : {})) });
  const { stdout } = await shop.audit();
  expect(stdout).toContain("Audited 9 of 10 cases");
  expect(stdout).toContain("Left out: 1 case whose");
});

test("cases that share a prompt keep their own transcripts when only one is chosen", async () => {
  const cases = ["Ann", "Bob"].map((name) => ({ prompt: "Who am I?", tags: [name], contains: name }));
  const replyTo = ({ contains }) => [{ response: { role: "model", parts: [{ text: `You are ${contains}.` }] } }];
  const dir = makeProject({
    [CONFIG]: { metrics_to_run: ["contains"], thresholds: { contains: 1 } },
    [DATASET]: cases,
    "traces.json": { eval_cases: cases.map((one) => ({ ...one, responses: replyTo(one) })) },
  });
  expect((await runCommand(dir, ["grade", "--traces", "traces.json"])).verdict).toContain("PASS");
  expect((await runCommand(dir, ["audit", "--tag", "Bob"])).stdout).toContain("The 1 that passed");
});
