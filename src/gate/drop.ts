// `max_drop` and `max_increase`: against the history where that is enough, and against the base itself where it is not.

import { type BaseRule, caseLimit, LATENCY, lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { isUntouched } from "../model/replay.ts";
import type { CaseTally } from "../model/tally.ts";
import { allScoresOf, countedScoresOf } from "../model/trials.ts";
import { liveScores } from "./base.ts";
import { type Check, exceeds, notChecked, type ScoredCase, type ScoredPair } from "./checks.ts";
import { oddsOfFall } from "./evidence.ts";
import { CLEAR_AT, checkFall, evidenceIn, type FallBar, oddsOfGain, REAL_AT, upright } from "./fall.ts";
import { isOfOneRun, isRewritten, pairedScores, whyNotComparable } from "./history.ts";
import { leadOfFailures, SURE_LEAD } from "./reliability.ts";
import { mean, sum } from "./statistics.ts";
import { hasRecovered, type SortedTally } from "./suspects.ts";
import { acceptedCases, dropAcceptedEarlier, witnessesIn } from "./witness.ts";

/** Drift brings many rounds on both sides, and so many chances of a false alarm. A fall on top of it needs longer odds. */
const REAL_AFTER_DRIFT_AT = 4 * REAL_AT;
/** A base that has drifted may have one lucky round. Short of these odds against that, it is played again if it can be. */
const SURE_BLAME_AT = 10 * REAL_AT;

export interface Drop {
  check: Check;
  /** What was compared. */
  pairs: ScoredPair[];
  /** Whether the check needs every case played on the base. */
  needsBase: boolean;
  /** The scores fell from the history, and a witness shows that the change did not do it. */
  hasDrifted?: boolean;
}

function pairsWith(
  { change }: SortedTally,
  metric: MetricInfo,
  cases: ScoredCase[],
  before: (index: number) => number[] | undefined,
): ScoredPair[] {
  const at = change.metrics.indexOf(metric);
  return cases.flatMap(({ case: index, scores }) => {
    const same = isUntouched(change.cases[index]) && [mean(scores)];
    if (same) return { case: index, before: same, after: same, isUntouched: true };
    const earlier = before(index);
    if (!earlier?.length) return [];
    return {
      case: index,
      before: earlier,
      after: scores,
      withRepeats: allScoresOf(change.cases[index] as CaseTally, at),
    };
  });
}

/**
 * Rewritten cases are paired too, as the best that is known of them. One that has drifted says nothing of the change, and
 * one that has recovered is paired with the base, so that the end of an outage neither hides a fall nor passes for a gain.
 */
export function historyPairs(tally: SortedTally, metric: MetricInfo, cases: ScoredCase[]): ScoredPair[] {
  const { change, history, standings } = tally;
  if (!history || whyNotComparable(history.past, metric)) return [];
  return pairsWith(tally, metric, cases, (index) => {
    const standing = standings?.[index];
    if (standing?.status === "drift") return undefined;
    const onBase = standing && hasRecovered(standing) ? liveScores(tally, change.metrics.indexOf(metric), index) : [];
    return onBase.length > 0 ? onBase : pairedScores(history, metric, index);
  });
}

function whyNoPairs({ history, base }: SortedTally, metric: MetricInfo): string {
  const incomparable = history && whyNotComparable(history.past, metric);
  const lack = incomparable
    ? `not comparable: ${incomparable}`
    : "too few cases are in the baseline (to replace them, add the new ones first, and delete the old in a later change)";
  return `${history ? lack : "there is no baseline"}, and ${base?.why ?? "too few cases could be scored on the base"}`;
}

const asUnchecked = (check: Check): Check => ({ ...check, unchecked: check.cases });

/** One bar on one metric, held against whatever is known of the base. */
class Comparing {
  private readonly tally: SortedTally;
  private readonly at: number;
  private readonly metric: MetricInfo;
  private readonly bar: FallBar;
  private readonly accepted: Set<number>;
  private readonly isLast: boolean;

  constructor(tally: SortedTally, at: number, rule: BaseRule, isLast: boolean) {
    this.isLast = isLast;
    this.tally = tally;
    this.at = at;
    this.metric = tally.change.metrics[at] as MetricInfo;
    this.accepted = acceptedCases(tally);
    const entries = (tally.change.accepted ?? []).filter(({ is_new, metric }) => is_new && metric === this.metric.name);
    this.bar = {
      rule,
      bar: this.metric.bars[rule] ?? 0,
      accepted: Math.max(0, ...entries.map(({ drop = 0 }) => drop)),
      lowerIsBetter: rule === "max_increase" || lowerIsBetter(this.metric),
    };
  }

  compare(cases: ScoredCase[]): Drop {
    const { tally, metric, at, isLast } = this;
    const { change, history, base } = tally;
    const past = historyPairs(tally, metric, cases);
    // Use the history only if it covers half of the cases.
    const isCovered = past.length > 0 && past.length * 2 >= Math.min(cases.length, history?.past.cases.length ?? 0);
    const onHistory = isCovered ? this.checkOnHistory(past) : undefined;
    const isRed = onHistory !== undefined && onHistory.status !== "passed" && (isLast || !onHistory.close);
    const isCurrent = !history?.isStale && (history?.scores[at] ?? []).filter(Boolean).length * 2 >= cases.length;
    const needsBase =
      base?.state === "ready"
        ? !onHistory || !isCurrent || isRed || this.mayBeOfABadHour(past)
        : base?.state === "replay" && !onHistory;

    const live = needsBase
      ? pairsWith(tally, metric, cases, (index) => base?.cases[index] && countedScoresOf(base.cases[index], at))
      : [];
    // A base that was played only on suspects has the worst cases alone.
    if (live.length * 2 >= cases.length && base?.cases.every(({ counted }) => counted !== 0))
      return { ...this.withBase(live, past, onHistory), needsBase };
    const hasNothing = base?.state === "absent" || base?.state === "same";
    if (!onHistory) {
      const check = notChecked(this.bar.rule, this.bar.bar, hasNothing ? (base.why ?? "") : whyNoPairs(tally, metric));
      return { check: hasNothing ? { ...check, status: "passed" } : check, pairs: [], needsBase };
    }
    if (onHistory.status !== "missed") return { check: onHistory, pairs: past, needsBase };
    const hasDrifted = base?.state === "same";
    if (hasDrifted && !change.isScheduled)
      return {
        check: { ...onHistory, status: "passed", reason: "with no change to the code" },
        pairs: past,
        needsBase,
        hasDrifted,
      };
    return { check: history?.isStale ? asUnchecked(onHistory) : onHistory, pairs: past, needsBase, hasDrifted };
  }

  /** An unchecked case is taken to have passed before the change, whatever the base says of it. */
  withUnchecked(drop: Drop, cases: ScoredCase[]): Drop {
    const { check, pairs } = drop;
    const { standings = [] } = this.tally;
    const limit = caseLimit(this.metric.bars);
    const unchecked = cases.filter(({ case: index }) => {
      const { status, metric, accepted } = standings[index] ?? {};
      return status === "unchecked" && metric === this.metric.name && !accepted;
    });
    if (check.status !== "passed" || check.rule !== "max_drop" || !limit || unchecked.length === 0) return drop;
    const usual = new Map(
      historyPairs(this.tally, this.metric, unchecked).map((pair) => [pair.case, mean(pair.before)]),
    );
    const falls = unchecked.map((scored) => Math.abs((usual.get(scored.case) ?? limit.bar) - scored.mean));
    const value = sum(falls) / Math.max(pairs.length, cases.length);
    if (!exceeds(value, check.bar)) return drop;
    const blamed = unchecked.map((scored) => scored.case);
    return { ...drop, check: asUnchecked({ ...check, value, status: "missed", close: false, cases: blamed }) };
  }

  /** A clear gain on a history of one run may be only the end of an outage, and hide a fall from the base. */
  private mayBeOfABadHour(past: ScoredPair[]): boolean {
    const { history } = this.tally;
    const ofOneRun = past.filter((pair) => history && isOfOneRun(history, this.metric, pair.case));
    return oddsOfGain(ofOneRun, this.bar.lowerIsBetter) >= REAL_AT;
  }

  private checkOnHistory(pairs: ScoredPair[]): Check {
    return this.check(pairs, REAL_AT, dropAcceptedEarlier(this.tally, this.metric.name));
  }

  private check(pairs: ScoredPair[], realAt: number, acceptedEarlier = 0): Check {
    const held = pairs.filter((pair) => !this.accepted.has(pair.case));
    // A case that is known to be broken has shown that a fall is real, though only its first attempts count in the mean.
    const isProven = this.isLast && held.some((pair) => this.isSurelyBroken(pair.case));
    // A side with one score a case, as in a run of one trial or a baseline from a file, could seldom give long odds.
    const isThin =
      this.isLast && evidenceIn(held).every(({ before, after }) => Math.min(before.length, after.length) === 1);
    if (held.length > 0)
      return checkFall({ ...this.bar, acceptedEarlier }, held, isProven ? 0 : isThin ? CLEAR_AT : realAt);
    return { ...notChecked(this.bar.rule, this.bar.bar, "every case's loss is accepted"), status: "passed" };
  }

  private isSurelyBroken(index: number): boolean {
    const { status, metric, change } = this.tally.standings?.[index] ?? {};
    return (
      status === "broken" && metric === this.metric.name && change !== undefined && leadOfFailures(change) >= SURE_LEAD
    );
  }

  /** Where only the history shows a fall, it matters whether the base is more like the history or more like the change. */
  private withBase(live: ScoredPair[], past: ScoredPair[], onHistory?: Check): Omit<Drop, "needsBase"> {
    const { tally, metric, bar } = this;
    const pastOf = new Map(past.map((pair) => [pair.case, pair]));
    const toBase = live.map((pair) => ({ before: pastOf.get(pair.case)?.before ?? [], after: pair.before }));
    const ofDrift = oddsOfFall(upright(toBase, bar.lowerIsBetter));
    const onBase = this.check(live, ofDrift >= REAL_AT ? REAL_AFTER_DRIFT_AT : REAL_AT);
    const blame = oddsOfFall(upright(live, bar.lowerIsBetter)) / ofDrift;
    const mayBeDrift = onHistory?.status === "missed" && blame < SURE_BLAME_AT;
    if (onBase.status === "missed") return { check: { ...onBase, close: onBase.close || mayBeDrift }, pairs: live };
    if (onHistory?.status !== "missed")
      return { check: { ...onBase, close: onBase.close || Boolean(onHistory?.close) }, pairs: live };

    const close = mayBeDrift && blame > 1 / REAL_AT;
    if (blame >= REAL_AT) return { check: { ...onHistory, close }, pairs: past };

    const witnessOf = witnessesIn(tally);
    // Latency differs from one runner and hour to the next, and a rewritten case from its history, with nobody at fault.
    const isExcused = (index: number): boolean =>
      metric.name === LATENCY ||
      witnessOf(index) !== undefined ||
      (tally.history !== undefined && isRewritten(tally.history, tally.change, index));
    const unexcused = this.checkOnHistory(
      live.map((pair) => (isExcused(pair.case) ? pair : (pastOf.get(pair.case) ?? pair))),
    );
    if (unexcused.status === "missed") return { check: asUnchecked({ ...unexcused, close }), pairs: past };
    return { check: { ...onBase, close: close || onBase.close }, pairs: live, hasDrifted: true };
  }
}

/** `isLast` tells that no further trial of the change is to come. */
export function dropOf(tally: SortedTally, at: number, rule: BaseRule, cases: ScoredCase[], isLast: boolean): Drop {
  const comparing = new Comparing(tally, at, rule, isLast);
  return comparing.withUnchecked(comparing.compare(cases), cases);
}
