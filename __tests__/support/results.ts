import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Json } from "./server.ts";

export function readJson(path: string): Json {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** The JSON files in a folder whose names start with `prefix`, oldest first. */
export function jsonFilesIn(dir: string, prefix: string): string[] {
  const names = existsSync(dir) ? readdirSync(dir) : [];
  const paths = names
    .filter((name) => name.startsWith(prefix) && name.endsWith(".json"))
    .map((name) => join(dir, name));
  return paths.sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs);
}

/** A metric's entry in `summary_metrics`. */
export function summaryOf(results: Json, metric: string): Json {
  return results.summary_metrics.find((summary: Json) => summary.metric_name === metric);
}

/** A metric's `{score, explanation, error_message}` for each case, in dataset order. */
export function verdictsOf(results: Json, metric: string): Json[] {
  return results.eval_case_results.map((result: Json) => result.response_candidate_results[0].metric_results[metric]);
}

export function scoresOf(results: Json, metric: string): (number | null)[] {
  return verdictsOf(results, metric).map((verdict) => verdict.score);
}

/** The traced cases, in dataset order. */
export function casesOf(results: Json): Json[] {
  return results.evaluation_dataset[0].eval_cases;
}

/** The agent's final text for each case, in dataset order. */
export function repliesOf(results: Json): (string | undefined)[] {
  const partsOf = (traced: Json) => traced.responses?.[0]?.response?.parts;
  return casesOf(results).map((traced) =>
    partsOf(traced)
      ?.map((part: Json) => part.text ?? "")
      .join(""),
  );
}
