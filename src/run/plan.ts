import { setMaxListeners } from "node:events";
import path from "node:path";
import { reviewAgent } from "../agents/registry.ts";
import type { MetricRecord } from "../gate/records.ts";
import type { Log } from "../host/log.ts";
import { addEnvironmentSecrets, addHeaderSecrets, addIfTokenLike, addSecret, addUrlSecrets } from "../host/secrets.ts";
import { CodeRunner } from "../metrics/code-runner.ts";
import { createMetric, findBuiltIn, type NamedMetric } from "../metrics/registry.ts";
import { Judge } from "../models/judge.ts";
import type { PacingOptions } from "../pacing/pacer.ts";
import { createThrottle } from "../pacing/throttle.ts";
import { readTraces } from "../results/traces.ts";
import { matchBars, reviewStrays, unversioned } from "../suite/bars.ts";
import { type Case, caseName, loadCases } from "../suite/dataset.ts";
import { expandPaths, newestTraces } from "../suite/find-files.ts";
import type { Options } from "../suite/options.ts";
import { formatProblem, Problems } from "../suite/problems.ts";
import {
  adoptAdkCriteria,
  datasetFiles,
  loadSuite,
  requestedBars,
  type Suite,
  selectMetrics,
  trialRange,
} from "../suite/suite.ts";
import { fingerprint } from "../trace/json.ts";

/** `run` asks the agent and scores it, `generate` only asks, and `grade` only scores. */
export type Mode = "run" | "generate" | "grade";

/** A run that has been checked and has not begun: no user code has run, and nothing has been spent. */
export interface Plan {
  mode: Mode;
  suite: Suite;
  cases: Case[];
  metrics: NamedMetric[];
  /** In the order of `metrics`. */
  records: MetricRecord[];
  trials: { min: number; max: number };
  /** The files that define the suite. */
  files: string[];
  notices: string[];
  judge: Judge;
  code: CodeRunner;
  pacing: PacingOptions;
  /** Aborting it ends the run. */
  stop: AbortController;
}

interface Planning {
  log: Log;
  /** Refuses to choose among several datasets. */
  strict: boolean;
  /** An agent that is named nowhere is only a warning, since a later run may be given its URL. */
  agentIsOptional?: boolean;
}

export function registerOptionSecrets(options: Options): void {
  addSecret(options.geminiApiKey);
  addHeaderSecrets(options.headers);
  addUrlSecrets(options.url);
  addEnvironmentSecrets(options.env);
  for (const value of Object.values(options.env)) addIfTokenLike(value);
}

function registerSuiteSecrets({ env, config: { gate } }: Suite): void {
  addEnvironmentSecrets(process.env);
  addEnvironmentSecrets(env);
  addSecret(gate.judge?.api_key_env && env[gate.judge.api_key_env]);
  addUrlSecrets(gate.agent?.url);
  addUrlSecrets(gate.judge?.base_url);
}

function readCases(mode: Mode, suite: Suite, strict: boolean, problems: Problems): { files: string[]; cases: Case[] } {
  const { traces, workingDirectory, datasets } = suite.options;
  if (mode === "grade") {
    const files =
      traces.length > 0
        ? expandPaths(traces, workingDirectory, "traces", "*.json")
        : [newestTraces(suite.project.root)];
    return { files, cases: files.flatMap((file) => problems.attempt(() => readTraces(file)) ?? []) };
  }
  // A config that could not be read may name its datasets, so none is chosen for it.
  const chosen =
    suite.config.isSound("gate.datasets") || datasets.length > 0 ? datasetFiles(suite, strict, problems) : [];
  return { files: chosen, cases: loadCases(chosen, problems) };
}

