"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_model;
let require_config;
let require_proxy_from_env;
let require_services;
let require_judges;
let require_pacing;
let require_get_port;
let require_agents_module;
let require_agents_a2a;
let require_agents_adk;
let require_agents_http;
// src/agents/agent.ts
const DEFAULT_ROOT_NAME = "root_agent";
const DEFAULT_TURN_TIMEOUT_S = 120;
const DEFAULT_START_TIMEOUT_S = 300;
const MAX_REPLY_OBJECTS = 25e4;
function checkObjectCount(json) {
	if ((require_in_workers ??= require("./chunk-in-workers.js")).countBrackets(json) > MAX_REPLY_OBJECTS) throw new Error(`the agent's reply is over the limit of ${MAX_REPLY_OBJECTS} objects and lists`);
}
const agentIsDown = (message) => new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "down", message);
function turnDeadline({ setup, signal }) {
	return {
		ms: ((require_config ??= require("./chunk-config.js")).agentSettings(setup).timeout_s ?? DEFAULT_TURN_TIMEOUT_S) * 1e3,
		who: "agent",
		source: "the agent",
		setting: "gate.agent.timeout_s",
		signal
	};
}
function startDeadline({ setup, signal }) {
	return {
		ms: ((require_config ??= require("./chunk-config.js")).agentSettings(setup).start_timeout_s ?? DEFAULT_START_TIMEOUT_S) * 1e3,
		who: "agent",
		source: "starting the agent",
		setting: "gate.agent.start_timeout_s",
		signal
	};
}
// src/agents/google-token.ts
const RENEW_ID_TOKEN_MS = 18e5;
const isGoogleApi = (url) => url.hostname.endsWith(".googleapis.com");
function wantsGoogleToken(url, auth) {
	if (auth) return auth === "google" && (url.protocol === "https:" || (require_runtime ??= require("./chunk-runtime.js")).isLoopback(url));
	return url.protocol === "https:" && (isGoogleApi(url) || url.hostname.endsWith(".run.app"));
}
async function idTokenProvider(auth) {
	const client = await auth.getClient();
	if ("fetchIdToken" in client) return client;
	const { GoogleAuth, Impersonated } = await Promise.resolve().then(() => (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(require("./chunk-src2.js").default, 1));
	const { service_account_impersonation_url: address, ...federated } = auth.jsonContent ?? {};
	if (!address) throw new Error("an ID token needs a service account. Give service_account to google-github-actions/auth");
	const impersonated = new Impersonated({
		sourceClient: new GoogleAuth().fromJSON(federated),
		targetPrincipal: client.getServiceAccountEmail() ?? void 0,
		endpoint: new URL(address).origin
	});
	return { fetchIdToken: (audience) => impersonated.fetchIdToken(audience, { includeEmail: true }) };
}
async function tokenSource(url, setup) {
	const auth = await (require_judges ??= require("./chunk-judges.js")).defaultCredentials(setup);
	if (isGoogleApi(url)) return async () => await auth.getAccessToken() ?? "";
	const provider = await idTokenProvider(auth);
	let kept;
	return () => {
		if (kept && Date.now() - kept.at < RENEW_ID_TOKEN_MS) return kept.token;
		kept = {
			token: provider.fetchIdToken(url.origin),
			at: Date.now()
		};
		kept.token.catch(() => {
			kept = void 0;
		});
		return kept.token;
	};
}
async function googleAuthorization(url, context) {
	const { setup, runtime } = context;
	const lacking = (error) => `No Google token could be had for ${url.origin}: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`;
	const source = tokenSource(url, setup);
	const header = async () => {
		const token = await (await source)();
		runtime.secrets.add(token);
		return { authorization: `Bearer ${token}` };
	};
	try {
		await (require_pacing ??= require("./chunk-pacing.js")).withDeadline(startDeadline(context), header);
	} catch (error) {
		context.signal.throwIfAborted();
		if ((require_config ??= require("./chunk-config.js")).agentSettings(setup).auth || isGoogleApi(url)) throw new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "no-credentials", lacking(error));
		runtime.log.warn(`${lacking(error)} Going on without one.`);
		return;
	}
	return () => header().catch((error) => Promise.reject(new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "unreachable", lacking(error))));
}
// src/agents/launcher.ts
const POLL_MS = 25;
const PROBE_MS = 2e3;
const SERVER_DEFAULTS = {
	USE_IN_MEMORY_SESSION: "true",
	ADK_DISABLE_LOCAL_STORAGE: "1",
	PYTHONUNBUFFERED: "1"
};
const withLog = (message, child) => agentIsDown(`${message}.${child.logTail() && ` The end of its log:\n${child.logTail()}`}`);
async function probe(url, context) {
	const deadline = {
		...startDeadline(context),
		ms: PROBE_MS
	};
	try {
		await (require_pacing ??= require("./chunk-pacing.js")).withDeadline(deadline, (signal) => context.runtime.http.send(new URL("/", url), {
			signal,
			staysPut: true
		}));
		return "answers";
	} catch (error) {
		context.signal.throwIfAborted();
		if ((require_in_workers ??= require("./chunk-in-workers.js")).kindOf(error) === "timeout") return "silent";
		return error instanceof (require_runtime ??= require("./chunk-runtime.js")).ConnectionError ? "absent" : "answers";
	}
}
function addressOf(url) {
	const { origin, hostname, port } = new URL(url);
	return {
		APP_URL: origin,
		HOST: hostname,
		PORT: port
	};
}
async function launch(recipeFor, given, context) {
	const { setup, runtime } = context;
	if (given && await probe(given, context) !== "absent") throw agentIsDown(`${new URL(given).origin} already answers before the command has run, so the wrong server would be graded. Stop that server, or remove gate.agent.command to grade it.`);
	const url = given ?? `http://127.0.0.1:${await (require_get_port ??= require("./chunk-get-port.js")).getPorts({ host: "127.0.0.1" })}`;
	const { origin, port } = new URL(url);
	const address = given ? {} : addressOf(url);
	const env = {
		...SERVER_DEFAULTS,
		...setup.env,
		...address
	};
	const recipe = recipeFor(Number(port));
	let child;
	context.onStop(() => child?.stop());
	const run = (command, more) => {
		context.signal.throwIfAborted();
		runtime.log.info(`Starting the ${context.side === "base" ? "base" : "agent"}: ${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)}`);
		child = runtime.start(command, {
			cwd: setup.project.root,
			env: {
				...env,
				...more
			}
		});
		return child;
	};
	const startUp = async (signal) => {
		for (const command of recipe.build ?? []) {
			const step = run(command);
			const how = await step.ended;
			step.kill();
			if (step.process.exitCode !== 0) throw withLog(`${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)} ${how}`, step);
		}
		const command = typeof recipe.start === "function" ? recipe.start() : recipe.start;
		const server = run(command, await context.tapVariables?.());
		context.explainWith(() => server.logTail());
		let death;
		let isReady = false;
		server.ended.then((how) => {
			death = withLog(`The agent's server (${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)}) ${how} ${isReady ? "during the run" : "before it answered"}`, server);
			const advice = isReady ? void 0 : recipe.adviceOnDeath?.(server.logTail());
			if (advice) death = agentIsDown(`${advice}\n${death.message}`);
			if (isReady) context.fail(death);
		});
		while (!isReady) {
			isReady = await probe(url, context) === "answers";
			if (death) throw death;
			if (!isReady) await (require_runtime ??= require("./chunk-runtime.js")).sleep(POLL_MS, signal);
		}
	};
	await (require_pacing ??= require("./chunk-pacing.js")).withDeadline(startDeadline(context), startUp).catch((error) => {
		throw (require_in_workers ??= require("./chunk-in-workers.js")).isFatal(error) || !child ? error : withLog(`Nothing answered at ${origin}: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`, child);
	});
	return url;
}
// src/agents/endpoint.ts
const USUAL_HEADERS = {
	"user-agent": `agent-eval-gate/${(require_proxy_from_env ??= require("./chunk-proxy-from-env.js")).version}`,
	accept: "*/*"
};
var NobodyThere = class extends (require_in_workers ??= require("./chunk-in-workers.js")).FailureError {};
var NoSuchRoute = class extends (require_in_workers ??= require("./chunk-in-workers.js")).FailureError {};
function asFailure(error) {
	if (!(error instanceof (require_runtime ??= require("./chunk-runtime.js")).ConnectionError)) return error;
	const message = `the agent did not answer: ${error.message}`;
	return error.reachedServer ? new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "crash", message) : new NobodyThere("agent", "unreachable", message);
}
function refusalIn({ status, text, headers }) {
	const refusal = {
		source: "the agent",
		status,
		text,
		retryAfter: (require_services ??= require("./chunk-services.js")).retryAfterIn(headers)
	};
	if (status === 404 || status === 405) return new NoSuchRoute("agent", "bad-answer", (require_services ??= require("./chunk-services.js")).describeRefusal(refusal));
	const passedOn = status === 500 ? (require_services ??= require("./chunk-services.js")).signsInReport((require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text) ?? text) : {};
	return (require_services ??= require("./chunk-services.js")).classify("agent", {
		...refusal,
		...passedOn,
		status: passedOn.status ?? status
	}, (require_services ??= require("./chunk-services.js")).describeRefusal(refusal));
}
const postJson = (body, signal) => ({
	method: "POST",
	headers: { "content-type": "application/json" },
	body: (require_in_workers ??= require("./chunk-in-workers.js")).toJson(body),
	signal
});
function isStartedByUs(setup) {
	const { command, url } = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
	const isElsewhere = setup.options.url !== void 0 && !(require_runtime ??= require("./chunk-runtime.js")).isLoopback(new URL(setup.options.url));
	return !url || command !== void 0 && !isElsewhere;
}
const sendable = (headers = {}) => Object.fromEntries(Object.entries(headers).filter(([name]) => !(require_runtime ??= require("./chunk-runtime.js")).isConnectionHeader(name)).map(([name, value]) => [name.toLowerCase(), value]));
function throwIfSentAway({ redirectedTo, ...reply }) {
	const isPage = reply.headers["content-type"]?.includes("html");
	if (redirectedTo && (reply.status === 405 || isPage)) throw new Error(`the agent's URL redirects to ${redirectedTo}, which answered HTTP ${reply.status}. If that is a login, send its cookie or token with the headers option, or log in from before_attempt (gate.hooks)`);
}
async function openEndpoint(context, ownServer) {
	const { command, url: given, auth } = (require_config ??= require("./chunk-config.js")).agentSettings(context.setup);
	const recipe = (command && isStartedByUs(context.setup) ? () => ({ start: command }) : void 0) ?? (given ? void 0 : ownServer);
	const url = recipe ? await launch(recipe, given, context) : given ?? "";
	const home = new URL(url);
	const headers = sendable(context.setup.options.headers);
	const token = !headers.authorization && wantsGoogleToken(home, auth) ? await googleAuthorization(home, context) : void 0;
	const withHeaders = (ofAttempt) => ({
		url,
		isJustStarted: recipe !== void 0,
		withHeaders,
		async request(address, request) {
			const all = {
				...USUAL_HEADERS,
				...request.headers,
				...headers,
				...await token?.(),
				...sendable(ofAttempt)
			};
			const reply = await context.runtime.http.send(address, {
				...request,
				headers: all
			}).catch((error) => Promise.reject(asFailure(error)));
			checkObjectCount(reply.text);
			throwIfSentAway(reply);
			if (!(require_runtime ??= require("./chunk-runtime.js")).isSuccess(reply)) throw refusalIn(reply);
			return reply;
		}
	});
	return withHeaders();
}
// src/agents/chat.ts
const isPlainText = (message) => (message.parts ?? []).every((part) => part.text !== void 0);
function answerIn(message) {
	const answer = message.parts?.[0]?.function_response;
	if (!answer && !isPlainText(message)) throw new Error("this agent takes text only, and the message holds a file");
	return answer;
}
const resultText = ({ response }) => (require_in_workers ??= require("./chunk-in-workers.js")).asText((require_in_workers ??= require("./chunk-in-workers.js")).unwrapped(response));
function chatMessages(events) {
	const results = new Map();
	for (const { function_response: result } of events.flatMap((event) => event.content?.parts ?? [])) if (result) (require_model ??= require("./chunk-model.js")).appendTo(results, result.id ?? result.name, result);
	let count = 0;
	return events.flatMap(({ author, content }) => {
		const text = (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content);
		const calls = (content?.parts ?? []).flatMap(({ function_call: call }) => call ?? []);
		if (calls.length === 0) return text ? [{
			role: author === "user" ? "user" : "assistant",
			content: text
		}] : [];
		const tool_calls = calls.map(({ id = `call_${++count}`, name = "", args = {} }) => ({
			id,
			type: "function",
			function: {
				name,
				arguments: (require_in_workers ??= require("./chunk-in-workers.js")).toJson(args)
			}
		}));
		const answers = calls.map(({ id, name }, at) => {
			const result = results.get(id ?? name)?.shift();
			return {
				role: "tool",
				content: result ? resultText(result) : "",
				tool_call_id: tool_calls[at]?.id
			};
		});
		return [{
			role: "assistant",
			content: text,
			tool_calls
		}, ...answers];
	});
}
const messagesUpTo = ({ past, message }) => chatMessages([...past, {
	author: "user",
	content: message
}]);
function refuseUnlessText(message) {
	if (!isPlainText(message)) throw new Error("this agent takes text only, and the message holds a file or a function_response");
}
function chatRequest(request, { attempt, vars, context }) {
	const { message, state } = request;
	refuseUnlessText(message);
	const messages = messagesUpTo(request).flatMap(({ role, content }) => role !== "tool" && content ? {
		role,
		content
	} : []);
	return {
		prompt: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(message),
		messages,
		state,
		attempt,
		vars,
		...context !== void 0 && { context }
	};
}
function toolSteps(raw) {
	const outer = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw) ? raw : {};
	const call = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(outer.function) ? {
		...outer,
		...outer.function
	} : outer;
	const name = call.name ?? call.toolName;
	const given = call.args ?? call.arguments ?? call.input ?? {};
	const args = typeof given === "string" ? (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(given || "{}") : given;
	if (typeof name !== "string" || !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(args)) throw new Error(`the agent's tool call is not of the form {name, args}: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).toJson(raw) ?? "", 200)}`);
	const value = [
		call.error ? { error: call.error } : void 0,
		call.response,
		call.result,
		call.output
	].find((result) => result !== void 0);
	return [
		{ type: "message" },
		{
			type: "call",
			name,
			args
		},
		...value === void 0 ? [] : [{
			type: "result",
			name,
			value
		}]
	];
}
// src/agents/paths.ts
function valueAt(value, path) {
	const step = (inner, key) => {
		if (Array.isArray(inner)) return /^-?\d+$/.test(key) ? inner.at(Number(key)) : void 0;
		return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(inner) && Object.hasOwn(inner, key) ? inner[key] : void 0;
	};
	return path.replace(/^\$(?=[.[]|$)/, "").split(/[.[\]]/).filter(Boolean).reduce(step, value);
}
// src/agents/placeholders.ts
const PLACEHOLDERS = [
	"prompt",
	"messages",
	"session_id",
	"state"
];
const PLACEHOLDER = /(\\?)\{([a-z_][\w.-]*)\}/gi;
function textsIn(template) {
	if (typeof template === "string") return [template];
	return typeof template === "object" && template !== null ? Object.values(template).flatMap(textsIn) : [];
}
function placeholdersIn(template) {
	const found = textsIn(template).flatMap((text) => [...text.matchAll(PLACEHOLDER)]);
	return [...new Set(found.flatMap(([, escaped, name = ""]) => escaped ? [] : name))];
}
function fillBody(template, values) {
	if (Array.isArray(template)) return template.flatMap((item) => item === "{messages}" ? values.messages : [fillBody(item, values)]);
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(template)) return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillBody(item, values)]));
	if (typeof template !== "string") return template;
	const whole = template.slice(1, -1);
	if (template === `{${whole}}` && Object.hasOwn(values, whole)) return values[whole];
	return template.replace(PLACEHOLDER, (token, escaped, name) => escaped || !Object.hasOwn(values, name) ? token.slice(escaped.length) : (require_in_workers ??= require("./chunk-in-workers.js")).asText(values[name]));
}
const isVar = (placeholder) => placeholder.startsWith("vars.");
const varValues = (vars = {}) => Object.fromEntries(Object.entries(vars).map(([name, value]) => [`vars.${name}`, value]));
// src/agents/turn.ts
function sumUsage(entries) {
	const total = (require_model ??= require("./chunk-model.js")).noUsage();
	for (const entry of entries) {
		const counts = (require_services ??= require("./chunk-services.js")).chatCounts(entry);
		if (!counts || counts.input_tokens + counts.output_tokens === 0) return void 0;
		(require_model ??= require("./chunk-model.js")).addUsage(total, (require_model ??= require("./chunk-model.js")).ofModel(counts, entry.model));
	}
	return entries.length > 0 ? total : void 0;
}
const passagesIn = (context) => [context ?? []].flat().map((require_in_workers ??= require("./chunk-in-workers.js")).asText).filter((passage) => passage.trim());
function asObject(value, key) {
	const parsed = typeof value === "string" && /^\s*\{/.test(value) ? (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(value) : value;
	return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(parsed) && !(require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(parsed) ? parsed : { [key]: value ?? null };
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
function stateDelta(before, after, written = []) {
	const changed = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => written.includes(key) || (require_in_workers ??= require("./chunk-in-workers.js")).toJson(before[key]) !== (require_in_workers ??= require("./chunk-in-workers.js")).toJson(after[key]));
	return changed.length > 0 ? Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) : void 0;
}
function observationsIn(turn) {
	const { steps, likelyReplyKey, doubt, written = [], state, context, hidesToolCalls, omitsToolCalls, usage, agents } = turn;
	return {
		usage,
		agents,
		evidence: steps.flatMap((step) => step.type === "source" ? [{
			kind: "source",
			name: step.name,
			part: { text: (require_in_workers ??= require("./chunk-in-workers.js")).asText(step.value ?? null) }
		}] : []),
		unseen: Object.entries({
			tool_calls: hidesToolCalls,
			some_calls: omitsToolCalls,
			state: !state,
			tokens: !usage
		}).flatMap(([what, hidden]) => hidden ? what : []),
		context: context === void 0 ? void 0 : passagesIn(context),
		likelyReplyKey,
		doubt: doubt ?? (state && (require_in_workers ??= require("./chunk-in-workers.js")).errorLeftIn(state, written))
	};
}
function outputOf({ output, steps }) {
	if (output != null) return (require_in_workers ??= require("./chunk-in-workers.js")).asText(output);
	const own = steps.filter((step) => !("isAside" in step && step.isAside));
	return own.length < steps.length ? (require_in_workers ??= require("./chunk-in-workers.js")).textOf((require_model ??= require("./chunk-model.js")).finalResponse(eventsOf(own, "", new Map()))) : void 0;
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
		if ((require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(turn)) throw new Error(`the agent's reply is nested deeper than the limit of 100 levels`);
		const events = eventsOf(turn.steps, rootName, toolNames);
		const author = events.at(-1)?.author ?? rootName;
		const output = turn.ending.type === "paused" ? void 0 : outputOf(turn);
		const isEmpty = turn.ending.type === "finished" && output?.trim() === "";
		if (output && output !== (require_in_workers ??= require("./chunk-in-workers.js")).textOf((require_model ??= require("./chunk-model.js")).finalResponse(events))) events.push({
			author,
			content: (require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", output)
		});
		const state_delta = turn.state && stateDelta(state, turn.state, turn.written);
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
			ending: isEmpty ? (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED : turn.ending,
			...observationsIn(turn)
		};
	} };
}
// src/agents/registry.ts
const AGENT_KINDS = {
	adk: () => (require_agents_adk ??= require("./chunk-agents-adk.js")).adkAgent,
	module: () => (require_agents_module ??= require("./chunk-agents-module.js")).moduleAgent,
	http: () => (require_agents_http ??= require("./chunk-agents-http.js")).httpAgent,
	a2a: () => (require_agents_a2a ??= require("./chunk-agents-a2a.js")).a2aAgent
};
const COMMON_KEYS = [
	"type",
	"response",
	"context",
	"timeout_s",
	"start_timeout_s"
];
const agentKindOf = (setup) => AGENT_KINDS[(require_config ??= require("./chunk-config.js")).agentType(setup.config)]();
function replySourceOf(setup) {
	const { protocol, response } = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
	return (require_config ??= require("./chunk-config.js")).agentType(setup.config) === "http" && !protocol ? void 0 : response;
}
function reviewAgent(setup, cases, problems) {
	const kind = agentKindOf(setup);
	const settings = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
	const placeOf = (...keys) => setup.config.gate.agent ? setup.config.placeOf([
		"gate",
		"agent",
		...keys
	]) : {};
	for (const key of Object.keys(setup.config.gate.agent ?? {})) {
		if ([...COMMON_KEYS, ...kind.keys].includes(key)) continue;
		problems.error(`gate.agent.${key} does not apply to type ${(require_config ??= require("./chunk-config.js")).agentType(setup.config)}. Remove it, or change gate.agent.type.`, placeOf(key));
	}
	if (settings.auth === "google" && settings.url?.startsWith("http:") && !(require_runtime ??= require("./chunk-runtime.js")).isLoopback(new URL(settings.url))) problems.error("gate.agent.auth would send a Google token unencrypted. Use an https:// URL.", placeOf("auth"));
	const source = replySourceOf(setup);
	const hasState = !kind.neverSees?.(settings).includes("state");
	if (source && !/^(?:messages$|tool\..)/.test(source) && !(hasState && /^state\../.test(source))) {
		const agent = settings.protocol ? `protocol ${settings.protocol}` : `type ${(require_config ??= require("./chunk-config.js")).agentType(setup.config)}`;
		const forms = `tool.NAME${hasState ? ", state.KEY" : ""} or messages`;
		problems.error(`gate.agent.response does not apply with ${agent} unless it is ${forms}.`, placeOf("response"));
	}
	for (const message of kind.review(setup, cases)) problems.error(message, placeOf());
	for (const [index, item] of cases.entries()) {
		const why = kind.cannotPlay?.(item, settings, setup.config.gate.hooks !== void 0);
		if (why) problems.error(`${(require_model ??= require("./chunk-model.js")).caseName(item.id, index)}: ${why}.`, item);
	}
}
// src/agents/unseen.ts
const NOUNS = {
	tool_calls: "tool calls",
	some_calls: "tool calls in every reply",
	inner_calls: "the calls of an agent that it uses as a tool",
	end_state: "end state",
	state: "state",
	tokens: "token usage",
	context: "context"
};
const USE_A_MODULE = "Name the agent itself in gate.agent.path";
const LIST_CALLS = "Return toolCalls in every reply of the function, as in {text, toolCalls: []} for none";
const HOW_TO_EXPOSE = {
	tool_calls: {
		module: LIST_CALLS,
		plain: "Set gate.agent.tool_calls to their path in the reply",
		protocol: `Have the server list them in its replies, and keep a case that calls one. Or else: name the agent itself in gate.agent.path`
	},
	some_calls: { module: LIST_CALLS },
	inner_calls: { module: "Use a recent version of its framework, as an installed package and not in a bundle" },
	state: {
		module: "Name a function that keeps it in its request's state",
		plain: `${USE_A_MODULE}, or serve it with protocol: ag-ui`,
		protocol: `${USE_A_MODULE}, or serve it with protocol: ag-ui`
	},
	tokens: {
		module: "Return usage: {input_tokens, output_tokens} from the function, or use a model that reports it",
		plain: "Put usage: {input_tokens, output_tokens} at the top of every reply",
		protocol: "Have the server send usage in every reply. For vercel-ui, put totalUsage in the message's metadata"
	}
};
function formOf(setup) {
	const type = (require_config ??= require("./chunk-config.js")).agentType(setup.config);
	if (type === "http") return (require_config ??= require("./chunk-config.js")).agentSettings(setup).protocol ? "protocol" : "plain";
	return type === "module" ? type : "other";
}
const nounFor = (what) => NOUNS[what];
function howToTap(setup) {
	if (!(require_config ??= require("./chunk-config.js")).hasTap(setup)) return "remove gate.tap: false";
	if (!isStartedByUs(setup)) return "have gate.agent.command start the agent";
	return "give its model's address in the SDK's usual variable, such as OPENAI_BASE_URL";
}
function howToExpose(what, setup) {
	if (what === "end_state") return "Return it from after_attempt, in the file that gate.hooks names";
	const advice = HOW_TO_EXPOSE[what]?.[formOf(setup)] ?? USE_A_MODULE;
	return what === "tool_calls" || what === "tokens" ? `${advice}. To have them read from its model calls instead, ${howToTap(setup)}` : advice;
}
const describeUnseen = (what, setup) => `the agent does not report ${NOUNS[what]}, so this cannot be scored. ${howToExpose(what, setup)}`;
Object.defineProperty(exports, "DEFAULT_ROOT_NAME", {
	enumerable: true,
	get: function() {
		return DEFAULT_ROOT_NAME;
	}
});
Object.defineProperty(exports, "NoSuchRoute", {
	enumerable: true,
	get: function() {
		return NoSuchRoute;
	}
});
Object.defineProperty(exports, "NobodyThere", {
	enumerable: true,
	get: function() {
		return NobodyThere;
	}
});
Object.defineProperty(exports, "PLACEHOLDERS", {
	enumerable: true,
	get: function() {
		return PLACEHOLDERS;
	}
});
Object.defineProperty(exports, "addressOf", {
	enumerable: true,
	get: function() {
		return addressOf;
	}
});
Object.defineProperty(exports, "agentIsDown", {
	enumerable: true,
	get: function() {
		return agentIsDown;
	}
});
Object.defineProperty(exports, "agentKindOf", {
	enumerable: true,
	get: function() {
		return agentKindOf;
	}
});
Object.defineProperty(exports, "answerIn", {
	enumerable: true,
	get: function() {
		return answerIn;
	}
});
Object.defineProperty(exports, "asObject", {
	enumerable: true,
	get: function() {
		return asObject;
	}
});
Object.defineProperty(exports, "callOf", {
	enumerable: true,
	get: function() {
		return callOf;
	}
});
Object.defineProperty(exports, "chatMessages", {
	enumerable: true,
	get: function() {
		return chatMessages;
	}
});
Object.defineProperty(exports, "chatRequest", {
	enumerable: true,
	get: function() {
		return chatRequest;
	}
});
Object.defineProperty(exports, "checkObjectCount", {
	enumerable: true,
	get: function() {
		return checkObjectCount;
	}
});
Object.defineProperty(exports, "describeUnseen", {
	enumerable: true,
	get: function() {
		return describeUnseen;
	}
});
Object.defineProperty(exports, "fillBody", {
	enumerable: true,
	get: function() {
		return fillBody;
	}
});
Object.defineProperty(exports, "howToExpose", {
	enumerable: true,
	get: function() {
		return howToExpose;
	}
});
Object.defineProperty(exports, "isPlainText", {
	enumerable: true,
	get: function() {
		return isPlainText;
	}
});
Object.defineProperty(exports, "isStartedByUs", {
	enumerable: true,
	get: function() {
		return isStartedByUs;
	}
});
Object.defineProperty(exports, "isVar", {
	enumerable: true,
	get: function() {
		return isVar;
	}
});
Object.defineProperty(exports, "launch", {
	enumerable: true,
	get: function() {
		return launch;
	}
});
Object.defineProperty(exports, "messagesUpTo", {
	enumerable: true,
	get: function() {
		return messagesUpTo;
	}
});
Object.defineProperty(exports, "nounFor", {
	enumerable: true,
	get: function() {
		return nounFor;
	}
});
Object.defineProperty(exports, "openEndpoint", {
	enumerable: true,
	get: function() {
		return openEndpoint;
	}
});
Object.defineProperty(exports, "passagesIn", {
	enumerable: true,
	get: function() {
		return passagesIn;
	}
});
Object.defineProperty(exports, "placeholdersIn", {
	enumerable: true,
	get: function() {
		return placeholdersIn;
	}
});
Object.defineProperty(exports, "postJson", {
	enumerable: true,
	get: function() {
		return postJson;
	}
});
Object.defineProperty(exports, "refuseUnlessText", {
	enumerable: true,
	get: function() {
		return refuseUnlessText;
	}
});
Object.defineProperty(exports, "replySourceOf", {
	enumerable: true,
	get: function() {
		return replySourceOf;
	}
});
Object.defineProperty(exports, "resultText", {
	enumerable: true,
	get: function() {
		return resultText;
	}
});
Object.defineProperty(exports, "reviewAgent", {
	enumerable: true,
	get: function() {
		return reviewAgent;
	}
});
Object.defineProperty(exports, "startDeadline", {
	enumerable: true,
	get: function() {
		return startDeadline;
	}
});
Object.defineProperty(exports, "sumUsage", {
	enumerable: true,
	get: function() {
		return sumUsage;
	}
});
Object.defineProperty(exports, "toolSteps", {
	enumerable: true,
	get: function() {
		return toolSteps;
	}
});
Object.defineProperty(exports, "turnDeadline", {
	enumerable: true,
	get: function() {
		return turnDeadline;
	}
});
Object.defineProperty(exports, "turnSession", {
	enumerable: true,
	get: function() {
		return turnSession;
	}
});
Object.defineProperty(exports, "valueAt", {
	enumerable: true,
	get: function() {
		return valueAt;
	}
});
Object.defineProperty(exports, "varValues", {
	enumerable: true,
	get: function() {
		return varValues;
	}
});
