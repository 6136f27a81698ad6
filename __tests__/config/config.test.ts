import { describe, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { ECHO_GATE, echoProject, refusal } from "../support/echo-project.ts";
import { startGemini } from "../support/gemini.ts";
import { startJsonAgent } from "../support/json-agent.ts";
import { CONFIG, DATASET } from "../support/project.ts";

const CASES = [{ prompt: "Hi", reference: "Hi" }];
const TONE = "custom_metrics:\n  - name: Tone\n    prompt_template: Rate {response}\n";
const withConfig = (text) =>
  echoProject({ [CONFIG]: text.includes("gate:\n") ? text : text + ECHO_GATE, [DATASET]: CASES });
const withRules = (rules, top = "metrics_to_run: [response_quality]\n") => `${top}${ECHO_GATE}  rules: ${rules}\n`;

describe.concurrent("bars find their metric", () => {
  test.for([
    ["in any case", `metrics_to_run: [TONE]\nthresholds: { tone: 4 }\n${TONE}`, [], "tone (threshold 4)"],
    ["without its version", "metrics_to_run: [Safety]\nthresholds: { safety: 1 }\n", [], "safety_v1 (threshold 1)"],
    ["when commented out", "metrics_to_run: [safety]\nthresholds:\n  # safety: 1\n", [], "safety_v1 (no bar)"],
    [
      "with a flag over the config",
      "metrics_to_run: bleu\nthresholds: { bleu: 1 }\n",
      ["--fail-under", "BLEU=.5"],
      "bleu (threshold 0.5)",
    ],
    [
      "from rules",
      withRules("{ latency_ms: { max_mean: 9 } }", "metrics_to_run: [latency_ms]\n"),
      [],
      "latency_ms (max_mean 9)",
    ],
    [
      "from a repeated flag",
      "",
      ["--metrics", "bleu", "--metrics", "rouge_1", "--fail-under", "bleu=1,rouge_1=1"],
      "bleu (threshold 1)",
    ],
  ])("%s", async ([, config, flags, metric]) => {
    const run = await runCommand(withConfig(config), ["check", ...flags]);
    expect([run.code, run.stderr]).toEqual([0, ""]);
    expect(run.stdout).toContain(`Metric: ${metric}`);
  });
});

describe.concurrent("a config that would check less than it says is refused", () => {
  const QUALITY = "metrics_to_run: [response_quality]\n";
  const GATED = `${QUALITY}thresholds: { response_quality: 4 }\n`;
  test.for([
    ["metrics_to_run: []\n", ":1: no metric is selected. List at least one under metrics_to_run, or"],
    [
      "metrics_to_run:\n  - bleu\n  - saftey\n",
      ':3: "saftey" is not a built-in metric, and nothing defines it. Did you mean "safety"?',
    ],
    [
      `${QUALITY}thresholds:\n  response_qualty: 4\n`,
      ':3: there is a bar for "response_qualty", which is not a metric of this run. Did you mean "response_quality"?',
    ],
    [`${QUALITY}thresholds: { tone: 4 }\n${TONE}`, ':2: there is a bar for "tone"'],
    [`${QUALITY}thresholds: { response_quality: high }\n`, ":2: thresholds.response_quality: must be a number"],
    [`${QUALITY}thresholds: { response_quality: .nan }\n`, ":2: thresholds.response_quality: must be a number"],
    [`${QUALITY}thresholds:\n  response_quality:\n`, ":3: thresholds.response_quality: must be a number"],
    [`${QUALITY}thresholds: { response_quality: 0.8 }\n`, ":2: response_quality scores from 1 to 5"],
    ["metrics_to_run: [latency_ms]\nthresholds: { latency_ms: 900 }\n", "Use gate.rules.latency_ms.max_mean"],
    [
      `${QUALITY}threshold: 4\n`,
      ':2: "threshold" looks like a threshold but gates nothing. At the top level, write:\nthresholds:\n  response_quality: <score>',
    ],
    [`${QUALITY}tresholds: { response_quality: 4 }\n`, ':2: "tresholds" looks like a threshold'],
    [`${QUALITY}critera: { response_quality: 4 }\n`, ':2: "critera" looks like a threshold'],
    [`${QUALITY}ci: { min_score: 4 }\n`, ':2: "ci" looks like a threshold'],
    [`metrics_to_run: [tone]\n${TONE}    passing_threshold: 4\n`, ':5: "passing_threshold" looks like a threshold'],
    [`${GATED}rules: { response_quality: { min_case: 3 } }\n`, ':3: "rules" gates nothing here'],
    [`metrics_to_run: [tone]\nthresholds: { tone: 4 }\n${TONE}    max_drop: 1\n`, ':6: "max_drop" gates nothing here'],
    [`${GATED}gates: { trials: { min: 3 } }\n`, ':3: "gates" would be ignored. Write "gate".'],
    [
      withRules("{ response_quality: { min_cases: 3 } }"),
      ':4: gate.rules.response_quality: unknown key "min_cases". Did you mean "min_case"?',
    ],
    [
      withRules("{ response_quality: { min_pass_rate: 0.9 } }"),
      ":4: min_pass_rate counts the cases that meet the threshold",
    ],
    [withRules("{ response_quality: { min_pass_rate: 90 } }"), "must be a share from 0 to 1"],
    [withRules("{ response_quality: { threshold: 4 } }"), "Thresholds go under a top-level thresholds key."],
    [`metrics_to_run: [tone]\n${TONE}    metric_spec_parameters: { threshold: 4 }\n`, "Put the bar under thresholds"],
    [withRules("{ response_quality: { scale: [5, 1] } }"), "must go from low to high"],
    [`${GATED}${ECHO_GATE}  trials: { max: 0 }\n`, ":5: gate.trials.max:"],
    [`${GATED}${ECHO_GATE}  trials: { min: 3, max: 2 }\n`, ":5: gate.trials.min (3) is above max (2)"],
    [`${GATED}${ECHO_GATE}  datasets: []\n`, ":5: gate.datasets is empty"],
    [`${GATED}${ECHO_GATE}  datasets: [cases/*.json]\n`, ':5: gate.datasets: "cases/*.json" matches no file'],
    [`${GATED}${TONE}  - { name: tone, prompt_template: x }\n`, ':6: the metric "tone" is defined twice'],
    [`${GATED}thresholds: {}\n`, ':3: the key "thresholds" appears twice'],
    ["metrics_to_run:\n\t- bleu\n", ":2: this is not valid YAML"],
  ])("%#", async ([config, message]) => {
    expect(await refusal(withConfig(config))).toContain(message);
  });
});

test("keys that do no harm only warn", async () => {
  const config = `metrics_to_run: [tone, bleu]\nthresholds: { tone: 4, bleu: 1 }\njudge_model: x\nrate: 5\n${TONE}    threshold: 3\n`;
  const run = await runCommand(withConfig(config), ["check", "--metrics", "tone"]);
  expect(run.code).toBe(0);
  expect(run.stderr.trim().split("\n")).toEqual([
    `Warning: ${CONFIG}:3: the key "judge_model" is ignored. Use gate.judge.model.`,
    `Warning: ${CONFIG}:4: the key "rate" is ignored.`,
    `Warning: ${CONFIG}:2: the bar for "bleu" is not checked, because the metrics option leaves it out.`,
    `Warning: ${CONFIG}:8: the key "threshold" is ignored.`,
  ]);
});

test("a flag's bar for a metric that is left out is an error", async () => {
  const project = withConfig("metrics_to_run: [bleu, rouge_1]\n");
  expect(await refusal(project, "--metrics", "bleu", "--fail-under", "rouge_1=1")).toContain(
    'fail-under names "rouge_1"',
  );
});

test("all problems are listed at once, each at its line, before the agent or the judge is called", async () => {
  await using gemini = await startGemini();
  await using agent = await startJsonAgent();
  const project = echoProject({
    [CONFIG]: `metrics_to_run:
  - response_quality
  - exact_match
  - saftey
thresholds:
  exact_match: high
  respons_quality: 4
gate:
  agent: ${JSON.stringify(agent.config)}
  trials: { max: 0 }
  pyton: python3
  datasets: [a.csv, b.json]
`,
    "tests/eval/a.csv": "id,prompt,reference\na,Hi,Hi\na,Yo,Yo\nb,,Hi\nc,Hi,\n",
    "tests/eval/b.json": "[\n{]",
  });
  const run = await runCommand(project, ["run"], gemini.env);
  expect(run.code).toBe(1);
  expect(run.stderr.match(/(?<=tests\/eval\/)\S+:\d+/g)?.sort()).toEqual([
    ...["a.csv:3", "a.csv:4", "a.csv:5", "b.json:2"],
    ...[10, 11, 4, 6, 7].map((line) => `eval_config.yaml:${line}`),
  ]);
  expect([agent.requests, gemini.requests]).toEqual([[], []]);
});

test("a refused section causes no further complaints", async () => {
  const problems = await refusal(withConfig("metrics_to_run: 5\ngate:\n  agnt: { type: http }\n"));
  expect(problems.trim().split("\n")).toHaveLength(2);
});
