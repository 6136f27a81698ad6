"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_model;
let require_stdlib;
// src/gate/history.ts
const LIKENESSES = [
	({ content, key, file }) => `${content} ${key} ${file}`,
	({ content, key }) => `${content} ${key}`,
	({ content }) => content,
	({ key, file }) => `${key} ${file}`,
	({ key }) => key,
	({ wording }) => wording
];
function pairCases(before, after) {
	const pairs = after.map(() => null);
	const unpaired = new Set([...before.keys()].reverse());
	for (const likenessOf of LIKENESSES) {
		const free = new Map();
		for (const index of unpaired) (require_model ??= require("./chunk-model.js")).appendTo(free, likenessOf(before[index]), index);
		for (const [index, tally] of after.entries()) {
			const partner = pairs[index] === null ? free.get(likenessOf(tally))?.pop() : void 0;
			if (partner === void 0) continue;
			pairs[index] = partner;
			unpaired.delete(partner);
		}
	}
	return pairs;
}
function whyNotComparable(past, now) {
	const before = past.metrics.find(({ name }) => name === now.name);
	if (!before) return "it is not in the baseline";
	if (before.judge_model !== now.judge_model) return `its judge model changed from ${before.judge_model ?? "another tool's"} to ${now.judge_model ?? "another tool's"}`;
	return before.definition && now.definition && before.definition !== now.definition ? "its definition changed" : void 0;
}
function pairedScores({ past, pairs }, metric, index) {
	const partner = past.cases[pairs[index] ?? -1];
	const at = past.metrics.findIndex(({ name }) => name === metric.name);
	const scores = partner && at >= 0 ? partner.history?.[at] ?? (require_model ??= require("./chunk-model.js")).scoresOf(partner, at) : void 0;
	return scores?.length ? scores : void 0;
}
function bestScores({ past, pairs }, metric, index) {
	const best = past.cases[pairs[index] ?? -1]?.best;
	const named = past.metrics.findIndex(({ name }) => name === metric.name);
	const own = metric.is_function || metric.judge_model ? metric.definition : void 0;
	const renamed = past.metrics.findIndex(({ definition }) => own && definition === own);
	return best?.[named < 0 ? renamed : named];
}
function isOfOneRun({ past, pairs }, metric, index) {
	const partner = past.cases[pairs[index] ?? -1];
	const scores = partner?.history?.[past.metrics.findIndex(({ name }) => name === metric.name)];
	return Boolean(partner && scores && scores.length <= partner.trials.length);
}
const isRewritten = ({ past, pairs }, { cases }, index) => pairs[index] !== null && past.cases[pairs[index] ?? -1]?.content !== cases[index]?.content;
function unmasked(past, change) {
	const written = new Map(change.cases.flatMap((one) => one.maskedContent ? [[one.maskedContent, one]] : []));
	if (written.size === 0) return past;
	const cases = past.cases.map((one) => {
		const { content, wording } = written.get(one.content) ?? one;
		return {
			...one,
			content,
			wording
		};
	});
	return {
		...past,
		cases
	};
}
function historyFor(stored, change, isStale = false) {
	const past = unmasked(stored, change);
	const paired = {
		past,
		pairs: pairCases(past.cases, change.cases)
	};
	const scores = change.metrics.map((metric) => {
		if (whyNotComparable(past, metric)) return [];
		return change.cases.map((_, index) => isRewritten(paired, change, index) ? void 0 : pairedScores(paired, metric, index));
	});
	return {
		...paired,
		scores,
		isStale
	};
}
function removedSince({ past, pairs }) {
	const paired = new Set(pairs);
	return [...past.cases.keys()].filter((index) => !paired.has(index));
}
// src/gate/weakening.ts
const MOST_LOOSENED = 10;
function howWeakened(rule, old, now) {
	if (old === void 0) return [];
	const shown = (bar) => rule === "max_increase" ? (require_in_workers ??= require("./chunk-in-workers.js")).percent(bar) : `${bar}`;
	if (now === void 0) return [`the ${rule} of ${shown(old)} was removed`];
	const isCeiling = rule.startsWith("max_");
	if (isCeiling ? now <= old : now >= old) return [];
	return [`the ${rule} was ${isCeiling ? "raised" : "lowered"} from ${shown(old)} to ${shown(now)}`];
}
function weakenedBars(name, before, after) {
	const now = new Map((require_model ??= require("./chunk-model.js")).barsByTag(after));
	return (require_model ??= require("./chunk-model.js")).barsByTag(before).flatMap(([tag, old]) => (require_model ??= require("./chunk-model.js")).RULES.flatMap((rule) => howWeakened(rule, old[rule], now.get(tag)?.[rule])).map((how) => `${name}${tag ? ` for the tag ${tag}` : ""}: ${how}`));
}
function excusedSince({ past, pairs }, change, played = []) {
	const excused = new Map();
	const gatedTags = change.metrics.flatMap(({ bars }) => Object.keys(bars.tags ?? {}));
	const places = change.metrics.map(({ name }) => past.metrics.findIndex((metric) => metric.name === name));
	for (const [index, now] of change.cases.entries()) {
		const before = past.cases[pairs[index] ?? -1];
		if (!before || before.quarantine) continue;
		const note = (how) => (require_model ??= require("./chunk-model.js")).appendTo(excused, how, now.id ?? `case ${index}`);
		if (now.quarantine) note("quarantined");
		for (const tag of new Set(gatedTags)) if (before.tags?.includes(tag) && !now.tags?.includes(tag)) note(`no longer tagged ${tag}`);
		for (const [at, { name }] of change.metrics.entries()) {
			const isNamedBy = ({ skips = [] }) => skips.some((skip) => (require_model ??= require("./chunk-model.js")).isNameOf(skip, name));
			const hadScores = (require_model ??= require("./chunk-model.js")).allScoresOf(before, places[at] ?? -1).length > 0 || played[index] && (require_model ??= require("./chunk-model.js")).allScoresOf(played[index], at).length > 0;
			if (isNamedBy(now) && !isNamedBy(before) && places[at] !== -1 || hadScores && (require_model ??= require("./chunk-model.js")).isSkippedOn(now, at)) note(`now skipped by ${name}`);
		}
	}
	return [...excused].map(([how, names]) => `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(names.length, "case")} ${how}: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, 10)}`);
}
const stubbedSince = (before = {}, after = {}) => Object.keys(after).filter((tool) => before[tool] !== after[tool]).map((tool) => Object.hasOwn(before, tool) ? `the stub of ${tool} was edited` : `${tool} is now stubbed`);
function hooksSince({ hooks: before }, { hooks: now }) {
	if (before === now) return [];
	return [`the hooks were ${before ? now ? "edited" : "removed" : "added"}`];
}
function loosenedSince(history, change) {
	const lines = change.cases.flatMap((now, index) => {
		const before = isRewritten(history, change, index) && history.past.cases[history.pairs[index] ?? -1]?.readCase?.();
		const after = before && now.readCase?.();
		if (!before || !after) return [];
		const name = now.id ? `case ${now.id}` : `case ${index}`;
		const isNewlyMapped = (kind) => newlyMapped(history.past, change).some(([own]) => (require_model ??= require("./chunk-model.js")).looseName(own.split(".")[0] ?? "") === (require_model ??= require("./chunk-model.js")).looseName(kind));
		const ofStubs = stubbedSince((require_in_workers ??= require("./chunk-in-workers.js")).stubHashes(before.stubs), (require_in_workers ??= require("./chunk-in-workers.js")).stubHashes(after.stubs)).map((how) => `${name}: ${how}`);
		const ofChecks = (require_model ??= require("./chunk-model.js")).lostExpectations(before, after).filter(([{ kind }]) => (require_model ??= require("./chunk-model.js")).CASE_FIELDS.has(kind) || !isNewlyMapped(kind)).map(([{ kind, value }, instead]) => instead ? `${name}: its ${kind} was edited from ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(value, 80)} to ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(instead.value, 80)}` : `${name}: its ${kind}${value === "\"\"" ? "" : ` ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(value, 80)}`} was removed`);
		return [...ofStubs, ...ofChecks];
	});
	const more = lines.length - MOST_LOOSENED;
	return more > 0 ? [...lines.slice(0, MOST_LOOSENED), `${(require_in_workers ??= require("./chunk-in-workers.js")).plural(more, "more check")} removed or edited`] : lines;
}
const newlyMapped = (before, { fields = {} }) => Object.entries(fields).filter(([name, target]) => before.fields?.[name] !== target);
function ignoredSince(before, after) {
	const names = newlyMapped(before, after).flatMap(([name, target]) => target === "ignore" ? name : []);
	return names.length > 0 ? [`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(names.length, "field")} now ignored: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, 10)}`] : [];
}
function weakenedSince(before, after) {
	const recordsBars = (metric) => metric.definition !== void 0;
	const ofMetrics = before.metrics.flatMap(({ name, bars, definition, forgives_slips }) => {
		const now = after.metrics.find((metric) => metric.name === name);
		if (!now) return `${name}: the metric was dropped`;
		if (!recordsBars(now)) return [];
		const isEdited = definition && definition !== now.definition && !now.judge_model && name !== "assertions";
		return [
			...weakenedBars(name, bars, now.bars),
			...forgives_slips === false && bars.min_case && now.forgives_slips ? [`${name}: one slip no longer fails a case`] : [],
			...isEdited ? [`${name}: its parameters or code were edited`] : []
		];
	});
	const ofBroken = after.metrics.some(recordsBars) ? howWeakened("max_broken", before.max_broken, after.max_broken) : [];
	const ofCrashes = after.max_error_rate === void 0 ? [] : howWeakened("max_error_rate", before.max_error_rate, after.max_error_rate);
	const ofTrust = after.trust_base && !before.trust_base ? ["the base is now taken on trust"] : [];
	return [
		...ofMetrics,
		...ofBroken,
		...ofCrashes,
		...ofTrust
	];
}
function acceptedLosses({ accepted = [] }) {
	return accepted.filter(({ is_new }) => is_new).map(({ case: name, metric, drop, reason }) => `${name === void 0 ? `${metric}: a drop of ${drop}` : `the loss of ${name}`} is accepted: ${reason}`);
}
function weakenedIn({ change, history, baseSuite, base }) {
	if (change.shard) return [];
	if (change.weakened) return [...change.weakened, ...acceptedLosses(change)];
	const before = baseSuite ? historyFor(baseSuite, change) : history;
	if (!before) return acceptedLosses(change);
	const deleted = (change.chosen_from ? [] : removedSince(before)).map((index) => before.past.cases[index]?.id ?? `case ${index}`);
	return [
		...weakenedSince(before.past, change),
		...deleted.length > 0 ? [`${(require_in_workers ??= require("./chunk-in-workers.js")).plural(deleted.length, "case")} deleted: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(deleted, 10)}`] : [],
		...loosenedSince(before, change),
		...ignoredSince(before.past, change),
		...stubbedSince(before.past.stubs, change.stubs),
		...hooksSince(before.past, change),
		...excusedSince(before, change, base?.cases),
		...acceptedLosses(change)
	];
}
// src/gate/statistics.ts
let import_lib;
const sum = (values) => values.reduce((total, value) => total + value, 0);
function mean(values) {
	const rough = sum(values.map((value) => value / values.length));
	return rough + sum(values.map((value) => value - rough)) / values.length;
}
function squaredDeviations(values) {
	const centre = mean(values);
	return sum(values.map((value) => (value - centre) ** 2));
}
const variance = (values) => squaredDeviations(values) / (values.length - 1);
function binomialTail(hits, tries, chance) {
	let logOfTerm = tries * Math.log1p(-chance);
	let fewer = 0;
	for (let count = 0; count < hits; count++) {
		fewer += Math.exp(logOfTerm);
		logOfTerm += Math.log((tries - count) / (count + 1) * (chance / (1 - chance)));
	}
	return Math.max(0, 1 - fewer);
}
const atLeast = (a, b) => a >= b - 1e-12 * Math.max(Math.abs(a), Math.abs(b));
function noiseBetween(values) {
	if (values.length < 2) return void 0;
	return {
		standardError: Math.sqrt(variance(values) / values.length),
		degreesOfFreedom: values.length - 1
	};
}
function noiseOfMean(cases) {
	if (cases.some((trials) => trials.length < 2)) return noiseBetween(cases.map(mean));
	return {
		standardError: Math.sqrt(sum(cases.map((trials) => variance(trials) / trials.length))) / cases.length,
		degreesOfFreedom: sum(cases.map((trials) => trials.length - 1))
	};
}
function noiseWithHistory(cases, pasts) {
	const betweenCases = variance(cases.map(mean));
	let degreesOfFreedom = 0;
	const shares = cases.map((trials, index) => {
		const past = pasts[index] ?? [];
		const freedom = trials.length - 1 + Math.max(0, past.length - 1);
		degreesOfFreedom += freedom;
		if (trials.length === 1 && past.length < 2) return betweenCases;
		const [only = 0] = trials;
		if (trials.length === 1 && (only < Math.min(...past) || only > Math.max(...past))) return (only - mean(past)) ** 2;
		const ownVariance = trials.length > 1 ? variance(trials) : 0;
		return Math.max(ownVariance, past.length > 1 ? variance(past) : 0) / trials.length;
	});
	return {
		standardError: Math.sqrt(sum(shares)) / cases.length,
		degreesOfFreedom: Math.max(1, degreesOfFreedom)
	};
}
function noiseOfChange(pairs) {
	if (pairs.some(([before, after]) => before.length + after.length < 4)) return noiseBetween(pairs.map(([before, after]) => mean(after) - mean(before)));
	const shares = pairs.flatMap(([before, after]) => {
		const known = [before, after].filter((trials) => trials.length > 1);
		const borrowed = known.length === 1 ? 1 : 0;
		return known.map((trials) => ({
			share: variance(trials) * (1 / trials.length + borrowed),
			freedom: trials.length - 1
		}));
	});
	const total = sum(shares.map(({ share }) => share));
	const degreesOfFreedom = total ** 2 / sum(shares.map(({ share, freedom }) => share ** 2 / freedom));
	return {
		standardError: Math.sqrt(total) / pairs.length,
		degreesOfFreedom
	};
}
const margin = (noise, level) => noise.standardError === 0 ? 0 : (0, (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_stdlib ??= require("./chunk-stdlib.js")).require_lib(), 1)).default)(level, noise.degreesOfFreedom) * noise.standardError;
function interval(centre, noise) {
	return noise ? [centre - margin(noise, .975), centre + margin(noise, .975)] : null;
}
function intervalOfMean(cases, noise, scale) {
	const centre = mean(cases.map(mean));
	if (noise && noise.standardError > 0) return within(interval(centre, noise), scale);
	const scores = cases.flat();
	const seen = [scores.reduce((a, b) => Math.min(a, b)), scores.reduce((a, b) => Math.max(a, b))];
	const [low, high] = scale?.every(Number.isFinite) ? scale : seen;
	const unseenShare = 1 - .025 ** (1 / scores.length);
	return low === high ? null : [centre - unseenShare * (centre - low), centre + unseenShare * (high - centre)];
}
function within(range, [low, high] = [-1e400, 1e400]) {
	return range && [Math.max(low, range[0]), Math.min(high, range[1])];
}
function isClearOf(bar, value, noise, level = .95) {
	return noise !== void 0 && Math.abs(value - bar) >= margin(noise, level);
}
const meets = (value, { bar, isCeiling }) => isCeiling ? atLeast(bar, value) : atLeast(value, bar);
const straddles = (bar, values) => values.some((value) => !atLeast(value, bar)) && values.some((value) => !atLeast(bar, value));
// src/gate/scores.ts
const scoredCase = (index, scores) => ({
	case: index,
	scores,
	mean: mean(scores)
});
function scoredCases({ cases }, metric) {
	return cases.flatMap((tally, index) => {
		const scores = tally.quarantine ? void 0 : (require_model ??= require("./chunk-model.js")).scoresOf(tally, metric);
		return scores ? scoredCase(index, scores) : [];
	});
}
const hasError = ({ cases }) => cases.some(({ trials, quarantine }) => !quarantine && trials.some((values) => values?.some(Number.isNaN)));
function openTrial({ trials }) {
	const gap = trials.findIndex((values) => !values);
	return gap < 0 ? trials.length : gap;
}
function watchedMetrics({ metrics }) {
	return metrics.flatMap(({ name, bars, is_measurement }, at) => {
		return (require_model ??= require("./chunk-model.js")).barsByTag(bars).some(([, some]) => (require_model ??= require("./chunk-model.js")).caseLimit(some)) && !is_measurement ? {
			at,
			name,
			limitOf: ({ tags }) => (require_model ??= require("./chunk-model.js")).limitWithTags(bars, tags)
		} : [];
	});
}
function misses({ limitOf }, tally, score) {
	const limit = limitOf(tally);
	return limit !== void 0 && score !== (require_model ??= require("./chunk-model.js")).SKIPPED && !meets(score ?? NaN, limit);
}
const withTag = ({ cases }, scored, tag) => tag === void 0 ? scored : scored.filter((item) => cases[item.case]?.tags?.includes(tag));
// src/gate/base.ts
const BASE_FAILURES = 2;
const CONTROLS = 3;
const NOT_WORKING = "the base passes no case, not even those that this change passes, so it may lack something that it needs. Prepare it with gate.base_setup";
function baseHasRoom({ base }, index, most) {
	const tally = base?.cases[index];
	if (!tally || base.state !== "ready" && base.state !== "replay") return false;
	return tally.trials.filter((values) => values?.some(Number.isNaN)).length < BASE_FAILURES && openTrial(tally) < Math.min(most, base.stored?.[index] ?? most);
}
function liveScores({ base, history }, metric, index) {
	const tally = base?.cases[index];
	const isRepetition = base?.state === "replay" && history?.scores[metric]?.[index] !== void 0;
	return tally && !isRepetition ? (require_model ??= require("./chunk-model.js")).allScoresOf(tally, metric) : [];
}
function withBaseChecked(tally) {
	const { change, base, history } = tally;
	const believed = {
		tally,
		controls: []
	};
	const metrics = watchedMetrics(change);
	if (base?.state !== "ready" || metrics.length === 0) return believed;
	const hasScore = (own) => metrics.some(({ at }) => (require_model ??= require("./chunk-model.js")).allScoresOf(own, at).length > 0);
	const passesOn = (metric, own) => (require_model ??= require("./chunk-model.js")).isSkippedOn(own, metric.at) || (require_model ??= require("./chunk-model.js")).allScoresOf(own, metric.at).some((score) => !misses(metric, own, score));
	const passes = (own) => hasScore(own) && metrics.every((metric) => passesOn(metric, own));
	if (!base.cases.some(hasScore) || base.cases.some(passes)) return believed;
	const onlyPassedBefore = (own, index) => metrics.every((metric) => !history?.scores[metric.at]?.[index]?.some((score) => misses(metric, own, score)));
	const chosen = [...change.cases.entries()].filter(([index, own]) => !own.quarantine && passes(own) && history?.pairs[index] !== null && onlyPassedBefore(own, index)).slice(0, CONTROLS).map(([index]) => index);
	const open = chosen.find((index) => !base.cases[index]?.trials[0]);
	if (open !== void 0) return {
		tally,
		controls: [{
			side: "base",
			case: open,
			trial: 0
		}]
	};
	if (chosen.length === 0) return believed;
	return {
		tally: {
			...tally,
			base: {
				...base,
				state: "unavailable",
				why: NOT_WORKING,
				cases: []
			}
		},
		controls: []
	};
}
const CASES_TO_TRUST_TWO_TRIALS = 20;
const notChecked = (rule, bar, reason) => ({
	rule,
	bar,
	value: null,
	status: "not-checked",
	close: false,
	cases: [],
	reason
});
const statusOf = (passed) => passed ? "passed" : "missed";
const casesMissing = (cases, limit) => cases.filter((scored) => !meets(scored.mean, limit)).map((scored) => scored.case);
function checkMean(rule, bar, cases, noise) {
	const limit = {
		bar,
		isCeiling: rule === "max_mean"
	};
	const value = mean(cases.map((scored) => scored.mean));
	const trials = cases.map((scored) => scored.scores);
	const scores = trials.flat();
	const isMixed = straddles(bar, scores) || !meets(value, limit) && scores.some((score) => meets(score, limit));
	const agreesTooSoon = noise?.standardError === 0 && trials.some((scores) => scores.length === 2) && cases.length < CASES_TO_TRUST_TWO_TRIALS;
	const close = isMixed && (agreesTooSoon || !isClearOf(bar, value, noise));
	return {
		rule,
		bar,
		value,
		status: statusOf(meets(value, limit)),
		close,
		cases: casesMissing(cases, limit)
	};
}
function isSettled({ scores, mean: value }, limit) {
	const met = scores.filter((score) => meets(score, limit)).length;
	if (met === scores.length) return true;
	return met === 0 ? scores.length >= 3 : isClearOf(limit.bar, value, noiseBetween(scores));
}
function countMisses(cases, limit) {
	const open = cases.filter((scored) => !isSettled(scored, limit)).length;
	const sure = cases.filter((scored) => !meets(scored.mean, limit) && isSettled(scored, limit)).length;
	return {
		sure,
		possible: sure + open
	};
}
function checkPassRate(bar, limit, cases) {
	const rateWith = (misses) => (cases.length - misses) / cases.length;
	const missing = casesMissing(cases, limit);
	const { sure, possible } = countMisses(cases, limit);
	const value = rateWith(missing.length);
	const close = atLeast(rateWith(sure), bar) !== atLeast(rateWith(possible), bar);
	return {
		rule: "min_pass_rate",
		bar,
		value,
		status: statusOf(atLeast(value, bar)),
		close,
		cases: missing
	};
}
const exceeds = (drop, bar) => drop > bar + 1e-9;
// src/gate/evidence.ts
const TILT_OF_A_BREAK = 5.4;
const FALLS_OF_A_SUITE = [{
	tilt: .7,
	share: .85
}, {
	tilt: 4,
	share: .15
}];
const LARGEST_POWER = 15;
function logOddsOfFall({ before, after }, tilt) {
	const centre = mean(after);
	const powerOf = (score) => Math.max(-15, Math.min(LARGEST_POWER, tilt * (centre - score)));
	const hands = [1, ...after.map(() => 0)];
	for (const [earlier, score] of [...before, ...after].entries()) {
		const weight = Math.exp(powerOf(score));
		for (let size = Math.min(earlier + 1, after.length); size > 0; size--) {
			const chanceInHand = size / (earlier + 1);
			hands[size] = (1 - chanceInHand) * hands[size] + chanceInHand * weight * hands[size - 1];
		}
	}
	return sum(after.map(powerOf)) - Math.log(hands[after.length]);
}
function oddsOfFall(pairs) {
	const rangeOf = ({ before, after }) => Math.max(...before, ...after) - Math.min(...before, ...after);
	const varied = pairs.filter((pair) => pair.before.length > 0 && pair.after.length > 0 && rangeOf(pair) > 0);
	const ranges = varied.map(rangeOf);
	const step = sum(ranges.map((range) => range ** 2)) / sum(ranges);
	const oddsAt = (tilt) => Math.exp(sum(varied.map((pair) => logOddsOfFall(pair, tilt / step))));
	return sum(FALLS_OF_A_SUITE.map(({ tilt, share }) => share * oddsAt(tilt)));
}
const passesOf = (scores, limit) => ({
	passed: scores.filter((score) => meets(score, limit)).length,
	of: scores.length
});
const together = (...parts) => ({
	passed: sum(parts.map(({ passed }) => passed)),
	of: sum(parts.map(({ of }) => of))
});
function oddsOfBreak(before, after) {
	const asScores = ({ passed, of }) => Array.from({ length: of }, (_, at) => Number(at < passed));
	return Math.exp(logOddsOfFall({
		before: asScores(before),
		after: asScores(after)
	}, TILT_OF_A_BREAK));
}
const WORTH_A_ROUND = .79;
const upright = (pairs, lowerIsBetter) => lowerIsBetter ? pairs.map((pair) => ({
	...pair,
	before: pair.before.map((score) => -score),
	after: pair.after.map((score) => -score)
})) : pairs;
const evidenceIn = (pairs) => pairs.map(({ before, after, withRepeats = after }) => ({
	before,
	after: withRepeats
}));
const oddsOfGain = (pairs, lowerIsBetter) => oddsOfFall(upright(pairs, !lowerIsBetter));
const noiseOfPairs = (pairs) => noiseOfChange(pairs.map(({ before, after, isUntouched }) => isUntouched ? [[0, 0], [0, 0]] : [before, after]));
const isSteady = (pairs) => pairs.every(({ before, after, isUntouched }) => isUntouched || after.length >= 3 && new Set(before).size + new Set(after).size === 2);
function checkFall({ rule, bar: given, accepted, acceptedEarlier = 0, lowerIsBetter }, raw, realAt = 12) {
	const pairs = upright(raw, lowerIsBetter);
	const unit = rule === "max_increase" ? Math.abs(mean(pairs.map(({ before }) => mean(before)))) : 1;
	const allowed = Math.max(given * unit, accepted) + acceptedEarlier;
	const bar = unit === 0 ? given : allowed / unit;
	const falls = pairs.map(({ before, after }) => mean(before) - mean(after));
	const fall = mean(falls);
	const noise = noiseOfPairs(pairs);
	const cases = pairs.filter((_, at) => exceeds(falls[at] ?? 0, allowed)).map((pair) => pair.case);
	const isTooLarge = exceeds(fall, allowed);
	if (isTooLarge && !noise) return {
		...notChecked(rule, bar, "one case with so few trials shows no noise to measure its drop against. Allow more trials"),
		close: true,
		cases
	};
	const odds = oddsOfFall(upright(evidenceIn(raw), lowerIsBetter));
	const isReal = odds >= realAt;
	const rounds = pairs.reduce((most, { after }) => Math.max(most, after.length), 0);
	const isNearBar = allowed > 0 && !isClearOf(allowed, fall, noise);
	return {
		rule,
		bar,
		value: unit === 0 ? Math.sign(fall) : fall / unit,
		status: isTooLarge && (isReal || isSteady(pairs)) ? "missed" : "passed",
		close: cases.length > 0 && (isReal || odds > WORTH_A_ROUND * rounds) && (isNearBar || isTooLarge && !isReal),
		cases
	};
}
// src/gate/reliability.ts
const NEARLY_ALL = .9;
const PASSES_TO_CLEAR = 3;
const leadOfFailures = ({ passed, of }) => of - 2 * passed;
const isGood = ({ passed, of }) => of > 0 && passed >= of * NEARLY_ALL;
const isBad = ({ passed, of }) => of > 0 && of - passed >= of * NEARLY_ALL;
const isFailing = ({ passed, of }) => of > 3 * passed;
const isCleared = (passes) => leadOfFailures(passes) < 0 || passes.passed >= PASSES_TO_CLEAR && !isBad(passes);
const hasSlippedTooOften = ({ passed, of }) => of - passed >= 2 && passed < of * .75;
// src/gate/case-scores.ts
const hasSkip = (own, at) => own?.trials.some((values) => values?.[at] === (require_model ??= require("./chunk-model.js")).SKIPPED) ?? false;
function withSkipsFailing(scores, tally, at, index, canAskBase) {
	const { change, history, base } = tally;
	const [own, onBase] = [change.cases[index], base?.cases[index]];
	const metric = change.metrics[at];
	if (!metric.is_function || own.skips?.some((name) => (require_model ??= require("./chunk-model.js")).isNameOf(name, metric.name)) || hasSkip(onBase, at)) return scores;
	if (scores.past.length + scores.base.length === 0) {
		const wasAlwaysSkipped = history && !history.isStale && history.pairs[index] !== null && history.scores[at]?.length;
		return canAskBase && !wasAlwaysSkipped && !onBase?.trials[0] ? "ask the base" : scores;
	}
	const now = own.trials.flatMap((values) => values?.[at] ?? []).map((value) => value === (require_model ??= require("./chunk-model.js")).SKIPPED ? NaN : value);
	return {
		...scores,
		now,
		past: canAskBase || scores.base.length > 0 ? [] : scores.past
	};
}
function scoresAbout(tally, watched, index, canAskBase) {
	const { change, history } = tally;
	const { at } = watched;
	const [own, metric] = [change.cases[index], change.metrics[at]];
	const now = (require_model ??= require("./chunk-model.js")).allScoresOf(own, at);
	const known = history?.scores[at]?.[index];
	const best = history && bestScores(history, metric, index);
	const scores = {
		now,
		base: liveScores(tally, at, index),
		past: known ?? [],
		best: best?.length || known || !history ? best ?? [] : pairedScores(history, metric, index) ?? [],
		doubts: history?.isStale ? ["stale"] : history && isOfOneRun(history, metric, index) ? ["one run"] : []
	};
	if (hasSkip(own, at)) return withSkipsFailing(scores, tally, at, index, canAskBase);
	if (known || !history || whyNotComparable(history.past, metric) || !isRewritten(history, change, index)) return scores;
	return now.some((score) => misses(watched, own, score)) ? {
		...scores,
		past: pairedScores(history, metric, index) ?? [],
		doubts: [...scores.doubts, "rewritten"]
	} : scores;
}
// src/gate/case-verdict.ts
const LEAD_OF_THE_BASE = 2;
const LEAST_FALL = .1;
const FURTHER_FALL = .25;
const PASSES_TO_CALL_FIXED = 3;
const STATUSES = [
	"broken",
	"unchecked",
	"suspect",
	"drift",
	"lost",
	"failing",
	"unsteady",
	"fixed",
	"new",
	"unchanged",
	"passing",
	"quarantined"
];
const gravestFirst = (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
const settled = (status) => ({
	status,
	wants: []
});
function asking(status, { canAsk }, preferred) {
	return {
		status,
		wants: [preferred, preferred === "base" ? "change" : "base"].filter((side) => canAsk[side]).slice(0, 1)
	};
}
function ofPassing({ now, past, base, best, canAsk }) {
	const wasLost = isBad(past) && isGood(best);
	const before = wasLost ? past : together(past, base);
	if (before.of === 0) return settled("passing");
	if (!isBad(before)) return settled(isGood(before) ? "unchanged" : "unsteady");
	const isWorthAsking = {
		change: before.of >= PASSES_TO_CALL_FIXED && now.of < PASSES_TO_CALL_FIXED,
		base: wasLost && base.of < LEAD_OF_THE_BASE
	};
	return {
		status: "fixed",
		wants: ["change", "base"].filter((side) => isWorthAsking[side] && canAsk[side])
	};
}
function asBefore({ now, base, past, best, convictAt }) {
	const lately = together(past, base, now);
	if (isGood(best) && (isBad(lately) || oddsOfBreak(best, lately) >= convictAt)) return "lost";
	return now.passed === 0 && isBad(lately) ? "failing" : "unsteady";
}
const isLetGo = (passes, { wasNeverGood }) => isCleared(passes) || wasNeverGood && passes.passed > 0;
function whereBasePasses(counted) {
	const { now, base, past, wasNeverGood, convictAt, canAsk } = counted;
	const before = isGood(past) ? together(past, base) : base;
	if (oddsOfBreak(before, now) >= convictAt) return {
		status: "broken",
		wants: -leadOfFailures(base) < LEAD_OF_THE_BASE && canAsk.base ? ["base"] : []
	};
	return asking(isBad(now) && isGood(base) && !wasNeverGood ? "broken" : "unsteady", counted, before.of < now.of ? "base" : "change");
}
function whereBaseDoesNotPass(counted) {
	const { now, base, past, witness, doubts, convictAt, canAsk } = counted;
	const both = together(now, base);
	if (isLetGo(both, counted)) return settled(asBefore(counted));
	const isConvicted = past.of > 0 ? oddsOfBreak(past, both) >= convictAt : leadOfFailures(both) >= 8;
	const hasFallen = isConvicted || isBad(both) && (past.of === 0 || isGood(past));
	const isExcused = past.of === 0 ? witness !== void 0 : isFailing(past) && !hasFallen;
	const status = hasFallen && !isExcused ? blameFor(counted) : asBefore(counted);
	const leadWanted = isExcused || doubts.includes("rewritten") ? 1 : 4;
	if (canAsk.change && leadOfFailures(now) < (past.of > 0 ? leadWanted : LEAD_OF_THE_BASE)) return {
		status,
		wants: ["change"]
	};
	if (canAsk.base && leadOfFailures(base) < LEAD_OF_THE_BASE) return {
		status,
		wants: ["base"]
	};
	return isConvicted || isExcused ? settled(status) : asking(status, counted, base.of < now.of ? "base" : "change");
}
function blameFor({ base, past, witness, doubts }) {
	const onHistory = doubts.includes("stale") ? "unchecked" : "broken";
	if (doubts.includes("rewritten")) return witness === "same" || witness === "accepted" ? "failing" : onHistory;
	if (witness && (past.of === 0 || witness !== "rescored")) return "drift";
	return base.of === 0 && past.of > 0 ? onHistory : "unchecked";
}
const fallOf = (before, { now, limit }) => (mean(before) - mean(now)) * (limit.isCeiling ? -1 : 1);
function standingAtLimit(evidence) {
	const { limit, doubts, canAsk } = evidence;
	const [now, base, past, best] = [
		evidence.now,
		evidence.base,
		evidence.past,
		evidence.best
	].map((scores) => passesOf(scores, limit));
	const wasNeverGood = past.of > 0 && !isGood(best) && (isFailing(past) || hasSlippedTooOften(past));
	const counted = {
		...evidence,
		now,
		base,
		past,
		best,
		wasNeverGood
	};
	const endsInFailure = (scores) => !meets(scores.at(-1), limit);
	if (now.passed === now.of) return ofPassing(counted);
	if (isLetGo(now, counted)) return settled(asBefore(counted));
	const usual = isGood(past) || base.of === 0 ? evidence.past : evidence.base;
	if (isGood(passesOf(usual, limit)) && fallOf(usual, evidence) < Math.abs(limit.bar) * LEAST_FALL - 1e-9) return settled(now.passed === 0 ? "unchanged" : "unsteady");
	const isInDoubt = doubts.length > 0 && (canAsk.base || base.of > 0);
	if (wasNeverGood && endsInFailure(evidence.past) && !isInDoubt) return settled(asBefore(counted));
	if (!isFailing(now) || !endsInFailure(evidence.now)) return {
		status: asBefore(counted),
		wants: canAsk.change ? ["change"] : []
	};
	return leadOfFailures(base) < 0 && !hasSlippedTooOften(base) ? whereBasePasses(counted) : whereBaseDoesNotPass(counted);
}
function limitBelow({ limit, past, base }) {
	const usual = [past, base].filter((scores) => scores.length > 0 && !meets(mean(scores), limit)).map(mean);
	if (usual.length === 0) return void 0;
	const room = Math.abs(limit.bar) * FURTHER_FALL;
	return {
		...limit,
		bar: limit.isCeiling ? Math.min(...usual) + room : Math.max(...usual) - room
	};
}
function isAsBad(before, now, limit) {
	if (!limit || !isFailing(passesOf(before, limit))) return false;
	return fallOf(before, {
		now,
		limit
	}) <= Math.abs(limit.bar) * FURTHER_FALL;
}
function standingOf(evidence) {
	const atTheBar = {
		...standingAtLimit(evidence),
		limit: evidence.limit
	};
	const limit = atTheBar.status === "broken" ? void 0 : limitBelow(evidence);
	const isBetween = (score) => limit !== void 0 && meets(score, limit) && !meets(score, evidence.limit);
	if (!limit || ![...evidence.past, ...evidence.base].some(isBetween)) return atTheBar;
	if (evidence.now.every((score) => meets(score, limit))) return atTheBar;
	const below = {
		...standingAtLimit({
			...evidence,
			limit,
			best: []
		}),
		limit
	};
	return {
		...[
			"broken",
			"unchecked",
			"drift"
		].includes(below.status) && gravestFirst(below, atTheBar) < 0 ? below : atTheBar,
		wants: [...new Set([...atTheBar.wants, ...below.wants])]
	};
}
// src/gate/replays.ts
function mayPassOnTheBase({ change, history }, index) {
	return watchedMetrics(change).some(({ at, limitOf }) => {
		const limit = limitOf(change.cases[index]);
		if (!history || !limit || !isFailing(passesOf(history.scores[at]?.[index] ?? [], limit))) return false;
		const best = bestScores(history, change.metrics[at], index) ?? [];
		return history.isStale || isGood(passesOf(best, limit));
	});
}
function needsNoRepeat({ areReplaysFinal }, { replay }) {
	const state = replay?.state;
	return state === "awaited" || state === "untouched" || state === "passed" || state === "failed" && !!areReplaysFinal;
}
function casesToRecall({ cases, areReplaysFinal }, checks) {
	const open = areReplaysFinal ? [] : checks.filter(({ status, close }) => status === "missed" || close);
	const decides = ({ rule, tag, cases: named }, own, index) => {
		if ((require_model ??= require("./chunk-model.js")).isBaseRule(rule)) return own.replay?.state !== "untouched";
		if (rule === "min_case" || rule === "max_broken") return named.includes(index);
		return tag === void 0 || (own.tags?.includes(tag) ?? false);
	};
	return cases.flatMap((own, index) => (require_model ??= require("./chunk-model.js")).hasOnlyAReplay(own) && !own.quarantine && open.some((check) => decides(check, own, index)) ? index : []);
}
// src/gate/witness.ts
const acceptedCases = ({ change: { accepted = [] } }) => new Set(accepted.flatMap(({ is_new, cases = [] }) => is_new ? cases : []));
function entriesSinceHistory({ change: { accepted = [] }, history }) {
	const nameOf = (entry) => `${entry.case}\0${entry.metric}\0${entry.reason}`;
	const onRecord = new Set(history?.past.accepted?.map(nameOf));
	return accepted.filter((entry) => !onRecord.has(nameOf(entry)));
}
const acceptedSinceHistory = (tally) => new Set(entriesSinceHistory(tally).flatMap(({ cases = [] }) => cases));
function dropAcceptedEarlier(tally, name) {
	const entries = tally.history?.isStale ? entriesSinceHistory(tally) : [];
	return sum(entries.map(({ is_new, metric, drop = 0 }) => metric === name && !is_new ? drop : 0));
}
function witnessesIn(tally) {
	const { change, history, base } = tally;
	const accepted = acceptedSinceHistory(tally);
	const acceptedNow = acceptedCases(tally);
	return (index) => {
		if (base?.state === "same") return "same";
		if (base?.state === "absent" || history?.pairs[index] === null && !history.isStale) return "new";
		const found = change.cases[index]?.witness;
		if (found) return found;
		if (accepted.has(index) && !acceptedNow.has(index)) return "accepted";
		if (!base?.cases[index]?.trials.some((values) => values?.some(Number.isFinite))) return void 0;
		return base?.state === "replay" ? "rescored" : base?.trust ? "trust" : void 0;
	};
}
// src/gate/suspects.ts
const CONVICT_AT_EACH = 20;
const ENOUGH_BROKEN = 64;
const isBlamed = ({ status, accepted }) => (status === "broken" || status === "unchecked") && !accepted;
const isLoss = ({ status, witness, accepted }) => (status === "drift" || status === "lost") && !accepted && witness !== "accepted";
const hasRecovered = ({ history, base }) => history !== void 0 && base !== void 0 && isFailing(history) && base.of > 1 && isGood(base);
function openTrials(own, count, most) {
	return Array.from({ length: count }, (_, more) => openTrial(own) + more).filter((trial) => trial < most && !own.trials[trial]);
}
function asOnMain(metric, history, best) {
	const isLost = isFailing(history) && isGood(best);
	const status = history.passed === history.of ? "unchanged" : history.passed > 0 ? "unsteady" : "failing";
	return {
		standing: {
			metric,
			history,
			...isLost ? {
				status: "lost",
				best
			} : { status }
		},
		wants: []
	};
}
function standingOn(metric, index, sorting) {
	const { tally, most, convictAt, needsBase, witnessOf } = sorting;
	const { change, history } = tally;
	const own = change.cases[index];
	const bar = metric.limitOf(own);
	if (!bar) return [];
	const isKnown = history?.scores[metric.at]?.[index] !== void 0;
	const canAskBase = baseHasRoom(tally, index, most) && (tally.base?.state === "replay" ? !isKnown : needsBase);
	const scores = scoresAbout(tally, metric, index, canAskBase);
	if (scores === "ask the base") return {
		standing: { status: "passing" },
		wants: ["base"]
	};
	if (scores.now.length === 0) return [];
	if (isKnown && (require_model ??= require("./chunk-model.js")).isUntouched(own)) return asOnMain(metric.name, passesOf(scores.past, bar), passesOf(scores.best, bar));
	const witness = witnessOf(index);
	const canAsk = {
		change: (scores.past.length + scores.base.length > 0 || canAskBase || needsBase && !witness) && openTrial(own) < most && !needsNoRepeat(change, own),
		base: canAskBase
	};
	const { status, wants, limit } = standingOf({
		...scores,
		limit: bar,
		witness,
		canAsk,
		convictAt
	});
	return {
		standing: {
			status: status === "unchecked" && !needsBase && scores.past.length === 0 ? "failing" : status,
			metric: metric.name,
			lower_bar: limit === bar ? void 0 : limit.bar,
			history: passesOf(scores.past, limit),
			base: passesOf(scores.base, limit),
			change: passesOf(scores.now, limit),
			best: status === "lost" ? passesOf(scores.best, limit) : void 0,
			witness: status === "drift" || status === "failing" && scores.past.length === 0 ? witness : void 0
		},
		wants
	};
}
function sortCases(tally, most, atOnce = 1) {
	const { change, history, base } = tally;
	const metrics = watchedMetrics(change);
	const needsBase = change.max_broken !== void 0 || change.metrics.some((require_model ??= require("./chunk-model.js")).comparesWithBase) || base?.isNamed === true;
	const wasBasePlayed = base?.cases.some(({ trials }) => trials.length > 0);
	if (metrics.length === 0 || !(history || needsBase || wasBasePlayed)) return void 0;
	const sorting = {
		tally,
		most,
		needsBase,
		convictAt: CONVICT_AT_EACH * change.cases.length * (change.shard?.count ?? 1) * metrics.length,
		witnessOf: witnessesIn(tally)
	};
	const pairs = (tally.baseSuite ? historyFor(tally.baseSuite, change) : history)?.pairs;
	const accepted = acceptedCases(tally);
	const slots = [];
	let blamed = 0;
	return {
		cases: change.cases.map((own, index) => {
			if (own.quarantine) return { status: "quarantined" };
			const found = metrics.flatMap((metric) => standingOn(metric, index, sorting));
			const [gravest] = found.map(({ standing }) => standing).sort(gravestFirst);
			if (!gravest) return { status: "passing" };
			if (accepted.has(index)) gravest.accepted = true;
			const tries = gravest.change?.of ?? 0;
			const isBeyondEnough = isBlamed(gravest) && ++blamed > (change.max_broken ?? 0) + ENOUGH_BROKEN;
			for (const side of isBeyondEnough ? [] : new Set(found.flatMap(({ wants }) => wants))) {
				const count = tries > 1 && gravest.change?.passed === 0 ? Math.max(2, atOnce) : side === "base" ? atOnce : 1;
				for (const trial of openTrials(side === "base" && base?.cases[index] || own, count, most)) slots.push({
					side,
					case: index,
					trial
				});
			}
			if (isBeyondEnough && gravest.status === "broken" && tries === 1) gravest.status = "suspect";
			if ((base?.state === "absent" || pairs?.[index] === null || own.witness === "new") && [
				"failing",
				"passing",
				"unchanged"
			].includes(gravest.status)) gravest.status = "new";
			return gravest;
		}),
		slots
	};
}
// src/gate/drop.ts
const REAL_AFTER_DRIFT_AT = 48;
const SURE_BLAME_AT = 120;
function pairsWith({ change }, metric, cases, before) {
	const at = change.metrics.indexOf(metric);
	return cases.flatMap(({ case: index, scores }) => {
		const same = (require_model ??= require("./chunk-model.js")).isUntouched(change.cases[index]) && [mean(scores)];
		if (same) return {
			case: index,
			before: same,
			after: same,
			isUntouched: true
		};
		const earlier = before(index);
		if (!earlier?.length) return [];
		return {
			case: index,
			before: earlier,
			after: scores,
			withRepeats: (require_model ??= require("./chunk-model.js")).allScoresOf(change.cases[index], at)
		};
	});
}
function historyPairs(tally, metric, cases) {
	const { change, history, standings } = tally;
	if (!history || whyNotComparable(history.past, metric)) return [];
	return pairsWith(tally, metric, cases, (index) => {
		const standing = standings?.[index];
		if (standing?.status === "drift") return void 0;
		const onBase = standing && hasRecovered(standing) ? liveScores(tally, change.metrics.indexOf(metric), index) : [];
		return onBase.length > 0 ? onBase : pairedScores(history, metric, index);
	});
}
function whyNoPairs({ history, base }, metric) {
	const incomparable = history && whyNotComparable(history.past, metric);
	const lack = incomparable ? `not comparable: ${incomparable}` : "too few cases are in the baseline (to replace them, add the new ones first, and delete the old in a later change)";
	return `${history ? lack : "there is no baseline"}, and ${base?.why ?? "too few cases could be scored on the base"}`;
}
const asUnchecked = (check) => ({
	...check,
	unchecked: check.cases
});
var Comparing = class {
	tally;
	at;
	metric;
	bar;
	accepted;
	isLast;
	constructor(tally, at, rule, isLast) {
		this.isLast = isLast;
		this.tally = tally;
		this.at = at;
		this.metric = tally.change.metrics[at];
		this.accepted = acceptedCases(tally);
		const entries = (tally.change.accepted ?? []).filter(({ is_new, metric }) => is_new && metric === this.metric.name);
		this.bar = {
			rule,
			bar: this.metric.bars[rule] ?? 0,
			accepted: Math.max(0, ...entries.map(({ drop = 0 }) => drop)),
			lowerIsBetter: rule === "max_increase" || (require_model ??= require("./chunk-model.js")).lowerIsBetter(this.metric)
		};
	}
	compare(cases) {
		const { tally, metric, at, isLast } = this;
		const { change, history, base } = tally;
		const past = historyPairs(tally, metric, cases);
		const onHistory = past.length > 0 && past.length * 2 >= Math.min(cases.length, history?.past.cases.length ?? 0) ? this.checkOnHistory(past) : void 0;
		const isRed = onHistory !== void 0 && onHistory.status !== "passed" && (isLast || !onHistory.close);
		const isCurrent = !history?.isStale && (history?.scores[at] ?? []).filter(Boolean).length * 2 >= cases.length;
		const needsBase = base?.state === "ready" ? !onHistory || !isCurrent || isRed || this.mayBeOfABadHour(past) : base?.state === "replay" && !onHistory;
		const live = needsBase ? pairsWith(tally, metric, cases, (index) => base?.cases[index] && (require_model ??= require("./chunk-model.js")).countedScoresOf(base.cases[index], at)) : [];
		if (live.length * 2 >= cases.length && base?.cases.every(({ counted }) => counted !== 0)) return {
			...this.withBase(live, past, onHistory),
			needsBase
		};
		const hasNothing = base?.state === "absent" || base?.state === "same";
		if (!onHistory) {
			const check = notChecked(this.bar.rule, this.bar.bar, hasNothing ? base.why ?? "" : whyNoPairs(tally, metric));
			return {
				check: hasNothing ? {
					...check,
					status: "passed"
				} : check,
				pairs: [],
				needsBase
			};
		}
		if (onHistory.status !== "missed") return {
			check: onHistory,
			pairs: past,
			needsBase
		};
		const hasDrifted = base?.state === "same";
		if (hasDrifted && !change.isScheduled) return {
			check: {
				...onHistory,
				status: "passed",
				reason: "with no change to the code"
			},
			pairs: past,
			needsBase,
			hasDrifted
		};
		return {
			check: history?.isStale ? asUnchecked(onHistory) : onHistory,
			pairs: past,
			needsBase,
			hasDrifted
		};
	}
	withUnchecked(drop, cases) {
		const { check, pairs } = drop;
		const { standings = [] } = this.tally;
		const limit = (require_model ??= require("./chunk-model.js")).caseLimit(this.metric.bars);
		const unchecked = cases.filter(({ case: index }) => {
			const { status, metric, accepted } = standings[index] ?? {};
			return status === "unchecked" && metric === this.metric.name && !accepted;
		});
		if (check.status !== "passed" || check.rule !== "max_drop" || !limit || unchecked.length === 0) return drop;
		const usual = new Map(historyPairs(this.tally, this.metric, unchecked).map((pair) => [pair.case, mean(pair.before)]));
		const falls = unchecked.map((scored) => Math.abs((usual.get(scored.case) ?? limit.bar) - scored.mean));
		const value = sum(falls) / Math.max(pairs.length, cases.length);
		if (!exceeds(value, check.bar)) return drop;
		const blamed = unchecked.map((scored) => scored.case);
		return {
			...drop,
			check: asUnchecked({
				...check,
				value,
				status: "missed",
				close: false,
				cases: blamed
			})
		};
	}
	mayBeOfABadHour(past) {
		const { history } = this.tally;
		const ofOneRun = past.filter((pair) => history && isOfOneRun(history, this.metric, pair.case));
		return oddsOfGain(ofOneRun, this.bar.lowerIsBetter) >= 12;
	}
	checkOnHistory(pairs) {
		return this.check(pairs, 12, dropAcceptedEarlier(this.tally, this.metric.name));
	}
	check(pairs, realAt, acceptedEarlier = 0) {
		const held = pairs.filter((pair) => !this.accepted.has(pair.case));
		const isProven = this.isLast && held.some((pair) => this.isSurelyBroken(pair.case));
		const isThin = this.isLast && evidenceIn(held).every(({ before, after }) => Math.min(before.length, after.length) === 1);
		if (held.length > 0) return checkFall({
			...this.bar,
			acceptedEarlier
		}, held, isProven ? 0 : isThin ? 3 : realAt);
		return {
			...notChecked(this.bar.rule, this.bar.bar, "every case's loss is accepted"),
			status: "passed"
		};
	}
	isSurelyBroken(index) {
		const { status, metric, change } = this.tally.standings?.[index] ?? {};
		return status === "broken" && metric === this.metric.name && change !== void 0 && leadOfFailures(change) >= 4;
	}
	withBase(live, past, onHistory) {
		const { tally, metric, bar } = this;
		const pastOf = new Map(past.map((pair) => [pair.case, pair]));
		const toBase = live.map((pair) => ({
			before: pastOf.get(pair.case)?.before ?? [],
			after: pair.before
		}));
		const ofDrift = oddsOfFall(upright(toBase, bar.lowerIsBetter));
		const onBase = this.check(live, ofDrift >= 12 ? REAL_AFTER_DRIFT_AT : 12);
		const blame = oddsOfFall(upright(live, bar.lowerIsBetter)) / ofDrift;
		const mayBeDrift = onHistory?.status === "missed" && blame < SURE_BLAME_AT;
		if (onBase.status === "missed") return {
			check: {
				...onBase,
				close: onBase.close || mayBeDrift
			},
			pairs: live
		};
		if (onHistory?.status !== "missed") return {
			check: {
				...onBase,
				close: onBase.close || Boolean(onHistory?.close)
			},
			pairs: live
		};
		const close = mayBeDrift && blame > 1 / 12;
		if (blame >= 12) return {
			check: {
				...onHistory,
				close
			},
			pairs: past
		};
		const witnessOf = witnessesIn(tally);
		const isExcused = (index) => metric.name === "latency_ms" || witnessOf(index) !== void 0 || tally.history !== void 0 && isRewritten(tally.history, tally.change, index);
		const unexcused = this.checkOnHistory(live.map((pair) => isExcused(pair.case) ? pair : pastOf.get(pair.case) ?? pair));
		if (unexcused.status === "missed") return {
			check: asUnchecked({
				...unexcused,
				close
			}),
			pairs: past
		};
		return {
			check: {
				...onBase,
				close: close || onBase.close
			},
			pairs: live,
			hasDrifted: true
		};
	}
};
function dropOf(tally, at, rule, cases, isLast) {
	const comparing = new Comparing(tally, at, rule, isLast);
	return comparing.withUnchecked(comparing.compare(cases), cases);
}
// src/gate/first-tries.ts
const total = (shares) => ({
	crashes: sum(shares.map(({ crashes }) => crashes)),
	attempts: sum(shares.map(({ attempts }) => attempts))
});
const rateOf = ({ crashes, attempts }) => crashes / Math.max(1, attempts);
const countsIn = ({ base }) => ({ stumble }) => stumble !== void 0 && (stumble !== "model" || base?.state === "ready");
function triedIn(cases, counts) {
	return cases.flatMap((tally, index) => {
		if (tally.quarantine) return [];
		const { first_tries: tries = [], trials } = tally;
		const shareOf = (check) => {
			const some = tries.filter((one) => one.check === check);
			return {
				crashes: some.filter(counts).length,
				attempts: some.length
			};
		};
		const listed = shareOf(void 0);
		const filled = trials.filter(Boolean).length - tries.filter(({ check, stumble }) => check && !stumble).length;
		return {
			index,
			tally,
			ordinary: {
				...listed,
				attempts: Math.max(1, listed.attempts, filled)
			},
			stumblesAlone: tries.filter((one) => !one.check && one.was_alone && counts(one)).length,
			again: shareOf("again"),
			alone: shareOf("alone")
		};
	});
}
function oddsOfMore(before, after) {
	const asScores = ({ crashes, attempts }) => {
		const kept = Math.min(attempts, 400);
		return Array.from({ length: kept }, (_, at) => Number(at >= Math.round(crashes / attempts * kept)));
	};
	return oddsOfFall([{
		before: asScores(before),
		after: asScores(after)
	}]);
}
function repeatsOf({ index, tally }, count, kind) {
	const slots = [];
	for (let trial = 0; slots.length < count; trial++) if (!tally.trials[trial]) slots.push({
		...kind,
		case: index,
		trial
	});
	return slots;
}
const partOf = (count, cases, at) => Math.ceil((count - at) / cases.length);
// src/gate/persistence.ts
const CLEARLY = .1;
const REPEATS_AFTER_MANY = 20;
const REPEATS_OF_A_CASE = 4;
const LOAD_OF_REPEATS = {
	least: 4,
	casesEach: 5
};
const CALM_SHARE_OF_LIMIT = .2;
const PERSISTING_SHARES = [
	.2,
	.5,
	.9
];
const ODDS = {
	persists: 100,
	clearsFew: 1 / 15,
	clearsMany: .004
};
const MOST_TRIES_ALONE = 60;
const isClearlyAbove = ({ crashes, attempts }, limit) => crashes > attempts * limit && (limit === 0 || binomialTail(crashes, attempts, limit) < CLEARLY);
function oddsOfPersisting({ crashes, attempts }, harmless) {
	const oddsAt = (rate) => Math.exp((crashes && crashes * Math.log(rate / harmless)) + (attempts - crashes) * Math.log((1 - rate) / (1 - harmless)));
	const odds = PERSISTING_SHARES.map((share) => oddsAt(harmless + (1 - harmless) * share));
	return odds.reduce((all, one) => all + one) / odds.length || 0;
}
const everyTry = ({ ordinary, again, alone }) => total([
	ordinary,
	again,
	alone
]);
function nextAlone(cases) {
	const [worst] = cases.toSorted((a, b) => rateOf(everyTry(b)) - rateOf(everyTry(a)));
	return worst ? repeatsOf(worst, 1, {
		side: "change",
		check: "alone",
		maxLoad: 1
	}) : [];
}
function repeatsAgain(chosen, areMany) {
	if (areMany && chosen.some(({ again }) => again.crashes > 0)) return [];
	const kind = {
		side: "change",
		check: "again",
		maxLoad: Math.max(LOAD_OF_REPEATS.least, Math.floor(chosen.length / LOAD_OF_REPEATS.casesEach))
	};
	return chosen.flatMap((one, at) => {
		return repeatsOf(one, (areMany ? partOf(REPEATS_AFTER_MANY, chosen, at) : REPEATS_OF_A_CASE) - one.again.attempts, kind);
	});
}
function persistenceIn(change, cases, isKnown) {
	const limit = (require_model ??= require("./chunk-model.js")).maxErrorRateOf(change);
	const ordinary = total(cases.map((one) => one.ordinary));
	const areMany = isClearlyAbove(ordinary, limit);
	const stumbled = cases.filter((one) => one.ordinary.crashes > 0);
	const playable = stumbled.filter(({ tally }) => !(change.areReplaysFinal && (require_model ??= require("./chunk-model.js")).isReplayed(tally)));
	const chosen = limit >= 1 ? [] : playable.slice(0, areMany ? REPEATS_AFTER_MANY : void 0);
	const known = {
		ordinary,
		areMany,
		chosen
	};
	const repeatedAlone = total(chosen.map(({ alone }) => alone));
	const isAnyLive = stumbled.some(({ tally }) => tally.first_tries?.some((one) => !one.check && !one.in_replay));
	const atFirst = limit === 0 && isAnyLive && !isClearlyAbove(ordinary, (require_model ??= require("./chunk-model.js")).maxErrorRateOf({})) ? ordinary : {
		...ordinary,
		crashes: sum(cases.map((one) => one.stumblesAlone))
	};
	if (oddsOfPersisting(atFirst, limit) >= ODDS.persists) {
		const found = {
			alone: total([atFirst, repeatedAlone]),
			cases: stumbled,
			further: nextAlone(chosen)
		};
		return {
			...known,
			wants: [],
			found
		};
	}
	const again = repeatsAgain(chosen, areMany);
	const cameAgain = chosen.filter((one) => one.again.crashes > 0);
	if (again.length > 0 || cameAgain.length === 0) return {
		...known,
		wants: again
	};
	const unknown = cameAgain.filter((one) => !isKnown(one));
	const suspects = areMany ? chosen : unknown.length > 0 ? unknown : cameAgain;
	const odds = oddsOfPersisting(repeatedAlone, areMany ? limit * CALM_SHARE_OF_LIMIT : limit);
	const isSpent = repeatedAlone.attempts >= MOST_TRIES_ALONE;
	if (isClearlyAbove(repeatedAlone, limit) && (odds >= ODDS.persists || isSpent)) {
		const persisting = chosen.filter(({ alone }) => alone.crashes > 0);
		return {
			...known,
			wants: [],
			found: {
				alone: repeatedAlone,
				cases: persisting,
				further: nextAlone(suspects)
			}
		};
	}
	const isCleared = isSpent || odds <= (areMany ? ODDS.clearsMany : ODDS.clearsFew);
	return {
		...known,
		wants: isCleared ? [] : nextAlone(suspects)
	};
}
// src/gate/stumbles.ts
const ODDS_OF_MORE = {
	thanBase: 50,
	thanHistory: 15
};
const TRIES_IN_A_BLOCK = 8;
const MOST_TRIES_COMPARED = 40;
const RUNS_REMEMBERED = 10;
const inHistory = ({ history }, index) => history?.past.cases[history.pairs[index] ?? -1];
const isKnownToStumble = (tally, { index }) => Boolean(inHistory(tally, index)?.stumbled_lately);
const repeatsIn = (cases) => total(cases.flatMap(({ again, alone }) => [again, alone]));
function compareWithHistory(tally, now, { ordinary, areMany }, found) {
	const limit = (require_model ??= require("./chunk-model.js")).maxErrorRateOf(tally.change);
	const past = triedIn(tally.history?.past.cases ?? [], countsIn(tally));
	const before = total(past.map((one) => one.ordinary));
	const history = tally.history && before;
	if (found.cases.every((one) => isKnownToStumble(tally, one))) return {
		history,
		isWitness: true,
		excuses: true,
		isInDoubt: false
	};
	const isAsBad = (old, own) => oddsOfMore(old, own) < ODDS_OF_MORE.thanHistory;
	const [oldRepeats, repeats] = [repeatsIn(past), repeatsIn(now)];
	const isWitness = rateOf(before) > limit / 2 && isAsBad(before, ordinary);
	const excuses = isWitness && (areMany || isClearlyAbove(before, limit)) && isAsBad(oldRepeats, repeats);
	return {
		history,
		isWitness,
		excuses,
		isInDoubt: excuses && oldRepeats.attempts > 0 && rateOf(oldRepeats) < rateOf(repeats) / 2
	};
}
function areMostlyTheModels({ cases }) {
	const stumbles = cases.flatMap(({ tally }) => tally.first_tries ?? []).filter(({ stumble }) => stumble);
	return stumbles.filter(({ stumble }) => stumble === "model").length * 2 > stumbles.length;
}
function compareWithBase(tally, found, hasWitness) {
	if (tally.base?.state !== "ready") return void 0;
	const all = triedIn(tally.base.cases, countsIn(tally));
	const cases = all.filter(({ index }) => found.cases.some((one) => one.index === index));
	const base = total(all.map(({ alone }) => alone));
	const hasErrors = cases.some((one) => one.tally.trials.some((values) => values?.every(Number.isNaN)));
	if (base.attempts === 0 && hasErrors || base.attempts >= TRIES_IN_A_BLOCK && rateOf(base) === 1) return void 0;
	const { alone, further } = found;
	const settled = (status) => ({
		status,
		base,
		wants: []
	});
	const isWorse = oddsOfMore(base, alone) >= ODDS_OF_MORE.thanBase;
	const isAlike = base.crashes >= 2 && base.attempts >= TRIES_IN_A_BLOCK && rateOf(base) >= rateOf(alone) / 2;
	if (isWorse) return settled("too-many");
	if (isAlike) return settled(hasWitness ? "shared" : "unchecked");
	const most = hasWitness ? MOST_TRIES_COMPARED : TRIES_IN_A_BLOCK;
	const due = Math.min(most, Math.ceil(alone.attempts / TRIES_IN_A_BLOCK + 1) * TRIES_IN_A_BLOCK);
	const ofBase = cases.flatMap((one, at) => repeatsOf(one, partOf(due, cases, at) - one.alone.attempts, {
		side: "base",
		check: "alone",
		maxLoad: 1
	}));
	const ofChange = hasWitness && alone.attempts < most ? further : [];
	return {
		status: base.crashes === 0 ? "too-many" : hasWitness ? "shared" : "unchecked",
		base,
		wants: base.attempts < due && !hasErrors ? ofBase : ofChange
	};
}
function examine(tally) {
	const { change, history, base } = tally;
	if (!change.cases.some(({ first_tries }) => first_tries)) return void 0;
	const cases = triedIn(change.cases, countsIn(tally));
	const persistence = persistenceIn(change, cases, (one) => isKnownToStumble(tally, one));
	const { ordinary, areMany, chosen, found, wants } = persistence;
	if (ordinary.crashes === 0) return void 0;
	const replayed = chosen.filter((one) => (require_model ??= require("./chunk-model.js")).hasOnlyAReplay(one.tally)).map(({ index }) => index);
	if (!found) {
		const status = !areMany ? "within" : wants.length > 0 || chosen.length === 0 ? "open" : "load";
		return {
			check: {
				...ordinary,
				status
			},
			wants,
			replayed
		};
	}
	const onRecord = compareWithHistory(tally, cases, persistence, found);
	const areNew = found.cases.every(({ index }) => history?.pairs[index] === null && !history.isStale);
	const onBase = compareWithBase(tally, found, onRecord.isWitness || areNew || Boolean(base?.trust) || areMostlyTheModels(found));
	const check = {
		...ordinary,
		status: onBase?.status ?? (onRecord.excuses ? "shared" : "too-many"),
		alone: found.alone,
		cases: found.cases.map(({ index }) => index),
		base: onBase?.base,
		history: onRecord.history
	};
	const forHistory = onRecord.isInDoubt && found.alone.attempts < MOST_TRIES_COMPARED ? found.further : [];
	return {
		check,
		wants: onBase?.wants ?? forHistory,
		replayed
	};
}
function checkStumbles(tally) {
	const [ofShard, own] = [tally.change.stumbles, examine(tally)?.check];
	return ofShard && own ? {
		...ofShard,
		crashes: own.crashes,
		attempts: own.attempts
	} : ofShard ?? own;
}
function forStumbles(tally) {
	const { wants = [], replayed = [] } = examine(tally) ?? {};
	return replayed.length > 0 ? [] : wants;
}
const replayedAfterStumbles = (tally) => examine(tally)?.replayed ?? [];
function stumbledLately(tally, index) {
	const stumbles = (tally.change.cases[index]?.first_tries ?? []).filter(({ stumble }) => stumble);
	const left = inHistory(tally, index)?.stumbled_lately ?? 0;
	return stumbles.some(({ check }) => check === "alone") || left > 0 && stumbles.length > 0 ? RUNS_REMEMBERED : Math.max(0, left - 1) || void 0;
}
// src/gate/extend-history.ts
const CHANGED = [
	"broken",
	"unchecked",
	"suspect",
	"drift",
	"fixed"
];
const GAINED_AT = 144;
function hasMoved(tally, { metrics, comparison, cases }, at) {
	const { change } = tally;
	const metric = change.metrics[at];
	const hasDropped = metrics[at]?.checks.some(({ rule, status }) => (require_model ??= require("./chunk-model.js")).isBaseRule(rule) && status === "missed");
	const isAccepted = change.accepted?.some((entry) => entry.is_new && entry.metric === metric.name) || dropAcceptedEarlier(tally, metric.name) > 0;
	const others = scoredCases(change, at).filter((scored) => !CHANGED.includes(cases?.[scored.case]?.status));
	const hasGained = (require_model ??= require("./chunk-model.js")).comparesWithBase(metric) && metric.name !== "latency_ms" && oddsOfGain(historyPairs(tally, metric, others), (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric)) >= GAINED_AT;
	return Boolean(hasDropped || isAccepted || hasGained || comparison?.metrics[at]?.drifted);
}
function bestBeside(recent, { change, history }, at, index) {
	const metric = change.metrics[at];
	const limit = (require_model ??= require("./chunk-model.js")).limitWithTags(metric.bars, change.cases[index]?.tags);
	if (!history || !limit || metric.is_measurement) return [];
	const chanceToPass = (scores) => (passesOf(scores, limit).passed + 1) / (scores.length + 2);
	const [best = recent] = [recent, ...[pairedScores(history, metric, index) ?? [], bestScores(history, metric, index) ?? []]].filter((scores) => isGood(passesOf(scores, limit))).sort((a, b) => chanceToPass(b) - chanceToPass(a));
	return best === recent ? [] : best;
}
function extendHistory(tally, verdict) {
	const { change, history } = tally;
	const moved = change.metrics.map((_, at) => hasMoved(tally, verdict, at));
	const accepted = acceptedSinceHistory(tally);
	const reported = new Set(change.isScheduled && verdict.broken_check?.status === "missed" ? verdict.broken_check.cases : []);
	for (const [index, own] of change.cases.entries()) {
		const status = verdict.cases?.[index]?.status;
		const hasChanged = own.quarantine !== void 0 && (require_model ??= require("./chunk-model.js")).hasErrorOn(own, 0) || CHANGED.includes(status);
		const fresh = Object.assign(Object.create(own), { earlier: void 0 });
		own.stumbled_lately = stumbledLately(tally, index);
		own.history = change.metrics.map((_, at) => {
			if ((require_model ??= require("./chunk-model.js")).isUntouched(own)) return history?.scores[at]?.[index] ?? [];
			const kept = !hasChanged && !moved[at] && history?.scores[at]?.[index] || [];
			const added = kept.length > 0 && !own.quarantine ? (require_model ??= require("./chunk-model.js")).countedScoresOf(fresh, at) : (require_model ??= require("./chunk-model.js")).allScoresOf(fresh, at);
			return [...kept, ...added].slice(-20);
		});
		const best = accepted.has(index) ? [] : own.history.map((recent, at) => bestBeside(recent, tally, at, index));
		own.best = best.some((scores) => scores.length > 0) ? best : void 0;
		const wasReported = history?.past.cases[history.pairs[index] ?? -1]?.loss_reported && status !== "fixed";
		own.loss_reported = own.best && (reported.has(index) || wasReported) || void 0;
	}
}
// src/gate/by-tag.ts
function scoresByTag({ cases, metrics }) {
	const byTag = new Map();
	for (const own of cases) for (const tag of own.quarantine ? [] : own.tags ?? []) (require_model ??= require("./chunk-model.js")).appendTo(byTag, tag, own);
	const meanOn = (tagged, at) => {
		const means = tagged.map((own) => (require_model ??= require("./chunk-model.js")).scoresOf(own, at)).flatMap((scores) => scores ? mean(scores) : []);
		return means.length > 0 ? mean(means) : null;
	};
	return [...byTag].map(([tag, tagged]) => ({
		tag,
		cases: tagged.length,
		means: Object.fromEntries(metrics.map(({ name }, at) => [name, meanOn(tagged, at)]))
	})).sort((a, b) => b.cases - a.cases);
}
// src/gate/comparison.ts
function intervalOfChange(change, pairs, metric) {
	const noise = noiseOfPairs(pairs);
	const [low = Number.NEGATIVE_INFINITY, high = Number.POSITIVE_INFINITY] = (require_model ??= require("./chunk-model.js")).rangeOf(metric) ?? [];
	return noise?.standardError ? within(interval(change, noise), [low - high, high - low]) : null;
}
function trendOf(pairs, change, metric) {
	const hasRisen = change > 0;
	const trend = hasRisen === (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric) ? "worse" : "better";
	const evidence = trend === "worse" ? evidenceIn(pairs) : pairs;
	return oddsOfFall(upright(evidence, hasRisen)) >= 3 ? trend : void 0;
}
function compareMetric(tally, metric, { cases, drops: [drop] }) {
	const { name, bars: { max_drop, max_increase } } = metric;
	const isSame = tally.base?.state === "same";
	const ofHistory = () => historyPairs(isSame ? {
		...tally,
		standings: void 0
	} : tally, metric, cases);
	const pairs = drop?.pairs.length && !isSame ? drop.pairs : ofHistory();
	if (pairs.length === 0) return {
		name,
		not_comparable: (tally.history && whyNotComparable(tally.history.past, metric)) ?? "no case was scored on both sides",
		before: null,
		after: null,
		change: null,
		interval: null,
		paired_cases: 0,
		worse: [],
		better: []
	};
	const changes = pairs.map((pair) => ({
		case: pair.case,
		before: mean(pair.before),
		after: mean(pair.after)
	}));
	const change = mean(changes.map(({ before, after }) => after - before));
	const hasRecord = tally.history?.past.cases[0]?.history !== void 0;
	const isUnusual = ({ before, after }) => !hasRecord || mean(after) < Math.min(...before) || mean(after) > Math.max(...before);
	const isLargeEnough = ({ before, after }) => !metric.lower_is_better || exceeds(Math.abs(after - before), max_drop ?? (max_increase ?? Number.POSITIVE_INFINITY) * before);
	const blamed = new Set(drop?.check.status === "missed" ? drop.check.cases : []);
	const bySize = changes.filter((one, at) => blamed.has(one.case) || isLargeEnough(one) && isUnusual(pairs[at])).sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
	const fell = bySize.filter(({ before, after }) => !atLeast(after, before));
	const rose = bySize.filter(({ before, after }) => !atLeast(before, after));
	return {
		name,
		before: mean(changes.map(({ before }) => before)),
		after: mean(changes.map(({ after }) => after)),
		change,
		interval: intervalOfChange(change, pairs, metric),
		paired_cases: pairs.length,
		trend: trendOf(pairs, change, metric),
		drifted: drop?.hasDrifted || void 0,
		worse: (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric) ? rose : fell,
		better: (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric) ? fell : rose
	};
}
function compare(tally, byMetric) {
	const { change, history } = tally;
	if (change.shard || !history && !byMetric.some(({ drops }) => drops[0]?.pairs.length)) return void 0;
	const { past, pairs = [] } = history ?? {};
	const isReworded = (index) => pairs[index] !== null && past?.cases[pairs[index] ?? -1]?.wording !== change.cases[index]?.wording;
	return {
		metrics: change.metrics.map((metric, at) => compareMetric(tally, metric, byMetric[at])),
		pairs,
		added: [...pairs.keys()].filter((index) => pairs[index] === null),
		removed: history && !change.chosen_from ? removedSince(history) : [],
		rewritten: [...pairs.keys()].filter(isReworded),
		weakened: weakenedIn(tally)
	};
}
function compareRuns(before, after) {
	const past = {
		...before,
		cases: before.cases.map((tally) => ({
			...tally,
			history: void 0
		}))
	};
	const change = {
		...after,
		shard: void 0
	};
	const byMetric = change.metrics.map((_, at) => ({
		cases: scoredCases(change, at),
		drops: []
	}));
	return compare({
		change,
		history: historyFor(past, change)
	}, byMetric);
}
// src/gate/each-case.ts
function holdEach(change, at, tag, bar) {
	const limit = {
		bar,
		isCeiling: false
	};
	const forgivesSlips = change.metrics[at].forgives_slips && tag === void 0;
	const all = change.cases.flatMap((own, index) => own.quarantine ? [] : scoredCase(index, (require_model ??= require("./chunk-model.js")).allScoresOf(own, at)));
	return withTag(change, all, tag).flatMap((scored) => {
		if (scored.scores.length === 0) return [];
		if (!forgivesSlips) return {
			...scored,
			misses: !meets(scored.mean, limit),
			isSure: isSettled(scored, limit)
		};
		if ((require_model ??= require("./chunk-model.js")).hasViolation(change.cases[scored.case])) return {
			...scored,
			misses: true,
			isSure: true
		};
		const passes = passesOf(scored.scores, limit);
		if (isCleared(passes)) return {
			...scored,
			misses: false,
			isSure: true
		};
		const endsInFailure = !meets(scored.scores.at(-1), limit);
		return {
			...scored,
			misses: isFailing(passes),
			isSure: endsInFailure && leadOfFailures(passes) >= 4
		};
	});
}
const isLost = (cases) => cases.some(({ misses, isSure }) => misses && isSure);
function checkEachCase({ change }, at, tag, bar) {
	const cases = holdEach(change, at, tag, bar);
	const missing = cases.filter(({ misses }) => misses).map((held) => held.case);
	return {
		rule: "min_case",
		bar,
		value: cases.reduce((lowest, held) => Math.min(lowest, held.mean), Number.POSITIVE_INFINITY),
		status: missing.length > 0 ? "missed" : "passed",
		close: !isLost(cases) && cases.some(({ isSure }) => !isSure),
		cases: missing
	};
}
function forMinCase({ change }, { trials, suspectTrials }) {
	return change.metrics.flatMap(({ bars, forgives_slips }, at) => (require_model ??= require("./chunk-model.js")).barsByTag(bars).flatMap(([tag, { min_case: bar }]) => {
		const cases = bar === void 0 ? [] : holdEach(change, at, tag, bar);
		const most = change.shard || forgives_slips ? suspectTrials : trials.max;
		return (isLost(cases) && !forgives_slips ? [] : cases).filter(({ isSure }) => !isSure).map((held) => ({
			side: "change",
			case: held.case,
			trial: openTrial(change.cases[held.case])
		})).filter(({ trial }) => trial < most);
	}));
}
const COUNTS = [
	"num_cases_total",
	"num_cases_valid",
	"num_cases_error"
];
const STATISTICS = [
	"mean_score",
	"stdev_score",
	"pass_rate"
];
function noiseOf({ change, history }, at, cases) {
	const pasts = cases.map((scored) => history?.scores[at]?.[scored.case]);
	const trials = cases.map(({ case: index, scores }, place) => (require_model ??= require("./chunk-model.js")).isUntouched(change.cases[index]) && pasts[place] || scores);
	return pasts.filter((scores) => scores && scores.length > 2).length >= 20 ? noiseWithHistory(trials, pasts) : noiseOfMean(trials);
}
const withEveryAttempt = ({ change }, at, cases) => cases.map(({ case: index }) => scoredCase(index, (require_model ??= require("./chunk-model.js")).allScoresOf(change.cases[index], at)));
function checkMetric(tally, at, isLast) {
	const { change } = tally;
	const bars = change.shard ? {} : change.metrics[at].bars;
	const cases = scoredCases(change, at);
	const noise = cases.length > 0 ? noiseOf(tally, at, cases) : void 0;
	const baseRules = cases.length > 0 ? (require_model ??= require("./chunk-model.js")).BASE_RULES.filter((rule) => bars[rule] !== void 0) : [];
	const drops = baseRules.map((rule) => dropOf(tally, at, rule, cases, isLast));
	const checksOf = ([tag, own]) => {
		const held = withTag(change, cases, tag);
		if (held.length === 0 && change.chosen_from) return [];
		const check = (rule, bar) => {
			if (held.length === 0) return notChecked(rule, bar, "no case has a score");
			if (rule === "threshold" || rule === "max_mean") return checkMean(rule, bar, held, tag === void 0 ? noise : noiseOf(tally, at, held));
			if (rule === "min_case") return checkEachCase(tally, at, tag, bar);
			if ((require_model ??= require("./chunk-model.js")).isBaseRule(rule)) return drops[baseRules.indexOf(rule)].check;
			const limit = (require_model ??= require("./chunk-model.js")).passLimit(own) ?? (require_model ??= require("./chunk-model.js")).passLimit(bars);
			return limit ? checkPassRate(bar, limit, held) : notChecked(rule, bar, "there is no threshold");
		};
		return (require_model ??= require("./chunk-model.js")).RULES.flatMap((rule) => own[rule] === void 0 ? [] : {
			...check(rule, own[rule]),
			...tag && { tag }
		});
	};
	return {
		cases,
		noise,
		drops,
		checks: (require_model ??= require("./chunk-model.js")).barsByTag(bars).flatMap(checksOf)
	};
}
function allPassed(checks) {
	if (checks.some(({ status }) => status === "missed")) return false;
	return checks.length > 0 && checks.every(({ status }) => status === "passed") ? true : null;
}
function describeMetric(tally, at, { cases, noise, checks }) {
	const { change } = tally;
	const metric = change.metrics[at];
	const bars = change.shard ? {} : metric.bars;
	const means = cases.map((scored) => scored.mean);
	const scored = new Set(cases.map((item) => item.case));
	const unscored = [...change.cases.keys()].filter((index) => !scored.has(index) && !change.cases[index]?.quarantine);
	const isError = (index) => (require_model ??= require("./chunk-model.js")).hasErrorOn(change.cases[index], at);
	const [errored, skipped] = [unscored.filter(isError), unscored.filter((index) => !isError(index))];
	const limit = (require_model ??= require("./chunk-model.js")).passLimit(bars);
	const records = withEveryAttempt(tally, at, (require_model ??= require("./chunk-model.js")).isGated({ bars }) ? cases : []).flatMap(({ case: index, scores }) => {
		const eachLimit = (require_model ??= require("./chunk-model.js")).limitWithTags(bars, change.cases[index]?.tags);
		return eachLimit ? {
			index,
			...passesOf(scores, eachLimit)
		} : [];
	});
	const trials = cases.map(({ scores }) => scores);
	const hasScores = cases.length > 0;
	return {
		name: metric.name,
		num_cases_total: change.cases.length,
		num_cases_valid: cases.length,
		num_cases_error: errored.length,
		mean_score: hasScores ? mean(means) : null,
		stdev_score: cases.length > 1 ? Math.sqrt(variance(means)) : null,
		pass_rate: limit && hasScores ? (cases.length - casesMissing(cases, limit).length) / cases.length : null,
		interval: hasScores ? intervalOfMean(trials, noise, (require_model ??= require("./chunk-model.js")).likelyRange(metric, trials.flat())) : null,
		passed: errored.length > 0 ? false : allPassed(checks),
		checks,
		errored,
		...skipped.length > 0 && { skipped },
		failing: records.filter(({ passed }) => passed === 0).map(({ index }) => index),
		unsteady: records.filter(({ passed, of }) => passed > 0 && passed < of).map(({ index }) => index)
	};
}
// src/gate/quarantine.ts
const PASSES_TO_BE_STEADY = 5;
function recordOf({ change }, own) {
	const metrics = watchedMetrics(change);
	const finished = own.trials.filter((values) => values !== void 0);
	return {
		passed: finished.filter((values) => !values.some(Number.isNaN) && !metrics.some((metric) => misses(metric, own, values[metric.at]))).length,
		of: finished.length
	};
}
function streakBefore({ change, history }, own, index) {
	const streaks = watchedMetrics(change).flatMap((metric) => {
		const past = history?.scores[metric.at]?.[index];
		return past ? past.length - 1 - past.findLastIndex((score) => misses(metric, own, score)) : [];
	});
	return streaks.length > 0 ? Math.min(...streaks) : 0;
}
function quarantinedIn(tally) {
	return tally.change.cases.flatMap((own, index) => {
		if (!own.quarantine) return [];
		const { passed, of } = recordOf(tally, own);
		const steady = passed === of && passed + streakBefore(tally, own, index) >= PASSES_TO_BE_STEADY;
		return {
			case: index,
			reason: own.quarantine,
			passed,
			of,
			steady
		};
	});
}
function forQuarantine(tally, most) {
	return quarantinedIn(tally).flatMap(({ case: index, passed, of, steady }) => {
		const trial = openTrial(tally.change.cases[index]);
		return of > 0 && passed === of && !steady && trial < most ? {
			side: "change",
			case: index,
			trial
		} : [];
	});
}
// src/gate/verdict.ts
const brokenCases = ({ cases = [] }) => [...cases.keys()].filter((index) => cases[index]?.status === "broken");
const allChecks = ({ metrics, broken_check }) => [...metrics.flatMap(({ checks }) => checks), ...broken_check ? [broken_check] : []];
function uncheckedCases(verdict) {
	const { cases = [] } = verdict;
	const failing = cases.flatMap(({ status, accepted }, index) => status === "unchecked" && !accepted ? index : []);
	return [...new Set([...failing, ...allChecks(verdict).flatMap(({ unchecked = [] }) => unchecked)])];
}
function checkBroken(bar, { change, history }, standings) {
	if (!standings) return notChecked("max_broken", bar, "no metric has a threshold for a case to miss");
	const isUnreportedLoss = (standing, index) => Boolean(change.isScheduled) && isLoss(standing) && !history?.past.cases[history.pairs[index] ?? -1]?.loss_reported;
	const cases = standings.flatMap((standing, index) => isBlamed(standing) || isUnreportedLoss(standing, index) ? index : []);
	const unchecked = cases.filter((index) => standings[index]?.status === "unchecked");
	const status = cases.length > bar ? "missed" : "passed";
	return {
		rule: "max_broken",
		bar,
		value: cases.length,
		status,
		close: false,
		cases,
		...unchecked.length > 0 && { unchecked }
	};
}
function resultOf(change, verdict) {
	const { metrics, broken_check, cases, crashes } = verdict;
	if ((require_model ??= require("./chunk-model.js")).stumblesTooOften(crashes)) return "error";
	const isEmpty = metrics.length === 0 || change.cases.length === 0 && !change.shard;
	if (change.stopped !== void 0 || isEmpty || metrics.some(({ errored }) => errored.length > 0)) return "error";
	const checks = allChecks(verdict);
	if (checks.some(({ status }) => status === "missed")) return "fail";
	if (change.chosen_from && metrics.every((metric) => metric.checks.length === 0)) return "not-gated";
	if (checks.length === 0 || broken_check && !cases) return "not-gated";
	return checks.every(({ status }) => status === "passed") ? "pass" : "error";
}
function decide(given) {
	const believed = withBaseChecked(given).tally;
	const cases = sortCases(believed, 0)?.cases;
	const tally = {
		...believed,
		standings: cases
	};
	const { change } = tally;
	const checked = change.metrics.map((_, at) => checkMetric(tally, at, true));
	const metrics = checked.map((each, at) => describeMetric(tally, at, each));
	const bar = change.shard ? void 0 : change.max_broken;
	const crashes = checkStumbles(tally);
	const parts = {
		metrics,
		broken_check: bar === void 0 ? void 0 : checkBroken(bar, tally, cases),
		cases,
		crashes
	};
	const result = resultOf(change, parts);
	const checks = allChecks(parts);
	const [tags, quarantined] = [scoresByTag(change), quarantinedIn(tally)];
	const isLost = checks.some((check) => check.status === "missed" && !check.close);
	return {
		result,
		close: result !== "error" && (change.cut_short !== void 0 || !isLost && checks.some((check) => check.close)),
		trials: change.cases.reduce((most, { trials, counted }) => Math.max(most, counted ?? trials.length), 0),
		...parts,
		comparison: compare(tally, checked),
		...tags.length > 0 && { tags },
		...quarantined.length > 0 && { quarantined },
		weakened: weakenedIn(tally),
		without_base: tally.base?.state === "ready" ? void 0 : tally.base?.why
	};
}
// src/gate/suggest.ts
const NOISE_MARGIN = 1.645;
function suggest(metric, cases) {
	if (cases.length === 0) return [];
	const centre = mean(cases.map((scored) => scored.mean));
	const trials = mean(cases.map((scored) => scored.scores.length));
	const noiseOfOneTrial = (noiseOfMean(cases.map((scored) => scored.scores))?.standardError ?? 0) * Math.sqrt(trials);
	const isCeiling = (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric);
	const room = Math.max(NOISE_MARGIN * noiseOfOneTrial, Math.abs(centre) * (isCeiling ? .25 : .1));
	const step = 10 ** (Math.floor(Math.log10(Math.abs(centre) || 1)) - 1);
	const rounded = isCeiling ? Math.ceil((centre + room) / step - 1e-9) : Math.floor((centre - room) / step + 1e-9);
	const [low, high] = metric.scale ?? [centre >= 0 ? 0 : Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
	const floor = Number.isFinite(low) ? (low + centre) / 2 : low;
	const bar = Number(Math.min(high, Math.max(floor, rounded * step)).toPrecision(3));
	const rule = isCeiling ? "max_mean" : "threshold";
	return {
		metric: metric.name,
		rule,
		bar: isCeiling || bar > low ? bar : void 0,
		mean: centre
	};
}
const suggestBars = (side) => side.metrics.flatMap((metric, at) => suggest(metric, scoredCases(side, at)));
// src/gate/rounds.ts
const STEADY = {
	shareOfVariance: 1 / 16,
	scores: 5
};
const ROUNDS_FOR_STEADY = 4;
const STRAYS = {
	share: .05,
	atLeast: 3
};
const FEW_UNFINISHED = {
	shareOfCases: .5,
	slots: 256
};
const SCORES_TO_FORESEE = 30;
const STANDARD_ERRORS_FORESEEN = 1.5;
const REPLIES_TO_FAIL = 3;
function steadyCases({ change, history }) {
	const gated = [...change.metrics.keys()].filter((at) => change.metrics[at] && (require_model ??= require("./chunk-model.js")).isGated(change.metrics[at]));
	const needsEven = change.metrics.some((metric) => (require_model ??= require("./chunk-model.js")).comparesWithBase(metric) || (require_model ??= require("./chunk-model.js")).barsByTag(metric.bars).some(([, some]) => some.min_pass_rate !== void 0));
	if (!history || needsEven || change.cases.length < 20) return new Set();
	let steady = [...change.cases.keys()];
	let strays = 0;
	for (const at of gated) {
		const pasts = history.scores[at] ?? [];
		const spreads = change.cases.map((_, index) => (pasts[index]?.length ?? 0) >= STEADY.scores ? variance(pasts[index] ?? []) : void 0);
		const limit = spreads.reduce((most, spread = 0) => Math.max(most, spread), 0) * STEADY.shareOfVariance;
		steady = steady.filter((index) => limit > 0 && (spreads[index] ?? Number.POSITIVE_INFINITY) <= limit);
		const isStray = (index) => ((change.cases[index]?.trials[0]?.[at] ?? NaN) - (pasts[index]?.at(-1) ?? 0)) ** 2 > limit * 16;
		strays = Math.max(strays, steady.filter(isStray).length);
	}
	return new Set(strays > Math.max(STRAYS.atLeast, steady.length * STRAYS.share) ? [] : steady);
}
const withFields = (tally, fields) => Object.assign(Object.create(tally), fields);
var Rounds = class {
	tally;
	trialPlan;
	steady;
	looksLost;
	constructor(tally, trialPlan) {
		this.looksLost = (tally.standings?.filter(isBlamed).length ?? 0) > (tally.change.max_broken ?? Number.POSITIVE_INFINITY);
		this.tally = tally;
		this.trialPlan = trialPlan;
		this.steady = steadyCases(tally);
	}
	trialsOf(index, rounds) {
		const { change } = this.tally;
		if (needsNoRepeat(change, change.cases[index])) return 1;
		return this.steady.has(index) ? Math.max(this.trialPlan.trials.min, Math.ceil(rounds / ROUNDS_FOR_STEADY)) : rounds;
	}
	progress() {
		const { min, max } = this.trialPlan.trials;
		let done = {
			rounds: 0,
			withBase: false
		};
		for (let rounds = min;;) {
			const owed = this.owed("change", rounds);
			if (owed.length > 0) {
				const ofBase = this.needsBaseFromTheStart() ? this.owed("base", rounds) : [];
				return {
					...done,
					slots: [...this.withLaterRounds(rounds, owed), ...ofBase]
				};
			}
			const { needsBase, more } = this.review(this.after(rounds), rounds);
			const owedByBase = needsBase || this.needsBaseFromTheStart() ? this.owed("base", rounds) : [];
			if (owedByBase.length > 0) return {
				...done.rounds > 0 && done.withBase ? done : {
					rounds,
					withBase: false
				},
				slots: owedByBase
			};
			done = {
				rounds,
				withBase: needsBase || this.needsBaseFromTheStart()
			};
			if (rounds >= max || more === 0) return {
				...done,
				slots: []
			};
			rounds = Math.min(max, rounds + more);
		}
	}
	withLaterRounds(rounds, owed) {
		return rounds < this.trialPlan.trials.max && this.willWantMore(rounds, owed.length) ? this.withLaterRounds(rounds + 1, this.owed("change", rounds + 1)) : owed;
	}
	needsBaseFromTheStart() {
		const { change, history, base } = this.tally;
		const lacksHistory = (at) => !history?.scores[at]?.length || history.isStale && base?.state === "ready";
		return change.metrics.some((metric, at) => (require_model ??= require("./chunk-model.js")).comparesWithBase(metric) && lacksHistory(at));
	}
	owed(side, rounds) {
		const { change, base } = this.tally;
		const cases = (side === "change" || base?.state === "ready" || base?.state === "replay") && (side === "change" ? change.cases : base?.cases) || [];
		const slots = [];
		for (let trial = 0; trial < rounds; trial++) for (let index = 0; index < cases.length && slots.length < this.trialPlan.slots; index++) {
			const ofBase = ["awaited", "untouched"].includes(change.cases[index]?.replay?.state ?? "") ? 0 : base?.stored?.[index] ?? rounds;
			const most = side === "change" ? this.trialsOf(index, rounds) : ofBase;
			if (trial < most && !cases[index]?.trials[trial]) slots.push({
				side,
				case: index,
				trial
			});
		}
		return slots;
	}
	after(rounds, { supposed, withBase = true } = {}) {
		const { change, base } = this.tally;
		const cases = change.cases.map((tally, index) => {
			const counted = this.trialsOf(index, rounds);
			const trials = supposed ? Array.from({ length: counted }, (_, trial) => tally.trials[trial] ?? supposed) : tally.trials;
			return withFields(tally, {
				counted,
				trials
			});
		});
		const baseCases = base?.cases.map((tally) => withFields(tally, { counted: withBase ? rounds : 0 })) ?? [];
		return {
			...this.tally,
			change: {
				...change,
				cases
			},
			base: base && {
				...base,
				cases: baseCases
			}
		};
	}
	review(view, rounds) {
		const checksOf = (tally) => tally.change.metrics.map((_, at) => checkMetric(tally, at, rounds >= this.trialPlan.trials.max));
		const checked = checksOf(view);
		const checks = checked.flatMap((each) => each.checks);
		const isMissed = (check) => check.status === "missed";
		const counting = view.change.cases.filter(({ quarantine }) => !quarantine);
		const share = Math.ceil(this.trialPlan.fewestReplies / Math.max(1, counting.length));
		const repliesOf = (own) => needsNoRepeat(view.change, own) ? share : (require_model ??= require("./chunk-model.js")).countedRowsOf(own).length;
		const replies = counting.reduce((count, own) => count + repliesOf(own), 0);
		const fewest = checks.some(isMissed) ? Math.min(REPLIES_TO_FAIL, this.trialPlan.fewestReplies) : this.trialPlan.fewestReplies;
		const isLost = checks.some((check) => isMissed(check) && !check.close);
		const isHeld = (side, upTo) => this.looksLost && this.owed(side, upTo).length > 0;
		const isOpen = ({ close, rule }) => close && rule !== "min_case" && !((require_model ??= require("./chunk-model.js")).isBaseRule(rule) && isHeld("change", rounds + 1));
		const isClose = !isLost && checks.some(isOpen);
		const isDisputed = checks.some(isMissed) && view.change.cases.some(({ earlier }) => earlier) && !checksOf(withoutEarlier(view)).some((each) => each.checks.some(isMissed));
		const forReplies = Math.ceil((fewest - replies) / Math.max(1, counting.length));
		return {
			needsBase: checked.some(({ drops }) => drops.some((drop) => drop.needsBase)) && !isHeld("base", rounds),
			more: checks.length > 0 ? Math.max(forReplies, isClose || isDisputed ? 1 : 0) : 0
		};
	}
	willWantMore(rounds, open) {
		const { change } = this.tally;
		const few = Math.min(FEW_UNFINISHED.slots, change.cases.length * FEW_UNFINISHED.shareOfCases);
		if (open >= change.cases.length || open > Math.max(1, few)) return false;
		return ["lowest", "highest"].every((end) => this.review(this.after(rounds, { supposed: furthestMeans(change, end, open) }), rounds).more > 0);
	}
};
function withoutEarlier(tally) {
	const cases = tally.change.cases.map((each) => withFields(each, { earlier: void 0 }));
	return {
		...tally,
		change: {
			...tally.change,
			cases
		}
	};
}
function furthestMeans({ metrics, cases }, end, count) {
	const [further, nearer] = end === "lowest" ? [Math.min, Math.max] : [Math.max, Math.min];
	return metrics.map((metric, at) => {
		const seen = cases.flatMap(({ trials }) => trials.flatMap((values) => values?.[at] ?? [])).filter(Number.isFinite);
		if (seen.length === 0) return (require_model ??= require("./chunk-model.js")).SKIPPED;
		const bound = (require_model ??= require("./chunk-model.js")).rangeOf(metric)?.[end === "lowest" ? 0 : 1];
		const extreme = Number.isFinite(bound) ? bound : seen.reduce((a, b) => further(a, b));
		if (seen.length < SCORES_TO_FORESEE) return extreme;
		const reach = STANDARD_ERRORS_FORESEEN * Math.sqrt(variance(seen) / count);
		return nearer(extreme, mean(seen) + (end === "lowest" ? -reach : reach));
	});
}
// src/gate/next.ts
function forHistory({ change, history }, { fewestInHistory }) {
	if (fewestInHistory === 0) return [];
	return change.cases.flatMap(({ trials }, index) => {
		const scored = [...change.metrics.keys()].filter((at) => Number.isFinite(trials[0]?.[at]));
		const known = Math.min(fewestInHistory, ...scored.map((at) => history?.scores[at]?.[index]?.length ?? 0));
		return (trials[0] ? Array.from({ length: fewestInHistory - known }, (_, trial) => trial) : []).flatMap((trial) => trials[trial] ? [] : [{
			side: "change",
			case: index,
			trial
		}]);
	});
}
function next(given, trialPlan) {
	const { tally, controls } = withBaseChecked(given);
	const { change } = tally;
	const sorted = sortCases(tally, trialPlan.suspectTrials, trialPlan.suspectTrialsAtOnce);
	const { slots } = new Rounds({
		...tally,
		standings: sorted?.cases
	}, trialPlan).progress();
	const repeats = [
		...controls,
		...sorted?.slots ?? [],
		...forMinCase(tally, trialPlan),
		...forHistory(tally, trialPlan),
		...forQuarantine(tally, trialPlan.suspectTrials)
	].filter(({ side, case: index }) => side === "base" || !needsNoRepeat(change, change.cases[index]));
	if (repeats.length + slots.length === 0) return hasError(change) ? [] : forStumbles(tally);
	if (repeats.length === 0 && slots.every((require_model ??= require("./chunk-model.js")).isFirst)) return slots;
	if (hasError(change)) return slots.filter((require_model ??= require("./chunk-model.js")).isFirst);
	return [...new Map([...slots, ...repeats].map((slot) => [(require_model ??= require("./chunk-model.js")).slotName(slot), slot])).values()].slice(0, trialPlan.slots);
}
function roundsOf(given, trialPlan) {
	const { tally } = withBaseChecked(given);
	return new Rounds({
		...tally,
		standings: sortCases(tally, 0)?.cases
	}, trialPlan);
}
function verdictSoFar(tally, trialPlan) {
	const all = roundsOf(tally, trialPlan);
	const { rounds, withBase } = all.progress();
	return decide(all.after(rounds, { withBase }));
}
function toPlayLive(tally, trialPlan) {
	if (!tally.change.cases.some((require_model ??= require("./chunk-model.js")).isReplayed) || hasError(tally.change)) return [];
	const deciding = casesToRecall(tally.change, allChecks(verdictSoFar(tally, trialPlan)));
	return [...new Set([...replayedAfterStumbles(tally), ...deciding])];
}
function settle(tally, trialPlan) {
	const all = roundsOf(tally, trialPlan);
	const { rounds, withBase } = all.progress();
	const counted = Math.max(rounds, trialPlan.trials.min);
	for (const [index, own] of tally.change.cases.entries()) {
		const trials = all.trialsOf(index, counted);
		if (trials < own.trials.length) own.counted = trials;
	}
	for (const own of tally.base?.cases ?? []) own.counted = withBase ? counted : 0;
}
// src/gate/trial-plan.ts
const DEFAULT_ROUNDS = 5;
const REPLIES = {
	fewest: 9,
	whenClose: 40
};
const SUSPECT_TRIALS = 12;
const TRIALS_IN_A_TURN = 4;
const FEWEST_IN_HISTORY = 3;
const FEW_TRIALS = 3;
function trialPlanFor({ min, max }, { cases, isPartial, isShard, extendsHistory, isFrugal, takesTurns, lacksNoise }) {
	const isDefault = min === void 0 && max === void 0;
	const fewestReplies = isDefault && !isFrugal ? Math.min(REPLIES.fewest, isPartial ? cases * FEW_TRIALS : REPLIES.fewest) : 0;
	const roundsWhenClose = isDefault && !isPartial ? Math.floor(REPLIES.whenClose / cases) : 0;
	const most = max ?? Math.max(min ?? 1, DEFAULT_ROUNDS, roundsWhenClose);
	const fewest = Math.min(most, min ?? 1);
	const ofShard = Math.max(fewest, Math.ceil(fewestReplies / cases), lacksNoise ? Math.min(most, 2) : 1);
	return {
		trials: isShard ? {
			min: ofShard,
			max: ofShard
		} : {
			min: fewest,
			max: most
		},
		suspectTrials: max ?? Math.max(most, SUSPECT_TRIALS),
		suspectTrialsAtOnce: takesTurns ? TRIALS_IN_A_TURN : 1,
		fewestReplies,
		fewestInHistory: extendsHistory && !isFrugal ? Math.min(most, FEWEST_IN_HISTORY) : 0
	};
}
// src/gate/carried.ts
const SHARED = [
	"unchecked",
	"drift",
	"lost"
];
function carriedFrom({ cases }, { metrics, broken_check, cases: standings }) {
	const broken = broken_check?.status === "missed" ? broken_check.cases : [];
	const isBlamedOn = metrics.map(({ name, checks }) => {
		const missed = checks.some(({ unchecked }) => unchecked) ? [] : checks.filter(({ status }) => status === "missed");
		const named = new Set([...missed.flatMap((check) => check.cases), ...broken.filter((index) => standings?.[index]?.metric === name)]);
		const isAboutAll = missed.some(({ rule }) => rule !== "min_case");
		return (index) => (isAboutAll || named.has(index)) && !SHARED.includes(standings?.[index]?.status);
	});
	return cases.map((own, index) => {
		const { trials, counted = trials.length } = own;
		const first = Number((require_model ??= require("./chunk-model.js")).isReplayed(own));
		const blamed = (rows) => rows.filter((values) => values !== void 0 && !values.some(Number.isNaN)).map((values) => values.map((value, at) => isBlamedOn[at]?.(index) ? value : (require_model ??= require("./chunk-model.js")).SKIPPED)).filter((values) => values.some(Number.isFinite));
		return {
			counted: blamed(trials.slice(first, counted)),
			extra: blamed(trials.slice(Math.max(first, counted))),
			has_violation: own.hasViolation
		};
	});
}
Object.defineProperty(exports, "COUNTS", {
	enumerable: true,
	get: function() {
		return COUNTS;
	}
});
Object.defineProperty(exports, "STATISTICS", {
	enumerable: true,
	get: function() {
		return STATISTICS;
	}
});
Object.defineProperty(exports, "allChecks", {
	enumerable: true,
	get: function() {
		return allChecks;
	}
});
Object.defineProperty(exports, "binomialTail", {
	enumerable: true,
	get: function() {
		return binomialTail;
	}
});
Object.defineProperty(exports, "brokenCases", {
	enumerable: true,
	get: function() {
		return brokenCases;
	}
});
Object.defineProperty(exports, "carriedFrom", {
	enumerable: true,
	get: function() {
		return carriedFrom;
	}
});
Object.defineProperty(exports, "checkStumbles", {
	enumerable: true,
	get: function() {
		return checkStumbles;
	}
});
Object.defineProperty(exports, "compareRuns", {
	enumerable: true,
	get: function() {
		return compareRuns;
	}
});
Object.defineProperty(exports, "decide", {
	enumerable: true,
	get: function() {
		return decide;
	}
});
Object.defineProperty(exports, "exceeds", {
	enumerable: true,
	get: function() {
		return exceeds;
	}
});
Object.defineProperty(exports, "extendHistory", {
	enumerable: true,
	get: function() {
		return extendHistory;
	}
});
Object.defineProperty(exports, "gravestFirst", {
	enumerable: true,
	get: function() {
		return gravestFirst;
	}
});
Object.defineProperty(exports, "hasError", {
	enumerable: true,
	get: function() {
		return hasError;
	}
});
Object.defineProperty(exports, "hasRecovered", {
	enumerable: true,
	get: function() {
		return hasRecovered;
	}
});
Object.defineProperty(exports, "historyFor", {
	enumerable: true,
	get: function() {
		return historyFor;
	}
});
Object.defineProperty(exports, "isAsBad", {
	enumerable: true,
	get: function() {
		return isAsBad;
	}
});
Object.defineProperty(exports, "isBlamed", {
	enumerable: true,
	get: function() {
		return isBlamed;
	}
});
Object.defineProperty(exports, "isLoss", {
	enumerable: true,
	get: function() {
		return isLoss;
	}
});
Object.defineProperty(exports, "isRewritten", {
	enumerable: true,
	get: function() {
		return isRewritten;
	}
});
Object.defineProperty(exports, "mayPassOnTheBase", {
	enumerable: true,
	get: function() {
		return mayPassOnTheBase;
	}
});
Object.defineProperty(exports, "mean", {
	enumerable: true,
	get: function() {
		return mean;
	}
});
Object.defineProperty(exports, "meets", {
	enumerable: true,
	get: function() {
		return meets;
	}
});
Object.defineProperty(exports, "misses", {
	enumerable: true,
	get: function() {
		return misses;
	}
});
Object.defineProperty(exports, "next", {
	enumerable: true,
	get: function() {
		return next;
	}
});
Object.defineProperty(exports, "pairedScores", {
	enumerable: true,
	get: function() {
		return pairedScores;
	}
});
Object.defineProperty(exports, "passesOf", {
	enumerable: true,
	get: function() {
		return passesOf;
	}
});
Object.defineProperty(exports, "scoredCases", {
	enumerable: true,
	get: function() {
		return scoredCases;
	}
});
Object.defineProperty(exports, "settle", {
	enumerable: true,
	get: function() {
		return settle;
	}
});
Object.defineProperty(exports, "suggestBars", {
	enumerable: true,
	get: function() {
		return suggestBars;
	}
});
Object.defineProperty(exports, "sum", {
	enumerable: true,
	get: function() {
		return sum;
	}
});
Object.defineProperty(exports, "toPlayLive", {
	enumerable: true,
	get: function() {
		return toPlayLive;
	}
});
Object.defineProperty(exports, "together", {
	enumerable: true,
	get: function() {
		return together;
	}
});
Object.defineProperty(exports, "trialPlanFor", {
	enumerable: true,
	get: function() {
		return trialPlanFor;
	}
});
Object.defineProperty(exports, "uncheckedCases", {
	enumerable: true,
	get: function() {
		return uncheckedCases;
	}
});
Object.defineProperty(exports, "verdictSoFar", {
	enumerable: true,
	get: function() {
		return verdictSoFar;
	}
});
Object.defineProperty(exports, "watchedMetrics", {
	enumerable: true,
	get: function() {
		return watchedMetrics;
	}
});
Object.defineProperty(exports, "weakenedIn", {
	enumerable: true,
	get: function() {
		return weakenedIn;
	}
});
Object.defineProperty(exports, "whyNotComparable", {
	enumerable: true,
	get: function() {
		return whyNotComparable;
	}
});
