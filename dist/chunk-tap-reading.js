"use strict";
let require_in_workers;
let require_model;
let require_services;
let require_agents;
let require_agents_http_protocols;
let require_tap_reading_formats;
// src/tap/reading/once.ts
function readOnce(read) {
	const known = new WeakMap();
	return (key) => {
		try {
			if (!known.has(key)) known.set(key, read(key));
		} catch {
			known.set(key, void 0);
		}
		return known.get(key);
	};
}
// src/tap/reading/request.ts
const FORMATS = [
	(require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).chat,
	(require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).responses,
	(require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).anthropic,
	(require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).gemini,
	(require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).embeddings
];
const MODEL_IN_PATH = /(?<=\/models\/)[^/:]+(?=:\w+$)/;
const textIn = (steps, between = "") => steps.flatMap((step) => step.type === "text" && step.text ? step.text : []).join(between);
function messageOf(item, format) {
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(item)) return {
		from: "user",
		steps: [{
			type: "text",
			text: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(item)
		}]
	};
	const { role, type } = item;
	const steps = format.stepsOf(item);
	if (role === "system" || role === "developer") return {
		from: "instruction",
		steps
	};
	return {
		from: (role ? role === "assistant" || role === "model" : type && !/_(?:output|response)$/.test((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(type))) ? "model" : "user",
		steps
	};
}
function instructionIn(value, format) {
	return messageOf(Array.isArray(value) ? {
		role: "system",
		[format.blocksKey]: value
	} : value, format).steps;
}
const askedIn = readOnce(({ url, body: text }) => {
	const format = FORMATS.find(({ route }) => route.test(url.pathname));
	const body = format && (require_in_workers ??= require("./chunk-in-workers.js")).fromJson(text);
	if (!format || !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(body) || (require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(body)) return void 0;
	const inputKey = format.inputKeys.find((key) => body[key] != null);
	if (!inputKey && format !== (require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).responses) return void 0;
	const messages = (inputKey ? [body[inputKey]].flat() : []).map((item) => messageOf(item, format));
	const instructions = [...format.instructionKeys.flatMap((key) => instructionIn(body[key], format)), ...messages.flatMap(({ from, steps }) => from === "instruction" ? steps : [])];
	return {
		format,
		body,
		inputKey,
		messages,
		instruction: textIn(instructions, "\n\n"),
		tools: (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn([body.tools].flat()).flatMap(format.declarationsIn),
		model: MODEL_IN_PATH.exec(url.pathname)?.[0] ?? ((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt(body.model) || void 0)
	};
});
// src/tap/reading/answer.ts
const readWhole = readOnce(({ request, answer }) => {
	const { status, contentType, text } = answer;
	if (status < 200 || status >= 300) return void 0;
	return askedIn(request)?.format.read((require_services ??= require("./chunk-services.js")).readStream({
		text,
		headers: { "content-type": contentType }
	}));
});
const answeredIn = (call) => call.answer && readWhole(call);
const isCount = (count) => Number.isSafeInteger(count) && count >= 0;
function usageIn(call) {
	const { counts, model } = answeredIn(call) ?? {};
	if (!counts || (require_model ??= require("./chunk-model.js")).tokensOf(counts) === 0 || ![counts.input_tokens, counts.output_tokens].every(isCount)) return void 0;
	return (require_model ??= require("./chunk-model.js")).ofModel({
		...counts,
		calls: 1
	}, model || askedIn(call.request)?.model);
}
// src/tap/reading/said.ts
const lettersOf = (text) => text.replace(/\\[nrt]|[^\p{L}\p{N}]/gu, "").toLowerCase();
const PIECE_PATHS = [
	"choices.0.delta.content",
	"delta.text",
	"candidates.0.content.parts.0.text",
	"delta"
];
const BROKE_OFF = "its model's answer broke off";
const STREAM_END = /\[DONE\]|"(?:finish_?|stop_)reason": ?"\w|"response\.completed"/i;
function failureIn(answer) {
	if (!answer) return {
		steps: [],
		ending: {
			type: "failed",
			error: BROKE_OFF
		}
	};
	const { status, text } = answer;
	if (status >= 400 || (require_agents ??= require("./chunk-agents.js")).valueAt((require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text), "error")) {
		const message = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt((require_agents ??= require("./chunk-agents.js")).valueAt((require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text), "error.message")) || text;
		return {
			steps: [],
			ending: {
				type: "failed",
				error: {
					code: status >= 400 ? status : (require_agents ??= require("./chunk-agents.js")).valueAt((require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text), "error.code"),
					message
				}
			}
		};
	}
	const events = [...text.matchAll(/^data:(.*)/gm)].map(([, data = ""]) => (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(data));
	if (events.length === 0) return void 0;
	const pieces = events.map((event) => PIECE_PATHS.map((path) => (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).textAt((require_agents ??= require("./chunk-agents.js")).valueAt(event, path))).find(Boolean) ?? "");
	const error = events.map((event) => (require_agents ??= require("./chunk-agents.js")).valueAt(event, "error")).find(Boolean);
	if (!error && STREAM_END.test(text)) return void 0;
	return {
		steps: [{
			type: "text",
			text: pieces.join("")
		}],
		ending: {
			type: "failed",
			error: error ?? BROKE_OFF
		}
	};
}
const readEnded = readOnce((call) => {
	const [asked, answered] = [askedIn(call.request), answeredIn(call) ?? failureIn(call.answer)];
	if (!asked || !answered || asked.format.isEmbedding || asked.format.mayHideCalls?.(asked.body)) return void 0;
	const spoken = (require_in_workers ??= require("./chunk-in-workers.js")).textOf((require_model ??= require("./chunk-model.js")).withReasoningApart((require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", textIn(answered.steps))));
	return {
		asked,
		answered,
		text: lettersOf(spoken),
		isJson: /^\s*(?:[[{]|```json)/.test(spoken)
	};
});
const saidIn = (call) => call.answer || call.brokeOff ? readEnded(call) : void 0;
const LIMIT_PATHS = [
	"max_tokens",
	"max_completion_tokens",
	"generationConfig.maxOutputTokens"
];
const MOST_IN_LABEL = 3;
function isLabel(said) {
	const { ending } = said.answered;
	return ending.type === "cut-short" && (require_in_workers ??= require("./chunk-in-workers.js")).AT_TOKEN_LIMIT.test(ending.reason) && closingStep(said)?.type === "text" && LIMIT_PATHS.some((path) => Number((require_agents ??= require("./chunk-agents.js")).valueAt(said.asked.body, path) ?? NaN) <= MOST_IN_LABEL);
}
const isCut = (said) => ["cut-short", "failed"].includes(said.answered.ending.type) && !isLabel(said);
const closingStep = ({ answered }) => answered.steps.findLast((step) => step.type !== "message" && step.type !== "thought" && (step.type !== "text" || step.text.trim()));
const textsOf = ({ text, answered }) => [text, ...answered.steps.flatMap((step) => step.type === "call" ? lettersOf((require_in_workers ??= require("./chunk-in-workers.js")).asText(step.args ?? "")) : [])];
const resultsIn$1 = ({ asked }) => asked.messages.at(-1)?.steps.filter(({ type }) => type === "result") ?? [];
function toolAwaitedBy(said, all) {
	const call = closingStep(said);
	if (call?.type !== "call") return void 0;
	const isItsResult = (one) => {
		const isAsked = (one.asked.messages.findLast(({ from }) => from === "model")?.steps ?? []).some((step) => step.type === "call" && step.name === call.name);
		return resultsIn$1(one).some((step) => isAsked || call.id && "id" in step && step.id === call.id);
	};
	return all.some(isItsResult) ? call.name : void 0;
}
// src/tap/reading/no-answer.ts
const FILTERED = /content.?(?:filter|policy|management)|safety|prohibited|blocklist|refusal|guardrail|moderation/i;
const PIECE = /.{6}/gu;
const MOST_COMPARED = 1200;
function isMostlyIn(text, other) {
	const pieces = text.length >= 16 ? text.slice(0, MOST_COMPARED).match(PIECE) ?? [] : [];
	return 2 * pieces.filter((piece) => other.includes(piece)).length > pieces.length;
}
const drawsOn = (reply, text) => text !== "" && (reply.startsWith(text) || reply.endsWith(text) || text.includes(reply) || isMostlyIn(text, reply) || isMostlyIn(reply, text));
function whyNoAnswer(reply, own, all, areCallsTapped) {
	const isOver = (said) => !isCut(said) && Boolean(closingStep(said)) && !toolAwaitedBy(said, all);
	const last = [own.at(-1), own.findLast((said) => resultsIn$1(said).length > 0)].find((said) => said && !isOver(said));
	if (!last) return void 0;
	const mayBeSource = (said) => isOver(said) && (closingStep(said)?.type !== "text" || said.isJson || drawsOn(reply, said.text));
	const { ending } = last.answered;
	if (FILTERED.test((require_in_workers ??= require("./chunk-in-workers.js")).asText(ending)) || all.some(mayBeSource)) return void 0;
	if (ending.type === "failed") return { ending };
	if (isCut(last)) {
		const isUsed = !(reply.length < 16 && last.text.startsWith(reply)) && drawsOn(reply, last.text);
		return !last.text || resultsIn$1(last).length > 0 || isUsed ? { ending } : void 0;
	}
	const tool = toolAwaitedBy(last, all);
	if (tool) {
		const isAtLimit = areCallsTapped && !textsOf(last).slice(1).some((args) => drawsOn(reply, args));
		const isPreamble = all.some((said) => toolAwaitedBy(said, all) && drawsOn(reply, said.text));
		return isAtLimit || isPreamble ? { doubt: `it stopped while its model was still calling ${tool}` } : void 0;
	}
	return resultsIn$1(last).some((step) => "value" in step && drawsOn(reply, lettersOf((require_in_workers ??= require("./chunk-in-workers.js")).asText(step.value)))) ? void 0 : { doubt: "its model's last message was empty, and its reply is no model's answer" };
}
// src/tap/reading/ending.ts
const HANDED_ON = "For context:";
const FEWEST_STATED = 4;
const holds = ({ steps }, text) => lettersOf(textIn(steps)).includes(text);
function isMadeOf(reply, text) {
	if (!text) return false;
	if (text.length >= reply.length) return text.endsWith(reply) || text.startsWith(reply) && reply.length >= 16 && 2 * reply.length > text.length;
	return (text.length >= 16 || 2 * text.length > reply.length) && reply.includes(text);
}
function isSaidWhole(reply, text, at, all) {
	return all.some((other, place) => {
		if (!(reply.length > text.length ? other.text.includes(text) : other.text.endsWith(reply)) || isCut(other)) return false;
		return place < at || !other.text.endsWith(text) || !other.asked.messages.some((one) => holds(one, text));
	});
}
function isBuiltOn(reply, text, later) {
	if (!reply.includes(text)) return false;
	const rest = reply.replace(text, "");
	return later.some(({ text: next, asked }) => {
		const added = next.replace(text, "").slice(-16);
		const wasShown = asked.body.previous_response_id || lettersOf(asked.instruction).includes(text) || asked.messages.some((one) => holds(one, text.slice(-16))) || resultsIn$1({ asked }).some((step) => "value" in step && lettersOf((require_in_workers ??= require("./chunk-in-workers.js")).asText(step.value)).includes(text));
		return added && rest.includes(added) && wasShown;
	});
}
function cutSource(reply, all) {
	const isSource = (text, at) => isMadeOf(reply, text) && !isSaidWhole(reply, text, at, all) && !isBuiltOn(reply, text, all.slice(at + 1));
	return all.findLast((said, at) => isCut(said) && textsOf(said).some((text) => isSource(text, at)));
}
function isHandedOn(source, { asked }) {
	const told = asked.messages.findLastIndex((message) => holds(message, source.text));
	return told >= 0 && asked.messages.slice(told).some(({ steps }) => textIn(steps).startsWith(HANDED_ON));
}
function isAbout(reply, question, said) {
	if (!question || reply.length < 16 || resultsIn$1(said).length > 0) return false;
	const shown = lettersOf(textIn(said.asked.messages.flatMap(({ steps }) => steps)));
	const at = shown.lastIndexOf(question);
	const from = at + question.length;
	return at >= 0 && shown.slice(from, from + 16 + reply.length).includes(reply);
}
function whyOnlyADraft(reply, all) {
	const isReply = ({ text }) => text === reply || Math.min(text.length, reply.length) >= 16 && (reply.endsWith(text) || text.endsWith(reply));
	const source = all.findLast(isReply);
	if (!source) return void 0;
	const tool = toolAwaitedBy(source, all);
	if (tool) return `its reply is what its model said before it called ${tool}`;
	const last = all.slice(all.indexOf(source) + 1).findLast((later) => isHandedOn(source, later));
	return last && !isCut(last) && resultsIn$1(last).length === 0 && !closingStep(last) ? "its model's last message was empty, and its reply is an earlier one" : void 0;
}
const readAll = (calls) => calls.flatMap((call) => saidIn(call) ?? []);
function withEndingSeen(reply, { calls, own = calls, question = "", stated = [], isBelieved }) {
	const letters = calls.length > 0 && lettersOf((require_in_workers ??= require("./chunk-in-workers.js")).textOf((require_model ??= require("./chunk-model.js")).finalResponse(reply.events)));
	if (!letters) return reply;
	const all = readAll(calls);
	if (reply.ending.type === "cut-short" && (require_in_workers ??= require("./chunk-in-workers.js")).AT_TOKEN_LIMIT.test(reply.ending.reason)) return all.some((said) => isLabel(said) && said.text === letters) ? {
		...reply,
		ending: (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED
	} : reply;
	const expected = stated.map(lettersOf);
	if (reply.ending.type !== "finished" || expected.includes(letters)) return reply;
	const beforeReply = (some) => some.filter((said) => !isAbout(letters, lettersOf(question), said));
	const sources = beforeReply(all);
	const cut = cutSource(letters, sources);
	if (cut) return {
		...reply,
		ending: cut.answered.ending
	};
	if (isBelieved) return reply;
	const unanswered = calls.every((call) => saidIn(call) || askedIn(call.request)?.format.isEmbedding) ? whyNoAnswer(letters, beforeReply(readAll(own)), sources, Boolean(reply.tappedCallIds?.length)) : void 0;
	const isMet = expected.some((text) => text.length >= FEWEST_STATED && letters.includes(text));
	if (unanswered && (!isMet || unanswered.ending?.type === "cut-short")) return {
		...reply,
		...unanswered
	};
	return {
		...reply,
		doubt: whyOnlyADraft(letters, all) ?? reply.doubt
	};
}
// src/tap/reading/tool-calls.ts
const keysOf = ({ id, name, args }) => [...id ? [`${id} ${name}`] : [], (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([name, args])];
var CallPool = class {
	byKey = new Map();
	left = new Set();
	constructor(calls = []) {
		for (const call of calls) this.add(call);
	}
	add(call) {
		this.left.add(call);
		for (const key of keysOf(call)) {
			if (!this.byKey.has(key)) this.byKey.set(key, {
				calls: [],
				next: 0
			});
			this.byKey.get(key)?.calls.push(call);
		}
	}
	take(like) {
		for (const key of keysOf(like)) {
			const queue = this.byKey.get(key);
			while (queue && queue.next < queue.calls.length) {
				const call = queue.calls[queue.next++];
				if (this.left.delete(call)) return call;
			}
		}
	}
};
function resultsIn({ messages }) {
	const lastOfModel = messages.findLastIndex(({ from }) => from === "model");
	const byId = new Map();
	let byName = new Map();
	return messages.flatMap(({ steps }, at) => {
		const calls = steps.filter((step) => step.type === "call");
		if (calls.length > 0) byName = new Map();
		for (const call of calls.reverse()) {
			if (call.id) byId.set(call.id, call);
			(require_model ??= require("./chunk-model.js")).appendTo(byName, call.name, call);
		}
		return steps.filter((step) => step.type === "result").map((result) => ({
			result,
			call: byId.get(result.id) ?? byName.get(result.name)?.pop(),
			isFresh: at > lastOfModel
		}));
	});
}
function callsSeenIn(exchanges) {
	const seen = {
		calls: [],
		lateResults: [],
		hasInnerWork: false
	};
	const open = new CallPool();
	const byId = new Map();
	const reused = new Set();
	const byArgument = new Map();
	const takeCallOf = ({ result, call, isFresh }) => {
		const known = byId.get(result.id);
		if (known && (call?.name ?? known.name) === known.name) return open.left.delete(known) ? known : void 0;
		return isFresh && call ? open.take((require_agents ??= require("./chunk-agents.js")).callOf(call)) : void 0;
	};
	const settle = (told) => {
		const call = takeCallOf(told);
		if (call) call.response = (require_agents ??= require("./chunk-agents.js")).asObject(told.result.value, "result");
	};
	for (const [at, { asked, answered }] of exchanges.entries()) {
		const told = resultsIn(asked);
		for (const one of told) if (one.isFresh || !reused.has(one.result.id)) settle(one);
		if (at === 0 && asked.messages.at(-1)?.steps.at(-1)?.type === "result") seen.lateResults = told.filter(({ isFresh }) => isFresh).map(({ result: { id, name, value }, call }) => ({
			id,
			name: name ?? call?.name,
			response: (require_agents ??= require("./chunk-agents.js")).asObject(value, "result")
		}));
		seen.hasInnerWork ||= open.left.size > 0;
		const caller = byArgument.get(textIn(asked.messages.find(({ from }) => from === "user")?.steps ?? []));
		const within = caller && open.left.has(caller) ? caller.name : void 0;
		const isForced = asked.tools.length === 1 && asked.format.forcesCall(asked.body);
		const oldIds = new Set(told.map(({ result }) => result.id));
		for (const step of answered.steps) {
			if (step.type === "result") settle({
				result: step,
				isFresh: true
			});
			if (step.type !== "call") continue;
			const call = {
				...(require_agents ??= require("./chunk-agents.js")).callOf(step),
				within,
				isForced
			};
			seen.calls.push(call);
			open.add(call);
			if (oldIds.has(call.id)) reused.add(call.id);
			if (call.id) byId.set(call.id, call);
			for (const value of Object.values(call.args)) byArgument.set(value, call);
		}
	}
	return seen;
}
// src/tap/reading/shown.ts
const OUTPUT_TOOL = /^(?:final_result(?:_\w+)?|set_model_response|json)$/;
const lacks = ({ unseen = [] }, ...what) => what.some((one) => unseen.includes(one));
const nowSeen = ({ unseen }, ...what) => unseen?.filter((one) => !what.includes(one));
const authorOf = ({ events }) => events.find(({ author }) => author && author !== "user")?.author ?? "agent";
function exchangesIn(calls) {
	const exchanges = [];
	for (const call of calls) {
		const asked = askedIn(call.request);
		if (asked?.format.isEmbedding) continue;
		const answered = answeredIn(call);
		if (!asked || !answered || asked.format.mayHideCalls?.(asked.body)) return void 0;
		if (answered.steps.some((step) => step.type === "call" && !step.name)) return void 0;
		exchanges.push({
			asked,
			answered
		});
	}
	return exchanges.length > 0 ? exchanges : void 0;
}
function outputTest(replyText) {
	const given = (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson((require_agents ??= require("./chunk-agents.js")).asObject(replyText, ""));
	return ({ name, args, response, isForced }) => !response && (isForced || OUTPUT_TOOL.test(name) || (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(args) === given);
}
function withToolCalls(reply, { calls, lateResults, hasInnerWork }, replyText) {
	const lacksOwn = lacks(reply, "tool_calls", "some_calls");
	if (!lacksOwn && !(lacks(reply, "inner_calls") && hasInnerWork)) return reply;
	const inEvents = new CallPool(reply.events.flatMap(({ content }) => content?.parts ?? []).flatMap(({ function_call: call }) => call ? {
		name: "",
		args: {},
		...call
	} : []));
	const atTools = new CallPool(reply.innerCalls);
	const isOutput = outputTest(replyText);
	const author = authorOf(reply);
	const resultEvent = (function_response) => ({
		author,
		content: {
			parts: [{ function_response }],
			role: "user"
		}
	});
	const events = lacksOwn && inEvents.left.size === 0 ? lateResults.map(resultEvent) : [];
	const inner = new Set(reply.innerCalls);
	const tappedCallIds = [...reply.tappedCallIds ?? []];
	for (const [at, call] of calls.entries()) {
		if (inEvents.take(call)) continue;
		const own = atTools.take(call);
		if (own && (own.within || !own.response || !lacksOwn)) continue;
		if (own) inner.delete(own);
		const { id = `tapped_${at + 1}`, name, args, response, within } = own ?? call;
		if (!own && isOutput(call)) {
			inner.add({
				id,
				name,
				args,
				within: "the framework"
			});
			continue;
		}
		if (!own) tappedCallIds.push(id);
		if (!lacksOwn) inner.add({
			id,
			name,
			args,
			response,
			within
		});
		else {
			events.push({
				author,
				content: {
					parts: [{ function_call: {
						id,
						args,
						name
					} }],
					role: "model"
				}
			});
			if (response) events.push(resultEvent({
				id,
				name,
				response
			}));
		}
	}
	const unseen = nowSeen(reply, "tool_calls", "some_calls", ...hasInnerWork ? ["inner_calls"] : []);
	return {
		...reply,
		events: [...events, ...reply.events],
		innerCalls: [...inner],
		tappedCallIds,
		unseen
	};
}
function totalOf(calls) {
	const total = (require_model ??= require("./chunk-model.js")).noUsage();
	for (const call of calls) {
		const usage = usageIn(call);
		if (!usage && !askedIn(call.request)?.format.isEmbedding) return void 0;
		(require_model ??= require("./chunk-model.js")).addUsage(total, usage);
	}
	return total;
}
function withTokens(reply, total) {
	const { usage: own } = reply;
	if (!total) return reply;
	if (!own || lacks(reply, "tokens")) return {
		...reply,
		usage: total,
		unseen: lacks(reply, "inner_calls") ? reply.unseen : nowSeen(reply, "tokens")
	};
	if (own.models) return reply;
	if (own.input_tokens === total.input_tokens && own.output_tokens === total.output_tokens) return {
		...reply,
		usage: {
			...total,
			calls: own.calls || total.calls
		}
	};
	const [model, ...others] = Object.keys(total.models ?? {});
	return others.length > 0 ? reply : {
		...reply,
		usage: (require_model ??= require("./chunk-model.js")).ofModel(own, model)
	};
}
function setupsIn(exchanges, rootName) {
	const setups = new Map();
	for (const { instruction, tools } of exchanges.map(({ asked }) => asked)) {
		const key = JSON.stringify([instruction.replace(/\d+/g, ""), tools.map(({ name }) => name)]);
		if (setups.has(key) || !instruction && tools.length === 0) continue;
		setups.set(key, {
			agent_id: setups.size === 0 ? rootName : `${rootName}_${setups.size + 1}`,
			agent_type: (require_model ??= require("./chunk-model.js")).SEEN_AT_MODEL,
			...instruction && { instruction },
			...tools.length > 0 && { tools: [{ function_declarations: tools }] }
		});
	}
	return setups.size > 0 ? Object.fromEntries([...setups.values()].map((setup) => [setup.agent_id, setup])) : void 0;
}
function withModelCalls(reply, calls) {
	const taken = calls.filter(({ answer }) => !answer || answer.status < 400);
	const exchanges = exchangesIn(taken);
	if (!exchanges) return reply;
	const replyText = (require_in_workers ??= require("./chunk-in-workers.js")).textOf((require_model ??= require("./chunk-model.js")).finalResponse(reply.events)).trim();
	const seen = callsSeenIn(exchanges);
	const shown = withTokens(seen.calls.length > 0 || exchanges.some(({ asked }) => asked.tools.length > 0) ? withToolCalls(reply, seen, replyText) : reply, totalOf(taken));
	const agents = Object.keys(reply.agents ?? {}).length > 0 ? reply.agents : setupsIn(exchanges, authorOf(reply));
	return {
		...shown,
		...agents && { agents }
	};
}
// src/tap/reading/json-source.ts
function endOfString(json, start) {
	for (let quote = json.indexOf("\"", start + 1); quote >= 0; quote = json.indexOf("\"", quote + 1)) {
		let before = quote - 1;
		while (json[before] === "\\") before--;
		if ((quote - before) % 2 === 1) return quote + 1;
	}
	return json.length;
}
function compact(json) {
	let written = "";
	for (let at = 0; at < json.length;) {
		const quote = json.indexOf("\"", at);
		written += json.slice(at, quote < 0 ? void 0 : quote).replace(/\s+/g, "");
		if (quote < 0) break;
		at = endOfString(json, quote);
		const string = json.slice(quote, at);
		written += /\\[u/]/.test(string) ? JSON.stringify(JSON.parse(string)) : string;
	}
	return written;
}
function entriesOf(json) {
	const entries = [];
	let [start, depth] = [1, 0];
	for (let at = 1; at < json.length - 1; at++) {
		const char = json[at];
		if (char === "\"") at = endOfString(json, at) - 1;
		else if (char === "{" || char === "[") depth++;
		else if (char === "}" || char === "]") depth--;
		else if (char === "," && depth === 0) {
			entries.push(json.slice(start, at));
			start = at + 1;
		}
	}
	return json.length > 2 ? [...entries, json.slice(start, -1)] : [];
}
const itemsOf = (json) => json.startsWith("[") ? entriesOf(json) : [];
const membersOf = (json) => (json.startsWith("{") ? entriesOf(json) : []).map((entry) => {
	const colon = endOfString(entry, 0);
	return [entry.slice(0, colon), entry.slice(colon + 1)];
});
const objectOf = (members) => `{${members.map((member) => member.join(":")).join()}}`;
// src/tap/reading/unread.ts
const CREDENTIAL_HEADERS = [...[
	"authorization",
	"api-key",
	"x-api-key",
	"x-goog-api-key"
], ...[
	"openai-organization",
	"openai-project",
	"anthropic-workspace-id",
	"x-goog-user-project"
]];
const UNREAD_HEADERS = new Set([
	...CREDENTIAL_HEADERS,
	...["proxy-authorization", "cookie"],
	...[
		"connection",
		"proxy-connection",
		"keep-alive",
		"te",
		"expect"
	],
	...[
		"content-length",
		"transfer-encoding",
		"content-encoding",
		"accept-encoding"
	],
	...["user-agent", "x-goog-api-client"],
	...[
		"lang",
		"package-version",
		"os",
		"arch",
		"runtime",
		"runtime-version"
	].map((name) => `x-stainless-${name}`),
	...[
		"async",
		"helper",
		"helper-method",
		"raw-response",
		"retry-count"
	].map((name) => `x-stainless-${name}`),
	...[
		"traceparent",
		"tracestate",
		"baggage",
		"sentry-trace",
		"x-cloud-trace-context",
		"x-amzn-trace-id"
	],
	...[
		"b3",
		"x-b3-traceid",
		"x-b3-spanid",
		"x-b3-parentspanid",
		"x-b3-sampled"
	],
	...[
		"trace-id",
		"parent-id",
		"sampling-priority",
		"tags"
	].map((name) => `x-datadog-${name}`),
	...[
		"x-request-id",
		"x-client-request-id",
		"x-ms-client-request-id",
		"idempotency-key"
	]
]);
const UNREAD_PROJECT = /(?<=^\/v\w+\/projects\/)[^/]+(?=\/locations\/[^/]+\/publishers\/)/;
const isUnreadParameter = (parameter) => parameter.startsWith("key=");
const UNREAD_SETTINGS = [
	"\"prompt_cache_key\"",
	"\"user\"",
	"\"safety_identifier\""
];
const UNREAD_METADATA = "\"user_id\"";
const CACHE_MARK = "\"cache_control\"";
const mapItems = (json, map) => json.startsWith("[") ? `[${itemsOf(json).map(map).join()}]` : json;
const mapMembers = (json, map) => json.startsWith("{") ? objectOf(map(membersOf(json))) : json;
const without = (name, members) => members.filter(([key]) => key !== name);
const mapContent = (members, map) => members.map(([key, value]) => [key, key === "\"content\"" ? mapItems(value, map) : value]);
const unmarked = (json) => mapMembers(json, (members) => without(CACHE_MARK, members));
const unmarkedBlock = (block) => mapMembers(block, (members) => {
	const isResult = members.some(([key, value]) => key === "\"type\"" && value === "\"tool_result\"");
	return without(CACHE_MARK, isResult ? mapContent(members, unmarked) : members);
});
function withoutCacheMarks([key, value]) {
	if (key === CACHE_MARK) return [];
	if (!value.includes(CACHE_MARK)) return [[key, value]];
	if (key === "\"tools\"" || key === "\"system\"") return [[key, mapItems(value, unmarked)]];
	const unmarkedMessage = (message) => mapMembers(message, (members) => mapContent(members, unmarkedBlock));
	return [[key, key === "\"messages\"" ? mapItems(value, unmarkedMessage) : value]];
}
function withoutUnread(members, format) {
	return members.flatMap(([key, value]) => {
		if (UNREAD_SETTINGS.includes(key)) return [];
		if (key !== "\"metadata\"") return format === (require_tap_reading_formats ??= require("./chunk-tap-reading-formats.js")).anthropic ? withoutCacheMarks([key, value]) : [[key, value]];
		const rest = mapMembers(value, (inner) => without(UNREAD_METADATA, inner));
		return rest === "{}" ? [] : [[key, rest]];
	});
}
// src/tap/reading/texts-found.ts
const TELLING_LENGTH$1 = 12;
const OPENS = /(?:^|[\n"'`>:])[ \t]*$/;
const CLOSES = /^[ \t]*(?:$|[\r\n"'`<])/;
const INSIDE_A_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]{2}$/u;
const NEARBY = 4;
function standsAlone(message, start, end) {
	const before = message.slice(Math.max(0, start - NEARBY), start);
	if (end - start < TELLING_LENGTH$1) return OPENS.test(before) && CLOSES.test(message.slice(end, end + NEARBY));
	return [start, end].every((edge) => edge === 0 || !INSIDE_A_WORD.test(message.slice(edge - 1, edge + 1)));
}
function foundAsWritten(message, known) {
	const held = known.filter((text) => message.includes(text)).sort((a, b) => b.length - a.length);
	const coveredTo = new Uint32Array(held.length > 0 ? message.length : 0);
	return held.filter((text) => {
		let isFound = false;
		for (let start = message.indexOf(text); start >= 0; start = message.indexOf(text, start + text.length)) {
			const end = start + text.length;
			if (coveredTo[start] >= end || !standsAlone(message, start, end)) continue;
			isFound = true;
			for (let at = start; at < end; at++) coveredTo[at] = Math.max(coveredTo[at], end);
		}
		return isFound;
	});
}
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/nrt])/g;
function textsFoundIn(message, known) {
	const asWritten = foundAsWritten(message, known);
	const unescaped = message.replace(ESCAPE, (escaped) => JSON.parse(`"${escaped}"`));
	const asJson = unescaped === message ? [] : foundAsWritten(unescaped, known);
	return (asJson[0]?.length ?? 0) > (asWritten[0]?.length ?? 0) ? asJson : asWritten;
}
// src/tap/reading/tie.ts
const UNIQUE_ID_LENGTH = 12;
const idsIn = (steps) => steps.flatMap((step) => "id" in step && step.id || []);
const readTraces = readOnce((call) => {
	const { steps = [], id = "" } = answeredIn(call) ?? {};
	const text = textIn(steps).trim();
	const passed = [text];
	const data = [text, ...steps.flatMap((step) => step.type === "call" ? [step.args] : [])].map((one) => (require_agents ??= require("./chunk-agents.js")).asObject(one, ""));
	(require_in_workers ??= require("./chunk-in-workers.js")).mapLeaves(data, (leaf) => typeof leaf === "string" && passed.push(leaf.trim()));
	return {
		echoes: new Set([
			id,
			text,
			...idsIn(steps)
		].filter(Boolean)),
		passed: [...new Set(passed)]
	};
});
const tracesOf = ({ calls }) => calls.flatMap((call) => call.answer && readTraces(call) || []);
function givenNewest(echoes, attempts) {
	if (echoes.length === 0) return [];
	const places = new Map(echoes.map((echo, at) => [echo, at]));
	const newest = attempts.map((attempt) => {
		let place = -1;
		for (const traces of tracesOf(attempt)) for (const echo of traces.echoes) place = Math.max(place, places.get(echo) ?? -1);
		return place;
	});
	const last = newest.reduce((a, b) => Math.max(a, b), 0);
	return attempts.filter((_, at) => newest[at] === last);
}
function userTurns(messages) {
	const turns = [[]];
	for (const { from, steps } of messages) {
		if (from === "model") turns.push([]);
		const texts = from === "user" ? steps.flatMap((step) => step.type === "text" && step.text.trim() || []) : [];
		for (const text of texts.length > 1 ? [...texts, textIn(steps).trim()] : texts) turns.at(-1)?.push(text);
	}
	return turns.filter((texts) => texts.length > 0).reverse();
}
function ownersAmong(attempts) {
	const owners = new Map();
	for (const attempt of attempts) {
		const said = attempt.said.map((text) => text.trim());
		for (const text of [...said, ...tracesOf(attempt).flatMap(({ passed }) => passed)]) if (text) (require_model ??= require("./chunk-model.js")).appendTo(owners, text, attempt);
	}
	return (texts) => {
		const exact = texts.filter((text) => owners.has(text));
		const found = exact.length > 0 ? exact : textsFoundIn(texts.join("\n"), [...owners.keys()]);
		const sets = [...new Set(found)].map((text) => new Set(owners.get(text)));
		return sets.length > 0 ? attempts.filter((attempt) => sets.every((set) => set.has(attempt))) : void 0;
	};
}
function echoesIn({ messages, body }) {
	const previous = typeof body.previous_response_id === "string" ? [body.previous_response_id] : [];
	const all = messages.flatMap(({ from, steps }) => [from === "model" ? textIn(steps).trim() : "", ...idsIn(steps)]);
	return {
		ids: [...previous, ...messages.flatMap(({ steps }) => idsIn(steps))],
		all: [...previous, ...all].filter(Boolean)
	};
}
function candidatesFor(asked, open) {
	const [latest = [], ...earlier] = userTurns(asked.messages);
	const echoes = echoesIn(asked);
	const ownersIn = ownersAmong(open);
	let candidates = ownersIn(latest);
	const byId = givenNewest(echoes.ids.filter((id) => id.length >= UNIQUE_ID_LENGTH), open);
	if (byId.length > 0) return byId.filter((attempt) => candidates?.includes(attempt) ?? true);
	let needsEcho = !candidates;
	for (const texts of earlier) {
		if (candidates && candidates.length <= 1) break;
		const owners = ownersIn(texts);
		if (!owners) continue;
		const isOwner = new Set(owners);
		needsEcho ||= (candidates ?? []).some((attempt) => !isOwner.has(attempt) && attempt.said.length <= 1);
		candidates = candidates?.filter((attempt) => isOwner.has(attempt)) ?? owners;
	}
	if (!candidates || candidates.length <= 1 && !needsEcho) return candidates ?? [];
	return candidates.every(({ calls }) => calls.length > 0) ? givenNewest(echoes.all, candidates) : [];
}
function tieCall(request, open) {
	if (open.length <= 1) return open[0];
	const asked = askedIn(request);
	const candidates = asked ? candidatesFor(asked, open) : [];
	return candidates.length === 1 ? candidates[0] : void 0;
}
// src/tap/reading/strays.ts
const TELLING_LENGTH = 12;
const userTextsIn = (request) => (askedIn(request)?.messages ?? []).flatMap(({ from, steps }) => from === "user" && textIn(steps).trim() || []);
function isMistagged(request, own, open) {
	const texts = userTextsIn(request);
	if (texts.length === 0 || own.some((text) => texts.includes(text.trim()))) return false;
	return open.some(({ said }) => said.at(-1)?.trim() === texts.at(-1));
}
function isLate(request, ended, open) {
	const text = userTextsIn(request).join("\n");
	const isOpen = (words) => open.some(({ said }) => said.includes(words));
	const quoted = ended.flat().filter((words) => words.length >= TELLING_LENGTH && text.includes(words) && !isOpen(words));
	const earlier = {
		said: quoted,
		calls: []
	};
	return quoted.length > 0 && tieCall(request, [...open, earlier]) === earlier;
}
// src/tap/reading/parts.ts
const { instruction: INSTRUCTION, model: MODEL, tools: SCHEMA } = (require_model ??= require("./chunk-model.js")).SETUP_LABELS;
const named = (kind, name) => `${kind} ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(name || "a tool", 100)}`;
const byKey = ([a], [b]) => a < b ? -1 : Number(a > b);
function addressOf({ method, url }) {
	const query = url.search.slice(1).split("&").filter((parameter) => !isUnreadParameter(parameter)).join("&");
	const path = url.pathname.replace(MODEL_IN_PATH, "{model}").replace(UNREAD_PROJECT, "{project}");
	return {
		label: "the address",
		text: `${method} ${url.protocol}//${url.host}${path}${query && `?${query}`}`
	};
}
function headerParts({ headers, url }) {
	return Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]).filter(([name, value]) => value !== void 0 && !UNREAD_HEADERS.has(name) && !(name === "host" && value === url.host)).sort(byKey).map(([name, value]) => ({
		label: named("the header", name),
		text: `header ${JSON.stringify([name, value])}`
	}));
}
function itemParts(key, item, innerKeys, labelAt) {
	const members = membersOf(item);
	const lists = members.filter(([name]) => innerKeys.includes(name.slice(1, -1)));
	const entries = lists.length === 1 ? itemsOf(lists[0]?.[1] ?? "") : [];
	if (entries.length === 0) return [{
		label: labelAt(),
		text: `${key} has ${item}`
	}];
	const emptied = objectOf(members.map((member) => member === lists[0] ? [member[0], "[]"] : member));
	return entries.map((entry, at) => ({
		label: labelAt(at),
		text: at ? `and ${entry}` : `${key} has ${emptied} with ${entry}`
	}));
}
function toolParts([key, list], { format, body }) {
	return itemsOf(list).flatMap((item, at) => {
		const declarations = format.declarationsIn((require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(body.tools[at]));
		const labelAt = (entry = 0) => named(SCHEMA, declarations[entry]?.name);
		return itemParts(key, item, ["functionDeclarations", "function_declarations"], labelAt);
	});
}
function messageParts([key, value], { format, body, inputKey = "", messages }) {
	const toolNames = new Map();
	const labelOf = ({ from }, steps) => {
		const result = steps.find((step) => step.type === "result");
		if (format.isEmbedding) return "the text to embed";
		if (from !== "user") return from === "model" ? "the model's earlier message" : INSTRUCTION;
		return result ? named("the result of", result.name ?? toolNames.get(result.id)) : "the user's message";
	};
	const items = itemsOf(value);
	if (items.length === 0) {
		const [message = {
			from: "user",
			steps: []
		}] = messages;
		return [[{
			label: labelOf(message, message.steps),
			text: `${key} is ${value}`
		}]];
	}
	return items.map((item, at) => {
		const message = messages[at];
		for (const step of message.steps) if (step.type === "call") toolNames.set(step.id, step.name);
		const blocks = (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).objectAt(body[inputKey][at])[format.blocksKey];
		const isSplit = message.steps.length > 1 && message.steps.some(({ type }) => type === "result");
		const stepsAt = (entry) => entry === void 0 ? message.steps : format.stepsOf({ [format.blocksKey]: [blocks[entry]] });
		return itemParts(key, item, isSplit ? [format.blocksKey] : [], (entry) => labelOf(message, stepsAt(entry)));
	});
}
const bodyPartsOf = readOnce((request) => {
	const asked = askedIn(request);
	if (!asked) return void 0;
	const members = membersOf(compact(request.body));
	if (members.length !== Object.keys(asked.body).length) return void 0;
	const parts = {
		instruction: [],
		tools: [],
		settings: [],
		conversation: []
	};
	let opening = [];
	for (const member of withoutUnread(members, asked.format).sort(byKey)) {
		const name = JSON.parse(member[0]);
		const text = member.join(" is ");
		if (name === asked.inputKey) {
			const messages = messageParts(member, asked);
			const firstOther = asked.messages.findIndex(({ from }) => from !== "instruction");
			opening = messages.splice(0, firstOther < 0 ? messages.length : firstOther).flat();
			parts.conversation = messages.flat();
		} else if (name === "tools" && member[1].startsWith("[{")) parts.tools = toolParts(member, asked);
		else if (asked.format.instructionKeys.includes(name)) parts.instruction.push({
			label: INSTRUCTION,
			text
		});
		else if (name === "model") parts.settings.unshift({
			label: MODEL,
			text
		});
		else parts.settings.push({
			label: named("the setting", name),
			text
		});
	}
	return {
		...parts,
		instruction: [...parts.instruction, ...opening]
	};
});
function partsOf(request) {
	const whole = [{
		label: "the request's body",
		text: `body ${request.body}`
	}];
	const { instruction = [], tools = [], settings = [], conversation = whole } = bodyPartsOf(request) ?? {};
	const model = MODEL_IN_PATH.exec(request.url.pathname)?.[0];
	return [
		addressOf(request),
		...instruction,
		...tools,
		...model ? [{
			label: MODEL,
			text: `{model} is ${model}`
		}] : [],
		...settings,
		...headerParts(request),
		...conversation
	];
}
Object.defineProperty(exports, "CREDENTIAL_HEADERS", {
	enumerable: true,
	get: function() {
		return CREDENTIAL_HEADERS;
	}
});
Object.defineProperty(exports, "answeredIn", {
	enumerable: true,
	get: function() {
		return answeredIn;
	}
});
Object.defineProperty(exports, "isLate", {
	enumerable: true,
	get: function() {
		return isLate;
	}
});
Object.defineProperty(exports, "isMistagged", {
	enumerable: true,
	get: function() {
		return isMistagged;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "tieCall", {
	enumerable: true,
	get: function() {
		return tieCall;
	}
});
Object.defineProperty(exports, "usageIn", {
	enumerable: true,
	get: function() {
		return usageIn;
	}
});
Object.defineProperty(exports, "withEndingSeen", {
	enumerable: true,
	get: function() {
		return withEndingSeen;
	}
});
Object.defineProperty(exports, "withModelCalls", {
	enumerable: true,
	get: function() {
		return withModelCalls;
	}
});
