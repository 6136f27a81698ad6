// How many trials make the means. The answer never depends on which cases scored low, since repeating only those
// would give bad luck a second chance and good luck none.

import type { Side, Slot } from "../model/attempt.ts";
import { barsByTag, comparesWithBase, isBaseRule, isGated, rangeOf } from "../model/bars.ts";
import { type CaseTally, type SideTally, SKIPPED, type Tally, type Values } from "../model/tally.ts";
import { countedRowsOf } from "../model/trials.ts";
import type { Check } from "./checks.ts";
import { CASES_TO_TRUST_HISTORY, checkMetric } from "./metric-verdict.ts";
import { needsNoRepeat } from "./replays.ts";
import { mean, variance } from "./statistics.ts";
import { isBlamed, type SortedTally } from "./suspects.ts";

/** A case is steady when its history has at least `scores` scores, and at most this share of the largest variance of any case. */
const STEADY = { shareOfVariance: 1 / 16, scores: 5 };
/** A steady case is played once in this many rounds. */
const ROUNDS_FOR_STEADY = 4;
/** With more of the steady cases than this straying in their first trial, the history no longer says which are steady. */
const STRAYS = { share: 0.05, atLeast: 3 };
/** With more slots unfinished than either of these, what they could do to the verdict is not worth working out. */
const FEW_UNFINISHED = { shareOfCases: 0.5, slots: 256 };
/** Once this many scores are known, the mean of those still to come is taken to be within a few standard errors of theirs. */
const SCORES_TO_FORESEE = 30;
const STANDARD_ERRORS_FORESEEN = 1.5;
/** One or two low replies are too few to fail a run on, where more can be had. */
const REPLIES_TO_FAIL = 3;

export interface TrialPlan {
  /** The fewest and the most rounds. */
  trials: { min: number; max: number };
  /** The most attempts of a suspect on each side. */
  suspectTrials: number;
  /** How many of them to ask for at a time. */
  suspectTrialsAtOnce: number;
  /** No run passes on fewer scored replies. */
  fewestReplies: number;
  /** Each case is to end with this many scores in its history. */
  fewestInHistory: number;
  /** The most slots to name in one answer. */
  slots: number;
}

/**
 * The cases that the history shows to vary little on every gated metric, so that repeating them tells little.
 * Sparing them saves a fifth of a close call's attempts.
 */
function steadyCases({ change, history }: Tally): Set<number> {
  const gated = [...change.metrics.keys()].filter((at) => change.metrics[at] && isGated(change.metrics[at]));
  // These two bars look at each case's own score, and need all cases repeated alike.
  const needsEven = change.metrics.some(
    (metric) => comparesWithBase(metric) || barsByTag(metric.bars).some(([, some]) => some.min_pass_rate !== undefined),
  );
  if (!history || needsEven || change.cases.length < CASES_TO_TRUST_HISTORY) return new Set();
  let steady = [...change.cases.keys()];
  let strays = 0;
  for (const at of gated) {
    const pasts = history.scores[at] ?? [];
    const spreads = change.cases.map((_, index) =>
      (pasts[index]?.length ?? 0) >= STEADY.scores ? variance(pasts[index] ?? []) : undefined,
    );
    const limit = spreads.reduce<number>((most, spread = 0) => Math.max(most, spread), 0) * STEADY.shareOfVariance;
    steady = steady.filter((index) => limit > 0 && (spreads[index] ?? Number.POSITIVE_INFINITY) <= limit);
    // A score strays when it is over four of the largest steady standard deviations from the case's last one.
    const isStray = (index: number): boolean =>
      ((change.cases[index]?.trials[0]?.[at] ?? Number.NaN) - (pasts[index]?.at(-1) ?? 0)) ** 2 > limit * 16;
    strays = Math.max(strays, steady.filter(isStray).length);
  }
  return new Set(strays > Math.max(STRAYS.atLeast, steady.length * STRAYS.share) ? [] : steady);
}

/** A copy whose `content`, which is worked out only when it is read, stays unread. */
const withFields = (tally: CaseTally, fields: Partial<CaseTally>): CaseTally =>
  Object.assign(Object.create(tally), fields);

/** The tally at each number of rounds. */
export class Rounds {
  private readonly tally: SortedTally;
  private readonly trialPlan: TrialPlan;
  private readonly steady: Set<number>;
  /** Too many cases look broken. Until they are cleared, no attempts are spent on whether the mean has dropped too. */
  private readonly looksLost: boolean;

