// What a run hands on to a re-run of the same code, so that pressing the button cannot shop for a lucky draw.

import { isReplayed } from "../model/replay.ts";
import { type CaseTally, type Pooled, type SideTally, SKIPPED, type Values } from "../model/tally.ts";
import type { Status } from "./case-verdict.ts";
import type { Verdict } from "./verdict.ts";

/** The base fails these too. */
const SHARED: (Status | undefined)[] = ["unchecked", "drift", "lost"];

/**
 * Only the scores that a missed bar rests on are carried. So earlier runs can count against a re-run, and never for it.
 * What the base shared is left out: its own attempts are not carried, so once an outage was over the change would be blamed.
 */
export function carriedFrom({ cases }: SideTally, { metrics, broken_check, cases: standings }: Verdict): Pooled[] {
  const broken = broken_check?.status === "missed" ? broken_check.cases : [];
  const isBlamedOn = metrics.map(({ name, checks }) => {
    const isShared = checks.some(({ unchecked }) => unchecked);
    const missed = isShared ? [] : checks.filter(({ status }) => status === "missed");
    const named = new Set([
      ...missed.flatMap((check) => check.cases),
      ...broken.filter((index) => standings?.[index]?.metric === name),
    ]);
    const isAboutAll = missed.some(({ rule }) => rule !== "min_case");
    return (index: number): boolean => (isAboutAll || named.has(index)) && !SHARED.includes(standings?.[index]?.status);
  });
  return cases.map((own: CaseTally, index) => {
    const { trials, counted = trials.length } = own;
    // A replay would only come again, and an error is no score.
    const first = Number(isReplayed(own));
    const blamed = (rows: (Values | undefined)[]): Values[] =>
      rows
        .filter((values) => values !== undefined && !values.some(Number.isNaN))
        .map((values) => (values as Values).map((value, at) => (isBlamedOn[at]?.(index) ? value : SKIPPED)))
        .filter((values) => values.some(Number.isFinite));
    return {
      counted: blamed(trials.slice(first, counted)),
      extra: blamed(trials.slice(Math.max(first, counted))),
      has_violation: own.hasViolation,
    };
  });
}
