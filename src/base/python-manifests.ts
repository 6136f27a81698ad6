// What a Python project's files say that it needs.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse as parseToml } from "smol-toml";
import { isDirectory, isFile } from "../runtime/paths.ts";
import { type Ecosystem, without } from "./manifests.ts";

export const LOCKS = ["uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock"];
export const PROJECTS = ["pyproject.toml", "setup.py", "setup.cfg"];
/** Files in pip's format, of requirements or of constraints. */
export const PIP_FILES = ["*{requirements,constraints}*.txt", "requirements/*.txt"];
const ONLY_NOTES = ["version", "description", "readme", "authors", "license", "keywords", "classifiers", "urls"];
const NO_INSTALLERS = ["ruff", "mypy", "pytest", "black", "isort", "pyright", "ty", "coverage", "agents-cli"];

type Sets = Record<string, unknown[]>;

export interface Pyproject {
  project?: { name?: string; dependencies?: string[]; "optional-dependencies"?: Sets };
  "dependency-groups"?: Sets;
  tool?: {
    uv?: { conflicts?: { extra?: string; group?: string }[][] };
    poetry?: { name?: string; extras?: Sets; group?: Record<string, { dependencies?: object }> };
  };
}

const textOf = (file: string): string => (isFile(file) ? readFileSync(file, "utf8") : "");

export function pyprojectIn(folder: string): Pyproject | undefined {
  try {
    return parseToml(readFileSync(path.join(folder, "pyproject.toml"), "utf8"));
  } catch {
    return undefined;
  }
}

export const nameOf = (project?: Pyproject): string | undefined =>
  project?.project?.name ?? project?.tool?.poetry?.name;

export const extrasOf = (project?: Pyproject): Sets => ({
  ...project?.tool?.poetry?.extras,
  ...project?.project?.["optional-dependencies"],
});

export function groupsOf(project?: Pyproject): Sets {
  const ofPoetry = Object.entries(project?.tool?.poetry?.group ?? {});
  return {
    ...Object.fromEntries(ofPoetry.map(([name, { dependencies = {} }]) => [name, Object.keys(dependencies)])),
    ...project?.["dependency-groups"],
  };
}

const linesOf = (file: string): string[] =>
  textOf(file)
    .split("\n")
    .map((line) => line.replace(/(?:^|\s)#.*|\\\s*$/, "").trim());

/** The lines of a file in pip's format, with those of the files that it includes as requirements. */
export function requirementsIn(file: string): string[] {
  const files = new Set([file]);
  const lines: string[] = [];
  for (const each of files)
    for (const line of linesOf(each)) {
      const included = /^(?:-r|--requirement)[\s=]*(.+)/.exec(line)?.[1];
      if (included) files.add(path.resolve(path.dirname(each), included));
      else lines.push(line);
    }
  return lines;
}

/** Every word that could be a path, whatever the option or key before it: `-r`, `-c`, `-e`, `path =` or `file =`. */
function pathsIn(file: string): string[] {
  const words = file.endsWith(".toml")
    ? (textOf(file).match(/(?<=["'])[^"'\n]+(?:\.(?:txt|in|whl|gz))(?=["'])|(?<=\bpath\s*=\s*["'])[^"'\n]+/g) ?? [])
    : linesOf(file).map((line) => line.replace(/^(?:-\w|--[\w-]+)[\s=]*|^.*file:|\s*[[;].*/g, ""));
  return words.flatMap((word) => (word ? path.resolve(path.dirname(file), word) : [])).filter(existsSync);
}

export const PYTHON: Ecosystem = {
  reads: [...LOCKS, ...PIP_FILES, ...PROJECTS.map((name) => `**/${name}`), "Pipfile", "uv.toml", ".python-version"],
  locks: LOCKS,
  includedBy: (file) =>
    /\.(?:lock|py|whl|gz|zip)$/.test(file)
      ? []
      : pathsIn(file).flatMap((place) => (isDirectory(place) ? PROJECTS.map((name) => path.join(place, name)) : place)),
  essenceOf(file) {
    const whole = path.basename(file) === "pyproject.toml" ? pyprojectIn(path.dirname(file)) : undefined;
    return whole && { ...whole, project: without(whole.project, ONLY_NOTES), tool: without(whole.tool, NO_INSTALLERS) };
  },
};
