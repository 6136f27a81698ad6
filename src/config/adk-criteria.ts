import path from "node:path";
import type { Case } from "../model/case.ts";
import { canonicalJson } from "../model/json.ts";
import { type Problems, relativePath } from "../model/problems.ts";
import { isFile } from "../runtime/paths.ts";
import { addCriterion, type Config, readConfig } from "./config.ts";
import type { Setup } from "./setup.ts";

const ADK_DEFAULT_CRITERIA = { tool_trajectory_avg_score: 1, response_match_score: 0.8 };
/** The name of an evalset's field, and of the metric that checks it. */
const FINAL_STATE = "final_session_state";

const criteriaOf = ({ toRun, bars }: Config): string =>
  canonicalJson([toRun.map(({ entry }) => entry), bars.map((request) => [request.name, request.bars])]);

interface Criteria {
  config: Config;
  /** The files that they were read from. */
  files: string[];
}

/** ADK keeps an evalset's criteria in a `test_config.json` beside it. */
function withCriteriaFiles({ options, config: own }: Setup, evalsets: Iterable<string>, problems: Problems): Criteria {
  const folders = [...new Set([...evalsets].map((file) => path.dirname(file)))];
  if (folders.length === 0 || (options.config && own.toRun.length > 0)) return { config: own, files: [] };
  const files = folders.map((folder) => path.join(folder, "test_config.json")).filter(isFile);
  const found = files.flatMap((file) => problems.attempt(() => readConfig(file, problems)) ?? []);
  const [first] = found;
  if (first && (files.length < folders.length || found.some((other) => criteriaOf(other) !== criteriaOf(first)))) {
    const names = folders.map((folder) => relativePath(folder)).join(", ");
    problems.error(
      `the evalsets in ${names} have different criteria. Run each folder as its own suite, or give one config.`,
    );
  }
  const config: Config = {
    ...own,
    toRun: [...own.toRun, ...(first?.toRun ?? [])],
    // Later bars win, and the project's own config beats ADK's.
    bars: [...(first?.toRun.length ? first.bars : []), ...own.bars],
    strays: [...own.strays, ...(first?.strays ?? [])],
    gate: { ...own.gate, simulated_user: own.gate.simulated_user ?? first?.gate.simulated_user },
  };
  if (config.toRun.length === 0 && !options.metrics) {
    for (const [name, threshold] of Object.entries(ADK_DEFAULT_CRITERIA)) addCriterion(config, name, threshold, {});
  }
  return { config, files };
}

/** The config with all that the evalsets ask for. */
export function withAdkCriteria(setup: Setup, evalsets: Iterable<string>, cases: Case[], problems: Problems): Criteria {
  const { config, files } = withCriteriaFiles(setup, evalsets, problems);
  const expectsState = cases.some(({ fromEvalset, fields }) => fromEvalset && fields[FINAL_STATE]);
  // Traces that are graded with no config get the default metric, which this one would displace.
  const selectsMetrics = config.toRun.length > 0 || setup.options.metrics !== undefined;
  if (!expectsState || !selectsMetrics || config.toRun.some(({ name }) => name === FINAL_STATE))
    return { config, files };
  const withState = { ...config, toRun: [...config.toRun], bars: [...config.bars] };
  addCriterion(withState, FINAL_STATE, 1, {});
  return { config: withState, files };
}
