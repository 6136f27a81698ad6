import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { beforeAll, expect, test } from "vitest";
import { geminiScores, startGemini } from "../support/gemini.ts";
import { NODE_20 } from "../support/node-20.ts";
import { cleanEnv, NOWHERE, runProcess } from "../support/process.ts";
import { CONFIG, editFile, REPO_ROOT, tempDir, writeFiles } from "../support/project.ts";

const SHIPPED = ["package.json", "action.yml", "dist", "schema", "types"];

function folderWithSpace(): string {
  const folder = join(tempDir(), "my project");
  mkdirSync(folder);
  return folder;
}

/** With an empty cache and no registry, so all that is needed must be in the package. */
function npm(cwd, ...args) {
  const env = {
    npm_config_offline: "true",
    npm_config_registry: NOWHERE,
    npm_config_cache: tempDir(),
    npm_config_audit: "false",
  };
  const { status, stdout, stderr } = spawn.sync("npm", args, { cwd, env: cleanEnv(env), encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function addExample(folder) {
  const filter = (path) => !path.endsWith("artifacts");
  cpSync(join(REPO_ROOT, "examples/rule-based"), folder, { recursive: true, filter });
  return folder;
}

function install(source) {
  const project = writeFiles(folderWithSpace(), { "package.json": { type: "module" } });
  npm(project, "install", "--allow-git=root", source);
  return addExample(project);
}

let checkout: string;
let packed: string;

beforeAll(() => {
  checkout = folderWithSpace();
  for (const name of SHIPPED) cpSync(join(REPO_ROOT, name), join(checkout, name), { recursive: true });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: checkout,
      env: cleanEnv({ HOME: checkout }),
      stdio: "pipe",
    });
  git("init");
  git("add", ".");
  git("commit", "-m", "Release");
  const shelf = tempDir();
  npm(checkout, "pack", "--pack-destination", shelf);
  packed = install(join(shelf, readdirSync(shelf)[0]));
}, 120_000);

test("installed from npm pack, the command runs the gate", () => {
  expect(npm(packed, "exec", "--", "agent-eval-gate", "run")).toContain("RESULT: PASS");
});

test("installed from a git URL, the command runs the gate", () => {
  const project = install(`git+${pathToFileURL(checkout)}`);
  expect(npm(project, "exec", "--", "agent-eval-gate", "run")).toContain("RESULT: PASS");
});

test.skipIf(!NODE_20)("on Node 20 it runs TypeScript and a judge, and blocks a broken agent", async () => {
  await using gemini = await startGemini(() => geminiScores(5));
  const project = addExample(folderWithSpace());
  editFile(project, CONFIG, "metrics_to_run:", "metrics_to_run:\n  - response_quality");
  const cli = join(packed, "node_modules/agent-eval-gate/dist/cli.js");
  const run = () =>
    runProcess(NODE_20, [cli, "run", "--fail-under", "response_quality=4"], { cwd: project, env: gemini.env });
  expect(await run()).toMatchObject({ code: 0, stdout: expect.stringContaining("response_quality 5.00 >= 4.00") });
  editFile(project, "agent.ts", "within 30 days", "never");
  expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining("contains 0.80 < 1.00") });
});

test("the Action runs from a checkout with no node_modules", async () => {
  const workspace = addExample(folderWithSpace());
  const runner = writeFiles(tempDir(), { output: "", summary: "" });
  const env = {
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(runner, "output"),
    GITHUB_STEP_SUMMARY: join(runner, "summary"),
  };
  const run = await runProcess(process.execPath, [join(checkout, "dist/action.js")], { cwd: workspace, env });
  expect(run.code, run.output).toBe(0);
  expect(readFileSync(env.GITHUB_OUTPUT, "utf8")).toMatch(/^result<<.+\r?\npass\r?$/m);
});

test("the types accept an agent and a metric that really run, and reject wrong ones", async () => {
  writeFiles(packed, {
    "typed/agent.ts": `import type { AgentFunction } from "agent-eval-gate";
const agent: AgentFunction = async ({ prompt, messages, state }) => {
  state.seen = messages.map(({ role }) => role).join();
  return { text: prompt, toolCalls: [{ name: "find", args: { id: 7 }, response: { ok: true } }] };
};
export default agent;
// @ts-expect-error
export const wrong: AgentFunction = () => 5;
`,
    "typed/metric.ts": `import type { Evaluate } from "agent-eval-gate";
export const evaluate: Evaluate = ({ prompt, response, reference, agent_data, final_state }) => {
  const parts = agent_data.turns.flatMap(({ events }) => events).flatMap(({ content }) => content.parts);
  const texts = [prompt, response, reference?.response].map((content) => content?.parts[0]?.text);
  const calls = parts.flatMap((part) => part.function_call?.name ?? []);
  return { score: [...texts, ...calls, final_state?.seen].join(" ") === "a b c find find user,assistant,user" };
};
// @ts-expect-error
export const wrong: Evaluate = () => ({ explanation: "no score" });
`,
    "typed/tsconfig.json": { compilerOptions: { strict: true, module: "nodenext", noEmit: true, types: [] } },
    "typed/cases.yaml": [{ prompt: "a", follow_ups: ["b"], reference: "c" }],
    "typed/config.yaml": {
      metrics_to_run: ["own"],
      custom_metrics: [{ name: "own", custom_function_file: "metric.ts" }],
      thresholds: { own: 1 },
      gate: { datasets: ["cases.yaml"], agent: { type: "module", path: "agent.ts" } },
    },
  });
  const compiled = await runProcess(process.execPath, [
    join(REPO_ROOT, "node_modules/typescript/bin/tsc"),
    "-p",
    join(packed, "typed"),
  ]);
  expect([compiled.code, compiled.output]).toEqual([0, ""]);
  expect(npm(packed, "exec", "--", "agent-eval-gate", "run", "--config", "typed/config.yaml")).toContain(
    "RESULT: PASS",
  );
});
