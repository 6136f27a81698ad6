// When the agent has run in a working copy. What it made then, such as an index, came from code that is not the base's.
import { appendFileSync, mkdirSync, readFileSync, type Stats } from "node:fs";
import path from "node:path";
import { isFile, repositoryRoot } from "../runtime/paths.ts";
import type { Runtime } from "../runtime/runtime.ts";

const fileIn = (projectRoot: string): string => path.join(projectRoot, "artifacts", "cache", "run-times.txt");

/** Adds a line with this run's start and end, when it ends. */
export function noteRunTime(projectRoot: string, runtime: Runtime): void {
  if (!repositoryRoot(projectRoot)) return;
  const file = fileIn(projectRoot);
  runtime.onDispose(() => {
    mkdirSync(path.dirname(file), { recursive: true });
    appendFileSync(file, `${runtime.startedAt} ${Date.now()}\n`);
  });
}

/** Tells the files that this run or an earlier one made, and that nobody has edited between runs. */
export function madeByARun(projectRoot: string, { startedAt }: Runtime): (stats: Stats) => boolean {
  const file = fileIn(projectRoot);
  const earlier = (isFile(file) ? readFileSync(file, "utf8") : "")
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const isInARun = (time: number): boolean =>
    time > startedAt || earlier.some(([start = 0, end = 0]) => time > start && time < end);
  return (stats) => !stats.isDirectory() && isInARun(stats.birthtimeMs) && isInARun(stats.ctimeMs);
}