  constructor(tally: SortedTally, trialPlan: TrialPlan) {
    this.looksLost =
      (tally.standings?.filter(isBlamed).length ?? 0) > (tally.change.max_broken ?? Number.POSITIVE_INFINITY);
    this.tally = tally;
    this.trialPlan = trialPlan;
    this.steady = steadyCases(tally);
  }

  /** How many trials of a case count after so many rounds. */
  trialsOf(index: number, rounds: number): number {
    const { change } = this.tally;
    if (needsNoRepeat(change, change.cases[index] as CaseTally)) return 1;
    return this.steady.has(index) ? Math.max(this.trialPlan.trials.min, Math.ceil(rounds / ROUNDS_FOR_STEADY)) : rounds;
  }

  /** The rounds that count so far, whether the base's count too, and the slots that the means still need. */
  progress(): { rounds: number; withBase: boolean; slots: Slot[] } {
    const { min, max } = this.trialPlan.trials;
    let done = { rounds: 0, withBase: false };
    for (let rounds = min; ; ) {
      const owed = this.owed("change", rounds);
      if (owed.length > 0) {
        const ofBase = this.needsBaseFromTheStart() ? this.owed("base", rounds) : [];
        return { ...done, slots: [...this.withLaterRounds(rounds, owed), ...ofBase] };
      }
      const { needsBase, more } = this.review(this.after(rounds), rounds);
      const owedByBase = needsBase || this.needsBaseFromTheStart() ? this.owed("base", rounds) : [];
      if (owedByBase.length > 0)
        return { ...(done.rounds > 0 && done.withBase ? done : { rounds, withBase: false }), slots: owedByBase };
      done = { rounds, withBase: needsBase || this.needsBaseFromTheStart() };
      if (rounds >= max || more === 0) return { ...done, slots: [] };
      rounds = Math.min(max, rounds + more);
    }
  }

  /**
   * A slow case holds up a further round only while its score could make that round needless. With long-tailed latency
   * this halves the time of a close call, for about 1% more attempts.
   */
  private withLaterRounds(rounds: number, owed: Slot[]): Slot[] {
    const goesOn = rounds < this.trialPlan.trials.max && this.willWantMore(rounds, owed.length);
    return goesOn ? this.withLaterRounds(rounds + 1, this.owed("change", rounds + 1)) : owed;
  }

  /** With no history to go by, `max_drop` is sure to need the base, so it need not wait for the change. */
  private needsBaseFromTheStart(): boolean {
    const { change, history, base } = this.tally;
    const lacksHistory = (at: number): boolean =>
      !history?.scores[at]?.length || (history.isStale && base?.state === "ready");
    return change.metrics.some((metric, at) => comparesWithBase(metric) && lacksHistory(at));
  }

  /** The unfinished slots of the first `rounds` rounds, the earliest first. */
  private owed(side: Side, rounds: number): Slot[] {
    const { change, base } = this.tally;
    const canPlay = side === "change" || base?.state === "ready" || base?.state === "replay";
    const cases = (canPlay && (side === "change" ? change.cases : base?.cases)) || [];
    const slots: Slot[] = [];
    for (let trial = 0; trial < rounds; trial++) {
      for (let index = 0; index < cases.length && slots.length < this.trialPlan.slots; index++) {
        const isSameOnBase = ["awaited", "untouched"].includes(change.cases[index]?.replay?.state ?? "");
        const ofBase = isSameOnBase ? 0 : (base?.stored?.[index] ?? rounds);
        const most = side === "change" ? this.trialsOf(index, rounds) : ofBase;
        if (trial < most && !cases[index]?.trials[trial]) slots.push({ side, case: index, trial });
      }
    }
    return slots;
  }

  /** The tally with only these rounds counted. `supposed` stands in for the trials that are unfinished. */
  after(rounds: number, { supposed, withBase = true }: { supposed?: Values; withBase?: boolean } = {}): SortedTally {
    const { change, base } = this.tally;
    const cases = change.cases.map((tally, index) => {
      const counted = this.trialsOf(index, rounds);
      const trials = supposed
        ? Array.from({ length: counted }, (_, trial) => tally.trials[trial] ?? supposed)
        : tally.trials;
      return withFields(tally, { counted, trials });
    });
    const baseCases = base?.cases.map((tally) => withFields(tally, { counted: withBase ? rounds : 0 })) ?? [];
    return { ...this.tally, change: { ...change, cases }, base: base && { ...base, cases: baseCases } };
  }

