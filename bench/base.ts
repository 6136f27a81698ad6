// Times a gate with `max_broken` in a git repository, with no history, so that every suspect needs the base.
import { runAction } from "../__tests__/support/action.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { pullRequestEvent } from "../__tests__/support/github.ts";
import { CONFIG, DATASET } from "../__tests__/support/project.ts";
import { commit, configWith, makeRepository, NUMBER_METRIC } from "../__tests__/support/repository.ts";
import { median, type Timed, timeProcess } from "./timing.ts";

const agentWith = (broken: number, ms: number): string =>
  `import { setTimeout } from "node:timers/promises";
   export default async ({ prompt }) => (${ms} && (await setTimeout(${ms})), Number(prompt) < ${broken} ? "2" : "5");`;

export async function againstBase(
  cases: number,
  broken: number,
  agentMs: number,
): Promise<{ command: Timed; action: Timed }> {
  const dir = makeRepository({
    [CONFIG]: configWith(),
    [DATASET]: Array.from({ length: cases }, (_, at) => ({ prompt: String(at) })),
    "tests/eval/quality.mjs": NUMBER_METRIC,
    "agent.mjs": agentWith(0, agentMs),
  });
  const base = commit(dir);
  const event = pullRequestEvent({ base, head: commit(dir, { "agent.mjs": agentWith(broken, agentMs) }) });
  const verdict = broken > 0 ? new RegExp(`^RESULT: FAIL \\(${broken} cases broken`, "m") : /^RESULT: PASS/m;
  return {
    command: await median(3, () => timeProcess(() => spawnCommand(dir, ["run", "--against", base]), verdict)),
    action: await median(3, () => timeProcess(() => runAction(dir, { comment: "false" }, { event }), verdict)),
  };
}
