"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_model;
let require_stdlib;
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
// src/gate/crashes.ts
const DEFAULT_MAX_ERROR_RATE = .05;
const CLEARLY = .1;
const WORTH_A_LOOK_IN_A_SHARD = .5;
const CALM_SHARE_OF_LIMIT = .2;
const DECISIVE_ODDS = 200;
const CALM_DIVISOR = 16;
const MOST_CALM_ATTEMPTS = 100;
function upTo(levels, load = Number.POSITIVE_INFINITY) {
	const low = levels.filter((level) => level.load <= load);
	return {
		load,
		attempts: sum(low.map(({ attempts }) => attempts)),
		crashes: sum(low.map(({ crashes }) => crashes))
	};
}
function typicalLoad(levels) {
	const most = upTo(levels).crashes * .75;
	return Math.min(...levels.filter(({ load }) => upTo(levels, load).crashes >= most).map(({ load }) => load));
}
function oddsOfSeldom(some, all, limit) {
	const [usual, seldom] = [all.crashes / (all.attempts + 1), limit * CALM_SHARE_OF_LIMIT];
	return (seldom / usual) ** some.crashes * ((1 - seldom) / (1 - usual)) ** (some.attempts - some.crashes) || 0;
}
function isSeldomAtLowLoad(levels, all, limit) {
	return all.crashes > 0 && levels.some(({ load }) => oddsOfSeldom(upTo(levels, load), all, limit) >= DECISIVE_ODDS);
}
function cameBack(rush, limit) {
	return rush.crashes > 1 && rush.crashes > rush.attempts * limit / 2;
}
function checkCrashes(record, isShard = false) {
	const { max_error_rate: limit, by_load, first_tries, calm_replays, rush } = record;
	const all = upTo(by_load);
	const levels = [...by_load, ...calm_replays];
	const calm = upTo(levels, Math.max(1, Math.floor(Math.min(typicalLoad(by_load), all.attempts) / CALM_DIVISOR)));
	const verdict = (status, wants) => ({
		crashes: all.crashes,
		attempts: all.attempts,
		status,
		calm,
		wants
	});
	const isAbove = ({ crashes, attempts }, chance) => crashes > attempts * limit && (limit === 0 || binomialTail(crashes, attempts, limit) < chance);
	if (!isAbove(all, isShard ? WORTH_A_LOOK_IN_A_SHARD : CLEARLY)) return verdict("within");
	if (isSeldomAtLowLoad(first_tries, upTo(first_tries), limit)) return verdict("load");
	if (!isSeldomAtLowLoad(levels, all, limit)) {
		if (isAbove(calm, CLEARLY) && oddsOfSeldom(calm, all, limit) <= 1 / DECISIVE_ODDS) return verdict("too-many");
		if (calm.attempts < MOST_CALM_ATTEMPTS) return verdict("open", "calm");
		if (calm.crashes > calm.attempts * limit) return verdict("too-many");
	}
	if (!rush) return verdict("open", "rush");
	return verdict(cameBack(rush, limit) || rush.attempts === 0 ? "load" : "too-many");
}
const crashesTooOften = (check) => check?.status === "too-many" || check?.status === "open";
const maxErrorRateOf = (gate) => gate.max_error_rate ?? DEFAULT_MAX_ERROR_RATE;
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
	if (now === void 0) return [`the ${rule} of ${old} was removed`];
	const isCeiling = rule.startsWith("max_");
	if (isCeiling ? now <= old : now >= old) return [];
	return [`the ${rule} was ${isCeiling ? "raised" : "lowered"} from ${old} to ${now}`];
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
	const ofMetrics = before.metrics.flatMap(({ name, bars, definition }) => {
		const now = after.metrics.find((metric) => metric.name === name);
		if (!now) return `${name}: the metric was dropped`;
		if (!recordsBars(now)) return [];
		const isEdited = definition && definition !== now.definition && !now.judge_model && name !== "assertions";
		return [...weakenedBars(name, bars, now.bars), ...isEdited ? [`${name}: its parameters or code were edited`] : []];
	});
	const ofBroken = after.metrics.some(recordsBars) ? howWeakened("max_broken", before.max_broken, after.max_broken) : [];
	const ofCrashes = after.max_error_rate === void 0 ? [] : howWeakened("max_error_rate", before.max_error_rate, after.max_error_rate);
	return [
		...ofMetrics,
		...ofBroken,
		...ofCrashes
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
// src/gate/extend-history.ts
const CHANGED = [
	"broken",
	"suspect",
	"drift",
	"fixed"
];
function hasMoved({ change }, { metrics, comparison }, at) {
	const hasDropped = metrics[at]?.checks.some(({ rule, status }) => rule === "max_drop" && status === "missed");
	const isAccepted = change.accepted?.some(({ is_new, metric }) => is_new && metric === metrics[at]?.name);
	return Boolean(hasDropped || isAccepted || comparison?.metrics[at]?.drifted);
}
function extendHistory(tally, verdict) {
	const { change, history } = tally;
	const moved = change.metrics.map((_, at) => hasMoved(tally, verdict, at));
	for (const [index, own] of change.cases.entries()) {
		const hasChanged = own.quarantine !== void 0 && (require_model ??= require("./chunk-model.js")).hasErrorOn(own, 0) || CHANGED.includes(verdict.cases?.[index]?.status);
		own.history = change.metrics.map((_, at) => {
			if ((require_model ??= require("./chunk-model.js")).isUntouched(own)) return history?.scores[at]?.[index] ?? [];
			return [...!hasChanged && !moved[at] && history?.scores[at]?.[index] || [], ...(require_model ??= require("./chunk-model.js")).allScoresOf({ trials: own.trials }, at)].slice(-20);
		});
	}
}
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
const CASES_TO_TRUST_TWO_TRIALS = 20;
const LEVEL_TO_STOP_EARLY = .998;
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
function checkEachCase(bar, cases) {
	const limit = {
		bar,
		isCeiling: false
	};
	const under = casesMissing(cases, limit);
	const { sure, possible } = countMisses(cases, limit);
	return {
		rule: "min_case",
		bar,
		value: cases.reduce((lowest, scored) => Math.min(lowest, scored.mean), Number.POSITIVE_INFINITY),
		status: statusOf(under.length === 0),
		close: sure === 0 && possible > 0,
		cases: under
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
function checkDrop(bar, pairs, lowerIsBetter) {
	const drops = pairs.map(({ before, after }) => (mean(before) - mean(after)) * (lowerIsBetter ? -1 : 1));
	const value = mean(drops);
	const noise = noiseOfChange(pairs.map(({ before, after }) => [before, after]));
	const isTooLarge = (drop) => exceeds(drop, bar);
	const isAboveZero = (given) => (interval(value, given)?.[0] ?? 0) > 0;
	const missed = isTooLarge(value) && isAboveZero(noise);
	const cases = pairs.filter((_, index) => isTooLarge(drops[index] ?? 0)).map((pair) => pair.case);
	const hasHeld = pairs.every(({ after }) => after.length >= 3);
	const isNoFluke = pairs.every(({ before }) => before.length > 1) || isAboveZero(noiseBetween(drops));
	const isConfirmed = missed && hasHeld && isNoFluke && isClearOf(0, value, noise, LEVEL_TO_STOP_EARLY);
	const isClear = isClearOf(bar, value, noise) && (isConfirmed || !isTooLarge(value));
	const check = {
		rule: "max_drop",
		bar,
		close: cases.length > 0 && !isClear,
		cases
	};
	if (noise || !isTooLarge(value)) return {
		...check,
		value,
		status: statusOf(!missed)
	};
	return {
		...check,
		value: null,
		status: "not-checked",
		reason: "one case with so few trials shows no noise to measure its drop against. Allow more trials"
	};
}
// src/gate/replays.ts
function needsNoRepeat({ areReplaysFinal }, { replay }) {
	const state = replay?.state;
	return state === "awaited" || state === "untouched" || state === "passed" || state === "failed" && !!areReplaysFinal;
}
function casesToRecall({ cases, areReplaysFinal }, checks) {
	const open = areReplaysFinal ? [] : checks.filter(({ status, close }) => status === "missed" || close);
	const decides = ({ rule, tag, cases: named }, own, index) => {
		if (rule === "max_drop") return own.replay?.state !== "untouched";
		if (rule === "min_case" || rule === "max_broken") return named.includes(index);
		return tag === void 0 || (own.tags?.includes(tag) ?? false);
	};
	return cases.flatMap((own, index) => (require_model ??= require("./chunk-model.js")).isReplayed(own) && own.trials.length === 1 && !own.quarantine && open.some((check) => decides(check, own, index)) ? index : []);
}
// src/gate/bayes.ts
const GOOD = [20, 1];
const BAD = [1, 12];
const KINDS_OF_CASE = [
	[.6, [60, 1]],
	[.1, [1, 30]],
	[.3, [1, 1]]
];
function likelihood([passes, failures], { passed, of }) {
	let chance = 1;
	for (let seen = 0; seen < of; seen++) {
		const alike = seen < passed ? passes + seen : failures + seen - passed;
		chance *= alike / (passes + failures + seen);
	}
	return chance;
}
function brokenFactor(before, now) {
	const both = {
		passed: before.passed + now.passed,
		of: before.of + now.of
	};
	const ifSame = KINDS_OF_CASE.reduce((total, [share, belief]) => total + share * likelihood(belief, both), 0);
	return likelihood(GOOD, before) * likelihood(BAD, now) / ifSame;
}
// src/gate/standing.ts
const LET_GO = .35;
const CONFIRMED = 100;
const REFUTED = .1;
const PASSES_TO_CONFIRM = 2;
const LIKELY = 10;
const RELIABLE = .9;
const UNRELIABLE = .75;
const LEAST_FALL = .1;
const PASSES_TO_CALL_FIXED = 3;
const STATUSES = [
	"broken",
	"unknown",
	"suspect",
	"drift",
	"failing",
	"unsteady",
	"fixed",
	"new",
	"unchanged",
	"passing",
	"quarantined"
];
const passesOf = (scores, limit) => ({
	passed: scores.filter((score) => meets(score, limit)).length,
	of: scores.length
});
const isGood = ({ passed, of }) => of > 0 && passed >= of * RELIABLE;
const isBad = ({ passed, of }) => of > 0 && of - passed >= of * RELIABLE;
const wasUnreliable = ({ passed, of }) => of - passed >= 2 && passed < of * UNRELIABLE;
const settled = (status) => ({
	status,
	wants: []
});
function ofPassing(before, now, { canAsk }) {
	if (before.of === 0) return settled("passing");
	if (!isBad(before)) return settled(isGood(before) ? "unchanged" : "unsteady");
	return {
		status: "fixed",
		wants: before.of >= PASSES_TO_CALL_FIXED && now.of < PASSES_TO_CALL_FIXED && canAsk.change ? ["change"] : []
	};
}
function hasFallenEnough(before, { now, limit }) {
	return (mean(before) - mean(now)) * (limit.isCeiling ? -1 : 1) >= Math.abs(limit.bar) * LEAST_FALL - 1e-9;
}
function confirmed(live, now, { canAsk }) {
	if (live.passed >= PASSES_TO_CONFIRM && brokenFactor(live, now) >= CONFIRMED) return settled("broken");
	return {
		status: live.of === 0 || isGood(live) ? "broken" : "drift",
		wants: canAsk.base ? ["base"] : []
	};
}
function sidesToAsk(before, now, factor, { canAsk }) {
	const open = ["change", "base"].filter((side) => canAsk[side]);
	if (open.length < 2) return open;
	if (factor >= LIKELY && Math.abs(before.of - now.of) <= 1) return open;
	return [now.of === 1 || now.of <= before.of ? "change" : "base"];
}
function standingOf(evidence) {
	const { limit, convictAt } = evidence;
	const scoresBefore = [...evidence.past, ...evidence.live];
	const [now, past, live, before] = [
		evidence.now,
		evidence.past,
		evidence.live,
		scoresBefore
	].map((scores) => passesOf(scores, limit));
	if (now.passed === now.of) return ofPassing(before, now, evidence);
	const notBroken = settled(now.passed === 0 && isBad(before) ? "failing" : "unsteady");
	if (before.passed > 0 && isGood(before) && !hasFallenEnough(scoresBefore, evidence)) return settled(now.passed === 0 ? "unchanged" : "unsteady");
	if (isGood(past) && live.of > 0 && brokenFactor(live, now) <= REFUTED) return settled(isBad(now) ? "drift" : "unsteady");
	if (wasUnreliable(before) && !isGood(past)) return notBroken;
	const factor = brokenFactor(before, now);
	if ((factor >= convictAt || brokenFactor(past, now) >= convictAt) && hasFallenEnough(scoresBefore, evidence)) return past.of > 0 ? confirmed(live, now, evidence) : settled("broken");
	if (factor <= LET_GO) return notBroken;
	const wants = sidesToAsk(before, now, factor, evidence);
	if (isBad(now) && before.of === 0) return {
		status: "unknown",
		wants
	};
	return {
		status: isBad(now) && isGood(before) && (live.of === 0 || isGood(live)) ? "broken" : notBroken.status,
		wants
	};
}
// src/gate/suspects.ts
const CONVICT_AT_EACH = 18;
const WEIGHT_OF_A_MISS = 3;
const ENOUGH_BROKEN = 64;
const acceptedCases = ({ accepted = [] }) => new Set(accepted.flatMap(({ is_new, cases = [] }) => is_new ? cases : []));
function withBaseInMind(status, { tally: { base, history }, pairsInFiles }, index) {
	const isNew = base?.state === "absent" || (pairsInFiles ?? history?.pairs)?.[index] === null;
	if (base?.state === "same" && status === "broken") return "drift";
	if (base?.state === "same" && status === "unknown") return "failing";
	return isNew && [
		"unknown",
		"failing",
		"passing",
		"unchanged"
	].includes(status) ? "new" : status;
}
function openTrials(own, count, most) {
	return Array.from({ length: count }, (_, more) => openTrial(own) + more).filter((trial) => trial < most && !own.trials[trial]);
}
function convictingFactor({ cases, shard }, metrics) {
	const missesAtFirst = (own) => own.trials[0] !== void 0 && metrics.some((metric) => misses(metric, own, own.trials[0]?.[metric.at]));
	const weight = cases.length + cases.filter(missesAtFirst).length * WEIGHT_OF_A_MISS;
	return CONVICT_AT_EACH * weight * (shard?.count ?? 1) * metrics.length;
}
const isSuspected = ({ status, wants }) => status === "broken" || status !== "fixed" && wants.length > 0;
function standingOn({ at, name, limitOf }, index, sorting) {
	const { tally, most, convictAt, needsBase } = sorting;
	const { change, history, base } = tally;
	const own = change.cases[index];
	const [pooled, live] = [(require_model ??= require("./chunk-model.js")).allScoresOf(own, at), liveScores(tally, at, index)];
	const limit = limitOf(own);
	if (pooled.length === 0 || !limit) return [];
	const known = history?.scores[at]?.[index];
	if (known && (require_model ??= require("./chunk-model.js")).isUntouched(own)) {
		const ofMain = passesOf(known, limit);
		const status = ofMain.passed === ofMain.of ? "unchanged" : ofMain.passed > 0 ? "unsteady" : "failing";
		const none = {
			passed: 0,
			of: 0
		};
		return {
			standing: {
				status,
				metric: name,
				history: ofMain,
				base: none,
				change: none
			},
			wants: []
		};
	}
	const hasRoom = baseHasRoom(tally, index, most) && (base?.state === "replay" ? !known : needsBase);
	const past = (history?.isStale && (hasRoom || live.length > 0) ? void 0 : known) ?? [];
	const hasNothingToBreak = base?.state === "absent" || base?.state === "same" || history?.pairs[index] === null;
	const canAsk = {
		change: (past.length + live.length > 0 || hasRoom || needsBase && !hasNothingToBreak) && openTrial(own) < most && !needsNoRepeat(change, own),
		base: hasRoom
	};
	const given = {
		limit,
		past,
		live,
		canAsk,
		convictAt
	};
	const fresh = own.earlier ? (require_model ??= require("./chunk-model.js")).allScoresOf({ trials: own.trials }, at) : [];
	const now = fresh.length > 0 && standingOf({
		...given,
		now: pooled
	}).status !== "broken" && isSuspected(standingOf({
		...given,
		now: fresh
	})) ? fresh : pooled;
	const { status, wants } = standingOf({
		...given,
		now
	});
	const isDisputed = status === "broken" && canAsk.change && own.trials.every((values) => !values || meets(values[at] ?? 0, limit));
	const evidence = {
		history: passesOf(past, limit),
		base: passesOf(live, limit),
		change: passesOf(now, limit)
	};
	return {
		standing: {
			status: withBaseInMind(status, sorting, index),
			metric: name,
			...evidence
		},
		wants: isDisputed ? ["change"] : wants
	};
}
function sortCases(tally, most, atOnce = 1) {
	const { change, history, base } = tally;
	const metrics = watchedMetrics(change);
	const needsBase = change.max_broken !== void 0 || base?.isNamed === true;
	const wasBasePlayed = base?.cases.some(({ trials }) => trials.length > 0);
	if (metrics.length === 0 || !(history || needsBase || wasBasePlayed)) return void 0;
	const sorting = {
		tally,
		most,
		needsBase,
		pairsInFiles: tally.baseSuite && historyFor(tally.baseSuite, change).pairs,
		convictAt: convictingFactor(change, metrics)
	};
	const accepted = acceptedCases(change);
	const slots = [];
	let brokenOrLikely = 0;
	return {
		cases: change.cases.map((own, index) => {
			if (own.quarantine) return { status: "quarantined" };
			const found = metrics.flatMap((metric) => standingOn(metric, index, sorting));
			const [gravest] = found.map(({ standing }) => standing).sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
			if (!gravest) return { status: "passing" };
			const isBeyondEnough = ["broken", "unknown"].includes(gravest.status) && !accepted.has(index) && ++brokenOrLikely > (change.max_broken ?? 0) + ENOUGH_BROKEN;
			for (const side of isBeyondEnough ? [] : new Set(found.flatMap(({ wants }) => wants))) {
				const onSide = side === "base" && base?.cases[index] || own;
				const count = side === "base" || gravest.change.of > 1 ? atOnce : 1;
				for (const trial of openTrials(onSide, count, most)) slots.push({
					side,
					case: index,
					trial
				});
			}
			const isUnproven = isBeyondEnough && gravest.status === "broken" && gravest.change.of === 1;
			return {
				...gravest,
				...isUnproven && { status: "suspect" },
				...accepted.has(index) && { accepted: true }
			};
		}),
		slots
	};
}
// src/gate/drop.ts
function pairsWith({ change }, cases, before) {
	return cases.flatMap(({ case: index, scores }) => {
		const same = (require_model ??= require("./chunk-model.js")).isUntouched(change.cases[index]) && Array(3).fill(mean(scores));
		if (same) return {
			case: index,
			before: same,
			after: same
		};
		const earlier = before(index);
		return earlier?.length ? {
			case: index,
			before: earlier,
			after: scores
		} : [];
	});
}
function historyPairs(tally, metric, cases) {
	const { history } = tally;
	if (!history || whyNotComparable(history.past, metric)) return [];
	return pairsWith(tally, cases, (index) => pairedScores(history, metric, index));
}
function whyNoPairs({ history, base }, metric) {
	const incomparable = history && whyNotComparable(history.past, metric);
	const lack = incomparable ? `not comparable: ${incomparable}` : "too few cases are in the baseline";
	return `${history ? lack : "there is no baseline"}, and ${base?.why ?? "too few cases could be scored on the base"}`;
}
function dropOf(tally, at, cases, isLast) {
	const { change, history, base } = tally;
	const metric = change.metrics[at];
	const entries = (change.accepted ?? []).filter((entry) => entry.is_new && entry.metric === metric.name);
	const bar = Math.max(metric.bars.max_drop ?? 0, ...entries.map(({ drop = 0 }) => drop));
	const accepted = acceptedCases(change);
	const nothingToCheck = (reason) => ({
		...notChecked("max_drop", bar, reason),
		status: "passed"
	});
	const check = (pairs) => {
		const held = pairs.filter((pair) => !accepted.has(pair.case));
		return held.length > 0 ? checkDrop(bar, held, (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric)) : nothingToCheck("every case's loss is accepted");
	};
	const past = historyPairs(tally, metric, cases);
	const onHistory = past.length * 2 >= Math.min(cases.length, history?.past.cases.length ?? 0) && past.length > 0 ? check(past) : void 0;
	const isRed = onHistory !== void 0 && onHistory.status !== "passed" && (isLast || !onHistory.close);
	const isCurrent = !history?.isStale && (history?.scores[at] ?? []).filter(Boolean).length * 2 >= cases.length;
	const needsBase = base?.state === "ready" ? !onHistory || !isCurrent || isRed : base?.state === "replay" && !onHistory;
	const live = needsBase ? pairsWith(tally, cases, (index) => base?.cases[index] && (require_model ??= require("./chunk-model.js")).countedScoresOf(base.cases[index], at)) : [];
	if (live.length * 2 >= cases.length && base?.cases.every(({ counted }) => counted !== 0)) {
		const onBase = check(live);
		return {
			check: onBase,
			pairs: live,
			needsBase,
			hasDrifted: isRed && onBase.status === "passed"
		};
	}
	if (onHistory) return {
		check: onHistory,
		pairs: past,
		needsBase
	};
	return {
		check: base?.state === "absent" || base?.state === "same" ? nothingToCheck(base.why ?? "") : notChecked("max_drop", bar, whyNoPairs(tally, metric)),
		pairs: [],
		needsBase
	};
}
// src/gate/comparison.ts
function intervalOfChange(change, pairs, metric) {
	const noise = noiseOfChange(pairs.map(({ before, after }) => [before, after]));
	const [low = Number.NEGATIVE_INFINITY, high = Number.POSITIVE_INFINITY] = (require_model ??= require("./chunk-model.js")).rangeOf(metric) ?? [];
	return noise?.standardError ? within(interval(change, noise), [low - high, high - low]) : null;
}
function compareMetric(tally, metric, { cases, drop }) {
	const { name } = metric;
	const pairs = drop?.pairs.length ? drop.pairs : historyPairs(tally, metric, cases);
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
	const isLargeEnough = ({ before, after }) => !metric.lower_is_better || exceeds(Math.abs(after - before), metric.bars.max_drop ?? Number.POSITIVE_INFINITY);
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
		drifted: drop?.hasDrifted || void 0,
		worse: (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric) ? rose : fell,
		better: (require_model ??= require("./chunk-model.js")).lowerIsBetter(metric) ? fell : rose
	};
}
function compare(tally, byMetric) {
	const { change, history } = tally;
	if (change.shard || !history && !byMetric.some(({ drop }) => drop?.pairs.length)) return void 0;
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
	const byMetric = change.metrics.map((_, at) => ({ cases: scoredCases(change, at) }));
	return compare({
		change,
		history: historyFor(past, change)
	}, byMetric);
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
	const drop = bars.max_drop !== void 0 && cases.length > 0 ? dropOf(tally, at, cases, isLast) : void 0;
	const checksOf = ([tag, own]) => {
		const held = withTag(change, cases, tag);
		if (held.length === 0 && change.chosen_from) return [];
		const check = (rule, bar) => {
			if (held.length === 0) return notChecked(rule, bar, "no case has a score");
			if (rule === "threshold" || rule === "max_mean") return checkMean(rule, bar, held, tag === void 0 ? noise : noiseOf(tally, at, held));
			if (rule === "min_case") return checkEachCase(bar, withEveryAttempt(tally, at, held));
			if (drop && rule === "max_drop") return drop.check;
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
		drop,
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
function checkBroken(bar, { change, base }, cases) {
	if (!cases) return notChecked("max_broken", bar, "no metric has a threshold for a case to miss");
	const withStatus = (wanted) => [...cases.keys()].filter((index) => cases[index]?.status === wanted && !cases[index].accepted);
	const [broken, unknown] = [withStatus("broken"), withStatus("unknown")];
	if (broken.length <= bar && broken.length + unknown.length > bar) {
		const names = unknown.map((index) => change.cases[index]?.id ?? `case ${index}`);
		const why = base?.state !== "ready" && base?.why || (change.cut_short ?? "the base gave no score for them. Mend them, or list them under gate.accepted");
		const reason = `it is not known whether this change broke ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(names, 5)}, because ${why}`;
		return {
			...notChecked("max_broken", bar, reason),
			cases: unknown
		};
	}
	const status = broken.length > bar ? "missed" : "passed";
	return {
		rule: "max_broken",
		bar,
		value: broken.length,
		status,
		close: false,
		cases: broken
	};
}
function resultOf(change, verdict) {
	const { metrics, broken_check, cases, crashes } = verdict;
	if (crashesTooOften(crashes)) return "error";
	const isEmpty = metrics.length === 0 || change.cases.length === 0 && !change.shard;
	if (change.stopped !== void 0 || isEmpty || metrics.some(({ errored }) => errored.length > 0)) return "error";
	const checks = allChecks(verdict);
	if (checks.some(({ status }) => status === "missed")) return "fail";
	if (change.chosen_from && metrics.every((metric) => metric.checks.length === 0)) return "not-gated";
	if (checks.length === 0 || broken_check && !cases) return "not-gated";
	return checks.every(({ status }) => status === "passed") ? "pass" : "error";
}
function decide(given) {
	const { tally } = withBaseChecked(given);
	const { change } = tally;
	const checked = change.metrics.map((_, at) => checkMetric(tally, at, true));
	const metrics = checked.map((each, at) => describeMetric(tally, at, each));
	const cases = sortCases(tally, 0)?.cases;
	const bar = change.shard ? void 0 : change.max_broken;
	const hasCrashed = change.crashes?.by_load.some(({ crashes }) => crashes > 0);
	const crashes = change.crashes && hasCrashed ? checkCrashes(change.crashes) : void 0;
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
	const needsEven = change.metrics.some(({ bars }) => bars.max_drop !== void 0 || (require_model ??= require("./chunk-model.js")).barsByTag(bars).some(([, some]) => some.min_pass_rate !== void 0));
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
	constructor(tally, trialPlan) {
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
	failsWithoutEarlier(rounds) {
		if (!this.tally.change.cases.some(({ earlier }) => earlier)) return false;
		const view = this.after(rounds);
		const missed = (tally) => tally.change.metrics.flatMap((_, at) => checkMetric(tally, at, true).checks).filter(({ status }) => status === "missed");
		return missed(view).length === 0 && missed(withoutEarlier(view)).some(({ close }) => !close);
	}
	withLaterRounds(rounds, owed) {
		return rounds < this.trialPlan.trials.max && this.willWantMore(rounds, owed.length) ? this.withLaterRounds(rounds + 1, this.owed("change", rounds + 1)) : owed;
	}
	needsBaseFromTheStart() {
		const { change, history, base } = this.tally;
		const lacksHistory = (at) => !history?.scores[at]?.length || history.isStale && base?.state === "ready";
		return change.metrics.some(({ bars }, at) => bars.max_drop !== void 0 && lacksHistory(at));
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
	after(rounds, supposed) {
		const { change, base } = this.tally;
		const cases = change.cases.map((tally, index) => {
			const counted = this.trialsOf(index, rounds);
			const trials = supposed ? Array.from({ length: counted }, (_, trial) => tally.trials[trial] ?? supposed) : tally.trials;
			return withFields(tally, {
				counted,
				trials
			});
		});
		const baseCases = base?.cases.map((tally) => withFields(tally, { counted: rounds })) ?? [];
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
		const isClose = !checks.some((check) => isMissed(check) && !check.close) && checks.some((check) => check.close && check.rule !== "min_case");
		const isDisputed = view.change.cases.some(({ earlier }) => earlier) && checksOf(withoutEarlier(view)).some((each) => each.checks.some(isMissed)) !== checks.some(isMissed);
		const forReplies = Math.ceil((fewest - replies) / Math.max(1, counting.length));
		return {
			needsBase: checked.some(({ drop }) => drop?.needsBase),
			more: checks.length > 0 ? Math.max(forReplies, isClose || isDisputed ? 1 : 0) : 0
		};
	}
	willWantMore(rounds, open) {
		const { change } = this.tally;
		const few = Math.min(FEW_UNFINISHED.slots, change.cases.length * FEW_UNFINISHED.shareOfCases);
		if (open >= change.cases.length || open > Math.max(1, few)) return false;
		return ["lowest", "highest"].every((end) => this.review(this.after(rounds, furthestMeans(change, end, open)), rounds).more > 0);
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
const nextOf = (tally, index) => ({
	side: "change",
	case: index,
	trial: openTrial(tally)
});
function forMinCase({ change }, { trials, suspectTrials }) {
	return change.metrics.flatMap((metric, at) => (require_model ??= require("./chunk-model.js")).barsByTag(metric.bars).map(([tag, { min_case: bar }]) => ({
		at,
		tag,
		bar
	}))).flatMap(({ at, tag, bar }) => {
		if (bar === void 0) return [];
		const limit = {
			bar,
			isCeiling: false
		};
		const all = change.cases.flatMap((tally, index) => tally.quarantine ? [] : scoredCase(index, (require_model ??= require("./chunk-model.js")).allScoresOf(tally, at)));
		const cases = withTag(change, all, tag);
		const open = cases.filter((scored) => !isSettled(scored, limit));
		const isLost = cases.some((scored) => scored.scores.length > 0 && !meets(scored.mean, limit) && isSettled(scored, limit));
		const slots = open.map((scored) => nextOf(change.cases[scored.case], scored.case));
		return isLost ? [] : slots.filter(({ trial }) => trial < (change.shard ? suspectTrials : trials.max));
	});
}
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
	const { slots } = new Rounds(tally, trialPlan).progress();
	const repeats = [
		...controls,
		...sortCases(tally, trialPlan.suspectTrials, trialPlan.suspectTrialsAtOnce)?.slots ?? [],
		...forMinCase(tally, trialPlan),
		...forHistory(tally, trialPlan),
		...forQuarantine(tally, trialPlan.suspectTrials)
	].filter(({ side, case: index }) => side === "base" || !needsNoRepeat(change, change.cases[index]));
	if (repeats.length === 0 && slots.every((require_model ??= require("./chunk-model.js")).isFirst)) return slots;
	if (hasError(change)) return slots.filter((require_model ??= require("./chunk-model.js")).isFirst);
	return [...new Map([...slots, ...repeats].map((slot) => [(require_model ??= require("./chunk-model.js")).slotName(slot), slot])).values()].slice(0, trialPlan.slots);
}
function toPlayLive(tally, trialPlan) {
	if (!tally.change.cases.some((require_model ??= require("./chunk-model.js")).isReplayed) || hasError(tally.change)) return [];
	const all = new Rounds(tally, trialPlan);
	return casesToRecall(tally.change, allChecks(decide(all.after(all.progress().rounds))));
}
function settle(tally, trialPlan) {
	const all = new Rounds(withBaseChecked(tally).tally, trialPlan);
	const { rounds, withBase } = all.progress();
	const counted = Math.max(rounds, trialPlan.trials.min);
	for (const [index, own] of tally.change.cases.entries()) {
		const trials = all.trialsOf(index, counted);
		if (trials < own.trials.length) own.counted = trials;
	}
	if (all.failsWithoutEarlier(counted)) for (const own of tally.change.cases) own.earlier = void 0;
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
function trialPlanFor({ min, max }, { cases, isShard, extendsHistory, isFrugal, takesTurns, lacksNoise }) {
	const isDefault = min === void 0 && max === void 0;
	const fewestReplies = isDefault && !isFrugal ? REPLIES.fewest : 0;
	const roundsWhenClose = isDefault ? Math.floor(REPLIES.whenClose / cases) : 0;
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
Object.defineProperty(exports, "cameBack", {
	enumerable: true,
	get: function() {
		return cameBack;
	}
});
Object.defineProperty(exports, "checkCrashes", {
	enumerable: true,
	get: function() {
		return checkCrashes;
	}
});
Object.defineProperty(exports, "compareRuns", {
	enumerable: true,
	get: function() {
		return compareRuns;
	}
});
Object.defineProperty(exports, "crashesTooOften", {
	enumerable: true,
	get: function() {
		return crashesTooOften;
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
Object.defineProperty(exports, "hasError", {
	enumerable: true,
	get: function() {
		return hasError;
	}
});
Object.defineProperty(exports, "historyFor", {
	enumerable: true,
	get: function() {
		return historyFor;
	}
});
Object.defineProperty(exports, "isRewritten", {
	enumerable: true,
	get: function() {
		return isRewritten;
	}
});
Object.defineProperty(exports, "maxErrorRateOf", {
	enumerable: true,
	get: function() {
		return maxErrorRateOf;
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
Object.defineProperty(exports, "trialPlanFor", {
	enumerable: true,
	get: function() {
		return trialPlanFor;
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
