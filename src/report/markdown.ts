import { clip, listSome, plural } from "../model/text.ts";
import { replyText } from "../model/transcript.ts";
import { describeCost } from "./cost.ts";
import type { Evaluation } from "./evaluation.ts";
import {
  describeFinding,
  distinct,
  explain,
  findProblemCases,
  groupByError,
  onBase,
  type ProblemCase,
  promptText,
} from "./findings.ts";
import { inert, preformatted } from "./markup.ts";
import { ACCEPTANCE_INTRO, acceptanceLines, countStandings } from "./regressions.ts";
import {
  caseLabel,
  caveats,
  describeBaseline,
  HEADLINES,
  metricTable,
  NEEDS_A_BAR,
  reasons,
  SUGGESTION_INTRO,
  suggestedConfig,
} from "./wording.ts";

const ICONS = { pass: "✅", fail: "❌", error: "⚠️", "not-gated": "⚪", skipped: "⏭️" };
const MOST_LINES = 30;
/** So many broken cases come before the table. Any more are listed with the other cases. */
const MOST_LEADING = 10;
/** Kept free for the headings between the blocks, and the last line. */
const CLOSING_BYTES = 1500;

export interface MarkdownOptions {
  /** The suite's name, where a repository has several. */
  title?: string;
  maxBytes: number;
  maxCases: number;
  /** How much of each prompt, reply and reason to show. */
  maxChars: number;
  /** Where the full report is. */
  reportUrl?: string;
  /** The one that was evaluated, since a comment outlasts it. */
  commit?: string;
  reportOnly?: boolean;
}

const heading = (result: keyof typeof ICONS, headline: string, title: string | undefined): string =>
  `## ${ICONS[result]} ${headline} · ${title ? inert(clip(title, 200)) : "Agent evaluation"}`;

function bullets(lines: string[], prefix = "- "): string {
  const shown = lines.slice(0, MOST_LINES).map((line) => `${prefix}${inert(clip(line, 500))}`);
  return [...shown, ...(lines.length > MOST_LINES ? [`${prefix}and ${lines.length - MOST_LINES} more`] : [])].join(
    "\n",
  );
}

function table([head = [], ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => inert(clip(cell, 200))).join(" | ")} |`;
  return [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

function caseSection([first, ...alike]: ProblemCase[], evaluation: Evaluation, maxChars: number): string {
  const { index } = first as ProblemCase;
  const { testCase, shown, findings } = explain(evaluation.run, first as ProblemCase);
  const { file, line } = evaluation.run.cases[index] ?? {};
  const others = alike.map((other) => caseLabel(evaluation.run, other.index));
  const item = (label: string, text: string | undefined): string[] =>
    text?.trim() ? [`- **${label}:** ${inert(clip(text.trim(), maxChars))}`] : [];
  const before = onBase(evaluation, index)?.transcript;
  const reply = replyText(shown.transcript);
  const where = file && line ? ` <sub>${inert(`${clip(file, 200)}:${line}`)}</sub>` : "";
  return [
    `**${inert(caseLabel(evaluation.run, index))}**${where}\n`,
    ...item("Prompt", promptText(testCase, shown.transcript)),
    ...item("Reply", reply),
    ...item("Baseline's reply", before && replyText(before) !== reply ? replyText(before) : undefined),
    ...distinct(findings).map(
      (finding) =>
        `- **${inert(describeFinding(finding))}**${finding.reason && ` — ${inert(clip(finding.reason, maxChars * 2))}`}`,
    ),
    ...item("Same error", listSome(others, 5)),
  ].join("\n");
}

/** Whole blocks are left out to fit, never parts of one, so that nothing is cut open. */
function takeWithin<T>(items: T[], render: (item: T) => string, maxBytes: number): string[] {
  const blocks: string[] = [];
  let bytes = 0;
  for (const item of items) {
    const block = render(item);
    bytes += Buffer.byteLength(block) + 2;
    if (bytes > maxBytes) break;
    blocks.push(block);
  }
  return blocks;
}

/** The job summary and the comment: the verdict, the broken cases, the metrics, and then the worst of the other cases. */
export function markdownReport(evaluation: Evaluation, options: MarkdownOptions): string {
  const { run, verdict, notices } = evaluation;
  const weakened = verdict.weakened;
  const suggestion = suggestedConfig(evaluation);
  const isExcused = options.reportOnly && verdict.result === "fail";
  const room = options.maxBytes - CLOSING_BYTES;
  const problems = findProblemCases(evaluation);
  const broken = problems.filter(({ findings }) => findings[0].kind === "broken");
  const leading = takeWithin(
    broken.slice(0, MOST_LEADING),
    (item) => caseSection([item], evaluation, options.maxChars),
    room / 2,
  );
  const acceptance = acceptanceLines(evaluation);
  const top = [
    heading(verdict.result, `${HEADLINES[verdict.result]}${isExcused ? " (report only)" : ""}`, options.title),
    `**${inert(clip(reasons(evaluation), 2000))}**`,
    suggestion !== undefined && !options.reportOnly && NEEDS_A_BAR,
    weakened.length > 0 && `> [!WARNING]\n> This change weakens the gate:\n${bullets(weakened, "> - ")}`,
    run.stopped !== undefined && `The run stopped early:\n\n${preformatted(clip(run.stopped, 2000))}`,
    leading.length > 0 && `### This change breaks ${plural(broken.length, "case")}`,
    ...leading,
    leading.length > 0 && "### Scores",
    table(metricTable(evaluation)),
    bullets(
      [
        describeBaseline(evaluation) ?? [],
        countStandings(evaluation) ?? [],
        caveats(evaluation),
        notices.map((notice) => `Notice: ${notice}`),
      ].flat(),
    ),
    acceptance && `${ACCEPTANCE_INTRO}\n\n${preformatted(acceptance)}`,
    suggestion && `${SUGGESTION_INTRO}\n\n${preformatted(suggestion)}`,
  ].filter((block) => typeof block === "string" && block !== "") as string[];
  const head = takeWithin(top, String, room).join("\n\n");

  const led = new Set(broken.slice(0, leading.length));
  const cases = problems.filter((item) => !led.has(item));
  const groups = groupByError(run, cases);
  const shown = takeWithin(
    groups.slice(0, options.maxCases),
    (group) => caseSection(group, evaluation, options.maxChars),
    room - Buffer.byteLength(head),
  );
  const leftOut = groups.slice(shown.length).flat().length;
  const sections = [
    ...shown,
    ...(leftOut > 0 ? [`${plural(leftOut, "more case")} left out here; the full HTML report has them all.`] : []),
  ];
  const title = `${plural(cases.length, led.size > 0 ? "more case" : "case")} to look at`;
  const body =
    verdict.result === "pass"
      ? [`<details><summary>${title}</summary>`, ...sections, "</details>"]
      : [`### ${title}`, ...sections];
  const commit = options.commit ? `Commit ${inert(options.commit.slice(0, 7))}. ` : "";
  const link = options.reportUrl
    ? ` The full report is in [the run's artifacts](${options.reportUrl}), if the workflow uploads the output folder.`
    : "";
  return `${[head, ...(cases.length > 0 ? body : []), `<sub>${commit}${inert(describeCost(evaluation))}${link}</sub>`].join("\n\n")}\n`;
}

/** For a run that evaluated nothing. */
export function markdownNotice(result: "error" | "skipped", message: string, title: string | undefined): string {
  const body = result === "error" ? preformatted(clip(message, 10_000)) : inert(message);
  return `${heading(result, result === "error" ? HEADLINES.error : "SKIPPED", title)}\n\n${body}\n`;
}
