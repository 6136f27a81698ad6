import { sleep } from "./deadline.ts";
import { FatalError, OverloadError, TimeoutError, TransientError } from "./errors.ts";
import { Limiter, type Slot } from "./limiter.ts";
import { QueueWatch } from "./queue-watch.ts";

const LONG_WAIT_MS = 5000;
const TRANSIENT_TRIES = 5;
const OVERLOAD_TRIES = 3;
const TIMEOUT_TRIES = 8;
const OVERTAKEN_TRIES = 3;
/** When one call is given up and this many have failed since the last success, the target is taken to be gone. */
const DEAD_AFTER_CALLS = 3;
/** Its tries are over in seconds, so more calls must bear it out. */
const DEAD_AFTER_TRANSIENTS = 10;

export interface PacingOptions {
  /** How long to keep trying a target that is overloaded and answers nobody. */
  patienceMs: number;
  /** Once it is aborted, no further call starts. */
  signal: AbortSignal;
  /** Explains a delay that would otherwise look like a hang. */
  tell?(message: string): void;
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
  /** For the deadlines of the requests that its calls make. */
  readonly queue = new QueueWatch();
  private readonly limiter: Limiter;
  private readonly options: PacingOptions;
  private hasTimedOut = false;
  /** Since the last success: the calls that went unanswered, the pauses, and the calls given up as transient. */
  private spell = { unanswered: new Set<Tries>(), pauses: 0, transients: 0 };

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
      let waitMs: number;
      try {
        if (this.options.throttle) await this.takeTurn(this.options.throttle, slot);
        this.options.signal.throwIfAborted();
        const result = await attempt();
        this.spell = { unanswered: new Set(), pauses: 0, transients: 0 };
        this.limiter.succeeded(slot);
        return result;
      } catch (error) {
        waitMs = this.waitBeforeRetry(error, slot, tries);
      } finally {
        this.limiter.release();
      }
      if (waitMs > 0) await sleep(waitMs);
    }
  }

  /** A pause can begin while a call that has its slot waits for the throttle. */
  private async takeTurn(throttle: () => Promise<void>, slot: Slot): Promise<void> {
    for (await throttle(); Date.now() < this.limiter.pausedUntil; await throttle()) {
      await sleep(this.limiter.pausedUntil - Date.now());
    }
    slot.startedAt = Date.now();
  }

  /** Throws when the call is not to be tried again. */
  private waitBeforeRetry(error: unknown, slot: Slot, tries: Tries): number {
    if (error instanceof OverloadError) return this.afterOverload(error, tries);
    if (error instanceof TimeoutError) return this.afterTimeout(error, slot, tries);
    if (error instanceof FatalError) this.limiter.close(error);
    if (!(error instanceof TransientError)) throw error;
    if (++tries.transients < TRANSIENT_TRIES) return backoffMs(tries.transients - 1, this.options.patienceMs / 8);
    const isDead = ++this.spell.transients >= DEAD_AFTER_TRANSIENTS;
    throw this.giveUp(`${error.message} (tried ${TRANSIENT_TRIES} times)`, isDead);
  }

  private afterOverload(error: OverloadError, tries: Tries): number {
    const { patienceMs } = this.options;
    const { unanswered } = this.spell;
    // Calls refused in one burst are one round; only a call refused again lengthens the shared pause.
    if (unanswered.has(tries)) this.spell.pauses++;
    unanswered.add(tries);
    tries.firstOverloadAt ??= Date.now();
    const waited = Date.now() - Math.max(tries.firstOverloadAt, this.limiter.lastSuccessAt);
    if (++tries.overloads >= OVERLOAD_TRIES && waited >= patienceMs) {
      const message = `${error.message} (still overloaded after ${Math.round(waited / 1000)} s; see gate.retry_s)`;
      throw this.giveUp(message, unanswered.size >= DEAD_AFTER_CALLS);
    }
    if ((error.retryAfterMs ?? 0) >= LONG_WAIT_MS && Date.now() >= this.limiter.pausedUntil) {
      this.options.tell?.(`Waiting ${Math.round((error.retryAfterMs ?? 0) / 1000)} s, as asked: ${error.message}`);
    }
    this.limiter.overloaded(error.retryAfterMs, backoffMs(this.spell.pauses, patienceMs / 8));
    // A call that keeps being refused while others pass must not spin.
    return tries.overloads > OVERLOAD_TRIES ? backoffMs(tries.overloads - OVERLOAD_TRIES, patienceMs / 30) : 0;
  }

  private afterTimeout(error: TimeoutError, slot: Slot, tries: Tries): number {
    this.spell.unanswered.add(tries);
    // When later calls got through, the case itself is the likelier cause, and it gets fewer tries.
    tries.overtaken ||= this.limiter.wasOvertaken(slot);
    const excused = this.limiter.timedOut(slot, tries.timeouts > 0);
    if (excused && ++tries.timeouts < (tries.overtaken ? OVERTAKEN_TRIES : TIMEOUT_TRIES)) {
      if (!this.hasTimedOut) this.options.tell?.(`Trying again with fewer calls at once: ${error.message}`);
      this.hasTimedOut = true;
      return 0;
    }
    throw this.giveUp(error.message, !excused && this.spell.unanswered.size >= DEAD_AFTER_CALLS);
  }

  /** The result is of no retryable class, so that an enclosing pacer does not try it all again. */
  private giveUp(message: string, targetIsDead: boolean): Error {
    if (!targetIsDead) return new Error(message);
    const error = new FatalError(`No call is getting through. ${message}`);
    this.limiter.close(error);
    return error;
  }
}
