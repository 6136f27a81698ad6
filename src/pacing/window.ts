const FIRST_SIZE = 64;
const LARGEST_SIZE = 256;
/** CUBIC's C, in calls and rounds. After a fall the window is 1 larger in 2.5 rounds, 4 in 4, and 64 in 10. */
const CUBIC_GROWTH = 1 / 16;
/** Shares of its time that this process is busy. The window grows only under `toGrow`, and shrinks over `toShrink`. */
const BUSY_SHARE = { toGrow: 0.75, toShrink: 0.95 };
/** Enough to keep this process busy. More calls at once would only take more memory. */
const SIZE_WHEN_BUSY = 24;
/** Two falls to within this factor of each other show a ceiling that is worth remembering. */
const SAME_CEILING = 1.25;

/**
 * How many calls may be in flight to one target. This is TCP's congestion window, as in CUBIC (RFC 9438): slow start
 * until the first congestion, then growth that stays near the last ceiling for a while and speeds up beyond it. As in
 * TCP Westwood, congestion brings it down to what the target was seen to hold, and not by a fixed share.
 */
export class CongestionWindow {
  size: number;
  /** What the target held at the last congestion. */
  ceiling: number | undefined;
  private earlierCeiling: number | undefined;
  private readonly cap: number;
  private slowStartBelow = Number.POSITIVE_INFINITY;
  private roundsSinceFall = 0;

  /** `cap` is the user's own limit. */
  constructor(cap: number | undefined) {
    this.cap = cap ?? LARGEST_SIZE;
    this.size = cap ?? FIRST_SIZE;
  }

  /** The ceiling, if it has been met twice and not outgrown since. */
  get provenCeiling(): number | undefined {
    const { ceiling = 0, earlierCeiling = 0 } = this;
    const isRepeated = Math.max(ceiling, earlierCeiling) <= Math.min(ceiling, earlierCeiling) * SAME_CEILING;
    return ceiling > 1 && isRepeated && this.size < ceiling * 2 ? ceiling : undefined;
  }

  /** A refusal comes at once and an answer takes time, so silence after the first calls stands for a round of successes. */
  doubleAfterSilence(): void {
    if (this.ceiling === undefined) this.size = Math.min(this.cap, this.size * 2);
  }

  /** For a call that succeeded while the window was full. */
  grow(busyShare: number): void {
    if (busyShare > BUSY_SHARE.toShrink && this.size > SIZE_WHEN_BUSY) this.size--;
    if (busyShare > BUSY_SHARE.toGrow && this.size >= SIZE_WHEN_BUSY) return;
    this.roundsSinceFall += 1 / this.size;
    const cubic = (this.ceiling ?? 0) + CUBIC_GROWTH * this.roundsSinceFall ** 3;
    const wanted = this.size < this.slowStartBelow ? Number.POSITIVE_INFINITY : Math.max(this.size, cubic);
    this.size = Math.min(this.cap, this.size + 1, wanted);
  }

  /** `isNew` is false for the later failures of one congestion. */
  fallTo(held: number, isNew = true): void {
    if (isNew) this.earlierCeiling = this.ceiling;
    this.size = this.ceiling = Math.max(1, Math.min(Math.floor(this.size), Math.floor(held)));
    this.slowStartBelow = 0;
    this.roundsSinceFall = 0;
  }

  /** A target that held nothing has shown no ceiling, so the way back is quick, as after a timeout in TCP. */
  restart(): void {
    this.slowStartBelow = FIRST_SIZE / 8;
  }

  undoFalls(): void {
    this.size = Math.max(this.size, Math.min(this.cap, FIRST_SIZE));
    this.ceiling = this.earlierCeiling = undefined;
    this.slowStartBelow = Number.POSITIVE_INFINITY;
  }
}
