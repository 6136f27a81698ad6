import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { tryJson } from "../model/json.ts";
import { ancestorsOf, isWithin } from "./paths.ts";

interface Side {
  sha?: string;
  ref?: string;
  repo?: { full_name?: string; fork?: boolean } | null;
}

interface Payload {
  pull_request?: { number: number; changed_files?: number; head?: Side; base?: Side };
  merge_group?: { base_sha?: string; head_sha?: string };
  repository?: { default_branch?: string };
  sender?: { login?: string };
  before?: string;
  after?: string;
}

/** The workflow run that the Action is a step of. */
export interface Workflow {
  event: string;
  /** With links resolved, as the current directory has them, so that paths can be compared. */
  workspace: string;
  repo: { owner: string; repo: string };
  /** The workflow's path in the repository. */
  file?: string;
  job: string;
  /** Later runs have higher numbers, and so have later attempts at one run. */
  order: [run: number, attempt: number];
  url?: string;
  commit?: string;
  /** What the event says this one is compared with. */
  baseCommit?: string;
  /** The branch that a pull request is to be merged into. */
  baseBranch?: string;
  headCommit?: string;
  pullRequest?: { number: number; changedFiles?: number };
  defaultBranches: string[];
  isDefaultBranch: boolean;
  /** Another commit is checked out than the one that the event names. */
  isOfOtherCode?: boolean;
  server: string;
  /** Who started a run that GitHub gives no secrets. */
  outsider?: "a fork" | "Dependabot";
}

function outsiderOf({ pull_request: pull, sender }: Payload, env: NodeJS.ProcessEnv): Workflow["outsider"] {
  if (env.GITHUB_EVENT_NAME === "pull_request_target") return undefined;
  // A person who pushes to Dependabot's branch is given the secrets, so the author does not count.
  if ([env.GITHUB_ACTOR, sender?.login].includes("dependabot[bot]")) return "Dependabot";
  // A fork that has been deleted has a null repo.
  const head = pull?.head?.repo;
  if (head === undefined) return undefined;
  const isFork = head?.full_name
    ? head.full_name !== (pull?.base?.repo?.full_name ?? env.GITHUB_REPOSITORY)
    : (head?.fork ?? true);
  return isFork ? "a fork" : undefined;
}

/** Where GitHub's file names start: the outermost checkout in the workspace, since a submodule has a `.git` too. */
export function checkoutOf(file: string, workspace: string): string {
  const isCheckout = (folder: string): boolean => isWithin(folder, workspace) && existsSync(path.join(folder, ".git"));
  return ancestorsOf(file).findLast(isCheckout) ?? workspace;
}

export function readWorkflow(env: NodeJS.ProcessEnv): Workflow {
  const payload = ((env.GITHUB_EVENT_PATH && tryJson(readFileSync(env.GITHUB_EVENT_PATH, "utf8"))) || {}) as Payload;
  const { pull_request: pull, merge_group: group } = payload;
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const defaultBranches = payload.repository?.default_branch ? [payload.repository.default_branch] : ["main", "master"];
  const server = env.GITHUB_SERVER_URL ?? "https://github.com";
  return {
    server,
    defaultBranches,
    event: env.GITHUB_EVENT_NAME ?? "",
    workspace: realpathSync(env.GITHUB_WORKSPACE || "."),
    repo: { owner, repo },
    file: /\.github\/workflows\/.+?\.ya?ml(?=@)/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0],
    job: env.GITHUB_JOB ?? "",
    order: [Number(env.GITHUB_RUN_ID) || 0, Number(env.GITHUB_RUN_ATTEMPT) || 1],
    url: env.GITHUB_RUN_ID && `${server}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`,
    commit: env.GITHUB_SHA,
    baseCommit: pull?.base?.sha ?? group?.base_sha ?? (/^0*$/.test(payload.before ?? "") ? undefined : payload.before),
    baseBranch: pull?.base?.ref ?? (env.GITHUB_BASE_REF || undefined),
    headCommit: pull?.head?.sha ?? group?.head_sha ?? payload.after ?? env.GITHUB_SHA,
    pullRequest: pull && { number: pull.number, changedFiles: pull.changed_files },
    isDefaultBranch: defaultBranches.some((branch) => env.GITHUB_REF === `refs/heads/${branch}`),
    outsider: outsiderOf(payload, env),
  };
}
