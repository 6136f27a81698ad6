import type { z } from "zod";
import { readSettings } from "../documents/document.ts";
import type { Bars } from "../model/bars.ts";
import { snakeCase, toSnake } from "../model/casing.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { type Document, describeIssue, isTypoOf, type Place, type Problems, refuse } from "../model/problems.ts";
import { CASE_NAMES_ARE_TEXT } from "./case-names.ts";
import { type CustomMetric, configSchema, customMetricSchema, type GateConfig, rulesSchema } from "./config-schema.ts";
import { takeOutAdkOnly, tidy } from "./config-spellings.ts";

const THRESHOLD_LIKE =
  /thresh|tresh|fail.?under|^(?:min(?:imum)?|pass(?:ing)?|target|required).?(?:score|mean|mark|rate)s?$/i;
const KEY_HINTS: Record<string, string> = {
  dataset: "gate.datasets",
  datasets: "gate.datasets",
  judge_model: "gate.judge.model",
  agent: "gate.agent",
  judge: "gate.judge",
  trials: "gate.trials",
  metrics: "metrics_to_run",
};

/** Left at the top level, these would seem to gate, or to keep the agent from real data. */
const GATE_ONLY = ["max_broken", "accepted", "hooks", "tools"];

/** Bars as written, before their name is matched to a metric. Later ones win. */
export interface BarRequest {
  name: string;
  bars: Bars;
  place: Place;
  /** The input or flag that gave it, unless the config did. */
  fromFlag?: string;
  /** Each case must reach the threshold too, even when a later request moves it. */
  forEachCase?: boolean;
}

/** A key that looks like a threshold but is not read as one. */
export interface StrayThreshold {
  key: string;
  metric?: string;
  place: Place;
  onEntry?: boolean;
}

/** A metric as the user asked for it. */
export interface MetricRequest {
  name: string;
  place: Place;
  entry?: CustomMetric;
}

export interface Config {
  file?: string;
  toRun: MetricRequest[];
  /** By lower-cased name. */
  entries: Map<string, MetricRequest>;
  bars: BarRequest[];
  strays: StrayThreshold[];
  gate: GateConfig;
  placeOf: Document["placeOf"];
  /** False when one of these sections, such as `gate.agent`, was refused, so that nothing more can be said of it. */
  isSound(...sections: string[]): boolean;
}

export const emptyConfig = (): Config => ({
  toRun: [],
  entries: new Map(),
  bars: [],
  strays: [],
  gate: {},
  placeOf: () => ({}),
  isSound: () => true,
});

/** A key with nothing after it, as when its lines are commented out, is unset. */
function withoutNulls(value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null)) : value;
}

/** Notes what is malformed and leaves it out, so that the run can go on to list its other problems. */
function validate(document: Document, problems: Problems): { raw: z.infer<typeof configSchema>; refused: string[] } {
  const raw = withoutNulls(document.value ?? {});
  if (!isObject(raw)) refuse("a config must be a mapping, with keys such as metrics_to_run.", document.placeOf([]));
  if (Array.isArray(raw.custom_metrics)) raw.custom_metrics = raw.custom_metrics.map(withoutNulls);
  if (raw.gate) raw.gate = withoutNulls(raw.gate);
  tidy(raw);
  const refused = takeOutAdkOnly(raw, document, problems);
  for (const issue of configSchema.safeParse(raw).error?.issues ?? []) {
    const keys = issue.code === "unrecognized_keys" ? issue.keys : [];
    const hint = keys.some((key) => THRESHOLD_LIKE.test(key)) ? " Thresholds go under a top-level thresholds key." : "";
    problems.error(describeIssue(issue) + hint, document.placeOf([...issue.path, ...keys.slice(0, 1)]));
    const [top = "", ...inner] = issue.path.map(String);
    const holder = raw[top];
    const parts = inner.length > 0 ? inner.slice(0, 1) : keys;
    if ((top === "gate" || top === "thresholds") && isObject(holder) && parts.length > 0) {
      for (const part of parts) delete holder[part];
      refused.push(...parts.map((part) => `${top}.${part}`));
    } else {
      delete raw[top];
      refused.push(top);
    }
  }
  return { raw: configSchema.parse(raw), refused };
}

/** A rule outside `gate.rules` gates nothing, whatever thresholds there are. */
function holdsRule(key: string, value: unknown): boolean {
  if (key !== "scale" && Object.hasOwn(rulesSchema.shape, key)) return true;
  return isObject(value) && Object.entries(value).some(([k, v]) => holdsRule(k, v));
}

const misplacedRule = (key: string, metric = "<metric>"): string =>
  `"${key}" gates nothing here. Rules go under:\ngate:\n  rules:\n    ${metric}: { min_case: <score> }`;

function holdsThreshold(key: string, value: unknown): boolean {
  if (THRESHOLD_LIKE.test(key) || isTypoOf(key, "thresholds")) return true;
  return typeof value === "object" && value !== null && Object.entries(value).some(([k, v]) => holdsThreshold(k, v));
}

