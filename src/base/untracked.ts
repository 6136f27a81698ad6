// The files that an agent needs and git does not have, such as a `.env` or downloaded data.
import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { SKIPPED_FOLDERS } from "../runtime/code-stamps.ts";
import { ancestorsOf, isWithin } from "../runtime/paths.ts";
import { isMadeFromCode } from "./built.ts";
import type { Checkout } from "./checkout.ts";

/** Our own output, tools' caches, and lockfiles that an install has made for the change. */
const NOT_DATA = /^(?:artifacts|\.agent-eval-gate-cache|\.\w+_cache)$|\.lock$|-lock\.\w+$/;
/** These are linked, so that no copy of a secret is left behind if we are killed. */
const MAY_HOLD_SECRETS = /\.env\b|cred|secret|key/i;
const MOST_COPIED = { bytesOfAFile: 32 * 2 ** 20, filesOfAFolder: 2000 };

/** All that git does not track, with a whole folder as one entry. On a laptop, a file that is not ignored is part of the change. */
export async function listUntracked({ repository }: Checkout): Promise<string[]> {
  const onlyIgnored = repository.isInJob ? [] : ["--ignored", "--exclude-standard"];
  const listing = (await repository.ask("ls-files", "-z", "--others", "--directory", ...onlyIgnored)) ?? "";
  return listing.split("\0").flatMap((name) => (name ? path.resolve(repository.root, name) : []));
}

export function link(target: string, place: string): void {
  mkdirSync(path.dirname(place), { recursive: true });
  symlinkSync(target, place, statSync(target, { throwIfNoEntry: false })?.isDirectory() ? "junction" : "file");
}

function* dataFilesIn(place: string): Generator<string> {
  const name = path.basename(place);
  const stats = statSync(place, { throwIfNoEntry: false });
  if (SKIPPED_FOLDERS.includes(name) || NOT_DATA.test(name) || isMadeFromCode(name)) return;
  // What has appeared since this run began was made by the change's agent.
  if ((stats?.birthtimeMs ?? 0) > performance.timeOrigin) return;
  const isProgram = stats && stats.mode & constants.S_IXUSR && !path.extname(name) && !name.startsWith(".");
  if (stats?.isFile() && !isProgram) yield place;
  if (!stats?.isDirectory() || existsSync(path.join(place, "pyvenv.cfg"))) return;
  for (const entry of readdirSync(place, { withFileTypes: true }))
    if (!entry.isSymbolicLink() || entry.name.includes(".")) yield* dataFilesIn(path.join(place, entry.name));
}

/** Returns whether there was anything to lend. */
function lend(place: string, checkout: Checkout): boolean {
  let count = 0;
  for (const file of dataFilesIn(place)) {
    const twin = checkout.twinOf(file);
    if (existsSync(twin)) continue;
    const isCopied =
      ++count <= MOST_COPIED.filesOfAFolder &&
      statSync(file).size <= MOST_COPIED.bytesOfAFile &&
      !MAY_HOLD_SECRETS.test(path.basename(file));
    mkdirSync(path.dirname(twin), { recursive: true });
    if (isCopied) copyFileSync(file, twin, constants.COPYFILE_FICLONE);
    else link(file, twin);
  }
  return count > 0;
}

/** Gives the base what is untracked in the project and beside it, apart from code and builds. Returns what it got. */
export function lendUntracked(untracked: string[], projectRoot: string, checkout: Checkout): string[] {
  const isNear = (place: string): boolean =>
    isWithin(place, projectRoot) || ancestorsOf(projectRoot).includes(path.dirname(place));
  return untracked.filter((place) => isNear(place) && lend(place, checkout));
}
