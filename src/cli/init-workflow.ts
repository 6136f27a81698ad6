// The text of the workflow that `init` writes.
import path from "node:path";
import type { Project } from "../config/project.ts";
import { isFile } from "../runtime/paths.ts";
import { isGeminiKey } from "./init-credentials.ts";
import type { RepositoryFacts } from "./init-repository.ts";

export interface WorkflowPlan {
  project: Project;
  repository: RepositoryFacts;
  /** The Action's inputs that make up for what a kept config lacks. */
  inputs: Record<string, string>;
  /** Each is a secret of the repository, and a variable of the same name for the gate. */
  secrets: string[];
  signsInToGoogle: boolean;
}

const expression = (source: string): string => `\${{ ${source} }}`;
const indent = (text: string, spaces: number): string => text.replace(/^/gm, " ".repeat(spaces));

/** As in examples/workflows/agent-eval.yaml. */
const SIGN_IN_STEP = `# Forks and Dependabot cannot authenticate. They pass over this step, and the gate replays main's recordings.
- uses: google-github-actions/auth@v3
  if: >-
    github.actor != 'dependabot[bot]' &&
    (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
  with:
    workload_identity_provider: projects/\${{ vars.GCP_PROJECT_NUMBER }}/locations/global/workloadIdentityPools/\${{ secrets.WIF_POOL_ID }}/providers/\${{ secrets.WIF_PROVIDER_ID }}
    service_account: \${{ secrets.GCP_SERVICE_ACCOUNT }}`;

const NODE_INSTALLS = {
  "package-lock.json": "npm ci",
  "pnpm-lock.yaml": "corepack pnpm install --frozen-lockfile",
  "yarn.lock": "corepack yarn install",
};

function setUpSteps({ root, language }: Project, folder: string): string[] {
  const has = (file: string): boolean => isFile(path.join(root, file));
  const run = (command: string): string =>
    `- run: ${command}${folder === "." ? "" : `\n  working-directory: ${JSON.stringify(folder)}`}`;
  const steps = ["- uses: astral-sh/setup-uv@v7 # for Python agents and metrics"];
  if (has("requirements.txt") && !has("uv.lock")) steps.push(run("uv venv && uv pip install -r requirements.txt"));
  if (has("package.json")) {
    const install = Object.entries(NODE_INSTALLS).find(([lockfile]) => has(lockfile))?.[1] ?? "npm install";
    steps.push("- uses: actions/setup-node@v6\n  with:\n    node-version: 24", run(install));
  }
  if (language === "go") steps.push("- uses: actions/setup-go@v6\n  with:\n    go-version: stable");
  if (language === "java" || language === "kotlin")
    steps.push("- uses: actions/setup-java@v5\n  with:\n    distribution: temurin\n    java-version: 21");
  return steps;
}

function gateStep({ repository: { folder }, inputs, secrets, signsInToGoogle }: WorkflowPlan): string {
  const given = { ...(folder === "." ? {} : { "working-directory": folder }), ...inputs };
  const lines = Object.entries(given).map(
    ([name, value]) => `${name}: ${/^(?:\d+|\w+=\d+)$/.test(value) ? value : JSON.stringify(value)}`,
  );
  if (signsInToGoogle) lines.push(`project: ${expression("vars.CICD_PROJECT_ID")}`);
  const geminiKey = secrets.find(isGeminiKey);
  if (geminiKey) lines.push(`gemini-api-key: ${expression(`secrets.${geminiKey}`)}`);
  const others = secrets.filter((name) => name !== geminiKey);
  if (others.length > 0) lines.push("env: |", ...others.map((name) => `  ${name}=${expression(`secrets.${name}`)}`));
  const step = "- uses: OWNER/agent-eval-gate@v1";
  return lines.length > 0 ? `${step}\n  with:\n${indent(lines.join("\n"), 4)}` : step;
}

export function workflowTemplate(plan: WorkflowPlan): string {
  const { folder, defaultBranch } = plan.repository;
  const steps = [...setUpSteps(plan.project, folder), ...(plan.signsInToGoogle ? [SIGN_IN_STEP] : []), gateStep(plan)];
  return `name: Agent evaluation

# No paths filter here: it would leave a required check pending. The step has a paths input instead.
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch)}] # extends the history that pull requests are compared with
  schedule:
    - cron: "17 4 * * 1,4" # renews the recordings, which lapse after 7 days
  workflow_dispatch:

permissions:
  contents: read
${plan.signsInToGoogle ? "  id-token: write # Google authentication\n" : ""}  pull-requests: write

jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${indent(steps.join("\n"), 6)}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: eval-results
          path: ${JSON.stringify(path.posix.join(folder, "artifacts/grade_results"))}
          if-no-files-found: ignore
`;
}
