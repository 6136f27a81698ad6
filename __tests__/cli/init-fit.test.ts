// How `init` fits its judge, workflow and advice to the project that it finds.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { filesUnder } from "../safety/files.ts";
import { runAction } from "../support/action.ts";
import { runCommand } from "../support/command.ts";
import { startOpenAi } from "../support/openai.ts";
import { CONFIG, DATASET, makeProject, REPO_ROOT } from "../support/project.ts";
import { git, makeRepository } from "../support/repository.ts";

const WORKFLOW = ".github/workflows/agent-eval-gate.yaml";
const KEY = "dummy-value-of-a-key-4711";
const textOf = (project, file) => readFileSync(join(project, file), "utf8");
const stepOf = (workflow, action) => parse(workflow).jobs.eval.steps.find(({ uses }) => uses?.includes(action));
const inputsOf = (project) => stepOf(textOf(project, WORKFLOW), "/agent-eval-gate@").with;
const secretsOf = (project) => textOf(project, WORKFLOW).match(/(?<=secrets\.)\w+/g) ?? [];

async function init(files, env = {}, args = [], make = makeProject) {
  const project = make(files);
  const { code, output } = await runCommand(project, ["init", ...args], { GEMINI_API_KEY: undefined, ...env });
  expect(code, output).toBe(0);
  return { project, output };
}

describe("the judge", () => {
  const [GEMINI, OPENAI, ANTHROPIC] = ["GEMINI_API_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"];
  const BOTH = "import openai\nimport anthropic";

  test.each([
    ["with no sign of any", "", [], undefined, GEMINI],
    ["by the only key", "", [ANTHROPIC], "anthropic", ANTHROPIC],
    ["by the source, over a stray key", 'init_chat_model("openai:o3")', [ANTHROPIC], "openai", OPENAI],
    ["by the key, when the source has two", BOTH, [ANTHROPIC], "anthropic", ANTHROPIC],
    ["by the framework", "from agents import Agent", [GEMINI], "openai", OPENAI],
    ["by the model, over the framework", 'import google.adk\nm = "anthropic/claude-x"', [], "anthropic", ANTHROPIC],
    ["under Google's other name", "import google.adk", ["GOOGLE_API_KEY"], undefined, "GOOGLE_API_KEY"],
  ])("is chosen %s", async (_, source, keys, provider, secret) => {
    const { project, output } = await init({ "main.py": source }, Object.fromEntries(keys.map((name) => [name, KEY])));
    expect([parse(textOf(project, CONFIG)).gate.judge?.provider, secretsOf(project)]).toEqual([provider, [secret]]);
    expect(output).toContain(keys.includes(secret) ? "Try it: " : `Set ${secret} and try it: `);
    expect(output + JSON.stringify(filesUnder(project))).not.toContain(KEY);
    expect((await runCommand(project, ["check"])).stderr).toBe("");
  });

  test("a .env counts, apart from its placeholders, and its other keys are named and never shown", async () => {
    const dotenv = `${GEMINI}=your-api-key-here\n${OPENAI}=${KEY}\nTAVILY_API_KEY=${KEY}\n`;
    const { project, output } = await init({ ".env": dotenv });
    expect(output).toMatch(/The judge is OpenAI, since OPENAI_API_KEY is set.*also sets TAVILY_API_KEY\./s);
    expect(output + textOf(project, WORKFLOW) + textOf(project, CONFIG)).not.toContain(KEY);
  });

  test.each([
    [{ provider: "openai", model: "m", base_url: "http://127.0.0.1:9/v1" }, []],
    [{ provider: "openai", model: "m", api_key_env: "ROUTER_KEY" }, ["ROUTER_KEY"]],
    [{ provider: "openai", model: "m", base_url: "http://127.0.0.1:9", headers: { key: `\${AZURE}` } }, ["AZURE"]],
  ])("of a kept config gets the secrets that it names: %j", async (judge, secrets) => {
    const { project } = await init({ [CONFIG]: { metrics_to_run: ["safety"], gate: { judge } } });
    expect(secretsOf(project)).toEqual(secrets);
  });

  test("the workflow's step passes with an OpenAI key alone", async () => {
    await using openAi = await startOpenAi();
    const source = "export const model = 'gpt-5';\nexport default () => 'I can track your orders.';";
    const { project } = await init({ "package.json": {}, "agent.ts": source });
    const env = inputsOf(project).env.replace(/\$\{\{ secrets.OPENAI_API_KEY }}/, KEY);
    const run = await runAction(project, { env, cache: "false" }, { env: { OPENAI_BASE_URL: openAi.baseUrl } });
    expect([run.outputs.result, openAi.calls[0]?.headers.authorization], run.output).toEqual(["pass", `Bearer ${KEY}`]);
  });
});

