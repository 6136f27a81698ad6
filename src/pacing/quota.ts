import { type LoggedCall, WINDOW_MS } from "./call-log.ts";
import type { Limiter } from "./limiter.ts";

/** How a quota lets a call start: within its size, or beyond it to see whether the size is too small. */
export type Admission = "within" | "probe";

/** A service may round its delay, so only one that is shorter by this much contradicts the log. */
const EARLY_MS = 5000;

/** One refusal is a rough measure, so it moves an estimate only this share of the way. */
const NEW_WEIGHT = 0.5;
/** Costs are averages, so their sums have floating-point errors. */
const ROUNDING = 1e-9;

const isAnswered = ({ outcome }: LoggedCall): boolean => outcome === "answered";
const hasNotFailed = ({ outcome }: LoggedCall): boolean => outcome !== "failed";

/**
 * A limit on model calls a minute, which several targets may share. It is a sliding-window log: a call starts when its
 * cost fits beside those of the last minute.
 *
 * The size, or the cost of a case, may be a guess. A refusal shows that the window is full, and corrects a guess that was
 * too bold. A probe is a call that starts although it does not fit, and corrects one that was too timid.
 */
export class Quota {
  /** The service's own figure. */
  stated: number | undefined;
  size = Number.POSITIVE_INFINITY;
  isFreeTier = false;
  /** Until a refusal in this run confirms it, a quota is only remembered, and may have been raised since. */
  refusedAt: number | undefined;
  pausedUntil = 0;
  /** The targets that draw on it. Those that finish cases come before an agent, which starts them. */
  private readonly members: Limiter[] = [];
  /** Probes go one at a time at first, and each that is answered allows one more. */
  private readonly probes = { allowed: 1, inFlight: 0 };
  /** The service named a shorter wait than the log foresees, as one does that counts by the minutes of the clock. */
  private reopensEarly = false;
  private timer: NodeJS.Timeout | undefined;

  get used(): number {
    return this.members.reduce((total, { log }) => total + log.used, 0);
  }

  /** Whether a refusal that names no quota is this one's. A quota that has stated its size would name itself. */
  get explainsBareRefusal(): boolean {
    const isNearlyFull = !Number.isFinite(this.size) || this.used >= this.size / 2;
    return this.stated === undefined && this.refusedAt !== undefined && isNearlyFull;
  }

  /** Whether so much has got through with no refusal that the quota cannot be what it was. */
  get isRefuted(): boolean {
    return this.refusedAt === undefined && this.probes.allowed > 2;
  }

  /** Whether no other call counts against the quota. */
  isAlone(call: LoggedCall): boolean {
    return this.members.every(({ log }) => log.recent.every((other) => other === call));
  }

  join(member: Limiter): void {
    if (this.members.includes(member)) return;
    if (member.startsCases) this.members.push(member);
    else this.members.unshift(member);
  }

  /** Returns nothing if the call must wait. The members are then woken once that may have changed. */
  admissionFor(member: Limiter, isInCase = false): Admission | undefined {
    if (this.isRefuted) return "within";
    const mustGiveWay = member.startsCases && this.members.some((other) => !other.startsCases && other.hasWaiters);
    const admission = mustGiveWay || Date.now() < this.pausedUntil ? undefined : this.roomFor(member, isInCase);
    if (admission === "probe") this.probes.inFlight++;
    if (!admission) this.wakeLater();
    return admission;
  }

  ended(admission: Admission | undefined, wasAnswered: boolean): void {
    if (admission === "probe") this.probes.inFlight--;
    if (admission === "probe" && wasAnswered) this.probes.allowed++;
    this.admitAll();
  }

