import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";
import { RUNTIME_TOKEN, runtimeTokenFor } from "./actions-cache.ts";
import type { CommandRun } from "./command.ts";
import { DUMMY_KEY } from "./gemini.ts";
import { GITHUB_TOKEN, type GitHubEvent, pushEvent, REPOSITORY } from "./github.ts";
import { runInProcess } from "./in-process.ts";
import { type Ended, type Env, NOWHERE, type Running, runProcess } from "./process.ts";
import { makeProject, REPO_ROOT } from "./project.ts";
import { readJson } from "./results.ts";
import type { Json } from "./server.ts";
import { watchWorkspace } from "./workspace.ts";

export interface Annotation {
  level: string;
  message: string;
  /** Such as `file`, `line` and `title`. */
  [property: string]: string;
}

export interface ActionRun extends CommandRun {
  outputs: Record<string, string>;
  summary: string;
  annotations: Annotation[];
}

export interface ActionOptions {
  /** The `env` of each stand-in that the run should reach, and anything else. */
  env?: Env;
  /** The default is a push to main. */
  event?: GitHubEvent;
}

let runsSoFar = 0;

const manifest = parse(readFileSync(join(REPO_ROOT, "action.yml"), "utf8"));

/** Runs the built Action as the runner would, with `workspace` checked out. Each run has a higher id than the last. */
export function runAction(
  workspace: string,
  inputs: Record<string, string> = {},
  options: ActionOptions = {},
): Running<ActionRun> {
  const { env, finish } = prepareStep(workspace, inputs, options);
  const running = runProcess(process.execPath, [join(REPO_ROOT, manifest.runs.main)], { cwd: workspace, env });
  return Object.assign(running.then(finish), { child: running.child });
}

/** The same from the source and in this process, which is far cheaper. Such runs take turns, and get no signals. */
export async function runActionInProcess(
  workspace: string,
  inputs: Record<string, string> = {},
  options: ActionOptions = {},
): Promise<ActionRun> {
  const [action, core] = await Promise.all([import("../../src/action/action.ts"), import("@actions/core")]);
  const { env, finish } = prepareStep(workspace, inputs, options);
  const main = () => {
    // The library remembers the summary's file, since a process has only one.
    Reflect.deleteProperty(core.summary.emptyBuffer(), "_filePath");
    return action.runAction(AbortSignal.timeout(60_000), new Promise(() => {}));
  };
  return finish(await runInProcess(main, { cwd: workspace, env }));
}

function prepareStep(workspace: string, inputs: Record<string, string>, { env, event = pushEvent() }: ActionOptions) {
  const temp = makeProject({ output: "", summary: "", env: "", path: "", state: "", "event.json": event.payload });
  const expectUntouched = watchWorkspace(workspace);
  const finish = (ended: Ended): ActionRun => {
    expectUntouched();
    const outputs = parseOutputs(readFileSync(join(temp, "output"), "utf8"));
    const resultsFile = outputs["results-file"] ? resolve(workspace, outputs["results-file"]) : undefined;
    return {
      ...ended,
      verdict: /^RESULT: .*/m.exec(ended.output)?.[0],
      resultsFile,
      results: resultsFile && existsSync(resultsFile) ? readJson(resultsFile) : undefined,
      outputs,
      summary: readFileSync(join(temp, "summary"), "utf8"),
      annotations: parseAnnotations(ended.stdout),
    };
  };
  const ofRunner = { ...runnerEnv(workspace, temp, event), ...inputEnv(manifest.inputs, inputs) };
  const scoped = env?.ACTIONS_RUNTIME_TOKEN === RUNTIME_TOKEN && { ACTIONS_RUNTIME_TOKEN: runtimeTokenFor(event) };
  return { env: { GEMINI_API_KEY: DUMMY_KEY, ...ofRunner, ...env, ...scoped }, finish };
}

function runnerEnv(workspace: string, temp: string, event: GitHubEvent): Env {
  runsSoFar++;
  return {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTOR: "contributor",
    GITHUB_API_URL: NOWHERE,
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_WORKFLOW: "PR checks",
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/pr_checks.yaml@${event.ref}`,
    GITHUB_JOB: "eval",
    GITHUB_RUN_ID: String(5000 + runsSoFar),
    GITHUB_RUN_NUMBER: String(runsSoFar),
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_REF: event.ref,
    GITHUB_REF_NAME: event.ref.replace(/^refs\/\w+\//, ""),
    GITHUB_SHA: event.sha,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    GITHUB_ENV: join(temp, "env"),
    GITHUB_PATH: join(temp, "path"),
    GITHUB_STATE: join(temp, "state"),
    RUNNER_TEMP: temp,
    ...event.env,
  };
}

/** The runner sets every declared input, to its default or to nothing. */
function inputEnv(declared: Record<string, Json>, given: Record<string, string>): Env {
  const unknown = Object.keys(given).filter((name) => !(name in declared));
  if (unknown.length > 0) throw new Error(`action.yml has no input named ${unknown.join(", ")}`);
  const defaultOf = (name: string) =>
    String(declared[name].default ?? "").replace(/\$\{\{ *github\.token *\}\}/, GITHUB_TOKEN);
  return Object.fromEntries(
    Object.keys(declared).map((name) => [`INPUT_${name.toUpperCase()}`, given[name] ?? defaultOf(name)]),
  );
}

function parseOutputs(file: string): Record<string, string> {
  const entries = file.matchAll(/^(.+)<<(.+)\r?\n([\s\S]*?)\r?\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** Reads the log as the runner does, so nothing counts while commands are stopped. */
function parseAnnotations(log: string): Annotation[] {
  const live = log.replace(/^::stop-commands::(.+)$[\s\S]*?^::\1::/gm, "");
  const decode = (text = "") => text.replace(/%(?:0A|0D|25|2C|3A)/g, decodeURIComponent);
  return [...live.matchAll(/^[ \t]*::(error|warning|notice)(?: (.*?))?::(.*)$/gm)].map(([, level, list, message]) => {
    const properties = [...(list ?? "").matchAll(/(\w+)=([^,]*)/g)].map(([, name, value]) => [name, decode(value)]);
    return { ...Object.fromEntries(properties), level, message: decode(message) };
  });
}
