import type { Log } from "../host/log.ts";
import { findInterpreter, pythonChannel } from "../host/python.ts";
import { threadChannel } from "../host/thread.ts";
import { type Connection, type OpenChannel, RestartingWorker, UserCodeError, WorkerDiedError } from "../host/worker.ts";
import { classifyModelFailure } from "../pacing/classify.ts";
import { withDeadline } from "../pacing/deadline.ts";
import { FatalError, MissingCredentialsError, messageOf, TimeoutError, TransientError } from "../pacing/errors.ts";
import { Pacer, type PacingOptions } from "../pacing/pacer.ts";
import { InputError, type Place } from "../suite/problems.ts";
import { configuredPython, type Suite } from "../suite/suite.ts";

/** The first start may include uv installing the project. */
const LOAD_MS = 300_000;
const DEATHS_IN_A_ROW = 5;

export interface UserCode {
  key: string;
  /** The name of the function to call. */
  entry: string;
  source: string;
  file?: string;
}

export interface UserFunction {
  /** Throws an `InputError` that says why the code does not load. */
  load(): Promise<void>;
  call(argument: unknown): Promise<unknown>;
}

function fromException({ thrown }: UserCodeError, entry: string): Error {
  const source = `CustomFunctionError(${entry})`;
  // A 404 in a metric need not be about a model, so it stays this case's error.
  const status = thrown.status === 404 ? undefined : thrown.status;
  const error = classifyModelFailure({ source, text: thrown.message, status, retryAfter: thrown.retryAfter });
  if (error.constructor !== Error) return error;
  return new (thrown.transient ? TransientError : Error)(`${source}: ${thrown.message}`);
}

/** The functions of one language, in one worker. */
class Runtime {
  readonly codes: UserCode[] = [];
  readonly loadErrors = new Map<UserCode, unknown>();
  readonly worker: RestartingWorker;
  /** Calls that were running when the worker died or froze take turns, to find the one to blame. */
  private suspects: Promise<unknown> = Promise.resolve();
  private deaths = 0;
  private lastDeath = "";

  constructor(open: OpenChannel, loadMs: number) {
    const deadline = { ms: loadMs, source: "loading", setting: "gate.metric_timeout_s" };
    const load = (connection: Connection, code: UserCode): Promise<unknown> =>
      withDeadline(deadline, (signal) => connection.call("load", code, signal)).then(
        () => this.loadErrors.delete(code),
        (error: unknown) => this.loadErrors.set(code, error),
      );
    this.worker = new RestartingWorker(open, async (connection) => {
      await Promise.all(this.codes.map((code) => load(connection, code)));
    });
  }

  async call(work: (connection: Connection) => Promise<unknown>): Promise<unknown> {
    const attempt = async (): Promise<unknown> => {
      if (this.deaths >= DEATHS_IN_A_ROW)
        throw new FatalError(
          `The worker for custom metrics died or froze ${this.deaths} times in a row: ${this.lastDeath}`,
        );
      const connection = await this.worker.connect();
      const release = connection.hold();
      try {
        const value = await work(connection);
        this.deaths = 0;
        return value;
      } finally {
        release();
      }
    };
    const alone = (): Promise<unknown> =>
      attempt().catch((error: unknown) => {
        if (error instanceof WorkerDiedError) [this.deaths, this.lastDeath] = [this.deaths + 1, error.message];
        throw error;
      });
    await this.suspects;
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof WorkerDiedError) || !error.shared) throw error;
      const turn = this.suspects.then(alone);
      this.suspects = turn.catch(() => {});
      return turn;
    }
  }
}

/** Runs users' metric functions: Python in one process, JavaScript on one thread, each started when first needed. */
export class CodeRunner {
  private readonly python: Runtime;
  private readonly javascript: Runtime;
  private readonly pacing: PacingOptions;
  private readonly timeoutMs: number;

  constructor(suite: Suite, pacing: PacingOptions, log: Log) {
    const place = { cwd: suite.project.root, env: suite.env };
    const timeout = suite.config.gate.metric_timeout_s;
    this.pacing = pacing;
    this.timeoutMs = (timeout ?? 120) * 1000;
    const loadMs = timeout ? Math.max(30_000, this.timeoutMs) : LOAD_MS;
    // Chosen now, before the agent's `uv run` can leave a half-made .venv.
    this.python = new Runtime(pythonChannel(findInterpreter(configuredPython(suite), place), place, log), loadMs);
    this.javascript = new Runtime(threadChannel("metric-worker.js", "metric", suite.env, log), loadMs);
  }

  define(code: UserCode, place: Place): UserFunction {
    const runtime = /\.[cm]?[jt]s$/i.test(code.file ?? "") ? this.javascript : this.python;
    runtime.codes.push(code);
    const pacer = new Pacer(this.pacing);
    const deadline = { ms: this.timeoutMs, source: `the metric ${code.key}`, setting: "gate.metric_timeout_s" };
    const notLoaded = (error: unknown): string => `the metric ${code.key} could not be loaded: ${messageOf(error)}`;
    const callOn = (connection: Connection, argument: unknown): Promise<unknown> => {
      // A worker that replaces a dead one loads the code again, and that can fail.
      const loadError = runtime.loadErrors.get(code);
      if (loadError instanceof UserCodeError) throw new Error(notLoaded(loadError));
      return withDeadline(deadline, (signal) => connection.call("call", { key: code.key, argument }, signal)).catch(
        async (error: unknown) => {
          if (error instanceof TimeoutError) await connection.endIfBlocked(error.message);
          throw error instanceof UserCodeError ? fromException(error, code.entry) : error;
        },
      );
    };
    return {
      async load() {
        await runtime.worker.connect();
        const error = runtime.loadErrors.get(code);
        if (!error) return;
        const missingCredentials =
          error instanceof UserCodeError && fromException(error, code.entry) instanceof MissingCredentialsError;
        throw new InputError([{ ...place, message: notLoaded(error), missingCredentials }]);
      },
      call: (argument) => pacer.run(() => runtime.call((connection) => callOn(connection, argument))),
    };
  }

  stop(): void {
    this.python.worker.stop();
    this.javascript.worker.stop();
  }
}
