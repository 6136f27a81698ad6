import { endsRun, type Failure, FailureError } from "../model/failure.ts";
import { plural } from "../model/text.ts";
import type { Limiter, Permit, Request } from "./limiter.ts";

const FIRST_BACKOFF_MS = 250;
/** A wait this long would look like a hang, so it is explained. */
const LONG_WAIT_MS = 5000;
/** A rate limit that lasts this long is taken to be a quota by the minute, though it does not say so. */
const MINUTE_QUOTA_AFTER_MS = 6000;
const UNREACHABLE_TRIES = 5;
const OVERLOAD_TRIES = 3;
const TIMEOUT_TRIES = 8;
/** For a call that timed out while later ones got through, so that the case itself is the likelier cause. */
const OVERTAKEN_TRIES = 3;
/** When one call is given up and this many have gone unanswered since the last success, the target is taken to be gone. */
const DEAD_AFTER_UNANSWERED = 3;
/** A brief outage can use up one call's retries, so wait for several calls to fail before giving up on the server. */
const DEAD_AFTER_UNREACHABLE = 10;
/** Once so many calls have crashed on every try, the target is broken at any load, and going slowly would save nothing. */
const BROKEN_AFTER_LOST = 3;

export interface RetryOptions {
  /** How long to keep trying a target that is overloaded and answers nobody. */
  patienceMs: number;
  /** How often to try again after a crash. */
  crashRetries?: number;
  /** Retries a timeout even when no other call was in flight. A target whose latency is measured often has only one. */
  retriesLoneTimeouts?: boolean;
  tell?(message: string): void;
}

/** How one call has failed so far, and how its next try is to be made. */
export class Tries implements Request {
  ticket: number;
  maxLoad: number | undefined;
  overloads = 0;
  unreachables = 0;
  timeouts = 0;
  crashes = 0;
  overtaken = false;
  firstOverloadAt: number | undefined;
  readonly isInCase: boolean;

  constructor(ticket: number, isInCase = false) {
    this.isInCase = isInCase;
    // A case that is under way goes before all that have yet to start.
    this.ticket = isInCase ? -1 : ticket;
  }
}

/** What has gone wrong since the target last answered. */
class Outage {
  readonly startedAt = Date.now();
  readonly unanswered = new Set<Tries>();
  /** The refusals of a call that had nothing else in flight. */
  loneRefusals = 0;
  /** The waits for a quota that have ended, or are under way. */
  quotaWaits = 0;
  /** The calls that were given up as unreachable. */
  unreachables = 0;
}

/** Doubles with each round, less up to a quarter at random, so that callers do not all come back at once. */
const backoffMs = (round: number, longest: number): number =>
  Math.min(FIRST_BACKOFF_MS * 2 ** round, longest) * (0.75 + Math.random() / 4);

const inSeconds = (ms: number): string => `${Math.round(ms / 1000)} s`;

/** What follows from each kind of failure: what the limiter learns, and whether and when the call is made again. */
export class RetryPolicy {
  private readonly limiter: Limiter;
  private readonly options: RetryOptions;
  private readonly told = new Set<string>();
  private outage: Outage | undefined;
  /** The calls that have crashed on every try. */
  private lostCalls = 0;

  constructor(limiter: Limiter, options: RetryOptions) {
    this.limiter = limiter;
    this.options = options;
  }

  noteSuccess(): void {
    this.outage = undefined;
  }

  /** Returns how long to wait before the next try, and throws when there is to be none. */
  afterFailure(error: FailureError, permit: Permit, tries: Tries): number {
    const { failure } = error;
    this.outage ??= new Outage();
    if (failure.kind === "overload") return this.afterOverload(failure, permit, tries, this.outage);
    if (failure.kind === "timeout") return this.afterTimeout(failure, permit, tries, this.outage);
    if (failure.kind === "unreachable") return this.afterUnreachable(failure, permit, tries, this.outage);
    if (failure.kind === "crash" && this.options.crashRetries) return this.afterCrash(error, permit, tries);
    if (endsRun(failure)) this.limiter.close(error);
    throw error;
  }

  /**
   * The load for the next try of a call that crashed: what the target was seen to hold, else half of that at the crash.
   * A call that has crashed twice makes its last try alone, so that no error is of our making.
   */
  loadAfterCrash({ load }: Permit, { crashes }: Tries): number | undefined {
    if (this.lostCalls >= BROKEN_AFTER_LOST) return undefined;
    if (crashes > 1 && crashes === this.options.crashRetries) return 1;
    const { ceiling = load } = this.limiter.window;
    return ceiling < load && crashes === 1 ? ceiling : Math.ceil(Math.min(ceiling, load) / 2);
  }

  private afterCrash(error: FailureError, permit: Permit, tries: Tries): number {
    if (this.lostCalls < BROKEN_AFTER_LOST) this.limiter.failed(permit);
    if (++tries.crashes <= (this.options.crashRetries ?? 0)) return backoffMs(0, this.longestPauseMs);
    if (++this.lostCalls === BROKEN_AFTER_LOST) this.limiter.liftLoadLimits();
    throw error;
  }

