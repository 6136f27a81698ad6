import { jsonPieces, Streamed } from "../formats/json-pieces.ts";
import { type CaseChange, type Comparison, compareRuns, type MetricChange } from "../gate/comparison.ts";
import type { Run } from "../model/run.ts";
import { oneLine } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import { promptText, readWorst } from "./findings.ts";
import { range, score, signed } from "./numbers.ts";
import { caseLabel } from "./wording.ts";

const CASES_SHOWN = 20;

interface ShownCase {
  case: number;
  id: string | null;
  prompt: string;
  reply: string;
}

function showCase(run: Run, index: number, metric?: string): ShownCase {
  const { testCase, transcript } = readWorst(run, index, metric);
  return {
    case: index,
    id: testCase.id ?? null,
    prompt: promptText(testCase, transcript),
    reply: replyText(transcript),
  };
}

function showChange(change: CaseChange, metric: string, before: Run, after: Run, { pairs }: Comparison) {
  const { reply, ...shown } = showCase(after, change.case, metric);
  return {
    ...shown,
    ...change,
    reply_before: showCase(before, pairs[change.case] ?? 0, metric).reply,
    reply_after: reply,
  };
}

/** JSON in pieces, since it quotes every case that changed. */
export function comparisonJson(before: Run, after: Run): Iterable<string> {
  const comparison = compareRuns(before, after);
  const each = <T>(items: T[], show: (item: T) => unknown): Streamed =>
    new Streamed(items.length, (index) => JSON.stringify(show(items[index] as T)));
  return jsonPieces({
    weakened: comparison.weakened,
    metrics: comparison.metrics.map((metric) => ({
      ...metric,
      comparable: !metric.not_comparable,
      worse: each(metric.worse, (change) => showChange(change, metric.name, before, after, comparison)),
      better: each(metric.better, (change) => showChange(change, metric.name, before, after, comparison)),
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

function aligned(rows: string[][]): string[] {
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

export function comparisonText(before: Run, after: Run): string {
  const comparison = compareRuns(before, after);
  const quote = (label: string, text: string): string => `    ${`${label}:`.padEnd(8)}${oneLine(text, 200)}`;
  const rows = comparison.metrics.map(({ name, not_comparable, change, interval, ...metric }) => {
    if (change === null) return [name, `not comparable: ${not_comparable}`];
    return [
      name,
      score(metric.before),
      score(metric.after),
      signed(change),
      range(interval, signed),
      String(metric.paired_cases),
      readingOf(change, interval),
    ];
  });
  const changed = comparison.metrics.flatMap((metric) =>
    (["worse", "better"] as const).flatMap((side) =>
      section(`${side === "worse" ? "Worse" : "Better"} on ${metric.name}`, metric[side], (change) => {
        const shown = showChange(change, metric.name, before, after, comparison);
        const title = `  ${caseLabel(after, change.case)}: ${score(change.before)} -> ${score(change.after)}`;
        return [
          title,
          quote("prompt", shown.prompt),
          quote("before", shown.reply_before),
          quote("after", shown.reply_after),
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
    ...changed,
    ...section("Rewritten under the same id", comparison.rewritten, lone(after)),
    ...section("Added", comparison.added, lone(after)),
    ...section("Removed", comparison.removed, lone(before)),
  ].join("\n");
}
