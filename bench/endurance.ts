// Runs that are very large, or that are killed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, spawnCommand } from "../__tests__/support/command.ts";
import { DUMMY_KEY } from "../__tests__/support/gemini.ts";
import { startJsonAgent } from "../__tests__/support/json-agent.ts";
import { runProcess } from "../__tests__/support/process.ts";
import { jsonFilesIn } from "../__tests__/support/results.ts";
import { ourProject, PASSED } from "./contenders.ts";
import { promptOf, replyTo, startStandIns } from "./stand-ins.ts";
import { REPORT_MEMORY, type Timed, timeProcess } from "./timing.ts";

const OUTPUT = "artifacts/grade_results";

/** Two runs, and `compare` on their results. It gives the first run's figures. */
export async function inSmallHeap(cases: number): Promise<{ run: Timed; compare: Timed }> {
  await using standIns = await startStandIns({ cases, agentMs: 0, judgeMs: 0 });
  const { judge } = standIns;
  await using agent = await startJsonAgent((prompt) => {
    // The stand-ins keep every request, which at this size would fill our own memory.
    for (const record of [agent.requests, judge.requests, judge.calls]) record.length = 0;
    return replyTo(prompt).padEnd(1000, " It stays so all week.");
  });
  const cwd = ourProject(agent.config, cases);
  const env = { ...judge.env, NODE_OPTIONS: `--max-old-space-size=512 ${REPORT_MEMORY.NODE_OPTIONS}` };
  // Not `spawnCommand`, which would read the results as one string.
  const time = (args: string[], didItsJob: RegExp): Promise<Timed> =>
    timeProcess(() => runProcess(process.execPath, [CLI, ...args], { cwd, env }), didItsJob);
  const run = await time(["run"], PASSED);
  await time(["run"], PASSED);
  const results = jsonFilesIn(join(cwd, OUTPUT), "results_");
  return { run, compare: await time(["compare", ...results], new RegExp(`^response_quality .* ${cases} `, "m")) };
}

/** Kills a run once the agent has been asked for this share of the cases, and counts what `--resume` then asks for. */
export async function killAndResume(cases: number, share: number) {
  await using standIns = await startStandIns({ cases, agentMs: 0, judgeMs: 50 });
  await using agent = await startJsonAgent((prompt) => {
    if (agent.requests.length === cases * share) first.child.kill("SIGKILL");
    return { json: { output: replyTo(prompt) }, delayMs: 50 };
  });
  const cwd = ourProject(agent.config, cases);
  const env = { ...standIns.judge.env, GEMINI_API_KEY: DUMMY_KEY };
  const first = spawnCommand(cwd, ["run", "--concurrency", "8"], env);
  await first;

  const journal = readFileSync(join(cwd, OUTPUT, readdirSync(join(cwd, OUTPUT))[0] ?? ""), "utf8");
  const answered = [...journal.matchAll(/^\{"type":"attempt".*?"case":(\d+)/gm)].map(([, at]) => promptOf(Number(at)));
  agent.requests.length = 0;
  const resumed = await timeProcess(() => spawnCommand(cwd, ["run", "--resume"], env), PASSED);
  const played = agent.requests.map(({ json }) => json.input);
  return { resumed, played: played.length, unfinished: played.filter((prompt) => !answered.includes(prompt)).length };
}
