import { isBaseRule } from "../../model/bars.ts";
import { notesOnLosses } from "./unchecked.ts";
// What a reader must know to trust the verdict.

import type { Quarantined } from "../../gate/quarantine.ts";
import { allChecks, brokenCases, type Verdict } from "../../gate/verdict.ts";
import { describeCalls } from "../../model/events.ts";
import type { Run } from "../../model/run.ts";
import { listSome, oneLine, plural } from "../../model/text.ts";
import type { Evaluation } from "../evaluation.ts";
import { caseLabel, listCases } from "./cases.ts";
import { describeRetries } from "./cost.ts";
import { notesOnStumbles } from "./stumbles.ts";

/** A note that does not apply is false or absent. */
type Note = string | false | undefined;

export const describeQuarantined = ({ reason, passed, of, steady }: Quarantined): string =>
  `passed ${passed} of ${of} now${steady ? ", and is steady again" : ""}. Quarantined: ${oneLine(reason, 300)}`;

function onCoverage(run: Run, { quarantined = [], metrics }: Verdict): Note[] {
  const steady = quarantined.filter((item) => item.steady).map((item) => item.case);
  const [is, counts] = quarantined.length === 1 ? ["is", "counts"] : ["are", "count"];
  return [
    ...metrics.map(
      ({ name, errored, num_cases_valid, num_cases_total }) =>
        errored.length > 0 && `${name}: ${num_cases_valid} of ${num_cases_total} graded.`,
    ),
    ...metrics.map(
      ({ name, skipped, num_cases_total }) =>
        skipped &&
        `${name}: skipped ${skipped.length} of ${plural(num_cases_total, "case")}${name === "assertions" ? "" : `: ${listCases(run, skipped, 5)}`}.`,
    ),
    quarantined.length > 0 && `${plural(quarantined.length, "case")} ${is} quarantined, and ${counts} towards no bar.`,
    steady.length > 0 && `Steady again, so the quarantine can be lifted: ${listCases(run, steady, 10)}.`,
  ];
}

function onPauses(run: Run): Note {
  const paused = [...run.cases.keys()].filter((index) => run.cases[index]?.hasPaused);
  const named = paused.slice(0, 3).map((index) => {
    const calls = run.read(index).attempts.find(({ transcript }) => transcript.paused)?.transcript.paused;
    return `${caseLabel(run, index)} on ${describeCalls(calls ?? [], 150)}`;
  });
  const rest = paused.length > 3 ? "; and more" : "";
  return paused.length > 0 && `${plural(paused.length, "case")} ended paused: ${named.join("; ")}${rest}.`;
}

function onStubs(run: Run): Note[] {
  const stubbed = [...new Set(run.cases.flatMap((tally) => tally.stubbed ?? []))].sort();
  const refused = [...run.cases.keys()].filter((index) => run.cases[index]?.refused);
  const named = refused.slice(0, 3).map((index) => {
    const calls = run.read(index).attempts.flatMap(({ transcript }) => transcript.stubbedCalls ?? []);
    return `${describeCalls(calls.filter(({ isRefused }) => isRefused).slice(0, 1), 200)} in ${caseLabel(run, index)}`;
  });
  const tools = [...new Set(refused.flatMap((index) => run.cases[index]?.refused ?? []))];
  return [
    refused.length > 0 &&
      `${plural(refused.length, "case")} made a call that fit no stub, and the model was given an error: ${named.join("; ")}${refused.length > 3 ? "; and more" : ""}. Unless the change is at fault, stub ${listSome(tools, 10)}, or mark ${tools.length === 1 ? "it" : "them"} live.`,
    stubbed.length > 0 &&
      `Stubbed, so ${stubbed.length === 1 ? "its" : "their"} own code did not run: ${listSome(stubbed, 20)}.`,
  ];
}

function onTheBase(evaluation: Evaluation): Note[] {
  const { run, verdict } = evaluation;
  const losses = notesOnLosses(evaluation);
  const hasRegressed =
    brokenCases(verdict).length > 0 ||
    allChecks(verdict).some(({ rule, status, unchecked }) => isBaseRule(rule) && status === "missed" && !unchecked);
  return [
    ...losses,
    run.base?.state === "same" &&
      losses.length === 0 &&
      "The base has the same code, so it was not run. To compare with an earlier commit, name it with against.",
    run.base?.state === "absent"
      ? `There is nothing to regress from: ${verdict.without_base}.`
      : hasRegressed && verdict.without_base && `The base did not confirm this, because ${verdict.without_base}.`,
  ];
}

function onCloseCalls({ cut_short }: Run, verdict: Verdict): Note[] {
  return [
    cut_short !== undefined &&
      `Close call: the repeats ended early, so the verdict rests on fewer replies than it should. ${oneLine(cut_short, 300)}`,
    ...verdict.metrics.map(({ name, checks }) => {
      const open = checks.filter((check) => verdict.close && check.close);
      const outcome = open.every(({ rule }) => isBaseRule(rule))
        ? "and a drop fails only beyond the noise"
        : `so the verdict follows ${open.every(({ rule }) => rule === "min_case") ? "each case's" : "the"} mean`;
      return (
        open.length > 0 &&
        `Close call: ${name} is within the noise of its bar after ${plural(verdict.trials, "trial")}, ${outcome}.`
      );
    }),
  ];
}

export function caveatsOf(evaluation: Evaluation): string[] {
  const { run, verdict } = evaluation;
  const { rewritten = [], metrics = [] } = verdict.comparison ?? {};
  return [
    ...onCoverage(run, verdict),
    onPauses(run),
    ...onStubs(run),
    describeRetries(evaluation),
    ...notesOnStumbles(run, verdict),
    ...onTheBase(evaluation),
    ...onCloseCalls(run, verdict),
    rewritten.length > 0 && `The prompt or reference changed since the baseline in ${listCases(run, rewritten, 10)}.`,
    ...metrics.map(({ name, not_comparable: why }) => why && `${name} is not comparable with the baseline: ${why}.`),
  ].filter((note): note is string => Boolean(note));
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
