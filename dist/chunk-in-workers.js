"use strict";
let require_rolldown_runtime;
let node_util;
let node_path = require("node:path");
let node_crypto;
let node_url;
let node_async_hooks;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/runtime/log.ts
function printable(text) {
	return (0, (node_util ??= require("node:util")).stripVTControlCharacters)(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").replace(/^((?:[^\S\n]|\p{Cf})*):(?=\p{Cf}*:)/gmu, "$1: ").replace(/(?<=#\p{Cf}*#\p{Cf}*)\[/gu, " [");
}
function print(text, stream = process.stdout) {
	stream.write(`${stream.isTTY ? "\x1B[2K" : ""}${printable(text)}\n`);
}
const flushed = (stream, text = "") => new Promise((done) => stream.write(text, done));
// src/model/content.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const objectsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
function mapLeaves(value, map) {
	if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map));
	if (!isObject(value)) return map(value);
	return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, map)]));
}
function textContent(role, text) {
	return {
		parts: [{ text }],
		role
	};
}
function textOf(content) {
	let text = "";
	for (const part of content?.parts ?? []) if (!part.thought && part.text) text += part.text;
	return text;
}
const isShown = (content) => textOf(content).trim() !== "" || mediaOf(content).length > 0;
function mediaOf(content) {
	return (content?.parts ?? []).filter((part) => !part.thought && (part.inline_data || part.file_data));
}
// src/model/large-integers.ts
const MARK = `integer${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");
const TOKEN = /\\.|"|(?<![\d.eE+-])-?[1-9]\d{15,399}(?![\d.eE])/gs;
const TOKEN_CHARS = "\\0123456789.eE+-";
const mayHoldLargeInteger = (json) => /[:,[\s]-?\d{16}|^-?\d{16}/.test(json);
const exactNumber = (value, source) => !Number.isSafeInteger(value) && /^[-+]?\d{16,400}$/.test(source) ? BigInt(source) : value;
var IntegerMarker = class {
	hasMarked = false;
	isInString = false;
	heldBack = "";
	mark(piece, isLast = true) {
		let end = piece.length;
		while (!isLast && end > 0 && TOKEN_CHARS.includes(piece[end - 1])) end--;
		if (end === 0 && !isLast) {
			this.heldBack += piece;
			return "";
		}
		const text = this.heldBack + piece.slice(0, end);
		this.heldBack = piece.slice(end);
		return text.replace(TOKEN, (token) => {
			if (token === "\"") this.isInString = !this.isInString;
			if (token.length <= 2 || this.isInString || Number.isSafeInteger(Number(token))) return token;
			this.hasMarked = true;
			return `"${MARK}${token}"`;
		});
	}
};
const withoutMarks = (value) => mapLeaves(value, (leaf) => typeof leaf === "string" && leaf.startsWith(MARK) ? BigInt(leaf.slice(MARK.length)) : leaf);
const mapLargeIntegers = (value, map) => mapLeaves(value, (leaf) => typeof leaf === "bigint" ? map(leaf) : leaf);
const marked = (value) => typeof value === "bigint" ? `${MARK}${value}` : value;
const withBareIntegers = (json) => json.replace(MARKED, "$1");
function toJson(value, replacer, indent) {
	try {
		return JSON.stringify(value, replacer, indent);
	} catch {
		const withMarks = function(key, inner) {
			return marked(replacer ? replacer.call(this, key, inner) : inner);
		};
		return withBareIntegers(JSON.stringify(value, withMarks, indent));
	}
}
function fromJson(json) {
	const value = JSON.parse(json);
	if (!mayHoldLargeInteger(json) || isTooDeep(value, 200)) return value;
	return withoutMarks(JSON.parse(new IntegerMarker().mark(json)));
}
const asText = (value) => typeof value === "string" ? value : toJson(value);
function canonicalJson(value) {
	return toJson(value, (_, inner) => isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1)) : inner);
}
const hashOf = (text) => (0, (node_crypto ??= require("node:crypto")).hash)("sha256", text).slice(0, 32);
const fingerprint = (value) => hashOf(canonicalJson(value));
function isTooDeep(value, room = 100) {
	if (typeof value !== "object" || value === null) return false;
	return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
function countBrackets(json) {
	let count = 0;
	for (const bracket of "{[") for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) count++;
	return count;
}
function tryJson(text) {
	try {
		return fromJson(text);
	} catch {
		return;
	}
}
const tryFencedJson = (text) => tryJson(text.trim().replace(/^```(?:json)?([\s\S]*)```$/i, "$1"));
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
// src/model/ending.ts
const FINISHED = { type: "finished" };
const AT_STEP_LIMIT = {
	type: "cut-short",
	reason: "step-limit"
};
const UNANSWERED = {
	type: "cut-short",
	reason: "no-reply"
};
const GOOD_REASON = /^(?:stop(?:sequence)?|end(?:turn)?|eos(?:token)?|completed?|done|finished|success|tool(?:calls?|use)|functioncall)+$/;
function endingFor(reason, seemed = FINISHED) {
	const word = String(reason ?? "").replace(/^finish_?reason.(?:unspecified$)?|[-_ ]/gi, "");
	if (!word || GOOD_REASON.test(word.toLowerCase())) return seemed;
	if (/error|abort/i.test(word)) return {
		type: "failed",
		error: `its model stopped early (${reason})`
	};
	return {
		type: "cut-short",
		reason: clip(String(reason), 100)
	};
}
const pausedOn = (calls, otherwise = FINISHED) => calls.length > 0 ? {
	type: "paused",
	calls
} : otherwise;
const endingOfToolLoop = (reason, waiting) => endingFor(reason, pausedOn(waiting, reason === "tool-calls" ? AT_STEP_LIMIT : FINISHED));
function endingOfReply(reason, calls, hasText) {
	const withCallsAlone = !hasText && calls.length > 0 && !calls.some(({ type }) => type === "result");
	return endingFor(reason, /tool|function/i.test(String(reason)) && !withCallsAlone ? AT_STEP_LIMIT : {
		type: "finished",
		withCallsAlone
	});
}
function endingOfOutput(output) {
	if (!isObject(output)) return void 0;
	const { error, ...rest } = output;
	if (error && Object.values(rest).every((value) => value === null || value === "")) return {
		type: "failed",
		error
	};
	return Object.keys(output).length === 0 ? UNANSWERED : void 0;
}
const NAME_THE_REPLY = "name the place in gate.agent.response, such as tool.NAME or state.KEY";
function describeCut(reason) {
	if (reason === AT_STEP_LIMIT.reason) return `the agent never answered: it stopped at its step limit, while it was still calling tools. Raise the limit, or mend what makes it loop. If it ends so on purpose, ${NAME_THE_REPLY}`;
	if (reason === UNANSWERED.reason) return `the agent ended without a text reply, so it never answered: its last message is empty, or a step limit stopped it. What it says before a tool's result is not a reply. Have it answer last. If its answer is elsewhere, ${NAME_THE_REPLY}`;
	return `the agent's reply was cut off (${reason}). ${/length|token/i.test(reason) ? "Raise the model's limit on output tokens, or ask for a shorter reply" : "Only a finished reply is graded, so find out why it stopped"}`;
}
// src/model/steps.ts
const approvalIn = ({ response }) => response?.confirmed ?? response?.approved;
function isApproval(answer) {
	const said = approvalIn(answer);
	if (typeof said === "boolean") return said;
	throw new Error(`"${answer.name}" waits for approval, so its response must be {confirmed: true} or {confirmed: false}`);
}
const asAsides = (steps) => steps.map((step) => step.type === "text" || step.type === "result" ? {
	...step,
	isAside: true
} : step);
const isCommentary = (metadata) => Object.values(metadata ?? {}).some((ofProvider) => ofProvider?.phase === "commentary");
function unansweredCalls(steps, calls = steps) {
	const answered = new Set(steps.flatMap((step) => step.type === "result" ? step.id : []));
	return calls.filter((step) => step.type === "call").filter(({ id }) => !answered.has(id));
}
// src/workers/protocol.ts
const EXCEPTION_FIELDS = {
	status: [
		"status",
		"statusCode",
		"status_code",
		"code"
	].flatMap((name) => [name, `response.${name}`]),
	headers: [
		"headers",
		"response.headers",
		"responseHeaders"
	],
	other: ["responseBody", "name"]
};
const EXCEPTION_PATHS = Object.values(EXCEPTION_FIELDS).flat();
// src/workers/node/exception-fields.ts
const MOST_LINKS = 20;
const FRAME = /^ +at (?:async )?(?:.*? \()?((?:file:|\/|\w:\\).*):(\d+):\d+\)?$/gm;
const OURS = node_path.default.dirname((0, (node_url ??= require("node:url")).fileURLToPath)(require("url").pathToFileURL(__filename).href)) + node_path.default.sep;
const PROJECT = process.cwd() + node_path.default.sep;
const userFiles = new Set();
function placeOf({ stack, message }) {
	for (const [, where = "", line] of String(stack).replace(message, "").matchAll(FRAME)) {
		const file = where.startsWith("file:") ? (0, (node_url ??= require("node:url")).fileURLToPath)(where) : node_path.default.normalize(where);
		if (file.startsWith(PROJECT) && !file.startsWith(OURS) && !file.includes("node_modules", PROJECT.length) || userFiles.has(file)) return {
			file: node_path.default.relative(PROJECT, file),
			line: Number(line)
		};
	}
	return {};
}
function classesOf(error) {
	const names = error.name === "Error" ? [] : [String(error.name)];
	for (let kind = error.constructor; kind?.prototype; kind = Object.getPrototypeOf(kind)) names.push(kind.name);
	return names.filter(Boolean);
}
function fieldAt(thrown, fieldPath) {
	try {
		const value = fieldPath.split(".").reduce((holder, key) => holder?.[key], thrown);
		if (!isObject(value)) return typeof value === "number" || typeof value === "string" ? value : void 0;
		const pairs = Symbol.iterator in value ? [...value] : Object.entries(value);
		return Object.fromEntries(pairs.map((pair) => pair.map(String)));
	} catch {
		return;
	}
}
function rawException(thrown, seen = new Set()) {
	seen.add(thrown);
	const inner = (link) => link === void 0 || seen.has(link) || seen.size >= MOST_LINKS ? [] : [rawException(link, seen)];
	const fields = Object.fromEntries(EXCEPTION_PATHS.map((fieldPath) => [fieldPath, fieldAt(thrown, fieldPath)]));
	const [cause] = isObject(thrown) ? inner(thrown.cause ?? thrown.lastError) : [];
	if (!(thrown instanceof Error)) return {
		classes: [],
		message: typeof thrown === "string" ? thrown : (0, (node_util ??= require("node:util")).inspect)(thrown, {
			depth: 4,
			breakLength: 1e400
		}),
		fields,
		cause
	};
	const members = thrown instanceof AggregateError ? thrown.errors.flatMap(inner) : void 0;
	return {
		classes: classesOf(thrown),
		message: String(thrown.message),
		fields,
		...placeOf(thrown),
		cause,
		members
	};
}
// src/workers/node/serve.ts
const currentAttempt = new (node_async_hooks ??= (require("node:async_hooks"))).AsyncLocalStorage();
function serve(methods) {
	const send = process.send?.bind(process);
	process.send = void 0;
	Error.stackTraceLimit = 50;
	const reply = async (gateAnswer) => {
		for (const stream of [process.stdout, process.stderr]) if (stream.writableLength > 0) await flushed(stream);
		send?.({ gateAnswer });
	};
	process.on("disconnect", () => process.exit());
	process.on("message", ({ id, method, params, attempt }) => currentAttempt.run(attempt, async () => {
		try {
			await reply({
				id,
				value: await methods[method]?.(params, attempt)
			});
		} catch (thrown) {
			await reply({
				id,
				error: rawException(thrown)
			});
		}
	}));
}
async function importAsUser(specifier, from) {
	userFiles.add(from);
	if (specifier === from && from.endsWith(".mjs")) return import((0, (node_url ??= require("node:url")).pathToFileURL)(from).href);
	const { createJiti } = await Promise.resolve().then(() => require("./chunk-jiti.js"));
	return createJiti(from, {
		fsCache: false,
		tsconfigPaths: true,
		interopDefault: true
	}).import(specifier);
}
// src/workers/node/watched.ts
const clone = structuredClone;
const cloners = new WeakMap();
function cloneAround(value, options) {
	try {
		return cloners.get(value)?.() ?? clone(value, options);
	} catch (error) {
		if (Array.isArray(value)) return value.map((item) => cloneAround(item));
		if (!isObject(value) || value.constructor !== Object) throw error;
		return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cloneAround(inner)]));
	}
}
globalThis.structuredClone = cloneAround;
function watch(value, seen, prefix = "", name = "") {
	if (Array.isArray(value)) return value.map((item) => watch(item, seen, "."));
	if (!isObject(value)) return value;
	const target = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, watch(inner, seen, ".", prefix ? "" : key)]));
	if (Array.isArray(value.parts)) Object.defineProperty(target, Symbol.toPrimitive, { value: () => textOf(value) });
	let listed = new Set();
	const note = (key) => {
		if (name && key !== "then" && key !== "error") seen.add(`${name} ${key in target ? "found" : "missed"}`);
		return listed.delete(key) || seen.add(`${prefix}${String(key)}`);
	};
	const noteIfAbsent = (key) => key in target || note(key);
	const proxy = new Proxy(target, {
		get: (_, key) => note(key) && Reflect.get(target, key),
		has: (_, key) => Boolean(noteIfAbsent(key)) && key in target,
		getOwnPropertyDescriptor: (_, key) => noteIfAbsent(key) ? Reflect.getOwnPropertyDescriptor(target, key) : void 0,
		ownKeys() {
			listed = new Set(Reflect.ownKeys(target));
			return Reflect.ownKeys(target);
		}
	});
	cloners.set(proxy, () => watch(target, seen, prefix));
	return proxy;
}
// src/workers/node/frameworks/adk.ts
const isAdkApp = (value) => "rootAgent" in value && "plugins" in value;
function agentsIn(node) {
	if (!("runAsync" in node)) return (node.graph?.nodes ?? [node.agent ?? []].flat()).flatMap(agentsIn);
	return [node, ...(node.subAgents ?? []).flatMap(agentsIn)];
}
function describeAgent(agent) {
	const { instruction, tools = [], subAgents = [] } = agent;
	const declarations = tools.flatMap((tool) => tool._getDeclaration?.() ?? []);
	const own = {
		description: agent.description,
		instruction: typeof instruction === "string" ? instruction : void 0,
		tools: declarations.map((declaration) => ({ functionDeclarations: [declaration] })),
		sub_agents: subAgents.map(({ name }) => name)
	};
	return [agent.name, own];
}
function withModel(event, root) {
	if (!event.usageMetadata || event.modelVersion) return event;
	let author = agentsIn(root).find(({ name }) => name === event.author);
	while (author && !author.model) author = author.parentAgent;
	return {
		...event,
		modelVersion: typeof author?.model === "string" ? author.model : author?.model?.model
	};
}
const adk = {
	recognises: (value) => isAdkApp(value) || "runAsync" in value && "subAgents" in value || typeof value.run === "function" && "graph" in value,
	async load(given, file) {
		const kit = await importAsUser("@google/adk", file);
		kit.setLogLevel(kit.LogLevel.WARN);
		const agent = isAdkApp(given) ? given.rootAgent : given;
		return {
			info: {
				form: "adk",
				name: agent.name,
				agents: Object.fromEntries(agentsIn(agent).map(describeAgent))
			},
			async open(id, { state, history, userId = id }) {
				const runner = new kit.InMemoryRunner(isAdkApp(given) ? { app: given } : { agent });
				const ids = {
					appName: runner.appName,
					userId,
					sessionId: id
				};
				const session = await runner.sessionService.createSession({
					...ids,
					state
				});
				for (const event of history) await runner.sessionService.appendEvent({
					session,
					event: kit.createEvent(event)
				});
				return {
					async send({ message }) {
						const events = [];
						for await (const event of runner.runAsync({
							userId,
							sessionId: id,
							newMessage: message
						})) events.push(withModel(event, agent));
						return events;
					},
					artifact: async (filename, version) => runner.artifactService?.loadArtifact({
						...ids,
						filename,
						version
					})
				};
			}
		};
	}
};
// src/workers/node/frameworks/model-messages.ts
function modelMessages(chat) {
	const names = new Map(chat.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => [call.id, call.function.name])));
	return chat.map(({ role, content, tool_calls, tool_call_id: toolCallId = "" }) => {
		const output = {
			type: "text",
			value: content
		};
		if (role === "tool") return {
			role,
			content: [{
				type: "tool-result",
				toolCallId,
				toolName: names.get(toolCallId),
				output
			}]
		};
		const calls = tool_calls?.map(({ id, function: call }) => ({
			type: "tool-call",
			toolCallId: id,
			toolName: call.name,
			input: tryJson(call.arguments)
		}));
		return {
			role,
			content: calls ? [...content ? [{
				type: "text",
				text: content
			}] : [], ...calls] : content
		};
	});
}
function resultValue(output) {
	if (!isObject(output) || typeof output.type !== "string") return output;
	return /error|denied/.test(output.type) ? { error: output.value ?? output.reason ?? "The call was denied." } : output.value;
}
function fileUrl({ data, mediaType }) {
	const given = isObject(data) && "type" in data ? data.data ?? data.url : data;
	const text = given instanceof Uint8Array ? Buffer.from(given).toString("base64") : String(given);
	return /^\w+:/.test(text) ? text : `data:${mediaType};base64,${text}`;
}
function stepsOfPart(part) {
	const { type, text, toolCallId: id, toolName: name } = part;
	if (type === "text" || type === "reasoning") return [{
		type: type === "text" ? type : "thought",
		text: text ?? "",
		isAside: isCommentary(part.providerOptions)
	}];
	if (type === "file") return [{
		type: "media",
		url: fileUrl(part),
		mime_type: String(part.mediaType)
	}];
	if (type === "tool-call") return [{
		type: "call",
		id,
		name: name ?? "",
		args: part.input ?? part.args
	}];
	return type === "tool-result" ? [{
		type: "result",
		id,
		name,
		value: resultValue(part.output) ?? part.result
	}] : [];
}
function messageSteps(messages, sources = []) {
	const said = messages.flatMap(({ content }) => [{ type: "message" }, ...(typeof content === "string" ? [{
		type: "text",
		text: content
	}] : content).flatMap(stepsOfPart)]);
	return sources.length > 0 ? [...said, {
		type: "source",
		name: "sources",
		value: sources
	}] : said;
}
const usageOf = (steps) => steps.map(({ usage, response }) => ({
	...usage,
	raw: void 0,
	calls: 1,
	model: response?.modelId
}));
function setupOf(instructions, tools = {}) {
	const texts = [instructions].flat().map((one) => isObject(one) ? one.content : one);
	const declarations = Object.entries(tools).map(([name, { description }]) => ({
		name,
		description
	}));
	return {
		instruction: texts.filter((text) => typeof text === "string").join("\n"),
		tools: declarations.map((declaration) => ({ functionDeclarations: [declaration] }))
	};
}
// src/workers/node/frameworks/tool-loop.ts
async function holdsAfter(condition, steps, call) {
	const last = {
		...steps.at(-1),
		toolCalls: [call],
		toolResults: [call],
		content: [{
			...call,
			type: "tool-result"
		}]
	};
	try {
		return Boolean(await condition({ steps: [...steps.slice(0, -1), last] }));
	} catch {
		return false;
	}
}
async function awaitedResult(stopWhen, modelSteps, steps) {
	const calls = steps.filter((step) => step.type === "call");
	const closing = steps.slice(steps.findLastIndex(({ type }) => type === "call"));
	for (const { id, value: output } of closing.filter((step) => step.type === "result")) {
		const { name: toolName, args: input } = calls.findLast((call) => call.id === id) ?? {};
		if (isObject(output) && output.error) continue;
		for (const condition of [stopWhen].flat()) if (!await holdsAfter(condition, modelSteps, {
			toolName: "",
			input: {},
			output: {}
		}) && await holdsAfter(condition, modelSteps, {
			toolName,
			input,
			output
		})) return output;
	}
}
async function loopEnding({ finishReason: unified, steps: modelSteps }, steps, waiting, stopWhen = []) {
	const last = modelSteps.at(-1);
	const raw = last?.rawFinishReason ?? last?.response?.body?.choices?.[0]?.finish_reason;
	const finishReason = unified === "other" && raw || unified;
	const ending = endingOfToolLoop(finishReason, waiting);
	const output = ending === AT_STEP_LIMIT ? await awaitedResult(stopWhen, modelSteps, steps) : void 0;
	return {
		ending: output == null ? ending : FINISHED,
		finishReason: finishReason ?? null,
		output
	};
}
// src/workers/node/frameworks/mastra.ts
function stepsAtPause({ toolCalls, toolResults, text }) {
	const results = new Map(toolResults.map(({ payload }) => [payload.toolCallId, payload.result]));
	return [...toolCalls.flatMap(({ payload: { toolCallId: id, toolName: name, args } }) => [{
		type: "call",
		id,
		name,
		args
	}, ...results.has(id) ? [{
		type: "result",
		id,
		value: results.get(id)
	}] : []]), {
		type: "text",
		text
	}];
}
function stepsAtEnd({ response, sources, steps: modelSteps }) {
	const steps = messageSteps(response.messages ?? [], sources);
	const last = modelSteps.at(-1);
	const at = steps.findLastIndex((step) => step.type === "text" && step.text === last?.text);
	return at >= 0 && at < steps.findLastIndex(({ type }) => type === "result") && !last?.toolCalls?.length ? [...steps, steps[at]] : steps;
}
const keyOf = (step) => step.type === "call" || step.type === "result" ? `${step.type} ${step.id}` : step;
const tokensSince = (before, { totalUsage }) => ({
	inputTokens: totalUsage.inputTokens - (before?.totalUsage.inputTokens ?? 0),
	outputTokens: totalUsage.outputTokens - (before?.totalUsage.outputTokens ?? 0)
});
const mastra = {
	recognises: (value) => typeof value.getInstructions === "function" && typeof value.generate === "function",
	async load(agent, file) {
		if (!agent.getMastraInstance?.()) {
			const { Mastra } = await importAsUser("@mastra/core", file);
			new Mastra({
				agents: { agent },
				logger: false
			});
		}
		const setup = setupOf(await agent.getInstructions(), await agent.listTools?.());
		return {
			info: {
				form: "turn",
				name: agent.name,
				agents: { [agent.name]: setup }
			},
			open(_, seed) {
				const messages = modelMessages(seed.messages);
				let paused;
				const resume = (answer) => {
					const call = {
						runId: paused?.runId,
						toolCallId: answer.id
					};
					return isApproval(answer) ? agent.approveToolCallGenerate(call) : agent.declineToolCallGenerate(call);
				};
				return { async send({ text, answer }) {
					if (!answer) messages.push({
						role: "user",
						content: text
					});
					const result = await (answer ? resume(answer) : agent.generate([...messages]));
					if (result.error) throw result.error;
					const { toolCallId: id, toolName: name = "suspend", args } = result.suspendPayload ?? {};
					const pending = result.suspendPayload && [{
						id,
						name,
						args
					}];
					const before = answer && paused;
					const told = new Set(before ? stepsAtPause(before).map(keyOf) : []);
					const added = pending ? [] : result.response.messages ?? [];
					const steps = pending ? stepsAtPause(result) : stepsAtEnd(result);
					messages.push(...added);
					paused = pending && result;
					const { tripwire } = result;
					const ended = pending || tripwire ? {
						ending: pausedOn(pending ?? []),
						finishReason: null,
						output: tripwire?.reason
					} : await loopEnding(result, steps, unansweredCalls(steps), (await agent.getDefaultOptions?.())?.stopWhen);
					return {
						...ended,
						steps: steps.filter((step) => !told.has(keyOf(step)) && !(tripwire && step.type === "text")),
						output: ended.output ?? result.object,
						usage: pending || before ? [tokensSince(before, result)] : usageOf(result.steps)
					};
				} };
			}
		};
	}
};
// src/workers/node/frameworks/vercel.ts
const partsIn = (messages) => messages.flatMap(({ content }) => typeof content === "string" ? [] : content);
function answerPart(answer, messages) {
	const { id, name, response } = answer;
	const request = partsIn(messages).findLast((part) => part.type === "tool-approval-request" && part.toolCallId === id);
	if (!request) return {
		type: "tool-result",
		toolCallId: id,
		toolName: name,
		output: {
			type: "json",
			value: response
		}
	};
	return {
		type: "tool-approval-response",
		approvalId: request.approvalId,
		approved: isApproval(answer)
	};
}
const vercel = {
	recognises: (value) => /^agent-v\d+$/.test(String(value.version)) && typeof value.generate === "function",
	async load(agent) {
		const name = agent.id ?? "agent";
		return {
			info: {
				form: "turn",
				name,
				agents: { [name]: setupOf(agent.settings?.instructions, agent.tools) }
			},
			open(_, seed) {
				const messages = modelMessages(seed.messages);
				return { async send({ text, answer }) {
					messages.push(answer ? {
						role: "tool",
						content: [answerPart(answer, messages)]
					} : {
						role: "user",
						content: text
					});
					const result = await agent.generate({ messages });
					const added = result.responseMessages ?? result.response.messages;
					messages.push(...added);
					const steps = messageSteps(added, result.sources);
					return {
						...await loopEnding(result, steps, unansweredCalls(steps), agent.settings?.stopWhen),
						steps,
						usage: usageOf(result.steps)
					};
				} };
			}
		};
	}
};
Object.defineProperty(exports, "AT_STEP_LIMIT", {
	enumerable: true,
	get: function() {
		return AT_STEP_LIMIT;
	}
});
Object.defineProperty(exports, "EXCEPTION_FIELDS", {
	enumerable: true,
	get: function() {
		return EXCEPTION_FIELDS;
	}
});
Object.defineProperty(exports, "EXCEPTION_PATHS", {
	enumerable: true,
	get: function() {
		return EXCEPTION_PATHS;
	}
});
Object.defineProperty(exports, "FINISHED", {
	enumerable: true,
	get: function() {
		return FINISHED;
	}
});
Object.defineProperty(exports, "IntegerMarker", {
	enumerable: true,
	get: function() {
		return IntegerMarker;
	}
});
Object.defineProperty(exports, "UNANSWERED", {
	enumerable: true,
	get: function() {
		return UNANSWERED;
	}
});
Object.defineProperty(exports, "adk", {
	enumerable: true,
	get: function() {
		return adk;
	}
});
Object.defineProperty(exports, "approvalIn", {
	enumerable: true,
	get: function() {
		return approvalIn;
	}
});
Object.defineProperty(exports, "asAsides", {
	enumerable: true,
	get: function() {
		return asAsides;
	}
});
Object.defineProperty(exports, "asText", {
	enumerable: true,
	get: function() {
		return asText;
	}
});
Object.defineProperty(exports, "canonicalJson", {
	enumerable: true,
	get: function() {
		return canonicalJson;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "countBrackets", {
	enumerable: true,
	get: function() {
		return countBrackets;
	}
});
Object.defineProperty(exports, "describeCut", {
	enumerable: true,
	get: function() {
		return describeCut;
	}
});
Object.defineProperty(exports, "endingFor", {
	enumerable: true,
	get: function() {
		return endingFor;
	}
});
Object.defineProperty(exports, "endingOfOutput", {
	enumerable: true,
	get: function() {
		return endingOfOutput;
	}
});
Object.defineProperty(exports, "endingOfReply", {
	enumerable: true,
	get: function() {
		return endingOfReply;
	}
});
Object.defineProperty(exports, "endingOfToolLoop", {
	enumerable: true,
	get: function() {
		return endingOfToolLoop;
	}
});
Object.defineProperty(exports, "exactNumber", {
	enumerable: true,
	get: function() {
		return exactNumber;
	}
});
Object.defineProperty(exports, "fingerprint", {
	enumerable: true,
	get: function() {
		return fingerprint;
	}
});
Object.defineProperty(exports, "flushed", {
	enumerable: true,
	get: function() {
		return flushed;
	}
});
Object.defineProperty(exports, "fromJson", {
	enumerable: true,
	get: function() {
		return fromJson;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "importAsUser", {
	enumerable: true,
	get: function() {
		return importAsUser;
	}
});
Object.defineProperty(exports, "isAdkApp", {
	enumerable: true,
	get: function() {
		return isAdkApp;
	}
});
Object.defineProperty(exports, "isApproval", {
	enumerable: true,
	get: function() {
		return isApproval;
	}
});
Object.defineProperty(exports, "isCommentary", {
	enumerable: true,
	get: function() {
		return isCommentary;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isShown", {
	enumerable: true,
	get: function() {
		return isShown;
	}
});
Object.defineProperty(exports, "isTooDeep", {
	enumerable: true,
	get: function() {
		return isTooDeep;
	}
});
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "mapLargeIntegers", {
	enumerable: true,
	get: function() {
		return mapLargeIntegers;
	}
});
Object.defineProperty(exports, "mapLeaves", {
	enumerable: true,
	get: function() {
		return mapLeaves;
	}
});
Object.defineProperty(exports, "mastra", {
	enumerable: true,
	get: function() {
		return mastra;
	}
});
Object.defineProperty(exports, "mayHoldLargeInteger", {
	enumerable: true,
	get: function() {
		return mayHoldLargeInteger;
	}
});
Object.defineProperty(exports, "mediaOf", {
	enumerable: true,
	get: function() {
		return mediaOf;
	}
});
Object.defineProperty(exports, "objectsIn", {
	enumerable: true,
	get: function() {
		return objectsIn;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "pausedOn", {
	enumerable: true,
	get: function() {
		return pausedOn;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "print", {
	enumerable: true,
	get: function() {
		return print;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "serve", {
	enumerable: true,
	get: function() {
		return serve;
	}
});
Object.defineProperty(exports, "textContent", {
	enumerable: true,
	get: function() {
		return textContent;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "toJson", {
	enumerable: true,
	get: function() {
		return toJson;
	}
});
Object.defineProperty(exports, "tryFencedJson", {
	enumerable: true,
	get: function() {
		return tryFencedJson;
	}
});
Object.defineProperty(exports, "tryJson", {
	enumerable: true,
	get: function() {
		return tryJson;
	}
});
Object.defineProperty(exports, "unansweredCalls", {
	enumerable: true,
	get: function() {
		return unansweredCalls;
	}
});
Object.defineProperty(exports, "vercel", {
	enumerable: true,
	get: function() {
		return vercel;
	}
});
Object.defineProperty(exports, "watch", {
	enumerable: true,
	get: function() {
		return watch;
	}
});
Object.defineProperty(exports, "withoutMarks", {
	enumerable: true,
	get: function() {
		return withoutMarks;
	}
});
