// The job summary and the comment: the verdict, the metrics, and then the cases by whose problem they are.
import { clip, plural } from "../model/text.ts";
import { describeCost } from "./cost.ts";
import { describeQuarantined, missesTagBar, tagTable } from "./coverage.ts";
import {
  type CaseDifference,
  type DifferenceGroup,
  describeGroup,
  differenceGroups,
  driftOf,
  groupByDifference,
  setupDifferencesOf,
} from "./difference.ts";
import type { Evaluation } from "./evaluation.ts";
import { groupByError, type ProblemCase } from "./findings.ts";
import { Blocks, bullets, markedUp, table } from "./markdown-blocks.ts";
import { type CaseStyle, caseBlock, caseLine } from "./markdown-cases.ts";
import { commandBlock, diffBlock } from "./markdown-code.ts";
import { inert, preformatted } from "./markup.ts";
import { acceptanceIntro, acceptanceLines, countStandings, describeEvidence } from "./regressions.ts";
import { rerunCommand } from "./rerun.ts";
import { fixedCases, type Section, sectionsOf } from "./sections.ts";
import type { SetupDifference } from "./setup-difference.ts";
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
const MOST_SETUP_DIFFERENCES = 10;

/** What follows the number of cases in the title of each section that is not about this change. */
const FOLDED: [section: Section, words: string, addContent?: typeof addCases][] = [
  ["drift", "failing on the base too, which is not this change's doing", addDrift],
  ["already failing", "already failing"],
  ["low", "to look at"],
  ["unsteady", "unsteady"],
  ["accepted", "with an accepted loss", addLosses],
];

export interface MarkdownOptions extends CaseStyle {
  /** The suite's name, where a repository has several. */
  title?: string;
  maxBytes: number;
  /** For each section. */
  maxCases: number;
  /** Where the full report is. */
  reportUrl?: string;
  /** The one that was evaluated, since a comment outlasts it. */
  commit?: string;
  reportOnly?: boolean;
}

const heading = (result: keyof typeof ICONS, headline: string, title: string | undefined): string =>
  `## ${ICONS[result]} ${headline} · ${title ? inert(clip(title, 200)) : "Agent evaluation"}`;

const leftOut = (count: number): string =>
  `${plural(count, "more case")} left out here; the full HTML report has them all.`;

function addVerdict(page: Blocks, evaluation: Evaluation, { title, reportOnly }: MarkdownOptions): void {
  const { run, verdict } = evaluation;
  const isExcused = reportOnly && verdict.result === "fail";
  page.add(heading(verdict.result, `${HEADLINES[verdict.result]}${isExcused ? " (report only)" : ""}`, title));
  page.add(`**${inert(clip(reasons(evaluation), 2000))}**`);
  page.add(verdict.result === "not-gated" && !run.shard && !reportOnly && NEEDS_A_BAR);
  page.add(
    verdict.weakened.length > 0 &&
      `> [!WARNING]\n> This change weakens the gate:\n${bullets(verdict.weakened, "> - ")}`,
  );
  page.add(run.stopped !== undefined && `The run stopped early:\n\n${preformatted(clip(run.stopped, 2000))}`);
  page.add(table(metricTable(evaluation)));
}

function addSetup(page: Blocks, setup: SetupDifference[]): void {
  for (const { words, edits } of setup.slice(0, MOST_SETUP_DIFFERENCES)) {
    const diff = edits && diffBlock(edits);
    page.add(`${markedUp(words)}${diff ? `:\n\n${diff}` : "."}`);
  }
}

/** The first case of each group is shown whole. Other replies differ case by case, so each of those is too. */
function addGroups(
  page: Blocks,
  evaluation: Evaluation,
  cases: ProblemCase[],
  options: MarkdownOptions,
  allGroups: DifferenceGroup<CaseDifference>[],
): void {
  const differences = allGroups.flatMap((group) => group.cases);
  const byIndex = new Map(cases.map((item) => [item.index, item]));
  const groups = groupByDifference(differences.filter(({ index }) => byIndex.has(index))).slice(0, options.maxCases);
  const eachGroup = Math.ceil(options.maxCases / groups.length);
  let shown = 0;
  for (const group of groups) {
    const kind = group.difference?.kind ?? "reply";
    const blocks = group.cases.slice(0, eachGroup).map(({ index, difference }, at) => {
      const problem = byIndex.get(index) as ProblemCase;
      return at === 0 || kind === "reply"
        ? caseBlock(evaluation, problem, options, { grouped: difference })
        : caseLine(evaluation, problem, options);
    });
    if (groups.length > 1 || group.difference) blocks[0] = `#### ${markedUp(describeGroup(group))}\n\n${blocks[0]}`;
    // Half the room is for what to do next, and the other sections.
    for (const block of blocks) if (page.add(block, options.maxBytes / 2)) shown++;
  }
  if (shown < cases.length) page.close(leftOut(cases.length - shown));
}

/** For the cases that pass on the base. */
function addLosses(page: Blocks, evaluation: Evaluation, cases: ProblemCase[], options: MarkdownOptions): void {
  const groups = differenceGroups(
    evaluation,
    cases.map(({ index }) => index),
  );
  addGroups(page, evaluation, cases, options, groups);
}

