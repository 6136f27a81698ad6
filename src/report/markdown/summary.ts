// The job summary and the comment: the verdict, the metrics, and then the cases by whose problem they are.
import { hashOf } from "../../model/json.ts";
import { appendTo } from "../../model/lists.ts";
import { clip, plural } from "../../model/text.ts";
import { describeGroup, groupByDifference } from "../difference/groups.ts";
import type { SetupDifference } from "../difference/setup.ts";
import type { Evaluation } from "../evaluation.ts";
import { inert, preformatted } from "../markup.ts";
import { explain } from "../view/case-text.ts";
import type { CaseView } from "../view/cases.ts";
import { describeEvidence } from "../view/findings.ts";
import { describeQuarantined } from "../view/notes.ts";
import { TOUCHED_TITLE, type Touched } from "../view/replay.ts";
import { ICONS, textRows } from "../view/tables.ts";
import { UPGRADE_TITLE } from "../view/upgrade.ts";
import { HEADLINES, NEEDS_A_BAR, viewOf } from "../view/view.ts";
import { Blocks, bullets, markedUp, table } from "./blocks.ts";
import { type CaseStyle, caseBlock, caseLine } from "./case.ts";
import { commandBlock, diffBlock } from "./code.ts";

const MOST_SETUP_DIFFERENCES = 10;

const OWN_SECTIONS = { error: "with an error", unchecked: "unchecked", blocking: "to look at" };

/** What follows the number of cases in the title of each section that is not about this change. */
const FOLDED = [
  ["drift", "failing on the base too"],
  ["already failing", "already failing"],
  ["low", "to look at"],
  ["unsteady", "unsteady"],
  ["accepted", "with an accepted loss"],
] as const;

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
  const { reasons, upgrade, metrics, tags } = viewOf(evaluation);
  const isExcused = reportOnly && verdict.result === "fail";
  page.add(heading(verdict.result, `${viewOf(evaluation).headline}${isExcused ? " (report only)" : ""}`, title));
  page.add(`**${inert(clip(reasons, 2000))}**`);
  page.add(verdict.result === "not-gated" && !run.shard && !reportOnly && NEEDS_A_BAR);
  page.add(
    verdict.weakened.length > 0 &&
      `> [!WARNING]\n> This change weakens the gate:\n${bullets(verdict.weakened, "> - ")}`,
  );
  page.add(run.stopped !== undefined && `The run stopped early:\n\n${preformatted(clip(run.stopped, 2000))}`);
  page.add(upgrade && `### ${UPGRADE_TITLE}\n\n${table(textRows(upgrade.table))}`);
  page.add(upgrade && inert(upgrade.notes.join(" ")));
  page.add(`${upgrade ? "### Metrics\n\n" : ""}${table(textRows(metrics))}`);
  if (tags) page.fold("Scores by tag", tags.hasMiss, () => page.add(table(textRows(tags))));
}

function addSetup(page: Blocks, setup: SetupDifference[]): void {
  for (const { words, edits } of setup.slice(0, MOST_SETUP_DIFFERENCES)) {
    const diff = edits && diffBlock(edits);
    page.add(`${markedUp(words)}${diff ? `:\n\n${diff}` : "."}`);
  }
}

function addTouched(page: Blocks, { headline, groups, notes }: Touched): void {
  page.add(`### ${TOUCHED_TITLE}\n\n${inert(headline)}`);
  page.add(groups.map(({ words, names }) => `- **${inert(clip(words, 300))}**: ${inert(names)}`).join("\n"));
  for (const { setup } of groups) addSetup(page, setup);
  page.add(inert(notes.join(" ")));
}

/** The first case of each group is shown whole. Other replies differ case by case, so each of those is too. */
function addGroups(page: Blocks, evaluation: Evaluation, cases: CaseView[], options: MarkdownOptions): void {
  const { differenceOf } = viewOf(evaluation);
  const all = groupByDifference(cases.map((item) => ({ item, difference: differenceOf(item.index) })));
  const groups = all.slice(0, options.maxCases);
  let shown = 0;
  for (const group of groups) {
    const isReply = (group.difference?.kind ?? "reply") === "reply";
    const blocks = group.cases
      .slice(0, Math.ceil(options.maxCases / groups.length))
      .map(({ item, difference: grouped }, at) =>
        at === 0 || isReply ? caseBlock(evaluation, item, options, { grouped }) : caseLine(evaluation, item, options),
      );
    if (groups.length > 1 || group.difference) blocks[0] = `#### ${markedUp(describeGroup(group))}\n\n${blocks[0]}`;
    // Half the room is for what to do next, and the other sections.
    for (const block of blocks) if (page.add(block, options.maxBytes / 2)) shown++;
  }
  if (shown < cases.length) page.close(leftOut(cases.length - shown));
}

