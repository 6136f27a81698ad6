import { performance } from "node:perf_hooks";

const FIRST_LIMIT = 64;
/** A refusal comes at once and an answer takes time, so this much silence means that there is room for as many again. */
const SILENCE_MS = 40;
const HIGHEST_LIMIT = 256;

export interface Slot {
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
  resolve(slot: Slot): void;
  reject(error: Error): void;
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
  private closedBy: Error | undefined;

  constructor(cap?: number) {
    this.cap = cap ?? HIGHEST_LIMIT;
    this.limit = cap ?? FIRST_LIMIT;
  }

  acquire(place: "front" | "back"): Promise<Slot> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) return reject(this.closedBy);
      this.waiting[place === "front" ? "unshift" : "push"]({ resolve, reject });
      this.admit();
      if (this.waiting.length > 0) this.silenceTimer ??= setTimeout(() => this.doubleIfSilent(), SILENCE_MS);
    });
  }

  succeeded(slot: Slot): void {
    const latency = Date.now() - slot.startedAt;
    const usual = this.usualMs ?? latency;
    // Slow cases are overtaken by quick ones. Calls that wait in a server's queue finish in order.
    const queued = !this.wasOvertaken(slot) && latency > usual * 1.5 + 100;
    if (queued) this.fallTo(this.limit * 0.95);
    else if (this.inFlight >= Math.floor(this.limit) && idleMs() - slot.idleBefore >= latency / 4) {
      this.limit = Math.min(this.cap, this.limit + (this.limit < this.quickRiseBelow ? 1 : 1 / this.limit));
    }
    this.usualMs = usual + (latency - usual) / 10;
    this.newestSuccess = Math.max(this.newestSuccess, slot.order);
    this.successes++;
    this.lastSuccessAt = Date.now();
  }

  /** The calls still in flight are the ones that the target had room for. */
  overloaded(retryAfterMs: number | undefined, backoffMs: number): void {
    const others = this.inFlight - 1;
    const before = this.limit;
    this.fallTo(others);
    // With nothing in flight we learn nothing about the target's room, so the way back is quick.
    if (others === 0) this.quickRiseBelow = Math.max(before / 2, 8);
    const pause = Math.max(retryAfterMs ?? 0, others === 0 ? backoffMs : 0);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + pause);
  }

  /** Lowers the limit, and tells whether our own load may have caused the timeout. */
  timedOut(slot: Slot, isRepeat: boolean): boolean {
    const crowded = slot.joinedOthers || this.started > slot.order + 1;
    if (crowded) this.fallTo((this.successes - slot.successesBefore) / 2);
    if (crowded && isRepeat) this.fallTo(this.limit / 2);
    return crowded;
  }

  wasOvertaken(slot: Slot): boolean {
    return this.newestSuccess > slot.order;
  }

  /** Frees the slot, after its outcome has been told. */
  release(): void {
    this.inFlight--;
    this.admit();
  }

  /** Fails the calls that wait, and all later ones. */
  close(reason: Error): void {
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
