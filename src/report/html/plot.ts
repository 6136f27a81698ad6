import { meets } from "../../gate/statistics.ts";
import type { MetricInfo } from "../../model/bars.ts";
import { plural } from "../../model/text.ts";
import { escapeMarkup } from "../markup.ts";
import { exactly, score, scoreUnder } from "../numbers.ts";

const BINS = 21;
const [LEFT, WIDTH, TOP, FLOOR] = [24, 292, 34, 96];

/** How a metric's scores are spread, against its bar. */
export function plot({ name, bars, scale }: MetricInfo, values: number[], mean: number | null): string {
  if (mean === null) return "";
  const rule = (["threshold", "max_mean", "min_case"] as const).find((each) => bars[each] !== undefined);
  const bar = rule && bars[rule];
  const extent = [...values, ...(bars.scale ?? scale ?? []), bar ?? mean];
  const [least, most] = [extent.reduce((a, b) => Math.min(a, b)), extent.reduce((a, b) => Math.max(a, b))];
  const [low, high] = least === most ? [Math.min(0, least), most > 0 ? most : most + 1] : [least, most];
  const x = (value: number): number => Number((LEFT + ((value - low) / (high - low)) * WIDTH).toFixed(1));

  // Scores on the two sides of the bar never share a column.
  const isBad = (value: number): boolean => bar !== undefined && !meets(value, { bar, isCeiling: rule === "max_mean" });
  const columns = new Map<string, { at: number; bad: boolean; count: number }>();
  for (const value of values) {
    const key = `${Math.round(((value - low) / (high - low)) * (BINS - 1))} ${isBad(value)}`;
    const { at = value, count = 0 } = columns.get(key) ?? {};
    columns.set(key, { at: at + (value - at) / (count + 1), bad: isBad(value), count: count + 1 });
  }
  const tallest = Math.max(...[...columns.values()].map(({ count }) => count));
  const rects = [...columns.values()].map(({ at, bad, count }) => {
    const height = Math.max(2, Math.round((count / tallest) * (FLOOR - TOP)));
    const label = columns.size <= 8 ? `<text x="${x(at)}" y="${FLOOR - height - 4}">${count}</text>` : "";
    const title = `<title>${plural(count, "case")} near ${scoreUnder(bars, at)}</title>`;
    return `<rect class="${bad ? "bad" : "good"}" x="${x(at) - 5}" y="${FLOOR - height}" width="10" height="${height}">${title}</rect>${label}`;
  });
  const labelX = (value: number): number => Math.min(LEFT + WIDTH - 28, Math.max(LEFT + 28, x(value)));
  const barLine =
    bar === undefined
      ? ""
      : `<path class="bar" d="M${x(bar)} 16V${FLOOR}"/><text x="${labelX(bar)}" y="12">${rule} ${exactly(bar)}</text>`;
  const summary = `${plural(values.length, "score")} with a mean of ${scoreUnder(bars, mean)}${bar === undefined ? "" : `, against a ${rule} of ${exactly(bar)}`}`;
  return `<figure><figcaption>${escapeMarkup(name)} <span class="soft">· cases by score</span></figcaption><svg viewBox="0 0 340 132" role="img" aria-label="${summary}">
${barLine}${rects.join("")}<path class="axis" d="M${LEFT - 8} ${FLOOR}h${WIDTH + 16}"/>
<text x="${LEFT}" y="${FLOOR + 18}">${score(low)}</text><text x="${LEFT + WIDTH}" y="${FLOOR + 18}">${score(high)}</text>
<path class="mean" d="M${x(mean)} ${FLOOR + 1}l4 7h-8z"/><text x="${labelX(mean)}" y="${FLOOR + 32}">mean ${scoreUnder(bars, mean)}</text></svg></figure>`;
}
