"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_model;
let require_documents;
let require_gate;
let require_report_difference;
let require_report_view;
let require_report_html;
let node_util;
let node_path = require("node:path");
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/report/direction.ts
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const hasDirection = (text) => RIGHT_TO_LEFT.test(text) || /\p{Bidi_Control}/u.test(text);
const SAMPLE_CHARS = 2e3;
const withoutCode = (text) => text.replace(/[!-~]+/g, (run) => /^\W*[a-z]+(?:['-][a-z]+)*\W*$/i.test(run) ? run : " ");
function directionOf(text) {
	if (!RIGHT_TO_LEFT.test(text)) return "ltr";
	const words = [...new Intl.Segmenter("en", { granularity: "word" }).segment(withoutCode(text.slice(0, SAMPLE_CHARS)))].map(({ segment }) => segment).filter((word) => /\p{L}/u.test(word));
	const lead = words.reduce((sum, word) => sum + (RIGHT_TO_LEFT.test(word) ? 1 : -1), 0);
	const isTieWon = words.length > 0 && words.every((word) => RIGHT_TO_LEFT.test(word) || /^\p{sc=Latin}/u.test(word));
	return lead > 0 || lead === 0 && isTieWon ? "rtl" : "ltr";
}
// src/report/markup.ts
const legible = (text) => (0, (node_util ??= require("node:util")).stripVTControlCharacters)(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, "�");
const entity = (char) => `&#${char.charCodeAt(0)};`;
const PLAIN = /^[\w ().,:/-]*$/;
const escapeMarkup = (text) => PLAIN.test(text) ? text : legible(text).replace(/[&<>"']/g, entity);
const ACTIVE = new RegExp(`(${/[@#]|(?<=\bGH)-(?=\d)/giu.source})|${/[&`*[\]|\\~$]|<(?!=? )|(?<![ =])>|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/|:)|(?<=www)\./giu.source}`, "giu");
function inert(text) {
	return (require_report_difference ??= require("./chunk-report-difference.js")).unmistakable(legible(text)).trim().replace(ACTIVE, (char, reference) => `${entity(char)}${reference ? "&#8203;" : ""}`).replace(/^(\d*)([-+.)])(?=[-\s]|$)/, (_, digits, marker) => digits + entity(marker)).replace(/\s*\n\s*/g, "<br>");
}
const indented = (line) => "&nbsp;".repeat(line.replaceAll("	", "    ").search(/[^ ]/)) + inert(line);
function prose(text) {
	return legible(text).split("\n").filter((line) => line.trim()).map((line) => hasDirection(line) ? `<span dir="${directionOf(line)}">${indented(line)}</span>` : indented(line)).join("<br>");
}
const preformatted = (text, language) => `<pre${language ? ` lang="${language}"` : ""}>${legible(text).replace(/[&<>@`]|#(?=#?\[)|:(?=:)/g, entity)}</pre>`;
// src/report/numbers.ts
const MOST_DIGITS = 15;
const ROUNDING_ERROR = 1e-12;
function fixed(value, digits) {
	if (Math.abs(value) >= 1e15) return String(value);
	const exact = value.toFixed(digits + 40);
	const kept = exact.slice(0, -40);
	return /^50*$/.test(exact.slice(-40)) && Number(kept.at(-1)) % 2 === 0 ? kept : value.toFixed(digits);
}
function sideOf(value, mark) {
	return Math.abs(value - mark) <= ROUNDING_ERROR * Math.max(Math.abs(value), Math.abs(mark)) ? 0 : Math.sign(value - mark);
}
function against(value, marks, leastDigits = 2) {
	if (typeof value !== "number") return "–";
	const size = Math.abs(value);
	if (size < ROUNDING_ERROR) return fixed(0, leastDigits);
	const agrees = (shown) => marks.every((mark) => mark === void 0 || sideOf(shown, mark) === sideOf(value, mark));
	let digits = Math.max(leastDigits, size < .01 ? 1 - Math.floor(Math.log10(size)) : 0);
	while (digits < MOST_DIGITS && !agrees(Number(fixed(value, digits)))) digits++;
	while (digits > leastDigits && fixed(value, digits).endsWith("0")) digits--;
	return fixed(value, digits);
}
const score = (value) => against(value, []);
function scoreUnder(bars, value, leastDigits) {
	return against(value, (require_model ??= require("./chunk-model.js")).barsByTag(bars ?? {}).flatMap(([, own]) => [
		own.threshold,
		own.max_mean,
		own.min_case
	]), leastDigits);
}
const exactly = (value) => Number(score(value)) === value ? score(value) : String(value);
function changeUnder(bars, value) {
	const size = against(Math.abs(value), [bars?.max_drop]);
	return `${value < 0 && Number(size) !== 0 ? "-" : "+"}${size}`;
}
const signed = (value) => changeUnder(void 0, value);
const range = (interval, format = score) => interval ? `${format(interval[0])} to ${format(interval[1])}` : "–";
function apart(value, bar) {
	const shown = against(value, [bar]);
	const padded = fixed(bar, shown.split(".")[1]?.length ?? 2);
	return [shown, Number(padded) === bar ? padded : exactly(bar)];
}
function beforeAndAfter(bars, before, after) {
	const shown = (digits) => [scoreUnder(bars, before, digits), scoreUnder(bars, after, digits)];
	const agrees = ([old, now]) => sideOf(Number(old), Number(now)) === sideOf(before, after);
	let digits = 2;
	while (digits < MOST_DIGITS && !agrees(shown(digits))) digits++;
	return shown(digits);
}
const count = (value) => String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
const percentAgainst = (share, bar) => `${against(share * 100, [bar * 100], 0)}%`;
// src/report/case-names.ts
function freeNumber(index, names) {
	let number = String(index);
	while (names.has(number)) number = `0${number}`;
	return number;
}
function linkNames(ids) {
	const taken = new Set(ids);
	return (index) => {
		const id = ids[index];
		return taken.has(String(index)) && id && ids.indexOf(id) === index ? id : freeNumber(index, taken);
	};
}
// src/report/junit.ts
const MAX_CHARS = 2e3;
const DOES_NOT_APPLY = "The metric does not apply to this case.";
const VERDICT_TAGS = {
	pass: "system-out",
	fail: "failure",
	error: "error",
	"not-gated": "skipped"
};
const attributes = (values) => Object.entries(values).map(([name, value]) => value === void 0 ? "" : ` ${name}="${escapeMarkup(String(value))}"`).join("");
const outcome = (tag, message, detail = message) => `<${tag}${tag === "system-out" ? "" : attributes({ message })}>${escapeMarkup(detail)}</${tag}>`;
const testElement = (attributes, inner) => `<testcase${attributes}${inner ? `>${inner}</testcase>` : "/>"}\n`;
function totals(tests, tags) {
	const count = (tag) => tags.filter((other) => other === tag).length;
	return {
		tests,
		failures: count("failure"),
		errors: count("error"),
		skipped: count("skipped")
	};
}
function detailOf(testCase, finding, message) {
	const { reason, attempt, bars, scores, at } = finding;
	const own = new Set(scores).size > 1 ? ` (scored ${scoreUnder(bars, (require_model ??= require("./chunk-model.js")).numberIn(attempt.scores[at]))})` : "";
	return [
		reason ? `${message}: ${reason}` : message,
		`Prompt: ${(require_report_view ??= require("./chunk-report-view.js")).promptText(testCase, attempt.transcript)}`,
		`Reply${own}: ${(require_model ??= require("./chunk-model.js")).replyText(attempt.transcript)}`
	].map((text) => (require_in_workers ??= require("./chunk-in-workers.js")).clip(text, MAX_CHARS)).join("\n");
}
function* junitReport(evaluation, scratch) {
	const { run, verdict } = evaluation;
	const { cases, reasons } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const suites = verdict.metrics.map(({ name, skipped = [] }) => {
		const skips = new Map([...(verdict.quarantined ?? []).map((item) => [item.case, (require_report_view ??= require("./chunk-report-view.js")).describeQuarantined(item)]), ...skipped.map((index) => [index, DOES_NOT_APPLY])]);
		return {
			name,
			skips,
			tags: Array(skips.size).fill("skipped"),
			lines: new Map()
		};
	});
	for (const item of cases.filter(({ findings }) => findings.length > 0)) {
		const { testCase, attempts } = run.read(item.index);
		const findings = (require_report_view ??= require("./chunk-report-view.js")).explain(item, attempts);
		for (const finding of findings) {
			const [first, message] = [(require_report_view ??= require("./chunk-report-view.js")).firstWithError(findings, finding), (require_report_view ??= require("./chunk-report-view.js")).describeFinding(finding)];
			const tag = finding.fault === "error" ? "error" : finding.blocks ? "failure" : "system-out";
			const detail = first === finding ? detailOf(testCase, finding, message) : `The same error as under ${first.metric}.`;
			suites[finding.at]?.tags.push(tag);
			suites[finding.at]?.lines.set(item.index, scratch.append(JSON.stringify(outcome(tag, message, detail))));
		}
	}
	const tag = VERDICT_TAGS[verdict.result];
	const all = totals(1 + suites.length * cases.length, [tag, ...suites.flatMap(({ tags }) => tags)]);
	yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${attributes({
		name: "agent-eval-gate",
		...all,
		time: run.duration_ms / 1e3
	})}>\n`;
	yield `<testsuite${attributes({
		name: "gate",
		...totals(1, [tag])
	})}>\n`;
	yield testElement(attributes({
		classname: "gate",
		name: "verdict"
	}), outcome(tag, reasons, run.stopped));
	yield "</testsuite>\n";
	const places = cases.map(({ label, tally: { file, line } }) => attributes({
		name: label,
		file,
		line
	}));
	for (const { name, skips, tags, lines } of suites) {
		yield `<testsuite${attributes({
			name,
			...totals(cases.length, tags)
		})}>\n`;
		const classname = attributes({ classname: name });
		for (const [index, place] of places.entries()) {
			const [line, skip] = [lines.get(index), skips.get(index)];
			yield testElement(classname + place, line === void 0 ? skip && outcome("skipped", skip) : scratch.value(line));
		}
		yield "</testsuite>\n";
	}
	yield "</testsuites>\n";
}
// src/report/files.ts
const FILE_REPORTS = {
	html: {
		extension: "html",
		render: (require_report_html ??= require("./chunk-report-html.js")).htmlReport
	},
	junit: {
		extension: "xml",
		render: junitReport
	}
};
// src/report/progress.ts
const BAR_CELLS = 24;
const REDRAW_MS = 100;
const LINE_EVERY_MS = 1e4;
function progressReporter(stream) {
	let shownAt = Date.now();
	return (progress) => {
		if (stream.isTTY && !progress) stream.write("\x1B[2K");
		if (!progress || Date.now() - shownAt < (stream.isTTY ? REDRAW_MS : LINE_EVERY_MS)) return;
		const { done, total, repeats } = progress;
		const text = `${done} of ${total} cases${repeats > 0 ? `, ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(repeats, "repeat")}` : ""}`;
		shownAt = Date.now();
		const bar = "█".repeat(Math.floor(done / total * BAR_CELLS)).padEnd(BAR_CELLS, "░");
		if (stream.isTTY) stream.write(`\x1b[2K${bar} ${text}\r`);
		else (require_in_workers ??= require("./chunk-in-workers.js")).print(`Evaluated ${text}`, stream);
	};
}
// src/report/annotations.ts
function annotationsOf(evaluation, most) {
	const { run, root = "" } = evaluation;
	if (run.stopped !== void 0) return [];
	return (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation).problems.filter(({ tally, blocks, findings: [first] }) => tally.file && (blocks || [
		"broken",
		"drift",
		"lost"
	].includes(first?.fault ?? ""))).slice(0, most).map((item) => ({
		file: node_path.default.join(root, item.tally.file),
		line: item.tally.line,
		message: (require_report_view ??= require("./chunk-report-view.js")).findingLines(run, item)[0]
	}));
}
// src/report/terminal.ts
function aligned(rows) {
	const width = (column) => Math.max(...rows.map((row) => column < row.length - 1 ? row[column]?.length ?? 0 : 0));
	return rows.map((row) => row.map((cell, column) => cell.padEnd(width(column)))).map((row) => row.join("  ").trimEnd());
}
const weakenedLine = (change) => `This change weakens the gate: ${change}`;
const setupLines = ({ words, lines = [] }, most) => [`  ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_report_difference ??= require("./chunk-report-difference.js")).phraseText(words), 500)}`, ...lines.slice(0, most).map((line) => `    ${line}`)];
function groupLine(run, group) {
	const cases = group.cases.map(({ index }) => index);
	return `  ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_report_difference ??= require("./chunk-report-difference.js")).phraseText((require_report_difference ??= require("./chunk-report-difference.js")).describeGroup(group)), 500)}: ${(require_report_view ??= require("./chunk-report-view.js")).listCases(run, cases, 5)}`;
}
// src/report/console.ts
const CASES_EXPLAINED = 10;
const CASES_LISTED = 100;
function summaryBlock(metric) {
	const counts = (require_gate ??= require("./chunk-gate.js")).COUNTS.map((key) => `  ${key}: ${metric[key]}`);
	if (metric.skipped) counts.push(`  num_cases_skipped: ${metric.skipped.length}`);
	const figures = (require_gate ??= require("./chunk-gate.js")).STATISTICS.flatMap((key) => {
		const value = metric[key];
		const bars = metric.checks.map(({ bar }) => bar);
		return value === null ? [] : `  ${key}: ${against(value, bars, 4)}`;
	});
	return [
		`${metric.name}:`,
		...counts,
		...figures,
		""
	];
}
const MISSED = {
	threshold: ({ bar }) => `below threshold ${bar}`,
	max_mean: ({ bar }) => `above max_mean ${bar}`,
	min_case: ({ bar }) => `below min_case ${bar}`,
	min_pass_rate: ({ bar, value }) => `pass rate ${against(value, [bar])} below min_pass_rate ${bar}`,
	max_drop: ({ bar, value }) => `drop of ${against(value, [bar])} above max_drop ${bar}`,
	max_increase: ({ bar, value }) => `rise of ${percentAgainst(value ?? 0, bar)} above max_increase ${(require_in_workers ??= require("./chunk-in-workers.js")).percent(bar)}`
};
function failureLine({ name, checks, errored }, at, run) {
	const scored = (index) => `case ${index} (${scoreUnder(run.metrics[at]?.bars, (require_gate ??= require("./chunk-gate.js")).mean((require_model ??= require("./chunk-model.js")).scoresOf(run.cases[index], at) ?? []))})`;
	const parts = checks.filter(({ status }) => status === "missed").map((check) => `${MISSED[check.rule](check)}${check.tag ? ` for the tag ${check.tag}` : ""}: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(check.cases.map(scored), CASES_LISTED)}`);
	const names = errored.map((index) => `case ${index}`);
	if (names.length > 0) parts.push(`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(names.length, "case")} errored (${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, CASES_LISTED)})`);
	return `  ${name}: ${parts.join("; ")}`;
}
function differences(run, title, { setup, groups }) {
	const found = groups.filter(({ difference }) => difference).slice(0, CASES_EXPLAINED);
	const ofSetup = setup.flatMap((one) => setupLines(one, CASES_EXPLAINED));
	return found.length > 0 ? [
		title,
		...ofSetup,
		...found.map((group) => groupLine(run, group)),
		""
	] : [];
}
function touchedLines({ headline, groups, notes }) {
	const ofGroups = groups.flatMap(({ words, names, setup }) => [`${words}: ${names}`, ...setup.flatMap((one) => setupLines(one, CASES_EXPLAINED))]);
	return [
		`${(require_report_view ??= require("./chunk-report-view.js")).TOUCHED_TITLE}:`,
		...[
			headline,
			...ofGroups,
			...notes
		].map((line) => `  ${line}`),
		""
	];
}
function upgradeLines({ table, notes }) {
	const rows = [table.head, ...table.rows].map((row) => row.map((cell) => typeof cell === "string" ? cell : cell[1]));
	return [
		`${(require_report_view ??= require("./chunk-report-view.js")).UPGRADE_TITLE}:`,
		...[...aligned(rows), ...notes].map((line) => `  ${line}`),
		""
	];
}
function problemLines(run, cases) {
	const lines = cases.slice(0, CASES_EXPLAINED).flatMap((item) => (require_report_view ??= require("./chunk-report-view.js")).findingLines(run, item));
	if (cases.length > CASES_EXPLAINED) lines.push(`and ${cases.length - CASES_EXPLAINED} more in the report`);
	return lines.length > 0 ? [
		"Cases to look at:",
		...lines.map((line) => `  ${line}`),
		""
	] : [];
}
function consoleReport(evaluation) {
	const { run, verdict, files = {} } = evaluation;
	const { comparison, broken_check, quarantined = [] } = verdict;
	const view = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const failures = verdict.metrics.flatMap((metric, at) => metric.passed === false ? failureLine(metric, at, run) : []);
	for (const status of broken_check?.status === "missed" ? [
		"lost",
		"drift",
		"unchecked",
		"broken"
	] : []) {
		const cases = broken_check?.cases.filter((index) => verdict.cases?.[index]?.status === status) ?? [];
		if (cases.length > 0) failures.unshift(`  ${status}: ${(require_report_view ??= require("./chunk-report-view.js")).listCases(run, cases, CASES_LISTED)}`);
	}
	const uncertainty = verdict.metrics.map((metric, at) => {
		const change = comparison ? `; change ${(require_report_view ??= require("./chunk-report-view.js")).describeChange(comparison.metrics[at], run.metrics[at]?.bars)}` : "";
		return `${metric.name} has a 95% interval of ${range(metric.interval)} after ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(verdict.trials, "trial")}${change}`;
	});
	const lines = [
		...verdict.weakened.map(weakenedLine),
		run.stopped === void 0 ? void 0 : `Stopped early, so the results are incomplete. ${run.stopped}\n`,
		...view.upgrade ? upgradeLines(view.upgrade) : [],
		...view.touched ? touchedLines(view.touched) : [],
		...differences(run, "What changed:", view.changes),
		...differences(run, "What has drifted, on the base too:", view.drift),
		...problemLines(run, view.problems),
		...quarantined.slice(0, CASES_EXPLAINED).map((item) => `${(require_report_view ??= require("./chunk-report-view.js")).caseLabel(run, item.case)} ${(require_report_view ??= require("./chunk-report-view.js")).describeQuarantined(item)}`),
		...view.tags ? [...aligned((require_report_view ??= require("./chunk-report-view.js")).textRows(view.tags)), ""] : [],
		...view.unchecked.length > 0 ? [
			"Unchecked:",
			...view.unchecked.map((line) => `  ${line}`),
			""
		] : [],
		view.cost,
		view.baseline,
		view.counts,
		view.trend && `Against the base: ${view.trend}.`,
		...uncertainty.filter((_, at) => verdict.metrics[at]?.interval || comparison),
		...view.caveats,
		view.rerun && `\n${view.rerun.intro}\n${view.rerun.parts.join(" ")}`,
		...[view.acceptance, view.suggestion].map((advice) => advice && `\n${advice.intro}\n${advice.lines}`),
		"",
		files.results && `Saved full results to ${files.results}`,
		files.html && `Saved HTML results to ${files.html}`,
		"\nEvaluation Summary\n",
		...verdict.metrics.flatMap(summaryBlock),
		""
	];
	if (failures.length > 0) {
		lines.push("Failures:", ...failures);
		const compare = `\`agent-eval-gate compare <earlier results> ${files.results}\``;
		if (files.html) lines.push(`Next: open ${files.html} for each case's reply and reason, or run ${compare} to see what changed.`);
	}
	return [...lines, view.resultLine].filter((line) => line !== void 0).join("\n");
}
// src/report/compare.ts
const CASES_SHOWN = 20;
const QUOTED_CHARS = 200;
function readTypical(run, index, metric, ofMisses = false) {
	const { testCase, attempts } = run.read(index);
	const named = run.metrics.findIndex(({ name }) => name === metric);
	const at = Math.max(0, named);
	return {
		testCase,
		...ofMisses ? (require_report_difference ??= require("./chunk-report-difference.js")).typicalMiss(run, index, attempts, at) : (require_report_difference ??= require("./chunk-report-difference.js")).typicalAttempt(attempts, at)
	};
}
function showCase(run, index, { testCase, attempt: { transcript } } = readTypical(run, index)) {
	return {
		case: index,
		id: testCase.id ?? null,
		prompt: (require_report_view ??= require("./chunk-report-view.js")).promptText(testCase, transcript),
		reply: (require_model ??= require("./chunk-model.js")).replyText(transcript)
	};
}
function comparedView(before, after) {
	const comparison = (require_gate ??= require("./chunk-gate.js")).compareRuns(before, after);
	const { metrics, pairs } = comparison;
	const readPair = (index, metric, way) => ({
		old: readTypical(before, pairs[index] ?? 0, metric, way === "better"),
		now: readTypical(after, index, metric, way === "worse")
	});
	function showChange(change, metric, way) {
		const { old, now } = readPair(change.case, metric, way);
		const { reply, ...rest } = showCase(after, change.case, now);
		const replies = {
			reply_before: (require_model ??= require("./chunk-model.js")).replyText(old.attempt.transcript),
			reply_after: reply
		};
		const scores = {
			reply_score_before: old.score ?? null,
			reply_score_after: now.score ?? null
		};
		return {
			...rest,
			...change,
			...replies,
			...scores
		};
	}
	const worse = new Map();
	for (const metric of metrics) for (const change of metric.worse) if (!worse.has(change.case)) worse.set(change.case, metric.name);
	const attemptsOf = (index) => {
		const { old, now } = readPair(index, worse.get(index), "worse");
		return [old.attempt, now.attempt];
	};
	const paired = [...new Set([...worse.keys(), ...pairs.keys()])].filter((index) => pairs[index] !== null);
	const groups = (require_report_difference ??= require("./chunk-report-difference.js")).groupCases([...worse.keys()], (index) => (require_report_difference ??= require("./chunk-report-difference.js")).differenceBetween(...attemptsOf(index)));
	return {
		comparison,
		showChange,
		setup: (require_report_difference ??= require("./chunk-report-difference.js")).setupDifferencesIn(paired, attemptsOf),
		groups
	};
}
function comparisonJson(before, after) {
	const { comparison, showChange, setup, groups } = comparedView(before, after);
	const each = (items, show) => new (require_documents ??= (require("./chunk-documents.js"))).Streamed(items.length, (index) => JSON.stringify(show(items[index])));
	return (require_documents ??= require("./chunk-documents.js")).jsonPieces({
		weakened: comparison.weakened,
		setup: setup.map(({ kind, words, lines }) => ({
			kind,
			summary: (require_report_difference ??= require("./chunk-report-difference.js")).phraseText(words),
			lines
		})),
		differences: each(groups, (group) => ({
			kind: group.difference?.kind ?? null,
			names: group.difference?.names ?? [],
			summary: (require_report_difference ??= require("./chunk-report-difference.js")).phraseText((require_report_difference ??= require("./chunk-report-difference.js")).describeGroup(group)),
			cases: group.cases.map(({ index, difference }) => ({
				case: index,
				id: after.cases[index]?.id ?? null,
				turn: difference?.turn,
				before: difference?.base,
				after: difference?.change
			}))
		})),
		metrics: comparison.metrics.map((metric) => ({
			...metric,
			comparable: !metric.not_comparable,
			worse: each(metric.worse, (change) => showChange(change, metric.name, "worse")),
			better: each(metric.better, (change) => showChange(change, metric.name, "better"))
		})),
		rewritten: each(comparison.rewritten, (index) => showCase(after, index)),
		added: each(comparison.added, (index) => showCase(after, index)),
		removed: each(comparison.removed, (index) => showCase(before, index))
	});
}
function readingOf(change, interval) {
	if (interval && (interval[0] > 0 || interval[1] < 0)) return "beyond the noise";
	if (Math.abs(change) < 1e-12) return "no change";
	return interval ? "within the noise" : "noise unknown";
}
function section(title, items, lines) {
	if (items.length === 0) return [];
	const rest = items.length > CASES_SHOWN ? [`  and ${items.length - CASES_SHOWN} more; --json lists them all`] : [];
	return [
		"",
		`${title} (${items.length}):`,
		...items.slice(0, CASES_SHOWN).flatMap(lines),
		...rest
	];
}
const ownScore = (own, mean) => own === null || own === mean ? "" : ` (scored ${score(own)})`;
const quote = (label, text, length = QUOTED_CHARS) => `    ${`${label}:`.padEnd(8)}${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(text, length)}`;
const quoteBoth = (before = "–", after = "–") => (require_report_difference ??= require("./chunk-report-difference.js")).contrast(before, after, QUOTED_CHARS).map((text, at) => quote(at === 0 ? "before" : "after", text, 1e400));
function comparisonText(before, after) {
	const { comparison, showChange, setup, groups } = comparedView(before, after);
	const barsOf = (metric) => after.metrics.find(({ name }) => name === metric)?.bars;
	const rows = comparison.metrics.map(({ name, not_comparable, change, interval, ...metric }) => {
		if (change === null) return [name, `not comparable: ${not_comparable}`];
		return [
			name,
			...beforeAndAfter(barsOf(name), metric.before ?? 0, metric.after ?? 0),
			signed(change),
			range(interval, signed),
			String(metric.paired_cases),
			readingOf(change, interval)
		];
	});
	const changed = comparison.metrics.flatMap((metric) => ["worse", "better"].flatMap((side) => section(`${side === "worse" ? "Worse" : "Better"} on ${metric.name}`, metric[side], (change) => {
		const shown = showChange(change, metric.name, side);
		const title = `  ${(require_report_view ??= require("./chunk-report-view.js")).caseLabel(after, change.case)}: ${beforeAndAfter(barsOf(metric.name), change.before, change.after).join(" -> ")}`;
		const [was, now] = quoteBoth(shown.reply_before, shown.reply_after);
		return [
			title,
			quote("prompt", shown.prompt),
			was + ownScore(shown.reply_score_before, change.before),
			now + ownScore(shown.reply_score_after, change.after)
		];
	})));
	const lone = (run) => (index) => {
		const { prompt, reply } = showCase(run, index);
		return [
			`  ${(require_report_view ??= require("./chunk-report-view.js")).caseLabel(run, index)}`,
			quote("prompt", prompt),
			quote("reply", reply)
		];
	};
	return [
		...comparison.weakened.map(weakenedLine),
		...aligned([[
			"Metric",
			"Before",
			"After",
			"Change",
			"95% interval",
			"Cases",
			""
		], ...rows]),
		...section("Set-up", setup, (one) => setupLines(one, CASES_SHOWN)),
		...section("What the worse cases do differently", groups, (group) => [groupLine(after, group), ...group.difference && group.difference.kind !== "reply" ? quoteBoth(group.difference.base, group.difference.change) : []]),
		...changed,
		...section("Rewritten under the same id", comparison.rewritten, lone(after)),
		...section("Added", comparison.added, lone(after)),
		...section("Removed", comparison.removed, lone(before))
	].join("\n");
}
Object.defineProperty(exports, "FILE_REPORTS", {
	enumerable: true,
	get: function() {
		return FILE_REPORTS;
	}
});
Object.defineProperty(exports, "against", {
	enumerable: true,
	get: function() {
		return against;
	}
});
Object.defineProperty(exports, "aligned", {
	enumerable: true,
	get: function() {
		return aligned;
	}
});
Object.defineProperty(exports, "annotationsOf", {
	enumerable: true,
	get: function() {
		return annotationsOf;
	}
});
Object.defineProperty(exports, "apart", {
	enumerable: true,
	get: function() {
		return apart;
	}
});
Object.defineProperty(exports, "beforeAndAfter", {
	enumerable: true,
	get: function() {
		return beforeAndAfter;
	}
});
Object.defineProperty(exports, "changeUnder", {
	enumerable: true,
	get: function() {
		return changeUnder;
	}
});
Object.defineProperty(exports, "comparisonJson", {
	enumerable: true,
	get: function() {
		return comparisonJson;
	}
});
Object.defineProperty(exports, "comparisonText", {
	enumerable: true,
	get: function() {
		return comparisonText;
	}
});
Object.defineProperty(exports, "consoleReport", {
	enumerable: true,
	get: function() {
		return consoleReport;
	}
});
Object.defineProperty(exports, "count", {
	enumerable: true,
	get: function() {
		return count;
	}
});
Object.defineProperty(exports, "directionOf", {
	enumerable: true,
	get: function() {
		return directionOf;
	}
});
Object.defineProperty(exports, "escapeMarkup", {
	enumerable: true,
	get: function() {
		return escapeMarkup;
	}
});
Object.defineProperty(exports, "exactly", {
	enumerable: true,
	get: function() {
		return exactly;
	}
});
Object.defineProperty(exports, "freeNumber", {
	enumerable: true,
	get: function() {
		return freeNumber;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "legible", {
	enumerable: true,
	get: function() {
		return legible;
	}
});
Object.defineProperty(exports, "linkNames", {
	enumerable: true,
	get: function() {
		return linkNames;
	}
});
Object.defineProperty(exports, "percentAgainst", {
	enumerable: true,
	get: function() {
		return percentAgainst;
	}
});
Object.defineProperty(exports, "preformatted", {
	enumerable: true,
	get: function() {
		return preformatted;
	}
});
Object.defineProperty(exports, "progressReporter", {
	enumerable: true,
	get: function() {
		return progressReporter;
	}
});
Object.defineProperty(exports, "prose", {
	enumerable: true,
	get: function() {
		return prose;
	}
});
Object.defineProperty(exports, "range", {
	enumerable: true,
	get: function() {
		return range;
	}
});
Object.defineProperty(exports, "score", {
	enumerable: true,
	get: function() {
		return score;
	}
});
Object.defineProperty(exports, "scoreUnder", {
	enumerable: true,
	get: function() {
		return scoreUnder;
	}
});
Object.defineProperty(exports, "signed", {
	enumerable: true,
	get: function() {
		return signed;
	}
});
