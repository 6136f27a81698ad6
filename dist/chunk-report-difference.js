"use strict";
let require_in_workers;
let require_model;
let require_gate;
let require_diff;
// src/report/difference/contrast.ts
const UNSEEN = /\p{Cc}\[[\d;]*m|[^\P{Cc}\s]|[\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const TWINS = /^(?:[a-zA-Z][\p{sc=Cyrillic}\p{sc=Greek}]|[!-/:-@[-`{-~](?![!-~])[\p{P}\p{Sm}])$/u;
const SIGNS = {
	" ": "·",
	"\n": "↵",
	"	": "→"
};
const lookOf = (text) => [...text.replace(UNSEEN, "").normalize("NFKC").replace(/\s+/g, " ").trim()];
function looksAlike(before, after) {
	const [old, now] = [lookOf(before), lookOf(after)];
	const isTwin = (a, b = "") => a === b || TWINS.test(a < b ? a + b : b + a);
	return old.length === now.length && old.every((char, at) => isTwin(char, now[at]));
}
const codeOf = (char) => `⟨U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`;
const spelledOut = (text) => text.replace(/[^!-~]/gu, (char) => SIGNS[char] ?? codeOf(char));
const MISLEADING = /(?<![\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])\u200b|[\u202a-\u202e\u2060-\u2069\ufeff]|(?<!\u{1f3f4}[\u{e0020}-\u{e007e}]{0,6})[\u{e0000}-\u{e007f}]/gu;
const unmistakable = (text) => text.replace(MISLEADING, codeOf);
function sharedEnds(a, b) {
	const most = Math.min(a.length, b.length);
	let [start, end] = [0, 0];
	while (start < most && a[start] === b[start]) start++;
	if (/[\ud800-\udbff]/.test(a[start - 1] ?? "")) start--;
	while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
	if (/[\udc00-\udfff]/.test(a[a.length - end] ?? "")) end--;
	return [start, end];
}
function contrast(before, after, length) {
	if (before === after) return [(require_in_workers ??= require("./chunk-in-workers.js")).clip(before, length), (require_in_workers ??= require("./chunk-in-workers.js")).clip(after, length)];
	const [start, end] = sharedEnds(before, after);
	const isInSight = start < length * .8 || Math.max(before.length, after.length) <= length;
	const lead = before.slice(Math.max(0, start - length / 3), start).replace(/^[\udc00-\udfff]/, "");
	const head = isInSight ? before.slice(0, start) : `…${lead}`;
	const both = (show) => [before, after].map((text) => head + show(text.slice(start)));
	const plain = both((rest) => (require_in_workers ??= require("./chunk-in-workers.js")).clip(rest, length - head.length));
	if (!looksAlike(...plain)) return plain;
	return both((rest) => {
		const [first = ""] = rest.slice(0, rest.length - end);
		return (/[!-~]/.test(first) || looksAlike(first, "") ? "" : first) + spelledOut(first) + (require_in_workers ??= require("./chunk-in-workers.js")).clip(rest.slice(first.length), length - head.length);
	}).map((text) => text.replaceAll("\x1B", spelledOut));
}
const contrastSides = (before, after, length) => before === void 0 || after === void 0 ? [before && (require_in_workers ??= require("./chunk-in-workers.js")).clip(before, length), after && (require_in_workers ??= require("./chunk-in-workers.js")).clip(after, length)] : contrast(before, after, length);
// src/report/difference/first-difference.ts
const MAX_CHARS = 1e3;
const byText = (a, b) => Number(a > b) - Number(a < b);
function readTurn(events, rootName) {
	const turn = {
		calls: [],
		results: [],
		subAgents: []
	};
	let round = 0;
	for (const { author, content } of events) {
		if (author && ![
			"user",
			"model",
			rootName
		].includes(author) && !turn.subAgents.some(({ name }) => name === author)) turn.subAgents.push({
			name: author,
			round
		});
		for (const { function_call: call, function_response: result } of content?.parts ?? []) {
			if (call && !(require_model ??= require("./chunk-model.js")).isAdkPause(call)) {
				const [name, args] = [call.name ?? "", call.args ?? {}];
				turn.calls.push({
					name,
					args,
					round,
					identity: (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([name, args])
				});
			}
			if (!result) continue;
			const lastRound = turn.calls.at(-1)?.round ?? 0;
			turn.results.push({
				name: result.name ?? "",
				response: result.response ?? {},
				round: lastRound
			});
			round = lastRound + 1;
		}
	}
	turn.calls.sort((a, b) => a.round - b.round || byText(a.identity, b.identity));
	turn.results.sort((a, b) => a.round - b.round || byText(a.name, b.name));
	return turn;
}
function match(base, change, keyOf) {
	const free = change.map((item) => ({
		item,
		key: keyOf(item)
	}));
	const [pairs, gone] = [[], []];
	for (const item of base) {
		const wanted = keyOf(item);
		const at = free.findIndex(({ key }) => key === wanted);
		if (at < 0) gone.push(item);
		else pairs.push([item, free.splice(at, 1)[0]?.item]);
	}
	return {
		pairs,
		gone,
		added: free.map(({ item }) => item)
	};
}
const nameOf = ({ name }) => name;
const callText = (call) => call && (require_model ??= require("./chunk-model.js")).describeCalls([call], 1e400);
function ofAgents(base, change) {
	const { gone, added } = match(base.subAgents, change.subAgents, nameOf);
	const [old, now] = [gone[0], added[0]];
	const first = now ?? old;
	if (!first) return [];
	const round = Math.min(first.round, old?.round ?? first.round);
	return [{
		kind: now ? "agent" : "agent-gone",
		round,
		names: [first.name],
		base: old?.name,
		change: now?.name
	}];
}
function otherArguments([old, now]) {
	const changed = [...new Set([...Object.keys(old.args), ...Object.keys(now.args)])].sort().filter((key) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([old.args[key]]) !== (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([now.args[key]]));
	return {
		kind: "arguments",
		round: Math.max(old.round, now.round),
		names: [old.name, ...changed],
		base: callText(old),
		change: callText(now)
	};
}
function otherOrder(pairs) {
	for (const [old, now] of pairs) {
		const overtaking = pairs.find(([before, after]) => before.round > old.round && after.round < now.round)?.[1];
		if (!overtaking) continue;
		const names = [overtaking.name, old.name];
		return [{
			kind: "order",
			round: old.round,
			names,
			base: callText(old),
			change: callText(overtaking)
		}];
	}
	return [];
}
function ofCalls(base, change, called) {
	const same = match(base, change, ({ identity }) => identity);
	const { pairs, gone, added } = match(same.gone, same.added, nameOf);
	const goneCall = (call) => {
		const kind = called.change.has(call.name) ? "call-skipped" : "call-gone";
		const instead = added.find(({ round }) => round === call.round);
		return {
			kind,
			round: call.round,
			names: [call.name],
			base: callText(call),
			change: callText(instead)
		};
	};
	const addedCall = (call) => {
		return {
			kind: called.base.has(call.name) ? "call-extra" : "call-added",
			round: call.round,
			names: [call.name],
			change: callText(call)
		};
	};
	return [
		...gone.map(goneCall),
		...pairs.map(otherArguments),
		...added.map(addedCall),
		...otherOrder(same.pairs)
	];
}
function otherResults(base, change) {
	const { gone, added } = match(base.results, change.results, ({ name, response }) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([name, response]));
	return match(gone, added, nameOf).pairs;
}
function ofResults(kind, [old, now]) {
	const [base, change] = [(require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(old.response), (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(now.response)];
	return {
		kind,
		round: now.round,
		names: [now.name],
		base,
		change
	};
}
const isError = ({ error, isError, status }) => Boolean(error || isError) || status === "error";
const newErrors = (base, change) => otherResults(base, change).filter(([old, now]) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(now.response) && isError(now.response) && !isError(old.response)).map((pair) => ofResults("tool-error", pair));
function firstAction(base, change, called) {
	const agents = ofAgents(base, change);
	const own = ({ calls }) => agents.length > 0 ? calls.filter(({ name }) => !name.startsWith("transfer_to_")) : calls;
	const calls = called ? ofCalls(own(base), own(change), called) : [];
	const [first] = [
		...agents,
		...calls,
		...newErrors(base, change)
	].sort((a, b) => a.round - b.round);
	return first;
}
function otherPause({ paused: before = [] }, { paused: now = [] }) {
	const { gone, added } = match(before, now, nameOf);
	const first = added[0] ?? gone[0];
	const kind = added[0] ? "pause" : "pause-gone";
	return first && {
		kind,
		names: [first.name],
		base: callText(gone[0]),
		change: callText(added[0])
	};
}
function replyIn(transcript, turn) {
	const content = turn === Math.max(0, transcript.turns.length - 1) && transcript.reply || (require_model ??= require("./chunk-model.js")).finalResponse(transcript.turns[turn] ?? []);
	const media = (require_in_workers ??= require("./chunk-in-workers.js")).mediaOf(content).map((part) => ` [file ${(require_in_workers ??= require("./chunk-in-workers.js")).fingerprint(part).slice(0, 8)}]`);
	return (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content) + media.join("");
}
function otherReply(base, change, turn) {
	const [old, now] = [replyIn(base, turn), replyIn(change, turn)];
	return old === now ? void 0 : {
		kind: "reply",
		names: [],
		base: old,
		change: now
	};
}
function otherEndState(base, change) {
	const [old, now] = [base, change].map(({ endState }) => endState === void 0 ? "" : (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(endState));
	return old === now ? void 0 : {
		kind: "end-state",
		names: [],
		base: old,
		change: now
	};
}
function firstDifference(base, change) {
	const length = Math.max(1, base.turns.length, change.turns.length);
	const [before, after] = [base, change].map(({ turns, agentName }) => {
		const rootName = agentName ?? turns.flat().find(({ author }) => author !== "user")?.author;
		return Array.from({ length }, (_, turn) => readTurn(turns[turn] ?? [], rootName));
	});
	const toolsIn = (turns) => new Set(turns.flatMap(({ calls }) => calls.map(nameOf)));
	const called = ![base, change].some(({ unseen }) => unseen?.includes("tool_calls")) ? {
		base: toolsIn(before),
		change: toolsIn(after)
	} : void 0;
	const pause = otherPause(base, change);
	const pausedAt = Math.max(0, (pause?.kind === "pause" ? change : base).turns.length - 1);
	const searches = [
		(turn, old, now) => firstAction(old, now, called) ?? (turn === pausedAt ? pause : void 0),
		(turn) => otherReply(base, change, turn),
		(_, old, now) => otherResults(old, now).map((pair) => ofResults("result", pair))[0],
		() => otherEndState(base, change)
	];
	for (const search of searches) for (const [turn, old] of before.entries()) {
		const found = search(turn, old, after[turn]);
		if (!found) continue;
		const { kind, names } = found;
		const [was, now] = contrastSides(found.base, found.change, MAX_CHARS);
		return {
			kind,
			turn,
			names,
			key: JSON.stringify([kind, ...names]),
			base: was,
			change: now
		};
	}
}
// src/report/difference/phrase.ts
const phrase = (texts, ...codes) => texts.flatMap((text, at) => [...text ? [text] : [], ...at < codes.length ? [{ code: codes[at] }] : []]);
const codeList = (codes) => codes.flatMap((code, at) => at > 0 ? [", ", { code }] : { code });
const phraseText = (pieces) => pieces.map((piece) => typeof piece === "string" ? piece : `\`${piece.code}\``).join("");
// src/report/difference/setup.ts
const MOST_EDITS = 1e3;
const MOST_TOOLS_SHOWN = 3;
const CONTEXT_CHARS = 60;
const GAP_CHARS = 6;
const NEAR_TODAY_MS = 1728e5;
function editsBetween(before, after) {
	const limit = { maxEditLength: MOST_EDITS };
	const changes = (require_diff ??= require("./chunk-diff.js")).diffWordsWithSpace(before, after, limit) ?? (require_diff ??= require("./chunk-diff.js")).diffLines(before, after, limit);
	if (changes) return changes.map(({ added, removed, value }) => ({
		kind: added ? "added" : removed ? "removed" : "same",
		text: value
	}));
	return [{
		kind: "removed",
		text: before
	}, {
		kind: "added",
		text: after
	}];
}
function inPhrases(edits) {
	const phrases = [];
	let [removed, added] = ["", ""];
	const close = () => {
		[removed, added] = contrast(removed, added, 1e400);
		if (removed) phrases.push({
			kind: "removed",
			text: removed
		});
		if (added) phrases.push({
			kind: "added",
			text: added
		});
		[removed, added] = ["", ""];
	};
	for (const [at, { kind, text }] of edits.entries()) {
		const isGap = text.length <= GAP_CHARS && at > 0 && at < edits.length - 1;
		if (kind === "same" && !isGap) {
			close();
			phrases.push({
				kind,
				text
			});
			continue;
		}
		if (kind !== "added") removed += text;
		if (kind !== "removed") added += text;
	}
	close();
	return phrases;
}
function passagesOf(edits) {
	const passages = [[]];
	for (const [at, edit] of edits.entries()) {
		const [isFirst, isLast] = [at === 0, at === edits.length - 1];
		if (edit.kind !== "same" || edit.text.length <= CONTEXT_CHARS * (isFirst || isLast ? 1 : 2)) {
			passages.at(-1)?.push(edit);
			continue;
		}
		const head = edit.text.slice(0, CONTEXT_CHARS).replace(/\s+\S*$/, "");
		const tail = edit.text.slice(-60).replace(/^\S*\s+/, "");
		if (!isFirst) passages.at(-1)?.push({
			kind: "same",
			text: `${head} …`
		});
		if (!isLast) passages.push([{
			kind: "same",
			text: `… ${tail}`
		}]);
	}
	return passages.filter((passage) => passage.length > 0);
}
function linesOf(passage) {
	const side = (sign, without) => {
		const text = passage.flatMap((edit) => edit.kind === without ? [] : edit.text).join("");
		return text.trim() ? [`${sign} ${(require_in_workers ??= require("./chunk-in-workers.js")).clip(text.replace(/\s+/g, " ").trim(), 1e3)}`] : [];
	};
	return [...side("-", "added"), ...side("+", "removed")];
}
function editsIn(texts) {
	const passages = texts.flatMap(([before, after]) => passagesOf(inPhrases(editsBetween(before, after))));
	return {
		edits: passages.flatMap((passage, at) => at > 0 ? [{
			kind: "same",
			text: "\n"
		}, ...passage] : passage),
		lines: passages.flatMap(linesOf)
	};
}
function withClockOf(after, before) {
	const [old, now] = [[...before.matchAll((require_model ??= require("./chunk-model.js")).TIME)], [...after.matchAll((require_model ??= require("./chunk-model.js")).TIME)]];
	const times = now.map(([written, , date = "", time = ""], at) => {
		return /:\d\d:/.test(time) || Math.abs(Date.parse(date) - Date.now()) < NEAR_TODAY_MS ? written : old[at]?.[0] ?? written;
	});
	return old.length === now.length ? (require_model ??= require("./chunk-model.js")).withTimes(before, times.values()) : before;
}
function ofInstruction(before, after, whose) {
	if (typeof before !== "string" || typeof after !== "string") return [];
	const [old, now] = [withClockOf(after, before).trim(), after.trim()];
	const words = [
		"The instruction",
		...whose,
		" changed"
	];
	return old === now ? [] : [{
		kind: "instruction",
		words,
		...editsIn([[old, now]])
	}];
}
function declarationsOf(tools) {
	const declarations = tools.flatMap((tool) => {
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(tool)) return [{ name: tool }];
		const listed = tool.function_declarations ?? tool.functionDeclarations;
		return Array.isArray(listed) ? listed.filter((require_in_workers ??= require("./chunk-in-workers.js")).isObject) : [(require_in_workers ??= require("./chunk-in-workers.js")).isObject(tool.function) ? tool.function : tool];
	});
	return new Map(declarations.map((one) => [String(one.name ?? Object.keys(one)[0]), (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(one)]));
}
function ofTools(before, after, whose) {
	if (!Array.isArray(before) || !Array.isArray(after)) return [];
	const [old, now] = [declarationsOf(before), declarationsOf(after)];
	const changed = [...now.keys()].filter((name) => old.has(name) && old.get(name) !== now.get(name));
	return [
		[
			"tools-removed",
			"removed",
			[...old.keys()].filter((name) => !now.has(name))
		],
		[
			"tools-added",
			"added",
			[...now.keys()].filter((name) => !old.has(name))
		],
		[
			"tools-changed",
			"with another description or other parameters",
			changed
		]
	].flatMap(([kind, what, names]) => {
		if (names.length === 0) return [];
		const words = [
			"Tools",
			...whose,
			` ${what}: `,
			...codeList(names)
		];
		if (kind !== "tools-changed") return {
			kind,
			words
		};
		return {
			kind,
			words,
			...editsIn(names.slice(0, MOST_TOOLS_SHOWN).map((name) => [old.get(name) ?? "", now.get(name) ?? ""]))
		};
	});
}
function ofModels(base, change) {
	const [old, now] = [base, change].map(({ usage }) => Object.keys(usage?.models ?? {}).sort());
	const [gone, added] = [old.filter((name) => !now.includes(name)), now.filter((name) => !old.includes(name))];
	if (gone.length === 0 || added.length === 0) return [];
	return [{
		kind: "model",
		words: [
			"The model changed from ",
			...codeList(gone),
			" to ",
			...codeList(added)
		]
	}];
}
function setupDifferences(base, change) {
	const agents = Object.entries(change.agents ?? {});
	const before = new Map(Object.entries(base.agents ?? {}));
	const ofAgents = agents.flatMap(([name, now]) => {
		const old = before.get(name) ?? (name === change.agentName ? before.get(base.agentName) : void 0);
		const whose = agents.length > 1 ? phrase` of ${name}` : [];
		return [...ofInstruction(old?.instruction, now?.instruction, whose), ...ofTools(old?.tools, now?.tools, whose)];
	});
	return [...ofModels(base, change), ...ofAgents];
}
// src/report/difference/groups.ts
const CASES_TO_READ_SETUP = 10;
function predicate({ kind, names: [name = "", ...rest] }, isPlural) {
	const s = isPlural ? "" : "s";
	const tool = { code: name };
	return {
		agent: [`now go${isPlural ? "" : "es"} to the sub-agent `, tool],
		"agent-gone": [`no longer go${isPlural ? "" : "es"} to the sub-agent `, tool],
		"call-gone": [`no longer call${s} `, tool],
		"call-skipped": [`skip${s} a call of `, tool],
		arguments: [
			`call${s} `,
			tool,
			...rest.length > 0 ? [" with another ", ...codeList(rest)] : [" differently"]
		],
		"call-added": [`now call${s} `, tool],
		"call-extra": [`make${s} an extra call of `, tool],
		order: [
			`now call${s} `,
			tool,
			...phrase` before ${rest[0] ?? ""}`
		],
		"tool-error": [`now get${s} an error from `, tool],
		pause: [`now end${s} paused on `, tool],
		"pause-gone": [`no longer pause${s} on `, tool],
		reply: [`give${s} another reply`],
		result: [`get${s} another result from `, tool],
		"end-state": [`leave${s} another end state`]
	}[kind];
}
function describeDifference(difference) {
	const { kind, turn, base, change } = difference;
	const isReplaced = [
		"agent",
		"call-gone",
		"call-skipped"
	].includes(kind) && base && change;
	const instead = kind === "agent" ? phrase`, and not to ${base ?? ""}` : phrase`, and calls ${change ?? ""} instead`;
	return [
		...predicate(difference, false),
		...turn > 0 ? [` in turn ${turn + 1}`] : [],
		...isReplaced ? instead : []
	];
}
function groupByDifference(cases) {
	const groups = new Map();
	for (const item of cases) (require_model ??= require("./chunk-model.js")).appendTo(groups, item.difference?.key, item);
	return [...groups.values()].map((members) => ({
		difference: members[0]?.difference,
		cases: members
	})).sort((a, b) => Number(!a.difference) - Number(!b.difference) || b.cases.length - a.cases.length);
}
function describeGroup({ difference, cases }) {
	const subject = (require_in_workers ??= require("./chunk-in-workers.js")).plural(cases.length, "case");
	return difference ? [`${subject} `, ...predicate(difference, cases.length > 1)] : [`${subject} with no difference found`];
}
const differenceBetween = (base, change) => base && change && !base.failure && !change.failure ? firstDifference(base.transcript, change.transcript) : void 0;
const groupCases = (cases, differenceOf) => groupByDifference(cases.map((index) => ({
	index,
	difference: differenceOf(index)
})));
function setupDifferencesIn(cases, pairOf) {
	const found = cases.slice(0, CASES_TO_READ_SETUP).flatMap((index) => {
		const [before, after] = pairOf(index);
		return before && after ? setupDifferences(before.transcript, after.transcript) : [];
	});
	const subjects = found.map(({ words }) => phraseText(words));
	return found.filter((_, at) => subjects.indexOf(subjects[at]) === at);
}
// src/report/difference/typical.ts
function typicalAttempt(attempts, metric, isWanted = () => true) {
	const [only] = attempts;
	if (only && attempts.length === 1) return {
		attempt: only,
		trial: 0,
		score: (require_model ??= require("./chunk-model.js")).scoredIn(only.scores[metric])?.score
	};
	const scored = attempts.flatMap((attempt, trial) => {
		const score = (require_model ??= require("./chunk-model.js")).scoredIn(attempt.scores[metric])?.score;
		return score === void 0 ? [] : {
			attempt,
			trial,
			score
		};
	});
	const wanted = scored.filter(({ score }) => isWanted(score));
	const pool = wanted.length > 0 ? wanted : scored;
	const sorted = pool.map(({ score }) => score).sort((a, b) => a - b);
	const middle = [sorted[Math.floor((sorted.length - 1) / 2)], sorted[Math.floor(sorted.length / 2)]];
	const median = pool.find(({ score }) => middle.includes(score));
	if (median || attempts.length === 0) return median;
	const finished = attempts.findIndex(({ failure }) => !failure);
	const trial = Math.max(0, finished);
	return {
		attempt: attempts[trial],
		trial
	};
}
function typicalMiss(run, index, attempts, metric) {
	if (attempts.length === 1) return typicalAttempt(attempts, metric);
	const scores = attempts.flatMap((attempt) => (require_model ??= require("./chunk-model.js")).scoredIn(attempt.scores[metric])?.score ?? []);
	const [bars, tags] = [run.metrics[metric]?.bars ?? {}, run.cases[index]?.tags];
	const missed = [(require_model ??= require("./chunk-model.js")).limitWithTags(bars, tags), ...(require_model ??= require("./chunk-model.js")).tagLimits(bars, tags)].find((limit) => limit && scores.some((score) => !(require_gate ??= require("./chunk-gate.js")).meets(score, limit)));
	return typicalAttempt(attempts, metric, (score) => !missed || !(require_gate ??= require("./chunk-gate.js")).meets(score, missed));
}
const isPass = (one, limit) => one?.score !== void 0 && (!limit || (require_gate ??= require("./chunk-gate.js")).meets(one.score, limit));
Object.defineProperty(exports, "contrast", {
	enumerable: true,
	get: function() {
		return contrast;
	}
});
Object.defineProperty(exports, "contrastSides", {
	enumerable: true,
	get: function() {
		return contrastSides;
	}
});
Object.defineProperty(exports, "describeDifference", {
	enumerable: true,
	get: function() {
		return describeDifference;
	}
});
Object.defineProperty(exports, "describeGroup", {
	enumerable: true,
	get: function() {
		return describeGroup;
	}
});
Object.defineProperty(exports, "differenceBetween", {
	enumerable: true,
	get: function() {
		return differenceBetween;
	}
});
Object.defineProperty(exports, "groupByDifference", {
	enumerable: true,
	get: function() {
		return groupByDifference;
	}
});
Object.defineProperty(exports, "groupCases", {
	enumerable: true,
	get: function() {
		return groupCases;
	}
});
Object.defineProperty(exports, "isPass", {
	enumerable: true,
	get: function() {
		return isPass;
	}
});
Object.defineProperty(exports, "phraseText", {
	enumerable: true,
	get: function() {
		return phraseText;
	}
});
Object.defineProperty(exports, "setupDifferencesIn", {
	enumerable: true,
	get: function() {
		return setupDifferencesIn;
	}
});
Object.defineProperty(exports, "sharedEnds", {
	enumerable: true,
	get: function() {
		return sharedEnds;
	}
});
Object.defineProperty(exports, "typicalAttempt", {
	enumerable: true,
	get: function() {
		return typicalAttempt;
	}
});
Object.defineProperty(exports, "typicalMiss", {
	enumerable: true,
	get: function() {
		return typicalMiss;
	}
});
Object.defineProperty(exports, "unmistakable", {
	enumerable: true,
	get: function() {
		return unmistakable;
	}
});
