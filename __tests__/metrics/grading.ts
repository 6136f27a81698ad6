import { runCommand, spawnCommand } from "../support/command.ts";
import type { Env } from "../support/process.ts";
import { CONFIG, type Files, makeProject } from "../support/project.ts";
import { verdictsOf } from "../support/results.ts";
import type { Json } from "../support/server.ts";

export const said = (text: string, role = "model") => ({ role, parts: [{ text }] });

export const called = (name: string, args = {}, id = "call-1") => ({
  author: "bot",
  content: { role: "model", parts: [{ function_call: { id, name, args } }] },
});

export const returned = (name: string, response = {}, id = "call-1") => ({
  author: "bot",
  content: { role: "user", parts: [{ function_response: { id, name, response } }] },
});

/** A traced case in which the agent went through `events` and then replied. */
export function traced(reply: string | undefined, { events = [], ...fields }: Json = {}) {
  const last = reply === undefined ? [] : [{ author: "bot", content: said(reply) }];
  return {
    prompt: said("What is the capital of France?", "user"),
    responses: last.map(({ content }) => ({ response: content })),
    agent_data: { turns: [{ turn_index: 0, events: [...events, ...last] }] },
    ...fields,
  };
}

/** A config that runs these metrics, each a name or a `custom_metrics` entry. */
export function configOf(metrics: Json[], rest = {}) {
  return {
    metrics_to_run: metrics.map((metric) => metric.name ?? metric),
    custom_metrics: metrics.filter((metric) => metric.name),
    ...rest,
  };
}

export const withParameters = (name: string, parameters: object) => ({ name, metric_spec_parameters: parameters });

interface Grading {
  env?: Env;
  /** Runs the built command in a process of its own. */
  spawned?: boolean;
  args?: string[];
  files?: Files;
}

export const projectOf = (config: object, traces: object[], files: Files = {}) =>
  makeProject({ [CONFIG]: config, "traces.json": { eval_cases: traces }, ...files });

/** Runs `grade` on a project's `traces.json`. */
export async function gradeIn(dir: string, { env, args = [], spawned }: Grading = {}) {
  const run = await (spawned ? spawnCommand : runCommand)(dir, ["grade", "--traces", "traces.json", ...args], env);
  const column = (field: string) => (metric: string) => {
    if (!run.results) throw new Error(`The run saved no results:\n${run.output}`);
    return verdictsOf(run.results, metric).map((verdict) => verdict[field]);
  };
  const scores = column("score");
  const table = () =>
    Object.fromEntries(run.results.summary_metrics.map(({ metric_name: name }: Json) => [name, scores(name)]));
  return { ...run, dir, scores, table, reasons: column("explanation"), errors: column("error_message") };
}

export const grade = (config: object, traces: object[], grading: Grading = {}) =>
  gradeIn(projectOf(config, traces, grading.files), grading);
