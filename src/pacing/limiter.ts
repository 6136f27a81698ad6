import { performance } from "node:perf_hooks";

const FIRST_LIMIT = 64;
/** A refusal comes at once and an answer takes time, so this much silence means that there is room for as many again. */
const SILENCE_MS = 40;
const HIGHEST_LIMIT = 256;
/** A call waited in the server's queue if it took this many times the usual latency, and this much more. */
const QUEUED = { times: 1.5, plusMs: 100 };
/** What is left of the limit after each call that waited so. */
const KEPT_WHEN_QUEUED = 0.95;
/** The usual latency is an average over about this many calls. */
const CALLS_AVERAGED = 10;
/** By the share of a call for which this process was idle: the limit rises only above one, and falls below the other. */
const IDLE_SHARE = { toRise: 0.25, toStay: 0.05 };
/** Enough to keep this process busy, so being busy lowers the limit no further. */
const LIMIT_WHEN_BUSY = 24;
/** After a refusal with nothing else in flight, the limit climbs quickly to at least this. */
const QUICK_RISE_AT_LEAST = 8;

/** Leave for one call to start. */
export interface Permit {
  order: number;
  startedAt: number;
  idleBefore: number;
  successesBefore: number;
  /** Whether other calls were in flight when this one started. */
  joinedOthers: boolean;
}

/** While this process is too busy to be idle, more calls at once would only take more memory. */
const idleMs = (): number => performance.nodeTiming.idleTime;

interface Waiter {
  resolve(permit: Permit): void;
  reject(error: unknown): void;
}

/**
 * How many calls may be in flight to one target. The limit rises while calls succeed, and falls on overload, on
 * timeouts, and when latency grows the way it does in a queue.
 */
export class Limiter {
  lastSuccessAt = Number.NEGATIVE_INFINITY;
  pausedUntil = 0;
  private limit: number;
  private readonly cap: number;
  /** Under this the limit rises by one for each success; from there on, by one for each full window. */
  private quickRiseBelow = Number.POSITIVE_INFINITY;
  private inFlight = 0;
  private started = 0;
  private successes = 0;
  private newestSuccess = -1;
  private silenceTimer: NodeJS.Timeout | undefined;
  private usualMs: number | undefined;
  private wakeTimer: NodeJS.Timeout | undefined;
  private readonly waiting: Waiter[] = [];
  private closedBy: unknown;

  constructor(cap?: number) {
    this.cap = cap ?? HIGHEST_LIMIT;
    this.limit = cap ?? FIRST_LIMIT;
  }

  acquire(place: "front" | "back"): Promise<Permit> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) return reject(this.closedBy);
      this.waiting[place === "front" ? "unshift" : "push"]({ resolve, reject });
      this.admit();
      if (this.waiting.length > 0) this.silenceTimer ??= setTimeout(() => this.doubleIfSilent(), SILENCE_MS);
    });
  }

  succeeded(permit: Permit): void {
    const latency = Date.now() - permit.startedAt;
    const usual = this.usualMs ?? latency;
    // Slow cases are overtaken by quick ones. Calls that wait in a server's queue finish in order.
    const queued = !this.wasOvertaken(permit) && latency > usual * QUEUED.times + QUEUED.plusMs;
    const isFull = this.inFlight >= Math.floor(this.limit);
    const idle = idleMs() - permit.idleBefore;
    const step = this.limit < this.quickRiseBelow ? 1 : 1 / this.limit;
    if (queued) this.fallTo(this.limit * KEPT_WHEN_QUEUED);
    else if (isFull && idle >= latency * IDLE_SHARE.toRise) this.limit = Math.min(this.cap, this.limit + step);
    else if (isFull && idle < latency * IDLE_SHARE.toStay && this.limit > LIMIT_WHEN_BUSY) this.limit--;
    this.usualMs = usual + (latency - usual) / CALLS_AVERAGED;
    this.newestSuccess = Math.max(this.newestSuccess, permit.order);
    this.successes++;
    this.lastSuccessAt = Date.now();
  }

  /** The calls still in flight are the ones that the target had room for. */
  overloaded(retryAfterMs: number, backoffMs: number): void {
    const others = this.inFlight - 1;
    const before = this.limit;
    this.fallTo(others);
    // With nothing in flight we learn nothing about the target's room, so the way back is quick.
    if (others === 0) this.quickRiseBelow = Math.max(before / 2, QUICK_RISE_AT_LEAST);
    const pause = Math.max(retryAfterMs, others === 0 ? backoffMs : 0);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + pause);
  }

  /** Lowers the limit, and tells whether our own load may have caused the timeout. */
  timedOut(permit: Permit, isRepeat: boolean): boolean {
    const crowded = permit.joinedOthers || this.started > permit.order + 1;
    // The calls that ended meanwhile show how many fit within one deadline, and half of that leaves room.
    if (crowded) this.fallTo((this.successes - permit.successesBefore) / 2);
    if (crowded && isRepeat) this.fallTo(this.limit / 2);
    return crowded;
  }

  wasOvertaken(permit: Permit): boolean {
    return this.newestSuccess > permit.order;
  }

  /** Frees the permit, after its outcome has been told. */
  release(): void {
    this.inFlight--;
    this.admit();
  }

  /** Fails the calls that wait, and all later ones. */
  close(reason: unknown): void {
    this.closedBy ??= reason;
    for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
  }

  private doubleIfSilent(): void {
    if (this.started > this.inFlight) return;
    this.limit = Math.min(this.cap, this.limit * 2);
    this.admit();
  }

  private fallTo(limit: number): void {
    this.limit = Math.max(1, Math.min(this.limit, limit));
    this.quickRiseBelow = 0;
  }

  private admit(): void {
    const now = Date.now();
    if (now < this.pausedUntil) {
      clearTimeout(this.wakeTimer);
      this.wakeTimer = setTimeout(() => this.admit(), this.pausedUntil - now);
      return;
    }
    while (this.inFlight < Math.floor(this.limit)) {
      const waiter = this.waiting.shift();
      if (!waiter) return;
      const joinedOthers = this.inFlight++ > 0;
      waiter.resolve({
        order: this.started++,
        startedAt: now,
        idleBefore: idleMs(),
        successesBefore: this.successes,
        joinedOthers,
      });
    }
  }
}
