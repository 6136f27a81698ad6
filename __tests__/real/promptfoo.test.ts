import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { runProcess } from "../support/process.ts";
import { CONFIG, makeProject } from "../support/project.ts";
import { readJson, scoresOf } from "../support/results.ts";
import { PROMPTFOO } from "./components.ts";

const ASSERTIONS = [
  { type: "equals", value: "Order {{order}} has shipped." },
  { type: "equals", value: { order: 1042 } },
  { type: "contains", value: "{{order}}" },
  { type: "contains", value: 1042 },
  { type: "icontains", value: "SHIPPED" },
  { type: "contains-any", value: ["lost", "shipped"] },
  { type: "contains-any", value: "lost, order" },
  { type: "contains-all", value: ["Order", "1042"] },
  { type: "icontains-all", value: "ORDER, 1042" },
  { type: "starts-with", value: "Order" },
  { type: "regex", value: "^\\w+ \\d{4}" },
  { type: "is-json" },
  { type: "is-json", value: { type: "object", required: ["status"] } },
];
const REPLIES = ["Order 1042 has shipped.", "It is lost.", '{"order": 1042}', '```json\n{"status": 1}\n```'];

test("a promptfoo test file passes and fails case by case as it does in promptfoo", async () => {
  await using agent = await startJsonAgent((prompt) => REPLIES[Number(prompt.at(-1))]);
  const lists = [
    ...ASSERTIONS.flatMap((one) => [[one], [{ ...one, type: `not-${one.type}` }]]),
    ASSERTIONS.slice(2, 6),
    [ASSERTIONS[4], { type: "latency", threshold: 60_000 }, { type: "contains", value: "absent", weight: 0 }],
  ];
  const tests = REPLIES.flatMap((_, at) =>
    lists.map((assert) => ({ vars: { question: `Question ${at}`, order: "1042" }, assert })),
  );
  const provider = {
    id: "http",
    config: { url: agent.config.url, method: "POST", body: { input: "{{prompt}}" }, transformResponse: "json.output" },
  };
  const dir = makeProject({
    "tests.yaml": tests,
    "promptfooconfig.yaml": { prompts: ["{{question}}"], providers: [provider], tests: "file://tests.yaml" },
    [CONFIG]: { gate: { agent: agent.config, datasets: ["../../tests.yaml"], trials: { max: 1 } } },
  });
  const env = { HOME: dir, PROMPTFOO_DISABLE_TELEMETRY: "1", PROMPTFOO_DISABLE_UPDATE: "1" };
  const theirs = await runProcess(PROMPTFOO, ["eval", "--no-cache", "--no-table", "-o", "theirs.json"], {
    cwd: dir,
    env,
  });
  const rows = readJson(join(dir, "theirs.json")).results.results.sort((a, b) => a.testIdx - b.testIdx);
  const ours = await spawnCommand(dir, ["run"]);

  expect(rows, theirs.output).toHaveLength(tests.length);
  expect(ours.results, ours.output).toBeDefined();
  const named = (passes) => tests.map((one, at) => `${JSON.stringify(one)} ${passes[at]}`);
  expect(named(scoresOf(ours.results, "assertions").map((score) => score === 1))).toEqual(
    named(rows.map(({ success }) => success)),
  );
  expect(new Set(rows.map(({ success }) => success)).size).toBe(2);
});
