import { mean } from "../../gate/statistics.ts";
import type { Attempt } from "../../model/attempt.ts";
import { referenceText } from "../../model/case.ts";
import { failureIn, scoredIn, skipIn } from "../../model/score.ts";
import { allScoresOf, type CaseTally, scoresOf } from "../../model/tally.ts";
import { oneLine } from "../../model/text.ts";
import { historyOf } from "../../model/transcript.ts";
import { describeDifference, differenceBetween } from "../difference.ts";
import type { Evaluation } from "../evaluation.ts";
import { describeFinding, promptText } from "../findings.ts";
import { historyAttempts, limitOf, scoresBefore, tellingBase, tellingMetric, typicalMiss } from "../typical.ts";
import { attemptData, short, stepsOf } from "./attempt-data.ts";
import { type Listed, listCases } from "./listing.ts";
import type { CaseData, MetricData, Value } from "./page-data.ts";

/** The cases that got worse or better, by metric. */
type Moves = Record<"worse" | "better", Set<number>>[];

const orAbsent = <T>(items: T[] | undefined): T[] | undefined => (items?.length ? items : undefined);

/** Of every attempt, as the case's findings are. */
function meanOf(tally: CaseTally, attempts: Attempt[], at: number): Value {
  if (scoresOf(tally, at)) return mean(allScoresOf(tally, at));
  // The tally has no number for a skip or for an error, so only the attempts tell them apart.
  const scores = attempts.map((attempt) => attempt.scores[at]);
  if (scores.some(failureIn) || !scores.some((score) => skipIn(score) !== undefined)) return "error";
  const scored = scores.flatMap((score) => scoredIn(score)?.score ?? []);
  return scored.length > 0 ? mean(scored) : "skipped";
}

function metricsOf(
  evaluation: Evaluation,
  { index, findings }: Listed,
  attempts: Attempt[],
  moves: Moves,
): MetricData[] {
  return evaluation.run.metrics.map((_, at) => {
    const { base, history } = scoresBefore(evaluation, index, at);
    const past = orAbsent([...history, ...base]);
    // One attempt of the base could be chance, and more than one say what it does today.
    const before = base.length > 1 ? base : past;
    const hasMoved = moves[at]?.worse.has(index) || moves[at]?.better.has(index);
    return {
      mean: meanOf(evaluation.run.cases[index] as CaseTally, attempts, at),
      before: before && mean(before),
      past,
      flag: findings.some((finding) => finding.at === at) ? "low" : hasMoved ? "moved" : undefined,
    };
  });
}

function notesOn({ run }: Evaluation, { index, findings }: Listed): string[] {
  const { quarantine } = run.cases[index] as CaseTally;
  const accepted = findings.length > 0 && run.accepted?.find(({ is_new, cases }) => is_new && cases?.includes(index));
  return [
    ...findings
      .filter(({ standing, tagBar, kind }) => (standing || tagBar) && kind !== "error")
      .map((finding) => describeFinding(finding)),
    ...(quarantine === undefined ? [] : [`Quarantined, so it counts towards no bar: ${short(quarantine)}`]),
    ...(accepted ? [`Accepted: ${short(accepted.reason)}`] : []),
  ];
}

function caseData(evaluation: Evaluation, listed: Listed, moves: Moves, otherStatuses: string[]): CaseData {
  const { run, verdict } = evaluation;
  const { index, section, findings } = listed;
  const { id, file, line, tags } = run.cases[index] as CaseTally;
  const { testCase, attempts, baseAttempts = [] } = run.read(index);
  const [first] = findings;
  const listedFor = first?.at ?? tellingMetric(evaluation, index);
  const trial = first?.kind === "error" ? first.trial : (typicalMiss(run, index, attempts, listedFor)?.trial ?? 0);
  const shown = attempts[trial] as Attempt;

  const stored = historyAttempts(evaluation, index);
  const old = tellingBase({ base: baseAttempts, history: stored }, listedFor, limitOf(run, index, listedFor));
  const difference = section === "rest" ? undefined : differenceBetween(old?.attempt, shown);

  const metrics = metricsOf(evaluation, listed, attempts, moves);
  const skipped = metrics.filter(({ mean: value }) => value === "skipped").length;
  const isGated = verdict.metrics.some(({ checks }) => checks.length > 0);
  const status = listed.status ?? (skipped === metrics.length ? "skipped" : isGated ? "passing" : "scored");
  const others = new Set([...findings.map(({ kind }) => kind), ...(skipped > 0 ? ["skipped"] : []), ...otherStatuses]);
  others.delete(status);
  return {
    index,
    id,
    where: file && `${file}${line ? `:${line}` : ""}`,
    preview: oneLine(promptText(testCase, shown.transcript), 160),
    section,
    statuses: [status, ...others],
    tags: orAbsent(tags ?? testCase.tags),
    notes: orAbsent(notesOn(evaluation, listed)),
    difference: difference && describeDifference(difference),
    metrics,
    listedFor,
    reference: short(referenceText(testCase)) || undefined,
    seeded: orAbsent(stepsOf(historyOf(testCase, shown.transcript))),
    change: attempts.map((attempt) => attemptData(testCase, attempt)),
    base: [
      ...baseAttempts.map((attempt) => attemptData(testCase, attempt)),
      ...stored.map((attempt) => ({ ...attemptData(testCase, attempt), isHistory: true })),
    ],
    typical: { change: trial, base: (old?.trial ?? 0) + (old?.source === "history" ? baseAttempts.length : 0) },
  };
}

/** One case at a time, in the order of the list, so that memory never holds all their text. */
export function* casesData(evaluation: Evaluation): Generator<CaseData> {
  const { comparison, cases: standings } = evaluation.verdict;
  const moves: Moves = (comparison?.metrics ?? []).map(({ worse, better }) => ({
    worse: new Set(worse.map((change) => change.case)),
    better: new Set(better.map((change) => change.case)),
  }));
  const added = new Set(comparison?.added);
  for (const listed of listCases(evaluation)) {
    const { index } = listed;
    const moved = (["worse", "better"] as const).filter((way) => moves.some((move) => move[way].has(index)));
    const isNew = added.has(index) || standings?.[index]?.status === "new";
    yield caseData(evaluation, listed, moves, isNew ? [...moved, "new"] : moved);
  }
}
