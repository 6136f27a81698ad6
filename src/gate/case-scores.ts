// Gathers all the scores that bear on one case and one metric.
import { isNameOf, type MetricInfo } from "../model/bars.ts";
import { type CaseTally, SKIPPED, type Tally } from "../model/tally.ts";
import { allScoresOf } from "../model/trials.ts";
import { liveScores } from "./base.ts";
import type { Evidence } from "./case-verdict.ts";
import { bestScores, isOfOneRun, isRewritten, pairedScores, whyNotComparable } from "./history.ts";
import { misses, type Watched } from "./scores.ts";

type Scores = Pick<Evidence, "now" | "base" | "past" | "best" | "doubts">;

const hasSkip = (own: CaseTally | undefined, at: number): boolean =>
  own?.trials.some((values) => values?.[at] === SKIPPED) ?? false;

/**
 * A user's function may skip a reply that it finds nothing to check in, which is just what a regression can cause. So
 * its skips count as failures, unless the base's replies are skipped too.
 */
function withSkipsFailing(scores: Scores, tally: Tally, at: number, index: number, canAskBase: boolean) {
  const { change, history, base } = tally;
  const [own, onBase] = [change.cases[index] as CaseTally, base?.cases[index]];
  const metric = change.metrics[at] as MetricInfo;
  const isMeant = !metric.is_function || own.skips?.some((name) => isNameOf(name, metric.name));
  if (isMeant || hasSkip(onBase, at)) return scores;
  if (scores.past.length + scores.base.length === 0) {
    const wasAlwaysSkipped = history && !history.isStale && history.pairs[index] !== null && history.scores[at]?.length;
    return canAskBase && !wasAlwaysSkipped && !onBase?.trials[0] ? "ask the base" : scores;
  }
  const now = own.trials
    .flatMap((values) => values?.[at] ?? [])
    .map((value) => (value === SKIPPED ? Number.NaN : value));
  // The history holds no skips, so only the base can show that they are not usual.
  return { ...scores, now, past: canAskBase || scores.base.length > 0 ? [] : scores.past };
}

export function scoresAbout(
  tally: Tally,
  watched: Watched,
  index: number,
  canAskBase: boolean,
): Scores | "ask the base" {
  const { change, history } = tally;
  const { at } = watched;
  const [own, metric] = [change.cases[index] as CaseTally, change.metrics[at] as MetricInfo];
  const now = allScoresOf(own, at);
  const known = history?.scores[at]?.[index];
  const best = history && bestScores(history, metric, index);
  const scores: Scores = {
    now,
    base: liveScores(tally, at, index),
    past: known ?? [],
    // Scores of the case or the metric as they were say at least that it once passed.
    best: best?.length || known || !history ? (best ?? []) : (pairedScores(history, metric, index) ?? []),
    doubts: history?.isStale ? ["stale"] : history && isOfOneRun(history, metric, index) ? ["one run"] : [],
  };
  if (hasSkip(own, at)) return withSkipsFailing(scores, tally, at, index, canAskBase);
  if (known || !history || whyNotComparable(history.past, metric) || !isRewritten(history, change, index))
    return scores;
  // An edit to a case must not wipe out that it used to pass.
  const hasMiss = now.some((score) => misses(watched, own, score));
  return hasMiss
    ? { ...scores, past: pairedScores(history, metric, index) ?? [], doubts: [...scores.doubts, "rewritten"] }
    : scores;
}
