import type { Check } from "../gate/checks.ts";
import type { MetricChange } from "../gate/comparison.ts";
import { type CrashCheck, crashesTooOften } from "../gate/crashes.ts";
import type { MetricVerdict } from "../gate/metric-verdict.ts";
import { suggestBars } from "../gate/suggest.ts";
import type { Verdict } from "../gate/verdict.ts";
import { type Bars, isGated, listBars } from "../model/bars.ts";
import { describeCalls } from "../model/events.ts";
import type { Run } from "../model/run.ts";
import { listSome, oneLine, plural } from "../model/text.ts";
import { describeRetries } from "./cost.ts";
import { coverageNotes, describePartial } from "./coverage.ts";
import type { Evaluation } from "./evaluation.ts";
import { describeFinding, type ExplainedCase } from "./findings.ts";
import { against, apart, changeUnder, exactly, range, score, scoreUnder, signed } from "./numbers.ts";
import { baseCaveats, describeBrokenCheck, yamlText } from "./regressions.ts";

export const HEADLINES = { pass: "PASS", fail: "FAIL", error: "ERROR: could not evaluate", "not-gated": "NOT GATED" };

/** Such as `tone 3.50 < 4.00`, or `tone min_case 2.00 < 3.00`. */
function describeCheck(name: string, check: Check): string {
  const { rule, bar, value, status, reason } = check;
  if (rule === "max_broken") return describeBrokenCheck(check);
  const subject = [name, check.tag && `for the tag ${check.tag}`, rule !== "threshold" && rule]
    .filter(Boolean)
    .join(" ");
  if (value === null) return `${subject} ${status === "passed" ? "has nothing to compare" : "not checked"}: ${reason}`;
  const isCeiling = rule.startsWith("max_");
  if (status === "missed") return `${subject} ${apart(value, bar).join(isCeiling ? " > " : " < ")}`;
  if (rule === "max_drop" && value > bar + 1e-9)
    return `${subject} ${apart(value, bar).join(" > ")} but within the noise`;
  return `${subject} ${apart(value, bar).join(isCeiling ? " <= " : " >= ")}`;
}

function whyFailed({ name, checks, errored, mean_score }: MetricVerdict): string[] {
  return [
    ...(mean_score === null && checks.length > 0 ? [`${name} has no score`] : []),
    ...checks.filter((check) => check.status === "missed").map((check) => describeCheck(name, check)),
    ...(errored.length > 0 ? [`${name}: ${plural(errored.length, "case")} errored`] : []),
  ];
}

export function describeCrashes({ crashes: setting }: Run, check: CrashCheck | undefined): string | undefined {
  if (!check || check.status === "within") return undefined;
  const { crashes, attempts, status, calm } = check;
  const subject = `the agent crashed in ${crashes} of ${plural(attempts, "attempt")}`;
  if (status === "load") return `${subject}, but seldom with fewer cases at once, so our load is taken to be the cause`;
  if (setting?.rush && status === "too-many" && calm.crashes === 0)
    return `${subject}, and the same load did not bring the crashes back; gate.max_error_rate is ${setting.max_error_rate}`;
  const ofCalm =
    calm.attempts > 0
      ? `, and in ${calm.crashes} of the ${calm.attempts} made ${calm.load > 1 ? `at most ${calm.load} at a time` : "alone"}`
      : "";
  return `${subject}${ofCalm}; gate.max_error_rate is ${setting?.max_error_rate}`;
}

/** Why the result is what it is, in agents-cli's words where it has them. */
export const reasons = (evaluation: Evaluation): string =>
  [reasonsInBars(evaluation), describePartial(evaluation)].filter(Boolean).join("; ");

function reasonsInBars({ run, verdict }: Evaluation): string {
  const ofBroken = verdict.broken_check ? [verdict.broken_check] : [];
  const describe = (wanted: (check: Check) => boolean): string[] => [
    ...verdict.metrics.flatMap(({ name, checks }) => checks.filter(wanted).map((check) => describeCheck(name, check))),
    ...ofBroken.filter(wanted).map((check) => describeBrokenCheck(check, verdict.cases)),
  ];
  const all = describe(() => true);
  if (verdict.result === "pass") return all.join("; ");
  if (verdict.result === "not-gated") {
    if (run.shard) return `shard ${run.shard.index}/${run.shard.count}; merge gates on the whole`;
    if (run.chosen_from && run.metrics.some(isGated)) return "no bar holds for the chosen cases";
    return all.join("; ") || "no thresholds set; scores were not checked";
  }
  const failures = [
    ...(run.stopped === undefined ? [] : ["could not evaluate: the run is incomplete"]),
    ...(crashesTooOften(verdict.crashes) ? [describeCrashes(run, verdict.crashes)] : []),
    ...ofBroken.filter(({ status }) => status === "missed").map((check) => describeBrokenCheck(check)),
    ...verdict.metrics.flatMap(whyFailed),
  ];
  return (failures.length > 0 ? failures : describe(({ status }) => status === "not-checked")).join("; ");
}

