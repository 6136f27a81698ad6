import type { getOctokit } from "@actions/github";
import { withDeadline } from "../pacing/deadline.ts";
import type { Runtime } from "../runtime/runtime.ts";

export type Octokit = ReturnType<typeof getOctokit>;

const DEADLINE = { ms: 20_000, who: "gate", source: "GitHub's API", setting: "the Action" } as const;

/** Loads the client only when there is something to ask, and never lets GitHub hold up the step for long. */
export function withGitHub<T>(
  token: string | undefined,
  { signal: parent }: Runtime,
  work: (octokit: Octokit) => Promise<T>,
): Promise<T> {
  return withDeadline({ ...DEADLINE, signal: parent }, async (signal) => {
    if (!token) throw new Error("github-token is empty");
    const octokit = (await import("@actions/github")).getOctokit(token, { baseUrl: process.env.GITHUB_API_URL });
    octokit.hook.before("request", (request) => {
      request.request = { ...request.request, signal };
    });
    return work(octokit);
  });
}