function recordsOf(metrics: NamedMetric[], allAreKnown: boolean, suite: Suite, problems: Problems): MetricRecord[] {
  const records = metrics.map((metric) => ({
    name: metric.name,
    definition: fingerprint(metric.definition),
    judge_model: metric.judgeModel,
    scale: metric.scale,
    lower_is_better: metric.lowerIsBetter,
  }));
  const { config, options } = suite;
  const isReal = (name: string): boolean => config.entries.has(name.toLowerCase()) || findBuiltIn(name) !== undefined;
  // The bar of a metric that was itself refused would only repeat that problem.
  const asked = new Set([...config.toRun.map(({ name }) => name), ...(options.metrics ?? [])].map(unversioned));
  const made = new Set(metrics.map(({ name }) => unversioned(name)));
  const requests = requestedBars(suite).filter(
    ({ name }) => allAreKnown || made.has(unversioned(name)) || !asked.has(unversioned(name)),
  );
  const bars = matchBars(requests, records, (name) => options.metrics !== undefined && isReal(name), problems);
  reviewStrays(config.strays, bars, problems);
  return records.map((record) => ({ ...record, bars: bars.get(record.name) ?? {} }));
}

/** With no calls in sight, a cap on them or a case that expects none would always pass. */
function reviewToolMetrics(metrics: NamedMetric[], { config }: Suite, problems: Problems): void {
  const { agent } = config.gate;
  const blind = agent?.type === "http" && !agent.tool_calls && metrics.find((metric) => metric.readsToolCalls);
  if (blind)
    problems.error(
      `${blind.name} would see no tool calls. Set gate.agent.tool_calls to their path in the reply.`,
      config.placeOf(["gate", "agent"]),
    );
}

function reviewNeeds(metrics: NamedMetric[], cases: Case[], problems: Problems): void {
  for (const [index, item] of cases.entries()) {
    for (const metric of metrics) {
      const lacking = metric.lacks?.(item.data);
      if (lacking)
        problems.error(
          `${caseName(item.data, index)}: ${metric.name} needs ${lacking}. Add it, or run the case without this metric.`,
          item,
        );
    }
  }
}

/** Reads and checks everything, and throws one `InputError` that lists all problems. */
export function makePlan(requested: Mode, options: Options, { log, strict, agentIsOptional }: Planning): Plan {
  registerOptionSecrets(options);
  const mode = options.traces.length > 0 ? "grade" : requested;
  const problems = new Problems();
  const suite = loadSuite(options, problems);
  registerSuiteSecrets(suite);
  const { gate, isSound } = suite.config;
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const pacing = { patienceMs: (gate.retry_s ?? 60) * 1000, signal: stop.signal, tell: log.info };
  const judgePacing = { ...pacing, throttle: options.qps ? createThrottle(options.qps) : undefined };
  const judge = new Judge(gate.judge ?? {}, suite.env, judgePacing);
  const code = new CodeRunner(suite, judgePacing, log);

  const { files = [], cases = [] } = problems.attempt(() => readCases(mode, suite, strict, problems)) ?? {};
  const criteriaFiles = adoptAdkCriteria(suite, cases, problems);
  const isScored = mode !== "generate" && isSound("metrics_to_run", "custom_metrics", "criteria", "gate.judge");
  const requests = isScored ? selectMetrics(suite, problems) : [];
  const created = requests.flatMap(
    (request) => problems.attempt(() => createMetric({ request, suite, judge, code }, problems)) ?? [],
  );
  const metrics = [...new Map(created.map((metric) => [metric.name, metric])).values()];
  const records = requests.length > 0 ? recordsOf(metrics, created.length === requests.length, suite, problems) : [];
  reviewNeeds(metrics, cases, problems);
  if (mode === "run") reviewToolMetrics(metrics, suite, problems);
  if (mode !== "grade" && isSound("gate.agent")) {
    const found = new Problems();
    reviewAgent(suite, cases, found);
    for (const problem of found.errors) problems[agentIsOptional && !gate.agent ? "warnings" : "errors"].push(problem);
  }
  const range = trialRange(suite, problems);

  const notices = problems.warnings.map(formatProblem);
  for (const notice of notices) log.warn(notice);
  problems.throwIfAny();
  const fixed = mode !== "run" ? 1 : options.shard && range.min;
  const codeFiles = requests.flatMap(({ entry }) =>
    entry?.custom_function_file ? path.resolve(suite.configFolder, entry.custom_function_file) : [],
  );
  return {
    ...{ mode, suite, cases, metrics, records, notices, judge, code, pacing, stop },
    trials: fixed ? { min: fixed, max: fixed } : range,
    files: [...files, ...criteriaFiles, ...codeFiles, ...(suite.config.file ? [suite.config.file] : [])],
  };
}
