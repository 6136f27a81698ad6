// Gives the answers of calls that were made side by side in the order in which they came live. Frameworks put the work of
// parallel branches together in that order, so any other would change the transcript and the requests that follow.

/** Time for the agent to act on an answer that leads to no further call, before it is given the next. */
const GAP_MS = 20;
/** How much longer than it took live an answer waits for a call that the change may no longer make. */
const PATIENCE_MS = 1000;

/** In a recording, calls are listed in the order of their answers. */
export interface Timing {
  /** How many answers had come when it was made. */
  askedAfter: number;
  /** The time by which it lengthened the wait for the model, which is less than its own where calls overlapped. */
  waitMs: number;
}

export class AnswerOrder {
  /** The time for which answers were held back, which is not the agent's own. */
  heldMs = 0;
  isAbandoned = false;
  private readonly recorded: Timing[];
  private readonly asked = new Set<number>();
  private readonly held = new Map<number, { askedAt: number; give(): void }>();
  private lastGivenAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(recorded: Timing[]) {
    this.recorded = recorded;
  }

  /** Returns nothing if the call can be answered at once, as all can that overlapped with no other. */
  turnOf(call: Timing): Promise<void> | undefined {
    const at = this.recorded.indexOf(call);
    this.asked.add(at);
    if (this.isAbandoned || (this.held.size === 0 && this.overlapping(at).length === 0)) return undefined;
    return new Promise((give) => {
      this.held.set(at, { askedAt: performance.now(), give });
      this.giveWhatIsDue();
    });
  }

  /** The attempt has left the recording, so nothing is held back any more. */
  abandon(): void {
    this.isAbandoned = true;
    this.giveWhatIsDue();
  }

  /** The other calls that were under way at some time while this one was. */
  private overlapping(at: number): number[] {
    const askedAfter = (one: number): number => (this.recorded[one] as Timing).askedAfter;
    return [...this.recorded.keys()].filter(
      (other) => other !== at && askedAfter(other) <= at && askedAfter(at) <= other,
    );
  }

  private giveWhatIsDue(): void {
    clearTimeout(this.timer);
    for (const [at, { askedAt, give }] of [...this.held].sort(([a], [b]) => a - b)) {
      const { waitMs } = this.recorded[at] as Timing;
      const now = performance.now();
      const waitedMs = now - Math.max(askedAt, this.lastGivenAt);
      const isNext = this.overlapping(at).every((other) => this.asked.has(other));
      const leftMs = isNext ? this.lastGivenAt + GAP_MS - now : waitMs + PATIENCE_MS - waitedMs;
      if (leftMs > 0 && !this.isAbandoned) {
        this.timer = setTimeout(() => this.giveWhatIsDue(), leftMs).unref();
        return;
      }
      this.isAbandoned ||= !isNext;
      this.heldMs += Math.min(waitedMs, waitMs + GAP_MS);
      this.lastGivenAt = now;
      this.held.delete(at);
      give();
    }
  }
}
