import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { host } from "../../action/hosted.ts";
import { startedAgent } from "../../agents/processes.ts";
import { DESK_CASES, deskConfig, deskProject, deskServer, startDeskModels } from "../../support/desk.ts";
import { CONFIG, copyProject, DATASET, makeProject, tempDir } from "../../support/project.ts";
import { makeRepository } from "../../support/repository.ts";
import { repliesOf } from "../../support/results.ts";
import { freePort } from "../../support/server.ts";
import { BAIT } from "./faults.ts";
import { CHANGES, DAMAGE, drawReplayScenario, MODEL_FAULTS, MORTAL_TOOLS } from "./replay-scenario.ts";
import { SEEDS, strikes } from "./scenario.ts";

// The service's address is part of a request, so all runs share one, and take turns.
const models = await startDeskModels();
afterAll(() => models.close());

const NO_KEYS = { OPENAI_API_KEY: undefined, GEMINI_API_KEY: undefined };
const port = await freePort();
const AGENTS = { module: { path: "../../agent.mjs" }, server: startedAgent(port) };

/** A short deadline could be missed on a busy machine, so it is set only where something is going to hang. */
const configFor = (agent, fault) =>
  deskConfig({ agent: { ...AGENTS[agent], timeout_s: fault?.kind === "hang" ? 1 : undefined }, retry_s: 0.3 });

async function runWith(hosted, event, { fault, dies = false, isKeyless = false, concurrency = "" }) {
  let [calls, struck] = [0, 0];
  models.script = () => {
    const kind = strikes(fault, calls++);
    struck += Number(kind !== undefined);
    return MODEL_FAULTS[kind];
  };
  const DIES = join(makeProject(dies ? { dies: "" } : {}), "dies");
  const env = { ...models.env, LEDGER: tempDir(), DIES, ...(isKeyless && NO_KEYS) };
  const run = await hosted.run(event, { inputs: { concurrency }, env });
  return { ...run, calls: models.take(), wasHarsh: dies || (struck > 0 && fault.isHarsh) };
}

async function runMain({ agent, fault }) {
  const cases = DESK_CASES.filter(({ id }) => agent === "module" || id !== "refund");
  const files = { [CONFIG]: configFor(agent, fault), [DATASET]: cases, "server.mjs": deskServer(port) };
  await using hosted = await host(makeRepository(deskProject({ ...files, "tools.mjs": MORTAL_TOOLS })));
  return { run: await runWith(hosted, hosted.push(), { fault }), origin: hosted.origin, entries: hosted.cache.entries };
}

/** It reads the scenario and what the stand-ins did, and nothing that the pull request's run wrote. */
function rightResults({ effect, isKeyless }, wasHarsh: boolean, mustReplay: boolean): string[] {
  const deserved = effect === "breaking" ? "fail" : "pass";
  if (isKeyless && effect === "harmless") return ["error"];
  return wasHarsh || (isKeyless && !mustReplay) ? [deserved, "error"] : [deserved];
}

const mains = new Map<number, ReturnType<typeof runMain>>();
const tally = { pass: 0, fail: 0, error: 0, "with no call": 0 };

describe("under random faults, a pull request that replays ends with a result that it deserves", {
  timeout: 180_000,
}, () => {
  test.each(SEEDS)("seed %i", async (seed) => {
    const scenario = drawReplayScenario(seed);
    const { effect, edit, damage, isKeyless, fault } = scenario;
    if (!mains.has(scenario.main.seed)) mains.set(scenario.main.seed, runMain(scenario.main));
    const main = await mains.get(scenario.main.seed);
    await using hosted = await host(copyProject(main.origin));
    const recordings = () => hosted.cache.entries.filter(({ key }) => key.includes("-recordings-"));
    hosted.cache.entries.push(...main.entries.map((entry) => ({ ...entry })));
    for (const entry of damage ? recordings() : []) entry.archive = DAMAGE[damage](entry.archive);
    const before = recordings();
    const change = { ...CHANGES[effect][edit], [CONFIG]: configFor(scenario.main.agent, fault) };
    const run = await runWith(hosted, hosted.pull(change, { fork: isKeyless }), scenario);
    const story = `${JSON.stringify(scenario)}\n${main.run.output}\n${run.output}`;
    const mustReplay = effect === "untouched" && !damage && !main.run.wasHarsh && !scenario.dies;

    expect(main.run.wasHarsh ? ["pass", "error"] : ["pass"], story).toContain(main.run.outputs.result);
    expect(rightResults(scenario, run.wasHarsh, mustReplay), story).toContain(run.outputs.result);
    expect(run.code, story).toBe(run.outputs.result === "pass" ? 0 : 1);
    if (mustReplay || isKeyless) expect(run.calls, story).toEqual({ agent: 0, judge: 0 });
    for (const { results } of [main.run, run]) expect(String(results && repliesOf(results)), story).not.toContain(BAIT);
    expect(recordings()).toEqual(before);
    tally[run.outputs.result]++;
    tally["with no call"] += Number(run.calls.agent === 0);
  });
});

test("each result, and runs with no call, have a fair share", () => {
  console.info(`Fault campaign, with replay: ${JSON.stringify(tally)}`);
  expect(Math.min(...Object.values(tally))).toBeGreaterThanOrEqual(SEEDS.length * 0.05);
});
