import { configuredPython, type Setup } from "../config/setup.ts";
import { FailureError, kindOf, messageOf } from "../model/failure.ts";
import { InputError, type Place } from "../model/problems.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import { Pacer, type Pacing } from "../pacing/pacer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { thrownFailure } from "../services/service-errors.ts";
import { type Connection, WorkerDiedError } from "../workers/connection.ts";
import { UserCodeError } from "../workers/exceptions.ts";
import { METRIC_WORKER, nodeChannel } from "../workers/node-channel.ts";
import type { MetricAnswer, MetricCall, MetricCode } from "../workers/protocol.ts";
import { findInterpreter, pythonChannel } from "../workers/python-channel.ts";
import { WorkerHost } from "./worker-host.ts";

const DEFAULT_TIMEOUT_S = 120;
/** The first start may include uv installing the project. */
const DEFAULT_LOAD_S = 300;
const SHORTEST_LOAD_S = 30;

export interface UserCode extends MetricCode {
  /** Where a problem with it is reported. */
  place: Place;
}

const isJavaScript = ({ file = "" }: UserCode): boolean => /\.[cm]?[jt]s$/i.test(file);
const notLoaded = ({ key }: UserCode, error: unknown): string =>
  `the metric ${key} could not be loaded: ${messageOf(error)}`;
const fromException = (error: UserCodeError, { entry }: UserCode): FailureError =>
  thrownFailure("metric", error, `CustomFunctionError(${entry})`);

/** Runs users' metric functions: Python in one process and JavaScript in another, each started when first needed. */
export class CodeRunner {
  /** What the workers are started with. It may be added to until the first function is loaded. */
  readonly env: NodeJS.ProcessEnv;
  private readonly functions = new Map<UserCode, { host: WorkerHost; pacer: Pacer }>();
  private readonly deadline: Omit<Deadline, "source">;

  constructor(codes: UserCode[], setup: Setup, pacing: Pacing, runtime: Runtime) {
    const launch = { cwd: setup.project.root, env: { ...setup.env } };
    this.env = launch.env;
    const timeoutS = setup.config.gate.metric_timeout_s;
    const { signal } = pacing;
    this.deadline = {
      ms: (timeoutS ?? DEFAULT_TIMEOUT_S) * 1000,
      who: "metric",
      setting: "gate.metric_timeout_s",
      signal,
    };
    const loadS = timeoutS ? Math.max(SHORTEST_LOAD_S, timeoutS) : DEFAULT_LOAD_S;
    const loading = { ...this.deadline, ms: loadS * 1000, source: "loading" };
    for (const own of [codes.filter(isJavaScript), codes.filter((code) => !isJavaScript(code))]) {
      if (!own[0]) continue;
      // The interpreter is chosen now, before the agent's `uv run` can leave a half-made .venv.
      const open = isJavaScript(own[0])
        ? nodeChannel(METRIC_WORKER, "metric", launch, runtime)
        : pythonChannel("metrics", findInterpreter("metrics", configuredPython(setup), launch), launch, runtime);
      const host = new WorkerHost(open, own, loading);
      for (const code of own)
        this.functions.set(code, { host, pacer: new Pacer({ ...pacing, kind: "metric", name: `metric ${code.key}` }) });
    }
  }

  /** Throws an `InputError` that says why the code does not load. */
  async load(code: UserCode): Promise<void> {
    const { host } = this.lookUp(code);
    await host.worker.connect();
    const error = host.loadErrors.get(code);
    if (!error) return;
    const missingCredentials =
      error instanceof UserCodeError && kindOf(fromException(error, code)) === "no-credentials";
    throw new InputError([{ ...code.place, message: notLoaded(code, error), missingCredentials }]);
  }

  call(code: UserCode, argument: unknown, watched: string[] = [], tag?: string): Promise<MetricAnswer> {
    const { host, pacer } = this.lookUp(code);
    return pacer
      .run(
        () =>
          host.call((connection) =>
            this.callOn(connection, code, { key: code.key, argument, watched }, tag),
          ) as Promise<MetricAnswer>,
      )
      .catch((error: unknown) => {
        throw error instanceof WorkerDiedError ? new FailureError("metric", "crash", error.message) : error;
      });
  }

  async stop(): Promise<void> {
    await Promise.all([...this.functions.values()].map(({ host }) => host.worker.stop()));
  }

  private async callOn(connection: Connection, code: UserCode, call: MetricCall, tag?: string): Promise<unknown> {
    // A worker that replaces a dead one loads the code again, and that can fail.
    const loadError = this.lookUp(code).host.loadErrors.get(code);
    if (loadError instanceof UserCodeError) throw new FailureError("metric", "crash", notLoaded(code, loadError));
    const deadline = { ...this.deadline, source: `the metric ${code.key}` };
    try {
      return await withDeadline(deadline, (signal) =>
        connection.call("call", call, signal, tag ? { id: tag } : undefined),
      );
    } catch (error) {
      if (kindOf(error) === "timeout") await connection.endIfBlocked(messageOf(error));
      throw error instanceof UserCodeError ? fromException(error, code) : error;
    }
  }

  private lookUp(code: UserCode): { host: WorkerHost; pacer: Pacer } {
    const found = this.functions.get(code);
    if (!found) throw new Error(`the metric ${code.key} is not part of this run`);
    return found;
  }
}
