import { statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { DATASET_EXTENSIONS } from "../formats/dataset.ts";
import { type Place, type Problems, refuse, relativePath } from "../formats/problems.ts";
import { isDirectory, isFile } from "./project.ts";

export const EVAL_FOLDERS = ["tests/eval", "eval"];
const DEFAULT_DATASET = "basic-dataset.json";
const DATASETS = `*.{${DATASET_EXTENSIONS.join(",")}}`;

/** Sorted, so that cases have the same order on every machine. Office keeps a lock file beside an open sheet. */
function glob(pattern: string, cwd: string): string[] {
  const ignore = ["**/node_modules/**", "**/test_config.json", "**/~$*"];
  return globSync(pattern, { cwd, ignore, absolute: true, expandDirectories: false, caseSensitiveMatch: false })
    .map((file) => path.resolve(file))
    .sort();
}

/** The files that paths, folders and globs name. One that names nothing is an error. */
export function expandPaths(
  patterns: string[],
  cwd: string,
  what: string,
  inFolder = DATASETS,
  place: Place = {},
): string[] {
  const files = patterns.flatMap((pattern) => {
    const literal = path.resolve(cwd, pattern);
    if (isFile(literal)) return [literal];
    const found = isDirectory(literal) ? glob(inFolder, literal) : glob(pattern.replaceAll("\\", "/"), cwd);
    return found.length > 0 ? found : refuse(`${what}: "${pattern}" matches no file in ${cwd}. Check the path.`, place);
  });
  return [...new Set(files)];
}

export function findConfig(root: string): string | undefined {
  return ["yaml", "yml", "json"]
    .flatMap((extension) => EVAL_FOLDERS.map((folder) => path.join(root, folder, `eval_config.${extension}`)))
    .find(isFile);
}

/** The files in the project's usual folder for datasets. */
export function listDatasets(root: string, configFile: string | undefined): string[] {
  const homes = [...EVAL_FOLDERS.map((folder) => path.join(root, folder)), path.dirname(configFile ?? root), root];
  const folders = ["datasets", "evalsets"].flatMap((name) => homes.map((home) => path.join(home, name)));
  const inProject = folders.filter((folder) => configFile || folder.startsWith(root + path.sep));
  return (
    inProject
      .filter(isDirectory)
      .map((folder) => glob(DATASETS, folder))
      .find((files) => files.length > 0) ?? []
  );
}

/** With none named. A required check must not quietly leave cases out, so `strict` refuses to choose among several. */
export function defaultDataset(
  root: string,
  configFile: string | undefined,
  strict: boolean,
  problems: Problems,
): string {
  const files = listDatasets(root, configFile);
  const list = (some: string[]): string => some.map((file) => relativePath(file, root)).join(", ");
  const fix = "Name the ones to run with the dataset option or gate.datasets.";
  if (files.length === 0)
    refuse(
      `no dataset was found in ${path.join(root, "tests/eval/datasets")}. Add one, or run \`agent-eval-gate init\`.`,
    );
  const chosen =
    files.length === 1 ? files[0] : files.find((file) => !strict && path.basename(file) === DEFAULT_DATASET);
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
