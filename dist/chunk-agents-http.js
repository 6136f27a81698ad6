"use strict";
let node_crypto;
let require_config;
let require_model;
let require_in_workers;
let require_services;
let require_agents;
let require_agents_http_protocols;
// src/agents/http/http.ts
const PROTOCOLS = {
	"openai-chat": (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).openAiChat,
	"openai-responses": (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).openAiResponses,
	"vercel-ui": (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).vercelUi,
	"ag-ui": (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).agUi
};
const protocolOf = ({ protocol }) => protocol && PROTOCOLS[protocol];
const uses = ({ body, url }, name) => (require_agents ??= require("./chunk-agents.js")).placeholdersIn([body, url]).includes(name);
function reviewPlaceholders({ body, url }, protocol) {
	const known = protocol?.hasLoneMessage ? [...(require_agents ??= require("./chunk-agents.js")).PLACEHOLDERS, "message"] : (require_agents ??= require("./chunk-agents.js")).PLACEHOLDERS;
	const inBody = (require_agents ??= require("./chunk-agents.js")).placeholdersIn(body).filter((name) => !known.includes(name) && !(require_agents ??= require("./chunk-agents.js")).isVar(name));
	const inUrl = (require_agents ??= require("./chunk-agents.js")).placeholdersIn(url).filter((name) => name !== "session_id");
	const meant = (name) => /thread|conversation|chat|id$/i.test(name) ? " Did you mean \"session_id\"?" : (require_model ??= require("./chunk-model.js")).didYouMean(name, known);
	return [...inBody.map((name) => `gate.agent.body has the unknown placeholder {${name}}.${meant(name)} To send it as text, write \\{${name}}.`), ...inUrl.map((name) => `gate.agent.url has the unknown placeholder {${name}}. A URL can hold only {session_id}.`)];
}
function reviewProtocol(settings, { ownKeys }) {
	const { protocol, body = {} } = settings;
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(body)) return ["gate.agent.body must be a mapping of further fields, such as { model: support-bot }."];
	return [...settings.tool_calls ? ["tool_calls"] : [], ...ownKeys.filter((key) => key in body).map((key) => `body.${key}`)].map((key) => `gate.agent.${key} does not apply with protocol ${protocol}, which takes care of it. Remove it.`);
}
function reviewPlain(settings) {
	const found = [];
	if (!settings.response) found.push("gate.agent.response is missing. Give the path of the reply, such as output, or name a protocol.");
	if (typeof settings.body !== "object" || !(require_agents ??= require("./chunk-agents.js")).placeholdersIn(settings.body).some((name) => name === "prompt" || name === "messages" || (require_agents ??= require("./chunk-agents.js")).isVar(name))) found.push("gate.agent.body must be a mapping that holds \"{prompt}\" or \"{messages}\", in quotes, such as { input: \"{prompt}\" }.");
	return found;
}
function contextIn({ frames }, { context: path }) {
	const found = path ? frames.map(({ value }) => (require_agents ??= require("./chunk-agents.js")).valueAt(value, path)).filter((value) => value !== void 0) : [];
	return found.length > 0 ? [...new Set(found.flatMap((require_agents ??= require("./chunk-agents.js")).passagesIn))] : void 0;
}
const plainExchange = (settings) => ({
	request(request, body) {
		(require_agents ??= require("./chunk-agents.js")).refuseUnlessText(request.message);
		return body;
	},
	read: (stream) => (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).readPlainReply(stream, settings)
});
const httpAgent = {
	keys: [
		"url",
		"command",
		"protocol",
		"body",
		"tool_calls",
		"auth"
	],
	review(setup) {
		const settings = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
		const protocol = protocolOf(settings);
		return [
			...settings.url ? [] : ["gate.agent.url is missing. Give the address that takes the POST."],
			...protocol ? reviewProtocol(settings, protocol) : reviewPlain(settings),
			...reviewPlaceholders(settings, protocol)
		];
	},
	cannotPlay(testCase, settings, awaitsHook) {
		const protocol = protocolOf(settings);
		const add = (placeholder) => `but gate.agent.body has no ${placeholder}. Add it to the body`;
		const values = (require_agents ??= require("./chunk-agents.js")).varValues((require_model ??= require("./chunk-model.js")).varsOf(testCase.fields));
		const unfilled = (require_agents ??= require("./chunk-agents.js")).placeholdersIn(settings.body).find((name) => (require_agents ??= require("./chunk-agents.js")).isVar(name) && !Object.hasOwn(values, name));
		if (unfilled && !awaitsHook) return `gate.agent.body has {${unfilled}}, and the case has no such entry under vars. Add it`;
		if ((require_model ??= require("./chunk-model.js")).hasLaterTurns(testCase) && !protocol && !uses(settings, "prompt") && !uses(settings, "messages")) return `it has several turns, ${add("{prompt} or {messages}")}`;
		if ((require_model ??= require("./chunk-model.js")).hasHistory(testCase) && uses(settings, "message")) return "it has seeded history, and with {message} in gate.agent.body only the newest message is sent. Use follow_ups";
		const sendsHistory = protocol !== void 0 || uses(settings, "messages");
		if ((require_model ??= require("./chunk-model.js")).hasHistory(testCase) && !sendsHistory) return `it has seeded history, ${add("{messages}")}`;
		if (testCase.startState && !protocol?.carriesState && !uses(settings, "state")) return `it seeds state, ${add("{state}")}`;
		if ((require_model ??= require("./chunk-model.js")).hasLaterTurns(testCase) && !sendsHistory && !uses(settings, "session_id")) return `it has several turns, ${add("{messages} or {session_id}")}`;
		return testCase.followUps?.some((followUp) => typeof followUp !== "string" && ("function_response" in followUp ? !protocol : !(require_agents ??= require("./chunk-agents.js")).isPlainText(followUp))) || !(require_agents ??= require("./chunk-agents.js")).isPlainText(testCase.opening ?? {}) ? `it sends a file${protocol ? "" : " or a function_response"}, and an http agent takes text only` : void 0;
	},
	neverSees(settings) {
		const protocol = protocolOf(settings);
		return [...protocol || settings.tool_calls ? [] : ["tool_calls"], ...protocol?.carriesState ? [] : ["state"]];
	},
	async connect(context) {
		const settings = (require_config ??= require("./chunk-config.js")).agentSettings(context.setup);
		const protocol = protocolOf(settings);
		const endpoint = await (require_agents ??= require("./chunk-agents.js")).openEndpoint(context);
		const address = endpoint.url.replace(/\/v1\/?$/, (base) => protocol?.route ? `/v1${protocol.route}` : base);
		const accept = protocol?.accept;
		const [needsMessages, needsLoneMessage] = [uses(settings, "messages"), uses(settings, "message")];
		return {
			rootName: (require_agents ??= require("./chunk-agents.js")).DEFAULT_ROOT_NAME,
			url: endpoint.url,
			takes: ["headers", "body"],
			async open(seed) {
				const own = endpoint.withHeaders(seed.headers);
				const session_id = (0, (node_crypto ??= require("node:crypto")).randomUUID)();
				const url = (require_agents ??= require("./chunk-agents.js")).fillBody(address, { session_id });
				const exchange = protocol?.begin(session_id, settings.response) ?? plainExchange(settings);
				return (require_agents ??= require("./chunk-agents.js")).turnSession(seed, (require_agents ??= require("./chunk-agents.js")).DEFAULT_ROOT_NAME, async (request, signal) => {
					const messages = needsMessages && (require_agents ??= require("./chunk-agents.js")).messagesUpTo(request);
					const values = {
						...(require_agents ??= require("./chunk-agents.js")).varValues(seed.vars),
						prompt: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(request.message),
						messages,
						message: needsLoneMessage ? exchange.loneMessage?.(request) : void 0,
						state: request.state,
						session_id
					};
					const body = (require_agents ??= require("./chunk-agents.js")).fillBody(settings.body ?? {}, values);
					const post = (require_agents ??= require("./chunk-agents.js")).postJson(exchange.request(request, seed.body ? {
						...body,
						...seed.body
					} : body), signal);
					const reply = await own.request(url, {
						...post,
						headers: {
							...post.headers,
							...accept && { accept }
						}
					});
					const stream = (require_services ??= require("./chunk-services.js")).readStream(reply, settings.response === ".");
					if (reply.status === 202 && !stream.isStreamed) throw new Error("the agent never answered: HTTP 202 says that it only accepted the work. Name an endpoint that waits for the answer, or a function that polls for it");
					return {
						...exchange.read(stream),
						context: contextIn(stream, settings)
					};
				});
			}
		};
	}
};
Object.defineProperty(exports, "httpAgent", {
	enumerable: true,
	get: function() {
		return httpAgent;
	}
});
