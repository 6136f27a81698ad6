import { expect, test } from "vitest";
import { BUILT_INS } from "../../src/metrics/registry.ts";
import { runCommand, spawnCommand } from "../support/command.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";

const listed = async () => JSON.parse((await runCommand(makeProject(), ["metrics", "--json"])).stdout);

test("the table gives scales and needs, with no key and beside a broken config", async () => {
  const { code, stdout } = await spawnCommand(makeProject({ [CONFIG]: "{" }), ["metrics"], {
    GEMINI_API_KEY: undefined,
  });
  expect(code).toBe(0);
  expect(stdout.split("\n").map((line) => line.split(/ {2,}/))).toEqual(
    expect.arrayContaining([
      ["response_quality", "1 to 5", "a judge"],
      ["final_response_match", "0 to 1", "a judge; a reference"],
      ["trajectory_recall", "0 to 1", "expected_tool_calls ([] for none); the agent's tool calls"],
      ["latency_ms", "any, lower is better", "nothing"],
    ]),
  );
});

test("the JSON has every built-in, with its parameters", async () => {
  const metrics = await listed();
  expect(metrics.map(({ name }) => name)).toEqual([...BUILT_INS.keys()]);
  expect(metrics.find(({ name }) => name === "regex").parameters).toContain("pattern");
});

test("the metrics that are said to need nothing of a case accept a bare prompt", async () => {
  const names = (await listed()).filter(({ case_needs }) => !case_needs).map(({ name }) => name);
  const project = makeProject({ [CONFIG]: { metrics_to_run: names }, [DATASET]: [{ prompt: "Hi" }] });
  expect(await runCommand(project, ["check"])).toMatchObject({ code: 0 });
});
