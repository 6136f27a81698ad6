import { jsonPieces, Streamed } from "../documents/json-pieces.ts";
import { type CaseChange, type Comparison, compareRuns, type MetricChange } from "../gate/comparison.ts";
import type { Attempt } from "../model/attempt.ts";
import type { Bars } from "../model/bars.ts";
import type { Case } from "../model/case.ts";
import type { Run } from "../model/run.ts";
import { listSome, oneLine } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import {
  CASES_TO_READ_SETUP,
  type CaseDifference,
  type DifferenceGroup,
  describeGroup,
  differenceBetween,
  distinctSetupDifferences,
  groupByDifference,
} from "./difference.ts";
import { promptText } from "./findings.ts";
import { beforeAndAfter, range, score, signed } from "./numbers.ts";
import { phraseText } from "./phrase.ts";
import type { SetupDifference } from "./setup-difference.ts";
import { type Typical, typicalAttempt, typicalMiss } from "./typical.ts";
import { caseLabel } from "./wording.ts";

const CASES_SHOWN = 20;

interface ShownCase {
  case: number;
  id: string | null;
  prompt: string;
  reply: string;
}

type TypicalCase = Typical & { testCase: Case };

/** A case with its typical attempt on the metric of that name, or else on the first. */
function readTypical(run: Run, index: number, metric?: string, ofMisses = false): TypicalCase {
  const { testCase, attempts } = run.read(index);
  const at = Math.max(
    0,
    run.metrics.findIndex(({ name }) => name === metric),
  );
  return {
    testCase,
    ...((ofMisses ? typicalMiss(run, index, attempts, at) : typicalAttempt(attempts, at)) as Typical),
  };
}

function caseFields(index: number, { testCase, attempt: { transcript } }: TypicalCase): ShownCase {
  return {
    case: index,
    id: testCase.id ?? null,
    prompt: promptText(testCase, transcript),
    reply: replyText(transcript),
  };
}

const showCase = (run: Run, index: number): ShownCase => caseFields(index, readTypical(run, index));

interface Runs {
  before: Run;
  after: Run;
  comparison: Comparison;
}

/** The side on which the case did worse is shown by an attempt that missed the bar. */
function readPair(
  { before, after, comparison }: Runs,
  index: number,
  metric?: string,
  side: "worse" | "better" = "worse",
): [TypicalCase, TypicalCase] {
  return [
    readTypical(before, comparison.pairs[index] ?? 0, metric, side === "better"),
    readTypical(after, index, metric, side === "worse"),
  ];
}

function showChange(runs: Runs, change: CaseChange, metric: string, side: "worse" | "better") {
  const [old, now] = readPair(runs, change.case, metric, side);
  const { reply, ...rest } = caseFields(change.case, now);
  return {
    ...rest,
    ...change,
    reply_before: replyText(old.attempt.transcript),
    reply_after: reply,
    reply_score_before: old.score ?? null,
    reply_score_after: now.score ?? null,
  };
}

/** The set-up's differences, and those of each case that got worse, on the first metric that shows it. */
function differencesIn(runs: Runs): { setup: SetupDifference[]; groups: DifferenceGroup<CaseDifference>[] } {
  const { metrics, pairs } = runs.comparison;
  const worse = new Map<number, string>();
  for (const metric of metrics)
    for (const change of metric.worse) if (!worse.has(change.case)) worse.set(change.case, metric.name);
  const attemptsOf = (index: number): [Attempt, Attempt] => {
    const [old, now] = readPair(runs, index, worse.get(index));
    return [old.attempt, now.attempt];
  };
  const paired = [...new Set([...worse.keys(), ...pairs.keys()])].filter((index) => pairs[index] !== null);
  return {
    setup: distinctSetupDifferences(paired.slice(0, CASES_TO_READ_SETUP).map(attemptsOf)),
    groups: groupByDifference(
      [...worse.keys()].map((index) => ({ index, difference: differenceBetween(...attemptsOf(index)) })),
    ),
  };
}

