import { FailureError } from "../model/failure.ts";
import { type Deadline, withDeadline } from "../pacing/deadline.ts";
import { type Connection, type OpenChannel, RestartingWorker, WorkerDiedError } from "../workers/connection.ts";
import type { UserCode } from "./code-runner.ts";

const DEATHS_IN_A_ROW = 5;

/** The functions of one language, in one worker that is replaced when it dies. */
export class WorkerHost {
  readonly loadErrors = new Map<UserCode, unknown>();
  readonly worker: RestartingWorker;
  /** Calls that were running when the worker died or froze take turns, to find the one to blame. */
  private suspects: Promise<unknown> = Promise.resolve();
  private deaths = 0;
  private lastDeath = "";

  constructor(open: OpenChannel, codes: UserCode[], loading: Deadline) {
    const load = (connection: Connection, code: UserCode): Promise<unknown> => {
      const { place: _, ...params } = code;
      return withDeadline(loading, (signal) => connection.call("load", params, signal)).then(
        () => this.loadErrors.delete(code),
        (error: unknown) => this.loadErrors.set(code, error),
      );
    };
    this.worker = new RestartingWorker(open, async (connection) => {
      await Promise.all(codes.map((code) => load(connection, code)));
    });
  }

  async call(work: (connection: Connection) => Promise<unknown>): Promise<unknown> {
    await this.suspects;
    try {
      return await this.callOnce(work);
    } catch (error) {
      if (!(error instanceof WorkerDiedError) || !error.shared) throw error;
      const turn = this.suspects.then(() => this.callAlone(work));
      this.suspects = turn.catch(() => {});
      return turn;
    }
  }

  private async callAlone(work: (connection: Connection) => Promise<unknown>): Promise<unknown> {
    try {
      return await this.callOnce(work);
    } catch (error) {
      if (error instanceof WorkerDiedError) {
        this.deaths++;
        this.lastDeath = error.message;
      }
      throw error;
    }
  }

  private async callOnce(work: (connection: Connection) => Promise<unknown>): Promise<unknown> {
    if (this.deaths >= DEATHS_IN_A_ROW) {
      const message = `The worker for custom metrics died or froze ${this.deaths} times in a row: ${this.lastDeath}`;
      throw new FailureError("metric", "down", message);
    }
    const connection = await this.worker.connect();
    const release = connection.hold();
    try {
      const value = await work(connection);
      this.deaths = 0;
      return value;
    } finally {
      await release();
    }
  }
}
