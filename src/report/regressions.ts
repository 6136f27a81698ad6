// What the change did to the cases, in words.
import type { Passes } from "../gate/bayes.ts";
import type { Check } from "../gate/checks.ts";
import type { Status } from "../gate/standing.ts";
import type { CaseStanding } from "../gate/suspects.ts";
import { allChecks, brokenCases } from "../gate/verdict.ts";
import { lowerIsBetter, type MetricInfo } from "../model/bars.ts";
import { acceptanceName } from "../model/case.ts";
import { listSome, oneLine, plural } from "../model/text.ts";
import type { Evaluation } from "./evaluation.ts";

const MOST_ENTRIES = 50;
const LONGEST_NAME = 500;
const REASON = "reason: Say why this is intended";

const COUNTED_AS: Record<Status | "errored" | "tagged", string> = {
  broken: "broken",
  errored: "with an error",
  tagged: "missing a tag's bar",
  suspect: "failing now and not repeated",
  unknown: "failing with no word on the base",
  drift: "failing on the base too (drift)",
  fixed: "fixed",
  failing: "already failing",
  unsteady: "unsteady",
  new: "new",
  unchanged: "unchanged",
  passing: "passing",
  quarantined: "quarantined",
};

/** Such as `3 broken, 1 fixed, 36 unchanged`. A case that keeps the run from passing is never counted as passing. */
export function countStandings({ verdict }: Evaluation): string | undefined {
  const errored = new Set(verdict.metrics.flatMap((metric) => metric.errored));
  const underTagBar = new Set(
    allChecks(verdict).flatMap(({ tag, status, cases }) => (tag && status === "missed" ? cases : [])),
  );
  const countedAs = ({ status }: CaseStanding, index: number): string => {
    if (status !== "passing" && status !== "unchanged") return status;
    if (errored.has(index)) return "errored";
    return underTagBar.has(index) ? "tagged" : status;
  };
  const counts = Object.entries(COUNTED_AS).flatMap(([status, words]) => {
    const cases = verdict.cases?.filter((standing, index) => countedAs(standing, index) === status) ?? [];
    const [count, accepted] = [cases.length, cases.filter((standing) => standing.accepted).length];
    return count ? `${count} ${words}${accepted ? ` (${accepted === count ? "" : `${accepted} `}accepted)` : ""}` : [];
  });
  return counts.length > 0 ? `On the evidence: ${counts.join(", ")}.` : undefined;
}

/** Such as `passed 10 of 10 on main, 0 of 4 now`. The history and this run's base are told apart only where they disagree. */
export function describeEvidence({ status, change, history, base }: CaseStanding, baseName = "the base"): string {
  const both = { passed: (history?.passed ?? 0) + (base?.passed ?? 0), of: (history?.of ?? 0) + (base?.of ?? 0) };
  const before: [Passes | undefined, string][] =
    status === "drift"
      ? [
          [history, `on ${baseName} before`],
          [base, `on ${baseName} today`],
        ]
      : [[both, `on ${baseName}`]];
  const known = [...before, [change, "now"] as const].flatMap(([passes, where]) =>
    passes?.of ? `${passes.passed} of ${passes.of} ${where}` : [],
  );
  return `passed ${known.join(", ")}`;
}

export function describeBrokenCheck({ bar, value, status, reason }: Check, standings: CaseStanding[] = []): string {
  if (value === null) return `max_broken not checked: ${reason}`;
  const accepted = standings.filter((standing) => standing.status === "broken" && standing.accepted).length;
  if (value === 0) return accepted > 0 ? `no case broken but the ${accepted} accepted` : "no case broken";
  return `${plural(value, "case")} broken, ${status === "missed" ? "over" : "within"} max_broken ${bar}`;
}

