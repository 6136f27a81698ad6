import { binomialTail } from "../gate/statistics.ts";

/** A failure is judged together with the calls that started just before it, this many in all. */
const RECENT = 16;
/** The background rate is taken from this many calls before those. */
const EARLIER = 112;
/** Until more is known, the background rate is that of one failure in five calls. */
const PRIOR = { failures: 1, calls: 5 };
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
  /** Whether the call was made at a load that an alarm had shown to be safe, as a control is in an experiment. */
  private readonly isControl = new Uint8Array(REMEMBERED);
  private started = 0;
  /** The first call that started after the last alarm. */
  private firstSinceAlarm = 0;

  /** Returns the call's number. */
  start(isControl: boolean): number {
    this.outcomes[this.started % REMEMBERED] = FINE;
    this.isControl[this.started % REMEMBERED] = Number(isControl);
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
    if (binomialTail(failures, calls, this.backgroundBefore(first)) > FALSE_ALARM_CHANCE) return "random";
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
    return Math.min(HIGHEST_BACKGROUND, (failures + PRIOR.failures) / (calls + PRIOR.calls));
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
      if (this.outcomes[at] === FAILED && !this.isControl[at]) this.outcomes[at] = EXPLAINED;
    }
  }
}
