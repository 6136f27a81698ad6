import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import spawn from "cross-spawn";
import { descendantsOf, signalAll } from "./process-tree.ts";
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
 * kills the group. Windows does the same for all our children by itself.
 */
function guardGroup(pid: number): ChildProcess {
  const script = 'read _; kill -s KILL -- "-$0"';
  const guard = spawn("/bin/sh", ["-c", script, String(pid)], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  return guard.on("error", () => {});
}

/** A process in a group of its own, so that all that it starts can be ended with it. */
export class Child {
  readonly process: ChildProcess;
  /** Resolves to how it ended, in words. */
  readonly ended: Promise<string>;
  /** Resolves when all that shares its output has ended too, such as the server behind a shell. */
  private readonly closed: Promise<unknown>;
  private readonly guard: ChildProcess | undefined;
  private readonly descendants = new Set<number>();
  private output = "";
  private isKilled = false;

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
    if (pid !== undefined && !WINDOWS && !isBrief) this.guard = guardGroup(pid);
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
        await Promise.race([this.closed, sleep(LAST_WORDS_MS)]);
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
