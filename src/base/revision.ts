// Which commit is the base, for the command and wherever the user names it.

import type { Options } from "../config/options.ts";
import { refuse } from "../model/problems.ts";
import type { BaseState } from "../model/tally.ts";
import { repositoryRoot } from "../runtime/paths.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Repository } from "./repository.ts";

export interface BaseCommit {
  commit: string;
  repository: Repository;
}

/** Why there is no base to play. `why` goes after "because", and ends with the fix. */
export interface NoBase {
  state: Exclude<BaseState, "ready" | "replay">;
  why: string;
}

export type Revision = BaseCommit | NoBase;

export const short = (commit: string): string => commit.slice(0, 7);

export const NO_COMMIT_YET: NoBase = { state: "absent", why: "there is no earlier commit" };
export const SAME_CODE: NoBase = { state: "same", why: "the base has the same code" };

/** The revision that the options name, if they name one. */
export const namedRevision = ({ against }: Options): string | undefined => (against === "none" ? undefined : against);

export async function findNamed(revision: string, repository: Repository | undefined): Promise<BaseCommit> {
  if (!repository) refuse(`against names ${revision}, but the project is not in a git repository. Leave it out.`);
  const commit = await repository.find(revision);
  return commit
    ? { commit, repository }
    : refuse(`against: git knows no revision "${revision}". Check the name, or fetch it.`);
}

async function mergeBaseWithDefaultBranch(repository: Repository): Promise<Revision> {
  if (!(await repository.ask("rev-parse", "--git-dir")))
    return {
      state: "unavailable",
      why: "git cannot read the repository. Check that git is installed, or give --baseline",
    };
  if (!(await repository.commitOf("HEAD"))) return NO_COMMIT_YET;
  const remote = await repository.remoteDefaultBranch();
  for (const branch of remote ? [remote] : ["main", "master"]) {
    const commit = await repository.mergeBase("HEAD", branch);
    if (commit) return { commit, repository };
  }
  return { state: "unavailable", why: "no merge base with the default branch was found. Name the base with --against" };
}

/** The base of a working copy. A revision that the user names and git does not know is refused. */
export async function findRevision(options: Options, runtime: Runtime): Promise<Revision> {
  const root = repositoryRoot(options.workingDirectory);
  const repository = root ? new Repository(root, runtime) : undefined;
  await repository?.noteEdits();
  const named = namedRevision(options);
  if (named) return findNamed(named, repository);
  if (repository) return mergeBaseWithDefaultBranch(repository);
  return {
    state: "unavailable",
    why: "the project is not in a git repository. Commit it to one, or give --baseline or --baseline-url",
  };
}
