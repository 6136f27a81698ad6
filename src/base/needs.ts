// What each part of the base's preparation works from.
import type { Stats } from "node:fs";
import type { Command } from "../runtime/child.ts";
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
  /** Not yet redirected, so it leads to the change's tools. */
  env: NodeJS.ProcessEnv;
  /** The files that make up each side, by their whole paths. */
  files: Record<"change" | "base", string[]>;
  untracked: string[];
  isMadeByARun(stats: Stats): boolean;
  /** What a command prints, or nothing if it fails. */
  ask(command: string[], cwd: string): Promise<string | undefined>;
}

/** The folder and those above it in the repository. */
export const foldersFrom = (folder: string, { repository }: Checkout): string[] =>
  ancestorsOf(folder).filter((ancestor) => isWithin(ancestor, repository.root));
