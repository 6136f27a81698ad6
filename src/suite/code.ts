// Tells whether the agent's code is what it was. We cannot know which files an agent reads, so nearly all count.
import { hash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { text as readAll } from "node:stream/consumers";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { relativePath } from "../formats/problems.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isWithin, repositoryRoot } from "./project.ts";

const SKIPPED_FOLDERS = [
  "node_modules",
  "__pycache__",
  ".venv",
  "venv",
  ".git",
  ".adk",
  ".cache",
  ".gradle",
  "artifacts",
];
/** What programs write as they run. `.env` is compared by its values, so that a new key is no change. */
const NOT_CODE = /\.(?:log|out|pid|tmp|swp|pyc|db|sqlite3?|env|DS_Store)(?:-wal|-shm|-journal)?$/;
/** A file that is new counts only if it is a program's source, since an agent may write files of its own. */
const SOURCE = /\.(?:py|[cm]?[jt]sx?|go|java|kts?|rs|rb|cs|php|sh)$/;
/** A larger file is known by its size and date, and is not read. */
const MOST_BYTES_HASHED = 32 * 2 ** 20;
/** Outside a git repository. A folder with more is no single project. */
const MOST_FILES = 20_000;
/** How long to read files before the run's own work gets a turn. */
const SLICE_MS = 20;

/** A stamp for each file, by its path from the project root. */
export type Snapshot = Record<string, string>;

/** Changes when the file does. It is git's id for the content, so that a commit alone changes nothing. */
export function stampOf(file: string): string | undefined {
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MOST_BYTES_HASHED) return `${stats.size} ${stats.mtimeMs}`;
    return hash("sha1", Buffer.concat([Buffer.from(`blob ${stats.size}\0`), readFileSync(file)]));
  } catch {
    return undefined;
  }
}

/** The repository's files but for the ignored ones, each with its stamp if git knows that it is unchanged. */
async function listWithGit(root: string, runtime: Runtime): Promise<Map<string, string | undefined> | undefined> {
  const repository = repositoryRoot(root);
  if (!repository) return undefined;
  const flags = ["-z", "-t", "--stage", "--cached", "--modified", "--others", "--exclude-standard"];
  const command = ["git", "ls-files", ...flags, ...SKIPPED_FOLDERS.map((name) => `--exclude=${name}`)];
  const git = runtime.start(command, { cwd: repository, env: process.env, logged: ["stderr"], isBrief: true });
  const listing = git.process.stdout ? await readAll(git.process.stdout).catch(() => "") : "";
  await git.ended;
  const files = new Map<string, string | undefined>();
  // A changed file is listed twice: as it was staged, with the tag H, and then with another tag.
  for (const [, tag, id, name = ""] of listing.matchAll(/(.) (?:\d+ (\w+) \d\t)?([^\0]+)\0/g))
    files.set(path.join(repository, name), tag === "H" ? id : undefined);
  // The project may be in a folder that the repository ignores.
  return git.process.exitCode === 0 && [...files.keys()].some((file) => isWithin(file, root)) ? files : undefined;
}

function* walk(folder: string): Generator<[string, undefined]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (SKIPPED_FOLDERS.includes(entry.name)) continue;
    if (entry.isDirectory()) yield* walk(path.join(folder, entry.name));
    else yield [path.join(folder, entry.name), undefined];
  }
}

interface Scope {
  root: string;
  /** Files that count even if git ignores them. */
  also: string[];
  /** Files that are compared in another way. */
  except: string[];
}

/** Returns undefined when the files are too many to compare. */
export async function snapshotCode({ root, also, except }: Scope, runtime: Runtime): Promise<Snapshot | undefined> {
  const listed = await listWithGit(root, runtime);
  const stamps = new Map<string, string | undefined>();
  let sliceEndsAt = Date.now() + SLICE_MS;
  for (const [file, known] of listed ?? walk(root)) {
    if (!listed && stamps.size === MOST_FILES) return undefined;
    const isOurs = /^(?:journal|results|traces)_\d{8}_/.test(path.basename(file));
    if (!NOT_CODE.test(file) && !isOurs && !except.includes(file)) stamps.set(file, known ?? stampOf(file));
    if (Date.now() < sliceEndsAt) continue;
    await yieldTurn();
    sliceEndsAt = Date.now() + SLICE_MS;
  }
  for (const file of also) stamps.set(file, stampOf(file));
  return Object.fromEntries([...stamps].flatMap(([file, stamp]) => (stamp ? [[relativePath(file, root), stamp]] : [])));
}

export function changedFiles(before: Snapshot, after: Snapshot): string[] {
  const added = Object.keys(after).filter((file) => !Object.hasOwn(before, file) && SOURCE.test(file));
  return [...Object.keys(before).filter((file) => before[file] !== after[file]), ...added];
}
