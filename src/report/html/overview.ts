// The top of the page, which needs no script.
import { scoredCases } from "../../gate/scores.ts";
import type { Run } from "../../model/run.ts";
import { clip, listSome, oneLine } from "../../model/text.ts";
import { PARTIES, type Spent, tokensOf } from "../../model/usage.ts";
import { linkNames } from "../case-names.ts";
import { contrastSides } from "../difference/contrast.ts";
import { type CaseDifference, type DifferenceGroup, type Differences, describeGroup } from "../difference/groups.ts";
import type { Phrase } from "../difference/phrase.ts";
import type { SetupDifference } from "../difference/setup.ts";
import { directionOf } from "../direction.ts";
import type { Evaluation } from "../evaluation.ts";
import { escapeMarkup } from "../markup.ts";
import { count, score } from "../numbers.ts";
import type { Advice } from "../view/next-steps.ts";
import { TOUCHED_TITLE, type Touched } from "../view/replay.ts";
import type { Cell, Table } from "../view/tables.ts";
import { UPGRADE_TITLE, type Upgrade } from "../view/upgrade.ts";
import { viewOf } from "../view/view.ts";
import { plot } from "./plot.ts";

const MOST_GROUPS = 10;
const MOST_LINKS = 12;
const EDIT_TAGS = { same: "span", removed: "del", added: "ins" };

const element = (tag: string, text: string | undefined, className?: string): string =>
  text ? `<${tag}${className ? ` class="${className}"` : ""}>${escapeMarkup(text)}</${tag}>` : "";

const phraseHtml = (pieces: Phrase): string =>
  pieces.map((piece) => (typeof piece === "string" ? escapeMarkup(piece) : element("code", piece.code))).join("");

const folded = (title: string, content: string, isOpen = false): string =>
  `<details class="fold"${isOpen ? " open" : ""}>${element("summary", title)}${content}</details>`;

/** A suite with no name is known by its datasets. */
const suiteName = ({ title, run }: Evaluation): string =>
  title ?? listSome([...new Set(run.cases.flatMap(({ file }) => file ?? []))], 2);

function costOf({ usage }: Run): string | undefined {
  const spent = PARTIES.flatMap((party): Spent | [] => usage[party] ?? []);
  const total = (part: (one: Spent) => number): number => spent.reduce((sum, one) => sum + part(one), 0);
  const [usd, tokens] = [total((one) => one.usd ?? 0), total(tokensOf)];
  const isPartial = spent.some(({ untold }) => untold?.tokens) || usage.uncounted_metrics?.length;
  const price = usd > 0 && !spent.some((one) => one.unpriced_tokens) ? `, about $${score(usd)}` : "";
  return tokens > 0 ? `${isPartial ? "at least " : ""}${count(tokens)} tokens${price}` : undefined;
}

function facts(evaluation: Evaluation): string {
  const { run } = evaluation;
  const judges = new Set(run.metrics.flatMap(({ judge_model }) => judge_model ?? []));
  const known = {
    Suite: suiteName(evaluation),
    Commit: (evaluation.commit ?? run.commit)?.slice(0, 7),
    Date: run.created_at && `${run.created_at.slice(0, 16).replace("T", " ")} UTC`,
    Agent: listSome(Object.keys(run.usage.agent.models ?? {}), 3),
    Judge: listSome([...judges], 3),
    Cost: costOf(run),
  };
  const items = Object.entries(known).map(([name, value]) =>
    value ? `<div>${element("dt", name)}${element("dd", clip(value, 200))}</div>` : "",
  );
  return `<dl class="facts">${items.join("")}</dl>`;
}

function linksTo({ cases: tallies }: Run, cases: number[]): string {
  const ids = tallies.map(({ id }) => id);
  const nameOf = linkNames(ids);
  const links = cases.slice(0, MOST_LINKS).map((index) => {
    const address = new URLSearchParams({ case: nameOf(index) });
    return `<a href="#${address}">${escapeMarkup(oneLine(ids[index] ?? `case ${index}`, 60))}</a>`;
  });
  const rest = cases.length > MOST_LINKS ? ` and ${cases.length - MOST_LINKS} more` : "";
  return links.join(", ") + rest;
}

function groupItem(run: Run, group: DifferenceGroup<CaseDifference>): string {
  const { difference } = group;
  const cases = group.cases.map(({ index }) => index);
  const side = (tag: string, text: string | undefined): string =>
    text ? `<div class="example" dir="${directionOf(text)}">${element(tag, text)}</div>` : "";
  const [was, now] = contrastSides(difference?.base, difference?.change, 200);
  const example = side("del", was) + side("ins", now);
  return `<li><b>${phraseHtml(describeGroup(group))}</b>: ${linksTo(run, cases)}${example}</li>`;
}

