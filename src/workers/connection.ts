import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Child } from "../runtime/child.ts";
import type { Log } from "../runtime/log.ts";

const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_CHARS = 2000;
const PING_MS = 500;

/** An exception in users' code. */
export interface Thrown {
  /** Its class and message, then those of its causes. */
  message: string;
  /** The same for each link of the chain alone, the outermost first. */
  chain: string[];
  /** The HTTP status on the exception or one of its causes. */
  status?: number;
  retryAfter?: string;
  /** A connection error or a timeout. */
  transient?: boolean;
}

export interface Answer {
  id: number;
  value?: unknown;
  error?: Thrown;
}

/** A process that runs users' code. */
export interface Channel {
  post(request: { id: number; method: string; params: unknown }): void;
  child: Child;
}

export type OpenChannel = (events: { answer(answer: Answer): void; ended(how: string): void }) => Channel;

export class UserCodeError extends Error {
  readonly thrown: Thrown;

  constructor(thrown: Thrown) {
    super(thrown.message);
    this.thrown = thrown;
  }
}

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
  private readonly channel: Channel;
  private readonly pending = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  private nextId = 0;
  private sessions = 0;
  /** Calls that were given up on, and may still be running. */
  private abandoned = 0;
  private endedHow: string | undefined;

  constructor(open: OpenChannel) {
    this.channel = open({
      answer: ({ id, value, error }) => {
        const call = this.pending.get(id);
        if (error) call?.reject(new UserCodeError(error));
        else call?.resolve(value);
        this.pending.delete(id);
      },
      ended: (how) => {
        this.usable = false;
        this.endedHow ??= how;
        const shared = this.pending.size + this.abandoned > 1;
        for (const call of this.pending.values()) call.reject(new WorkerDiedError(how, shared));
        this.pending.clear();
        // What it started may have outlived it.
        this.channel.child.kill();
      },
    });
  }

  call(method: string, params: unknown, signal?: AbortSignal): Promise<unknown> {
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
      this.channel.post({ id, method, params });
    });
  }

  /** After a call has timed out: a worker that answers nothing any more is as good as dead, and is ended. */
  async endIfBlocked(why: string): Promise<void> {
    const shared = this.sessions > 1 || this.abandoned > 1;
    await this.call("ping", {}, AbortSignal.timeout(PING_MS)).catch(() => {
      this.kill();
      throw new WorkerDiedError(why, shared);
    });
  }

  /** Keeps the worker alive until the returned function is called. A worker that is no longer usable ends with its last user. */
  hold(): () => void {
    this.sessions++;
    return () => {
      if (--this.sessions === 0 && !this.usable) this.kill();
    };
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
  private readonly setUp: (connection: Connection) => Promise<void>;
  private readonly connections: Connection[] = [];
  private ready: Promise<void> | undefined;
  private stopped = false;

  constructor(open: OpenChannel, setUp: (connection: Connection) => Promise<void>) {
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
  return (line) => {
    if (!line.trim() || ++count > MAX_PRINTED_LINES + 1) return;
    if (count > MAX_PRINTED_LINES) log.info(`[${label}] further output is left out`);
    else log.info(`[${label}] ${line.length > MAX_PRINTED_CHARS ? `(a line of ${line.length} characters)` : line}`);
  };
}

export function onLines(input: Readable | null, listener: (line: string) => void): void {
  if (input) createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY }).on("line", listener);
}