/** Cases with one and the same error go together, so that a dead agent does not fill a report. */
function addCases(page: Blocks, evaluation: Evaluation, cases: CaseView[], options: MarkdownOptions): void {
  const errorsOf = (item: CaseView): string =>
    JSON.stringify(explain(item, evaluation.run.read(item.index).attempts).map(({ at, reason }) => [at, reason]));
  const groups = new Map<string | number, CaseView[]>();
  for (const item of cases)
    appendTo(groups, item.findings.every(({ fault }) => fault === "error") ? hashOf(errorsOf(item)) : item.index, item);
  let shown = 0;
  for (const [first, ...alike] of [...groups.values()].slice(0, options.maxCases)) {
    if (!page.add(caseBlock(evaluation, first as CaseView, options, { alike }), options.maxBytes / 4)) break;
    shown += 1 + alike.length;
  }
  if (shown < cases.length) page.close(leftOut(cases.length - shown));
}

/** The cases that this change has to answer for, what to do about them, and those that it has fixed. */
function addOwnCases(page: Blocks, evaluation: Evaluation, options: MarkdownOptions): void {
  const { casesIn, changes, rerun, acceptance, suggestion } = viewOf(evaluation);
  const [broken, fixed] = [casesIn("broken"), casesIn("fixed")];
  // A scheduled run has no change of its own to blame or to thank.
  const title = (verb: string, participle: string, { length }: CaseView[]): string =>
    evaluation.run.isScheduled
      ? `### ${plural(length, "case")} ${participle} since the last run`
      : `### This change ${verb} ${plural(length, "case")}`;
  page.add(broken.length > 0 && title("breaks", "broken", broken));
  if (broken.length + casesIn("blocking").length > 0) addSetup(page, changes.setup);
  addGroups(page, evaluation, broken, options);
  for (const section of ["error", "unchecked", "blocking"] as const) {
    const cases = casesIn(section);
    if (cases.length === 0) continue;
    page.close(`### ${plural(cases.length, "case")} ${OWN_SECTIONS[section]}`);
    if (section === "unchecked") page.add(bullets(viewOf(evaluation).unchecked));
    addCases(page, evaluation, cases, options);
  }
  page.add(Boolean(rerun || acceptance) && "### What to do next");
  page.add(rerun && `${rerun.intro}\n\n${commandBlock(rerun.parts)}`);
  for (const advice of [acceptance, suggestion])
    page.add(advice && `${inert(advice.intro)}\n\n${preformatted(advice.lines)}`);
  const lines = fixed.map(({ label, standing }) => `${label}: ${describeEvidence(standing ?? {}, options.baseName)}`);
  page.add(fixed.length > 0 && `${title("fixes", "fixed", fixed)}\n\n${bullets(lines)}\n\n---`);
}

function addOtherCases(page: Blocks, evaluation: Evaluation, options: MarkdownOptions): void {
  const { cases: all, casesIn, changes, drift } = viewOf(evaluation);
  const hasOwnCases = (["broken", "unchecked", "blocking"] as const).some((section) => casesIn(section).length > 0);
  for (const [section, words] of FOLDED) {
    const cases = casesIn(section);
    if (cases.length === 0) continue;
    // They are opened when nothing else shows why the run failed.
    page.fold(`${plural(cases.length, "case")} ${words}`, !hasOwnCases && cases.some(({ blocks }) => blocks), () => {
      if (section === "drift") addSetup(page, drift.setup);
      if (section === "accepted" && !hasOwnCases) addSetup(page, changes.setup);
      (section === "drift" || section === "accepted" ? addGroups : addCases)(page, evaluation, cases, options);
    });
  }
  const lines = evaluation.verdict.quarantined?.map((item) => `${all[item.case]?.label}: ${describeQuarantined(item)}`);
  if (lines) page.fold(`${plural(lines.length, "case")} quarantined`, false, () => page.add(bullets(lines)));
}

export function markdownReport(evaluation: Evaluation, options: MarkdownOptions): string {
  const { counts = [], baseline = [], caveats, cost, touched } = viewOf(evaluation);
  const page = new Blocks(options.maxBytes);
  addVerdict(page, evaluation, options);
  if (touched) addTouched(page, touched);
  addOwnCases(page, evaluation, options);
  page.add(bullets([counts, baseline, caveats, evaluation.notices.map((notice) => `Notice: ${notice}`)].flat()));
  addOtherCases(page, evaluation, options);
  const commit = options.commit ? `Commit ${inert(options.commit.slice(0, 7))}. ` : "";
  const link = options.reportUrl
    ? ` The full report is in [the run's artifacts](${options.reportUrl}), if the workflow uploads the output folder.`
    : "";
  page.close(`<sub>${commit}${inert(cost)}${link}</sub>`);
  return page.toString();
}

/** For a run that evaluated nothing. */
export function markdownNotice(result: "error" | "skipped", message: string, title: string | undefined): string {
  const body = result === "error" ? preformatted(clip(message, 10_000)) : inert(message);
  return `${heading(result, result === "error" ? HEADLINES.error : "SKIPPED", title)}\n\n${body}\n`;
}
