import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { errorsOf, runFunction, runSuite } from "../agents/suite.ts";
import { runAction } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, tempDir, writeFiles } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";
import { startUntidy } from "../support/untidy.ts";

const QUICK = { seed: 1, ms: 100, hasFixedLatency: true };

const filesFor = ({ agent }, cases, gate = {}) => ({
  [CONFIG]: {
    metrics_to_run: ["response_quality"],
    thresholds: { response_quality: 4 },
    gate: { agent: agent.config, ...gate },
  },
  [DATASET]: Array.from({ length: cases }, (_, at) => ({ prompt: `Question ${at}` })),
});

const projectFor = (...settings) => makeProject(filesFor(...settings));

describe("crashes", () => {
  test("an agent with room for 15, and 500s beyond, passes, and the summary counts every retry", async () => {
    await using services = await startUntidy({ ...QUICK, ms: 500, room: 15 });
    const run = await runAction(projectFor(services, 30), {}, { env: services.env });
    expect([run.outputs.result, services.counts.crashes > 0]).toEqual(["pass", true]);
    expect(run.summary).toContain(`${services.counts.crashes} retries: the agent crashed`);
    expect(run.results.gate.usage.retries).toEqual({ "agent crash": services.counts.crashes });
  });

  test("a few 500s and resets pass, and are shown", async () => {
    await using services = await startUntidy({ ...QUICK, faults: { agent: 0.01, judge: 0.01 } });
    const run = await runCommand(projectFor(services, 300), ["run"], services.env);
    expect([run.code, run.results.gate.verdict.crashes.status]).toEqual([0, "within"]);
    expect(run.output).toMatch(new RegExp(`^${services.counts.crashes} retries: .*the agent crashed`, "m"));
  });

  const FLAKY = { ...QUICK, ms: 5, faults: { agent: 0.3 } };

  test("crashes at any load are an error, though every case got through", async () => {
    await using services = await startUntidy(FLAKY);
    const run = await runCommand(projectFor(services, 30, { retries: 10 }), ["run", "--report-only"], services.env);
    expect([run.code, run.results.gate.result, errorsOf(run.results).filter(Boolean)]).toEqual([1, "error", []]);
    expect(run.verdict).toMatch(
      /the agent crashed at the first try in \d+ of \d+ attempts.*gate.max_error_rate is 0.05/,
    );
    expect(run.output).toMatch(/^One of the failed tries: the agent /m);
  });

  test("so are those that come only at the first sight of a case that has the agent to itself", async () => {
    const seen = new Set();
    await using agent = await startJsonAgent((prompt) =>
      prompt % 3 === 0 && seen.size < seen.add(prompt).size ? { status: 500 } : "Fine.",
    );
    const cases = Array.from({ length: 30 }, (_, at) => String(at));
    const run = await runSuite(agent.config, cases, { gate: { retries: 2 }, args: ["--concurrency", "1"] });
    expect([run.code, run.verdict]).toEqual([1, expect.stringContaining("at the first try in 10 of 30 attempts")]);
  });

  test("max_error_rate allows more", async () => {
    await using services = await startUntidy(FLAKY);
    const run = await runCommand(projectFor(services, 30, { retries: 10, max_error_rate: 0.5 }), ["run"], services.env);
    expect(run.code).toBe(0);
  });

  test("shards do not hide them from the merge", async () => {
    await using services = await startUntidy(FLAKY);
    const [dir, output] = [projectFor(services, 40, { retries: 10 }), tempDir()];
    for (const shard of ["1/2", "2/2"])
      await runCommand(dir, ["run", "--shard", shard, "--output", join(output, shard[0])], services.env);
    const merged = await runCommand(dir, ["merge", output]);
    expect([merged.code, merged.verdict]).toEqual([1, expect.stringContaining("max_error_rate")]);
    expect(merged.output).toContain("retries: the agent crashed");
  });

  test.each([0, 1, 2])("a case that always crashes is an error after %i more tries", async (retries) => {
    await using agent = await startJsonAgent((prompt) => (prompt === "bad" ? { status: 500 } : "Fine."));
    const run = await runSuite(agent.config, ["good", "bad"], { gate: { retries } });
    expect(errorsOf(run.results)).toEqual([undefined, expect.stringContaining("HTTP 500")]);
    expect([run.code, agent.requests.length]).toEqual([1, 2 + retries]);
  });

  test("a case that ends a module's process is the only one to fail", async () => {
    const source = `export default async ({ prompt }) => { await new Promise((go) => setTimeout(go, prompt === "exit" ? 20 : 300)); return prompt === "exit" ? process.exit(3) : "Fine."; };`;
    const run = await runFunction(source, ["a", "exit", "b"], { gate: { retries: 2 }, args: ["--concurrency", "3"] });
    expect(errorsOf(run.results).map(Boolean)).toEqual([false, true, false]);
  });
});

