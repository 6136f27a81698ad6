import { Command } from "commander";
import { expect } from "vitest";
import { checkCommand } from "../../src/cli/check.ts";
import { addFlags, optionsOf } from "../../src/cli/flags.ts";
import type { Mode } from "../../src/config/suite.ts";
import { makePlan, type Plan } from "../../src/engine/plan.ts";
import { fromJson, toJson } from "../../src/model/json.ts";
import { Runtime } from "../../src/runtime/runtime.ts";
import { runCommand } from "./command.ts";
import { runInProcess } from "./in-process.ts";
import { CONFIG, type Files, makeProject } from "./project.ts";
import type { Json } from "./server.ts";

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

/** The plan of a run with these flags, for which no agent is started. It rejects with the refusal, if there is one. */
export async function planOf(mode: Mode, project: string, flags: string[] = []): Promise<Plan> {
  const command = addFlags(new Command().exitOverride(), checkCommand.flags).parse(flags, { from: "user" });
  const runtime = new Runtime(new AbortController().signal, { info() {}, warn() {} });
  let plan: Plan | undefined;
  const main = async () => {
    plan = await makePlan(mode, optionsOf(command), runtime, { strict: false });
    return 0;
  };
  await runInProcess(main, { cwd: project, env: {} }).finally(() => runtime.dispose());
  return plan as Plan;
}

/** The fields of the cases that a run would play. */
export async function casesRead(project: string, ...flags: string[]) {
  const { suite } = await planOf("generate", project, flags);
  return suite.cases.map(({ fields }) => fromJson<Json>(toJson(fields)));
}

/** The warnings that reading the cases gives, one a line. */
export const noticesOf = async (project: string, ...flags: string[]): Promise<string> =>
  (await planOf("generate", project, flags)).suite.notices.join("\n");

export const check = (project: string, ...flags: string[]) => runCommand(project, ["check", ...flags]);

/** What `check` says of a project that it must refuse. */
export async function refusal(project: string, ...flags: string[]): Promise<string> {
  const run = await check(project, ...flags);
  expect(run.code, run.output).toBe(1);
  expect(run.stdout).toBe("");
  return run.stderr;
}
