// What a replay is worth. It is main's sample again, so it is never repeated, and no bar is missed on replays alone.
import { isBaseRule, type MetricInfo } from "../model/bars.ts";
import { hasOnlyAReplay } from "../model/replay.ts";
import type { CaseTally, SideTally, Tally } from "../model/tally.ts";
import type { Check } from "./checks.ts";
import { passesOf } from "./evidence.ts";
import { bestScores } from "./history.ts";
import { isFailing, isGood } from "./reliability.ts";
import { watchedMetrics } from "./scores.ts";

/**
 * Whether the history fails a case that the base may well pass, after an outage or a fix that had no run. To fail just as
 * the recording did would then be a regression, so a replay cannot stand for the case.
 */
export function mayPassOnTheBase({ change, history }: Tally, index: number): boolean {
  return watchedMetrics(change).some(({ at, limitOf }) => {
    const limit = limitOf(change.cases[index] as CaseTally);
    if (!history || !limit || !isFailing(passesOf(history.scores[at]?.[index] ?? [], limit))) return false;
    const best = bestScores(history, change.metrics[at] as MetricInfo, index) ?? [];
    return history.isStale || isGood(passesOf(best, limit));
  });
}

/** Whether the case is to have no attempt after its first, at least for now. */
export function needsNoRepeat({ areReplaysFinal }: SideTally, { replay }: CaseTally): boolean {
  const state = replay?.state;
  return (
    state === "awaited" || state === "untouched" || state === "passed" || (state === "failed" && !!areReplaysFinal)
  );
}

/** The cases that have only a replay, and on which a check is missed or close. */
export function casesToRecall({ cases, areReplaysFinal }: SideTally, checks: Check[]): number[] {
  const open = areReplaysFinal ? [] : checks.filter(({ status, close }) => status === "missed" || close);
  const decides = ({ rule, tag, cases: named }: Check, own: CaseTally, index: number): boolean => {
    // An untouched case is the same on both sides, so playing it would say nothing about a drop.
    if (isBaseRule(rule)) return own.replay?.state !== "untouched";
    if (rule === "min_case" || rule === "max_broken") return named.includes(index);
    return tag === undefined || (own.tags?.includes(tag) ?? false);
  };
  return cases.flatMap((own, index) =>
    hasOnlyAReplay(own) && !own.quarantine && open.some((check) => decides(check, own, index)) ? index : [],
  );
}
