import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runAction } from "./support/action.ts";
import { spawnCommand } from "./support/command.ts";
import { startGemini } from "./support/gemini.ts";
import { CONFIG, copyProject, editFile, linkNodeModules } from "./support/project.ts";
import { repliesOf } from "./support/results.ts";
import { breakInstruction, expectBlocked, expectHealthy, METRIC } from "./support/story.ts";

/** The example's judge without google-genai, so that a bare python3 can run it. */
const JUDGE = `
import json, os, urllib.request

def evaluate(instance):
    pieces = {"Question": "prompt", "Reply": "response", "Reference": "reference", "Trace": "agent_data"}
    prompt = "\\n".join(f"{label}: {json.dumps(instance[key])}" for label, key in pieces.items() if key in instance)
    body = {"contents": [{"parts": [{"text": prompt}]}], "generationConfig": {"responseMimeType": "application/json"}}
    request = urllib.request.Request(
        os.environ["GOOGLE_GEMINI_BASE_URL"] + "/v1beta/models/judge:generateContent",
        json.dumps(body).encode(),
        {"x-goog-api-key": os.environ["GEMINI_API_KEY"]},
    )
    with urllib.request.urlopen(request) as reply:
        return json.loads(json.load(reply)["candidates"][0]["content"]["parts"][0]["text"])
`;

function healthyAgent() {
  const project = linkNodeModules(copyProject("examples/weather-agent", { "tests/eval/response_quality.py": JUDGE }));
  editFile(project, CONFIG, "gate:\n", `gate:\n  python: ${process.platform === "win32" ? "python" : "python3"}\n`);
  return project;
}

function brokenTwin() {
  const project = healthyAgent();
  breakInstruction(project, "agent.ts");
  return project;
}

describe("the command", () => {
  test("passes the healthy agent, which really calls its tool", async () => {
    await using gemini = await startGemini();
    const run = await spawnCommand(healthyAgent(), ["run"], gemini.env);

    expectHealthy(run);
    expect(repliesOf(run.results)[1]).toBe("Here is what I found: 21, clear");
    expect(gemini.callsBy("agent")).toHaveLength(12);
    expect(gemini.callsBy("judge")).toHaveLength(9);
  });

  test("blocks the broken twin", async () => {
    await using gemini = await startGemini();
    const run = await spawnCommand(brokenTwin(), ["run"], gemini.env);

    expectBlocked(run);
    expect(repliesOf(run.results)).toEqual(["Hello", "Sunny", "Paris"]);
  });
});

describe("the Action", () => {
  const inputs = { "fail-under": `${METRIC}=4`, "gemini-api-key": "the-key-from-the-input", cache: "false" };

  test("passes the healthy agent, and gives its key to agent and judge", async () => {
    await using gemini = await startGemini();
    const run = await runAction(healthyAgent(), inputs, { env: gemini.env });

    expectHealthy(run);
    expect(run.outputs.result).toBe("pass");
    expect(JSON.parse(run.outputs.metrics)).toMatchObject({
      [METRIC]: { mean_score: 5, stdev_score: 0, pass_rate: 1, threshold: 4, passed: true },
    });
    expect(run.summary.split("\n")[0]).toMatch(/pass/i);
    expect(run.annotations).toEqual([]);
    expect(new Set(gemini.calls.map((call) => call.headers["x-goog-api-key"]))).toEqual(
      new Set([inputs["gemini-api-key"]]),
    );
  });

  test("blocks the broken twin, and shows each failing case with the judge's reason", async () => {
    await using gemini = await startGemini();
    const run = await runAction(brokenTwin(), inputs, { env: gemini.env });

    expectBlocked(run);
    expect(run.outputs.result).toBe("fail");
    expect(JSON.parse(run.outputs.metrics)).toMatchObject({
      [METRIC]: {
        mean_score: 3,
        stdev_score: expect.closeTo(Math.sqrt(3), 9),
        pass_rate: 1 / 3,
        threshold: 4,
        passed: false,
      },
    });
    expect(existsSync(run.outputs["report-file"])).toBe(true);
    expect(run.summary.split("\n")[0]).toMatch(/fail/i);
    for (const text of ["How is the weather in Lisbon today?", "Sunny", "The reply is too short to help"]) {
      expect(run.summary).toContain(text);
    }
    expect(run.summary).not.toContain("capital of France");
  });
});

test("the rule-based example passes with no key, and fails when a fact changes", async () => {
  const project = copyProject("examples/rule-based");
  const healthy = await spawnCommand(project, ["run"], { GEMINI_API_KEY: undefined });
  expect(healthy.verdict, healthy.output).toMatch(/^RESULT: PASS /);

  editFile(project, "agent.ts", "30 days", "14 days");
  const changed = await spawnCommand(project, ["run"], { GEMINI_API_KEY: undefined });
  expect(changed.verdict).toBe("RESULT: FAIL (contains 0.80 < 1.00)");
  expect(changed.code).toBe(1);
});
