import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import spawn from "cross-spawn";
import { type LiveProcess, liveProcesses, sendSignal, withDescendants } from "./process-tree.ts";
import { sleep } from "./signals.ts";

const GRACE_MS = 2000;
const LAST_WORDS_MS = 200;
const TAIL_CHARS = 20_000;
const TAIL_LINES = 30;
const WINDOWS = process.platform === "win32";

/** A program and its arguments, or a line for the shell. */
export type Command = string[] | string;

export const commandText = (command: Command): string => `\`${[command].flat().join(" ")}\``;

export interface Launch {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The streams whose end is kept for `logTail`. The default is both. */
  logged?: ("stdout" | "stderr")[];
  /** Opens Node's channel for messages, for one of our own scripts. */
  ipc?: boolean;
  /** It ends by itself in a moment, so nothing need end it if we are killed. */
  isBrief?: boolean;
}

/**
 * SIGKILL gives us no chance to clean up. This shell waits on a pipe from us, which closes however we end, and then
 * runs the script, with the argument as `$0`. Windows has none, but ends all our children by itself.
 */
export function startGuard(script: string, argument: string): ChildProcess | undefined {
  if (WINDOWS) return undefined;
  const args = ["-c", `read _; ${script}`, argument];
  return spawn("/bin/sh", args, { detached: true, stdio: ["pipe", "ignore", "ignore"] }).on("error", () => {});
}

/** A process in a group of its own, so that all that it starts ends with it. */
export class Child {
  readonly process: ChildProcess;
  /** Resolves to how it ended, in words. */
  readonly ended: Promise<string>;
  /** Resolves when all that shares its output has ended too, such as the server behind a shell. */
  private readonly closed: Promise<unknown>;
  private readonly guard: ChildProcess | undefined;
  /** What was below it when it was last signalled. */
  private tree: LiveProcess[] = [];
  /** Once its group is empty, the id may be given to a stranger. */
  private hasGroup = true;
  private output = "";
  private isStopping = false;
  isKilled = false;

  constructor(command: Command, { cwd, env, logged = ["stdout", "stderr"], ipc, isBrief }: Launch) {
    const shell = typeof command === "string";
    const [program = "", ...args] = shell ? [command] : command;
    this.process = spawn(program, args, {
      cwd,
      env,
      shell,
      detached: !WINDOWS,
      windowsHide: true,
      stdio: ipc ? ["ignore", "pipe", "pipe", "ipc"] : "pipe",
      serialization: "advanced",
    });
    const { pid } = this.process;
    if (pid !== undefined && !isBrief) this.guard = startGuard('kill -s KILL -- "-$0"', String(pid));
    this.process.stdin?.on("error", () => {});
    for (const name of logged) {
      this.process[name]?.setEncoding("utf8").on("data", (text: string) => {
        this.output = (this.output + text).slice(-TAIL_CHARS);
      });
    }
    this.closed = once(this.process, "close").catch(() => {});
    this.ended = once(this.process, "exit").then(
      async ([code, killedBy]) => {
        this.hasGroup = !WINDOWS && sendSignal(-(pid as number), 0);
        // Its last words may still be in the pipe, which a grandchild can hold open for ever.
        await Promise.race([this.closed, sleep(LAST_WORDS_MS)]);
        // What it has left behind is ended now, while the group is still known to be its own.
        if (!this.isStopping) this.kill();
        return killedBy ? `was killed by ${killedBy}` : `exited with code ${code}`;
      },
      (error: NodeJS.ErrnoException) =>
        `could not be started (${error.code === "ENOENT" ? `${program} was not found; install it first` : error.message})`,
    );
  }

  logTail(): string {
    const lines = this.output.trimEnd().split("\n");
    // A line that was cut could hold the end of a secret, which would no longer be recognised.
    if (this.output.length === TAIL_CHARS) lines.shift();
    return lines.slice(-TAIL_LINES).join("\n");
  }

  /** Asks the whole tree to end, then makes it. */
  async stop(): Promise<void> {
    if (!WINDOWS && !this.isKilled) {
      this.isStopping = true;
      this.signalTree("SIGTERM");
      await Promise.race([this.closed, sleep(GRACE_MS)]);
    }
    this.kill();
  }

  kill(): void {
    if (this.isKilled) return;
    this.isKilled = true;
    this.signalTree("SIGKILL");
    this.guard?.kill("SIGKILL");
  }

  private signalTree(signal: NodeJS.Signals): void {
    const { pid, exitCode, signalCode } = this.process;
    if (pid === undefined || (!this.hasGroup && this.tree.length === 0)) return;
    // Until we have collected its exit code, nothing else can have its id.
    const holdsItsId = exitCode === null && signalCode === null;
    if (WINDOWS) {
      if (holdsItsId) spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"]);
      return;
    }
    const table = liveProcesses();
    const isReused = !holdsItsId && table.some((other) => other.pid === pid);
    const members = this.hasGroup && !isReused ? table.filter(({ group }) => group === pid) : [];
    const known = table.filter((now) => this.tree.some((old) => old.pid === now.pid && old.started === now.started));
    // Children that start a session of their own, as MCP servers do, have left the group.
    this.tree = withDescendants([...members, ...known], table);
    if (holdsItsId || members.length > 0) sendSignal(-pid, signal);
    for (const other of this.tree) if (other.group !== pid) sendSignal(other.pid, signal);
  }
}
