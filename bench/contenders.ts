import { join } from "node:path";
import { runAction } from "../__tests__/support/action.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { DUMMY_KEY } from "../__tests__/support/gemini.ts";
import { runProcess } from "../__tests__/support/process.ts";
import { CONFIG, DATASET, makeProject, REPO_ROOT, tempDir } from "../__tests__/support/project.ts";
import { type Conditions, promptOf, type StandIns, startStandIns } from "./stand-ins.ts";
import { median, REPORT_MEMORY, type Timed, timeProcess } from "./timing.ts";

export type Contender = (standIns: StandIns, cases: number) => Promise<Timed>;

/** The probe takes time itself, which would show in a short run. */
const memoryProbe = (cases: number) => (cases >= 1000 ? REPORT_MEMORY : {});

export const PASSED = /^RESULT: PASS/m;
const prompts = (cases: number): string[] => Array.from({ length: cases }, (_, index) => promptOf(index));

export const ourFiles = (agent: object, cases: number, config: object = {}) => ({
  [CONFIG]: { metrics_to_run: ["response_quality"], thresholds: { response_quality: 4 }, gate: { agent }, ...config },
  [DATASET]: { eval_cases: prompts(cases).map((prompt) => ({ prompt })) },
});

export const ourProject = (agent: object, cases: number, config: object = {}, files: Record<string, string> = {}) =>
  makeProject({ ...ourFiles(agent, cases, config), ...files });

export function timeCommand(project: string, { judge }: StandIns, cases = 0): Promise<Timed> {
  return timeProcess(
    () =>
      spawnCommand(project, ["run"], { ...judge.env, ...memoryProbe(cases), UV_CACHE_DIR: process.env.UV_CACHE_DIR }),
    PASSED,
  );
}

export const command: Contender = (standIns, cases) =>
  timeCommand(ourProject(standIns.agent.config, cases), standIns, cases);

export const action: Contender = ({ agent, judge }, cases) => {
  const project = ourProject(agent.config, cases);
  return timeProcess(() => runAction(project, {}, { env: { ...judge.env, ...memoryProbe(cases) } }), PASSED);
};

/** Its database is made by the first run and kept, which is to its advantage. Its cache is off or cold, as ours is. */
const peerHome = tempDir();

/** Returns a function that runs promptfoo in `cwd`, on the `config.json` there. */
export function promptfooIn(cwd: string, flags: string[], more: object) {
  const env = {
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    PROMPTFOO_CONFIG_DIR: peerHome,
    ...more,
  };
  const program = join(REPO_ROOT, ".cache/peer/node_modules/.bin/promptfoo");
  return () =>
    runProcess(process.execPath, [program, "eval", "-c", "config.json", "--no-table", ...flags], { cwd, env });
}

export const promptfooConfig = (provider: object, judgeUrl: string, asked: string[]) => ({
  prompts: ["{{prompt}}"],
  providers: [provider],
  defaultTest: {
    options: { provider: { id: "google:gemini-3.8-flash", config: { apiKey: DUMMY_KEY, apiBaseUrl: judgeUrl } } },
    assert: [{ type: "llm-rubric", value: "The reply answers the question." }],
  },
  tests: asked.map((prompt) => ({ vars: { prompt } })),
});

function promptfooOn(
  { agent, judge }: Pick<StandIns, "agent" | "judge">,
  cases: number,
  flags: string[],
  more: object,
) {
  const request = { url: agent.config.url, method: "POST", body: { input: "{{prompt}}" } };
  const provider = { id: "http", config: { ...request, transformResponse: "json.output" } };
  const cwd = makeProject({ "config.json": promptfooConfig(provider, judge.url, prompts(cases)) });
  return promptfooIn(cwd, ["--no-cache", ...flags], more);
}

export const runPromptfoo = (...given: Parameters<typeof promptfooOn>) => promptfooOn(...given)();

export const promptfoo =
  (...flags: string[]): Contender =>
  (standIns, cases) =>
    timeProcess(
      promptfooOn(standIns, cases, flags, memoryProbe(cases)),
      new RegExp(`\\b${cases.toLocaleString("en").replace(",", ",?")} passed`),
    );

/** The median run, each on fresh stand-ins. */
export function measure(
  contender: Contender,
  conditions: Conditions,
  times: number,
): Promise<Timed & { refusals: number }> {
  return median(times, async () => {
    await using standIns = await startStandIns(conditions);
    return { ...(await contender(standIns, conditions.cases)), ...standIns.counts };
  });
}
