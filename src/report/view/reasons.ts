// Why the result is what it is, in agents-cli's words where it has them.
import { type Check, exceeds } from "../../gate/checks.ts";
import { type CaseStanding, isBlamed } from "../../gate/suspects.ts";
import { isBaseRule, isGated } from "../../model/bars.ts";
import { stumblesTooOften } from "../../model/stumbles.ts";
import { percent, plural } from "../../model/text.ts";
import type { Evaluation } from "../evaluation.ts";
import { apart, percentAgainst } from "../numbers.ts";
import { describeStumbles } from "./stumbles.ts";
import { describeLosses } from "./unchecked.ts";

/** Such as `tone 3.50 < 4.00`, or `tone min_case 2.00 < 3.00`. */
function describeCheck(name: string, { rule, tag, bar, value, status, reason, unchecked }: Check): string {
  const subject = [name, tag && `for the tag ${tag}`, rule !== "threshold" && rule].filter(Boolean).join(" ");
  if (value === null) return `${subject} ${status === "passed" ? "has nothing to compare" : "not checked"}: ${reason}`;
  if (rule === "min_case" && status === "passed" && exceeds(bar, value)) return `${name}: no case fails reliably`;
  const [misses, meets] = rule.startsWith("max_") ? [" > ", " <= "] : [" < ", " >= "];
  const isExcused = status !== "missed" && isBaseRule(rule) && exceeds(value, bar);
  const sign = status === "missed" || isExcused ? misses : meets;
  const figures = rule === "max_increase" ? [percentAgainst(value, bar), percent(bar)] : apart(value, bar);
  const excuse = reason ?? "within the noise";
  return `${subject} ${figures.join(sign)}${isExcused ? ` but ${excuse}` : ""}${unchecked ? ", unchecked" : ""}`;
}

const COUNTED_AGAINST = { broken: ["broken"], unchecked: ["unchecked"], lost: ["drift", "lost"] };

function describeBrokenCheck({ bar, value, status, reason, cases }: Check, standings: CaseStanding[] = []): string {
  if (value === null) return `max_broken not checked: ${reason}`;
  const accepted = standings.filter((standing) => standing.accepted && isBlamed({ status: standing.status })).length;
  if (value === 0) return accepted > 0 ? `no case broken but the ${accepted} accepted` : "no case broken";
  const counts = Object.entries(COUNTED_AGAINST).flatMap(([word, statuses]) => {
    const count = cases.filter((index) => statuses.includes(standings[index]?.status ?? "")).length;
    return count > 0 ? `${plural(count, "case")} ${word}` : [];
  });
  return `${counts.join(" and ")}, ${status === "missed" ? "over" : "within"} max_broken ${bar}`;
}

function failuresIn({ run, verdict: { metrics, crashes, broken_check, cases } }: Evaluation): string[] {
  return [
    run.stopped !== undefined && "could not evaluate: the run is incomplete",
    stumblesTooOften(crashes) && describeStumbles(run, crashes),
    broken_check?.status === "missed" && describeBrokenCheck(broken_check, cases),
    ...metrics.flatMap(({ name, checks, errored, mean_score }) => [
      mean_score === null && checks.length > 0 && `${name} has no score`,
      ...checks.map((check) => check.status === "missed" && describeCheck(name, check)),
      errored.length > 0 && `${name}: ${plural(errored.length, "case")} errored`,
    ]),
  ].filter((line) => typeof line === "string");
}

/** The reasons that leave no room for the checks. Where there are none, the checks are the reasons. */
function overridingReasons(evaluation: Evaluation): string[] {
  const { run, verdict } = evaluation;
  if (verdict.result !== "not-gated") return verdict.result === "pass" ? [] : failuresIn(evaluation);
  if (run.shard) return [`shard ${run.shard.index}/${run.shard.count}; merge gates on the whole`];
  return run.chosen_from && run.metrics.some(isGated) ? ["no bar holds for the chosen cases"] : [];
}

/** `unsaid` are the bars that could not be checked, where other reasons have taken their place. */
export function reasonsOf(evaluation: Evaluation): { reasons: string; unsaid: string[] } {
  const { run, verdict } = evaluation;
  const { result, metrics, broken_check } = verdict;
  const isUnchecked = ({ status }: Check): boolean => status === "not-checked";
  const isReason = (check: Check): boolean => result === "pass" || result === "not-gated" || isUnchecked(check);
  const ofChecks = [
    ...metrics.flatMap(({ name, checks }) => checks.filter(isReason).map((check) => describeCheck(name, check))),
    ...(broken_check && isReason(broken_check) ? [describeBrokenCheck(broken_check, verdict.cases)] : []),
  ];
  const overriding = overridingReasons(evaluation);
  const why =
    (overriding.length > 0 ? overriding : ofChecks).join("; ") || "no thresholds set; scores were not checked";
  const partial =
    run.chosen_from && !run.shard ? `; partial run: ${run.cases.length} of ${plural(run.chosen_from, "case")}` : "";
  const unsaid = metrics.flatMap(({ name, checks, mean_score }) =>
    overriding.length > 0 && mean_score !== null
      ? checks.filter(isUnchecked).map((check) => `${describeCheck(name, check)}.`)
      : [],
  );
  const losses = describeLosses(evaluation);
  // A run on main has no change to speak of, so what it has lost comes first.
  const parts = evaluation.keepsHistory === "this run" ? [losses, why] : [why, losses];
  return { reasons: parts.filter(Boolean).join("; ") + partial, unsaid };
}
