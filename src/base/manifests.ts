// The base gets a copy of the change's packages only if all that an install reads is the same. Node and Python share this.
import path from "node:path";
import picomatch from "picomatch";
import { canonicalJson } from "../model/json.ts";
import { relativePath } from "../model/problems.ts";
import { stampOf } from "../runtime/code-stamps.ts";
import { ancestorsOf, isFile, isWithin } from "../runtime/paths.ts";
import type { Needs } from "./needs.ts";

export interface Ecosystem {
  /** Globs for the files that an install reads, from the folder that it runs in. */
  reads: string[];
  /** A folder below with one of these has an install of its own. */
  locks: string[];
  /** The paths that a file brings into the install. They need not exist. */
  includedBy(file: string): string[];
  /** A manifest without what is known to have no bearing on an install. It returns nothing for another file. */
  essenceOf(file: string): unknown;
}

export const without = (table: unknown, names: string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(table ?? {}).filter(([name]) => !names.includes(name)));

function inputsOf(
  folder: string,
  root: string,
  files: string[],
  { reads, locks, includedBy, essenceOf }: Ecosystem,
): string {
  const isRead = picomatch(reads, { dot: true });
  const below = files.filter((file) => isWithin(file, folder));
  const apart = new Set(below.filter((file) => locks.includes(path.basename(file))).map((file) => path.dirname(file)));
  apart.delete(folder);
  const inputs = new Set(
    below.filter((file) => isRead(relativePath(file, folder)) && !ancestorsOf(file).some((place) => apart.has(place))),
  );
  // The loop also visits what is added during it. What is outside the repository is the same for both sides.
  for (const file of inputs)
    if (isFile(file)) for (const other of includedBy(file)) if (isWithin(other, root)) inputs.add(other);
  const stamps = [...inputs]
    .filter(isFile)
    .map((file) => [relativePath(file, folder), essenceOf(file) ?? stampOf(file)]);
  return canonicalJson(Object.fromEntries(stamps));
}

/** Whether an install in one of the change's folders would read what it reads in the base's. */
export function installsAlike(folder: string, ecosystem: Ecosystem, { checkout, files }: Needs): boolean {
  const now = inputsOf(folder, checkout.repository.root, files.change, ecosystem);
  return now === inputsOf(checkout.twinOf(folder), checkout.root, files.base, ecosystem);
}