function setupItem({ words, edits }: SetupDifference): string {
  const marked = edits?.map(({ kind, text }) => element(EDIT_TAGS[kind], clip(text, 2000))).join("");
  const direction = directionOf(edits?.map(({ text }) => text).join("") ?? "");
  return `<li><b>${phraseHtml(words)}</b>${marked ? `<div class="edits" dir="${direction}">${marked}</div>` : ""}</li>`;
}

function differences(run: Run, title: string, className: string, { groups, setup }: Differences): string {
  const rest = groups.length - MOST_GROUPS;
  const items = [
    ...groups.slice(0, MOST_GROUPS).map((group) => groupItem(run, group)),
    rest > 0 ? element("li", `${rest} more differences are shown with their cases.`) : "",
    ...setup.map(setupItem),
  ].join("");
  return items && `<section class="differences ${className}">${element("h2", title)}<ul>${items}</ul></section>`;
}

function touchedSection(run: Run, { headline, groups, notes }: Touched): string {
  const items = [
    element("li", headline),
    ...groups.flatMap(({ words, cases, setup }) => [
      `<li>${element("b", words)}: ${linksTo(run, cases)}</li>`,
      ...setup.map(setupItem),
    ]),
    element("li", notes.join(" ")),
  ];
  return `<section class="differences">${element("h2", TOUCHED_TITLE)}<ul>${items.join("")}</ul></section>`;
}

/** Each cell carries its column's name, for a phone, where a row is laid out as a card. */
function table(label: string, { head, rows }: Table, className = "metrics"): string {
  const cell = (given: Cell, at: number): string => {
    const [tone, text] = typeof given === "string" ? ["", given] : given;
    return `<td class="${tone}" data-name="${escapeMarkup(head[at] ?? "")}">${escapeMarkup(text)}</td>`;
  };
  const names = head.map((name) => `<th>${escapeMarkup(name)}</th>`).join("");
  const body = rows.map((cells) => `<tr>${cells.map(cell).join("")}</tr>`).join("");
  return `<table class="${className}" aria-label="${label}"><tr>${names}</tr>${body}</table>`;
}

function upgradeSection({ table: sides, notes }: Upgrade): string {
  const parts = [
    element("h2", UPGRADE_TITLE),
    table("Both sides", sides, "sides"),
    element("p", notes.join(" "), "soft"),
  ];
  return `<section class="differences">${parts.join("")}</section>`;
}

export function overview(evaluation: Evaluation): string {
  const { run, verdict, notices } = evaluation;
  const { weakened } = verdict;
  const { tags, changes, suggestion, acceptance, ...view } = viewOf(evaluation);
  const meansOn = (metric: number): number[] => scoredCases(run, metric).map((scored) => scored.mean);
  const plots = run.metrics
    .map((metric, at) => plot(metric, meansOn(at), verdict.metrics[at]?.mean_score ?? null))
    .join("");
  const advice = ({ intro, lines }: Advice): string => element("p", intro) + element("pre", lines);
  const isBlocking = changes.groups.length > 0 && verdict.result !== "pass";
  const paragraphs = (lines: (string | undefined)[]): string =>
    lines.map((line) => element("p", line, "soft")).join("");
  return [
    element("h1", view.headline, verdict.result),
    element("p", view.reasons, "reasons"),
    facts(evaluation),
    weakened.length > 0
      ? `<div class="warning"><b>This change weakens the gate</b><ul>${weakened.map((line) => element("li", line)).join("")}</ul></div>`
      : "",
    element("pre", run.stopped && `The run stopped early, so the results are incomplete.\n${run.stopped}`, "warning"),
    view.unchecked.length > 0
      ? `<section class="differences blocking">${element("h2", "Unchecked")}<ul>${view.unchecked.map((line) => element("li", line)).join("")}</ul></section>`
      : "",
    view.upgrade ? upgradeSection(view.upgrade) : "",
    view.touched ? touchedSection(run, view.touched) : "",
    differences(run, "What differs from the base", isBlocking ? "blocking" : "", changes) +
      differences(run, "What has drifted since the history, on the base too", "drifted", view.drift),
    table("Metrics", view.metrics),
    tags ? folded("Scores by tag", table("Scores by tag", tags), tags.hasMiss) : "",
    paragraphs([view.counts, ...view.caveats, ...notices]),
    suggestion ? advice(suggestion) : "",
    acceptance ? folded("Accept this loss", advice(acceptance)) : "",
    folded("What was run, and what it cost", paragraphs([view.baseline, view.cost])),
    plots && folded("How the scores are spread", `<div class="plots">${plots}</div>`, !verdict.comparison),
  ].join("\n");
}