function addDrift(page: Blocks, evaluation: Evaluation, cases: ProblemCase[], options: MarkdownOptions): void {
  const { setup, groups } = driftOf(evaluation);
  addSetup(page, setup);
  addGroups(page, evaluation, cases, options, groups);
}

function addCases(page: Blocks, evaluation: Evaluation, cases: ProblemCase[], options: MarkdownOptions): void {
  let shown = 0;
  for (const [first, ...alike] of groupByError(evaluation.run, cases).slice(0, options.maxCases)) {
    if (!page.add(caseBlock(evaluation, first as ProblemCase, options, { alike }), options.maxBytes / 4)) break;
    shown += 1 + alike.length;
  }
  if (shown < cases.length) page.close(leftOut(cases.length - shown));
}

function addFolded(page: Blocks, title: string, isOpen: boolean, addContent: () => void): void {
  page.close(`<details${isOpen ? " open" : ""}><summary>${title}</summary>`);
  addContent();
  page.close("</details>");
}

function addNextSteps(page: Blocks, evaluation: Evaluation): void {
  const [rerun, acceptance, suggestion] = [
    rerunCommand(evaluation),
    acceptanceLines(evaluation),
    suggestedConfig(evaluation),
  ];
  page.add(Boolean(rerun || acceptance) && "### What to do next");
  page.add(rerun && `${rerun.intro}\n\n${commandBlock(rerun.parts)}`);
  page.add(acceptance && `${inert(acceptanceIntro(evaluation))}\n\n${preformatted(acceptance)}`);
  page.add(suggestion && `${SUGGESTION_INTRO}\n\n${preformatted(suggestion)}`);
}

/** The cases that this change has to answer for, and those that it has fixed. */
function addOwnCases(
  page: Blocks,
  evaluation: Evaluation,
  casesIn: (section: Section) => ProblemCase[],
  options: MarkdownOptions,
): void {
  const [broken, errors, blocking, fixed] = [
    casesIn("broken"),
    casesIn("errors"),
    casesIn("blocking"),
    fixedCases(evaluation),
  ];
  page.add(broken.length > 0 && `### This change breaks ${plural(broken.length, "case")}`);
  if (broken.length + blocking.length > 0) addSetup(page, setupDifferencesOf(evaluation));
  addLosses(page, evaluation, broken, options);
  for (const [cases, words] of [
    [errors, "with an error"],
    [blocking, "to look at"],
  ] as const) {
    if (cases.length === 0) continue;
    page.close(`### ${plural(cases.length, "case")} ${words}`);
    addCases(page, evaluation, cases, options);
  }
  addNextSteps(page, evaluation);
  const { run, verdict } = evaluation;
  const lines = fixed.map(
    (index) =>
      `${caseLabel(run, index)}: ${describeEvidence(verdict.cases?.[index] ?? { status: "fixed" }, options.baseName)}`,
  );
  page.add(fixed.length > 0 && `### This change fixes ${plural(fixed.length, "case")}\n\n${bullets(lines)}`);
}

export function markdownReport(evaluation: Evaluation, options: MarkdownOptions): string {
  const { run, verdict, notices } = evaluation;
  const page = new Blocks(options.maxBytes);
  const casesIn = sectionsOf(evaluation);
  const tags = tagTable(evaluation);
  addVerdict(page, evaluation, options);
  if (tags) addFolded(page, "Scores by tag", missesTagBar(evaluation), () => page.add(table(tags)));
  addOwnCases(page, evaluation, casesIn, options);
  page.add(
    bullets(
      [
        countStandings(evaluation) ?? [],
        describeBaseline(evaluation) ?? [],
        caveats(evaluation),
        notices.map((notice) => `Notice: ${notice}`),
      ].flat(),
    ),
  );

  const hasOwnCases = casesIn("broken").length + casesIn("blocking").length > 0;
  for (const [section, words, addContent = addCases] of FOLDED) {
    const cases = casesIn(section);
    // They are opened when nothing else shows why the run failed.
    const isTheCause = !hasOwnCases && cases.some(({ findings }) => findings[0].blocks);
    if (cases.length === 0) continue;
    addFolded(page, `${plural(cases.length, "case")} ${words}`, isTheCause, () => {
      if (section === "accepted" && !hasOwnCases) addSetup(page, setupDifferencesOf(evaluation));
      addContent(page, evaluation, cases, options);
    });
  }
  const quarantined = verdict.quarantined?.map((item) => `${caseLabel(run, item.case)}: ${describeQuarantined(item)}`);
  if (quarantined)
    addFolded(page, `${plural(quarantined.length, "case")} quarantined`, false, () => page.add(bullets(quarantined)));

  const commit = options.commit ? `Commit ${inert(options.commit.slice(0, 7))}. ` : "";
  const link = options.reportUrl
    ? ` The full report is in [the run's artifacts](${options.reportUrl}), if the workflow uploads the output folder.`
    : "";
  page.close(`<sub>${commit}${inert(describeCost(evaluation))}${link}</sub>`);
  return page.toString();
}

/** For a run that evaluated nothing. */
export function markdownNotice(result: "error" | "skipped", message: string, title: string | undefined): string {
  const body = result === "error" ? preformatted(clip(message, 10_000)) : inert(message);
  return `${heading(result, result === "error" ? HEADLINES.error : "SKIPPED", title)}\n\n${body}\n`;
}