function reviewUnknownKeys(raw: JsonObject, config: Config, problems: Problems): void {
  for (const [key, value] of Object.entries(raw)) {
    if (key in configSchema.shape || key === "$schema") continue;
    const place = config.placeOf([key]);
    if (GATE_ONLY.includes(snakeCase(key).replace("-", "_")))
      problems.error(`"${key}" does nothing here. Put it under gate.`, place);
    else if (isTypoOf(key, "gate") && isObject(value))
      problems.error(`"${key}" would be ignored. Write "gate".`, place);
    else if (holdsRule(key, value)) problems.error(misplacedRule(key), place);
    else if ([raw.metrics_to_run].flat().includes(key) && typeof value === "number")
      config.strays.push({ key, metric: key, place });
    else if (holdsThreshold(key, value) || (isTypoOf(key, "criteria") && isObject(value))) {
      const named =
        isObject(value) && Object.values(value).every((bar) => typeof bar === "number") && !holdsThreshold("", value);
      for (const metric of named ? Object.keys(value) : [undefined]) config.strays.push({ key, metric, place });
    } else {
      const meant =
        KEY_HINTS[key] ?? Object.keys(configSchema.shape).find((known) => known !== "gate" && isTypoOf(key, known));
      problems.warn(`the key "${key}" is ignored.${meant ? ` Use ${meant}.` : ""}`, place);
    }
  }
}

function addEntry(entry: CustomMetric, index: number, config: Config, problems: Problems): void {
  const placeOf = (...keys: string[]): Place => config.placeOf(["custom_metrics", index, ...keys]);
  const name = entry.name.toLowerCase();
  if (config.entries.has(name)) problems.error(`the metric "${entry.name}" is defined twice. Rename one.`, placeOf());
  config.entries.set(name, { name: entry.name, place: placeOf(), entry });
  for (const [key, value] of Object.entries(entry)) {
    if (key in customMetricSchema.shape || key === "description" || key === "rubric_group_name") continue;
    if (holdsRule(key, value)) problems.error(misplacedRule(key, entry.name), placeOf(key));
    else if (holdsThreshold(key, value))
      config.strays.push({ key, metric: entry.name, place: placeOf(key), onEntry: true });
    else problems.warn(`the key "${key}" of the metric "${entry.name}" is ignored.`, placeOf(key));
  }
}

type Criterion = JsonObject & { threshold: number; judge_model_options?: { judge_model?: string } };

/** In ADK each case must reach the criterion, so it is a bar for every case as well as for the mean. */
export function addCriterion(config: Config, name: string, criterion: number | JsonObject, place: Place): void {
  const settings = toSnake(isObject(criterion) ? criterion : { threshold: criterion }) as Criterion;
  const { threshold, judge_model_options: judge, ...parameters } = settings;
  const metric = snakeCase(name);
  const entry = { name: metric, judge_model: judge?.judge_model, metric_spec_parameters: parameters };
  const hasSettings = judge !== undefined || Object.keys(parameters).length > 0;
  config.toRun.push({ name: metric, place, entry: hasSettings ? entry : undefined });
  config.bars.unshift({ name: metric, bars: { threshold }, place, forEachCase: true });
}

export function readConfig(file: string, problems: Problems): Config {
  const document = readSettings(file, CASE_NAMES_ARE_TEXT);
  const { raw, refused } = validate(document, problems);
  const { placeOf } = document;
  const isSound = (...sections: string[]): boolean =>
    !sections.some((section) => refused.some((bad) => section.startsWith(bad) || isTypoOf(bad, section)));
  const config: Config = { ...emptyConfig(), file, gate: raw.gate ?? {}, placeOf, isSound };

  reviewUnknownKeys(raw, config, problems);
  for (const [index, entry] of (raw.custom_metrics ?? []).entries()) addEntry(entry, index, config, problems);
  for (const [index, name] of [raw.metrics_to_run ?? []].flat().entries()) {
    config.toRun.push({ name, place: placeOf(["metrics_to_run", index]) });
  }
  for (const [name, criterion] of Object.entries(raw.criteria ?? {})) {
    addCriterion(config, name, criterion, placeOf(["criteria", name]));
  }
  for (const [name, threshold] of Object.entries(raw.thresholds ?? {})) {
    config.bars.push({ name, bars: { threshold }, place: placeOf(["thresholds", name]) });
  }
  for (const [name, bars] of Object.entries(config.gate.rules ?? {})) {
    config.bars.push({ name, bars, place: placeOf(["gate", "rules", name]) });
  }
  for (const [tag, byMetric] of Object.entries(config.gate.tags ?? {}))
    for (const [name, bars] of Object.entries(byMetric))
      config.bars.push({ name, bars: { tags: { [tag]: bars } }, place: placeOf(["gate", "tags", tag, name]) });
  if (raw.user_simulator_config) {
    const user = toSnake(raw.user_simulator_config) as JsonObject;
    const { model, max_allowed_invocations: most, custom_instructions } = user;
    config.gate.simulated_user ??= {
      model: model?.toString(),
      max_turns: typeof most === "number" ? (most < 1 ? 100 : most) : undefined,
      instructions: custom_instructions?.toString(),
    };
  }
  return config;
}
