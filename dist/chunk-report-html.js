"use strict";
let node_crypto;
let node_fs;
let require_model;
let require_report;
let require_report_view;
let require_gate;
let require_in_workers;
let require_report_difference;
// src/report/html/long-texts.ts
const MAX_CHARS = 1e4;
const AROUND = 500;
const MOST_RIVALS = 50;
function excerpt(text, rivals) {
	const places = rivals.flatMap((rival) => {
		if (rival === text) return [];
		const [start, end] = (require_report_difference ??= require("./chunk-report-difference.js")).sharedEnds(text.slice(MAX_CHARS), rival.slice(MAX_CHARS));
		return [MAX_CHARS + start, text.length - end];
	});
	const gap = (length) => ` … (${length} more characters are in the results file) … `;
	const whole = (at) => Math.min(text.length, /[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : at);
	let keptTo = whole(MAX_CHARS);
	let kept = text.slice(0, keptTo);
	for (const place of places.sort((a, b) => a - b)) {
		const [from, to] = [Math.max(keptTo, whole(place - AROUND)), Math.max(keptTo, whole(place + AROUND))];
		kept += (from > keptTo ? gap(from - keptTo) : "") + text.slice(from, to);
		keptTo = to;
	}
	return keptTo < text.length ? kept + gap(text.length - keptTo) : kept;
}
function cutLongSteps(turns) {
	const steps = [];
	for (const turn of turns) for (const step of turn) if (step[2].length > 1e4 && step[0] !== "image") steps.push(step);
	if (steps.length === 0) return;
	const wholes = steps.map(([kind, , text]) => ({
		kind,
		text
	}));
	for (const step of steps) {
		const rivals = new Set(wholes.flatMap(({ kind, text }) => kind === step[0] ? text : []));
		step[2] = excerpt(step[2], [...rivals].slice(0, MOST_RIVALS));
	}
}
// src/report/html/attempt-data.ts
const MAX_IMAGE_CHARS = 5e5;
function short(given) {
	const text = given.includes("\x1B") ? (require_report ??= require("./chunk-report.js")).legible(given) : given;
	return text.length > 1e4 ? `${(require_in_workers ??= require("./chunk-in-workers.js")).clip(text, MAX_CHARS)} (the rest is in the results file)` : text;
}
const remarksOnCalls = ({ stubbedCalls = [], tappedCallIds = [] }) => ({ id, name }, kind) => {
	const isTapped = id !== void 0 && tappedCallIds.includes(id);
	if (kind === "call") return isTapped ? " (seen in a model call)" : "";
	if (isTapped) return " (as the model was told; whether it ran well is unknown)";
	const stubbed = stubbedCalls.find((call) => call.name === name && (!id || !call.id || call.id === id));
	return stubbed ? ` (${stubbed.isRefused ? "fit no stub" : "stub"})` : "";
};
function partStep(part, author, remarkOn = () => "") {
	const { function_call: call, function_response: result, inline_data: inline, file_data: file } = part;
	if (call) return [
		"call",
		`calls ${call.name}${remarkOn(call, "call")}`,
		(require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(call.args ?? {})
	];
	if (result) return [
		"result",
		`${result.name} answers${remarkOn(result, "result")}`,
		(require_in_workers ??= require("./chunk-in-workers.js")).toJson(result.response ?? {})
	];
	if (inline?.data && /^image\/(?:png|jpeg|gif|webp)$/.test(inline.mime_type ?? "") && inline.data.length < MAX_IMAGE_CHARS) return [
		"image",
		author,
		`data:${inline.mime_type};base64,${Buffer.from(inline.data, "base64").toString("base64")}`
	];
	if (part.thought) return [
		"thought",
		"thought, not graded",
		part.text ?? ""
	];
	const media = inline ?? file;
	const text = media ? `[${media.mime_type ?? "file"}] ${file?.file_uri ?? (require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(inline)}` : part.text ?? (require_in_workers ??= require("./chunk-in-workers.js")).toJson(part);
	return [
		author === "user" ? "user" : "agent",
		author,
		text
	];
}
function stepsOf(events, remarkOn) {
	return events.flatMap(({ author = "agent", content, state_delta }) => [...(content?.parts ?? []).map((part) => partStep(part, author, remarkOn)), ...state_delta ? [[
		"state",
		"state changes",
		(require_in_workers ??= require("./chunk-in-workers.js")).toJson(state_delta)
	]] : []]);
}
function closingSteps(transcript) {
	const { turns, context = [], evidence = [], paused, innerCalls = [], endState } = transcript;
	const remarkOn = remarksOnCalls(transcript);
	const innerSteps = innerCalls.flatMap(({ id, name, args, response, within = "a tool" }) => [[
		"call",
		`${within} calls ${name}${remarkOn({
			id,
			name
		}, "call")}`,
		(require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(args)
	], ...response ? [partStep({ function_response: {
		id,
		name,
		response
	} }, name, remarkOn)] : []]);
	const evidenceStep = ({ kind, name = "", part }) => {
		const [shownAs, label, text] = partStep(part, `${kind} ${name}`);
		return [
			shownAs === "image" ? shownAs : "source",
			label,
			text
		];
	};
	const reply = (require_model ??= require("./chunk-model.js")).replyText(transcript);
	const isReplyShown = !reply || turns.at(-1)?.some(({ author, content }) => author !== "user" && (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content) === reply);
	return [
		...innerSteps,
		...context.map((passage) => [
			"source",
			"retrieved",
			passage
		]),
		...evidence.map(evidenceStep),
		...isReplyShown ? [] : [[
			"agent",
			"final reply",
			reply
		]],
		...paused ? [[
			"note",
			"paused, waiting for",
			(require_model ??= require("./chunk-model.js")).describeCalls(paused, 1e400)
		]] : [],
		...endState === void 0 ? [] : [[
			"state",
			"end state",
			(require_in_workers ??= require("./chunk-in-workers.js")).toJson(endState)
		]]
	];
}
const valueIn = (score) => (require_model ??= require("./chunk-model.js")).scoredIn(score)?.score ?? ((require_model ??= require("./chunk-model.js")).failureIn(score) ? "error" : "skipped");
function attemptData(testCase, { transcript, scores, failure, retried }) {
	const turns = (require_model ??= require("./chunk-model.js")).turnsToShow(testCase, transcript).map((events) => stepsOf(events, remarksOnCalls(transcript)));
	turns.push([...turns.pop() ?? [], ...closingSteps(transcript)]);
	const ownReason = (score) => (require_model ??= require("./chunk-model.js")).reasonOf(score) === failure?.message ? "" : short((require_model ??= require("./chunk-model.js")).reasonOf(score));
	return {
		turns,
		scores: scores.map((score) => score ? [valueIn(score), ownReason(score)] : null),
		error: failure && short(failure.message),
		retried: retried?.map(short)
	};
}
// src/report/html/page-data.ts
const PARTS = {
	broken: "Broken by this change",
	errors: "Errors",
	unchecked: "Unchecked",
	missed: "Missing a bar",
	fixed: "Fixed",
	drift: "Failing on the base too",
	known: "Already failing, unsteady, quarantined or accepted",
	rest: "Other cases"
};
// src/report/html/case-data.ts
const PART_OF = {
	broken: "broken",
	error: "errors",
	unchecked: "unchecked",
	blocking: "missed",
	low: "missed",
	fixed: "fixed",
	drift: "drift",
	"already failing": "known",
	unsteady: "known",
	quarantined: "known",
	accepted: "known",
	rest: "rest"
};
const partOf = ({ section, blocks }) => section === "unsteady" && blocks ? "missed" : PART_OF[section];
const orAbsent = (items) => items?.length ? items : void 0;
function metricsOf(evaluation, { index, tally, findings }, moves) {
	return evaluation.run.metrics.map((_, at) => {
		const { base, history } = (require_report_view ??= require("./chunk-report-view.js")).scoresBefore(evaluation, index, at);
		const [past, now] = [orAbsent([...history, ...base]), orAbsent((require_model ??= require("./chunk-model.js")).countedScoresOf(tally, at))];
		const before = base.length > 1 ? base : orAbsent(history) ?? past;
		return {
			mean: (require_model ??= require("./chunk-model.js")).hasErrorOn(tally, at) ? "error" : now ? (require_gate ??= require("./chunk-gate.js")).mean(now) : "skipped",
			before: before && (require_gate ??= require("./chunk-gate.js")).mean(before),
			past,
			flag: findings.some((finding) => finding.at === at) ? "low" : moves[at]?.has(index) ? "moved" : void 0
		};
	});
}
function notesOn({ run }, { index, tally: { quarantine }, findings }) {
	const accepted = findings.length > 0 && run.accepted?.find(({ is_new, cases }) => is_new && cases?.includes(index));
	return [
		...findings.filter(({ standing, tagBar, fault }) => (standing || tagBar) && fault !== "error").map((finding) => (require_report_view ??= require("./chunk-report-view.js")).describeFinding(finding)),
		...quarantine === void 0 ? [] : [`Quarantined, so it counts towards no bar: ${short(quarantine)}`],
		...accepted ? [`Accepted: ${short(accepted.reason)}`] : []
	];
}
function caseData(evaluation, item, moves) {
	const { index, tally, state, findings, standing } = item;
	const { testCase, attempts, metric, shown, before, past } = (require_report_view ??= require("./chunk-report-view.js")).readSides(evaluation, item);
	const { transcript } = shown.attempt;
	const difference = item.section === "rest" ? void 0 : (require_report_difference ??= require("./chunk-report-difference.js")).differenceBetween(before?.attempt, shown.attempt);
	const metrics = metricsOf(evaluation, item, moves);
	const isNew = evaluation.verdict.comparison?.pairs[index] === null || standing?.status === "new";
	const statuses = new Set([
		state,
		...findings.map(({ fault }) => fault),
		...metrics.some(({ mean }) => mean === "skipped") ? ["skipped"] : [],
		...["worse", "better"].filter((way) => moves.some((move) => move.get(index) === way)),
		...isNew ? ["new"] : [],
		...attempts.change.some(({ retried }) => retried) ? ["retried"] : []
	]);
	const seeded = stepsOf((require_model ??= require("./chunk-model.js")).historyOf(testCase, transcript));
	const change = attempts.change.map((attempt) => attemptData(testCase, attempt));
	const base = [...attempts.base.map((attempt) => attemptData(testCase, attempt)), ...attempts.history.map((attempt) => ({
		...attemptData(testCase, attempt),
		isHistory: true
	}))];
	const turns = [seeded];
	for (const attempt of change.concat(base)) turns.push(...attempt.turns);
	cutLongSteps(turns);
	return {
		index,
		id: tally.id,
		where: tally.file && `${tally.file}${tally.line ? `:${tally.line}` : ""}`,
		preview: (require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_report_view ??= require("./chunk-report-view.js")).promptText(testCase, transcript), 160),
		section: partOf(item),
		statuses: [...statuses],
		tags: orAbsent(tally.tags ?? testCase.tags),
		notes: orAbsent(notesOn(evaluation, item)),
		difference: difference && (require_report_difference ??= require("./chunk-report-difference.js")).describeDifference(difference),
		metrics,
		listedFor: metric,
		reference: short((require_model ??= require("./chunk-model.js")).referenceText(testCase)) || void 0,
		seeded: orAbsent(seeded),
		change,
		base,
		typical: {
			change: shown.trial,
			base: (before?.trial ?? 0) + (past && before === past ? attempts.base.length : 0)
		}
	};
}
function* casesData(evaluation) {
	const moves = (evaluation.verdict.comparison?.metrics ?? []).map((metric) => new Map(["worse", "better"].flatMap((way) => metric[way].map((one) => [one.case, way]))));
	for (const part of Object.keys(PARTS)) for (const item of (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation).listed) if (partOf(item) === part) yield caseData(evaluation, item, moves);
}
// src/report/html/plot.ts
const [LEFT, WIDTH, TOP, FLOOR] = [
	24,
	292,
	34,
	96
];
function plot({ name, bars, scale }, values, mean) {
	if (mean === null) return "";
	const rule = [
		"threshold",
		"max_mean",
		"min_case"
	].find((each) => bars[each] !== void 0);
	const bar = rule && bars[rule];
	const extent = [
		...values,
		...bars.scale ?? scale ?? [],
		bar ?? mean
	];
	const [least, most] = [extent.reduce((a, b) => Math.min(a, b)), extent.reduce((a, b) => Math.max(a, b))];
	const [low, high] = least === most ? [Math.min(0, least), most > 0 ? most : most + 1] : [least, most];
	const x = (value) => Number((LEFT + (value - low) / (high - low) * WIDTH).toFixed(1));
	const isBad = (value) => bar !== void 0 && !(require_gate ??= require("./chunk-gate.js")).meets(value, {
		bar,
		isCeiling: rule === "max_mean"
	});
	const columns = new Map();
	for (const value of values) {
		const key = `${Math.round((value - low) / (high - low) * 20)} ${isBad(value)}`;
		const { at = value, count = 0 } = columns.get(key) ?? {};
		columns.set(key, {
			at: at + (value - at) / (count + 1),
			bad: isBad(value),
			count: count + 1
		});
	}
	const tallest = Math.max(...[...columns.values()].map(({ count }) => count));
	const rects = [...columns.values()].map(({ at, bad, count }) => {
		const height = Math.max(2, Math.round(count / tallest * (FLOOR - TOP)));
		const label = columns.size <= 8 ? `<text x="${x(at)}" y="${FLOOR - height - 4}">${count}</text>` : "";
		const title = `<title>${(require_in_workers ??= require("./chunk-in-workers.js")).plural(count, "case")} near ${(require_report ??= require("./chunk-report.js")).scoreUnder(bars, at)}</title>`;
		return `<rect class="${bad ? "bad" : "good"}" x="${x(at) - 5}" y="${FLOOR - height}" width="10" height="${height}">${title}</rect>${label}`;
	});
	const labelX = (value) => Math.min(LEFT + WIDTH - 28, Math.max(LEFT + 28, x(value)));
	const barLine = bar === void 0 ? "" : `<path class="bar" d="M${x(bar)} 16V${FLOOR}"/><text x="${labelX(bar)}" y="12">${rule} ${(require_report ??= require("./chunk-report.js")).exactly(bar)}</text>`;
	const summary = `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(values.length, "score")} with a mean of ${(require_report ??= require("./chunk-report.js")).scoreUnder(bars, mean)}${bar === void 0 ? "" : `, against a ${rule} of ${(require_report ??= require("./chunk-report.js")).exactly(bar)}`}`;
	return `<figure><figcaption>${(require_report ??= require("./chunk-report.js")).escapeMarkup(name)} <span class="soft">· cases by score</span></figcaption><svg viewBox="0 0 340 132" role="img" aria-label="${summary}">
${barLine}${rects.join("")}<path class="axis" d="M${LEFT - 8} ${FLOOR}h${WIDTH + 16}"/>
<text x="${LEFT}" y="${FLOOR + 18}">${(require_report ??= require("./chunk-report.js")).score(low)}</text><text x="${LEFT + WIDTH}" y="${FLOOR + 18}">${(require_report ??= require("./chunk-report.js")).score(high)}</text>
<path class="mean" d="M${x(mean)} ${FLOOR + 1}l4 7h-8z"/><text x="${labelX(mean)}" y="${FLOOR + 32}">mean ${(require_report ??= require("./chunk-report.js")).scoreUnder(bars, mean)}</text></svg></figure>`;
}
// src/report/html/overview.ts
const MOST_GROUPS = 10;
const MOST_LINKS = 12;
const EDIT_TAGS = {
	same: "span",
	removed: "del",
	added: "ins"
};
const element = (tag, text, className) => text ? `<${tag}${className ? ` class="${className}"` : ""}>${(require_report ??= require("./chunk-report.js")).escapeMarkup(text)}</${tag}>` : "";
const phraseHtml = (pieces) => pieces.map((piece) => typeof piece === "string" ? (require_report ??= require("./chunk-report.js")).escapeMarkup(piece) : element("code", piece.code)).join("");
const folded = (title, content, isOpen = false) => `<details class="fold"${isOpen ? " open" : ""}>${element("summary", title)}${content}</details>`;
const suiteName = ({ title, run }) => title ?? (require_in_workers ??= require("./chunk-in-workers.js")).listSome([...new Set(run.cases.flatMap(({ file }) => file ?? []))], 2);
function costOf({ usage }) {
	const spent = (require_model ??= require("./chunk-model.js")).PARTIES.flatMap((party) => usage[party] ?? []);
	const total = (part) => spent.reduce((sum, one) => sum + part(one), 0);
	const [usd, tokens] = [total((one) => one.usd ?? 0), total((require_model ??= require("./chunk-model.js")).tokensOf)];
	const isPartial = spent.some(({ untold }) => untold?.tokens) || usage.uncounted_metrics?.length;
	const price = usd > 0 && !spent.some((one) => one.unpriced_tokens) ? `, about $${(require_report ??= require("./chunk-report.js")).score(usd)}` : "";
	return tokens > 0 ? `${isPartial ? "at least " : ""}${(require_report ??= require("./chunk-report.js")).count(tokens)} tokens${price}` : void 0;
}
function facts(evaluation) {
	const { run } = evaluation;
	const judges = new Set(run.metrics.flatMap(({ judge_model }) => judge_model ?? []));
	const known = {
		Suite: suiteName(evaluation),
		Commit: (evaluation.commit ?? run.commit)?.slice(0, 7),
		Date: run.created_at && `${run.created_at.slice(0, 16).replace("T", " ")} UTC`,
		Agent: (require_in_workers ??= require("./chunk-in-workers.js")).listSome(Object.keys(run.usage.agent.models ?? {}), 3),
		Judge: (require_in_workers ??= require("./chunk-in-workers.js")).listSome([...judges], 3),
		Cost: costOf(run)
	};
	return `<dl class="facts">${Object.entries(known).map(([name, value]) => value ? `<div>${element("dt", name)}${element("dd", (require_in_workers ??= require("./chunk-in-workers.js")).clip(value, 200))}</div>` : "").join("")}</dl>`;
}
function linksTo({ cases: tallies }, cases) {
	const ids = tallies.map(({ id }) => id);
	const nameOf = (require_report ??= require("./chunk-report.js")).linkNames(ids);
	const links = cases.slice(0, MOST_LINKS).map((index) => {
		return `<a href="#${new URLSearchParams({ case: nameOf(index) })}">${(require_report ??= require("./chunk-report.js")).escapeMarkup((require_in_workers ??= require("./chunk-in-workers.js")).oneLine(ids[index] ?? `case ${index}`, 60))}</a>`;
	});
	const rest = cases.length > MOST_LINKS ? ` and ${cases.length - MOST_LINKS} more` : "";
	return links.join(", ") + rest;
}
function groupItem(run, group) {
	const { difference } = group;
	const cases = group.cases.map(({ index }) => index);
	const side = (tag, text) => text ? `<div class="example" dir="${(require_report ??= require("./chunk-report.js")).directionOf(text)}">${element(tag, text)}</div>` : "";
	const [was, now] = (require_report_difference ??= require("./chunk-report-difference.js")).contrastSides(difference?.base, difference?.change, 200);
	const example = side("del", was) + side("ins", now);
	return `<li><b>${phraseHtml((require_report_difference ??= require("./chunk-report-difference.js")).describeGroup(group))}</b>: ${linksTo(run, cases)}${example}</li>`;
}
function setupItem({ words, edits }) {
	const marked = edits?.map(({ kind, text }) => element(EDIT_TAGS[kind], (require_in_workers ??= require("./chunk-in-workers.js")).clip(text, 2e3))).join("");
	const direction = (require_report ??= require("./chunk-report.js")).directionOf(edits?.map(({ text }) => text).join("") ?? "");
	return `<li><b>${phraseHtml(words)}</b>${marked ? `<div class="edits" dir="${direction}">${marked}</div>` : ""}</li>`;
}
function differences(run, title, className, { groups, setup }) {
	const rest = groups.length - MOST_GROUPS;
	const items = [
		...groups.slice(0, MOST_GROUPS).map((group) => groupItem(run, group)),
		rest > 0 ? element("li", `${rest} more differences are shown with their cases.`) : "",
		...setup.map(setupItem)
	].join("");
	return items && `<section class="differences ${className}">${element("h2", title)}<ul>${items}</ul></section>`;
}
function touchedSection(run, { headline, groups, notes }) {
	const items = [
		element("li", headline),
		...groups.flatMap(({ words, cases, setup }) => [`<li>${element("b", words)}: ${linksTo(run, cases)}</li>`, ...setup.map(setupItem)]),
		element("li", notes.join(" "))
	];
	return `<section class="differences">${element("h2", (require_report_view ??= require("./chunk-report-view.js")).TOUCHED_TITLE)}<ul>${items.join("")}</ul></section>`;
}
function table(label, { head, rows }, className = "metrics") {
	const cell = (given, at) => {
		const [tone, text] = typeof given === "string" ? ["", given] : given;
		return `<td class="${tone}" data-name="${(require_report ??= require("./chunk-report.js")).escapeMarkup(head[at] ?? "")}">${(require_report ??= require("./chunk-report.js")).escapeMarkup(text)}</td>`;
	};
	return `<table class="${className}" aria-label="${label}"><tr>${head.map((name) => `<th>${(require_report ??= require("./chunk-report.js")).escapeMarkup(name)}</th>`).join("")}</tr>${rows.map((cells) => `<tr>${cells.map(cell).join("")}</tr>`).join("")}</table>`;
}
function upgradeSection({ table: sides, notes }) {
	return `<section class="differences">${[
		element("h2", (require_report_view ??= require("./chunk-report-view.js")).UPGRADE_TITLE),
		table("Both sides", sides, "sides"),
		element("p", notes.join(" "), "soft")
	].join("")}</section>`;
}
function overview(evaluation) {
	const { run, verdict, notices } = evaluation;
	const { weakened } = verdict;
	const { tags, changes, suggestion, acceptance, ...view } = (require_report_view ??= require("./chunk-report-view.js")).viewOf(evaluation);
	const meansOn = (metric) => (require_gate ??= require("./chunk-gate.js")).scoredCases(run, metric).map((scored) => scored.mean);
	const plots = run.metrics.map((metric, at) => plot(metric, meansOn(at), verdict.metrics[at]?.mean_score ?? null)).join("");
	const advice = ({ intro, lines }) => element("p", intro) + element("pre", lines);
	const isBlocking = changes.groups.length > 0 && verdict.result !== "pass";
	const paragraphs = (lines) => lines.map((line) => element("p", line, "soft")).join("");
	return [
		element("h1", view.headline, verdict.result),
		element("p", view.reasons, "reasons"),
		facts(evaluation),
		weakened.length > 0 ? `<div class="warning"><b>This change weakens the gate</b><ul>${weakened.map((line) => element("li", line)).join("")}</ul></div>` : "",
		element("pre", run.stopped && `The run stopped early, so the results are incomplete.\n${run.stopped}`, "warning"),
		view.unchecked.length > 0 ? `<section class="differences blocking">${element("h2", "Unchecked")}<ul>${view.unchecked.map((line) => element("li", line)).join("")}</ul></section>` : "",
		view.upgrade ? upgradeSection(view.upgrade) : "",
		view.touched ? touchedSection(run, view.touched) : "",
		differences(run, "What differs from the base", isBlocking ? "blocking" : "", changes) + differences(run, "What has drifted since the history, on the base too", "drifted", view.drift),
		table("Metrics", view.metrics),
		tags ? folded("Scores by tag", table("Scores by tag", tags), tags.hasMiss) : "",
		paragraphs([
			view.counts,
			...view.caveats,
			...notices
		]),
		suggestion ? advice(suggestion) : "",
		acceptance ? folded("Accept this loss", advice(acceptance)) : "",
		folded("What was run, and what it cost", paragraphs([view.baseline, view.cost])),
		plots && folded("How the scores are spread", `<div class="plots">${plots}</div>`, !verdict.comparison)
	].join("\n");
}
const STYLES = "\n:root { color-scheme: light dark; --page: #fff; --panel: #f6f8fa; --ink: #1f2328; --soft: #59636e; --line: #d1d9e0;\n  --good: #1a7f37; --bad: #cf222e; --warn: #9a6700; --accent: #0969da; --old: #ffd8b5; --new: #b6e3ff; --old-line: #bc4c00; }\n@media (prefers-color-scheme: dark) {\n  :root { --page: #0d1117; --panel: #161b22; --ink: #e6edf3; --soft: #9198a1; --line: #3d444d;\n    --good: #3fb950; --bad: #ff7b72; --warn: #d29922; --accent: #58a6ff; --old: #6b3410; --new: #14417d; --old-line: #f0883e; }\n}\n* { box-sizing: border-box; }\nbody { margin: 0 auto; max-width: 76rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink);\n  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }\nh1 { margin: 0; font-size: 1.7rem; }\nh2 { margin: 1.4rem 0 .6rem; font-size: 1.15rem; }\nh3 { margin: 1.1rem 0 .4rem; font-size: .95rem; }\nh4 { margin: .8rem 0 .3rem; font-size: .85rem; color: var(--soft); }\np { margin: .3rem 0; }\na { color: var(--accent); }\ncode, pre, .json, .example { font: .85rem/1.45 ui-monospace, monospace; }\ncode { padding: .05rem .3rem; border-radius: 4px; background: #8882; font-weight: inherit; direction: ltr; unicode-bidi: isolate; }\npre, .warning { margin: .6rem 0; padding: .6rem .9rem; background: var(--panel); white-space: pre-wrap; }\ndel, ins { border-radius: 2px; }\ndel { background: var(--old); }\ndel + ins { margin-inline-start: .2em; }\nins { background: var(--new); text-decoration: none; }\n:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }\ninput, select, button { max-width: 100%; padding: .35rem .7rem; border: 1px solid var(--line); border-radius: 6px;\n  background: var(--panel); color: inherit; font: inherit; }\nbutton, summary { cursor: pointer; }\n.pass { color: var(--good); }\n.fail, .bad { color: var(--bad); }\n.error { color: var(--warn); }\n.soft, .who, .preview, .mean, dt { color: var(--soft); }\np.soft { font-size: .88rem; }\n\n.reasons { margin-top: 0; font-size: 1.05rem; }\n.warning { border-left: 4px solid var(--warn); }\n.warning ul { margin: 0; padding-left: 1.2rem; }\n.facts { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin: .5rem 0; font-size: .85rem; }\n.facts div { display: flex; gap: .35rem; }\ndt { flex: none; }\ndd { margin: 0; }\n.differences { margin: 1rem 0; padding: .7rem .9rem; border-left: 4px solid var(--line); background: var(--panel); }\n.differences.blocking { border-color: var(--bad); }\n.differences.drifted { border-color: var(--warn); }\n.differences h2 { margin: 0; font-size: .85rem; color: var(--soft); }\n.differences ul { margin: 0; padding: 0; list-style: none; }\n.differences li { margin-top: .5rem; }\n.example, .edits { margin-top: .15rem; }\n.example > * { text-decoration: none; }\n.example::before { content: \"now  \"; color: var(--soft); white-space: pre; }\n.example:has(del)::before { content: \"was  \"; }\n.edits { max-height: 14rem; overflow-y: auto; font-size: .88rem; white-space: pre-wrap; }\n.metrics { width: 100%; margin: 1rem 0 .6rem; border-collapse: collapse; font-variant-numeric: tabular-nums; }\n.metrics :is(th, td) { padding: .4rem .7rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; overflow-wrap: normal; }\n.metrics td:first-child { overflow-wrap: anywhere; }\n.metrics td:last-child { font-weight: 600; white-space: nowrap; }\n.metrics th { font-size: .85rem; color: var(--soft); }\n.sides { border-collapse: collapse; font-variant-numeric: tabular-nums; }\n.sides :is(th, td) { padding: .2rem min(2rem, 2vw) .2rem 0; text-align: left; vertical-align: top; overflow-wrap: break-word; }\n.sides tr + tr { border-top: 1px solid var(--line); }\n.sides th { font-size: .85rem; color: var(--soft); }\n.sides td:nth-child(3) { font-weight: 600; }\n.fold > summary { width: fit-content; font-size: .88rem; color: var(--accent); }\n.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: .8rem; margin-top: .5rem; }\nfigure { margin: 0; padding: .6rem; background: var(--panel); border-radius: 6px; font-size: .8rem; }\nsvg text { fill: var(--soft); font-size: 11px; text-anchor: middle; }\nsvg .good { fill: var(--accent); }\nsvg .bad { fill: var(--bad); }\nsvg .mean { fill: var(--ink); }\nsvg .axis { stroke: var(--line); }\nsvg .bar { stroke: var(--ink); stroke-dasharray: 3 3; }\n\n.controls { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; }\n#q { flex: 1; min-width: min(18rem, 100%); scroll-margin-top: .5rem; }\nselect { width: 8.6rem; }\n#earlier { margin-bottom: .4rem; }\n.case { --tone: var(--soft); margin-bottom: .3rem; border: 1px solid var(--line); border-radius: 6px; scroll-margin-top: .5rem; }\n.in-broken, .in-unchecked, .in-missed { --tone: var(--bad); }\n.in-errors, .in-drift { --tone: var(--warn); }\n.in-fixed { --tone: var(--good); }\nh3[class] { color: var(--tone, var(--soft)); }\n.case:is(.in-broken, .in-errors, .in-unchecked, .in-missed) { border-color: var(--tone); }\n.case > summary { display: flex; flex-wrap: wrap; gap: .1rem .7rem; align-items: center; padding: .4rem .8rem; }\n.case > summary::before { content: \"▸\"; color: var(--soft); }\n.case[open] > summary::before { content: \"▾\"; }\n.badge { min-width: 7.4rem; border-radius: 4px; color: var(--tone); font-size: .72rem; font-weight: 700; text-align: center;\n  text-transform: uppercase; white-space: nowrap; }\n:is(.in-broken, .in-errors, .in-unchecked, .in-missed) .badge { padding: .1rem .4rem; background: var(--tone); color: var(--page); }\n.name { max-width: min(28rem, 100%); }\n.name, .preview { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }\n.preview { flex: 1 1 10rem; text-align: left; }\n.means { display: flex; flex-wrap: wrap; gap: 0 .8rem; align-items: center; font-variant-numeric: tabular-nums; }\n.mean, .who { font-size: .82rem; }\n.mean.error { color: var(--warn); }\n.mean b:not(.bad), .in-known .mean b { color: var(--ink); }\n.change.worse { color: var(--bad); }\n.change.better { color: var(--good); }\n.history { width: 88px; height: 24px; }\n.history polyline { fill: none; stroke: var(--soft); stroke-width: .8; }\n.history .past { fill: var(--soft); }\n.history .limit { stroke: var(--line); stroke-dasharray: 2 2; }\n\n.body { padding: .5rem .8rem .7rem; border-top: 1px solid var(--line); }\n.difference { font-weight: 600; }\n.row { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 .6rem; }\n.row.shared { display: block; }\n.attempts { display: flex; flex-wrap: wrap; gap: .3rem; align-content: start; margin-bottom: .4rem; }\n.attempts h4 { width: 100%; margin: .4rem 0 0; color: var(--ink); font-size: .95rem; }\n.attempts button { padding: .1rem .5rem; font-size: .82rem; }\n.labels { display: flex; flex-wrap: wrap; gap: .4rem; align-items: center; justify-content: end; margin-top: .5rem; font-size: .82rem; }\n.labels button { padding: .1rem .7rem; }\n#save-labels { position: fixed; right: 1rem; bottom: 1rem; border-color: var(--accent); font-weight: 600; }\nbutton[aria-pressed=\"true\"] { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }\n.scores { margin-bottom: .5rem; font-size: .9rem; }\n.step, .gap { margin-bottom: .3rem; padding: .35rem .7rem; }\n.step { background: var(--panel); border-left: 3px solid var(--line); }\n.step.user { border-color: var(--ink); }\n.step.thought, .seeded .step { border-left-style: dashed; background: none; }\n.call .who { color: var(--ink); font-weight: 600; }\n.differs > .step[data-side=\"base\"] { border-color: var(--old-line); background: color-mix(in srgb, var(--old) 30%, var(--page)); }\n.differs > .step[data-side=\"change\"] { border-color: var(--accent); background: color-mix(in srgb, var(--new) 30%, var(--page)); }\n.differs > .gap { border: 1px dashed var(--line); color: var(--soft); font-size: .82rem; }\n.step del { text-decoration: none; }\n[data-unseen]::before { content: attr(data-unseen); font: .75rem ui-monospace, monospace; unicode-bidi: isolate; }\n.plain, .json { white-space: pre-wrap; }\n.json { max-height: 24rem; overflow-y: auto; }\n.differs .json:has(del, ins) { max-height: none; }\n.markdown { overflow-x: auto; white-space: pre-wrap; }\n.markdown p { margin: .4rem 0; }\n.markdown li > p { margin: .1rem 0; }\n.markdown > :first-child { margin-top: 0; }\n.markdown > :last-child { margin-bottom: 0; }\n.markdown h5 { margin: .6rem 0 .2rem; font-size: 1rem; }\n.markdown :is(h5, th, td) { white-space: normal; }\n.markdown :is(ul, ol) { margin: .3rem 0; padding-inline-start: 1.4rem; list-style: \"- \"; }\n.markdown li:has(> span) { display: flow-root; }\n.markdown li > span { float: inline-start; min-width: 1.4rem; margin: .1rem 0; margin-inline-start: -1.4rem; }\n.markdown small { display: block; color: var(--soft); }\n.markdown pre { margin: .2rem 0 .4rem; background: #8882; direction: ltr; }\n.markdown table { border-collapse: collapse; overflow-wrap: normal; }\n.markdown :is(th, td) { padding: .15rem .6rem; border: 1px solid var(--line); }\nimg { max-width: 100%; max-height: 20rem; }\n\n@media (max-width: 44rem) {\n  .metrics, .metrics tbody { display: block; }\n  .metrics tr { display: flex; flex-wrap: wrap; gap: 0 .9rem; padding: .4rem 0; border-bottom: 1px solid var(--line); font-size: .88rem; }\n  .metrics tr:first-child { display: none; }\n  .metrics td { padding: 0; border: 0; }\n  .metrics td:first-child { order: -2; flex: 1 1 50%; font-weight: 600; }\n  .metrics td:last-child { order: -1; flex: 0 0 40%; text-align: right; }\n  .metrics td:not(:first-child, :last-child)::before { content: attr(data-name) \" \"; color: var(--soft); }\n  .sides { width: 100%; table-layout: fixed; font-size: .8rem; }\n  .sides th { font-size: .75rem; }\n  .row { display: block; }\n  .same > [data-side=\"base\"], .gap:empty { display: none; }\n  .row:not(.same) > [data-side]::before { content: attr(data-side); float: right; color: var(--soft); font-size: .72rem;\n    text-transform: uppercase; }\n  .name { flex: 1 1 40%; }\n  .badge { min-width: 0; }\n  select { flex: 1; }\n}\n";
// src/report/html/page.ts
const embedded = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
function* htmlReport(evaluation) {
	const { run, verdict, title = "Agent evaluation" } = evaluation;
	const script = (0, (node_fs ??= require("node:fs")).readFileSync)(new URL("report-page.js", require("url").pathToFileURL(__filename).href), "utf8").replaceAll("\r", "");
	const scriptHash = (0, (node_crypto ??= require("node:crypto")).createHash)("sha256").update(script).digest("base64");
	const metrics = run.metrics.map((metric) => ({
		name: metric.name,
		bars: metric.bars,
		lowerIsBetter: (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric),
		isMeasurement: metric.is_measurement
	}));
	yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<meta http-equiv="x-dns-prefetch-control" content="off">
<title>${(require_report_view ??= require("./chunk-report-view.js")).HEADLINES[verdict.result]} · ${(require_report ??= require("./chunk-report.js")).escapeMarkup(title)}</title>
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
<button id="save-labels" type="button" data-run="${(require_report ??= require("./chunk-report.js")).escapeMarkup(run.created_at)}" hidden></button>
</main>
<script id="data" type="application/json">{"metrics":${embedded(metrics)},"cases":[`;
	let separator = "";
	for (const item of casesData(evaluation)) {
		yield separator + embedded(item);
		separator = ",\n";
	}
	yield `]}<\/script>\n<script>${script}<\/script>\n</body>\n</html>\n`;
}
Object.defineProperty(exports, "htmlReport", {
	enumerable: true,
	get: function() {
		return htmlReport;
	}
});
