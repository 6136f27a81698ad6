"use strict";
let require_in_workers;
let require_model;
let require_eventsource_parser;
// src/services/service-errors.ts
const LONGEST_WAIT_MS = 6e5;
const HOPELESS_QUOTA = /(?<=quota_?[iI]d\W{1,8})[\w-]{0,80}PerDay[\w-]{0,80}|\blimit: 0\b(?!\.\d)|quotaValue\W{1,6}0\b/;
const UNPAID = /insufficient_quota|credit_balance_exhausted|\w{0,40}spend_limit_(?:exceeded|reached)|monthly spending cap|prepayment credits are depleted|credit balance is too low|reached your specified (?:\w+ )?API usage limits/;
const REQUESTED = /\bLimit ([1-9]\d*), (?:Used \d+, )?Requested (\d+)/;
const RETRY_DELAY = /(?:retry_?Delay\W{1,8}|(?:retry|try again) in )((?:[\d.]+(?:ms|h|m|s))+)(?![a-z])/gi;
const UNIT_MS = {
	ms: 1,
	s: 1e3,
	m: 6e4,
	h: 36e5
};
const CALLS_A_MINUTE = /quota_?[iI]d\W{1,8}(\w{0,40}RequestsPerMinute[\w-]{0,80})((?:(?!quota_?[iI]d).){0,400}?)quota_?[vV]alue\W{1,8}(\d+)/s;
const RPM_IN_PROSE = /Rate limit reached for (?:model )?\W?([\w./-]+).{0,200}?\(RPM\): Limit (\d+)/;
const FLAGGED_INPUT = /flagged_input|was flagged/;
const FREE_TIER = /FreeTier|free_tier/;
const BAD_KEY = /API_KEY_INVALID|API key (?:not valid|expired)/;
const STATUS_BY_NAME = new Map([
	["INVALID_ARGUMENT", 400],
	["FAILED_PRECONDITION", 400],
	["AuthenticationError", 401],
	["UNAUTHENTICATED", 401],
	["PERMISSION_DENIED", 403],
	["CANCELLED", 499],
	["INTERNAL", 500],
	["DEADLINE_EXCEEDED", 504],
	...[
		"RESOURCE_EXHAUSTED",
		"ResourceExhausted",
		"_ResourceExhaustedError",
		"RateLimitError"
	].map((name) => [name, 429]),
	...[
		"UNAVAILABLE",
		"ServiceUnavailable",
		"ServiceUnavailableError",
		"OverloadedError"
	].map((name) => [name, 503])
]);
const SDK_CLASS = /^(?:(?:Client|Server|API|Api|APIStatus|InternalServer)(?:Error|Exception)|ModelHTTPError)$/;
const LEADING_STATUS = /^(?:([45]\d\d) (?:[A-Z_]+\.|RESOURCE_EXHAUSTED|UNAVAILABLE)|(?:Error code|status_code): ([45]\d\d)\b)/;
const GO_STATUS = /(?:^|: )Error ([45]\d\d), Message: .{0,4000}, Status: [A-Z_]+\b/s;
const NO_CREDENTIALS = /^(?:Missing key inputs argument!|No API key was provided\.|API key must be provided via constructor|Could not load the default credentials\.|Missing credentials\. |The api_key client option must be set|Set the `\w+_API_KEY` environment variable|\w+ API key is missing\. |Could not find API key process\.env\.)/;
const asStatus = (code) => Number(code) >= 400 && Number(code) < 600 ? Number(code) : STATUS_BY_NAME.get(String(code));
function signsInException(className, message, anyClass = false) {
	if (className === "DefaultCredentialsError" || NO_CREDENTIALS.test(message)) return { lacksCredentials: true };
	const leading = anyClass || !className || SDK_CLASS.test(className) ? LEADING_STATUS.exec(message) : void 0;
	const fromGo = /Error$|Exception$/.test(className) ? void 0 : GO_STATUS.exec(message);
	return { status: STATUS_BY_NAME.get(className) ?? asStatus(leading?.[1] ?? leading?.[2] ?? fromGo?.[1]) };
}
function signsInText(text, anyClass = false) {
	const [, className = "", message = ""] = /^(?:(?:[\w$]+\.)*(\w+): )?\s*(.*)/s.exec(text) ?? [];
	return signsInException(className, message, anyClass);
}
function signsInReport(detail, code) {
	const status = asStatus(code);
	if (status) return { status };
	if (typeof detail === "string") return signsInText(code ? `${code}: ${detail}` : detail);
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(detail)) return {};
	const own = asStatus(detail.code) ?? asStatus(detail.status);
	return own ? { status: own } : signsInReport(detail.error ?? detail.detail ?? detail.message);
}
function delayMs({ text, retryAfter }) {
	const inMs = (time) => [...time.matchAll(/([\d.]+)(ms|h|m|s)/g)].reduce((ms, [, amount, unit = ""]) => ms + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
	const delays = [...text.matchAll(RETRY_DELAY)].slice(0, 10).map(([, time = ""]) => inMs(time));
	if (retryAfter) delays.push(Number.isNaN(+retryAfter) ? Date.parse(retryAfter) - Date.now() : +retryAfter * 1e3);
	const known = delays.filter(Number.isFinite);
	return known.length > 0 ? Math.max(0, ...known) : void 0;
}
function retryAfterIn(headers) {
	const { "retry-after-ms": ms, "retry-after": seconds } = headers;
	return Number(ms) >= 0 ? String(Number(ms) / 1e3) : seconds;
}
function quotaIn(text) {
	const [, id, between = "", value] = CALLS_A_MINUTE.exec(text) ?? [];
	if (id) return {
		name: `${id} ${/\bmodel\W{1,8}([\w.-]+)/.exec(between)?.[1] ?? ""}`,
		callsAMinute: Number(value)
	};
	const [, model, limit] = RPM_IN_PROSE.exec(text) ?? [];
	return model && Number(limit) > 0 ? {
		name: `RPM ${model}`,
		callsAMinute: Number(limit)
	} : {};
}
function describeRefusal({ source, text, status }) {
	const detail = (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(text, 600);
	return status ? `${source} answered HTTP ${status}${detail && `: ${detail}`}` : `${source}: ${detail}`;
}
function classify(who, refusal, message = describeRefusal(refusal)) {
	const { text, status = 0, lacksCredentials, isPassedOn } = refusal;
	const failure = (kind, advice = "") => new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError(who, kind, advice + message);
	if (lacksCredentials) return failure("no-credentials", "No credentials were found. ");
	if (status === 400 && BAD_KEY.test(text)) return failure("credentials", "The API key or credentials are not valid. ");
	const unpaid = status === 402 ? "HTTP 402" : [
		400,
		403,
		429
	].includes(status) && UNPAID.exec(text)?.[0];
	if (unpaid) return failure("quota", `The quota is spent (${unpaid}); check the account's billing. `);
	if (status === 400 && (who !== "agent" || isPassedOn) && text.includes("FAILED_PRECONDITION")) return failure("down", "The service does not serve this account or region. ");
	if (status === 403 && FLAGGED_INPUT.test(text)) return failure("bad-answer");
	if (status === 401 || status === 403) return failure("credentials", "Access was refused; check the credentials. ");
	const [, limit, requested] = status === 429 && REQUESTED.exec(text) || [];
	if (Number(requested) > Number(limit)) return failure("bad-answer", "The request is larger than the whole quota, so waiting cannot help. ");
	if ([
		429,
		503,
		529
	].includes(status)) {
		const delay = delayMs(refusal);
		const longWait = delay !== void 0 && delay > LONGEST_WAIT_MS && `retry after ${Math.round(delay / 1e3)} s`;
		const spent = HOPELESS_QUOTA.exec(text)?.[0] ?? longWait;
		if (spent) return failure("quota", `The quota is spent (${spent}); raise it or use another model. `);
		const overload = new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError(who, "overload", message, delay);
		if (status === 429) overload.failure.quota = quotaIn(text);
		if (FREE_TIER.test(text)) overload.failure.isFreeTier = true;
		return overload;
	}
	if ([
		408,
		499,
		502,
		504
	].includes(status) || status === 500 && who !== "agent") return failure("unreachable");
	return status === 404 && who === "judge" ? failure("down", "Check the model's name and endpoint. ") : failure("crash");
}
function reportedFailure(detail, code) {
	const text = typeof detail === "string" ? detail : (require_in_workers ??= require("./chunk-in-workers.js")).toJson(detail) ?? "unknown error";
	const signs = signsInReport(detail, code);
	const ofModel = {
		...signs,
		source: "the agent's model",
		text,
		isPassedOn: true
	};
	if (code === "INTERNAL") {
		const failed = new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "unreachable", describeRefusal(ofModel));
		failed.failure.isOfModel = true;
		return failed;
	}
	if (signs.status) return classify("agent", ofModel);
	return classify("agent", {
		...signs,
		source: "the agent reported an error",
		text: code ? `${text} (${code})` : text
	});
}
function thrownFailure(who, error, source) {
	const isMetric = who === "metric";
	const signs = error.links.map(({ classes: [name], message }) => name ? signsInException(name, message.trimStart(), isMetric) : signsInText(message, isMetric));
	const status = error.status ?? signs.find((link) => link.status)?.status;
	const lacksCredentials = signs.some((link) => link.lacksCredentials);
	const message = `${source}${status && !isMetric ? ` answered HTTP ${status}` : ""}: ${error.message}`;
	const failed = classify(who, {
		source,
		text: `${error.message}\n${error.body}`,
		status,
		lacksCredentials,
		retryAfter: retryAfterIn(error.headers)
	}, message);
	return isMetric && error.isTransient && failed.failure.kind === "crash" ? new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError(who, "unreachable", message) : failed;
}
// src/services/prices.ts
const PRELOAD_AFTER_MS = 250;
const CLOSED_MODEL = /(?:^|\/)(?:gpt-(?!oss)|chatgpt-|o\d|claude-|gemini-|grok-)[^/:]*$/i;
const BEDROCK_ID = /^(?:[a-z-]+\.){1,2}[a-z]/;
async function loadPrices() {
	const { calcPrice } = await Promise.resolve().then(() => require("./chunk-dist.js"));
	const timestamp = new Date(new Date().setUTCHours(12, 0, 0, 0));
	return (model, { calls, input_tokens, output_tokens, cached_input_tokens = 0, cache_write_tokens = 0 }) => {
		const share = 1 / Math.max(1, calls);
		const usage = {
			input_tokens: Math.ceil(input_tokens * share),
			output_tokens: Math.round(output_tokens * share),
			cache_read_tokens: Math.floor(cached_input_tokens * share),
			cache_write_tokens: Math.floor(cache_write_tokens * share)
		};
		const [name = "", host] = model.split("/").reverse();
		const isOnBedrock = BEDROCK_ID.test(name);
		const found = calcPrice(usage, name, {
			timestamp,
			providerId: isOnBedrock ? "aws" : void 0
		});
		if (!found) return void 0;
		const isFromMaker = !name.includes("oss") && (name === found.model.id || /-(?:latest|\d{4})$/.test(name)) && (host ?? found.provider.id) === found.provider.id && !model.startsWith("local/");
		return isOnBedrock || CLOSED_MODEL.test(name) || isFromMaker ? found.total_price / share : void 0;
	};
}
function preloadPrices() {
	setTimeout(() => loadPrices().catch(() => {}), PRELOAD_AFTER_MS).unref();
}
function priced(spent, priceOf) {
	let usd;
	let unpriced = (require_model ??= require("./chunk-model.js")).tokensOf(spent);
	for (const [model, counts] of Object.entries(spent.models ?? {})) {
		const price = priceOf(model, counts);
		if (price === void 0) continue;
		usd = (usd ?? 0) + price;
		unpriced -= (require_model ??= require("./chunk-model.js")).tokensOf(counts);
	}
	return {
		usd,
		unpriced_tokens: unpriced || void 0
	};
}
function wholePriceOf(usage, priceOf) {
	const { usd, unpriced_tokens } = priced(usage, priceOf);
	return unpriced_tokens || (require_model ??= require("./chunk-model.js")).tokensOf(usage) === 0 ? void 0 : usd;
}
const unpricedModels = ({ models = {} }, priceOf) => Object.entries(models).flatMap(([model, counts]) => priceOf(model, counts) === void 0 ? model : []);
const dollarsIn = (spending, priceOf) => (require_model ??= require("./chunk-model.js")).PARTIES.reduce((total, party) => total + ((spending[party] && priced(spending[party], priceOf).usd) ?? 0), 0);
async function addPrices(spending) {
	const parties = [...(require_model ??= require("./chunk-model.js")).PARTIES, "saved"].flatMap((party) => spending[party] ?? []);
	const priceOf = parties.some(({ models }) => models) ? await loadPrices() : () => void 0;
	for (const spent of parties) Object.assign(spent, priced(spent, priceOf));
}
// src/services/event-stream.ts
const SSE_START = /^\s*(?:data|event|id|retry|):/;
const KEEP_ALIVE = /^(?:ping|heartbeat|keep-?alive)$/;
const ENDING = /^(?:done|end|close)$/;
const crash = (message) => new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "crash", message);
const garbled = (text) => crash(`the agent reported an error: its stream holds something that is not a JSON event: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(text, 500)}`);
const streamWasCut = (missing) => crash(`the agent's stream was cut: it ended without ${missing}`);
function parsed(text) {
	const value = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text);
	if (value === void 0) throw garbled(text);
	return value;
}
function readServerEvents(stream, mayBeText = false) {
	const events = [];
	let saidDone = false;
	(require_eventsource_parser ??= require("./chunk-eventsource-parser.js")).createParser({
		onEvent: ({ event: name, data }) => {
			if (name === "error") throw reportedFailure((require_in_workers ??= require("./chunk-in-workers.js")).tryJson(data) ?? data);
			const isEnding = data === "[DONE]" || ENDING.test(name ?? "");
			saidDone ||= isEnding;
			if (!(KEEP_ALIVE.test(name ?? "") || isEnding && !data.startsWith("{"))) events.push({
				name,
				data
			});
		},
		onError: (error) => {
			throw garbled(error.line ?? error.message);
		}
	}).feed(`${stream}\n\n`);
	if (/(?:^|[\r\n])event: ?error(?:[\r\n]|$)/.test(stream)) throw reportedFailure("an error event with no message");
	const isText = mayBeText && events.some(({ data }) => !/^(?:".*"|\{.*\})$/s.test(data));
	return {
		frames: events.map(({ name, data }) => ({
			name,
			value: isText ? data : parsed(data)
		})),
		isStreamed: true,
		saidDone
	};
}
function framesOf({ text, headers }, mayBeText) {
	const type = String(headers["content-type"]);
	const isLines = /ndjson|jsonl|json-?lines/.test(type);
	const whole = isLines ? void 0 : (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text);
	if (whole !== void 0) return {
		frames: [{ value: whole }],
		isStreamed: false,
		saidDone: false
	};
	if (SSE_START.test(text)) return readServerEvents(text, mayBeText);
	const lines = text.split("\n").filter((line) => line.trim());
	if (!isLines && typeof (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(lines[0] ?? "") !== "object") throw new Error(`the agent's reply is not JSON: ${text.trim() ? (require_in_workers ??= require("./chunk-in-workers.js")).oneLine(text, 300) : "it is empty"}`);
	return {
		frames: lines.map((line) => ({ value: parsed(line) })),
		isStreamed: true,
		saidDone: false
	};
}
function readStream(reply, mayBeText = false) {
	const stream = framesOf(reply, mayBeText);
	if (stream.frames.some(({ value }) => (require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(value))) throw new Error(`the agent's reply is nested deeper than the limit of 100 levels`);
	return stream;
}
// src/services/token-counts.ts
const count = (given) => Number.isSafeInteger(given) && Number(given) > 0 ? Number(given) : 0;
const inner = (given) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(given) ? given : {};
function withCached(counts, read, written = 0) {
	const cached_input_tokens = Math.min(read, counts.input_tokens);
	const cache_write_tokens = Math.min(written, counts.input_tokens - cached_input_tokens);
	return {
		...counts,
		...read > 0 && { cached_input_tokens },
		...written > 0 && { cache_write_tokens }
	};
}
function geminiCounts(metadata) {
	const given = inner(metadata);
	const input = count(given.promptTokenCount) + count(given.toolUsePromptTokenCount);
	const output = count(given.candidatesTokenCount) + count(given.thoughtsTokenCount);
	return withCached({
		calls: 1,
		input_tokens: input,
		output_tokens: Math.max(output, count(given.totalTokenCount) - input)
	}, count(given.cachedContentTokenCount));
}
function chatCounts(usage) {
	const given = inner(usage);
	const input = given.input_tokens ?? given.prompt_tokens ?? given.inputTokens;
	const output = given.output_tokens ?? given.completion_tokens ?? given.outputTokens;
	if (typeof input !== "number" || typeof output !== "number") return void 0;
	const read = count(given.cache_read_input_tokens);
	const written = count(given.cache_creation_input_tokens);
	const leftOut = given.input_tokens === void 0 ? 0 : read + written;
	const details = inner(given.prompt_tokens_details ?? given.input_tokens_details ?? given.input_token_details ?? given.inputTokenDetails);
	return withCached({
		calls: count(given.calls ?? given.requests),
		input_tokens: input + leftOut,
		output_tokens: output
	}, read || count(details.cached_tokens ?? details.cache_read ?? details.cacheReadTokens ?? given.cachedInputTokens), written || count(details.cache_write_tokens ?? details.cache_creation ?? details.cacheWriteTokens));
}
Object.defineProperty(exports, "CLOSED_MODEL", {
	enumerable: true,
	get: function() {
		return CLOSED_MODEL;
	}
});
Object.defineProperty(exports, "addPrices", {
	enumerable: true,
	get: function() {
		return addPrices;
	}
});
Object.defineProperty(exports, "chatCounts", {
	enumerable: true,
	get: function() {
		return chatCounts;
	}
});
Object.defineProperty(exports, "classify", {
	enumerable: true,
	get: function() {
		return classify;
	}
});
Object.defineProperty(exports, "describeRefusal", {
	enumerable: true,
	get: function() {
		return describeRefusal;
	}
});
Object.defineProperty(exports, "dollarsIn", {
	enumerable: true,
	get: function() {
		return dollarsIn;
	}
});
Object.defineProperty(exports, "geminiCounts", {
	enumerable: true,
	get: function() {
		return geminiCounts;
	}
});
Object.defineProperty(exports, "loadPrices", {
	enumerable: true,
	get: function() {
		return loadPrices;
	}
});
Object.defineProperty(exports, "preloadPrices", {
	enumerable: true,
	get: function() {
		return preloadPrices;
	}
});
Object.defineProperty(exports, "readServerEvents", {
	enumerable: true,
	get: function() {
		return readServerEvents;
	}
});
Object.defineProperty(exports, "readStream", {
	enumerable: true,
	get: function() {
		return readStream;
	}
});
Object.defineProperty(exports, "reportedFailure", {
	enumerable: true,
	get: function() {
		return reportedFailure;
	}
});
Object.defineProperty(exports, "retryAfterIn", {
	enumerable: true,
	get: function() {
		return retryAfterIn;
	}
});
Object.defineProperty(exports, "signsInReport", {
	enumerable: true,
	get: function() {
		return signsInReport;
	}
});
Object.defineProperty(exports, "streamWasCut", {
	enumerable: true,
	get: function() {
		return streamWasCut;
	}
});
Object.defineProperty(exports, "thrownFailure", {
	enumerable: true,
	get: function() {
		return thrownFailure;
	}
});
Object.defineProperty(exports, "unpricedModels", {
	enumerable: true,
	get: function() {
		return unpricedModels;
	}
});
Object.defineProperty(exports, "wholePriceOf", {
	enumerable: true,
	get: function() {
		return wholePriceOf;
	}
});