export function resultLine(evaluation: Evaluation): string {
  const { result } = evaluation.verdict;
  return `RESULT: ${result === "error" ? "FAIL" : HEADLINES[result]} (${reasons(evaluation)})`;
}

/** What a reader must know to trust the verdict. */
export function caveats(evaluation: Evaluation): string[] {
  const { run, verdict } = evaluation;
  const close = verdict.metrics.flatMap(({ name, checks }) => {
    const open = checks.filter((check) => verdict.close && check.close);
    const outcome = open.every(({ rule }) => rule === "max_drop")
      ? "and a drop fails only beyond the noise"
      : `so the verdict follows ${open.every(({ rule }) => rule === "min_case") ? "each case's" : "the"} mean`;
    return open.length > 0
      ? `Close call: ${name} is within the noise of its bar after ${plural(verdict.trials, "trial")}, ${outcome}.`
      : [];
  });
  const retries = describeRetries(evaluation);
  const rewritten = (verdict.comparison?.rewritten ?? []).map((index) => caseLabel(run, index));
  const partial = verdict.metrics.filter(({ errored }) => errored.length > 0);
  // A case that ended in an error shows its own crash.
  const example = partial.length === 0 ? run.crashes?.example : undefined;
  const incomparable = verdict.comparison?.metrics.filter((metric) => metric.not_comparable) ?? [];
  const unchecked = verdict.metrics.flatMap(({ name, checks, mean_score }) =>
    checks
      .filter((check) => check.status === "not-checked" && mean_score !== null)
      .map((check) => `${describeCheck(name, check)}.`),
  );
  return [
    ...partial.map(
      ({ name, num_cases_valid, num_cases_total }) => `${name}: ${num_cases_valid} of ${num_cases_total} graded.`,
    ),
    ...coverageNotes(evaluation, (index) => caseLabel(run, index)),
    ...describePauses(run),
    ...(retries ? [retries] : []),
    ...(verdict.crashes?.status === "load" ? [`Under load: ${describeCrashes(run, verdict.crashes)}.`] : []),
    ...(example && verdict.crashes?.status !== "within" ? [`One of the crashes: ${oneLine(example, 400)}`] : []),
    ...baseCaveats(evaluation),
    ...(run.cut_short === undefined
      ? []
      : [
          `Close call: the repeats ended early, so the verdict rests on fewer replies than it should. ${oneLine(run.cut_short, 300)}`,
        ]),
    ...close,
    ...(rewritten.length > 0
      ? [`The prompt or reference changed since the baseline in ${listSome(rewritten, 10)}.`]
      : []),
    ...incomparable.map(
      ({ name, not_comparable }) => `${name} is not comparable with the baseline: ${not_comparable}.`,
    ),
    ...unchecked.filter((line) => !reasons(evaluation).includes(line.slice(0, -1))),
  ];
}

export function describeChange(change: MetricChange | undefined, bars?: Bars): string {
  if (!change || change.change === null) return "not comparable";
  const [low, high] = change.interval?.map(signed) ?? [];
  return `${changeUnder(bars, change.change)}${low === high ? "" : ` (${low} to ${high})`}`;
}

export function describeBaseline({ run, baseline, verdict }: Evaluation): string | undefined {
  const { comparison } = verdict;
  const played = run.base?.cases.reduce((count, { trials }) => count + trials.length, 0) ?? 0;
  const name = run.base?.label === baseline?.label ? "it" : run.base?.label;
  const ofBase = played > 0 ? `This run made ${plural(played, "attempt")} with ${name}.` : undefined;
  if (!baseline || !comparison) return ofBase;
  const cases = (side: "worse" | "better"): number =>
    new Set(comparison.metrics.flatMap((metric) => metric[side].map((c) => c.case))).size;
  const counts = `${cases("worse")} worse, ${cases("better")} better, ${comparison.added.length} added, ${comparison.removed.length} removed`;
  return `Baseline: ${baseline.label}. Cases: ${counts}.${ofBase ? ` ${ofBase}` : ""}`;
}

