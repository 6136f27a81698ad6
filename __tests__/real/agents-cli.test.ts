import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { spawnCommand } from "../support/command.ts";
import { DUMMY_KEY, startGemini } from "../support/gemini.ts";
import { CONFIG, tempDir, writeFiles } from "../support/project.ts";
import { jsonFilesIn, readJson, repliesOf, scoresOf, verdictsOf } from "../support/results.ts";
import { freePort } from "../support/server.ts";
import { breakInstruction, expectBlocked, expectHealthy, METRIC } from "../support/story.ts";
import { keptEnvironment, runAgentsCli, scaffold } from "./components.ts";

const gemini = await startGemini();
const project = await scaffold();
const env = { ...gemini.env, ...keptEnvironment("scaffold") };
afterAll(() => gemini.close());

// The scaffold's .env selects Vertex. We are given a key as users would give it; agents-cli needs the switch.
const ours = (...args) => spawnCommand(project, [...args, "--gemini-api-key", DUMMY_KEY], env);

async function theirs(...args) {
  const run = await runAgentsCli(project, ["eval", ...args], { ...env, GOOGLE_GENAI_USE_ENTERPRISE: "false" });
  expect(run.code, run.output).toBe(0);
}

describe("a project as agents-cli scaffolds it", () => {
  test("passes unchanged, on its own server and with its own judge", async () => {
    const run = await ours("run", "--fail-under", `${METRIC}=4`);

    expectHealthy(run);
    expect(repliesOf(run.results)[1]).toContain("60 degrees and foggy");
    expect(gemini.calls.map((call) => call.headers["user-agent"])).toEqual(
      Array(21).fill(expect.stringContaining("gl-python")),
    );
  });

  test("passes over its A2A route too", async () => {
    const port = await freePort();
    const agent = {
      type: "a2a",
      url: `http://127.0.0.1:${port}/a2a/app`,
      command: `uv run uvicorn app.fast_api_app:app --host 127.0.0.1 --port ${port}`,
    };
    const config = "tests/eval/a2a.yaml";
    writeFiles(project, { [config]: { ...parse(readFileSync(join(project, CONFIG), "utf8")), gate: { agent } } });
    const run = await ours("run", "--config", config, "--fail-under", `${METRIC}=4`);

    expectHealthy(run);
    expect(repliesOf(run.results)[1]).toContain("60 degrees and foggy");
  });

  test("is blocked once its instruction is cut", async () => {
    const healthy = readFileSync(join(project, "app/agent.py"));
    onTestFinished(() => void writeFiles(project, { "app/agent.py": healthy }));
    breakInstruction(project, "app/agent.py");

    expectBlocked(await ours("run", "--fail-under", `${METRIC}=4`));
  });
});

describe("agreement with agents-cli", () => {
  const content = (role, text) => ({ role, parts: [{ text }] });
  const said = (author, role, text) => ({ author, content: content(role, text) });
  const history = [
    said("user", "user", "My name is Ada."),
    said("story", "model", "Noted."),
    said("user", "user", "What is my name?"),
  ];
  const cases = [
    { eval_case_id: "tool", prompt: content("user", "How is the weather in Oslo?") },
    {
      eval_case_id: "wrong",
      prompt: content("user", "What is the capital of Chad?"),
      reference: { response: content("model", "It is N'Djamena.") },
      context: "Géographie 地理",
      extras: { camelKey: null, list: [1, 2.5, true] },
    },
    { eval_case_id: "history", agent_data: { turns: [{ turn_index: 0, events: history }] } },
  ];
  const config = {
    metrics_to_run: [METRIC, "instance_seen"],
    custom_metrics: [
      { name: METRIC, custom_function_file: "tests/eval/response_quality.py" },
      {
        name: "instance_seen",
        custom_function: [
          "import json",
          "def evaluate(instance):",
          "    words = len(instance['response']['parts'][0]['text'].split())",
          "    return {'score': words / 7, 'explanation': json.dumps(instance)}",
        ].join("\n"),
      },
    ],
  };
  const traces = { ours: join(tempDir(), "ours.json"), theirs: join(tempDir(), "theirs.json") };

  beforeAll(async () => {
    writeFiles(project, { "cases.json": { eval_cases: cases }, "agreement.yaml": config });
    const generated = await ours("generate", "--dataset", "cases.json", "--output", traces.ours);
    expect(generated.code, generated.output).toBe(0);
    await theirs("generate", "--dataset", "cases.json", "--output", traces.theirs);
  });

  /** The `gate` key is ours: agents-cli hands it on as it would any extra field of a case, and we do not. */
  const withoutGate = ({ gate: _, ...rest }) => rest;
  const instancesIn = (results) =>
    verdictsOf(results, "instance_seen").map((verdict) => JSON.parse(verdict.explanation));

  test("both write the same traces, but for times and call ids", () => {
    const stable = (path) => {
      const text = readFileSync(path, "utf8").replace(/"adk-[\w-]+"/g, '"an id"');
      return JSON.parse(text, (key, value) => (key === "event_time" ? typeof value : value)).eval_cases.map(
        withoutGate,
      );
    };
    expect(stable(traces.ours)).toEqual(stable(traces.theirs));
  });

  test.each(["ours", "theirs"])("grading %s gives the same instances, scores and summary in both", async (whose) => {
    const grade = ["grade", "--traces", traces[whose], "--config", "agreement.yaml", "--output"];
    const output = tempDir();
    await theirs(...grade, output);
    const expected = readJson(jsonFilesIn(output, "results_")[0]);
    const run = await ours(...grade, tempDir());

    expect(run.code, run.output).toBe(0);
    expect(scoresOf(expected, METRIC)).toEqual([5, 2, 5]);
    expect(instancesIn(run.results)).toEqual(instancesIn(expected).map(withoutGate));
    expect(verdictsOf(run.results, METRIC)).toEqual(verdictsOf(expected, METRIC));
    expect(run.results.summary_metrics).toEqual(
      expected.summary_metrics.map((summary) => ({ ...summary, stdev_score: expect.closeTo(summary.stdev_score, 12) })),
    );
    expect(Object.keys(withoutGate(run.results)).sort()).toEqual(Object.keys(expected).sort());
  });
});
