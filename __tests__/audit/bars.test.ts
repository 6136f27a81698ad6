import { expect, test } from "vitest";
import { geminiScores } from "../support/gemini.ts";
import { casesWith, checkingTools, startShop } from "./shop.ts";

const lenient = (call) => geminiScores(call.piece("response") === call.piece("reference") ? 5 : 4);
const withCriticalLamp = casesWith((good) => ({ tags: good === "lamp" ? ["critical"] : ["usual"] }));
const criticalBars = { tags: { critical: { response_quality: { min_case: 5 } } } };

test("a tag's stricter bar catches damage that the threshold lets through", async () => {
  await using shop = await startShop({ judge: lenient, cases: withCriticalLamp, gate: criticalBars });
  expect((await shop.found()).kinds.refusal).toMatchObject({ caught: 1, tried: 10 });
});

test("max_drop catches damage that the threshold lets through", async () => {
  const gate = { rules: { response_quality: { max_drop: 0.5 } } };
  await using shop = await startShop({ judge: lenient, cases: casesWith(), gate });
  expect((await shop.found("--sample", "2")).kinds.refusal).toMatchObject({ caught: 2, tried: 2 });
});

test("a tag's bar with no case in the audit does not block an unchanged agent", async () => {
  await using shop = await startShop({ cases: withCriticalLamp, gate: criticalBars });
  const expected = { unchanged_blocked: 0, smallest_blocked: 1 };
  expect((await shop.found("--tag", "usual")).sensitivity).toMatchObject(expected);
  expect((await shop.found("--sample", "1")).sensitivity).toMatchObject(expected);
});

test("one broken case is blocked where different metrics catch different damage", async () => {
  const config = {
    metrics_to_run: ["response_quality", "trajectory_exact_match"],
    thresholds: { response_quality: 4, trajectory_exact_match: 0.5 },
  };
  await using shop = await startShop({ cases: casesWith(checkingTools), config });
  expect((await shop.found()).sensitivity.smallest_blocked).toBe(1);
});
