import { isBaseRule } from "../model/bars.ts";
// What a replay is worth. It is main's sample again, so it is never repeated, and no bar is missed on replays alone.
import { type CaseTally, isReplayed, type SideTally } from "../model/tally.ts";
import type { Check } from "./checks.ts";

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
    isReplayed(own) && own.trials.length === 1 && !own.quarantine && open.some((check) => decides(check, own, index))
      ? index
      : [],
  );
}