/** JSON in pieces, since it quotes every case that changed. */
export function comparisonJson(before: Run, after: Run): Iterable<string> {
  const comparison = compareRuns(before, after);
  const runs = { before, after, comparison };
  const { setup, groups } = differencesIn(runs);
  const each = <T>(items: T[], show: (item: T) => unknown): Streamed =>
    new Streamed(items.length, (index) => JSON.stringify(show(items[index] as T)));
  return jsonPieces({
    weakened: comparison.weakened,
    setup: setup.map(({ kind, words, lines }) => ({ kind, summary: phraseText(words), lines })),
    differences: each(groups, (group) => ({
      kind: group.difference?.kind ?? null,
      names: group.difference?.names ?? [],
      summary: phraseText(describeGroup(group)),
      cases: group.cases.map(({ index, difference }) => ({
        case: index,
        id: after.cases[index]?.id ?? null,
        turn: difference?.turn,
        before: difference?.base,
        after: difference?.change,
      })),
    })),
    metrics: comparison.metrics.map((metric) => ({
      ...metric,
      comparable: !metric.not_comparable,
      worse: each(metric.worse, (change) => showChange(runs, change, metric.name, "worse")),
      better: each(metric.better, (change) => showChange(runs, change, metric.name, "better")),
    })),
    rewritten: each(comparison.rewritten, (index) => showCase(after, index)),
    added: each(comparison.added, (index) => showCase(after, index)),
    removed: each(comparison.removed, (index) => showCase(before, index)),
  });
}

function readingOf(change: number, interval: MetricChange["interval"]): string {
  if (interval && (interval[0] > 0 || interval[1] < 0)) return "beyond the noise";
  if (Math.abs(change) < 1e-12) return "no change";
  return interval ? "within the noise" : "noise unknown";
}

export function aligned(rows: string[][]): string[] {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => (column < row.length - 1 ? (row[column]?.length ?? 0) : 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}

function section<T>(title: string, items: T[], lines: (item: T) => string[]): string[] {
  if (items.length === 0) return [];
  const rest = items.length > CASES_SHOWN ? [`  and ${items.length - CASES_SHOWN} more; --json lists them all`] : [];
  return ["", `${title} (${items.length}):`, ...items.slice(0, CASES_SHOWN).flatMap(lines), ...rest];
}

/** A reply is one attempt's, so it must not seem to have the mean of them all. */
const ownScore = (own: number | null, mean: number): string =>
  own === null || own === mean ? "" : ` (scored ${score(own)})`;

export function comparisonText(before: Run, after: Run): string {
  const comparison = compareRuns(before, after);
  const runs = { before, after, comparison };
  const { setup, groups } = differencesIn(runs);
  const quote = (label: string, text: string): string => `    ${`${label}:`.padEnd(8)}${oneLine(text, 200)}`;
  const barsOf = (metric: string): Bars | undefined => after.metrics.find(({ name }) => name === metric)?.bars;
  const rows = comparison.metrics.map(({ name, not_comparable, change, interval, ...metric }) => {
    if (change === null) return [name, `not comparable: ${not_comparable}`];
    return [
      name,
      ...beforeAndAfter(barsOf(name), metric.before ?? 0, metric.after ?? 0),
      signed(change),
      range(interval, signed),
      String(metric.paired_cases),
      readingOf(change, interval),
    ];
  });
  const changed = comparison.metrics.flatMap((metric) =>
    (["worse", "better"] as const).flatMap((side) =>
      section(`${side === "worse" ? "Worse" : "Better"} on ${metric.name}`, metric[side], (change) => {
        const shown = showChange(runs, change, metric.name, side);
        const title = `  ${caseLabel(after, change.case)}: ${beforeAndAfter(barsOf(metric.name), change.before, change.after).join(" -> ")}`;
        return [
          title,
          quote("prompt", shown.prompt),
          quote("before", shown.reply_before) + ownScore(shown.reply_score_before, change.before),
          quote("after", shown.reply_after) + ownScore(shown.reply_score_after, change.after),
        ];
      }),
    ),
  );
  const lone =
    (run: Run) =>
    (index: number): string[] => {
      const { prompt, reply } = showCase(run, index);
      return [`  ${caseLabel(run, index)}`, quote("prompt", prompt), quote("reply", reply)];
    };
  return [
    ...comparison.weakened.map((change) => `This change weakens the gate: ${change}`),
    ...aligned([["Metric", "Before", "After", "Change", "95% interval", "Cases", ""], ...rows]),
    ...section("Set-up", setup, ({ words, lines = [] }) => [
      `  ${oneLine(phraseText(words), 500)}`,
      ...lines.slice(0, CASES_SHOWN).map((line) => `    ${line}`),
    ]),
    ...section("What the worse cases do differently", groups, (group) => [
      `  ${oneLine(phraseText(describeGroup(group)), 500)}: ${listSome(
        group.cases.map(({ index }) => caseLabel(after, index)),
        5,
      )}`,
      ...(group.difference && group.difference.kind !== "reply"
        ? [quote("before", group.difference.base ?? "–"), quote("after", group.difference.change ?? "–")]
        : []),
    ]),
    ...changed,
    ...section("Rewritten under the same id", comparison.rewritten, lone(after)),
    ...section("Added", comparison.added, lone(after)),
    ...section("Removed", comparison.removed, lone(before)),
  ].join("\n");
}
