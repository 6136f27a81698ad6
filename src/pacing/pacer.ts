import { type Failure, FailureError } from "../model/failure.ts";
import { onAbort, sleep, unlessAborted } from "../runtime/signals.ts";
import { Limiter, type LimiterOptions, type Permit, type Request } from "./limiter.ts";
import type { Limits } from "./limits.ts";
import { QueueWatch } from "./queue-watch.ts";
import { type RetryOptions, RetryPolicy, Tries } from "./retries.ts";

/** What all the targets of a run share. */
export interface Pacing extends RetryOptions {
  limits: Limits;
  /** Once it is aborted, no further call starts. */
  signal: AbortSignal;
  /** Told of each failure that is followed by another try. */
  onRetry?(failure: Failure): void;
  throttle?: () => Promise<void>;
  /** Makes each call, or refuses to for want of budget. */
  spend?<T>(call: () => Promise<T>, isInCase: boolean): Promise<T>;
}

export interface CallOptions {
  /** In place of the run's own. */
  onRetry?(failure: Failure): void;
  /** The model calls that the last try made, where that is known. */
  modelCalls?(): number | undefined;
  /** Asked just before each try. It throws if the try is not to be made. */
  beforeTry?(): void;
  afterTry?(permit: Pick<Permit, "load">): void;
  maxLoad?: Request["maxLoad"];
  /** Tells of a failure that is to have no further try. */
  isFinal?(failure: Failure): boolean;
  isInCase?: Request["isInCase"];
}

/** Runs the calls to one target: within its limits, with retries, and not at all once it is known to be dead. */
export class Pacer {
  /** For the deadlines of the requests that its calls make. */
  readonly queue = new QueueWatch();
  private readonly limiter: Limiter;
  private readonly policy: RetryPolicy;
  private readonly options: Pacing & LimiterOptions;
  private tickets = 0;

  constructor(options: Pacing & LimiterOptions) {
    this.options = options;
    this.limiter = new Limiter(options);
    this.policy = new RetryPolicy(this.limiter, options);
    onAbort(options.signal, (reason) => this.limiter.close(reason));
  }

  /** The failures of anyone but the target, such as the judge that plays an agent's user, pass through. */
  async run<T>(call: () => Promise<T>, options: CallOptions = {}): Promise<T> {
    const { limiter, policy } = this;
    const { kind, signal, throttle, spend } = this.options;
    const { onRetry = this.options.onRetry, modelCalls, beforeTry, afterTry } = options;
    const tries = new Tries(this.tickets++, options.isInCase);
    tries.maxLoad = options.maxLoad;
    for (;;) {
      const permit: Permit = await limiter.acquire(tries);
      let failure: Failure;
      let waitMs: number;
      let isSent = false;
      const send = (): Promise<T> => {
        isSent = true;
        return call();
      };
      try {
        if (throttle) await unlessAborted(this.takeTurn(throttle), signal);
        signal.throwIfAborted();
        beforeTry?.();
        const result = await (spend ? spend(send, tries.isInCase) : send());
        limiter.ended(permit, true, modelCalls?.());
        policy.noteSuccess();
        afterTry?.(permit);
        return result;
      } catch (error) {
        limiter.ended(permit, false, isSent ? modelCalls?.() : 0);
        if (isSent) afterTry?.(permit);
        if (!(error instanceof FailureError) || error.failure.who !== kind) throw error;
        failure = error.failure;
        if (options.isFinal?.(failure)) throw error;
        waitMs = policy.afterFailure(error, permit, tries);
        onRetry?.(failure);
      } finally {
        limiter.release(permit);
      }
      if (waitMs > 0) await sleep(waitMs, signal);
      if (failure.kind === "crash") tries.maxLoad = policy.loadAfterCrash(permit, tries);
      // A call has few tries after a bad gateway, so it must not be the one that tests the ceiling.
      if (failure.kind === "unreachable") tries.maxLoad = limiter.window.ceiling;
      // A case that hangs must not hold up the others.
      if (failure.kind === "timeout") tries.ticket = this.tickets++;
    }
  }

  /** A pause can begin while a call that has its permit waits for the throttle, and then it must wait again. */
  private async takeTurn(throttle: () => Promise<void>): Promise<void> {
    const pauseMs = (): number => Math.max(this.limiter.pausedUntil, this.limiter.quota?.pausedUntil ?? 0) - Date.now();
    await throttle();
    while (pauseMs() > 0) {
      await sleep(pauseMs());
      await throttle();
    }
  }
}
