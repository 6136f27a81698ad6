"use strict";
let require_rolldown_runtime;
let require_config;
let require_documents;
let require_in_workers;
let require_model;
let require_pacing;
let require_runtime;
let require_services;
let require_workers;
let require_agents_adk;
let require_agents;
let node_path = require("node:path");
let require_which;
let require_agents_http_protocols;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/agents/module/code-file.ts
let import_lib;
const isPython = (file) => /\.py$/i.test(file);
const interpreterOf = (setup) => (require_workers ??= require("./chunk-workers.js")).findInterpreter("agent", (require_config ??= require("./chunk-config.js")).configuredPython(setup), {
	cwd: setup.project.root,
	env: setup.env
});
function whyNotRunnable(file, setup) {
	if (!(require_runtime ??= require("./chunk-runtime.js")).isFile(file)) return `there is no file ${file}. The path starts at the config file, or at the project root.`;
	if (!/\.(?:py|[cm]?[jt]sx?)$/i.test(file)) return `${node_path.default.basename(file)} is not a Python, TypeScript or JavaScript file.`;
	const [python] = isPython(file) ? interpreterOf(setup).command : [];
	if (python && !(import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync(python, {
		nothrow: true,
		path: setup.env.PATH
	})) return `there is no ${python} to run ${node_path.default.basename(file)} with. Install it, or set gate.python.`;
}
function channelFor(file, { setup, runtime }, moreVariables, label = "agent") {
	const where = {
		cwd: setup.project.root,
		env: {
			...setup.env,
			...moreVariables
		}
	};
	const printLine = (require_workers ??= require("./chunk-workers.js")).createPrinter(label, runtime.log);
	return isPython(file) ? (require_workers ??= require("./chunk-workers.js")).pythonChannel("agent", interpreterOf(setup), where, runtime, printLine) : (require_workers ??= require("./chunk-workers.js")).nodeChannel((require_workers ??= require("./chunk-workers.js")).AGENT_WORKER, "agent", where, runtime, printLine);
}
// src/agents/module/tool-runs.ts
const callIn = ({ id, name, args }) => (require_agents ??= require("./chunk-agents.js")).callOf({
	id: id ?? void 0,
	name,
	args
});
const responseOf = ({ hasEnded, error, result }) => hasEnded ? error ? { error } : (require_agents ??= require("./chunk-agents.js")).asObject(result, "result") : void 0;
const stubbedCallsIn = ({ runs }) => runs.filter(({ stub }) => stub).map((run) => ({
	...callIn(run),
	...run.stub === "refused" && { isRefused: true }
}));
function correctResult(result, run) {
	const told = (require_in_workers ??= require("./chunk-in-workers.js")).unwrapped(result.response);
	if (run.error && (typeof result.response?.result === "string" || !(require_model ??= require("./chunk-model.js")).errorIn(result.response))) result.response = { error: told || run.error };
	else if (typeof told === "string" && told.startsWith("{") && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(run.result)) result.response = run.result;
}
function withToolRuns(reply, report, earlier) {
	const parts = reply.events.flatMap(({ content }) => content?.parts ?? []);
	const results = parts.flatMap((part) => part.function_response ?? []);
	const calls = parts.flatMap(({ function_call: call }) => call ? {
		name: "",
		args: {},
		...call
	} : []);
	const unmatched = [...calls, ...earlier];
	const innerCalls = [];
	for (const run of report.runs) {
		const at = unmatched.findIndex((call) => (require_model ??= require("./chunk-model.js")).isSameCall(call, callIn(run)));
		const [call] = at < 0 ? [] : unmatched.splice(at, 1);
		const resultAt = call && run.hasEnded ? results.findIndex(({ id }) => id && id === call.id) : -1;
		for (const result of resultAt < 0 ? [] : results.splice(resultAt, 1)) correctResult(result, run);
		if (!call) innerCalls.push({
			...callIn(run),
			response: responseOf(run),
			within: run.within ?? void 0
		});
	}
	const waiting = reply.ending.type === "paused" ? [...calls, ...earlier] : [];
	earlier.splice(0, earlier.length, ...waiting);
	const inner = (require_agents ??= require("./chunk-agents.js")).sumUsage(report.innerUsage);
	if (reply.usage && inner) (require_model ??= require("./chunk-model.js")).addUsage(reply.usage, inner);
	const unseen = report.innerUsage.length > 0 && !inner ? ["tokens"] : [];
	if (report.lacksSeams && parts.some((part) => part.function_call ?? part.function_response)) unseen.push("inner_calls", "tokens");
	return {
		...reply,
		agents: (require_agents_adk ??= require("./chunk-agents-adk.js")).readAgentSetups(report.agents) ?? reply.agents,
		innerCalls,
		stubbedCalls: stubbedCallsIn(report),
		...unseen.length > 0 && { unseen: [...new Set([...reply.unseen ?? [], ...unseen])] }
	};
}
// src/agents/module/turn.ts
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
		omitsToolCalls: toolCalls == null,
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
		const crash = new (require_in_workers ??= (require("./chunk-in-workers.js"))).FailureError("agent", "crash", error.message + doubt);
		if (deaths.has(connection)) crash.failure.isEcho = true;
		deaths.add(connection);
		return crash;
	}
	if (!(error instanceof (require_workers ??= require("./chunk-workers.js")).UserCodeError)) return error;
	const refusal = error.links.find(({ classes }) => classes.includes("CannotStub"));
	return refusal ? (require_agents ??= require("./chunk-agents.js")).agentIsDown(refusal.message) : (require_services ??= require("./chunk-services.js")).thrownFailure("agent", error, "the agent");
}
function readAnswer(answer) {
	const json = answer;
	if (json.length > (require_runtime ??= require("./chunk-runtime.js")).MAX_REPLY_BYTES) throw new Error(`the agent's reply is over the limit of ${(require_runtime ??= require("./chunk-runtime.js")).MAX_REPLY_BYTES / 2 ** 20} MiB`);
	(require_agents ??= require("./chunk-agents.js")).checkObjectCount(json);
	return (require_in_workers ??= require("./chunk-in-workers.js")).fromJson(json);
}
function moduleMessage(message) {
	const answer = (require_agents ??= require("./chunk-agents.js")).answerIn(message);
	return {
		text: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(message),
		answer: answer && {
			...answer,
			response: (require_in_workers ??= require("./chunk-in-workers.js")).writtenAnswer(answer),
			approved: (require_in_workers ??= require("./chunk-in-workers.js")).approvalIn(answer)
		}
	};
}
async function openModuleSession(connection, { form, name, takesState }, seed, inTime) {
	const rootName = name ?? "root_agent";
	const { attempt, state, history, userId, stubs, context } = seed;
	const call = (method, params, signal) => connection.call(method, params, signal, attempt).then(readAnswer, (error) => Promise.reject(asFailure(error, connection)));
	if (form === "function") return (require_agents ??= require("./chunk-agents.js")).turnSession(seed, rootName, async (request, signal) => readFunctionReply(await call("chat", (require_agents ??= require("./chunk-agents.js")).chatRequest(request, seed), signal)));
	if (form === "turn" && !takesState && Object.keys(state).length > 0) throw new Error("the case seeds state, and this framework's agents have none. Name a function that passes it on");
	const opening = {
		state,
		userId,
		stubs,
		context,
		history: (require_in_workers ??= require("./chunk-in-workers.js")).toCamel(history),
		messages: (require_agents ??= require("./chunk-agents.js")).chatMessages(history),
		items: (require_agents_http_protocols ??= require("./chunk-agents-http-protocols.js")).inputItems(history)
	};
	await inTime((signal) => call("open", opening, signal));
	let report;
	const send = async (message, signal) => {
		try {
			const { turn, ...tools } = await call("send", message, signal);
			report = tools;
			return turn;
		} catch (error) {
			if (stubs && error instanceof (require_in_workers ??= require("./chunk-in-workers.js")).FailureError && connection.usable) error.stubbedCalls = await call("tools_so_far", {}, signal).then(stubbedCallsIn, () => void 0);
			throw error;
		}
	};
	const session = form === "adk" ? { send: async (message, signal) => (require_agents_adk ??= require("./chunk-agents-adk.js")).adkReply(await send({ message: (require_in_workers ??= require("./chunk-in-workers.js")).toCamel(message) }, signal), (name, version) => call("artifact", {
		name,
		version
	}, signal)) } : (require_agents ??= require("./chunk-agents.js")).turnSession(seed, rootName, async ({ message }, signal) => readModuleTurn(await send(moduleMessage(message), signal)));
	const waiting = [];
	return { send: async (message, signal) => withToolRuns(await session.send(message, signal), report, waiting) };
}
// src/agents/module/module.ts
function reviewFile(setup, file, name = "") {
	const why = whyNotRunnable(file, setup);
	const [first = ""] = name.split(".");
	if (why || !first || first === "default") return why;
	const source = (require_documents ??= require("./chunk-documents.js")).readText(file, (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset);
	if (source.split(/[^\w$]+/).includes(first) || /(?:import|export) \*/.test(source)) return void 0;
	return `${(require_model ??= require("./chunk-model.js")).relativePath(file)} does not define ${first}. Correct the name after the colon.`;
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
		const { command, url } = (require_config ??= require("./chunk-config.js")).agentSettings(context.setup);
		const server = command && await (require_agents ??= require("./chunk-agents.js")).launch(() => ({ start: command }), url, context);
		const variables = {
			...server && (require_agents ??= require("./chunk-agents.js")).addressOf(server),
			...await context.tapVariables?.()
		};
		const isAlone = (require_config ??= require("./chunk-config.js")).concurrencyOf(context.setup) === 1;
		const worker = new (require_workers ??= (require("./chunk-workers.js"))).RestartingWorker(channelFor(file, context, variables), async (connection) => {
			try {
				const loading = (signal) => connection.call("load", {
					file,
					name,
					isAlone
				}, signal);
				info = readAnswer(await (require_pacing ??= require("./chunk-pacing.js")).withDeadline({
					...(require_agents ??= require("./chunk-agents.js")).startDeadline(context),
					signal: (require_runtime ??= require("./chunk-runtime.js")).NEVER
				}, loading));
			} catch (error) {
				const subject = `${(require_model ??= require("./chunk-model.js")).relativePath(file)}: the agent could not be loaded`;
				const failure = error instanceof (require_workers ??= require("./chunk-workers.js")).UserCodeError && (require_services ??= require("./chunk-services.js")).thrownFailure("agent", error, subject);
				throw (require_in_workers ??= require("./chunk-in-workers.js")).kindOf(failure) === "no-credentials" ? failure : (require_agents ??= require("./chunk-agents.js")).agentIsDown(`${subject}: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
			}
		});
		context.onStop(() => worker.stop());
		const connect = () => (require_runtime ??= require("./chunk-runtime.js")).unlessAborted(worker.connect(), context.signal);
		await connect();
		return {
			rootName: info.name ?? "root_agent",
			agents: (require_agents_adk ??= require("./chunk-agents-adk.js")).readAgentSetups(info.agents),
			url: server,
			takes: info.takesContext ? ["context"] : [],
			worker,
			oneAtATime: info.oneAtATime,
			canStub: info.form !== "function",
			async open({ connection: ofHooks, ...seed }, inTime) {
				const connection = (ofHooks ?? await connect()).hold();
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
Object.defineProperty(exports, "channelFor", {
	enumerable: true,
	get: function() {
		return channelFor;
	}
});
Object.defineProperty(exports, "isPython", {
	enumerable: true,
	get: function() {
		return isPython;
	}
});
Object.defineProperty(exports, "moduleAgent", {
	enumerable: true,
	get: function() {
		return moduleAgent;
	}
});
Object.defineProperty(exports, "readAnswer", {
	enumerable: true,
	get: function() {
		return readAnswer;
	}
});
Object.defineProperty(exports, "whyNotRunnable", {
	enumerable: true,
	get: function() {
		return whyNotRunnable;
	}
});
