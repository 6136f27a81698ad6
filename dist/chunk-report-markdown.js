"use strict";
let require_in_workers;
let require_model;
let require_report_difference;
let require_report;
let require_report_view;
let require_gate;
// src/report/markdown/blocks.ts
const MOST_LINES = 30;
const CLOSING_BYTES = 3e3;
function bullets(lines, prefix = "- ") {
	const shown = lines.slice(0, MOST_LINES).map((line) => `${prefix}${(require_report ??= require("./chunk-report.js")).inert((require_in_workers ??= require("./chunk-in-workers.js")).clip(line, 500))}`);
	if (lines.length > MOST_LINES) shown.push(`${prefix}and ${lines.length - MOST_LINES} more`);
	return shown.join("\n");
}
function table([head = [], ...rows]) {
	const line = (cells) => `| ${cells.map((cell) => (require_report ??= require("./chunk-report.js")).inert((require_in_workers ??= require("./chunk-in-workers.js")).clip(cell, 200))).join(" | ")} |`;
	return [
		line(head),
		`|${" --- |".repeat(head.length)}`,
		...rows.map(line)
	].join("\n");
}
function markedUp(words) {
	const spaced = (text) => text.trim() ? text.replace(text.trim(), () => (require_report ??= require("./chunk-report.js")).inert(text)) : text;
	const code = (name) => /^[\w./-]{1,100}$/.test(name) ? `\`${name}\`` : (require_report ??= require("./chunk-report.js")).inert((require_in_workers ??= require("./chunk-in-workers.js")).clip(name, 100));
	return words.map((piece) => typeof piece === "string" ? spaced(piece) : code(piece.code)).join("");
}
var Blocks = class {
	blocks = [];
	room;
	constructor(maxBytes) {
		this.room = maxBytes - CLOSING_BYTES;
	}
	add(block, keepFree = 0) {
		const bytes = block ? Buffer.byteLength(block) + 2 : 0;
		if (bytes + keepFree > this.room) return false;
		this.room -= bytes;
		if (block) this.blocks.push(block);
		return true;
	}
	close(block) {
		this.blocks.push(block);
	}
	fold(title, isOpen, addContent) {
		this.close(`<details${isOpen ? " open" : ""}><summary>${title}</summary>`);
		addContent();
		this.close("</details>");
	}
	toString() {
		return `${this.blocks.join("\n\n")}\n`;
	}
};
// src/report/markdown/case.ts
const caseTitle = ({ label, tally: { file, line } }) => `**${(require_report ??= require("./chunk-report.js")).inert(label)}**${file && line ? ` <sub>${(require_report ??= require("./chunk-report.js")).inert(`${(require_in_workers ??= require("./chunk-in-workers.js")).clip(file, 200)}:${line}`)}</sub>` : ""}`;
const BEFORE = {
	step: "Before",
	now: "Now",
	same: "before",
	reply: "Baseline's reply"
};
const PASSING = {
	step: "When it passes",
	now: "When it fails",
	same: "when it passes",
	reply: "Reply when it passes"
};
function caseBlock(evaluation, problem, { maxChars, baseName }, { alike = [], grouped } = {}) {
	const { testCase, attempts, metric, limit, shown, before } = (require_report_view ??= require("./chunk-report-view.js")).readSides(evaluation, problem);
	const hasScore = problem.state !== "error";
	const own = limit && (require_report_difference ??= require("./chunk-report-difference.js")).typicalAttempt(attempts.change, metric, (score) => (require_gate ??= require("./chunk-gate.js")).meets(score, limit));
	const [other, labels] = hasScore && !(require_report_difference ??= require("./chunk-report-difference.js")).isPass(before, limit) && (require_report_difference ??= require("./chunk-report-difference.js")).isPass(own, limit) && !(require_report_difference ??= require("./chunk-report-difference.js")).isPass(shown, limit) ? [own, PASSING] : [before, BEFORE];
	const found = grouped ?? (hasScore && (require_report_difference ??= require("./chunk-report-difference.js")).isPass(other, limit) ? (require_report_difference ??= require("./chunk-report-difference.js")).differenceBetween(other?.attempt, shown.attempt) : void 0);
	const step = found?.kind === "reply" ? void 0 : found;
	const turn = step?.turn ? `, in turn ${step.turn + 1}` : "";
	const [was, now] = (require_report_difference ??= require("./chunk-report-difference.js")).contrastSides(step?.base, step?.change, maxChars);
	const replies = [other && (require_model ??= require("./chunk-model.js")).replyText(other.attempt.transcript), (require_model ??= require("./chunk-model.js")).replyText(shown.attempt.transcript)];
	const [otherReply, reply] = (require_report_difference ??= require("./chunk-report-difference.js")).contrastSides(...replies, maxChars);
	const scored = other?.score === void 0 ? "" : ` (scored ${(require_report ??= require("./chunk-report.js")).scoreUnder(problem.findings[0]?.bars, other.score)})`;
	const item = (label, text, format = (require_report ??= require("./chunk-report.js")).prose) => text?.trim() ? [`- **${label}:** ${format(text)}`] : [];
	const sameError = alike.map(({ label }) => label);
	return [
		`${caseTitle(problem)}\n`,
		...item("Prompt", (require_in_workers ??= require("./chunk-in-workers.js")).clip((require_report_view ??= require("./chunk-report-view.js")).promptText(testCase, shown.attempt.transcript).trim(), maxChars)),
		...step && !grouped ? [`- A typical failing attempt ${markedUp((require_report_difference ??= require("./chunk-report-difference.js")).describeDifference(step))}.`] : [],
		...item(`${labels.step}${turn}`, step && (was ?? "nothing at this step"), (require_report ??= require("./chunk-report.js")).inert),
		...item(`${labels.now}${turn}`, step && (now ?? "nothing at this step"), (require_report ??= require("./chunk-report.js")).inert),
		...item(otherReply === reply ? `Reply, the same as ${labels.same}` : "Reply", reply),
		...item(`${labels.reply}${scored}`, otherReply === reply ? void 0 : otherReply),
		...(require_report_view ??= require("./chunk-report-view.js")).distinct((require_report_view ??= require("./chunk-report-view.js")).explain(problem, attempts.change, shown.attempt)).map((finding) => `- **${(require_report ??= require("./chunk-report.js")).inert((require_report_view ??= require("./chunk-report-view.js")).describeFinding(finding, baseName))}**${finding.reason && ` — ${(require_report ??= require("./chunk-report.js")).prose((require_in_workers ??= require("./chunk-in-workers.js")).clip(finding.reason, maxChars * 2))}`}`),
		...item("Same error", (require_in_workers ??= require("./chunk-in-workers.js")).clip((require_in_workers ??= require("./chunk-in-workers.js")).listSome(sameError, 5), maxChars), (require_report ??= require("./chunk-report.js")).inert)
	].join("\n");
}
function caseLine({ run }, problem, { baseName }) {
	const [{ testCase, attempts }, first] = [run.read(problem.index), problem.findings[0]];
	const prompt = (require_report_view ??= require("./chunk-report-view.js")).promptText(testCase, attempts[first.trial]?.transcript ?? { turns: [] });
	return `${caseTitle(problem)}<br>${(require_report ??= require("./chunk-report.js")).prose((require_in_workers ??= require("./chunk-in-workers.js")).clip(prompt, 120))} — ${(require_report ??= require("./chunk-report.js")).inert((require_report_view ??= require("./chunk-report-view.js")).describeFinding(first, baseName))}`;
}
// src/report/markdown/code.ts
const COLUMNS = 76;
const MOST_DIFF_LINES = 40;
const MOST_EDIT_CHARS = 500;
const SIGNS = {
	same: " ",
	removed: "-",
	added: "+"
};
function wrapped(words) {
	const lines = [];
	for (const word of words) {
		const last = lines.at(-1);
		if (last !== void 0 && last.length + 1 + word.length <= COLUMNS) lines[lines.length - 1] = `${last} ${word}`;
		else lines.push(word);
	}
	return lines;
}
const commandBlock = (parts) => (require_report ??= require("./chunk-report.js")).preformatted(wrapped(parts).join(" \\\n  "));
function withPunctuation(edits) {
	const markAfter = (at) => edits[at - 1]?.kind === "removed" && edits[at]?.kind === "added" && /^[.,;:!?]+/.exec(edits[at + 1]?.text ?? "")?.[0] || "";
	return edits.map(({ kind, text }, at) => ({
		kind,
		text: kind === "same" ? text.slice(markAfter(at - 1).length) : text + markAfter(kind === "removed" ? at + 1 : at)
	}));
}
function diffBlock(edits) {
	const lines = withPunctuation(edits).flatMap(({ kind, text }) => {
		return wrapped((require_report_difference ??= require("./chunk-report-difference.js")).unmistakable((require_in_workers ??= require("./chunk-in-workers.js")).clip(text, MOST_EDIT_CHARS)).match(new RegExp(`\\S{1,${COLUMNS}}`, "gu")) ?? []).map((line) => `${SIGNS[kind]} ${line}`);
	});
	const rest = lines.length > MOST_DIFF_LINES ? ["  … and more, in the HTML report"] : [];
	return (require_report ??= require("./chunk-report.js")).preformatted([...lines.slice(0, MOST_DIFF_LINES), ...rest].join("\n"), "diff");
}
// src/report/markdown/summary.ts
const MOST_SETUP_DIFFERENCES = 10;
const OWN_SECTIONS = {
	error: "with an error",
	unchecked: "unchecked",
	blocking: "to look at"
};
const FOLDED = [
	["drift", "failing on the base too"],
	["already failing", "already failing"],
	["low", "to look at"],
	["unsteady", "unsteady"],
	["accepted", "with an accepted loss"]
];
const heading = (result, headline, title) => `## ${(require_report_view ??= require("./chunk-report-view.js")).ICONS[result]} ${headline} · ${title ? (require_report ??= require("./chunk-report.js")).inert((require_in_workers ??= require("./chunk-in-workers.js")).clip(title, 200)) : "Agent evaluation"}`;
const leftOut = (count) => `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(count, "more case")} left out here; the full HTML report has them all.`;
function addVerdict(page, evaluation, { title, reportOnly }) {
	const { run, verdict } = evaluation;
	const { reasons, upgrade, metrics, tags } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const isExcused = reportOnly && verdict.result === "fail";
	page.add(heading(verdict.result, `${(require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation).headline}${isExcused ? " (report only)" : ""}`, title));
	page.add(`**${(require_report ??= require("./chunk-report.js")).inert((require_in_workers ??= require("./chunk-in-workers.js")).clip(reasons, 2e3))}**`);
	page.add(verdict.result === "not-gated" && !run.shard && !reportOnly && "The step fails, because a required check must check something. Set a bar, or report-only.");
	page.add(verdict.weakened.length > 0 && `> [!WARNING]\n> This change weakens the gate:\n${bullets(verdict.weakened, "> - ")}`);
	page.add(run.stopped !== void 0 && `The run stopped early:\n\n${(require_report ??= require("./chunk-report.js")).preformatted((require_in_workers ??= require("./chunk-in-workers.js")).clip(run.stopped, 2e3))}`);
	page.add(upgrade && `### The model changed\n\n${table((require_report_view ??= require("./chunk-report-view.js")).textRows(upgrade.table))}`);
	page.add(upgrade && (require_report ??= require("./chunk-report.js")).inert(upgrade.notes.join(" ")));
	page.add(`${upgrade ? "### Metrics\n\n" : ""}${table((require_report_view ??= require("./chunk-report-view.js")).textRows(metrics))}`);
	if (tags) page.fold("Scores by tag", tags.hasMiss, () => page.add(table((require_report_view ??= require("./chunk-report-view.js")).textRows(tags))));
}
function addSetup(page, setup) {
	for (const { words, edits } of setup.slice(0, MOST_SETUP_DIFFERENCES)) {
		const diff = edits && diffBlock(edits);
		page.add(`${markedUp(words)}${diff ? `:\n\n${diff}` : "."}`);
	}
}
function addTouched(page, { headline, groups, notes }) {
	page.add(`### ${(require_report_view ??= require("./chunk-report-view.js")).TOUCHED_TITLE}\n\n${(require_report ??= require("./chunk-report.js")).inert(headline)}`);
	page.add(groups.map(({ words, names }) => `- **${(require_report ??= require("./chunk-report.js")).inert((require_in_workers ??= require("./chunk-in-workers.js")).clip(words, 300))}**: ${(require_report ??= require("./chunk-report.js")).inert(names)}`).join("\n"));
	for (const { setup } of groups) addSetup(page, setup);
	page.add((require_report ??= require("./chunk-report.js")).inert(notes.join(" ")));
}
function addGroups(page, evaluation, cases, options) {
	const { differenceOf } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const groups = (require_report_difference ??= require("./chunk-report-difference.js")).groupByDifference(cases.map((item) => ({
		item,
		difference: differenceOf(item.index)
	}))).slice(0, options.maxCases);
	let shown = 0;
	for (const group of groups) {
		const isReply = (group.difference?.kind ?? "reply") === "reply";
		const blocks = group.cases.slice(0, Math.ceil(options.maxCases / groups.length)).map(({ item, difference: grouped }, at) => at === 0 || isReply ? caseBlock(evaluation, item, options, { grouped }) : caseLine(evaluation, item, options));
		if (groups.length > 1 || group.difference) blocks[0] = `#### ${markedUp((require_report_difference ??= require("./chunk-report-difference.js")).describeGroup(group))}\n\n${blocks[0]}`;
		for (const block of blocks) if (page.add(block, options.maxBytes / 2)) shown++;
	}
	if (shown < cases.length) page.close(leftOut(cases.length - shown));
}
function addCases(page, evaluation, cases, options) {
	const errorsOf = (item) => JSON.stringify((require_report_view ??= require("./chunk-report-view.js")).explain(item, evaluation.run.read(item.index).attempts).map(({ at, reason }) => [at, reason]));
	const groups = new Map();
	for (const item of cases) (require_model ??= require("./chunk-model.js")).appendTo(groups, item.findings.every(({ fault }) => fault === "error") ? (require_in_workers ??= require("./chunk-in-workers.js")).hashOf(errorsOf(item)) : item.index, item);
	let shown = 0;
	for (const [first, ...alike] of [...groups.values()].slice(0, options.maxCases)) {
		if (!page.add(caseBlock(evaluation, first, options, { alike }), options.maxBytes / 4)) break;
		shown += 1 + alike.length;
	}
	if (shown < cases.length) page.close(leftOut(cases.length - shown));
}
function addOwnCases(page, evaluation, options) {
	const { casesIn, changes, rerun, acceptance, suggestion } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const [broken, fixed] = [casesIn("broken"), casesIn("fixed")];
	const title = (verb, participle, { length }) => evaluation.run.isScheduled ? `### ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(length, "case")} ${participle} since the last run` : `### This change ${verb} ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(length, "case")}`;
	page.add(broken.length > 0 && title("breaks", "broken", broken));
	if (broken.length + casesIn("blocking").length > 0) addSetup(page, changes.setup);
	addGroups(page, evaluation, broken, options);
	for (const section of [
		"error",
		"unchecked",
		"blocking"
	]) {
		const cases = casesIn(section);
		if (cases.length === 0) continue;
		page.close(`### ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")} ${OWN_SECTIONS[section]}`);
		if (section === "unchecked") page.add(bullets((require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation).unchecked));
		addCases(page, evaluation, cases, options);
	}
	page.add(Boolean(rerun || acceptance) && "### What to do next");
	page.add(rerun && `${rerun.intro}\n\n${commandBlock(rerun.parts)}`);
	for (const advice of [acceptance, suggestion]) page.add(advice && `${(require_report ??= require("./chunk-report.js")).inert(advice.intro)}\n\n${(require_report ??= require("./chunk-report.js")).preformatted(advice.lines)}`);
	const lines = fixed.map(({ label, standing }) => `${label}: ${(require_report_view ??= require("./chunk-report-view.js")).describeEvidence(standing ?? {}, options.baseName)}`);
	page.add(fixed.length > 0 && `${title("fixes", "fixed", fixed)}\n\n${bullets(lines)}\n\n---`);
}
function addOtherCases(page, evaluation, options) {
	const { cases: all, casesIn, changes, drift } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const hasOwnCases = [
		"broken",
		"unchecked",
		"blocking"
	].some((section) => casesIn(section).length > 0);
	for (const [section, words] of FOLDED) {
		const cases = casesIn(section);
		if (cases.length === 0) continue;
		page.fold(`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")} ${words}`, !hasOwnCases && cases.some(({ blocks }) => blocks), () => {
			if (section === "drift") addSetup(page, drift.setup);
			if (section === "accepted" && !hasOwnCases) addSetup(page, changes.setup);
			(section === "drift" || section === "accepted" ? addGroups : addCases)(page, evaluation, cases, options);
		});
	}
	const lines = evaluation.verdict.quarantined?.map((item) => `${all[item.case]?.label}: ${(require_report_view ??= require("./chunk-report-view.js")).describeQuarantined(item)}`);
	if (lines) page.fold(`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(lines.length, "case")} quarantined`, false, () => page.add(bullets(lines)));
}
function markdownReport(evaluation, options) {
	const { counts = [], baseline = [], caveats, cost, touched } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const page = new Blocks(options.maxBytes);
	addVerdict(page, evaluation, options);
	if (touched) addTouched(page, touched);
	addOwnCases(page, evaluation, options);
	page.add(bullets([
		counts,
		baseline,
		caveats,
		evaluation.notices.map((notice) => `Notice: ${notice}`)
	].flat()));
	addOtherCases(page, evaluation, options);
	const commit = options.commit ? `Commit ${(require_report ??= require("./chunk-report.js")).inert(options.commit.slice(0, 7))}. ` : "";
	const link = options.reportUrl ? ` The full report is in [the run's artifacts](${options.reportUrl}), if the workflow uploads the output folder.` : "";
	page.close(`<sub>${commit}${(require_report ??= require("./chunk-report.js")).inert(cost)}${link}</sub>`);
	return page.toString();
}
function markdownNotice(result, message, title) {
	const body = result === "error" ? (require_report ??= require("./chunk-report.js")).preformatted((require_in_workers ??= require("./chunk-in-workers.js")).clip(message, 1e4)) : (require_report ??= require("./chunk-report.js")).inert(message);
	return `${heading(result, result === "error" ? (require_report_view ??= require("./chunk-report-view.js")).HEADLINES.error : "SKIPPED", title)}\n\n${body}\n`;
}
Object.defineProperty(exports, "markdownNotice", {
	enumerable: true,
	get: function() {
		return markdownNotice;
	}
});
Object.defineProperty(exports, "markdownReport", {
	enumerable: true,
	get: function() {
		return markdownReport;
	}
});
