import { constants, cpSync, existsSync, lstatSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import path from "node:path";
import { tryJson } from "../model/json.ts";
import type { Command } from "../runtime/child.ts";
import { isDirectory, isFile, isWithin } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";
import { compareLocks, foldersFrom, type Install, type Needs } from "./locks.ts";
import { link } from "./untracked.ts";

const INSTALLS: Record<string, Command> = {
  "package-lock.json": ["npm", "ci"],
  "pnpm-lock.yaml": ["pnpm", "install", "--frozen-lockfile"],
  "yarn.lock": ["yarn", "install", "--frozen-lockfile"],
  "bun.lock": ["bun", "install", "--frozen-lockfile"],
};

function packagesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const entry = path.join(folder, name);
    if (name.startsWith("@") || name === ".bin") return packagesIn(entry);
    // Other hidden entries are caches, apart from the client that Prisma generates.
    return (name.startsWith(".") && name !== ".prisma") || !existsSync(entry) ? [] : entry;
  });
}

const isInstalled = (place: string, { repository }: Checkout): boolean =>
  path.relative(repository.root, realpathSync(place)).split(path.sep).includes("node_modules");

/** Links each package by itself, so that the repository's own, which are links too, can lead to the base's code. */
function share(folder: string, checkout: Checkout): void {
  for (const entry of packagesIn(folder)) {
    const real = realpathSync(entry);
    link(isInstalled(entry, checkout) ? real : checkout.twinOf(real), checkout.twinOf(entry));
  }
}

function copy(folder: string, checkout: Checkout): void {
  const twin = checkout.twinOf(folder);
  cpSync(realpathSync(folder), twin, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
  // A relative link leads to the base's code by itself, and an absolute one does not.
  for (const entry of packagesIn(twin).filter((place) => lstatSync(place).isSymbolicLink())) {
    const real = realpathSync(entry);
    if (!isWithin(real, checkout.repository.root)) continue;
    rmSync(entry);
    link(checkout.twinOf(real), entry);
  }
}

/** Some installers copy a `file:` folder of the repository, and the copy is of the change's code. */
function holdsOwnCode(folder: string, checkout: Checkout): boolean {
  const file = path.join(folder, "../package.json");
  const manifest = (isFile(file) && tryJson(readFileSync(file, "utf8"))) as
    | Record<string, Record<string, string>>
    | undefined;
  return Object.entries({ ...manifest?.dependencies, ...manifest?.devDependencies }).some(([name, source]) => {
    const entry = path.join(folder, name);
    return /^file:(?!.*\.t(?:ar\.)?gz$)/.test(source) && existsSync(entry) && isInstalled(entry, checkout);
  });
}

/** Gives the base each of the change's `node_modules` that it may have, and returns the installs that must make the rest. */
export function provideNodePackages({ checkout, projectRoot, untracked, mayWrite }: Needs): Install[] {
  const beside = foldersFrom(projectRoot, checkout).map((folder) => path.join(folder, "node_modules"));
  const installs = new Map<string, Command>();
  for (const folder of new Set([...beside, ...untracked])) {
    if (path.basename(folder) !== "node_modules" || !isDirectory(folder) || existsSync(checkout.twinOf(folder)))
      continue;
    const { file, isSame } = compareLocks(
      checkout,
      foldersFrom(path.dirname(folder), checkout),
      Object.keys(INSTALLS),
      "package.json",
    );
    if (file && (!isSame || holdsOwnCode(folder, checkout)))
      installs.set(path.dirname(file), INSTALLS[path.basename(file)] ?? ["npm", "install"]);
    else (mayWrite ? copy : share)(folder, checkout);
  }
  return [...installs].map(([cwd, command]) => ({ cwd, command }));
}
