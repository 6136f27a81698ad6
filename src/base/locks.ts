// What the base's Node and Python packages have in common: the change's serve where the lockfiles are the same.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "../runtime/child.ts";
import { stampOf } from "../suite/code.ts";
import { ancestorsOf, isWithin } from "../suite/project.ts";
import type { Checkout } from "./checkout.ts";

export interface Install {
  command: Command;
  cwd: string;
}

export interface Needs {
  checkout: Checkout;
  /** The change's. */
  projectRoot: string;
  env: NodeJS.ProcessEnv;
  untracked: string[];
  /** A command of the user's could write into the packages, so the change's must not be shared. */
  mayWrite: boolean;
}

/** The folder and those above it in the repository. */
export const foldersFrom = (folder: string, { repository }: Checkout): string[] =>
  ancestorsOf(folder).filter((ancestor) => isWithin(ancestor, repository.root));

/** Looks at the base's lockfiles in these folders, or its manifests where it has none. `file` is one that differs, else the nearest. */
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
