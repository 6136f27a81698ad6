import { lstatSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "../model/problems.ts";
import { behindLinks, claim } from "./files.ts";

const RETRY_MS = 20;
const LONGEST_HOLD_MS = 60_000;

/**
 * Lets one process at a time read and rewrite a file. As in git, a lock that a killed process left is named and never
 * taken over, since two processes could both take it.
 */
export async function whileLocked<T>(target: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  const file = behindLinks(target);
  const lock = path.join(path.dirname(file), `.${path.basename(file)}.lock`);
  mkdirSync(path.dirname(lock), { recursive: true });
  while (!claim(lock)) {
    const since = lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - since) > LONGEST_HOLD_MS)
      refuse("this lock is over a minute old. If no other command is writing to its file, delete it.", { file: lock });
    await sleep(RETRY_MS, undefined, { signal });
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}
