import { join } from "node:path";
import { expect, test } from "vitest";
import { DUMMY_KEY, geminiScores, startGemini } from "../support/gemini.ts";
import { pullRequestEvent, pushEvent, startGitHub } from "../support/github.ts";
import { runProcess } from "../support/process.ts";
import { copyProject, editFile, tempDir } from "../support/project.ts";
import { commitAll, copyAction, runAct } from "./act.ts";
import "./components.ts";

const WORKFLOW = `
on: [push, pull_request]
permissions:
  contents: read
  pull-requests: write
jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: gate
        uses: ./.github/actions/gate
        with:
          metrics: response_quality
          fail-under: response_quality=5
          max-trials: 1
          gemini-api-key: \${{ secrets.GEMINI_API_KEY }}
      - if: always()
        run: test -s "$REPORT" && echo "The next step sees $RESULT at $MEAN"
        env:
          RESULT: \${{ steps.gate.outputs.result }}
          MEAN: \${{ fromJSON(steps.gate.outputs.metrics).response_quality.mean_score }}
          REPORT: \${{ steps.gate.outputs.report-file }}
`;

test("under act, a pull request is compared with the push before it, reuses its verdicts and keeps one comment", async () => {
  await using gemini = await startGemini(judgeByFacts);
  await using github = await startGitHub({ files: ["agent.ts"] });
  const project = copyProject("examples/rule-based", { ".github/workflows/eval.yaml": WORKFLOW });
  copyAction(join(project, ".github/actions/gate"));
  const options = {
    cache: tempDir(),
    secrets: { GEMINI_API_KEY: DUMMY_KEY },
    env: { ...github.env, GOOGLE_GEMINI_BASE_URL: gemini.url },
  };
  const judged = () => gemini.calls.splice(0).map((call) => call.piece("response"));

  const base = commitAll(project);
  expect(await runProcess("actionlint", [], { cwd: project })).toMatchObject({ code: 0, output: "" });
  const push = await runAct(project, pushEvent({ sha: base }), options);
  expect(push.output).toContain("The next step sees pass at 5");
  expect(push.code).toBe(0);
  expect(judged()).toHaveLength(5);
  expect(github.comments).toEqual([]);

  editFile(project, "agent.ts", "30 days", "14 days");
  const broken = await runAct(project, pullRequestEvent({ base, head: commitAll(project) }), options);
  expect(broken.output).toContain("The next step sees fail at 4.4");
  expect(broken.code).toBe(1);
  expect(judged(), broken.output).toEqual([expect.stringContaining("14 days")]);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(/[-−]0\.60/);
  expect(github.comments[0].body).toContain(base.slice(0, 7));
  expect(github.comments[0].body).toContain("leaves out the number 30");

  editFile(project, "agent.ts", "14 days", "30 days");
  const fixed = await runAct(project, pullRequestEvent({ base, head: commitAll(project) }), options);
  expect(fixed.output).toContain("The next step sees pass at 5");
  expect(fixed.code).toBe(0);
  expect(judged()).toEqual([]);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(/pass/i);
  expect(github.comments[0].body).not.toContain("leaves out the number 30");
});

/** Good when the reply has every number that the reference has. */
function judgeByFacts(call) {
  const missing = call
    .piece("reference")
    .match(/\d+/g)
    ?.find((number) => !call.piece("response").includes(number));
  return missing ? geminiScores(2, `The reply leaves out the number ${missing}`) : geminiScores(5);
}
