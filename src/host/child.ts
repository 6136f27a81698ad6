import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { descendantsOf, signalAll } from "./process-tree.ts";

const GRACE_MS = 2000;
const TAIL_CHARS = 20_000;
const TAIL_LINES = 30;
const WINDOWS = process.platform === "win32";

/** A program and its arguments, or a line for the shell. */
export type Command = string[] | string;

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const running = new Set<Child>();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** A process in a group of its own, which never outlives us. */
export class Child {
  readonly process: ChildProcess;
  /** Resolves to how it ended, in words. */
  readonly ended: Promise<string>;
  /** Resolves when all that shares its output has ended too, such as the server behind a shell. */
  private readonly closed: Promise<unknown>;
  private output = "";
  private readonly descendants = new Set<number>();

  constructor(command: Command, { cwd, env }: Place, logged: ("stdout" | "stderr")[] = ["stdout", "stderr"]) {
    const shell = typeof command === "string";
    const [program = "", ...args] = shell ? [command] : command;
    this.process = spawn(program, args, { cwd, env, shell, detached: !WINDOWS, windowsHide: true });
    running.add(this);
    this.process.stdin?.on("error", () => {});
    for (const name of logged) {
      this.process[name]?.setEncoding("utf8").on("data", (text: string) => {
        this.output = (this.output + text).slice(-TAIL_CHARS);
      });
    }
    this.closed = once(this.process, "close").catch(() => {});
    this.ended = once(this.process, "exit").then(
      async ([code, killedBy]) => {
        // Its last words may still be in the pipe, which a grandchild can hold open for ever.
        await Promise.race([this.closed, sleep(200)]);
        return killedBy ? `was killed by ${killedBy}` : `exited with code ${code}`;
      },
      (error: NodeJS.ErrnoException) =>
        `could not be started (${error.code === "ENOENT" ? `${program} was not found; install it first` : error.message})`,
    );
  }

  logTail(): string {
    // A line that was cut could hold the end of a secret, which would no longer be recognised.
    const lines = this.output.trimEnd().split("\n");
    return lines
      .slice(this.output.length === TAIL_CHARS ? 1 : 0)
      .slice(-TAIL_LINES)
      .join("\n");
  }

  /** Asks the whole tree to end, then makes it. */
  async stop(): Promise<void> {
    if (!WINDOWS && running.has(this)) {
      this.signalTree("SIGTERM");
      await Promise.race([this.closed, sleep(GRACE_MS)]);
    }
    this.kill();
  }

  kill(): void {
    if (running.delete(this)) this.signalTree("SIGKILL");
  }

  private signalTree(signal: NodeJS.Signals): void {
    const { pid, exitCode, signalCode } = this.process;
    if (pid === undefined) return;
    if (WINDOWS) {
      spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"]);
      return;
    }
    // Children that start a session of their own, as MCP servers do, have left the group.
    if (exitCode === null && signalCode === null) for (const found of descendantsOf(pid)) this.descendants.add(found);
    signalAll([-pid, ...this.descendants], signal);
  }
}
