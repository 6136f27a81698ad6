import { createHash } from "node:crypto";
import { scoredCases } from "../../gate/scores.ts";
import { describeCost } from "../cost.ts";
import type { Evaluation } from "../evaluation.ts";
import { escapeMarkup } from "../markup.ts";
import { ACCEPTANCE_INTRO, acceptanceLines, countStandings } from "../regressions.ts";
import {
  caveats,
  describeBaseline,
  HEADLINES,
  metricTable,
  reasons,
  SUGGESTION_INTRO,
  suggestedConfig,
} from "../wording.ts";
import { runInBrowser } from "./browser.ts";
import { casesData } from "./case-data.ts";
import { plot } from "./plot.ts";
import { STYLES } from "./styles.ts";

const element = (tag: string, text: string | undefined, className?: string): string =>
  text ? `<${tag}${className ? ` class="${className}"` : ""}>${escapeMarkup(text)}</${tag}>` : "";

function overview(evaluation: Evaluation): string {
  const { run, verdict, notices } = evaluation;
  const [head = [], ...rows] = metricTable(evaluation);
  const row = (tag: string, cells: string[]): string => `<tr>${cells.map((cell) => element(tag, cell)).join("")}</tr>`;
  const meansOn = (metric: number): number[] => scoredCases(run, metric).map((scored) => scored.mean);
  const weakened = verdict.weakened;
  const suggestion = suggestedConfig(evaluation);
  const acceptance = acceptanceLines(evaluation);
  return [
    element("h1", HEADLINES[verdict.result], verdict.result),
    element("p", reasons(evaluation)),
    element("p", weakened.length > 0 ? `This change weakens the gate:\n${weakened.join("\n")}` : undefined, "note"),
    element("pre", run.stopped && `The run stopped early, so the results are incomplete.\n${run.stopped}`),
    `<div class="scroll" tabindex="0" role="group" aria-label="Metrics"><table>${row("th", head)}${rows.map((cells) => row("td", cells)).join("")}</table></div>`,
    ...[
      describeBaseline(evaluation),
      countStandings(evaluation),
      ...caveats(evaluation),
      ...notices,
      describeCost(evaluation),
    ].map((line) => element("p", line, "soft")),
    acceptance ? `${element("p", ACCEPTANCE_INTRO)}${element("pre", acceptance)}` : "",
    suggestion ? `${element("p", SUGGESTION_INTRO)}${element("pre", suggestion)}` : "",
    `<div class="plots">${run.metrics.map((metric, at) => plot(metric, meansOn(at), verdict.metrics[at]?.mean_score ?? null)).join("")}</div>`,
  ].join("\n");
}

/** One file that needs no network, and whose policy lets it use none. */
export function* htmlReport(evaluation: Evaluation): Generator<string> {
  const script = `(${runInBrowser})()`.replaceAll("\r", "");
  const scriptHash = createHash("sha256").update(script).digest("base64");
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${HEADLINES[evaluation.verdict.result]} · Agent evaluation</title>
<style>${STYLES}</style>
</head>
<body>
<main>
${overview(evaluation)}
<h2>Cases</h2>
<div class="controls">
<input id="search" type="search" aria-label="Search cases" placeholder="Search prompts, replies and reasons (press /)">
<select id="filter" aria-label="Filter cases"><option value="">all cases</option></select>
<span id="count" role="status"></span>
</div>
<noscript>The list of cases needs JavaScript.</noscript>
<div id="cases"></div>
<button id="more" type="button" hidden>Show more</button>
</main>
<script id="data" type="application/json">[`;
  let separator = "";
  for (const item of casesData(evaluation)) {
    yield `${separator}${JSON.stringify(item).replaceAll("<", "\\u003c")}`;
    separator = ",\n";
  }
  yield `]</script>\n<script>${script}</script>\n</body>\n</html>\n`;
}
