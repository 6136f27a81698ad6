import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { CONFIG, copyProject, DATASET, editFile, linkNodeModules, writeFiles } from "../support/project.ts";
import { SUPPORT_CASES } from "../support/support-model.ts";
import { ADK_DEVTOOLS, FRAMEWORKS } from "./components.ts";

export const PASSED = "RESULT: PASS (contains 1.00 >= 1.00; trajectory_exact_match 1.00 >= 1.00)";

/** A project with the support agent in every framework, and their packages. */
export function supportProject(agent, { cases = SUPPORT_CASES, metrics = [], files = {} } = {}): string {
  const config = {
    metrics_to_run: ["contains", "trajectory_exact_match", ...metrics],
    thresholds: { contains: 1, trajectory_exact_match: 1 },
    gate: { agent, trials: { min: 1, max: 1 } },
  };
  const dir = copyProject("__tests__/real/support-agent", {
    [CONFIG]: config,
    [DATASET]: cases,
    "package.json": { type: "module" },
  });
  symlinkSync(join(FRAMEWORKS, ".venv"), join(dir, ".venv"));
  return writeFiles(linkNodeModules(dir, /^adk-/.test(agent?.path) ? ADK_DEVTOOLS : FRAMEWORKS), files);
}

export const breakAgent = (dir, file) => editFile(dir, file, "Look orders up with your tools.", "Never call tools.");
