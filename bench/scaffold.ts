import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runAgentsCli, scaffold, UV_ENV } from "../__tests__/real/components.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { DUMMY_KEY, startGemini } from "../__tests__/support/gemini.ts";
import { DATASET, writeFiles } from "../__tests__/support/project.ts";
import { latencyOf } from "../__tests__/support/untidy.ts";
import { PASSED } from "./contenders.ts";
import { timeProcess } from "./timing.ts";

/** The mean seconds for 100 cases in the project that `agents-cli create` writes. Each seed gives all three the same latencies. */
export async function againstAgentsCli(seeds: number[]): Promise<Record<"ours" | "usual" | "best" | "floor", number>> {
  await using gemini = await startGemini();
  const project = await scaffold();
  const eval_cases = Array.from({ length: 100 }, (_, at) => ({
    prompt: { role: "user", parts: [{ text: `Hello, what can you help me with? (case-${at})` }] },
  }));
  writeFiles(project, { [DATASET]: { eval_cases: eval_cases.slice(0, 1) } });
  const args = ["run", "--gemini-api-key", DUMMY_KEY, "--fail-under", "custom_response_quality=4"];
  const theirs = (...flags: string[]) =>
    timeProcess(
      () => runAgentsCli(project, ["eval", "run", ...flags], { ...gemini.env, GOOGLE_GENAI_USE_ENTERPRISE: "false" }),
      /num_cases_valid: 100\b/,
    );
  const tools = {
    ours: () => timeProcess(() => spawnCommand(project, args, { ...gemini.env, ...UV_ENV }), PASSED),
    usual: () => theirs(),
    best: () => theirs("--concurrency", "100", "--qps", "1000"),
  };
  // The first run makes the project's environment, for both tools.
  await tools.ours();
  // One case with no latency is the time that it takes to start.
  const means = { ours: 0, usual: 0, best: 0, floor: (await tools.ours()).seconds };
  writeFiles(project, { [DATASET]: { eval_cases } });
  for (const seed of seeds) {
    const msOf = (role: string, id: unknown): number => latencyOf({ seed, ms: 500 }, role, id);
    means.floor += Math.max(...eval_cases.map((_, id) => msOf("agent", id) + msOf("judge", id))) / 1000 / seeds.length;
    gemini.script = ({ role, prompt }) => sleep(msOf(role, /case-(\d+)/.exec(prompt)?.[1]), undefined);
    for (const name of ["ours", "usual", "best"] as const) {
      // agents-cli would grade the traces of earlier runs too.
      rmSync(join(project, "artifacts"), { recursive: true, force: true });
      means[name] += (await tools[name]()).seconds / seeds.length;
    }
  }
  return means;
}
