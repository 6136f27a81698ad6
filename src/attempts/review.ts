// What would keep hooks or stubs from working, as far as that can be told without running anything.
import path from "node:path";
import { whyNotRunnable } from "../agents/module/code-file.ts";
import { agentType, hookSettings, type Setup } from "../config/setup.ts";
import type { Case } from "../model/case.ts";
import { type Problems, relativePath } from "../model/problems.ts";
import { stubsInForce } from "../model/stubs.ts";
import { isFile } from "../runtime/paths.ts";

export const hasStubs = ({ config }: Setup, cases: readonly Case[]): boolean =>
  stubsInForce(config.gate.tools) !== undefined || cases.some(({ stubs }) => stubs && stubsInForce({}, stubs));

export function whyNotStubbable({ config, project }: Setup): string {
  const agentFiles = ["agent.py", "agent.ts"].map((name) => path.join(project.root, project.agentDirectory, name));
  const found = agentType(config) === "adk" ? agentFiles.find(isFile) : undefined;
  const file = found ? relativePath(found, project.root) : "FILE:NAME";
  const agent = agentType(config) === "module" ? "a plain function" : "an agent behind a server";
  return `the tools of ${agent} cannot be stubbed, so they would really run. Name the framework's own agent, with gate: { agent: { path: ${file} } }, or remove the stubs and reset its data with gate.hooks.`;
}

export function reviewHooksAndStubs(setup: Setup, cases: Case[], problems: Problems): void {
  const { config } = setup;
  const hooks = hookSettings(setup);
  const why = hooks && whyNotRunnable(hooks.path, setup);
  if (why) problems.error(`gate.hooks: ${why}`, config.placeOf(["gate", "hooks"]));
  if (agentType(config) !== "module" && hasStubs(setup, cases))
    problems.error(
      whyNotStubbable(setup),
      config.gate.tools ? config.placeOf(["gate", "tools"]) : cases.find(({ stubs }) => stubs),
    );
}
