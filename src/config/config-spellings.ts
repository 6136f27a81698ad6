// What a config may hold because it was written on Windows, by a template, or for ADK.

import { snakeCase } from "../model/casing.ts";
import { isObject, type JsonObject, mapLeaves } from "../model/content.ts";
import type { Document, Problems } from "../model/problems.ts";

const NUMBER = /^\s*-?(?:\d+\.?\d*|\.\d+)\s*$/;

/** Templating tools and spreadsheets put quotes around numbers. */
const unquoted = (value: unknown): unknown =>
  mapLeaves(value, (leaf) => (typeof leaf === "string" && NUMBER.test(leaf) ? Number(leaf) : leaf));

/** Reads bars that have quotes around them, and paths that were written on Windows. */
export function tidy(raw: JsonObject): void {
  const { gate, criteria, custom_metrics: entries } = raw;
  if (raw.thresholds) raw.thresholds = unquoted(raw.thresholds);
  if (isObject(gate)) for (const key of ["rules", "tags", "max_broken"]) if (gate[key]) gate[key] = unquoted(gate[key]);
  for (const [name, criterion] of Object.entries(isObject(criteria) ? criteria : {})) {
    (criteria as JsonObject)[name] = isObject(criterion)
      ? { ...criterion, threshold: unquoted(criterion.threshold) }
      : unquoted(criterion);
  }
  const withSlashes = (holder: unknown, key: string): void => {
    if (isObject(holder) && typeof holder[key] === "string") holder[key] = holder[key].replaceAll("\\", "/");
  };
  withSlashes(isObject(gate) && gate.agent, "path");
  for (const entry of Array.isArray(entries) ? entries : []) withSlashes(entry, "custom_function_file");
}

const isAdkMetric = (entry: unknown): boolean => isObject(entry) && Boolean(entry.code_config ?? entry.codeConfig);

/** Takes out what only ADK can run, and returns the sections that it was in. */
export function takeOutAdkOnly(raw: JsonObject, { placeOf }: Document, problems: Problems): string[] {
  const refused: string[] = [];
  const criteria = isObject(raw.criteria) ? raw.criteria : {};
  for (const name of Object.keys(criteria)) {
    if (!snakeCase(name).startsWith("per_turn_user_simulator_quality")) continue;
    const why = "it grades ADK's simulated user, and not the agent";
    problems.error(`the criterion ${name} is not supported: ${why}. Remove it.`, placeOf(["criteria", name]));
    refused.push("criteria");
  }
  for (const key of ["custom_metrics", "customMetrics"]) {
    const map = raw[key];
    if (!isObject(map) || !Object.values(map).some(isAdkMetric)) continue;
    const entry = `{name: ${Object.keys(map)[0]}, custom_function_file: metric.py}`;
    problems.error(
      `ADK's ${key} map is not supported, since its functions take ADK's own objects. Write each as evaluate(instance), and list it as custom_metrics: [${entry}].`,
      placeOf([key]),
    );
    delete raw[key];
    refused.push("custom_metrics");
  }
  if (refused.length > 0) delete raw.criteria;
  return refused;
}
