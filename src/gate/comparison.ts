import { type Bars, lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { appendTo } from "../model/lists.ts";
import { type CaseTally, type SideTally, scoresOf } from "../model/tally.ts";
import { listSome, plural } from "../model/text.ts";
import { atLeast, interval, mean, noiseOfChange } from "./statistics.ts";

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
  interval: [number, number] | null;
  paired_cases: number;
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

/** Files may share an id, and cases their content: those pair within the same file first, then in order. */
function pairCases(before: CaseTally[], after: CaseTally[]): (number | null)[] {
  const pairs: (number | null)[] = after.map(() => null);
  const taken = new Set<number>();
  for (const keyOf of [(c: CaseTally) => `${c.key} ${c.file}`, (c: CaseTally) => c.key]) {
    const free = new Map<string, number[]>();
    for (const [index, tally] of [...before.entries()].reverse()) {
      if (taken.has(index)) continue;
      const key = keyOf(tally);
      appendTo(free, key, index);
    }
    for (const [index, tally] of after.entries()) {
      const partner = pairs[index] === null ? free.get(keyOf(tally))?.pop() : undefined;
      if (partner === undefined) continue;
      pairs[index] = partner;
      taken.add(partner);
    }
  }
  return pairs;
}

export interface ScoredPair {
  case: number;
  before: number[];
  after: number[];
}

export function scoredPairs(
  name: string,
  baseline: SideTally,
  run: SideTally,
  pairs: Comparison["pairs"],
): ScoredPair[] {
  const [old, now] = [baseline, run].map(({ metrics }) => metrics.findIndex((metric) => metric.name === name));
  return run.cases.flatMap((tally, index) => {
    const partner = baseline.cases[pairs[index] ?? -1];
    const before = partner && scoresOf(partner, old ?? -1);
    const after = scoresOf(tally, now ?? -1);
    return before && after ? [{ case: index, before, after }] : [];
  });
}

function whyNotComparable(before: MetricInfo | undefined, after: MetricInfo): string | undefined {
  if (!before) return "it is not in the baseline";
  if (before.judge_model !== after.judge_model) {
    return `its judge model changed from ${before.judge_model ?? "another tool's"} to ${after.judge_model ?? "another tool's"}`;
  }
  return before.definition && after.definition && before.definition !== after.definition
    ? "its definition changed"
    : undefined;
}

function compareMetric(
  metric: MetricInfo,
  baseline: SideTally,
  run: SideTally,
  pairs: Comparison["pairs"],
): MetricChange {
  const { name } = metric;
  const scored = scoredPairs(name, baseline, run, pairs);
  const old = baseline.metrics.find((other) => other.name === name);
  const not_comparable =
    whyNotComparable(old, metric) ?? (scored.length === 0 ? "no case was scored in both runs" : undefined);
  if (not_comparable) {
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
  const changes = scored.map((pair) => ({ case: pair.case, before: mean(pair.before), after: mean(pair.after) }));
  const change = mean(changes.map(({ before, after }) => after - before));
  const bySize = changes.toSorted((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
  const fell = bySize.filter(({ before, after }) => !atLeast(after, before));
  const rose = bySize.filter(({ before, after }) => !atLeast(before, after));
  return {
    name,
    before: mean(changes.map(({ before }) => before)),
    after: mean(changes.map(({ after }) => after)),
    change,
    interval: interval(change, noiseOfChange(scored.map(({ before, after }) => [before, after]))),
    paired_cases: scored.length,
    worse: lowerIsBetter(metric) ? rose : fell,
    better: lowerIsBetter(metric) ? fell : rose,
  };
}

function weakenedBars(name: string, before: Bars, after: Bars): string[] {
  return (["threshold", "min_case", "min_pass_rate", "max_mean", "max_drop"] as const).flatMap((rule) => {
    const [old, now] = [before[rule], after[rule]];
    if (old === undefined) return [];
    if (now === undefined) return `${name}: the ${rule} of ${old} was removed`;
    const isCeiling = rule.startsWith("max_");
    if (isCeiling ? now <= old : now >= old) return [];
    return `${name}: the ${rule} was ${isCeiling ? "raised" : "lowered"} from ${old} to ${now}`;
  });
}

function findWeakening(baseline: SideTally, run: SideTally, removed: number[]): string[] {
  const weakened = baseline.metrics.flatMap(({ name, bars }) => {
    const now = run.metrics.find((metric) => metric.name === name);
    if (!now) return `${name}: the metric was dropped`;
    // Results from agents-cli do not record their bars.
    return now.definition ? weakenedBars(name, bars, now.bars) : [];
  });
  const names = removed.map((index) => baseline.cases[index]?.id ?? `case ${index}`);
  if (removed.length > 0) weakened.push(`${plural(removed.length, "case")} deleted: ${listSome(names, 10)}`);
  return weakened;
}

const wasRewritten = (before: CaseTally | undefined, after: CaseTally | undefined): boolean =>
  before !== undefined && before.wording !== after?.wording;

export function compareRuns(baseline: SideTally, run: SideTally): Comparison {
  const pairs = pairCases(baseline.cases, run.cases);
  const paired = new Set(pairs);
  const removed = [...baseline.cases.keys()].filter((index) => !paired.has(index));
  return {
    metrics: run.metrics.map((metric) => compareMetric(metric, baseline, run, pairs)),
    pairs,
    added: [...pairs.keys()].filter((index) => pairs[index] === null),
    removed,
    rewritten: [...pairs.keys()].filter((index) => wasRewritten(baseline.cases[pairs[index] ?? -1], run.cases[index])),
    weakened: findWeakening(baseline, run, removed),
  };
}
