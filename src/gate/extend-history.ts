import { comparesWithBase, isBaseRule, LATENCY, limitWithTags, lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { isUntouched } from "../model/replay.ts";
import type { CaseTally, Tally } from "../model/tally.ts";
import { allScoresOf, countedScoresOf, hasErrorOn } from "../model/trials.ts";
import type { Status } from "./case-verdict.ts";
import { historyPairs } from "./drop.ts";
import { passesOf } from "./evidence.ts";
import { oddsOfGain, REAL_AT } from "./fall.ts";
import { bestScores, pairedScores } from "./history.ts";
import { isGood } from "./reliability.ts";
import { scoredCases } from "./scores.ts";
import { stumbledLately } from "./stumbles.ts";
import type { Verdict } from "./verdict.ts";
import { acceptedSinceHistory, dropAcceptedEarlier } from "./witness.ts";

/** Enough to tell a steady case from one that fails now and then, and few enough to follow a slow change. */
const SCORES_KEPT = 20;
const CHANGED: (Status | undefined)[] = ["broken", "unchecked", "suspect", "drift", "fixed"];

/** A gain that is forgotten could be undone unseen. One that was luck would set the history too high, so the odds are long. */
const GAINED_AT = REAL_AT ** 2;

/** Whether the metric's mean has moved away from its history, by accident or on purpose. */
function hasMoved(tally: Tally, { metrics, comparison, cases }: Verdict, at: number): boolean {
  const { change } = tally;
  const metric = change.metrics[at] as MetricInfo;
  const hasDropped = metrics[at]?.checks.some(({ rule, status }) => isBaseRule(rule) && status === "missed");
  const isAccepted =
    change.accepted?.some((entry) => entry.is_new && entry.metric === metric.name) ||
    dropAcceptedEarlier(tally, metric.name) > 0;
  // A case that has changed starts again by itself, and says nothing of the others.
  const others = scoredCases(change, at).filter((scored) => !CHANGED.includes(cases?.[scored.case]?.status));
  const hasGained =
    comparesWithBase(metric) &&
    metric.name !== LATENCY &&
    oddsOfGain(historyPairs(tally, metric, others), lowerIsBetter(metric)) >= GAINED_AT;
  return Boolean(hasDropped || isAccepted || hasGained || comparison?.metrics[at]?.drifted);
}

/** The best that the case has ever been, if that was good, and better than it is in `recent`. */
function bestBeside(recent: number[], { change, history }: Tally, at: number, index: number): number[] {
  const metric = change.metrics[at] as MetricInfo;
  const limit = limitWithTags(metric.bars, change.cases[index]?.tags);
  if (!history || !limit || metric.is_measurement) return [];
  // Laplace's rule, by which a long run of passes counts for more than a short one.
  const chanceToPass = (scores: number[]): number => (passesOf(scores, limit).passed + 1) / (scores.length + 2);
  const earlier = [pairedScores(history, metric, index) ?? [], bestScores(history, metric, index) ?? []];
  const [best = recent] = [recent, ...earlier]
    .filter((scores) => isGood(passesOf(scores, limit)))
    .sort((a, b) => chanceToPass(b) - chanceToPass(a));
  return best === recent ? [] : best;
}

/** Gives each case its history after this run. Where behaviour has changed, the old scores would mislead, and are dropped. */
export function extendHistory(tally: Tally, verdict: Verdict): void {
  const { change, history } = tally;
  const moved = change.metrics.map((_, at) => hasMoved(tally, verdict, at));
  const accepted = acceptedSinceHistory(tally);
  const reported = new Set(
    change.isScheduled && verdict.broken_check?.status === "missed" ? verdict.broken_check.cases : [],
  );
  for (const [index, own] of change.cases.entries()) {
    const status = verdict.cases?.[index]?.status;
    // An error leaves no score, so a quarantined case's old passes would go on looking like a streak.
    const isDown = own.quarantine !== undefined && hasErrorOn(own, 0);
    const hasChanged = isDown || CHANGED.includes(status);
    // Earlier runs on the same code have added their own scores already.
    const fresh: CaseTally = Object.assign(Object.create(own), { earlier: undefined });
    own.stumbled_lately = stumbledLately(tally, index);
    own.history = change.metrics.map((_, at) => {
      if (isUntouched(own)) return history?.scores[at]?.[index] ?? [];
      const kept = (!hasChanged && !moved[at] && history?.scores[at]?.[index]) || [];
      // A suspect's repeats were made because it failed, and would make a steady case's record look worse than it is.
      const added = kept.length > 0 && !own.quarantine ? countedScoresOf(fresh, at) : allScoresOf(fresh, at);
      return [...kept, ...added].slice(-SCORES_KEPT);
    });
    const best = accepted.has(index) ? [] : own.history.map((recent, at) => bestBeside(recent, tally, at, index));
    own.best = best.some((scores) => scores.length > 0) ? best : undefined;
    const wasReported = history?.past.cases[history.pairs[index] ?? -1]?.loss_reported && status !== "fixed";
    own.loss_reported = (own.best && (reported.has(index) || wasReported)) || undefined;
  }
}
