// What is said of cases that fail with nobody known to be at fault, and of those that fail with a witness.
import { hasRecovered, isLoss } from "../../gate/suspects.ts";
import { uncheckedCases } from "../../gate/verdict.ts";
import { appendTo } from "../../model/lists.ts";
import type { Witness } from "../../model/tally.ts";
import { listSome, oneLine, plural } from "../../model/text.ts";
import type { Evaluation } from "../evaluation.ts";
import { listCases } from "./cases.ts";

const MOST_NAMED = 5;

function whyUnchecked({ baseline, verdict }: Evaluation, wasBasePlayed: boolean): string {
  const ofHistory = !baseline
    ? "there is no history"
    : baseline.isStale
      ? "the history is older than the base commit"
      : "it did better in its last saved run";
  return wasBasePlayed
    ? `The base does as badly, but ${ofHistory}. The base shares this job with the change, and may have got its code, packages or data.`
    : `The base ${verdict.without_base ? `cannot tell, because ${verdict.without_base}` : "gave no scores"}. And ${baseline && !baseline.isStale ? "the history has none to compare with" : ofHistory}.`;
}

function fixOf({ keepsHistory, baseline }: Evaluation, wasBasePlayed: boolean): string {
  const otherwise = "To let a case be, quarantine it or accept its loss.";
  if (keepsHistory === "this run") return `This run joins the history, so later ones have a witness. ${otherwise}`;
  if (keepsHistory && baseline?.isStale)
    return `The base commit needs a run of its own. Wait for it, or run this workflow on the target branch, and then re-run. In a merge queue, queue this change again once the one ahead has merged and run. ${otherwise}`;
  if (keepsHistory)
    return `If the target branch fails too, run this workflow there, and then re-run. After an outage, a re-run is enough. ${otherwise}`;
  const fix = wasBasePlayed
    ? "set gate.trust_base to take the base at its word"
    : "give baseline an earlier run's results";
  return `No history is kept here, so ${fix}. ${otherwise}`;
}

/** Why they are unchecked, what the base lacks, and the fixes that can work in this run. Empty when none is. */
export function explainUnchecked(evaluation: Evaluation): string[] {
  const { run, verdict } = evaluation;
  const cases = uncheckedCases(verdict);
  if (cases.length === 0 || run.shard) return [];
  const wasBasePlayed =
    !verdict.without_base &&
    cases.some((index) => run.base?.cases[index]?.trials.some((row) => row?.some(Number.isFinite)));
  const byDifference = new Map<string, number[]>();
  for (const index of cases) {
    const difference = run.cases[index]?.base_difference;
    if (difference) appendTo(byDifference, difference, index);
  }
  return [
    `It is not known whether this change is at fault. ${whyUnchecked(evaluation, wasBasePlayed)}`,
    ...[...byDifference]
      .slice(0, MOST_NAMED)
      .map(
        ([difference, named]) =>
          `The base does not replay main's recording of ${listCases(run, named, MOST_NAMED)}. The first difference is in ${difference}, so look there for what the base lacks.`,
      ),
    fixOf(evaluation, wasBasePlayed),
  ];
}

/** For the headline: the cases that once passed and fail on both sides, on which a change cannot be tested. */
export function describeLosses({ run, verdict: { cases = [] } }: Evaluation): string | undefined {
  const names = cases.flatMap((standing, index) =>
    isLoss(standing) ? oneLine(run.cases[index]?.id ?? `case ${index}`, 60) : [],
  );
  const isOne = names.length === 1;
  const where = run.base?.state === "ready" ? "on the base" : "in the history";
  const how =
    run.base?.state === "same"
      ? `${isOne ? "has" : "have"} drifted or worn away`
      : `${isOne ? "fails" : "fail"} ${where} too, and ${isOne ? "was" : "were"} not tested`;
  return names.length > 0
    ? `${plural(names.length, "case")} that once passed ${how}: ${listSome(names, MOST_NAMED)}`
    : undefined;
}

const INNOCENT: Partial<Record<Witness, string>> = {
  same: "with no change to the code. The model or a service may have changed",
  replay:
    "on the base too, which asks the model just what it did when it passed. So the model has changed, and that is not this change's doing",
  accepted: "on the base too, whose config accepts the loss",
};

/** Only a witness lets a report say that the change is innocent. */
export function notesOnLosses({ run, verdict: { cases = [], comparison } }: Evaluation): string[] {
  const byWitness = new Map<Witness | "history", number[]>();
  for (const [index, { status, witness }] of cases.entries()) {
    if (status === "lost") appendTo(byWitness, "history", index);
    else if (witness && (status === "drift" || witness === "trust")) appendTo(byWitness, witness, index);
  }
  const onTrust = `The base is taken on trust, because ${run.base?.trust}.`;
  const ofCases = [...byWitness].map(([witness, named]) => {
    const [listed, fail] = [listCases(run, named, MOST_NAMED), named.length === 1 ? "fails" : "fail"];
    if (witness === "history")
      return `Lost: ${listed} once passed, and ${fail} without this change too. Reports name a lost case until it is mended, or its loss is accepted under gate.accepted.`;
    return INNOCENT[witness]
      ? `Drift: ${listed} now ${fail} ${INNOCENT[witness]}.`
      : `${onTrust} It fails ${listed} too.`;
  });
  const ofMetrics = (comparison?.metrics ?? []).flatMap(({ name, drifted }) =>
    drifted
      ? `Drift: ${name} is worse than its history ${run.base?.state === "same" ? "with no change to the code" : "on the base too"}.${run.base?.state === "ready" && run.base.trust ? ` ${onTrust}` : ""}`
      : [],
  );
  const recovered = cases.flatMap((standing, index) =>
    standing.status === "fixed" && hasRecovered(standing) ? index : [],
  );
  const ofRecovered = `No longer lost: ${listCases(run, recovered, MOST_NAMED)}, which the base passes again too.`;
  return [...ofCases, ...ofMetrics, ...(recovered.length > 0 ? [ofRecovered] : [])];
}
