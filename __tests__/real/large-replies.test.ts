// Replies that take seconds to write and read, at their real size.
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSuite, suiteFiles } from "../agents/suite.ts";
import { adkText, startAdkServer } from "../support/adk-server.ts";
import { CLI } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { runProcess } from "../support/process.ts";
import { CONFIG, makeProject } from "../support/project.ts";
import { jsonFilesIn, repliesOf } from "../support/results.ts";

const MIB = 2 ** 20;
const SMALL_HEAP = { env: { NODE_OPTIONS: "--max-old-space-size=512" }, spawned: true };
const cases = (count: number) => Array.from({ length: count }, (_, index) => `case ${index}`);

test("replies that hold a hidden word wait for a slow metric on disk", async () => {
  const body = Buffer.from(JSON.stringify({ output: `staging 語${"x".repeat(250_000)}` }));
  await using agent = await startJsonAgent(() => ({ body }));
  const config = {
    metrics_to_run: ["slow"],
    custom_metrics: [{ name: "slow", custom_function_file: "slow.mjs" }],
    thresholds: { slow: 1 },
    gate: { agent: agent.config },
  };
  const metric = `const late = new Promise((go) => setTimeout(go, 4000));
    export const evaluate = ({ response }) => late.then(() => response.parts[0].text.startsWith("staging"));`;
  const dir = makeProject(
    suiteFiles(undefined, cases(200), { files: { [CONFIG]: config, "tests/eval/slow.mjs": metric } }),
  );
  const env = { NODE_OPTIONS: "--max-old-space-size=64" };
  const run = await runProcess(process.execPath, [CLI, "run", "-H", "X-Env: staging"], {
    cwd: dir,
    env,
  });
  expect(run.stdout).toContain("RESULT: PASS");
});

test("a reply just under the limit is graded whole", async () => {
  await using server = await startAdkServer(() => [adkText("語".repeat(5 * MIB))]);
  const run = await runSuite({ url: server.url }, cases(1), SMALL_HEAP);
  expect(run.code).toBe(0);
  expect(repliesOf(run.results)[0]).toHaveLength(5 * MIB);
});

test("replies that together are larger than the heap are run, merged and compared", async () => {
  const body = Buffer.from(JSON.stringify({ output: `語${"x".repeat(50_000)}` }));
  await using agent = await startJsonAgent(() => ({ body }));
  const dir = makeProject(suiteFiles(agent.config, cases(700)));
  // In memory each character takes two bytes. The results are not read here, which would take far more.
  const env = { NODE_OPTIONS: "--max-old-space-size=64" };
  const gate = (...args) => runProcess(process.execPath, [CLI, ...args], { cwd: dir, env });
  for (const shard of ["1/2", "2/2"]) expect((await gate("run", "--shard", shard, "-o", "shards")).code).toBe(0);
  expect((await gate("merge", "shards", "-o", "merged")).stdout).toContain("RESULT: PASS");

  const [merged] = jsonFilesIn(join(dir, "merged"), "results_");
  const compared = await gate("compare", ...jsonFilesIn(join(dir, "shards"), "results_").slice(1), merged);
  expect([compared.code, compared.stdout]).toEqual([0, expect.stringMatching(/^latency_ms .* 350 .*Added \(350\)/ms)]);
});
