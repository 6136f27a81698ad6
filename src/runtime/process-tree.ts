import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/**
 * Lines that start with a process's id and its parent's. The libraries for this all run `ps`, which slim Linux images
 * lack, and answer later, which is too late while we exit.
 */
function processTable(): string[] {
  if (process.platform !== "linux")
    return spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout?.split("\n") ?? [];
  const read = (pid: string): string[] => {
    try {
      return [readFileSync(`/proc/${pid}/stat`, "utf8").replace(/\(.*\) \S/s, "")];
    } catch {
      return [];
    }
  };
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(read);
}

/** All that runs below a process. */
export function descendantsOf(pid: number): number[] {
  const rows = processTable().map((line) => line.trim().split(/\s+/, 2).map(Number));
  const found = new Set([pid]);
  // A loop over a set also visits what is added on the way, so this reaches every generation.
  for (const ancestor of found) for (const [child, parent] of rows) if (child && parent === ancestor) found.add(child);
  return [...found].slice(1);
}

export function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended already.
    }
  }
}
