import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import which from "which";
import { isObject } from "../model/content.ts";
import { tryJson } from "../model/json.ts";
import type { Command } from "../runtime/child.ts";
import { isDirectory, isFile } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";
import { type Ecosystem, installsAlike, without } from "./manifests.ts";
import { foldersFrom, type Install, type Needs } from "./needs.ts";

const INSTALLS: Record<string, string[]> = {
  "package-lock.json": ["npm", "ci"],
  "npm-shrinkwrap.json": ["npm", "ci"],
  "pnpm-lock.yaml": ["pnpm", "install", "--frozen-lockfile"],
  "yarn.lock": ["yarn", "install", "--frozen-lockfile"],
  "bun.lock": ["bun", "install", "--frozen-lockfile", "--backend=copyfile"],
};
const LOCKS = Object.keys(INSTALLS);
const ONLY_NOTES = ["version", "description", "keywords", "author", "license", "homepage", "repository", "bugs"];

interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  scripts?: Record<string, string>;
  packageManager?: string;
}

function manifestIn(folder: string): Manifest | undefined {
  const file = path.join(folder, "package.json");
  const manifest = isFile(file) && tryJson(readFileSync(file, "utf8"));
  return isObject(manifest) ? manifest : undefined;
}

const manifestAt = (file: string): Manifest | undefined =>
  path.basename(file) === "package.json" ? manifestIn(path.dirname(file)) : undefined;

const dependenciesOf = (manifest?: Manifest): [name: string, source: string][] =>
  Object.entries({ ...manifest?.dependencies, ...manifest?.devDependencies });

export const NODE: Ecosystem = {
  reads: [
    ...LOCKS,
    "**/package.json",
    "**/patches/**",
    "pnpm-workspace.yaml",
    ".{npmrc,yarnrc,yarnrc.yml,pnpmfile.?js}",
  ],
  locks: LOCKS,
  includedBy: (file) =>
    dependenciesOf(manifestAt(file)).flatMap(([, source]) => {
      const written = /^(?:file|link):(.+)/.exec(source)?.[1];
      const place = written && path.resolve(path.dirname(file), written);
      return place ? (isDirectory(place) ? path.join(place, "package.json") : place) : [];
    }),
  essenceOf(file) {
    const manifest = manifestAt(file);
    const scripts = Object.entries(manifest?.scripts ?? {}).filter(([name]) =>
      /^(?:pre|post)?(?:install|prepare)$/.test(name),
    );
    return manifest && { ...without(manifest, ONLY_NOTES), scripts };
  },
};

/** Corepack provides pnpm and Yarn where they are not installed, and the Yarn that a project pins. */
function installIn(folder: string, { env }: Needs): Command {
  const pinned = /^(?:pnpm|yarn)(?=@)/.exec(manifestIn(folder)?.packageManager ?? "")?.[0];
  const ofLocks = Object.entries(INSTALLS).flatMap(([lock, command]) =>
    isFile(path.join(folder, lock)) ? [command] : [],
  );
  const command = ofLocks.find(([tool]) => tool === pinned) ?? ofLocks[0] ?? [pinned ?? "npm", "install"];
  const [tool = ""] = command;
  const has = (program: string): boolean => which.sync(program, { nothrow: true, path: env.PATH }) !== null;
  const needsCorepack = tool === "yarn" ? pinned === tool || !has(tool) : tool === "pnpm" && !has(tool);
  return needsCorepack && has("corepack") ? ["corepack", ...command] : command;
}

const isInstalled = (place: string, { repository }: Checkout): boolean =>
  path.relative(repository.root, realpathSync(place)).split(path.sep).includes("node_modules");

/** Some installers copy a `file:` folder of the repository, and the copy is of the change's code. */
function holdsOwnCode(folder: string, checkout: Checkout): boolean {
  return dependenciesOf(manifestIn(path.dirname(folder))).some(([name, source]) => {
    const entry = path.join(folder, name);
    return /^file:(?!.*\.t(?:ar\.)?gz$)/.test(source) && existsSync(entry) && isInstalled(entry, checkout);
  });
}

/** Gives the base a copy of each of the change's `node_modules` that it may have, and returns the installs that must make the rest. */
export async function provideNodePackages(needs: Needs): Promise<Install[]> {
  const { checkout, copier, projectRoot, untracked } = needs;
  const beside = foldersFrom(projectRoot, checkout).map((folder) => path.join(folder, "node_modules"));
  const folders = [...new Set([...beside, ...untracked])].filter(
    (folder) => path.basename(folder) === "node_modules" && isDirectory(folder) && !existsSync(checkout.twinOf(folder)),
  );
  const homeOf = (folder: string): string | undefined => {
    const nearestWith = (names: string[]) =>
      foldersFrom(path.dirname(folder), checkout).find((home) =>
        names.some((name) => isFile(checkout.twinOf(path.join(home, name)))),
      );
    return nearestWith([...LOCKS, "pnpm-workspace.yaml"]) ?? nearestWith(["package.json"]);
  };
  const installs: Install[] = [];
  for (const home of new Set(folders.map(homeOf))) {
    const own = folders.filter((folder) => homeOf(folder) === home);
    if (home && (!installsAlike(home, NODE, needs) || own.some((folder) => holdsOwnCode(folder, checkout))))
      installs.push({ cwd: checkout.twinOf(home), command: installIn(checkout.twinOf(home), needs) });
    else for (const folder of own) await copier.copyPackages(folder, checkout.twinOf(folder));
  }
  return installs;
}
