import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { tryJson } from "../model/json.ts";
import type { Command } from "../runtime/child.ts";
import { isDirectory, isFile } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";
import { compareLocks, foldersFrom, type Install, type Needs } from "./locks.ts";

const INSTALLS: Record<string, Command> = {
  "package-lock.json": ["npm", "ci"],
  "pnpm-lock.yaml": ["pnpm", "install", "--frozen-lockfile"],
  "yarn.lock": ["yarn", "install", "--frozen-lockfile"],
  "bun.lock": ["bun", "install", "--frozen-lockfile", "--backend=copyfile"],
};

const isInstalled = (place: string, { repository }: Checkout): boolean =>
  path.relative(repository.root, realpathSync(place)).split(path.sep).includes("node_modules");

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

/** Gives the base a copy of each of the change's `node_modules` that it may have, and returns the installs that must make the rest. */
export async function provideNodePackages({ checkout, copier, projectRoot, untracked }: Needs): Promise<Install[]> {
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
    else await copier.copyPackages(folder, checkout.twinOf(folder));
  }
  return [...installs].map(([cwd, command]) => ({ cwd, command }));
}
