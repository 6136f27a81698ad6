// The view's cases, with their text, as the page's script is given them.
import { mean } from "../../gate/statistics.ts";
import { referenceText } from "../../model/case.ts";
import { oneLine } from "../../model/text.ts";
import { historyOf } from "../../model/transcript.ts";
import { countedScoresOf, hasErrorOn } from "../../model/trials.ts";
import { describeDifference, differenceBetween } from "../difference/groups.ts";
import type { Evaluation } from "../evaluation.ts";
import { promptText, readSides } from "../view/case-text.ts";
import type { CaseView, Section } from "../view/cases.ts";
import { describeFinding, scoresBefore } from "../view/findings.ts";
import { viewOf } from "../view/view.ts";
import { attemptData, short, stepsOf } from "./attempt-data.ts";
import { cutLongSteps } from "./long-texts.ts";
import { type CaseData, type MetricData, PARTS, type Part } from "./page-data.ts";

const PART_OF: Record<Section, Part> = {
  broken: "broken",
  error: "errors",
  unchecked: "unchecked",
  blocking: "missed",
  low: "missed",
  fixed: "fixed",
  drift: "drift",
  "already failing": "known",
  unsteady: "known",
  quarantined: "known",
  accepted: "known",
  rest: "rest",
};

/** The page folds nothing away, so an unsteady case that blocks stands with the others that do. */
const partOf = ({ section, blocks }: CaseView): Part =>
  section === "unsteady" && blocks ? "missed" : PART_OF[section];

/** The cases that got worse or better, by metric. */
type Moves = Map<number, "worse" | "better">[];

const orAbsent = <T>(items: T[] | undefined): T[] | undefined => (items?.length ? items : undefined);

function metricsOf(evaluation: Evaluation, { index, tally, findings }: CaseView, moves: Moves): MetricData[] {
  return evaluation.run.metrics.map((_, at) => {
    const { base, history } = scoresBefore(evaluation, index, at);
    const [past, now] = [orAbsent([...history, ...base]), orAbsent(countedScoresOf(tally, at))];
    // One attempt of the base could be chance, and more than one say what it does today.
    const before = base.length > 1 ? base : (orAbsent(history) ?? past);
    return {
      mean: hasErrorOn(tally, at) ? "error" : now ? mean(now) : "skipped",
      before: before && mean(before),
      past,
      flag: findings.some((finding) => finding.at === at) ? "low" : moves[at]?.has(index) ? "moved" : undefined,
    };
  });
}

function notesOn({ run }: Evaluation, { index, tally: { quarantine }, findings }: CaseView): string[] {
  const accepted = findings.length > 0 && run.accepted?.find(({ is_new, cases }) => is_new && cases?.includes(index));
  return [
    ...findings
      .filter(({ standing, tagBar, fault }) => (standing || tagBar) && fault !== "error")
      .map((finding) => describeFinding(finding)),
    ...(quarantine === undefined ? [] : [`Quarantined, so it counts towards no bar: ${short(quarantine)}`]),
    ...(accepted ? [`Accepted: ${short(accepted.reason)}`] : []),
  ];
}

function caseData(evaluation: Evaluation, item: CaseView, moves: Moves): CaseData {
  const { index, tally, state, findings, standing } = item;
  const { testCase, attempts, metric, shown, before, past } = readSides(evaluation, item);
  const { transcript } = shown.attempt;
  const difference = item.section === "rest" ? undefined : differenceBetween(before?.attempt, shown.attempt);
  const metrics = metricsOf(evaluation, item, moves);
  const isNew = evaluation.verdict.comparison?.pairs[index] === null || standing?.status === "new";
  const statuses = new Set([
    state,
    ...findings.map(({ fault }) => fault),
    ...(metrics.some(({ mean }) => mean === "skipped") ? ["skipped"] : []),
    ...["worse", "better"].filter((way) => moves.some((move) => move.get(index) === way)),
    ...(isNew ? ["new"] : []),
    ...(attempts.change.some(({ retried }) => retried) ? ["retried"] : []),
  ]);
  const seeded = stepsOf(historyOf(testCase, transcript));
  const change = attempts.change.map((attempt) => attemptData(testCase, attempt));
  const base = [
    ...attempts.base.map((attempt) => attemptData(testCase, attempt)),
    ...attempts.history.map((attempt) => ({ ...attemptData(testCase, attempt), isHistory: true })),
  ];
  const turns = [seeded];
  for (const attempt of change.concat(base)) turns.push(...attempt.turns);
  cutLongSteps(turns);
  return {
    index,
    id: tally.id,
    where: tally.file && `${tally.file}${tally.line ? `:${tally.line}` : ""}`,
    preview: oneLine(promptText(testCase, transcript), 160),
    section: partOf(item),
    statuses: [...statuses],
    tags: orAbsent(tally.tags ?? testCase.tags),
    notes: orAbsent(notesOn(evaluation, item)),
    difference: difference && describeDifference(difference),
    metrics,
    listedFor: metric,
    reference: short(referenceText(testCase)) || undefined,
    seeded: orAbsent(seeded),
    change,
    base,
    typical: { change: shown.trial, base: (before?.trial ?? 0) + (past && before === past ? attempts.base.length : 0) },
  };
}

/** One case at a time, in the order of the list, so that memory never holds all their text. */
export function* casesData(evaluation: Evaluation): Generator<CaseData> {
  const moves: Moves = (evaluation.verdict.comparison?.metrics ?? []).map(
    (metric) => new Map((["worse", "better"] as const).flatMap((way) => metric[way].map((one) => [one.case, way]))),
  );
  for (const part of Object.keys(PARTS))
    for (const item of viewOf(evaluation).listed) if (partOf(item) === part) yield caseData(evaluation, item, moves);
}
