import { type CaseChange, type Comparison, compareRuns } from "../gate/comparison.ts";
import { type CaseRecord, type MetricRecord, type Run, worstTrial } from "../gate/records.ts";
import type { JsonObject } from "../trace/content.ts";
import { replyText } from "../trace/conversation.ts";
import { oneLine } from "../trace/text.ts";
import { promptText } from "./findings.ts";
import { range, score, signed } from "./numbers.ts";
import { caseLabel } from "./wording.ts";

const CASES_SHOWN = 20;

interface ShownCase {
  case: number;
  id: string | null;
  prompt: string;
  reply: string;
}

function showCase(run: Run, index: number, metrics: MetricRecord[] = run.metrics): ShownCase {
  const { trace } = worstTrial(run.cases[index] as CaseRecord, metrics);
  return { case: index, id: trace.eval_case_id ?? null, prompt: promptText(trace), reply: replyText(trace) };
}

function showChange(change: CaseChange, name: string, before: Run, after: Run, { pairs }: Comparison) {
  const metrics = after.metrics.filter((metric) => metric.name === name);
  const { reply, ...shown } = showCase(after, change.case, metrics);
  return {
    ...shown,
    ...change,
    reply_before: showCase(before, pairs[change.case] ?? 0, metrics).reply,
    reply_after: reply,
  };
}

export function comparisonJson(before: Run, after: Run): JsonObject {
  const comparison = compareRuns(before, after);
  return {
    weakened: comparison.weakened,
    metrics: comparison.metrics.map((metric) => ({
      ...metric,
      comparable: !metric.not_comparable,
      worse: metric.worse.map((change) => showChange(change, metric.name, before, after, comparison)),
      better: metric.better.map((change) => showChange(change, metric.name, before, after, comparison)),
    })),
    rewritten: comparison.rewritten.map((index) => showCase(after, index)),
    added: comparison.added.map((index) => showCase(after, index)),
    removed: comparison.removed.map((index) => showCase(before, index)),
  };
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
    const isReal = interval && (interval[0] > 0 || interval[1] < 0);
    const reading = isReal
      ? "beyond the noise"
      : Math.abs(change) < 1e-12
        ? "no change"
        : interval
          ? "within the noise"
          : "noise unknown";
    return [
      name,
      score(metric.before),
      score(metric.after),
      signed(change),
      range(interval, signed),
      String(metric.paired_cases),
      reading,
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
