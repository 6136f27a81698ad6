// The base gets a copy of the change's installed packages when the lockfiles are the same. Node and Python share this logic.
import { existsSync, type Stats } from "node:fs";
import path from "node:path";
import type { Command } from "../runtime/child.ts";
import { stampOf } from "../runtime/code-stamps.ts";
import { ancestorsOf, isWithin } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";
import type { Copier } from "./copier.ts";

export interface Install {
  command: Command;
  cwd: string;
}

export interface Needs {
  checkout: Checkout;
  copier: Copier;
  /** The root of the change's project. */
  projectRoot: string;
  env: NodeJS.ProcessEnv;
  untracked: string[];
  isMadeByARun(stats: Stats): boolean;
}

/** The folder and those above it in the repository. */
export const foldersFrom = (folder: string, { repository }: Checkout): string[] =>
  ancestorsOf(folder).filter((ancestor) => isWithin(ancestor, repository.root));

/**
 * Compares the base's lockfiles in these folders with the change's, or its manifests if it has no lockfile. `file` is
 * the base's first one that differs, or else the nearest.
 */
export function compareLocks(
  checkout: Checkout,
  folders: string[],
  locks: string[],
  manifest: string,
): { file?: string; isSame: boolean } {
  const inBase = (names: string[]): string[] =>
    folders
      .flatMap((folder) => names.map((name) => path.join(folder, name)))
      .filter((file) => existsSync(checkout.twinOf(file)));
  const files = inBase(locks).length > 0 ? inBase(locks) : inBase([manifest]);
  const changed = files.find((file) => stampOf(file) !== stampOf(checkout.twinOf(file)));
  return { file: files[0] && checkout.twinOf(changed ?? files[0]), isSame: !changed };
}
