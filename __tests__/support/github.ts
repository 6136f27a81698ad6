import { type Reply, type Request, type Script, serve } from "./server.ts";

export const GITHUB_TOKEN = "dummy-github-token-for-tests";
export const REPOSITORY = "acme/agent";
export const ACTIONS_BOT = { login: "github-actions[bot]", type: "Bot" };
export const FORBIDDEN: Reply = { status: 403, json: { message: "Resource not accessible by integration" } };

const COMMENT_LIMIT = 65_536;
const PULL_FILES_LIMIT = 3000;
const COMPARE_FILES_LIMIT = 300;

type User = typeof ACTIONS_BOT;

export interface Comment {
  id: number;
  issue: number;
  body: string;
  user: User;
}

export interface GitHubOptions {
  /** What the pull request, or any two commits, changed. A string is a modified file. */
  files?: (string | { filename: string; status: string; previous_filename?: string })[];
  /** Whose token it is. The default, a workflow's own, is refused by `GET /user`. */
  user?: User;
  /** Sees every request first. */
  script?: Script;
}

/** Stands in for GitHub's REST API, with its paging and size limits. The options can be changed between runs. */
export async function startGitHub({ files = [], user = ACTIONS_BOT, script }: GitHubOptions = {}) {
  const comments: Comment[] = [];

  function addComment(body: string, author: User = { login: "reviewer", type: "User" }, issue = 7): Comment {
    const comment = { id: (comments.at(-1)?.id ?? 1000) + 1, issue, body, user: author };
    comments.push(comment);
    return comment;
  }

  function page({ path, query }: Request, items: unknown[]): Reply {
    const size = Math.min(Number(query.get("per_page") ?? 30), 100);
    const number = Number(query.get("page") ?? 1);
    const next = `<${server.url}${path}?per_page=${size}&page=${number + 1}>; rel="next"`;
    const json = items.slice((number - 1) * size, number * size);
    return { json, headers: number * size < items.length ? { link: next } : {} };
  }

  function onComment({ method, json }: Request, comment?: Comment): Reply | undefined {
    if (!comment) return undefined;
    if (method === "PATCH") comment.body = json.body;
    if (method !== "DELETE") return { json: comment };
    comments.splice(comments.indexOf(comment), 1);
    return { status: 204 };
  }

  function route(request: Request): Reply | undefined {
    if (!request.headers.authorization) return { status: 401, json: { message: "Requires authentication" } };
    if (request.path === "/user") return github.user.type === "Bot" ? FORBIDDEN : { json: github.user };
    if (request.json?.body?.length > COMMENT_LIMIT) return { status: 422, json: { message: "Body is too long" } };

    const path = request.path.replace(/^\/repos\/[^/]+\/[^/]+\//, "");
    const id = Number(/\d+/.exec(path)?.[0]);
    const changed = github.files.map((file) =>
      typeof file === "string" ? { filename: file, status: "modified" } : file,
    );
    if (path.startsWith("compare/")) return { json: { status: "ahead", files: changed.slice(0, COMPARE_FILES_LIMIT) } };
    if (path === `pulls/${id}`) return { json: { number: id, changed_files: changed.length } };
    if (path === `pulls/${id}/files`) return page(request, changed.slice(0, PULL_FILES_LIMIT));
    if (path === `issues/comments/${id}`)
      return onComment(
        request,
        comments.find((comment) => comment.id === id),
      );
    if (path !== `issues/${id}/comments`) return undefined;
    if (request.method === "POST") return { status: 201, json: addComment(request.json.body, github.user, id) };
    return page(
      request,
      comments.filter((comment) => comment.issue === id),
    );
  }

  const server = await serve(
    async (request): Promise<Reply | undefined> => (await github.script?.(request)) ?? route(request),
  );
  const github = Object.assign(server, {
    files,
    user,
    script,
    comments,
    addComment,
    env: { GITHUB_API_URL: server.url },
  });
  return github;
}

/** What a workflow run was started by: the payload, and the variables that the runner derives from it. */
export interface GitHubEvent {
  name: string;
  ref: string;
  sha: string;
  payload: object;
  env?: Record<string, string>;
}

export const BASE_SHA = "b".repeat(40);
export const HEAD_SHA = "c".repeat(40);
const MERGE_SHA = "d".repeat(40);
const repository = { full_name: REPOSITORY, name: "agent", owner: { login: "acme" }, default_branch: "main" };

export function pushEvent({ sha = BASE_SHA, before = "a".repeat(40), branch = "main" } = {}): GitHubEvent {
  const ref = `refs/heads/${branch}`;
  return { name: "push", ref, sha, payload: { ref, before, after: sha, repository } };
}

export function pullRequestEvent({
  number = 7,
  base = BASE_SHA,
  head = HEAD_SHA,
  baseBranch = "main",
  fork = false,
  author = "contributor",
} = {}): GitHubEvent {
  const from = fork ? { full_name: `${author}/agent`, fork } : repository;
  const pull_request = {
    number,
    user: { login: author },
    base: { ref: baseBranch, sha: base, repo: repository },
    head: { ref: "change", sha: head, repo: from },
  };
  return {
    name: "pull_request",
    ref: `refs/pull/${number}/merge`,
    sha: MERGE_SHA,
    payload: { action: "synchronize", number, pull_request, repository, sender: { login: author } },
    env: { GITHUB_BASE_REF: baseBranch, GITHUB_HEAD_REF: "change", GITHUB_ACTOR: author },
  };
}

export function mergeGroupEvent({ base = BASE_SHA, head = HEAD_SHA } = {}): GitHubEvent {
  const ref = `refs/heads/gh-readonly-queue/main/pr-7-${base}`;
  const merge_group = { base_ref: "refs/heads/main", base_sha: base, head_ref: ref, head_sha: head };
  return { name: "merge_group", ref, sha: head, payload: { action: "checks_requested", merge_group, repository } };
}
