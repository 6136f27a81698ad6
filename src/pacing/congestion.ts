import { binomialTail } from "../gate/statistics.ts";

/** A failure is judged together with the calls that started just before it, this many in all. */
const RECENT = 16;
/** The background rate is taken from this many calls before those. */
const EARLIER = 112;
/** Until more is known, the background rate is that of so many failures in so many calls. */
const PRIOR = { failures: 2, calls: 12 };
/** Under this background rate, one failure above a known ceiling is enough. A false alarm there costs little. */
const QUIET_BACKGROUND = 0.1;
const FALSE_ALARM_CHANCE = 0.001;
/** At any higher rate, not even a run of nothing but failures would raise the alarm. */
const HIGHEST_BACKGROUND = 0.64;
const REMEMBERED = 4096;

const FINE = 0;
const FAILED = 1;
/** A failure that has been put down to our load, so that it says nothing about the background. */
const EXPLAINED = 2;

/**
 * Tells failures that our load causes from those that come at any load. A full target turns away every call until it
 * has room, so its failures come in runs, where random ones are spread out. A binomial test tells the two apart.
 */
export class CongestionTest {
  /** By the order in which calls started. One that is in flight counts as fine, since refusals come quickly. */
  private readonly outcomes = new Uint8Array(REMEMBERED);
  /** The calls under a ceiling are the control group: their failures always count towards the background. */
  private readonly isAboveCeiling: (boolean | undefined)[] = [];
  private started = 0;
  /** The first call that started after the last alarm. */
  private firstSinceAlarm = 0;

  /** Returns the call's number. `isAboveCeiling` is undefined until an alarm has shown one. */
  start(isAboveCeiling: boolean | undefined): number {
    this.outcomes[this.started % REMEMBERED] = FINE;
    this.isAboveCeiling[this.started % REMEMBERED] = isAboveCeiling;
    return this.started++;
  }

  /** `again` means that the call started before an alarm that has been raised already. */
  fail(order: number): "random" | "alarm" | "again" {
    this.outcomes[order % REMEMBERED] = FAILED;
    if (order < this.firstSinceAlarm) {
      this.explain(order, order);
      return "again";
    }
    const first = Math.max(order - RECENT + 1, this.firstSinceAlarm);
    const { failures, calls } = this.count(first, order);
    const background = this.backgroundBefore(first);
    const isFailedProbe = this.isAboveCeiling[order % REMEMBERED] && background < QUIET_BACKGROUND;
    if (!isFailedProbe && binomialTail(failures, calls, background) > FALSE_ALARM_CHANCE) return "random";
    this.explain(first, this.started - 1);
    this.firstSinceAlarm = this.started;
    return "alarm";
  }

  /** Whether more calls have failed since that one started than chance would put in a row. */
  isLongRunAfter(order: number): boolean {
    const { failures, calls } = this.count(Math.max(order + 1, this.started - EARLIER), this.started - 1);
    const explained = Math.min(EARLIER, this.started - order - 1) - calls;
    return this.backgroundBefore(order + 1) ** (failures + explained) <= FALSE_ALARM_CHANCE;
  }

  private backgroundBefore(order: number): number {
    const { failures, calls } = this.count(Math.max(0, order - EARLIER), order - 1);
    const seen = failures + PRIOR.failures;
    // One standard deviation is added, or a lucky stretch would make ordinary failures look like a run.
    return Math.min(HIGHEST_BACKGROUND, (seen + Math.sqrt(seen)) / (calls + PRIOR.calls));
  }

  private count(first: number, last: number): { failures: number; calls: number } {
    const counts = { failures: 0, calls: 0 };
    for (let order = first; order <= last; order++) {
      const outcome = this.outcomes[order % REMEMBERED];
      if (outcome === FAILED) counts.failures++;
      if (outcome !== EXPLAINED) counts.calls++;
    }
    return counts;
  }

  private explain(first: number, last: number): void {
    for (let order = first; order <= last; order++) {
      const at = order % REMEMBERED;
      if (this.outcomes[at] === FAILED && this.isAboveCeiling[at] !== false) this.outcomes[at] = EXPLAINED;
    }
  }
}
