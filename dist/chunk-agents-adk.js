"use strict";
let require_rolldown_runtime;
let node_crypto;
let node_path = require("node:path");
let require_config;
let require_in_workers;
let require_pacing;
let require_runtime;
let require_services;
let require_agents;
let require_model;
let node_fs;
let require_tinyglobby;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/agents/adk/ending.ts
const field = (holder, name) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(holder) ? holder[(require_in_workers ??= require("./chunk-in-workers.js")).camelCase(name)] ?? holder[name] ?? void 0 : void 0;
const nodeOf = (frame) => (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(field(frame, "node_info") ?? {});
const hasOutput = ({ output }) => output !== void 0 && output !== null;
function isWorkflowResult(frame) {
	const { output_for: paths, message_as_output } = nodeOf(frame);
	return Array.isArray(paths) && paths.some((path) => !String(path).includes("/")) && (hasOutput(frame) || Boolean(message_as_output && frame.content));
}
const partsOf = ({ event }) => event?.content?.parts ?? [];
function pendingCalls(steps) {
	const answered = new Set(steps.flatMap(partsOf).map((part) => part.function_response?.id));
	return steps.flatMap((step) => {
		const longRunning = [field(step.frame, "long_running_tool_ids")].flat();
		return partsOf(step).flatMap(({ function_call: call }) => {
			if (!call || !((require_model ??= require("./chunk-model.js")).isAdkPause(call) || call.id && longRunning.includes(call.id))) return [];
			if (call.id && answered.has(call.id)) return [];
			const { originalFunctionCall: original, interruptId: _id, response_schema: _schema, ...rest } = call.args ?? {};
			const args = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(original) ? {
				name: original.name,
				args: original.args
			} : rest;
			return {
				id: call.id,
				name: call.name ?? "",
				args
			};
		});
	});
}
function unsummarisedResult(step) {
	const { actions } = step.frame;
	if (!field(actions, "skip_summarization") || field(actions, "escalate") || field(actions, "transfer_to_agent")) return void 0;
	const results = partsOf(step).flatMap(({ function_response: answer }) => {
		const { result, ...others } = answer?.response ?? {};
		if (others.error || others.status === "error") return [];
		return [Object.keys(others).length > 0 ? answer?.response : result].filter((value) => value != null);
	});
	return results.length > 0 ? (require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", results.map((require_in_workers ??= require("./chunk-in-workers.js")).asText).join("\n")) : void 0;
}
function shownBy(step) {
	const { frame, event } = step;
	const isOwnMessage = nodeOf(frame).message_as_output && frame.content;
	if (isWorkflowResult(frame) && !isOwnMessage) return (require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", (require_in_workers ??= require("./chunk-in-workers.js")).asText(frame.output));
	const content = event && event.author !== "user" ? (require_model ??= require("./chunk-model.js")).withThoughtsApart(event).content : void 0;
	return (require_model ??= require("./chunk-model.js")).finalResponse([{ content }]) ?? unsummarisedResult(step);
}
const branchOf = ({ frame }) => typeof frame.branch === "string" ? frame.branch : "";
const contains = (outer, inner) => !outer || `${inner}.`.startsWith(`${outer}.`);
function runSideBySide(a, b) {
	const [rootOfA, rootOfB] = [a, b].map((branch) => /^[^.]*$|^[^.]*@/.test(branch) ? "" : branch.split(".")[0]);
	return rootOfA === rootOfB && !contains(a, b) && !contains(b, a);
}
const MOST_BRANCHES = 1e3;
function branchEnds(shown) {
	const ends = [];
	const met = new Set();
	for (const step of shown.toReversed()) {
		const branch = branchOf(step);
		if (met.has(branch)) continue;
		if (met.add(branch).size > MOST_BRANCHES) throw new Error(`the agent ran over the limit of ${MOST_BRANCHES} branches`);
		if (ends.length > 0 && ends.every((end) => contains(branch, branchOf(end)))) break;
		if (ends.every((end) => runSideBySide(branch, branchOf(end)))) ends.push(step);
	}
	return ends.sort((a, b) => branchOf(a) < branchOf(b) ? -1 : 1);
}
const awaitsModel = (step) => partsOf(step).some((part) => part.function_response && (require_model ??= require("./chunk-model.js")).isToolResult(part)) && !field(step.frame.actions, "escalate");
function closingEvent(steps, author) {
	const shown = steps.filter(shownBy);
	const result = shown.findLast(({ frame }) => isWorkflowResult(frame));
	const ends = branchEnds(shown);
	const isBeside = (end) => result !== void 0 && runSideBySide(branchOf(end), branchOf(result));
	const contents = (result ? [result, ...ends.filter(isBeside)] : ends).map(shownBy);
	const text = contents.map((require_in_workers ??= require("./chunk-in-workers.js")).textOf).filter(Boolean).join("\n\n");
	const lastMessage = (require_model ??= require("./chunk-model.js")).finalResponse(steps.flatMap(({ event }) => event ? (require_model ??= require("./chunk-model.js")).withThoughtsApart(event) : []));
	if (!text || text === (require_in_workers ??= require("./chunk-in-workers.js")).textOf(lastMessage)) return void 0;
	return {
		author,
		content: {
			parts: [{ text }, ...contents.flatMap((require_in_workers ??= require("./chunk-in-workers.js")).mediaOf)],
			role: "model"
		}
	};
}
function closeTurn(steps) {
	const author = String(steps.at(-1)?.frame.author);
	const early = steps.map(({ frame }) => (require_in_workers ??= require("./chunk-in-workers.js")).endingFor(field(frame, "finish_reason"))).find((one) => one !== (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED);
	if (early) return { ending: early };
	const calls = pendingCalls(steps);
	if (calls.length > 0) {
		const questions = calls.flatMap(({ name, args }) => name === "adk_request_input" && args?.message || []);
		const closing = questions.length > 0 ? {
			author,
			content: (require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", questions.join("\n"))
		} : void 0;
		return {
			ending: (require_in_workers ??= require("./chunk-in-workers.js")).pausedOn(calls),
			closing
		};
	}
	const heard = new Set(steps.filter((step) => shownBy(step) || field(step.frame.actions, "escalate")).map(({ frame }) => frame.author));
	const isSilent = ({ frame }) => field(frame, "finish_reason") && !heard.has(frame.author);
	const ends = branchEnds(steps.filter((step) => shownBy(step) || awaitsModel(step) || isSilent(step)));
	if ((steps.flatMap(partsOf).at(-1)?.function_call !== void 0 || !ends.every(shownBy)) && !steps.some(({ frame }) => isWorkflowResult(frame))) return { ending: (require_in_workers ??= require("./chunk-in-workers.js")).UNANSWERED };
	return {
		ending: (require_in_workers ??= require("./chunk-in-workers.js")).FINISHED,
		closing: closingEvent(steps, author)
	};
}
// src/agents/adk/evidence.ts
const SOURCES = [
	"grounding_metadata",
	"citation_metadata",
	"url_context_metadata",
	"custom_metadata"
];
function evidenceIn(frame) {
	const sources = SOURCES.flatMap((name) => {
		const metadata = field(frame, name);
		const { searchEntryPoint: _box, search_entry_point: _snakeBox, ...facts } = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(metadata) ? metadata : {};
		return Object.keys(facts).length > 0 ? [{
			kind: "grounding",
			name,
			part: { text: (require_in_workers ??= require("./chunk-in-workers.js")).toJson(facts) }
		}] : [];
	});
	const { path, message_as_output } = nodeOf(frame);
	return hasOutput(frame) && !isWorkflowResult(frame) && !(message_as_output && frame.content) ? [...sources, {
		kind: "step",
		name: String(path ?? frame.author),
		part: { text: (require_in_workers ??= require("./chunk-in-workers.js")).asText(frame.output) }
	}] : sources;
}
function savedArtifacts(frames) {
	const deltas = frames.map((frame) => field(field(frame, "actions"), "artifact_delta")).filter((require_in_workers ??= require("./chunk-in-workers.js")).isObject);
	return [...new Map(deltas.flatMap(Object.entries))];
}
function artifactEvidence(name, loaded) {
	return {
		kind: "artifact",
		name,
		part: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(loaded) ? (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(loaded) : { text: "(It was saved, and could not be read back.)" }
	};
}
// src/agents/adk/events.ts
const MOST_ARTIFACTS = 20;
function eventTime(timestamp) {
	if (typeof timestamp !== "number" || timestamp <= 0 || timestamp > 1e14) return void 0;
	const micros = Math.round(timestamp > 1e11 ? timestamp * 1e3 : timestamp * 1e6);
	const fraction = micros % 1e6;
	return `${new Date((micros - fraction) / 1e3).toISOString().slice(0, 19)}${fraction ? `.${String(fraction).padStart(6, "0")}` : ""}Z`;
}
function readContent(raw) {
	if (raw === void 0 || raw === null) return void 0;
	const content = (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(raw);
	const parts = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(content) ? content.parts ?? [] : void 0;
	const isPart = (part) => (require_in_workers ??= require("./chunk-in-workers.js")).isObject(part) && typeof (part.text ?? "") === "string";
	if (!Array.isArray(parts) || !parts.every(isPart)) throw new Error(`the agent sent malformed content: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).toJson(raw), 200)}`);
	for (const part of parts) delete part.thought_signature;
	return Object.keys(content).length > 0 ? content : void 0;
}
function readEvent(frame) {
	if (typeof frame.author !== "string" || !frame.author) throw new Error("the agent sent an event with no author");
	const content = readContent(frame.content);
	const actions = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(frame.actions) ? frame.actions : {};
	const delta = actions.stateDelta ?? actions.state_delta;
	const state_delta = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(delta) && Object.keys(delta).length > 0 ? delta : void 0;
	const event_time = eventTime(frame.timestamp);
	if (!content && !state_delta) return void 0;
	return {
		author: frame.author,
		...content && { content },
		...event_time && { event_time },
		...state_delta && { state_delta }
	};
}
function errorIn(frame) {
	const code = frame.errorCode ?? frame.error_code;
	const detail = frame.errorMessage ?? frame.error_message ?? frame.error;
	return code || detail ? (require_services ??= require("./chunk-services.js")).reportedFailure(detail ?? "unknown error", code) : void 0;
}
function standingError(frames) {
	const errors = new Map();
	for (const frame of frames) {
		const error = errorIn(frame);
		const path = error || errors.size > 0 ? nodeOf(frame).path : void 0;
		if (error) errors.set(path && !frame.finishReason && !frame.content ? path : frame, error);
		else if (frame.content || hasOutput(frame)) errors.delete(path);
		if (!error && errors.size > 0 && isWorkflowResult(frame)) {
			for (const key of errors.keys()) if (typeof key === "string") errors.delete(key);
		}
	}
	return [...errors.values()][0];
}
function usageIn(frames) {
	const calls = frames.filter((frame) => !frame.partial && frame.content && (require_in_workers ??= require("./chunk-in-workers.js")).isObject(frame.usageMetadata));
	const usage = (require_model ??= require("./chunk-model.js")).noUsage();
	for (const frame of calls) (require_model ??= require("./chunk-model.js")).addUsage(usage, (require_model ??= require("./chunk-model.js")).ofModel((require_services ??= require("./chunk-services.js")).geminiCounts(frame.usageMetadata), frame.modelVersion));
	return calls.length > 0 ? usage : void 0;
}
function replyFromEvents(given) {
	if (given.length === 0) throw new Error("the agent's stream was empty");
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isTooDeep(given)) throw new Error(`the agent's events are nested deeper than the limit of 100 levels`);
	const frames = given.filter((require_in_workers ??= require("./chunk-in-workers.js")).isObject);
	const [usage, error] = [usageIn(frames), standingError(frames)];
	if (error) throw Object.assign(error, { usage });
	if (frames.length < given.length) {
		const stray = (require_in_workers ??= require("./chunk-in-workers.js")).toJson(given.find((frame) => !(require_in_workers ??= require("./chunk-in-workers.js")).isObject(frame)));
		throw new Error(`the agent sent an event that is not an object: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(stray, 200)}`);
	}
	if (frames.findLast((frame) => frame.partial === true || frame.content)?.partial) throw new Error("the agent's stream ended in the middle of a reply");
	const steps = frames.filter((frame) => !frame.partial).map((frame) => ({
		frame,
		event: readEvent(frame)
	}));
	const { ending, closing } = closeTurn(steps);
	const evidence = steps.flatMap(({ frame }) => evidenceIn(frame));
	return {
		events: [...steps.flatMap(({ event }) => event ?? []), ...closing ? [closing] : []],
		usage,
		ending,
		...evidence.length > 0 && { evidence }
	};
}
async function adkReply(events, loadArtifact) {
	const reply = replyFromEvents(events);
	const loading = savedArtifacts(events).map(async ([name, version], at) => artifactEvidence(name, at < MOST_ARTIFACTS ? await loadArtifact(name, version).catch(() => {}) : void 0));
	return loading.length === 0 ? reply : {
		...reply,
		evidence: [...reply.evidence ?? [], ...await Promise.all(loading)]
	};
}
function readAgentSetups(agents) {
	const configs = Object.entries((require_in_workers ??= require("./chunk-in-workers.js")).isObject(agents) ? agents : {}).map(([id, raw]) => {
		const { description, instruction, tools, sub_agents } = (require_in_workers ??= require("./chunk-in-workers.js")).toSnake(raw) ?? {};
		return [id, {
			agent_id: id,
			agent_type: "LlmAgent",
			description,
			instruction,
			tools,
			sub_agents
		}];
	});
	return configs.length > 0 ? Object.fromEntries(configs) : void 0;
}
// src/agents/adk/recipes.ts
const listenOn = (port) => [
	"--host",
	"127.0.0.1",
	"--port",
	String(port)
];
const LACKS_GOOGLE = /DefaultCredentialsError|default credentials were not found|Project was not passed|GoogleAuthError/i;
const hasOwnServer = ({ root, agentDirectory }) => (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(root, agentDirectory, "fast_api_app.py"));
function adviceToSkipOwnServer(project) {
	if (project.language !== "python" || !hasOwnServer(project)) return void 0;
	const command = `uv run adk api_server --port $PORT --no-reload ${node_path.default.dirname(project.agentDirectory)}`;
	return `To serve the agent without it, add this to the eval config:\n  gate: { agent: { command: ${JSON.stringify(command)} } }`;
}
const python = (project, port) => {
	const { agentDirectory } = project;
	const parent = node_path.default.dirname(agentDirectory);
	if (!hasOwnServer(project)) return { start: [
		"uv",
		"run",
		"adk",
		"api_server",
		...listenOn(port),
		"--no-reload",
		parent
	] };
	const app = `${node_path.default.basename(agentDirectory)}.fast_api_app:app`;
	const lacksGoogle = `${agentDirectory}/fast_api_app.py needs Google Cloud credentials as it is imported, and an API key will not do.`;
	return {
		start: [
			"uv",
			"run",
			"uvicorn",
			app,
			...listenOn(port),
			...parent === "." ? [] : ["--app-dir", parent]
		],
		adviceOnDeath(log) {
			if (!LACKS_GOOGLE.test(log)) return void 0;
			return /\bagent\.py", line/.test(log) ? `${agentDirectory}/agent.py needs Google Cloud credentials as it is imported. Sign in first, with google-github-actions/auth or gcloud.` : `${lacksGoogle} ${adviceToSkipOwnServer(project)}`;
		}
	};
};
const go = (_, port) => ({ start: `go run . web --port ${port} --write-timeout 10m api -path_prefix / a2a appinfo`.split(" ") });
const typescript = ({ root }, port) => {
	const manifest = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((0, (node_fs ??= require("node:fs")).readFileSync)(node_path.default.join(root, "package.json"), "utf8"));
	return {
		build: [...(0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(root, "node_modules")) ? [] : [["npm", "install"]], ...manifest?.scripts?.build ? [[
			"npm",
			"run",
			"build"
		]] : []],
		start: manifest?.scripts?.start ? ["npm", "start"] : [
			"npx",
			"@google/adk-devtools",
			"api_server",
			"dist",
			...listenOn(port),
			"--a2a"
		]
	};
};
function gradle(root, args) {
	const windows = process.platform === "win32";
	const wrapper = node_path.default.join(root, windows ? "gradlew.bat" : "gradlew");
	return {
		build: [[
			(0, (node_fs ??= require("node:fs")).existsSync)(wrapper) ? wrapper : "gradle",
			"--quiet",
			"installDist"
		]],
		start() {
			const scripts = (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync("build/install/*/bin/*", {
				cwd: root,
				absolute: true
			}).filter((file) => file.endsWith(".bat") === windows);
			if (scripts.length === 1) return [...scripts, ...args];
			throw (require_agents ??= require("./chunk-agents.js")).agentIsDown(`Expected one start script in build/install/*/bin, and found ${scripts.length}. Set gate.agent.command.`);
		}
	};
}
const RECIPES = {
	python,
	go,
	typescript,
	java: ({ root }, port) => gradle(root, [`--server.port=${port}`, "--server.address=127.0.0.1"]),
	kotlin: ({ root }) => gradle(root, [])
};
// src/agents/adk/adk.ts
function adkBaseUrl(url) {
	const runtime = /^(https:\/\/[\w-]*aiplatform\.googleapis\.com)\/v1(?:beta1)?\/(projects\/.+\/reasoningEngines\/[^/:?]+)/.exec(url);
	return runtime ? `${runtime[1]}/reasoningEngines/v1/${runtime[2]}/api` : url.replace(/\/+$/, "");
}
async function askOptional(endpoint, url, context) {
	try {
		return (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((await (require_pacing ??= require("./chunk-pacing.js")).withDeadline((require_agents ??= require("./chunk-agents.js")).startDeadline(context), (signal) => endpoint.request(url, { signal }))).text);
	} catch (error) {
		if ((require_in_workers ??= require("./chunk-in-workers.js")).isFatal(error)) throw error;
		if (error instanceof (require_agents ??= require("./chunk-agents.js")).NobodyThere || (require_in_workers ??= require("./chunk-in-workers.js")).kindOf(error) === "timeout") throw (require_agents ??= require("./chunk-agents.js")).agentIsDown(`${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}. Check that it is running at that URL.`);
		return;
	}
}
async function refuseIfNoAdk(endpoint, base, app, context) {
	const { project } = context.setup;
	const advice = (require_config ??= require("./chunk-config.js")).agentSettings(context.setup).command ? void 0 : adviceToSkipOwnServer(project);
	if (!advice) return;
	try {
		await (require_pacing ??= require("./chunk-pacing.js")).withDeadline((require_agents ??= require("./chunk-agents.js")).startDeadline(context), (signal) => openSession(endpoint, base, app, {
			state: {},
			history: []
		}, signal));
	} catch (error) {
		if (error instanceof (require_agents ??= require("./chunk-agents.js")).NoSuchRoute) throw (require_agents ??= require("./chunk-agents.js")).agentIsDown(`${project.agentDirectory}/fast_api_app.py is no ADK server: it has no route for sessions. ${advice}`);
	}
}
async function findApp(endpoint, base, context) {
	const { setup } = context;
	const named = (require_config ??= require("./chunk-config.js")).agentSettings(setup).app_name;
	const name = named ?? setup.project.appName;
	const infoOf = (app) => askOptional(endpoint, `${base}/apps/${encodeURIComponent(app)}/app-info`, context);
	const info = await infoOf(name);
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(info)) return {
		name,
		info
	};
	const apps = await askOptional(endpoint, `${base}/list-apps`, context);
	if (apps === void 0 && endpoint.isJustStarted) await refuseIfNoAdk(endpoint, base, name, context);
	if (!Array.isArray(apps) || apps.length === 0 || apps.includes(name)) return {
		name,
		info: {}
	};
	if (named || apps.length > 1) throw (require_agents ??= require("./chunk-agents.js")).agentIsDown(`The server has no app "${name}". Set app-name to one of: ${apps.join(", ")}.`);
	const only = String(apps[0]);
	const onlyInfo = await infoOf(only);
	return {
		name: only,
		info: (require_in_workers ??= require("./chunk-in-workers.js")).isObject(onlyInfo) ? onlyInfo : {}
	};
}
function serverUserId({ userId, state }) {
	return Object.keys(state).some((key) => key.startsWith("user:")) || userId === "user" ? void 0 : userId;
}
async function openSession(endpoint, base, appName, seed, signal) {
	const userId = serverUserId(seed) ?? `eval-${(0, (node_crypto ??= require("node:crypto")).randomUUID)()}`;
	const { state, history } = seed;
	const body = {
		...Object.keys(state).length > 0 && { state },
		...history.length > 0 && { events: (require_in_workers ??= require("./chunk-in-workers.js")).toCamel(history) }
	};
	const sessions = `${base}/apps/${encodeURIComponent(appName)}/users/${encodeURIComponent(userId)}/sessions`;
	const { text } = await endpoint.request(sessions, (require_agents ??= require("./chunk-agents.js")).postJson(body, signal));
	const session = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(text);
	if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(session) || typeof session.id !== "string") throw new Error(`the server did not create a session (is it an ADK server?): ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine(text, 200)}`);
	const kept = Array.isArray(session.events) ? session.events.length : 0;
	if (kept < history.length) throw new Error(`the server dropped the seeded history: it kept ${kept} of ${history.length} events. Play the earlier turns with follow_ups, or run the agent with type: module`);
	return { async send(message, turnSignal) {
		const run = {
			appName,
			userId,
			sessionId: session.id,
			newMessage: (require_in_workers ??= require("./chunk-in-workers.js")).toCamel(message),
			streaming: false
		};
		const stream = await endpoint.request(`${base}/run_sse`, (require_agents ??= require("./chunk-agents.js")).postJson(run, turnSignal));
		return adkReply((require_services ??= require("./chunk-services.js")).readServerEvents(stream.text).frames.map(({ value }) => value), async (name, version) => {
			const artifact = `${encodeURIComponent(session.id)}/artifacts/${encodeURIComponent(name)}`;
			const url = `${sessions}/${artifact}/versions/${Number(version)}`;
			return (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((await endpoint.request(url, { signal: turnSignal })).text);
		});
	} };
}
function seedsDifferentAppState(cases) {
	const appState = ({ startState = {} }) => Object.entries(startState).filter(([key]) => key.startsWith("app:")).sort();
	return new Set(cases.map((item) => (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(appState(item)))).size > 1;
}
const adkAgent = {
	keys: [
		"url",
		"command",
		"app_name",
		"auth"
	],
	review(setup, cases) {
		const { url, command } = (require_config ??= require("./chunk-config.js")).agentSettings(setup);
		const { root, agentDirectory, language } = setup.project;
		const found = [];
		if (seedsDifferentAppState(cases)) found.push("cases seed different \"app:\" state, which an ADK server shares between all sessions. Seed it alike in every case, or use type: module.");
		if (url || command) return found;
		const otherwise = "or name the agent with the url option or gate.agent";
		if (!Object.hasOwn(RECIPES, language)) found.push(`the language "${language}" is not one of ${Object.keys(RECIPES).join(", ")}. Correct the manifest, ${otherwise}.`);
		else if (language === "python" && !(require_runtime ??= require("./chunk-runtime.js")).isDirectory(node_path.default.join(root, agentDirectory))) found.push(`there is no agent in ${node_path.default.join(root, agentDirectory)}. Set working-directory, or agent_directory in the manifest, ${otherwise}.`);
		return found;
	},
	async connect(context) {
		const { setup } = context;
		const recipe = RECIPES[setup.project.language];
		const endpoint = await (require_agents ??= require("./chunk-agents.js")).openEndpoint(context, recipe && ((port) => recipe(setup.project, port)));
		const base = adkBaseUrl(endpoint.url);
		const { name, info } = await findApp(endpoint, base, context);
		return {
			rootName: String(info.rootAgentName ?? info.root_agent_name ?? "root_agent"),
			agents: readAgentSetups(info.agents),
			url: endpoint.url,
			takes: ["headers"],
			open: (seed, inTime) => inTime((signal) => openSession(endpoint.withHeaders(seed.headers), base, name, seed, signal))
		};
	}
};
Object.defineProperty(exports, "adkAgent", {
	enumerable: true,
	get: function() {
		return adkAgent;
	}
});
Object.defineProperty(exports, "adkReply", {
	enumerable: true,
	get: function() {
		return adkReply;
	}
});
Object.defineProperty(exports, "readAgentSetups", {
	enumerable: true,
	get: function() {
		return readAgentSetups;
	}
});
Object.defineProperty(exports, "replyFromEvents", {
	enumerable: true,
	get: function() {
		return replyFromEvents;
	}
});
