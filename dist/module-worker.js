"use strict";
const require_content = require("./chunk-content.js");
const require_text = require("./chunk-text.js");
const require_node_worker = require("./chunk-node-worker.js");
// src/agents/module-worker.ts
let chat;
let adk;
let root;
const runners = new Map();
const isWorkflow = (value) => typeof value.run === "function" && "graph" in value;
function describeAgents(agent) {
	const { instruction, tools = [] } = agent;
	const declarations = tools.flatMap((tool) => tool._getDeclaration?.() ?? []);
	const own = {
		description: agent.description,
		instruction: typeof instruction === "string" ? instruction : void 0,
		tools: declarations.map((declaration) => ({ functionDeclarations: [declaration] })),
		sub_agents: (agent.subAgents ?? []).map(({ name }) => name)
	};
	return [[agent.name, own], ...(agent.subAgents ?? []).flatMap(describeAgents)];
}
async function load({ file }) {
	const exported = await require_node_worker.importAsUser(file, file);
	const app = [exported.app, exported.default].find((value) => require_content.isObject(value) && "rootAgent" in value && "plugins" in value);
	const agent = [
		app?.rootAgent,
		exported.rootAgent,
		exported.default
	].find((value) => require_content.isObject(value) && ("runAsync" in value || isWorkflow(value)));
	if (!agent) {
		if (typeof exported.default !== "function") throw new Error("it must export an ADK agent as rootAgent, or a function as default");
		chat = exported.default;
		return { isAdk: false };
	}
	adk = await require_node_worker.importAsUser("@google/adk", file);
	adk.setLogLevel(adk.LogLevel.WARN);
	root = app ? { app } : { agent };
	return {
		isAdk: true,
		name: agent.name,
		agents: JSON.parse(JSON.stringify(Object.fromEntries(describeAgents(agent))))
	};
}
async function open({ id, state, history }) {
	const runner = new adk.InMemoryRunner(root);
	const session = await runner.sessionService.createSession({
		appName: runner.appName,
		userId: id,
		sessionId: id,
		state
	});
	for (const event of history) await runner.sessionService.appendEvent({
		session,
		event: adk.createEvent(event)
	});
	runners.set(id, runner);
	return "null";
}
async function send({ id, message }) {
	const events = [];
	for await (const event of runners.get(id)?.runAsync({
		userId: id,
		sessionId: id,
		newMessage: message
	}) ?? []) events.push(event);
	return JSON.stringify(events);
}
async function answer(request) {
	const result = await chat(request);
	const reply = typeof result === "string" ? { text: result } : result;
	if (!require_content.isObject(reply) || typeof (reply.text ?? (reply.toolCalls && "")) !== "string") throw new TypeError(`the function must return a string or {text, toolCalls}, not ${require_text.clip(JSON.stringify(result) ?? "undefined", 200)}`);
	const { text = "", toolCalls, usage, state = request.state } = reply;
	return JSON.stringify({
		text: text ?? "",
		toolCalls,
		usage,
		state
	});
}
require_node_worker.serve({
	load,
	open,
	send,
	chat: answer,
	close: ({ id }) => runners.delete(id)
});
