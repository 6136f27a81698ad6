import { describe, expect, test } from "vitest";
import { adkText, startAdkServer } from "../support/adk-server.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { geminiSays, geminiScores, startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";
import { scoresOf } from "../support/results.ts";
import { startUntidy } from "../support/untidy.ts";

const configOf = (agent, gate = {}, more = {}) => ({
  [CONFIG]: {
    metrics_to_run: ["response_quality"],
    thresholds: { response_quality: 4 },
    gate: { agent, ...gate },
    ...more,
  },
});
const projectOf = (cases, ...config) =>
  makeProject({
    ...configOf(...config),
    [DATASET]: Array.from({ length: cases }, (_, at) => ({ prompt: `Question ${at}` })),
  });

describe("the report", () => {
  test("has an ADK agent's true model calls, those of a failed try too, and names what it cannot count", async () => {
    const call = (text) =>
      adkText(text, {
        modelVersion: "gemini-3.8-flash",
        usageMetadata: { promptTokenCount: 10_000, candidatesTokenCount: 1000 },
      });
    const failures = [[call("Looking."), { error: "KeyError: boom" }]];
    await using server = await startAdkServer(() => failures.pop() ?? [call("Looking."), call("Done.")]);
    const more = {
      metrics_to_run: ["own"],
      thresholds: { own: 1 },
      custom_metrics: [{ name: "own", custom_function: "def evaluate(_):\n    return 1" }],
    };
    const run = await spawnCommand(projectOf(10, { url: server.url }, { python: "python3" }, more), ["run"]);
    expect(run.output).toMatch(
      /Agent: 15 attempts, 29 model calls, 319,000 tokens, about \$0\.\d\d\. Not counted: any model calls of the metric own\./,
    );
    const { calcPrice } = await import("@pydantic/genai-prices");
    const price = calcPrice({ input_tokens: 10_000, output_tokens: 1000 }, "gemini-3.8-flash").total_price;
    expect(run.results.gate.usage.agent.usd).toBeCloseTo(29 * price, 10);
  });

  test("counts the cached tokens that Anthropic reports apart, and does not count OpenAI's twice", async () => {
    const usages = [
      { input_tokens: 10, output_tokens: 5, cache_read_input_tokens: 900, cache_creation_input_tokens: 90 },
      { prompt_tokens: 1000, completion_tokens: 5, prompt_tokens_details: { cached_tokens: 900 } },
    ];
    await using agent = await startJsonAgent((prompt) => ({ json: { output: "Hi", usage: usages[prompt.at(-1)] } }));
    const more = { metrics_to_run: ["total_tokens"], thresholds: {} };
    const run = await runCommand(projectOf(2, agent.config, {}, more), ["run"]);
    expect(scoresOf(run.results, "total_tokens")).toEqual([1005, 1005]);
    expect(run.output).toContain(
      "2,010 tokens (1,800 cached). Not counted: the agent's model calls, which it does not report; the price of the agent's tokens.",
    );
  });

  test("gives the change in tokens from a baseline, and a live base its own figures", async () => {
    const spending = (input_tokens) =>
      startJsonAgent(() => ({ json: { output: "Hi", usage: { input_tokens, output_tokens: 0, calls: 2 } } }));
    await using lean = await spending(100);
    await using wordy = await spending(150);
    await using gemini = await startGemini(() => geminiScores(5));
    const dir = projectOf(10, lean.config);
    const { resultsFile } = await runCommand(dir, ["run"], gemini.env);
    const change = "The agent uses 150 tokens a case, 50% more than the base.";
    expect(
      (await runCommand(dir, ["run", "--url", wordy.config.url, "--baseline", resultsFile], gemini.env)).output,
    ).toContain(change);

    writeFiles(dir, configOf(wordy.config, { rules: { response_quality: { max_drop: 0.5 } }, trials: { max: 1 } }));
    const live = await runCommand(dir, ["run", "--baseline-url", lean.config.url], gemini.env);
    expect(live.output).toContain(
      "Agent: 10 attempts, 20 model calls, 1,500 tokens. Base: 10 attempts, 20 model calls, 1,000 tokens.",
    );
    expect(live.output).toContain(change);
  });
});

