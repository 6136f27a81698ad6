"use strict";
let require_gate;
let require_in_workers;
let require_model;
let require_report;
let require_report_difference;
let node_util;
let require_services;
// src/report/view/findings.ts
const FAULTS$1 = [
	"error",
	"broken",
	"unchecked",
	"drift",
	"lost",
	"failing",
	"dropped",
	"already failing",
	"unsteady"
];
function scoresBefore({ run, baseline, verdict }, index, at) {
	const [metric, live, pairs] = [
		run.metrics[at],
		run.base?.cases[index],
		verdict.comparison?.pairs
	];
	const isComparable = baseline && pairs && !(require_gate ??= require("./chunk-gate.js")).whyNotComparable(baseline.run, metric);
	return {
		base: live ? (require_model ??= require("./chunk-model.js")).allScoresOf(live, at) : [],
		history: isComparable && (require_gate ??= require("./chunk-gate.js")).pairedScores({
			past: baseline.run,
			pairs
		}, metric, index) || []
	};
}
const wasLow = (standing) => Boolean(standing?.history?.of || standing?.base?.of) && (standing?.status === "failing" || standing?.status === "unsteady");
function standingOn(evaluation, index, at, change) {
	const { run, verdict } = evaluation;
	const [{ name, bars }, gravest] = [run.metrics[at], verdict.cases?.[index]];
	if (gravest?.metric === name) return gravest;
	const limit = (require_model ??= require("./chunk-model.js")).limitWithTags(bars, run.cases[index]?.tags);
	if (!limit || change?.passed || !wasLow(gravest)) return void 0;
	const base = (require_gate ??= require("./chunk-gate.js")).passesOf(Object.values(scoresBefore(evaluation, index, at)).flat(), limit);
	return base.passed < base.of ? {
		status: base.passed > 0 ? "unsteady" : "failing",
		base,
		change
	} : void 0;
}
function ownFaults({ errored, failing, unsteady, checks }, dropped, named) {
	const lists = [
		["failing", named],
		["dropped", dropped],
		["failing", checks.flatMap((check) => (require_model ??= require("./chunk-model.js")).isBaseRule(check.rule) ? [] : check.cases)],
		["unsteady", unsteady],
		["failing", failing],
		["error", errored]
	];
	return new Map(lists.flatMap(([fault, cases]) => cases.map((index) => [index, fault])));
}
const isFault = (status) => status === "broken" || status === "unchecked" || status === "drift" || status === "lost";
function faultOf(own, standing, hasDropped) {
	const status = standing?.status;
	if (own === "error") return own;
	if (isFault(status)) return status;
	if (own !== "failing" || standing?.change?.passed || !wasLow(standing)) return own;
	if (status === "unsteady") return status;
	return hasDropped ? "dropped" : "already failing";
}
const urgency = ({ fault, blocks }) => fault === "error" || fault === "broken" ? 2 : Number(blocks);
const rank = ({ fault, hasDropped }) => FAULTS$1.indexOf(fault === "unsteady" && hasDropped ? "dropped" : fault);
const gravestFirst = (a, b) => urgency(b) - urgency(a) || rank(a) - rank(b) || Number(b.blocks) - Number(a.blocks) || b.shortfall - a.shortfall;
const shareOf = (distance, whole) => Math.abs(distance) / (Math.abs(whole) || 1);
function dropOf(evaluation, index, at, now) {
	const { base, history } = scoresBefore(evaluation, index, at);
	const before = base.length > 0 ? base : history;
	return before.length > 0 ? shareOf((require_gate ??= require("./chunk-gate.js")).mean(before) - now, evaluation.verdict.comparison?.metrics[at]?.before ?? 1) : 0;
}
function findingsByCase(evaluation) {
	const { run, verdict } = evaluation;
	const overTheLimit = new Set(verdict.broken_check?.status === "passed" ? [] : verdict.broken_check?.cases);
	const byCase = new Map();
	for (const [at, judged] of verdict.metrics.entries()) {
		const { name, bars } = run.metrics[at];
		const missed = judged.checks.filter(({ status }) => status === "missed");
		const blamed = new Set(missed.flatMap(({ cases }) => cases));
		const tagBars = new Map(missed.flatMap((check) => check.tag ? check.cases.map((index) => [index, check]) : []));
		const dropped = new Set(missed.flatMap(({ rule, cases }) => (require_model ??= require("./chunk-model.js")).isBaseRule(rule) ? cases : []));
		const unchecked = new Set(missed.flatMap((check) => check.unchecked ?? []));
		const named = (verdict.cases ?? []).flatMap(({ status, metric }, index) => metric === name && isFault(status) ? index : []);
		const bar = bars.threshold ?? bars.max_mean ?? bars.min_case ?? 0;
		for (const [index, own] of ownFaults(judged, [...dropped], named)) {
			const tally = run.cases[index];
			const scores = own === "error" ? [] : (require_model ??= require("./chunk-model.js")).allScoresOf(tally, at);
			const limit = (require_model ??= require("./chunk-model.js")).limitWithTags(bars, tally.tags);
			const passes = limit && (require_gate ??= require("./chunk-gate.js")).passesOf(scores, limit);
			const standing = standingOn(evaluation, index, at, passes);
			const hasDropped = dropped.has(index);
			const shortfall = scores.length > 0 ? shareOf((require_gate ??= require("./chunk-gate.js")).mean(scores) - bar, bar) : 0;
			(require_model ??= require("./chunk-model.js")).appendTo(byCase, index, {
				metric: name,
				at,
				bars,
				fault: own !== "error" && unchecked.has(index) ? "unchecked" : faultOf(own, standing, hasDropped),
				scores,
				counted: (require_model ??= require("./chunk-model.js")).countedScoresOf(tally, at),
				passes,
				tagBar: tagBars.get(index),
				standing,
				trial: (require_model ??= require("./chunk-model.js")).worstTrial(tally, run.metrics, at),
				blocks: own === "error" || blamed.has(index) || standing !== void 0 && overTheLimit.has(index),
				hasDropped,
				shortfall: hasDropped ? dropOf(evaluation, index, at, (require_gate ??= require("./chunk-gate.js")).mean(scores)) : shortfall
			});
		}
	}
	for (const findings of byCase.values()) findings.sort(gravestFirst);
	return byCase;
}
function describeEvidence(standing, on = "the base") {
	const { status, change, history, base, best, lower_bar } = standing;
	const told = (passes, where) => passes?.of ? [`${passes.passed} of ${passes.of} ${where}`] : [];
	const hasTurned = status === "broken" && history !== void 0 && history.passed * 2 < history.of;
	const before = status === "drift" || status === "unchecked" || status === "lost" || hasTurned ? [
		...told(best, "at its best"),
		...told(history, `on ${on} before`),
		...told(base, `on ${on} today`)
	] : told((require_gate ??= require("./chunk-gate.js")).together(...[history, base].flatMap((passes) => passes ?? [])), `on ${on}`);
	return `${lower_bar === void 0 ? "passed" : `reached ${(require_report ??= require("./chunk-report.js")).score(lower_bar)} in`} ${[...before, ...told(change, "now")].join(", ")}`;
}
function describeFinding(finding, baseName) {
	const { metric, bars, fault, scores, counted, passes, tagBar, standing } = finding;
	if (fault === "error") return `${metric} errored`;
	const ofTag = tagBar ? ` (the tag ${tagBar.tag} has ${tagBar.rule} ${(require_report ??= require("./chunk-report.js")).exactly(tagBar.bar)})` : "";
	const scored = `${metric} ${counted.length > 0 ? (require_report ??= require("./chunk-report.js")).scoreUnder(bars, (require_gate ??= require("./chunk-gate.js")).mean(counted)) : "skips its replies"}${ofTag}`;
	if (fault === "dropped") return `${scored}, worse than the baseline`;
	if (fault === "failing") {
		if (scores.length < 2) return scored;
		return `${scored}, ${passes?.passed ? `the mean of ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(counted.length, "trial")}` : `always failing (${scores.length} trials)`}`;
	}
	const words = { broken: standing?.accepted ? "broken, and accepted" : "broken" };
	if (fault === "unchecked" && standing?.status !== "unchecked") return `${scored}, worse than the history, unchecked`;
	const evidence = fault === "unsteady" ? {
		...standing,
		change: passes
	} : { ...standing };
	return `${scored}, ${words[fault] ?? fault} (${describeEvidence(evidence, baseName)})`;
}
// src/report/view/cases.ts
function caseLabel(run, index) {
	const id = run.cases[index]?.id;
	return `case ${index}${id ? ` (${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(id, 100)})` : ""}`;
}
function listCases(run, cases, most) {
	const labels = cases.map((index) => caseLabel(run, index));
	return (require_in_workers ??= require("./chunk-in-workers.js")).listSome(labels, most);
}
function stateOf({ run, verdict }, index, first) {
	const [tally, standing] = [run.cases[index], verdict.cases?.[index]];
	if (tally.quarantine !== void 0) return "quarantined";
	if (first) return standing?.accepted && first.fault !== "error" ? "accepted" : first.fault;
	if (standing?.status === "unsteady") return standing.status;
	if (standing?.status === "fixed" && !(require_gate ??= require("./chunk-gate.js")).hasRecovered(standing)) return standing.status;
	if (run.metrics.every((_, at) => (require_model ??= require("./chunk-model.js")).isSkippedOn(tally, at))) return "skipped";
	return verdict.metrics.some(({ checks }) => checks.length > 0) ? "passing" : "scored";
}
function sectionOf({ state, blocks, findings, standing }) {
	if (state === "skipped" || state === "passing" || state === "scored") return "rest";
	if (state === "lost") return "drift";
	if (state === "failing" || state === "dropped") return blocks ? "blocking" : "low";
	if (state !== "unsteady") return state;
	if (findings.length === 0) return "rest";
	return findings.some(({ hasDropped }) => hasDropped) || blocks && !wasLow(standing) ? "blocking" : state;
}
function classifyCases(evaluation) {
	const { run, verdict } = evaluation;
	const byCase = findingsByCase(evaluation);
	return run.cases.map((tally, index) => {
		const findings = byCase.get(index) ?? [];
		const state = stateOf(evaluation, index, findings[0]);
		const blocks = findings.some((finding) => finding.blocks);
		const standing = verdict.cases?.[index];
		const known = {
			index,
			tally,
			label: caseLabel(run, index),
			state,
			blocks,
			findings,
			standing
		};
		return Object.assign(known, { section: sectionOf(known) });
	});
}
const worstFirst = (cases) => cases.filter(({ findings }) => findings.length > 0).sort((a, b) => gravestFirst(a.findings[0], b.findings[0]));
const COUNTED_AS = {
	broken: "broken",
	error: "with an error",
	tagged: "missing a tag's bar",
	suspect: "failing now and not repeated",
	unchecked: "unchecked",
	failing: "failing",
	dropped: "worse than the baseline",
	drift: "failing on the base too (drift)",
	lost: "lost",
	fixed: "fixed",
	"already failing": "already failing",
	unsteady: "unsteady",
	new: "new",
	unchanged: "unchanged",
	passing: "passing",
	skipped: "skipped",
	scored: "scored",
	quarantined: "quarantined"
};
function countedAs({ state, blocks, findings: [first], standing }) {
	const own = state === "accepted" ? first.fault : state;
	const status = standing?.status;
	if (own === "failing" && status === "suspect") return status;
	if (own === "failing" && blocks) return first?.tagBar ? "tagged" : own;
	return (own === "failing" || own === "passing") && (status === "new" || status === "unchanged") ? status : own;
}
function countStates(cases) {
	const compared = cases.filter(({ standing }) => standing);
	const names = compared.map(countedAs);
	const counts = Object.entries(COUNTED_AS).flatMap(([name, words]) => {
		const named = compared.filter((_, at) => names[at] === name);
		const [count, accepted] = [named.length, named.filter(({ state }) => state === "accepted").length];
		return count ? `${count} ${words}${accepted ? ` (${accepted === count ? "" : `${accepted} `}accepted)` : ""}` : [];
	});
	return counts.length > 0 ? `On the evidence: ${counts.join(", ")}.` : void 0;
}
// src/report/view/both-sides.ts
const modelsIn = (efforts) => [...new Set(efforts.flatMap((effort) => Object.keys(effort?.usage?.models ?? {})))].sort();
const tokensIn = ({ usage, isPartial }) => usage && !isPartial && (require_model ??= require("./chunk-model.js")).tokensOf(usage) || void 0;
const areSwapped = (some, others) => some.some((model) => !others.includes(model)) && others.some((model) => !some.includes(model));
function bothSidesOf({ run, baseline, verdict }) {
	const pairedWith = (before) => run.cases.flatMap(({ effort, quarantine }, index) => {
		const old = before(index)?.effort;
		return effort && old && !quarantine ? [[old, effort]] : [];
	});
	const partners = verdict.comparison?.pairs ?? [];
	const inHistory = (index) => baseline?.run.cases[partners[index] ?? -1];
	const onBase = (index) => (require_model ??= require("./chunk-model.js")).isUntouched(run.cases[index]) ? run.cases[index] : run.base?.cases[index];
	const isBaseWhole = run.cases.every(({ quarantine }, index) => quarantine || partners[index] === null || onBase(index)?.trials.length);
	const live = pairedWith(onBase);
	if (isBaseWhole && live.length > 0) return {
		some: live,
		whole: live
	};
	const played = [...run.cases.keys()].filter((index) => run.base?.cases[index]?.effort);
	const modelsOf = (side) => modelsIn(played.map((index) => side(index)?.effort));
	const onRecord = areSwapped(modelsOf(inHistory), modelsOf(onBase)) ? [] : pairedWith(inHistory);
	return {
		some: onRecord.length > 0 ? onRecord : live,
		whole: onRecord
	};
}
function meansOf(pairs, figureOf) {
	const total = {
		before: 0,
		now: 0,
		cases: 0
	};
	for (const [before, now] of pairs.map((pair) => pair.map(figureOf))) {
		if (before === void 0 || now === void 0) continue;
		total.before += before;
		total.now += now;
		total.cases++;
	}
	const { before, now, cases } = total;
	return cases > 0 ? {
		before: before / cases,
		now: now / cases,
		cases
	} : void 0;
}
// src/report/view/cost.ts
const FAULTS = {
	crash: "crashed",
	overload: "was overloaded",
	unreachable: "could not be reached",
	timeout: "timed out",
	"bad-answer": "gave no valid answer"
};
const dollars = (usd) => usd < .005 ? "under $0.01" : `about $${usd.toFixed(2)}`;
function describeTokens(spent) {
	const { cached_input_tokens: cached, untold, usd } = spent;
	if ((require_model ??= require("./chunk-model.js")).tokensOf(spent) === 0) return [];
	const tokens = `${untold?.tokens ? "at least " : ""}${(require_report ??= require("./chunk-report.js")).count((require_model ??= require("./chunk-model.js")).tokensOf(spent))} tokens`;
	const price = usd !== void 0 && !spent.unpriced_tokens ? [dollars(usd)] : [];
	return [cached ? `${tokens} (${(require_report ??= require("./chunk-report.js")).count(cached)} cached)` : tokens, ...price];
}
function describeAgent(name, spent) {
	if (!spent?.calls) return [];
	const { calls, model_calls, untold } = spent;
	const modelCalls = model_calls ? [`${untold?.calls ? "at least " : ""}${(require_in_workers ??= require("./chunk-in-workers.js")).plural(model_calls, "model call")}`] : [];
	return [`${name}: ${[
		(require_in_workers ??= require("./chunk-in-workers.js")).plural(calls, "attempt"),
		...modelCalls,
		...describeTokens(spent)
	].join(", ")}.`];
}
function describeJudge(usage) {
	const { judge, cached_verdicts: cached } = usage;
	const fromCache = cached > 0 ? [`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cached, "verdict")} from the cache`] : [];
	if (judge.calls + cached === 0) return [];
	return [`Judge: ${[
		(require_in_workers ??= require("./chunk-in-workers.js")).plural(judge.calls, "call"),
		...describeTokens(judge),
		...fromCache
	].join(", ")}.`];
}
function describeTokenChange(evaluation) {
	const means = meansOf(bothSidesOf(evaluation).whole, tokensIn);
	if (!means) return [];
	const { before, now, cases } = means;
	const percent = Math.round((now / before - 1) * 100);
	const change = percent === 0 ? "as many as" : `${Math.abs(percent)}% ${percent > 0 ? "more" : "fewer"} than`;
	const scope = cases < evaluation.run.cases.length ? `, on the ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases, "case")} known for both` : "";
	return [`The agent uses ${(require_report ??= require("./chunk-report.js")).count(Math.round(now))} tokens a case, ${change} the base${scope}.`];
}
function describeUncounted(usage) {
	const { agent, uncounted_metrics: metrics = [] } = usage;
	const ofAgent = [agent.untold && !agent.model_calls && "model calls", agent.untold && !(require_model ??= require("./chunk-model.js")).tokensOf(agent) && "tokens"].filter(Boolean).join(" and ");
	const unpriced = (require_model ??= require("./chunk-model.js")).PARTIES.filter((party) => usage[party]?.unpriced_tokens).map((party) => `the ${party}'s`);
	const parts = [
		...ofAgent ? [`the agent's ${ofAgent}, which it does not report`] : [],
		...metrics.length > 0 ? [`any model calls of the ${metrics.length === 1 ? "metric" : "metrics"} ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(metrics, 5)}`] : [],
		...unpriced.length > 0 ? [`the price of ${unpriced.join(" and ")} tokens`] : []
	];
	return parts.length > 0 ? [`Not counted: ${parts.join("; ")}.`] : [];
}
function describeRetries({ run }) {
	const causes = Object.entries(run.usage.retries ?? {}).sort(([, a], [, b]) => b - a);
	const parts = causes.map(([cause, times]) => {
		const [who, kind = ""] = cause.split(" ");
		return `${who === "metric" ? "a" : "the"} ${who} ${FAULTS[kind] ?? "failed"} ${times === 1 ? "once" : (require_in_workers ??= require("./chunk-in-workers.js")).plural(times, "time")}`;
	});
	const total = (require_gate ??= require("./chunk-gate.js")).sum(causes.map(([, times]) => times));
	return total > 0 ? `${(require_report ??= require("./chunk-report.js")).count(total)} ${total === 1 ? "retry" : "retries"}: ${parts.join("; ")}.` : void 0;
}
function describeCost(evaluation) {
	const { cases, usage, duration_ms } = evaluation.run;
	const most = cases.reduce((count, { trials }) => Math.max(count, trials.length), 0);
	const isEven = cases.every(({ trials }) => trials.length === most);
	const earlier = (require_gate ??= require("./chunk-gate.js")).sum(cases.map((require_model ??= require("./chunk-model.js")).earlierCount));
	return [
		`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")}, ${isEven ? "" : "up to "}${(require_in_workers ??= require("./chunk-in-workers.js")).plural(most, "trial")} each, in ${(duration_ms / 1e3).toFixed(1)} s.`,
		...earlier > 0 ? [`The verdict also counts ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(earlier, "attempt")} from earlier runs of the same code.`] : [],
		...describeAgent("Agent", usage.agent),
		...describeAgent("Base", usage.base),
		...describeJudge(usage),
		...describeTokenChange(evaluation),
		...describeUncounted(usage)
	].join(" ");
}
// src/report/view/case-text.ts
function explain$1({ findings }, attempts, shown) {
	return findings.map((finding, position) => {
		const attempt = position === 0 && shown || attempts[finding.trial];
		return {
			...finding,
			attempt,
			reason: (0, (node_util ??= require("node:util")).stripVTControlCharacters)((require_model ??= require("./chunk-model.js")).reasonOf(attempt?.scores[finding.at]))
		};
	});
}
const firstWithError = (findings, finding) => finding.fault === "error" && findings.find(({ reason }) => reason === finding.reason) || finding;
const distinct = (findings) => findings.filter((finding) => firstWithError(findings, finding) === finding);
const findingLines = (run, item) => distinct(explain$1(item, run.read(item.index).attempts)).map((finding) => `${item.label}: ${describeFinding(finding)}${finding.reason && `: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(finding.reason, 700)}`}`);
function promptText(testCase, transcript) {
	const said = (require_model ??= require("./chunk-model.js")).turnsToShow(testCase, transcript).flatMap(([first]) => first?.author === "user" ? (require_in_workers ??= require("./chunk-in-workers.js")).textOf(first.content) || "(no text)" : []);
	const turns = said.length > 1 ? said.map((text, at) => `(turn ${at + 1}) ${text}`) : said;
	return `${testCase.history.some((event) => event.content) ? "(after seeded history) " : ""}${turns.join("\n")}`;
}
function historyOf({ run, baseline, verdict }, index) {
	const partner = verdict.comparison?.pairs[index];
	if (!baseline || typeof partner !== "number") return [];
	const positions = run.metrics.map(({ name }) => baseline.run.metrics.findIndex((metric) => metric.name === name));
	const { attempts } = baseline.run.read(partner);
	return attempts.map((attempt) => ({
		...attempt,
		scores: positions.map((at) => attempt.scores[at])
	}));
}
function readSides(evaluation, { index, tally, findings: [first], standing }) {
	const { run } = evaluation;
	const { testCase, attempts: change, baseAttempts: base = [] } = run.read(index);
	const history = historyOf(evaluation, index);
	const limits = run.metrics.map(({ bars }) => (require_model ??= require("./chunk-model.js")).limitWithTags(bars, tally.tags));
	const named = run.metrics.findIndex(({ name }) => name === standing?.metric);
	const metric = first?.at ?? (named >= 0 ? named : Math.max(0, limits.findIndex(Boolean)));
	const limit = limits[metric];
	const shown = first?.fault === "error" ? {
		attempt: change[first.trial],
		trial: first.trial
	} : (require_report_difference ??= require("./chunk-report-difference.js")).typicalMiss(run, index, change, metric);
	const live = base.some(({ failure }) => !failure) ? (require_report_difference ??= require("./chunk-report-difference.js")).typicalAttempt(base, metric) : void 0;
	const past = history.length > 0 ? (require_report_difference ??= require("./chunk-report-difference.js")).typicalAttempt(history, metric) : void 0;
	const before = past && !(require_report_difference ??= require("./chunk-report-difference.js")).isPass(live, limit) && ((require_report_difference ??= require("./chunk-report-difference.js")).isPass(past, limit) || live?.score === void 0) ? past : live;
	return {
		testCase,
		attempts: {
			change,
			base,
			history
		},
		metric,
		limit,
		shown,
		live,
		past,
		before
	};
}
// src/report/view/replay.ts
const MOST_GROUPS = 5;
const MOST_NAMES$1 = 5;
const TOUCHED_TITLE = "What this change touched";
function predicate(replay, isPlural) {
	const [s, was] = isPlural ? ["", "were"] : ["s", "was"];
	if (!replay) return "had no recording";
	const { state, difference } = replay;
	if (state === "recalled") return `${was} played live, since a bar was missed or close`;
	if (state === "checked") return `${was} played live, to check on the model and the services`;
	const what = difference?.varies ? `an id or a time in ${difference.label}` : difference?.label;
	if (state === "live" || state === "awaited") return what ? `first differ${s} in ${what}` : "could not be replayed";
	return `ask${s} the model nothing new, ${what ? `but differ${s} in ${what}` : `and ${was} scored afresh`}`;
}
function explains({ kind }, label) {
	return kind === "instruction" || kind === "model" ? label === (require_model ??= require("./chunk-model.js")).SETUP_LABELS[kind] : label.startsWith((require_model ??= require("./chunk-model.js")).SETUP_LABELS.tools);
}
function headlineOf({ cases, usage }) {
	const untouched = cases.filter((require_model ??= require("./chunk-model.js")).isUntouched).length;
	const { calls = 0, usd, unpriced_tokens } = usage.saved ?? {};
	const price = usd === void 0 || unpriced_tokens ? "" : `, ${dollars(usd)}`;
	const saved = calls > 0 ? ` Replay saved ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(calls, "model call")}${price}.` : "";
	return `${untouched} of ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")} ${untouched === 1 ? "is" : "are"} untouched.${saved}`;
}
function touchedIn(run, setupIn) {
	if (!run.cases.some(({ replay }) => replay)) return void 0;
	const alike = new Map();
	for (const [index, own] of run.cases.entries()) if (!(require_model ??= require("./chunk-model.js")).isUntouched(own)) (require_model ??= require("./chunk-model.js")).appendTo(alike, predicate(own.replay, true), index);
	const largest = [...alike.values()].sort((a, b) => b.length - a.length);
	const nameOf = (index) => (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(run.cases[index]?.id ?? `case ${index}`, 60);
	const shown = new Set();
	const groups = largest.slice(0, MOST_GROUPS).map((cases) => {
		const replay = run.cases[cases[0]]?.replay;
		const label = replay?.difference?.label;
		const setup = label ? setupIn(cases).filter((one) => explains(one, label)) : [];
		return {
			words: `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case")} ${predicate(replay, cases.length > 1)}`,
			cases,
			names: (require_in_workers ??= require("./chunk-in-workers.js")).listSome(cases.map(nameOf), MOST_NAMES$1),
			setup: setup.filter(({ words }) => (require_model ??= require("./chunk-model.js")).addIfNew(shown, (require_report_difference ??= require("./chunk-report-difference.js")).phraseText(words)))
		};
	});
	const rest = largest.slice(MOST_GROUPS).flat().length;
	const varying = new Set(run.cases.flatMap(({ replay }) => replay?.difference?.varies ? replay.difference.label : []));
	const notes = [rest > 0 && `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(rest, "more case")} differed in other ways.`, varying.size > 0 && `If the id or the time in ${[...varying].slice(0, 3).join(" or ")} varies by itself, it defeats replay in every run. Fix it with a stub or a hook.`];
	return {
		headline: headlineOf(run),
		groups,
		notes: notes.filter((note) => note !== false)
	};
}
// src/report/view/differences.ts
function differencesOf(evaluation, cases) {
	const { run, verdict } = evaluation;
	const pairOf = (index, isDrift = false) => {
		const { live, past, shown } = readSides(evaluation, cases[index]);
		return isDrift ? [past?.attempt, (live ?? shown).attempt] : [(live ?? past)?.attempt, shown.attempt];
	};
	const known = new Map();
	function differenceOf(index) {
		const isDrift = verdict.cases?.[index]?.status === "drift";
		if (!known.has(index)) known.set(index, (require_report_difference ??= require("./chunk-report-difference.js")).differenceBetween(...pairOf(index, isDrift)));
		return known.get(index);
	}
	const withStatus = (status) => [...cases.keys()].filter((at) => cases[at]?.standing?.status === status);
	const [broken, drifted] = [withStatus("broken"), withStatus("drift")];
	const all = [...new Set([...broken, ...cases.keys()])];
	const played = all.filter((index) => run.base?.cases[index]?.trials.some((values) => values?.some(Number.isFinite)));
	const paired = played.length > 0 ? played : all.filter((index) => Number.isInteger(verdict.comparison?.pairs[index]));
	const touched = touchedIn(run, (some) => (require_report_difference ??= require("./chunk-report-difference.js")).setupDifferencesIn(some, pairOf));
	const shown = new Set(touched?.groups.flatMap(({ setup }) => setup.map(({ words }) => (require_report_difference ??= require("./chunk-report-difference.js")).phraseText(words))));
	return {
		touched,
		changes: {
			setup: (require_report_difference ??= require("./chunk-report-difference.js")).setupDifferencesIn(paired, pairOf).filter(({ words }) => !shown.has((require_report_difference ??= require("./chunk-report-difference.js")).phraseText(words))),
			groups: (require_report_difference ??= require("./chunk-report-difference.js")).groupCases(broken, differenceOf)
		},
		drift: {
			setup: (require_report_difference ??= require("./chunk-report-difference.js")).setupDifferencesIn(drifted, (index) => pairOf(index, true)),
			groups: (require_report_difference ??= require("./chunk-report-difference.js")).groupCases(drifted, differenceOf)
		},
		differenceOf
	};
}
// src/report/view/next-steps.ts
const MOST_ENTRIES = 50;
const LONGEST_NAME$1 = 500;
const REASON = "reason: Say why this is intended";
const GATE = "gate: # or under the gate that you have";
const yamlText = (text) => /^[a-z_][\w.-]*$/i.test(text) && !/^(?:true|false|null|y|n|yes|no|on|off)$/i.test(text) ? text : JSON.stringify(text);
const under = (key, entries) => entries.length > 0 ? [key, ...entries.map((entry) => `  ${entry}`)] : [];
function dropToAccept({ run, verdict }, at, { rule, value }) {
	const [low = 0, high = 0] = verdict.comparison?.metrics[at]?.interval ?? [];
	const points = (value ?? 0) * (rule === "max_increase" ? verdict.comparison?.metrics[at]?.before || 1 : 1);
	const furthest = Math.max(points * 1.1, (require_model ??= require("./chunk-model.js")).lowerIsBetter(run.metrics[at]) ? high : -low);
	const step = 10 ** (Math.floor(Math.log10(furthest)) - 1);
	return Number((Math.ceil(furthest / step) * step).toPrecision(3));
}
function acceptanceOf(evaluation) {
	const { run, verdict } = evaluation;
	if (run.stopped !== void 0) return void 0;
	const overTheLimit = verdict.broken_check?.status === "missed" ? verdict.broken_check.cases : [];
	const unchecked = verdict.result === "fail" ? verdict.cases ?? [] : [];
	const cases = overTheLimit.length > 0 ? overTheLimit : [...unchecked.keys()].filter((index) => unchecked[index]?.status === "unchecked");
	const ofCases = cases.slice(0, MOST_ENTRIES).map((index) => {
		const name = (require_model ??= require("./chunk-model.js")).acceptanceName(run.read(index).testCase);
		return name && name.length <= LONGEST_NAME$1 ? `- { case: ${yamlText(name)}, ${REASON} }` : `# give case ${index} a plain id, and name it here`;
	});
	const ofMetrics = verdict.metrics.flatMap(({ name, checks }, at) => checks.filter(({ rule, status }) => (require_model ??= require("./chunk-model.js")).isBaseRule(rule) && status === "missed").map((check) => `- { metric: ${yamlText(name)}, drop: ${dropToAccept(evaluation, at, check)}, ${REASON} }`));
	const rest = cases.length > MOST_ENTRIES ? [`# and ${cases.length - MOST_ENTRIES} more`] : [];
	const lines = under(GATE, under("accepted:", [
		...new Set(ofCases),
		...rest,
		...ofMetrics
	])).join("\n");
	const stillMissed = verdict.metrics.filter(({ checks }) => checks.some(({ rule, status }) => status === "missed" && !(require_model ??= require("./chunk-model.js")).isBaseRule(rule))).map(({ name }) => (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(name, 100));
	const intro = `If this loss is intended, add these lines to the eval config. They count only in the change that adds them${stillMissed.length > 0 ? `, and the run would still miss its bars on ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(stillMissed, 5)}` : ""}:`;
	return lines ? {
		intro,
		lines
	} : void 0;
}
function suggestionOf({ run, verdict, baseline, hasBase }) {
	if (verdict.result !== "not-gated" || run.shard || run.chosen_from) return void 0;
	const suggestions = (require_gate ??= require("./chunk-gate.js")).suggestBars(run);
	const floors = suggestions.filter(({ rule }) => rule === "threshold").map(({ metric, bar, mean }) => bar === void 0 ? `# ${yamlText(metric)} scored ${(require_report ??= require("./chunk-report.js")).score(mean)}, its lowest, so a bar from this run would gate nothing` : `${yamlText(metric)}: ${bar} # scored ${(require_report ??= require("./chunk-report.js")).score(mean)}`);
	const ceilings = suggestions.filter(({ rule }) => rule === "max_mean").map(({ metric, bar, mean }) => `${yamlText(metric)}: { max_mean: ${bar} } # scored ${(require_report ??= require("./chunk-report.js")).score(mean)}`);
	const ofQuality = suggestions.filter(({ metric, bar }) => bar !== void 0 && !run.metrics.find(({ name }) => name === metric)?.is_measurement);
	const canBreak = ofQuality.length > 0;
	const canCompare = baseline !== void 0 || hasBase;
	const drops = ofQuality.filter(({ rule }) => canCompare && rule === "threshold").map(({ metric }) => `${yamlText(metric)}: { max_drop: 0 } # no worse overall`);
	const broken = canBreak && run.max_broken === void 0 ? ["max_broken: 0 # no change may break a case that passed"] : [];
	const lines = [...under("thresholds:", floors), ...under(GATE, [...broken, ...under("rules:", [...drops, ...ceilings])])].join("\n");
	return lines ? {
		intro: "To gate on these scores, add this to the eval config. The bars leave room for the noise that was seen:",
		lines
	} : void 0;
}
// src/report/view/unchecked.ts
const MOST_NAMED = 5;
function whyUnchecked({ baseline, verdict }, wasBasePlayed) {
	const ofHistory = !baseline ? "there is no history" : baseline.isStale ? "the history is older than the base commit" : "it did better in its last saved run";
	return wasBasePlayed ? `The base does as badly, but ${ofHistory}. The base shares this job with the change, and may have got its code, packages or data.` : `The base ${verdict.without_base ? `cannot tell, because ${verdict.without_base}` : "gave no scores"}. And ${baseline && !baseline.isStale ? "the history has none to compare with" : ofHistory}.`;
}
function fixOf({ keepsHistory, baseline }, wasBasePlayed) {
	const otherwise = "To let a case be, quarantine it or accept its loss.";
	if (keepsHistory === "this run") return `This run joins the history, so later ones have a witness. ${otherwise}`;
	if (keepsHistory && baseline?.isStale) return `The base commit needs a run of its own. Wait for it, or run this workflow on the target branch, and then re-run. In a merge queue, queue this change again once the one ahead has merged and run. ${otherwise}`;
	if (keepsHistory) return `If the target branch fails too, run this workflow there, and then re-run. After an outage, a re-run is enough. ${otherwise}`;
	return `No history is kept here, so ${wasBasePlayed ? "set gate.trust_base to take the base at its word" : "give baseline an earlier run's results"}. ${otherwise}`;
}
function explainUnchecked(evaluation) {
	const { run, verdict } = evaluation;
	const cases = (require_gate ??= require("./chunk-gate.js")).uncheckedCases(verdict);
	if (cases.length === 0 || run.shard) return [];
	const wasBasePlayed = !verdict.without_base && cases.some((index) => run.base?.cases[index]?.trials.some((row) => row?.some(Number.isFinite)));
	const byDifference = new Map();
	for (const index of cases) {
		const difference = run.cases[index]?.base_difference;
		if (difference) (require_model ??= require("./chunk-model.js")).appendTo(byDifference, difference, index);
	}
	return [
		`It is not known whether this change is at fault. ${whyUnchecked(evaluation, wasBasePlayed)}`,
		...[...byDifference].slice(0, MOST_NAMED).map(([difference, named]) => `The base does not replay main's recording of ${listCases(run, named, MOST_NAMED)}. The first difference is in ${difference}, so look there for what the base lacks.`),
		fixOf(evaluation, wasBasePlayed)
	];
}
function describeLosses({ run, verdict: { cases = [] } }) {
	const names = cases.flatMap((standing, index) => (require_gate ??= require("./chunk-gate.js")).isLoss(standing) ? (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(run.cases[index]?.id ?? `case ${index}`, 60) : []);
	const isOne = names.length === 1;
	const where = run.base?.state === "ready" ? "on the base" : "in the history";
	const how = run.base?.state === "same" ? `${isOne ? "has" : "have"} drifted or worn away` : `${isOne ? "fails" : "fail"} ${where} too, and ${isOne ? "was" : "were"} not tested`;
	return names.length > 0 ? `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(names.length, "case")} that once passed ${how}: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, MOST_NAMED)}` : void 0;
}
const INNOCENT = {
	same: "with no change to the code. The model or a service may have changed",
	replay: "on the base too, which asks the model just what it did when it passed. So the model has changed, and that is not this change's doing",
	accepted: "on the base too, whose config accepts the loss"
};
function notesOnLosses({ run, verdict: { cases = [], comparison } }) {
	const byWitness = new Map();
	for (const [index, { status, witness }] of cases.entries()) if (status === "lost") (require_model ??= require("./chunk-model.js")).appendTo(byWitness, "history", index);
	else if (witness && (status === "drift" || witness === "trust")) (require_model ??= require("./chunk-model.js")).appendTo(byWitness, witness, index);
	const onTrust = `The base is taken on trust, because ${run.base?.trust}.`;
	const ofCases = [...byWitness].map(([witness, named]) => {
		const [listed, fail] = [listCases(run, named, MOST_NAMED), named.length === 1 ? "fails" : "fail"];
		if (witness === "history") return `Lost: ${listed} once passed, and ${fail} without this change too. Reports name a lost case until it is mended, or its loss is accepted under gate.accepted.`;
		return INNOCENT[witness] ? `Drift: ${listed} now ${fail} ${INNOCENT[witness]}.` : `${onTrust} It fails ${listed} too.`;
	});
	const ofMetrics = (comparison?.metrics ?? []).flatMap(({ name, drifted }) => drifted ? `Drift: ${name} is worse than its history ${run.base?.state === "same" ? "with no change to the code" : "on the base too"}.${run.base?.state === "ready" && run.base.trust ? ` ${onTrust}` : ""}` : []);
	const recovered = cases.flatMap((standing, index) => standing.status === "fixed" && (require_gate ??= require("./chunk-gate.js")).hasRecovered(standing) ? index : []);
	const ofRecovered = `No longer lost: ${listCases(run, recovered, MOST_NAMED)}, which the base passes again too.`;
	return [
		...ofCases,
		...ofMetrics,
		...recovered.length > 0 ? [ofRecovered] : []
	];
}
// src/report/view/stumbles.ts
const VERBS = {
	crash: "crashed",
	gateway: "could not be reached",
	timeout: "timed out",
	model: "was failed by its model"
};
const share = ({ crashes, attempts }) => `${crashes} of ${attempts}`;
const stumblesIn = ({ cases }, chosen = [...cases.keys()]) => chosen.flatMap((index) => !cases[index]?.quarantine && cases[index]?.first_tries || []).filter(({ stumble }) => stumble);
function describeFirstTries(run, { crashes, attempts }) {
	const kinds = new Set(stumblesIn(run).map(({ stumble }) => stumble));
	return `the agent ${(require_model ??= require("./chunk-model.js")).STUMBLES.filter((kind) => kinds.has(kind)).map((kind) => VERBS[kind]).join(" or ") || VERBS.crash} at the first try in ${crashes} of ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(attempts, "attempt")}`;
}
function describeSides(run, check) {
	const { alone, base, history, attempts } = check;
	const ofAlone = alone && alone.attempts !== attempts ? `, and in ${share(alone)} played alone` : "";
	const before = base?.attempts ? `${share(base)} on the base` : history && `${share(history)} in the history's last run`;
	return `${describeFirstTries(run, check)}${ofAlone}${before ? `, against ${before}` : ""}`;
}
function describeStumbles(run, check) {
	if (!check) return void 0;
	const doubt = check.status === "open" && !(require_gate ??= require("./chunk-gate.js")).hasError(run) ? ", and no repeats could show whether our load was the cause" : "";
	return `${describeSides(run, check)}${doubt}; gate.max_error_rate is ${(require_model ??= require("./chunk-model.js")).maxErrorRateOf(run)}`;
}
function explain(run, check) {
	if (check.status === "load") return `Under load, or for a while, ${describeFirstTries(run, check)}. It seldom did when they were played again with fewer at once. If cases share data, give each its own with gate.hooks.`;
	if (check.status === "shared") return `As on the base, ${describeSides(run, check)}.`;
	if (check.status !== "unchecked") return void 0;
	return "The base fails first tries too, and the default branch did not. A service may be down, or the base may have got the change's code. Run this again later, or run the workflow on the default branch, or set gate.trust_base.";
}
function notesOnStumbles(run, { crashes: check, metrics }) {
	if (!check || check.status === "within") return [];
	const example = metrics.every(({ errored }) => errored.length === 0) && stumblesIn(run, check.cases)[0]?.message;
	return [
		explain(run, check),
		check.cases && `First tries kept failing in ${listCases(run, check.cases, 10)}.`,
		example && `One of the failed tries: ${example}`
	];
}
// src/report/view/notes.ts
const describeQuarantined = ({ reason, passed, of, steady }) => `passed ${passed} of ${of} now${steady ? ", and is steady again" : ""}. Quarantined: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(reason, 300)}`;
function onCoverage(run, { quarantined = [], metrics }) {
	const steady = quarantined.filter((item) => item.steady).map((item) => item.case);
	const [is, counts] = quarantined.length === 1 ? ["is", "counts"] : ["are", "count"];
	return [
		...metrics.map(({ name, errored, num_cases_valid, num_cases_total }) => errored.length > 0 && `${name}: ${num_cases_valid} of ${num_cases_total} graded.`),
		...metrics.map(({ name, skipped, num_cases_total }) => skipped && `${name}: skipped ${skipped.length} of ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(num_cases_total, "case")}${name === "assertions" ? "" : `: ${listCases(run, skipped, 5)}`}.`),
		quarantined.length > 0 && `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(quarantined.length, "case")} ${is} quarantined, and ${counts} towards no bar.`,
		steady.length > 0 && `Steady again, so the quarantine can be lifted: ${listCases(run, steady, 10)}.`
	];
}
function onPauses(run) {
	const paused = [...run.cases.keys()].filter((index) => run.cases[index]?.hasPaused);
	const named = paused.slice(0, 3).map((index) => {
		const calls = run.read(index).attempts.find(({ transcript }) => transcript.paused)?.transcript.paused;
		return `${caseLabel(run, index)} on ${(require_model ??= require("./chunk-model.js")).describeCalls(calls ?? [], 150)}`;
	});
	const rest = paused.length > 3 ? "; and more" : "";
	return paused.length > 0 && `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(paused.length, "case")} ended paused: ${named.join("; ")}${rest}.`;
}
function onStubs(run) {
	const stubbed = [...new Set(run.cases.flatMap((tally) => tally.stubbed ?? []))].sort();
	const refused = [...run.cases.keys()].filter((index) => run.cases[index]?.refused);
	const named = refused.slice(0, 3).map((index) => {
		const calls = run.read(index).attempts.flatMap(({ transcript }) => transcript.stubbedCalls ?? []);
		return `${(require_model ??= require("./chunk-model.js")).describeCalls(calls.filter(({ isRefused }) => isRefused).slice(0, 1), 200)} in ${caseLabel(run, index)}`;
	});
	const tools = [...new Set(refused.flatMap((index) => run.cases[index]?.refused ?? []))];
	return [refused.length > 0 && `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(refused.length, "case")} made a call that fit no stub, and the model was given an error: ${named.join("; ")}${refused.length > 3 ? "; and more" : ""}. Unless the change is at fault, stub ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(tools, 10)}, or mark ${tools.length === 1 ? "it" : "them"} live.`, stubbed.length > 0 && `Stubbed, so ${stubbed.length === 1 ? "its" : "their"} own code did not run: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(stubbed, 20)}.`];
}
function onTheBase(evaluation) {
	const { run, verdict } = evaluation;
	const losses = notesOnLosses(evaluation);
	const hasRegressed = (require_gate ??= require("./chunk-gate.js")).brokenCases(verdict).length > 0 || (require_gate ??= require("./chunk-gate.js")).allChecks(verdict).some(({ rule, status, unchecked }) => (require_model ??= require("./chunk-model.js")).isBaseRule(rule) && status === "missed" && !unchecked);
	return [
		...losses,
		run.base?.state === "same" && losses.length === 0 && "The base has the same code, so it was not run. To compare with an earlier commit, name it with against.",
		run.base?.state === "absent" ? `There is nothing to regress from: ${verdict.without_base}.` : hasRegressed && verdict.without_base && `The base did not confirm this, because ${verdict.without_base}.`
	];
}
function onCloseCalls({ cut_short }, verdict) {
	return [cut_short !== void 0 && `Close call: the repeats ended early, so the verdict rests on fewer replies than it should. ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(cut_short, 300)}`, ...verdict.metrics.map(({ name, checks }) => {
		const open = checks.filter((check) => verdict.close && check.close);
		const outcome = open.every(({ rule }) => (require_model ??= require("./chunk-model.js")).isBaseRule(rule)) ? "and a drop fails only beyond the noise" : `so the verdict follows ${open.every(({ rule }) => rule === "min_case") ? "each case's" : "the"} mean`;
		return open.length > 0 && `Close call: ${name} is within the noise of its bar after ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(verdict.trials, "trial")}, ${outcome}.`;
	})];
}
function caveatsOf(evaluation) {
	const { run, verdict } = evaluation;
	const { rewritten = [], metrics = [] } = verdict.comparison ?? {};
	return [
		...onCoverage(run, verdict),
		onPauses(run),
		...onStubs(run),
		describeRetries(evaluation),
		...notesOnStumbles(run, verdict),
		...onTheBase(evaluation),
		...onCloseCalls(run, verdict),
		rewritten.length > 0 && `The prompt or reference changed since the baseline in ${listCases(run, rewritten, 10)}.`,
		...metrics.map(({ name, not_comparable: why }) => why && `${name} is not comparable with the baseline: ${why}.`)
	].filter((note) => Boolean(note));
}
function describeBaseline({ run, baseline, verdict }) {
	const { comparison } = verdict;
	const played = run.base?.cases.reduce((count, { trials }) => count + trials.length, 0) ?? 0;
	const name = run.base?.label === baseline?.label ? "it" : run.base?.label;
	const ofBase = played > 0 ? `This run made ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(played, "attempt")} with ${name}.` : void 0;
	if (!baseline || !comparison) return ofBase;
	const cases = (side) => new Set(comparison.metrics.flatMap((metric) => metric[side].map((c) => c.case))).size;
	const counts = `${cases("worse")} worse, ${cases("better")} better, ${comparison.added.length} added, ${comparison.removed.length} removed`;
	return `Baseline: ${baseline.label}. Cases: ${counts}.${ofBase ? ` ${ofBase}` : ""}`;
}
// src/report/view/reasons.ts
function describeCheck(name, { rule, tag, bar, value, status, reason, unchecked }) {
	const subject = [
		name,
		tag && `for the tag ${tag}`,
		rule !== "threshold" && rule
	].filter(Boolean).join(" ");
	if (value === null) return `${subject} ${status === "passed" ? "has nothing to compare" : "not checked"}: ${reason}`;
	if (rule === "min_case" && status === "passed" && (require_gate ??= require("./chunk-gate.js")).exceeds(bar, value)) return `${name}: no case fails reliably`;
	const [misses, meets] = rule.startsWith("max_") ? [" > ", " <= "] : [" < ", " >= "];
	const isExcused = status !== "missed" && (require_model ??= require("./chunk-model.js")).isBaseRule(rule) && (require_gate ??= require("./chunk-gate.js")).exceeds(value, bar);
	const sign = status === "missed" || isExcused ? misses : meets;
	const figures = rule === "max_increase" ? [(require_report ??= require("./chunk-report.js")).percentAgainst(value, bar), (require_in_workers ??= require("./chunk-in-workers.js")).percent(bar)] : (require_report ??= require("./chunk-report.js")).apart(value, bar);
	const excuse = reason ?? "within the noise";
	return `${subject} ${figures.join(sign)}${isExcused ? ` but ${excuse}` : ""}${unchecked ? ", unchecked" : ""}`;
}
const COUNTED_AGAINST = {
	broken: ["broken"],
	unchecked: ["unchecked"],
	lost: ["drift", "lost"]
};
function describeBrokenCheck({ bar, value, status, reason, cases }, standings = []) {
	if (value === null) return `max_broken not checked: ${reason}`;
	const accepted = standings.filter((standing) => standing.accepted && (require_gate ??= require("./chunk-gate.js")).isBlamed({ status: standing.status })).length;
	if (value === 0) return accepted > 0 ? `no case broken but the ${accepted} accepted` : "no case broken";
	return `${Object.entries(COUNTED_AGAINST).flatMap(([word, statuses]) => {
		const count = cases.filter((index) => statuses.includes(standings[index]?.status ?? "")).length;
		return count > 0 ? `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(count, "case")} ${word}` : [];
	}).join(" and ")}, ${status === "missed" ? "over" : "within"} max_broken ${bar}`;
}
function failuresIn({ run, verdict: { metrics, crashes, broken_check, cases } }) {
	return [
		run.stopped !== void 0 && "could not evaluate: the run is incomplete",
		(require_model ??= require("./chunk-model.js")).stumblesTooOften(crashes) && describeStumbles(run, crashes),
		broken_check?.status === "missed" && describeBrokenCheck(broken_check, cases),
		...metrics.flatMap(({ name, checks, errored, mean_score }) => [
			mean_score === null && checks.length > 0 && `${name} has no score`,
			...checks.map((check) => check.status === "missed" && describeCheck(name, check)),
			errored.length > 0 && `${name}: ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(errored.length, "case")} errored`
		])
	].filter((line) => typeof line === "string");
}
function overridingReasons(evaluation) {
	const { run, verdict } = evaluation;
	if (verdict.result !== "not-gated") return verdict.result === "pass" ? [] : failuresIn(evaluation);
	if (run.shard) return [`shard ${run.shard.index}/${run.shard.count}; merge gates on the whole`];
	return run.chosen_from && run.metrics.some((require_model ??= require("./chunk-model.js")).isGated) ? ["no bar holds for the chosen cases"] : [];
}
function reasonsOf(evaluation) {
	const { run, verdict } = evaluation;
	const { result, metrics, broken_check } = verdict;
	const isUnchecked = ({ status }) => status === "not-checked";
	const isReason = (check) => result === "pass" || result === "not-gated" || isUnchecked(check);
	const ofChecks = [...metrics.flatMap(({ name, checks }) => checks.filter(isReason).map((check) => describeCheck(name, check))), ...broken_check && isReason(broken_check) ? [describeBrokenCheck(broken_check, verdict.cases)] : []];
	const overriding = overridingReasons(evaluation);
	const why = (overriding.length > 0 ? overriding : ofChecks).join("; ") || "no thresholds set; scores were not checked";
	const partial = run.chosen_from && !run.shard ? `; partial run: ${run.cases.length} of ${(require_in_workers ??= require("./chunk-in-workers.js")).plural(run.chosen_from, "case")}` : "";
	const unsaid = metrics.flatMap(({ name, checks, mean_score }) => overriding.length > 0 && mean_score !== null ? checks.filter(isUnchecked).map((check) => `${describeCheck(name, check)}.`) : []);
	const losses = describeLosses(evaluation);
	return {
		reasons: (evaluation.keepsHistory === "this run" ? [losses, why] : [why, losses]).filter(Boolean).join("; ") + partial,
		unsaid
	};
}
// src/report/view/rerun.ts
const MOST_CASES = 20;
const LONGEST_NAME = 100;
const quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
const flag = (name, value) => `${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;
const nameAt = (run, index) => run.cases[index]?.id ?? (require_model ??= require("./chunk-model.js")).acceptanceName(run.read(index).testCase);
const isTypable = (name) => /^[^#\p{Cc}]\P{Cc}*$/u.test(name) && name === name.trim() && name.length <= LONGEST_NAME && !name.includes("***");
function namesOf(run, cases) {
	let taken;
	return cases.flatMap(({ index, tally }) => {
		const name = nameAt(run, index);
		if (isTypable(name) && (tally.id || run.chosen_from)) return name;
		if (run.chosen_from) return [];
		taken ??= new Set(run.cases.map((_, other) => nameAt(run, other).trim()).filter((other) => /^\d+$/.test(other)));
		return (require_report ??= require("./chunk-report.js")).freeNumber(index, taken);
	});
}
function rerunOf({ run, command }, cases) {
	if (!command || run.shard || run.stopped !== void 0) return void 0;
	const names = namesOf(run, cases.slice(0, MOST_CASES));
	if (names.length === 0) return void 0;
	const { subcommand, flags } = command;
	return {
		intro: `To run ${names.length < cases.length ? `${names.length} of these ${cases.length} cases` : `just ${names.length === 1 ? "this case" : "these cases"}`}${flags.some(([name]) => name === "--against" || name === "--baseline-url") ? " against the base" : ""}:`,
		parts: [
			`agent-eval-gate ${subcommand}`,
			...[...new Set(names)].map((name) => flag("--case", name)),
			...flags.map(([name, value]) => flag(name, value))
		]
	};
}
// src/report/view/tables.ts
const MOST_TAGS = 30;
const ICONS = {
	pass: "✅",
	fail: "❌",
	error: "⚠️",
	"not-gated": "⚪",
	skipped: "⏭️"
};
const textRows = ({ head, rows }) => [head, ...rows].map((row) => row.map((cell) => typeof cell === "string" ? cell : `${ICONS[cell[0]]} ${cell[1]}`));
function describeChange(change, bars) {
	if (!change || change.change === null) return "not comparable";
	const [low, high] = change.interval?.map((require_report ??= require("./chunk-report.js")).signed) ?? [];
	return `${(require_report ??= require("./chunk-report.js")).changeUnder(bars, change.change)}${low === high ? "" : ` (${low} to ${high})`}`;
}
function resultOf({ name, errored, passed, checks }, { broken_check, cases }) {
	if (errored.length > 0) return ["error", "error"];
	if (passed === null) return checks.length > 0 ? ["error", "not checked"] : "not gated";
	if (!passed) return ["fail", "fail"];
	const [gravest] = (broken_check?.status === "missed" ? broken_check.cases : []).flatMap((index) => cases?.[index] ?? []).filter(({ metric }) => metric === name).sort((require_gate ??= require("./chunk-gate.js")).gravestFirst);
	return gravest ? ["fail", `${gravest.status === "drift" ? "lost" : gravest.status} cases`] : ["pass", "pass"];
}
function metricTable({ run, verdict }) {
	const { comparison } = verdict;
	const rows = verdict.metrics.map((metric, at) => {
		const bars = run.metrics[at]?.bars ?? {};
		const listed = (require_model ??= require("./chunk-model.js")).listBars(bars).map(([rule, bar]) => `${rule === "threshold" ? "" : `${rule} `}${rule === "max_increase" ? (require_in_workers ??= require("./chunk-in-workers.js")).percent(bar) : (require_report ??= require("./chunk-report.js")).exactly(bar)}`);
		return [
			metric.name,
			(require_report ??= require("./chunk-report.js")).scoreUnder(bars, metric.mean_score),
			(require_report ??= require("./chunk-report.js")).score(metric.stdev_score),
			(require_report ??= require("./chunk-report.js")).against(metric.pass_rate, [bars.min_pass_rate, 1]),
			listed.join(", ") || "–",
			(require_report ??= require("./chunk-report.js")).range(metric.interval),
			...comparison ? [describeChange(comparison.metrics[at], bars)] : [],
			resultOf(metric, verdict)
		];
	});
	return {
		head: [
			...[
				"Metric",
				"Mean",
				"Stdev",
				"Pass rate",
				"Threshold",
				"95% interval"
			],
			...comparison ? ["Change"] : [],
			"Result"
		],
		rows
	};
}
function tagTable({ run, verdict: { tags = [], metrics } }) {
	if (tags.length === 0) return void 0;
	const misses = metrics.map(({ checks }) => checks.flatMap(({ tag, status }) => status !== "passed" && tag || []));
	const missing = new Set(misses.flat());
	const rows = tags.toSorted((a, b) => Number(missing.has(b.tag)) - Number(missing.has(a.tag))).slice(0, MOST_TAGS).map(({ tag, cases, means }) => [
		(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(tag, 100),
		String(cases),
		...metrics.map(({ name }, at) => {
			const text = (require_report ??= require("./chunk-report.js")).scoreUnder(run.metrics[at]?.bars, means[name]);
			return misses[at]?.includes(tag) ? ["fail", text] : text;
		})
	]);
	if (tags.length > MOST_TAGS) rows.push([
		`and ${tags.length - MOST_TAGS} more`,
		"",
		...metrics.map(() => "")
	]);
	return {
		head: [
			"Tag",
			"Cases",
			...metrics.map(({ name }) => name)
		],
		rows,
		hasMiss: missing.size > 0
	};
}
// src/report/view/trend.ts
function trendOf({ run, verdict }) {
	if (verdict.result === "error" || run.chosen_from || (require_gate ??= require("./chunk-gate.js")).uncheckedCases(verdict).length > 0) return void 0;
	const ofQuality = run.metrics.filter(({ is_measurement }) => !is_measurement);
	const counted = ofQuality.some((require_model ??= require("./chunk-model.js")).isGated) ? ofQuality.filter((require_model ??= require("./chunk-model.js")).isGated) : ofQuality;
	const changes = (verdict.comparison?.metrics ?? []).filter(({ name, change }) => change !== null && counted.some((metric) => metric.name === name));
	if (changes.length === 0) return void 0;
	const [isBetter, isWorse] = ["better", "worse"].map((way) => changes.some(({ trend }) => trend === way));
	if (isBetter && isWorse) return "better on some metrics and worse on others";
	return `${isWorse ? "worse" : isBetter ? "better" : "no clear change"} overall`;
}
// src/report/view/upgrade.ts
const UPGRADE_TITLE = "The model changed";
const UNKNOWN = "unknown";
const MOST_NAMES = 3;
const ONLY_SUSPECTS = "The base played only the cases that fail here, so its figures and the fixed cases are unknown. With max_drop on a metric, it plays them all.";
const price = (usd) => `$${usd.toFixed(usd > 0 ? Math.max(2, 1 - Math.floor(Math.log10(usd))) : 2)}`;
const duration = (ms) => ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1e3).toFixed(1)} s`;
const TOKENS = {
	label: "Tokens a case",
	metric: "total_tokens",
	figureOf: tokensIn,
	format: (tokens) => (require_report ??= require("./chunk-report.js")).count(Math.round(tokens))
};
const LATENCY = {
	label: "Latency",
	metric: "latency_ms",
	figureOf: ({ latencyMs }) => latencyMs,
	format: duration
};
const dollarsAt = ({ priceOf }) => ({
	label: "Dollars a case",
	metric: "cost_usd",
	figureOf: ({ usage, isPartial }) => usage && priceOf && !isPartial ? (require_services ??= require("./chunk-services.js")).wholePriceOf(usage, priceOf) : void 0,
	format: price
});
function describeRatio(before, now) {
	if (before === 0) return "";
	const percent = Math.round((now / before - 1) * 100);
	if (percent >= 100) return `${(now / before).toFixed(1)} times as much`;
	return percent === 0 ? "the same" : `${Math.min(Math.abs(percent), 99)}% ${percent > 0 ? "more" : "less"}`;
}
const comparisonOf = ({ verdict }, metric) => verdict.comparison?.metrics.find(({ name }) => name === metric) ?? {};
const effortsOf = ({ run }) => run.cases.flatMap(({ effort, quarantine }) => effort && !quarantine ? effort : []);
function expenseRow(evaluation, whole, { label, metric, figureOf, format }) {
	const { before, after } = comparisonOf(evaluation, metric);
	const isMeasured = whole.length > 0 && typeof before === "number" && typeof after === "number";
	const means = meansOf(whole, figureOf);
	const both = isMeasured ? {
		before,
		now: after
	} : means?.cases === whole.length && means;
	if (both) return [
		label,
		format(both.before),
		format(both.now),
		describeRatio(both.before, both.now)
	];
	const ofOneSide = (efforts) => {
		const figures = efforts.flatMap((effort) => figureOf(effort) ?? []);
		return figures.length > 0 && figures.length === efforts.length ? format((require_gate ??= require("./chunk-gate.js")).mean(figures)) : UNKNOWN;
	};
	return [
		label,
		ofOneSide(whole.map(([old]) => old)),
		ofOneSide(effortsOf(evaluation)),
		""
	];
}
function qualityRows({ run, verdict }, isWhole) {
	return run.metrics.flatMap(({ name, bars, is_measurement }, at) => {
		if (is_measurement) return [];
		const change = verdict.comparison?.metrics[at];
		if (!isWhole || typeof change?.before !== "number" || change.after === null) return [[
			name,
			UNKNOWN,
			(require_report ??= require("./chunk-report.js")).scoreUnder(bars, verdict.metrics[at]?.mean_score),
			""
		]];
		return [[
			name,
			...(require_report ??= require("./chunk-report.js")).beforeAndAfter(bars, change.before, change.after),
			describeChange(change, bars)
		]];
	});
}
function caseRows(cases, isWhole) {
	const row = (label, status, tone) => {
		const names = cases.filter(({ standing, state }) => (status === "fixed" ? state : standing?.status) === status).map(({ tally, label: numbered }) => (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(tally.id ?? numbered, 40));
		return [
			label,
			"",
			names.length > 0 ? [tone, (require_report ??= require("./chunk-report.js")).count(names.length)] : "0",
			(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, MOST_NAMES)
		];
	};
	if (!cases.some(({ standing }) => standing)) return [];
	return [isWhole ? row("Cases fixed", "fixed", "pass") : [
		"Cases fixed",
		"",
		UNKNOWN,
		""
	], row("Cases broken", "broken", "fail")];
}
function hasOtherModels({ some, whole }, now) {
	const [onBase, onSameCases] = [modelsIn(some.map(([old]) => old)), modelsIn(some.map(([, own]) => own))];
	if (areSwapped(onBase, now) && areSwapped(onBase, onSameCases)) return true;
	return whole.filter((pair) => {
		const [old, own] = pair.map((effort) => modelsIn([effort]).join());
		return old && own && old !== own;
	}).length * 2 > whole.length && onBase.join() !== onSameCases.join();
}
function whyNoPrice({ priceOf }, efforts) {
	const models = new Set(efforts.flatMap(({ usage }) => usage && priceOf ? (require_services ??= require("./chunk-services.js")).unpricedModels(usage, priceOf) : []));
	return models.size > 0 ? [`No price is known for ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).listSome([...models], MOST_NAMES), 200)}.`] : [];
}
function upgradeOf(evaluation, cases) {
	const sides = bothSidesOf(evaluation);
	const { some, whole } = sides;
	const [onBase, own] = [some.map(([old]) => old), effortsOf(evaluation)];
	if (!hasOtherModels(sides, modelsIn(own))) return void 0;
	const isWhole = whole.length > 0;
	const names = (efforts) => (require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).listSome(modelsIn(efforts), MOST_NAMES), 150);
	const unpriced = whyNoPrice(evaluation, [...onBase, ...own]);
	const expenses = [
		dollarsAt(evaluation),
		...unpriced.length > 0 ? [TOKENS] : [],
		LATENCY
	];
	return {
		table: {
			head: [
				"",
				"Base",
				"This change",
				"Difference"
			],
			rows: [
				[
					"Model",
					names(onBase),
					names(own),
					""
				],
				...qualityRows(evaluation, isWhole),
				...caseRows(cases, isWhole),
				...expenses.map((expense) => expenseRow(evaluation, whole, expense))
			]
		},
		notes: [...isWhole ? [] : [ONLY_SUSPECTS], ...unpriced]
	};
}
// src/report/view/view.ts
const HEADLINES = {
	pass: "PASS",
	fail: "FAIL",
	error: "ERROR: could not evaluate",
	"not-gated": "NOT GATED"
};
const NEEDS_A_BAR = "The step fails, because a required check must check something. Set a bar, or report-only.";
function build(evaluation) {
	const { result } = evaluation.verdict;
	const cases = classifyCases(evaluation);
	const problems = worstFirst(cases);
	const listed = [...problems, ...cases.filter(({ findings }) => findings.length === 0)];
	const casesIn = (wanted) => listed.filter(({ section }) => section === wanted);
	const own = [
		"broken",
		"error",
		"unchecked",
		"blocking"
	].flatMap(casesIn);
	const { reasons, unsaid } = reasonsOf(evaluation);
	const trend = trendOf(evaluation);
	return {
		headline: `${HEADLINES[result]}${trend ? `, ${trend}` : ""}`,
		trend,
		unchecked: explainUnchecked(evaluation),
		reasons,
		resultLine: `RESULT: ${result === "error" ? "FAIL" : HEADLINES[result]} (${reasons})`,
		upgrade: upgradeOf(evaluation, cases),
		metrics: metricTable(evaluation),
		tags: tagTable(evaluation),
		cases,
		problems,
		listed,
		casesIn,
		counts: countStates(cases),
		...differencesOf(evaluation, cases),
		baseline: describeBaseline(evaluation),
		caveats: [...caveatsOf(evaluation), ...unsaid],
		cost: describeCost(evaluation),
		rerun: rerunOf(evaluation, own.length > 0 ? own : problems.filter(({ blocks }) => blocks)),
		acceptance: acceptanceOf(evaluation),
		suggestion: suggestionOf(evaluation)
	};
}
const views = new WeakMap();
function viewOf(evaluation) {
	const view = views.get(evaluation) ?? build(evaluation);
	views.set(evaluation, view);
	return view;
}
Object.defineProperty(exports, "HEADLINES", {
	enumerable: true,
	get: function() {
		return HEADLINES;
	}
});
Object.defineProperty(exports, "ICONS", {
	enumerable: true,
	get: function() {
		return ICONS;
	}
});
Object.defineProperty(exports, "NEEDS_A_BAR", {
	enumerable: true,
	get: function() {
		return NEEDS_A_BAR;
	}
});
Object.defineProperty(exports, "TOUCHED_TITLE", {
	enumerable: true,
	get: function() {
		return TOUCHED_TITLE;
	}
});
Object.defineProperty(exports, "UPGRADE_TITLE", {
	enumerable: true,
	get: function() {
		return UPGRADE_TITLE;
	}
});
Object.defineProperty(exports, "caseLabel", {
	enumerable: true,
	get: function() {
		return caseLabel;
	}
});
Object.defineProperty(exports, "describeChange", {
	enumerable: true,
	get: function() {
		return describeChange;
	}
});
Object.defineProperty(exports, "describeEvidence", {
	enumerable: true,
	get: function() {
		return describeEvidence;
	}
});
Object.defineProperty(exports, "describeFinding", {
	enumerable: true,
	get: function() {
		return describeFinding;
	}
});
Object.defineProperty(exports, "describeJudge", {
	enumerable: true,
	get: function() {
		return describeJudge;
	}
});
Object.defineProperty(exports, "describeQuarantined", {
	enumerable: true,
	get: function() {
		return describeQuarantined;
	}
});
Object.defineProperty(exports, "describeStumbles", {
	enumerable: true,
	get: function() {
		return describeStumbles;
	}
});
Object.defineProperty(exports, "describeUncounted", {
	enumerable: true,
	get: function() {
		return describeUncounted;
	}
});
Object.defineProperty(exports, "distinct", {
	enumerable: true,
	get: function() {
		return distinct;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain$1;
	}
});
Object.defineProperty(exports, "findingLines", {
	enumerable: true,
	get: function() {
		return findingLines;
	}
});
Object.defineProperty(exports, "firstWithError", {
	enumerable: true,
	get: function() {
		return firstWithError;
	}
});
Object.defineProperty(exports, "listCases", {
	enumerable: true,
	get: function() {
		return listCases;
	}
});
Object.defineProperty(exports, "promptText", {
	enumerable: true,
	get: function() {
		return promptText;
	}
});
Object.defineProperty(exports, "readSides", {
	enumerable: true,
	get: function() {
		return readSides;
	}
});
Object.defineProperty(exports, "scoresBefore", {
	enumerable: true,
	get: function() {
		return scoresBefore;
	}
});
Object.defineProperty(exports, "textRows", {
	enumerable: true,
	get: function() {
		return textRows;
	}
});
Object.defineProperty(exports, "viewOf", {
	enumerable: true,
	get: function() {
		return viewOf;
	}
});
