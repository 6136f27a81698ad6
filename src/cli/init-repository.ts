// What `init` learns from the git repository around a project, and the lines that it adds to `.gitignore`.

import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { Repository } from "../base/repository.ts";
import { relativePath } from "../model/problems.ts";
import { isDirectory, isFile, repositoryRoot } from "../runtime/paths.ts";
import type { Runtime } from "../runtime/runtime.ts";

const OUTPUT_FOLDERS = ["cache", "grade_results", "traces"];
const IGNORES_ALL_OUTPUT = /^(?:\/|\*\*\/)?artifacts(?:\/\*{0,2})?$/;

export interface RepositoryFacts {
  /** The project's place in the repository. */
  folder: string;
  defaultBranch: string;
  isInGit: boolean;
  /** The workflow that gates this project already, or else the place for one. */
  workflow: string;
  /** Whether a workflow signs in to Google Cloud with the names that agents-cli defines. */
  hasScaffoldSignIn: boolean;
}

async function defaultBranchOf(root: string, runtime: Runtime): Promise<string> {
  const repository = new Repository(root, runtime);
  const remote = await repository.remoteDefaultBranch();
  const usualNames = ["refs/heads/main", "refs/heads/master"];
  const usual = await repository.ask("for-each-ref", "--count=1", "--format=%(refname:short)", ...usualNames);
  return remote || usual || (await repository.ask("branch", "--show-current")) || "main";
}

function gatesFolder(workflow: string, folder: string): boolean {
  if (!/^[ -]*uses: *\S+\/agent-eval-gate@/m.test(workflow)) return false;
  const named = [...workflow.matchAll(/working-directory: *["']?([^"'#\r\n]+)/g)];
  const folders = named.map(([, written = ""]) => path.posix.join(written.trim(), "."));
  return folders.length === 0 ? folder === "." : folders.includes(folder);
}

export async function inspectRepository(projectRoot: string, runtime: Runtime): Promise<RepositoryFacts> {
  const root = repositoryRoot(projectRoot) ?? projectRoot;
  const folder = relativePath(projectRoot, root);
  const workflowFolder = path.join(root, ".github/workflows");
  const workflows = globSync("*.{yml,yaml}", { cwd: workflowFolder })
    .sort()
    .map((name) => ({ name, text: readFileSync(path.join(workflowFolder, name), "utf8") }));
  const existing = workflows.find(({ text }) => gatesFolder(text, folder));
  const suffix = folder === "." ? "" : `-${folder.replace(/\W+/g, "-")}`;
  return {
    folder,
    defaultBranch: await defaultBranchOf(root, runtime),
    isInGit: Boolean(await new Repository(root, runtime).ask("rev-parse", "--git-dir")),
    workflow: path.join(workflowFolder, existing?.name ?? `agent-eval-gate${suffix}.yaml`),
    hasScaffoldSignIn: workflows.some(({ text }) => text.includes("secrets.WIF_POOL_ID")),
  };
}

/** Returns the patterns that it added. A project that keeps files of its own in `artifacts` goes on tracking them. */
export function ignoreOutput(projectRoot: string): string[] {
  const file = path.join(projectRoot, ".gitignore");
  const text = isFile(file) ? readFileSync(file, "utf8") : "";
  const lines = text.split("\n").map((line) => line.trim());
  if (lines.some((line) => IGNORES_ALL_OUTPUT.test(line))) return [];

  const artifacts = path.join(projectRoot, "artifacts");
  const isShared = isDirectory(artifacts) && readdirSync(artifacts).some((name) => !OUTPUT_FOLDERS.includes(name));
  const patterns = isShared ? OUTPUT_FOLDERS.map((name) => `/artifacts/${name}/`) : ["/artifacts/"];
  const missing = patterns.filter((pattern) => !lines.includes(pattern));
  if (missing.length === 0) return [];

  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const gap = text === "" ? "" : lineEnd.repeat(text.endsWith("\n") ? 1 : 2);
  appendFileSync(file, gap + ["# Results and caches of agent-eval-gate", ...missing, ""].join(lineEnd));
  return missing;
}
