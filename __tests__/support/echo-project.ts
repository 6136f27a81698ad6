import { join } from "node:path";
import { expect } from "vitest";
import { runCommand } from "./command.ts";
import { CONFIG, type Files, makeProject } from "./project.ts";
import { readJson } from "./results.ts";

export const ECHO_AGENT = { type: "module", path: "../../agent.mjs" };
export const ECHO_CONFIG = {
  metrics_to_run: ["exact_match"],
  thresholds: { exact_match: 1 },
  gate: { agent: ECHO_AGENT },
};
/** For configs that are written as text, where lines matter. */
export const ECHO_GATE = "gate:\n  agent: { type: module, path: ../../agent.mjs }\n";

/** A project whose agent repeats what it is told, so a case passes when its reference equals its prompt. */
export function echoProject(files: Files = {}): string {
  return makeProject({ "agent.mjs": "export default ({ prompt }) => prompt;\n", [CONFIG]: ECHO_CONFIG, ...files });
}

export const said = (text: string) => ({ role: "user", parts: [{ text }] });
export const answer = (text: string) => ({ response: { role: "model", parts: [{ text }] } });

/** The cases as the command really read them: their traces, without what the run added. */
export async function casesRead(project: string, ...flags: string[]) {
  const run = await runCommand(project, ["generate", "--output", "read.json", ...flags]);
  expect(run.code, run.output).toBe(0);
  return readJson(join(project, "read.json")).eval_cases.map(
    ({ responses: _responses, agent_data: _events, gate: _gate, final_state: _state, ...authored }) => authored,
  );
}

/** What `check` says of a project that it must refuse. */
export async function refusal(project: string, ...flags: string[]): Promise<string> {
  const run = await runCommand(project, ["check", ...flags]);
  expect(run.code, run.output).toBe(1);
  expect(run.stdout).toBe("");
  return run.stderr;
}