  private afterUnreachable(failure: Failure, permit: Permit, tries: Tries, outage: Outage): number {
    this.limiter.failed(permit);
    if (++tries.unreachables < UNREACHABLE_TRIES) return backoffMs(tries.unreachables - 1, this.longestPauseMs);
    const isDead = ++outage.unreachables >= DEAD_AFTER_UNREACHABLE;
    throw this.giveUp(failure, ` (tried ${UNREACHABLE_TRIES} times)`, isDead);
  }

  private afterOverload(failure: Failure, permit: Permit, tries: Tries, outage: Outage): number {
    const { limiter } = this;
    const { retryAfterMs = 0, message } = failure;
    if (failure.quota?.callsAMinute === undefined) limiter.failed(permit);
    outage.unanswered.add(tries);
    tries.overloads++;
    tries.firstOverloadAt ??= Date.now();
    const waited = Date.now() - Math.max(tries.firstOverloadAt, limiter.lastSuccessAt);
    const isQuota = this.isMinuteQuota(failure, outage);
    // Under a quota, only a refusal after a minute of our own silence shows that waiting will not help.
    const isHopeless = limiter.quota && isQuota ? limiter.quota.isAlone(permit.logged) : limiter.isRefusingAll;
    if (tries.overloads >= OVERLOAD_TRIES && waited >= this.options.patienceMs && isHopeless) {
      const isDead = outage.unanswered.size >= DEAD_AFTER_UNANSWERED || outage.quotaWaits > 0;
      throw this.giveUp(failure, ` (still overloaded after ${inSeconds(waited)}; see gate.retry_s)`, isDead);
    }
    if (isQuota) return this.waitForQuota(failure, outage);

    if (retryAfterMs >= LONG_WAIT_MS && Date.now() >= limiter.pausedUntil)
      this.options.tell?.(`Waiting ${inSeconds(retryAfterMs)}, as asked: ${message}`);
    limiter.pause(retryAfterMs);
    // With nothing else in flight, there is no room to wait for. Only time can help, so all callers wait.
    if (limiter.inFlight === 1) limiter.pause(backoffMs(outage.loneRefusals++, this.longestPauseMs));
    return backoffMs(Math.max(0, tries.overloads - OVERLOAD_TRIES), this.longestPauseMs / 4);
  }

  private isMinuteQuota({ quota, retryAfterMs = 0 }: Failure, outage: Outage): boolean {
    if (!quota) return false;
    if (quota.callsAMinute !== undefined || this.limiter.quota?.explainsBareRefusal) return true;
    const lastedMs = Date.now() - outage.startedAt;
    const isLasting = lastedMs >= MINUTE_QUOTA_AFTER_MS && this.limiter.isRefusingAll;
    return isLasting || outage.quotaWaits > 0 || retryAfterMs >= MINUTE_QUOTA_AFTER_MS * 2;
  }

  private waitForQuota(failure: Failure, outage: Outage): number {
    const isNewWait = Date.now() >= (this.limiter.quota?.pausedUntil ?? 0);
    if (isNewWait) outage.quotaWaits++;
    const { stated, pausedUntil } = this.limiter.refusedByQuota(failure, outage.quotaWaits > 1);
    const quota = stated ? `a quota of ${plural(stated, "model call")} a minute` : "a quota by the minute";
    this.tellOnce(
      "quota",
      `Keeping to ${quota}, after a wait of ${inSeconds(pausedUntil - Date.now())}: ${failure.message}`,
    );
    return 0;
  }

  private afterTimeout(failure: Failure, permit: Permit, tries: Tries, outage: Outage): number {
    outage.unanswered.add(tries);
    tries.overtaken ||= this.limiter.wasOvertaken(permit);
    const mayBeOurLoad = this.limiter.hadCompany(permit);
    if (mayBeOurLoad) this.limiter.timedOut(permit, tries.timeouts > 0);
    const isDead = !mayBeOurLoad && outage.unanswered.size >= DEAD_AFTER_UNANSWERED;
    const mostTries = mayBeOurLoad && !tries.overtaken ? TIMEOUT_TRIES : OVERTAKEN_TRIES;
    const isWorthRetrying = !isDead && (mayBeOurLoad || this.options.retriesLoneTimeouts);
    if (!isWorthRetrying || ++tries.timeouts >= mostTries) throw this.giveUp(failure, "", isDead);
    this.tellOnce("timeout", `Trying again${mayBeOurLoad ? " with fewer calls at once" : ""}: ${failure.message}`);
    return 0;
  }

  /** Short enough for several tries before our patience ends. */
  private get longestPauseMs(): number {
    return this.options.patienceMs / 8;
  }

  private tellOnce(subject: string, message: string): void {
    if (!this.told.has(subject)) this.options.tell?.(message);
    this.told.add(subject);
  }

  private giveUp({ who, kind, message }: Failure, remark: string, targetIsDead: boolean): FailureError {
    if (!targetIsDead) return new FailureError(who, kind, message + remark);
    const error = new FailureError(who, "down", `No call is getting through. ${message}${remark}`);
    this.limiter.close(error);
    return error;
  }
}
