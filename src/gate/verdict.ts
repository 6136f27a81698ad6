import { type StumbleCheck, stumblesTooOften } from "../model/stumbles.ts";
import type { SideTally, Tally } from "../model/tally.ts";
import { withBaseChecked } from "./base.ts";
import { scoresByTag, type TagScores } from "./by-tag.ts";
import { type Check, notChecked } from "./checks.ts";
import { type Comparison, compare } from "./comparison.ts";
import { checkMetric, describeMetric, type MetricVerdict } from "./metric-verdict.ts";
import { type Quarantined, quarantinedIn } from "./quarantine.ts";
import { checkStumbles } from "./stumbles.ts";
import { type CaseStanding, isBlamed, isLoss, sortCases } from "./suspects.ts";
import { weakenedIn } from "./weakening.ts";

export type Result = "pass" | "fail" | "error" | "not-gated";

export interface Verdict {
  result: Result;
  /** Whether more attempts could well change the result. */
  close: boolean;
  /** The most that count towards any case's score. */
  trials: number;
  metrics: MetricVerdict[];
  /** The check of `max_broken`, where that is set. */
  broken_check?: Check;
  /** What the change did to each case, where the run was compared with anything. */
  cases?: CaseStanding[];
  comparison?: Comparison;
  /** Where any case has a tag. */
  tags?: TagScores[];
  /** Where any case is quarantined. */
  quarantined?: Quarantined[];
  /** Where any first try stumbled. */
  crashes?: StumbleCheck;
  /** Changes that make the gate easier to pass. */
  weakened: string[];
  /** Why the base was not played, or its scores were not used. */
  without_base?: string;
}

export const brokenCases = ({ cases = [] }: Pick<Verdict, "cases">): number[] =>
  [...cases.keys()].filter((index) => cases[index]?.status === "broken");

export const allChecks = ({ metrics, broken_check }: Pick<Verdict, "metrics" | "broken_check">): Check[] => [
  ...metrics.flatMap(({ checks }) => checks),
  ...(broken_check ? [broken_check] : []),
];

/** The cases that fail, or have fallen, with no witness for the base. */
export function uncheckedCases(verdict: Verdict): number[] {
  const { cases = [] } = verdict;
  const failing = cases.flatMap(({ status, accepted }, index) => (status === "unchecked" && !accepted ? index : []));
  return [...new Set([...failing, ...allChecks(verdict).flatMap(({ unchecked = [] }) => unchecked)])];
}

function checkBroken(bar: number, { change, history }: Tally, standings: CaseStanding[] | undefined): Check {
  if (!standings) return notChecked("max_broken", bar, "no metric has a threshold for a case to miss");
  // No change is to blame for these, so a scheduled run is the only one that can make somebody look.
  const isUnreportedLoss = (standing: CaseStanding, index: number): boolean =>
    Boolean(change.isScheduled) && isLoss(standing) && !history?.past.cases[history.pairs[index] ?? -1]?.loss_reported;
  const cases = standings.flatMap((standing, index) =>
    isBlamed(standing) || isUnreportedLoss(standing, index) ? index : [],
  );
  const unchecked = cases.filter((index) => standings[index]?.status === "unchecked");
  const status = cases.length > bar ? "missed" : "passed";
  return {
    rule: "max_broken",
    bar,
    value: cases.length,
    status,
    close: false,
    cases,
    ...(unchecked.length > 0 && { unchecked }),
  };
}

function resultOf(change: SideTally, verdict: Pick<Verdict, "metrics" | "broken_check" | "cases" | "crashes">): Result {
  const { metrics, broken_check, cases, crashes } = verdict;
  if (stumblesTooOften(crashes)) return "error";
  const isEmpty = metrics.length === 0 || (change.cases.length === 0 && !change.shard);
  if (change.stopped !== undefined || isEmpty || metrics.some(({ errored }) => errored.length > 0)) return "error";
  const checks = allChecks(verdict);
  if (checks.some(({ status }) => status === "missed")) return "fail";
  // Bars that hold no case are left out of a partial run, which must not pass on max_broken alone.
  if (change.chosen_from && metrics.every((metric) => metric.checks.length === 0)) return "not-gated";
  // With no threshold there is no such thing as a broken case, and the report suggests thresholds.
  if (checks.length === 0 || (broken_check && !cases)) return "not-gated";
  // A bar that could not be checked does not pass.
  return checks.every(({ status }) => status === "passed") ? "pass" : "error";
}

/** Takes a tally whose `counted` have been set by `settle`, or one in which every trial counts. */
export function decide(given: Tally): Verdict {
  const believed = withBaseChecked(given).tally;
  const cases = sortCases(believed, 0)?.cases;
  const tally = { ...believed, standings: cases };
  const { change } = tally;
  const checked = change.metrics.map((_, at) => checkMetric(tally, at, true));
  const metrics = checked.map((each, at) => describeMetric(tally, at, each));
  const bar = change.shard ? undefined : change.max_broken;
  const crashes = checkStumbles(tally);
  const parts = {
    metrics,
    broken_check: bar === undefined ? undefined : checkBroken(bar, tally, cases),
    cases,
    crashes,
  };
  const result = resultOf(change, parts);
  const checks = allChecks(parts);
  const [tags, quarantined] = [scoresByTag(change), quarantinedIn(tally)];
  const isLost = checks.some((check) => check.status === "missed" && !check.close);
  return {
    result,
    close: result !== "error" && (change.cut_short !== undefined || (!isLost && checks.some((check) => check.close))),
    trials: change.cases.reduce((most, { trials, counted }) => Math.max(most, counted ?? trials.length), 0),
    ...parts,
    comparison: compare(tally, checked),
    ...(tags.length > 0 && { tags }),
    ...(quarantined.length > 0 && { quarantined }),
    weakened: weakenedIn(tally),
    without_base: tally.base?.state === "ready" ? undefined : tally.base?.why,
  };
}
