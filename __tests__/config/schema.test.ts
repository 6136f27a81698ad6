import { join } from "node:path";
import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/config.ts";
import { readSettings } from "../../src/documents/document.ts";
import { Problems } from "../../src/model/problems.ts";
import { CONFIG, makeProject, REPO_ROOT } from "../support/project.ts";
import { readJson } from "../support/results.ts";

const validator = new Validator(readJson(join(REPO_ROOT, "schema/eval-config.schema.json")), "7");

function verdicts(file) {
  const problems = new Problems();
  problems.attempt(() => readConfig(file, problems));
  return { schema: validator.validate(readSettings(file).value).valid, product: problems.errors.length === 0 };
}

test.for(["rule-based", "weather-agent"])("both accept the %s example", (name) => {
  expect(verdicts(join(REPO_ROOT, "examples", name, CONFIG))).toEqual({ schema: true, product: true });
});

test.for([
  [true, "metrics_to_run: bleu"],
  [true, "version: 3"],
  [true, "thresholds:\ncustom_metrics:\ngate:"],
  [true, "gate:\n  rules:\n  agent:"],
  [true, "custom_metrics: [{ name: a, judge_model: null, description: x }]"],
  [true, "criteria: { a: 1, b: { threshold: 1, match_type: IN_ORDER } }"],
  [
    true,
    "gate: { agent: { type: http, url: 'https://shop.example', body: { a: [1] } }, trials: { min: 1, max: 100 } }",
  ],
  [true, "gate: { rules: { a: { scale: [1, 5], min_case: 3, min_pass_rate: 1, max_drop: 0, max_mean: 4 } } }"],
  [false, "[bleu]"],
  [false, "metrics_to_run: [{ name: bleu }]"],
  [false, "thresholds: { a: high }"],
  [false, "thresholds: { a: null }"],
  [false, "criteria: { a: { match_type: EXACT } }"],
  [false, "custom_metrics: [{ prompt_template: x }]"],
  [false, "custom_metrics: [{ name: a, judge_model_sampling_count: 33 }]"],
  [false, "gate: { trails: { max: 1 } }"],
  [false, "gate: { trials: { max: 1.5 } }"],
  [false, "gate: { agent: { type: grpc } }"],
  [false, "gate: { agent: { url: 'localhost:8080' } }"],
  [false, "gate: { judge: { timeout_s: 0 } }"],
  [false, "gate: { rules: { a: { scale: [1] } } }"],
  [false, "gate: { rules: { a: { min_pass_rate: 90 } } }"],
])("the schema and the product both say %s to %j", ([valid, config]) => {
  expect(verdicts(join(makeProject({ [CONFIG]: config }), CONFIG))).toEqual({ schema: valid, product: valid });
});
