import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stringify as toCsv } from "csv-stringify/sync";
import { runAction } from "../__tests__/support/action.ts";
import { spawnCommand } from "../__tests__/support/command.ts";
import { geminiSays, startGemini } from "../__tests__/support/gemini.ts";
import { startJsonAgent } from "../__tests__/support/json-agent.ts";
import { CONFIG, makeProject } from "../__tests__/support/project.ts";
import type { Json } from "../__tests__/support/server.ts";
import { seeded } from "./simulation.ts";
import { header, median, REPORT_MEMORY, row, seconds, type Timed, timeProcess } from "./timing.ts";

const SIZES = [
  { label: "10 cases", cases: 10, chars: 300, times: 5 },
  { label: "10,000 cases", cases: 10_000, chars: 300, times: 1 },
  { label: "100 replies of 100 kB", cases: 100, chars: 100_000, times: 1 },
];
const FAMILIES = {
  "fixed judge": "response_quality",
  template: "template",
  rubrics: "general_quality",
  hallucination: "hallucination",
  "BLEU and ROUGE": "exact_match,bleu,rouge_1,rouge_2,rouge_l,rouge_l_sum,response_match_score",
  assertions: "contains,not_contains,regex,json_schema",
  "tool calls and measurements": "tool_trajectory_avg_score,trajectory_precision,latency_ms,tool_call_count",
  Python: "python",
  TypeScript: "typescript",
};
/** Every reply meets these, so that the row times the checks, and not the report of 10,000 failures. */
const assertionsFor = (at: number): object[] => [
  { type: "contains", value: "word" },
  { type: "not-icontains", value: `Sorry ${at}` },
  { type: "contains-any", value: ["word", `order ${at}`] },
  { type: "regex", value: `word\\d+|order ${at}` },
  { type: "not-is-json" },
];
const SCORED = /^RESULT: (?:PASS|NOT GATED|FAIL \(rouge_1 [\d.]+ < 1\.00\))/m;

const random = seeded(1);
function prose(chars: number): string {
  let text = "";
  while (text.length < chars) text += `word${Math.floor(random() ** 3 * 5000)}${random() < 0.08 ? ".\n" : " "}`;
  return text;
}

/** The least answer that fits a judge's schema, with one item for each id. */
function answerFor(schema: Json, id?: string): unknown {
  if (schema.type === "object")
    return Object.fromEntries(
      Object.entries(schema.properties).map(([key, inner]) => [
        key,
        answerFor(inner, key.endsWith("id") ? id : undefined),
      ]),
    );
  if (schema.type !== "array")
    return id ?? schema.enum?.[0] ?? { string: "Fine.", boolean: true }[schema.type as string] ?? 5;
  const { rubric_id, id: sentenceId } = schema.items.properties ?? {};
  return ((rubric_id ?? sentenceId)?.enum ?? [undefined]).map((each: string) => answerFor(schema.items, each));
}

