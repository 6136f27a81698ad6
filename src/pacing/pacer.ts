import { type Culprit, endsRun, type Failure, FailureError } from "../model/failure.ts";
import { onAbort, sleep, unlessAborted } from "../runtime/signals.ts";
import { Limiter, type Permit } from "./limiter.ts";
import { QueueWatch } from "./queue-watch.ts";

/** A wait this long would look like a hang, so it is explained. */
const LONG_WAIT_MS = 5000;
const FIRST_BACKOFF_MS = 250;
const UNREACHABLE_TRIES = 5;
const OVERLOAD_TRIES = 3;
const TIMEOUT_TRIES = 8;
/** For a call that timed out while later ones got through, so that the case itself is the likelier cause. */
const OVERTAKEN_TRIES = 3;
/** When one call is given up and this many have gone unanswered since the last success, the target is taken to be gone. */
const DEAD_AFTER_UNANSWERED = 3;
/** A brief outage can use up one call's retries, so wait for several calls to fail before giving up on the server. */
const DEAD_AFTER_UNREACHABLE = 10;

export interface PacingOptions {
  /** The target. The failures of anyone else, such as the judge that plays an agent's user, pass through. */
  who: Culprit;
  /** How long to keep trying a target that is overloaded and answers nobody. */
  patienceMs: number;
  /** Once it is aborted, no further call starts. */
  signal: AbortSignal;
  tell?(message: string): void;
  /** Told of each failure that is followed by another try. */
  onRetry?(failure: Failure): void;
  concurrency?: number;
  throttle?: () => Promise<void>;
}

/** How one call has failed so far. */
interface Tries {
  overloads: number;
  unreachables: number;
  timeouts: number;
  overtaken: boolean;
  firstOverloadAt?: number;
}

/** What has gone wrong since the target last answered. */
interface Outage {
  unanswered: Set<Tries>;
  pauses: number;
  /** The calls that were given up as unreachable. */
  unreachables: number;
}

/** Doubles with each round, less up to a quarter at random, so that callers do not all come back at once. */
const backoffMs = (round: number, longest: number): number =>
  Math.min(FIRST_BACKOFF_MS * 2 ** round, longest) * (0.75 + Math.random() / 4);

const inSeconds = (ms: number): string => `${Math.round(ms / 1000)} s`;

/** Runs the calls to one target: within its limit, with retries, and not at all once it is known to be dead. */
export class Pacer {
  /** For the deadlines of the requests that its calls make. */
  readonly queue = new QueueWatch();
  private readonly limiter: Limiter;
  private readonly options: PacingOptions;
  private hasExplainedTimeout = false;
  private outage: Outage | undefined;

  constructor(options: PacingOptions) {
    this.options = options;
    this.limiter = new Limiter(options.concurrency);
    onAbort(options.signal, (reason) => this.limiter.close(reason));
  }

  async run<T>(call: () => Promise<T>, onRetry = this.options.onRetry): Promise<T> {
    const { who, signal, throttle } = this.options;
    const tries: Tries = { overloads: 0, unreachables: 0, timeouts: 0, overtaken: false };
    for (;;) {
      // A call that timed out goes to the back, so that a case that hangs does not hold up the others.
      const permit = await this.limiter.acquire(tries.overloads + tries.unreachables > 0 ? "front" : "back");
      let waitMs: number;
      try {
        if (throttle) await unlessAborted(this.takeTurn(throttle, permit), signal);
        signal.throwIfAborted();
        const result = await call();
        this.outage = undefined;
        this.limiter.succeeded(permit);
        return result;
      } catch (error) {
        if (!(error instanceof FailureError) || error.failure.who !== who) throw error;
        waitMs = this.waitBeforeRetry(error, permit, tries);
        onRetry?.(error.failure);
      } finally {
        this.limiter.release();
      }
      if (waitMs > 0) await sleep(waitMs, signal);
    }
  }

