import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { GITHUB_TOKEN, type GitHubEvent, REPOSITORY } from "../support/github.ts";
import { cleanEnv, NOWHERE, runProcess } from "../support/process.ts";
import { makeProject, REPO_ROOT, tempDir } from "../support/project.ts";
import { protectWorkspace, watchWorkspace } from "../support/workspace.ts";

/** Copies what a runner downloads of this Action: no source and no node_modules. */
export function copyAction(to = tempDir()): string {
  for (const path of ["action.yml", "package.json", "dist"])
    cpSync(join(REPO_ROOT, path), join(to, path), { recursive: true });
  return to;
}

/** Commits everything in `project`, which becomes a repository if it is not one, and returns the commit's id. */
export function commitAll(project: string): string {
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: project,
      env: cleanEnv({ HOME: project }),
      encoding: "utf8",
    });
  git("init", "--quiet", "--initial-branch=main");
  protectWorkspace(project);
  git("add", "--all");
  git("commit", "--quiet", "--allow-empty", "--message=Change");
  return git("rev-parse", "HEAD").trim();
}

export interface ActOptions {
  /** The folder of act's cache server. Runs that share it share a cache. */
  cache?: string;
  /** Given to every step. */
  env?: Record<string, string>;
  secrets?: Record<string, string>;
  /** Folders that take the place of `owner/name@ref`. */
  actions?: Record<string, string>;
}

let runsSoFar = 0;

/** Runs the project's workflows for an event, on this machine and without Docker. */
export function runAct(
  project: string,
  event: GitHubEvent,
  { cache = tempDir(), env, secrets, actions = {} }: ActOptions,
) {
  const home = makeProject({ "event.json": event.payload });
  const run = String(++runsSoFar);
  const each = (flag: string, values: object) =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const args = [
    [event.name, "--eventpath", join(home, "event.json"), "--actor", event.env?.GITHUB_ACTOR ?? "contributor"],
    ["--platform", "ubuntu-latest=-self-hosted", "--action-offline-mode", "--container-daemon-socket", "-"],
    ["--cache-server-addr", "127.0.0.1", "--cache-server-path", cache],
    each("--env", {
      GITHUB_API_URL: NOWHERE,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: run,
      GITHUB_RUN_NUMBER: run,
      ...env,
    }),
    each("--secret", { GITHUB_TOKEN, ...secrets }),
    each("--local-repository", actions),
  ];
  const expectUntouched = watchWorkspace(project);
  return runProcess("act", args.flat(), { cwd: project, env: { HOME: home, ACT_DISABLE_VERSION_CHECK: "1" } }).finally(
    expectUntouched,
  );
}
