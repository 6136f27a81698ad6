import { lowerIsBetter, type MetricInfo, rangeOf } from "../model/bars.ts";
import type { SideTally } from "../model/tally.ts";
import { exceeds, type ScoredPair } from "./checks.ts";
import { historyPairs } from "./drop.ts";
import { oddsOfFall } from "./evidence.ts";
import { CLEAR_AT, evidenceIn, noiseOfPairs, upright } from "./fall.ts";
import { historyFor, removedSince, whyNotComparable } from "./history.ts";
import type { Checked } from "./metric-verdict.ts";
import { scoredCases } from "./scores.ts";
import { atLeast, interval, mean, within } from "./statistics.ts";
import type { SortedTally } from "./suspects.ts";
import { weakenedIn } from "./weakening.ts";

export interface CaseChange {
  case: number;
  before: number;
  after: number;
}

export interface MetricChange {
  name: string;
  /** Why the scores of the two runs cannot be compared. */
  not_comparable?: string;
  /** Means over the cases that were scored in both runs. */
  before: number | null;
  after: number | null;
  change: number | null;
  /** Null when there are too few scores, or they never varied, to show any noise. */
  interval: [number, number] | null;
  paired_cases: number;
  /** Absent when there is no clear change. */
  trend?: "better" | "worse";
  /** The scores fell from the history, and a witness shows that the change did not do it. */
  drifted?: boolean;
  /** The largest change first. */
  worse: CaseChange[];
  better: CaseChange[];
}

export interface Comparison {
  metrics: MetricChange[];
  /** For each case, its number in the baseline. */
  pairs: (number | null)[];
  added: number[];
  /** Numbers in the baseline. */
  removed: number[];
  /** Cases that kept their id and changed their prompt or reference. */
  rewritten: number[];
  /** Changes that make the gate easier to pass. */
  weakened: string[];
}

function intervalOfChange(change: number, pairs: ScoredPair[], metric: MetricInfo): MetricChange["interval"] {
  const noise = noiseOfPairs(pairs);
  const [low = Number.NEGATIVE_INFINITY, high = Number.POSITIVE_INFINITY] = rangeOf(metric) ?? [];
  return noise?.standardError ? within(interval(change, noise), [low - high, high - low]) : null;
}

function trendOf(pairs: ScoredPair[], change: number, metric: MetricInfo): MetricChange["trend"] {
  const hasRisen = change > 0;
  const trend = hasRisen === lowerIsBetter(metric) ? "worse" : "better";
  // Only failures are repeated, so the repeats have nothing to say for a gain.
  const evidence = trend === "worse" ? evidenceIn(pairs) : pairs;
  return oddsOfFall(upright(evidence, hasRisen)) >= CLEAR_AT ? trend : undefined;
}

function compareMetric(tally: SortedTally, metric: MetricInfo, { cases, drops: [drop] }: Compared): MetricChange {
  const {
    name,
    bars: { max_drop, max_increase },
  } = metric;
  // With no change to the code, what has drifted is the news, and is not left out.
  const isSame = tally.base?.state === "same";
  const ofHistory = (): ScoredPair[] =>
    historyPairs(isSame ? { ...tally, standings: undefined } : tally, metric, cases);
  const pairs = drop?.pairs.length && !isSame ? drop.pairs : ofHistory();
  if (pairs.length === 0) {
    const not_comparable =
      (tally.history && whyNotComparable(tally.history.past, metric)) ?? "no case was scored on both sides";
    return {
      name,
      not_comparable,
      before: null,
      after: null,
      change: null,
      interval: null,
      paired_cases: 0,
      worse: [],
      better: [],
    };
  }
  const changes = pairs.map((pair) => ({ case: pair.case, before: mean(pair.before), after: mean(pair.after) }));
  const change = mean(changes.map(({ before, after }) => after - before));
  // A history shows how far a case's score wanders.
  const hasRecord = tally.history?.past.cases[0]?.history !== undefined;
  const isUnusual = ({ before, after }: ScoredPair): boolean =>
    !hasRecord || mean(after) < Math.min(...before) || mean(after) > Math.max(...before);
  // Latency and tokens are never the same twice, so they count only when they move by more than a bar allows.
  const isLargeEnough = ({ before, after }: CaseChange): boolean =>
    !metric.lower_is_better ||
    exceeds(Math.abs(after - before), max_drop ?? (max_increase ?? Number.POSITIVE_INFINITY) * before);
  const blamed = new Set(drop?.check.status === "missed" ? drop.check.cases : []);
  const bySize = changes
    .filter((one, at) => blamed.has(one.case) || (isLargeEnough(one) && isUnusual(pairs[at] as ScoredPair)))
    .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
  const fell = bySize.filter(({ before, after }) => !atLeast(after, before));
  const rose = bySize.filter(({ before, after }) => !atLeast(before, after));
  return {
    name,
    before: mean(changes.map(({ before }) => before)),
    after: mean(changes.map(({ after }) => after)),
    change,
    interval: intervalOfChange(change, pairs, metric),
    paired_cases: pairs.length,
    trend: trendOf(pairs, change, metric),
    drifted: drop?.hasDrifted || undefined,
    worse: lowerIsBetter(metric) ? rose : fell,
    better: lowerIsBetter(metric) ? fell : rose,
  };
}

/** What the checks of one metric have worked out already. */
type Compared = Pick<Checked, "cases" | "drops">;

/** Returns nothing when there are no scores of the base to compare the means with. */
export function compare(tally: SortedTally, byMetric: Compared[]): Comparison | undefined {
  const { change, history } = tally;
  if (change.shard || (!history && !byMetric.some(({ drops }) => drops[0]?.pairs.length))) return undefined;
  const { past, pairs = [] } = history ?? {};
  const isReworded = (index: number): boolean =>
    pairs[index] !== null && past?.cases[pairs[index] ?? -1]?.wording !== change.cases[index]?.wording;
  return {
    metrics: change.metrics.map((metric, at) => compareMetric(tally, metric, byMetric[at] as Compared)),
    pairs,
    added: [...pairs.keys()].filter((index) => pairs[index] === null),
    removed: history && !change.chosen_from ? removedSince(history) : [],
    rewritten: [...pairs.keys()].filter(isReworded),
    weakened: weakenedIn(tally),
  };
}

/** Two finished runs, each by its own scores alone. */
export function compareRuns(before: SideTally, after: SideTally): Comparison {
  const past = { ...before, cases: before.cases.map((tally) => ({ ...tally, history: undefined })) };
  const change = { ...after, shard: undefined };
  const byMetric = change.metrics.map((_, at) => ({ cases: scoredCases(change, at), drops: [] }));
  return compare({ change, history: historyFor(past, change) }, byMetric) as Comparison;
}
