// `max_drop`: against the history where that is enough, and against the base itself where it is not.
import { lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { countedScoresOf, isUntouched, type Tally } from "../model/tally.ts";
import { type Check, checkDrop, notChecked, type ScoredCase, type ScoredPair, TRIALS_TO_CONVICT } from "./checks.ts";
import { pairedScores, whyNotComparable } from "./history.ts";
import { mean } from "./statistics.ts";
import { acceptedCases } from "./suspects.ts";

export interface Drop {
  check: Check;
  /** What was compared. */
  pairs: ScoredPair[];
  /** Whether the check needs every case played on the base. */
  needsBase: boolean;
  /** The scores fell from the history, and the base's fell with them. */
  hasDrifted?: boolean;
}

function pairsWith(
  { change }: Tally,
  cases: ScoredCase[],
  before: (index: number) => number[] | undefined,
): ScoredPair[] {
  return cases.flatMap(({ case: index, scores }) => {
    // An untouched case is known not to have changed, as it would be from trials that always agree.
    const same = isUntouched(change.cases[index]) && Array<number>(TRIALS_TO_CONVICT).fill(mean(scores));
    if (same) return { case: index, before: same, after: same };
    const earlier = before(index);
    return earlier?.length ? { case: index, before: earlier, after: scores } : [];
  });
}

/** Rewritten cases are paired too, as the best that is known of them. */
export function historyPairs(tally: Tally, metric: MetricInfo, cases: ScoredCase[]): ScoredPair[] {
  const { history } = tally;
  if (!history || whyNotComparable(history.past, metric)) return [];
  return pairsWith(tally, cases, (index) => pairedScores(history, metric, index));
}

function whyNoPairs({ history, base }: Tally, metric: MetricInfo): string {
  const incomparable = history && whyNotComparable(history.past, metric);
  const lack = incomparable ? `not comparable: ${incomparable}` : "too few cases are in the baseline";
  return `${history ? lack : "there is no baseline"}, and ${base?.why ?? "too few cases could be scored on the base"}`;
}

/** `isLast` tells that no further trial of the change is to come. */
export function dropOf(tally: Tally, at: number, cases: ScoredCase[], isLast: boolean): Drop {
  const { change, history, base } = tally;
  const metric = change.metrics[at] as MetricInfo;
  const entries = (change.accepted ?? []).filter((entry) => entry.is_new && entry.metric === metric.name);
  const bar = Math.max(metric.bars.max_drop ?? 0, ...entries.map(({ drop = 0 }) => drop));
  const accepted = acceptedCases(change);
  const nothingToCheck = (reason: string): Check => ({ ...notChecked("max_drop", bar, reason), status: "passed" });
  const check = (pairs: ScoredPair[]): Check => {
    const held = pairs.filter((pair) => !accepted.has(pair.case));
    return held.length > 0
      ? checkDrop(bar, held, lowerIsBetter(metric))
      : nothingToCheck("every case's loss is accepted");
  };

  const past = historyPairs(tally, metric, cases);
  // Use the history only if it covers half of the cases.
  const onHistory =
    past.length * 2 >= Math.min(cases.length, history?.past.cases.length ?? 0) && past.length > 0
      ? check(past)
      : undefined;
  const isRed = onHistory !== undefined && onHistory.status !== "passed" && (isLast || !onHistory.close);
  const isCurrent = !history?.isStale && (history?.scores[at] ?? []).filter(Boolean).length * 2 >= cases.length;
  const needsBase =
    base?.state === "ready" ? !onHistory || !isCurrent || isRed : base?.state === "replay" && !onHistory;

  const live = needsBase
    ? pairsWith(tally, cases, (index) => base?.cases[index] && countedScoresOf(base.cases[index], at))
    : [];
  // A base that was played only on suspects has the worst cases alone.
  if (live.length * 2 >= cases.length && base?.cases.every(({ counted }) => counted !== 0)) {
    const onBase = check(live);
    return { check: onBase, pairs: live, needsBase, hasDrifted: isRed && onBase.status === "passed" };
  }
  if (onHistory) return { check: onHistory, pairs: past, needsBase };
  const hasNothing = base?.state === "absent" || base?.state === "same";
  const fallback = hasNothing ? nothingToCheck(base.why ?? "") : notChecked("max_drop", bar, whyNoPairs(tally, metric));
  return { check: fallback, pairs: [], needsBase };
}
