import path from "node:path";
import { isFile, type Project } from "../suite/project.ts";
import type { FoundAgent } from "./find-agent.ts";

const HTTP_AGENT = `    type: http
    url: http://127.0.0.1:8080/chat
    # command: npm start
    body: { input: "{prompt}" }
    response: output`;

export function configTemplate(agent: FoundAgent | undefined, datasets: string): string {
  const lines = Object.entries(agent?.settings ?? {}).map(
    ([key, value]) => `    ${key}: ${/^[a-z-]+$/.test(String(value)) ? value : JSON.stringify(value)}`,
  );
  const settings = agent ? lines.join("\n") : HTTP_AGENT;
  return `metrics_to_run:
  - response_quality # a model scores each reply from 1 to 5

thresholds:
  response_quality: 4

gate:
  max_broken: 0 # no change may break a case that passed
  datasets: [${JSON.stringify(datasets)}] # every file in the folder
${settings && `  agent:\n${settings}\n`}`;
}

export const DATASET_TEMPLATE = `{
  "eval_cases": [
    {
      "eval_case_id": "greeting",
      "prompt": { "role": "user", "parts": [{ "text": "Hi! What can you do for me?" }] }
    }
  ]
}
`;

function setUpSteps({ root, language }: Project, folder: string): string {
  const has = (file: string): boolean => isFile(path.join(root, file));
  const inFolder = folder === "." ? "" : `\n        working-directory: ${JSON.stringify(folder)}`;
  const steps = ["- uses: astral-sh/setup-uv@v7 # for Python agents and metrics"];
  if (has("requirements.txt") && !has("uv.lock"))
    steps.push(`- run: uv venv && uv pip install -r requirements.txt${inFolder}`);
  if (has("package.json")) {
    steps.push("- uses: actions/setup-node@v6\n        with:\n          node-version: 24");
    steps.push(`- run: npm ${has("package-lock.json") ? "ci" : "install"}${inFolder}`);
  }
  if (language === "go") steps.push("- uses: actions/setup-go@v6\n        with:\n          go-version: stable");
  if (language === "java" || language === "kotlin")
    steps.push(
      "- uses: actions/setup-java@v5\n        with:\n          distribution: temurin\n          java-version: 21",
    );
  return steps.map((step) => `      ${step}\n`).join("");
}

/** `folder` is the project's place in the repository. `setsMaxBroken` is for a config that is kept, and lacks that key. */
export function workflowTemplate(
  project: Project,
  folder: string,
  datasetFolder: string | undefined,
  setsMaxBroken: boolean,
): string {
  const input = (name: string, value: string | undefined): string =>
    value && value !== "." ? `          ${name}: ${JSON.stringify(value)}\n` : "";
  return `name: Agent evaluation

# No paths filter here: it would leave a required check pending. The step has a paths input instead.
on:
  pull_request:
  merge_group:
  push:
    branches: [main] # extends the history that pull requests are compared with

permissions:
  contents: read
  pull-requests: write

jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${setUpSteps(project, folder)}      - uses: OWNER/agent-eval-gate@v1
        with:
${input("working-directory", folder)}${input("dataset", datasetFolder)}${setsMaxBroken ? "          max-broken: 0\n" : ""}          gemini-api-key: \${{ secrets.GEMINI_API_KEY }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: eval-results
          path: ${JSON.stringify(path.posix.join(folder, "artifacts/grade_results"))}
          if-no-files-found: ignore
`;
}
