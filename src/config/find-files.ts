import { statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { DATASET_EXTENSIONS, UNREAD_EXTENSIONS } from "../datasets/formats/endings.ts";
import { type Place, type Problems, refuse, relativePath } from "../model/problems.ts";
import { isDirectory, isFile, resolvePath } from "../runtime/paths.ts";
import type { Setup } from "./setup.ts";

export const EVAL_FOLDERS = ["tests/eval", "eval"];
const DEFAULT_DATASET = "basic-dataset.json";
const DATASETS = `**/*.{${DATASET_EXTENSIONS.join(",")}}`;
const LIKE_DATASETS = `**/*.{${[...DATASET_EXTENSIONS, ...UNREAD_EXTENSIONS, "json5", "jsonc", "txt"].join(",")}}`;
/** Office keeps a lock file beside an open sheet, and macOS, ADK and Jupyter leave hidden files of their own. */
const NEVER_CASES = [
  "node_modules/**",
  "test_config.json",
  "eval_config.{yaml,yml,json}",
  "~$*",
  "._*",
  ".{git,adk,venv,ipynb_checkpoints}/**",
];
const MOST_NAMED = 10;

/** Sorted, so that cases have the same order on every machine. */
function glob(pattern: string, cwd: string, dot = false): string[] {
  const ignore = NEVER_CASES.map((name) => `**/${name}`).filter((name) => dot || !name.startsWith("**/."));
  return globSync(pattern, { cwd, ignore, dot, absolute: true, expandDirectories: false, caseSensitiveMatch: false })
    .map((file) => path.resolve(file))
    .sort();
}

/** The files that paths, folders and globs name. One that names nothing is an error. */
export function expandPaths(
  patterns: string[],
  cwd: string,
  what: string,
  inFolder: string,
  place: Place = {},
): string[] {
  const files = patterns.flatMap((pattern) => {
    const literal = resolvePath(cwd, pattern);
    if (isFile(literal)) return [literal];
    const found = isDirectory(literal) ? glob(inFolder, literal) : glob(pattern.replaceAll("\\", "/"), cwd);
    return found.length > 0 ? found : refuse(`${what}: "${pattern}" matches no file in ${cwd}. Check the path.`, place);
  });
  return [...new Set(files)];
}

/** Names the files of a folder that look like datasets and are not among those that run. */
function reviewLeftOut(folder: string, running: string[], problems: Problems): void {
  const runs = new Set(running);
  const leftOut = glob(LIKE_DATASETS, folder, true).filter((file) => !runs.has(file));
  const fix = "To run it, give it a name that is not hidden, and save it as .xlsx, CSV, JSON or YAML.";
  for (const file of leftOut.slice(0, MOST_NAMED))
    problems.warn(`this file is not read as a dataset. ${fix}`, { file });
  if (leftOut.length > MOST_NAMED)
    problems.warn(`${leftOut.length - MOST_NAMED} more files are not read.`, { file: folder });
}

/** The datasets that paths, folders and globs name. A folder is read with its subfolders. */
export function expandDatasets(
  patterns: string[],
  cwd: string,
  what: string,
  problems: Problems,
  place?: Place,
): string[] {
  const files = expandPaths(patterns, cwd, what, DATASETS, place);
  for (const folder of patterns.map((pattern) => resolvePath(cwd, pattern)).filter(isDirectory))
    reviewLeftOut(folder, files, problems);
  return files;
}

export function findConfig(root: string): string | undefined {
  return ["yaml", "yml", "json"]
    .flatMap((extension) => EVAL_FOLDERS.map((folder) => path.join(root, folder, `eval_config.${extension}`)))
    .find(isFile);
}

/** The first of the project's usual folders that has datasets. */
function datasetFolder(root: string, configFile: string | undefined): string | undefined {
  const homes = [...EVAL_FOLDERS.map((folder) => path.join(root, folder)), path.dirname(configFile ?? root), root];
  const folders = ["datasets", "evalsets"].flatMap((name) => homes.map((home) => path.join(home, name)));
  const inProject = folders.filter((folder) => configFile || folder.startsWith(root + path.sep));
  return inProject.filter(isDirectory).find((folder) => glob(DATASETS, folder).length > 0);
}

export function listDatasets(root: string, configFile: string | undefined): string[] {
  const folder = datasetFolder(root, configFile);
  return folder ? glob(DATASETS, folder) : [];
}

/** The dataset to run when none is named. A required check must not quietly leave cases out, so `strict` refuses to choose among several. */
export function defaultDataset({ project: { root }, config }: Setup, strict: boolean, problems: Problems): string {
  const folder = datasetFolder(root, config.file) ?? path.join(root, "tests/eval/datasets");
  const files = glob(DATASETS, folder);
  reviewLeftOut(folder, files, problems);
  const list = (some: string[]): string => some.map((file) => relativePath(file, root)).join(", ");
  const fix = "Name the ones to run with the dataset option or gate.datasets.";
  if (files.length === 0) refuse(`no dataset was found in ${folder}. Add one, or run \`agent-eval-gate init\`.`);
  const chosen =
    files.length === 1 ? files[0] : files.find((file) => !strict && file === path.join(folder, DEFAULT_DATASET));
  if (!chosen) refuse(`there are several datasets: ${list(files)}. ${fix}`);
  if (files.length > 1)
    problems.warn(`only ${DEFAULT_DATASET} is run. Left out: ${list(files.filter((file) => file !== chosen))}. ${fix}`);
  return chosen;
}

export const tracesFolder = (root: string): string => path.join(root, "artifacts", "traces");

/** Most names hold the time, which outlasts a copy. A file that was given another name has only its date to go by. */
export function newestTraces(root: string): string {
  const folder = tracesFolder(root);
  const files = glob("*.json", folder);
  const isStamped = (file: string): boolean => /^traces_\d{8}_\d{6}/.test(path.basename(file));
  const candidates = [...files.filter((file) => !isStamped(file)), ...files.filter(isStamped).slice(-1)];
  const newest = candidates.sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs).at(-1);
  return newest ?? refuse(`there are no traces in ${folder}. Run \`generate\` first, or name them with --traces.`);
}
