import { gravestFirst } from "../../gate/case-verdict.ts";
// The tables of metrics and of tags.
import type { MetricChange } from "../../gate/comparison.ts";
import type { MetricVerdict } from "../../gate/metric-verdict.ts";
import type { Verdict } from "../../gate/verdict.ts";
import { type Bars, listBars } from "../../model/bars.ts";
import { oneLine, percent } from "../../model/text.ts";
import type { Evaluation } from "../evaluation.ts";
import { against, changeUnder, exactly, range, score, scoreUnder, signed } from "../numbers.ts";

const MOST_TAGS = 30;

export const ICONS = { pass: "✅", fail: "❌", error: "⚠️", "not-gated": "⚪", skipped: "⏭️" };

/** A page shows a tone as a colour, and text shows it as an icon. */
export type Cell = string | [tone: "pass" | "fail" | "error", text: string];

export interface Table {
  head: string[];
  rows: Cell[][];
  /** Whether a tag misses its bar, so that the table must not be folded away. */
  hasMiss?: boolean;
}

export const textRows = ({ head, rows }: Table): string[][] =>
  [head, ...rows].map((row) => row.map((cell) => (typeof cell === "string" ? cell : `${ICONS[cell[0]]} ${cell[1]}`)));

export function describeChange(change: MetricChange | undefined, bars?: Bars): string {
  if (!change || change.change === null) return "not comparable";
  const [low, high] = change.interval?.map(signed) ?? [];
  return `${changeUnder(bars, change.change)}${low === high ? "" : ` (${low} to ${high})`}`;
}

function resultOf({ name, errored, passed, checks }: MetricVerdict, { broken_check, cases }: Verdict): Cell {
  if (errored.length > 0) return ["error", "error"];
  if (passed === null) return checks.length > 0 ? ["error", "not checked"] : "not gated";
  if (!passed) return ["fail", "fail"];
  const blamed = (broken_check?.status === "missed" ? broken_check.cases : []).flatMap((index) => cases?.[index] ?? []);
  const [gravest] = blamed.filter(({ metric }) => metric === name).sort(gravestFirst);
  return gravest ? ["fail", `${gravest.status === "drift" ? "lost" : gravest.status} cases`] : ["pass", "pass"];
}

export function metricTable({ run, verdict }: Evaluation): Table {
  const { comparison } = verdict;
  const rows = verdict.metrics.map((metric, at) => {
    const bars = run.metrics[at]?.bars ?? {};
    const listed = listBars(bars).map(
      ([rule, bar]) =>
        `${rule === "threshold" ? "" : `${rule} `}${rule === "max_increase" ? percent(bar) : exactly(bar)}`,
    );
    return [
      metric.name,
      scoreUnder(bars, metric.mean_score),
      score(metric.stdev_score),
      against(metric.pass_rate, [bars.min_pass_rate, 1]),
      listed.join(", ") || "–",
      range(metric.interval),
      ...(comparison ? [describeChange(comparison.metrics[at], bars)] : []),
      resultOf(metric, verdict),
    ];
  });
  const head = ["Metric", "Mean", "Stdev", "Pass rate", "Threshold", "95% interval"];
  return { head: [...head, ...(comparison ? ["Change"] : []), "Result"], rows };
}

/** The mean of each tag's cases. The tags that miss a bar come first. */
export function tagTable({ run, verdict: { tags = [], metrics } }: Evaluation): Table | undefined {
  if (tags.length === 0) return undefined;
  const misses = metrics.map(({ checks }) => checks.flatMap(({ tag, status }) => (status !== "passed" && tag) || []));
  const missing = new Set(misses.flat());
  const rows = tags
    .toSorted((a, b) => Number(missing.has(b.tag)) - Number(missing.has(a.tag)))
    .slice(0, MOST_TAGS)
    .map(({ tag, cases, means }) => [
      oneLine(tag, 100),
      String(cases),
      ...metrics.map(({ name }, at): Cell => {
        const text = scoreUnder(run.metrics[at]?.bars, means[name]);
        return misses[at]?.includes(tag) ? ["fail", text] : text;
      }),
    ]);
  if (tags.length > MOST_TAGS) rows.push([`and ${tags.length - MOST_TAGS} more`, "", ...metrics.map(() => "")]);
  return { head: ["Tag", "Cases", ...metrics.map(({ name }) => name)], rows, hasMiss: missing.size > 0 };
}
