"use strict";
let require_in_workers;
// src/workers/node/agent-worker.ts
const WHAT_WORKS = "a function, or an agent of ADK, Vercel's AI SDK or Mastra";
let chat;
let loaded;
const sessions = new Map();
const frameworkOf = (value) => [
	(require_in_workers ??= require("./chunk-in-workers.js")).adk,
	(require_in_workers ??= require("./chunk-in-workers.js")).vercel,
	(require_in_workers ??= require("./chunk-in-workers.js")).mastra
].find((framework) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(value) && framework.recognises(value));
function findAgent(exported, name) {
	const found = Object.keys(exported).filter((key) => frameworkOf(exported[key]));
	const choices = found.length > 0 ? `, such as :${found.join(" or :")}` : `. It can be ${WHAT_WORKS}`;
	if (name) {
		const named = name.split(".").reduce((holder, key) => holder?.[key], exported);
		if (named === void 0) throw new Error(`it exports no ${name}. End gate.agent.path in the agent's name${choices}`);
		return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(exported.app) && (require_in_workers ??= require("./chunk-in-workers.js")).isAdkApp(exported.app) && exported.app.rootAgent === named ? exported.app : named;
	}
	const isAgent = (value) => typeof value === "function" || frameworkOf(value) !== void 0;
	const agent = [exported.app, exported.rootAgent].find((value) => frameworkOf(value) === (require_in_workers ??= require("./chunk-in-workers.js")).adk) ?? [
		exported.default,
		exported.agent,
		found.length === 1 && exported[found[0] ?? ""]
	].find(isAgent);
	if (agent) return agent;
	throw new Error(`it must export its agent as default or rootAgent, or gate.agent.path must end in its name${choices}`);
}
async function load({ file, name }) {
	const agent = findAgent(await (require_in_workers ??= require("./chunk-in-workers.js")).importAsUser(file, file), name);
	const framework = frameworkOf(agent);
	if (framework) {
		loaded = await framework.load(agent, file);
		return loaded.info;
	}
	if (typeof agent !== "function") throw new Error(`${name} must be ${WHAT_WORKS}`);
	chat = agent;
	return { form: "function" };
}
const methods = {
	load,
	chat: async (request) => ({
		result: await chat(request),
		state: request.state
	}),
	open: async (seed, { id }) => void sessions.set(id, await loaded.open(id, seed)),
	send: (message, { id }) => sessions.get(id)?.send(message),
	artifact: ({ name, version }, { id }) => sessions.get(id)?.artifact?.(name, version),
	close: (_, { id }) => sessions.delete(id)
};
const inJson = (method) => async (params, attempt) => (require_in_workers ??= require("./chunk-in-workers.js")).toJson(await method(params, attempt) ?? null);
(require_in_workers ??= require("./chunk-in-workers.js")).serve(Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, inJson(method)])));
