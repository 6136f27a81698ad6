"use strict";
let require_rolldown_runtime;
let require_zod;
let node_util;
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto;
let node_url;
let node_diagnostics_channel;
let node_async_hooks;
let node_module = require("node:module");
node_fs = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_fs, 1);
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
node_module = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_module, 1);
// src/model/failure.ts
const CULPRITS = [
	"agent",
	"judge",
	"metric",
	"gate"
];
const KINDS = {
	overload: {
		endsRun: false,
		isCircumstance: true
	},
	unreachable: {
		endsRun: false,
		isCircumstance: true
	},
	timeout: {
		endsRun: false,
		isCircumstance: false
	},
	crash: {
		endsRun: false,
		isCircumstance: false
	},
	"bad-answer": {
		endsRun: false,
		isCircumstance: false
	},
	quota: {
		endsRun: true,
		isCircumstance: true
	},
	credentials: {
		endsRun: true,
		isCircumstance: true
	},
	"no-credentials": {
		endsRun: true,
		isCircumstance: true
	},
	"needs-model": {
		endsRun: false,
		isCircumstance: true
	},
	down: {
		endsRun: true,
		isCircumstance: true
	},
	stopped: {
		endsRun: true,
		isCircumstance: true
	},
	unknown: {
		endsRun: false,
		isCircumstance: false
	}
};
const isFailureKind = (name) => Object.hasOwn(KINDS, String(name));
const endsRun = (failure) => KINDS[failure.kind].endsRun;
const isCircumstance = (failure) => KINDS[failure.kind].isCircumstance;
const NOT_REACHED = {
	who: "gate",
	kind: "stopped",
	message: "not evaluated, because the run was stopped"
};
var FailureError = class extends Error {
	failure;
	usage;
	stubbedCalls;
	constructor(who, kind, message, retryAfterMs) {
		super(message);
		this.failure = {
			who,
			kind,
			message,
			retryAfterMs
		};
	}
};
const needsModel = () => new FailureError("gate", "needs-model", "it needs a call to the model that main did not make, and there is no key");
const kindOf = (thrown) => thrown instanceof FailureError ? thrown.failure.kind : void 0;
const isFatal = (thrown) => thrown instanceof FailureError && endsRun(thrown.failure);
function messageOf(thrown) {
	if (!(thrown instanceof Error)) return String(thrown);
	return thrown.message || thrown.code || thrown.name;
}
const failureOf = (thrown, who) => thrown instanceof FailureError ? thrown.failure : {
	who,
	kind: "bad-answer",
	message: messageOf(thrown)
};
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
const normalised = (text, form = "NFC") => text.replace(/\p{M}{30}/gu, "$&͏").normalize(form);
const percent = (share) => `${Number((share * 100).toPrecision(12))}%`;
// src/model/casing.ts
const FREE_FORM = new Set([
	"args",
	"response",
	"state_delta",
	"part_metadata",
	"parameters_json_schema",
	"response_json_schema",
	"default",
	"example"
]);
const NAMED = new Set([
	"agents",
	"properties",
	"defs",
	"rubric_groups"
]);
const snakeCase = (key) => /[A-Z]/.test(key) ? key.replace(/(?<=[a-z0-9])[A-Z]/g, (c) => `_${c.toLowerCase()}`) : key;
const camelCase = (key) => key.replace(/_([a-z])/g, (_, c) => c.toUpperCase());
function recase(value, rename) {
	if (Array.isArray(value)) return value.map((item) => recase(item, rename));
	if (!isObject(value)) return value;
	const entries = [];
	for (const [key, inner] of Object.entries(value)) {
		if (inner === null || inner === void 0) continue;
		const field = snakeCase(key);
		if (FREE_FORM.has(field)) entries.push([rename(key), inner]);
		else if (NAMED.has(field) && isObject(inner)) {
			const named = Object.entries(inner).map(([name, item]) => [name, recase(item, rename)]);
			entries.push([rename(key), Object.fromEntries(named)]);
		} else entries.push([rename(key), recase(inner, rename)]);
	}
	return Object.fromEntries(entries);
}
const toSnake = (value) => recase(value, snakeCase);
const toCamel = (value) => recase(value, camelCase);
// src/model/covers.ts
function isSameValue(expected, actual) {
	if (typeof expected === "string" && typeof actual === "string") return normalised(expected) === normalised(actual);
	const exact = (value) => Number.isInteger(value) ? BigInt(value) : value;
	return exact(expected) === exact(actual);
}
function covers(expected, actual) {
	if (Array.isArray(expected)) return Array.isArray(actual) && actual.length === expected.length && expected.every((item, at) => covers(item, actual[at]));
	if (!isObject(expected)) return isSameValue(expected, actual);
	return isObject(actual) && Object.entries(expected).every(([key, value]) => Object.hasOwn(actual, key) && covers(value, actual[key]));
}
// src/model/stubs.ts
const LIVE = "live";
function stubsSchema() {
	const error = "must be \"live\", {returns: ...}, {error: text}, or a list of those two, each with the args that it is for";
	const args = (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).unknown()).optional();
	const rule = (require_zod ??= require("./chunk-zod.js")).union([(require_zod ??= require("./chunk-zod.js")).strictObject({
		args,
		returns: (require_zod ??= require("./chunk-zod.js")).unknown().refine((value) => value !== void 0, {
			error,
			abort: true
		})
	}), (require_zod ??= require("./chunk-zod.js")).strictObject({
		args,
		error: (require_zod ??= require("./chunk-zod.js")).string().min(1, error)
	})]);
	const isReached = (rules) => rules.every((later, at) => !rules.slice(0, at).some(({ args = {} }) => covers(args, later.args ?? {})));
	const rules = (require_zod ??= require("./chunk-zod.js")).array(rule).min(1, error).refine(isReached, "has a stub that can never answer, since an earlier one fits all its calls. Put the narrower first");
	return (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).union([
		(require_zod ??= require("./chunk-zod.js")).literal(LIVE),
		rule,
		rules
	], { error }), { error: "must map tools' names to their stubs" });
}
function stubsInForce(ofSuite = {}, own = {}) {
	if ([...Object.values(ofSuite), ...Object.values(own)].every((stub) => stub === "live")) return void 0;
	const named = Object.entries({
		...ofSuite,
		...own
	});
	return Object.fromEntries(named.map(([name, stub]) => [name, stub === "live" ? stub : [stub].flat()]));
}
const stubHashes = (stubs = {}) => Object.fromEntries(Object.entries(stubs).flatMap(([name, stub]) => stub === "live" ? [] : [[name, fingerprint([stub].flat())]]));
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
const HOOKS_LABEL = "[hooks] ";
const TAG_HEADER = "x-agent-eval-gate-attempt";
const TAP_VARIABLE = "AGENT_EVAL_GATE_TAP";
const WHOLE_TRACE = "(the trace as a whole)";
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
const AT_TOKEN_LIMIT = /length|token/i;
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
const ENDS_EMPTY = "its last message is empty, and its reply would be an earlier one";
const endsInError = (error) => `it ended on an error: ${clip(asText(error ?? ""), 300)}`;
function errorLeftIn(state, written) {
	const key = written.find((name) => {
		const value = state[name];
		return (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value)) && /^(?:(?:last|has)_?)?(?:error|exception)(?:_?(?:message|msg))?$/i.test(name);
	});
	return key && `it ended with "${key}" in its state: ${clip(asText(state[key]), 300)}`;
}
const NAME_THE_REPLY = "name the place in gate.agent.response, such as tool.NAME or state.KEY";
function describeCut(reason) {
	if (reason === AT_STEP_LIMIT.reason) return `the agent never answered: it stopped at its step limit, while it was still calling tools. Raise the limit, or mend what makes it loop. If it ends so on purpose, ${NAME_THE_REPLY}`;
	if (reason === UNANSWERED.reason) return `the agent ended without a text reply, so it never answered: its last message is empty, or a step limit stopped it. What it says before a tool's result is not a reply. Have it answer last. If its answer is elsewhere, ${NAME_THE_REPLY}`;
	return `the agent's reply was cut off (${reason}). ${AT_TOKEN_LIMIT.test(reason) ? "Raise the model's limit on output tokens, or ask for a shorter reply" : "Only a finished reply is graded, so find out why it stopped"}`;
}
// src/model/steps.ts
const unwrapped = (response = {}) => Object.keys(response).join() === "result" ? response.result : response;
const wrapped = new WeakSet();
function asResponse(value) {
	if (isObject(value)) return value;
	const response = { result: value ?? null };
	wrapped.add(response);
	return response;
}
const writtenAnswer = ({ response = {} }) => wrapped.has(response) ? response.result : response;
const approvalIn = ({ response }) => response?.confirmed ?? response?.approved ?? response?.result;
function isApproval(answer) {
	const said = "approved" in answer ? answer.approved : approvalIn(answer);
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
// src/workers/node/tagging.ts
const REQUEST_LINE = /^[A-Z]+ \S+ HTTP\/1\.1\r\n/;
function endsAtTap(socket, tap) {
	if (socket.remoteAddress !== "127.0.0.1") return false;
	if ("encrypted" in socket) return socket.getPeerCertificate()?.issuer?.CN === tap.issuer;
	return tap.plainPorts.includes(socket.remotePort);
}
function whenConnected(socket, host, onConnected) {
	const mayBeTap = ["127.0.0.1", "localhost"].includes(socket.remoteAddress ?? host);
	const isPending = "encrypted" in socket ? socket.alpnProtocol === null : socket.connecting;
	if (!mayBeTap || !isPending) return void onConnected();
	const { write } = socket;
	const held = [];
	socket.write = (...args) => held.push(args) > 0;
	socket.once("encrypted" in socket ? "secureConnect" : "connect", () => {
		socket.write = write;
		onConnected();
		for (const args of held) Reflect.apply(socket.write, socket, args);
	});
}
function tagRequests(currentTag) {
	const address = process.env[TAP_VARIABLE];
	if (!address) return;
	const tap = JSON.parse(address);
	const nextTags = new WeakMap();
	const tagNextRequest = (socket, tag) => {
		if (!nextTags.has(socket)) {
			if (!endsAtTap(socket, tap)) return;
			const write = socket.write.bind(socket);
			socket.write = (data, ...rest) => {
				const next = nextTags.get(socket);
				nextTags.set(socket, void 0);
				if (!next || typeof data !== "string") return write(data, ...rest);
				const tagged = data.replace(REQUEST_LINE, (line) => `${line}${TAG_HEADER}: ${next}\r\n`);
				return write(tagged, ...rest);
			};
		}
		nextTags.set(socket, tag);
	};
	const tags = new WeakMap();
	(0, (node_diagnostics_channel ??= require("node:diagnostics_channel")).subscribe)("undici:request:create", (message) => tags.set(message.request, currentTag()));
	(0, (node_diagnostics_channel ??= require("node:diagnostics_channel")).subscribe)("undici:client:sendHeaders", (message) => {
		const { request, socket } = message;
		tagNextRequest(socket, tags.get(request));
	});
	(0, (node_diagnostics_channel ??= require("node:diagnostics_channel")).subscribe)("http.client.request.created", (message) => {
		const tag = currentTag();
		const { request } = message;
		request.once("socket", (socket) => whenConnected(socket, request.host, () => tagNextRequest(socket, tag)));
	});
}
// src/workers/node/serve.ts
const currentAttempt = new (node_async_hooks ??= (require("node:async_hooks"))).AsyncLocalStorage();
function serve(methods) {
	const send = process.send?.bind(process);
	process.send = void 0;
	Error.stackTraceLimit = 50;
	tagRequests(() => currentAttempt.getStore()?.id);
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
	return (await jitiFor(from)).import(specifier);
}
async function jitiFor(file, more) {
	const { createJiti } = await Promise.resolve().then(() => require("./chunk-jiti.js"));
	return createJiti(file, {
		fsCache: false,
		tsconfigPaths: true,
		interopDefault: true,
		...more
	});
}
const isTypeScript = (file) => /\.[cm]?tsx?$/.test(file);
async function importBesideAgent(file) {
	const [agent = file] = userFiles;
	if (isTypeScript(agent) === isTypeScript(file)) return importAsUser(file, file);
	userFiles.add(file);
	if (isTypeScript(file)) return (await jitiFor(file, { tryNative: true })).import(file);
	const options = {
		filename: file,
		async: true,
		forceTranspile: true
	};
	return (await jitiFor(file)).evalModule((0, node_fs.readFileSync)(file, "utf8"), options);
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
	if ("events" in value) Object.defineProperty(target, (node_util ??= require("node:util")).inspect.custom, { value: () => seen.add("(the trace as a whole)") && { ...target } });
	let listed = new Set();
	const note = (key) => {
		if (name && key !== "then" && key !== "error") seen.add(`${name} ${key in target ? "found" : "missed"}`);
		if (key === "toJSON" && "events" in target) seen.add(WHOLE_TRACE);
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
// src/workers/node/seams.ts
const GLOBAL_NAME = "agent-eval-gate.seams";
const reached = new Set();
let isClosed = false;
const isReached = (seam) => reached.has(seam);
function wrapMethod(holder, name, around) {
	const original = Reflect.get(holder, name);
	const value = function(...args) {
		return isClosed ? original.apply(this, args) : around.call(this, original.bind(this), ...args);
	};
	Object.defineProperty(holder, name, {
		value,
		writable: true,
		configurable: true,
		enumerable: isListed(holder, name)
	});
}
const isListed = (holder, name) => Object.prototype.propertyIsEnumerable.call(holder, name);
function wrapClass(seam, kind) {
	const methods = Object.entries(seam.methods ?? {});
	if (!kind?.prototype || methods.some(([name]) => typeof kind.prototype[name] !== "function")) return;
	for (const [name, around] of methods) wrapMethod(kind.prototype, name, around);
	seam.found?.(kind);
	reached.add(seam);
}
function withSeam(source, seam, at) {
	const { name } = seam;
	const handler = `globalThis[Symbol.for("${GLOBAL_NAME}")][${at}]`;
	if (source.includes(handler)) return source;
	if (!seam.around) return new RegExp(`^(?:export )?(?:class|var|let|const) ${name} (?!= require)`, "m").test(source) ? `${source}\n;${handler}(${name});` : source;
	return source.replace(new RegExp(`^(export )?(async )?function ${name}\\(`, "m"), (_, exported = "", async = "") => {
		reached.add(seam);
		const original = `${name}Itself`;
		return `${exported}function ${name}(...args) { return ${handler}(${original}, ...args); } ${async}function ${original}(`;
	});
}
function rewriteOnLoad(rewrite) {
	if (node_module.default.registerHooks) {
		const hooks = node_module.default.registerHooks({ load(url, context, nextLoad) {
			const loaded = nextLoad(url, context);
			return loaded.source ? {
				...loaded,
				source: rewrite(url, loaded.source)
			} : loaded;
		} });
		return () => hooks.deregister();
	}
	const asRead = (file, source) => {
		const rewritten = rewrite(String(file), source);
		return typeof rewritten === typeof source ? rewritten : Buffer.from(rewritten);
	};
	wrapMethod(node_fs.default, "readFileSync", (read, file, options) => asRead(file, read(file, options)));
	wrapMethod(node_fs.default.promises, "readFile", async (read, file, options) => asRead(file, await read(file, options)));
}
function openSeams(seams) {
	const handlers = seams.map((seam) => (original, ...args) => {
		if (!seam.around) return wrapClass(seam, original);
		return isClosed ? original(...args) : seam.around.call(void 0, original, ...args);
	});
	Reflect.set(globalThis, Symbol.for(GLOBAL_NAME), handlers);
	const stop = rewriteOnLoad((file, source) => {
		const path = file.replaceAll("%40", "@").replaceAll("\\", "/");
		const [, from] = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)\/.*\.[cm]?js$/.exec(path) ?? [];
		if (!seams.some((seam) => seam.from === from)) return source;
		const text = typeof source === "string" ? source : new TextDecoder().decode(source);
		const changed = seams.reduce((sofar, seam, at) => seam.from === from ? withSeam(sofar, seam, at) : sofar, text);
		return changed === text ? source : changed;
	});
	return () => {
		isClosed = true;
		stop?.();
	};
}
// src/workers/node/in-hook.ts
const hook = new (node_async_hooks ??= (require("node:async_hooks"))).AsyncLocalStorage();
const isInHook = () => hook.getStore()?.isRunning === true;
async function asHook(work) {
	const own = { isRunning: true };
	try {
		return await hook.run(own, work);
	} finally {
		own.isRunning = false;
	}
}
function labelWhatHooksPrint() {
	for (const stream of [process.stdout, process.stderr]) {
		const write = stream.write.bind(stream);
		let startsLine = true;
		stream.write = (chunk, ...rest) => {
			if (typeof chunk !== "string" || chunk === "") return write(chunk, ...rest);
			const start = startsLine ? HOOKS_LABEL : "";
			startsLine = chunk.endsWith("\n");
			return write(isInHook() ? start + chunk.replace(/\n(?!$)/g, `\n${HOOKS_LABEL}`) : chunk, ...rest);
		};
	}
}
// src/workers/node/tools.ts
const enclosingTool = new (node_async_hooks ??= (require("node:async_hooks"))).AsyncLocalStorage();
const MOST_REPORTED_CHARACTERS = 2e5;
var World = class World {
	static wereStubsGiven = false;
	stubs;
	runs = [];
	innerUsage = [];
	agents = {};
	refusal;
	constructor(stubs) {
		World.wereStubsGiven ||= stubs !== void 0;
		this.stubs = stubs;
	}
	take() {
		return {
			runs: this.runs.splice(0),
			innerUsage: this.innerUsage.splice(0),
			agents: this.agents
		};
	}
};
const worlds = new Map();
const worldIfAny = () => isInHook() ? new World() : worlds.get(currentAttempt.getStore()?.id ?? "");
function noteAgent(name, setup) {
	const agents = worldIfAny()?.agents;
	if (agents) agents[name] = {
		...agents[name],
		...setup
	};
}
const noteInnerUsage = (...entries) => void worldIfAny()?.innerUsage.push(...entries);
function currentWorld() {
	const world = worldIfAny();
	if (!world && World.wereStubsGiven) throw new Error("a tool was called outside any attempt, so its stubs are not known and it was not run");
	return world ?? new World();
}
function reportable(value, most = MOST_REPORTED_CHARACTERS) {
	try {
		const json = toJson(value ?? null);
		return json.length <= most ? fromJson(json) : "(too long to report)";
	} catch {
		return "(not JSON)";
	}
}
function noteMcpFailure(result, run = enclosingTool.getStore()) {
	if (run && Object(result).isError === true) run.error = toJson(reportable(isObject(result) ? result.content : result));
}
async function runTool({ id, name, args, staysLive, isPause }, ways) {
	const { stubs, runs } = currentWorld();
	const outer = enclosingTool.getStore();
	if (id && outer?.id === id && outer.name === name) return ways.live();
	const run = {
		id,
		name,
		args: reportable(args),
		within: outer?.name
	};
	runs.push(run);
	const rules = (stubs && Object.hasOwn(stubs, name) ? stubs[name] : void 0) ?? (!stubs || staysLive ? "live" : []);
	if (rules !== "live") {
		const rule = rules.find((one) => covers(one.args ?? {}, isObject(args) ? args : { input: args }));
		const { returns, error } = rule ?? { error: `${name} is not available for this call.` };
		Object.assign(run, {
			stub: rule ? "fit" : "refused",
			hasEnded: true,
			result: returns,
			error
		});
		if (error && ways.error) return ways.error(error);
		if (error) throw new Error(error);
		const value = structuredClone(returns);
		return ways.result ? ways.result(value) : value;
	}
	try {
		const result = await enclosingTool.run(run, ways.live);
		Object.assign(run, {
			hasEnded: true,
			result: reportable(result)
		});
		noteMcpFailure(result, run);
		return result;
	} catch (thrown) {
		if (!isPause?.(thrown)) Object.assign(run, {
			hasEnded: true,
			error: messageOf(thrown)
		});
		throw thrown;
	}
}
var CannotStub = class extends Error {};
function requireLive(name, { staysLive = false } = {}) {
	const world = currentWorld();
	if (!world.stubs || (world.stubs[name] ?? (staysLive && "live")) === "live") return;
	world.refusal = new CannotStub(`${name} cannot be stubbed. Let it run, with \`${name}: live\` under gate.tools`);
	throw world.refusal;
}
// src/workers/node/frameworks/adk-seams.ts
const ownPlugins = new WeakSet();
const CONTROL_TOOL = /^(?:transfer_to_agent|exit_loop|set_model_response|finish_task|task_completed|adk_request_input|get_user_choice)$/;
const AGENT_MARKS = ["google.adk.agentTool", "google.adk.workflow.nodeTool"].map(Symbol.for);
const guarded$2 = new WeakSet();
const callersOfExecute = new WeakSet();
function guard$1(tool) {
	if (guarded$2.has(tool)) return;
	guarded$2.add(tool);
	const { name } = tool;
	const staysLive = CONTROL_TOOL.test(name) || AGENT_MARKS.some((mark) => mark in tool);
	const run = (args, context, live) => runTool({
		id: context?.functionCallId,
		name,
		args,
		staysLive
	}, { live });
	if (callersOfExecute.has(tool.runAsync)) wrapMethod(tool, "execute", (execute, args, context) => run(args, context, () => execute(args, context)));
	else wrapMethod(tool, "runAsync", (runAsync, request) => run(request.args, request.toolContext, () => runAsync(request)));
}
function setupOf$1(agent, offered) {
	const { description, instruction, tools = [], subAgents = [] } = agent;
	const declarations = offered ?? tools.flatMap((tool) => tool._getDeclaration?.() ?? []);
	const toolsets = offered ? [] : tools.filter((tool) => "getTools" in Object(tool));
	return {
		description,
		instruction: typeof instruction === "string" ? instruction : void 0,
		tools: [...declarations.map((declaration) => ({ functionDeclarations: [declaration] })), ...toolsets.map(() => ({}))],
		sub_agents: subAgents.map(({ name }) => name)
	};
}
const agentOf = ({ callbackContext }) => callbackContext.invocationContext.agent;
function noteTokens(call) {
	const { partial, usageMetadata: counts = {} } = call.llmResponse;
	if (partial) return;
	noteInnerUsage({
		calls: 1,
		model: agentOf(call).canonicalModel.model,
		inputTokens: (counts.promptTokenCount ?? 0) + (counts.toolUsePromptTokenCount ?? 0),
		outputTokens: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
		cachedInputTokens: counts.cachedContentTokenCount
	});
}
const ADK_SEAMS = [{
	from: "@google/adk",
	name: "FunctionTool",
	methods: { runAsync(original, request) {
		guard$1(this);
		return original(request);
	} },
	found: (kind) => callersOfExecute.add(kind.prototype.runAsync)
}, {
	from: "@google/adk",
	name: "PluginManager",
	methods: {
		runBeforeToolCallback(original, call) {
			guard$1(call.tool);
			return original(call);
		},
		runBeforeModelCallback(original, call) {
			const agent = agentOf(call);
			const groups = call.llmRequest.config?.tools ?? [];
			const kinds = groups.flatMap(({ functionDeclarations: _, ...others }) => Object.keys(toSnake(others)));
			for (const kind of agent.codeExecutor ? ["code_execution", ...kinds] : kinds) requireLive(kind);
			noteAgent(agent.name, setupOf$1(agent, groups.flatMap((group) => group.functionDeclarations ?? [])));
			return original(call);
		},
		runAfterModelCallback(original, call) {
			if (!ownPlugins.has(this)) noteTokens(call);
			return original(call);
		}
	}
}];
// src/workers/node/frameworks/adk.ts
const isAdkApp = (value) => "rootAgent" in value && "plugins" in value;
function agentsIn(node, seen = new Set()) {
	if (seen.has(node)) return [];
	seen.add(node);
	if (!("runAsync" in node)) return (node.graph?.nodes ?? [node.agent ?? []].flat()).flatMap((inner) => agentsIn(inner, seen));
	const asTools = (node.tools ?? []).flatMap((tool) => Object(tool).agent ?? Object(tool).node ?? []);
	return [node, ...[...node.subAgents ?? [], ...asTools].flatMap((inner) => agentsIn(inner, seen))];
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
function resultsOfUnknownTool({ errorMessage: error = "", ...event }, before) {
	const [, missing] = /^Function (.*) is not found in the toolsDict/.exec(error) ?? [];
	if (!missing) return [];
	const functionResponse = {
		id: before.flatMap(({ content }) => content?.parts ?? []).map(({ functionCall }) => functionCall).findLast((call) => call?.name === missing)?.id,
		name: missing,
		response: { error }
	};
	return [{
		...event,
		id: `${event.id}-result`,
		errorCode: void 0,
		content: {
			role: "user",
			parts: [{ functionResponse }]
		}
	}];
}
const adk = {
	recognises: (value) => isAdkApp(value) || "runAsync" in value && "subAgents" in value || typeof value.run === "function" && "graph" in value,
	seams: ADK_SEAMS,
	async load(given, file) {
		const kit = await importAsUser("@google/adk", file);
		kit.setLogLevel(kit.LogLevel.WARN);
		const agent = isAdkApp(given) ? given.rootAgent : given;
		return {
			info: {
				form: "adk",
				name: agent.name,
				agents: Object.fromEntries(agentsIn(agent).map((one) => [one.name, setupOf$1(one)]))
			},
			async open(id, { state, history, userId = id }) {
				const runner = new kit.InMemoryRunner(isAdkApp(given) ? { app: given } : { agent });
				ownPlugins.add(runner.pluginManager);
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
						})) events.push(...resultsOfUnknownTool(event, events), withModel(event, agent));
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
// src/workers/node/frameworks/framework.ts
function contextIn({ state, context }) {
	if (Object.keys(state).length === 0) return context;
	if (context === void 0 || Object.getPrototypeOf(context) === Object.prototype) return {
		...state,
		...context
	};
	throw new Error("the case's state cannot be added to the hook's context, which is not a plain object. Have the hook put it in");
}
const declared = (tools) => tools.map(({ name, description, parameters }) => ({ functionDeclarations: [{
	name,
	description: typeof description === "string" ? description : void 0,
	parametersJsonSchema: parameters
}] }));
// src/workers/node/frameworks/langchain-observer.ts
function finishReasonIn(about = {}) {
	return [...[
		"finish_reason",
		"finishReason",
		"stop_reason",
		"stopReason",
		"done_reason"
	].map((key) => about[key]), Object(about.incomplete_details).reason].find(Boolean);
}
function functionsIn(tool) {
	const { type = "function", name } = tool;
	const functions = objectsIn([tool.function ?? tool.functionDeclarations ?? tool.toolSpec ?? (name ? tool : [])].flat());
	if (functions.length > 0 && (type === "function" || type === "custom")) return functions;
	requireLive(String(tool.server_label ?? name ?? tool.type ?? Object.keys(toSnake(tool))[0]));
	return [];
}
var Observer = class {
	usage = [];
	context;
	begunBefore = new Map();
	written = {};
	late = new Map();
	said = [];
	handler = {
		awaitHandlers: true,
		raiseError: true,
		handleChatModelStart(_, [messages = []], ...rest) {
			const [, , extra, , metadata] = rest;
			noteAgent(String(enclosingTool.getStore()?.name ?? metadata?.lc_agent_name ?? metadata?.langgraph_node), {
				instruction: messages.flatMap(({ type, text }) => type === "system" ? text : []).join("\n"),
				tools: declared(objectsIn(Object(extra?.invocation_params).tools).flatMap(functionsIn))
			});
		},
		handleLLMEnd: (result) => {
			const { text = "", message, generationInfo } = result.generations[0]?.[0] ?? {};
			const about = {
				...generationInfo,
				...message?.response_metadata
			};
			this.usage.push({
				...message?.usage_metadata,
				calls: 1,
				model: about.model_name ?? about.model
			});
			this.said.push({
				text: text.trim(),
				reason: finishReasonIn(about)
			});
			if (message?.id) this.begunBefore.set(message.id, currentWorld().runs.length);
		},
		handleRetrieverEnd: (documents) => {
			this.context = [...this.context ?? [], ...documents.map(({ pageContent }) => pageContent)];
		},
		handleChainEnd: (outputs, _, parentId) => {
			if (!parentId || enclosingTool.getStore()) return;
			for (const output of objectsIn([outputs, Object(outputs).output].flat())) {
				const update = output.lg_name === "Command" ? output.update : output;
				if (isObject(update)) this.noteUpdate(update);
			}
		}
	};
	noteUpdate(update) {
		const hasMessage = [update.messages ?? []].flat().length > 0;
		const fresh = Object.keys(update).filter((key) => this.written[key] !== update[key]);
		if (hasMessage && fresh.includes("messages")) this.late.clear();
		for (const key of fresh) this.late.set(key, !hasMessage);
		Object.assign(this.written, update);
	}
	reasonFor(texts) {
		const wrote = (said, text) => said === text.trim() || said.length > 20 && text.includes(said);
		return this.said.findLast(({ text: said }) => said && texts.some((text) => wrote(said, text)))?.reason;
	}
};
// src/workers/node/frameworks/langgraph-ending.ts
const GAVE_UP = /^(?:Sorry, need more steps to process|Model call limits exceeded|(?:'.*' t|T)ool call limit reached: )/;
const MODEL_FAILED = /^Model call failed after \d+ attempts? with /;
const REPLY_KEY = /^final|(?:answer|reply|^response|^output|^result|^report)(?:_?text)?$/i;
const NOTE_KEY = /summary|status|title|topic|memory|reason|thought|feedback|critique|query|question/i;
function toolsOf({ builder }) {
	const pairs = Object.entries(builder?.nodes ?? {}).flatMap(([node, { runnable = {} }]) => {
		const isLast = [...builder?.edges ?? []].some(([from, to]) => from === node && to === "__end__");
		return [...(Array.isArray(runnable.tools) ? runnable.tools : []).map(({ name, returnDirect }) => [name, returnDirect || isLast]), ...toolsOf(runnable)];
	});
	return new Map(pairs);
}
const callsIn = ({ tool_calls = [], invalid_tool_calls = [] }) => [...tool_calls, ...invalid_tool_calls];
function directResult(graph, added) {
	return added.slice(added.findLastIndex(({ type }) => type !== "tool") + 1).findLast(({ name, status }) => toolsOf(graph).get(name) && status !== "error")?.content;
}
function endingAt$1(graph, last) {
	if (last?.type !== "ai") return UNANSWERED;
	const { text, content } = last;
	const [call] = callsIn(last);
	if (MODEL_FAILED.test(text)) return {
		type: "failed",
		error: text
	};
	if (GAVE_UP.test(text) || call && (text || toolsOf(graph).has(call.name))) return AT_STEP_LIMIT;
	const hasMedia = objectsIn(content).some(({ type }) => !/^(?:text|reasoning|thinking)$/.test(String(type)));
	return call || text.trim() || hasMedia ? {
		type: "finished",
		withCallsAlone: Boolean(call)
	} : UNANSWERED;
}
const doubtAt = (last) => last?.type === "human" ? "its graph ended on a message to its model, which may have turned the last draft down" : void 0;
function likelyReplyKey(late, state, said) {
	return [...late.keys()].find((key) => {
		const value = state[key];
		const isText = typeof value === "string";
		if (isText ? ["", said.trim()].includes(value.trim()) : Object.keys(Object(value)).length === 0) return false;
		return REPLY_KEY.test(key) || late.get(key) && isText && value.includes(" ") && !NOTE_KEY.test(key);
	});
}
// src/workers/node/frameworks/langgraph-seams.ts
let ToolMessage;
const guarded$1 = new WeakSet();
async function finalValue$1(given) {
	const result = Object(await given);
	if (!(Symbol.asyncIterator in result && "next" in result)) return given;
	for (;;) {
		const { done, value } = await result.next();
		if (done) return value;
	}
}
function run$1(tool, input, call, live) {
	const { name, responseFormat, metadata = {} } = tool;
	const { id, args = input } = call?.name === name ? call : {};
	const result = (value) => responseFormat === "content_and_artifact" ? [value, void 0] : value;
	return runTool({
		id,
		name,
		args,
		staysLive: "__handoff_destination" in metadata,
		isPause: (thrown) => Object(thrown).is_bubble_up
	}, {
		live: () => finalValue$1(live()),
		result,
		error: (content) => result(id ? new ToolMessage({
			content,
			name,
			tool_call_id: id,
			status: "error"
		}) : `Error: ${content}`)
	});
}
const from$2 = "@langchain/core";
const LANGCHAIN_SEAMS = [
	{
		from: from$2,
		name: "ToolMessage",
		found(kind) {
			ToolMessage = kind;
		}
	},
	{
		from: from$2,
		name: "StructuredTool",
		methods: { call(call, ...given) {
			if (!guarded$1.has(this)) wrapMethod(this, "_call", (body, input, manager, config) => run$1(this, input, config?.toolCall, () => body(input, manager, config)));
			guarded$1.add(this);
			return call(...given);
		} }
	},
	{
		from: from$2,
		name: "RunnableToolLike",
		methods: { invoke(invoke, input, config) {
			return run$1(this, input, input?.type === "tool_call" ? input : void 0, () => invoke(input, config));
		} }
	}
];
// src/workers/node/frameworks/langgraph-steps.ts
function stepsOfMessage(message) {
	const { type, name, content, status, tool_call_id: id } = message;
	if (type === "tool") return [{
		type: "result",
		id,
		name,
		value: status === "error" ? { error: content } : content
	}];
	if (type !== "ai") return [];
	const calls = callsIn(message).map(({ id, name, args }) => ({
		type: "call",
		id,
		name,
		args
	}));
	return [
		{
			type: "message",
			author: name
		},
		{
			type: "blocks",
			content
		},
		...calls
	];
}
function stepsOfRun({ id: given, name, args, hasEnded, result, error }) {
	const id = given ?? void 0;
	const call = {
		type: "call",
		id,
		name,
		args
	};
	return hasEnded ? [call, {
		type: "result",
		id,
		name,
		value: error ? { error } : result
	}] : [call];
}
function graphSteps(added, runs, begunBefore, openCalls) {
	const unclaimed = [...[...openCalls].map(([id, name]) => ({
		id,
		name
	})), ...added.flatMap(callsIn)].filter((call) => !runs.some(({ id }) => id === call.id));
	for (const run of runs.filter(({ id, within }) => !id && !within)) {
		const at = unclaimed.findIndex(({ name }) => name === run.name);
		run.id = (at < 0 ? void 0 : unclaimed.splice(at, 1)[0]?.id) ?? (0, (node_crypto ??= require("node:crypto")).randomUUID)();
	}
	const inMessages = new Set(added.flatMap((message) => [message.tool_call_id, ...callsIn(message).map(({ id }) => id)]));
	let done = 0;
	const runsUntil = (end) => {
		const begun = runs.slice(done, end);
		done = Math.max(done, end);
		return begun.filter(({ id, within }) => !within && !inMessages.has(id ?? "")).flatMap(stepsOfRun);
	};
	const steps = [...added.flatMap((message) => [...runsUntil(message === added.at(-1) ? runs.length : begunBefore.get(message.id) ?? 0), ...stepsOfMessage(message)]), ...runsUntil(runs.length)].filter((step) => step.type !== "call" || !openCalls.has(step.id));
	for (const step of steps) {
		if (step.type === "call" && step.id) openCalls.set(step.id, step.name);
		if (step.type === "result") openCalls.delete(step.id);
	}
	return steps;
}
// src/workers/node/frameworks/langgraph.ts
const BREAKPOINT = "breakpoint";
function isGraphFactory(file, name = "default", folder = node_path.default.dirname(file)) {
	const manifest = node_path.default.join(folder, "langgraph.json");
	if (!(0, node_fs.existsSync)(manifest)) return node_path.default.dirname(folder) !== folder && isGraphFactory(file, name, node_path.default.dirname(folder));
	return Object.values(Object(tryJson((0, node_fs.readFileSync)(manifest, "utf8"))).graphs ?? {}).some((graph) => {
		const [where = "", exported = "default"] = String(Object(graph).path ?? graph).split(":");
		return node_path.default.resolve(folder, where) === node_path.default.resolve(file) && exported === name;
	});
}
function compiled(given) {
	const graph = given.compile?.() ?? given;
	if ((graph.graph ?? graph).channels?.messages) return graph;
	throw new Error(`the graph's state has no "messages". Name a function that fills its input and reads its output`);
}
function withoutOutputTool(added, structured) {
	const result = added.findLast(({ type }) => type === "tool");
	const hasRun = currentWorld().runs.some(({ id }) => id === result?.tool_call_id);
	if (!result || hasRun || result.content !== toJson(structured)) return added;
	const at = added.findLastIndex((message) => callsIn(message).some(({ id }) => id === result.tool_call_id));
	return added.slice(0, at < 0 ? added.indexOf(result) : at);
}
function pending({ next }, interrupts = []) {
	return (interrupts.length === 0 && next.length > 0 ? [{
		id: BREAKPOINT,
		value: { next }
	}] : interrupts).map(({ id, value }) => ({
		id,
		name: "interrupt",
		args: { value }
	}));
}
const messagesInSubgraphs = ({ tasks = [] }) => tasks.flatMap(({ state }) => state ? [...state.values?.messages ?? [], ...messagesInSubgraphs(state)] : []);
function openSession$1(kit, given, config, seed) {
	const graph = given.withConfig({});
	graph.checkpointer = given.checkpointer instanceof Object ? given.checkpointer : new kit.MemorySaver();
	graph.store = given.store ?? new kit.InMemoryStore();
	const inner = graph.graph ?? graph;
	const seen = new Set();
	const openCalls = new Map();
	let seeded = {
		...seed.state,
		messages: seed.messages
	};
	function inputFor({ text, answer }) {
		if (answer?.id === BREAKPOINT && answer.approved === false) throw new Error("a breakpoint cannot be refused. Answer it with {} to go on");
		if (answer) return answer.id === BREAKPOINT ? null : new kit.Command({ resume: { [answer.id ?? ""]: answer.response } });
		const messages = [...seeded.messages ?? [], {
			role: "user",
			content: text
		}].map((message) => kit.coerceMessageLikeToMessage({
			...message,
			id: (0, (node_crypto ??= require("node:crypto")).randomUUID)()
		}));
		for (const { id } of messages) seen.add(id);
		openCalls.clear();
		const input = {
			...seeded,
			messages
		};
		seeded = {};
		return input;
	}
	return { async send(message) {
		const observer = new Observer();
		const { messages = [], structuredResponse, __interrupt__: interrupts, ...rest } = await graph.invoke(inputFor(message), {
			...config,
			callbacks: [observer.handler]
		}) ?? {};
		const state = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, reportable(value, 1e400)]));
		const snapshot = await inner.getState(config, { subgraphs: true });
		const held = messagesInSubgraphs(snapshot).filter((one) => Object(one).id);
		const added = [...messages, ...held].map((one) => kit.coerceMessageLikeToMessage(one)).filter(({ id }, at) => !seen.has(id ?? at) && seen.add(id ?? at));
		const waiting = pending(snapshot, interrupts);
		const structured = observer.written.structuredResponse == null ? void 0 : structuredResponse;
		const output = structured ?? directResult(inner, added);
		const last = added.findLast(({ type }) => type === "ai" || type === "tool");
		const said = last?.type === "ai" ? last.text : "";
		const written = Object.keys(state).filter((key) => observer.late.has(key));
		const texts = [said, ...written.map((key) => state[key]).filter((value) => typeof value === "string")];
		return {
			steps: graphSteps(structured == null ? added : withoutOutputTool(added, structured), currentWorld().runs, observer.begunBefore, openCalls),
			output,
			ending: waiting.length > 0 || output != null ? pausedOn(waiting) : endingAt$1(inner, last),
			finishReason: observer.reasonFor(texts) ?? finishReasonIn(last?.response_metadata) ?? null,
			written,
			likelyReplyKey: output == null ? likelyReplyKey(observer.late, state, said) : void 0,
			doubt: output == null ? doubtAt(added.at(-1)) : void 0,
			state: {
				...seed.state,
				...state
			},
			usage: observer.usage,
			context: observer.context
		};
	} };
}
function importDependency(specifier, file) {
	const through = async (named) => importAsUser(specifier, (0, node_module.createRequire)(file).resolve(named));
	return importAsUser(specifier, file).catch((error) => through("@langchain/langgraph").catch(() => through("langchain")).catch(() => Promise.reject(error)));
}
const langgraph = {
	recognises: (value) => typeof value.invoke === "function" && Object(value.graph ?? value).lg_is_pregel === true || typeof value.addNode === "function" && typeof value.compile === "function",
	seams: LANGCHAIN_SEAMS,
	async load(given, file) {
		const kit = {
			...await importDependency("@langchain/langgraph", file),
			...await importDependency("@langchain/core/messages", file)
		};
		const made = typeof given === "function" ? given : compiled(given);
		return {
			info: {
				form: "turn",
				takesState: true,
				takesContext: true
			},
			async open(id, seed) {
				const config = {
					configurable: { thread_id: id },
					context: contextIn(seed) ?? {}
				};
				return openSession$1(kit, typeof made === "function" ? compiled(await made(config)) : made, config, seed);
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
	return {
		instruction: [instructions].flat().map((one) => isObject(one) ? one.content : one).filter((text) => typeof text === "string").join("\n"),
		tools: declared(Object.entries(tools).map(([name, { description }]) => ({
			name,
			description
		})))
	};
}
const isProviderRun = ({ type, execute }) => !execute && /^provider/.test(type ?? "");
const withExecute = (tool, execute) => Object.create(Object.getPrototypeOf(tool), {
	...Object.getOwnPropertyDescriptors(tool),
	execute: {
		value: execute,
		enumerable: true,
		writable: true,
		configurable: true
	}
});
// src/workers/node/frameworks/mastra-seams.ts
const guards$1 = new WeakSet();
const ownTools = new WeakSet();
const toolIds = new WeakMap();
function guardedExecute(name, tool) {
	const execute = tool.execute?.bind(tool);
	if (!execute) return void 0;
	const staysLive = ownTools.has(tool);
	const guard = (args, options = {}) => {
		const invalid = options.resumeData == null && tool.validateInput?.(args).error;
		if (invalid) return invalid;
		const id = options.toolCallId ?? options.agent?.toolCallId;
		const result = (value) => staysLive && name.startsWith("agent-") && typeof value === "string" ? { text: value } : value;
		const live = () => {
			toolIds.set(enclosingTool.getStore() ?? {}, tool.id);
			return execute(args, options);
		};
		return runTool({
			id,
			name,
			args,
			staysLive
		}, {
			live,
			result
		});
	};
	guards$1.add(guard);
	return guard;
}
function createTool(create, options) {
	if (!options.execute) return create(options);
	const execute = (args, context) => {
		const live = () => options.execute?.(args, context);
		const call = enclosingTool.getStore();
		return call && (toolIds.get(call) ?? call.name) === options.id ? live() : runTool({
			name: options.id,
			args
		}, { live });
	};
	return create(withExecute(options, execute));
}
function requireLiveAmong(tools) {
	for (const [name, tool] of Object.entries(tools)) if (isProviderRun(tool)) requireLive(name);
}
async function markingOwn(list, options) {
	const tools = await list(options);
	for (const tool of Object.values(tools)) ownTools.add(tool);
	return tools;
}
function observed(name, run) {
	const { tools = {}, messageList, options } = run;
	const sub_agents = Object.keys(tools).filter((key) => /^(?:agent|workflow)-/.test(key));
	noteAgent(name, {
		...setupOf(messageList?.getAllSystemMessages(), tools),
		sub_agents
	});
	if (!enclosingTool.getStore()) return run;
	const onStepFinish = (step) => {
		noteInnerUsage(...usageOf([step]));
		return options?.onStepFinish?.(step);
	};
	return {
		...run,
		options: {
			...options,
			onStepFinish
		}
	};
}
const from$1 = "@mastra/core";
const MASTRA_SEAMS = [
	{
		from: from$1,
		name: "createTool",
		around: createTool
	},
	{
		from: from$1,
		name: "Agent",
		methods: {
			listAgentTools: markingOwn,
			listWorkflowTools: markingOwn,
			listMemoryTools: markingOwn,
			formatTools(format, given) {
				const tools = format(given);
				requireLiveAmong(tools);
				for (const [name, tool] of Object.entries(tools)) if (tool.execute) tool.execute = guardedExecute(name, tool);
				return tools;
			},
			async convertTools(convert, options) {
				const tools = await convert(options);
				for (const { execute } of Object.values(tools)) if (execute) guards$1.add(execute);
				return tools;
			},
			async getLLM(getLLM, options) {
				const llm = await getLLM(options);
				wrapMethod(llm, "stream", (stream, run, ...rest) => stream(run.messageList ? observed(this.name, run) : run, ...rest));
				return llm;
			}
		}
	},
	{
		from: from$1,
		name: "Agent",
		methods: { listSkillTools: markingOwn },
		isOptional: true
	},
	{
		from: from$1,
		name: "ProcessorRunner",
		methods: { async runProcessInputStep(run, options) {
			const step = await run(options);
			const added = Object.entries(step.tools ?? {}).filter(([, { execute }]) => execute && !guards$1.has(execute));
			requireLiveAmong(step.tools ?? {});
			if (added.length === 0) return step;
			const guarded = added.map(([name, tool]) => [name, withExecute(tool, guardedExecute(name, tool))]);
			return Object.assign(step, { tools: {
				...step.tools,
				...Object.fromEntries(guarded)
			} });
		} }
	}
];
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
const withDenial = (step, denied) => step.type === "result" && denied.has(step.id) ? {
	...step,
	value: { error: step.value }
} : step;
const keyOf = (step) => step.type === "call" || step.type === "result" ? `${step.type} ${step.id}` : step;
const tokensSince = (before, { totalUsage }) => ({
	inputTokens: totalUsage.inputTokens - (before?.totalUsage.inputTokens ?? 0),
	outputTokens: totalUsage.outputTokens - (before?.totalUsage.outputTokens ?? 0)
});
async function setupWithNoContext(agent) {
	try {
		return { [agent.name]: setupOf(await agent.getInstructions(), await agent.listTools?.()) };
	} catch {
		return;
	}
}
const mastra = {
	recognises: (value) => typeof value.getInstructions === "function" && typeof value.generate === "function",
	seams: MASTRA_SEAMS,
	async load(agent, file) {
		if (!agent.getMastraInstance?.()) {
			const { Mastra } = await importAsUser("@mastra/core", file);
			new Mastra({
				agents: { agent },
				logger: false
			});
		}
		const optionsFor = async (context) => {
			if (context === void 0) return {};
			const { RequestContext } = await importAsUser("@mastra/core/request-context", file);
			return { requestContext: new RequestContext([...context.entries?.() ?? Object.entries(context)]) };
		};
		return {
			info: {
				form: "turn",
				name: agent.name,
				takesState: true,
				takesContext: true,
				agents: await setupWithNoContext(agent)
			},
			async open(_, seed) {
				const options = await optionsFor(contextIn(seed));
				const messages = modelMessages(seed.messages);
				let paused;
				const denied = new Set();
				const resume = (answer) => {
					const call = {
						...options,
						runId: paused?.runId,
						toolCallId: answer.id
					};
					if (isApproval(answer)) return agent.approveToolCallGenerate(call);
					denied.add(answer.id);
					return agent.declineToolCallGenerate(call);
				};
				return { async send({ text, answer }) {
					if (!answer) denied.clear();
					if (!answer) messages.push({
						role: "user",
						content: text
					});
					const result = await (answer ? resume(answer) : agent.generate([...messages], options));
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
					const steps = (pending ? stepsAtPause(result) : stepsAtEnd(result)).map((step) => withDenial(step, denied));
					messages.push(...added);
					paused = pending && result;
					const { tripwire } = result;
					const ended = pending || tripwire ? {
						ending: pausedOn(pending ?? []),
						finishReason: null,
						output: tripwire?.reason
					} : await loopEnding(result, steps, unansweredCalls(steps), (await agent.getDefaultOptions?.(options))?.stopWhen);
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
// src/workers/node/frameworks/openai-agents-seams.ts
const usageIn = (state, told) => (state?._modelResponses ?? []).slice(told).map(({ usage, providerData }) => ({
	calls: 1,
	model: providerData?.model,
	inputTokens: usage.inputTokens,
	outputTokens: usage.outputTokens,
	input_tokens_details: usage.inputTokensDetails?.[0]
}));
const ownRunners = new WeakSet();
const guards = new WeakMap();
let isMakingAgentTool = false;
var StubError = class {
	error;
	constructor(error) {
		this.error = error;
	}
};
const lenientSchemas = new WeakSet();
function letErrorsThrough(schema) {
	if (!schema || !("parse" in schema) || lenientSchemas.has(schema)) return;
	lenientSchemas.add(schema);
	wrapMethod(schema, "parse", (parse, value, ...rest) => value instanceof StubError ? value : parse(value, ...rest));
}
const run = (name, args, details, live, staysLive = false) => runTool({
	id: details?.toolCall?.callId,
	name,
	args,
	staysLive
}, {
	live,
	error: (error) => new StubError(error)
});
function makeTool(make, options) {
	const staysLive = isMakingAgentTool;
	letErrorsThrough(options.outputSchema);
	const tool = make({
		...options,
		name: options.name || options.execute.name,
		execute: (args, context, details) => run(details?.toolCall?.name ?? tool.name, args, details, () => options.execute(args, context, details), staysLive)
	});
	guards.set(tool.invoke, staysLive);
	return tool;
}
function guard(tool) {
	if (tool.type !== "function") requireLive(tool.providerData?.server_label ?? tool.name);
	if (tool.type !== "function" || guards.has(tool.invoke)) return;
	wrapMethod(tool, "invoke", (invoke, context, input, details) => run(tool.name, tryJson(input), details, () => invoke(context, input, details)));
	guards.set(tool.invoke, false);
}
const connections = new WeakMap();
async function connect(server) {
	await server.listTools().catch(() => server.connect());
	for (const method of ["callTool", "callToolResult"].filter((name) => name in server)) wrapMethod(server, method, async (call, ...args) => {
		const result = await call(...args);
		noteMcpFailure(result);
		return result;
	});
}
async function connectServers({ mcpServers }) {
	for (const server of mcpServers) {
		if (!connections.has(server)) connections.set(server, connect(server));
		await connections.get(server)?.catch((error) => {
			connections.delete(server);
			throw error;
		});
	}
}
const from = "@openai/agents-core";
const TOOL_SEAM = {
	from,
	name: "tool",
	around: makeTool
};
const OPENAI_SEAMS = [
	TOOL_SEAM,
	{
		from,
		name: "Agent",
		methods: {
			asTool(asTool, options) {
				isMakingAgentTool = true;
				try {
					return asTool(options);
				} finally {
					isMakingAgentTool = false;
				}
			},
			async getAllTools(getAllTools, ...args) {
				await connectServers(this);
				const tools = await getAllTools(...args);
				tools.forEach(guard);
				const asTools = tools.filter(({ invoke }) => guards.get(invoke));
				const sub_agents = [...this.handoffs, ...asTools].map((one) => one.agentName ?? one.name);
				noteAgent(this.name, {
					tools: declared(tools),
					sub_agents
				});
				return tools;
			},
			async getEnabledHandoffs(getHandoffs, ...args) {
				const handoffs = await getHandoffs(...args);
				for (const { toolName } of handoffs) requireLive(toolName, { staysLive: true });
				return handoffs;
			},
			async getSystemPrompt(getPrompt, ...args) {
				const instruction = await getPrompt(...args);
				noteAgent(this.name, { instruction });
				return instruction;
			}
		}
	},
	{
		from,
		name: "Runner",
		methods: { async run(run, agent, input, options) {
			if (ownRunners.has(this)) return run(agent, input, options);
			const told = input._modelResponses?.length ?? 0;
			const count = (state) => noteInnerUsage(...usageIn(state, told));
			const result = await run(agent, input, options).catch((error) => {
				count(error?.state);
				throw error;
			});
			const counting = () => count(result.state);
			if (result.completed) result.completed.then(counting, counting);
			else counting();
			return result;
		} }
	}
];
// src/workers/node/frameworks/openai-agents.ts
const TOOL_FAILED = /^(?:An error occurred while running the tool|Tool '.*' timed out after )/;
function seededItems(items) {
	return items.map(({ call_id: callId, ...item }) => {
		const { name } = items.find((call) => call.call_id === callId) ?? {};
		if (item.type === "function_call_output") return {
			...item,
			type: "function_call_result",
			callId,
			name,
			status: "completed"
		};
		if (item.role !== "assistant") return callId ? {
			...item,
			callId
		} : item;
		return {
			...item,
			status: "completed",
			content: [{
				type: "output_text",
				text: item.content
			}]
		};
	});
}
const idOf = ({ rawItem }) => rawItem.callId ?? rawItem.id;
function stepOf(item) {
	const { providerData, callId: call_id, ...raw } = item.rawItem;
	const author = (item.agent ?? item.sourceAgent)?.name ?? "";
	if (raw.type !== "function_call_result") return {
		type: "item",
		author,
		item: {
			phase: Object(providerData).phase,
			...raw,
			call_id
		}
	};
	const value = isObject(raw.output) && raw.output.type === "text" ? raw.output.text : raw.output;
	const run = currentWorld().runs.findLast(({ id }) => id === call_id);
	const isError = !(!isReached(TOOL_SEAM) || item.type === "handoff_output_item" || run?.hasEnded && !run.error) || TOOL_FAILED.test(asText(value));
	const error = run?.stub ? run.error : value;
	return {
		type: "result",
		id: call_id,
		name: raw.name,
		value: isError ? { error: error ?? value } : value
	};
}
function endingAt(last, output) {
	const error = output !== void 0 && last?.type === "result" && isObject(last.value) && last.value.error;
	return error ? {
		type: "failed",
		error: `the tool that ends its run failed: ${asText(error)}`
	} : void 0;
}
function openSession(kit, root, seed) {
	const runner = new kit.Runner();
	ownRunners.add(runner);
	const context = contextIn(seed) ?? {};
	let last;
	function inputFor({ text, answer }) {
		if (!answer) return [...last?.history ?? seededItems(seed.items), {
			role: "user",
			content: text
		}];
		const asked = last?.interruptions.find((item) => idOf(item) === answer.id);
		if (!last || !asked) throw new Error(`"${answer.name}" does not wait for an answer`);
		last.state[isApproval(answer) ? "approve" : "reject"](asked);
		return last.state;
	}
	function stateNow() {
		if (context === seed.context) return void 0;
		const own = Object.entries(context).filter(([key]) => !(key in Object(seed.context)));
		return Object.fromEntries(own.map(([key, value]) => [key, reportable(value, 1e400)]));
	}
	return { async send(message) {
		const input = inputFor(message);
		const before = Array.isArray(input) ? void 0 : input;
		const toldItems = new Set(before?._generatedItems);
		const toldCalls = before?._modelResponses?.length ?? 0;
		const told = (state, leftOut = "") => ({
			steps: state._generatedItems.filter((item) => !toldItems.has(item) && item.type !== "tool_approval_item" && item.type !== leftOut).map(stepOf),
			usage: usageIn(state, toldCalls),
			state: stateNow()
		});
		try {
			last = await runner.run(last?.lastAgent ?? root, input, before ? {} : { context });
		} catch (thrown) {
			const { name, state, result } = Object(thrown);
			if (!/^(?:In|Out)putGuardrailTripwireTriggered$/.test(name) || !state) throw thrown;
			const output = `Blocked by the guardrail ${result.guardrail.name}.`;
			return {
				...told(state, "message_output_item"),
				output,
				ending: pausedOn([]),
				finishReason: null
			};
		}
		const turn = told(last.state);
		const waiting = last.interruptions.map((item) => ({
			id: idOf(item),
			name: item.rawItem.name,
			args: item.rawItem.arguments
		}));
		const final = waiting.length > 0 ? void 0 : last.finalOutput;
		const isSaid = typeof final === "string" && last.state._generatedItems.at(-1)?.type === "message_output_item";
		const response = last.state._modelResponses?.at(-1)?.providerData;
		return {
			...turn,
			output: isSaid ? void 0 : final,
			ending: endingAt(turn.steps.at(-1), final) ?? pausedOn(waiting),
			finishReason: response?.choices?.[0]?.finish_reason ?? response?.status ?? null
		};
	} };
}
const openAiAgents = {
	recognises: (value) => typeof value.getSystemPrompt === "function" && Array.isArray(value.handoffs),
	seams: OPENAI_SEAMS,
	async load(agent, file) {
		const imported = await importAsUser("@openai/agents", file);
		const kit = agent instanceof imported.Agent ? imported : (0, node_module.createRequire)(file)("@openai/agents");
		for (const copy of [imported, kit]) copy.setTracingDisabled(true);
		await connectServers(agent);
		return {
			info: {
				form: "turn",
				name: agent.name,
				takesState: true,
				takesContext: true
			},
			open: (_, seed) => openSession(kit, agent, seed)
		};
	}
};
// src/workers/node/frameworks/vercel-seams.ts
const ownRun = new (node_async_hooks ??= (require("node:async_hooks"))).AsyncLocalStorage();
async function finalValue(result) {
	if (!(Symbol.asyncIterator in Object(result))) return result;
	let last;
	for await (const value of result) last = value;
	return last;
}
function guarded(name, tool) {
	if (isProviderRun(tool)) requireLive(name);
	if (!tool.execute) return tool;
	return withExecute(tool, (args, options) => runTool({
		id: options?.toolCallId,
		name,
		args
	}, { live: () => finalValue(tool.execute?.(args, options)) }));
}
function around(generate, options) {
	const { onStepEnd = options.onStepFinish } = options;
	const within = enclosingTool.getStore()?.name;
	const listed = Object.entries(options.tools ?? {}).filter(([, tool]) => tool);
	const name = within ?? ownRun.getStore();
	if (name && listed.length > 0) noteAgent(name, setupOf(options.instructions ?? options.system, Object.fromEntries(listed)));
	const counting = (step) => {
		noteInnerUsage(...usageOf([step]));
		return onStepEnd?.(step);
	};
	return generate({
		...options,
		tools: options.tools && Object.fromEntries(listed.map(([key, tool]) => [key, guarded(key, tool)])),
		...within && {
			onStepEnd: counting,
			onStepFinish: counting
		}
	});
}
const VERCEL_SEAMS = ["generateText", "streamText"].map((name) => ({
	from: "ai",
	name,
	around
}));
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
function contextOptions({ settings = {}, tools = {} }, context) {
	if (context === void 0) return {};
	const over = (own) => own ? {
		...own,
		...context
	} : context;
	return {
		options: context,
		runtimeContext: over(settings.runtimeContext),
		toolsContext: {
			...settings.toolsContext,
			...Object.fromEntries(Object.keys(tools).map((name) => [name, over(settings.toolsContext?.[name])]))
		},
		experimental_context: over(settings.experimental_context)
	};
}
const vercel = {
	recognises: (value) => /^agent-v\d+$/.test(String(value.version)) && typeof value.generate === "function",
	seams: VERCEL_SEAMS,
	async load(agent) {
		const name = agent.id ?? "agent";
		return {
			info: {
				form: "turn",
				name,
				takesState: true,
				takesContext: true,
				agents: { [name]: setupOf(agent.settings?.instructions, agent.tools) }
			},
			open(_, seed) {
				const messages = modelMessages(seed.messages);
				const options = contextOptions(agent, contextIn(seed));
				return { async send({ text, answer }) {
					messages.push(answer ? {
						role: "tool",
						content: [answerPart(answer, messages)]
					} : {
						role: "user",
						content: text
					});
					const result = await ownRun.run(name, () => agent.generate({
						...options,
						messages
					}));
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
// src/workers/node/hook-data.ts
const isPlain = (value) => [null, Object.prototype].includes(Object.getPrototypeOf(value));
function hookData(value, place, room = 100) {
	const refuse = (what) => {
		throw new Error(`${place} is ${what}`);
	};
	if (typeof value === "function") refuse("a function. Call it");
	if (Number.isNaN(value)) refuse("NaN");
	if (typeof value !== "object" || value === null) return value;
	if (room === 0) throw new Error(`what it returned is nested deeper than the limit of 100 levels`);
	if (isObject(value) && typeof value.then === "function") refuse("a promise. Await it");
	if ("toJSON" in value) return value;
	if (Symbol.iterator in value && !(value instanceof Map)) return [...value].map((item, at) => hookData(item, `${place}[${at}]`, room - 1));
	const entries = value instanceof Map ? [...value] : Object.entries(value);
	if (entries.length === 0 && !(value instanceof Map) && !isPlain(value)) refuse(`a ${value.constructor?.name}, which shows no data. Return what it holds`);
	return Object.fromEntries(entries.map(([key, inner]) => [key, hookData(inner, `${place}.${key}`, room - 1)]));
}
// src/workers/node/hooks.ts
const KEYS = [
	"state",
	"vars",
	"headers",
	"body",
	"context"
];
let hooks = {};
const attempts = new Map();
const contextOf = ({ id }) => attempts.get(id)?.context;
async function loadHooks({ file }) {
	labelWhatHooksPrint();
	const exported = await asHook(() => importBesideAgent(file));
	hooks = {
		...isObject(exported.default) && exported.default,
		...exported
	};
	return { names: Object.keys(hooks).filter((name) => typeof hooks[name] === "function") };
}
function asData(context) {
	if ((0, (node_util ??= require("node:util")).isDeepStrictEqual)(JSON.parse(JSON.stringify(context)), context)) return context;
	throw new Error("a live context can reach only a TypeScript or JavaScript agent that gate.agent.path names");
}
async function beforeAttempt(own, keepsContext) {
	const before = structuredClone({ ...own });
	const given = await hooks.beforeAttempt?.(own) ?? {};
	if (!isObject(given)) return given;
	const set = Object.entries(own).filter(([key, value]) => KEYS.includes(key) && !(0, (node_util ??= require("node:util")).isDeepStrictEqual)(value, before[key]));
	const { context, ...rest } = {
		...Object.fromEntries(set),
		...given
	};
	const data = hookData(rest, "result");
	if (context == null) return data;
	own.context = context;
	return {
		...data,
		context: keepsContext || asData(context)
	};
}
const callHook = ({ name, side, attempt, keepsContext }) => asHook(async () => {
	if (name === "before_side") return void await hooks.beforeSide?.(side);
	const own = Object.assign(attempts.get(attempt.id) ?? {}, attempt);
	if (name === "after_attempt") {
		attempts.delete(attempt.id);
		return hookData(await hooks.afterAttempt?.(own), "end_state");
	}
	attempts.set(attempt.id, own);
	return beforeAttempt(own, keepsContext);
});
Object.defineProperty(exports, "AT_STEP_LIMIT", {
	enumerable: true,
	get: function() {
		return AT_STEP_LIMIT;
	}
});
Object.defineProperty(exports, "AT_TOKEN_LIMIT", {
	enumerable: true,
	get: function() {
		return AT_TOKEN_LIMIT;
	}
});
Object.defineProperty(exports, "CULPRITS", {
	enumerable: true,
	get: function() {
		return CULPRITS;
	}
});
Object.defineProperty(exports, "CannotStub", {
	enumerable: true,
	get: function() {
		return CannotStub;
	}
});
Object.defineProperty(exports, "ENDS_EMPTY", {
	enumerable: true,
	get: function() {
		return ENDS_EMPTY;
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
Object.defineProperty(exports, "FailureError", {
	enumerable: true,
	get: function() {
		return FailureError;
	}
});
Object.defineProperty(exports, "HOOKS_LABEL", {
	enumerable: true,
	get: function() {
		return HOOKS_LABEL;
	}
});
Object.defineProperty(exports, "IntegerMarker", {
	enumerable: true,
	get: function() {
		return IntegerMarker;
	}
});
Object.defineProperty(exports, "LIVE", {
	enumerable: true,
	get: function() {
		return LIVE;
	}
});
Object.defineProperty(exports, "NOT_REACHED", {
	enumerable: true,
	get: function() {
		return NOT_REACHED;
	}
});
Object.defineProperty(exports, "TAG_HEADER", {
	enumerable: true,
	get: function() {
		return TAG_HEADER;
	}
});
Object.defineProperty(exports, "TAP_VARIABLE", {
	enumerable: true,
	get: function() {
		return TAP_VARIABLE;
	}
});
Object.defineProperty(exports, "UNANSWERED", {
	enumerable: true,
	get: function() {
		return UNANSWERED;
	}
});
Object.defineProperty(exports, "WHOLE_TRACE", {
	enumerable: true,
	get: function() {
		return WHOLE_TRACE;
	}
});
Object.defineProperty(exports, "World", {
	enumerable: true,
	get: function() {
		return World;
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
Object.defineProperty(exports, "asResponse", {
	enumerable: true,
	get: function() {
		return asResponse;
	}
});
Object.defineProperty(exports, "asText", {
	enumerable: true,
	get: function() {
		return asText;
	}
});
Object.defineProperty(exports, "callHook", {
	enumerable: true,
	get: function() {
		return callHook;
	}
});
Object.defineProperty(exports, "camelCase", {
	enumerable: true,
	get: function() {
		return camelCase;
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
Object.defineProperty(exports, "contextOf", {
	enumerable: true,
	get: function() {
		return contextOf;
	}
});
Object.defineProperty(exports, "countBrackets", {
	enumerable: true,
	get: function() {
		return countBrackets;
	}
});
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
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
Object.defineProperty(exports, "endsInError", {
	enumerable: true,
	get: function() {
		return endsInError;
	}
});
Object.defineProperty(exports, "endsRun", {
	enumerable: true,
	get: function() {
		return endsRun;
	}
});
Object.defineProperty(exports, "errorLeftIn", {
	enumerable: true,
	get: function() {
		return errorLeftIn;
	}
});
Object.defineProperty(exports, "exactNumber", {
	enumerable: true,
	get: function() {
		return exactNumber;
	}
});
Object.defineProperty(exports, "failureOf", {
	enumerable: true,
	get: function() {
		return failureOf;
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
Object.defineProperty(exports, "isCircumstance", {
	enumerable: true,
	get: function() {
		return isCircumstance;
	}
});
Object.defineProperty(exports, "isCommentary", {
	enumerable: true,
	get: function() {
		return isCommentary;
	}
});
Object.defineProperty(exports, "isFailureKind", {
	enumerable: true,
	get: function() {
		return isFailureKind;
	}
});
Object.defineProperty(exports, "isFatal", {
	enumerable: true,
	get: function() {
		return isFatal;
	}
});
Object.defineProperty(exports, "isGraphFactory", {
	enumerable: true,
	get: function() {
		return isGraphFactory;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isReached", {
	enumerable: true,
	get: function() {
		return isReached;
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
Object.defineProperty(exports, "kindOf", {
	enumerable: true,
	get: function() {
		return kindOf;
	}
});
Object.defineProperty(exports, "langgraph", {
	enumerable: true,
	get: function() {
		return langgraph;
	}
});
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "loadHooks", {
	enumerable: true,
	get: function() {
		return loadHooks;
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
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "needsModel", {
	enumerable: true,
	get: function() {
		return needsModel;
	}
});
Object.defineProperty(exports, "normalised", {
	enumerable: true,
	get: function() {
		return normalised;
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
Object.defineProperty(exports, "openAiAgents", {
	enumerable: true,
	get: function() {
		return openAiAgents;
	}
});
Object.defineProperty(exports, "openSeams", {
	enumerable: true,
	get: function() {
		return openSeams;
	}
});
Object.defineProperty(exports, "pausedOn", {
	enumerable: true,
	get: function() {
		return pausedOn;
	}
});
Object.defineProperty(exports, "percent", {
	enumerable: true,
	get: function() {
		return percent;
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
Object.defineProperty(exports, "snakeCase", {
	enumerable: true,
	get: function() {
		return snakeCase;
	}
});
Object.defineProperty(exports, "stubHashes", {
	enumerable: true,
	get: function() {
		return stubHashes;
	}
});
Object.defineProperty(exports, "stubsInForce", {
	enumerable: true,
	get: function() {
		return stubsInForce;
	}
});
Object.defineProperty(exports, "stubsSchema", {
	enumerable: true,
	get: function() {
		return stubsSchema;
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
Object.defineProperty(exports, "toCamel", {
	enumerable: true,
	get: function() {
		return toCamel;
	}
});
Object.defineProperty(exports, "toJson", {
	enumerable: true,
	get: function() {
		return toJson;
	}
});
Object.defineProperty(exports, "toSnake", {
	enumerable: true,
	get: function() {
		return toSnake;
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
Object.defineProperty(exports, "unwrapped", {
	enumerable: true,
	get: function() {
		return unwrapped;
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
Object.defineProperty(exports, "worlds", {
	enumerable: true,
	get: function() {
		return worlds;
	}
});
Object.defineProperty(exports, "writtenAnswer", {
	enumerable: true,
	get: function() {
		return writtenAnswer;
	}
});
