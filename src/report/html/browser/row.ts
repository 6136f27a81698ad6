// The line that stands for a case in the list.
import { limitWithTags } from "../../../model/bars.ts";
import { changeUnder } from "../../numbers.ts";
import type { CaseData, MetricData } from "../page-data.ts";
import { type CaseMetric, misses, valueText } from "./case-view.ts";
import { directed, make } from "./dom.ts";

const [WIDTH, HEIGHT, MARGIN] = [88, 24, 4];
const MOST_POINTS = 20;

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** The scores before the change as a line, and this run's as dots, against the bar. */
function historyPlot(metric: CaseMetric, allPast: number[], allNow: number[]): SVGElement {
  const now = allNow.slice(0, MOST_POINTS / 2);
  const past = allPast.slice(now.length - MOST_POINTS);
  const values = [...past, ...now];
  const bar = limitWithTags(metric.bars, metric.tags)?.bar;
  const extent = bar === undefined ? values : [...values, bar];
  const [low, high] = [Math.min(...extent), Math.max(...extent)];
  const x = (at: number): number => MARGIN + (at / Math.max(1, values.length - 1)) * (WIDTH - 2 * MARGIN);
  const y = (value: number): number =>
    MARGIN + (high > low ? (high - value) / (high - low) : 0.5) * (HEIGHT - 2 * MARGIN);
  const listed = (scores: number[]): string => scores.map((value) => valueText(metric, value)).join(", ") || "no score";
  const label = `${metric.name} before: ${listed(past)}; now: ${listed(now)}`;
  const plot = shape("svg", { class: "history", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label });
  plot.append(
    Object.assign(shape("title", {}), { textContent: label }),
    ...(bar === undefined ? [] : [shape("path", { class: "limit", d: `M0 ${y(bar)}H${WIDTH}` })]),
    shape("polyline", { points: values.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
    ...values.map((value, at) => {
      const look =
        at < past.length ? { class: "past", r: 1.3 } : { class: misses(metric, value) ? "bad" : "good", r: 2.4 };
      return shape("circle", { cx: x(at), cy: y(value), ...look });
    }),
  );
  return plot;
}

function meanView(metric: CaseMetric, { mean, before, flag }: MetricData, isNamed: boolean): HTMLElement {
  const change = typeof mean === "number" && before !== undefined ? changeUnder(metric.bars, mean - before) : undefined;
  const hasFallen = Number(change) < 0;
  const direction = hasFallen === metric.lowerIsBetter ? "better" : "worse";
  return make(
    "span",
    "mean",
    isNamed && `${metric.name} `,
    make("b", flag === "low" ? "bad" : "", valueText(metric, mean)),
    change !== undefined &&
      make("span", `change ${flag && Number(change) ? direction : ""}`, Number(change) ? ` (${change})` : " (±0)"),
  );
}

/** `plotted` is the position of the metric whose history is drawn. */
export function rowSummary(item: CaseData, metrics: CaseMetric[], plotted: number): HTMLElement {
  const { past } = item.metrics[plotted] ?? {};
  const now = item.change.map(({ scores }) => scores[plotted]?.[0]).filter((value) => typeof value === "number");
  const means = item.metrics.map((data, at) => meanView(metrics[at] as CaseMetric, data, metrics.length > 1));
  return make(
    "summary",
    "",
    make("span", "badge", item.statuses[0]),
    make("b", "name", make("bdi", "", item.id ?? `case ${item.index}`)),
    directed(make("span", "preview", item.preview)),
    item.statuses.includes("retried") && make("span", "mean error", "retried after a crash"),
    make("span", "means", ...means, past && historyPlot(metrics[plotted] as CaseMetric, past, now)),
  );
}