describe("gate.budget", () => {
  const AGENT = { seed: 1, ms: 5, agentCalls: [2, 2], tellsUsage: true };

  test.each([
    ["calls", 60, 60],
    ["calls", 59, 57],
    ["calls", 10, 9],
    ["tokens", 20 * 250, 60],
    ["tokens", 1100, 12],
  ])("of %s: %i lets 20 cases of 3 calls make %i", async (unit, cap, made) => {
    await using services = await startUntidy(AGENT);
    const run = await runCommand(
      projectOf(20, services.agent.config, { budget: { [unit]: cap } }),
      ["run"],
      services.env,
    );
    expect([services.counts.answered, run.results.gate.result]).toEqual([made, made === 60 ? "pass" : "error"]);
    if (made < 60) expect(run.results.gate.stopped).toContain(`Raise gate.budget.${unit}`);
  });

  test("is never passed by cases of different cost, or by retries", async () => {
    for (const seed of [1, 2, 3]) {
      await using services = await startUntidy({ ...AGENT, seed, agentCalls: [3, 6] });
      await runCommand(projectOf(100, services.agent.config, { budget: { calls: 200 } }), ["run"], services.env);
      expect(services.counts.answered).toBeLessThanOrEqual(200);
      expect(services.counts.answered).toBeGreaterThan(185);
    }
    await using agent = await startJsonAgent();
    await using gemini = await startGemini(() => geminiScores("no number"));
    await runCommand(projectOf(5, agent.config, { budget: { calls: 3 } }), ["run"], gemini.env);
    expect(agent.requests.length + gemini.calls.length).toBe(3);
  });

  test.each([{ json: { output: "Hi", usage: { input_tokens: 100, output_tokens: 0 } } }, { status: 404 }])(
    "does not trust a first case that is cheap: %j",
    async (first) => {
      const dear = { json: { output: "Hi", usage: { input_tokens: 5000, output_tokens: 0 } }, delayMs: 50 };
      await using agent = await startJsonAgent((prompt) => (prompt === "Question 0" ? first : dear));
      const more = { metrics_to_run: ["latency_ms"], thresholds: {} };
      await runCommand(projectOf(100, agent.config, { budget: { tokens: 50_000 } }, more), [
        "run",
        "--concurrency",
        "100",
      ]);
      expect((agent.requests.length - 1) * 5000).toBeLessThanOrEqual(50_000);
    },
  );

  test("ends a conversation that runs into it", async () => {
    await using agent = await startJsonAgent();
    await using gemini = await startGemini(() => geminiSays({ finished: false, message: "More." }));
    const dir = writeFiles(projectOf(0, { ...agent.config, body: { input: "{messages}" } }, { budget: { calls: 5 } }), {
      [DATASET]: [{ user_scenario: { starting_prompt: "Hi", conversation_plan: "Chat." } }],
    });
    const run = await runCommand(dir, ["run"], gemini.env);
    expect([run.results.gate.stopped, gemini.calls.length]).toEqual([expect.stringContaining("budget"), 4]);
  });

  test("is shared out among shards", async () => {
    await using services = await startUntidy(AGENT);
    await runCommand(
      projectOf(40, services.agent.config, { budget: { calls: 60 } }),
      ["run", "--shard", "1/4"],
      services.env,
    );
    expect(services.counts.answered).toBe(15);
  });

  test("stops the repeats first, which leaves a close verdict", async () => {
    await using services = await startUntidy(AGENT);
    const run = await runCommand(projectOf(3, services.agent.config, { budget: { calls: 13 } }), ["run"], services.env);
    expect([run.code, services.counts.answered, run.results.gate.verdict.close]).toEqual([0, 12, true]);
    expect(run.output).toContain("the repeats ended early");
  });

  test("can be raised for --resume, which counts what was spent before", async () => {
    await using services = await startUntidy(AGENT);
    const dir = projectOf(20, services.agent.config, { budget: { calls: 30 } });
    await runCommand(dir, ["run"], services.env);
    writeFiles(dir, configOf(services.agent.config, { budget: { calls: 45 } }));
    expect([(await runCommand(dir, ["run", "--resume"], services.env)).code, services.counts.answered]).toEqual([
      1, 45,
    ]);
    writeFiles(dir, configOf(services.agent.config));
    expect([(await runCommand(dir, ["run", "--resume"], services.env)).code, services.counts.answered]).toEqual([
      0, 60,
    ]);
  });

  test("in dollars holds where the price is known, and is refused before any call where it is not", async () => {
    await using services = await startUntidy(AGENT);
    const run = await runCommand(
      projectOf(50, services.agent.config, { budget: { usd: 0.001 } }),
      ["run"],
      services.env,
    );
    expect([run.results.gate.result, run.results.gate.usage.judge.usd <= 0.001]).toEqual(["error", true]);
    expect(run.results.gate.usage.judge.usd).toBeGreaterThan(0.0007);

    const before = services.counts.answered;
    const gate = { budget: { usd: 5 }, judge: { model: "home-made" } };
    const refused = await runCommand(projectOf(3, services.agent.config, gate), ["run"], services.env);
    expect([refused.code, services.counts.answered]).toEqual([1, before]);
    expect(refused.output).toContain("needs the price of home-made");
  });
});