/** What a reader must know of the base in order to trust the comparison. */
export function baseCaveats({ run, verdict }: Evaluation): string[] {
  const drifted = verdict.cases?.filter(({ status }) => status === "drift").length ?? 0;
  const cause = run.base?.state === "same" ? "with no change to the code" : "on the base too";
  const hasRegressed =
    brokenCases(verdict).length > 0 ||
    allChecks(verdict).some(({ rule, status }) => rule === "max_drop" && status === "missed");
  const isAbsent = run.base?.state === "absent";
  const lines = [
    drifted > 0 &&
      `Drift: ${plural(drifted, "case")} that used to pass now ${drifted === 1 ? "fails" : "fail"} ${cause}. That is not this change's doing; the model or a service may have changed.`,
    ...(verdict.comparison?.metrics ?? []).map(
      ({ name, drifted: hasDrifted }) =>
        hasDrifted && `Drift: ${name} is below its history on the base too. That is not this change's doing.`,
    ),
    run.base?.state === "same" &&
      drifted === 0 &&
      "The base has the same code, so it was not run. To compare with an earlier commit, name it with against.",
    isAbsent && `There is nothing to regress from: ${verdict.without_base}.`,
    !isAbsent &&
      hasRegressed &&
      verdict.without_base &&
      `The base did not confirm this, because ${verdict.without_base}.`,
  ];
  return lines.filter((line) => typeof line === "string");
}

/** Text that YAML reads back as it is. */
export const yamlText = (text: string): string =>
  /^[a-z_][\w.-]*$/i.test(text) && !/^(?:true|false|null|y|n|yes|no|on|off)$/i.test(text) ? text : JSON.stringify(text);

/** The far end of the drop's interval, so that the next run's noise does not fail it again. */
function dropToAccept({ run, verdict }: Evaluation, at: number, { value }: Check): number {
  const [low = 0, high = 0] = verdict.comparison?.metrics[at]?.interval ?? [];
  const furthest = Math.max((value ?? 0) * 1.1, lowerIsBetter(run.metrics[at] as MetricInfo) ? high : -low);
  const step = 10 ** (Math.floor(Math.log10(furthest)) - 1);
  return Number((Math.ceil(furthest / step) * step).toPrecision(3));
}

/** Accepting a loss excuses `max_broken` and `max_drop` alone, so it says where that would not turn the run green. */
export function acceptanceIntro({ verdict }: Evaluation): string {
  const stillMissed = verdict.metrics
    .filter(({ checks }) => checks.some(({ rule, status }) => status === "missed" && rule !== "max_drop"))
    .map(({ name }) => oneLine(name, 100));
  const limit = stillMissed.length > 0 ? `, and the run would still miss its bars on ${listSome(stillMissed, 5)}` : "";
  return `If this loss is intended, add these lines to the eval config. They count only in the change that adds them${limit}:`;
}

/** Config lines to paste, for a run that a loss has turned red. */
export function acceptanceLines(evaluation: Evaluation): string | undefined {
  const { run, verdict } = evaluation;
  if (run.stopped !== undefined) return undefined;
  const cases = verdict.broken_check?.status === "passed" ? [] : (verdict.broken_check?.cases ?? []);
  const ofCases = cases.slice(0, MOST_ENTRIES).map((index) => {
    const name = acceptanceName(run.read(index).testCase);
    // The config trims a name, so one with space at its ends would match no case.
    return name && name === name.trim() && name.length <= LONGEST_NAME
      ? `- { case: ${yamlText(name)}, ${REASON} }`
      : `# give case ${index} a plain id, and name it here`;
  });
  const ofMetrics = verdict.metrics.flatMap(({ name, checks }, at) =>
    checks
      .filter(({ rule, status }) => rule === "max_drop" && status === "missed")
      .map((check) => `- { metric: ${yamlText(name)}, drop: ${dropToAccept(evaluation, at, check)}, ${REASON} }`),
  );
  const rest = cases.length > MOST_ENTRIES ? [`# and ${cases.length - MOST_ENTRIES} more`] : [];
  const entries = [...new Set(ofCases), ...rest, ...ofMetrics].map((entry) => `    ${entry}`);
  return entries.length > 0
    ? ["gate: # or under the gate that you have", "  accepted:", ...entries].join("\n")
    : undefined;
}
