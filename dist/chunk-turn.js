"use strict";
const require_large_integers = require("./chunk-large-integers.js");
const require_json = require("./chunk-json.js");
// src/model/text.ts
function clip(text, length) {
	return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}
function oneLine(text, length) {
	return clip(text.trim(), length).replace(/\s+/g, " ");
}
function plural(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function listSome(items, most) {
	const shown = items.slice(0, most).join(", ");
	return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
// src/model/usage.ts
const PARTIES = [
	"agent",
	"base",
	"judge"
];
const noUsage = () => ({
	calls: 0,
	input_tokens: 0,
	output_tokens: 0
});
const noSpending = () => ({
	agent: noUsage(),
	judge: noUsage(),
	cached_verdicts: 0
});
const tokensOf = ({ input_tokens, output_tokens }) => input_tokens + output_tokens;
const plus = (a, b) => b === void 0 ? a : (a ?? 0) + b;
const ofModel = (counts, model) => typeof model === "string" && model ? {
	...counts,
	models: { [model]: { ...counts } }
} : counts;
function addUsage(total, more) {
	if (!more) return;
	total.calls += more.calls;
	total.input_tokens += more.input_tokens;
	total.output_tokens += more.output_tokens;
	if (more.cached_input_tokens) total.cached_input_tokens = plus(total.cached_input_tokens, more.cached_input_tokens);
	for (const [model, counts] of Object.entries(more.models ?? {})) {
		if (!Object.hasOwn(total.models ?? {}, model)) total.models = {
			...total.models,
			[model]: noUsage()
		};
		addUsage(total.models?.[model], counts);
	}
}
function addUntold(total, { calls, tokens }) {
	if (calls + tokens > 0) total.untold = {
		calls: (total.untold?.calls ?? 0) + calls,
		tokens: (total.untold?.tokens ?? 0) + tokens
	};
}
function addAttempt(total, usage, wasTurnedAway) {
	addUsage(total, {
		...usage ?? noUsage(),
		calls: 1
	});
	if (usage?.calls) total.model_calls = plus(total.model_calls, usage.calls);
	if (!wasTurnedAway) addUntold(total, {
		calls: usage?.calls ? 0 : 1,
		tokens: usage ? 0 : 1
	});
}
function addSpent(total, more) {
	addUsage(total, more);
	addUntold(total, more.untold ?? {
		calls: 0,
		tokens: 0
	});
	for (const key of [
		"model_calls",
		"usd",
		"unpriced_tokens"
	]) total[key] = plus(total[key], more[key]);
}
function addRetries(total, cause, count = 1) {
	total.retries = {
		...total.retries,
		[cause]: (total.retries?.[cause] ?? 0) + count
	};
}
function addSpending(total, more) {
	for (const party of PARTIES) {
		if (!more[party]) continue;
		total[party] ??= noUsage();
		addSpent(total[party], more[party]);
	}
	total.cached_verdicts += more.cached_verdicts;
	for (const [cause, count] of Object.entries(more.retries ?? {})) addRetries(total, cause, count);
	total.uncounted_metrics ??= more.uncounted_metrics;
}
// src/model/events.ts
const isUserMessage = (event) => event.author === "user" && event.content !== void 0;
const hasPart = (event, kind) => event?.content?.parts?.some((part) => part[kind]) ?? false;
function finalResponse(events) {
	const own = events.filter((event) => event.author !== "user");
	const closing = own.slice(own.findLastIndex((event) => hasPart(event, "function_response")) + 1);
	const shown = (closing.some(({ content }) => require_large_integers.isShown(content)) ? closing : own).filter(({ content }) => require_large_integers.isShown(content));
	const spoken = shown.findLastIndex(({ content }) => require_large_integers.textOf(content).trim());
	const ending = shown.slice(Math.max(0, spoken)).map(({ content }) => content);
	if (ending.length === 0) return void 0;
	return {
		parts: [...spoken < 0 ? [] : [{ text: require_large_integers.textOf(ending[0]) }], ...ending.flatMap(require_large_integers.mediaOf)],
		role: ending[0]?.role ?? "model"
	};
}
function responseAtPause(events) {
	let start = events.findLastIndex((event) => hasPart(event, "function_call"));
	while (hasPart(events[start - 1], "function_call")) start--;
	return finalResponse(events.slice(Math.max(0, start)));
}
const describeCalls = (calls, length) => clip(calls.map(({ name, args }) => `${name}(${args ? require_json.canonicalJson(args) : "…"})`).join(", "), length) || "no calls";
const isAdkPause = ({ name }) => name?.startsWith("adk_request_") ?? false;
function toolCallsIn(events) {
	return events.flatMap((event) => event.content?.parts ?? []).flatMap(({ function_call: call }) => call ? [{
		name: call.name ?? "",
		args: call.args ?? {}
	}] : []);
}
function stateAfter(initial, events) {
	const layers = [initial, ...events.map((event) => event.state_delta)];
	return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer ?? {})));
}
// src/formats/token-counts.ts
const count = (given) => Number.isSafeInteger(given) && Number(given) > 0 ? Number(given) : 0;
const inner = (given) => require_large_integers.isObject(given) ? given : {};
const withCached = (counts, cached) => cached > 0 ? {
	...counts,
	cached_input_tokens: Math.min(cached, counts.input_tokens)
} : counts;
function geminiCounts(metadata) {
	const given = inner(metadata);
	const input = count(given.promptTokenCount) + count(given.toolUsePromptTokenCount);
	const output = count(given.candidatesTokenCount) + count(given.thoughtsTokenCount);
	const counts = {
		calls: 1,
		input_tokens: input,
		output_tokens: Math.max(output, count(given.totalTokenCount) - input)
	};
	return withCached(counts, count(given.cachedContentTokenCount));
}
function chatCounts(usage) {
	const given = inner(usage);
	const input = given.input_tokens ?? given.prompt_tokens ?? given.inputTokens;
	const output = given.output_tokens ?? given.completion_tokens ?? given.outputTokens;
	if (typeof input !== "number" || typeof output !== "number") return void 0;
	const read = count(given.cache_read_input_tokens);
	const leftOut = given.input_tokens === void 0 ? 0 : read + count(given.cache_creation_input_tokens);
	const details = inner(given.prompt_tokens_details ?? given.input_tokens_details ?? given.input_token_details);
	const counts = {
		calls: count(given.calls ?? given.requests),
		input_tokens: input + leftOut,
		output_tokens: output
	};
	const cached = details.cached_tokens ?? details.cache_read ?? given.cachedInputTokens ?? inner(given.inputTokenDetails).cacheReadTokens;
	return withCached(counts, read || count(cached));
}
// src/agents/turn.ts
function sumUsage(entries) {
	const total = noUsage();
	for (const entry of entries) {
		const counts = chatCounts(entry);
		if (!counts || counts.input_tokens + counts.output_tokens === 0) return void 0;
		addUsage(total, ofModel(counts, entry.model));
	}
	return entries.length > 0 ? total : void 0;
}
function unansweredCalls(steps, calls = steps) {
	const answered = new Set(steps.flatMap((step) => step.type === "result" ? step.id : []));
	return calls.filter((step) => step.type === "call").filter(({ id }) => !answered.has(id));
}
const passagesIn = (context) => [context ?? []].flat().map(require_json.asText).filter((passage) => passage.trim());
function asObject(value, key) {
	const parsed = typeof value === "string" && /^\s*\{/.test(value) ? require_json.tryJson(value) : value;
	return require_large_integers.isObject(parsed) && !require_json.isTooDeep(parsed) ? parsed : { [key]: value ?? null };
}
const callOf = ({ id, name, args }) => ({
	...id && { id },
	args: asObject(args || {}, "input"),
	name
});
function mediaPart(url, mime_type) {
	const [head, type] = /^data:([^;,]*)[^,]{0,200};base64,/.exec(url) ?? [];
	if (!head) return { file_data: {
		mime_type,
		file_uri: url
	} };
	return { inline_data: {
		mime_type: type || mime_type,
		data: url.slice(head.length)
	} };
}
function eventsOf(steps, rootName, toolNames) {
	const events = [];
	let author = rootName;
	let open;
	const say = (part) => {
		const last = open?.at(-1);
		if (part.text && last?.text && part.thought === last.thought) {
			last.text += part.text;
			return;
		}
		if (!open || part.text && last?.function_call) {
			open = [];
			events.push({
				author,
				content: {
					parts: open,
					role: "model"
				}
			});
		}
		open.push(part);
	};
	for (const step of steps) {
		if (step.type === "message") {
			open = void 0;
			author = step.author ?? author;
		}
		if (step.type === "text" && step.text) say({ text: step.text });
		if (step.type === "thought" && step.text) say({
			text: step.text,
			thought: true
		});
		if (step.type === "media") say(mediaPart(step.url, step.mime_type));
		if (step.type === "call") {
			toolNames.set(step.id, step.name);
			say({ function_call: callOf(step) });
		}
		if (step.type === "result") {
			const { id, name = toolNames.get(id) ?? "", value } = step;
			const function_response = {
				...id && { id },
				name,
				response: asObject(value, "result")
			};
			events.push({
				author,
				content: {
					parts: [{ function_response }],
					role: "user"
				}
			});
			open = void 0;
		}
	}
	return events;
}
function stateDelta(before, after) {
	const changed = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => require_json.toJson(before[key]) !== require_json.toJson(after[key]));
	return changed.length > 0 ? Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) : void 0;
}
function observationsIn({ steps, pending, state, context, hidesToolCalls, usage, agents }) {
	return {
		usage,
		agents,
		evidence: steps.flatMap((step) => step.type === "source" ? [{
			kind: "source",
			name: step.name,
			part: { text: require_json.asText(step.value ?? null) }
		}] : []),
		unseen: Object.entries({
			tool_calls: hidesToolCalls,
			state: !state,
			tokens: !usage
		}).flatMap(([what, hidden]) => hidden ? what : []),
		context: context === void 0 ? void 0 : passagesIn(context),
		paused: pending?.length ? pending.map(callOf) : void 0
	};
}
function turnSession(seed, rootName, ask) {
	let { state, history: past } = seed;
	const toolNames = new Map();
	return { async send(message, signal) {
		const turn = await ask({
			message,
			past,
			state
		}, signal);
		if (require_json.isTooDeep(turn)) throw new Error(`the agent's reply is nested deeper than the limit of 100 levels`);
		const events = eventsOf(turn.steps, rootName, toolNames);
		const author = events.at(-1)?.author ?? rootName;
		const output = turn.output == null ? void 0 : require_json.asText(turn.output);
		if (output && output !== require_large_integers.textOf(finalResponse(events))) events.push({
			author,
			content: require_large_integers.textContent("model", output)
		});
		const state_delta = turn.state && stateDelta(state, turn.state);
		if (state_delta) events.push({
			author,
			state_delta
		});
		state = turn.state ?? state;
		past = [
			...past,
			{
				author: "user",
				content: message
			},
			...events
		];
		return {
			events,
			...observationsIn(turn)
		};
	} };
}
Object.defineProperty(exports, "PARTIES", {
	enumerable: true,
	get: function() {
		return PARTIES;
	}
});
Object.defineProperty(exports, "addAttempt", {
	enumerable: true,
	get: function() {
		return addAttempt;
	}
});
Object.defineProperty(exports, "addRetries", {
	enumerable: true,
	get: function() {
		return addRetries;
	}
});
Object.defineProperty(exports, "addSpending", {
	enumerable: true,
	get: function() {
		return addSpending;
	}
});
Object.defineProperty(exports, "addUsage", {
	enumerable: true,
	get: function() {
		return addUsage;
	}
});
Object.defineProperty(exports, "chatCounts", {
	enumerable: true,
	get: function() {
		return chatCounts;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "describeCalls", {
	enumerable: true,
	get: function() {
		return describeCalls;
	}
});
Object.defineProperty(exports, "finalResponse", {
	enumerable: true,
	get: function() {
		return finalResponse;
	}
});
Object.defineProperty(exports, "geminiCounts", {
	enumerable: true,
	get: function() {
		return geminiCounts;
	}
});
Object.defineProperty(exports, "isAdkPause", {
	enumerable: true,
	get: function() {
		return isAdkPause;
	}
});
Object.defineProperty(exports, "isUserMessage", {
	enumerable: true,
	get: function() {
		return isUserMessage;
	}
});
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "noSpending", {
	enumerable: true,
	get: function() {
		return noSpending;
	}
});
Object.defineProperty(exports, "noUsage", {
	enumerable: true,
	get: function() {
		return noUsage;
	}
});
Object.defineProperty(exports, "ofModel", {
	enumerable: true,
	get: function() {
		return ofModel;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "passagesIn", {
	enumerable: true,
	get: function() {
		return passagesIn;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "responseAtPause", {
	enumerable: true,
	get: function() {
		return responseAtPause;
	}
});
Object.defineProperty(exports, "stateAfter", {
	enumerable: true,
	get: function() {
		return stateAfter;
	}
});
Object.defineProperty(exports, "sumUsage", {
	enumerable: true,
	get: function() {
		return sumUsage;
	}
});
Object.defineProperty(exports, "tokensOf", {
	enumerable: true,
	get: function() {
		return tokensOf;
	}
});
Object.defineProperty(exports, "toolCallsIn", {
	enumerable: true,
	get: function() {
		return toolCallsIn;
	}
});
Object.defineProperty(exports, "turnSession", {
	enumerable: true,
	get: function() {
		return turnSession;
	}
});
Object.defineProperty(exports, "unansweredCalls", {
	enumerable: true,
	get: function() {
		return unansweredCalls;
	}
});
