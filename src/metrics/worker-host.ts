import { FailureError } from "../model/failure.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import { type Connection, type OpenChannel, RestartingWorker, WorkerDiedError } from "../workers/connection.ts";
import type { MetricCode } from "../workers/protocol.ts";

const DEATHS_IN_A_ROW = 5;

type Work = (connection: Connection) => Promise<unknown>;

/** The functions of one language, in one worker that is replaced when it dies. */
export class WorkerHost {
  readonly loadErrors = new Map<MetricCode, unknown>();
  readonly worker: RestartingWorker;
  /** Calls that were running when the worker died or froze take turns, to find the one to blame. */
  private suspects: Promise<unknown> = Promise.resolve();
  /** How the worker ended under each of the last calls in a row that ran alone. */
  private deaths: string[] = [];

  constructor(open: OpenChannel, codes: MetricCode[], loading: Deadline) {
    const load = (connection: Connection, code: MetricCode): Promise<unknown> =>
      withDeadline(loading, (signal) => connection.call("load", code, signal)).then(
        () => this.loadErrors.delete(code),
        (error: unknown) => this.loadErrors.set(code, error),
      );
    this.worker = new RestartingWorker(open, (connection) => Promise.all(codes.map((code) => load(connection, code))));
  }

  async call(work: Work): Promise<unknown> {
    await this.suspects;
    try {
      return await this.callOnce(work);
    } catch (error) {
      if (!(error instanceof WorkerDiedError) || !error.shared) throw error;
      const turn = this.suspects.then(() => this.callOnce(work, { isAlone: true }));
      this.suspects = turn.catch(() => {});
      return turn;
    }
  }

  private async callOnce(work: Work, { isAlone = false } = {}): Promise<unknown> {
    if (this.deaths.length >= DEATHS_IN_A_ROW) {
      const message = `The worker for custom metrics died or froze ${this.deaths.length} times in a row: ${this.deaths.at(-1)}`;
      throw new FailureError("metric", "down", message);
    }
    const connection = (await this.worker.connect()).hold();
    try {
      const value = await work(connection);
      this.deaths = [];
      return value;
    } catch (error) {
      if (isAlone && error instanceof WorkerDiedError) this.deaths.push(error.message);
      throw error;
    } finally {
      await connection.release();
    }
  }
}
