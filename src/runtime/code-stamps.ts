// Tells whether the agent's code is what it was. We cannot know which files an agent reads, so nearly all count.
import { hash } from "node:crypto";
import { existsSync, fstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { relativePath } from "../model/problems.ts";
import { git } from "./git.ts";
import { isWithin, repositoryRoot } from "./paths.ts";
import type { Runtime } from "./runtime.ts";
import { timeSlices } from "./time-slices.ts";

export const SKIPPED_FOLDERS = ["node_modules", "__pycache__", ".venv", "venv", ".git", ".adk", ".cache", ".gradle"];
/** What programs write as they run. */
const NOT_CODE = /\.(?:log|out|pid|tmp|swp|pyc|db|sqlite3?|DS_Store)(?:-wal|-shm|-journal)?$/;
/** What we write, for this project or another in the repository. */
const OURS = /(?:journal|results|traces)_\d{8}_[^\\/]*$|artifacts[\\/]cache[\\/][^\\/]*\.(?:txt|jsonl)$/;
/** A file that is new counts only if it is a program's source, since an agent may write files of its own. */
export const SOURCE = /\.(?:py|[cm]?[jt]sx?|go|java|kts?|rs|rb|cs|php|sh)$/;
/** A larger file is known by its size and date, and is not read. */
const MOST_BYTES_HASHED = 32 * 2 ** 20;
/** Outside a git repository. A folder with more is no single project. */
const MOST_FILES = 20_000;
const SUBMODULE_MODE = "160000";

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

type Listing = Map<string, string | undefined>;

/** A repository's files but for the ignored ones, each with its stamp if git knows that it is unchanged. */
async function listWithGit(repository: string, runtime: Runtime): Promise<Listing> {
  const flags = ["-z", "-t", "--stage", "--cached", "--modified", "--others", "--exclude-standard"];
  const command = ["ls-files", ...flags, ...SKIPPED_FOLDERS.map((name) => `--exclude=${name}`)];
  const listing = await git(command, repository, runtime).catch(() => "");
  const files: Listing = new Map();
  // A changed file is listed twice: as it was staged, with the tag H, and then with another tag.
  for (const [, tag, mode, id, name = ""] of listing.matchAll(/(.) (?:(\d+) (\w+) \d\t)?([^\0]+)\0/g)) {
    const file = path.join(repository, name);
    const isRepository = (mode === SUBMODULE_MODE || name.endsWith("/")) && existsSync(path.join(file, ".git"));
    if (isRepository) for (const entry of await listWithGit(file, runtime)) files.set(...entry);
    else files.set(file, tag === "H" ? id : undefined);
  }
  return files;
}

/** Whether our own output has been sent to this file. */
function isOurOutput(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [1, 2].map((stream) => fstatSync(stream)).some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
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
  /** Files that the run writes, or that are compared in another way. */
  except: string[];
}

/** Returns undefined when the files are too many to compare. */
export async function snapshotCode({ root, also, except }: Scope, runtime: Runtime): Promise<Snapshot | undefined> {
  const repository = repositoryRoot(root);
  const listed = repository ? await listWithGit(repository, runtime) : undefined;
  // The project may be in a folder that the repository ignores.
  const isListed = listed && [...listed.keys()].some((file) => isWithin(file, root));
  const artifacts = path.join(root, "artifacts") + path.sep;
  const isLeftOut = (file: string): boolean =>
    NOT_CODE.test(file) || OURS.test(file) || file.startsWith(artifacts) || except.includes(file);
  const stamps: Listing = new Map();
  const pauseIfDue = timeSlices();
  for (const [file, known] of isListed ? listed : walk(root)) {
    if (!isListed && stamps.size === MOST_FILES) return undefined;
    if (!isLeftOut(file)) stamps.set(file, known ?? stampOf(file));
    await pauseIfDue();
  }
  for (const file of also) stamps.set(file, stampOf(file));
  return Object.fromEntries([...stamps].flatMap(([file, stamp]) => (stamp ? [[relativePath(file, root), stamp]] : [])));
}

export function changedFiles(before: Snapshot, after: Snapshot, root: string): string[] {
  const added = Object.keys(after).filter((file) => !Object.hasOwn(before, file) && SOURCE.test(file));
  const edited = Object.keys(before).filter((file) => before[file] !== after[file]);
  return [...edited, ...added].filter((file) => !isOurOutput(path.resolve(root, file)));
}
