import { basename } from "node:path";
import { runAction } from "../support/action.ts";
import { startActionsCache } from "../support/actions-cache.ts";
import { GITHUB_TOKEN, pullRequestEvent, pushEvent } from "../support/github.ts";
import { copyProject } from "../support/project.ts";
import { callLog, commit, git, makeRepository, scoringProject, serveGit, shallowClone } from "../support/repository.ts";

/** A repository on a server, and runs of its workflow that each start from a fresh shallow clone. */
export async function host(origin) {
  git(origin, "config", "uploadpack.allowFilter", "true");
  const [cache, server] = await Promise.all([startActionsCache(), serveGit(origin, GITHUB_TOKEN)]);
  // Under any other name, the cache's client takes the server for GitHub Enterprise.
  const url = `http://github.localhost:${server.port}`;
  const log = callLog();
  const tip = (revision = "main") => git(origin, "rev-parse", revision);
  const run = async (
    event,
    { inputs = {}, env = {}, during = async (_child) => {}, checkedOut = event.sha, prepare = (_dir) => {} } = {},
  ) => {
    const dir = shallowClone(origin, checkedOut, `${url}/${basename(origin)}`);
    prepare(dir);
    const all = { ...cache.env, ...log.env, GITHUB_SERVER_URL: url, ...env };
    const running = runAction(dir, { comment: "false", ...inputs }, { event, env: all });
    await during(running.child);
    return { ...(await running), ...log.take(dir), dir };
  };
  return {
    ...{ origin, cache, run, tip },
    /** Commits to a branch, which starts at main if it is new, and returns the event. */
    push(changed = {}, branch = "main") {
      const isNew = !git(origin, "branch", "--list", branch);
      git(origin, "checkout", "--quiet", ...(isNew ? ["-b"] : []), branch);
      const before = isNew ? "0".repeat(40) : tip(branch);
      const sha = commit(origin, changed);
      git(origin, "checkout", "--quiet", "main");
      return pushEvent({ branch, before, sha });
    },
    /**
     * Makes a branch from `from`, and its merge with `onto`, and returns the event. A `number` gives it a cache scope
     * of its own, and `baseBranch` lets it read that branch's.
     */
    pull(changed, { from = "main", onto = "main", ...whose } = {}) {
      const [base, target] = [tip(from), tip(onto)];
      git(origin, "checkout", "--quiet", "--detach", base);
      const head = commit(origin, changed);
      git(origin, "checkout", "--quiet", "--detach", target);
      git(origin, "merge", "--quiet", "--no-ff", "--message", "Merge", head);
      const sha = tip("HEAD");
      git(origin, "update-ref", `refs/pull/${sha}/merge`, sha);
      git(origin, "checkout", "--quiet", "main");
      return { ...pullRequestEvent({ base, head, ...whose }), sha };
    },
    scheduled: (name = "schedule") => ({ name, ref: "refs/heads/main", sha: tip(), payload: {} }),
    [Symbol.asyncDispose]: async () => void (await Promise.all([cache.close(), server.close()])),
  };
}

export const startHosted = (gate = {}, files = {}) => host(makeRepository(scoringProject(gate, files)));

async function runFirstPush() {
  await using hosted = await startHosted();
  await hosted.run(hosted.push());
  return hosted;
}

let firstPush: ReturnType<typeof runFirstPush> | undefined;

/** The usual project after a run on a push to main. That run is made once, and each caller gets a copy of what it left. */
export async function startWithHistory() {
  firstPush ??= runFirstPush();
  const { origin, cache } = await firstPush;
  const hosted = await host(copyProject(origin));
  hosted.cache.entries.push(...cache.entries.map((entry) => ({ ...entry })));
  return hosted;
}
