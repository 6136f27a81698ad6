import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { AttemptId } from "../model/attempt.ts";
import type { Child } from "../runtime/child.ts";
import type { Log } from "../runtime/log.ts";
import { unlessAborted } from "../runtime/signals.ts";
import { UserCodeError } from "./exceptions.ts";
import { type Answer, HOOKS_LABEL, type Request } from "./protocol.ts";

const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_CHARS = 2000;
const PING_MS = 500;
const CLOSE_MS = 1000;

/** Starts a process that runs users' code. */
export type OpenChannel = (onAnswer: (answer: Answer) => void) => {
  /** The process, as the subject of a sentence. */
  name: string;
  child: Child;
  post(request: Request): void;
  /** How to add a package to its Python. */
  installHint?: string;
};

export class WorkerDiedError extends Error {
  /** Whether other calls were running, any of which may be to blame. */
  readonly shared: boolean;

  constructor(message: string, shared: boolean) {
    super(message);
    this.shared = shared;
  }
}

/** The calls to one worker process, from its start to its end. */
export class Connection {
  /** False once it has ended, or holds a call that hangs and may be blocking it. */
  usable = true;
  private readonly channel: ReturnType<OpenChannel>;
  private readonly pending = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  private nextId = 0;
  private users = 0;
  /** Calls that were given up on, and may still be running. */
  private abandoned = 0;
  private endedHow: string | undefined;

  constructor(open: OpenChannel) {
    this.channel = open(({ id, value, error }) => {
      const call = this.pending.get(id);
      if (error) call?.reject(new UserCodeError(error, this.channel.installHint));
      else call?.resolve(value);
      this.pending.delete(id);
    });
    const { name, child } = this.channel;
    void child.ended.then((how) => {
      this.endedHow = `${name} ${how}\n${child.logTail()}`.trim();
      const shared = this.pending.size + this.abandoned > 1;
      for (const call of this.pending.values()) call.reject(new WorkerDiedError(this.endedHow, shared));
      this.pending.clear();
      // What it started may have outlived it.
      this.kill();
    });
  }

  call(method: string, params: unknown, signal?: AbortSignal, attempt?: Request["attempt"]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.endedHow) return reject(new WorkerDiedError(this.endedHow, true));
      const id = this.nextId++;
      this.pending.set(id, { resolve, reject });
      signal?.addEventListener("abort", () => {
        if (!this.pending.delete(id)) return;
        this.usable = false;
        this.abandoned++;
        reject(signal.reason);
      });
      this.channel.post({ id, method, params, attempt });
    });
  }

  /** After a call has timed out: a worker that answers nothing any more is as good as dead, and is ended. */
  async endIfBlocked(why: string): Promise<void> {
    const shared = this.users > 1 || this.abandoned > 1;
    await this.call("ping", {}, AbortSignal.timeout(PING_MS)).catch(() => {
      this.kill();
      throw new WorkerDiedError(why, shared);
    });
  }

  /** Keeps the worker alive until `release`. */
  hold(): this {
    this.users++;
    return this;
  }

  /** Closes the attempt's session, if it has one. A worker that is no longer usable ends with its last user. */
  async release(session?: AttemptId): Promise<void> {
    if (--this.users === 0 && !this.usable) return this.close();
    if (!session) return;
    // Another case may be blocking the worker, so the wait is short and running out of it is no failure.
    await unlessAborted(this.call("close", {}, undefined, session), AbortSignal.timeout(CLOSE_MS)).catch(() => {});
  }

  kill(): void {
    this.usable = false;
    this.channel.child.kill();
  }

  /** Ends the worker, and waits for the last of what it printed. */
  async close(): Promise<void> {
    this.kill();
    await this.channel.child.ended;
  }
}

/** A long-lived worker that is replaced, and set up again, when it dies or hangs. */
export class RestartingWorker {
  private readonly open: OpenChannel;
  private readonly setUp: (connection: Connection) => Promise<unknown>;
  private readonly connections: Connection[] = [];
  private ready: Promise<unknown> | undefined;
  private stopped = false;

  constructor(open: OpenChannel, setUp: (connection: Connection) => Promise<unknown>) {
    this.open = open;
    this.setUp = setUp;
  }

  async connect(): Promise<Connection> {
    if (this.stopped) throw new Error("the worker has been stopped");
    let connection = this.connections.at(-1);
    if (!connection?.usable) {
      connection = new Connection(this.open);
      this.connections.push(connection);
      this.ready = this.setUp(connection);
    }
    await this.ready;
    return connection;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.connections.map((connection) => connection.close()));
  }
}

/** Returns a function that passes what users' code prints on to the log, up to a limit. */
export function createPrinter(label: string, log: Log): (line: string) => void {
  let count = 0;
  return (printed) => {
    const isOfHook = printed.startsWith(HOOKS_LABEL);
    const [start, line] = isOfHook ? [HOOKS_LABEL, printed.slice(HOOKS_LABEL.length)] : [`[${label}] `, printed];
    if (!line.trim() || ++count > MAX_PRINTED_LINES + 1) return;
    if (count > MAX_PRINTED_LINES) log.info(`${start}further output is left out`);
    else log.info(start + (line.length > MAX_PRINTED_CHARS ? `(a line of ${line.length} characters)` : line));
  };
}

export function onLines(input: Readable | null, listener: (line: string) => void): void {
  if (input) createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY }).on("line", listener);
}