async function timeAll({ cases, chars, times }: (typeof SIZES)[number]): Promise<Map<string, Timed>> {
  await using agent = await startJsonAgent(() => ({ json: { output: prose(chars), calls: [] } }));
  await using gemini = await startGemini(({ schema }) => geminiSays(answerFor(schema)));
  const rows = Array.from({ length: cases }, (_, at) => ({
    id: `case-${at}`,
    prompt: prose(80),
    reference: prose(Math.min(chars, 2000) / 2),
  }));
  const full = rows.map((item) => ({ ...item, expected_tool_calls: [] }));
  const evalset = rows.map(({ id, prompt, reference }) => ({
    eval_id: id,
    conversation: [{ user_content: { parts: [{ text: prompt }] }, final_response: { parts: [{ text: reference }] } }],
  }));
  const datasets = {
    "cases.json": { eval_cases: full },
    "cases.jsonl": full.map((item) => JSON.stringify(item)).join("\n"),
    "cases.yaml": { eval_cases: full },
    "cases.csv": toCsv(rows, { header: true }),
    "cases.evalset.json": { eval_cases: evalset },
  };
  const project = makeProject({
    ...datasets,
    "asserted.json": { eval_cases: rows.map((item, at) => ({ ...item, assert: assertionsFor(at) })) },
    "tests/eval/metric.ts":
      "export const evaluate = (instance: { response: unknown }) => JSON.stringify(instance.response).length;",
    [CONFIG]: {
      metrics_to_run: ["rouge_1"],
      custom_metrics: [
        { name: "template", prompt_template: "Score {response} as an answer to {prompt}." },
        { name: "python", custom_function: "def evaluate(instance):\n    return len(str(instance))" },
        { name: "typescript", custom_function_file: "metric.ts" },
        ...["contains", "not_contains"].map((name) => ({ name, metric_spec_parameters: { value: "word7 " } })),
        { name: "regex", metric_spec_parameters: { pattern: "word\\d{4}\\." } },
        { name: "json_schema", metric_spec_parameters: { schema: { type: "object" } } },
      ],
      gate: { agent: { ...agent.config, tool_calls: "calls" }, datasets: ["../../cases.json"], python: "python3" },
    },
  });

  const env = { ...gemini.env, ...REPORT_MEMORY };
  const results = new Map<string, Timed>();
  const time = async (name: string, start: Parameters<typeof timeProcess>[0], done = SCORED): Promise<void> => {
    results.set(name, await median(times, () => timeProcess(start, done)));
    for (const log of [agent.requests, gemini.requests, gemini.calls]) log.length = 0;
    rmSync(join(project, "artifacts"), { recursive: true, force: true });
  };
  const command = (name: string, args: string, done?: RegExp) =>
    time(name, () => spawnCommand(project, args.split(" "), env), done);
  const resultsIn = (folder: string): string =>
    join(folder, readdirSync(join(project, folder)).find((file) => file.endsWith(".json")) ?? "");

  for (const file of Object.keys(datasets))
    await command(`\`check\`, ${file.replace("cases", "")}`, `check --dataset ${file}`, /^OK/m);
  await command("`generate`", "generate -o traces.json", / 0 failed/);
  for (const [family, metrics] of Object.entries(FAMILIES))
    await command(`\`grade\`, ${family}`, `grade --traces traces.json --metrics ${metrics} --no-cache`);
  await command("`run`", "run -o before");
  await command("`run`, `exact_match` alone", "run --metrics exact_match");
  await command("`run`, 5 assertions a case", "run --dataset asserted.json --metrics assertions");
  const failing = `--fail-under rouge_1=1 --baseline ${resultsIn("before")}`;
  await command("`run`, all failing, with a baseline", `run ${failing} -o after`);
  await command("`compare`", `compare ${resultsIn("before")} ${resultsIn("after")}`, /^rouge_1/m);
  await command("`compare --json`", `compare ${resultsIn("before")} ${resultsIn("after")} --json`, /paired_cases/);
  for (const part of [1, 2]) await spawnCommand(project, ["run", "--shard", `${part}/2`, "-o", `shard${part}`], env);
  const shards = [resultsIn("shard1"), resultsIn("shard2")];
  await command("`merge`", `merge ${shards.join(" ")}`);
  const action = (name: string, inputs: Record<string, string>) =>
    time(`Action, ${name}`, () => runAction(project, { "fail-under": "rouge_1=1", ...inputs }, { env }));
  await action("all failing, with a baseline", { baseline: resultsIn("before") });
  await action("`traces`", { traces: "traces.json" });
  await action("`merge`", { merge: shards.join("\n") });
  rmSync(project, { recursive: true });
  return results;
}

const columns: Map<string, Timed>[] = [];
for (const size of SIZES) columns.push(await timeAll(size));
header("Job", ...SIZES.map(({ label }) => label));
for (const name of columns[0]?.keys() ?? []) {
  row(
    name,
    ...columns
      .map((column) => column.get(name) as Timed)
      .map((timed) => `${seconds(timed)}, ${timed.mib.toFixed(0)} MiB`),
  );
}