/** Config lines to paste, for a run that was not gated. */
export function suggestedConfig({ run, verdict }: Evaluation): string | undefined {
  if (verdict.result !== "not-gated" || run.shard || run.chosen_from) return undefined;
  const suggestions = suggestBars(run);
  const floors = suggestions
    .filter(({ rule }) => rule === "threshold")
    .map((s) =>
      s.bar === undefined
        ? `  # ${yamlText(s.metric)} scored ${score(s.mean)}, its lowest, so a bar from this run would gate nothing`
        : `  ${yamlText(s.metric)}: ${s.bar} # scored ${score(s.mean)}`,
    );
  const ceilings = suggestions
    .filter(({ rule }) => rule === "max_mean")
    .map((s) => `    ${yamlText(s.metric)}: { max_mean: ${s.bar} } # scored ${score(s.mean)}`);
  const canBreak = suggestions.some(
    ({ metric, bar }) => bar !== undefined && !run.metrics.find(({ name }) => name === metric)?.is_measurement,
  );
  const underGate = [
    ...(canBreak && run.max_broken === undefined ? ["  max_broken: 0 # no change may break a case that passed"] : []),
    ...(ceilings.length > 0 ? ["  rules:", ...ceilings] : []),
  ];
  return [
    ...(floors.length > 0 ? ["thresholds:", ...floors] : []),
    ...(underGate.length > 0 ? ["gate: # or under the gate that you have", ...underGate] : []),
  ].join("\n");
}

export const NEEDS_A_BAR = "The step fails, because a required check must check something. Set a bar, or report-only.";

export const SUGGESTION_INTRO =
  "To gate on these scores, add this to the eval config. The bars leave room for the noise that was seen:";

export function caseLabel(run: Run, index: number): string {
  const id = run.cases[index]?.id;
  return `case ${index}${id ? ` (${oneLine(id, 100)})` : ""}`;
}

/** For a log or an annotation. */
export const findingLine = (run: Run, index: number, finding: ExplainedCase["findings"][number]): string =>
  `${caseLabel(run, index)}: ${describeFinding(finding)}${finding.reason && `: ${oneLine(finding.reason, 700)}`}`;

function statusOf({ name, errored, passed, checks }: MetricVerdict, { broken_check, cases }: Verdict): string {
  if (errored.length > 0) return "⚠️ error";
  if (passed === null) return checks.length > 0 ? "⚠️ not checked" : "not gated";
  const hasBroken =
    broken_check?.status === "missed" && broken_check.cases.some((index) => cases?.[index]?.metric === name);
  if (passed && hasBroken) return "❌ broken cases";
  return passed ? "✅ pass" : "❌ fail";
}

/** The table of metrics, with its heading row. */
export function metricTable({ run, verdict }: Evaluation): string[][] {
  const { comparison } = verdict;
  const rows = verdict.metrics.map((metric, at) => {
    const bars = listBars(run.metrics[at]?.bars ?? {});
    return [
      metric.name,
      scoreUnder(run.metrics[at]?.bars, metric.mean_score),
      score(metric.stdev_score),
      against(metric.pass_rate, [run.metrics[at]?.bars.min_pass_rate, 1]),
      bars.map(([rule, bar]) => `${rule === "threshold" ? "" : `${rule} `}${exactly(bar)}`).join(", ") || "–",
      range(metric.interval),
      ...(comparison ? [describeChange(comparison.metrics[at], run.metrics[at]?.bars)] : []),
      statusOf(metric, verdict),
    ];
  });
  return [
    ["Metric", "Mean", "Stdev", "Pass rate", "Threshold", "95% interval", ...(comparison ? ["Change"] : []), "Result"],
    ...rows,
  ];
}

function describePauses(run: Run): string[] {
  const paused = [...run.cases.keys()].filter((index) => run.cases[index]?.hasPaused);
  if (paused.length === 0) return [];
  const named = paused.slice(0, 3).map((index) => {
    const calls = run.read(index).attempts.find(({ transcript }) => transcript.paused)?.transcript.paused;
    return `${caseLabel(run, index)} on ${describeCalls(calls ?? [], 150)}`;
  });
  return [
    `${plural(paused.length, "case")} ended paused: ${named.join("; ")}${paused.length > 3 ? "; and more" : ""}.`,
  ];
}
