import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { convertPathToPattern, globSync } from "tinyglobby";
import { EVAL_FOLDERS } from "../config/find-files.ts";
import { agentModule } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";
import { messageOf } from "../model/failure.ts";
import { Problems, relativePath } from "../model/problems.ts";
import { oneLine, plural } from "../model/text.ts";
import { SOURCE } from "../runtime/code-stamps.ts";
import { ancestorsOf, isDirectory, isWithin } from "../runtime/paths.ts";
import { checkoutOf } from "../runtime/workflow.ts";
import { withGitHub } from "./github.ts";
import type { Inputs, StepContext } from "./inputs.ts";

/** GitHub lists no more files than these, and does not say when it has stopped. */
const MOST_LISTED = { pullRequest: 3000, comparison: 300 };

const PROJECT_FILES = [
  ...["agents-cli-manifest.yaml", ".env"],
  ...["pyproject.toml", "requirements.txt", "uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock"],
  ...["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"],
  ...["go.mod", "go.sum", "pom.xml", "build.gradle", "build.gradle.kts", "gradle.lockfile"],
];
const NOT_CHECKED_IN = ["**/node_modules/**", "**/.git/**", "**/.venv/**"];

type Matcher = (file: string) => boolean;

/** Throws unless the list is known to be whole. A renamed file is there under both names. */
async function changedFiles({ inputs, workflow, runtime }: StepContext): Promise<string[]> {
  const { event, repo, pullRequest, baseCommit, headCommit } = workflow;
  // A push to another branch shows only its own commits, yet its check would stand for the whole branch.
  const isComparable = baseCommit && (event === "merge_group" || (event === "push" && workflow.isDefaultBranch));
  if (!pullRequest && !isComparable) throw new Error(`this ${event} event has no base to compare with`);
  const files = await withGitHub(inputs.token, runtime, async ({ rest, paginate }) => {
    if (pullRequest) return paginate(rest.pulls.listFiles, { ...repo, pull_number: pullRequest.number, per_page: 100 });
    const basehead = `${baseCommit}...${headCommit}`;
    const { data } = await rest.repos.compareCommitsWithBasehead({ ...repo, basehead });
    // After a forced push, the list lacks what was taken back.
    return data.status === "diverged" || data.status === "behind" ? [] : (data.files ?? []);
  });
  const most = pullRequest ? MOST_LISTED.pullRequest : MOST_LISTED.comparison;
  if (files.length === 0 || files.length >= most || files.length < (pullRequest?.changedFiles ?? 0)) {
    throw new Error("GitHub's list of them is incomplete");
  }
  return files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat());
}

