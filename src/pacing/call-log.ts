/** A quota's minute, and a second more for the time that a call takes to arrive. */
export const WINDOW_MS = 61_000;
/** The cost of a call is taken from this many of the last that told it. */
const COSTS_KEPT = 20;
/** A case has made its last model call by about this share of its time. */
const SPENT_BY = 0.75;

export interface LoggedCall {
  startedAt: number;
  /** When it stops counting against a quota. Until it has ended, never. */
  leavesAt: number;
  tookMs?: number;
  outcome?: "answered" | "failed";
  /** The model calls that it made, if that is known. */
  modelCalls?: number;
}

/** One target's calls of the last minute. A call to an agent is a whole case, and may make several model calls. */
export class CallLog {
  /** Whether each call is one model call, as a judge's is. Then a refused call has wasted nothing. */
  readonly isDirect: boolean;
  /** The model calls that one call is thought to make, where the target does not tell. */
  guessedCost = 1;
  private calls: LoggedCall[] = [];
  private readonly toldCosts: number[] = [];
  private prunedAt = Date.now();

  constructor(isDirect: boolean) {
    this.isDirect = isDirect;
  }

  get tellsCost(): boolean {
    return this.isDirect || this.toldCosts.length > 0;
  }

  /** The model calls that the next call can be expected to make. */
  get cost(): number {
    const { toldCosts } = this;
    return toldCosts.length > 0 ? toldCosts.reduce((a, b) => a + b) / toldCosts.length : this.guessedCost;
  }

  /** The calls that count now. */
  get recent(): LoggedCall[] {
    this.prune();
    return this.calls;
  }

  /** The model calls that count now. A call that failed is taken to have got half way. */
  get used(): number {
    const { cost } = this;
    return this.recent.reduce(
      (total, { modelCalls, outcome }) => total + (modelCalls ?? (outcome === "failed" ? (cost - 1) / 2 : cost)),
      0,
    );
  }

  /** By Little's law, the calls in flight that would answer as many a minute as were answered in the last. */
  get averageInFlight(): number {
    const answered = this.recent.filter(({ outcome }) => outcome === "answered");
    return answered.reduce((total, { tookMs = 0 }) => total + tookMs, 0) / WINDOW_MS;
  }

  start(): LoggedCall {
    const call = { startedAt: Date.now(), leavesAt: this.isDirect ? Date.now() + WINDOW_MS : Number.POSITIVE_INFINITY };
    // Without a quota nothing else reads the log, so it would grow for ever.
    if (Date.now() - this.prunedAt > WINDOW_MS) this.prune();
    this.calls.push(call);
    return call;
  }

  /** With `isStrict`, the call counts for a whole minute after its end. That is for when a refusal costs more than waiting. */
  end(call: LoggedCall, outcome: "answered" | "failed", modelCalls: number | undefined, isStrict = false): void {
    call.tookMs = Date.now() - call.startedAt;
    call.leavesAt = Math.min(call.leavesAt, call.startedAt + call.tookMs * (isStrict ? 1 : SPENT_BY) + WINDOW_MS);
    call.outcome = outcome;
    call.modelCalls = modelCalls;
    if (outcome === "answered" && modelCalls) this.toldCosts.push(modelCalls);
    if (this.toldCosts.length > COSTS_KEPT) this.toldCosts.shift();
  }

  private prune(): void {
    this.prunedAt = Date.now();
    this.calls = this.calls.filter(({ leavesAt }) => leavesAt > this.prunedAt);
  }
}
