import { existsSync, statSync } from "node:fs";
import path from "node:path";

export const isDirectory = (place: string): boolean =>
  statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
export const isFile = (place: string): boolean => statSync(place, { throwIfNoEntry: false })?.isFile() ?? false;

/** A path that was written on Windows is read on any system, unless a file really has a backslash in its name. */
export function resolvePath(folder: string, written: string): string {
  const literal = path.resolve(folder, written);
  return written.includes("\\") && !existsSync(literal) ? path.resolve(folder, written.replaceAll("\\", "/")) : literal;
}

export const isWithin = (file: string, place: string): boolean => file === place || file.startsWith(place + path.sep);

export function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

export const repositoryRoot = (folder: string): string | undefined =>
  ancestorsOf(folder).find((ancestor) => existsSync(path.join(ancestor, ".git")));