  /** `more` is how many further rounds are wanted at once. */
  private review(view: SortedTally, rounds: number): { needsBase: boolean; more: number } {
    const checksOf = (tally: Tally) =>
      tally.change.metrics.map((_, at) => checkMetric(tally, at, rounds >= this.trialPlan.trials.max));
    const checked = checksOf(view);
    const checks = checked.flatMap((each) => each.checks);
    const isMissed = (check: Check): boolean => check.status === "missed";
    const counting = view.change.cases.filter(({ quarantine }) => !quarantine);
    // A replay stands for all the replies that its case has had on main.
    const share = Math.ceil(this.trialPlan.fewestReplies / Math.max(1, counting.length));
    const repliesOf = (own: CaseTally): number => (needsNoRepeat(view.change, own) ? share : countedRowsOf(own).length);
    const replies = counting.reduce((count, own) => count + repliesOf(own), 0);
    const fewest = checks.some(isMissed)
      ? Math.min(REPLIES_TO_FAIL, this.trialPlan.fewestReplies)
      : this.trialPlan.fewestReplies;
    const isLost = checks.some((check) => isMissed(check) && !check.close);
    const isHeld = (side: Side, upTo: number): boolean => this.looksLost && this.owed(side, upTo).length > 0;
    // `min_case` is settled by repeating its own suspects.
    const isOpen = ({ close, rule }: Check): boolean =>
      close && rule !== "min_case" && !(isBaseRule(rule) && isHeld("change", rounds + 1));
    const isClose = !isLost && checks.some(isOpen);
    // Fresh attempts that meet a bar get their full chance to outweigh an earlier run that missed it.
    const isDisputed =
      checks.some(isMissed) &&
      view.change.cases.some(({ earlier }) => earlier) &&
      !checksOf(withoutEarlier(view)).some((each) => each.checks.some(isMissed));
    const forReplies = Math.ceil((fewest - replies) / Math.max(1, counting.length));
    return {
      needsBase: checked.some(({ drops }) => drops.some((drop) => drop.needsBase)) && !isHeld("base", rounds),
      more: checks.length > 0 ? Math.max(forReplies, isClose || isDisputed ? 1 : 0) : 0,
    };
  }

  /** Whether another round will be wanted whether the `open` slots of this one turn out well or badly. */
  private willWantMore(rounds: number, open: number): boolean {
    const { change } = this.tally;
    const few = Math.min(FEW_UNFINISHED.slots, change.cases.length * FEW_UNFINISHED.shareOfCases);
    if (open >= change.cases.length || open > Math.max(1, few)) return false;
    return (["lowest", "highest"] as const).every(
      (end) => this.review(this.after(rounds, { supposed: furthestMeans(change, end, open) }), rounds).more > 0,
    );
  }
}

function withoutEarlier(tally: Tally): Tally {
  const cases = tally.change.cases.map((each) => withFields(each, { earlier: undefined }));
  return { ...tally, change: { ...tally.change, cases } };
}

/**
 * On each metric, the lowest or highest mean that so many more scores could well have. For a few it is the end of the
 * scale, else the furthest score that has been seen. This only decides whether to start the next round early.
 */
function furthestMeans({ metrics, cases }: SideTally, end: "lowest" | "highest", count: number): Values {
  const [further, nearer] = end === "lowest" ? [Math.min, Math.max] : [Math.max, Math.min];
  return metrics.map((metric, at) => {
    const seen = cases.flatMap(({ trials }) => trials.flatMap((values) => values?.[at] ?? [])).filter(Number.isFinite);
    if (seen.length === 0) return SKIPPED;
    const bound = rangeOf(metric)?.[end === "lowest" ? 0 : 1];
    const extreme = Number.isFinite(bound) ? (bound as number) : seen.reduce((a, b) => further(a, b));
    if (seen.length < SCORES_TO_FORESEE) return extreme;
    const reach = STANDARD_ERRORS_FORESEEN * Math.sqrt(variance(seen) / count);
    return nearer(extreme, mean(seen) + (end === "lowest" ? -reach : reach));
  });
}
