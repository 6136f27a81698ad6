import type { getOctokit } from "@actions/github";
import { withDeadline } from "../pacing/deadline.ts";

export type Octokit = ReturnType<typeof getOctokit>;

const DEADLINE = { ms: 20_000, source: "GitHub's API", setting: "the Action" };

/** Loads the client only when there is something to ask, and never lets GitHub hold up the step for long. */
export function withGitHub<T>(token: string | undefined, work: (octokit: Octokit) => Promise<T>): Promise<T> {
  return withDeadline(DEADLINE, async (signal) => {
    if (!token) throw new Error("github-token is empty");
    const octokit = (await import("@actions/github")).getOctokit(token);
    octokit.hook.before("request", (request) => {
      request.request = { ...request.request, signal };
    });
    return work(octokit);
  });
}
