import { randomUUID } from "node:crypto";
import { mkdtempSync, openSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { messageOf } from "../model/failure.ts";
import { Child, type Command, type Launch, startGuard } from "./child.ts";
import { Http } from "./http.ts";
import { LineFile } from "./line-file.ts";
import type { Log } from "./log.ts";
import { Secrets } from "./secrets.ts";

/** A file with no name, which nothing else can open and which the system removes however we end. */
function openNameless(): number {
  const file = path.join(tmpdir(), `agent-eval-gate-${randomUUID()}`);
  const descriptor = openSync(file, "ax+", 0o600);
  unlinkSync(file);
  return descriptor;
}

/** All that one command holds of the outside world. It is passed to what needs it, and disposed of at the end. */
export class Runtime {
  /** Aborted by an interrupt. Every other signal is a branch of this one. */
  readonly signal: AbortSignal;
  readonly startedAt = Date.now();
  readonly secrets = new Secrets();
  readonly http = new Http();
  /** Hides secrets in all that it is given. */
  readonly log: Log;
  private readonly children = new Set<Child>();
  private readonly cleanUps: (() => void)[] = [];
  private readonly onExit = (): void => this.dispose();

  constructor(signal: AbortSignal, output: Log) {
    this.signal = signal;
    this.log = {
      info: (message) => output.info(this.secrets.mask(message)),
      warn: (message) => output.warn(this.secrets.mask(message)),
    };
    process.on("exit", this.onExit);
  }

  /** Starts a process that cannot outlive this runtime. */
  start(command: Command, launch: Launch): Child {
    for (const earlier of this.children) if (earlier.isKilled) this.children.delete(earlier);
    const child = new Child(command, launch);
    this.children.add(child);
    return child;
  }

  /** A place for data that is too large for memory. */
  scratch(): LineFile {
    const onFailure = (error: unknown): void =>
      this.log.warn(`Could not write a temporary file, so its data stays in memory: ${messageOf(error)}`);
    const file = new LineFile({ open: openNameless, isDurable: false, onFailure });
    this.onDispose(() => file.close());
    return file;
  }

  /** A folder that only this user can open. It may hold secrets, so it is removed however we end. */
  temporaryFolder(): string {
    const folder = realpathSync(mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), "agent-eval-gate-")));
    // The second try is for what a process wrote as it was being killed, and for folders that were made read-only.
    const guard = startGuard('rm -rf -- "$0" || { sleep 1; chmod -R u+rwX "$0"; rm -rf -- "$0"; }', folder);
    this.onDispose(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    this.onDispose(() => guard?.stdin?.destroy());
    return folder;
  }

  onDispose(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  dispose(): void {
    for (const child of this.children) child.kill();
    process.off("exit", this.onExit);
    for (const cleanUp of this.cleanUps.splice(0)) {
      try {
        cleanUp();
      } catch (error) {
        this.log.warn(`Could not clean up: ${messageOf(error)}`);
      }
    }
  }
}
