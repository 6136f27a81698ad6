// Which commit a workflow run is compared with, and which saved history belongs to it.
import { existsSync } from "node:fs";
import path from "node:path";
import { refuse } from "../model/problems.ts";
import type { Baseline } from "../report/evaluation.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { checkoutOf, type Workflow } from "../runtime/workflow.ts";
import { Repository } from "./repository.ts";
import { NO_COMMIT_YET, type NoBase, type Revision, SAME_CODE, short } from "./revision.ts";

/** Where the histories of earlier runs are kept. */
export interface HistoryStore {
  /** Restores the newest history of the first of these commits that has one, and returns that commit. "" stands for any. */
  restoreHistory(commits: string[]): Promise<string | undefined>;
  /** Turns to the histories of the name that the suite had at this commit, and returns whether that is another name. */
  useNameAt(commit: string): Promise<boolean>;
  readHistory(label: string): Promise<Baseline | undefined>;
}

/** The cache takes ten keys at a time, and the library repeats the first. */
const MOST_KEYS = 9;
/** How many of the base's ancestors are asked for by name. */
const MOST_ASKED = 10 * MOST_KEYS;
const NO_CHECKOUT: NoBase = {
  state: "unavailable",
  why: "the workspace is not a git checkout. Install git before actions/checkout, or set baseline-url",
};
const NO_MERGE_BASE: NoBase = {
  state: "unavailable",
  why: "no merge base with the default branch was found. Name the base with against",
};

export function repositoryOf(
  workingDirectory: string,
  token: string | undefined,
  { workspace, server }: Workflow,
  runtime: Runtime,
): Repository | undefined {
  const root = checkoutOf(workingDirectory, workspace);
  return existsSync(path.join(root, ".git")) ? new Repository(root, runtime, { server, token }) : undefined;
}

/** Whether the run is of a branch itself. Some events name a branch and test other code. */
export const isOnABranch = ({ event, isOfOtherCode }: Workflow): boolean =>
  !isOfOtherCode && ["push", "schedule", "workflow_dispatch"].includes(event);

export const isOnDefaultBranch = (workflow: Workflow): boolean => workflow.isDefaultBranch && isOnABranch(workflow);

/** Under this event actions/checkout gives the default branch, whose result must not pass for the pull request's. */
async function commitUnderTarget({ headCommit = "" }: Workflow, repository?: Repository): Promise<string> {
  const head = await repository?.commitOf("HEAD");
  if (head && (head === headCommit || (await repository?.parentsOf(head))?.[1] === headCommit)) return head;
  return refuse(
    `under pull_request_target the checkout is not the pull request's commit, ${short(headCommit)}, so the change would not be run. Trigger the workflow on pull_request instead.`,
  );
}

/** A manual or scheduled run may have checked out another commit than its event's, which is then no run of the default branch. */
export async function asCheckedOut(workflow: Workflow, repository: Repository | undefined): Promise<Workflow> {
  if (workflow.event === "pull_request_target")
    return { ...workflow, commit: await commitUnderTarget(workflow, repository), isDefaultBranch: false };
  const namesItsChange = workflow.pullRequest || ["push", "merge_group"].includes(workflow.event);
  const head = namesItsChange ? undefined : await repository?.commitOf("HEAD");
  return head && head !== workflow.commit
    ? { ...workflow, commit: head, headCommit: head, isDefaultBranch: false, isOfOtherCode: true }
    : workflow;
}

async function ofPullRequest(workflow: Workflow, repository: Repository): Promise<string | undefined> {
  const { baseCommit, headCommit } = workflow;
  // The event's own base is as old as the pull request's last push. The merge commit has the one that was merged with.
  const [first, second] = await repository.parentsOf("HEAD");
  if (second && second === headCommit) return first;
  const isUnmerged = baseCommit && headCommit === (await repository.commitOf("HEAD"));
  return (isUnmerged && (await repository.mergeBase(headCommit as string, baseCommit))) || baseCommit;
}

/** It returns nothing for a run that changes no commit, such as a scheduled one. */
export async function findBaseCommit(workflow: Workflow, repository?: Repository): Promise<string | undefined> {
  const { event, commit, baseCommit, defaultBranches, isDefaultBranch } = workflow;
  if (!repository) return baseCommit;
  if (workflow.pullRequest) return ofPullRequest(workflow, repository);
  if (event === "merge_group" || isDefaultBranch || !commit) return baseCommit;
  // The check of another branch stands for all that the branch has changed, not only for its last push.
  for (const branch of defaultBranches) {
    const found = await repository.mergeBase(commit, branch);
    if (found) return found;
  }
  return baseCommit;
}

/**
 * The history of the commit, else of an ancestor. Another commit's may hold faults that are not the base's. The cache
 * tries all keys in the run's own branch before it looks at the default one, so the commit is asked for by itself.
 */
async function restoreNearest(
  commit: string,
  cache: HistoryStore,
  repository?: Repository,
): Promise<string | undefined> {
  const newest = (await cache.restoreHistory([commit])) ?? (await cache.restoreHistory([""]));
  if (!newest || newest === commit) return newest;
  const ancestors = (await repository?.ancestorsOf(commit))?.slice(1) ?? [];
  if (ancestors.includes(newest)) return newest;
  for (let at = 0; at < Math.min(ancestors.length, MOST_ASKED); at += MOST_KEYS) {
    const found = await cache.restoreHistory(ancestors.slice(at, at + MOST_KEYS));
    if (found) return found;
  }
  return undefined;
}

async function findHistory(
  commit: string,
  cache: HistoryStore,
  repository: Repository | undefined,
): Promise<{ commit: string; baseline: Baseline } | undefined> {
  let found = await restoreNearest(commit, cache, repository);
  if (!found && (await cache.useNameAt(commit))) found = await restoreNearest(commit, cache, repository);
  if (!found) return undefined;
  const isStale = found !== commit;
  const label = isStale
    ? `its ancestor ${short(found)}, since the base commit, ${short(commit)}, has no saved run`
    : `the base commit, ${short(commit)}`;
  const baseline = await cache.readHistory(label);
  return baseline && { commit: found, baseline: { ...baseline, isStale } };
}

/** `known` is the base commit, if the event or the user names one. */
export async function findBase(
  known: string | undefined,
  workflow: Workflow,
  repository: Repository | undefined,
  cache: HistoryStore | undefined,
): Promise<{ revision: Revision; baseline?: Baseline }> {
  const at = (commit: string): Revision => (repository ? { commit, repository } : NO_CHECKOUT);
  const own = workflow.commit;
  const history = cache && (known ?? own) ? await findHistory((known ?? own) as string, cache, repository) : undefined;
  if (known) return { revision: at(known), baseline: history?.baseline };
  if (!isOnDefaultBranch(workflow))
    return { revision: repository ? NO_MERGE_BASE : NO_CHECKOUT, baseline: history?.baseline };
  if (!history) return { revision: workflow.event === "push" ? NO_COMMIT_YET : SAME_CODE };
  // Such a run answers for all that has changed since the history was last extended.
  const baseline = { ...history.baseline, isStale: false, label: `the last saved run, at ${short(history.commit)}` };
  return { revision: history.commit === own ? SAME_CODE : at(history.commit), baseline };
}
