import type { Failure } from "../model/failure.ts";
import type { LearnedLimit } from "../model/limits.ts";
import { afterIdleFor, watchBusyShare } from "./busy.ts";
import { CallLog, type LoggedCall } from "./call-log.ts";
import { CongestionTest } from "./congestion.ts";
import type { Limits } from "./limits.ts";
import type { Admission, Quota } from "./quota.ts";
import { CongestionWindow } from "./window.ts";

/**
 * If none of the first calls is refused within this time, the window doubles. Only idle time counts, since a busy
 * process may not have sent them yet.
 */
const SILENCE_MS = 25;
/** Under a quota, the window falls to this many times the average number of calls in flight, since some calls are slow. */
const QUOTA_HEADROOM = 2;
/** Until that average is known, a call is taken to last 2 s, so each call in flight uses this many calls a minute. */
const CALLS_A_MINUTE_EACH = 30;

/** A call that wants to start. */
export interface Request {
  /** The lowest goes first. A call keeps its ticket when it is tried again, so that what was begun is finished first. */
  ticket: number;
  /** It starts only among so few calls, itself included, and no more start while it lasts. */
  maxLoad?: number;
  /** A running case waits for this call, as it does for the simulated user. So the call must not wait for that case's quota. */
  isInCase?: boolean;
}

/** Permission for one call to start. */
export interface Permit extends Request {
  /** Its number among the target's calls, in the order that they started. */
  order: number;
  /** The calls in flight, itself included, when it started or when it ended, whichever is more. */
  load: number;
  successesBefore: number;
  logged: LoggedCall;
  admission?: Admission;
}

interface Waiter extends Request {
  resolve(permit: Permit): void;
  reject(error: unknown): void;
}

export interface LimiterOptions {
  /** Under this name its limits are remembered. */
  name: string;
  kind: "agent" | "judge" | "metric";
  limits: Limits;
  concurrency?: number;
  /** A further limit on the calls in flight, which may change at any time. */
  room?: () => number;
}

/** Decides when a call to one target may start: when it fits the congestion window and the quota, and no pause is on. */
export class Limiter {
  readonly log: CallLog;
  readonly startsCases: boolean;
  readonly window: CongestionWindow;
  private readonly congestion = new CongestionTest();
  quota: Quota | undefined;
  inFlight = 0;
  successes = 0;
  lastSuccessAt = Number.NEGATIVE_INFINITY;
  pausedUntil = 0;
  private readonly options: LimiterOptions;
  private readonly waiting: Waiter[] = [];
  /** The permits in flight that have a `maxLoad`. */
  private readonly withMaxLoad = new Set<Permit>();
  private readonly busyShare = watchBusyShare();
  private quotaName = "";
  private newest = { started: -1, answered: -1 };
  private isWatchingForSilence = false;
  private wakeTimer: NodeJS.Timeout | undefined;
  private closedBy: unknown;

  constructor(options: LimiterOptions) {
    this.options = options;
    this.log = new CallLog(options.kind === "judge");
    this.startsCases = options.kind === "agent";
    this.window = new CongestionWindow(options.concurrency);
    options.limits.add(options.name, this);
  }

  get hasWaiters(): boolean {
    return this.waiting.length > 0;
  }

  /** Whether the failures since the last call that was answered are more than bad luck. */
  get isRefusingAll(): boolean {
    return this.congestion.isLongRunAfter(this.newest.answered);
  }