describe("latency_ms", () => {
  test("is measured with few cases at once, so that an agent's one worker has no long queue", async () => {
    await using services = await startUntidy({ ...QUICK, ms: 50, workers: 1 });
    const cases = Array.from({ length: 30 }, (_, at) => `Question ${at}`);
    expect((await runSuite(services.agent.config, cases)).code).toBe(0);
    expect(services.agent.peakInFlight).toBeLessThanOrEqual(3);
  });

  test.each([{ end: "hang" }, { status: 504, delayMs: 2000 }])("holds the tries that hung, as in %o", async (hang) => {
    const hangs = [hang];
    await using agent = await startJsonAgent((prompt) => (prompt === "slow" && hangs.pop()) || "Fine.");
    const gate = { retries: 2, rules: { latency_ms: { max_mean: 400 } }, trials: { max: 1 } };
    const run = await runSuite({ ...agent.config, timeout_s: 2.5 }, ["a", "slow", "b"], { gate });
    expect(scoresOf(run.results, "latency_ms")[1]).toBeGreaterThanOrEqual(1990);
    expect([run.results.gate.result, run.output]).toEqual(["fail", expect.stringContaining("1 retry: the agent")]);
  });
});

// The rest mostly wait, so they run side by side.
describe.concurrent("many crashes at once", () => {
  test("an agent that loses all its cases once too many arrive is not blamed", async () => {
    const allHaveArrived = Promise.withResolvers();
    await using agent = await startJsonAgent(async () => {
      const peak = ++busy;
      // The first cases all meet, however slowly a busy machine lets them in.
      if (agent.requests.length === 30) allHaveArrived.resolve();
      await allHaveArrived.promise;
      await sleep(500);
      const isSwamped = Math.max(peak, busy) > 20;
      void sleep(100).then(() => busy--);
      return isSwamped ? { status: 500 } : "Fine.";
    });
    let busy = 0;
    const run = await runSuite(agent.config, Array(30).fill("Hi"), {
      gate: { retries: 2, retry_s: 60 },
      args: ["--concurrency", "30"],
      spawned: true,
    });
    expect([run.code, run.results.gate.verdict.crashes.status]).toEqual([0, "load"]);
  });

  test("one death of a module's process is one crash, however many cases it takes along", async () => {
    const source = `import { existsSync, writeFileSync } from "node:fs";
      export default async () => { await new Promise((go) => setTimeout(go, 300)); if (!existsSync("died")) { writeFileSync("died", ""); process.exit(3); } return "Fine."; };`;
    const run = await runFunction(source, Array(30).fill("Hi"), {
      gate: { retries: 2 },
      args: ["--concurrency", "30"],
      spawned: true,
    });
    expect([run.code, run.results.gate.verdict.crashes.crashes]).toEqual([0, 1]);
  });
});

describe.concurrent("a free key", () => {
  const FREE = {
    seed: 1,
    ms: 3000,
    hasFixedLatency: true,
    speed: 30,
    agentCalls: [2, 2],
    quota: { perMinute: 5, perDay: 20 },
  };

  test("is enough for 3 cases, whose repeats are called off", async () => {
    await using services = await startUntidy(FREE);
    const run = await spawnCommand(projectFor(services, 3), ["run", "--no-cache"], services.env);
    expect([run.code, run.results.gate.cut_short]).toEqual([0, undefined]);
    expect(run.output).toContain("Keeping to a quota of 5 model calls a minute");
  });

  test("is remembered, so that the next day's 20 calls are enough for 18", { timeout: 120_000 }, async () => {
    const dir = tempDir();
    const onFreshKey = async () => {
      await using services = await startUntidy(FREE);
      writeFiles(dir, filesFor(services, 6));
      rmSync(join(dir, "artifacts/cache/verdicts.txt"), { force: true });
      return (await spawnCommand(dir, ["run"], services.env)).results.gate.result;
    };
    expect([await onFreshKey(), await onFreshKey()]).toEqual(["error", "pass"]);
  });
});

test.concurrent("the Action remembers an agent's room, and saves nothing while there is nothing to remember", {
  timeout: 120_000,
}, async () => {
  await using cache = await startActionsCache();
  const crashesUnder = async (conditions) => {
    await using services = await startUntidy({ ...QUICK, ms: 300, ...conditions });
    const run = await runAction(projectFor(services, 100), {}, { env: { ...services.env, ...cache.env } });
    expect(run.outputs.result).toBe("pass");
    return services.counts.crashes;
  };
  await crashesUnder({});
  expect(cache.entries.filter(({ key }) => key.includes("limits"))).toEqual([]);
  expect(await crashesUnder({ room: 8 })).toBeGreaterThan(50);
  expect(await crashesUnder({ room: 8 })).toBeLessThan(30);
});
