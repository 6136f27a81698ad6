// biome-ignore-all lint/suspicious/noTemplateCurlyInString: .env files have ${NAME} of their own.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { runCommand } from "../support/command.ts";
import { ECHO_AGENT, ECHO_CONFIG, echoProject, refusal } from "../support/echo-project.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { readJson } from "../support/results.ts";

const CASES = [{ prompt: "Hi", reference: "Hi" }];
const BLEU = { metrics_to_run: ["bleu"] };

describe.concurrent("the project", () => {
  test.for([
    ["agents-cli-manifest.yaml", "agent_directory: src/shop\n"],
    ["pyproject.toml", '[tool.agents-cli]\nagent_directory = "src/shop"\n'],
  ])("is found from below by its %s", async ([name, text]) => {
    const root = makeProject({ [name]: text, "src/shop/agent.py": "", [CONFIG]: BLEU, [DATASET]: CASES });
    const run = await runCommand(join(root, "src"), ["check"]);
    expect(run.stderr).toBe("");
    expect(run.stdout).toContain(`Config: ../${CONFIG}\nDataset: ../${DATASET} (1 case)`);
  });

  test("is the working directory when there is no manifest, and relative paths start there", async () => {
    const root = makeProject({ "my bot/shop/agent.py": "", "my bot/own.json": BLEU, "my bot/a.json": CASES });
    const run = await runCommand(root, [
      "check",
      "--working-directory",
      "my bot",
      "--config",
      "own.json",
      "--dataset",
      "a.json",
    ]);
    expect(run.stderr).toBe("");
    expect(run.stdout).toContain("Config: my bot/own.json\nDataset: my bot/a.json (1 case)");
  });

  test.for([
    [[CONFIG, "eval/eval_config.yaml"], CONFIG],
    [["eval/eval_config.yaml"], "eval/eval_config.yaml"],
    [["eval/eval_config.json"], "eval/eval_config.json"],
    [[], "none"],
  ])("with the configs %j uses %s", async ([files, chosen]) => {
    const root = makeProject({
      ...Object.fromEntries(files.map((file) => [file, BLEU])),
      "eval/datasets/x.json": CASES,
    });
    const { stdout } = await runCommand(root, ["check"]);
    expect(stdout).toContain(`Config: ${chosen}\n`);
    expect(stdout).toContain(chosen === "none" ? "Metric: response_quality" : "Metric: bleu");
  });

  test.for([
    [["--working-directory", "gone"], "gone is not a folder"],
    [["--config", "gone.yaml"], "gone.yaml: there is no such file"],
    [["--dataset", "gone/*.json"], 'dataset: "gone/*.json" matches no file'],
    [[], "no dataset was found in"],
  ])("with %j is refused", async ([flags, message]) => {
    expect(await refusal(echoProject(), ...flags)).toContain(message);
  });
});

describe.concurrent("among several datasets", () => {
  const OTHER = "tests/eval/datasets/real.yaml";

  test("the command runs basic-dataset.json and names the rest", async () => {
    const run = await runCommand(echoProject({ [DATASET]: CASES, [OTHER]: CASES }), ["check"]);
    expect(run.stdout).toContain("OK: 1 case");
    expect(run.stderr).toContain(`only basic-dataset.json is run. Left out: ${OTHER}.`);
  });

  test("the Action does not choose", async () => {
    const run = await runAction(echoProject({ [DATASET]: CASES, [OTHER]: CASES }));
    expect([run.code, run.outputs.result]).toEqual([1, "error"]);
    expect(run.summary).toContain("there are several datasets");
  });

  test("gate.datasets starts at the config, and the flag beats it", async () => {
    const config = { ...ECHO_CONFIG, gate: { agent: ECHO_AGENT, datasets: ["datasets/*", "../../more/*.json"] } };
    const project = echoProject({ [CONFIG]: config, [DATASET]: CASES, [OTHER]: CASES, "more/a.json": CASES });
    expect((await runCommand(project, ["check"])).stdout).toContain("OK: 3 cases");
    expect((await runCommand(project, ["check", "--dataset", OTHER])).stdout).toContain("OK: 1 case");
  });
});

describe.concurrent("the agent's environment", () => {
  async function seenByAgent(dotenv, flags, env = {}) {
    const root = makeProject({
      ".env": dotenv,
      "bot/agent.mjs": `import { writeFileSync } from "node:fs";
export default () => (writeFileSync(new URL("env.json", import.meta.url), JSON.stringify(process.env)), "Hi");`,
      [`bot/${CONFIG}`]: ECHO_CONFIG,
      [`bot/${DATASET}`]: CASES,
    });
    const run = await runCommand(join(root, "bot"), ["run", ...flags], env);
    expect(run.code, run.output).toBe(0);
    return readJson(join(root, "bot/env.json"));
  }

  test("has flags over env, over the environment, over the nearest .env", async () => {
    const names = ["A", "B", "C", "GOOGLE_CLOUD_LOCATION"];
    const flags = ["--env", "C=env", "--env", "GOOGLE_CLOUD_LOCATION=env", "--region", "flag"];
    const seen = await seenByAgent(names.map((name) => `${name}=file\n`).join(""), flags, { B: "real", C: "real" });
    expect(names.map((name) => seen[name])).toEqual(["file", "real", "env", "flag"]);
  });

  test("reads .env as Python does", async () => {
    const dotenv = '# a#b\nexport A="x y" # note\r\nB=${A}/${GONE:-z}/$A\nC=pa#ss # note\nD=${INPUT_KEY}\n';
    const seen = await seenByAgent(dotenv, [], { INPUT_KEY: "private" });
    expect([seen.A, seen.B, seen.C, seen.D, seen.INPUT_KEY]).toEqual(["x y", "x y/z/$A", "pa#ss", "", undefined]);
  });

  test("selects Vertex with project", async () => {
    expect(await seenByAgent("GOOGLE_GENAI_USE_VERTEXAI=false\n", ["--project", "shop"])).toMatchObject({
      GOOGLE_CLOUD_PROJECT: "shop",
      GOOGLE_CLOUD_LOCATION: "global",
      GOOGLE_GENAI_USE_VERTEXAI: "true",
      GOOGLE_GENAI_USE_ENTERPRISE: "true",
    });
  });

  test("selects the Gemini API with a key, over what .env says", async () => {
    const dotenv = "GOOGLE_GENAI_USE_ENTERPRISE=true\nGOOGLE_API_KEY=old\n";
    expect(await seenByAgent(dotenv, ["--gemini-api-key", "new-dummy-key"])).toMatchObject({
      GEMINI_API_KEY: "new-dummy-key",
      GOOGLE_API_KEY: "new-dummy-key",
      GOOGLE_GENAI_USE_VERTEXAI: "false",
      GOOGLE_GENAI_USE_ENTERPRISE: "false",
    });
  });
});
