// The property that every run in a test's repository is held to: the base never writes to the user's files.
import { deepStrictEqual } from "node:assert";
import { hash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { ancestorsOf, isWithin } from "../../src/runtime/paths.ts";

/** Our output, and what Python and ADK write as the change's agent runs. */
const ALWAYS_WRITTEN = ["artifacts", ".agent-eval-gate-cache", "__pycache__", ".adk"];
/** The change's `uv run` makes these where they are missing. Once they are there, they must stay as they are. */
const MADE_ONCE = [".venv", "uv.lock"];
const MOST_BYTES_HASHED = 2 ** 30;

/** For each workspace, the files that the change's own agent writes. */
const workspaces = new Map<string, string[]>();

/** From now on, each run in `dir` must leave it as it was, apart from these paths. */
export function protectWorkspace(dir: string, ...writtenByTheChange: string[]): string {
  // The benchmarks use the same repositories, and must not time this.
  if (process.env.VITEST) workspaces.set(dir, [...(workspaces.get(dir) ?? []), ...writtenByTheChange]);
  return dir;
}

function* fingerprints(place: string, written: string[]): Generator<[string, string]> {
  if (ALWAYS_WRITTEN.includes(basename(place)) || written.includes(place)) return;
  const stats = lstatSync(place);
  const isHashed = stats.isFile() && stats.size <= MOST_BYTES_HASHED;
  if (stats.isSymbolicLink()) yield [place, readlinkSync(place)];
  else if (!stats.isDirectory())
    yield [place, `${stats.mode} ${isHashed ? hash("sha1", readFileSync(place)) : stats.mtimeMs}`];
  else {
    yield [place, String(stats.mode)];
    for (const name of readdirSync(place)) yield* fingerprints(join(place, name), written);
  }
}

/** Call it before a run in `cwd`. The function that it returns throws if the workspace has changed since, `.git` included. */
export function watchWorkspace(cwd: string, args: string[] = ["run"]): () => void {
  const dir = ancestorsOf(cwd).find((folder) => workspaces.has(folder));
  // Only `run` starts a base. Commands such as `init` are there to write to the project.
  if (!dir || args[0] !== "run") return () => {};
  const written = (workspaces.get(dir) ?? []).map((name) => resolve(dir, name));
  const before = new Map(fingerprints(dir, written));
  const made = MADE_ONCE.map((name) => join(cwd, name)).filter((place) => !existsSync(place));
  return () => {
    const after = new Map(fingerprints(dir, written));
    const changed = [...new Set([...before.keys(), ...after.keys()])]
      .filter((place) => before.get(place) !== after.get(place) && !made.some((other) => isWithin(place, other)))
      .map((place) => relative(dir, place));
    deepStrictEqual(changed, [], `The run changed the workspace: ${changed.slice(0, 20).join(", ")}`);
  };
}
