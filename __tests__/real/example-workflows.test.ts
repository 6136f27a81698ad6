import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { geminiScores, startGemini } from "../support/gemini.ts";
import { mergeGroupEvent, pullRequestEvent, startGitHub } from "../support/github.ts";
import { CONFIG, copyProject, makeProject, REPO_ROOT, tempDir } from "../support/project.ts";
import { commitAll, copyAction, runAct } from "./act.ts";
import "./components.ts";

/** Takes the place of another publisher's Action, which act would have to download. */
function shellAction(script) {
  const inputs = { name: {}, path: {} };
  const step = { shell: "bash", run: script.replace(/\{(\w+)\}/g, (_, name) => `\${{ inputs.${name} }}`) };
  return makeProject({ "action.yml": { name: "stand-in", inputs, runs: { using: "composite", steps: [step] } } });
}

async function runExample(workflow, eventFor, { auth = "true", env = {} } = {}) {
  const project = copyProject("examples/rule-based", {
    ".github/workflows/checks.yaml": readFileSync(join(REPO_ROOT, "examples/workflows", workflow)),
    [CONFIG]: {
      metrics_to_run: ["custom_response_quality"],
      custom_metrics: [{ name: "custom_response_quality", prompt_template: "Rate it from 1 to 5.\nReply: {response}" }],
      gate: { agent: { type: "module", path: "../../agent.ts" } },
    },
  });
  const commit = commitAll(project);
  const artifacts = tempDir();
  const actions = {
    "OWNER/agent-eval-gate@v1": copyAction(),
    "astral-sh/setup-uv@v7": shellAction("true"),
    "google-github-actions/auth@v3": shellAction(auth),
    "actions/upload-artifact@v7": shellAction(`if [ -d {path} ]; then cp -r {path} ${artifacts}/{name}; fi`),
    "actions/download-artifact@v8": shellAction(`cp -r ${artifacts} {path}`),
  };
  return { ...(await runAct(project, eventFor(commit), { actions, env })), artifacts };
}

describe("agent-eval.yaml", () => {
  test.each([
    ["fork", pullRequestEvent({ fork: true })],
    ["Dependabot", pullRequestEvent({ author: "dependabot[bot]" })],
  ])("a %s run gets past authentication, to the gate's own message", async (kind, event) => {
    const run = await runExample("agent-eval.yaml", () => event, { auth: "exit 1" });

    expect(run.output).not.toContain("Run Main google-github-actions/auth");
    expect(run.output).toMatch(new RegExp(`::error.*${kind}.*on-missing-secrets`));
    expect(run.code).toBe(1);
  });

  test("a merge queue's run authenticates, passes and uploads its results", async () => {
    await using gemini = await startGemini();
    const run = await runExample("agent-eval.yaml", (base) => mergeGroupEvent({ base }), { env: gemini.env });

    expect(run.output).toContain("Success - Main google-github-actions/auth");
    expect(run.output).toContain(
      "RESULT: PASS (custom_response_quality 5.00 >= 4.00; custom_response_quality max_drop has nothing to compare: the base has the same code; assertions min_case 1.00 >= 1.00; no case broken)",
    );
    expect(readdirSync(join(run.artifacts, "eval-results"))).toContainEqual(
      expect.stringMatching(/^results_.*\.html$/),
    );
    expect(run.code).toBe(0);
  });
});

describe("sharded.yaml", () => {
  test("four shards judge their own cases, and the last job gates on all of them", async () => {
    await using gemini = await startGemini((call) => geminiScores(call.prompt.includes("Hello") ? 1 : 5));
    await using github = await startGitHub();
    const run = await runExample("sharded.yaml", (base) => pullRequestEvent({ base }), {
      env: { ...gemini.env, ...github.env },
    });

    expect(run.output).toMatch(
      /\/eval *\].*RESULT: PASS \(custom_response_quality 4\.20 >= 4\.00; custom_response_quality max_drop has nothing to compare: the base has the same code; assertions [^;]+; no case broken\)/,
    );
    // Five cases take two trials, to pass on nine replies or more.
    expect(gemini.calls).toHaveLength(10);
    expect(github.comments).toHaveLength(1);
    expect(run.code).toBe(0);
  });

  test("the last job runs and fails when no shard got as far as the gate", async () => {
    const run = await runExample("sharded.yaml", (base) => pullRequestEvent({ base }), { auth: "exit 1" });

    expect(run.output).toMatch(/\/eval *\].*Failure - Main OWNER\/agent-eval-gate/);
    expect(run.output).toMatch(/\/eval *\].*Job failed/);
  });
});
