import * as fc from "fast-check";
import { expect, test } from "vitest";
import { next } from "../../src/gate/next.ts";
import { trialPlanFor } from "../../src/gate/trial-plan.ts";
import { decide } from "../../src/gate/verdict.ts";
import { suiteFiles } from "../agents/suite.ts";
import { METRIC } from "../gate/scripted.ts";
import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, makeProject } from "../support/project.ts";

test.each([
  ["that trials.min asks for", { min: 3, max: 3 }],
  ["of a close call", { max: 3 }],
])("a slow case does not hold up the other cases' trials %s", async (_, trials) => {
  const prompts = Array.from({ length: 20 }, (_, at) => String(at));
  const asked = prompts.map(() => 0);
  const othersAreDone = Promise.withResolvers();
  await using agent = await startJsonAgent(async (prompt) => {
    const turn = Number(prompt) + asked[prompt]++;
    if (asked.slice(1).every((count) => count === 3)) othersAreDone.resolve();
    if (prompt === "0") await othersAreDone.promise;
    return turn % 2 === 0 ? "3" : "5";
  });
  const config = {
    metrics_to_run: ["quality"],
    custom_metrics: [{ name: "quality", custom_function_file: "quality.mjs" }],
    thresholds: { quality: 4 },
    gate: { agent: agent.config, trials },
  };
  const files = { [CONFIG]: config, "tests/eval/quality.mjs": METRIC };
  const run = await runCommand(makeProject(suiteFiles(undefined, prompts, { files })), ["run"]);
  expect([run.verdict, asked]).toEqual(["RESULT: PASS (quality 4.00 >= 4.00)", prompts.map(() => 3)]);
});

test("in whatever order attempts end, every case gets the same trials, and the verdict is clear or they are used up", async () => {
  const scores = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 5, maxLength: 5 });
  const property = fc.property(
    fc.array(scores, { minLength: 1, maxLength: 24 }),
    fc.integer({ min: 1, max: 5 }),
    fc.array(fc.nat(), { minLength: 1 }),
    (table, min, picks) => {
      const cases = table.map((_, at) => ({ key: String(at), wording: "", trials: [] }));
      const tally = { change: { metrics: [{ name: "q", bars: { threshold: 3 } }], cases } };
      for (let step = 0; ; step++) {
        const slots = next(tally, { ...trialPlanFor({ min, max: 5 }, { cases: cases.length }), slots: 1000 });
        if (slots.length === 0) break;
        for (const slot of slots) cases[slot.case].trials[slot.trial] = undefined;
        const ended = slots[picks[step % picks.length] % slots.length];
        cases[ended.case].trials[ended.trial] = [table[ended.case][ended.trial]];
      }
      const { trials, close } = decide(tally);
      expect(cases.map((item) => item.trials.flat())).toEqual(table.map((row) => row.slice(0, trials)));
      expect(trials).toBeGreaterThanOrEqual(min);
      if (close) expect(trials).toBe(5);
    },
  );
  await fc.assert(property, { seed: 20_270_102, numRuns: 200 });
});
