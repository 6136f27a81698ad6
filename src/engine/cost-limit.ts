import type { GateConfig } from "../config/config-schema.ts";
import { FailureError } from "../model/failure.ts";
import { refuse } from "../model/problems.ts";
import { noUsage, type Spending, type Spent, tokensOf } from "../model/usage.ts";
import { dollarsIn, loadPrices, type PriceOf } from "../services/prices.ts";

/**
 * How many times the average cost is reserved for each attempt under way, since some cost much more than others. The
 * average says little while few have finished, so the factor starts high: 103 after one, 28 after two, and 4 after ten.
 */
const marginAfter = (finished: number): number => 3 + 100 / finished ** 2;

type Caps = NonNullable<GateConfig["budget"]>;
type Unit = keyof Caps;

/** One of the budget's caps, with what is known of an attempt's cost in its unit. */
interface Meter {
  unit: Unit;
  cap: number;
  /** What a resumed run had spent before this process began. */
  spentBefore: number;
  /** The most that an attempt made alone has cost, with its scoring. */
  costliest: number;
  /** The most that one call to the agent or the judge has cost, and what had been spent when the last one ended. */
  costliestCall: number;
  spentAtLastCall: number;
}

/** An attempt that does not tell its model calls counts as one. */
const callsOf = ({ model_calls = 0, untold }: Spent): number => model_calls + (untold?.calls ?? 0);

/**
 * Keeps a run within `gate.budget`. An attempt's cost is known only afterwards, so attempts start together only while
 * there is ample room for them all, and near the cap go one at a time. They start in the order that the gate asks for
 * them, which puts every case's first attempt before any repeat.
 */
export class CostLimit {
  private readonly caps: Caps;
  private readonly spending: Spending;
  private readonly stop: AbortController;
  private readonly waiting: { answer(mayStart: boolean): void; isWanted(): boolean }[] = [];
  private readonly afterCall: (() => void)[] = [];
  private meters: Meter[] = [];
  private priceOf: PriceOf = () => undefined;
  private underWay = 0;
  private finished = 0;
  private callsInFlight = 0;
  /** What had been spent when the one attempt under way began, while no other has joined it. */
  private beforeLoneAttempt: number[] | undefined;

  /** Shards have equal parts of the budget. */
  constructor(caps: Caps = {}, shards: number, spending: Spending, stop: AbortController) {
    this.caps = Object.fromEntries(Object.entries(caps).map(([unit, cap]) => [unit, cap / shards]));
    this.spending = spending;
    this.stop = stop;
  }

  /** Refuses a cap in dollars that could not be kept. */
  async start(judgeModels: string[]): Promise<void> {
    if (this.caps.usd !== undefined) {
      this.priceOf = await loadPrices();
      const unknown = judgeModels.find((model) => this.priceOf(model, noUsage()) === undefined);
      if (unknown) refuse(`gate.budget.usd needs the price of ${unknown}, which is not known. Cap tokens instead.`);
    }
    this.meters = (Object.entries(this.caps) as [Unit, number][]).map(([unit, cap]) => {
      const spent = this.spent(unit);
      return { unit, cap, spentBefore: spent, costliest: 0, costliestCall: 0, spentAtLastCall: spent };
    });
  }

  /** Makes one attempt and scores it. It returns nothing, and stops the run, if the budget has no room for that. */
  async spendOn<T>(attempt: () => Promise<T>, isWanted = () => true): Promise<T | undefined> {
    if (this.meters.length === 0) return attempt();
    const mayStart = await new Promise<boolean>((answer) => {
      this.waiting.push({ answer, isWanted });
      this.admit();
    });
    if (!mayStart) return undefined;
    try {
      return await attempt();
    } finally {
      this.noteEnd();
      this.admit();
    }
  }

  /** Checks the budget again before each call, since `spendOn` cannot foresee retries or an unusually costly case. */
  async call<T>(send: () => Promise<T>, isInCase: boolean): Promise<T> {
    const isSpent = ({ unit, cap }: Meter): boolean =>
      this.spent(unit) + (unit === "calls" ? this.callsInFlight : 0) >= cap;
    // The calls in flight are paid for, so they are let finish, and counted, before the run is stopped. A call from
    // inside a case cannot wait for that, since the case is one of them.
    while (!isInCase && this.callsInFlight > 0 && this.meters.some(isSpent))
      await new Promise<void>((wake) => this.afterCall.push(wake));
    const full = this.meters.find(isSpent);
    if (full) throw this.end(full);
    this.callsInFlight++;
    try {
      return await send();
    } finally {
      this.callsInFlight--;
      this.noteCall();
    }
  }

  private noteCall(): void {
    for (const meter of this.meters) {
      const spent = this.spent(meter.unit);
      meter.costliestCall = Math.max(meter.costliestCall, spent - meter.spentAtLastCall);
      meter.spentAtLastCall = spent;
    }
    for (const wake of this.afterCall.splice(0)) wake();
  }

  private admit(): void {
    for (let first = this.waiting[0]; first; first = this.waiting[0]) {
      const isPointless = this.stop.signal.aborted || !first.isWanted();
      const full = isPointless ? undefined : this.meters.find((meter) => !this.hasRoom(meter));
      if (full && this.underWay > 0) return;
      if (full) this.end(full);
      const mayStart = !isPointless && !full;
      if (mayStart) this.noteStart();
      this.waiting.shift()?.answer(mayStart);
    }
  }

  private hasRoom({ unit, cap, spentBefore, costliest, costliestCall }: Meter): boolean {
    const { underWay, finished } = this;
    const spent = this.spent(unit);
    const average = (spent - spentBefore) / finished;
    // Nothing is known of the cost, or the attempts so far have failed or told nothing.
    if (finished === 0 || average === 0) return spent < cap && underWay < Math.max(1, finished);
    if (underWay === 0) return spent + Math.max(average, costliest, costliestCall) <= cap;
    return spent + (underWay + 1) * Math.max(average * marginAfter(finished), costliestCall + average) <= cap;
  }

  private noteStart(): void {
    const isAlone = this.underWay === 0;
    this.beforeLoneAttempt = isAlone ? this.meters.map(({ unit }) => this.spent(unit)) : undefined;
    this.underWay++;
  }

  private noteEnd(): void {
    this.underWay--;
    this.finished++;
    for (const [at, before] of this.beforeLoneAttempt?.entries() ?? []) {
      const meter = this.meters[at] as Meter;
      meter.costliest = Math.max(meter.costliest, this.spent(meter.unit) - before);
    }
    this.beforeLoneAttempt = undefined;
  }

  private spent(unit: Unit): number {
    const { agent, base = noUsage(), judge } = this.spending;
    if (unit === "calls") return callsOf(agent) + callsOf(base) + judge.calls;
    return unit === "tokens"
      ? tokensOf(agent) + tokensOf(base) + tokensOf(judge)
      : dollarsIn(this.spending, this.priceOf);
  }

  private end({ unit, cap }: Meter): FailureError {
    const used = Number(this.spent(unit).toFixed(4));
    const message = `The budget has no room for more (${used} of ${Number(cap.toFixed(4))} ${unit}). Raise gate.budget.${unit}.`;
    const error = new FailureError("gate", "quota", message);
    this.stop.abort(error);
    return error;
  }
}
