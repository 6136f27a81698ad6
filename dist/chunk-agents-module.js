"use strict";
let require_rolldown_runtime;
let node_path = require("node:path");
let require_which;
let require_config;
let require_documents;
let require_model;
let require_in_workers;
let require_pacing;
let require_runtime;
let require_services;
let require_workers;
let require_agents_adk;
let require_agents;
let require_agents_http_protocols;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/agents/module/turn.ts
let import_lib;
const ENDINGS = [
	"finished",
	"paused",
	"cut-short",
	"failed"
];
function readModuleTurn({ steps, usage, agents, state, context, ending, finishReason, ...rest }) {
	if (!ENDINGS.includes(ending?.type) || finishReason === void 0) throw new Error("the framework's adapter did not say how the turn ended");
	let speaker;
	const expand = (step) => {
		if (step.type === "blocks") return (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).blockSteps(step.content);
		if (step.type !== "item") return [step];
		const handover = step.author === speaker ? [] : [{
			type: "message",
			author: step.author
		}];
		speaker = step.author;
		return [...handover, ...(require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).itemSteps([step.item])];
	};
	return {
		...rest,
		ending: (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(finishReason, ending),
		steps: steps.flatMap(expand),
		usage: (require_agents ??= require("./chunk-agents.js")).sumUsage(usage),
		agents: (require_agents_adk ??= require("./chunk-agents-adk.js")).readAgentSetups(agents),
		state: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(state) ? state : void 0,
		context: context ?? void 0
	};
}
const REPLY_KEYS = [
	"text",
	"toolCalls",
	"context",
	"usage",
	"state",
	"finishReason"
];
const hasTextOrOnlyCalls = ({ text, toolCalls }) => text == null ? Boolean(toolCalls) : typeof text === "string";
function readFunctionReply({ result, state }) {
	const reply = typeof result === "string" ? { text: result } : result;
	const unknown = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(reply) ? Object.keys(reply).find((key) => !REPLY_KEYS.includes(key)) : void 0;
	if (unknown !== void 0) throw new Error(`the function's reply has the unknown key "${(require_in_workers ??= require("./chunk-in-workers.js")).clip(unknown, 100)}", which would be ignored.${(require_model ??= require("./chunk-model.js")).didYouMean(unknown, REPLY_KEYS)} It must return a string or {${REPLY_KEYS.join(", ")}}`);
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(reply) || !hasTextOrOnlyCalls(reply)) throw new Error(`the function must return a string or {text, toolCalls}, not ${(require_in_workers ??= require("./chunk-in-workers.js")).clip((require_in_workers ??= require("./chunk-in-workers.js")).toJson(result) ?? "undefined", 200)}`);
	const { text, toolCalls, context, usage } = reply;
	const finishReason = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(reply.finishReason) ? reply.finishReason.unified ?? (require_in_workers ??= require("./chunk-in-workers.js")).toJson(reply.finishReason) : reply.finishReason;
	const calls = [toolCalls ?? []].flat().flatMap((require_agents ??= require("./chunk-agents.js")).toolSteps);
	const counts = (require_services ??= require("./chunk-services.js")).chatCounts(usage);
	return {
		steps: [
			...calls,
			{ type: "message" },
			{
				type: "text",
				text: String(text ?? "")
			}
		],
		ending: text === void 0 && !finishReason ? {
			type: "finished",
			withCallsAlone: true
		} : (require_in_workers ??= require("./chunk-in-workers.js")).endingOfReply(finishReason, calls, Boolean(text)),
		hidesToolCalls: toolCalls == null,
		usage: counts && (require_model ??= require("./chunk-model.js")).ofModel(counts, usage.model),
		state: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(reply.state) ? reply.state : state,
		context: context ?? void 0
	};
}
// src/agents/module/session.ts
const deaths = new WeakSet();
function asFailure(error, connection) {
	if (error instanceof (require_workers ??= require("./chunk-workers.js")).WorkerDiedError) {
		const doubt = error.shared ? "\nSeveral cases were running, and any of them may be to blame." : "";
		const crash = new (require_model ??= (require("./chunk-model.js"))).FailureError("agent", "crash", error.message + doubt);
		if (deaths.has(connection)) crash.failure.isEcho = true;
		deaths.add(connection);
		return crash;
	}
	return error instanceof (require_workers ??= require("./chunk-workers.js")).UserCodeError ? (require_services ??= require("./chunk-services.js")).thrownFailure("agent", error, "the agent") : error;
}
function readAnswer(answer) {
	const json = answer;
	if (json.length > (require_runtime ??= require("./chunk-runtime.js")).MAX_REPLY_BYTES) throw new Error(`the agent's reply is over the limit of ${(require_runtime ??= require("./chunk-runtime.js")).MAX_REPLY_BYTES / 2 ** 20} MiB`);
	(require_agents ??= require("./chunk-agents.js")).checkObjectCount(json);
	return (require_in_workers ??= require("./chunk-in-workers.js")).fromJson(json);
}
async function openModuleSession(connection, { form, name, takesState }, seed, inTime) {
	const rootName = name ?? "root_agent";
	const { attempt, state, history, userId } = seed;
	const call = (method, params, signal) => connection.call(method, params, signal, attempt).then(readAnswer, (error) => Promise.reject(asFailure(error, connection)));
	if (form === "function") return (require_agents ??= require("./chunk-agents.js")).turnSession(seed, rootName, async (request, signal) => readFunctionReply(await call("chat", (require_agents ??= require("./chunk-agents.js")).chatRequest(request, attempt), signal)));
	if (form === "turn" && !takesState && Object.keys(state).length > 0) throw new Error("the case seeds state, and this framework's agents have none. Name a function that passes it on");
	const opening = {
		state,
		userId,
		history: (require_model ??= require("./chunk-model.js")).toCamel(history),
		messages: (require_agents ??= require("./chunk-agents.js")).chatMessages(history),
		items: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).inputItems(history)
	};
	await inTime((signal) => call("open", opening, signal));
	if (form === "adk") return { send: async (message, signal) => (require_agents_adk ??= require("./chunk-agents-adk.js")).adkReply(await call("send", { message: (require_model ??= require("./chunk-model.js")).toCamel(message) }, signal), (name, version) => call("artifact", {
		name,
		version
	}, signal)) };
	return (require_agents ??= require("./chunk-agents.js")).turnSession(seed, rootName, async ({ message }, signal) => {
		const answer = (require_agents ??= require("./chunk-agents.js")).answerIn(message);
		const sent = {
			text: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(message),
			answer: answer && {
				...answer,
				approved: (require_in_workers ??= require("./chunk-in-workers.js")).approvalIn(answer)
			}
		};
		return readModuleTurn(await call("send", sent, signal));
	});
}
// src/agents/module/module.ts
const isPython = (file) => /\.py$/i.test(file);
const interpreterOf = (setup) => (require_workers ??= require("./chunk-workers.js")).findInterpreter("agent", (require_config ??= require("./chunk-config.js")).configuredPython(setup), {
	cwd: setup.project.root,
	env: setup.env
});
function reviewFile(setup, file, name = "") {
	if (!(require_runtime ??= require("./chunk-runtime.js")).isFile(file)) return `there is no file ${file}. The path starts at the config file, or at the project root.`;
	if (!/\.(?:py|[cm]?[jt]sx?)$/i.test(file)) return `${node_path.default.basename(file)} is not a Python, TypeScript or JavaScript file.`;
	const [first = ""] = name.split(".");
	const source = first && first !== "default" ? (require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset) : void 0;
	if (source !== void 0 && !source.split(/[^\w$]+/).includes(first) && !/(?:import|export) \*/.test(source)) return `${(require_model ??= require("./chunk-model.js")).relativePath(file)} does not define ${first}. Correct the name after the colon.`;
	const [python] = isPython(file) ? interpreterOf(setup).command : [];
	if (python && !(import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync(python, {
		nothrow: true,
		path: setup.env.PATH
	})) return `there is no ${python} to run ${node_path.default.basename(file)} with. Install it, or set gate.python.`;
}
async function channelFor(file, context) {
	const { setup, runtime } = context;
	const { command, url } = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
	const server = command && await (require_agents ??= require("./chunk-agents.js")).launch(() => ({ start: command }), url, context);
	const where = {
		cwd: setup.project.root,
		env: {
			...setup.env,
			...server && (require_agents ??= require("./chunk-agents.js")).addressOf(server)
		}
	};
	return isPython(file) ? (require_workers ??= require("./chunk-workers.js")).pythonChannel("agent", interpreterOf(setup), where, runtime) : (require_workers ??= require("./chunk-workers.js")).nodeChannel((require_workers ??= require("./chunk-workers.js")).AGENT_WORKER, "agent", where, runtime);
}
const moduleAgent = {
	keys: [
		"path",
		"command",
		"url"
	],
	review(setup) {
		const { command, url } = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
		if (setup.options.url) return ["the url option does not apply to gate.agent.type module, which has no server. Remove one of them."];
		if (url && !command) return ["gate.agent.url does not apply to type module, unless a command starts a server there."];
		const found = (require_config ??= require("./chunk-config.js")).agentModule(setup);
		if (!found) return ["gate.agent.path is missing. Give the file that exports the agent."];
		const why = reviewFile(setup, found.file, found.name);
		return why ? [`gate.agent.path: ${why}`] : [];
	},
	async connect(context) {
		const { file = "", name } = (require_config ??= require("./chunk-config.js")).agentModule(context.setup) ?? {};
		let info = { form: "function" };
		const worker = new (require_workers ??= (require("./chunk-workers.js"))).RestartingWorker(await channelFor(file, context), async (connection) => {
			try {
				const loading = (signal) => connection.call("load", {
					file,
					name
				}, signal);
				info = readAnswer(await (require_pacing ??= require("./chunk-pacing.js")).withDeadline((require_agents ??= require("./chunk-agents.js")).startDeadline(context), loading));
			} catch (error) {
				const subject = `${(require_model ??= require("./chunk-model.js")).relativePath(file)}: the agent could not be loaded`;
				const failure = error instanceof (require_workers ??= require("./chunk-workers.js")).UserCodeError && (require_services ??= require("./chunk-services.js")).thrownFailure("agent", error, subject);
				throw (require_model ??= require("./chunk-model.js")).kindOf(failure) === "no-credentials" ? failure : (require_agents ??= require("./chunk-agents.js")).agentIsDown(`${subject}: ${(require_model ??= require("./chunk-model.js")).messageOf(error)}`);
			}
		});
		context.onStop(() => worker.stop());
		await worker.connect();
		return {
			rootName: info.name ?? "root_agent",
			agents: (require_agents_adk ??= require("./chunk-agents-adk.js")).readAgentSetups(info.agents),
			async open(seed, inTime) {
				const connection = (await worker.connect()).hold();
				const close = () => connection.release(info.form === "function" ? void 0 : seed.attempt);
				const given = isPython(file) ? seed : (require_in_workers ??= require("./chunk-in-workers.js")).mapLargeIntegers(seed, String);
				return openModuleSession(connection, info, given, inTime).then(({ send }) => ({
					send,
					close
				}), (error) => close().then(() => Promise.reject(error)));
			}
		};
	}
};
Object.defineProperty(exports, "moduleAgent", {
	enumerable: true,
	get: function() {
		return moduleAgent;
	}
});
