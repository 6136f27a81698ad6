import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { DUMMY_KEY, geminiSays, startGemini } from "../support/gemini.ts";
import { pullRequestEvent, pushEvent, startGitHub } from "../support/github.ts";
import { CONFIG, DATASET, editFile, tempDir, writeFiles } from "../support/project.ts";
import { git, statusesOf } from "../support/repository.ts";
import { commitAll, copyAction, runAct } from "./act.ts";
import { keptEnvironment, scaffold, UV_ENV } from "./components.ts";

const WORKFLOW = `
on: [push, pull_request]
jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: gate
        uses: OWNER/agent-eval-gate@v1
        with:
          max-broken: 0
          gemini-api-key: \${{ secrets.GEMINI_API_KEY }}
      - if: always()
        run: echo "The next step sees $RESULT, $BROKEN and $WEAKENED"
        env:
          RESULT: \${{ steps.gate.outputs.result }}
          BROKEN: \${{ steps.gate.outputs.broken }}
          WEAKENED: \${{ steps.gate.outputs.weakened }}
`;
const SLIP = "Guess the time.";
const TIMES = ["time_0", "time_1", "time_2"];
const CONFIG_TEXT = "metrics_to_run: [trajectory_in_order_match]\nthresholds:\n  trajectory_in_order_match: 0.9\n";

const casesFor = (count, id, words, tool) =>
  Array.from({ length: count }, (_, at) => ({
    eval_case_id: `${id}_${at}`,
    prompt: `What is the ${words} in Town${at}?`,
    expected_tool_calls: [{ name: tool }],
  }));

/** The scaffold with forty cases, of which three need the tool for the time. */
async function fortyCases() {
  const cases = [
    ...casesFor(37, "weather", "weather", "get_weather"),
    ...casesFor(3, "time", "current time", "get_current_time"),
  ];
  return writeFiles(await scaffold(), {
    [CONFIG]: CONFIG_TEXT,
    [DATASET]: { eval_cases: cases },
    ".github/workflows/eval.yaml": WORKFLOW,
  });
}

const startModel = () =>
  startGemini(({ instruction, prompt }) =>
    instruction.includes(SLIP) && prompt.includes("current time") ? geminiSays("About noon.") : undefined,
  );
const addSlip = (project) => editFile(project, "app/agent.py", /(?<=instruction=")/, `${SLIP} `);

test("under act, an edit that makes 3 of 40 cases skip a tool is blocked, with and without a cache, and passes once accepted", {
  timeout: 480_000,
}, async () => {
  await using gemini = await startModel();
  await using github = await startGitHub();
  const project = await fortyCases();
  const options = {
    cache: tempDir(),
    secrets: { GEMINI_API_KEY: DUMMY_KEY },
    env: {
      ...github.env,
      ...keptEnvironment("scaffold-under-act"),
      UV_OFFLINE: "1",
      GOOGLE_GEMINI_BASE_URL: gemini.url,
    },
    actions: { "OWNER/agent-eval-gate@v1": copyAction() },
  };
  const base = commitAll(project);
  const push = await runAct(project, pushEvent({ sha: base, before: "0".repeat(40) }), options);
  expect(push.output).toContain("The next step sees pass, [] and false");

  addSlip(project);
  const pull = pullRequestEvent({ base, head: commitAll(project) });
  for (const cache of [options.cache, tempDir()]) {
    const blocked = await runAct(project, pull, { ...options, cache });
    expect(blocked.output).toContain(`The next step sees fail, ${JSON.stringify(TIMES)} and false`);
    expect([blocked.code, github.comments[0].body]).toEqual([
      1,
      expect.stringMatching(/passed (\d) of \1 on main, 0 of \d now/),
    ]);
  }

  const [, lines] = /<pre>(gate:.*?)<\/pre>/s.exec(github.comments[0].body);
  writeFiles(project, { [CONFIG]: `${CONFIG_TEXT}${lines}\n` });
  const accepted = await runAct(project, pullRequestEvent({ base, head: commitAll(project) }), options);
  expect(accepted.output).toContain(`The next step sees pass, ${JSON.stringify(TIMES)} and true`);
  expect(accepted.code).toBe(0);
});

test("on a laptop the base gets a copy of the scaffold's environment until the lockfile changes, and never alters it", {
  timeout: 300_000,
}, async () => {
  await using gemini = await startModel();
  const project = await fortyCases();
  const gate = () =>
    spawnCommand(project, ["run", "--against", "main", "--max-broken", "0", "--gemini-api-key", DUMMY_KEY], {
      ...gemini.env,
      ...UV_ENV,
    });
  commitAll(project);
  expect((await gate()).code).toBe(0);
  git(project, "add", "--force", "uv.lock");
  commitAll(project);

  addSlip(project);
  const shared = await gate();
  expect([statusesOf(shared), shared.stderr.includes("uv sync")]).toEqual([{ broken: TIMES }, false]);
  writeFiles(project, { "uv.lock": `${readFileSync(join(project, "uv.lock"), "utf8")}# Changed\n` });
  const own = await gate();
  expect([statusesOf(own), own.stderr.includes("uv sync")]).toEqual([{ broken: TIMES }, true]);
  expect(git(project, "status", "--porcelain", "--", ":!artifacts").split(/\s+/)).toEqual([
    "M",
    "app/agent.py",
    "M",
    "uv.lock",
  ]);
});
