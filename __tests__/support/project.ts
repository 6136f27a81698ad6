import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { stringify } from "yaml";

export const REPO_ROOT = resolve(import.meta.dirname, "../..");
export const CONFIG = "tests/eval/eval_config.yaml";
export const DATASET = "tests/eval/datasets/basic-dataset.json";
const SCRATCH = process.env.TEST_SCRATCH ?? tmpdir();

/** Contents by path. An object is written as YAML or JSON, by the file's ending. */
export type Files = Record<string, string | Buffer | object>;

/** A new empty folder. Under vitest it is removed when the whole run ends. */
export function tempDir(): string {
  return realpathSync(mkdtempSync(join(SCRATCH, "gate-")));
}

/** Makes a temporary project and returns its folder. */
export function makeProject(files: Files = {}): string {
  return writeFiles(tempDir(), files);
}

export function writeFiles(dir: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), serialise(path, content));
  }
  return dir;
}

/** Copies a folder of this repository, such as `examples/rule-based`, to a temporary project, then writes `files`. */
export function copyProject(folder: string, files: Files = {}): string {
  const dir = tempDir();
  const filter = (path: string) => !["node_modules", "artifacts", ".venv", ".env"].includes(basename(path));
  cpSync(resolve(REPO_ROOT, folder), dir, { recursive: true, filter });
  return writeFiles(dir, files);
}

/** Lets a project import the packages installed in `from`, such as @google/adk. */
export function linkNodeModules(dir: string, from = REPO_ROOT): string {
  symlinkSync(join(from, "node_modules"), join(dir, "node_modules"), "junction");
  return dir;
}

/** Replaces text in a project's file, and throws if it is not there. */
export function editFile(dir: string, path: string, old: string | RegExp, replacement: string): void {
  const before = readFileSync(join(dir, path), "utf8");
  const after = before.replace(old, () => replacement);
  if (after === before) throw new Error(`${path} does not contain ${old}`);
  writeFileSync(join(dir, path), after);
}

function serialise(path: string, content: Files[string]): string | Buffer {
  if (typeof content === "string" || Buffer.isBuffer(content)) return content;
  return /\.ya?ml$/.test(path) ? stringify(content) : `${JSON.stringify(content, null, 2)}\n`;
}