  /** `isRepeat` means that the member has had no answer since its last wait. */
  refuse(member: Limiter, retryAfterMs: number | undefined, isRepeat: boolean): void {
    const now = Date.now();
    this.refusedAt = now;
    this.probes.allowed = 1;
    const hasAnyAnswer = this.members.some(({ log }) => log.recent.some(isAnswered));
    if (hasAnyAnswer) this.inferCost();
    // With nothing answered, the window may be full of someone else's calls, which says nothing about its size.
    const held = hasAnyAnswer ? Math.max(1, this.used) : this.size;
    this.size = this.stated ?? (Number.isFinite(this.size) ? this.size + (held - this.size) * NEW_WEIGHT : held);
    this.reopensEarly = retryAfterMs !== undefined && now + retryAfterMs < this.oldestStart() + WINDOW_MS - EARLY_MS;
    const trustsDelay = retryAfterMs !== undefined && (member.log.isDirect || (this.reopensEarly && !isRepeat));
    const hasRoomAt = trustsDelay ? 0 : this.whenOneCallFits(member, isRepeat);
    this.pausedUntil = Math.max(this.pausedUntil, now + (retryAfterMs ?? 0), hasRoomAt);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private roomFor(member: Limiter, isInCase: boolean): Admission | undefined {
    const used = isInCase ? member.log.used : this.used;
    if (used === 0 || used + member.log.cost <= this.size + ROUNDING) return "within";
    return this.mayProbe(member) && this.probes.inFlight < this.probes.allowed ? "probe" : undefined;
  }

  private nextLeavesAt(): number {
    const counted = this.members.flatMap(({ log }) => log.recent.filter(({ modelCalls }) => modelCalls !== 0));
    return counted.reduce((soonest, { leavesAt }) => Math.min(soonest, leavesAt), Date.now() + WINDOW_MS);
  }

  /** A probe that is refused can waste a part of a case, which a free tier's day can hardly spare. */
  private mayProbe({ log }: Limiter): boolean {
    if (this.refusedAt === undefined) {
      const isIdle = this.members.every((member) => member.log.recent.every(({ outcome }) => outcome));
      return !this.isFreeTier || log.cost <= 1 || isIdle;
    }
    const isExact = !this.reopensEarly && this.size === this.stated && this.members.every(({ log }) => log.tellsCost);
    return !isExact && !this.isFreeTier;
  }

  private oldestStart(): number {
    return Math.min(Date.now(), ...this.members.flatMap(({ log }) => log.recent[0]?.startedAt ?? []));
  }

  /** The window is full, so what is left of a stated size is what the calls of unknown cost have made. */
  private inferCost(): void {
    const { log } =
      this.members.findLast((member) => !member.log.tellsCost && member.log.recent.some(isAnswered)) ?? {};
    if (!log || this.stated === undefined) return;
    const answered = log.recent.filter(isAnswered).length;
    // As in `CallLog.used`, each of the other calls is taken to have got half way.
    const halves = (log.recent.length - answered) / 2;
    const left = this.stated - (this.used - log.used);
    const cost = Math.max(1, (left + halves) / (answered + halves));
    const blended = log.guessedCost === 1 ? cost : log.guessedCost + (cost - log.guessedCost) * NEW_WEIGHT;
    log.guessedCost = this.isFreeTier ? Math.ceil(blended - ROUNDING) : blended;
  }

  /**
   * A case that starts when only one model call fits would be refused half way, and waste that call. So wait until the
   * member's oldest answered call has left the window. If it has none, or that wait did not help, wait a whole minute,
   * since some services count refusals too.
   */
  private whenOneCallFits({ log }: Limiter, isRepeat: boolean): number {
    const whole = isRepeat ? undefined : log.recent.find(log.isDirect ? hasNotFailed : isAnswered);
    return whole?.leavesAt ?? Date.now() + WINDOW_MS;
  }

  private admitAll(): void {
    for (const member of this.members) member.admit();
  }

  private wakeLater(): void {
    const now = Date.now();
    const at = now < this.pausedUntil ? this.pausedUntil : this.nextLeavesAt();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.admitAll(), at - now);
  }
}
