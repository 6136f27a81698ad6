import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface LiveProcess {
  pid: number;
  parent: number;
  group: number;
  /** When it began, in the system's own notation. An id is used again, so only the two together name a process. */
  started: string;
}

/** Each row has the id, state, parent, group and start time. */
function rowsFromProc(only?: number): string[][] {
  const pids = only ? [String(only)] : readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
        .replace(/ \(.*\)/s, "")
        .split(" ");
      return [[...fields.slice(0, 4), fields[20] ?? ""]];
    } catch {
      return [];
    }
  });
}

function rowsFromPs(only?: number): string[][] {
  const args = [...(only ? ["-p", String(only)] : ["-A"]), "-o", "pid=,state=,ppid=,pgid=,lstart="];
  const { stdout } = spawnSync("ps", args, { encoding: "utf8", env: { ...process.env, TZ: "UTC", LC_ALL: "C" } });
  return stdout?.split("\n").map((line) => line.trim().split(/\s+/)) ?? [];
}

/**
 * All processes, or the one with this id. A zombie has ended, though a container with no init never collects it.
 * The libraries for this all run `ps`, which slim Linux images lack, and answer later, which is too late while we exit.
 * Windows has no such table.
 */
export function liveProcesses(only?: number): LiveProcess[] {
  if (process.platform === "win32") return [];
  return (process.platform === "linux" ? rowsFromProc : rowsFromPs)(only)
    .filter(([, state]) => state && !/^[ZX]/.test(state))
    .map(([pid, , parent, group, ...started]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started: started.join(" "),
    }));
}

/** These processes, and all that runs below them. */
export function withDescendants(roots: LiveProcess[], table: LiveProcess[]): LiveProcess[] {
  const found = new Set(roots);
  // A loop over a set also visits what is added on the way, so this reaches every generation.
  for (const { pid } of found) for (const other of table) if (other.parent === pid) found.add(other);
  return [...found];
}

/** Returns whether there was such a process, or for a negative id such a group. The signal 0 only asks. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
