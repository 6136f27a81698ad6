"use strict";
const require_rolldown_runtime = require("./chunk-rolldown-runtime.js");
const require_failure = require("./chunk-failure.js");
const require_large_integers = require("./chunk-large-integers.js");
const require_json = require("./chunk-json.js");
const require_parsers = require("./chunk-parsers.js");
const require_globs = require("./chunk-globs.js");
const require_turn = require("./chunk-turn.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/formats/usual-names.ts
var import_dist$1 = require_parsers.require_dist();
const ROLES = [
	["start", /^(?:prompt|agentdata|userscenario|conversationscenario)$/],
	["reference", /^reference$/],
	["prompt-alias", /^(?:user|inputs?)?(?:inputs?|question|query|message|prompt|instruction)$|^inputs?text$/],
	["reference-alias", /^(?:expected|ideal|gold|golden|groundtruths?)$|^(?:expected|ideal|gold|golden|groundtruth|reference|correct)(?:outputs?|answer|response|reply)$/],
	["answer", /^answer$/],
	["output", /^(?:target|outputs?|outputs?(?:answer|output|response|text))$/]
];
const MOST_REMEMBERED = 1e4;
const knownRoles = new Map();
function roleOf(name) {
	if (knownRoles.has(name)) return knownRoles.get(name);
	const bare = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
	const role = name.startsWith("_") ? void 0 : ROLES.find(([, pattern]) => pattern.test(bare))?.[0];
	if (knownRoles.size < MOST_REMEMBERED) knownRoles.set(name, role);
	return role;
}
function isUsualName(name) {
	const role = roleOf(name);
	return role !== void 0 && role !== "start" && role !== "reference";
}
const isGiven = (value) => value !== null && value !== void 0 && value !== "";
const namesWithRole = (fields, role) => Object.keys(fields).filter((name) => roleOf(name) === role && isGiven(fields[name]));
const hasOwnStart = (fields) => namesWithRole(fields, "start").length > 0;
function loneText(value, isPrompt) {
	if ([
		"string",
		"number",
		"bigint"
	].includes(typeof value)) return String(value);
	if (Array.isArray(value)) return value.length === 1 ? loneText(value[0], isPrompt) : void 0;
	if (!require_large_integers.isObject(value)) return void 0;
	if (value.role === (isPrompt ? "user" : "assistant")) return loneText(value.content, isPrompt);
	const [name = "", ...others] = Object.keys(value);
	const isWrapper = isPrompt || roleOf(name) !== void 0 || /^(?:text|response|messages)$/.test(name);
	return others.length === 0 && isWrapper ? loneText(value[name], isPrompt) : void 0;
}
const textIn = (fields, name, isPrompt, reading) => typeof fields[name] === "number" && reading.asTyped?.(name) || loneText(fields[name], isPrompt);
const quoted = (names) => names.map((name) => `"${name}"`).join(" and ");
function findPrompt(fields, reading) {
	const [name, ...others] = namesWithRole(fields, "prompt-alias");
	if (!name) return void 0;
	if (others.length > 0) reading.refuse(`${quoted([name, ...others])} could each be the prompt. Name the one to send "prompt"`);
	if (isGiven(fields.choices)) reading.refuse("its choices would not be sent. Write them into a \"prompt\"");
	const text = textIn(fields, name, true, reading);
	if (text === void 0) reading.refuse(`"${name}" is not one message from the user. Add "prompt", or agent_data.turns for a conversation`);
	reading.onRead(name, "prompt");
	return text;
}
function referenceNames(fields, isForeign, reading) {
	const plain = namesWithRole(fields, "reference-alias");
	if (plain.length > 0) return plain;
	const doubtful = [...namesWithRole(fields, "answer"), ...isForeign ? namesWithRole(fields, "output") : []];
	const showsOldReplies = (name) => ["reference", "reference-alias"].includes(roleOf(name) ?? "") || /^(?:retrieved.?)?contexts$/i.test(name);
	return doubtful.length === 0 || reading.namesInFile().some(showsOldReplies) ? [] : doubtful;
}
function findReference(fields, isForeign, reading) {
	const names = referenceNames(fields, isForeign, reading);
	const [name] = names;
	if (!name) return void 0;
	const [text, ...others] = new Set(names.map((each) => textIn(fields, each, false, reading)));
	const fix = "If a metric is to compare with one, name it \"reference\".";
	if (others.length > 0) reading.onDoubt(`${quoted(names)} differ, so neither is read as the reference. ${fix}`);
	else if (text === void 0) reading.onDoubt(`"${name}" is not one text, so it is not read as the reference. ${fix}`);
	else reading.onRead(name, "reference");
	return others.length > 0 ? void 0 : text;
}
function withUsualNames(fields, reading) {
	const hasStart = hasOwnStart(fields);
	const prompt = hasStart ? void 0 : findPrompt(fields, reading);
	if (!hasStart && prompt === void 0) return fields;
	const reference = namesWithRole(fields, "reference").length > 0 ? void 0 : findReference(fields, prompt !== void 0, reading);
	if (prompt === void 0 && reference === void 0) return fields;
	return {
		...fields,
		...prompt !== void 0 && { prompt },
		...reference !== void 0 && { reference }
	};
}
// src/formats/yaml.ts
const MAX_TOKENS = 1e6;
const MAX_OPENERS = 2e5;
const OPENERS = [
	"[",
	"{",
	"-",
	"?"
];
const MAX_ALIASES = 1e4;
const MAX_EXPANDED_MIB = 16;
const VALUE_CHARS = 16;
const TEXT_FIELD = /^(?:\w+\.)?#\.(?:prompt|reference(?:\.response)?|id|eval_case_id|evalCaseId|context|contains|not_contains|regex|follow_ups|rubrics|tags)(?:\.#)?$|\.parts\.#\.text$/;
const TEXT_OR_NUMBER = /(?:^|\.)(?:vars\.[^.]+|assert\.#\.value)(?:\.#)?$/;
const OTHER_PROSE = /^prompts|(?:^|\.)(?:description|quarantine|starting_prompt|conversation_plan|user_persona|reference|args\.[^.]+)$/;
const CUT_TEXT = /[ \t]*#(?:[^\s#]| \d{3,}\b).*/y;
function isProse(path) {
	const field = /^(?:\w+\.)?#\.([^.]+)/.exec(path)?.[1] ?? "";
	return [
		TEXT_FIELD,
		TEXT_OR_NUMBER,
		OTHER_PROSE
	].some((kind) => kind.test(path)) || isUsualName(field);
}
function refuseCutText(node, path, text, placeOf) {
	CUT_TEXT.lastIndex = node.range?.[1] ?? text.length;
	const lost = node.type === "PLAIN" && CUT_TEXT.exec(text)?.[0];
	if (!lost || !isProse(path)) return;
	const fix = `Put quotes around the text: ${JSON.stringify(`${node.source}${lost}`.trim())}. If it is a comment, put quotes around what comes before it.`;
	require_failure.refuse(`YAML takes "${lost.trim()}" for a comment, and would drop it. ${fix}`, placeOf(node));
}
const nameOf = (key) => String((0, import_dist$1.isScalar)(key) ? key.value : "?");
function review(root, text, holdsCases, placeOf) {
	const anchored = new Map();
	let links = 0;
	const checkKeys = ({ items }) => {
		const seen = new Set();
		for (const { key } of items) {
			if (seen.has(nameOf(key))) require_failure.refuse(`the key "${nameOf(key)}" appears twice. Keep one.`, placeOf(key));
			if ((0, import_dist$1.isScalar)(key) && key.source !== "<<") seen.add(nameOf(key));
		}
	};
	const ownSize = (node, path, depth) => {
		if ((0, import_dist$1.isAlias)(node)) return anchored.get(node.source) ?? require_failure.refuse(`the alias *${node.source} has no anchor. Define it earlier, or put quotes around text that starts with *.`, placeOf(node));
		if ((0, import_dist$1.isScalar)(node)) {
			const isTyped = node.value !== null && typeof node.value !== "string";
			const readsOtherwise = typeof node.value === "number" && String(require_large_integers.exactNumber(node.value, node.source ?? "")) !== node.source;
			if (holdsCases) refuseCutText(node, path, text, placeOf);
			if (holdsCases && isTyped && (TEXT_FIELD.test(path) || readsOtherwise && TEXT_OR_NUMBER.test(path))) node.value = node.source;
			if (typeof node.value === "number") node.value = require_large_integers.exactNumber(node.value, node.source ?? "");
			return node.source?.length ?? 0;
		}
		if (!(0, import_dist$1.isCollection)(node)) return 0;
		if (depth >= 100) require_failure.refuse(require_failure.TOO_DEEP, placeOf(node));
		if ((0, import_dist$1.isMap)(node)) checkKeys(node);
		const below = (inner, step) => sizeOf(inner, path ? `${path}.${step}` : step, depth + 1);
		let size = 0;
		for (const item of node.items) size += (0, import_dist$1.isPair)(item) ? below(item.key, "?") + below(item.value, nameOf(item.key).slice(0, 20)) : below(item, "#");
		return size;
	};
	const sizeOf = (node, path, depth) => {
		const anchor = (0, import_dist$1.isNode)(node) ? node.anchor : void 0;
		if (anchor) anchored.delete(anchor);
		const size = VALUE_CHARS + ownSize(node, path, depth);
		if (anchor) anchored.set(anchor, size);
		if (anchor || (0, import_dist$1.isAlias)(node)) links++;
		if (links > MAX_ALIASES || size > MAX_EXPANDED_MIB * 2 ** 20) require_failure.refuse(`anchors and aliases are over the limit of ${`${MAX_ALIASES}, or of ${MAX_EXPANDED_MIB} MiB once expanded`}. Use fewer.`, placeOf(node));
		return size;
	};
	sizeOf(root, "", 0);
}
function checkLength(text, file) {
	let [tokens, openers] = [0, 0];
	for (const token of new import_dist$1.Lexer().lex(text)) {
		if (OPENERS.includes(token)) openers++;
		if (++tokens <= MAX_TOKENS && openers <= MAX_OPENERS) continue;
		require_failure.refuse(`the file is over the limit of ${tokens > MAX_TOKENS ? `${MAX_TOKENS} YAML tokens` : `${MAX_OPENERS} YAML list items and brackets`}. Use JSON.`, { file });
	}
}
function parseYaml(source, file, holdsCases = false) {
	const text = source.replace(/\r(?!\n)/g, "\n");
	checkLength(text, file);
	const lineCounter = new import_dist$1.LineCounter();
	const placeAt = (offset = 0) => ({
		file,
		line: lineCounter.linePos(offset).line
	});
	const placeOfNode = (node) => placeAt((0, import_dist$1.isNode)(node) ? node.range?.[0] : 0);
	const document = (0, import_dist$1.parseDocument)(text, {
		lineCounter,
		merge: true,
		prettyErrors: false,
		uniqueKeys: false,
		logLevel: "error"
	});
	const [error] = document.errors;
	if (error?.code === "RESOURCE_EXHAUSTION") require_failure.refuse(require_failure.TOO_DEEP, { file });
	if (error?.code === "MULTIPLE_DOCS") require_failure.refuse("a second YAML document starts here. Keep one.", placeAt(error.pos[0]));
	if (error) require_failure.refuse(`this is not valid YAML: ${error.message}`, placeAt(error.pos[0]));
	review(document.contents, text, holdsCases, placeOfNode);
	let value;
	try {
		value = document.toJS({ maxAliasCount: -1 });
	} catch (cause) {
		require_failure.refuse(cause instanceof RangeError ? require_failure.TOO_DEEP : `this is not valid YAML: ${cause.message}`, { file });
	}
	if (require_json.isTooDeep(value)) require_failure.refuse(require_failure.TOO_DEEP, { file });
	return {
		value,
		asTyped(path) {
			const node = document.getIn(path, true);
			return (0, import_dist$1.isScalar)(node) ? node.source : void 0;
		},
		placeOf(path) {
			for (let length = path.length; length > 0; length--) {
				const parent = document.getIn(path.slice(0, length - 1), true);
				const step = path[length - 1];
				const key = (0, import_dist$1.isMap)(parent) && parent.items.find((pair) => nameOf(pair.key) === step)?.key;
				const node = (0, import_dist$1.isSeq)(parent) ? parent.items[step] : key;
				if (node) return placeOfNode(node);
			}
			return {
				file,
				line: 1
			};
		}
	};
}
// src/formats/document.ts
const LOCATED_DEPTH = {
	settings: 5,
	cases: 3
};
function parseJson(text, file, firstLine = 1, holdsCases = true) {
	const depth = LOCATED_DEPTH[holdsCases ? "cases" : "settings"];
	const lines = new Map();
	const root = [];
	const open = [root];
	let key = "";
	const note = (step, line) => {
		const parent = open.at(-1);
		if (open.length > depth || holdsCases && typeof step === "string") return;
		lines.set(parent, (lines.get(parent) ?? new Map()).set(step, line + firstLine));
	};
	const add = (value, line) => {
		const parent = open.at(-1);
		if (Array.isArray(parent)) note(parent.push(value) - 1, line);
		else if (key !== "__proto__") parent[key] = value;
	};
	const begin = (value, line) => {
		add(value, line);
		if (open.push(value) > 101) require_failure.refuse(require_failure.TOO_DEEP, {
			file,
			line: line + firstLine
		});
	};
	require_parsers.visit(text, {
		onObjectBegin: (_offset, _length, line) => begin({}, line),
		onArrayBegin: (_offset, _length, line) => begin([], line),
		onObjectEnd: () => void open.pop(),
		onArrayEnd: () => void open.pop(),
		onLiteralValue: (value, offset, length, line) => add(typeof value === "number" ? require_large_integers.exactNumber(value, text.slice(offset, offset + length)) : value, line),
		onObjectProperty: (name, _offset, _length, line) => {
			if (Object.hasOwn(open.at(-1), name)) require_failure.refuse(`the key "${name}" appears twice. Keep one.`, {
				file,
				line: line + firstLine
			});
			key = name;
			note(name, line);
		},
		onError: (code, offset, _length, line, column) => {
			const what = require_parsers.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
			const near = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
			const message = `this is not valid JSON: ${what} at column ${column + 1}${near ? `, near ${near}` : ""}`;
			require_failure.refuse(message, {
				file,
				line: line + firstLine
			});
		}
	}, {
		allowTrailingComma: true,
		allowEmptyContent: true
	});
	return {
		value: root[0],
		placeOf(path) {
			let line = firstLine;
			let parent = root[0];
			for (const step of path) {
				line = lines.get(parent)?.get(step) ?? line;
				parent = parent?.[step];
			}
			return {
				file,
				line
			};
		}
	};
}
const isYamlFile = (file) => /\.ya?ml$/i.test(file);
const parseDocument = (text, file, holdsCases = false) => isYamlFile(file) ? parseYaml(text, file, holdsCases) : parseJson(text, file, 1, holdsCases);
const readSettings = (file) => parseDocument(require_failure.readText(file, require_failure.MAX_MIB.config), file);
// src/suite/project.ts
const MANIFEST = "agents-cli-manifest.yaml";
const LANGUAGE_MARKERS = {
	"pyproject.toml": "python",
	"go.mod": "go",
	"package.json": "typescript",
	"build.gradle": "java",
	"build.gradle.kts": "java"
};
const manifestSchema = require_parsers.object({
	agent_directory: require_parsers.string().nullish(),
	language: require_parsers.string().nullish(),
	create_params: require_parsers.object({ app_name: require_parsers.string().nullish() }).nullish()
});
const isDirectory = (place) => (0, node_fs.statSync)(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isFile = (place) => (0, node_fs.statSync)(place, { throwIfNoEntry: false })?.isFile() ?? false;
function resolvePath(folder, written) {
	const literal = node_path.default.resolve(folder, written);
	return written.includes("\\") && !(0, node_fs.existsSync)(literal) ? node_path.default.resolve(folder, written.replaceAll("\\", "/")) : literal;
}
const isWithin = (file, place) => file === place || file.startsWith(place + node_path.default.sep);
function ancestorsOf(folder) {
	const parent = node_path.default.dirname(folder);
	return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
function readManifest(folder) {
	const validate = (value, file) => {
		const parsed = manifestSchema.safeParse(value ?? {});
		return parsed.data ?? require_failure.refuse(parsed.error.issues.map((issue) => require_failure.describeIssue(issue)).join("; "), { file });
	};
	const manifest = node_path.default.join(folder, MANIFEST);
	if (isFile(manifest)) return validate(readSettings(manifest).value, manifest);
	const file = node_path.default.join(folder, "pyproject.toml");
	const text = isFile(file) ? require_failure.readText(file, require_failure.MAX_MIB.config) : "";
	if (!/^\s*\[tool\."?agents-cli/m.test(text)) return void 0;
	let tools;
	try {
		tools = require_parsers.parse$1(text).tool;
	} catch (error) {
		require_failure.refuse(`this is not valid TOML: ${error.message}`, { file });
	}
	return validate(tools["agents-cli"], file);
}
function guessManifest(root) {
	const agents = require_globs.globSync("*/agent.py", { cwd: root });
	const language = Object.entries(LANGUAGE_MARKERS).find(([marker]) => (0, node_fs.existsSync)(node_path.default.join(root, marker)))?.[1];
	if (agents.length === 1) return { agent_directory: node_path.default.dirname(agents[0] ?? "") };
	return agents.length > 0 ? {} : { language };
}
function findProject(workingDirectory) {
	if (!isDirectory(workingDirectory)) require_failure.refuse(`working-directory ${workingDirectory} is not a folder. Check the path.`);
	const describe = (root, manifest) => {
		const agentDirectory = manifest.agent_directory ?? "app";
		return {
			root,
			agentDirectory,
			appName: manifest.create_params?.app_name ?? node_path.default.basename(agentDirectory),
			language: manifest.language?.toLowerCase() ?? "python"
		};
	};
	for (const folder of ancestorsOf(workingDirectory)) {
		const manifest = readManifest(folder);
		if (manifest) return describe(folder, manifest);
	}
	return describe(workingDirectory, guessManifest(workingDirectory));
}
const repositoryRoot = (folder) => ancestorsOf(folder).find((ancestor) => (0, node_fs.existsSync)(node_path.default.join(ancestor, ".git")));
// src/runtime/signals.ts
const listenersOf = new WeakMap();
function listenTo(signal) {
	const listeners = new Set();
	listenersOf.set(signal, listeners);
	signal.addEventListener("abort", () => {
		for (const listener of listeners) listener(signal.reason);
	});
	return listeners;
}
function onAbort(signal, listener) {
	const listeners = listenersOf.get(signal) ?? listenTo(signal);
	if (signal.aborted) listener(signal.reason);
	else listeners.add(listener);
	return () => listeners.delete(listener);
}
function branchOf(parent) {
	const branch = new AbortController();
	onAbort(parent, (reason) => branch.abort(reason));
	return branch;
}
function unlessAborted(work, signal) {
	return new Promise((resolve, reject) => {
		const stopListening = onAbort(signal, reject);
		work.then(resolve, reject).finally(stopListening);
	});
}
function sleep(ms, signal) {
	const slept = new Promise((resolve) => setTimeout(resolve, ms));
	return signal ? unlessAborted(slept, signal) : slept;
}
// src/model/case.ts
const ADK_RUBRIC_TYPES = [
	"FINAL_RESPONSE_QUALITY",
	"TOOL_USE_QUALITY",
	"TRAJECTORY_QUALITY"
];
const referenceText = (testCase) => require_large_integers.textOf(testCase.reference);
const hasHistory = (testCase) => testCase.history.some((event) => event.content);
const hasLaterTurns = (testCase) => Boolean(testCase.followUps?.length || testCase.scenario);
const caseName = (id, index) => id ? `case "${id}"` : `case ${index}`;
const acceptanceName = ({ id, opening }) => (id ?? require_large_integers.textOf(opening)).trim();
// src/formats/case-labels.ts
const isScalar = (value) => [
	"string",
	"number",
	"bigint",
	"boolean"
].includes(typeof value);
function namesIn$1(value) {
	const items = typeof value === "string" ? value.split(/[,;\n]/) : [value].flat();
	const names = items.every(isScalar) ? items.map((item) => String(item).trim()).filter(Boolean) : [];
	return names.length > 0 ? [...new Set(names)] : void 0;
}
const SAYS_NO = /^(?:no?|n\/?a|none|null|nan|off|f|false|falsch|faux|falso|nein|non|0(?:\.0)?|\p{Pd}*)$/iu;
function reasonIn(value) {
	const text = isScalar(value) ? String(value).trim() : "";
	if (SAYS_NO.test(text)) return void 0;
	return /^(?:true|y|yes|x|1|1\.0)$/i.test(text) ? "no reason is given" : text;
}
function labelsOf(fields) {
	const { tags, skip_metrics, quarantine } = fields;
	if (tags === void 0 && skip_metrics === void 0 && quarantine === void 0) return void 0;
	return {
		tags: namesIn$1(tags),
		skipMetrics: namesIn$1(skip_metrics),
		quarantine: reasonIn(quarantine)
	};
}
// src/formats/eval-case.ts
const RUN_FIELDS = [
	"responses",
	"final_state",
	"intermediate_events",
	"agent_eval_data",
	"gate"
];
const eventsOf = (evalCase) => (evalCase.agent_data?.turns ?? []).flatMap((turn) => turn.events ?? []);
function promptOf(evalCase) {
	const starting = evalCase.user_scenario?.starting_prompt;
	return evalCase.prompt ?? (starting ? require_large_integers.textContent("user", starting) : void 0);
}
const responseOf = (trace) => trace.responses?.[0]?.response;
function intermediateEvents({ intermediate_events: given, gate }) {
	return (Array.isArray(given) && !gate ? given : []).filter((event) => Array.isArray(event?.content?.parts) && event.content.parts.every(require_large_integers.isObject)).map(({ author, content }) => ({
		author: author && author !== "user" ? author : "agent",
		content
	}));
}
function conversationOf(trace) {
	const events = eventsOf(trace);
	const prompt = promptOf(trace);
	const seededCount = trace.gate?.seeded_events ?? (prompt ? 0 : Math.max(0, events.findLastIndex(require_turn.isUserMessage)));
	const live = events.slice(seededCount);
	if (prompt && !(live[0] && require_turn.isUserMessage(live[0]))) live.unshift({
		author: "user",
		content: prompt
	});
	if (events.length === 0) live.push(...intermediateEvents(trace));
	if (events.length === 0 && responseOf(trace)) live.push({
		author: "agent",
		content: responseOf(trace)
	});
	const played = [];
	for (const event of live) {
		if (require_turn.isUserMessage(event) || played.length === 0) played.push([]);
		played.at(-1)?.push(event);
	}
	return {
		seeded: events.slice(0, seededCount),
		played
	};
}
function identityOf(evalCase, { seeded, played }) {
	if (evalCase.eval_case_id) return require_json.fingerprint(evalCase.eval_case_id);
	const said = [...seeded, ...played[0] ?? []].filter(require_turn.isUserMessage).map((event) => event.content?.parts);
	return require_json.fingerprint([
		said,
		evalCase.follow_ups,
		evalCase.session_state,
		evalCase.user_scenario
	]);
}
function expectsPause({ expected_tool_calls: whole, expected_turns: turns, follow_ups = [], assert }) {
	if ([assert].flat().some((entry) => require_large_integers.isObject(entry) && entry.type === "paused")) return true;
	const expected = whole ?? turns?.flatMap((turn) => turn.expected_tool_calls ?? []) ?? [];
	const answers = follow_ups.filter((followUp) => require_large_integers.isObject(followUp) && "function_response" in followUp);
	return expected.filter(require_turn.isAdkPause).length > answers.length;
}
function caseOf(fields, conversation, history, { file, line }) {
	const first = conversation.played[0]?.[0];
	const { session_state: sessionState, user_scenario: scenario, follow_ups: followUps } = fields;
	const state = require_turn.stateAfter(sessionState, first ? [...history, first] : history);
	const startState = Object.keys(state).length > 0 ? state : void 0;
	return {
		id: fields.eval_case_id,
		key: identityOf(fields, conversation),
		file,
		line,
		history,
		opening: first?.author === "user" ? first.content : void 0,
		followUps,
		scenario: scenario && {
			plan: scenario.conversation_plan,
			persona: fields.user_persona,
			maxTurns: fields.max_turns
		},
		sessionState,
		startState,
		tracksState: Boolean(sessionState || startState || followUps?.length || scenario),
		instruction: fields.system_instruction,
		agents: fields.agent_data?.agents,
		reference: fields.reference?.response,
		expectedToolCalls: fields.expected_tool_calls,
		...expectsPause(fields) && { expectsPause: true },
		expectedTurns: fields.expected_turns,
		rubricGroups: fields.rubric_groups,
		...labelsOf(fields),
		fields
	};
}
function takeOut(evalCase, names) {
	if (!names.some((name) => name in evalCase)) return [evalCase, {}];
	const entries = Object.entries(evalCase);
	const those = (isNamed) => Object.fromEntries(entries.filter(([name]) => names.includes(name) === isNamed));
	return [those(false), those(true)];
}
function caseFromDataset(evalCase, place) {
	const [fields, oldRun] = takeOut(evalCase, [
		...RUN_FIELDS,
		"finalState",
		"intermediateEvents"
	]);
	const conversation = conversationOf(fields);
	const testCase = caseOf(fields, conversation, conversation.seeded, place);
	return "final_state" in oldRun ? {
		...testCase,
		tracksState: true
	} : testCase;
}
const dayOf = (events) => /^\d{4}-\d\d-\d\d/.exec(String(events.find((event) => event.event_time)?.event_time))?.[0];
function splitTrace(trace, place = {}) {
	const [fields, stored] = takeOut(trace, [...RUN_FIELDS, "agent_data"]);
	const conversation = conversationOf(trace);
	const history = eventsOf(trace).length > 0 ? conversation.seeded : trace.conversation_history ?? [];
	const { error, error_kind: kind, latency_ms, usage, masked, date, context, evidence, paused, unseen } = trace.gate ?? {};
	return {
		testCase: {
			...caseOf(fields, conversation, history, place),
			...trace.gate?.from_evalset && { fromEvalset: true }
		},
		transcript: {
			turns: conversation.played,
			reply: responseOf(trace),
			state: trace.final_state,
			agents: trace.agent_data?.agents,
			latencyMs: latency_ms,
			usage,
			masked,
			context,
			evidence,
			paused,
			unseen,
			date: date ?? dayOf(conversation.played.flat()),
			stored
		},
		failure: error ? {
			who: "agent",
			kind: require_failure.isFailureKind(kind) ? kind : "unknown",
			message: String(error)
		} : void 0
	};
}
// src/formats/casing.ts
const FREE_FORM = new Set([
	"args",
	"response",
	"state_delta",
	"part_metadata",
	"parameters_json_schema",
	"response_json_schema",
	"default",
	"example"
]);
const NAMED = new Set([
	"agents",
	"properties",
	"defs",
	"rubric_groups"
]);
const snakeCase = (key) => key.replace(/(?<=[a-z0-9])[A-Z]/g, (c) => `_${c.toLowerCase()}`);
const camelCase = (key) => key.replace(/_([a-z])/g, (_, c) => c.toUpperCase());
function recase(value, rename) {
	if (Array.isArray(value)) return value.map((item) => recase(item, rename));
	if (!require_large_integers.isObject(value)) return value;
	const entries = [];
	for (const [key, inner] of Object.entries(value)) {
		if (inner === null || inner === void 0) continue;
		const field = snakeCase(key);
		if (FREE_FORM.has(field)) entries.push([rename(key), inner]);
		else if (NAMED.has(field) && require_large_integers.isObject(inner)) {
			const named = Object.entries(inner).map(([name, item]) => [name, recase(item, rename)]);
			entries.push([rename(key), Object.fromEntries(named)]);
		} else entries.push([rename(key), recase(inner, rename)]);
	}
	return Object.fromEntries(entries);
}
const toSnake = (value) => recase(value, snakeCase);
const toCamel = (value) => recase(value, camelCase);
// src/formats/evalset.ts
const objects = require_parsers.array(require_parsers.object({}));
const message = require_parsers.object({ parts: objects.optional() }, { error: "must be {\"parts\": [{\"text\": \"...\"}]}" });
const session = require_parsers.object({
	state: require_parsers.object({}).optional(),
	user_id: require_parsers.string().optional()
});
const invocation = require_parsers.object({
	user_content: message,
	final_response: message.optional(),
	intermediate_data: require_parsers.object({
		tool_uses: objects.optional(),
		invocation_events: objects.optional()
	}).optional(),
	rubrics: objects.optional()
});
const query = require_parsers.object({
	query: require_parsers.string(),
	reference: require_parsers.union([require_parsers.string(), require_parsers.number()], { error: "must be text" }).optional(),
	expected_tool_use: objects.optional()
});
const adkCaseSchema = require_parsers.object({
	conversation: require_parsers.array(invocation),
	session_input: session,
	rubrics: objects,
	final_session_state: require_parsers.object({}),
	data: require_parsers.array(query),
	initial_session: session
}).partial();
const isEvalsetFile = (file) => /\.(?:evalset|test)\.json$/i.test(file);
function fieldsOf(value) {
	const entries = Object.entries(require_large_integers.isObject(value) ? value : {}).filter(([, inner]) => inner !== null);
	return Object.fromEntries(entries.map(([key, inner]) => [snakeCase(key), inner]));
}
function expectedCalls(intermediateData) {
	const { tool_uses, invocation_events } = toSnake(fieldsOf(intermediateData));
	const inEvents = require_large_integers.objectsIn(invocation_events).flatMap((event) => require_large_integers.objectsIn(fieldsOf(event.content).parts)).map((part) => part.function_call);
	return require_large_integers.objectsIn(tool_uses ?? inEvents).map(({ name, args }) => ({
		name,
		args: args ?? {}
	}));
}
function readInvocation(raw) {
	const { user_content, final_response, intermediate_data } = fieldsOf(raw);
	return {
		user: user_content,
		reference: require_large_integers.objectsIn(final_response?.parts).flatMap((part) => part.thought ? [] : part.text ?? []).join("\n") || void 0,
		calls: expectedCalls(intermediate_data)
	};
}
function readQuery(raw) {
	const { query, reference, expected_tool_use } = fieldsOf(raw);
	const calls = require_large_integers.objectsIn(expected_tool_use).map(fieldsOf);
	return {
		user: query,
		reference: reference?.toString() || void 0,
		calls: calls.map(({ tool_name, tool_input }) => ({
			name: tool_name,
			args: tool_input ?? {}
		}))
	};
}
function asFollowUp(user) {
	const parts = require_large_integers.objectsIn(fieldsOf(toSnake(user)).parts);
	const { name, response = {} } = fieldsOf(parts[0]?.function_response);
	return parts.length === 1 && name ? { function_response: {
		name,
		response
	} } : user;
}
function toCase(id, exchanges, start) {
	const { state, user_id } = fieldsOf(start);
	const isLong = exchanges.length > 1;
	return {
		eval_case_id: id,
		prompt: exchanges[0]?.user,
		reference: exchanges.at(-1)?.reference,
		session_state: require_large_integers.isObject(state) && Object.keys(state).length > 0 ? state : void 0,
		user_id,
		follow_ups: isLong ? exchanges.slice(1).map(({ user }) => asFollowUp(user)) : void 0,
		expected_tool_calls: exchanges.length > 0 ? exchanges.flatMap(({ calls }) => calls) : void 0,
		expected_turns: isLong ? exchanges.map(({ reference, calls }) => ({
			reference,
			expected_tool_calls: calls
		})) : void 0
	};
}
function isQueryList(items, file) {
	const isQuery = (item) => require_large_integers.isObject(item) && "query" in item && !("prompt" in item);
	return (isEvalsetFile(file) || require_large_integers.objectsIn(items).some((item) => "expected_tool_use" in fieldsOf(item))) && require_large_integers.objectsIn(items).some(isQuery);
}
const ADK_FIELDS = [
	...Object.keys(adkCaseSchema.shape),
	"eval_id",
	"name",
	"conversation_scenario",
	"creation_timestamp"
];
function withOtherFields(converted, raw) {
	const isOther = (key) => !ADK_FIELDS.includes(snakeCase(key)) && converted[snakeCase(key)] === void 0;
	return {
		...converted,
		...Object.fromEntries(Object.entries(raw).filter(([key]) => isOther(key)))
	};
}
function fromAdkCase(raw) {
	if (!require_large_integers.isObject(raw) || "prompt" in raw || "agent_data" in raw) return void 0;
	const { eval_id, conversation, conversation_scenario, session_input, rubrics, name, data, initial_session } = fieldsOf(raw);
	if (!Array.isArray(data) && eval_id === void 0 && conversation === void 0) return void 0;
	const { error } = adkCaseSchema.safeParse(toSnake(raw));
	if (error) return error.issues.map((issue) => require_failure.describeIssue(issue));
	if (Array.isArray(data)) return withOtherFields(toCase(name, data.map(readQuery), initial_session), raw);
	const invocations = require_large_integers.objectsIn(conversation);
	const ofTurns = invocations.flatMap((invocation, turn) => require_large_integers.objectsIn(invocation.rubrics).map((rubric) => invocations.length > 1 ? onTurn(fromAdkRubric(rubric), turn) : fromAdkRubric(rubric)));
	const given = [...require_large_integers.objectsIn(rubrics).map(fromAdkRubric), ...ofTurns];
	const finalState = fieldsOf(raw).final_session_state;
	return withOtherFields({
		...toCase(eval_id, invocations.map(readInvocation), session_input),
		user_scenario: conversation_scenario,
		rubric_groups: given.length > 0 ? { adk: { rubrics: given } } : void 0,
		final_session_state: require_large_integers.isObject(finalState) && Object.keys(finalState).length > 0 ? finalState : void 0
	}, raw);
}
function fromAdkRubric(raw) {
	const { rubric_id, rubric_content, type } = fieldsOf(raw);
	return {
		rubric_id,
		content: { property: { description: fieldsOf(rubric_content).text_property } },
		...type !== void 0 && { type }
	};
}
const onTurn = (rubric, turn) => ({
	...rubric,
	rubric_id: rubric.rubric_id && `turn${turn + 1}_${rubric.rubric_id}`,
	turn_index: turn
});
function withAdkSession(testCase) {
	const { user_id: userId, final_session_state: finalState } = testCase.fields;
	return {
		...testCase,
		fromEvalset: true,
		...typeof userId === "string" && userId && { userId },
		tracksState: testCase.tracksState || finalState !== void 0
	};
}
// src/formats/promptfoo.ts
const MOST_COMBINATIONS = 1e3;
const ONE_AGENT = "Every case goes to gate.agent, so remove it";
const UNSUPPORTED_KEYS = {
	threshold: "Every assertion of a case must hold, so remove it and the assertions that may fail",
	provider: ONE_AGENT,
	providers: ONE_AGENT,
	prompts: "A file has one template, so remove it",
	providerOutput: "The agent is always asked, so remove it",
	assertScoringFunction: "Write a custom metric instead"
};
const HONOURED_OPTIONS = [
	"prefix",
	"suffix",
	"disableVarExpansion",
	"disableDefaultAsserts",
	"disableConversationVar"
];
const OPTION_FIXES = {
	transform: "Pick the reply with gate.agent.response, or write a custom metric",
	provider: "Choose the judge with gate.judge",
	repeat: "Set gate.trials",
	runSerially: "Set concurrency to 1"
};
const UNSUPPORTED_SECTIONS = [
	"scenarios",
	"extensions",
	"redteam",
	"nunjucksFilters"
];
const NAMES_A_FILE = /^(?:[a-z]+:\/\/|exec:)|^\S+\.(?:txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|rb|sh)(?::[\w.]+)?$/;
const CHAT_TEMPLATE = /^\s*(?:\[\s*\{[\s\S]*"role"|- role:)/;
const isSet = (value) => value !== void 0 && value !== null;
const objectOr = (value) => require_large_integers.isObject(value) ? value : {};
function reviewKeys(test, fail) {
	for (const [key, fix] of Object.entries(UNSUPPORTED_KEYS)) if (isSet(test[key])) fail(`promptfoo's "${key}" is not supported. ${fix}`);
	for (const key of ["vars", "options"]) if (isSet(test[key]) && !require_large_integers.isObject(test[key])) fail(`${key} must be written here, as names with values`);
	if (isSet(test.assert) && !Array.isArray(test.assert)) fail("assert must be a list of {type, value}");
	for (const key of Object.keys(objectOr(test.options)).filter((given) => !HONOURED_OPTIONS.includes(given))) fail(`promptfoo's "options.${key}" is not supported. ${OPTION_FIXES[key] ?? "Remove it"}`);
}
function refuseFileValues({ vars, assert }, fail) {
	const expected = Array.isArray(assert) ? assert.map((assertion) => objectOr(assertion).value) : [];
	for (const value of [...Object.values(objectOr(vars)), ...expected].flat()) if (typeof value === "string" && /^(?:file:\/\/|package:\S+:)/.test(value)) fail(`${value} is not loaded. Write its contents in the case`);
}
function refuseScoringKeys({ threshold, options }, fail) {
	const { transform } = objectOr(options);
	reviewKeys({
		...typeof threshold === "number" && { threshold },
		options: transform ? { transform } : {}
	}, fail);
}
function readTemplate(prompts, fail) {
	if (!isSet(prompts)) return void 0;
	const [prompt, ...others] = [prompts].flat();
	if (others.length > 0) fail("there are several prompts, and a case is sent one. Keep one");
	const template = require_large_integers.isObject(prompt) ? prompt.raw : prompt;
	if (typeof template !== "string" || NAMES_A_FILE.test(template)) fail("prompts must hold the text itself, such as [\"{{question}}\"], and not a file");
	if (CHAT_TEMPLATE.test(template)) fail("the prompt is a list of chat messages. Keep the user's alone, such as [\"{{question}}\"]");
	return template;
}
function readPromptfooConfig({ value, placeOf }, problems) {
	const config = objectOr(value);
	const failAt = (key, prefix = "") => (message) => require_failure.refuse(`${prefix}${message}.`, placeOf([key]));
	for (const key of UNSUPPORTED_SECTIONS.filter((section) => isSet(config[section]))) failAt(key)(`promptfoo's "${key}" is not supported. Write each case out under tests`);
	const failDefaults = failAt("defaultTest", "defaultTest: ");
	if (isSet(config.defaultTest) && !require_large_integers.isObject(config.defaultTest)) failDefaults("write it here, and not in a file");
	const defaults = objectOr(config.defaultTest);
	reviewKeys(defaults, failDefaults);
	const known = [
		"vars",
		"assert",
		"options",
		"metadata",
		"description"
	];
	for (const key of Object.keys(defaults).filter((given) => !known.includes(given) && isSet(defaults[given]))) failDefaults(`"${key}" is not given to the tests. Write it in each`);
	for (const key of ["providers", "targets"].filter((section) => isSet(config[section]))) problems.warn(`promptfoo's ${key} are not used. Every case goes to gate.agent.`, placeOf([key]));
	return {
		template: readTemplate(config.prompts, failAt("prompts")),
		defaults
	};
}
const isPromptfooTest = (raw) => isSet(raw.vars) && !hasOwnStart(raw) && !Object.keys(raw).some((name) => roleOf(name) === "prompt-alias");
function withDefaults(test, defaults) {
	const merged = (key) => require_large_integers.isObject(defaults[key]) ? { [key]: {
		...defaults[key],
		...objectOr(test[key])
	} } : {};
	const assert = [...objectOr(test.options).disableDefaultAsserts ? [] : defaults.assert ?? [], ...test.assert ?? []];
	return {
		...test,
		...merged("vars"),
		...merged("options"),
		...merged("metadata"),
		assert: assert.length > 0 ? assert : void 0
	};
}
function combinationsOf(vars, fail) {
	let combinations = [vars];
	for (const [name, values] of Object.entries(vars)) {
		if (!Array.isArray(values) || typeof values[0] !== "string") continue;
		if (combinations.length * values.length > MOST_COMBINATIONS) fail(`its lists of vars are over the limit of ${MOST_COMBINATIONS} combinations. Split the test`);
		combinations = combinations.flatMap((others) => values.map((value) => ({
			...others,
			[name]: value
		})));
	}
	return combinations;
}
function promptVar(vars) {
	const names = Object.keys(vars);
	const usual = names.filter((name) => roleOf(name) === "prompt-alias");
	return names.find((name) => name.toLowerCase() === "prompt") ?? [usual, names].find((found) => found.length === 1)?.[0];
}
function templateFor(vars, reading) {
	if (reading.shared?.template !== void 0) return reading.shared.template;
	const names = Object.keys(vars);
	const name = promptVar(vars);
	if (name) {
		reading.onRead(`vars.${name}`, "prompt");
		return `{{${name}}}`;
	}
	if (reading.bodyTakesVars && names.length > 0) return names.map((each) => `${each}: {{${each}}}`).join("\n");
	return reading.refuse(`no one of its vars (${names.join(", ") || "none"}) is plainly the prompt. Name it "prompt", or put the tests under "tests:" with a template such as prompts: ["{{${names[0] ?? "question"}}}"]`);
}
function fromPromptfooTest(raw, reading) {
	reviewKeys(raw, reading.refuse);
	const { options, ...test } = withDefaults(raw, reading.shared?.defaults ?? {});
	const { prefix = "", suffix = "", disableVarExpansion } = objectOr(options);
	const given = objectOr(test.vars);
	return (disableVarExpansion ? [given] : combinationsOf(given, reading.refuse)).map((vars) => {
		const own = hasOwnStart(test) ? test.prompt : templateFor(vars, reading);
		if (typeof own !== "string" && (prefix || suffix)) reading.refuse("a prefix or suffix needs a prompt of plain text");
		return {
			...test,
			vars,
			...typeof own === "string" && { prompt: `${prefix ?? ""}${own}${suffix ?? ""}` }
		};
	});
}
// src/formats/case-lists.ts
const LIST_KEYS = [
	"eval_cases",
	"evalCases",
	"cases"
];
const isInFile = (item) => typeof item === "string" || require_large_integers.isObject(item) && "path" in item && !item.vars;
function findCaseList(value, file) {
	if (Array.isArray(value)) return {
		path: [],
		items: value
	};
	const top = require_large_integers.isObject(value) ? value : {};
	const place = {
		file,
		line: 1
	};
	const keys = LIST_KEYS.filter((key) => key in top);
	if ("tests" in top && (keys.length === 0 || Array.isArray(top.tests) && top.tests.some(require_large_integers.isObject))) keys.push("tests");
	if (keys.length > 1) require_failure.refuse(`both ${keys.join(" and ")} hold cases. Keep one list.`, place);
	if (keys[0] === "tests" && [top.tests].flat().some(isInFile)) require_failure.refuse("tests names another file, which is not read from here. Write its tests in this list.", place);
	if (keys[0] && keys[0] !== "tests" && top.defaultTest) require_failure.refuse(`defaultTest is given only to promptfoo's tests. Rename ${keys[0]} to tests.`, place);
	const items = keys[0] ? top[keys[0]] ?? [] : void 0;
	if (!Array.isArray(items)) require_failure.refuse("no list of cases was found. Write {\"eval_cases\": [{\"prompt\": \"...\"}]}.", place);
	return {
		path: keys,
		items
	};
}
const namesIn = (items) => [...new Set(items.filter(require_large_integers.isObject).flatMap(Object.keys))];
function jsonLinesSource(text, file) {
	if (/^\s*\[/.test(text)) require_failure.refuse("this is a JSON list, not one case a line. End the file's name in .json.", {
		file,
		line: 1
	});
	const lines = text.split(/\r\n?|\n/);
	return {
		names: () => [...new Set(lines.flatMap((line) => namesIn([require_json.tryJson(line)])))],
		forEach(onCase) {
			for (const [index, line] of lines.entries()) if (!/^\s*(?:\/\/|$)/.test(line)) onCase({
				read: () => parseJson(line, file, index + 1).value,
				line: index + 1
			});
		}
	};
}
function documentSource(text, file, problems) {
	const document = parseDocument(text, file, true);
	const { path, items } = findCaseList(document.value, file);
	if (items.length > 1e5) require_failure.refuse(require_failure.TOO_MANY_CASES, { file });
	return {
		names: () => namesIn(items),
		promptfoo: path[0] === "tests" ? readPromptfooConfig(document, problems) : void 0,
		forEach(onCase) {
			if (path.length === 0 && isQueryList(items, file)) return onCase({
				read: () => ({ data: items }),
				line: 1
			});
			for (const [index, item] of items.entries()) {
				const asTyped = (name) => document.asTyped?.([
					...path,
					index,
					name
				]);
				onCase({
					read: () => item,
					line: document.placeOf([...path, index]).line,
					asTyped
				});
			}
		}
	};
}
const isHttpUrl = (text) => /^https?:\/\//i.test(text) && URL.canParse(text);
function closedObject(shape) {
	const known = Object.keys(shape);
	return require_parsers.strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map((key) => `unknown key "${key}".${require_failure.didYouMean(key, known)}`).join(" ") : void 0 });
}
function optionalKeys(shape) {
	const entries = Object.entries(shape).map(([key, schema]) => [key, schema.nullish()]);
	return Object.fromEntries(entries);
}
const name = require_parsers.string().trim().min(1);
const url = require_parsers.string().refine(isHttpUrl, "must start with http:// or https://").meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://." });
const freeForm$1 = require_parsers.record(require_parsers.string(), require_parsers.unknown());
const seconds = require_parsers.number().positive().max(86400);
const trials = require_parsers.int().min(1).max(100);
const bar = require_parsers.number({ error: "must be a number, such as 4 or 0.8" });
const names = require_parsers.union([require_parsers.array(name), name], { error: "must be a list of text" });
const agentSchema = closedObject({
	type: require_parsers._enum([
		"adk",
		"module",
		"http",
		"a2a"
	]).optional().describe("How to talk to the agent. Default: module with a path, http with a protocol, else adk."),
	protocol: require_parsers._enum([
		"openai-chat",
		"openai-responses",
		"vercel-ui",
		"ag-ui"
	]).optional().describe("http: builds the request and reads the reply."),
	url: url.optional().describe("Where the agent answers. The url input beats it."),
	command: name.optional().describe("A shell command that starts the agent, run in the project root."),
	path: name.optional().describe("module: the Python, TypeScript or JavaScript file, and after a colon the name in it."),
	app_name: name.optional().describe("adk: the app to run."),
	body: require_parsers.unknown().optional().describe("http: the request, with {prompt}, {messages}, {session_id} and {state}."),
	response: name.optional().describe("http: the path of the reply, such as choices.0.message.content."),
	tool_calls: name.optional().describe("http: the path of the list of tool calls."),
	context: name.optional().describe("Where the retrieved passages are: a path in an http reply, a tool's name, or state.KEY."),
	auth: require_parsers._enum(["google", "none"]).optional().describe("Send a Google token to any HTTPS host, or to none."),
	timeout_s: seconds.optional().describe("The deadline for one turn. Default: 120."),
	start_timeout_s: seconds.optional().describe("The deadline for the agent to start. Default: 300.")
});
const judgeSchema = closedObject({
	provider: require_parsers._enum([
		"gemini",
		"openai",
		"anthropic"
	]).optional(),
	model: name.optional(),
	base_url: require_parsers.string().refine((text) => isHttpUrl(text) || text.includes("${"), "must start with http:// or https://").meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://.|\\$\\{" }).optional(),
	headers: require_parsers.record(require_parsers.string().regex(/^[\w-]+$/), require_parsers.string().regex(/^[ -~]*$/, "must be one line of plain ASCII")).optional().describe("Sent with each request. Take a key from a variable, and do not write it here."),
	location: name.optional().describe("gemini on Vertex: the judge's own location, such as global."),
	api_key_env: name.optional().describe("The name of the variable that holds the key."),
	generation_config: freeForm$1.optional().describe("Settings for each request, such as temperature."),
	timeout_s: seconds.optional().describe("The deadline for one judge call. Default: 120.")
});
const rulesSchema = closedObject({
	scale: require_parsers.tuple([bar, bar], { error: "must be the lowest and the highest score, such as [1, 5]" }).refine(([low, high]) => low < high, "must go from low to high, such as [1, 5]").optional().describe("A score outside this range is an error."),
	min_case: bar.optional().describe("No case may average under this."),
	min_pass_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.9").optional(),
	max_mean: bar.optional().describe("The highest mean allowed, where lower is better."),
	max_drop: bar.min(0).optional().describe("How far the mean may worsen from the baseline.")
});
const { scale: _scale, max_drop: _drop, ...rulesOfTags } = rulesSchema.shape;
const tagBarsSchema = closedObject({
	threshold: bar.optional(),
	...rulesOfTags
});
const acceptedSchema = closedObject({
	case: require_parsers.union([name, require_parsers.number()]).optional().describe("The id of a case that may break, or its prompt if it has no id."),
	metric: name.optional().describe("A metric whose mean may worsen."),
	drop: bar.positive().optional().describe("How far it may."),
	reason: require_parsers.string({ error: "is missing. Say why the loss is intended" }).trim().min(1, "is empty. Say why the loss is intended")
}).refine((entry) => entry.case === void 0 ? entry.metric && entry.drop : !entry.metric && !entry.drop, "must have either a case, or a metric and its drop");
const gateSchema = closedObject(optionalKeys({
	datasets: names.describe("Files or globs, relative to this file."),
	agent: agentSchema,
	judge: judgeSchema,
	python: name.describe("The interpreter for Python metrics and module agents."),
	metric_timeout_s: seconds.describe("The deadline for one call to a custom function. Default: 120."),
	retry_s: seconds.describe("How long to retry a target that stays overloaded. Default: 60."),
	retries: require_parsers.int().min(0).max(10).describe("Further tries of a case whose agent crashed. Default: 2."),
	max_error_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.05").describe("Crashes clearly above this share of attempts are an error, retried or not. Default: 0.05."),
	budget: closedObject({
		calls: require_parsers.int().positive().optional(),
		tokens: require_parsers.int().positive().optional(),
		usd: bar.positive().optional()
	}).describe("The most that a run may spend on the agent, the base and the judge together."),
	trials: closedObject({
		min: trials.optional(),
		max: trials.optional()
	}),
	simulated_user: closedObject({
		model: name.optional(),
		max_turns: require_parsers.int().min(1).max(100).optional(),
		instructions: name.optional()
	}),
	rules: require_parsers.record(require_parsers.string(), rulesSchema),
	tags: require_parsers.record(require_parsers.string(), require_parsers.record(require_parsers.string(), tagBarsSchema)).describe("Bars for the cases with a tag, by tag and metric."),
	max_broken: require_parsers.int({ error: "must be a whole number, such as 0" }).min(0).describe("How many cases a change may break. Unset, they are named and do not block."),
	accepted: require_parsers.array(acceptedSchema).describe("Intended losses. An entry counts only in the change that adds it."),
	base_setup: name.describe("A shell command that prepares the base commit's checkout, such as a build.")
}));
const customMetricSchema = require_parsers.looseObject({
	name,
	...optionalKeys({
		custom_function: require_parsers.string(),
		custom_function_file: name,
		execution: require_parsers._enum(["local", "remote"]),
		prompt_template: require_parsers.string(),
		judge_model: name,
		judge_model_sampling_count: require_parsers.int().min(1).max(32),
		judge_model_system_instruction: require_parsers.string(),
		judge_model_generation_config: freeForm$1,
		result_parsing_function: require_parsers.string(),
		metric_spec_parameters: freeForm$1
	})
});
const configSchema = require_parsers.looseObject(optionalKeys({
	metrics_to_run: names,
	custom_metrics: require_parsers.array(customMetricSchema),
	thresholds: require_parsers.record(require_parsers.string(), bar, { error: "must map metric names to numbers" }),
	criteria: require_parsers.record(require_parsers.string(), require_parsers.union([bar, require_parsers.looseObject({ threshold: bar })], { error: "must be a number, or have a threshold" })).describe("ADK's criteria: each case must reach them."),
	user_simulator_config: freeForm$1,
	gate: gateSchema
}));
// src/formats/case-schema.ts
const freeForm = require_parsers.record(require_parsers.string(), require_parsers.unknown(), { error: "must be an object" });
const part = require_parsers.looseObject({
	text: require_parsers.string().optional(),
	function_call: require_parsers.looseObject({
		name: require_parsers.string(),
		args: freeForm.optional()
	}).optional(),
	function_response: require_parsers.looseObject({ name: require_parsers.string().optional() }).optional()
});
const NOT_A_MESSAGE = "must be text, or {\"role\": \"user\", \"parts\": [{\"text\": \"...\"}]}";
const content = require_parsers.looseObject({
	parts: require_parsers.array(part).optional(),
	role: require_parsers.string().optional()
}, { error: NOT_A_MESSAGE }).refine((message) => message.parts || Object.keys(message).every((key) => key === "role"), NOT_A_MESSAGE);
const event = closedObject({
	author: require_parsers.string().optional(),
	content: content.optional(),
	event_time: require_parsers.union([require_parsers.string(), require_parsers.number()]).optional(),
	state_delta: freeForm.optional(),
	active_tools: require_parsers.unknown().optional()
});
const turn = closedObject({
	turn_index: require_parsers.int().optional(),
	turn_id: require_parsers.string().optional(),
	events: require_parsers.array(event).optional()
});
const toolCalls = require_parsers.array(closedObject({
	name: require_parsers.string().min(1),
	args: freeForm.optional()
}));
const rubric = require_parsers.looseObject({
	rubric_id: require_parsers.string().optional(),
	content: require_parsers.looseObject({ property: require_parsers.looseObject({ description: require_parsers.string().min(1) }) })
});
const followUp = require_parsers.union([
	require_parsers.string().trim().min(1),
	require_parsers.object({ function_response: require_parsers.object({
		name: require_parsers.string().min(1),
		response: freeForm
	}) }),
	require_parsers.object({ parts: require_parsers.array(part).min(1) })
], { error: "must be text, or {function_response: {name, response: {...}}}" });
const caseSchema = require_parsers.looseObject({
	eval_case_id: require_parsers.string().optional(),
	prompt: content.optional(),
	reference: closedObject({ response: content.optional() }).optional(),
	responses: require_parsers.array(require_parsers.object({ response: content.optional() })).optional(),
	agent_data: closedObject({
		agents: require_parsers.record(require_parsers.string(), freeForm).optional(),
		turns: require_parsers.array(turn).optional()
	}).optional(),
	conversation_history: require_parsers.array(require_parsers.looseObject({ content: content.optional() })).optional(),
	system_instruction: content.optional(),
	rubric_groups: require_parsers.record(require_parsers.string(), require_parsers.looseObject({ rubrics: require_parsers.array(rubric).min(1) })).optional(),
	intermediate_events: require_parsers.unknown().optional(),
	agent_info: require_parsers.unknown().optional(),
	user_scenario: require_parsers.looseObject({
		starting_prompt: require_parsers.string().min(1),
		conversation_plan: require_parsers.string().optional()
	}).optional(),
	user_persona: require_parsers.string().optional(),
	max_turns: require_parsers.int().min(1).max(100).optional(),
	session_state: freeForm.optional(),
	follow_ups: require_parsers.array(followUp).optional(),
	skip_metrics: require_parsers.union([require_parsers.string(), require_parsers.array(require_parsers.string())], { error: "must be a list of metrics' names" }).optional(),
	quarantine: require_parsers.union([
		require_parsers.string(),
		require_parsers.boolean(),
		require_parsers.number()
	], { error: "must be text that says why" }).optional(),
	assert: require_parsers.unknown().optional(),
	expected_tool_calls: toolCalls.optional(),
	expected_turns: require_parsers.array(closedObject({
		reference: require_parsers.string().optional(),
		expected_tool_calls: toolCalls.optional()
	})).optional()
});
const CASE_FIELDS = Object.keys(caseSchema.shape);
const asText = (value) => [
	"number",
	"bigint",
	"boolean"
].includes(typeof value) ? String(value) : value;
const mapList = (value, read) => Array.isArray(value) ? value.map(read) : value;
function readContent(value, role) {
	const text = asText(value);
	return typeof text === "string" ? require_large_integers.textContent(role, text) : toSnake(value);
}
function readCandidate(value) {
	if (!require_large_integers.isObject(value) || "parts" in value) return { response: readContent(value, "model") };
	return {
		...value,
		response: value.response === null ? void 0 : readContent(value.response, "model")
	};
}
function readToolCall(value) {
	if (typeof value === "string") return { name: value };
	if (!require_large_integers.isObject(value)) return value;
	const { id: _id, name, tool_name, args, tool_input, arguments: openAiArgs, ...rest } = value;
	const given = args ?? tool_input ?? openAiArgs;
	return {
		name: name ?? tool_name,
		...given != null && { args: given },
		...toSnake(rest)
	};
}
function readExpectedTurn(turn) {
	if (!require_large_integers.isObject(turn) || turn.expected_tool_calls === void 0) return turn;
	return {
		...turn,
		expected_tool_calls: mapList(turn.expected_tool_calls, readToolCall)
	};
}
const READERS = {
	eval_case_id: asText,
	prompt: (value) => readContent(value, "user"),
	system_instruction: (value) => readContent(value, "system"),
	reference: readCandidate,
	responses: (value) => mapList(value, readCandidate),
	rubric_groups: (value) => toSnake({ rubric_groups: value }).rubric_groups,
	session_state: (value) => value,
	assert: (value) => value,
	follow_ups: (value) => mapList(value, (item) => toSnake(asText(item))),
	expected_tool_calls: (value) => mapList(value, readToolCall),
	expected_turns: (value) => mapList(toSnake(value), readExpectedTurn)
};
function hoistScenario(fields) {
	if (!require_large_integers.isObject(fields.user_scenario)) return;
	const { user_persona: persona, max_turns, ...scenario } = fields.user_scenario;
	fields.user_scenario = scenario;
	if (persona) fields.user_persona = typeof persona === "string" ? persona : require_json.toJson(persona);
	if (max_turns) fields.max_turns = max_turns;
}
function parseCase(raw) {
	if (!require_large_integers.isObject(raw)) return ["a case must be an object, such as {\"prompt\": \"Hello\"}"];
	const entries = new Map();
	for (const [key, value] of Object.entries(raw)) {
		if (value === null || value === void 0) continue;
		const spelt = snakeCase(key.trim()).toLowerCase();
		const field = spelt === "conversation_scenario" ? "user_scenario" : spelt;
		if (!CASE_FIELDS.includes(field)) entries.set(key, value);
		else if (entries.has(field)) return [`${field} is given twice, once as "${key}". Keep one`];
		else entries.set(field, (READERS[field] ?? toSnake)(value));
	}
	const fields = Object.fromEntries(entries);
	const id = asText(fields.eval_case_id ?? fields.id);
	if (typeof id === "string" && id) fields.eval_case_id = id;
	hoistScenario(fields);
	const { error } = caseSchema.safeParse(fields);
	return error ? error.issues.map((issue) => require_failure.describeIssue(issue)) : fields;
}
// src/formats/promptfoo-cells.ts
const TYPES = [
	"equals|starts-with|regex|i?contains(?:-all|-any)?|(?:contains|is)-(?:html|json|sql|xml)|is-refusal|word-count",
	"is-valid-(?:function|openai-function|openai-tools)-call|tool-call-f1|skill-used|finish-reason|guardrails",
	"(?:llm|agent|search)-rubric|factuality|model-graded-(?:closedqa|factuality)|g-eval|pi|classifier|moderation",
	"(?:answer|context|conversation)-relevance|context-(?:faithfulness|recall)|similar:(?:cosine|dot|euclidean)|similar",
	"bleu|gleu|meteor|rouge-[lns]|levenshtein|perplexity(?:-score)?|latency|cost|javascript|python|ruby|webhook",
	"trajectory:(?:goal-success|tool-args-match|step-count|tool-sequence|tool-used)",
	"trace-(?:error-spans|span-count|span-duration)|tool-called"
].join("|");
const ASSERTION = new RegExp(`^((?:not-)?(?:${TYPES}))(?:\\((\\d+(?:\\.\\d+)?)\\))?(?::(.*))?$`, "s");
const OLD_PREFIXES = {
	grade: "llm-rubric",
	fn: "javascript",
	eval: "javascript"
};
const SPECIAL_COLUMN = /^__(?:expected|description$|prefix$|suffix$|threshold$|provideroutput$|metric$|metadata|config:)/;
const isPromptfooColumn = (heading) => SPECIAL_COLUMN.test(heading);
const PHRASE = /[\s,]*(?:"((?:[^"\\]|\\.|"")*)"\s*|([^\s,"][^,]*)|$)(?:,|$)/gsy;
function readPhrases(written, place) {
	const list = /^\[\s*"/.test(written) ? require_json.tryJson(written) : void 0;
	if (Array.isArray(list)) return list;
	const text = /^\[([^[\]]*,[^[\]]*)\]$/.exec(written)?.[1] ?? written;
	if (/^\[\s*['“‘]/.test(written)) require_failure.refuse(`the list ${written} needs straight double quotes, or none.`, place);
	const found = [...text.matchAll(PHRASE)];
	if (found.map(([whole]) => whole).join("") !== text) require_failure.refuse(`the quotes in the list ${text} do not pair up. Write it as "one, two", three.`, place);
	return found.flatMap(([, quoted, bare]) => quoted?.replace(/\\(["\\])|"(")/g, "$1$2") ?? bare?.trim() ?? []);
}
function readCalls(text, place) {
	if (!/^(?:\{(?!\{)|\[\s*\{(?!\{))/.test(text)) return readPhrases(text.replace(/^\[([\w.-]+)\]$/, "$1"), place);
	return require_json.tryJson(text) ?? require_failure.refuse(`the call ${text} must be JSON, with straight double quotes.`, place);
}
function readAssertion(cell, place) {
	const spelt = cell.replace(/^(?:grade|fn|eval)(?=:)/, (old) => OLD_PREFIXES[old] ?? old);
	const [, type, threshold, written] = ASSERTION.exec(spelt) ?? [];
	if (!type) return void 0;
	const text = written?.trim();
	let value = text;
	if (text && /contains-(?:all|any)$/.test(type)) value = readPhrases(text, place);
	if (text && type.endsWith("tool-called")) value = readCalls(text, place);
	if (text && type.endsWith("-json")) value = require_json.tryJson(text) ?? text;
	return {
		type,
		...text && { value },
		...threshold && { threshold: Number(threshold) }
	};
}
function readPromptfooCells(cells, place) {
	const assert = [];
	const [test, options, metadata] = [
		{},
		{},
		{}
	];
	for (const [heading, raw] of cells) {
		const [name, cell] = [heading.slice(2), raw.trim()];
		const [, key, isList] = /^metadata:(.+?)(\[\])?$/.exec(name) ?? [];
		if (name.startsWith("expected")) assert.push(readAssertion(cell, place) ?? {
			type: "equals",
			value: cell
		});
		else if (name === "prefix" || name === "suffix") options[name] = raw;
		else if (key) metadata[key] = isList ? cell.split(/(?<!\\),/).map((item) => item.trim().replaceAll("\\,", ",")) : cell;
		else if (name === "description") test.description = cell;
		else if (name === "metric" || name === "metadata") metadata[name] = cell;
		else if (name.startsWith("config:")) require_failure.refuse(`the column ${heading} is not supported. Put a threshold in its assertion, as in latency(500).`, place);
		else require_failure.refuse(`the column ${heading} is not supported: the agent is always asked, and every assertion must hold. Remove it.`, place);
	}
	const filled = Object.entries({
		assert,
		options,
		metadata
	}).filter(([, value]) => Object.keys(value).length > 0);
	return {
		...test,
		...Object.fromEntries(filled)
	};
}
// src/formats/table.ts
const NO_HEADER = "no header row has a \"prompt\" column. Add one; \"id\" and \"reference\" are optional.";
const TEXT_COLUMNS = [
	"prompt",
	"reference",
	"context"
];
const JSON_COLUMNS = [
	"session_state",
	"expected_tool_calls",
	"rubric_groups",
	"user_scenario",
	"json_schema",
	"max_turns",
	"vars"
];
const NAME_COLUMNS = ["tags", "skip_metrics"];
const LIST_COLUMNS = [
	"follow_ups",
	"contains",
	"not_contains",
	"rubrics",
	"assert",
	...NAME_COLUMNS
];
const KNOWN_COLUMNS = [
	"eval_case_id",
	"regex",
	"quarantine",
	...TEXT_COLUMNS,
	...LIST_COLUMNS,
	...JSON_COLUMNS
];
const SEPARATOR = /(?<!\d)[,;]|[,;](?!\d)/;
function fieldOf(heading) {
	const written = heading.trim();
	const field = written.toLowerCase().replace(/[\s-]+/g, "_");
	if (isPromptfooColumn(field)) return written.replace(/^\w+/, (name) => name.toLowerCase());
	if (field === "id") return "eval_case_id";
	return [field, snakeCase(written).toLowerCase()].find((name) => KNOWN_COLUMNS.includes(name)) ?? written;
}
const marksHeader = (column) => column === "prompt" || column === "vars" || roleOf(column) === "prompt-alias" || column.startsWith("__expected");
function knownHeadings(columns) {
	const kinds = columns.map((column) => {
		if (KNOWN_COLUMNS.includes(column) || isPromptfooColumn(column)) return column;
		return {
			"prompt-alias": "prompt",
			"reference-alias": "reference"
		}[roleOf(column)];
	});
	return new Set(kinds.filter(Boolean)).size;
}
function chooseHeader(rows, file) {
	const candidates = rows.filter(({ columns }) => columns.some(marksHeader));
	const isTitle = ({ columns, headerLine }) => {
		const [only, ...others] = columns.filter(Boolean);
		const repeatsIt = (row) => row.headerLine > headerLine && row.columns.filter(Boolean).length > 1 && row.columns.some((column) => column.toLowerCase() === only?.toLowerCase());
		return others.length === 0 && candidates.some(repeatsIt);
	};
	const [header] = candidates.filter((row) => !isTitle(row)).sort((a, b) => knownHeadings(b.columns) - knownHeadings(a.columns));
	const lastPositions = new Map(header?.columns.map((column, at) => [column, at]));
	const repeated = header?.columns.find((column, at) => column && lastPositions.get(column) !== at);
	if (repeated) require_failure.refuse(`there are two columns named "${repeated}". Rename one.`, {
		file,
		line: header?.headerLine
	});
	return header;
}
const holdsCase = (cells, { columns }) => cells.some((cell) => cell.trim() && cell !== "```") && !columns.every((column, at) => fieldOf(cells[at] ?? "") === column);
const split = (text, separator) => text.split(separator).map((item) => item.trim()).filter(Boolean);
function reviewForbidden(phrase, place, warn) {
	const parts = split(phrase.replace(/^\[(.*)\]$/, "$1"), SEPARATOR);
	if (parts.length === 0 || parts.length === 1 && !/^\[.*\]$/.test(phrase)) return;
	const spellings = `Write ${JSON.stringify(parts)} to forbid each, or ${JSON.stringify([phrase])} to forbid the whole.`;
	if (parts.length > 1 && parts.every((part) => !/\s/.test(part))) require_failure.refuse(`the not_contains cell "${phrase}" could be a list or one phrase. ${spellings}`, place);
	warn(`the not_contains cell "${phrase}" is read as one phrase. ${spellings}`, place);
}
function reviewForbiddenByAssertion({ type, value }, place, warn) {
	if (typeof value === "string" && (SEPARATOR.test(value) || /^\[?".*"\]?$/.test(value)) && /^not-i?contains$/.test(String(type))) warn(`"${type}: ${value}" forbids that one phrase, exactly as written. To forbid each of several, write ${type}-any.`, place);
}
function readAssertLine(line, place, warn) {
	const [, paused, tool] = /^((?:not-)?paused)(?::\s*(.*))?$/.exec(line) ?? [];
	if (paused) return {
		type: paused,
		...tool && { value: tool }
	};
	const assertion = (line.startsWith("{") ? require_json.tryJson(line) : readAssertion(line, place)) ?? require_failure.refuse(`"${line}" in the assert cell names no known type. Write one a line, such as "icontains: paris", or a JSON list.`, place);
	if (!line.startsWith("{")) reviewForbiddenByAssertion(assertion, place, warn);
	return assertion;
}
function readList(cell, column, place, warn) {
	const inBrackets = /^\[([^[\]]*)\]$/.exec(cell)?.[1];
	if (NAME_COLUMNS.includes(column)) return split(inBrackets ?? cell, /[,;\n]/);
	if (column === "assert") return split(cell, /\n/).map((line) => readAssertLine(line, place, warn));
	if (inBrackets?.includes(",")) return split(inBrackets, /[,\n]/);
	const items = split(cell, /\n/);
	if (column === "not_contains") for (const item of items) reviewForbidden(item, place, warn);
	return items;
}
function readCell(cell, column, place, warn) {
	const isList = LIST_COLUMNS.includes(column);
	if (isList && !/^\[\s*["'{\]“‘]/.test(cell)) return readList(cell, column, place, warn);
	if (!isList && !JSON_COLUMNS.includes(column)) return cell;
	const value = require_json.tryJson(cell);
	if (value === void 0) require_failure.refuse(`the ${column} cell must hold JSON, with straight double quotes.`, place);
	return require_json.isTooDeep(value) ? require_failure.refuse(require_failure.TOO_DEEP, place) : value;
}
const promptfooSheet = ({ columns }) => columns.some(isPromptfooColumn) ? { defaults: {} } : void 0;
function asPromptfooTest(fields, cells, columns, place, warn) {
	const all = columns.map((column, at) => [column, cells[at] ?? ""]);
	const isVar = (column) => column !== "" && !isPromptfooColumn(column) && (TEXT_COLUMNS.includes(column) || !KNOWN_COLUMNS.includes(column));
	const vars = Object.fromEntries(all.flatMap(([column, cell]) => isVar(column) ? [[column, cell.trim()]] : []));
	const test = readPromptfooCells(all.filter(([column, cell]) => isPromptfooColumn(column) && cell.trim()), place);
	for (const assertion of test.assert ?? []) reviewForbiddenByAssertion(assertion, place, warn);
	const assert = [fields.assert ?? [], test.assert ?? []].flat();
	const staysField = ([column]) => columns.includes("prompt") || KNOWN_COLUMNS.includes(column) || roleOf(column) === "reference-alias";
	return {
		...Object.fromEntries(Object.entries(fields).filter(staysField)),
		...test,
		...assert.length > 0 && { assert },
		vars: {
			...vars,
			...fields.vars
		}
	};
}
function rowReader({ columns }, fix, warn) {
	const isPromptfoos = columns.some(isPromptfooColumn);
	return (cells, place) => {
		const entries = cells.flatMap((raw, at) => {
			const cell = raw.trim();
			const column = columns[at];
			if (!cell || !column && at === 0) return [];
			if (!column) require_failure.refuse(`cell ${at + 1} has no column name. ${fix}`, place);
			return [[column, readCell(cell, column, place, warn)]];
		});
		const fields = Object.fromEntries(entries);
		return isPromptfoos ? asPromptfooTest(fields, cells, columns, place, warn) : fields;
	};
}
// src/formats/csv.ts
const NO_DELIMITER = "\0";
const DELIMITER = /[,;\t|]/;
const LONGEST_HEADING = 100;
const OPEN_QUOTE = "a quote that opens in this row is not closed. Close it, and write a quote inside text as \"\".";
const dialect = (delimiter) => ({
	delimiter,
	record_delimiter: "\n",
	ltrim: delimiter !== "	",
	relax_quotes: true,
	relax_column_count: true
});
function tryRow(text, options) {
	try {
		return require_parsers.parse(text, {
			...options,
			to: 1
		})[0];
	} catch {
		return;
	}
}
function delimiterOf(line) {
	const cells = line.split(DELIMITER);
	const at = cells.findIndex((cell) => cell.length < LONGEST_HEADING && marksHeader(fieldOf(cell.replaceAll("\"", ""))));
	if (at < 0) return void 0;
	return line[cells.slice(0, Math.max(at, 1)).join(" ").length] ?? NO_DELIMITER;
}
function findCsvLayout(text, file) {
	const lines = text.split(/\r\n?|\n/, 50);
	return chooseHeader(lines.flatMap((line, index) => {
		const delimiter = delimiterOf(line);
		const columns = delimiter && tryRow(lines.slice(index).join("\n"), dialect(delimiter))?.map(fieldOf);
		return columns ? {
			delimiter,
			headerLine: index + 1,
			columns
		} : [];
	}), file) ?? require_failure.refuse("no header row has a \"prompt\" column. Add one; \"id\" and \"reference\" are optional.", {
		file,
		line: 1
	});
}
function forEachRow(text, layout, file, warn, onCase) {
	const { delimiter, headerLine } = layout;
	const readRow = rowReader(layout, `Name the column, or put quotes around text with a "${delimiter}".`, warn);
	const titleChars = text.split("\n", headerLine - 1).reduce((chars, title) => chars + title.length + 1, 0);
	const table = Buffer.from(text.slice(titleChars));
	let [line, start] = [headerLine, 0];
	const onRow = (lenient, end) => {
		const place = {
			file,
			line
		};
		const row = table.toString("utf8", start, end);
		const breaks = row.split("\n").length - 1;
		const strays = lenient.filter((cell) => cell.startsWith("\""));
		const strict = strays[0] && tryRow(row, {
			...dialect(delimiter),
			relax_quotes: false,
			rtrim: delimiter !== "	"
		});
		if (!strict && strays.some((cell) => cell.includes("\n"))) require_failure.refuse(OPEN_QUOTE, place);
		const cells = strict || lenient;
		if (line > headerLine && holdsCase(cells, layout)) onCase({
			read: () => readRow(cells, place),
			line
		});
		[line, start] = [line + breaks, end];
	};
	try {
		require_parsers.parse(table, {
			...dialect(delimiter),
			on_record: (cells, { bytes }) => void onRow(cells, bytes)
		});
	} catch (error) {
		if (!(error instanceof require_parsers.CsvError)) throw error;
		require_failure.refuse(OPEN_QUOTE, {
			file,
			line
		});
	}
}
function csvSource(source, file, warn) {
	const text = source.replace(/\r\n?/g, "\n");
	const layout = findCsvLayout(text, file);
	return {
		names: () => layout.columns,
		promptfoo: promptfooSheet(layout),
		forEach: (onCase) => forEachRow(text, layout, file, warn, onCase)
	};
}
// src/formats/vars.ts
const FILLED = new Set([
	"prompt",
	"reference",
	"context",
	"agent_data",
	"user_scenario",
	"session_state",
	"expected_tool_calls",
	"expected_turns",
	"json_schema",
	"rubric_groups"
]);
const DATA = new Set([
	"session_state",
	"args",
	"json_schema"
]);
const LISTS = new Set([
	"contains",
	"not_contains",
	"regex",
	"rubrics",
	"follow_ups"
]);
const TAKES_A_LIST = /contains-(?:any|all)$|tool-called$|^not-i?contains$/;
const TAG = /\{\{\s*(?:"([^"{}]*|\{+|\}+)"\s*|([^\s"{}][^{}]*))\}\}|\{%[-\s]*\w[^{}]*%\}/g;
const NAME = /^[\p{L}_][\p{L}\p{N}_. -]*$/u;
const LONE_PLACEHOLDER = /^\{\{\s*([^\s"{}][^{}]*)\}\}$/;
function fillVars(fields, vars, filling) {
	const used = new Set();
	const resolved = new Map();
	const open = [];
	const resolve = (name) => {
		if (open.includes(name) || open.length > 100) filling.refuse(`vars.${name} is filled from itself. Change it`);
		if (!resolved.has(name)) {
			open.push(name);
			resolved.set(name, fill(vars[name], true));
			open.pop();
		}
		return resolved.get(name);
	};
	const spelling = (name) => {
		if (Object.hasOwn(vars, name)) return name;
		const [only, ...others] = Object.keys(vars).filter((key) => key.toLowerCase() === name.toLowerCase());
		return only !== void 0 && others.length === 0 ? only : name;
	};
	const lookUp = (written, tag) => {
		const name = spelling(written.trim());
		const [head = "", ...path] = Object.hasOwn(vars, name) ? [name] : name.split(".");
		if (!Object.hasOwn(vars, name) && !NAME.test(name)) filling.refuse(`${tag} is more than a var's name, and only {{name}} is filled. Put the finished text in a var`);
		const step = (holder, key) => typeof holder === "object" && holder && Object.hasOwn(holder, key) ? holder[key] : void 0;
		const value = path.reduce(step, Object.hasOwn(vars, head) ? resolve(head) : void 0);
		if (value === void 0 || value === null) filling.refuse(`${tag} has no value in vars (${Object.keys(vars).join(", ") || "none"}). Add it, or write {{ "{{" }} for the braces themselves`);
		used.add(head);
		filling.spend(require_json.asText(value).length);
		return value;
	};
	const fillText = (text, isData) => {
		if (!text.includes("{")) return text;
		const lone = isData && LONE_PLACEHOLDER.exec(text)?.[1];
		if (lone) return lookUp(lone, text);
		return text.replace(TAG, (tag, literal, name) => literal ?? require_json.asText(lookUp(name ?? tag, tag)));
	};
	const fill = (value, isData) => {
		if (typeof value === "string") return fillText(value, isData);
		if (Array.isArray(value)) return value.map((item) => fill(item, isData));
		if (!require_large_integers.isObject(value)) return value;
		return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner, isData || DATA.has(key))]));
	};
	const fillList = (value) => {
		if (Array.isArray(value)) return value.flatMap(fillList);
		const lone = typeof value === "string" && LONE_PLACEHOLDER.exec(value)?.[1];
		if (!lone) return fill(value, false);
		const found = lookUp(lone, value);
		return Array.isArray(found) ? found : require_json.asText(found);
	};
	const fillAssertion = (entry) => {
		if (Array.isArray(entry)) return entry.map(fillAssertion);
		if (!require_large_integers.isObject(entry) || !TAKES_A_LIST.test(String(entry.type))) return fill(entry, false);
		const { value, ...rest } = entry;
		return {
			...fill(rest, false),
			value: fillList(value)
		};
	};
	const filled = Object.entries(fields).map(([key, value]) => {
		const field = snakeCase(key.trim()).toLowerCase();
		if (field === "assert") return [key, fillAssertion(value)];
		if (LISTS.has(field)) return [key, fillList(value)];
		return [key, FILLED.has(field) ? fill(value, DATA.has(field)) : value];
	});
	const finalVars = Object.fromEntries(Object.keys(vars).map((name) => [name, resolve(name)]));
	return [{
		...Object.fromEntries(filled),
		vars: finalVars
	}, used];
}
// src/formats/raw-cases.ts
var RawCaseReader = class {
	source;
	around;
	readAs = {
		prompt: new Set(),
		reference: new Set()
	};
	unsentVars = new Set();
	usedVars = new Set();
	doubts = new Set();
	timesNamed = new Map();
	names;
	constructor(source, around) {
		this.source = source;
		this.around = around;
	}
	read(raw, { asTyped }, index, place) {
		const { promptfoo: shared } = this.source;
		if (!shared && !raw.vars && !raw.assert && !Object.keys(raw).some(isUsualName)) return [raw];
		const { varsInRequest, spend, problems } = this.around;
		const reading = {
			shared,
			spend,
			asTyped,
			bodyTakesVars: varsInRequest.length > 0,
			namesInFile: () => this.names ??= this.source.names(),
			onRead: (name, as) => void this.readAs[as].add(name),
			onDoubt: (message) => {
				if (!this.doubts.has(message)) problems.warn(message, place);
				this.doubts.add(message);
			},
			refuse: (message) => require_failure.refuse(`case ${index}: ${message}.`, place)
		};
		const isTest = shared !== void 0 || isPromptfooTest(raw);
		if (!isTest && raw.assert) refuseScoringKeys(raw, reading.refuse);
		const tests = isTest ? fromPromptfooTest(raw, reading) : [raw];
		return tests.map((test) => {
			if (isTest) spend(Math.max(0, require_json.toJson(test).length - (tests.length > 1 ? 0 : require_json.toJson(raw).length)));
			if (test.vars || test.assert) refuseFileValues(test, reading.refuse);
			const fields = withUsualNames(test, reading);
			if (!require_large_integers.isObject(fields.vars)) return fields;
			const [filled, used] = fillVars(fields, fields.vars, reading);
			if (!isTest) return filled;
			for (const name of used) this.usedVars.add(name);
			const isUnsent = (name) => !used.has(name) && !varsInRequest.includes(name);
			const isField = (name) => [
				"prompt",
				"context",
				"reference"
			].includes(name) && name in raw;
			for (const name of Object.keys(fields.vars)) if (isUnsent(name) && !isField(name) && !this.readAs.reference.has(name)) this.unsentVars.add(name);
			return this.withId(filled, tests.length > 1);
		});
	}
	withId(test, isOneOfSeveral) {
		const id = test.eval_case_id ?? test.evalCaseId ?? test.id;
		const name = id ?? test.description;
		if (name === void 0 || name === null || id !== void 0 && !isOneOfSeveral) return test;
		const times = (this.timesNamed.get(String(name)) ?? 0) + 1;
		this.timesNamed.set(String(name), times);
		return {
			...test,
			evalCaseId: void 0,
			eval_case_id: times > 1 ? `${name} (${times})` : String(name)
		};
	}
	finish(place) {
		const { problems } = this.around;
		const list = (names) => [...names].map((name) => `"${name}"`).join(" or ");
		const readings = Object.entries(this.readAs).flatMap(([as, names]) => names.size > 0 ? `${list(names)} is read as the ${as}` : []);
		if (readings.length > 0) problems.warn(`${readings.join(", and ")}.`, place);
		for (const name of this.usedVars) this.unsentVars.delete(name);
		if (this.unsentVars.size > 0) {
			const fix = "To send one, write {{name}} in the prompt, or {vars.name} in gate.agent.body.";
			problems.warn(`these vars do not reach the agent: ${[...this.unsentVars].join(", ")}. ${fix}`, place);
		}
	}
};
// src/formats/review-fields.ts
function unfilledPlaceholder(data) {
	if (data.vars) return void 0;
	const name = [...require_large_integers.textOf(data.prompt).matchAll(/\{\{ ?([\w-]+) ?\}\}/g)].map(([, name = ""]) => name).find((each) => Object.hasOwn(data, each));
	return name && `{{${name}}} is sent as it is. To fill it, move "${name}" under vars, as in {"${name}": "..."}.`;
}
function listAsPhrase({ not_contains: phrase }) {
	return typeof phrase === "string" && /^[^\s,]+(?:, [^\s,]+)+$/.test(phrase) ? "not_contains is read as one phrase, commas included. To forbid each word, write a list." : void 0;
}
function reviewFields(data, seen, place, problems) {
	for (const message of [unfilledPlaceholder(data), listAsPhrase(data)]) {
		if (message && !seen.has(message)) problems.warn(message, place);
		if (message) seen.add(message);
	}
	for (const key of Object.keys(data)) {
		if (seen.has(key)) continue;
		seen.add(key);
		const meant = CASE_FIELDS.includes(key) ? void 0 : CASE_FIELDS.find((field) => require_failure.isTypoOf(key, field));
		if (meant) problems.warn(`"${key}" is kept as an extra field. Did you mean "${meant}"?`, place);
		if (key === "conversation_history") problems.warn("conversation_history is not sent to the agent. To seed history, use agent_data.turns.", place);
		if (["final_state", "intermediate_events"].includes(snakeCase(key))) problems.warn(`${key} tells what an agent did, so the dataset's is left out. To expect it, use another name.`, place);
	}
}
// src/formats/sheets.ts
function sourceOf({ rows, faults }, file, warn) {
	const header = chooseHeader(rows.slice(0, 50).map((cells, index) => ({
		headerLine: index + 1,
		columns: cells.map(fieldOf)
	})), file);
	if (!header) return void 0;
	const readRow = rowReader(header, "Name the column.", warn);
	return {
		names: () => header.columns,
		promptfoo: promptfooSheet(header),
		forEach(onCase) {
			for (const [index, cells] of rows.entries()) {
				if (index < header.headerLine || !holdsCase(cells, header)) continue;
				const place = {
					file,
					line: index + 1
				};
				const fault = faults.get(index);
				onCase({
					read: () => fault ? require_failure.refuse(fault, place) : readRow(cells, place),
					line: place.line
				});
			}
		}
	};
}
function sheetSources(sheets, file, warn) {
	const filled = sheets.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
	const sources = filled.flatMap((sheet) => {
		const source = sheet.isHidden ? void 0 : sourceOf(sheet, file, warn);
		if (source) return {
			...source,
			sheet: filled.length > 1 ? sheet.name : void 0
		};
		const why = sheet.isHidden ? "it is hidden" : "it has no \"prompt\" column";
		if (filled.length > 1 || sheet.isHidden) warn(`the sheet "${sheet.name}" is left out, since ${why}.`, { file });
		return [];
	});
	return sources.length > 0 ? sources : require_failure.refuse(NO_HEADER, {
		file,
		line: 1
	});
}
// src/formats/dataset.ts
const DATASET_EXTENSIONS = [
	"json",
	"jsonl",
	"ndjson",
	"yaml",
	"yml",
	"csv",
	"tsv",
	"xlsx",
	"xlsm"
];
const UNREAD_EXTENSIONS = [
	"xls",
	"xlsb",
	"ods",
	"numbers",
	"parquet",
	"arrow",
	"toml",
	"gz",
	"zip"
];
const MOST_PROBLEMS = 1e3;
const isCsvFile = (file) => /\.[ct]sv$/i.test(file);
const isJsonLinesFile = (file) => /\.(?:jsonl|ndjson)$/i.test(file);
const isWorkbookFile = (file) => /\.xls[xm]$/i.test(file);
function sourcesOf(contents, file, problems) {
	const warn = (message, place) => {
		if (problems.warnings.length < MOST_PROBLEMS) problems.warn(message, place);
	};
	if (typeof contents !== "string") return sheetSources(contents, file, warn);
	if (isCsvFile(file)) return [csvSource(contents, file, warn)];
	return [isJsonLinesFile(file) ? jsonLinesSource(contents, file) : documentSource(contents, file, problems)];
}
function whyUnplayable(data) {
	const last = eventsOf(data).at(-1);
	const starts = [
		data.prompt,
		last,
		data.user_scenario
	].filter(Boolean);
	if (starts.length > 1) return "give only one of prompt, agent_data.turns and user_scenario";
	if (starts.length === 0) return `it has no prompt (its fields: ${Object.keys(data).join(", ") || "none"}). Add "prompt"`;
	if (last && last.author !== "user") return "agent_data.turns must end with an event whose author is \"user\"";
	if (data.user_scenario && data.follow_ups) return "give only one of user_scenario and follow_ups";
	if (data.user_scenario && !data.user_scenario.conversation_plan) return "user_scenario needs a conversation_plan";
	const message = promptOf(data) ?? last?.content;
	return !require_large_integers.textOf(message).trim() && require_large_integers.mediaOf(message).length === 0 && !message?.parts?.some((p) => p.function_response) ? "the user's message is empty. Give it text" : void 0;
}
function readSource(source, file, { cases, evalsets }, around) {
	const { problems } = around;
	const reader = new RawCaseReader(source, around);
	const idLines = new Map();
	const seenFields = new Set();
	const addCase = (fields, index, place, isAdks) => {
		const data = isAdks && Array.isArray(fields) ? fields : parseCase(fields);
		if (Array.isArray(data)) {
			for (const issue of data) problems.error(`case ${index}: ${issue}`, place);
			return;
		}
		const why = whyUnplayable(data);
		if (why) problems.error(`${caseName(data.eval_case_id, index)}: ${why}.`, place);
		const id = data.eval_case_id;
		if (id && idLines.has(id)) problems.error(`the id "${id}" is a duplicate of line ${idLines.get(id)}. Give each case its own.`, place);
		else if (id) idLines.set(id, place.line);
		reviewFields(data, seenFields, place, problems);
		if (isAdks) evalsets.add(file);
		if (!why) cases.push(isAdks ? withAdkSession(caseFromDataset(data, place)) : caseFromDataset(data, place));
	};
	let count = 0;
	source.forEach((rawCase) => {
		const index = count++;
		const place = {
			file,
			line: rawCase.line
		};
		if (Math.max(count, cases.length) > 1e5) require_failure.refuse(require_failure.TOO_MANY_CASES, { file });
		if (problems.errors.length > MOST_PROBLEMS) require_failure.refuse("there are too many problems to read on.", place);
		problems.attempt(() => {
			const raw = rawCase.read();
			const adks = fromAdkCase(raw);
			const written = require_large_integers.isObject(raw) && !adks ? reader.read(raw, rawCase, index, place) : [adks ?? raw];
			for (const fields of written) addCase(fields, index, place, adks !== void 0);
		});
	});
	reader.finish({ file });
	return count;
}
function parseDataset(contents, file, datasets, around) {
	const { errors, warnings } = around.problems;
	let count = 0;
	for (const source of sourcesOf(contents, file, around.problems)) {
		const [errorsBefore, warningsBefore] = [errors.length, warnings.length];
		count += readSource(source, file, datasets, around);
		for (const problem of source.sheet ? [...errors.slice(errorsBefore), ...warnings.slice(warningsBefore)] : []) problem.message = `sheet "${source.sheet}": ${problem.message}`;
	}
	if (count === 0) require_failure.refuse("eval_cases is empty: there are no cases, so nothing would be checked. Add one.", {
		file,
		line: 1
	});
}
function readDatasetText(file, problems) {
	const ending = UNREAD_EXTENSIONS.find((unread) => file.toLowerCase().endsWith(`.${unread}`));
	if (ending) require_failure.refuse(`.${ending} files are not read. Save it as .xlsx, CSV, JSON or YAML.`, { file });
	const onGuess = problems && isCsvFile(file) ? (message) => problems.warn(message, { file }) : void 0;
	return require_failure.readText(file, isYamlFile(file) ? require_failure.MAX_MIB.yaml : require_failure.MAX_MIB.dataset, onGuess);
}
var Loader = class {
	datasets = {
		cases: [],
		evalsets: new Set()
	};
	problems;
	varsInRequest;
	bytes = 0;
	values = 0;
	constructor(problems, varsInRequest) {
		this.problems = problems;
		this.varsInRequest = varsInRequest;
	}
	grow(bytes, values, file) {
		this.bytes += bytes;
		this.values += values;
		if (this.bytes <= require_failure.MAX_MIB.dataset * 2 ** 20 && this.values <= 2e6) return;
		const limit = this.values > 2e6 ? `${require_failure.MAX_VALUES} values` : `${require_failure.MAX_MIB.dataset} MiB`;
		require_failure.refuse(`the datasets are over the limit of ${limit} in all. Split them into several suites.`, { file });
	}
	add(contents, file) {
		if (contents === void 0) return;
		const { problems, varsInRequest, datasets } = this;
		if (typeof contents === "string") this.grow(Buffer.byteLength(contents), require_failure.countValues(contents), file);
		else for (const cell of contents.flatMap(({ rows }) => rows.flat())) this.grow(cell.length, cell ? 1 : 0, file);
		const spend = (chars) => this.grow(chars, 0, file);
		problems.attempt(() => parseDataset(contents, file, datasets, {
			problems,
			varsInRequest,
			spend
		}));
		if (datasets.cases.length > 1e5) require_failure.refuse(require_failure.TOO_MANY_CASES, { file });
	}
};
function loadCases(files, problems, read, varsInRequest = []) {
	const loader = new Loader(problems, varsInRequest);
	for (const file of files) loader.add(read(file), file);
	return loader.datasets;
}
async function readDatasets(files, problems, varsInRequest) {
	const loader = new Loader(problems, varsInRequest);
	for (const file of files) {
		const contents = isWorkbookFile(file) ? await problems.attemptLater((await Promise.resolve().then(() => require("./chunk-workbook.js"))).readWorkbook(file)) : problems.attempt(() => readDatasetText(file, problems));
		loader.add(contents, file);
	}
	return loader.datasets;
}
// src/suite/find-files.ts
const EVAL_FOLDERS = ["tests/eval", "eval"];
const DEFAULT_DATASET = "basic-dataset.json";
const DATASETS = `**/*.{${DATASET_EXTENSIONS.join(",")}}`;
const LIKE_DATASETS = `**/*.{${[
	...DATASET_EXTENSIONS,
	...UNREAD_EXTENSIONS,
	"json5",
	"jsonc",
	"txt"
].join(",")}}`;
const NEVER_CASES = [
	"node_modules/**",
	"test_config.json",
	"eval_config.{yaml,yml,json}",
	"~$*",
	"._*",
	".{git,adk,venv,ipynb_checkpoints}/**"
];
const MOST_NAMED = 10;
function glob(pattern, cwd, dot = false) {
	const ignore = NEVER_CASES.map((name) => `**/${name}`).filter((name) => dot || !name.startsWith("**/."));
	return require_globs.globSync(pattern, {
		cwd,
		ignore,
		dot,
		absolute: true,
		expandDirectories: false,
		caseSensitiveMatch: false
	}).map((file) => node_path.default.resolve(file)).sort();
}
function expandPaths(patterns, cwd, what, inFolder, place = {}) {
	const files = patterns.flatMap((pattern) => {
		const literal = resolvePath(cwd, pattern);
		if (isFile(literal)) return [literal];
		const found = isDirectory(literal) ? glob(inFolder, literal) : glob(pattern.replaceAll("\\", "/"), cwd);
		return found.length > 0 ? found : require_failure.refuse(`${what}: "${pattern}" matches no file in ${cwd}. Check the path.`, place);
	});
	return [...new Set(files)];
}
function reviewLeftOut(folder, running, problems) {
	const runs = new Set(running);
	const leftOut = glob(LIKE_DATASETS, folder, true).filter((file) => !runs.has(file));
	const fix = "To run it, give it a name that is not hidden, and save it as .xlsx, CSV, JSON or YAML.";
	for (const file of leftOut.slice(0, MOST_NAMED)) problems.warn(`this file is not read as a dataset. ${fix}`, { file });
	if (leftOut.length > MOST_NAMED) problems.warn(`${leftOut.length - MOST_NAMED} more files are not read.`, { file: folder });
}
function expandDatasets(patterns, cwd, what, problems, place) {
	const files = expandPaths(patterns, cwd, what, DATASETS, place);
	for (const folder of patterns.map((pattern) => resolvePath(cwd, pattern)).filter(isDirectory)) reviewLeftOut(folder, files, problems);
	return files;
}
function findConfig(root) {
	return [
		"yaml",
		"yml",
		"json"
	].flatMap((extension) => EVAL_FOLDERS.map((folder) => node_path.default.join(root, folder, `eval_config.${extension}`))).find(isFile);
}
function datasetFolder(root, configFile) {
	const homes = [
		...EVAL_FOLDERS.map((folder) => node_path.default.join(root, folder)),
		node_path.default.dirname(configFile ?? root),
		root
	];
	return ["datasets", "evalsets"].flatMap((name) => homes.map((home) => node_path.default.join(home, name))).filter((folder) => configFile || folder.startsWith(root + node_path.default.sep)).filter(isDirectory).find((folder) => glob(DATASETS, folder).length > 0);
}
function listDatasets(root, configFile) {
	const folder = datasetFolder(root, configFile);
	return folder ? glob(DATASETS, folder) : [];
}
function defaultDataset(root, configFile, strict, problems) {
	const folder = datasetFolder(root, configFile) ?? node_path.default.join(root, "tests/eval/datasets");
	const files = glob(DATASETS, folder);
	reviewLeftOut(folder, files, problems);
	const list = (some) => some.map((file) => require_failure.relativePath(file, root)).join(", ");
	const fix = "Name the ones to run with the dataset option or gate.datasets.";
	if (files.length === 0) require_failure.refuse(`no dataset was found in ${folder}. Add one, or run \`agent-eval-gate init\`.`);
	const chosen = files.length === 1 ? files[0] : files.find((file) => !strict && file === node_path.default.join(folder, DEFAULT_DATASET));
	if (!chosen) require_failure.refuse(`there are several datasets: ${list(files)}. ${fix}`);
	if (files.length > 1) problems.warn(`only ${DEFAULT_DATASET} is run. Left out: ${list(files.filter((file) => file !== chosen))}. ${fix}`);
	return chosen;
}
const tracesFolder = (root) => node_path.default.join(root, "artifacts", "traces");
function newestTraces(root) {
	const folder = tracesFolder(root);
	const files = glob("*.json", folder);
	const isStamped = (file) => /^traces_\d{8}_\d{6}/.test(node_path.default.basename(file));
	return [...files.filter((file) => !isStamped(file)), ...files.filter(isStamped).slice(-1)].sort((a, b) => (0, node_fs.statSync)(a).mtimeMs - (0, node_fs.statSync)(b).mtimeMs).at(-1) ?? require_failure.refuse(`there are no traces in ${folder}. Run \`generate\` first, or name them with --traces.`);
}
// src/formats/config-spellings.ts
const NUMBER = /^\s*-?(?:\d+\.?\d*|\.\d+)\s*$/;
function unquoted(value) {
	if (Array.isArray(value)) return value.map(unquoted);
	if (require_large_integers.isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unquoted(inner)]));
	return typeof value === "string" && NUMBER.test(value) ? Number(value) : value;
}
function tidy(raw) {
	const { gate, criteria, custom_metrics: entries } = raw;
	if (raw.thresholds) raw.thresholds = unquoted(raw.thresholds);
	if (require_large_integers.isObject(gate)) {
		for (const key of [
			"rules",
			"tags",
			"max_broken"
		]) if (gate[key]) gate[key] = unquoted(gate[key]);
	}
	for (const [name, criterion] of Object.entries(require_large_integers.isObject(criteria) ? criteria : {})) criteria[name] = require_large_integers.isObject(criterion) ? {
		...criterion,
		threshold: unquoted(criterion.threshold)
	} : unquoted(criterion);
	const withSlashes = (holder, key) => {
		if (require_large_integers.isObject(holder) && typeof holder[key] === "string") holder[key] = holder[key].replaceAll("\\", "/");
	};
	withSlashes(require_large_integers.isObject(gate) && gate.agent, "path");
	for (const entry of Array.isArray(entries) ? entries : []) withSlashes(entry, "custom_function_file");
}
function takeOutAdkOnly(raw, { placeOf }, problems) {
	const refused = [];
	const criteria = require_large_integers.isObject(raw.criteria) ? raw.criteria : {};
	for (const name of Object.keys(criteria).filter((given) => /^per_turn_user_simulator_quality/.test(snakeCase(given)))) {
		problems.error(`the criterion ${name} is not supported: it grades ADK's simulated user, and not the agent. Remove it.`, placeOf(["criteria", name]));
		refused.push("criteria");
	}
	for (const key of ["custom_metrics", "customMetrics"]) {
		const map = raw[key];
		if (!require_large_integers.isObject(map) || !Object.values(map).some((entry) => require_large_integers.isObject(entry) && (entry.code_config ?? entry.codeConfig))) continue;
		const entry = `{name: ${Object.keys(map)[0]}, custom_function_file: metric.py}`;
		problems.error(`ADK's ${key} map is not supported, since its functions take ADK's own objects. Write each as evaluate(instance), and list it as custom_metrics: [${entry}].`, placeOf([key]));
		delete raw[key];
		refused.push("custom_metrics");
	}
	if (refused.length > 0) delete raw.criteria;
	return refused;
}
// src/formats/config.ts
const THRESHOLD_LIKE = /thresh|tresh|fail.?under|^(?:min(?:imum)?|pass(?:ing)?|target|required).?(?:score|mean|mark|rate)s?$/i;
const KEY_HINTS = {
	dataset: "gate.datasets",
	datasets: "gate.datasets",
	judge_model: "gate.judge.model",
	agent: "gate.agent",
	judge: "gate.judge",
	trials: "gate.trials",
	metrics: "metrics_to_run"
};
const GATE_ONLY = ["max_broken", "accepted"];
const emptyConfig = () => ({
	toRun: [],
	entries: new Map(),
	bars: [],
	strays: [],
	gate: {},
	placeOf: () => ({}),
	isSound: () => true
});
function withoutNulls(value) {
	return require_large_integers.isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null)) : value;
}
function validate(document, problems) {
	const raw = withoutNulls(document.value ?? {});
	if (!require_large_integers.isObject(raw)) require_failure.refuse("a config must be a mapping, with keys such as metrics_to_run.", document.placeOf([]));
	if (Array.isArray(raw.custom_metrics)) raw.custom_metrics = raw.custom_metrics.map(withoutNulls);
	if (raw.gate) raw.gate = withoutNulls(raw.gate);
	tidy(raw);
	const refused = takeOutAdkOnly(raw, document, problems);
	for (const issue of configSchema.safeParse(raw).error?.issues ?? []) {
		const keys = issue.code === "unrecognized_keys" ? issue.keys : [];
		const hint = keys.some((key) => THRESHOLD_LIKE.test(key)) ? " Thresholds go under a top-level thresholds key." : "";
		problems.error(require_failure.describeIssue(issue) + hint, document.placeOf([...issue.path, ...keys.slice(0, 1)]));
		const [top = "", ...inner] = issue.path.map(String);
		const holder = raw[top];
		const parts = inner.length > 0 ? inner.slice(0, 1) : keys;
		if ((top === "gate" || top === "thresholds") && require_large_integers.isObject(holder) && parts.length > 0) {
			for (const part of parts) delete holder[part];
			refused.push(...parts.map((part) => `${top}.${part}`));
		} else {
			delete raw[top];
			refused.push(top);
		}
	}
	return {
		raw: configSchema.parse(raw),
		refused
	};
}
function holdsRule(key, value) {
	if (key !== "scale" && Object.hasOwn(rulesSchema.shape, key)) return true;
	return require_large_integers.isObject(value) && Object.entries(value).some(([k, v]) => holdsRule(k, v));
}
const misplacedRule = (key, metric = "<metric>") => `"${key}" gates nothing here. Rules go under:\ngate:\n  rules:\n    ${metric}: { min_case: <score> }`;
function holdsThreshold(key, value) {
	if (THRESHOLD_LIKE.test(key) || require_failure.isTypoOf(key, "thresholds")) return true;
	return typeof value === "object" && value !== null && Object.entries(value).some(([k, v]) => holdsThreshold(k, v));
}
function reviewUnknownKeys(raw, config, problems) {
	for (const [key, value] of Object.entries(raw)) {
		if (key in configSchema.shape || key === "$schema") continue;
		const place = config.placeOf([key]);
		if (GATE_ONLY.includes(snakeCase(key).replace("-", "_"))) problems.error(`"${key}" does nothing here. Put it under gate.`, place);
		else if (require_failure.isTypoOf(key, "gate") && require_large_integers.isObject(value)) problems.error(`"${key}" would be ignored. Write "gate".`, place);
		else if (holdsRule(key, value)) problems.error(misplacedRule(key), place);
		else if (holdsThreshold(key, value) || require_failure.isTypoOf(key, "criteria") && require_large_integers.isObject(value)) {
			const named = require_large_integers.isObject(value) && Object.values(value).every((bar) => typeof bar === "number") && !holdsThreshold("", value);
			for (const metric of named ? Object.keys(value) : [void 0]) config.strays.push({
				key,
				metric,
				place
			});
		} else {
			const meant = KEY_HINTS[key] ?? Object.keys(configSchema.shape).find((known) => known !== "gate" && require_failure.isTypoOf(key, known));
			problems.warn(`the key "${key}" is ignored.${meant ? ` Use ${meant}.` : ""}`, place);
		}
	}
}
function addEntry(entry, index, config, problems) {
	const placeOf = (...keys) => config.placeOf([
		"custom_metrics",
		index,
		...keys
	]);
	const name = entry.name.toLowerCase();
	if (config.entries.has(name)) problems.error(`the metric "${entry.name}" is defined twice. Rename one.`, placeOf());
	config.entries.set(name, {
		name: entry.name,
		place: placeOf(),
		entry
	});
	for (const [key, value] of Object.entries(entry)) {
		if (key in customMetricSchema.shape || key === "description" || key === "rubric_group_name") continue;
		if (holdsRule(key, value)) problems.error(misplacedRule(key, entry.name), placeOf(key));
		else if (holdsThreshold(key, value)) config.strays.push({
			key,
			metric: entry.name,
			place: placeOf(key),
			onEntry: true
		});
		else problems.warn(`the key "${key}" of the metric "${entry.name}" is ignored.`, placeOf(key));
	}
}
function addCriterion(config, name, criterion, place) {
	const { threshold, judge_model_options: judge, ...parameters } = toSnake(require_large_integers.isObject(criterion) ? criterion : { threshold: criterion });
	const metric = snakeCase(name);
	const entry = {
		name: metric,
		judge_model: judge?.judge_model,
		metric_spec_parameters: parameters
	};
	const hasSettings = judge !== void 0 || Object.keys(parameters).length > 0;
	config.toRun.push({
		name: metric,
		place,
		entry: hasSettings ? entry : void 0
	});
	config.bars.unshift({
		name: metric,
		bars: { threshold },
		place,
		forEachCase: true
	});
}
function readConfig(file, problems) {
	const document = readSettings(file);
	const { raw, refused } = validate(document, problems);
	const { placeOf } = document;
	const isSound = (...sections) => !sections.some((section) => refused.some((bad) => section.startsWith(bad) || require_failure.isTypoOf(bad, section)));
	const config = {
		...emptyConfig(),
		file,
		gate: raw.gate ?? {},
		placeOf,
		isSound
	};
	reviewUnknownKeys(raw, config, problems);
	for (const [index, entry] of (raw.custom_metrics ?? []).entries()) addEntry(entry, index, config, problems);
	for (const [index, name] of [raw.metrics_to_run ?? []].flat().entries()) config.toRun.push({
		name,
		place: placeOf(["metrics_to_run", index])
	});
	for (const [name, criterion] of Object.entries(raw.criteria ?? {})) addCriterion(config, name, criterion, placeOf(["criteria", name]));
	for (const [name, threshold] of Object.entries(raw.thresholds ?? {})) config.bars.push({
		name,
		bars: { threshold },
		place: placeOf(["thresholds", name])
	});
	for (const [name, bars] of Object.entries(config.gate.rules ?? {})) config.bars.push({
		name,
		bars,
		place: placeOf([
			"gate",
			"rules",
			name
		])
	});
	for (const [tag, byMetric] of Object.entries(config.gate.tags ?? {})) for (const [name, bars] of Object.entries(byMetric)) config.bars.push({
		name,
		bars: { tags: { [tag]: bars } },
		place: placeOf([
			"gate",
			"tags",
			tag,
			name
		])
	});
	if (raw.user_simulator_config) {
		const { model, max_allowed_invocations: most, custom_instructions } = toSnake(raw.user_simulator_config);
		config.gate.simulated_user ??= {
			model: model?.toString(),
			max_turns: typeof most === "number" ? most < 1 ? 100 : most : void 0,
			instructions: custom_instructions?.toString()
		};
	}
	return config;
}
// src/suite/environment.ts
var import_dist = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var j = (e, n) => () => {
		try {
			return n || e((n = { exports: {} }).exports, n), n.exports;
		} catch (t) {
			throw n = 0, t;
		}
	};
	var R = j((Z, N) => {
		function T(e) {
			return typeof e == "string" ? ![
				"false",
				"0",
				"no",
				"off",
				""
			].includes(e.toLowerCase()) : !!e;
		}
		function U(e = process.env) {
			let n = {};
			for (let t of [
				"ENCODING",
				"PATH",
				"QUIET",
				"DEBUG",
				"OVERRIDE",
				"FAST"
			]) {
				let r = e[`DOTENV_${t}`] != null ? e[`DOTENV_${t}`] : e[`DOTENV_CONFIG_${t}`];
				r != null && (n[t.toLowerCase()] = t === "ENCODING" || t === "PATH" ? r : T(r));
			}
			return n;
		}
		N.exports = {
			parseBoolean: T,
			optionsFromEnv: U
		};
	});
	var m = j((ee, b) => {
		var F = require("fs"), _ = require("path"), B = require("os"), { URL: L, fileURLToPath: Q } = require("url"), { parseBoolean: $, optionsFromEnv: I } = R(), G = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/gm, y = new Uint8Array(256);
		for (let e = 48; e <= 57; e++) y[e] = 1;
		for (let e = 65; e <= 90; e++) y[e] = 1;
		for (let e = 97; e <= 122; e++) y[e] = 1;
		y[45] = 1;
		y[46] = 1;
		y[95] = 1;
		function H(e) {
			let n = {}, t = e.toString();
			t = t.replace(/\r\n?/gm, `
`);
			let r;
			for (; (r = G.exec(t)) != null;) {
				let o = r[1], i = r[2] || "";
				i = i.trim();
				let c = i[0];
				i = i.replace(/^(['"`])([\s\S]*)\1$/gm, "$2"), c === "\"" && (i = i.replace(/\\n/g, `
`), i = i.replace(/\\r/g, "\r")), n[o] = i;
			}
			return n;
		}
		function g(e) {
			return e <= 32 ? e === 32 || e >= 9 && e <= 13 : e >= 160 && (e === 160 || e === 5760 || e >= 8192 && e <= 8202 || e === 8232 || e === 8233 || e === 8239 || e === 8287 || e === 12288 || e === 65279);
		}
		function O(e) {
			return e === 10 || e === 8232 || e === 8233;
		}
		function V(e) {
			let n = {}, t = typeof e == "string" ? e : e.toString();
			t.indexOf("\r") !== -1 && (t = t.replace(/\r\n?/g, `
`));
			let r = t.length, o = 0;
			for (; o < r;) {
				let i = t.charCodeAt(o);
				for (; o < r && g(i);) o++, i = t.charCodeAt(o);
				if (o >= r) break;
				if (i === 35) {
					for (; o < r && !O(t.charCodeAt(o));) o++;
					continue;
				}
				let c = -1;
				if (i === 101 && o + 6 < r && t.charCodeAt(o + 1) === 120 && t.charCodeAt(o + 2) === 112 && t.charCodeAt(o + 3) === 111 && t.charCodeAt(o + 4) === 114 && t.charCodeAt(o + 5) === 116) {
					if (g(t.charCodeAt(o + 6))) {
						let s = o + 7;
						for (; s < r && g(t.charCodeAt(s));) s++;
						y[t.charCodeAt(s)] && (c = o + 6, o = s);
					} else i = t.charCodeAt(o);
				}
				let E = o, p = 0;
				for (; o < r && (p = t.charCodeAt(o), y[p]);) o++;
				if (o === E) {
					for (; o < r && !O(t.charCodeAt(o));) o++;
					continue;
				}
				let k = t.slice(E, o), D = o;
				if (o >= r && (p = 0), g(p)) do
					o++, p = o < r ? t.charCodeAt(o) : 0;
				while (g(p));
				if (p === 61) o++;
				else if (p === 58 && o === D && o + 1 < r && g(t.charCodeAt(o + 1))) o += 2;
				else {
					for (o = c === -1 ? D : c; o < r && !O(t.charCodeAt(o));) o++;
					continue;
				}
				let d = o, l = o;
				for (; l < r && g(t.charCodeAt(l));) l++;
				let C = t.charCodeAt(l), a, q = !1;
				if (C === 39 || C === 34 || C === 96) {
					let u = t[l], s = t.indexOf(u, l + 1), f = -1, h = -1;
					for (; s !== -1;) {
						let x = t.charCodeAt(s - 1) === 92, w = s + 1;
						for (; w < r && !O(t.charCodeAt(w)) && g(t.charCodeAt(w));) w++;
						if ((w === r || O(t.charCodeAt(w)) || t.charCodeAt(w) === 35) && (f = s, h = w), !x) break;
						s = t.indexOf(u, s + 1);
					}
					if (f !== -1) {
						if (a = t.slice(l + 1, f), o = h, t.charCodeAt(o) === 35) for (; o < r && !O(t.charCodeAt(o));) o++;
						q = !0;
					}
				}
				if (!q) {
					let u = t.indexOf(`
`, d);
					u === -1 && (u = r);
					let s;
					if (r < 4096) s = t.indexOf("#", d), (s === -1 || s > u) && (s = u);
					else for (s = d; s < u && t.charCodeAt(s) !== 35;) s++;
					let f = d, h = s;
					for (; f < h && g(t.charCodeAt(f));) f++;
					for (; h > f && g(t.charCodeAt(h - 1));) h--;
					let x = t.charCodeAt(f);
					if (a = t.slice(f, h), a.includes("\u2028") || a.includes("\u2029") ? a = a.replace(/^(['"`])([\s\S]*)\1$/gm, "$2") : h - f >= 2 && (x === 39 || x === 34 || x === 96) && t.charCodeAt(h - 1) === x && (a = t.slice(f + 1, h - 1)), o = s, s < u) for (; o < r && !O(t.charCodeAt(o));) o++;
				}
				C === 34 && (q || l < o) && a.indexOf("\\") !== -1 && (a = a.replace(/\\n/g, `
`).replace(/\\r/g, "\r")), n[k] = a;
			}
			return n;
		}
		function J(e, n) {
			return n && $(n.fast) ? V(e) : H(e);
		}
		function v(e) {
			console.log(`\u2506 ${e}`);
		}
		function W(e) {
			console.error(`\u25C7 ${e}`);
		}
		function S(e) {
			return e[0] === "~" ? _.join(B.homedir(), e.slice(1)) : e;
		}
		function K(e = {}) {
			let n = { ...e };
			for (let t of Object.keys(n)) n[t] === void 0 && delete n[t];
			return {
				...I(),
				...n
			};
		}
		function M(e) {
			e = K(e);
			let n = _.resolve(process.cwd(), ".env"), t = "utf8", r = process.env;
			e && e.processEnv != null && (r = e.processEnv);
			let o = $(e && e.debug);
			e && e.encoding ? t = e.encoding : o && v("no encoding is specified (UTF-8 is used by default)");
			let i = [n];
			if (e && e.path) if (!Array.isArray(e.path)) i = [S(e.path)];
			else {
				i = [];
				for (let d of e.path) i.push(S(d));
			}
			let c, E = {}, p = { fast: e.fast };
			for (let d of i) try {
				let l = A.parse(F.readFileSync(d, { encoding: t }), p);
				A.populate(E, l, e);
			} catch (l) {
				o && v(`failed to load ${d} ${l.message}`), c = l;
			}
			let k = A.populate(r, E, e), D = $(Object.prototype.hasOwnProperty.call(e, "quiet") ? e.quiet : I(r).quiet);
			if (o || !D) {
				let d = Object.keys(k).length, l = [];
				for (let C of i) try {
					let a = _.relative(process.cwd(), C instanceof L ? Q(C) : C);
					l.push(a);
				} catch (a) {
					o && v(`failed to load ${C} ${a.message}`), c = a;
				}
				W(`injected env (${d}) from ${l.join(",")}`);
			}
			return c ? {
				parsed: E,
				error: c
			} : { parsed: E };
		}
		function Y(e) {
			return A.configDotenv(e);
		}
		function z(e, n, t = {}) {
			let r = $(t && t.debug), o = $(t && t.override), i = {};
			if (e === null || typeof e != "object" || n === null || typeof n != "object") {
				let c = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
				throw c.code = "OBJECT_REQUIRED", c;
			}
			for (let c of Object.keys(n)) Object.prototype.hasOwnProperty.call(e, c) ? (o === !0 && (e[c] = n[c], i[c] = n[c]), r && v(o === !0 ? `"${c}" is already defined and WAS overwritten` : `"${c}" is already defined and was NOT overwritten`)) : (e[c] = n[c], i[c] = n[c]);
			return i;
		}
		var A = {
			configDotenv: M,
			config: Y,
			parse: J,
			populate: z
		};
		b.exports.configDotenv = A.configDotenv;
		b.exports.config = A.config;
		b.exports.parse = A.parse;
		b.exports.populate = A.populate;
		b.exports = A;
	})();
	module.exports = m;
	module.exports.config = m.config;
	module.exports.configDotenv = m.configDotenv;
	module.exports.parse = m.parse;
	module.exports.populate = m.populate;
}))();
const RUNNER_ONLY = /^(?:INPUT_|STATE_|ACTIONS_)|^GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
const KEY_VARIABLES = ["GOOGLE_API_KEY", "GOOGLE_GENAI_API_KEY"];
const SCAFFOLD_PLACEHOLDER_PROJECT = "your-gcp-project-id";
function findDotenvFiles(root, agentFile) {
	const findIn = (folders) => folders.map((folder) => node_path.default.join(folder, ".env")).filter(isFile).slice(0, 1);
	return [...new Set([...findIn(agentFile ? [node_path.default.dirname(agentFile)] : []), ...findIn(ancestorsOf(root))])];
}
function readDotenv(file) {
	const values = (0, import_dist.parse)(require_failure.readText(file, require_failure.MAX_MIB.config).replace(/(?<=[^\s"'])#/g, "\0"));
	for (const [name, value] of Object.entries(values)) values[name] = value.replaceAll("\0", "#").replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, other, fallback = "") => {
		return (RUNNER_ONLY.test(other) ? void 0 : process.env[other]) ?? (other === name ? void 0 : values[other]) ?? fallback;
	});
	return values;
}
function buildEnvironment(files, options) {
	const dotenv = Object.assign({}, ...files.map(readDotenv));
	const named = Object.entries(process.env).filter(([name]) => !RUNNER_ONLY.test(name)).map(([name, value]) => [name.toUpperCase() === "PATH" ? "PATH" : name, value]);
	const env = {
		...dotenv,
		...Object.fromEntries(named),
		...options.env
	};
	const useVertex = (value) => {
		env.GOOGLE_GENAI_USE_ENTERPRISE = value;
		env.GOOGLE_GENAI_USE_VERTEXAI = value;
	};
	if (options.project) {
		useVertex("true");
		env.GOOGLE_CLOUD_PROJECT = options.project;
		env.GOOGLE_CLOUD_LOCATION ||= "global";
	}
	if (env.GOOGLE_CLOUD_PROJECT === "your-gcp-project-id" && (env.GEMINI_API_KEY || env.GOOGLE_API_KEY)) useVertex("false");
	if (options.location) env.GOOGLE_CLOUD_LOCATION = options.location;
	if (options.geminiApiKey) {
		useVertex("false");
		env.GEMINI_API_KEY = options.geminiApiKey;
		for (const name of KEY_VARIABLES) if (name in env) env[name] = options.geminiApiKey;
	}
	if (Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name))) {
		const exempt = [env.no_proxy || env.NO_PROXY, "localhost,127.0.0.1"].filter(Boolean).join(",");
		if (!exempt.startsWith("*,")) env.NO_PROXY = env.no_proxy = exempt;
	}
	return {
		env,
		ownVariables: Object.keys({
			...dotenv,
			...options.env
		})
	};
}
// src/suite/setup.ts
function loadSetup(options, problems) {
	const project = findProject(options.workingDirectory);
	const file = options.config ?? findConfig(project.root);
	const described = {
		options,
		project,
		config: (file ? problems.attempt(() => readConfig(file, problems)) : emptyConfig()) ?? {
			...emptyConfig(),
			file,
			isSound: () => false
		},
		configFolder: file ? node_path.default.dirname(file) : project.root
	};
	const dotenvFiles = findDotenvFiles(project.root, agentModule(described)?.file);
	const environment = problems.attempt(() => buildEnvironment(dotenvFiles, options));
	return {
		...described,
		dotenvFiles,
		...environment ?? {
			env: {},
			ownVariables: []
		}
	};
}
function agentType({ gate: { agent } }) {
	if (agent?.type) return agent.type;
	if (agent?.protocol) return "http";
	return agent?.path ? "module" : "adk";
}
const agentSettings = ({ config, options }) => ({
	...config.gate.agent,
	url: options.url ?? config.gate.agent?.url,
	app_name: options.appName ?? config.gate.agent?.app_name
});
function varsInRequest(setup) {
	const { body, url } = agentSettings(setup);
	return [...require_json.toJson([body, url]).matchAll(/(?<!\\)\{vars\.([\w-]+)/g)].map(([, name = ""]) => name);
}
const mayReportContext = ({ config }) => config.gate.agent?.context !== void 0 || agentType(config) === "module";
function agentModule({ config, configFolder, project }) {
	const [, written, name] = /^(.+?)(?::([\w$.]+))?$/.exec(config.gate.agent?.path ?? "") ?? [];
	if (!written) return void 0;
	const places = [configFolder, project.root].map((folder) => node_path.default.resolve(folder, written));
	return {
		file: places.find(isFile) ?? places[0],
		name
	};
}
function datasetFiles({ options, project, config, configFolder }, strict, problems) {
	if (options.datasets.length > 0) return expandDatasets(options.datasets, options.workingDirectory, "dataset", problems);
	const { datasets } = config.gate;
	if (!datasets) return [defaultDataset(project.root, config.file, strict, problems)];
	const place = config.placeOf(["gate", "datasets"]);
	if (datasets.length === 0) require_failure.refuse("gate.datasets is empty, so nothing would be checked. Name a file.", place);
	return expandDatasets([datasets].flat(), configFolder, "gate.datasets", problems, place);
}
function selectMetrics({ options, config }) {
	const asConfigured = (name) => config.toRun.find((request) => request.name.toLowerCase() === name.toLowerCase()) ?? {
		name,
		place: {}
	};
	return (options.metrics?.map(asConfigured) ?? config.toRun).map((request) => config.entries.get(request.name.toLowerCase()) ?? request);
}
function requestedBars({ options, config }) {
	const flags = options.failUnder.map(([name, threshold]) => ({
		name,
		bars: { threshold },
		place: {},
		fromFlag: true
	}));
	return [...config.bars, ...flags];
}
function trialSettings({ options, config }, problems) {
	const { min, max } = config.gate.trials ?? {};
	if (min && max && min > max) problems.error(`gate.trials.min (${min}) is above max (${max}). Lower it.`, config.placeOf(["gate", "trials"]));
	const most = options.maxTrials ?? max;
	return {
		min: min && Math.min(min, most ?? min),
		max: most
	};
}
const maxBroken = ({ options, config }) => options.maxBroken ?? config.gate.max_broken;
function configuredPython({ config, configFolder, project }) {
	const { python } = config.gate;
	if (!python || !/[\\/]/.test(python)) return python;
	const besideConfig = node_path.default.resolve(configFolder, python);
	return isFile(besideConfig) ? besideConfig : node_path.default.resolve(project.root, python);
}
const resultsFolder = ({ options, project }) => options.output ?? node_path.default.join(project.root, "artifacts", "grade_results");
Object.defineProperty(exports, "ADK_RUBRIC_TYPES", {
	enumerable: true,
	get: function() {
		return ADK_RUBRIC_TYPES;
	}
});
Object.defineProperty(exports, "EVAL_FOLDERS", {
	enumerable: true,
	get: function() {
		return EVAL_FOLDERS;
	}
});
Object.defineProperty(exports, "LIST_KEYS", {
	enumerable: true,
	get: function() {
		return LIST_KEYS;
	}
});
Object.defineProperty(exports, "SCAFFOLD_PLACEHOLDER_PROJECT", {
	enumerable: true,
	get: function() {
		return SCAFFOLD_PLACEHOLDER_PROJECT;
	}
});
Object.defineProperty(exports, "acceptanceName", {
	enumerable: true,
	get: function() {
		return acceptanceName;
	}
});
Object.defineProperty(exports, "addCriterion", {
	enumerable: true,
	get: function() {
		return addCriterion;
	}
});
Object.defineProperty(exports, "agentModule", {
	enumerable: true,
	get: function() {
		return agentModule;
	}
});
Object.defineProperty(exports, "agentSettings", {
	enumerable: true,
	get: function() {
		return agentSettings;
	}
});
Object.defineProperty(exports, "agentType", {
	enumerable: true,
	get: function() {
		return agentType;
	}
});
Object.defineProperty(exports, "ancestorsOf", {
	enumerable: true,
	get: function() {
		return ancestorsOf;
	}
});
Object.defineProperty(exports, "branchOf", {
	enumerable: true,
	get: function() {
		return branchOf;
	}
});
Object.defineProperty(exports, "buildEnvironment", {
	enumerable: true,
	get: function() {
		return buildEnvironment;
	}
});
Object.defineProperty(exports, "camelCase", {
	enumerable: true,
	get: function() {
		return camelCase;
	}
});
Object.defineProperty(exports, "caseFromDataset", {
	enumerable: true,
	get: function() {
		return caseFromDataset;
	}
});
Object.defineProperty(exports, "caseName", {
	enumerable: true,
	get: function() {
		return caseName;
	}
});
Object.defineProperty(exports, "closedObject", {
	enumerable: true,
	get: function() {
		return closedObject;
	}
});
Object.defineProperty(exports, "configuredPython", {
	enumerable: true,
	get: function() {
		return configuredPython;
	}
});
Object.defineProperty(exports, "conversationOf", {
	enumerable: true,
	get: function() {
		return conversationOf;
	}
});
Object.defineProperty(exports, "datasetFiles", {
	enumerable: true,
	get: function() {
		return datasetFiles;
	}
});
Object.defineProperty(exports, "emptyConfig", {
	enumerable: true,
	get: function() {
		return emptyConfig;
	}
});
Object.defineProperty(exports, "eventsOf", {
	enumerable: true,
	get: function() {
		return eventsOf;
	}
});
Object.defineProperty(exports, "expandPaths", {
	enumerable: true,
	get: function() {
		return expandPaths;
	}
});
Object.defineProperty(exports, "findCaseList", {
	enumerable: true,
	get: function() {
		return findCaseList;
	}
});
Object.defineProperty(exports, "findConfig", {
	enumerable: true,
	get: function() {
		return findConfig;
	}
});
Object.defineProperty(exports, "findCsvLayout", {
	enumerable: true,
	get: function() {
		return findCsvLayout;
	}
});
Object.defineProperty(exports, "findDotenvFiles", {
	enumerable: true,
	get: function() {
		return findDotenvFiles;
	}
});
Object.defineProperty(exports, "findProject", {
	enumerable: true,
	get: function() {
		return findProject;
	}
});
Object.defineProperty(exports, "fromAdkRubric", {
	enumerable: true,
	get: function() {
		return fromAdkRubric;
	}
});
Object.defineProperty(exports, "hasHistory", {
	enumerable: true,
	get: function() {
		return hasHistory;
	}
});
Object.defineProperty(exports, "hasLaterTurns", {
	enumerable: true,
	get: function() {
		return hasLaterTurns;
	}
});
Object.defineProperty(exports, "isCsvFile", {
	enumerable: true,
	get: function() {
		return isCsvFile;
	}
});
Object.defineProperty(exports, "isDirectory", {
	enumerable: true,
	get: function() {
		return isDirectory;
	}
});
Object.defineProperty(exports, "isEvalsetFile", {
	enumerable: true,
	get: function() {
		return isEvalsetFile;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isHttpUrl", {
	enumerable: true,
	get: function() {
		return isHttpUrl;
	}
});
Object.defineProperty(exports, "isJsonLinesFile", {
	enumerable: true,
	get: function() {
		return isJsonLinesFile;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "isWorkbookFile", {
	enumerable: true,
	get: function() {
		return isWorkbookFile;
	}
});
Object.defineProperty(exports, "isYamlFile", {
	enumerable: true,
	get: function() {
		return isYamlFile;
	}
});
Object.defineProperty(exports, "listDatasets", {
	enumerable: true,
	get: function() {
		return listDatasets;
	}
});
Object.defineProperty(exports, "loadCases", {
	enumerable: true,
	get: function() {
		return loadCases;
	}
});
Object.defineProperty(exports, "loadSetup", {
	enumerable: true,
	get: function() {
		return loadSetup;
	}
});
Object.defineProperty(exports, "maxBroken", {
	enumerable: true,
	get: function() {
		return maxBroken;
	}
});
Object.defineProperty(exports, "mayReportContext", {
	enumerable: true,
	get: function() {
		return mayReportContext;
	}
});
Object.defineProperty(exports, "namesIn", {
	enumerable: true,
	get: function() {
		return namesIn$1;
	}
});
Object.defineProperty(exports, "newestTraces", {
	enumerable: true,
	get: function() {
		return newestTraces;
	}
});
Object.defineProperty(exports, "onAbort", {
	enumerable: true,
	get: function() {
		return onAbort;
	}
});
Object.defineProperty(exports, "parseCase", {
	enumerable: true,
	get: function() {
		return parseCase;
	}
});
Object.defineProperty(exports, "parseJson", {
	enumerable: true,
	get: function() {
		return parseJson;
	}
});
Object.defineProperty(exports, "parseYaml", {
	enumerable: true,
	get: function() {
		return parseYaml;
	}
});
Object.defineProperty(exports, "promptOf", {
	enumerable: true,
	get: function() {
		return promptOf;
	}
});
Object.defineProperty(exports, "readConfig", {
	enumerable: true,
	get: function() {
		return readConfig;
	}
});
Object.defineProperty(exports, "readDatasetText", {
	enumerable: true,
	get: function() {
		return readDatasetText;
	}
});
Object.defineProperty(exports, "readDatasets", {
	enumerable: true,
	get: function() {
		return readDatasets;
	}
});
Object.defineProperty(exports, "readDotenv", {
	enumerable: true,
	get: function() {
		return readDotenv;
	}
});
Object.defineProperty(exports, "referenceText", {
	enumerable: true,
	get: function() {
		return referenceText;
	}
});
Object.defineProperty(exports, "repositoryRoot", {
	enumerable: true,
	get: function() {
		return repositoryRoot;
	}
});
Object.defineProperty(exports, "requestedBars", {
	enumerable: true,
	get: function() {
		return requestedBars;
	}
});
Object.defineProperty(exports, "resolvePath", {
	enumerable: true,
	get: function() {
		return resolvePath;
	}
});
Object.defineProperty(exports, "responseOf", {
	enumerable: true,
	get: function() {
		return responseOf;
	}
});
Object.defineProperty(exports, "resultsFolder", {
	enumerable: true,
	get: function() {
		return resultsFolder;
	}
});
Object.defineProperty(exports, "roleOf", {
	enumerable: true,
	get: function() {
		return roleOf;
	}
});
Object.defineProperty(exports, "selectMetrics", {
	enumerable: true,
	get: function() {
		return selectMetrics;
	}
});
Object.defineProperty(exports, "sleep", {
	enumerable: true,
	get: function() {
		return sleep;
	}
});
Object.defineProperty(exports, "snakeCase", {
	enumerable: true,
	get: function() {
		return snakeCase;
	}
});
Object.defineProperty(exports, "splitTrace", {
	enumerable: true,
	get: function() {
		return splitTrace;
	}
});
Object.defineProperty(exports, "toCamel", {
	enumerable: true,
	get: function() {
		return toCamel;
	}
});
Object.defineProperty(exports, "toSnake", {
	enumerable: true,
	get: function() {
		return toSnake;
	}
});
Object.defineProperty(exports, "tracesFolder", {
	enumerable: true,
	get: function() {
		return tracesFolder;
	}
});
Object.defineProperty(exports, "trialSettings", {
	enumerable: true,
	get: function() {
		return trialSettings;
	}
});
Object.defineProperty(exports, "unlessAborted", {
	enumerable: true,
	get: function() {
		return unlessAborted;
	}
});
Object.defineProperty(exports, "varsInRequest", {
	enumerable: true,
	get: function() {
		return varsInRequest;
	}
});