  acquire({ ticket, maxLoad, isInCase }: Request): Promise<Permit> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) return reject(this.closedBy);
      const place = this.waiting.findLastIndex((waiter) => waiter.ticket <= ticket) + 1;
      this.waiting.splice(place, 0, { ticket, maxLoad, isInCase, resolve, reject });
      this.admit();
      if (!this.hasWaiters || this.isWatchingForSilence) return;
      this.isWatchingForSilence = true;
      afterIdleFor(SILENCE_MS, () => this.doubleIfSilent());
    });
  }

  /** Notes how the call ended. After a failure, the retry policy calls the method for its kind before `release`. */
  ended(permit: Permit, isAnswered: boolean, modelCalls: number | undefined): void {
    permit.load = Math.max(permit.load, this.inFlight);
    this.log.end(permit.logged, isAnswered ? "answered" : "failed", modelCalls, this.quota?.isFreeTier);
    if (!isAnswered) return;
    if (this.inFlight >= Math.floor(this.window.size)) this.window.grow(this.busyShare());
    this.newest.answered = Math.max(this.newest.answered, permit.order);
    this.successes++;
    this.lastSuccessAt = Date.now();
  }

  /** For a failure that our load may have caused. If it did, the calls still in flight are what the target can hold. */
  failed(permit: Permit): void {
    const cause = this.congestion.fail(permit.order);
    if (cause === "random") return;
    this.window.fallTo(this.inFlight - 1, cause === "alarm");
    if (this.inFlight === 1) this.window.restart();
  }

  /** A quota is about calls a minute, not calls at once. But the fewer cases it cuts short together, the less is wasted. */
  refusedByQuota({ quota: told, retryAfterMs, isFreeTier }: Failure, isRepeat: boolean): Quota {
    const quota = this.join(told?.name ?? this.quotaName);
    quota.stated = told?.callsAMinute ?? quota.stated;
    quota.isFreeTier = isFreeTier ?? quota.isFreeTier;
    quota.refuse(this, retryAfterMs, isRepeat);
    const worthTrying = Math.max(
      Math.ceil(this.log.averageInFlight * QUOTA_HEADROOM),
      (quota.stated ?? 0) / CALLS_A_MINUTE_EACH,
    );
    if (isRepeat) this.window.fallTo(1, false);
    else if (!this.log.isDirect || !quota.stated) this.window.fallTo(worthTrying, false);
    return quota;
  }

  /** The calls that succeeded while this one waited show how many fit within one deadline. The window falls to half of that. */
  timedOut(permit: Permit, isRepeat: boolean): void {
    const held = (this.successes - permit.successesBefore) / 2;
    this.window.fallTo(isRepeat ? Math.min(held, this.window.size / 2) : held, false);
  }

  /** Whether any other call was in flight at some time during this one. */
  hadCompany(permit: Permit): boolean {
    return permit.load > 1 || this.newest.started > permit.order;
  }

  /** Whether a call that started after this one has been answered. */
  wasOvertaken(permit: Permit): boolean {
    return this.newest.answered > permit.order;
  }

  /** Lifts the limits that failures have led to, once those turn out to have nothing to do with load. */
  liftLoadLimits(): void {
    this.window.undoFalls();
    this.withMaxLoad.clear();
    for (const waiter of this.waiting) waiter.maxLoad = undefined;
  }

  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
  }

  release(permit: Permit): void {
    this.inFlight--;
    this.withMaxLoad.delete(permit);
    if (this.quota) this.quota.ended(permit.admission, permit.logged.outcome === "answered");
    else this.admit();
  }

  /** Fails the calls that wait, and all later ones. */
  close(reason: unknown): void {
    this.closedBy ??= reason;
    clearTimeout(this.wakeTimer);
    for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
  }

  /** Starts the calls that may now start. */
  admit(): void {
    const pauseMs = this.pausedUntil - Date.now();
    if (pauseMs > 0) {
      clearTimeout(this.wakeTimer);
      this.wakeTimer = setTimeout(() => this.admit(), pauseMs);
      return;
    }
    while (this.inFlight < this.mostInFlight()) {
      const next = this.waiting.findIndex(({ maxLoad }) => maxLoad === undefined || this.inFlight < maxLoad);
      if (next < 0) return;
      const admission = this.quota?.admissionFor(this, this.waiting[next]?.isInCase);
      if (this.quota && !admission) return;
      this.start(this.waiting.splice(next, 1)[0] as Waiter, admission);
    }
  }

  /** What to remember of the target for the next run, if anything. */
  lesson(): Omit<LearnedLimit, "learned_at"> | undefined {
    const { quota, quotaName: name, log, window } = this;
    const size = quota?.stated ?? quota?.size ?? Number.POSITIVE_INFINITY;
    if (quota && !quota.isRefuted && Number.isFinite(size))
      return { quota: { name, size, stated: quota.stated, is_free_tier: quota.isFreeTier, cost: log.cost } };
    return window.provenCeiling && !quota ? { ceiling: window.provenCeiling } : undefined;
  }

  recall({ ceiling, quota }: LearnedLimit): void {
    if (ceiling) this.window.fallTo(ceiling);
    if (!quota) return;
    this.join(quota.name);
    this.log.guessedCost = quota.cost;
  }

  private join(name: string): Quota {
    this.quotaName = name;
    this.quota = this.options.limits.quota(name);
    this.quota.join(this);
    return this.quota;
  }

  private mostInFlight(): number {
    let most = Math.min(Math.floor(this.window.size), this.options.room?.() ?? Number.POSITIVE_INFINITY);
    for (const { maxLoad = most } of this.withMaxLoad) most = Math.min(most, maxLoad);
    return most;
  }

  private start({ resolve, ticket, maxLoad }: Waiter, admission: Admission | undefined): void {
    const load = ++this.inFlight;
    this.newest.started = this.congestion.start(
      this.window.ceiling === undefined ? undefined : load > this.window.ceiling,
    );
    const permit: Permit = {
      ticket,
      maxLoad,
      order: this.newest.started,
      load,
      successesBefore: this.successes,
      logged: this.log.start(),
      admission,
    };
    if (maxLoad !== undefined) this.withMaxLoad.add(permit);
    resolve(permit);
  }

  private doubleIfSilent(): void {
    const hasAnyCallEnded = this.newest.started >= this.inFlight;
    if (hasAnyCallEnded) return;
    this.window.doubleAfterSilence();
    this.admit();
  }
}
