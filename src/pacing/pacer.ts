import { sleep } from "./deadline.ts";
import { FatalError, OverloadError, TimeoutError, TransientError } from "./errors.ts";
import { Limiter, type Slot } from "./limiter.ts";

const TRANSIENT_TRIES = 5;
const OVERLOAD_TRIES = 3;
const TIMEOUT_TRIES = 8;
/** This many calls in a row that end unanswered mean that the target is gone. */
const DEAD_AFTER = { transient: 10, timeouts: 2, overload: 3 };

export interface PacingOptions {
  /** How long to keep trying a target that is overloaded and answers nobody. */
  patienceMs: number;
  /** Once it is aborted, no further call starts. */
  signal: AbortSignal;
  concurrency?: number;
  throttle?: () => Promise<void>;
}

interface Tries {
  overloads: number;
  transients: number;
  timeouts: number;
  overtaken: boolean;
  firstOverloadAt?: number;
}

const backoffMs = (round: number, longest: number): number =>
  Math.min(250 * 2 ** round, longest) * (0.75 + Math.random() / 4);

/** Runs the calls to one target: within its limit, with retries, and not at all once it is known to be dead. */
export class Pacer {
  private readonly limiter: Limiter;
  private readonly options: PacingOptions;
  private lastSuccessAt = 0;
  private sinceSuccess = { refusals: 0, transient: 0, timeouts: 0, overloaded: new Set<Tries>() };

  constructor(options: PacingOptions) {
    this.options = options;
    this.limiter = new Limiter(options.concurrency);
    options.signal.addEventListener("abort", () => this.limiter.close(options.signal.reason));
  }

  async run<T>(attempt: () => Promise<T>): Promise<T> {
    const tries: Tries = { overloads: 0, transients: 0, timeouts: 0, overtaken: false };
    for (;;) {
      // A call that timed out goes to the back, so that a case that hangs does not hold up the others.
      const slot = await this.limiter.acquire(tries.overloads + tries.transients > 0 ? "front" : "back");
      if (this.options.throttle) {
        await this.options.throttle();
        slot.startedAt = Date.now();
      }
      try {
        this.options.signal.throwIfAborted();
        const result = await attempt();
        this.lastSuccessAt = Date.now();
        this.sinceSuccess = { refusals: 0, transient: 0, timeouts: 0, overloaded: new Set() };
        this.limiter.succeeded(slot);
        return result;
      } catch (error) {
        const waitMs = this.waitBeforeRetry(error, slot, tries);
        if (waitMs > 0) await sleep(waitMs);
      }
    }
  }

  /** Frees the slot, and throws when the call is not to be tried again. */
  private waitBeforeRetry(error: unknown, slot: Slot, tries: Tries): number {
    if (error instanceof OverloadError) return this.afterOverload(error, tries);
    if (error instanceof TimeoutError) return this.afterTimeout(error, slot, tries);
    if (error instanceof FatalError) this.limiter.close(error);
    this.limiter.release();
    if (!(error instanceof TransientError)) throw error;
    if (++tries.transients < TRANSIENT_TRIES) return backoffMs(tries.transients - 1, this.options.patienceMs / 8);
    throw this.giveUp(
      `${error.message} (tried ${TRANSIENT_TRIES} times)`,
      ++this.sinceSuccess.transient >= DEAD_AFTER.transient,
    );
  }

  private afterOverload(error: OverloadError, tries: Tries): number {
    const { patienceMs } = this.options;
    const { overloaded } = this.sinceSuccess;
    // Calls refused in one burst are one round; only a call refused again lengthens the shared pause.
    if (overloaded.has(tries)) this.sinceSuccess.refusals++;
    overloaded.add(tries);
    tries.firstOverloadAt ??= Date.now();
    const waited = Date.now() - Math.max(tries.firstOverloadAt, this.lastSuccessAt);
    if (++tries.overloads >= OVERLOAD_TRIES && waited >= patienceMs) {
      const message = `${error.message} (still overloaded after ${Math.round(waited / 1000)} s; see gate.retry_s)`;
      const final = this.giveUp(message, overloaded.size >= DEAD_AFTER.overload);
      this.limiter.release();
      throw final;
    }
    this.limiter.overloaded(error.retryAfterMs, backoffMs(this.sinceSuccess.refusals, patienceMs / 8));
    // A call that keeps being refused while others pass must not spin.
    return tries.overloads > OVERLOAD_TRIES ? backoffMs(tries.overloads - OVERLOAD_TRIES, patienceMs / 30) : 0;
  }

  private afterTimeout(error: TimeoutError, slot: Slot, tries: Tries): number {
    // When later calls got through, no queue explains the wait, and one more try is enough.
    tries.overtaken ||= this.limiter.wasOvertaken(slot);
    const excused = this.limiter.timedOut(slot, error.limitMs);
    if (excused && ++tries.timeouts < (tries.overtaken ? 2 : TIMEOUT_TRIES)) return 0;
    throw this.giveUp(error.message, !excused && ++this.sinceSuccess.timeouts >= DEAD_AFTER.timeouts);
  }

  /** The result is of no retryable class, so that an enclosing pacer does not try it all again. */
  private giveUp(message: string, targetIsDead: boolean): Error {
    if (!targetIsDead) return new Error(message);
    const error = new FatalError(`No call is getting through. ${message}`);
    this.limiter.close(error);
    return error;
  }
}
