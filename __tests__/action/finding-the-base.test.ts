import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { WINDOWS } from "../agents/processes.ts";
import { CONFIG, makeProject } from "../support/project.ts";
import { configWith, git, statusesOf } from "../support/repository.ts";
import { startHosted } from "./hosted.ts";
import { endOf, messagesOf } from "./suite.ts";

const BREAKS = { "scores.json": { c3: 2 } };

test("pull_request_target is refused with main checked out, and gates the head or the merge", async () => {
  await using hosted = await startHosted();
  const pull = hosted.pull(BREAKS, { fork: true });
  const event = { ...pull, name: "pull_request_target", ref: "refs/heads/main", sha: hosted.tip() };
  const refused = await hosted.run(event, { inputs: { "on-missing-secrets": "skip" } });
  expect([endOf(refused), refused.change, messagesOf(refused, "error")]).toEqual([
    [1, "error"],
    [],
    [expect.stringContaining("Trigger the workflow on pull_request instead")],
  ]);
  for (const checkedOut of [pull.sha, pull.payload.pull_request.head.sha]) {
    const run = await hosted.run(event, { checkedOut });
    expect([run.outputs.broken, run.results.gate.commit]).toEqual(['["c3"]', checkedOut]);
  }
});

describe.skipIf(WINDOWS)("the base is fetched from an SSH origin", () => {
  const withOrigin = (url, ssh) => (dir) => {
    git(dir, "remote", "set-url", "origin", url);
    git(dir, "config", "core.sshCommand", ssh);
  };

  test.each(["git@github.localhost:", "ssh://org-1@github.localhost:22/"])("%s with the token", async (start) => {
    await using hosted = await startHosted();
    const prepare = withOrigin(start + basename(hosted.origin), "false");
    // A push to a branch needs the graph too, for its merge base.
    expect((await hosted.run(hosted.push(BREAKS, "feature"), { prepare })).outputs.broken).toBe('["c3"]');
  });

  test("with the key that the checkout has kept, where the token is of no use", async () => {
    await using hosted = await startHosted();
    git(hosted.origin, "config", "uploadpack.allowAnySHA1InWant", "true");
    // Stands in for ssh, and runs the remote command here.
    const ssh = join(makeProject({ ssh: 'for last; do :; done; exec sh -c "$last"' }), "ssh");
    const prepare = withOrigin(`git@github.localhost:${hosted.origin}`, `sh ${ssh}`);
    expect((await hosted.run(hosted.pull(BREAKS), { prepare })).outputs.broken).toBe('["c3"]');
  });
});

describe("a change to the inputs that name the suite", () => {
  const workflow = (...steps) => ({
    ".github/workflows/pr_checks.yaml": {
      jobs: {
        eval: {
          steps: [{ uses: "actions/checkout@v6" }, ...steps.map((inputs) => ({ uses: "shop/gate@v1", with: inputs }))],
        },
      },
    },
  });
  const MODEL = "MODEL=$" + "{{ matrix.model }}";
  const expanded = ({ env = "", ...rest }, model) => ({
    inputs: { ...rest, env: env.replace(MODEL, `MODEL=${model}`) },
  });
  const hasHistory = ({ summary }) => summary.includes("Baseline: the base commit");

  test("keeps main's history of its own leg, as a pull request and as the push", async () => {
    const [before, now] = [{ env: MODEL }, { env: `${MODEL}\nLOG_LEVEL=debug` }];
    await using hosted = await startHosted({}, workflow(before));
    const env = { DRIFT: '{"c1": 2}' };
    const first = hosted.push();
    await hosted.run(first, { ...expanded(before, "small"), env });
    await hosted.run(first, expanded(before, "large"));

    const pull = await hosted.run(hosted.pull(workflow(now)), { ...expanded(now, "small"), env });
    expect([endOf(pull), statusesOf(pull), pull.base]).toEqual([[0, "pass"], { failing: ["c1"] }, []]);
    const push = await hosted.run(hosted.push(workflow(now)), expanded(now, "large"));
    expect(push.results.gate.cases[1].history[0]).toEqual([5, 5, 5, 5]);
  });

  test.each([
    ["drops a variable", [{ env: "LOG_LEVEL=debug" }], [{}], true],
    ["sets a name", [{}], [{ name: "Shop" }], true],
    ["renames the config", [{ config: CONFIG }], [{ config: "tests/eval/gate.yaml" }], true],
    ["adds a step, whose suite is new", [{}], [{ env: "MODEL=new" }, {}], false],
  ])("that %s", async (_, before, now, isKept) => {
    await using hosted = await startHosted({ trials: { max: 1 } }, workflow(...before));
    await hosted.run(hosted.push(), { inputs: before[0] });
    const pull = hosted.pull({ ...workflow(...now), "tests/eval/gate.yaml": configWith() });
    const run = await hosted.run(pull, { inputs: now[0] });
    expect([endOf(run), hasHistory(run)]).toEqual([[0, "pass"], isKept]);
  });
});