  /** A pause can begin while a call that has its permit waits for the throttle, and then it must wait again. */
  private async takeTurn(throttle: () => Promise<void>, permit: Permit): Promise<void> {
    await throttle();
    while (Date.now() < this.limiter.pausedUntil) {
      await sleep(this.limiter.pausedUntil - Date.now());
      await throttle();
    }
    permit.startedAt = Date.now();
  }

  /** Throws when the call is not to be tried again. */
  private waitBeforeRetry(error: FailureError, permit: Permit, tries: Tries): number {
    const { failure } = error;
    this.outage ??= { unanswered: new Set(), pauses: 0, unreachables: 0 };
    if (failure.kind === "overload") return this.afterOverload(failure, tries, this.outage);
    if (failure.kind === "timeout") return this.afterTimeout(failure, permit, tries, this.outage);
    if (failure.kind === "unreachable") return this.afterUnreachable(failure, tries, this.outage);
    if (endsRun(failure)) this.limiter.close(error);
    throw error;
  }

  private afterUnreachable(failure: Failure, tries: Tries, outage: Outage): number {
    if (++tries.unreachables < UNREACHABLE_TRIES) return backoffMs(tries.unreachables - 1, this.longestPauseMs);
    const isDead = ++outage.unreachables >= DEAD_AFTER_UNREACHABLE;
    throw this.giveUp(failure, ` (tried ${UNREACHABLE_TRIES} times)`, isDead);
  }

  private afterOverload(failure: Failure, tries: Tries, outage: Outage): number {
    const { patienceMs, tell } = this.options;
    const { retryAfterMs = 0, message } = failure;
    // Calls refused in one burst are one round; only a call refused again lengthens the shared pause.
    if (outage.unanswered.has(tries)) outage.pauses++;
    outage.unanswered.add(tries);
    tries.firstOverloadAt ??= Date.now();
    const waited = Date.now() - Math.max(tries.firstOverloadAt, this.limiter.lastSuccessAt);
    if (++tries.overloads >= OVERLOAD_TRIES && waited >= patienceMs) {
      const isDead = outage.unanswered.size >= DEAD_AFTER_UNANSWERED;
      throw this.giveUp(failure, ` (still overloaded after ${inSeconds(waited)}; see gate.retry_s)`, isDead);
    }
    const isPaused = Date.now() < this.limiter.pausedUntil;
    if (retryAfterMs >= LONG_WAIT_MS && !isPaused) tell?.(`Waiting ${inSeconds(retryAfterMs)}, as asked: ${message}`);
    this.limiter.overloaded(retryAfterMs, backoffMs(outage.pauses, this.longestPauseMs));
    // A call that keeps being refused while others pass must not spin, so it also waits by itself, for a shorter time.
    const extraRefusals = tries.overloads - OVERLOAD_TRIES;
    return extraRefusals > 0 ? backoffMs(extraRefusals, this.longestPauseMs / 4) : 0;
  }

  private afterTimeout(failure: Failure, permit: Permit, tries: Tries, outage: Outage): number {
    outage.unanswered.add(tries);
    tries.overtaken ||= this.limiter.wasOvertaken(permit);
    const mayBeOurLoad = this.limiter.timedOut(permit, tries.timeouts > 0);
    if (mayBeOurLoad && ++tries.timeouts < (tries.overtaken ? OVERTAKEN_TRIES : TIMEOUT_TRIES)) {
      if (!this.hasExplainedTimeout) this.options.tell?.(`Trying again with fewer calls at once: ${failure.message}`);
      this.hasExplainedTimeout = true;
      return 0;
    }
    throw this.giveUp(failure, "", !mayBeOurLoad && outage.unanswered.size >= DEAD_AFTER_UNANSWERED);
  }

  /** Short enough for several tries before our patience ends. */
  private get longestPauseMs(): number {
    return this.options.patienceMs / 8;
  }

  private giveUp({ who, kind, message }: Failure, remark: string, targetIsDead: boolean): FailureError {
    if (!targetIsDead) return new FailureError(who, kind, message + remark);
    const error = new FailureError(who, "down", `No call is getting through. ${message}${remark}`);
    this.limiter.close(error);
    return error;
  }
}
