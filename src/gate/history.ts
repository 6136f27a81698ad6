// How an earlier run is matched with this one.
import type { MetricInfo } from "../model/bars.ts";
import { appendTo } from "../model/lists.ts";
import type { CaseTally, History, SideTally } from "../model/tally.ts";
import { scoresOf } from "../model/trials.ts";

type Paired = Pick<History, "past" | "pairs">;

/** The closest likeness first. Content comes before the id, since ids can be renamed or numbered afresh. */
const LIKENESSES: ((tally: CaseTally) => string)[] = [
  ({ content, key, file }) => `${content} ${key} ${file}`,
  ({ content, key }) => `${content} ${key}`,
  ({ content }) => content,
  ({ key, file }) => `${key} ${file}`,
  ({ key }) => key,
  ({ wording }) => wording,
];

/** For each case of `after`, its number in `before`. Cases that are alike pair in order. */
function pairCases(before: CaseTally[], after: CaseTally[]): (number | null)[] {
  const pairs: (number | null)[] = after.map(() => null);
  const unpaired = new Set([...before.keys()].reverse());
  for (const likenessOf of LIKENESSES) {
    const free = new Map<string, number[]>();
    for (const index of unpaired) appendTo(free, likenessOf(before[index] as CaseTally), index);
    for (const [index, tally] of after.entries()) {
      const partner = pairs[index] === null ? free.get(likenessOf(tally))?.pop() : undefined;
      if (partner === undefined) continue;
      pairs[index] = partner;
      unpaired.delete(partner);
    }
  }
  return pairs;
}

export function whyNotComparable(past: SideTally, now: MetricInfo): string | undefined {
  const before = past.metrics.find(({ name }) => name === now.name);
  if (!before) return "it is not in the baseline";
  if (before.judge_model !== now.judge_model) {
    return `its judge model changed from ${before.judge_model ?? "another tool's"} to ${now.judge_model ?? "another tool's"}`;
  }
  const isRedefined = before.definition && now.definition && before.definition !== now.definition;
  return isRedefined ? "its definition changed" : undefined;
}

/** The past scores of the case that `index` is paired with, even if the case has been rewritten since. */
export function pairedScores({ past, pairs }: Paired, metric: MetricInfo, index: number): number[] | undefined {
  const partner = past.cases[pairs[index] ?? -1];
  const at = past.metrics.findIndex(({ name }) => name === metric.name);
  const scores = partner && at >= 0 ? (partner.history?.[at] ?? scoresOf(partner, at)) : undefined;
  return scores?.length ? scores : undefined;
}

/** The paired case's history at its best, where that was better than it is now. It outlasts edits to the case and the metric. */
export function bestScores({ past, pairs }: Paired, metric: MetricInfo, index: number): number[] | undefined {
  const best = past.cases[pairs[index] ?? -1]?.best;
  const named = past.metrics.findIndex(({ name }) => name === metric.name);
  // A renamed metric is known by its source or its judge's prompt. Other definitions are only parameters, which many share.
  const own = metric.is_function || metric.judge_model ? metric.definition : undefined;
  const renamed = past.metrics.findIndex(({ definition }) => own && definition === own);
  return best?.[named < 0 ? renamed : named];
}

/** Whether all that the history has of the case comes from one run, which may have met a bad hour. */
export function isOfOneRun({ past, pairs }: Paired, metric: MetricInfo, index: number): boolean {
  const partner = past.cases[pairs[index] ?? -1];
  const scores = partner?.history?.[past.metrics.findIndex(({ name }) => name === metric.name)];
  return Boolean(partner && scores && scores.length <= partner.trials.length);
}

export const isRewritten = ({ past, pairs }: Paired, { cases }: SideTally, index: number): boolean =>
  pairs[index] !== null && past.cases[pairs[index] ?? -1]?.content !== cases[index]?.content;

/** Gives a past case that is known only with its secrets hidden the hashes of the case as it is written. */
function unmasked(past: SideTally, change: SideTally): SideTally {
  const written = new Map(change.cases.flatMap((one) => (one.maskedContent ? [[one.maskedContent, one]] : [])));
  if (written.size === 0) return past;
  const cases = past.cases.map((one) => {
    const { content, wording } = written.get(one.content) ?? one;
    return { ...one, content, wording };
  });
  return { ...past, cases };
}

export function historyFor(stored: SideTally, change: SideTally, isStale = false): History {
  const past = unmasked(stored, change);
  const paired = { past, pairs: pairCases(past.cases, change.cases) };
  const scores = change.metrics.map((metric) => {
    if (whyNotComparable(past, metric)) return [];
    return change.cases.map((_, index) =>
      isRewritten(paired, change, index) ? undefined : pairedScores(paired, metric, index),
    );
  });
  return { ...paired, scores, isStale };
}

/** The past run's cases that this one lacks. */
export function removedSince({ past, pairs }: History): number[] {
  const paired = new Set(pairs);
  return [...past.cases.keys()].filter((index) => !paired.has(index));
}
