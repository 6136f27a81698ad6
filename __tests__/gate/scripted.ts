import { runCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET, makeProject, writeFiles } from "../support/project.ts";

export const METRIC = `export function evaluate({ response }) {
  const text = response.parts[0].text;
  if (text === "boom") throw new Error("no score for this reply");
  return { score: Number(text), explanation: "It said " + text + "." };
}`;

/**
 * Runs a suite whose agent says, for each case, the next of its scripted replies, over and over, and whose metric
 * `quality` is the number that was said.
 */
export async function runScripted(
  script,
  { config = {}, gate = {}, args = [], files = {}, ids = true, dir = makeProject() } = {},
) {
  const asked = Object.fromEntries(Object.keys(script).map((id) => [id, 0]));
  // It says that it calls no tools, or else a failing case would be played once more, alone.
  await using agent = await startJsonAgent((id) => ({
    json: { output: String(script[id][asked[id]++ % script[id].length]), calls: [] },
  }));
  writeFiles(dir, {
    [CONFIG]: {
      metrics_to_run: ["quality"],
      custom_metrics: [{ name: "quality", custom_function_file: "quality.mjs" }],
      ...config,
      gate: { agent: { ...agent.config, tool_calls: "calls" }, ...gate },
    },
    "tests/eval/quality.mjs": METRIC,
    [DATASET]: { eval_cases: Object.keys(script).map((id) => ({ eval_case_id: ids ? id : undefined, prompt: id })) },
    ...files,
  });
  const run = await runCommand(dir, ["run", ...args]);
  return { ...run, asked, dir };
}

export const atLeast = (threshold) => ({ thresholds: { quality: threshold } });
export const rules = (quality) => ({ rules: { quality } });
export const steadyCases = (count, score) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`steady${at}`, [score]]));