describe("an agents-cli scaffold", () => {
  const CHECKS = ".github/workflows/pr_checks.yaml";
  const scaffold = (googleProject) => ({
    "agents-cli-manifest.yaml": { language: "python" },
    ".env": `GOOGLE_GENAI_USE_ENTERPRISE=true\nGOOGLE_CLOUD_PROJECT=${googleProject}\n`,
    [CONFIG]: { metrics_to_run: ["custom_response_quality"] },
    [DATASET]: [{ prompt: "Hi" }],
  });
  const COMMAND = "try it: agent-eval-gate run --fail-under custom_response_quality=4 --max-broken 0\n";

  test("with CI signs in as the example workflow does, and keeps its own checks", async () => {
    const checks = `provider: \${{ secrets.WIF_POOL_ID }}`;
    const { project, output } = await init({ ...scaffold("shop-dev"), [CHECKS]: checks }, {}, [], makeRepository);
    const [ours, example] = [textOf(project, WORKFLOW), textOf(REPO_ROOT, "examples/workflows/agent-eval.yaml")];
    for (const action of ["/auth@", "/agent-eval-gate@"]) expect(stepOf(ours, action)).toEqual(stepOf(example, action));
    expect(parse(ours).permissions).toEqual(parse(example).permissions);
    expect(textOf(project, CHECKS)).toBe(checks);
    expect(output).toContain(
      `application-default login\` and ${COMMAND.replace("--max-b", "--max-drop custom_response_quality=0 $&")}`,
    );
  });

  test("with no CI and no Google Cloud project takes a key", async () => {
    const { project, output } = await init(scaffold("your-gcp-project-id"));
    expect(secretsOf(project)).toEqual(["GEMINI_API_KEY"]);
    expect(output).toContain(`Set GEMINI_API_KEY and ${COMMAND}`);
  });

  test("whose config has a threshold is not given another", async () => {
    const config = { metrics_to_run: ["custom_response_quality"], thresholds: { custom_response_quality: 3 } };
    expect(inputsOf((await init({ ...scaffold("shop-dev"), [CONFIG]: config })).project)).not.toHaveProperty(
      "fail-under",
    );
  });
});

describe("the repository", () => {
  const HEADING = "# Results and caches of agent-eval-gate";

  test.each([
    [{}, `${HEADING}\n/artifacts/\n`],
    [{ ".gitignore": "a\r\nb" }, `a\r\nb\r\n\r\n${HEADING}\r\n/artifacts/\r\n`],
    [{ ".gitignore": "artifacts\n" }, "artifacts\n"],
    [{ "artifacts/model.bin": "" }, `${HEADING}\n/artifacts/cache/\n/artifacts/grade_results/\n/artifacts/traces/\n`],
  ])("ignores the output once, given %j", async (files, expected) => {
    const { project } = await init(files);
    await runCommand(project, ["init"]);
    expect(textOf(project, ".gitignore")).toBe(expected);
  });

  test("a workflow that gates the project is kept, and does not count for another project", async () => {
    const files = { ".git/HEAD": "", ".github/workflows/ci.yml": "- uses: me/agent-eval-gate@v1", "bot/agent.ts": "" };
    const { project, output } = await init(files);
    expect([output.includes("Kept  .github/workflows/ci.yml"), existsSync(join(project, WORKFLOW))]).toEqual([
      true,
      false,
    ]);
    expect((await init(files, {}, ["--working-directory", "bot"])).output).toMatch(
      /Wrote .github\/workflows\/agent-eval-gate-bot.yaml.*agent-eval-gate run --working-directory bot\n/s,
    );
  });

  test("the history follows its default branch, and packages come from its lockfile", async () => {
    const project = makeProject({ "package.json": {}, "pnpm-lock.yaml": "" });
    git(project, "init", "--initial-branch=trunk");
    await runCommand(project, ["init"]);
    expect(parse(textOf(project, WORKFLOW)).on.push.branches).toEqual(["trunk"]);
    expect(textOf(project, WORKFLOW)).toContain("pnpm install --frozen-lockfile");
  });
});
