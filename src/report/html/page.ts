import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { lowerIsBetter } from "../../model/bars.ts";
import type { Evaluation } from "../evaluation.ts";
import { escapeMarkup } from "../markup.ts";
import { HEADLINES } from "../view/view.ts";
import { casesData } from "./case-data.ts";
import { overview } from "./overview.ts";
import type { PageMetric } from "./page-data.ts";
import { STYLES } from "./styles.ts";

/** JSON that cannot end the script element that holds it. */
const embedded = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

/** One file that needs no network, and whose policy lets it use none. */
export function* htmlReport(evaluation: Evaluation): Generator<string> {
  const { run, verdict, title = "Agent evaluation" } = evaluation;
  // `browser/main.ts` is bundled to this file. A browser hashes a script without its carriage returns.
  const script = readFileSync(new URL("../../../dist/report-page.js", import.meta.url), "utf8").replaceAll("\r", "");
  const scriptHash = createHash("sha256").update(script).digest("base64");
  const metrics = run.metrics.map(
    (metric): PageMetric => ({
      name: metric.name,
      bars: metric.bars,
      lowerIsBetter: lowerIsBetter(metric),
      isMeasurement: metric.is_measurement,
    }),
  );
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<meta http-equiv="x-dns-prefetch-control" content="off">
<title>${HEADLINES[verdict.result]} · ${escapeMarkup(title)}</title>
<style>${STYLES}</style>
</head>
<body>
<main>
${overview(evaluation)}
<h2>Cases</h2>
<div class="controls">
<input id="q" type="search" dir="auto" aria-label="Search cases" placeholder="Search all cases (press /)">
<select id="status" aria-label="Filter by status"><option value="">any status</option></select>
<select id="tag" aria-label="Filter by tag"><option value="">any tag</option></select>
<select id="metric" aria-label="Filter by metric"><option value="">any metric</option></select>
<label><input id="plain" type="checkbox"> Plain text</label>
</div>
<p id="count" class="soft" role="status"></p>
<noscript>The list of cases needs JavaScript.</noscript>
<button id="earlier" type="button" hidden>Show earlier</button>
<div id="cases"></div>
<button id="more" type="button" hidden>Show more</button>
<button id="save-labels" type="button" data-run="${escapeMarkup(run.created_at)}" hidden></button>
</main>
<script id="data" type="application/json">{"metrics":${embedded(metrics)},"cases":[`;
  let separator = "";
  for (const item of casesData(evaluation)) {
    yield separator + embedded(item);
    separator = ",\n";
  }
  yield `]}</script>\n<script>${script}</script>\n</body>\n</html>\n`;
}
