"use strict";
let require_in_workers;
// src/workers/node/agent-worker.ts
const WHAT_WORKS = "a function, or an agent of ADK, Vercel's AI SDK, Mastra, LangGraph or OpenAI Agents";
const FRAMEWORKS = [
	(require_in_workers ??= require("./chunk-in-workers.js")).adk,
	(require_in_workers ??= require("./chunk-in-workers.js")).vercel,
	(require_in_workers ??= require("./chunk-in-workers.js")).mastra,
	(require_in_workers ??= require("./chunk-in-workers.js")).langgraph,
	(require_in_workers ??= require("./chunk-in-workers.js")).openAiAgents
];
const OUT_OF_REACH = "this agent's tools cannot be stubbed. That needs a recent version of its framework, loaded from node_modules and not from a bundle";
let chat;
let loaded;
let hasSeams = false;
const sessions = new Map();
const frameworkOf = (value) => FRAMEWORKS.find((framework) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && framework.recognises(value));
function findAgent(exported, name) {
	const found = Object.keys(exported).filter((key) => frameworkOf(exported[key]));
	const choices = found.length > 0 ? `, such as :${found.join(" or :")}` : `. It can be ${WHAT_WORKS}`;
	if (name) {
		const named = name.split(".").reduce((holder, key) => holder?.[key], exported);
		if (named === void 0) throw new Error(`it exports no ${name}. End gate.agent.path in the agent's name${choices}`);
		return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(exported.app) && (require_in_workers ??= require("./chunk-in-workers.js")).isAdkApp(exported.app) && exported.app.rootAgent === named ? exported.app : named;
	}
	const isAgent = (value) => typeof value === "function" || frameworkOf(value) !== void 0;
	const ofAdk = [exported.app, exported.rootAgent].find((value) => frameworkOf(value) === (require_in_workers ??= require("./chunk-in-workers.js")).adk);
	const only = found.length === 1 ? found[0] : found.find((key) => key === "graph");
	const agent = ofAdk ?? [
		exported.default,
		exported.agent,
		exported[only ?? ""]
	].find(isAgent);
	if (agent) return agent;
	throw new Error(`it must export its agent as default or rootAgent, or gate.agent.path must end in its name${choices}`);
}
async function load({ file, name }) {
	const closeSeams = (require_in_workers ??= require("./chunk-in-workers.js")).openSeams(FRAMEWORKS.flatMap(({ seams }) => seams));
	const agent = await findAgent(await (require_in_workers ??= require("./chunk-in-workers.js")).importAsUser(file, file), name);
	const framework = typeof agent === "function" && (require_in_workers ??= require("./chunk-in-workers.js")).isGraphFactory(file, name) ? (require_in_workers ??= require("./chunk-in-workers.js")).langgraph : frameworkOf(agent);
	if (framework) {
		hasSeams = framework.seams.every((seam) => seam.isOptional || (require_in_workers ??= require("./chunk-in-workers.js")).isReached(seam));
		loaded = await framework.load(agent, file);
		return loaded.info;
	}
	if (typeof agent !== "function") throw new Error(`${name} must be ${WHAT_WORKS}`);
	closeSeams();
	chat = agent;
	return {
		form: "function",
		takesContext: true
	};
}
const methods = {
	load,
	load_hooks: (require_in_workers ??= require("./chunk-in-workers.js")).loadHooks,
	hook: (require_in_workers ??= require("./chunk-in-workers.js")).callHook,
	async chat(request, attempt) {
		const context = attempt && (require_in_workers ??= require("./chunk-in-workers.js")).contextOf(attempt);
		return {
			result: await chat(context === void 0 ? request : {
				...request,
				context
			}),
			state: request.state
		};
	},
	async open(seed, attempt) {
		if (seed.stubs && !hasSeams) throw new (require_in_workers ??= (require("./chunk-in-workers.js"))).CannotStub(OUT_OF_REACH);
		(require_in_workers ??= require("./chunk-in-workers.js")).worlds.set(attempt.id, new (require_in_workers ??= (require("./chunk-in-workers.js"))).World(seed.stubs));
		sessions.set(attempt.id, await loaded.open(attempt.id, {
			...seed,
			context: (require_in_workers ??= require("./chunk-in-workers.js")).contextOf(attempt) ?? seed.context
		}));
	},
	async send(message, { id }) {
		const world = (require_in_workers ??= require("./chunk-in-workers.js")).worlds.get(id);
		return {
			turn: await (sessions.get(id)?.send(message))?.finally(() => world?.refusal && Promise.reject(world.refusal)),
			...world?.take(),
			lacksSeams: !hasSeams
		};
	},
	tools_so_far: (_, { id }) => (require_in_workers ??= require("./chunk-in-workers.js")).worlds.get(id)?.take(),
	artifact: ({ name, version }, { id }) => sessions.get(id)?.artifact?.(name, version),
	close: (_, { id }) => [sessions, (require_in_workers ??= require("./chunk-in-workers.js")).worlds].every((open) => open.delete(id))
};
const inJson = (method) => async (params, attempt) => (require_in_workers ??= require("./chunk-in-workers.js")).toJson(await method(params, attempt) ?? null);
(require_in_workers ??= require("./chunk-in-workers.js")).serve(Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, inJson(method)])));
