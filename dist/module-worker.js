"use strict";
const require_large_integers = require("./chunk-large-integers.js");
const require_json = require("./chunk-json.js");
const require_node_worker = require("./chunk-node-worker.js");
const require_turn = require("./chunk-turn.js");
// src/agents/frameworks/adk.ts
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
		const kit = await require_node_worker.importAsUser("@google/adk", file);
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
// src/agents/frameworks/framework.ts
const needsYesOrNo = (tool) => new Error(`${tool} waits for approval, so its response must be {confirmed: true} or false`);
// src/agents/frameworks/model-messages.ts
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
			input: require_json.tryJson(call.arguments)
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
	if (!require_large_integers.isObject(output) || typeof output.type !== "string") return output;
	return /error|denied/.test(output.type) ? { error: output.value ?? output.reason ?? "The call was denied." } : output.value;
}
function fileUrl({ data, mediaType }) {
	const given = require_large_integers.isObject(data) && "type" in data ? data.data ?? data.url : data;
	const text = given instanceof Uint8Array ? Buffer.from(given).toString("base64") : String(given);
	return /^\w+:/.test(text) ? text : `data:${mediaType};base64,${text}`;
}
function stepsOfPart(part) {
	const { type, text, toolCallId: id, toolName: name } = part;
	if (type === "text" || type === "reasoning") return [{
		type: type === "text" ? type : "thought",
		text: text ?? ""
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
	const texts = [instructions].flat().map((one) => require_large_integers.isObject(one) ? one.content : one);
	const declarations = Object.entries(tools).map(([name, { description }]) => ({
		name,
		description
	}));
	return {
		instruction: texts.filter((text) => typeof text === "string").join("\n"),
		tools: declarations.map((declaration) => ({ functionDeclarations: [declaration] }))
	};
}
// src/agents/frameworks/mastra.ts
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
const keyOf = (step) => step.type === "call" || step.type === "result" ? `${step.type} ${step.id}` : step;
const tokensSince = (before, { totalUsage }) => ({
	inputTokens: totalUsage.inputTokens - (before?.totalUsage.inputTokens ?? 0),
	outputTokens: totalUsage.outputTokens - (before?.totalUsage.outputTokens ?? 0)
});
const mastra = {
	recognises: (value) => typeof value.getInstructions === "function" && typeof value.generate === "function",
	async load(agent, file) {
		if (!agent.getMastraInstance?.()) {
			const { Mastra } = await require_node_worker.importAsUser("@mastra/core", file);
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
				const resume = ({ id: toolCallId, name, approved }) => {
					if (typeof approved !== "boolean") throw needsYesOrNo(name);
					return agent[approved ? "approveToolCallGenerate" : "declineToolCallGenerate"]({
						runId: paused?.runId,
						toolCallId
					});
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
					const steps = pending ? stepsAtPause(result) : messageSteps(added, result.sources);
					messages.push(...added);
					paused = pending && result;
					return {
						steps: steps.filter((step) => !told.has(keyOf(step))),
						pending,
						finishReason: result.finishReason,
						output: result.tripwire?.reason ?? result.object,
						usage: pending || before ? [tokensSince(before, result)] : usageOf(result.steps)
					};
				} };
			}
		};
	}
};
// src/agents/frameworks/vercel.ts
const partsIn = (messages) => messages.flatMap(({ content }) => typeof content === "string" ? [] : content);
function answerPart({ id, name, response, approved }, messages) {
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
	if (typeof approved !== "boolean") throw needsYesOrNo(name);
	return {
		type: "tool-approval-response",
		approvalId: request.approvalId,
		approved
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
						steps,
						finishReason: result.finishReason,
						pending: require_turn.unansweredCalls(steps),
						usage: usageOf(result.steps)
					};
				} };
			}
		};
	}
};
// src/agents/module-worker.ts
const WHAT_WORKS = "a function, or an agent of ADK, Vercel's AI SDK or Mastra";
let chat;
let loaded;
const sessions = new Map();
const frameworkOf = (value) => [
	adk,
	vercel,
	mastra
].find((framework) => require_large_integers.isObject(value) && framework.recognises(value));
function findAgent(exported, name) {
	const found = Object.keys(exported).filter((key) => frameworkOf(exported[key]));
	const choices = found.length > 0 ? `, such as :${found.join(" or :")}` : `. It can be ${WHAT_WORKS}`;
	if (name) {
		const named = name.split(".").reduce((holder, key) => holder?.[key], exported);
		if (named === void 0) throw new Error(`it exports no ${name}. End gate.agent.path in the agent's name${choices}`);
		return require_large_integers.isObject(exported.app) && isAdkApp(exported.app) && exported.app.rootAgent === named ? exported.app : named;
	}
	const isAgent = (value) => typeof value === "function" || frameworkOf(value) !== void 0;
	const agent = [exported.app, exported.rootAgent].find((value) => frameworkOf(value) === adk) ?? [
		exported.default,
		exported.agent,
		found.length === 1 && exported[found[0] ?? ""]
	].find(isAgent);
	if (agent) return agent;
	throw new Error(`it must export its agent as default or rootAgent, or gate.agent.path must end in its name${choices}`);
}
async function load({ file, name }) {
	const agent = findAgent(await require_node_worker.importAsUser(file, file), name);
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
	open: async ({ id, ...seed }) => void sessions.set(id, await loaded.open(id, seed)),
	send: ({ id, ...message }) => sessions.get(id)?.send(message),
	artifact: ({ id, name, version }) => sessions.get(id)?.artifact?.(name, version),
	close: ({ id }) => sessions.delete(id)
};
const inJson = (method) => async (params) => require_json.toJson(await method(params) ?? null);
require_node_worker.serve(Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, inJson(method)])));
