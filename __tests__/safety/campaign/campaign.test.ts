import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectAllEnded } from "../../agents/processes.ts";
import { repliesOf, scoresOf } from "../../support/results.ts";
import { drawScenario, type Scenario, SEEDS } from "./scenario.ts";
import { stage } from "./stage.ts";

const METRICS = ["response_quality", "python"] as const;
const USELESS = ["huge", "fragment", "thought", "empty", "elsewhere", "refused"];
const HEADLINES = { pass: "PASS", fail: "FAIL", error: "ERROR" };

type Staged = Awaited<ReturnType<typeof stage>>;

/** The results that would be right. It reads the scenario and the stand-ins' ledger, and nothing that the gate wrote. */
function rightResults({ cases, trials, bar, dies }: Scenario, ledger: Staged["ledger"]): string[] {
  const graded = ledger.answered.filter((reply) => ledger.judged.includes(reply) && ledger.scored.includes(reply));
  // A quota that runs out once every case has a score only ends the repeats.
  const fewest = cases.some(({ faults }) => faults.judge?.kind === "spent") ? 1 : trials;
  const isWhole = cases.every(
    (_, index) => graded.filter((reply) => reply.startsWith(`answer ${index} `)).length >= fewest,
  );
  // Asking again after an answer of no use would hide it.
  const wasUseless = ledger.agentFaults.some((kind) => USELESS.includes(kind));
  const total = (metric: string) => cases.reduce((sum, { scores }) => sum + scores[metric], 0);
  const deserved = METRICS.every((metric) => total(metric) >= bar * cases.length) ? "pass" : "fail";
  const isHarsh = dies || cases.some(({ faults }) => Object.values(faults).some((fault) => fault?.isHarsh));
  if (!isHarsh) return isWhole ? [deserved] : [];
  return isWhole && !wasUseless ? [deserved, "error"] : ["error"];
}

function expectTrueScores({ cases }: Scenario, { run, ledger }: Staged): void {
  for (const reply of repliesOf(run.results).filter(Boolean)) expect(ledger.answered).toContain(reply);
  for (const metric of METRICS) {
    const reported = scoresOf(run.results, metric);
    const mayLack = (index: number) => run.outputs.result === "error" && reported[index] === null;
    expect(reported).toEqual(cases.map(({ scores }, index) => (mayLack(index) ? null : scores[metric])));
  }
}

function expectAgreement(scenario: Scenario, { run, comments, cached }: Staged): void {
  const { result } = run.outputs;
  expect(run.code).toBe(result === "pass" ? 0 : 1);
  expect(run.verdict).toContain(result === "pass" ? "RESULT: PASS" : "RESULT: FAIL");
  expect(run.annotations.some(({ level }) => level === "error")).toBe(result !== "pass");
  expect(run.results.gate.result).toBe(result);

  const metrics = JSON.parse(run.outputs.metrics);
  for (const { metric_name, mean_score } of run.results.summary_metrics)
    expect(metrics[metric_name].mean_score).toBe(mean_score);
  const heading = run.summary.split("\n")[0];
  expect(heading).toContain(HEADLINES[result]);
  expect(/<title>(.*?)<\/title>/.exec(readFileSync(run.outputs["report-file"], "utf8"))?.[1]).toContain(
    HEADLINES[result],
  );
  const junit = readFileSync(run.outputs["junit-file"], "utf8");
  expect(junit.includes("<error")).toBe(result === "error");
  if (result !== "error") expect(junit.includes("<failure")).toBe(result === "fail");

  for (const { body } of comments) expect(body).toContain(heading);
  if (!scenario.github) expect(comments).toHaveLength(scenario.event === "push" ? 0 : 1);
  if (!run.results.gate.complete) expect(cached.filter((key) => key.includes("baseline"))).toEqual([]);
}

const tally = { pass: 0, fail: 0, error: 0 };

describe("under random faults, a run ends with a result that it deserves", {
  concurrent: true,
  timeout: 120_000,
}, () => {
  test.each(SEEDS)("seed %i", async (seed) => {
    const scenario = drawScenario(seed);
    const staged = await stage(scenario);
    const { run, ledger, dir } = staged;
    const story = `${JSON.stringify(scenario)}\n${run.output}`;

    await expectAllEnded(dir);
    expect(run.signal, story).toBeNull();
    expect(rightResults(scenario, ledger), story).toContain(run.outputs.result);
    expect(run.results, story).toBeDefined();
    expectTrueScores(scenario, staged);
    expectAgreement(scenario, staged);
    tally[run.outputs.result]++;
  });
});

test("passes, failures and errors each have a fair share", () => {
  console.info(`Fault campaign: ${JSON.stringify(tally)}`);
  expect(Math.min(...Object.values(tally))).toBeGreaterThanOrEqual(SEEDS.length * 0.15);
});
