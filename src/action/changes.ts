import path from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { settingsOf } from "../agents/agent.ts";
import type { Log } from "../host/log.ts";
import { messageOf } from "../pacing/errors.ts";
import type { Plan } from "../run/plan.ts";
import { Problems, relativePath } from "../suite/problems.ts";
import { ancestorsOf, isDirectory, repositoryRoot } from "../suite/project.ts";
import { oneLine, plural } from "../trace/text.ts";
import { withGitHub } from "./github.ts";
import type { Inputs } from "./inputs.ts";
import type { Workflow } from "./workflow.ts";

/** GitHub lists no more files than these, and does not say when it has stopped. */
const MOST_LISTED = { pullRequest: 3000, comparison: 300 };

const PROJECT_FILES = [
  ...[
    "uv.lock",
    "poetry.lock",
    "pyproject.toml",
    "requirements.txt",
    "go.mod",
    "go.sum",
    "agents-cli-manifest.yaml",
    ".env",
  ],
  ...["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"],
  ...["build.gradle", "build.gradle.kts", "gradle.lockfile"],
];

/** Throws unless the list is known to be whole. A renamed file is there under both names. */
async function changedFiles({ token }: Inputs, workflow: Workflow): Promise<string[]> {
  const { event, repo, pullRequest, baseCommit, headCommit } = workflow;
  // A push to another branch shows only its own commits, yet its check would stand for the whole branch.
  const isComparable = baseCommit && (event === "merge_group" || (event === "push" && workflow.isDefaultBranch));
  if (!pullRequest && !isComparable) throw new Error(`this ${event} event has no base to compare with`);
  const files = await withGitHub(token, async ({ rest, paginate }) => {
    if (pullRequest) return paginate(rest.pulls.listFiles, { ...repo, pull_number: pullRequest.number, per_page: 100 });
    const { data } = await rest.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `${baseCommit}...${headCommit}`,
    });
    // After a forced push, the list lacks what was taken back.
    return data.status === "diverged" || data.status === "behind" ? [] : (data.files ?? []);
  });
  const most = pullRequest ? MOST_LISTED.pullRequest : MOST_LISTED.comparison;
  if (files.length === 0 || files.length >= most || files.length < (pullRequest?.changedFiles ?? 0)) {
    throw new Error("GitHub's list of them is incomplete");
  }
  return files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat());
}

/** The files and folders that count whatever `paths` says. */
function alwaysCounted({ suite, files }: Plan, repository: string, workflow: Workflow): string[] {
  const { root, agentDirectory } = suite.project;
  const module = settingsOf(suite).path && path.resolve(suite.configFolder, settingsOf(suite).path ?? "");
  // A file's folder holds its helper modules, and any dataset that the change deleted. The root holds everything.
  const withFolder = (file: string): string =>
    path.dirname(file).startsWith(root + path.sep) ? path.dirname(file) : file;
  return [
    path.join(root, agentDirectory),
    ...[...files, module || [], suite.options.baseline ?? []].flat().map(withFolder),
    ...ancestorsOf(root).flatMap((folder) => PROJECT_FILES.map((name) => path.join(folder, name))),
    path.join(repository, workflow.file ?? ".github/workflows"),
  ];
}

/** Globs that start at the working directory. A glob that matches nothing is a typo, which would skip every run. */
function matcherFor({ paths, options: { workingDirectory } }: Inputs): (file: string) => boolean {
  const problems = new Problems();
  const globs = paths.map((given) => {
    const bare = path.posix.normalize(given.replace(/^!/, ""));
    const glob = isDirectory(path.resolve(workingDirectory, bare)) ? path.posix.join(bare, "**") : bare;
    const isExclusion = given.startsWith("!");
    if (
      !isExclusion &&
      globSync(glob, { cwd: workingDirectory, dot: true, ignore: ["**/node_modules/**", "**/.git/**", "**/.venv/**"] })
        .length === 0
    ) {
      problems.error(`paths: "${given}" matches no file in ${workingDirectory}. Correct it or remove it.`);
    }
    // A glob that climbs out of the working directory is matched from where it climbs to.
    const [, up = "", rest = ""] = /^((?:\.\.\/)*)(.*)$/.exec(glob) ?? [];
    const matches = picomatch(rest, { dot: true });
    return { isExclusion, matches: (file: string) => matches(relativePath(file, path.resolve(workingDirectory, up))) };
  });
  if (globs.every(({ isExclusion }) => isExclusion))
    problems.error('paths has only exclusions, so nothing would match. Put "**" before them.');
  problems.throwIfAny();
  return (file) => globs.findLast(({ matches }) => matches(file))?.isExclusion === false;
}

/** Why the evaluation can be skipped, or undefined when it must run. In doubt, it runs. */
export async function reasonToSkip(
  plan: Plan,
  inputs: Inputs,
  workflow: Workflow,
  log: Log,
): Promise<string | undefined> {
  const matches = matcherFor(inputs);
  let changed: string[];
  try {
    changed = await changedFiles(inputs, workflow);
  } catch (error) {
    log.info(`Evaluating, because the changed files are not known: ${oneLine(messageOf(error), 300)}.`);
    return undefined;
  }
  const found = repositoryRoot(plan.suite.project.root);
  const repository = found?.startsWith(workflow.workspace) ? found : workflow.workspace;
  const counted = alwaysCounted(plan, repository, workflow);
  const matters = (file: string): boolean =>
    matches(file) || counted.some((place) => file === place || file.startsWith(place + path.sep));
  const cause = changed.find((file) => matters(path.join(repository, file)));
  if (cause) log.info(`Evaluating, because ${cause} changed.`);
  return cause
    ? undefined
    : `Nothing was evaluated: none of the ${plural(changed.length, "changed file")} matches paths or belongs to the agent or its evaluation.`;
}
