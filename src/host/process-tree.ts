import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Lines that start with a process's id and its parent's. Linux is read directly, since slim images have no `ps`. */
function processTable(): string[] {
  if (process.platform === "win32") return [];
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

/** All that runs below a process, but for the trees of `spared`. It does not wait, so it works while we exit. */
export function descendantsOf(pid: number, spared: number[] = []): number[] {
  const rows = processTable().map((line) => line.trim().split(/\s+/, 2).map(Number));
  const found = new Set([pid]);
  for (const ancestor of found)
    for (const [child, parent] of rows) if (child && parent === ancestor && !spared.includes(child)) found.add(child);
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

let isWatching = false;

/**
 * Ends, when we exit, the processes that users' code starts from our threads. A thread that waits for one would
 * otherwise block the exit. What is below us already, such as the `tee` of `> >(tee log)`, is not ours to end.
 */
export function endLaterProcessesOnExit(): void {
  if (isWatching) return;
  isWatching = true;
  const inherited = descendantsOf(process.pid);
  process.on("exit", () => signalAll(descendantsOf(process.pid, inherited), "SIGKILL"));
}