/** A name that exists is taken literally, and `**.py` reaches into folders as it does in a workflow's own filter. */
function asGlob(given: string, cwd: string): string {
  const place = path.resolve(cwd, given);
  const name = relativePath(place, cwd);
  if (!existsSync(place)) return name.replace(/\*\*(?=[^/*])/g, "**/*");
  return path.posix.join(convertPathToPattern(name), isDirectory(place) ? "**" : "");
}

/** A glob that climbs out of `cwd` is matched from where it climbs to. */
function globMatcher(glob: string, cwd: string): Matcher {
  const [, up = "", rest = ""] = /^((?:\.\.\/)*)(.*)$/.exec(glob) ?? [];
  const matches = picomatch(rest, { dot: true, flags: "s" });
  return (file) => matches(relativePath(file, path.resolve(cwd, up)));
}

/** The files that count whatever `paths` says. The change may have deleted one, so the suite's own are not enough. */
function alwaysCounted(suite: Suite, repository: string): Matcher {
  const { project, options, config, configFolder, files } = suite;
  const { root } = project;
  // A file's folder holds its helper modules. The root holds everything.
  const withFolder = (file: string): string =>
    path.dirname(file).startsWith(root + path.sep) ? path.dirname(file) : file;
  const places = [
    ...[project.agentDirectory, ...EVAL_FOLDERS, "datasets", "evalsets"].map((folder) => path.join(root, folder)),
    ...[files, agentModule(suite)?.file ?? [], options.baseline ?? []]
      .flat()
      .flatMap((file) => [file, withFolder(file)]),
    ...ancestorsOf(root).flatMap((folder) => PROJECT_FILES.map((name) => path.join(folder, name))),
    // The step may be in a workflow that another one calls.
    path.join(repository, ".github", "workflows"),
  ].flatMap((place) => (existsSync(place) ? [place, realpathSync(place)] : place));
  const [globs, cwd] =
    options.datasets.length > 0
      ? [options.datasets, options.workingDirectory]
      : [[config.gate.datasets ?? []].flat(), configFolder];
  const datasets = globs.map((glob) => globMatcher(asGlob(glob, cwd), cwd));
  // A submodule is listed as one file.
  return (file) =>
    places.some((place) => isWithin(file, place) || isWithin(place, file)) || datasets.some((matches) => matches(file));
}

/** Globs that start at the working directory. A glob that matches nothing is a typo, which would skip every run. */
function matchersFor({ paths, options: { workingDirectory: cwd } }: Inputs): Record<"counts" | "isListed", Matcher> {
  const problems = new Problems();
  const globs = paths.map((given) => {
    const glob = asGlob(given.replace(/^!/, ""), cwd);
    const isExclusion = given.startsWith("!");
    const search = { cwd, dot: true, expandDirectories: false, ignore: NOT_CHECKED_IN };
    if (!isExclusion && globSync(glob, search).length === 0)
      problems.error(`paths: "${given}" matches no file in ${cwd}. Correct it or remove it.`);
    return { isExclusion, matches: globMatcher(glob, cwd) };
  });
  if (globs.every(({ isExclusion }) => isExclusion))
    problems.error('paths has only exclusions, so nothing would match. Put "**" before them.');
  problems.throwIfAny();
  return {
    counts: (file) => globs.findLast(({ matches }) => matches(file))?.isExclusion === false,
    isListed: (file) => globs.some(({ isExclusion, matches }) => !isExclusion && matches(file)),
  };
}

/**
 * An exclusion that is meant for the docs may also match a prompt. So it does not hold for a file that the code names,
 * in full or by its ending, as in `"*.md"` or `f"{name}.md"`.
 */
function firstNamedInCode(excluded: string[], counts: Matcher, repository: string): string | undefined {
  if (excluded.length === 0) return undefined;
  const search = { cwd: repository, absolute: true, dot: true, ignore: NOT_CHECKED_IN };
  const code = globSync("**", search)
    .map((file) => path.resolve(file))
    .filter((file) => SOURCE.test(file) && counts(file))
    .map((file) => readFileSync(file, "utf8"));
  const endings = new Set(code.flatMap((text) => text.match(/(?<=[*}"'`])\.\w+(?=["'`])/g) ?? []));
  return excluded.find(
    (file) => endings.has(path.extname(file)) || code.some((text) => text.includes(path.basename(file))),
  );
}

/** Why the evaluation can be skipped, or undefined when it must run. In doubt, it runs. */
export async function reasonToSkip(suite: Suite, step: StepContext): Promise<string | undefined> {
  const { log } = step.runtime;
  const listed = matchersFor(step.inputs);
  let changed: string[];
  try {
    changed = await changedFiles(step);
  } catch (error) {
    log.info(`Evaluating, because the changed files are not known: ${oneLine(messageOf(error), 300)}.`);
    return undefined;
  }
  const repository = checkoutOf(suite.project.root, step.workflow.workspace);
  const isAlwaysCounted = alwaysCounted(suite, repository);
  const counts: Matcher = (file) => listed.counts(file) || isAlwaysCounted(file);
  const among = (matches: Matcher): string[] => changed.filter((file) => matches(path.join(repository, file)));
  const cause = among(counts)[0] ?? firstNamedInCode(among(listed.isListed), counts, repository);
  if (cause) log.info(`Evaluating, because ${cause} changed.`);
  return cause
    ? undefined
    : `Nothing was evaluated: the change (${plural(changed.length, "file")}) touches neither the paths input, the agent nor its evaluation.`;
}
