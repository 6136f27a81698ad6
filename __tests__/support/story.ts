import { expect } from "vitest";
import type { CommandRun } from "./command.ts";
import { editFile } from "./project.ts";
import { scoresOf } from "./results.ts";

export const METRIC = "custom_response_quality";

/** Makes the broken twin: the same agent, in Python or TypeScript, with its instruction cut. */
export function breakInstruction(project: string, agentFile: string): void {
  editFile(project, agentFile, /(?<=instruction(?:=|: )").*(?=")/, "Answer in one word. Never call tools.");
}

export function expectHealthy(run: CommandRun): void {
  expect(run.verdict, run.output).toBe(`RESULT: PASS (${METRIC} 5.00 >= 4.00)`);
  expect(run.output).toContain("  mean_score: 5.0000\n  stdev_score: 0.0000\n  pass_rate: 1.0000\n");
  expect(run.output).not.toContain("Failures:");
  expect(scoresOf(run.results, METRIC)).toEqual([5, 5, 5]);
  expect(run.code).toBe(0);
}

export function expectBlocked(run: CommandRun): void {
  expect(run.verdict, run.output).toBe(`RESULT: FAIL (${METRIC} 3.00 < 4.00)`);
  expect(run.output).toContain("  mean_score: 3.0000\n  stdev_score: 1.7321\n  pass_rate: 0.3333\n");
  expect(run.output).toMatch(/^Failures:\n.*case 0 \(2\.00\), case 1 \(2\.00\)/m);
  expect(run.output).toMatch(/^Next: .*\.html.*compare/m);
  expect(scoresOf(run.results, METRIC)).toEqual([2, 2, 5]);
  expect(run.code).toBe(1);
}
