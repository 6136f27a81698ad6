// The files that an agent needs and git does not have, such as a `.env` or downloaded data.
import { constants, existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { SKIPPED_FOLDERS, SOURCE } from "../runtime/code-stamps.ts";
import { ancestorsOf, isDirectory, isFile, isWithin } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";
import { type Filter, isEnvironment } from "./copier.ts";
import type { Needs } from "./needs.ts";

const BUILD_FOLDERS = /^(?:dist|build|out|target|bin|obj|\.next|\.nuxt|\.output|\.turbo|\.mastra|.+\.egg-info)$/;
const BUILT_FILES = /\.(?:jar|class|so|dll|exe|wasm|node|pyc|tsbuildinfo)$/;

/** Whether a file or folder of this name is code, or is built from it. Sharing one would make the base behave as the change does. */
const isMadeFromCode = (name: string): boolean =>
  [SOURCE, BUILD_FOLDERS, BUILT_FILES].some((pattern) => pattern.test(name));

/** Our own output, tools' caches, and lockfiles that an install has made for the change. */
const NOT_DATA = /^(?:artifacts|\.agent-eval-gate-cache|\.\w+_cache)$|\.lock$|-lock\.\w+$/;

/** All that git does not track, with a whole folder as one entry. On a laptop, a file that is not ignored is part of the change. */
export async function listUntracked({ repository }: Checkout): Promise<string[]> {
  const onlyIgnored = repository.isInJob ? [] : ["--ignored", "--exclude-standard"];
  const listing = (await repository.ask("ls-files", "-z", "--others", "--directory", ...onlyIgnored)) ?? "";
  return listing.split("\0").flatMap((name) => (name ? path.resolve(repository.root, name) : []));
}

/** On a laptop the change has files that are not yet added, but not one that a run made, such as a lockfile. */
export async function listSides(checkout: Checkout, isMadeByARun: Needs["isMadeByARun"]): Promise<Needs["files"]> {
  const { repository, root } = checkout;
  const whole = (names: string[] = [], folder = repository.root): string[] =>
    names.flatMap((name) => (name ? path.join(folder, name) : []));
  const list = async (...flags: string[]) => whole((await repository.ask("ls-files", "-z", ...flags))?.split("\0"));
  const added = repository.isInJob
    ? []
    : await list("--others", "--exclude-standard", ...SKIPPED_FOLDERS.map((name) => `--exclude=${name}`));
  return {
    change: [...(await list()), ...added.filter((file) => isFile(file) && !isMadeByARun(statSync(file)))],
    base: whole(await repository.filesOf(checkout.commit), root),
  };
}

const dataFor =
  ({ isMadeByARun }: Needs): Filter =>
  (place, stats) => {
    const name = path.basename(place);
    if (SKIPPED_FOLDERS.includes(name) || NOT_DATA.test(name) || isMadeFromCode(name)) return false;
    const isProgram = stats.isFile() && stats.mode & constants.S_IXUSR && !path.extname(name) && !name.startsWith(".");
    return !isMadeByARun(stats) && !isProgram && (stats.isFile() || !isEnvironment(place));
  };

/** Gives the base what is untracked in the project and beside it, apart from code and builds. Returns what it got. */
export async function copyUntracked(needs: Needs): Promise<string[]> {
  const { untracked, projectRoot, checkout, copier } = needs;
  const isNear = (place: string): boolean =>
    isWithin(place, projectRoot) || ancestorsOf(projectRoot).includes(path.dirname(place));
  const copied: string[] = [];
  for (const place of untracked.filter(isNear))
    if (await copier.copy(place, checkout.twinOf(place), dataFor(needs))) copied.push(place);
  return copied;
}

/** Gives the base what its links, variables and commands lead to and it lacks, apart from builds and packages. Returns what it got. */
export async function copyRedirected(needs: Needs): Promise<string[]> {
  const { checkout, copier, isMadeByARun } = needs;
  const copied: string[] = [];
  const namesIn = (place: string): string[] => path.relative(checkout.root, checkout.twinOf(place)).split(path.sep);
  const provide = async (place: string, filter?: Filter): Promise<void> => {
    const twin = checkout.twinOf(place);
    const isPackage = namesIn(place).includes("node_modules") || ancestorsOf(place).some(isEnvironment);
    if (existsSync(twin) || isPackage) return;
    if (await copier.copy(place, twin, filter ?? ((_, stats) => !isMadeByARun(stats)))) copied.push(place);
    if (!filter && isDirectory(place)) mkdirSync(twin, { recursive: true });
  };
  // A path may be a pattern, or name a file that is yet to be written. Sorting puts a folder before what is in it.
  const named = [...checkout.redirected].filter((place) => !namesIn(place).some(isMadeFromCode));
  for (const place of named.flatMap((place) => ancestorsOf(place).find(existsSync) ?? []).sort()) await provide(place);
  for (const place of copier.linked) await provide(place, dataFor(needs));
  return copied;
}
