import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { CONFIG, DATASET, type Files, makeProject, tempDir, writeFiles } from "./project.ts";
import { serve } from "./server.ts";
import { protectWorkspace } from "./workspace.ts";

const WHO = ["-c", "user.name=test", "-c", "user.email=test@example.com"];

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync("git", [...WHO, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** Writes the files, commits all that has changed, and returns the commit. */
export function commit(dir: string, files: Files = {}): string {
  writeFiles(dir, files);
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--allow-empty", "--message", "A change");
  return git(dir, "rev-parse", "HEAD");
}

/** A repository with one commit on main. Every run in it, as in a `shallowClone`, must leave it as it was. */
export function makeRepository(files: Files): string {
  const dir = makeProject();
  git(dir, "init", "--quiet", "--initial-branch=main");
  commit(dir, { ".gitignore": "artifacts\nnode_modules\n.venv\n__pycache__\n", ...files });
  return protectWorkspace(dir);
}

/** A workspace as actions/checkout leaves it: one commit, and no credentials. */
export function shallowClone(origin: string, sha: string, url = `file://${origin}`): string {
  const dir = tempDir();
  git(dir, "init", "--quiet");
  git(dir, "fetch", "--quiet", "--depth=1", `file://${origin}`, sha);
  git(dir, "remote", "add", "origin", url);
  git(dir, "checkout", "--quiet", "--detach", sha);
  return protectWorkspace(dir);
}

/** Serves the folder that holds `origin` through git's own HTTP backend, to those who have the token. */
export function serveGit(origin: string, token: string) {
  return serve(({ method, path, query, headers, bytes }) => {
    if (headers.authorization !== `basic ${btoa(`x-access-token:${token}`)}`) return { status: 404 };
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: dirname(origin),
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: String(headers["git-protocol"]),
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
      CONTENT_TYPE: headers["content-type"],
      REQUEST_METHOD: method,
      PATH_INFO: path,
      QUERY_STRING: String(query),
    };
    const { stdout } = spawnSync("git", ["http-backend"], { env, input: bytes });
    const end = stdout.indexOf("\r\n\r\n");
    const type = /content-type: (.*)/i.exec(stdout.toString("utf8", 0, end))?.[1] ?? "";
    return { headers: { "content-type": type }, body: stdout.subarray(end + 4) };
  });
}

export const NUMBER_METRIC = "export const evaluate = ({ response }) => Number(response.parts[0].text);";

/**
 * Says the score that `scores.json` beside it has for the prompt, else 5. The variable DRIFT beats that file on every
 * commit, as a model that has changed would. It notes each call in the file that CALLS names.
 */
export const SCORING_AGENT = `import { appendFileSync, readFileSync } from "node:fs";
const scores = JSON.parse(readFileSync(new URL("scores.json", import.meta.url), "utf8"));
export default ({ prompt }) => {
  appendFileSync(process.env.CALLS, JSON.stringify({ prompt, cwd: process.cwd() }) + "\\n");
  return String({ ...scores, ...JSON.parse(process.env.DRIFT ?? "{}") }[prompt] ?? 5);
};`;

export const configWith = (gate: object = {}, rest: object = {}) => ({
  metrics_to_run: ["quality"],
  custom_metrics: [{ name: "quality", custom_function_file: "quality.mjs" }],
  thresholds: { quality: 4 },
  ...rest,
  gate: { agent: { type: "module", path: "../../agent.mjs" }, max_broken: 0, ...gate },
});

/** Twelve cases, `c0` to `c11`, which all score 5 until `scores.json` says otherwise. */
export const scoringProject = (gate: object = {}, files: Files = {}): Files => ({
  [CONFIG]: configWith(gate),
  [DATASET]: { eval_cases: Array.from({ length: 12 }, (_, at) => ({ eval_case_id: `c${at}`, prompt: `c${at}` })) },
  "tests/eval/quality.mjs": NUMBER_METRIC,
  "agent.mjs": SCORING_AGENT,
  "scores.json": {},
  ...files,
});

/** The file for CALLS. `take` gives the prompts since it was last called, by the side that was asked. */
export function callLog() {
  const file = join(tempDir(), "calls");
  const take = (workspace: string) => {
    const calls = existsSync(file)
      ? readFileSync(file, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
    rmSync(file, { force: true });
    const of = (isChange: boolean) =>
      calls.filter(({ cwd }) => cwd.startsWith(workspace) === isChange).map(({ prompt }) => prompt);
    return { change: of(true), base: of(false), baseFolder: calls.find(({ cwd }) => !cwd.startsWith(workspace))?.cwd };
  };
  return { env: { CALLS: file }, take };
}

export const statusesOf = ({ results }): Record<string, string[]> => {
  const { verdict } = results.gate;
  const ids = results.evaluation_dataset[0].eval_cases.map(({ eval_case_id }) => eval_case_id);
  const unusual = ids.filter((_, at) => !["passing", "unchanged"].includes(verdict.cases[at].status));
  return { ...Object.groupBy(unusual, (id) => verdict.cases[ids.indexOf(id)].status) };
};
